"""Moving, running, withdrawing and driving."""

import math
from typing import Final

from wilddie.core.entries import Entry
from wilddie.core.geometry import Point, between
from wilddie.core.rolls import Die, Roll
from wilddie.core.table import Table
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import NOBODY, Fighter
from wilddie.games.savage.rules.manoeuvres import defend, release
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.orders import ON_FOOT, Order
from wilddie.games.savage.rules.physique import amount
from wilddie.games.savage.rules.powers.restraints import hastened, passes_walls
from wilddie.games.savage.rules.reactions import arrive, break_cover, first_strikers, leave_melee
from wilddie.games.savage.rules.vehicles import board, carry, dismount

CRAWL: Final = 2.0
STANDING_UP: Final = 2.0
STRIDE: Final = 0.25  # inches between the places on a route at which a First Strike may come
SWERVE: Final = math.pi / 4  # the most that still counts as a straight line


def movement_left(field: Field, fighter: Fighter) -> float:
    if fighter.planted or fighter.pinned():
        return 0.0
    vehicle = field.vehicle_of(fighter)
    if vehicle is not None:
        return max(0.0, vehicle.speed - vehicle.moved) if vehicle.driver == fighter.id else 0.0
    most = float(fighter.pace() + fighter.ran)
    capped = fighter.prone and not field.rules.slow_crawling
    return max(0.0, (min(most, CRAWL) if capped else most) - fighter.moved)


def cost_of(field: Field, fighter: Fighter, order: Order) -> float:
    """The Pace that a move uses (SC-MOVE-1, SA-MOVE-1)."""
    mover = field.vehicle_of(fighter) or fighter
    rate = 1
    if field.rules.slow_crawling and mover is fighter:
        can, at_home = fighter.can, order.medium or fighter.medium
        if "swim" in order.flags and at_home != "aquatic":
            rate = amount(can.swimming_cost) or 2
        elif fighter.prone or ("climb" in order.flags and at_home != "wall-walker"):
            rate = 2
    if order.x < 0.0:
        return order.amount * rate
    if field.spells and passes_walls(field, fighter, order):
        return rate * math.hypot(order.x - mover.x, order.y - mover.y)
    if rate == 1 and not mover.can.free_runner:
        return field.space.move_cost(mover, order.x, order.y)
    way = field.space.route(mover, order.x, order.y) or []
    return rate * math.fsum([math.dist(way[n - 1], way[n]) for n in range(1, len(way))])


def _running_die(field: Field, fighter: Fighter) -> Rating | None:
    """A printed die already allows for Edges. None if it takes a skill that is lacking."""
    rules, printed = field.rules, fighter.profile.sheet.get("running_die")
    if printed:
        return Rating.read(printed)
    if rules.running_skill:
        trait = fighter.profile.trait(rules.running_skill)
        return trait.rating if trait.trained else None
    step = Rating.read(rules.running_die).step + amount(fighter.can.running_steps)
    if step < 1 and fighter.can.running_floor:
        step += 1
    return Rating.at_step(step) if step > 0 else Rating(4, -1)


def running_roll(table: Table, field: Field, fighter: Fighter) -> int:
    """SH-MOVE-1: not a trait roll."""
    printed = fighter.profile.sheet.get("running_die")
    rating = _running_die(field, fighter)
    cap = fighter.can.running_die_cap
    sides = min(rating.sides if rating else 4, cap.amount if cap else 12)
    roll = Roll(fighter.id, "running", [Die(sides)], table.explaining)
    if rating is None:
        roll.add(field.terms.untrained)
    elif sides == rating.sides:
        roll.bonus += rating.plus
    if not printed:  # a printed die already allows for Edges
        fighter.apply(fighter.profile.modifiers.get("running", []), roll, 0, fighter.readied())
    table.roll(roll)
    inches = max(1, roll.values[0] + roll.bonus)
    if field.spells:
        inches = hastened(field, fighter, inches)
    if table.explaining:
        entry = Entry(fighter, "runs", f'{fighter.pace() + inches}" in all', "SH-MOVE-1")
        table.tell(entry.rolled(roll, [inches]))
    return inches


def run(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    fighter.done.append("run")
    fighter.crouching = False
    fighter.ran = running_roll(table, field, fighter)
    if not field.space.mapped and "stay" not in order.flags:
        fighter.moved = max(fighter.moved, 1.0)


def move(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    """To a place on the board, or `amount` inches towards the target."""
    mover = field.vehicle_of(fighter) or fighter
    if order.medium:
        fighter.medium = "" if order.medium == ON_FOOT else order.medium
    inches = cost_of(field, fighter, order)
    before = field.next_to(fighter)
    waiting = first_strikers(field, fighter, field.standing)
    if fighter.can.attack_on_the_run and order.x >= 0.0:
        _set_heading(table, fighter, order)
    if mover is fighter and (before or waiting):
        was_pinned = fighter.pinned()
        left = _left_behind(field, fighter, order, before)
        if left:
            _break_away(table, field, fighter, order, left)
        if (
            waiting
            and order.x >= 0.0
            and not (field.spells and passes_walls(field, fighter, order))
        ):
            waiting = _pass_by(table, field, fighter, order, waiting, was_pinned)
        if _stopped(fighter, was_pinned):
            return
    _go(field, mover, order)
    mover.moved += inches
    if mover is not fighter:
        carry(field, mover)
    if table.explaining:
        entry = Entry(mover, f'moves {round(order.amount if order.x < 0.0 else inches, 1):g}"')
        table.tell(entry.at(order.targets[0]) if order.targets and order.x < 0.0 else entry)
    for foe in field.next_to(fighter) if field.space.covers else NOBODY:
        if foe not in before:
            break_cover(field, fighter, foe)
            break_cover(field, foe, fighter)
    if waiting:
        arrive(table, field, fighter, waiting)


def _go(field: Field, mover: Fighter, order: Order) -> None:
    if order.x >= 0.0:
        field.space.move(mover, order.x, order.y)
    else:
        field.space.close_in(mover, order.targets[0], order.amount)


def _stopped(fighter: Fighter, was_pinned: bool) -> bool:
    return fighter.out or (fighter.pinned() and not was_pinned)


def _left_behind(
    field: Field, fighter: Fighter, order: Order, foes: list[Fighter]
) -> list[Fighter]:
    """The move is tried and taken back, since their free attacks come before it (SH-MELEE-2)."""
    space, x, y = field.space, fighter.x, fighter.y
    ranges, covers = dict(space.ranges), dict(space.covers)
    sights, contacts = dict(space.sights), dict(space.contacts)
    _go(field, fighter, order)
    left = [foe for foe in foes if not space.adjacent(foe, fighter)]
    fighter.x, fighter.y = x, y
    space.ranges, space.covers, space.sights, space.contacts = ranges, covers, sights, contacts
    return left


def _pass_by(
    table: Table,
    field: Field,
    fighter: Fighter,
    order: Order,
    waiting: list[Fighter],
    was_pinned: bool,
) -> list[Fighter]:
    """Walk the route, for a First Strike on the way. Returns who has had no chance of one yet."""
    way = field.space.route(fighter, order.x, order.y) or []
    places: list[Point] = []
    for n in range(1, len(way)):
        strides = max(1, int(math.dist(way[n - 1], way[n]) / STRIDE))
        places += [between(way[n - 1], way[n], (step + 1) / strides) for step in range(strides)]
    for x, y in places[:-1]:
        if not waiting or _stopped(fighter, was_pinned):
            break
        field.space.move(fighter, x, y)
        waiting = arrive(table, field, fighter, waiting)
    return waiting


def _set_heading(table: Table, fighter: Fighter, order: Order) -> None:
    heading = math.atan2(order.y - fighter.y, order.x - fighter.x)
    turn = abs((heading - fighter.heading + math.pi) % math.tau - math.pi)
    if fighter.running_by and turn > SWERVE:
        fighter.running_by = False
        table.note(fighter, "turns aside, and so is withdrawing", "SH-EDGE-attack-on-the-run")
    fighter.heading = heading


def withdraw(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    """With no map. The targets are the foes in melee with it, if the Space does not know them."""
    foes = order.targets or field.next_to(fighter)
    table.note(fighter, "withdraws", "SH-MELEE-2")
    for foe in foes:
        if not field.space.adjacent(foe, fighter):  # so they closed without the Space being told
            break_cover(field, fighter, foe)
            field.space.declare_distance(fighter, foe, 0.0)
    _break_away(table, field, fighter, order, foes)
    if not fighter.out:
        inches = max(2.0, movement_left(field, fighter))
        fighter.moved += inches
        for foe in foes:
            field.space.declare_distance(fighter, foe, inches)


def _break_away(
    table: Table, field: Field, fighter: Fighter, order: Order, foes: list[Fighter]
) -> None:
    if "defend" in order.flags and "defend" not in fighter.stance:
        defend(table, field, fighter, order)
    release(table, field, fighter, order)
    named = [foe for foe in order.targets if foe in foes]
    foes = named + [foe for foe in foes if foe not in named]
    leave_melee(table, field, fighter, foes, bool(named) or not field.space.mapped)


def flee(table: Table, field: Field, fighter: Fighter) -> None:
    """Panic: Pace and a running die, away from the nearest enemy."""
    inches = fighter.pace() + running_roll(table, field, fighter)
    enemy = field.nearest_enemy(fighter)
    table.note(fighter, f'panics and flees {inches}"', "SC-FEAR")
    if enemy is None or fighter.aboard or fighter.pinned():
        return
    foes = [foe for foe in field.next_to(fighter) if foe.can_react()]
    if foes:
        table.note(fighter, "leaves the melee in a panic", "SH-MELEE-2", "ruling")
        leave_melee(table, field, fighter, foes, True)
    if not (fighter.out or fighter.pinned()):
        field.space.close_in(fighter, enemy, -float(inches))


def change_posture(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    if fighter.prone and order.do != "prone":
        fighter.moved += STANDING_UP
    fighter.prone = order.do == "prone"
    fighter.crouching = order.do == "crouch"
    words = {"prone": "drops prone", "crouch": "crouches", "stand": "stands up"}
    table.note(fighter, words[order.do], "SH-MOVE-3")


def climb_aboard(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    if order.do == "board":
        board(field, fighter, order.targets[0])
        table.tell(Entry(fighter, "climbs aboard").at(order.targets[0]))
    else:
        dismount(field, fighter)
        table.note(fighter, "gets out")
    fighter.moved += STANDING_UP


def drive(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    """Take the controls, if they are free, and set the speed to `amount`."""
    vehicle = field.by_id[fighter.aboard]
    vehicle.driver = fighter.id
    vehicle.speed = int(order.amount)
    vehicle.done.append("speed")
    table.note(vehicle, f'is going at {vehicle.speed}"' if vehicle.speed else "stops", "SC-VEH-1")
