"""What the super-spy skirmish adds to the table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from wilddie.core.data import Json
from wilddie.core.pack import Pack
from wilddie.games.super_spy.screens.card import member_skills
from wilddie.games.super_spy.screens.charts import charts_page
from wilddie.games.super_spy.screens.mission import MissionScreen
from wilddie.games.super_spy.screens.setup import MissionSetup, player_box
from wilddie.games.super_spy.screens.sheet import SheetEditor
from wilddie.widgets.desk import Desk
from wilddie.widgets.draft import Draft
from wilddie.widgets.night import night_screen
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.screens import Screens
from wilddie.widgets.seat import plain_seat
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.stores import Shelf

AFRESH = "Luck, wounds, gadgets and lost weapons all come back for each mission."


class SpyScreens(Screens):
    stylesheet = Path(__file__).with_name("spy.css")

    def scene(self, desk: Desk) -> None:
        MissionScreen(desk)

    def seat(self, desk: SeatDesk) -> None:
        MissionScreen(desk)

    def spectator(self, desk: SeatDesk) -> None:
        MissionScreen(desk)

    def night(self, desk: Desk) -> None:
        night_screen(desk, partial(member_skills, desk), lambda: text(AFRESH, "wd-muted", "p"))

    def seat_night(self, desk: SeatDesk) -> None:
        def draw(member: tuple[str, str]) -> None:
            with box("wd-panel"), box("wd-row wd-spread"):
                text(member[1], "wd-title", "h2")
                member_skills(desk, member[0])

        def refresh() -> None:
            own.show({f.id: (f.id, f.name) for f in desk.viewer.own})

        own = Rows(draw)
        desk.on_change(refresh)
        plain_seat(desk)

    def builder(self, draft: Draft) -> None:
        view: Rows[Json] = Rows(lambda sheet: SheetEditor(sheet, draft.pack, draft.change, False))
        draft.on_change(lambda: view.show_one(draft.sheet))

    def sheet(self, sheet: Json, pack: Pack, change: Callable[[Json], None]) -> None:
        SheetEditor(sheet, pack, change, True)

    def encounter_options(self, options: Json, pack: Pack) -> None:
        MissionSetup(options, pack, self.lineup())

    def entry_options(self, options: Json, sheet: Json, pack: Pack) -> None:
        if sheet["role"] != "civilian":
            player_box(options)

    def pages(self) -> dict[str, Callable[[Shelf], None]]:
        return {"Charts": charts_page}


SCREENS = SpyScreens()
