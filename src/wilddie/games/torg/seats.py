"""What a player may answer, do unasked, and save to their own sheet."""

from typing import Any

from wilddie.core.data import Fields, Json, slug
from wilddie.core.pack import Pack
from wilddie.core.viewer import Viewer
from wilddie.errors import Refused
from wilddie.games.torg.making import templates
from wilddie.games.torg.rules.advances import advances_cost, starting_adds
from wilddie.games.torg.rules.book import book_of
from wilddie.games.torg.rules.carrying import possibilities_of
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.rules.order import KEYS
from wilddie.games.torg.rules.roll import EXTRA_DICE, LEAVE_IT
from wilddie.games.torg.rules.state import State
from wilddie.games.torg.sheet import read_sheet

ORDER_KEYS = set(KEYS) - {"add", "add_damage", "anyway", "bare"}
ACTS = {
    "play": {"effect", "attribute"},
    "pool": {"card"},
    "trade": {"card", "with", "for", "ask"},
    "critical": set(),
    "defend": {"skill"},
    "roll": {"skill", "dn"},
    "first-aid": {"target"},
}
GMS_TO_SET = (
    *("size", "axioms", "shock", "wounds", "k", "o", "stabilised", "disconnected", "cards"),
    *("subplots", "campaign_subplots", "critical_moment_used"),
)


def is_asked(viewer: Viewer, fight: State, question: Json) -> bool:
    """A side acts in any order, either duellist may start an exchange, and anyone may counter."""
    ids = [question["who"]]
    if question["kind"] == "turn":
        ids = [who.id for who in fight.waiting()]
    elif question["kind"] == "storm":
        ids = [id for s in fight.storms if question["who"] in s.duellists for id in s.duellists]
    elif question["purpose"] == "counter":
        if viewer.gives_away(question["prompt"]):  # the roll is a hidden figure's
            return False
        ids = [payer(option["key"]) for option in question["options"]]
        ids = [id for id in ids if viewer.always(id, "counter") != LEAVE_IT]
    return any(viewer.owns(id) for id in ids)


def payer(answer: str) -> str:
    """Who pays for this answer to a counter; nobody for any other answer."""
    price, _, id = answer.partition(" ")
    return id if price in ("possibility", *EXTRA_DICE) else ""


def may_answer(viewer: Viewer, fight: State, given: Any) -> bool:
    if isinstance(given, str):
        return not payer(given) or viewer.owns(payer(given))
    if isinstance(given, list):
        return True
    fields = Fields(given)
    if set(given) == {"card"}:
        return True
    if fields.text("do") == "duel":
        held = [card for who in fight.fighters if viewer.owns(who.id) for card in who.hand]
        return set(given) <= {"do", "pool"} and fields.whole("pool") in (0, *held)
    who = fields.text("who", next((who.id for who in fight.waiting()), ""))
    also = given.get("also") or []
    return (
        viewer.owns(who)
        and isinstance(also, list)
        and all(_fair(viewer, fight, fight.named(who), Fields(part)) for part in [given, *also])
    )


def _fair(viewer: Viewer, fight: State, who: Fighter, part: Fields) -> bool:
    metres = abs(part.number("distance", 0.0, -9999)) if part.text("do") == "move" else 0.0
    if part.has("x") or part.has("y"):
        metres += fight.space.move_cost(
            who, part.number("x", 0.0, -9999), part.number("y", 0.0, -9999)
        )
        metres += fight.book.move * bool(part.texts("targets"))
    helped = all(viewer.owns(id) for id in part.texts("helpers"))
    return set(part.data) <= ORDER_KEYS and helped and metres <= fight.book.move


def may_act(viewer: Viewer, fight: State, given: Any) -> bool:
    act = Fields(given)
    do = act.one_of("do", ACTS)
    if not viewer.owns(act.text("who")) or not set(given) <= {"do", "who", *ACTS[do]}:
        return False
    # Only for a card in a pool: asking for any other would tell what is in a hand.
    return do != "trade" or (
        act.flag("ask") and act.whole("for") in fight.named(act.text("with")).pool
    )


def check_change(old: Json | None, new: Json, kept: Json, pack: Pack) -> None:
    book = book_of(pack)
    old, new = old and read_sheet(old, book), read_sheet(new, book)  # spelt alike, to compare
    sources = [old or {}, *templates()]
    for key in GMS_TO_SET:
        if new.get(key) and all(new[key] != sheet.get(key) for sheet in sources):
            raise Refused(f"only the GM can set {key.replace('_', ' ')}")
    races = [*pack.data["races"], *[sheet.get("race", "human") for sheet in sources]]
    if slug(new.get("race", "human")) not in map(slug, races):
        raise Refused("only the GM can bring in a new race")
    given = [item for sheet in sources for item in _gear(sheet)]
    for item in _gear(new):
        if set(item) != {"name"} and item not in given:
            raise Refused(f"only the GM can give {item['name']} figures of its own")
    if old is not None and kept:
        bought = old.get("advances", [])
        same = all(new.get(key) == old.get(key) for key in ("attributes", "cosm", "race", "tag"))
        same &= _learnt(new, pack) == _learnt(old, pack)
        if not same or new.get("advances", [])[: len(bought)] != bought:
            raise Refused(
                "a hero who has been played changes only by advancing", hint="Ask the GM."
            )
    if old is None:
        purse = pack.data["making"]["possibilities"]
    else:
        purse = possibilities_of(old, kept, book) + advances_cost(old, book)
    left = purse - advances_cost(new, book)
    if left < 0:
        raise Refused(f"those advances cost {-left} more than the possibilities held")
    if not kept and new.get("possibilities", 0) > left:
        raise Refused("only the GM can give possibilities")


def _gear(sheet: Json) -> list[Json]:
    return [*sheet.get("weapons", []), *([sheet["armor"]] if sheet.get("armor") else [])]


def _learnt(sheet: Json, pack: Pack) -> dict[str, int]:
    return {key: adds for key, adds in starting_adds(sheet, book_of(pack)).items() if adds}
