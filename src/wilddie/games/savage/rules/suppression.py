"""Suppressive fire (SC-RANGE-5, SA-RANGE-5)."""

from typing import Final

from wilddie.core.questions import Ticks
from wilddie.core.space import Template
from wilddie.core.table import Table
from wilddie.games.savage.rules.areas import aimed_at, centre
from wilddie.games.savage.rules.attack_roll import Attack
from wilddie.games.savage.rules.checks import RAISE, TARGET_NUMBER, Check, make
from wilddie.games.savage.rules.conditions import distract
from wilddie.games.savage.rules.damage import land_all
from wilddie.games.savage.rules.defences import cover
from wilddie.games.savage.rules.facts import AREA, RESISTING
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.firing import grim_hit, hit_by
from wilddie.games.savage.rules.hands import suppressing_rate
from wilddie.games.savage.rules.harm import shake, soak, unshake, wound
from wilddie.games.savage.rules.hits import Hit, immunity
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.weapons import TEMPLATES

SUPPRESSED: Final = TEMPLATES["medium"]


def lay_down_fire(table: Table, field: Field, attacks: list[Attack]) -> None:
    hits: list[Hit] = []
    shaken: list[Fighter] = []
    twice: list[Fighter] = []
    for each in attacks:
        if each.fighter.out:
            continue
        if field.rules.suppression_distracts:
            hits += _pin_down(table, field, each)
        else:
            grazed, ducking = suppress(table, field, each)
            hits += grazed
            shaken += ducking
            twice += [f for f in ducking if f.shaken and _can_wound(table, each, f)]
        if each.grim_victim is not None and each.strays(0):
            hits.append(grim_hit(table, field, each, each.shots[0], each.grim_victim))
            hits[-1].facts &= ~AREA
    land_all(table, field, hits)
    for victim in shaken:
        if victim in twice and field.rules.suppression_wounds and not (victim.out or field.tied):
            _shake_again(table, field, victim)
        else:
            shake(table, field, victim, "SC-RANGE-5")


def _can_wound(table: Table, attack: Attack, victim: Fighter) -> bool:
    """Whether a second Shaken result from this weapon's damage would."""
    weapon = attack.weapon
    proof = victim.can.invulnerable and not victim.profile.chosen("weakness", weapon.trapping)
    immune = immunity(Hit(table, attack.fighter, victim, weapon, 0, 0))
    return not (victim.can.hardy or proof or immune)


def _shake_again(table: Table, field: Field, victim: Fighter) -> None:
    table.note(victim, "is Shaken again: 1 wound", "SC-RANGE-5")
    if soak(table, field, victim, 1, None):
        wound(table, field, victim, 1, False)
    else:
        unshake(victim)


def _pin_down(table: Table, field: Field, attack: Attack) -> list[Hit]:
    fighter = attack.fighter
    field.attacks += 1
    attack.most = 3
    attack.rule = "SA-RANGE-5"
    attack.outcomes = ["no effect", "heads down"]
    if not make(table, field, attack):
        return []
    struck = []
    for victim in _suppressed(field, attack.order):
        total = attack.total + cover(field, fighter, victim, True).amount
        if (
            total >= TARGET_NUMBER
            and not victim.out
            and victim.profile.acts
            and victim is not fighter
        ):
            distract(table, victim)
            if total >= TARGET_NUMBER + RAISE:
                struck.append(victim)
    most = suppressing_rate(attack.order, attack.weapon)
    if len(struck) > most:
        names = {victim.id: victim.name for victim in struck}
        text = f"Who is hit? Only the first {most} of those ticked can be."
        ticked = table.ask(Ticks(fighter.id, "suppressed", text, names, list(names)[:most]))
        struck = [field.by_id[id] for id in ticked[:most]]
    hits = []
    for victim in struck:
        table.note(victim, "is hit by the suppressive fire", "SA-RANGE-5")
        hit = hit_by(table, field, attack, attack.shots[0], victim, False)
        hit.facts &= ~AREA
        hits.append(hit)
    return hits


def suppress(table: Table, field: Field, attack: Attack) -> tuple[list[Hit], list[Fighter]]:
    """SC-RANGE-5. Returns the hits, and who is Shaken once those have landed."""
    fighter, order = attack.fighter, attack.order
    field.attacks += 1
    attack.most = 0
    attack.rule = "SC-RANGE-5"
    attack.outcomes = ["no effect", "heads down"]
    if not make(table, field, attack):
        return [], []
    grazing = fighter.can.grazing_fire if attack.weapon.machine_gun else None
    checks = []
    for victim in _suppressed(field, order):
        if not victim.out and victim.profile.acts and victim is not fighter:
            check = Check(table, field, victim, victim.profile.spirit, "under fire", RESISTING)
            shelter = cover(field, fighter, victim, True)
            check.put(shelter, -shelter.amount)
            check.naturals = grazing.amount if grazing else 1
            check.shuns_ones = True
            check.most = 0
            check.outcomes = ["ducks", "holds steady"]
            checks.append(check)
    table.together(checks)
    hits, shaken = [], []
    for check in checks:
        if not make(table, field, check):
            shaken.append(check.fighter)
        if check.shunned():
            table.note(check.fighter, "is hit by the suppressive fire", "SC-RANGE-5")
            hit = hit_by(table, field, attack, attack.shots[0], check.fighter, False)
            hit.facts &= ~AREA
            hits.append(hit)
    return hits, shaken


def _suppressed(field: Field, order: Order) -> list[Fighter]:
    spots = [centre(order)] + [(other.x, other.y) for other in order.targets[1 : order.dice]]
    victims: list[Fighter] = []
    for x, y in spots:
        victims += aimed_at(field, order, Template(x, y, SUPPRESSED))
    return list(dict.fromkeys(victims))
