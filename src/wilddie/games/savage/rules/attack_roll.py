"""An attack roll: its dice, the target of each, and how they are read."""

from typing import Final

from mypy_extensions import mypyc_attr

from wilddie.core.entries import Entry
from wilddie.core.rolls import UNROLLED, Tally, Term
from wilddie.core.table import Table
from wilddie.games.savage.rules.checks import RAISE, TARGET_NUMBER, Check
from wilddie.games.savage.rules.facts import MELEE
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.weapons import Weapon

VERDICTS: Final = ["a miss", "a hit", "a hit with a raise"]


@mypyc_attr(free_list_len=1, acyclic=True)
class Aim:
    """One target of an attack. Among several, `tally` holds the terms that are its alone."""

    band: int = 0
    screened: int = 0  # what an obstacle costs the roll, after whatever ignores cover

    def __init__(self, target: Fighter, tally: Tally | None, distance: float, facts: int) -> None:
        self.target = target
        self.tally = tally
        self.distance = distance
        self.facts = facts
        self.need = TARGET_NUMBER
        self.parry: Tally | None = None

    def own_bonus(self) -> int:
        return 0 if self.tally is None else self.tally.bonus


# Shared, and never changed: making lists is much of what a simulated attack costs.
_NO_SHOTS: Final[list[Aim]] = []
_ONE_GRADE: Final = [[0], [1], [2]]


@mypyc_attr(free_list_len=1, acyclic=True)
class Attack(Check):
    """`shots` holds an Aim for each trait die, or for each figure in a Sweep."""

    most: int = 1
    outcomes: list[str] = VERDICTS
    wild: bool = False
    _totals: list[int] = UNROLLED
    wild_on: int = -1  # the die that the player has the Wild Die stand in for
    steadied: Term | None = None  # Aim or Marksman, with the points that it may ignore
    speed: int = 0  # the penalty for the target's

    def __init__(
        self,
        table: Table,
        field: Field,
        fighter: Fighter,
        weapon: Weapon,
        order: Order,
        facts: int,
    ) -> None:
        profile = fighter.profile
        trait = profile.fighting if facts & MELEE else profile.trait(weapon.ranged_skill)
        Check.__init__(self, table, field, fighter, trait, "attack", facts, weapon)
        self.order = order
        self.shots = _NO_SHOTS
        self.grades = UNROLLED  # for each shot: 0 miss, 1 hit, 2 raise
        self.grim_victim: Fighter | None = None

    def title(self) -> str:
        named = self.weapon.name if self.order.do == "attack" else self.order.do.capitalize()
        if self.purpose != "attack":
            named = f"{self.purpose}, {named}"
        return f"{named} ({self.trait.name})"

    def strays(self, shot: int) -> bool:
        """Whether that die hits an ally of a Grim Servant of Death instead."""
        return self.grim_victim is not None and self.values[min(shot, self.count - 1)] == 1

    def read(self) -> None:
        if len(self.shots) == 1 and self.grim_victim is None:
            Check.read(self)
            self.grades = _ONE_GRADE[self.successes if self.successes < 2 else 2]
            return
        values, count = self.values, self.count
        kept = values[:count]
        if len(values) > count:
            self.critical = self.all_but_fails()
            at = self._replaced()
            if at >= 0:
                kept[at] = max(kept[at], values[count])
        self._totals, self.grades, self.successes = [], [], 0
        for n, aim in enumerate(self.shots):
            total = kept[min(n, count - 1)] + self.bonus + aim.own_bonus()
            missed = total < aim.need or self.critical or self.strays(n)
            grade = 0 if missed else 1 if total < aim.need + RAISE else 2
            self._totals.append(total)
            self.grades.append(grade)
            self.total = max(self.total, total) if n else total
            self.successes = max(self.successes, grade)

    def _replaced(self) -> int:
        """The die that the Wild Die may stand in for: the one chosen, or else the lowest."""
        lowest = -1
        for n in range(self.count):
            if self.strays(n):
                continue
            if n == self.wild_on:
                return n
            if lowest < 0 or self.values[n] < self.values[lowest]:
                lowest = n
        return lowest

    def totals(self) -> list[int]:
        """For each shot."""
        return self._totals or [self.total]

    def pierces(self, shot: int) -> bool:
        """SC-MOD-7: whether that shot missed only because of an obstacle."""
        aim = self.shots[shot]
        if not aim.screened or self.critical or self.grades[shot] or self.strays(shot):
            return False
        return self.totals()[shot] - aim.screened >= aim.need

    def worth(self) -> int:
        if self.critical:
            return -10_000
        worth = sum(self.totals()) * 10 + self.count - self.values[: self.count].count(1)
        for n, grade in enumerate(self.grades):
            if grade:
                worth += 100_000 + grade * 10_000
            elif self.pierces(n):
                worth += 50_000
            elif 1 <= self.values[min(n, self.count - 1)] <= self.naturals:
                worth -= 1_000  # it may hit a bystander
        return worth

    def could_improve(self) -> bool:
        return (
            self.grades[0] <= self.most
            or min(self.grades) <= self.most
            or 1 in self.values[: self.count]
        )

    def terms_at(self, aim: Aim) -> list[Term]:
        return (self.terms or []) + ((aim.tally.terms or []) if aim.tally else [])

    def report(self, table: Table, again: bool) -> None:
        told: list[Aim] = []
        for aim in self.shots:
            if aim in told:
                continue
            told.append(aim)
            mine = [n for n, shot in enumerate(self.shots) if shot is aim]
            grades = [self.grades[n] for n in mine]
            result = self.outcomes[min(grades[0], len(self.outcomes) - 1)]
            if len(mine) > 1:
                result = _volley_text(grades)
            if self.critical:
                result = f"snake eyes: {result}"
            tally = Tally(True)
            for term in self.terms_at(aim):
                tally.add(term)
            what = f"{self.title()}, rerolled" if again else self.title()
            entry = Entry(self.fighter, what, result, self.rule, self.mark).at(aim.target)
            entry.rolled(self, [self.totals()[n] for n in mine], tally)
            if aim.parry is None:
                entry.against(aim.need)
            else:
                entry.against(aim.need, "Parry", aim.parry.terms)
            table.tell(entry.tone("success" if max(grades) else "failure"))


def _volley_text(grades: list[int]) -> str:
    hits, raises = len(grades) - grades.count(0), grades.count(2)
    text = "no hits" if not hits else "1 hit" if hits == 1 else f"{hits} hits"
    return f"{text}, {raises} with a raise" if raises else text
