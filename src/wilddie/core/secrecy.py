"""What a player may see of a scene: the one filter, for pages, routes and recaps.

A player gets only what is listed here, so a field that a game adds is hidden until someone
decides that it is safe.
"""

import re
from typing import Final

from wilddie.core.data import Json
from wilddie.core.viewer import Viewer
from wilddie.errors import BadInput, Refused

UNSEEN: Final = "Someone unseen"

_ENTRY: Final = ("number", "actor", "target", "what", "result", "tone", "amended")
_QUESTION: Final = ("key", "who", "side", "purpose", "opens", "kind", "prompt")
_ROLL: Final = ("who", "name", "title", "dice", "summed")
_BLIND: Final[Json] = {"bonus": 0, "need": None, "step": 0}


def seen_entry(viewer: Viewer, entry: Json) -> Json | None:
    if "seen_by" in entry and not any(viewer.owns(id) for id in entry["seen_by"]):
        return None
    involved = [entry[role] for role in ("actor", "target") if role in entry]
    known = [viewer.knows(figure["id"], figure["side"]) for figure in involved]
    all_known = bool(known) and all(known)
    seen = {**_only(entry, _ENTRY), "rule": "", "mark": ""}
    if "fight" in entry:  # its name follows the colon, and may tell of a foe who stayed hidden
        seen["what"] = seen["what"].partition(":")[0]
    if viewer.gives_away(seen) or not all(viewer.sees(figure["id"]) for figure in involved):
        return _from_hiding(viewer, seen)
    if entry.get("tone") == "override" and not all_known:
        return {**seen, "what": "The GM made a change", "result": ""}
    extra: Json = {}
    if "actor" in entry and known[0]:
        extra = _only(entry, ("dice", "rule", "mark"))
        # A foe's Edges are among the terms and so in the totals. A result that was called in
        # words has the number to beat as its total.
        if all_known and "called" not in entry:
            extra.update(_only(entry, ("terms", "totals")))
            extra.update(_only(entry, ("against",) if "target" in entry else ()))
    if not viewer.gives_away(extra):
        seen.update(extra)
    offers = [
        {**offer, "key": viewer.token(offer["key"])}
        for offer in entry.get("offers", [])
        if viewer.owns(offer["who"]) and not viewer.gives_away(offer["label"])
    ]
    return {**seen, "offers": offers} if offers else seen


def seen_question(viewer: Viewer, question: Json, extra: Json, open_roll: bool) -> Json:
    """The seat's own question. `extra` is what its game lets it see as well."""
    seen = {**_only(question, _QUESTION), **extra}
    seen["key"] = viewer.token(question["key"])
    seen["prompt"] = viewer.masked(seen["prompt"], UNSEEN)
    if viewer.gives_away(seen["who"]):  # put to a hidden friend, though this seat may answer
        seen["who"] = viewer.own[0].id
    seen["purpose"] = viewer.masked(seen["purpose"], UNSEEN)
    if question["kind"] in ("choice", "ticks"):
        options = [_only(option, ("key", "label")) for option in question["options"]]
        seen["options"] = [option for option in options if not viewer.gives_away(option)]
        seen["ticked"] = [key for key in question.get("ticked", []) if not viewer.gives_away(key)]
    if question["kind"] == "dice":
        shown = (*_ROLL, *_BLIND) if open_roll else _ROLL
        seen["rolls"] = [
            {**_BLIND, **_only(roll, shown), "words": []} for roll in question["rolls"]
        ]
    return {k: value for k, value in seen.items() if k == "prompt" or not viewer.gives_away(value)}


def waiting_for(viewer: Viewer, question: Json) -> Json:
    """Stands for a question that is someone else's."""
    friends = {f.id: f.name for f in viewer.figures if f.side in viewer.sides}
    who = question["who"] if question["who"] in friends and not question.get("secret") else ""
    prompt = f"Waiting for {friends[who] if who else 'the GM'}"
    return {"kind": "wait", "prompt": prompt, "who": who, "opens": False}


def seen_refusal(viewer: Viewer, error: BadInput) -> Refused:
    """The reason, unless it could tell of a hidden figure or hold a foe's statistics."""
    foes = [f for f in viewer.named_in(error.cause) if not viewer.knows(f.id, f.side)]
    telling = bool(foes) and re.search(r"[0-9]", viewer.without_names(error.cause)) is not None
    # A wrong guess at a name must get the same answer as a right guess at a hidden one.
    telling = telling or re.search(r"""(?<!\w)(['"]).*\1(?!\w)""", error.cause) is not None
    if telling or viewer.gives_away(error.cause) or not isinstance(error, Refused):
        return not_allowed()
    return Refused(error.cause)


def not_allowed() -> Refused:
    return Refused("the rules do not allow that", hint="Ask the GM.")


def _from_hiding(viewer: Viewer, seen: Json) -> Json | None:
    """Those whom a hidden figure acts on learn the result, but not who or how."""
    target = seen.get("target")
    if target is None or target["side"] not in viewer.sides or seen.get("tone") == "override":
        return None
    unseen = {"id": "", "name": UNSEEN, "side": ""}
    masked = {**seen, "actor": unseen, "what": "acts"}
    return None if viewer.gives_away(masked) or not viewer.sees(target["id"]) else masked


def _only(data: Json, keys: tuple[str, ...]) -> Json:
    return {key: data[key] for key in keys if key in data}
