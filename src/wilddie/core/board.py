"""The Space that works its facts out from a map. What the GM declares still overrules it."""

import math
from collections.abc import Sequence
from typing import Final

from wilddie.core.data import Json
from wilddie.core.figure import Figure
from wilddie.core.geometry import Point, apart, between, first_crossing
from wilddie.core.space import Space, Template
from wilddie.core.terrain import BASE_RADIUS, BEST_COVER, OUT_OF_SIGHT

CONE_SPREAD: Final = 1 / 6  # a 9" cone is 3" wide at its end
ELBOW_ROOM: Final = 2.0


def _ring(size: int) -> list[Point]:
    steps = [0] + [step * sign for step in range(1, size + 1) for sign in (1, -1)]
    return [
        (float(across), float(down))
        for across in steps
        for down in (steps if abs(across) == size else [size, -size])
    ]


AROUND: Final = [step for size in range(16) for step in _ring(size)]


class Board(Space):
    def __init__(self) -> None:
        super().__init__()
        self.mapped = True

    def under(self, template: Template, figures: list[Figure]) -> list[Figure] | None:
        """Walls shelter a figure from the middle of a burst and from the tip of a cone."""
        origin = template.origin
        source = (template.x, template.y) if origin is None else spot(origin)
        return [
            figure
            for figure in figures
            if _touches(template, figure) and not self.terrain.hides(source, spot(figure))
        ]

    def route(self, figure: Figure, x: float, y: float) -> list[Point] | None:
        return self.terrain.cheapest(spot(figure), (x, y))

    def move_cost(self, figure: Figure, x: float, y: float) -> float:
        path = self.route(figure, x, y)
        if path is None:
            return math.inf
        return sum([self.terrain.cost(path[n - 1], path[n]) for n in range(1, len(path))], 0.0)

    def close_in(self, figure: Figure, target: Figure, inches: float) -> None:
        """Spend that much movement on the way round to the target; if negative, back away."""
        here, there = spot(figure), spot(target)
        path = self.route(figure, target.x, target.y) if inches > 0.0 else None
        if path is None:
            gap = apart(here, there)
            aim = between(here, there, inches / gap) if gap else (figure.x + inches, figure.y)
            path = [here, self.stop_short(here, aim)]
        x, y = self._spend(path, abs(inches))
        self.move(figure, x, y)

    def stop_short(self, start: Point, aim: Point) -> Point:
        """How far a straight move gets before a wall, impassable ground or the edge of the map."""
        aim = self.terrain.clamped(aim)
        gap = apart(start, aim)
        if gap == 0.0:
            return start
        beyond = between(start, aim, 1 + BASE_RADIUS / gap)
        free = first_crossing(self.terrain.barriers, start, beyond) * (gap + BASE_RADIUS)
        return aim if free >= gap + BASE_RADIUS else between(start, aim, _short(free) / gap)

    def spread(self, figures: list[Figure], loose: Sequence[Figure] = ()) -> None:
        """Bring tokens onto the map, and stand those that overlap side by side.

        Those that are `loose` get room to spare, since a small board draws tokens over size.
        """
        taken: list[Point] = []
        for figure in figures:
            wanted = self.terrain.clamped(spot(figure))
            place = self.room_near(wanted, taken)
            if place != wanted and figure in loose:
                roomy = self.room_near(wanted, taken, ELBOW_ROOM)
                place = place if roomy == wanted else roomy
            figure.x, figure.y = place
            taken.append(place)

    def room_near(self, wanted: Point, taken: list[Point], gap: float = 1.0) -> Point:
        for across, down in AROUND:
            point = (wanted[0] + across, wanted[1] + down)
            if (
                all(apart(point, other) > gap - 0.01 for other in taken)
                and self.terrain.standable(point)
                and self.terrain.clear(wanted, between(wanted, point, 1.01))
            ):
                return point
        return wanted

    def _spend(self, path: list[Point], inches: float) -> Point:
        for n in range(1, len(path)):
            a, b = path[n - 1], path[n]
            cost = self.terrain.cost(a, b)
            if cost <= inches:
                inches -= cost
            elif cost == apart(a, b):
                return between(a, b, inches / cost)
            else:
                low, high = 0.0, 1.0
                for _ in range(20):
                    share = (low + high) / 2
                    if self.terrain.cost(a, between(a, b, share)) <= inches:
                        low = share
                    else:
                        high = share
                return between(a, b, low)
        return path[-1]

    def _walled_off(self, a: Figure, b: Figure) -> bool:
        return self.declared_distance(a, b) is None and not self.terrain.clear(spot(a), spot(b))

    def _in_view(self, a: Figure, b: Figure) -> bool:
        return self.terrain.sightline(spot(a), spot(b)) != OUT_OF_SIGHT

    def _cover(self, attacker: Figure, target: Figure) -> int:
        return min(BEST_COVER, self.terrain.sightline(spot(attacker), spot(target)))


def spot(figure: Figure) -> Point:
    return figure.x, figure.y


def load_space(saved: Json) -> Space:
    space = Board() if saved["mapped"] else Space()
    space.load(saved)
    return space


def _short(inches: float) -> float:
    return max(0.0, inches - BASE_RADIUS)


def _touches(template: Template, figure: Figure) -> bool:
    origin = template.origin
    if origin is None:
        return apart(spot(figure), (template.x, template.y)) < template.size / 2 + BASE_RADIUS
    aim = math.atan2(template.y - origin.y, template.x - origin.x)
    across, down = figure.x - origin.x, figure.y - origin.y
    along = across * math.cos(aim) + down * math.sin(aim)
    aside = abs(down * math.cos(aim) - across * math.sin(aim))
    half = template.width / 2 if template.width else along * CONE_SPREAD
    return 0 < along < template.size + BASE_RADIUS and aside < half + BASE_RADIUS
