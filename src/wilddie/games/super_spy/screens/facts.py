"""Range and cover as buttons."""

from collections.abc import Callable
from dataclasses import dataclass

from wilddie.core.data import Fields, Json
from wilddie.games.super_spy.rules.book import SLACK
from wilddie.games.super_spy.rules.fields import read_facts
from wilddie.games.super_spy.rules.shot import Shot
from wilddie.widgets.controls import labelled
from wilddie.widgets.parts import box
from wilddie.widgets.taps import Segments, Tap

# Contact, then each optimum range, which are also the limits of the two moves.
RANGES = {1.0: '1"', 6.0: '6"', 8.0: '8"', 10.0: '10"', 12.0: '12"', 16.0: '16"', 24.0: "More"}
EXPOSED = -1
COVERS = {EXPOSED: "Exposed", 0: "None", 1: "Solid", 2: "Improved", 3: "Fortified", 4: "Reinforced"}


@dataclass
class Facts:
    """What is None does not come into it."""

    distance: float
    cover: int | None = None
    smoke: bool | None = None
    own_cover: int | None = None
    optimum: float = 0.0  # on the board, the one range that there is to rule on


def band(inches: float) -> float:
    return next((most for most in RANGES if inches <= most + SLACK), max(RANGES))


def facts_of(shot: Shot, said: Json) -> Facts:
    """As `said`, or else as the map or the last order for this pair has it."""
    fields = Fields(said)
    shot.facts = read_facts(fields)
    back = Shot(shot.fight, shot.target, shot.firer)
    back.facts = read_facts(fields, "own_")
    facts = Facts(band(shot.distance()), _grade(shot), shot.smoky(), _grade(back))
    if shot.fight.space.mapped:
        facts.optimum = shot.optimum_range()
        facts.distance = facts.optimum + (not shot.optimum())
    return facts


def _grade(shot: Shot) -> int:
    return EXPOSED if shot.exposed() else shot.cover()


def draw_facts(facts: Facts, change: Callable[..., object], keys: bool = False) -> None:
    """`change` is given an order's fields by name."""

    def cover(prefix: str) -> Callable[[int], object]:
        return lambda grade: change(
            **{f"{prefix}cover": max(grade, 0), f"{prefix}exposed": grade == EXPOSED}
        )

    def smoke() -> None:
        if facts.smoke is not None:
            tap = Tap("Smoke", lambda: change(smoke=not facts.smoke))
            tap.press(facts.smoke).classes("wd-tick")

    ranges = RANGES
    if facts.optimum:
        ranges = {facts.optimum: f'{facts.optimum:g}"', facts.optimum + 1: "More"}
    with box("spy-shot").props(f"data-brief={str(bool(facts.optimum)).lower()}"):
        with labelled("Within").classes("spy-facts"):
            hot = "asdfg" * keys
            Segments("Range", ranges, facts.distance, lambda inches: change(distance=inches), hot)
            if not facts.optimum:
                smoke()
        if facts.cover is not None:
            with labelled("Their cover").classes("spy-facts"):
                Segments("Their cover", COVERS, facts.cover, cover(""), "xcvb" * keys)
        if facts.own_cover is not None:
            with labelled("Own cover").classes("spy-facts"):
                Segments("Own cover", COVERS, facts.own_cover, cover("own_"))
        if facts.optimum:
            smoke()
