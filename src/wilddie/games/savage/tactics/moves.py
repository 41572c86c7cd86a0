"""Where to be before attacking: closer, in cover, prone, or behind a bigger gun."""

import math
from typing import Final

from wilddie.core.board import Board, spot
from wilddie.core.geometry import Point, apart, between
from wilddie.core.space import ADJACENT
from wilddie.core.styles import AGGRESSIVE, CAUTIOUS
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.movement import STANDING_UP
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.tactics.attacks import Plan, weigh, wielding
from wilddie.games.savage.tactics.matchups import most_worth
from wilddie.games.savage.tactics.odds import notes_on
from wilddie.games.savage.tactics.survey import Sighting, Survey, cover_of

# How many times better an attack must become, to be worth going closer for.
WORTH_A_MOVE: Final = 1.4
WORTH_A_MARCH: Final = 2.0
GIVING_UP_COVER: Final = 1.5
WARY: Final = 3.0
AS_GOOD_AS_PRONE: Final = 2  # a grade of cover


def step(survey: Survey, towards: Fighter, inches: float) -> Order | None:
    """Up to that far, getting up first if need be."""
    fighter = survey.fighter
    inches = min(inches, survey.stride())
    if inches <= 0.0:
        return None
    if fighter.prone:
        return Order("stand", [fighter], [])
    order = Order("move", [fighter], [towards])
    order.amount = inches
    flight = fighter.profile.chosen("other-pace", "flight")
    if flight and not fighter.medium and flight.amount > fighter.pace() + fighter.wounds:
        order.medium = "flight"
    return order


def advance(survey: Survey, plan: Plan | None) -> Order | None:
    """Into melee or a nearer range band, where that improves on the plan by enough."""
    fighter = survey.fighter
    if survey.rooted() or not survey.seen:
        return None
    first = survey.seen[0] if plan is None else plan.sighting
    charges = survey.brawler or plan is None or fighter.tactics == AGGRESSIVE
    least = _reluctance(survey, True, fighter.prone)
    weapons = [*survey.weapons, fighter.profile.unarmed] if survey.brawler else survey.weapons
    best: Sighting | None = None
    most, inches = 0.0 if plan is None else plan.value, 0.0
    for seen in survey.seen:
        wanted = seen is first or (charges and seen.distance - 1.0 <= survey.stride())
        if not wanted:
            continue
        for weapon in weapons:
            if most_worth(weapon) * seen.danger / least <= most:
                continue
            if weapon.melee:
                there = 1.0 if charges and seen.distance > weapon.reach else math.inf
            elif seen is first and not weapon.thrown:
                there = _next_band(weapon.ranges, seen.distance)
                there = math.inf if there <= weapon.template and not weapon.cone else there
            else:
                continue
            gap = seen.distance - there
            if gap <= 0.0:
                continue
            attacker = wielding(survey, weapon)
            attacker.moved = True
            value = weigh(survey, attacker.known(), seen, there).worth * seen.danger
            if value / least > most:
                covered = fighter.prone or cover_of(survey.field.space, seen.enemy, fighter) != 0
                value /= _reluctance(survey, gap <= survey.stride(), covered)
                if value > most:
                    best, most, inches = seen, value, gap
    return None if best is None else step(survey, best.enemy, inches)


def _next_band(ranges: list[float], distance: float) -> float:
    """A little inside it, so that rounding cannot leave the shooter short."""
    nearer = math.inf
    for inches in ranges:
        if ADJACENT + 0.1 < inches < distance:
            nearer = inches - 0.1
    return nearer


def _reluctance(survey: Survey, arrives: bool, covered: bool) -> float:
    fighter = survey.fighter
    if fighter.tactics == AGGRESSIVE:
        return 1.0
    reluctance = 1.0 if survey.brawler else WORTH_A_MOVE if arrives else WORTH_A_MARCH
    if covered:
        reluctance *= GIVING_UP_COVER
    return reluctance * (WARY if fighter.tactics == CAUTIOUS else 1.0)


def take_cover(survey: Survey, plan: Plan) -> Order | None:
    """For one who is staying to shoot: behind something if it is near, or else flat."""
    fighter, space = survey.fighter, survey.field.space
    if fighter.aboard or fighter.moved or fighter.planted:
        return None
    rushed = bool(survey.foes) or _rushed(survey)
    if fighter.prone:
        return Order("stand", [fighter], []) if rushed and fighter.pace() else None
    if survey.foes or survey.brawler or fighter.tactics == AGGRESSIVE:
        return None
    shooter = next((seen.enemy for seen in survey.seen if not seen.brawler), None)
    if shooter is None:
        return None
    grade = cover_of(space, shooter, fighter)
    steady = plan.weapon.snapfire or plan.weapon.stationary or fighter.can.marksman
    if not grade and space.mapped and not steady:
        order = _behind_something(survey, plan, shooter)
        if order is not None:
            return order
    return None if rushed or grade >= AS_GOOD_AS_PRONE else Order("prone", [fighter], [])


def _rushed(survey: Survey) -> bool:
    """Whether an enemy is too near for lying down to help, or could be by its next attack."""
    near = float(survey.field.rules.prone_cover_beyond)
    for seen in survey.seen:
        if seen.distance <= near + (seen.enemy.profile.pace if seen.brawler else 0):
            return True
    return False


def _behind_something(survey: Survey, plan: Plan, shooter: Fighter) -> Order | None:
    fighter, space, weapon = survey.fighter, survey.field.space, plan.weapon
    here, mark = spot(fighter), spot(plan.sighting.enemy)
    order: Order | None = None
    least = survey.stride()
    band = weapon.band(plan.sighting.distance)
    for shape in space.terrain.covers:
        if shape.far_from(here, here, least):
            continue
        edge = shape.nearest(here)
        gap = apart(here, edge)
        if gap == 0.0 or gap > least:
            continue
        place = between(here, edge, 1 + 0.25 / gap)
        if shape.ground == "impassable":
            place = between(here, edge, max(0.0, 1 - 0.5 / gap))
        useful = (
            0 <= weapon.band(apart(place, mark)) <= band
            and space.terrain.cover(spot(shooter), place) > 0
            and space.terrain.standable(place)
            and space.terrain.passable(here, place)
            and space.terrain.clear(place, mark)
            and _vacant(survey, place)
        )
        cost = space.move_cost(fighter, place[0], place[1]) if useful else math.inf
        if 0.0 < cost <= least:
            order, least = Order("move", [fighter], []), cost
            order.x, order.y = place
    return order


def _vacant(survey: Survey, place: Point) -> bool:
    fighter = survey.fighter
    for other in survey.field.standing:
        room = 1.0 if other.side == fighter.side else 2 * ADJACENT
        if other is not fighter and apart(spot(other), place) < room:
            return False
    return True


def man_a_gun(survey: Survey) -> Order | None:
    """Climb into an empty vehicle of its own side, if it is near and has a better gun in range."""
    field, fighter = survey.field, survey.fighter
    if not field.motorised or fighter.aboard or survey.foes or survey.brawler or not survey.seen:
        return None
    for vehicle in field.fighters:
        profile = vehicle.profile
        if profile.vehicle is None or vehicle.side != fighter.side or vehicle.out:
            continue
        if not profile.vehicle.get("seats", 1) or any(not f.out for f in field.occupants(vehicle)):
            continue
        distance = field.space.distance(vehicle, survey.seen[0].enemy)
        guns = [gun for gun in profile.weapons if gun.index not in vehicle.dropped]
        if distance <= ADJACENT or all(gun.band(distance) < 0 for gun in guns):
            continue
        gap = max(0.0, field.space.distance(fighter, vehicle) - 1.0)
        near = fighter.moved + gap + STANDING_UP <= fighter.pace()
        if near and notes_on(profile).danger > survey.notes.danger:
            there = gap + 1.0 <= ADJACENT
            return Order("board", [fighter], [vehicle]) if there else step(survey, vehicle, gap)
    return None


def brake(survey: Survey) -> Order | None:
    """Stop, so that the guns are steady."""
    vehicle = survey.field.vehicle_of(survey.fighter)
    if vehicle is None or vehicle.driver != survey.fighter.id or not vehicle.speed:
        return None
    return None if "speed" in vehicle.done else Order("drive", [survey.fighter], [])


def flee(survey: Survey) -> Order:
    fighter, space, stride = survey.fighter, survey.field.space, survey.stride()
    order = Order("pass", [fighter], [])
    here, threat = spot(fighter), spot(survey.enemies[0])
    if isinstance(space, Board) and not (fighter.prone or fighter.moved) and here != threat:
        x, y = space.stop_short(here, between(here, threat, -stride / apart(here, threat)))
        if 0.0 < space.move_cost(fighter, x, y) <= stride + 0.001:
            order.do, order.x, order.y = "move", x, y
    return order
