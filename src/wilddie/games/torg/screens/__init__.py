"""What Torg adds to the table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from wilddie.core.data import Json
from wilddie.core.pack import Pack
from wilddie.games.torg.nights import is_dead
from wilddie.games.torg.rules.book import book_of
from wilddie.games.torg.screens.fight import fight_screen
from wilddie.games.torg.screens.night import aftermath, hero_tools
from wilddie.games.torg.screens.realdeck import deck_page
from wilddie.games.torg.screens.seat import seat_screen, tv_screen
from wilddie.games.torg.screens.setup import scene_options
from wilddie.games.torg.screens.sheet import SheetEditor, hero_builder
from wilddie.widgets.desk import Desk
from wilddie.widgets.draft import Draft
from wilddie.widgets.night import night_screen
from wilddie.widgets.screens import Screens
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.stores import Shelf


class TorgScreens(Screens):
    stylesheet = Path(__file__).with_name("torg.css")
    distance_unit = "metres"
    most_sides = 2

    def scene(self, desk: Desk) -> None:
        fight_screen(desk)

    def seat(self, desk: SeatDesk) -> None:
        seat_screen(desk)

    def seat_night(self, desk: SeatDesk) -> None:
        seat_screen(desk)

    def spectator(self, desk: SeatDesk) -> None:
        tv_screen(desk)

    def night(self, desk: Desk) -> None:
        night_screen(desk, partial(hero_tools, desk), partial(aftermath, desk), gone=is_dead)

    def builder(self, draft: Draft) -> None:
        hero_builder(draft)

    def sheet(self, sheet: Json, pack: Pack, change: Callable[[Json], None]) -> None:
        SheetEditor(sheet, pack, change)

    def encounter_options(self, options: Json, pack: Pack) -> None:
        scene_options(options, book_of(pack), list(self.lineup().values()))

    def pages(self) -> dict[str, Callable[[Shelf], None]]:
        return {"Real deck": deck_page}


SCREENS = TorgScreens()
