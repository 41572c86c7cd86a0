"""The yardstick: one ordinary attack a turn on the nearest enemy, closing in if none reaches."""

import math

from wilddie.core.odds import chances
from wilddie.core.space import ADJACENT
from wilddie.core.styles import PLAIN
from wilddie.games.savage.rules.checks import TARGET_NUMBER
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import BOUND, Fighter
from wilddie.games.savage.rules.hands import actions_to_load, empty, in_hand, usable
from wilddie.games.savage.rules.legality import why_not_act
from wilddie.games.savage.rules.movement import STANDING_UP, movement_left
from wilddie.games.savage.rules.orders import Order, ordinary_attack
from wilddie.games.savage.rules.sights import sees_in_dark
from wilddie.games.savage.rules.targeting import in_melee
from wilddie.games.savage.rules.vehicles import driver_of, figure_of
from wilddie.games.savage.rules.weapons import Weapon


def plain_order(field: Field, fighter: Fighter) -> Order:
    target = field.by_id[fighter.compelled] if fighter.compelled else field.nearest_enemy(fighter)
    if target is None:
        return Order("pass", [fighter], [])
    if fighter.bound == BOUND:
        stuck = fighter.done or fighter.compelled or why_not_act(field, fighter)
        return Order("pass" if stuck else "escape", [fighter], [])
    distance = field.space.distance(fighter, target)
    weapon = best_weapon(field, fighter, target, distance)
    if weapon is None:
        return close_in(field, fighter, target, distance)
    if fighter.can.bravado and fighter.tactics == PLAIN and field.round == 1:
        return Order("pass", [fighter], [])  # rather than spend a benny
    done = fighter.done
    if why_not_act(field, fighter) or (done and ("attack" in done or "off hand" in done)):
        return Order("pass", [fighter], [])
    if weapon.counted and empty(field, fighter, weapon) and slow_to_load(fighter, weapon):
        return Order("pass" if fighter.done else "reload", [fighter], [], weapon)
    if weapon.awkward and not in_hand(fighter, weapon):
        return Order("pass" if fighter.done else "draw", [fighter], [], weapon)
    # One order serves every turn of a fight, as each is done with before the next is asked for.
    order = field.spare_order
    if order is None:
        order = field.spare_order = ordinary_attack(fighter, target, weapon)
    order.actors[0] = fighter
    order.targets[0] = target
    order.weapon = weapon
    return order


def slow_to_load(fighter: Fighter, weapon: Weapon) -> bool:
    """Whether loading it takes an order of its own."""
    at_a_run = fighter.profile.rules.running_reload_roll and "run" in fighter.done
    return at_a_run or actions_to_load(fighter, weapon) > 1


def close_in(field: Field, fighter: Fighter, target: Fighter, distance: float) -> Order:
    if fighter.aboard:
        return _drive_up(field, fighter, target, distance)
    held = fighter.held_by or fighter.bound
    if held and not (fighter.done or fighter.compelled or why_not_act(field, fighter)):
        return Order("escape", [fighter], [])
    if fighter.moved > 0.0 and fighter.moved != STANDING_UP:
        return Order("pass", [fighter], [])
    inches = movement_left(field, fighter)
    if field.space.sees(fighter, target):
        inches = min(inches, distance - 1.0)
    if inches <= 0.0:
        return Order("pass", [fighter], [])
    if fighter.prone:
        return Order("stand", [fighter], [])
    order = Order("move", [fighter], [target])
    order.amount = inches
    return order


def _drive_up(field: Field, fighter: Fighter, target: Fighter, distance: float) -> Order:
    """When none of the crew has a shot, the driver closes in, and all get out if that fails."""
    vehicle = field.by_id[fighter.aboard]
    busy = [name for name in vehicle.done if name != "speed"] or vehicle.moved > 0.0
    if busy or fighter.pinned() or fighter.planted:
        return Order("pass", [fighter], [])
    for other in field.occupants(vehicle):
        if not other.out and best_weapon(field, other, target, distance):
            return Order("pass", [fighter], [])
    speed = min(figure_of(vehicle, "top_speed"), vehicle.speed + figure_of(vehicle, "acceleration"))
    driver = driver_of(field, vehicle)
    if not speed or distance <= ADJACENT:
        return Order("dismount", [fighter], [])
    if driver is not None and driver is not fighter:
        return Order("pass", [fighter], [])
    if "speed" not in vehicle.done:
        order = Order("drive", [fighter], [])
        order.amount = float(min(speed, math.ceil(distance)))
        return order
    order = Order("move", [fighter], [target])
    order.amount = min(movement_left(field, fighter), distance - 1.0)
    return order if order.amount > 0.0 else Order("pass", [fighter], [])


def best_weapon(field: Field, fighter: Fighter, target: Fighter, distance: float) -> Weapon | None:
    """The most damage on average, of those that reach. Explosives and fists are a last resort."""
    space = field.space
    # For speed, `visible` and `at_hand` are asked only where they could say no.
    doubt = target.aboard or field.light or space.mapped or space.sights
    if doubt and not visible(field, fighter, target, distance):
        return None
    weapons = field.weapons_of(fighter) if fighter.aboard else fighter.profile.weapons
    if len(weapons) == 1 and not fighter.trapped:
        only = weapons[0]
        if only.routine and distance <= only.reach and not only.two_hands:
            return only
    engaged = in_melee(field, fighter, target)
    best: Weapon | None = None
    most = -1.0
    for weapon in weapons:
        if weapon.unarmed or not at_hand(field, fighter, weapon):
            continue
        if not reaches(fighter, weapon, distance, engaged):
            continue
        if best is None:
            best = weapon
            continue
        if most < 0.0:
            most = _worth(field, fighter, best, target, distance)
        worth = _worth(field, fighter, weapon, target, distance)
        if worth > most:
            best, most = weapon, worth
    if best is None and distance <= ADJACENT:
        return fighter.profile.unarmed
    return best


def visible(field: Field, fighter: Fighter, target: Fighter, distance: float) -> bool:
    if (target.aboard and field.enclosed(target)) or not field.space.sees(fighter, target):
        return False
    return not field.light or lit(field, fighter, distance)


def lit(field: Field, fighter: Fighter, distance: float) -> bool:
    return not field.light or distance <= field.rules.sight_in_dark or sees_in_dark(field, fighter)


def at_hand(field: Field, fighter: Fighter, weapon: Weapon) -> bool:
    if (weapon.thrown or weapon.on_vehicle) and not usable(field, fighter, weapon):
        return False
    if weapon.on_vehicle and weapon.name in field.holder(fighter, weapon).done:
        return False
    if fighter.trapped and weapon is fighter.readied():
        return False
    return not (weapon.two_hands and field.holds_someone(fighter))


def reaches(fighter: Fighter, weapon: Weapon, distance: float, engaged: bool) -> bool:
    """Nobody throws away their last knife."""
    if weapon.melee and distance <= weapon.reach:
        return True
    if weapon.band(distance) < 0 or (weapon.melee and fighter.ammo[weapon.index] < 2):
        return False
    if weapon.template and not weapon.cone and distance <= weapon.template:
        return False
    if weapon.on_vehicle:
        return True
    if fighter.moved > 0.0 and weapon.stationary:
        return False
    return weapon.pistol or weapon.natural or not (engaged or distance <= ADJACENT)


def _worth(
    field: Field, fighter: Fighter, weapon: Weapon, target: Fighter, distance: float
) -> float:
    close = weapon.melee and distance <= weapon.reach
    band = 0 if close else weapon.band(distance)
    trait = fighter.profile.fighting if close else fighter.profile.trait(weapon.ranged_skill)
    need = target.profile.parry if distance <= ADJACENT or close else TARGET_NUMBER
    need -= (0, field.terms.medium_range.amount, field.terms.long_range.amount)[band]
    if not trait.trained:
        need -= field.terms.untrained.amount
    damage = weapon.damage[band if len(weapon.damage) > 1 else 0].mean
    damage += min(weapon.ap, target.profile.plates["torso"].armor)
    if target.can.heavy_armor and not weapon.heavy:
        return 0.0
    worth = damage * (1.0 - math.fsum(chances(trait.dice[:1])[: max(0, need)]))
    return worth / 1000 if weapon.template and not target.can.heavy_armor else worth
