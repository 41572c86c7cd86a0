"""A player's own units: gadgets, and skills to roll in a mission or between two."""

from functools import partial

from wilddie.games.super_spy.forces import mustered
from wilddie.games.super_spy.rules.unit import Unit
from wilddie.games.super_spy.screens.overrides import skill_rolls
from wilddie.games.super_spy.screens.units import UnitRow, draw_row, unit_row
from wilddie.games.super_spy.screens.words import fight_of
from wilddie.widgets.desk import Desk
from wilddie.widgets.night import company_of
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Tap, popup


def my_cards(desk: SeatDesk) -> None:
    def draw(card: tuple[UnitRow, str]) -> None:
        row, gadgets = card
        with box("wd-row wd-nowrap"):
            draw_row(row, desk)
            roll = Tap("Skill", lambda: skill_popup(desk, fight_of(desk).unit(row.id)))
            roll.classes("wd-fixed").props["aria-label"] = f"{row.name}: roll a skill"
        if gadgets:
            text(gadgets, "wd-muted spy-small", "p")

    def refresh() -> None:
        units = [unit for unit in fight_of(desk).units if desk.viewer.owns(unit.id)]
        rows.show({unit.id: (unit_row(desk, unit), _gadgets_left(unit)) for unit in units})

    rows = Rows(draw).classes("wd-panel spy-cards").props('role=group aria-label="My units"')
    desk.on_change(refresh)


def member_skills(desk: Desk, id: str) -> None:
    member = next(member for member in company_of(desk).members if member.id == id)
    unit = mustered(member.sheet, desk.pack, id, member.side)
    roll = Tap("Skill", partial(skill_popup, desk, unit), icon="casino")
    roll.props["aria-label"] = f"{unit.name}: roll a skill"


def skill_popup(desk: Desk, unit: Unit) -> None:
    with popup(f"{unit.name}: roll a skill") as body:
        skill_rolls(desk, unit, body)


def _gadgets_left(unit: Unit) -> str:
    purposes = ("attack", "defence", "task")
    return ", ".join(f"{g.name} ({g.purpose})" for kind in purposes for g in unit.gadgets(kind))
