"""The GM's acts on the map, the same in every game. Places are in inches from the top left.

{"do": "map-on"}, {"do": "map-off"}      the board, or no map; the drawing is kept
{"do": "map-size", "width": 48, "height": 36}
{"do": "map-picture", "picture": NAME}   no name takes it away
{"do": "map-wall", "points": [[x, y], …], "name": …}
{"do": "map-area", "points": [[x, y], …], "name": …, "cover": 0 to 4,
 "ground": "open" | "rough" | "impassable"}
{"do": "map-erase", "shape": ID}
{"do": "map-place", "who": ID, "x": …, "y": …}
{"do": "map-overrule", "who": ID, "target": ID, and any of "distance", "cover" (the target's),
 "sees", "adjacent"}   holds until either moves; with no fact, takes the rulings back
"""

from collections.abc import Sequence
from typing import Final

from wilddie.core.board import Board
from wilddie.core.data import Fields, Json
from wilddie.core.figure import Figure
from wilddie.core.geometry import HAIR, Point, apart
from wilddie.core.space import Space
from wilddie.core.terrain import GROUNDS, LARGEST, MOST_LINES, terrain_from
from wilddie.errors import BadInput, Refused

PICTURE_MB: Final = 8

# Each act, with words for the log.
MAP_ACTS: Final = {
    "map-on": "Play moves to the board",
    "map-off": "Play goes on with no map",
    "map-size": "The map is resized",
    "map-picture": "The map's picture is changed",
    "map-wall": "A wall is drawn",
    "map-area": "An area is drawn",
    "map-erase": "Part of the map is erased",
    "map-place": "A token is moved by hand",
    "map-overrule": "Range, sight or cover is overruled",
}


def map_act(space: Space, figures: Sequence[Figure], act: Fields) -> Space | None:
    """The space to play on after the act, or None if the act is not one of `MAP_ACTS`."""
    do = act.text("do")
    if do not in MAP_ACTS:
        return None
    if do == "map-on":
        return space if space.mapped else _board(space, list(figures))
    if do == "map-off":
        return _no_map(space, figures) if space.mapped else space
    if do == "map-overrule":
        _overrule(space, _figure(figures, act, "who"), _figure(figures, act, "target"), act)
    elif not space.mapped:
        raise Refused("there is no map in play", hint="Switch to the board first.")
    elif do == "map-place":
        figure = _figure(figures, act, "who")
        x, y = read_point([act.data.get("x"), act.data.get("y")])
        space.terrain.require_on_map((x, y), figure.name)
        space.move(figure, x, y)
    else:
        terrain = terrain_from(_redrawn(space.terrain.save(), do, act))
        if do == "map-size":
            for figure in figures:
                if not figure.out:
                    terrain.require_on_map((figure.x, figure.y), figure.name)
        space.terrain = terrain
    return space


def _redrawn(drawn: Json, do: str, act: Fields) -> Json:
    shapes: list[Json] = drawn["shapes"]
    if do == "map-size":
        return {**drawn, **{s: act.number(s, drawn[s], 1, LARGEST) for s in ("width", "height")}}
    if do == "map-picture":
        return {**drawn, "picture": picture_name(act.text("picture"))}
    if do == "map-erase":
        erased = act.whole("shape", 0, 0, 10**9)
        kept = [shape for shape in shapes if shape["id"] != erased]
        if len(kept) == len(shapes):
            raise Refused("that wall or area is not on the map")
        return {**drawn, "shapes": kept}
    wall = do == "map-wall"
    points = act.data.get("points")
    least = 2 if wall else 3
    if not isinstance(points, list) or not least <= len(points) <= MOST_LINES:
        raise BadInput(f"points must be a list of {least} to {MOST_LINES} places, such as [3, 4]")
    shape: Json = {
        "id": max([0] + [shape["id"] for shape in shapes]) + 1,
        "kind": "wall" if wall else "area",
        "name": act.text("name"),
        "points": [read_point(point) for point in points],
    }
    if not wall:
        if _in_line(shape["points"]):
            raise BadInput("an area needs some width", hint="Its corners are all in one line.")
        shape["cover"] = act.whole("cover", 0, 0, 4)
        shape["ground"] = act.one_of("ground", GROUNDS, "open")
    return {**drawn, "shapes": [*shapes, shape]}


def _in_line(points: list[Point]) -> bool:
    x, y = points[0]
    far_x, far_y = max(points, key=lambda point: apart(point, points[0]))
    return all(abs((a - x) * (far_y - y) - (b - y) * (far_x - x)) < HAIR for a, b in points)


def picture_name(name: str) -> str:
    if len(name) > 200 or name.startswith(".") or any(c in "/\\:" or c < " " for c in name):
        raise BadInput("a picture is given by its name alone, such as docks.png, with no folder")
    return name


def read_point(given: object) -> tuple[float, float]:
    if not isinstance(given, list) or len(given) != 2 or None in given:
        raise BadInput("a place is two numbers, x and y, in inches")
    place = Fields({"x": given[0], "y": given[1]})
    return place.number("x", 0.0, -LARGEST, LARGEST), place.number("y", 0.0, -LARGEST, LARGEST)


def _figure(figures: Sequence[Figure], act: Fields, field: str) -> Figure:
    by_id = {figure.id: figure for figure in figures}
    return by_id[act.one_of(field, by_id)]


def _overrule(space: Space, who: Figure, target: Figure, act: Fields) -> None:
    if who is target:
        raise Refused("a ruling is about two different figures")
    distance, cover = act.number("distance"), act.whole("cover", 0, 0, 4)
    sees, adjacent = act.flag("sees"), act.flag("adjacent")
    if not any(act.has(fact) for fact in ("distance", "cover", "sees", "adjacent")):
        space.forget(who, target)
    if act.has("distance"):
        space.declare_distance(who, target, distance)
    if act.has("cover"):
        space.declare_cover(who, target, cover)
    if act.has("sees"):
        space.declare_sight(who, target, sees)
    if act.has("adjacent"):
        space.declare_contact(who, target, adjacent)


def _board(space: Space, figures: list[Figure]) -> Board:
    """From here on the map gives the facts. An empty one grows until everyone fits."""
    board = Board()
    board.terrain = terrain = space.terrain
    loose = [
        a for a in figures if not any(a.side != b.side and space.adjacent(a, b) for b in figures)
    ]
    if figures and not terrain.shapes and not terrain.picture:
        right = max(0.0, 1.0 - min([figure.x for figure in figures]))
        down = 0.0
        if all(figure.y == 0.0 for figure in figures):  # never yet on a board: start mid-table
            across = [figure.x for figure in figures]
            right = max(right, (terrain.width - min(across) - max(across)) / 2)
            down = terrain.height / 2
        for figure in figures:
            figure.x += right
            figure.y += down
        width = min(float(LARGEST), max([terrain.width] + [figure.x + 1 for figure in figures]))
        board.terrain = terrain_from({**terrain.save(), "width": width})
    board.spread(sorted(figures, key=lambda figure: figure in loose), loose)
    return board


def _no_map(board: Space, figures: Sequence[Figure]) -> Space:
    """What the map said of each pair of foes is remembered as if it had been declared."""
    space = Space()
    space.load(board.save())
    present = [figure for figure in figures if not figure.out]
    for a in present:
        for b in present:
            if a.side != b.side and board.sees(a, b) and (cover := board.cover(a, b)):
                space.declare_cover(a, b, cover)
    return space
