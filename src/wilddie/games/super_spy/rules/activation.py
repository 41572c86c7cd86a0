"""Carrying out an order, whether a player's, a tactic's or the security forces' own."""

from wilddie.core.board import spot
from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.figure import Figure
from wilddie.core.geometry import along, length
from wilddie.core.table import Table
from wilddie.errors import Refused
from wilddie.games.super_spy.rules import mission, suspects
from wilddie.games.super_spy.rules.advance import Advance
from wilddie.games.super_spy.rules.book import CONTACT, RAPID, TACTICAL, UNCONFIRMED
from wilddie.games.super_spy.rules.briefing import order_words
from wilddie.games.super_spy.rules.checks import (
    passes,
    quality_check,
    skill_roll,
    spends_luck,
    use_task_gadget,
)
from wilddie.games.super_spy.rules.close_combat import charge
from wilddie.games.super_spy.rules.orders import CHARGING, Order, read_order, within_reach
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import Unit


def carry_out(table: Table, fight: Skirmish, order: Order) -> None:
    unit = order.unit
    if table.explaining:
        entry = Entry(unit, order_words(fight, order))
        entry.data["route"] = [[x, y] for x, y in order.path]
        table.tell(entry)
        if order.anyway:
            table.tell(Entry(unit, "is allowed that anyway").secret())
    if order.do == "overwatch":
        unit.overwatch = True
    if order.do in ("overwatch", "pass"):
        return
    fight.begun = True
    if unit.leaderless() and not quality_check(table, unit, "to act", "SPY-UNIT-4", UNCONFIRMED):
        return
    slowed = (
        order.rapid()
        and unit.burdened()
        and not quality_check(table, unit, "to hurry with casualties", "SPY-AID-4", UNCONFIRMED)
    )
    if order.do in CHARGING:
        if not slowed:
            charge(table, fight, order)
        return
    if slowed:
        order.inches = TACTICAL
        table.note(unit, 'moves only the first 6"', "SPY-AID-4", UNCONFIRMED)
    advance = Advance(table, fight, order)
    advance.play()
    stopped_short = advance.halted() or slowed
    if order.do in ("task", "exit") and unit.able() and not fight.over:
        _task(table, fight, order, stopped_short)


def _task(table: Table, fight: Skirmish, order: Order, stopped_short: bool) -> None:
    unit, goal = order.unit, order.objective
    if stopped_short and not (goal and fight.space.mapped and within_reach(fight, unit, goal)):
        return
    if goal is not None and goal.kind == "exit":
        mission.leave(table, fight, unit, goal)
        return
    if goal is not None and goal.kind == "seize":
        mission.seize(table, fight, unit, fight.unit(goal.who[0]))
        return
    if order.gadget is not None:
        use_task_gadget(table, unit, order.gadget.number)
    certain = order.gadget is not None
    while True:
        roll = skill_roll(table, unit, order.skill)
        succeeded = certain or passes(table, unit, roll, "task", "SPY-SKILL-4")
        if goal is not None and succeeded and not goal.done:
            goal.needed = max(0, goal.needed - 1)
            if not goal.needed:
                mission.achieve(table, fight, goal)
                return
            table.note(unit, f"needs {goal.needed} more to disarm {goal.name}")
        stake = "idle" if goal is None else "task"
        if not spends_luck(table, unit, "extra task", None if certain else roll, stake):
            return
        certain = False


def police(table: Table, fight: Skirmish, officer: Unit) -> None:
    """Search, then arrest, shoot or close on the nearest dangerous suspect (SPY-SEC-1)."""
    suspects.search(table, fight, officer)
    suspect = suspects.nearest_in_view(table, fight, officer, True)
    if suspect is None or not officer.able():
        return
    gap = fight.space.distance(officer, suspect)
    arrest: Json = {"do": "charge", "target": suspect.id}
    plans = [arrest] if gap <= fight.book.arrest_within else []
    plans += [{"do": "fire", "target": suspect.id}]
    plans += [arrest] if gap <= RAPID else []
    plans += [{"do": "move", **step_towards(fight, officer, suspect, TACTICAL)}]
    order = first_legal(fight, officer, plans)
    if order is not None:
        carry_out(table, fight, order)


def first_legal(fight: Skirmish, unit: Unit, plans: list[Json]) -> Order | None:
    for plan in plans:
        if plan["do"] == "move" and "to" not in plan and "pace" not in plan:
            continue
        try:
            return read_order(fight, Fields({**plan, "who": unit.id}), True)
        except Refused:
            continue
    return None


def step_towards(fight: Skirmish, unit: Unit, goal: Figure, inches: float) -> Json:
    """The fields of a move of up to that far, stopping an inch short. Empty if there is none."""
    space = fight.space
    if not space.mapped:
        inches = min(inches, space.distance(unit, goal) - CONTACT)
        if inches < 0.1:
            return {}
        pace = "rapid" if inches > TACTICAL else "tactical"
        inches = max(inches, TACTICAL + 1) if inches > TACTICAL else inches
        return {"pace": pace, "towards": goal.id, "inches": inches}
    path = space.terrain.route(spot(unit), spot(goal))
    if path is None:
        return {}
    inches = min(inches, max(length(path) - CONTACT + 0.05, length(path[:-1])))
    if inches < 0.1:
        return {}
    x, y = along(path, inches)
    return {"to": [x, y]}
