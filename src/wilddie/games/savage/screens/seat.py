"""A player's phone, in a fight and between fights, and the fight on a TV."""

from dataclasses import replace
from functools import partial

from nicegui import ui

from wilddie.games.savage.screens.battle_map import BattleMap
from wilddie.games.savage.screens.field import field_of
from wilddie.games.savage.screens.order import Row, draw_counters, seen_rows
from wilddie.games.savage.screens.seat_hero import belongings, heroes
from wilddie.games.savage.screens.seat_turn import SeatDraft
from wilddie.games.savage.screens.sheet import sheet_view
from wilddie.games.savage.screens.turn import TurnPanel
from wilddie.widgets.log import log
from wilddie.widgets.parts import badge, box, playing_card, text
from wilddie.widgets.prompt import prompt
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat import cast, waiting
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Tap, popup


def seat_screen(desk: SeatDesk) -> None:
    draft = SeatDraft(desk)
    with box("sw-seat"):
        heroes(desk)
        waiting(desk)
        prompt(desk)
        TurnPanel(draft)
        log(desk).classes("wd-panel")
        BattleMap(draft)
        with box("wd-panel"):
            _order(desk)
        belongings(desk)
    _follow_the_question(desk)


def _follow_the_question(desk: SeatDesk) -> None:
    """Questions come at the top, where a phone that was left on the board would miss them."""
    kind = (desk.question or {}).get("kind")

    def refresh() -> None:
        nonlocal kind
        before, kind = kind, (desk.question or {}).get("kind")
        if kind != before:
            ui.run_javascript("scrollTo(0, 0)")

    desk.on_change(refresh)


def seat_night_screen(desk: SeatDesk) -> None:
    with box("sw-seat"):
        heroes(desk)
        waiting(desk)
        prompt(desk)
        log(desk).classes("wd-panel")
        belongings(desk)
        with box("wd-panel"):
            cast(desk)


def spectator_screen(desk: SeatDesk) -> None:
    with box("sw-tv"):
        with box("wd-panel wd-scroll"):
            _order(desk)
        BattleMap(SeatDraft(desk))
        with box("wd-stack"):
            waiting(desk)
            log(desk).classes("wd-panel")


def _order(desk: SeatDesk) -> None:
    def refresh() -> None:
        field, viewer = field_of(desk), desk.viewer
        title.set_text(f"Round {field.round}")
        shown = {}
        for row in seen_rows(field):
            known = all(viewer.knows(pip.id, field.by_id[pip.id].side) for pip in row.pips)
            shown[row.pips[0].id] = row if known else replace(row, defences="", bennies=None)
        rows.show(shown)

    title = text("", "wd-title", "h2")
    rows = Rows(partial(_draw_row, desk)).classes("sw-order").props("role=list aria-label=Order")
    desk.on_change(refresh)


def _draw_row(desk: SeatDesk, row: Row) -> None:
    with box("sw-line").props(f"role=listitem data-place={row.place}") as line:
        line.props.update({"aria-label": row.name, "data-player": str(row.player).lower()})
        if row.card is None:
            box("sw-no-card").props(f"data-icon={row.icon}")
        else:
            playing_card(row.card)
        with box("sw-who"):
            with box("wd-row sw-badges"):
                text(row.name, tag="strong")
                if row.place in ("now", "next"):
                    badge(row.place, "accent" if row.place == "now" else "")
                for words, tone in row.badges:
                    badge(words, tone)
            with box("wd-row sw-badges sw-small"):
                if row.defences:
                    text(row.defences, "wd-muted")
                draw_counters(row)
                for pip in row.pips if row.pips[1:] else []:
                    mark = text(str(pip.number), "sw-figure").props("role=img")
                    label = f"{pip.name}: {pip.state or 'fighting'}"
                    mark.props.update({"aria-label": label, "data-state": pip.state})
        if row.defences and not row.player and desk.viewer.own:
            show = partial(_statistics, desk, row.pips[0].id)
            Tap(f"{row.name}: statistics", show, icon="visibility", look="icon quiet")


def _statistics(desk: SeatDesk, id: str) -> None:
    fighter = field_of(desk).by_id.get(id)
    if fighter is not None and desk.viewer.knows(id, fighter.side):
        # The notes on a foe's sheet are the GM's own.
        sheet = {name: part for name, part in fighter.profile.sheet.items() if name != "notes"}
        with popup(fighter.profile.name):
            sheet_view(sheet, desk.pack)
