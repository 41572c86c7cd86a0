"""The mission screen: the forces, the board, the question in hand and the results.

The GM, a phone and a TV all have this one. What differs is what their desks let them see and do.
"""

from dataclasses import dataclass
from functools import partial

from wilddie.core.wording import capitalised
from wilddie.games.super_spy.rules.state import ACTIVATIONS, END_PHASE, SECURITY
from wilddie.games.super_spy.screens.board import MissionBoard
from wilddie.games.super_spy.screens.card import my_cards
from wilddie.games.super_spy.screens.charts import charts_popup, doubt
from wilddie.games.super_spy.screens.exchange import exchanges
from wilddie.games.super_spy.screens.luck import luck_buttons
from wilddie.games.super_spy.screens.overrides import UnitPopup, game_popup
from wilddie.games.super_spy.screens.own_dice import WoundPanel
from wilddie.games.super_spy.screens.reacting import ReactionPanel
from wilddie.games.super_spy.screens.regrading import second_thoughts
from wilddie.games.super_spy.screens.rolling import RollPanel
from wilddie.games.super_spy.screens.turn import TurnPanel
from wilddie.games.super_spy.screens.units import draw_row, force_rows
from wilddie.games.super_spy.screens.words import fight_of
from wilddie.widgets.board_tools import map_switch
from wilddie.widgets.desk import Desk
from wilddie.widgets.log import log
from wilddie.widgets.night import way_back
from wilddie.widgets.parts import badge, box, text
from wilddie.widgets.prompt import prompt
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Tap

PHASES = {ACTIVATIONS: "Activations", END_PHASE: "End phase", SECURITY: "Security"}
TO_THE_TOP = "scrollTo(0, 0); document.querySelector('.wd-main')?.scrollTo(0, 0)"


@dataclass
class Clock:
    title: str
    phase: str


class MissionScreen:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        with box("spy-mission") as self._grid:
            with box("wd-panel spy-forces").props("role=group aria-label=Forces"):
                with box("wd-row wd-nowrap spy-tools"):
                    self._clock = Rows(self._draw_clock).classes("wd-grow")
                    if desk.gm:
                        self._draw_tools()
                draw = partial(draw_row, desk=desk, open_unit=self._open_unit if desk.gm else None)
                self._forces = Rows(draw).classes("wd-scroll")
            with box("wd-stack spy-asking"):
                self._status = Rows(self._draw_status)
                self._prompt = box()
                with self._prompt:
                    prompt(desk)
                self._rolling = RollPanel(desk)
                self._wounds = WoundPanel(desk)
                self._reactions = ReactionPanel(desk, self.refresh)
                self._turn = TurnPanel(desk, self.refresh)
            if isinstance(desk, SeatDesk):
                my_cards(desk)
            with box("wd-stack spy-table"):
                self._board = MissionBoard(desk, self._turn, self._reactions)
            with box("wd-panel spy-dice"):
                exchanges(desk)
                if desk.gm:
                    second_thoughts(desk)
                    doubt(desk)
            with box("wd-panel spy-results"):
                if not isinstance(desk, SeatDesk):
                    luck_buttons(desk)
                log(desk)
        self._asked = (desk.question or {}).get("key")
        desk.on_change(self.refresh)

    def refresh(self) -> None:
        desk, fight = self.desk, fight_of(self.desk)
        seated = isinstance(desk, SeatDesk) and bool(desk.viewer.own)
        self._grid.props["data-for"] = "gm" if desk.gm else "player" if seated else "tv"
        self._grid.props["data-board"] = "on" if fight.space.mapped else "off"
        unsaid = fight.over or (fight.phase == SECURITY and not fight.security)
        phase = "" if unsaid else PHASES.get(fight.phase, "First aid")
        self._clock.show_one(Clock(f"Turn {fight.round} of {fight.turns}", phase))
        self._forces.show(force_rows(desk))
        self._reactions.refresh()
        self._turn.refresh()
        self._rolling.refresh()
        self._wounds.refresh()
        own_panel = self._reactions.question or self._rolling.open or self._wounds.open
        self._prompt.set_visibility(not own_panel)
        self._status.show_one(self._state())
        self._board.refresh()
        before, self._asked = self._asked, (desk.question or {}).get("key")
        if before != self._asked and not desk.gm:  # a phone's question and its Luck are at the top
            self._grid.client.run_javascript(TO_THE_TOP)

    def _open_unit(self, id: str) -> None:
        UnitPopup(self._turn, id)

    def _state(self) -> tuple[str, str] | None:
        desk, fight = self.desk, fight_of(self.desk)
        if desk.question is None:
            why = [entry["result"] for entry in desk.log() if entry.get("tone") == "heading"]
            title = f"Victory for {fight.winner}" if fight.winner else "A draw"
            return title, capitalised("".join(why[-1:]))
        if desk.question["kind"] == "wait":
            ordering = (desk.play.question or {}).get("kind") == "activation"
            return f"Waiting for {fight.acting_side()}" if ordering else desk.question["prompt"], ""
        return None

    def _draw_clock(self, clock: Clock) -> None:
        with box("wd-row spy-badges"):
            text(clock.title, "wd-title", "h2")
            if clock.phase:
                badge(clock.phase, "accent")

    def _draw_tools(self) -> None:
        desk = self.desk
        map_switch(desk, lambda: fight_of(desk).space.mapped)
        Tap("Charts", partial(charts_popup, desk), icon="table_chart", look="icon")
        Tap("Add, or change the game", partial(game_popup, desk), icon="tune", look="icon")

    def _draw_status(self, status: tuple[str, str]) -> None:
        with box("wd-prompt spy-status").props("role=status"):
            text(status[0], "wd-title", "h2")
            if status[1]:
                text(status[1], "wd-muted")
            if self.desk.question is None:
                way_back(self.desk)
