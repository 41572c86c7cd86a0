"""The Table: the rules' only source of dice and answers, and their only outlet."""

from collections.abc import Sequence
from typing import TypeVar

from mypy_extensions import mypyc_attr

from wilddie.core.data import Json
from wilddie.core.entries import Entry
from wilddie.core.figure import Figure
from wilddie.core.questions import Offer, Question, Tactic
from wilddie.core.rolls import ALONE, Die, Roll
from wilddie.dice.source import Source

T = TypeVar("T")


@mypyc_attr(allow_interpreted_subclasses=True)
class Table:
    """Rules call these. After `ask` or `roll` they check that their figures are still in play."""

    def __init__(self, tactic: Tactic, explaining: bool) -> None:
        self.tactic = tactic
        self.explaining = explaining
        self.between_actions = True  # False for an act that arrives in the middle of an action
        self.entries: list[Json] = []

    def roll(self, roll: Roll) -> None:
        """Fill in `roll.values`."""
        raise NotImplementedError

    def reroll(self, roll: Roll) -> None:
        """Throw the same dice again. The old `values` and `faces` lists are left intact."""
        self.roll(roll)

    def together(self, rolls: Sequence[Roll]) -> None:
        """Say that these are about to be rolled, so that real dice are asked for at once."""

    def pick(self, who: str, purpose: str, among: int) -> int:
        """A random index, for a card or a victim. Nobody is asked to roll it."""
        raise NotImplementedError

    def ask(self, question: Question[T]) -> T:
        answer: T = self.tactic.answer(question)
        return answer

    def hidden(self) -> list[str]:
        """The ids of the figures that the players cannot see."""
        return []

    def tempted(self, roll: Roll) -> bool:
        """False where no offer to throw it again would be taken, so that none need be made."""
        return True

    def offer(self, offer: Offer) -> bool:
        """Whether it is taken. Call it after telling the entry that should carry its button."""
        return self.tactic.takes(offer)

    def tell(self, entry: Entry) -> None:
        if self.explaining:
            self.entries.append(entry.data)

    def note(self, actor: Figure | None, text: str, rule: str = "", mark: str = "") -> None:
        if self.explaining:
            self.tell(Entry(actor, text, "", rule, mark))


@mypyc_attr(allow_interpreted_subclasses=True)
class AutoTable(Table):
    """Rolls every die and lets a tactic answer at once: the terminal's and the simulator's."""

    def __init__(self, source: Source, tactic: Tactic, explaining: bool = False) -> None:
        super().__init__(tactic, explaining)
        self.source = source

    def roll(self, roll: Roll) -> None:
        source, dice = self.source, roll.dice
        if self.explaining:
            _show(roll, source)
        elif len(dice) == 1 or roll.summed:
            total = 0
            for die in dice:
                face = source.face(die.sides)
                total += face if face < die.lowest_again else _aced(die, source, face)
            roll.values = ALONE[total] if total < 100 else [total]
        else:
            values = []
            for die in dice:
                face = source.face(die.sides)
                values.append(face if face < die.lowest_again else _aced(die, source, face))
            roll.values = values

    def tempted(self, roll: Roll) -> bool:
        return self.tactic.tempted(roll)

    def pick(self, who: str, purpose: str, among: int) -> int:
        return self.source.face(among) - 1 if among > 1 else 0


def _show(roll: Roll, source: Source) -> None:
    show_faces(roll, [throw(die, source) for die in roll.dice])


def _aced(die: Die, source: Source, face: int) -> int:
    value = face
    while face >= die.lowest_again and (face == die.lowest_again or face in die.again):
        face = source.face(die.sides)
        value += face
    return value


def throw(die: Die, source: Source) -> list[int]:
    faces = [source.face(die.sides)]
    while faces[-1] in die.again:
        faces.append(source.face(die.sides))
    return faces


def show_faces(roll: Roll, faces: list[list[int]]) -> None:
    values = [sum(run) for run in faces]
    roll.faces = faces
    roll.values = [sum(values)] if roll.summed else values
