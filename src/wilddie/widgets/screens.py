"""What a game adds to the table. It registers one under the entry point group `wilddie.screens`."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.encounter import Encounter, Troop
from wilddie.core.game import game_named
from wilddie.core.pack import Pack
from wilddie.core.scene import Fight
from wilddie.widgets.desk import Desk
from wilddie.widgets.draft import Draft
from wilddie.widgets.log import log
from wilddie.widgets.night import night_screen
from wilddie.widgets.parts import badge, box, heading, text
from wilddie.widgets.prompt import prompt
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat import plain_seat, plain_spectator
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.stores import Shelf
from wilddie.widgets.taps import Tap

LINEUP = "lineup"  # in client.storage, on the encounter builder's page


class Screens:
    """Subclass it and override what the game has. As it is, it is the plain fallback."""

    stylesheet: Path | None = None  # added to the game's pages; use table.css's variables
    distance_unit = "inches"
    most_sides = 6  # in the encounter builder

    def scene(self, desk: Desk) -> None:
        """Draw a fight, a set piece or a ledger, in a column that fills the window.

        The page has already drawn the tool bar, in the header, and the banner for changed rules.
        """
        _plain_scene(desk)

    def seat(self, desk: SeatDesk) -> None:
        """Draw a player's view of a fight or a ledger, for a phone."""
        plain_seat(desk)

    def spectator(self, desk: SeatDesk) -> None:
        """Draw a fight or a ledger for a TV. Its desk has no figures, and refuses every move."""
        plain_spectator(desk)

    def night(self, desk: Desk) -> None:
        """Draw the GM's view of the `Company`, between fights."""
        night_screen(desk)

    def seat_night(self, desk: SeatDesk) -> None:
        """Draw a player's view of the `Company`."""
        plain_seat(desk)

    def builder(self, draft: Draft) -> None:
        """Draw the controls that make a player's character. It is drawn once.

        The page has the name, the problems, Random and Save.
        """
        view: Rows[Json] = Rows(lambda sheet: self.sheet(sheet, draft.pack, draft.change))
        draft.on_change(lambda: view.show_one(draft.sheet))

    def lineup(self) -> dict[str, list[Troop]]:
        """The sides so far, for the two kinds of options, which are redrawn when these change."""
        sides: dict[str, list[Troop]] = ui.context.client.storage.get(LINEUP, {})
        return sides

    def sheet(self, sheet: Json, pack: Pack, change: Callable[[Json], None]) -> None:
        """Draw a character, in the roster or in a preview.

        An editor calls `change` with the whole new sheet, and is then drawn again. That raises
        `BadInput` for a sheet that the game cannot read. The page lists the sheet's problems.
        """
        text(game_named(pack.game).write(sheet, pack, "statblock"), "wd-statblock", "pre")

    def encounter_options(self, options: Json, pack: Pack) -> None:
        """Draw controls that change `Encounter.options` in place."""

    def entry_options(self, options: Json, sheet: Json, pack: Pack) -> None:
        """Draw controls that change one entry's `Troop.options` in place."""

    def set_piece(self, pack: Pack, cast: list[Json], start: Callable[[Encounter], None]) -> None:
        """Draw the form that begins one. Each of the cast has a `sheet` and may be a `player`'s."""

    def pages(self) -> dict[str, Callable[[Shelf], None]]:
        """The game's own pages by title. Each is linked in the header, at /GAME/pages/SLUG."""
        return {}


@cache
def screens_for(game: str) -> Screens:
    for point in entry_points(group="wilddie.screens", name=game):
        found: Screens = point.load()
        return found
    return Screens()


def _plain_scene(desk: Desk) -> None:
    def other(question: Json) -> None:
        with box("wd-prompt"):
            text(question["prompt"], "wd-title", "p")
            with box("wd-row"):
                Tap("Play it", desk.auto, key="Enter", icon="play_arrow", look="primary")

    def figure_row(row: tuple[str, str, bool, bool]) -> None:
        name, side, out, waited_for = row
        with box("wd-row wd-line"):
            text(name, "wd-grow", "s" if out else "strong")
            if out or waited_for:
                badge("out" if out else "now", "bad" if out else "accent")
            text(side, "wd-muted")

    def refresh() -> None:
        scene = desk.scene
        who = desk.question["who"] if desk.question else ""
        figures.show({f.id: (f.name, f.side, f.out, f.id == who) for f in scene.figures()})
        winner = scene.winner if isinstance(scene, Fight) else None
        ending.show_one((f"{winner} win" if winner else "It is over") if scene.over else None)

    with box("wd-columns"):
        with box("wd-panel wd-scroll"):
            heading("At the table")
            figures = Rows(figure_row)
        with box("wd-stack"):
            ending: Rows[str] = Rows(lambda words: text(words, "wd-prompt wd-title", "p"))
            prompt(desk, other)
            log(desk).classes("wd-panel")
    desk.on_change(refresh)
