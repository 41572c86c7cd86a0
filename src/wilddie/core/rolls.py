"""A roll: its dice, its modifiers with their sources, and how its total is graded."""

from typing import Final

from mypy_extensions import mypyc_attr

from wilddie.core.data import Json

ANY_RAISES: Final = 1000
UNROLLED: Final[list[int]] = []  # shared: a table replaces `values` and never changes it
ALONE: Final = [[value] for value in range(100)]  # likewise, for a roll with one value


class Term:
    """A modifier and its source. `mark` is ruling, reconstructed, unconfirmed or stand-in."""

    def __init__(self, source: str, amount: int = 0, rule: str = "", mark: str = "") -> None:
        self.source = source
        self.amount = amount
        self.rule = rule
        self.mark = mark

    def save(self) -> Json:
        return {"source": self.source, "amount": self.amount, "rule": self.rule, "mark": self.mark}


class Die:
    """A die that is rolled again and added whenever it shows one of the `again` faces."""

    def __init__(self, sides: int, again: tuple[int, ...] = (), label: str = "") -> None:
        self.sides = sides
        self.again = again
        self.label = label
        self.lowest_again = min(again) if again else sides + 1

    def save(self) -> Json:
        return {"sides": self.sides, "again": list(self.again), "label": self.label}


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Tally:
    """A sum of modifiers. It keeps the terms only for a table that explains."""

    def __init__(self, explaining: bool) -> None:
        self.bonus = 0
        self.terms: list[Term] | None = [] if explaining else None

    def add(self, term: Term) -> None:
        self.bonus += term.amount
        if self.terms is not None and term.amount:
            self.terms.append(term)

    def copy(self, explaining: bool) -> "Tally":
        tally = Tally(False)
        tally.bonus = self.bonus
        if explaining:
            tally.terms = list(self.terms or [])
        return tally

    def put(self, term: Term, amount: int) -> None:
        """Add `amount` in the name of `term`, for modifiers whose size varies."""
        self.bonus += amount
        if self.terms is not None and amount:
            self.terms.append(Term(term.source, amount, term.rule, term.mark))


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Roll(Tally):
    """Dice thrown together for one purpose. A `Table` fills in `values`.

    The dice are read one by one, with a value each, unless `summed` asks for a single value.
    A value holds a die's aces but no modifier.
    """

    summed: bool = False
    step: int = 0  # points for each raise; 0 where every value matters
    faces: list[list[int]] | None = None  # per die, if explaining and the faces are known
    key: str = ""  # its name in a recorded game

    def __init__(self, who: str, purpose: str, dice: list[Die], explaining: bool) -> None:
        self.bonus = 0
        self.terms = [] if explaining else None
        self.who = who
        self.purpose = purpose
        self.dice = dice
        self.need = 0
        self.values = UNROLLED

    def grade(self, value: int) -> int:
        """Equal for values that the rules treat alike, which exact odds then try only once."""
        if self.step == 0:
            return value
        if value <= self.exact_to():
            return -1 - value
        return max(-1, min((value + self.bonus - self.need) // self.step, self.raises()))

    def exact_to(self) -> int:
        """The highest value that matters for itself, such as a natural 1."""
        return 0

    def raises(self) -> int:
        """How many raises make a difference."""
        return ANY_RAISES

    def title(self) -> str:
        """What someone with real dice is asked to roll."""
        return self.purpose

    def results(self) -> int:
        """How many results it gives, where a die such as the Wild Die only stands in."""
        return 1 if self.summed else len(self.dice)

    def words(self) -> dict[str, int]:
        """What may be said instead of the dice, worst first, each with a value that means it."""
        if self.step == 0:
            return {}
        least = self.need - self.bonus
        natural = self.exact_to()
        return {
            "miss": least - 1 if least - 1 > natural else min(least - 1, 0),
            "hit": max(least, natural + 1),
            "raise": max(least + self.step, natural + 1),
        }
