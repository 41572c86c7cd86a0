"""What forbids an attack: the hand, the weapon or the target."""

from typing import Final

from wilddie.core.figure import Figure
from wilddie.core.space import ADJACENT
from wilddie.core.wording import counted
from wilddie.games.savage.rules.aiming import braced, strikes_in_melee
from wilddie.games.savage.rules.attacks import distance_for, hands_of, weapon_for
from wilddie.games.savage.rules.facts import TWO_HANDED
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.hands import (
    RAPID_BLOWS,
    actions_to_load,
    dice_for,
    in_hand,
    is_trapped,
    rounds_for,
    rounds_loaded,
    usable,
)
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.physique import amount
from wilddie.games.savage.rules.sights import farthest, light_on, sees_in_dark
from wilddie.games.savage.rules.suppression import SUPPRESSED
from wilddie.games.savage.rules.weapons import Weapon

SLACK: Final = 0.01


def attack_objection(field: Field, fighter: Fighter, order: Order) -> str:
    weapon = weapon_for(field, fighter, order)
    if reason := _hand_objection(field, fighter, order, weapon):
        return reason
    if "trap" in order.flags and order.do == "disarm":
        distance = distance_for(field, fighter, order, order.targets[0])
        if not weapon.melee or distance > ADJACENT + SLACK:
            return "a Weapon Trap takes a melee Disarm on an adjacent foe"
    run_by = fighter.can.attack_on_the_run
    if run_by and "run-by" in order.flags and field.space.mapped and fighter.moved < run_by.amount:
        return f'{run_by.source} needs a run-up of {run_by.amount}"'
    for hand in hands_of(field, fighter, order):
        each = weapon_for(field, fighter, hand)
        reason = _weapon_objection(field, fighter, hand, each)
        spread = each.template or order.do == "suppress"
        for target in hand.targets[:1] if spread else hand.targets:
            reason = reason or _target_objection(field, fighter, hand, each, target)
        if reason:
            return reason
    return _suppression_objection(field, fighter, order, weapon) if order.do == "suppress" else ""


def _hand_objection(field: Field, fighter: Fighter, order: Order, weapon: Weapon) -> str:
    name, done, second = fighter.name, fighter.done, order.second
    left = "off-hand" in order.flags or (fighter.trapped and not is_trapped(fighter, weapon))
    if not field.rules.repeat_actions:
        if ("off hand" if left else "attack") in done or (second and "off hand" in done):
            return f"{name} has attacked with that hand this turn"
        other = fighter.hand if left else fighter.off_hand
        if ("attack" if left else "off hand") in done:
            if weapon.index == other and not (weapon.natural or weapon.on_vehicle):
                return f"{name} has attacked with {weapon.name} this turn"
            if weapon.two_hands or (left and fighter.hand >= 0 and fighter.readied().two_hands):
                return "a two-handed weapon leaves no hand free"
    if second is None and "off-hand" not in order.flags:
        return ""
    if weapon.two_hands or (second is not None and second.two_hands):
        return "a two-handed weapon leaves no hand free"
    if second is weapon and weapon.thrown and field.holder(fighter, weapon).ammo[weapon.index] < 2:
        return f"{name} has no {weapon.name} for the other hand"
    if second is not None and fighter.trapped:
        return f"the weapon arm of {name} is trapped"
    if (lack := one_armed(fighter)) and (second is not None or "attack" in done):
        return f"{name} has {lack}, and cannot attack with each hand"
    return ""


def one_armed(fighter: Fighter) -> str:
    """The Hindrance that leaves it one hand to attack with, if any does."""
    lacks = [m.term for m in fighter.profile.modifiers.get("traits", []) if m.when & TWO_HANDED]
    return lacks[0].source if lacks and lacks[0].amount < 0 else ""


def _weapon_objection(field: Field, fighter: Fighter, order: Order, weapon: Weapon) -> str:
    holder = field.holder(fighter, weapon)
    if not usable(field, fighter, weapon):
        return f"{fighter.name} has no {weapon.name} left"
    if weapon.on_vehicle and (weapon.name in holder.done or len(order.actors) > 1):
        return f"{weapon.name} fires once a round"
    if weapon.awkward and not in_hand(fighter, weapon):
        return f"{weapon.name} is awkward, and must be drawn first"
    if is_trapped(fighter, weapon):
        return f"the weapon arm of {fighter.name} is trapped"
    if weapon.two_hands and field.holds_someone(fighter):
        return f"{fighter.name} has only one hand free"
    moved = fighter.moved or "moved" in order.flags or "ran" in order.flags
    if weapon.stationary and moved and not weapon.on_vehicle:
        return f"{weapon.name} cannot move and fire"
    most = {"burst": weapon.rof, "rapid": RAPID_BLOWS if weapon.melee else 6}.get(order.mode, 6)
    if order.mode == "burst" and fighter.used.count("rapid fire") < amount(fighter.can.rapid_fire):
        most += 1
    if (
        dice_for(order, weapon) if order.mode == "burst" else order.dice
    ) > most and order.do == "attack":
        return f"{weapon.name} rolls {most} dice at most"
    if weapon.counted and not weapon.thrown:
        left = holder.ammo[weapon.index]
        ran = "run" in fighter.done or "ran" in order.flags
        if not left and (
            actions_to_load(fighter, weapon) > 1 or (ran and field.rules.running_reload_roll)
        ):
            return f"{weapon.name} must be reloaded first"
        if rounds_for(order, weapon) > (left or rounds_loaded(field, weapon)):
            return f"that takes {rounds_for(order, weapon)} rounds, and {weapon.name} has {left}"
    return ""


def _target_objection(
    field: Field, fighter: Fighter, order: Order, weapon: Weapon, target: Fighter
) -> str:
    distance = distance_for(field, fighter, order, target)
    if (
        target.out
        and not weapon.template
        and (not target.profile.wild or target.fate in ("dead", "left"))
    ):
        return f"{target.name} is out of the fight"
    if field.enclosed(target) and target.aboard != fighter.aboard:
        return f"{target.name} is shut inside {field.by_id[target.aboard].name}"
    if order.x < 0.0 and not field.space.sees(fighter, target):
        return f"{fighter.name} cannot see {target.name}"
    if order.x >= 0.0 and field.space.mapped and not weapon.cone:
        place = Figure("", "", "")
        place.x, place.y = order.x, order.y
        if not field.space.sees(fighter, place):
            return f"{fighter.name} cannot see that place"
    if distance > field.rules.sight_in_dark and not sees_in_dark(field, fighter):
        sight = field.rules.sight_in_dark
        if light_on(field, target):
            return f'nothing can be seen beyond {sight}" in the dark'
    if strikes_in_melee(weapon, distance):
        return "" if distance <= weapon.reach + SLACK else f"{target.name} is out of reach"
    if weapon.band(distance) < 0:
        limit = farthest(field, weapon, order.flags)
        if distance > limit:
            return f'{target.name} is beyond the {limit:g}" range of {weapon.name}'
        if fighter.aim != target.id or fighter.rolled:
            return f"{target.name} is at Extreme range, which takes a turn of Aiming first"
    engaged = distance <= ADJACENT and target.profile.acts
    engaged = engaged or (not fighter.aboard and in_melee(field, fighter, order.targets[0]))
    if engaged and not (weapon.pistol or weapon.natural or weapon.on_vehicle):
        return f"{weapon.name} is too big to fire in melee"
    return ""


def in_melee(field: Field, fighter: Fighter, target: Fighter) -> bool:
    """With no map a side shares one spot, so only a foe with whom it has traded blows counts."""
    foes = field.next_to(fighter)
    if field.space.mapped or not foes:
        return bool(foes)
    met = [foe for foe in foes if foe.foe == fighter.id or fighter.foe == foe.id]
    met = [foe for foe in met if not field.enclosed(foe)]
    return not fighter.compelled and any(foe is not target for foe in met)


def _suppression_objection(field: Field, fighter: Fighter, order: Order, weapon: Weapon) -> str:
    hose = fighter.can.hose_down
    most = hose.amount if hose and weapon.machine_gun and braced(order, weapon) else 1
    if order.amount > weapon.rof:
        return f"{weapon.name} has a Rate of Fire of {weapon.rof}"
    if order.dice > most:
        return f"{fighter.name} can lay {counted(most, 'template')} with {weapon.name} as it is"
    first = order.targets[0]
    for other in order.targets[1 : order.dice] if field.space.mapped else []:
        if field.space.distance(first, other) > SUPPRESSED + ADJACENT:
            return "each further template must be next to the first"
    return ""
