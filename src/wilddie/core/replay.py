"""The table that people sit at. It answers from a journal, and pauses where the journal ends."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeVar

from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.questions import Offer, Question, Tactic
from wilddie.core.real_dice import MoreDice, describe_roll
from wilddie.core.rolls import Die, Roll
from wilddie.core.scene import Scene
from wilddie.core.table import Table, show_faces, throw
from wilddie.dice.source import RandomDice
from wilddie.errors import BadInput

T = TypeVar("T")

BY_APP: Final = "app"
REPLIES: Final = "replies"
IN_HIDING: Final = "in hiding"


class Pending(Exception):
    """Play waits for `ReplayTable.waiting`."""


class Interrupted(Exception):
    """An act came between two actions, so whose turn it is must be worked out again."""


class Voided(Exception):
    """A regrade has made an earlier act impossible. It is now marked, so replay without it."""


class Wait:
    """What play waits for: an answer to `question`, or real dice for `rolls`."""

    def __init__(self, shown: Json, question: Question[Any] | None, rolls: list[Roll]) -> None:
        self.shown = shown
        self.question = question
        self.rolls = rolls


class ReplayTable(Table):
    """Everything is keyed by actor, purpose and occurrence, so a regrade misapplies nothing.

    The app's dice are a function of the seed and that key, and the occurrences count on through
    the whole scene. That is why a roll that is undone and made again shows the same faces.
    """

    def __init__(
        self,
        scene: Scene,
        play: Json,
        counts: dict[str, int],
        acts: list[Json],
        hides: Callable[[str], bool],
    ) -> None:
        super().__init__(Tactic(), True)
        self.scene = scene
        self.hides = hides
        self.seed: str = play["seed"]
        self.real_dice: list[str] = play["real_dice"]
        self.standing: Json = play["standing"]
        self.records: Json = play["records"]
        self.replies: Json = {}  # given with this step's order or act, and not yet used
        self.counts = counts
        self.acts_to_come = acts
        self.acts_done: list[Json] = []
        self.keys_used: list[str] = []
        self.waiting: Wait | None = None
        self.strict_key = ""  # the answer just given, which is refused rather than asked again
        self.refused = False

    def roll(self, roll: Roll) -> None:
        self.together([roll])
        record = self.records.get(roll.key, {})
        if self._called(roll, record):
            return
        thrown = record.get("dice", {})
        for name, die in _named_dice(roll).items():
            if name not in thrown:
                thrown[name] = throw(die, RandomDice(f"{self.seed} {roll.key} {name}"))
        self.records[roll.key] = {"dice": thrown}
        show_faces(roll, [list(thrown[name]) for name in _named_dice(roll)])

    def reroll(self, roll: Roll) -> None:
        roll.key += "+"
        self.keys_used.append(roll.key)
        self.roll(roll)

    def together(self, rolls: Sequence[Roll]) -> None:
        for roll in rolls:
            roll.key = roll.key or self._key(roll.who, roll.purpose)
        for roll in rolls:
            self._apply_acts(roll.key, False, False)
        missing = [roll for roll in rolls if self._awaits_dice(roll)]
        if not missing:
            return
        self._apply_acts(missing[0].key, False, True)
        wanted = [unthrown(roll, self.records.get(roll.key, {})) for roll in missing]
        rolled = [describe_roll(roll, self._name(roll.who)) for roll in wanted]
        names = ", ".join(dict.fromkeys([str(roll["name"]) for roll in rolled]))
        shown = {"kind": "dice", "prompt": f"{names}: {wanted[0].title()}", "rolls": rolled}
        first = missing[0]
        self.waiting = Wait(self._about(shown, first.key, first.who, first.purpose), None, missing)
        raise Pending

    def pick(self, who: str, purpose: str, among: int) -> int:
        key = self._key(who, purpose)
        if self.records.get(key, {}).get("among") != among:
            picked = RandomDice(f"{self.seed} {key}").face(among) - 1
            self.records[key] = {"among": among, "picked": picked}
        return int(self.records[key]["picked"])

    def hidden(self) -> list[str]:
        """Recorded, so that a step replays as it was played whoever has been revealed since."""
        key = self._key("", IN_HIDING)
        if key not in self.records:
            ids = [figure.id for figure in self.scene.figures() if self.hides(figure.id)]
            self.records[key] = {IN_HIDING: ids}
        return list(self.records[key][IN_HIDING])

    def ask(self, question: Question[T]) -> T:
        key = self._key(question.who, question.purpose)
        opens = question.opens()
        self._apply_acts(key, opens, False)
        for last_chance in (False, True):
            if not question.stands():
                return question.default()
            for answer in self._answers(key, question):
                try:
                    read = question.read(answer)
                except BadInput:
                    if key == self.strict_key:
                        self.refused = True
                        raise
                    continue
                self._record(key, question, answer)
                return read
            if not last_chance:
                self._apply_acts(key, opens, True)
        shown = self._about(question.describe(), key, question.who, question.purpose)
        self.waiting = Wait({**shown, "opens": opens}, question, [])
        raise Pending

    def offer(self, offer: Offer) -> bool:
        if offer.about is None:
            key = self._key(offer.who, offer.purpose)
        else:
            key = f"{offer.about.key} {offer.purpose}"
            self.keys_used.append(key)
        if self.records.get(key, {}).get("taken"):
            return True
        button = {"key": key, "who": offer.who, "purpose": offer.purpose, "label": offer.label()}
        self.entries[-1].setdefault("offers", []).append(button)
        return False

    def apply_next_act(self, key: str, opens: bool, at: int = 0) -> None:
        act = self.acts_to_come.pop(at)
        self.acts_done.append({**act, "at": key, "opens": opens, "new": False})
        if "void" in act or "note" in act:
            words = act.get("note") or f"A later change no longer applies: {act['void']}"
            self.tell(Entry(None, words).tone("override"))
            return
        secret, first = Fields(act["act"]).flag("secret"), len(self.entries)
        outer, replies = self.between_actions, self.replies
        self.between_actions = opens
        self.replies = dict(Fields(act["act"].get(REPLIES, {})).data)
        try:
            self.scene.act(self, Fields(act["act"]))
        except BadInput as error:
            if act.get("new") or self.refused:
                self.refused = True
                raise
            act["void"] = error.cause
            raise Voided from None
        finally:
            if secret:
                self._keep_secret(first)
        self.between_actions, self.replies = outer, replies

    def _keep_secret(self, first: int) -> None:
        for entry in self.entries[first:]:
            entry["seen_by"] = []
        if self.waiting is not None:
            self.waiting.shown["secret"] = True

    def _apply_acts(self, key: str, opens: bool, strays: bool) -> None:
        """Apply what happened at this point; with `strays`, also acts whose point never came."""
        while True:
            due = [
                at
                for at, act in enumerate(self.acts_to_come)
                if act["at"] == key or (strays and (opens or not act["opens"]))
            ]
            if not due:
                return
            self.apply_next_act(key, opens, due[0])
            if opens:
                raise Interrupted

    def _answers(self, key: str, question: Question[Any]) -> list[Any]:
        record = self.records.get(key, {})
        found = [record["answer"]] if record.get("asked") == question.describe() else []
        if f"{question.who} {question.purpose}" in self.replies:
            return [*found, self.replies[f"{question.who} {question.purpose}"]]
        for seat in (question.who, self._side(question.who)):
            if f"{seat} {question.purpose}" in self.standing and not question.opens():
                found.append(self.standing[f"{seat} {question.purpose}"])
        return found

    def _record(self, key: str, question: Question[Any], answer: Any) -> None:
        """An answer's replies come into force with it, and each serves once."""
        before = self.records.get(key, {})
        self.records[key] = {"asked": question.describe(), "answer": answer}
        self.replies.pop(f"{question.who} {question.purpose}", None)
        if REPLIES in before:
            self.records[key][REPLIES] = before[REPLIES]
            self.replies.update(before[REPLIES])

    def _about(self, shown: Json, key: str, who: str, purpose: str) -> Json:
        about = {"key": key, "who": who, "side": self._side(who), "purpose": purpose}
        return {**shown, **about, "opens": False}

    def _awaits_dice(self, roll: Roll) -> bool:
        if roll.who not in self.real_dice and self._side(roll.who) not in self.real_dice:
            return False
        record = self.records.get(roll.key, {})
        if record.get(BY_APP) or self._called(roll, record):
            return False
        return any(name not in record.get("dice", {}) for name in _named_dice(roll))

    def _called(self, roll: Roll, record: Json) -> bool:
        """Fill in a roll that was given as a total or in words, if that still fits its dice."""
        if record.get("of") != list(_named_dice(roll)):
            return False
        count = 1 if roll.summed else len(roll.dice)
        if "total" in record:
            values = [int(record["total"])] * count
        else:
            words = roll.words()
            if any(word not in words for word in record["said"]):
                return False
            values = [words[word] for word in record["said"]]
            values += [min(values)] * (count - len(values))
        roll.values = values
        roll.faces = None
        return True

    def _key(self, who: str, purpose: str) -> str:
        name = f"{who} {purpose}"
        self.counts[name] = self.counts.get(name, 0) + 1
        self.keys_used.append(f"{name} #{self.counts[name]}")
        return self.keys_used[-1]

    def _name(self, who: str) -> str:
        return next((figure.name for figure in self.scene.figures() if figure.id == who), who)

    def _side(self, who: str) -> str:
        return next((figure.side for figure in self.scene.figures() if figure.id == who), who)


def unthrown(roll: Roll, record: Json) -> Roll:
    """What real dice must still give: all of it, or only the dice that a regrade has added."""
    thrown = record.get("dice", {})
    dice = [die for name, die in _named_dice(roll).items() if name not in thrown]
    return roll if len(dice) == len(roll.dice) else MoreDice(roll, dice)


def record_of(roll: Roll, record: Json, typed: Json) -> Json:
    """The journal's record, with what `read_typed` made of the `unthrown` dice."""
    names, thrown = list(_named_dice(roll)), record.get("dice", {})
    if "faces" not in typed:
        return {"of": names, **typed}
    added = [name for name in names if name not in thrown]
    return {"dice": {**thrown, **dict(zip(added, typed["faces"], strict=True))}}


def _named_dice(roll: Roll) -> dict[str, Die]:
    """Names that survive a regrade, which may add a raise die or take one away."""
    named: dict[str, Die] = {}
    seen: dict[str, int] = {}
    for die in roll.dice:
        kind = f"{die.label} d{die.sides} {die.again}"
        seen[kind] = seen.get(kind, 0) + 1
        named[f"{kind} {seen[kind]}"] = die
    return named
