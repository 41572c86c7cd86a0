"""The exact odds that a casting takes hold of its first target, before any benny."""

import math
from typing import Final

from wilddie.core.odds import chances
from wilddie.core.table import Table
from wilddie.errors import Refused
from wilddie.games.savage.rules.checks import RAISE, Check
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.powers.resisting import opposition, saving_roll
from wilddie.games.savage.rules.powers.roll import Casting

FAILS: Final = 0
RESISTED: Final = 1
WORKS: Final = 2
WITH_A_RAISE: Final = 3


def _throws(check: Check) -> list[tuple[int, bool, float]]:
    """The better die, whether it is a critical failure, and the chance of that.

    An opposed roll turns on whole totals, which are too many for an `OddsTable` to try in turn.
    """
    profile = check.fighter.profile
    if check.count > 1 or (check.fighter.can.killer_instinct and check.opposed):
        raise Refused(f"there are no exact odds for this roll of {check.fighter.name}")
    if profile.weighs_penalties:
        check.ease()
    dice = [chances([die]) for die in check.dice]
    throws: list[tuple[int, bool, float]] = []
    at_most, below = [0.0] * len(dice), 0.0
    for value in range(1, max([len(die) for die in dice])):
        for n, die in enumerate(dice):
            at_most[n] += die[value] if value < len(die) else 0.0
        chance = math.prod(at_most) - below
        below += chance
        critical = 0.0
        if value == 1:  # an Extra's takes a second 1
            critical = 1.0 if dice[1:] else 1 / 6 if profile.rules.easier_critical_failures else 0.0
        throws += [(value, True, chance * critical), (value, False, chance * (1 - critical))]
    return [throw for throw in throws if throw[2] > 0.0]


def hold_chances(table: Table, field: Field, casting: Casting) -> list[float]:
    """Indexed by FAILS, RESISTED, WORKS and WITH_A_RAISE. It spoils `casting` for rolling."""
    power, shares = casting.power, [0.0, 0.0, 0.0, 0.0]
    mark = casting.marks[0] if casting.marks else None
    rival = opposition(table, field, casting, mark) if mark and power.opposed else None
    if rival is not None:
        rival.opposed = True
    answers = [] if rival is None else _throws(rival)
    saved = [0.0, 0.0, 0.0]  # by the grade of the casting
    if mark and "save" in power.data and not power.opposed:
        for grade in (1, 2):
            mark.grade = grade
            save = saving_roll(table, field, casting, mark)
            throws = _throws(save)
            saved[grade] = math.fsum(
                [c for v, bad, c in throws if not bad and v + save.bonus >= save.need]
            )
    for value, critical, chance in _throws(casting):
        casting.values = [value] * len(casting.dice)
        casting.read()
        grade = 0 if critical else mark.grade if mark else min(casting.successes, 2)
        if not grade:
            shares[FAILS] += chance
        elif rival is None or mark is None:
            shares[RESISTED] += chance * saved[grade]
            shares[RESISTED + grade] += chance * (1 - saved[grade])
        else:
            for theirs, fumbled, share in answers:
                margin = mark.total - theirs - rival.bonus
                held = margin <= 0 and not fumbled
                result = RESISTED if held else WITH_A_RAISE if margin >= RAISE else WORKS
                shares[result] += chance * share
    return shares
