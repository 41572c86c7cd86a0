"""Setting, spotting and defusing charges (SH-DEMO-1 to 4)."""

from typing import Final

from wilddie.core.data import Json
from wilddie.core.space import Template
from wilddie.core.table import Table
from wilddie.errors import Refused
from wilddie.games.savage.rules.areas import ask_who, caught
from wilddie.games.savage.rules.checks import Check, make, skill_check
from wilddie.games.savage.rules.damage import land_all
from wilddie.games.savage.rules.facts import AREA, BITS, IN_COVER, RESISTING
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.hits import Hit, hazard
from wilddie.games.savage.rules.opposed import oppose
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.rerolls import fumbled
from wilddie.games.savage.rules.weapons import TEMPLATES

# The rules give no figures for explosives. The GM types the damage; this stands in for it.
USUAL_DAMAGE: Final = "3d6"
MOST_CARE: Final = 3


def charge_numbered(field: Field, number: int) -> Json:
    for charge in field.charges:
        if charge["number"] == number and not charge["spent"]:
            return charge
    raise Refused(f"there is no charge number {number}")


def _charge(field: Field, fighter: Fighter, order: Order, by: str) -> Json:
    return {
        **{"number": len(field.charges) + 1, "by": by, "x": fighter.x, "y": fighter.y},
        **{"damage": order.damage, "care": min(MOST_CARE, int(order.amount))},
        **{"live": True, "spent": False},
    }


def set_charge(table: Table, field: Field, check: Check, order: Order) -> None:
    """`amount` is the extra minutes spent on a booby trap."""
    fighter = check.fighter
    if "shared-fuse" in order.flags:
        check.add(field.terms.shared_fuse)
    check.most = 0
    check.outcomes = ["it will not fire", "set"]
    charge = _charge(field, fighter, order, fighter.id)
    charge["live"] = bool(make(table, field, check))
    field.charges.append(charge)
    if not charge["live"] and fumbled(table, check):
        explode(table, field, charge, fighter, [fighter])
    else:
        table.note(fighter, f"leaves charge number {charge['number']}", check.rule, check.mark)


def spot_trap(table: Table, field: Field, check: Check, order: Order) -> None:
    """Against a charge set in this fight, or else a target's with `amount` minutes of care."""
    charge = charge_numbered(field, order.charge) if order.charge else None
    setter = field.by_id[charge["by"]] if charge else order.targets[0]
    facts = RESISTING | BITS["explosives"]  # the setter's roll stands for the setting (ruling)
    skill = field.rules.task_trait("set-charge", "demolitions")
    hiding = skill_check(table, field, setter, skill, "hide the trap", facts)
    care = charge["care"] if charge else min(MOST_CARE, int(order.amount))
    hiding.put(field.terms.trap_care, field.terms.trap_care.amount * care)
    spotted = oppose(table, field, check, hiding)
    said = "spots the trap" if spotted else "sees nothing"
    table.note(check.fighter, said, check.rule, check.mark)


def defuse(table: Table, field: Field, check: Check, order: Order) -> None:
    """With no `charge`, it is one that somebody else set before this fight."""
    fighter = check.fighter
    charge = _charge(field, fighter, order, "")
    if order.charge:
        charge = charge_numbered(field, order.charge)
    if charge["by"] == fighter.id and "complex" not in order.flags:
        charge["spent"] = True
        table.note(fighter, "disarms the charge", check.rule, check.mark)
        return
    if charge["by"] != fighter.id:
        check.add(field.terms.others_charge)
    check.shuns_ones = True
    check.outcomes = ["not disarmed", "disarmed"]
    disarmed = make(table, field, check)
    if check.values[0] == 1:
        explode(table, field, charge, fighter, [fighter])
    elif disarmed:
        charge["spent"] = True


def explode(table: Table, field: Field, charge: Json, by: Fighter, sure: list[Fighter]) -> None:
    charge["spent"] = True
    table.note(by, "the charge goes off, in a Medium template", "SH-DEMO-3", "ruling")
    under = caught(field, Template(charge["x"], charge["y"], TEMPLATES["medium"]))
    if under is None:
        under = ask_who(table, field, by, "Who is in the blast?", sure)
    blast = hazard("the charge", charge["damage"] or USUAL_DAMAGE, heavy=True)
    blast.mark = "" if charge["damage"] else "stand-in"
    hits = [Hit(table, victim, victim, blast, AREA, 0) for victim in dict.fromkeys(sure + under)]
    for hit in hits:
        # One that goes off in somebody's hands does full damage to all (SH-DEMO-3).
        if hit.target.prone and not sure:
            hit.shelter = field.terms.prone_cover
            hit.facts |= IN_COVER
    land_all(table, field, hits)
