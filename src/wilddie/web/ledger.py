"""Ledgers, for a game whose play carries on from night to night."""

from copy import deepcopy
from functools import partial

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.history import History
from wilddie.campaign.shelf import Shelf
from wilddie.errors import BadInput
from wilddie.web.clients import follow
from wilddie.web.frame import frame, link, open_scene
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, typing_box


def ledger_page(campaign: Campaign, shelf: Shelf) -> None:
    game = shelf.game
    if game.ledgers is None:
        raise BadInput(f"{game.title} has no ledgers")
    own = shelf.roster()
    members = own or shelf.example_characters()
    players = {at for at, member in enumerate(members) if member["player"]}
    chosen = players or set(range(len(members)))
    taps: list[Tap] = []

    def switch(at: int) -> None:
        chosen.symmetric_difference_update({at})
        taps[at].press(at in chosen)

    def start() -> None:
        if not chosen:
            raise BadInput("nobody is ticked", hint="Tick at least one character.")
        sheets = [deepcopy(members[at]["sheet"]) for at in sorted(chosen)]
        title = (name.value or "").strip()[:200] or game.title
        id = campaign.start_ledger(game.name, title, sheets)
        if not shelf.roster():  # Seats are given their characters from it.
            shelf.add_all([(sheet, True) for sheet in sheets])
        open_scene(id)

    with frame("New ledger", game), box("wd-panel wd-form wd-narrow"):
        text("Begin a ledger", "wd-title", "h1")
        name = typing_box("Name", f"ledger {game.name}", "Our campaign").classes("wd-fixed")
        heading("Who plays")
        if not own:
            text("Your roster is empty, so these examples will join it.", "wd-muted")
        with box("wd-row"):
            for at, member in enumerate(members):
                tap = Tap(member["sheet"]["name"], partial(switch, at), look="tick")
                taps.append(tap.press(at in chosen))
        with box("wd-row"):
            Tap("Start the ledger", start, icon="play_arrow", look="primary submit")
            link("Add characters", f"/{game.name}/roster", look="quiet")


def keep_in_step(campaign: Campaign, ledger: History, desk: Desk) -> None:
    """A ledger has its own copies of the sheets and the rules, and outlives changes to both."""
    shelf = campaign.shelf(ledger.game)

    def draw(_: bool) -> None:
        with box("wd-banner wd-row wd-spread"):
            text("The rules in use are not the ones that this ledger is played by.")
            Tap("Play by the rules in use", lambda: ledger.adopt(ledger.revision, shelf.pack))

    banner = Rows(draw).classes("wd-fixed")
    desk.on_change(lambda: banner.show_one(ledger.pack.digest != shelf.pack.digest or None))
    follow(campaign, desk.redraw)
