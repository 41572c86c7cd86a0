"""Powers that move their target: a throw, a Push, Telekinesis and a teleport."""

import math

from wilddie.core.board import Board, spot
from wilddie.core.geometry import apart
from wilddie.core.questions import Offer
from wilddie.core.table import Table
from wilddie.core.terrain import BASE_RADIUS
from wilddie.games.savage.rules.checks import Check
from wilddie.games.savage.rules.damage import land
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.hits import Hit, hazard
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.powers.places import make_room
from wilddie.games.savage.rules.powers.roll import Casting
from wilddie.games.savage.rules.profile import Trait
from wilddie.games.savage.rules.targeting import SLACK
from wilddie.games.savage.rules.weapons import acing
from wilddie.games.savage.rules.wrestling import shove


def throw(
    table: Table, field: Field, casting: Casting, target: Fighter, inches: int, collision: str
) -> None:
    """The board knows when a wall is struck. Of anything else, the GM is the judge."""
    start, rule = spot(target), casting.power.rule
    field.space.close_in(target, casting.fighter, -float(inches))
    end = spot(target)
    walls = field.space.terrain.barriers if field.space.mapped else []
    struck = apart(start, end) < inches - SLACK and any(
        apart(wall.nearest(end), end) <= BASE_RADIUS + SLACK for wall in walls
    )
    table.note(target, "is thrown against a wall" if struck else f'is thrown up to {inches}"', rule)
    if not collision:
        return
    if struck or table.offer(Offer(target.id, "collision", f"Strikes something: {collision}")):
        land(table, field, Hit(table, target, target, hazard("the collision", collision), 0, 0))


def push(table: Table, field: Field, casting: Casting, target: Fighter, strength: str) -> None:
    """With the power's Strength, and its caster's Wild Die."""
    caster = casting.fighter
    force = Trait("strength", "Strength", Rating.read(strength), True)
    if caster.profile.wild:
        force.dice.append(acing(6, "wild"))
    check = Check(table, field, caster, force, "push", 0, caster.profile.unarmed)
    check.target = target
    check.rule = casting.power.rule
    shove(table, field, check, target, False)


def carried_inches(caster: Fighter) -> int:
    return (caster.profile.rating("smarts") or Rating(4)).sides


def carry(table: Table, field: Field, casting: Casting, target: Fighter) -> None:
    order, rule, space = casting.order, casting.power.rule, field.space
    if order.x < 0.0 or not isinstance(space, Board) or target.aboard:
        most = carried_inches(casting.fighter)
        table.note(target, f'is moved up to {most}", to where the GM puts it', rule)
        return
    start = spot(target)
    x, y = space.stop_short(start, (order.x, order.y))
    space.move(target, x, y)
    table.note(target, f'is moved {round(apart(start, (x, y)), 1):g}"', rule)


def teleport(table: Table, field: Field, casting: Casting, target: Fighter, most: int) -> None:
    order, rule = casting.order, casting.power.rule
    gap = math.hypot(order.x - target.x, order.y - target.y)
    if order.x < 0.0 or not field.space.mapped or target.aboard:
        table.note(target, f'jumps up to {most}", to where the GM puts it', rule)
    elif gap > most:
        table.note(target, f'stays put: the jump reaches only {most}"', rule, "ruling")
    else:
        field.space.move(target, order.x, order.y)
        table.note(target, f'jumps {round(gap, 1):g}"', rule)
        if casting.marks[1:]:
            make_room(field)
