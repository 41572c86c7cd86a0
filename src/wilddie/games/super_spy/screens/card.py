"""A player's own units: gadgets, and skills to roll in a mission or between two."""

from functools import partial

from wilddie.games.super_spy.forces import mustered
from wilddie.games.super_spy.rules.state import ACTIVATIONS
from wilddie.games.super_spy.rules.unit import Unit
from wilddie.games.super_spy.screens.luck import luck_buttons
from wilddie.games.super_spy.screens.overrides import skill_rolls
from wilddie.games.super_spy.screens.replies import Habit, draw_habit, habit_of
from wilddie.games.super_spy.screens.units import UnitRow, draw_row, unit_row
from wilddie.games.super_spy.screens.words import fight_of
from wilddie.widgets.desk import Desk
from wilddie.widgets.night import company_of
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Tap, popup


def my_cards(desk: SeatDesk) -> None:
    """Two panels: what must be in sight at once, and what can wait below the order."""

    def draw(row: UnitRow) -> None:
        with box("wd-row wd-nowrap"):
            draw_row(row, desk)
            roll = Tap("Skill", lambda: skill_popup(desk, fight_of(desk).unit(row.id)))
            roll.classes("wd-fixed").props["aria-label"] = f"{row.name}: roll a skill"

    def refresh() -> None:
        units = [unit for unit in fight_of(desk).units if desk.viewer.owns(unit.id)]
        rows.show({unit.id: _card(desk, unit) for unit in units})
        kit.show({unit.id: f"{unit.name}: {_kit(unit)}" for unit in units if _kit(unit)})
        habits.show_one(habit_of(desk, [unit.id for unit in units if unit.fights()]))

    with box("wd-panel spy-cards").props('role=group aria-label="My units"'):
        rows = Rows(draw)
        luck_buttons(desk)
    with box("wd-panel spy-kit"):
        habits: Rows[Habit] = Rows(partial(draw_habit, desk))
        kit: Rows[str] = Rows(lambda words: text(words, "wd-muted spy-small", "p"))
    desk.on_change(refresh)


def _card(desk: SeatDesk, unit: Unit) -> UnitRow:
    fight, row = fight_of(desk), unit_row(desk, unit)
    free = unit.fights() and not (unit.activated or unit.react_only or unit.reactions or fight.over)
    if row.place == "ready" and (desk.question or {}).get("kind") == "activation":
        row.badges.insert(0, ("Your turn", "accent"))
    elif row.place == "ready" or (free and fight.phase == ACTIVATIONS):  # or in the end phase
        row.badges.insert(0, ("You're next", "accent"))
    return row


def member_skills(desk: Desk, id: str) -> None:
    member = next(member for member in company_of(desk).members if member.id == id)
    unit = mustered(member.sheet, desk.pack, id, member.side)
    roll = Tap("Skill", partial(skill_popup, desk, unit), icon="casino")
    roll.props["aria-label"] = f"{unit.name}: roll a skill"


def skill_popup(desk: Desk, unit: Unit) -> None:
    with popup(f"{unit.name}: roll a skill") as body:
        skill_rolls(desk, unit, body)


def _kit(unit: Unit) -> str:
    profile, purposes = unit.profile, ("attack", "defence", "task")
    weapons = [profile.trademark_weapon] * unit.has_trademark_weapon() + [profile.trademark_attack]
    gadgets = [f"{g.name} ({g.purpose})" for kind in purposes for g in unit.gadgets(kind)]
    return ", ".join(filter(None, weapons + gadgets))
