"""The attack action, for one figure or a whole group at once."""

import math
from typing import Final

from wilddie.core.entries import Entry
from wilddie.core.space import ADJACENT
from wilddie.core.table import Table
from wilddie.games.savage.rules.aiming import aim_at, strikes_in_melee
from wilddie.games.savage.rules.areas import blast
from wilddie.games.savage.rules.attack_roll import Attack
from wilddie.games.savage.rules.conditions import expose, expose_if_engaged
from wilddie.games.savage.rules.damage import land_all
from wilddie.games.savage.rules.facts import MELEE
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.firing import fire
from wilddie.games.savage.rules.hands import (
    as_declared,
    dice_for,
    draw_two,
    each_hand,
    empty,
    expend,
    in_hand,
    is_trapped,
    melee_weapon,
    one_action,
    reload,
    rounds_for,
    take_up,
)
from wilddie.games.savage.rules.hits import NO_HITS, Hit
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.reactions import arrive, break_cover, counterattack, first_strikers
from wilddie.games.savage.rules.sights import must_locate
from wilddie.games.savage.rules.suppression import lay_down_fire
from wilddie.games.savage.rules.weapons import Weapon

BARE_HANDED: Final = ("grapple", "push")
BY_HAND: Final = ("expert-disarm", "finish")


def weapon_for(field: Field, fighter: Fighter, order: Order) -> Weapon:
    if order.do in BARE_HANDED:
        return fighter.profile.unarmed
    weapon = order.weapon
    if weapon is None:
        weapon = melee_weapon(field, fighter) if order.do in BY_HAND else fighter.readied()
    return as_declared(weapon, order.flags) if weapon.cone else weapon


def hands_of(field: Field, fighter: Fighter, order: Order) -> list[Order]:
    """The order itself, or one for each hand."""
    if order.second is None:
        return [order]
    return each_hand(order, weapon_for(field, fighter, order), order.second)


def is_paired(field: Field, fighter: Fighter, hands: list[Order]) -> bool:
    """Whether an Edge makes one action of these two attacks."""
    weapons = [weapon_for(field, fighter, hand) for hand in hands]
    apart = [distance_for(field, fighter, hand, hand.targets[0]) for hand in hands]
    return len(hands) == 2 and one_action(fighter, weapons[0], weapons[1], apart[0], apart[1])


def distance_for(field: Field, fighter: Fighter, order: Order, target: Fighter) -> float:
    """As the order declares it. With no map, a blow says that the two are in melee."""
    weapon = weapon_for(field, fighter, order)
    at_point = order.x >= 0.0 and field.space.mapped and (weapon.template or order.do == "suppress")
    if at_point and order.distance < 0.0:
        return math.hypot(order.x - fighter.x, order.y - fighter.y)
    if order.distance >= 0.0 and (target is order.targets[0] or not weapon.ranges):
        return order.distance
    distance = field.space.distance(fighter, target)
    if not weapon.ranges and not field.space.mapped and distance > weapon.reach:
        return 0.0
    return distance


def declare(table: Table, field: Field, fighter: Fighter, order: Order) -> float:
    """Tell the Space the order's facts, and return the distance to its first target."""
    space = field.space
    if order.ordinary or _says_nothing_of_place(order):
        known = space.distance(fighter, order.targets[0])
        if known <= ADJACENT or weapon_for(field, fighter, order).ranges:
            return known
    weapon, first = weapon_for(field, fighter, order), 0.0
    for target in order.targets:
        distance = distance_for(field, fighter, order, target)
        if target is order.targets[0]:
            first = distance
        if order.cover >= 0 and (target is order.targets[0] or order.mode == "single"):
            space.declare_cover(fighter, target, order.cover)
        if order.x < 0.0 and distance != space.distance(fighter, target):
            was_next_to = space.adjacent(fighter, target)
            waiting = first_strikers(field, fighter, [target])
            space.declare_distance(fighter, target, distance)
            if not was_next_to and space.adjacent(fighter, target):
                break_cover(field, fighter, target)
            if strikes_in_melee(weapon, distance) and not was_next_to:
                fighter.moved = max(fighter.moved, 1.0)
                if order.cover < 0:
                    space.declare_cover(fighter, target, 0)
                arrive(table, field, fighter, waiting)
    return first


def _says_nothing_of_place(order: Order) -> bool:
    return order.distance < 0.0 and order.cover < 0 and order.x < 0.0 and len(order.targets) == 1


def prepare_all(table: Table, field: Field, order: Order) -> list[Attack]:
    """A group closes in together, so that all of it counts for each one's Gang Up."""
    if len(order.actors) == 1:
        return prepare(table, field, order.actors[0], order)
    for fighter in order.actors:
        for hand in hands_of(field, fighter, order):
            declare(table, field, fighter, hand)
    return [each for fighter in order.actors for each in prepare(table, field, fighter, order)]


def prepare(table: Table, field: Field, fighter: Fighter, order: Order) -> list[Attack]:
    """Close in, draw and reload as need be, and take aim."""
    if not order.ordinary and order.second is not None:
        return _prepare_both(table, field, fighter, order)
    was_stalled = fighter.stalled
    distance = declare(table, field, fighter, order)
    weapon = weapon_for(field, fighter, order)
    if not _still_able(fighter, order, weapon, was_stalled):
        return []
    left = not order.ordinary and "off-hand" in order.flags
    if fighter.trapped and not is_trapped(fighter, weapon):
        left = weapon.unarmed or not weapon.natural
    _make_ready(table, field, fighter, weapon, left)
    return [_take_aim(table, field, fighter, weapon, order, distance, left)]


def _prepare_both(table: Table, field: Field, fighter: Fighter, order: Order) -> list[Attack]:
    was_stalled, hands = fighter.stalled, hands_of(field, fighter, order)
    apart = [declare(table, field, fighter, hand) for hand in hands]
    weapon, second = weapon_for(field, fighter, hands[0]), weapon_for(field, fighter, hands[1])
    for each in (weapon, second):
        if not _still_able(fighter, order, each, was_stalled):
            return []
    sheathed = not (in_hand(fighter, weapon) or in_hand(fighter, second))
    if sheathed and not draw_two(table, field, fighter, weapon, second):
        return []
    if is_paired(field, fighter, hands) and "paired" not in fighter.used:
        fighter.use("paired")
    _make_ready(table, field, fighter, second, True)
    _make_ready(table, field, fighter, weapon, False)
    first = _take_aim(table, field, fighter, weapon, hands[0], apart[0], False)
    other = _take_aim(table, field, fighter, second, hands[1], apart[1], True)
    fighter.foe = order.targets[0].id
    return [first, other]


def _still_able(fighter: Fighter, order: Order, weapon: Weapon, was_stalled: bool) -> bool:
    """A First Strike or the GM may have stopped it, unless it was let off being Shaken."""
    if fighter.out or (fighter.stalled and not (order.anyway and was_stalled)):
        return False
    return bool(fighter.aboard) or not weapon.on_vehicle


def _make_ready(table: Table, field: Field, fighter: Fighter, weapon: Weapon, left: bool) -> None:
    before = len(fighter.done)
    take_up(table, fighter, weapon, left)
    if weapon.counted and empty(field, fighter, weapon):
        reload(table, field, fighter, weapon)
    if fighter.rolled:  # then drawing and loading are among the actions that it declared
        fighter.more = max(0, fighter.more - (len(fighter.done) - before))
    if weapon.on_vehicle:
        field.holder(fighter, weapon).done.append(weapon.name)
    fighter.done.append("off hand" if left else "attack")


def _take_aim(
    table: Table,
    field: Field,
    fighter: Fighter,
    weapon: Weapon,
    order: Order,
    distance: float,
    left: bool,
) -> Attack:
    targets = order.targets if order.ordinary else _targets_for(field, fighter, weapon, order)
    if table.explaining:
        _remind(table, field, fighter, targets)
    fighter.foe = targets[0].id
    attack = aim_at(table, field, fighter, weapon, order, targets, distance)
    attack.as_action(field, targets[0] if len(targets) == 1 else None)
    if len(targets) > 1:
        for aim in dict.fromkeys(attack.shots):
            attack.single_out(field, aim.target, aim.tally or attack)
        attack.need = attack.shots[0].need - attack.shots[0].own_bonus()
    if left:
        attack.purpose = "Off hand"
        if not fighter.can.ambidextrous:
            attack.add(field.terms.off_hand)
    if weapon.counted and not attack.facts & MELEE:
        expend(field, fighter, weapon, rounds_for(order, weapon))
    if fighter.can.calculating and order.do == "attack":
        attack.ease()
    if attack.wild or (not order.ordinary and (order.mode != "single" or order.flags)):
        _commit(table, field, order, attack)
    if distance > ADJACENT and not attack.facts & MELEE:
        expose_if_engaged(table, field, fighter)
    return attack


def _remind(table: Table, field: Field, fighter: Fighter, targets: list[Fighter]) -> None:
    for target in dict.fromkeys(targets):
        if must_locate(field, fighter, target):
            what = "is taken to have located its target in the pitch darkness"
            table.tell(Entry(fighter, what, "", "SC-MOD-2", "ruling").at(target))
        if target.surprised:
            table.note(target, "is surprised, and so unaware", "SC-INIT-1", "ruling")


def _targets_for(field: Field, fighter: Fighter, weapon: Weapon, order: Order) -> list[Fighter]:
    targets = order.targets
    if order.mode == "sweep":
        around = [other for other in field.standing if other is not fighter]
        if field.space.mapped:
            targets = targets + [other for other in around if _swept(field, fighter, weapon, other)]
        return list(dict.fromkeys(targets))
    # Under a template or a swarm, all but the first are bystanders to the roll.
    return targets[:1] if order.mode == "single" else targets


def _swept(field: Field, fighter: Fighter, weapon: Weapon, other: Fighter) -> bool:
    if fighter.can.careful_sweep and other.side == fighter.side:
        return False
    if fighter.can.wide_sweep and field.space.distance(fighter, other) <= weapon.reach:
        return field.space.sees(fighter, other)
    return field.space.adjacent(fighter, other)


def _commit(table: Table, field: Field, order: Order, attack: Attack) -> None:
    fighter = attack.fighter
    if order.mode == "frenzy" or order.mode == "sweep":
        fighter.use("limited")
    elif order.mode == "burst" and dice_for(order, attack.weapon) > attack.weapon.rof:
        fighter.use("rapid fire")
    if attack.facts & MELEE:
        if "chi" in order.flags:
            fighter.chi_spent = True
        if attack.wild and field.rules.wild_attack_exposes:
            expose(table, fighter)
        elif attack.wild and "wild" not in fighter.stance:
            fighter.stance += " wild"
        if order.mode == "rapid":
            fighter.stance += " rapid"
        fighter.running_by = "run-by" in order.flags


def shoot(table: Table, field: Field, attack: Attack) -> list[Hit]:
    return blast(table, field, attack) if attack.weapon.template else fire(table, field, attack)


def attack(table: Table, field: Field, order: Order) -> None:
    """All roll to hit, and then all roll damage, so that real dice are thrown by the handful."""
    attacks = prepare_all(table, field, order)
    if not order.ordinary and len(attacks) > 1:
        table.together([each for each in attacks if not each.fighter.can.swarm])
    if order.do == "suppress":
        lay_down_fire(table, field, attacks)
        return
    hits = NO_HITS
    for each in attacks:
        if not each.fighter.out:
            hits = hits + shoot(table, field, each) if hits else shoot(table, field, each)
    if hits:
        land_all(table, field, hits)
    for each in attacks:
        counterattack(table, field, each)
