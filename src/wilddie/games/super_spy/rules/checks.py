"""Rolls that need 4+: quality checks, skills, morale and reaction tests, with Luck's re-roll."""

from typing import Final, TypeVar

from wilddie.core.entries import Entry
from wilddie.core.questions import Choice, Offer, Question
from wilddie.core.rolls import Die, Roll, Term
from wilddie.core.table import Table
from wilddie.games.super_spy.rules.book import RULING, STAND_IN, SUCCESS, UNCONFIRMED
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import Unit

T = TypeVar("T")

DICE: Final = {sides: Die(sides) for sides in (4, 6, 8, 10, 12)}
RAPID_MOVE: Final = Term("moved rapidly", -1, "SPY-MOVE-2")
OVERWATCH: Final = Term("overwatch", 1, "SPY-REACT-6", UNCONFIRMED)


class Pool(Roll):
    """Dice of one type, read one by one."""

    def __init__(self, table: Table, who: str, purpose: str, count: int, sides: int) -> None:
        super().__init__(who, purpose, [DICE[sides]] * count, table.explaining)
        self.need = SUCCESS
        self.label = purpose

    def title(self) -> str:
        return f"{self.label}, {len(self.dice)}d{self.dice[0].sides}"

    def successes(self) -> int:
        return len([value for value in self.values if value >= SUCCESS])


class Check(Pool):
    """A pool where only 4+ matters, so people may just say how many hit."""

    def title(self) -> str:
        return f"{super().title()} needing 4+"

    def words(self) -> dict[str, int]:
        return {"miss": SUCCESS - 1, "hit": SUCCESS}


class Volley(Pool):
    """An attack. People who have paired the dice off themselves may say how many got through."""

    def words(self) -> dict[str, int]:
        return {"miss": SUCCESS - 1, "hit": SUCCESS}


class ReactionTest(Pool):
    """One unit's die. People who have compared the two may say whether that unit was first."""

    def words(self) -> dict[str, int]:
        return {"second": SUCCESS - 1, "first": SUCCESS}


def called(table: Table, roll: Roll) -> bool:
    """Whether its outcome was given in words, which leaves the other side nothing to roll."""
    return table.explaining and roll.faces is None


class Luck(Offer):
    """A use for a point of Luck. `about_what` tells a tactic what is at stake."""

    def __init__(self, unit: Unit, purpose: str, roll: Roll | None, about_what: str) -> None:
        super().__init__(unit.id, purpose, "", roll)
        self.unit = unit
        self.about_what = about_what

    def label(self) -> str:
        if self.purpose == "re-roll" and isinstance(self.about, Pool):
            return f"Luck: re-roll {self.about.label.partition(' against ')[0]}"
        return f"Luck: {self.purpose}"


class UnitChoice(Choice):
    """A choice for one unit, which lapses if the unit is taken out of play meanwhile."""

    def __init__(
        self, fight: Skirmish, unit: Unit, purpose: str, text: str, labels: dict[str, str]
    ) -> None:
        super().__init__(unit.id, purpose, text, labels)
        self.fight = fight
        self.unit = unit

    def stands(self) -> bool:
        return self.unit.able() and not self.fight.over


def decides(table: Table, unit: Unit, question: Question[T]) -> T:
    """Its player's answer, or in solo play the tactic's."""
    answer: T = table.ask(question) if unit.autopilot is None else unit.autopilot.answer(question)
    return answer


def spends_luck(table: Table, unit: Unit, purpose: str, roll: Roll | None, about_what: str) -> bool:
    return unit.luck > 0 and takes_luck(table, Luck(unit, purpose, roll, about_what))


def takes_luck(table: Table, offer: Luck) -> bool:
    """SPY-LUCK-3, SPY-LUCK-5."""
    unit = offer.unit
    if unit.luck <= 0 or not unit.able():
        return False
    if not (table.offer(offer) if unit.autopilot is None else unit.autopilot.takes(offer)):
        return False
    unit.luck -= 1
    if table.explaining:
        table.note(unit, f"spends Luck: {offer.purpose}", "SPY-LUCK-5", RULING)
    return True


def passes(table: Table, unit: Unit, roll: Check, stake: str, rule: str, mark: str = "") -> bool:
    """More dice at 4+ than below, which for one die is a plain test (SPY-CORE-1, SPY-MOR-2)."""
    table.roll(roll)
    while True:
        passed = roll.successes() * 2 > len(roll.dice)
        if table.explaining:
            entry = Entry(unit, roll.label, "passed" if passed else "failed", rule, mark)
            table.tell(entry.rolled(roll, []).tone("success" if passed else "failure"))
        if passed or not spends_luck(table, unit, "re-roll", roll, stake):
            return passed
        table.reroll(roll)


def quality_check(table: Table, unit: Unit, why: str, rule: str, mark: str = "") -> bool:
    roll = Check(table, unit.id, f"quality check {why}", 1, unit.profile.quality)
    return passes(table, unit, roll, "quality", rule, mark)


def morale_check(table: Table, unit: Unit) -> bool:
    named = unit.profile.named
    roll = Check(table, unit.id, "morale", unit.wounds if named else unit.standing, unit.morale)
    return passes(table, unit, roll, "morale", "SPY-WOUND-4" if named else "SPY-MOR-2", UNCONFIRMED)


def skill_roll(table: Table, unit: Unit, skill: str) -> Check:
    return Check(table, unit.id, skill, 1, unit.profile.skill_die(skill))


def reacts_first(table: Table, fight: Skirmish, active: Unit, reactor: Unit) -> bool:
    """The reaction test (SPY-REACT-2). Whoever loses it may re-roll with Luck."""
    own = _reaction_roll(table, active, reactor)
    theirs = _reaction_roll(table, reactor, active)
    if reactor.overwatch:
        theirs.add(OVERWATCH)
    table.roll(own)
    if called(table, own):
        return _called_first(table, fight, active, reactor, own)
    _tell_test(table, fight, active, own, "")
    table.roll(theirs)
    unit, roll = reactor, theirs
    while not called(table, roll):
        score = theirs.values[0] + theirs.bonus
        first = score >= SUCCESS and score > own.values[0] + own.bonus
        _tell_test(table, fight, unit, roll, (reactor if first else active).name)
        unit, roll = (active, own) if first else (reactor, theirs)
        if not spends_luck(table, unit, "re-roll", roll, "reaction"):
            return first
        table.reroll(roll)
    return _called_first(table, fight, active, reactor, roll)


def _called_first(table: Table, fight: Skirmish, active: Unit, reactor: Unit, roll: Pool) -> bool:
    first = (roll.who == reactor.id) == (roll.successes() > 0)
    winner, loser = (reactor, active) if first else (active, reactor)
    entry = Entry(fight.unit(roll.who), roll.label, f"first to act: {winner.name}", "SPY-REACT-2")
    table.tell(entry.rolled(roll, []))
    if spends_luck(table, loser, "re-roll", roll, "reaction"):
        return reacts_first(table, fight, active, reactor)
    return first


def _reaction_roll(table: Table, unit: Unit, other: Unit) -> Pool:
    die = unit.hampered(unit.profile.quality)
    roll = ReactionTest(table, unit.id, f"reaction test {other.id}", 1, die)
    roll.label = "reaction test"
    if unit.rapid:
        roll.add(RAPID_MOVE)
    return roll


def _tell_test(table: Table, fight: Skirmish, unit: Unit, roll: Pool, first: str) -> None:
    if not table.explaining:
        return
    if fight.fog_of_war and roll.values[0] == 1:
        table.note(unit, "rolls a natural 1: Fog of War, for the GM to decide", "SPY-REACT-7")
    entry = Entry(
        unit,
        roll.label,
        f"first to act: {first}" if first else "sets the die to beat",
        "SPY-REACT-2",
    )
    table.tell(entry.rolled(roll, [roll.values[0] + roll.bonus]))


def use_task_gadget(table: Table, unit: Unit, number: int) -> None:
    unit.uses[number] -= 1
    name = unit.profile.gadgets[number].name
    table.note(unit, f"uses {name}, which succeeds without a roll", "SPY-GAD-4", STAND_IN)
