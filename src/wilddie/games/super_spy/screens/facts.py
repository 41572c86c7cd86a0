"""Range and cover as buttons: before the roll, and after it to regrade the same dice."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

from wilddie.core.data import Fields, Json
from wilddie.errors import BadInput
from wilddie.games.super_spy.rules.book import SLACK
from wilddie.games.super_spy.rules.fields import read_facts
from wilddie.games.super_spy.rules.orders import read_order
from wilddie.games.super_spy.rules.shot import ORDINARY, TRADEMARK, Shot
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.screens.words import fight_of
from wilddie.widgets.controls import labelled
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap

# Contact, then each optimum range, which are also the limits of the two moves.
RANGES = {1.0: '1"', 6.0: '6"', 8.0: '8"', 10.0: '10"', 12.0: '12"', 16.0: '16"', 24.0: "More"}
EXPOSED = -1
_UNSAID = -2  # matches no button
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


def facts_of(shot: Shot, said: Json, own: bool = True) -> Facts:
    """As `said`, or else as the map or the last order for this pair has it."""
    fields = Fields(said)
    shot.facts = read_facts(fields)
    back = Shot(shot.fight, shot.target, shot.firer)
    back.facts = read_facts(fields, "own_")
    smoke = said.get("smoke", shot.target.smoke)
    facts = Facts(band(shot.distance()), _grade(shot), smoke, _grade(back) if own else None)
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


def _last_shot(desk: Desk) -> Shot | None:
    """The last order's shot as it was planned, while it can still be regraded."""
    order = desk.play.order
    if not isinstance(order, dict) or order.get("do") != "fire":
        return None
    before = cast(Skirmish, desk.play.load(desk.play.data["base"]["state"]))
    try:
        return read_order(before, Fields(order), True).planned_shot(before)
    except BadInput:
        return None


def _as_graded(desk: Desk, shot: Shot) -> tuple[str, Facts]:
    order, fight = desk.play.order, fight_of(desk)
    facts = facts_of(shot, {"distance": shot.distance(), **order}, own=False)
    firer, target = fight.unit(order["who"]), fight.unit(order["target"])
    said = order if order.get("as_fired") else {}
    # Whoever has run since may have done so before the shot, so the plan is no guide.
    ran = target.scrambles != shot.target.scrambles
    if "distance" not in said and (ran or firer.scrambles != shot.firer.scrambles):
        facts.distance = _UNSAID
    if "cover" not in said and ran:
        facts.cover = _UNSAID
    called = any(
        "called" in entry and entry.get("target", {}).get("id") == target.id
        for entry in desk.play.entries
    )
    kept = "was given in words, so cover changes nothing" if called else "keeps its dice"
    return f"Forgot something? {firer.name} → {target.name} {kept}.", facts


def second_thoughts(desk: Desk) -> None:
    def regrade(**said: Any) -> bool:
        order, shot = {**desk.play.order, **said, "as_fired": True}, _last_shot(desk)
        if shot and shot.weapon == TRADEMARK and said.get("distance", 0) > shot.optimum_range():
            order["weapon"] = ORDINARY  # SPY-GIM-1
        return desk.regrade(order)

    def draw(shown: tuple[str, Facts]) -> None:
        with box("spy-regrade").props('role=group aria-label="Last shot"'):
            text(shown[0], "wd-muted spy-small", "p")
            draw_facts(shown[1], regrade)

    def refresh() -> None:
        shot = _last_shot(desk)
        panel.show_one(None if shot is None else _as_graded(desk, shot))

    panel = Rows(draw).classes("spy-second")
    desk.on_change(refresh)
