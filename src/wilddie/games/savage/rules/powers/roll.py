"""The roll to cast. A target's own defences can make it miss, but never stop it working."""

from typing import Final

from wilddie.core.entries import Entry
from wilddie.core.rolls import Tally
from wilddie.core.table import Table
from wilddie.games.savage.rules.checks import RAISE, TARGET_NUMBER, Check
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.powers.book import Known, Power

CAST: Final = "cast"
WORKS: Final = ["it fails", "it works", "it works with a raise"]
STRIKES: Final = ["it works, but misses", "a hit", "a hit with a raise"]


class Mark:
    """One target, or one missile. `tally` is what is its alone; `defence` is part of that."""

    def __init__(self, target: Fighter, explaining: bool) -> None:
        self.target = target
        self.tally = Tally(explaining)
        self.defence = 0
        self.need = TARGET_NUMBER
        self.parry: Tally | None = None  # in melee, where it is the need
        self.total = 0
        self.grade = 0  # 0 miss, 1 hit, 2 raise


class Casting(Check):
    """With several missiles there is a die for each mark. Otherwise one die serves them all."""

    def __init__(
        self,
        table: Table,
        field: Field,
        fighter: Fighter,
        order: Order,
        known: Known,
        power: Power,
        facts: int,
    ) -> None:
        trait = fighter.profile.trait(arcana_of(fighter.profile).skill(power.name))
        super().__init__(table, field, fighter, trait, CAST, facts, fighter.profile.unarmed)
        self.order = order
        self.known = known
        self.power = power
        self.marks: list[Mark] = []
        self.price = 0
        self.trapping = order.trapping or known.trapping
        self.label = known.label if not order.trapping else f"{power.name} ({order.trapping})"
        self.rule = power.rule
        self.opposed = bool(power.opposed)
        self.most = 1
        self.outcomes = WORKS

    def title(self) -> str:
        options = self.order.options if self.fighter.player else []
        return f"{', '.join([self.label, *options])} ({self.trait.name})"

    def read(self) -> None:
        values, count = self.values, self.count
        kept = values[:count]
        if len(values) > count:
            self.critical = self.all_but_fails()
            wild = values[count]
            gains = [self._grade_of(n, wild) - self._grade_of(n, kept[n]) for n in range(count)]
            at = gains.index(max(gains)) if max(gains) > 0 else kept.index(min(kept))
            kept[at] = max(kept[at], values[count])
        totals = []
        for n, mark in enumerate(self.marks):
            value = kept[min(n, count - 1)]
            mark.total = value + self.bonus + mark.tally.bonus
            mark.grade = 0 if self.critical else self._grade_of(n, value)
            totals.append(mark.total - mark.defence)
        self.total = max(totals) if totals else kept[0] + self.bonus
        margin = self.total - self.need
        self.successes = 0 if margin < 0 or self.critical else 1 + margin // RAISE

    def _grade_of(self, die: int, value: int) -> int:
        _, hit, raised = self.least(die)
        return 0 if value < hit else 1 if value < raised else 2

    def least(self, at: int = 0) -> tuple[int, int, int]:
        """What a die must show for the power to work, to hit that mark, and for a raise on it."""
        works = hit = self.need - self.bonus
        if self.marks:
            mark = self.marks[at]
            works -= mark.tally.bonus - mark.defence
            hit = mark.need - self.bonus - mark.tally.bonus
        return works, max(works, hit), max(works, hit + RAISE)

    def _steps(self) -> list[int]:
        """The values of a die at which something changes."""
        steps: list[int] = []
        for at in range(max(1, len(self.marks))):
            works, hit, raised = self.least(at)
            steps += [works, works + RAISE, hit, raised]
        return steps

    def grade(self, value: int) -> int:
        if value <= 1:
            return -1
        return len({step for step in self._steps() if value >= step}) - 100

    def gains_by(self, bonus: int) -> bool:
        rolled = max(self.values)
        return self.opposed or any(rolled < step <= rolled + bonus for step in self._steps())

    def words(self) -> dict[str, int]:
        if self.opposed:
            return {}
        works, hit, raised = self.least()
        return {
            "miss": works - 1 if works > 2 else min(works - 1, 0),
            "hit": max(hit, 2),
            "raise": max(raised, 2),
        }

    def worth(self) -> int:
        if self.critical:
            return -10_000
        if self.values[0] == 1 and not (self.successes or self.opposed):
            return self.total - 5_000
        return (
            sum([mark.grade for mark in self.marks]) * 1000 + self.total * 2 + (self.values[0] > 1)
        )

    def could_improve(self) -> bool:
        short = self.successes < 2 or any(mark.grade < 2 for mark in self.marks)
        return short or self.opposed or 1 in self.values[: self.count]

    def report(self, table: Table, again: bool) -> None:
        what = f"{self.title()}, rerolled" if again else self.title()
        if not self.power.hostile or self.power.template or not self.marks:
            entry = Entry(self.fighter, what, self._verdict(None), self.rule, self.power.mark)
            if len(self.marks) == 1 and self.marks[0].target is not self.fighter:
                entry.at(self.marks[0].target)
            if not (self.power.hostile or self.fighter.player):
                entry.secret(self.fighter)
            _tell(table, entry.rolled(self, [self.total]).against(self.need), self.successes)
            return
        for mark in self.marks:
            tally = Tally(True)
            for term in (self.terms or []) + (mark.tally.terms or []):
                tally.add(term)
            entry = Entry(self.fighter, what, self._verdict(mark), self.rule, self.power.mark)
            entry.at(mark.target).rolled(self, [mark.total], tally).against(mark.need)
            if mark.parry is not None:
                entry.against(mark.need, "Parry", mark.parry.terms)
            _tell(table, entry, mark.grade)

    def _verdict(self, mark: Mark | None) -> str:
        if mark is None or not self.successes:
            return ("snake eyes: " if self.critical else "") + WORKS[min(self.successes, 2)]
        if self.count > 1 and not mark.grade:
            return "a miss"
        if self.opposed and mark.grade:
            return "now to be resisted"
        return STRIKES[mark.grade] if self.power.damage or not mark.grade else WORKS[mark.grade]


def _tell(table: Table, entry: Entry, successes: int) -> None:
    table.tell(entry.tone("success" if successes else "failure"))
