"""Opposed rolls: one figure's total is the other's target number."""

from wilddie.core.table import Table
from wilddie.games.savage.rules.checks import RAISE, Check, make
from wilddie.games.savage.rules.field import Field


def oppose(table: Table, field: Field, first: Check, second: Check, ties: bool = False) -> int:
    """SH-ROLL-10. Returns the first's successes: 0 unless it wins, then 1 and its raises."""
    return resist(table, field, first, second, ties) if challenge(table, field, first) else 0


def challenge(table: Table, field: Field, first: Check) -> int:
    first.opposed = True
    first.outcomes = ["a failure", "now to be resisted"]
    return make(table, field, first)


def resist(table: Table, field: Field, first: Check, second: Check, ties: bool = False) -> int:
    second.opposed = True
    mine, theirs = first.fighter.can.killer_instinct, second.fighter.can.killer_instinct
    if (mine is None) != (theirs is None):
        ties = mine is not None
    second.need = first.total + 1 if ties else first.total
    second.most = 1 if second.fighter.can.retort else 0
    second.outcomes = ["beaten", "holds out"]
    if make(table, field, second):
        return 0
    return 1 + max(0, first.total - second.total) // RAISE
