"""The fight behind a desk, and how its state is put into words."""

from typing import cast

from wilddie.core.data import Json
from wilddie.core.wording import counted
from wilddie.games.super_spy.rules.fight import SpyFight
from wilddie.games.super_spy.rules.state import Objective, Skirmish
from wilddie.games.super_spy.rules.unit import Unit
from wilddie.games.super_spy.sight import leave_out_hidden
from wilddie.widgets.desk import Desk
from wilddie.widgets.seat_desk import SeatDesk

DICE = {sides: f"d{sides}" for sides in (6, 8, 10, 12)}
CONDITIONS = {
    "fit": "fit",
    "light": "lightly wounded",
    "down": "down",
    "down-again": "down, and already wounded",
    "serious": "seriously wounded",
    "gone": "gone",
}

Badge = tuple[str, str]  # its words and its tone


def fight_of(desk: Desk) -> SpyFight:
    """The page's own copy. A seat's has no hidden units, so nothing drawn from it has them."""
    fight = cast(SpyFight, desk.scene)
    if isinstance(desk, SeatDesk):
        leave_out_hidden(desk.viewer, fight)
    return fight


def plays(desk: Desk, unit: Unit) -> bool:
    return not isinstance(desk, SeatDesk) or desk.viewer.owns(unit.id)


def knows(desk: Desk, unit: Unit) -> bool:
    """Whether the page may show its figures, or odds that depend on them."""
    return not isinstance(desk, SeatDesk) or desk.viewer.knows(unit.id, unit.side)


def conditions(fight: Skirmish, unit: Unit) -> list[Badge]:
    if unit.out:
        return [(unit.fate, "bad")]
    if unit.held_by:
        return [(f"held by {fight.unit(unit.held_by).name}", "warn")]
    searched = bool(fight.security) and unit.side in fight.sides
    states = (
        (not unit.standing, "all down", "bad"),
        (unit.pinned, "Pinned", "warn"),
        (unit.react_only, "reacts only", "warn"),
        (unit.overwatch, "overwatch", "accent"),
        (unit.reactions > 0, "reacted", ""),
        (unit.rapid, "rapid", ""),
        (unit.smoke, "smoke", ""),
        (unit.shots > 0, counted(unit.shots, "shot"), ""),
        (unit.weapon_lost, "weapon lost", "bad"),
        (searched and not unit.dangerous, "unsuspected", "good"),
    )
    return [(words, tone) for holds, words, tone in states if holds]


def goal_status(fight: Skirmish, goal: Objective) -> Badge:
    if goal.done:
        return {"bomb": "disarmed", "exit": "away", "seize": "seized"}[goal.kind], "good"
    if goal.kind == "bomb":
        left = goal.turn - fight.round + 1
        timer = f"{left} turns left" if left > 1 else "goes off this turn"
        return f"{timer}, {goal.needed} to go", "bad" if left <= 2 else "warn"
    wanted = [other.who for other in fight.objectives if other.kind == "seize"]
    if goal.kind == "exit" and goal.who not in wanted:  # a prisoner's exit follows the seizing
        return f"exit for {', '.join(fight.unit(id).name for id in goal.who)}", ""
    return "", ""


def terms_text(terms: list[Json]) -> str:
    """The first term is the unit's own dice, and the rest change that."""
    return ", ".join(
        f"{term['source']} {term['amount']:{'+' if n else ''}d}"
        + (f" ({term['mark']})" if n and term["mark"] else "")
        for n, term in enumerate(terms)
    )
