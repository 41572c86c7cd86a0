"""A player's pages. The GM can open any seat's, and then plays as that seat."""

from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

from nicegui import ui
from starlette.requests import Request

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.history import LEDGER, NIGHTS
from wilddie.campaign.seats import Seat
from wilddie.core.game import Game, game_named, games
from wilddie.errors import BadInput
from wilddie.web.clients import cut_off, follow
from wilddie.web.frame import frame, link
from wilddie.web.guard import is_gm, seat_of
from wilddie.widgets.parts import badge, box, empty, heading, text
from wilddie.widgets.screens import screens_for
from wilddie.widgets.seat import my_dice, plain_spectator
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Tap


@dataclass(frozen=True)
class Visit:
    """With the GM's own seat, it is a spectator's."""

    campaign: Campaign
    seat: Seat
    previewed: bool

    def path(self, page: str = "", **query: object) -> str:
        if self.previewed:
            query["seat"] = self.seat.id
        return f"/seat{page}?{urlencode(query)}".rstrip("?")

    def frame(self, title: str, game: Game | None = None) -> ui.element:
        back = partial(link, "Back to the table", self.path(), "arrow_back", "quiet")
        return frame(title, game, back, home=self.path()).classes(remove="wd-full")


def visit_of(campaign: Campaign, request: Request) -> Visit:
    seat = seat_of(campaign, request)
    if is_gm(request) and "seat" in request.query_params:
        asked = request.query_params["seat"]
        everyone = [campaign.seats.gm, *campaign.seats.players()]
        seat = next((seat for seat in everyone if str(seat.id) == asked), None)
        if seat is None:
            raise BadInput("that seat has been revoked")
        return Visit(campaign, seat, True)
    if seat is None and not is_gm(request):
        raise BadInput("this seat has been revoked")
    return Visit(campaign, seat or campaign.seats.gm, False)


def seated(campaign: Campaign) -> Visit:
    """Whose page this is. It is cut off as soon as that seat is revoked."""
    client = ui.context.client
    visit = visit_of(campaign, client.request)

    def check() -> None:
        if campaign.seats.with_id(visit.seat.id) is None:
            cut_off(client)

    follow(campaign, check)
    return visit


def seat_page(visit: Visit, tv: bool) -> None:
    campaign, seat = visit.campaign, visit.seat

    def showing() -> object:
        history = campaign.in_play()
        return history and history.id, [] if tv else campaign.characters_of(seat.id)

    def tools() -> None:
        with box("wd-toolbar"):
            if desk is not None and names():
                Tap("Dice", partial(my_dice, desk), icon="casino", look="quiet")
            link("My characters", visit.path("/character"), "person", "quiet")
            if history is not None:
                link("Reference", visit.path("/reference", game=history.game), "menu_book", "quiet")
            if not names():
                link("TV view", visit.path(tv=1), "tv", "quiet")

    def names() -> list[str]:
        return [] if tv or history is None else campaign.names_of(seat.id, history.game)

    def keep_up() -> None:
        if showing() != shown:
            ui.navigate.reload()

    shown = showing()
    follow(campaign, keep_up)
    history = campaign.in_play()
    desk = None
    header = (lambda: None) if tv else tools
    if history is None:
        advice = "This page moves on by itself when the GM begins."
        with frame("" if tv else seat.name, None, header, home=visit.path()) as main:
            main.classes(remove="wd-full")
            empty("Nothing is in play", advice)
            if not tv:
                _characters(visit)
        return
    shelf, screens = campaign.shelf(history.game), screens_for(history.game)
    desk = SeatDesk(history, shelf, names)
    # A fight's own name may well give away who is hiding in it.
    title = shelf.game.title if tv else ", ".join(names()) or seat.name
    if visit.previewed and not tv:
        title = f"Preview: {title}"
    with frame(title, shelf.game, header, home=visit.path()) as main:
        main.classes("wd-tv" if tv else "wd-seat")
        if names():
            (screens.seat_night if history.kind == NIGHTS else screens.seat)(desk)
        else:
            (plain_spectator if history.kind == NIGHTS else screens.spectator)(desk)
    if history.kind == LEDGER:
        follow(campaign, desk.redraw)  # it says when the roster's sheet differs from its own


def my_characters_page(visit: Visit) -> None:
    with visit.frame("My characters"):
        _characters(visit)


def _characters(visit: Visit) -> None:
    campaign = visit.campaign
    history = campaign.in_play()
    own = campaign.characters_of(visit.seat.id)
    with box("wd-panel wd-narrow"):
        for character in own:
            with box("wd-row wd-nowrap wd-line"):
                path = visit.path("/character", game=character["game"], id=character["id"])
                link(character["name"], path, look="item quiet")
                if len({each["game"] for each in own}) > 1 and character["game"] in games():
                    badge(game_named(character["game"]).title)
                link("Print", visit.path("/sheet", id=character["id"]), "print")
        if not own:
            text("You have no character yet. Make one, or ask the GM for one.", "wd-muted")
        heading("Make a character")
        playing = game_named(history.game) if history else None
        for game in sorted(games().values(), key=lambda game: game is not playing):
            look = "grow primary" if game is playing else "grow"
            with box("wd-row wd-nowrap"):
                link(game.title, visit.path("/character", game=game.name), "add", look)
                rules = link("", visit.path("/reference", game=game.name), "menu_book", "icon")
                rules.props["aria-label"] = f"Reference for {game.title}"
