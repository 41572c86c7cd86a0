"""The roll that a power's target is owed: opposed, against 4, or to dive clear."""

from wilddie.core.entries import Entry
from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.games.savage.rules.areas import dives_clear
from wilddie.games.savage.rules.checks import Check, make, skill_check
from wilddie.games.savage.rules.facts import AGAINST_POWER, BITS, RESISTING
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.opposed import resist
from wilddie.games.savage.rules.powers.aiming import (
    rival_of,
    template_for,
    to_dispel,
)
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.powers.effects import (
    STRONG,
)
from wilddie.games.savage.rules.powers.roll import Casting, Mark
from wilddie.games.savage.rules.sights import is_unaware


def takes_hold(table: Table, field: Field, casting: Casting, mark: Mark) -> bool:
    """Give the target any roll that it is owed, and set the grade that is left."""
    power, target = casting.power, mark.target
    if not mark.grade:
        return False
    if "dispel" in power.success and not to_dispel(field, casting, target):
        table.tell(Entry(casting.fighter, "finds nothing to dispel", "", power.rule).at(target))
        return False
    if power.opposed:
        mark.grade = _contest(table, field, casting, mark)
        return mark.grade > 0
    if "save" in power.data:
        if target.out or not target.profile.acts:
            return False
        return not make(table, field, saving_roll(table, field, casting, mark))
    flags = casting.order.flags
    if power.damage and power.template and not ("unaware" in flags or is_unaware(target)):
        evadable = field.rules.always_evade or "evadable" in flags
        template = template_for(casting.fighter, casting.order, power)
        return not (evadable and dives_clear(table, field, target, template))
    return True


def opposition(table: Table, field: Field, casting: Casting, mark: Mark) -> Check | None:
    """None where the rival is willing, or cannot resist."""
    power, rival = casting.power, rival_of(field, casting, mark.target)
    willing = rival.side == casting.fighter.side and not power.damage
    if rival.out or not rival.profile.acts or willing:
        return None
    trait, facts = power.opposed, RESISTING | AGAINST_POWER
    if trait == "arcane":
        trait, facts = arcana_of(rival.profile).skill(), RESISTING | BITS["opposed-power"]
    check = skill_check(table, field, rival, trait, "resist", facts)
    check.target = casting.fighter
    check.put(STRONG, power.data.get("strong", 0))
    check.rule = power.rule
    return check


def _contest(table: Table, field: Field, casting: Casting, mark: Mark) -> int:
    check = opposition(table, field, casting, mark)
    if check is None:
        return mark.grade
    total, casting.total = casting.total, mark.total
    grade = resist(table, field, casting, check)
    casting.total = total
    return grade


def saving_roll(table: Table, field: Field, casting: Casting, mark: Mark) -> Check:
    power, target, facts = casting.power, mark.target, RESISTING | AGAINST_POWER
    check = skill_check(table, field, target, power.data["save"], "resist", facts)
    check.target = casting.fighter
    check.put(STRONG, power.data.get("strong", 0))
    if mark.grade > 1:
        check.add(Term("cast with a raise", power.data.get("save_on_raise", 0), power.rule))
    if target.medium == "flight":
        check.add(Term("flying", power.data.get("save_in_flight", 0), power.rule))
    check.most = 0
    check.rule = power.rule
    check.outcomes = ["it takes hold", "resists it"]
    return check
