"""What the ground means in this game: sight, cover, exposure, contact and where to run to."""

import math
from typing import Final

from wilddie.core.board import Board, spot
from wilddie.core.figure import Figure
from wilddie.core.geometry import Line, Point, apart, between, length
from wilddie.games.super_spy.rules.book import CONTACT, RAPID, SLACK, TACTICAL
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import Unit

LINE_OF_FIRE: Final = 2.0
NEAR_COVER: Final = 2.0
NO_ADVANCE: Final = "is Pinned, and may not advance (SPY-MOR-3)"
COMPASS: Final = (
    "east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east",
)  # fmt: skip


def in_sight(fight: Skirmish, viewer: Unit, target: Unit) -> bool:
    """Middle to middle, but any part of a lone figure will do (SPY-LOS-1)."""
    space = fight.space
    if not space.mapped or target.standing == 1 or space.declared_sight(viewer, target):
        return space.sees(viewer, target)
    return space.declared_sight(viewer, target) is None and space.terrain.clear(
        spot(viewer), spot(target)
    )


def in_the_way(fight: Skirmish, firer: Unit, target: Unit) -> Unit | None:
    """Someone between them, within 2" of the line and not behind a wall from it (SPY-LOS-2)."""
    space = fight.space
    if not space.mapped or space.declared_sight(firer, target):
        return None
    line = Line(spot(firer), spot(target))
    for other in fight.known_to(firer, fight.units):
        if other.id in (firer.own_id, target.own_id) or not other.able():
            continue
        near = line.nearest(spot(other))
        if (
            apart(near, spot(other)) <= LINE_OF_FIRE
            and min(apart(near, line.start), apart(near, line.end)) > CONTACT
            and space.terrain.clear(near, spot(other))
        ):
            return other
    return None


def cover(fight: Skirmish, firer: Unit, target: Unit) -> int:
    """A grade from 0 to 4. The corner of a wall is solid cover, however much it hides."""
    space = fight.space
    grade = space.cover(firer, target)
    if grade <= 1 or space.declared_cover(firer, target) is not None:
        return grade
    return max(1, space.terrain.cover(spot(firer), spot(target)))


def in_the_open(fight: Skirmish, unit: Unit) -> bool:
    """More than 2" from any cover (SPY-FIRE-4). With no map, only when someone has said so."""
    if unit.exposed is not None or not fight.space.mapped:
        return bool(unit.exposed)
    here = spot(unit)
    return not any(
        (shape.wall or shape.cover) and apart(shape.nearest(here), here) <= NEAR_COVER
        for shape in fight.space.terrain.shapes
    )


def in_contact(fight: Skirmish, a: Unit, b: Unit) -> bool:
    space = fight.space
    declared = space.declared_contact(a, b)
    if declared is not None:
        return declared
    return space.distance(a, b) <= CONTACT + SLACK and space.adjacent(a, b)


def nearest(fight: Skirmish, unit: Figure, others: list[Unit]) -> Unit | None:
    best: Unit | None = None
    least = math.inf
    for other in others:
        gap = fight.space.distance(unit, other)
        if gap < least:
            best, least = other, gap
    return best


def why_not_advance(fight: Skirmish, unit: Unit, place: Point) -> str:
    """To advance is to end up closer to the nearest enemy."""
    enemy = nearest(fight, unit, fight.known_to(unit, fight.foes(unit))) if unit.pinned else None
    if enemy is None or apart(place, spot(enemy)) >= apart(spot(unit), spot(enemy)) - SLACK:
        return ""
    return f"{unit.name} {NO_ADVANCE}"


def put(fight: Skirmish, unit: Unit, point: Point) -> None:
    if point == spot(unit):
        return
    fight.space.move(unit, point[0], point[1])
    unit.exposed = None


def route(fight: Skirmish, start: Point, end: Point, gone: float = 0.0) -> list[Point] | None:
    """The shortest way, but round rough ground if only that allows a rapid move (SPY-MOVE-3)."""
    return fight.space.terrain.skirting(start, end, TACTICAL - gone, RAPID - gone)


def sheltered(fight: Skirmish, point: Point, enemy: Unit) -> bool:
    terrain = fight.space.terrain
    return terrain.cover(spot(enemy), point) > 0 or not terrain.clear(spot(enemy), point)


def hiding_places(fight: Skirmish, unit: Unit, inches: float) -> list[Point]:
    """The near edge of each area of cover and the corners of walls in reach, nearest first."""
    terrain = fight.space.terrain
    here = spot(unit)
    places = list(terrain.corners())
    for shape in terrain.covers:
        edge = shape.nearest(here)
        if edge != here and shape.ground != "impassable":
            count = len(shape.points)
            middle = (
                sum([point[0] for point in shape.points]) / count,
                sum([point[1] for point in shape.points]) / count,
            )
            places.append(between(edge, middle, SLACK / max(SLACK, apart(edge, middle))))
    found: list[tuple[float, Point]] = []
    for place in places:
        path = terrain.route(here, place) if SLACK < apart(here, place) <= inches else None
        if path is not None and length(path) <= inches:
            found.append((length(path), place))
    return [place for _, place in sorted(found)]


def refuge(fight: Skirmish, unit: Unit, enemy: Unit, inches: float, shun: list[Point]) -> Point:
    """The nearest cover from the enemy that is no closer to anything shunned, or where it is."""
    here = spot(unit)
    for place in hiding_places(fight, unit, inches):
        if sheltered(fight, place, enemy) and all(
            apart(place, point) >= apart(here, point) for point in shun
        ):
            return place
    return here


def flight(board: Board, unit: Unit, inches: float, shun: list[Point]) -> Point:
    """Where a straight run away from everything shunned ends."""
    here = spot(unit)
    across = down = 0.0
    for point in shun:
        gap = max(SLACK, apart(here, point))
        across += (here[0] - point[0]) / gap
        down += (here[1] - point[1]) / gap
    if math.hypot(across, down) < SLACK:  # caught between them, so run to one side
        across, down = shun[0][1] - here[1], here[0] - shun[0][0]
    bearing = math.atan2(down, across)
    aim = (here[0] + inches * math.cos(bearing), here[1] + inches * math.sin(bearing))
    return board.stop_short(here, aim)


def directions(fight: Skirmish, path: list[Point]) -> str:
    """A move in words for a tape measure. North is the top of the map."""
    legs = []
    for n in range(1, len(path)):
        (x, y), (to_x, to_y) = path[n - 1], path[n]
        bearing = COMPASS[round(math.atan2(to_y - y, to_x - x) / (math.pi / 4)) % 8]
        legs.append(f'{round(apart(path[n - 1], path[n]), 1):g}" {bearing}')
    end = path[-1]
    places = [s.name for s in fight.space.terrain.shapes if s.name and s.touches(end)]
    place = f" to the {places[0]}" if places else ""
    edges = f'{round(end[0], 1):g}" from the west edge, {round(end[1], 1):g}" from the north'
    return f"{', then '.join(legs)}{place} ({edges})"
