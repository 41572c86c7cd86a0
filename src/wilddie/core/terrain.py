"""What is drawn on a map: walls, cover and bad ground. A `Terrain` never changes."""

import math
from typing import Final

from wilddie.core.data import Json
from wilddie.core.geometry import Line, Point, apart, between, encloses, first_crossing, length
from wilddie.core.routes import Routes, turning_points
from wilddie.core.sightlines import UNKNOWN, Places
from wilddie.errors import BadInput

BASE_RADIUS: Final = 0.5
USUAL_SIZE: Final = 36.0
LARGEST: Final = 1000
MOST_LINES: Final = 400
GRAZE: Final = 0.01  # so little rough ground is not worth counting
GROUNDS: Final = ("open", "rough", "impassable")
BEST_COVER: Final = 4
OUT_OF_SIGHT: Final = 5
# The grade of cover when walls hide none, one, two or all of a base's middle and two edges.
COVER_BY_WALLS: Final = (0, 1, 2, BEST_COVER)
MOST_ROUTES: Final = 1000


class Shape:
    """A wall, which stops sight and movement, or an area with a grade of cover and a ground."""

    def __init__(self, saved: Json) -> None:
        self.id: int = saved["id"]
        self.wall: bool = saved["kind"] == "wall"
        self.name: str = saved.get("name", "")
        self.cover: int = saved.get("cover", 0)
        self.ground: str = saved.get("ground", "open")
        self.points: list[Point] = [(float(x), float(y)) for x, y in saved["points"]]
        first = 1 if self.wall else 0
        self.lines = [
            Line(self.points[n - 1], self.points[n]) for n in range(first, len(self.points))
        ]
        self.left = min([x for x, _ in self.points], default=0.0)
        self.right = max([x for x, _ in self.points], default=0.0)
        self.top = min([y for _, y in self.points], default=0.0)
        self.bottom = max([y for _, y in self.points], default=0.0)

    def far_from(self, a: Point, b: Point, inches: float) -> bool:
        """A quick test. If true, all of it is more than that from the line between a and b."""
        return (
            (a[0] + inches < self.left and b[0] + inches < self.left)
            or (a[0] - inches > self.right and b[0] - inches > self.right)
            or (a[1] + inches < self.top and b[1] + inches < self.top)
            or (a[1] - inches > self.bottom and b[1] - inches > self.bottom)
        )

    def holds(self, point: Point) -> bool:
        return not (self.wall or self.far_from(point, point, GRAZE)) and encloses(self.lines, point)

    def nearest(self, point: Point) -> Point:
        if self.holds(point):
            return point
        best = self.points[0]
        for line in self.lines:
            near = line.nearest(point)
            if apart(near, point) < apart(best, point):
                best = near
        return best

    def touches(self, point: Point) -> bool:
        """Whether a base there is in it or against it."""
        near = BASE_RADIUS + 0.01
        return not self.far_from(point, point, 1.0) and apart(self.nearest(point), point) <= near

    def save(self) -> Json:
        saved: Json = {"id": self.id, "kind": "wall" if self.wall else "area", "name": self.name}
        saved["points"] = [[x, y] for x, y in self.points]
        return saved if self.wall else {**saved, "cover": self.cover, "ground": self.ground}


class Terrain:
    """The picture is only a name: whoever shows the map knows where pictures are kept."""

    def __init__(self, saved: Json) -> None:
        self.width = float(saved.get("width", USUAL_SIZE))
        self.height = float(saved.get("height", USUAL_SIZE))
        self.picture: str = saved.get("picture", "")
        self.shapes = [Shape(shape) for shape in saved.get("shapes", [])]
        if sum([len(shape.lines) for shape in self.shapes]) > MOST_LINES:
            raise BadInput(
                f"a map holds at most {MOST_LINES} straight lines of walls and areas",
                hint="Erase some, or draw with fewer corners.",
            )
        for shape in self.shapes:
            for point in shape.points:
                self.require_on_map(point, shape.name or ("a wall" if shape.wall else "an area"))
        self.covers = [shape for shape in self.shapes if shape.cover]
        self.rough = [shape for shape in self.shapes if shape.ground == "rough"]
        self.closed = [shape for shape in self.shapes if shape.ground == "impassable"]
        self.walls = [line for shape in self.shapes if shape.wall for line in shape.lines]
        self.barriers = self.walls + [line for shape in self.closed for line in shape.lines]
        self._shortest: Routes | None = None
        self._cheapest: Routes | None = None
        self._recast: dict[str, Terrain] = {}
        self._places = Places()
        self._routes: dict[tuple[Point, Point], list[Point]] = {}

    def save(self) -> Json:
        shapes = [shape.save() for shape in self.shapes]
        size = {"width": self.width, "height": self.height}
        return {**size, "picture": self.picture, "shapes": shapes}

    def on_map(self, point: Point) -> bool:
        return 0.0 <= point[0] <= self.width and 0.0 <= point[1] <= self.height

    def require_on_map(self, point: Point, what: str) -> None:
        if not self.on_map(point):
            raise BadInput(
                f"{what} at {point[0]:g}, {point[1]:g} would be off the map, "
                f'which is {self.width:g}" by {self.height:g}"',
                hint="Move it, or make the map larger.",
            )

    def clamped(self, point: Point) -> Point:
        return max(0.0, min(self.width, point[0])), max(0.0, min(self.height, point[1]))

    def standable(self, point: Point) -> bool:
        return self.on_map(point) and not any(shape.holds(point) for shape in self.closed)

    def clear(self, a: Point, b: Point) -> bool:
        """Whether no wall is between them."""
        return first_crossing(self.walls, a, b) == 1.0

    def passable(self, a: Point, b: Point) -> bool:
        """Whether one can walk straight there."""
        return first_crossing(self.barriers, a, b) == 1.0 and self.standable(between(a, b, 0.5))

    def cover(self, origin: Point, target: Point) -> int:
        """The best area that the target is in or behind. The firer's own cover is no bar."""
        best = 0
        for shape in self.covers:
            if shape.cover <= best or shape.far_from(origin, target, GRAZE):
                continue
            crossed = first_crossing(shape.lines, origin, target) < 1.0
            if shape.holds(target) or (
                crossed and (shape.touches(target) or not shape.touches(origin))
            ):
                best = shape.cover
        return best

    def hides(self, eye: Point, mark: Point) -> bool:
        """Whether all of a base there is behind walls."""
        return not self.clear(eye, mark) and self._hidden(eye, mark) == 3

    def sightline(self, eye: Point, mark: Point) -> int:
        """The grade of cover of a base at `mark`, or `OUT_OF_SIGHT` if neither sees the other."""
        places = self._places
        here, there = places.at(eye[0], eye[1]), places.at(mark[0], mark[1])
        if here is None or there is None:
            self._places = Places()
            return self._look(eye, mark)
        grade = here.lines[there.number]
        if grade == UNKNOWN:
            grade = here.lines[there.number] = self._look(eye, mark)
        return grade

    def _look(self, eye: Point, mark: Point) -> int:
        hidden = self._hidden(eye, mark)
        if hidden == 3 and self.hides(mark, eye):
            return OUT_OF_SIGHT
        return max(COVER_BY_WALLS[hidden], self.cover(eye, mark))

    def _hidden(self, eye: Point, target: Point) -> int:
        """How many of the middle and the two edges of a base are behind walls."""
        gap = apart(eye, target)
        if not self.walls or gap == 0.0:
            return 0
        across = (target[1] - eye[1]) * BASE_RADIUS / gap
        down = (eye[0] - target[0]) * BASE_RADIUS / gap
        middle = self.clear(eye, target)
        hidden = 0 if middle else 1
        for side in (1.0, -1.0):
            edge = (target[0] + across * side, target[1] + down * side)
            # An edge that overlaps a wall goes with the middle: it cannot be seen through it.
            own = self.clear(target, between(target, edge, 1.01))
            if not (self.clear(eye, edge) if own else middle):
                hidden += 1
        return hidden

    def rough_inches(self, a: Point, b: Point) -> float:
        rough = [shape for shape in self.rough if not shape.far_from(a, b, GRAZE)]
        if not rough:
            return 0.0
        shares = [line.crossing(a, b) for shape in rough for line in shape.lines]
        cuts = [0.0, *sorted([share for share in shares if share > 0.0]), 1.0]
        total = 0.0
        for n in range(1, len(cuts)):
            middle = between(a, b, (cuts[n - 1] + cuts[n]) / 2)
            if any(shape.holds(middle) for shape in rough):
                total += cuts[n] - cuts[n - 1]
        return total * apart(a, b)

    def crosses_rough(self, path: list[Point]) -> bool:
        return any(self.rough_inches(path[n - 1], path[n]) > GRAZE for n in range(1, len(path)))

    def cost(self, a: Point, b: Point) -> float:
        """Of going straight, where each inch of rough ground costs two."""
        return apart(a, b) + self.rough_inches(a, b)

    def route(self, start: Point, end: Point) -> list[Point] | None:
        """The shortest way round walls and impassable ground, both ends included."""
        if not self.standable(end):
            return None
        if self.passable(start, end):
            return [start, end]
        if not self.standable(start):
            return [start, end] if self.clear(start, end) else None
        return self._by_length().best(start, end)

    def cheapest(self, start: Point, end: Point) -> list[Point] | None:
        """The route that costs least where each inch of rough ground costs two."""
        path = self._routes.get((start, end))
        if path is None:
            path = self.route(start, end)
            if path is not None and self.crosses_rough(path) and self.standable(start):
                path = self._by_cost().best(start, end)
            if len(self._routes) >= MOST_ROUTES:
                self._routes.clear()
            path = self._routes[start, end] = path or []
        return path[:] or None

    def skirting(self, start: Point, end: Point, across: float, most: float) -> list[Point] | None:
        """The route where a move over rough ground may be only `across` long, and any other `most`.

        It is the shortest one, unless that breaks the first limit and a way round keeps the second.
        """
        path = self.route(start, end)
        if path is None or length(path) <= across + GRAZE or not self.crosses_rough(path):
            return path
        detour = self.with_rough_as("impassable").route(start, end)
        if detour is None or length(detour) > most + GRAZE or self.crosses_rough(detour):
            return path
        return detour

    def with_rough_as(self, ground: str) -> "Terrain":
        if self.rough and ground not in self._recast:
            saved = self.save()
            for shape in saved["shapes"]:
                if shape.get("ground") == "rough":
                    shape["ground"] = ground
            self._recast[ground] = Terrain(saved)
        return self._recast.get(ground, self)

    def corners(self) -> list[Point]:
        """Just outside every corner and loose end of the walls and impassable ground."""
        return self._by_length().corners

    def turns(self) -> list[Point]:
        """Where the cheapest route may turn: the corners, and those of rough ground."""
        return self._by_cost().corners

    def _by_length(self) -> Routes:
        if self._shortest is None:
            self._shortest = Routes(self._outside(self.barriers), self._leg_length)
        return self._shortest

    def _by_cost(self) -> Routes:
        if self._cheapest is None:
            edges = [line for shape in self.rough for line in shape.lines]
            self._cheapest = Routes(self.corners() + self._outside(edges), self._leg_cost)
        return self._cheapest

    def _outside(self, lines: list[Line]) -> list[Point]:
        return [
            point
            for corner, point in turning_points(lines, BASE_RADIUS)
            if self.standable(point) and self.passable(corner, point)
        ]

    def _leg_length(self, a: Point, b: Point) -> float:
        return apart(a, b) if self.passable(a, b) else math.inf

    def _leg_cost(self, a: Point, b: Point) -> float:
        return self.cost(a, b) if self.passable(a, b) else math.inf


BARE: Final = Terrain({})
_known: Final[dict[str, Terrain]] = {}


def terrain_from(saved: Json) -> Terrain:
    """The same map gives the same object, so that the routes it has worked out are kept."""
    key = repr(saved)
    terrain = _known.get(key)
    if terrain is None:
        if len(_known) >= 16:
            _known.clear()
        terrain = _known[key] = Terrain(saved)
    return terrain
