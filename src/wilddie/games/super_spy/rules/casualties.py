"""What hits do to Names and to minions, and first aid."""

from typing import Final

from wilddie.core.entries import Entry
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.games.super_spy.rules import ground
from wilddie.games.super_spy.rules.book import RESULTS, RULING, STAND_IN, UNCONFIRMED
from wilddie.games.super_spy.rules.checks import Pool, morale_check, quality_check
from wilddie.games.super_spy.rules.mission import release
from wilddie.games.super_spy.rules.morale import force_back, lose_nerve
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import DOWN, DOWN_AGAIN, FIT, GONE, LIGHT, SERIOUS, Unit

FORCED_BACK: Final = "Forced Back"
PINNED: Final = "Pinned"
CHECK: Final = "a morale check"

# A chart's result for a Name, as wounds lost and any other effect (SPY-WOUND-2).
BY_A_NAME: Final = {"killed": (2, ""), "serious": (1, ""), "light": (0, PINNED), "ok": (0, "")}
BY_MINIONS: Final = {
    "killed": (0, FORCED_BACK),
    "serious": (0, PINNED),
    "light": (0, CHECK),
    "ok": (0, ""),
}


class WoundChart(Pool):
    """People who have looked their dice up may say the results."""

    def __init__(
        self, table: Table, fight: Skirmish, name: Unit, attacker: Unit, hits: int
    ) -> None:
        count = hits if fight.book.roll_per_hit else 1
        super().__init__(table, name.id, f"chart {attacker.id}", count, 6)
        self.label = "wound chart (with medic)"
        self.fight = fight

    def words(self) -> dict[str, int]:
        faces = {self.fight.chart("with_medic", face)[0]: face for face in range(1, 7)}
        return {result: faces[result] for result in list(RESULTS)[::-1] if result in faces}


def translated(result: str, attacker: Unit) -> tuple[int, str]:
    return (BY_A_NAME if attacker.profile.named else BY_MINIONS)[result]


def take_hits(
    table: Table, fight: Skirmish, attacker: Unit, target: Unit, hits: int, close: bool
) -> bool:
    """Settle the hits and the morale that follows. True if the target falls back or gives up."""
    if not hits or not target.able():
        return False
    if target.profile.named:
        return _hit_name(table, fight, attacker, target, hits, close)
    _hit_minions(table, attacker, target, hits)
    if not target.able() or morale_check(table, target):  # SPY-MOR-1
        return False
    if not close:
        lose_nerve(table, fight, target, attacker)
    elif attacker.side == fight.security:
        target.leave("in custody")
        table.note(target, "surrenders, and is in custody", "SPY-SEC-4", STAND_IN)
    else:
        target.leave("surrendered")
        table.note(target, "surrenders", "SPY-CC-5", UNCONFIRMED)
    return True


def _hit_minions(table: Table, attacker: Unit, target: Unit, hits: int) -> None:
    named = attacker.profile.named
    lost = min(hits, target.standing)
    victims = _victims(table, target, lost)
    for n in victims:
        target.members[n] = GONE if named else DOWN_AGAIN if target.members[n] == LIGHT else DOWN
    target.recount()
    if table.explaining:
        what = f"{lost} {'removed' if named else 'down until first aid'}"
        notable = [_duty(target, n) for n in victims if _duty(target, n)]
        among = f"including {' and '.join(notable)}" if notable and target.standing else ""
        rule = "SPY-WOUND-7" if named else "SPY-HIT-3"
        result = among if target.standing else "nobody is left standing"
        table.tell(Entry(target, what, result, rule).tone("harm"))


def _victims(table: Table, unit: Unit, count: int) -> list[int]:
    """Who is hit is left to chance only when it matters (SPY-HIT-4)."""
    standing = unit.on_feet()
    kinds = {(unit.members[n], _duty(unit, n)) for n in standing}
    if len(kinds) == 1 or count == len(standing):
        return standing[len(standing) - count :]
    return [standing.pop(table.pick(unit.id, "who is hit", len(standing))) for _ in range(count)]


def _duty(unit: Unit, n: int) -> str:
    if n == 0 and unit.profile.leader:
        return "the leader"
    weapon = unit.profile.carries[n].replace("_", " ")
    return f"the {weapon} gunner" if weapon else ""


def _hit_name(
    table: Table, fight: Skirmish, attacker: Unit, name: Unit, hits: int, close: bool
) -> bool:
    roll = WoundChart(table, fight, name, attacker, hits)
    table.roll(roll)
    rows = [fight.chart("with_medic", face) for face in roll.values]
    effects = [translated(result, attacker) for result, _ in rows]
    if table.explaining:
        told = [f"{RESULTS[row[0]]}: {effect_words(effects[n])}" for n, row in enumerate(rows)]
        told = [f"{told.count(t)} × {t}" if told.count(t) > 1 else t for t in dict.fromkeys(told)]
        entry = Entry(name, roll.label, "; ".join(told), "SPY-WOUND-2", _mark(rows))
        table.tell(entry.rolled(roll, []).tone("harm"))
    if not name.able():
        return False
    lost = sum([wounds for wounds, _ in effects])
    others = [other for _, other in effects]
    name.wounds = max(0, name.wounds - lost)
    if not name.wounds:
        name.leave("out of action")
        table.note(name, "has no wounds left, and is out of action", "SPY-WOUND-8", RULING)
        return False
    failed = (lost > 0 or CHECK in others) and not morale_check(table, name)
    if FORCED_BACK in others or (failed and close):
        if close:
            release(table, fight, name)
        force_back(table, fight, name, attacker)
        return True
    if not failed and PINNED not in others:
        return False
    if close and not name.pinned:
        name.pinned = True
        table.note(name, "is Pinned, and fights on with a lower die", "SPY-CC-6", STAND_IN)
        return False
    lose_nerve(table, fight, name, attacker)
    return True


def effect_words(effect: tuple[int, str]) -> str:
    wounds, other = effect
    return f"loses {counted(wounds, 'wound')}" if wounds else other or "nothing"


def _mark(rows: list[tuple[str, str]]) -> str:
    return max([mark for _, mark in rows])


def first_aid(table: Table, fight: Skirmish, unit: Unit) -> None:
    lying = unit.lying()
    if unit.out or not lying:
        return
    if not unit.standing and not _tended(fight, unit):
        table.note(unit, 'gets no first aid until a friend is within 1"', "SPY-AID-6", STAND_IN)
        return
    roll = Pool(table, unit.id, "first aid", len(lying), 6)
    table.roll(roll)
    rows = [fight.chart("no_medic", face) for face in roll.values]
    results = []
    for n, (result, _) in zip(lying, rows, strict=True):
        hurt_before = unit.members[n] == DOWN_AGAIN
        if result == "light" and hurt_before:  # SPY-AID-5
            result = "serious"
        recovered = LIGHT if hurt_before or result == "light" else FIT
        unit.members[n] = {"killed": GONE, "serious": SERIOUS}.get(result, recovered)
        results.append(result)
    unit.recount()
    if table.explaining:
        told = "; ".join([RESULTS[result] for result in results])
        table.tell(Entry(unit, "first aid", told, "SPY-AID-2", _mark(rows)).rolled(roll, []))
    if unit.able() and (
        "serious" in results
        or ("killed" in results and not quality_check(table, unit, "after a death", "SPY-AID-3"))
    ):
        unit.react_only = True
        table.note(unit, "may only react this turn", "SPY-AID-3")


def _tended(fight: Skirmish, unit: Unit) -> bool:
    """With no map, a friend is that close only once somebody has said so."""
    space = fight.space
    return any(
        ground.in_contact(fight, friend, unit)
        for friend in fight.force(unit.side)
        if space.mapped
        or space.declared_distance(friend, unit) is not None
        or space.declared_contact(friend, unit)
    )
