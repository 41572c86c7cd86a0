"""The forces: a row for each unit, under its side and that side's objectives."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from wilddie.core.play import HIDDEN
from wilddie.core.wording import capitalised
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import DOWN, DOWN_AGAIN, LIGHT, Unit
from wilddie.games.super_spy.screens.words import (
    CONDITIONS,
    Badge,
    conditions,
    fight_of,
    goal_status,
    knows,
)
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import badge, box, text
from wilddie.widgets.taps import Tap

MOST_DRAWN = 8
SIGNS = {"fit": "●", "light": "◐", "down": "▼", "down-again": "▼", "serious": "✚", "gone": "×"}
MARKS = {"pinned": "Pinned", "out": "Out"}
GOAL_ICONS = {"bomb": "timer", "exit": "logout", "seize": "person_search"}


@dataclass
class SideRow:
    name: str
    colour: int
    badges: list[Badge]
    goals: list[tuple[str, str, Badge]]


@dataclass
class UnitRow:
    id: str
    name: str
    colour: int
    place: str  # ready, done or out
    dice: str
    wounds: tuple[int, int]
    luck: int
    members: list[str]
    badges: list[Badge]
    marks: dict[str, bool]  # for the GM with no map; the board has its tokens
    felling: bool  # whether there is a button to put one of its figures down


def sides_of(fight: Skirmish) -> list[str]:
    return list(dict.fromkeys([*fight.sides, *(unit.side for unit in fight.units)]))


def force_rows(desk: Desk) -> dict[tuple[str, str], SideRow | UnitRow]:
    fight = fight_of(desk)
    rows: dict[tuple[str, str], SideRow | UnitRow] = {}
    for colour, side in enumerate(sides_of(fight)):
        notes = (
            (side == fight.initiative, "initiative", "accent"),
            (side == fight.solo, "the app", ""),
            (side == fight.security, "runs itself", ""),
            (fight.points.get(side, 0) != 0, f"{fight.points.get(side)} VP", "good"),
        )
        goals = [
            (goal.kind, capitalised(goal.name), goal_status(fight, goal))
            for goal in fight.objectives
            if goal.side == side
        ]
        rows[side, ""] = SideRow(side, colour, [(w, t) for on, w, t in notes if on], goals)
        rows |= {(side, u.id): unit_row(desk, u) for u in fight.units if u.side == side}
    return rows


def unit_row(desk: Desk, unit: Unit) -> UnitRow:
    """The figures of a unit stand on the table for anyone to count. Its dice and Luck do not."""
    fight, profile, known = fight_of(desk), unit.profile, knows(desk, unit)
    hidden = [("hidden", "warn")] * (desk.play.veil(unit.id) == HIDDEN)
    armour = [(f"{profile.armour} armour", "")] * bool(known and profile.armour)
    waiting = unit in fight.waiting() and not fight.over
    group = unit.standing > 1 and not unit.out
    marked = desk.gm and not (fight.space.mapped or profile.civilian)
    return UnitRow(
        id=unit.id,
        name=unit.name,
        colour=sides_of(fight).index(unit.side),
        place="out" if unit.out else "ready" if waiting else "done",
        dice="" if profile.civilian or not known else f"d{profile.quality}/d{unit.morale}",
        wounds=(unit.wounds, profile.rating) if known else (0, 0),
        luck=unit.luck * known,
        members=[] if profile.named else list(unit.members),
        badges=hidden
        + armour
        + [c for c in conditions(fight, unit) if not (marked and c[0] == "Pinned")],
        marks={m: getattr(unit, m) for m in MARKS if marked},
        felling=group and (marked or (desk.gm and unit.side in fight.sides)),
    )


def flip_mark(desk: Desk, id: str, mark: str) -> None:
    desk.act({"do": "set", "who": id, mark: not getattr(fight_of(desk).unit(id), mark)})


def fell_one(desk: Desk, id: str) -> None:
    """The highest number that is standing, as when it is hit."""
    unit = fight_of(desk).unit(id)
    members = list(unit.members)
    for n in unit.on_feet()[-1:]:
        members[n] = DOWN_AGAIN if members[n] == LIGHT else DOWN
    desk.act({"do": "set", "who": id, "members": members})


def draw_row(
    row: SideRow | UnitRow, desk: Desk, open_unit: Callable[[str], object] | None = None
) -> None:
    if isinstance(row, SideRow):
        _draw_side(row)
        return
    line = Tap("", partial(open_unit, row.id)) if open_unit else box("spy-unit")
    with line.classes("spy-unit").props(f"data-side={row.colour} data-place={row.place}"):
        line.props["aria-label"] = f"{row.name}: details"
        with box("wd-row wd-spread spy-badges", "span"):
            text(row.name, tag="strong")
            text(row.dice, "wd-muted spy-small").props["title"] = "Quality / Morale"
        with box("wd-row spy-badges", "span"):
            if row.place != "out":
                _draw_counters(row)
            for words, tone in row.badges:
                badge(words, tone)
    if row.felling:
        tap = Tap("One down", partial(fell_one, desk, row.id), look="quiet")
        tap.classes("spy-mark spy-fell").props["aria-label"] = f"{row.name}: one down"
    for mark, on in row.marks.items():
        tap = Tap(MARKS[mark], partial(flip_mark, desk, row.id, mark), look="quiet")
        tap.press(on).classes("spy-mark").props["aria-label"] = f"{row.name}: {MARKS[mark]}"


def _draw_side(row: SideRow) -> None:
    with box("wd-row spy-badges spy-side").props(f"data-side={row.colour}"):
        text(row.name, "wd-heading", "h3")
        for words, tone in row.badges:
            badge(words, tone)
    for kind, name, (words, tone) in row.goals:
        with box("wd-row spy-badges spy-goal").props(f"data-icon={GOAL_ICONS[kind]}"):
            text(name, tag="strong")
            if tone:
                badge(words, tone)
            elif words:
                text(words, "wd-muted")


def _draw_counters(row: UnitRow) -> None:
    def counter(signs: str, look: str, meaning: str) -> None:
        text(signs, look).props.update({"role": "img", "aria-label": meaning, "title": meaning})

    left, most = row.wounds
    if row.members:
        states = [f"{row.members.count(s)} {w}" for s, w in CONDITIONS.items() if s in row.members]
        pips = box("spy-figures", "span")
        meaning = ", ".join(states)
        pips.props.update({"role": "img", "aria-label": meaning, "title": meaning})
        pips.props["innerHTML"] = "".join(
            f'<b data-state="{state}">{n}{SIGNS[state] * (state != "fit")}</b>'
            for n, state in enumerate(row.members, 1)
        )
    if not most:
        return
    drawn = max(left, most) <= MOST_DRAWN
    hearts = "♥\ufe0e" * left + "♡" * (most - left) if drawn else f"♥\ufe0e {left}/{most}"
    counter(hearts, "spy-wounds", f"{left} of {most} wounds left")
    counter(f"✦ {row.luck}", "spy-stars", f"{row.luck} Luck left")
