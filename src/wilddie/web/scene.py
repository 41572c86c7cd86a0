"""The GM's page for a fight, a set piece, a ledger or the game nights."""

from functools import partial

from nicegui import ui

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.history import FIGHT, LEDGER, NIGHTS, SET_PIECE, History
from wilddie.campaign.nights import company_in
from wilddie.campaign.recap import night_starts, recap
from wilddie.campaign.shelf import Shelf
from wilddie.core.game import game_named, set_pieces_of
from wilddie.errors import BadInput, Refused
from wilddie.web.frame import frame, link, open_scene
from wilddie.web.ledger import keep_in_step
from wilddie.web.players import knocks
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.screens import screens_for
from wilddie.widgets.taps import Tap, popup
from wilddie.widgets.toolbar import drift_banner, toolbar


def scene_page(campaign: Campaign, history: History) -> None:
    shelf, screens = campaign.shelf(history.game), screens_for(history.game)
    if history.kind == NIGHTS:
        campaign.nights(history.game)
    desk = Desk(history, shelf)

    def come_back() -> None:
        campaign.come_back(history.game)
        open_scene(campaign.nights(history.game).id)

    def tools() -> None:
        nights = campaign.nights_begun(history.game)
        with toolbar(desk, history.kind in (FIGHT, SET_PIECE)):
            if history.kind not in (FIGHT, SET_PIECE):
                Tap("Recap", partial(_recaps, campaign, history), icon="description", look="quiet")
            elif nights is not None and company_in(nights).fight == history.id:
                desk.back_to_night = come_back
                Tap("Back to the night", come_back, icon="nightlight", look="quiet")
            if history.kind == FIGHT:
                link("Who wins?", f"/scenes/{history.id}/onward", "insights", "quiet")
            link("Players", "/players", "groups", "icon quiet").set_text("")

    with frame(history.name, shelf.game, tools):
        drift_banner(desk)
        knocks(campaign, 1).classes("wd-knock")
        if history.kind == LEDGER:
            keep_in_step(campaign, history, desk)
        if history.kind == NIGHTS:
            _between_fights(campaign, history, desk)
            screens.night(desk)
        else:
            screens.scene(desk)


def set_piece_page(campaign: Campaign, shelf: Shelf) -> None:
    game, own = shelf.game, shelf.roster()
    if set_pieces_of(game) is None:
        raise BadInput(f"{game.title} has no set pieces")
    with frame("Set pieces", game):
        if not own:
            with box("wd-row"):
                text("Your roster is empty, so the cast comes from the examples.", "wd-muted")
                link("Add characters", f"/{game.name}/roster", look="quiet")
        screens_for(game.name).set_piece(
            shelf.pack,
            own or shelf.example_characters(),
            lambda encounter: open_scene(campaign.start_set_piece(encounter)),
        )


def _between_fights(campaign: Campaign, nights: History, desk: Desk) -> None:
    def draw(state: tuple[int, str]) -> None:
        fight, name = state
        with box("wd-banner wd-row" if fight else "wd-row"):
            if fight:
                text(f"They are in the middle of {name}.")
                link("Go there", f"/scenes/{fight}", look="primary")
                Tap("Bring them back", partial(campaign.come_back, nights.game))
            else:
                link("New fight", f"/{nights.game}/encounter", "add")
                if set_pieces_of(game_named(nights.game)) is not None:
                    link("Set pieces", f"/{nights.game}/set-piece", "theaters")
                link("Saved encounters", "/", "bookmark_border")
                link("Roster", f"/{nights.game}/roster", "groups")

    banner = Rows(draw)
    desk.on_change(
        lambda: banner.show_one((company_in(nights).fight, company_in(nights).fight_name))
    )


def _recaps(campaign: Campaign, ledger: History) -> None:
    def download(night: int) -> None:
        text = recap(campaign, ledger, night)
        ui.download.content(text, f"game-night-{night}.md", "text/markdown")

    nights = len(night_starts(ledger))
    if not nights:
        raise Refused("there has been no game night yet")
    with popup("Recap as Markdown"):
        text("It holds only what the players saw, so you can hand it round.", "wd-muted")
        with box("wd-row"):
            for night in range(nights, 0, -1):
                Tap(f"Night {night}", partial(download, night), icon="download")
