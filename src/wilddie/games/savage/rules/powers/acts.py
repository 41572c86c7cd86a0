"""What may be done with powers outside a turn. Each is a JSON object with `do`:

cast          who casts a power; the other fields are an order's
end-power     who is its caster, and `number` its casting; with `targets`, only on those
resist-power  who takes the second roll that the casting `number` of `caster` allows
emerge        who comes up from burrowing, to surprise the one in `targets`
power-points  who has `points`
benny-points  who spends a benny to regain Power Points
soul-drain    who draws on its own life: for `points`, where that takes a roll
"""

from collections.abc import Callable
from typing import Final

from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.errors import Forbidden, Refused
from wilddie.games.savage.rules.checks import make, skill_check
from wilddie.games.savage.rules.facts import AGAINST_POWER, RESISTING
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import take_out, tire, wound
from wilddie.games.savage.rules.opposed import oppose
from wilddie.games.savage.rules.orders import fighters_in, read_order
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.powers.book import casting_of
from wilddie.games.savage.rules.powers.casting import cast
from wilddie.games.savage.rules.powers.effects import STRONG
from wilddie.games.savage.rules.powers.legality import cast_objection, check_cast
from wilddie.games.savage.rules.powers.points import points_text, privately, regain
from wilddie.games.savage.rules.powers.spells import SURPRISED, borne_by, end_spells, next_number


def _cast(table: Table, field: Field, act: Fields) -> None:
    fighter = field.named(act.text("who"))
    order = read_order(field, act, "roll", [fighter])
    check_cast(field, fighter, order)
    objection = "" if order.anyway else cast_objection(field, fighter, order)
    if objection:
        raise Forbidden(objection)
    cast(table, field, fighter, order)


def _end(table: Table, field: Field, act: Fields) -> None:
    caster, number, bearers = (
        field.named(act.text("who")),
        act.whole("number"),
        act.texts("targets"),
    )
    spells = [
        spell
        for spell in field.spells
        if (spell["caster"], spell["number"]) == (caster.id, number)
        and (not bearers or spell["bearer"] in bearers)
    ]
    if not spells:
        raise Refused("that power is not running")
    end_spells(table, field, spells, "called off")


def second_rolls(field: Field, fighter: Fighter) -> list[Json]:
    """The running powers that allow it one."""
    found = []
    for spell in [spell for spell in field.spells if "second_roll" in spell]:
        if spell["second_roll"].get("by") == "others":
            fooled = fighter.id != spell["caster"] and fighter.id not in spell.get("through", [])
            found += [spell] if fooled and fighter in field.standing else []
        elif spell["bearer"] == fighter.id:
            found.append(spell)
    return found


def _resist(table: Table, field: Field, act: Fields) -> None:
    fighter, casting = field.named(act.text("who")), (act.text("caster"), act.whole("number"))
    spells = [s for s in second_rolls(field, fighter) if (s["caster"], s["number"]) == casting]
    if not spells:
        raise Refused(f"that power allows {fighter.name} no roll")
    spell, roll = spells[0], spells[0]["second_roll"]
    check = skill_check(table, field, fighter, roll["trait"], "resist", RESISTING | AGAINST_POWER)
    check.add(Term("cast with a raise", roll.get("modifier", 0), spell["rule"]))
    check.put(STRONG, spell["strong"])
    check.target = field.by_id[spell["caster"]]  # which keeps a foe's modifiers from the players
    check.rule = spell["rule"]
    check.outcomes = roll["results"]
    check.most = len(check.outcomes) - 2
    successes = make(table, field, check)
    if successes and roll.get("by") == "others":
        spell["through"] = [*spell.get("through", []), fighter.id]
    elif successes > check.most:
        end_spells(table, field, [spell], "thrown off", spell["rule"])


def may_emerge(field: Field, fighter: Fighter) -> bool:
    """With no map, its word that it is underground is taken."""
    burrows = any(spell.get("ambush") for spell in borne_by(field, fighter))
    below = fighter.medium == "burrow" or not field.space.mapped
    return burrows and below and fighter in field.acting and "emerged" not in fighter.used


def _emerge(table: Table, field: Field, act: Fields) -> None:
    """SA-PWR-burrow."""
    fighter, foes = field.named(act.text("who")), fighters_in(field, act, "targets")
    if not (table.between_actions and may_emerge(field, fighter)):
        raise Refused(f"{fighter.name} can come up only from burrowing, once in its own turn")
    if len(foes) != 1 or foes[0] not in field.standing or foes[0].side == fighter.side:
        raise Refused("say which one foe it comes up at")
    foe, rule = foes[0], "SA-PWR-burrow"
    fighter.use("emerged")
    fighter.medium = ""
    check = skill_check(table, field, fighter, "stealth", "come up")
    check.target = foe
    check.rule = rule
    won = oppose(table, field, check, skill_check(table, field, foe, "notice", "resist", RESISTING))
    if not won:
        return
    spell: Json = {"number": next_number(field), "caster": fighter.id, "bearer": fighter.id}
    spell.update(power="Surprise", turns=1, exposes=foe.id, drop=foe.id if won > 1 else "")
    field.spells = [*field.spells, spell]
    foe.vulnerable += SURPRISED
    result = "the Drop, for one action" if won > 1 else "Vulnerable to it this turn"
    table.tell(Entry(fighter, "surprises", result, rule).at(foe))


def _set_points(table: Table, field: Field, act: Fields) -> None:
    fighter = field.named(act.text("who"))
    most = arcana_of(fighter.profile).most
    points = act.whole("points", most, 0, most)
    fighter.spent = most - points
    privately(table, fighter, Entry(fighter, points_text(points), "by the GM").tone("override"))


def points_for_a_benny(field: Field, fighter: Fighter) -> int:
    """SA-BEN-1: what one would restore now, if it has one."""
    if fighter.out or not field.bennies_for(fighter):
        return 0
    return min(fighter.spent, int(casting_of(field.rules).get("benny_points", 0)))


def _buy_points(table: Table, field: Field, act: Fields) -> None:
    fighter = field.named(act.text("who"))
    if not casting_of(field.rules).get("benny_points"):
        raise Refused("a benny restores no Power Points under these rules")
    points = points_for_a_benny(field, fighter)
    if not points:
        lacks = "benny" if fighter.spent and not fighter.out else "Power Points to regain"
        raise Refused(f"{fighter.name} has no {lacks}")
    field.spend_benny(fighter)
    privately(table, fighter, Entry(fighter, "spends a benny on Power Points", "", "SA-BEN-1"))
    regain(table, fighter, points, "SA-BEN-1")


def _drain_soul(table: Table, field: Field, act: Fields) -> None:
    fighter = field.named(act.text("who"))
    tiring, wounding = fighter.can.soul_drain, fighter.can.wounding_drain
    if fighter.out or not fighter.spent:
        raise Refused(f"{fighter.name} has no Power Points to regain")
    if tiring:
        if fighter.fatigue >= field.rules.fatigue:
            raise Refused(f"{fighter.name} is Exhausted already")
        tire(table, field, fighter, False)
        regain(table, fighter, tiring.amount, tiring.rule)
    elif wounding:
        _risk_wound(table, field, fighter, act.whole("points", 1, 1, fighter.spent), wounding)
    else:
        raise Refused(f"{fighter.name} lacks Soul Drain")


def _risk_wound(table: Table, field: Field, fighter: Fighter, points: int, edge: Term) -> None:
    check = skill_check(table, field, fighter, "spirit", edge.source)
    check.put(edge, -points)
    check.most = 0
    check.rule = edge.rule
    check.outcomes = ["a wound", "the points come"]
    if make(table, field, check):
        regain(table, fighter, points, edge.rule, edge.mark)
        return
    wound(table, field, fighter, 1, False)
    if check.total <= 1:
        take_out(table, field, fighter, "unconscious", edge.rule)


POWER_ACTS: Final[dict[str, Callable[[Table, Field, Fields], None]]] = {
    "cast": _cast,
    "end-power": _end,
    "resist-power": _resist,
    "emerge": _emerge,
    "power-points": _set_points,
    "benny-points": _buy_points,
    "soul-drain": _drain_soul,
}
