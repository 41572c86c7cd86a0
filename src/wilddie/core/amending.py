"""Amending an older action: declare it again as it stood, and carry the difference forward."""

from typing import Any, Final

from wilddie.core.data import Json, texts_in
from wilddie.core.evening import Evening
from wilddie.core.play import Play
from wilddie.core.questions import Tactic
from wilddie.errors import Refused

MOST_QUESTIONS: Final = 500


class PastAction:
    """`then` is the last `Play` in which it could be regraded, and `first` its first entry."""

    def __init__(self, then: Play, first: int, now: Play, evening: Evening) -> None:
        if then.order is None:
            raise Refused("no declared action led to this entry", hint="Set it right by hand.")
        self.then = then
        self.first = first
        self.end = first + len(then.entries)
        self.now = now
        self.evening = evening
        # A second amendment starts from the first, whose difference has been applied.
        earlier = [a["order"] for a in now.data.get("amendments", []) if a["first"] == first]
        self.order: Any = earlier[-1] if earlier else then.order
        self.before = _finished(then.regrade(self.order), []) if earlier else then

    def choices(self) -> dict[str, Any]:
        choices = self.evening.amendments(
            self.then.load(self.then.data["base"]["state"]), self.order
        )
        return {label: order for label, order in choices.items() if order != self.order}


class Amendment:
    """A preview. `assumed` holds what the new action asked that the old one never had."""

    def __init__(self, past: PastAction, label: str, order: Any, later: list[Json]) -> None:
        self.assumed: list[str] = []
        after = _finished(past.then.regrade(order), self.assumed)
        old, new = _bare(past.before.entries), _bare(after.entries)
        self.gone = [entry for entry in old if entry not in new]
        self.come = [entry for entry in new if entry not in old]
        self.changes = past.evening.amend(past.now.scene(), past.before.scene(), after.scene())
        self._note = f"Amended an earlier action: {label}"
        named = texts_in([act for _, act in self.changes])
        self._record: Json = {
            "first": past.first,
            "end": past.end,
            "upto": later[-1]["number"] + 1 if later else past.end,
            "who": [figure.id for figure in past.now.figures() if figure.id in named],
            "order": order,
        }
        self.affected = [entry for entry in later if _affects(self._record, entry)]

    def apply(self, play: Play) -> Play:
        acts = [act for _, act in self.changes if "remark" not in act]
        return play.amended(acts, self._note, self._record)


def remark(words: str, id: str) -> tuple[str, Json]:
    """A change that is only told in the preview. That figure's later entries are flagged."""
    return words, {"remark": id}


def flagged(entry: Json, play: Play) -> Json:
    """A numbered entry, with `amended` or `affected` if an amendment makes it so."""
    for amendment in play.data.get("amendments", []):
        if amendment["first"] <= entry["number"] < amendment["end"] and "actor" in entry:
            entry = {**entry, "amended": True}
        elif _affects(amendment, entry):
            entry = {**entry, "affected": True}
    return entry


def _affects(amendment: Json, entry: Json) -> bool:
    involved = [entry[role]["id"] for role in ("actor", "target") if role in entry]
    between = amendment["end"] <= entry["number"] < amendment["upto"]
    return bool(between) and any(id in amendment["who"] for id in involved)


def _finished(play: Play, assumed: list[str]) -> Play:
    """Nothing is spent, and any new dice are the app's."""
    for _ in range(MOST_QUESTIONS):
        question = play.question
        if question is None or question["opens"]:
            return play
        assumed.append(question["prompt"])
        play = play.auto(Tactic())
    raise Refused("that action would never end")


def _bare(entries: list[Json]) -> list[Json]:
    return [{key: value for key, value in entry.items() if key != "offers"} for entry in entries]
