"""The address of each page. The guard lets a player reach only those under /seat."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from nicegui import app, ui

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.copies import SUFFIX
from wilddie.core.data import slug
from wilddie.core.files import Document
from wilddie.core.game import game_named, games
from wilddie.errors import BadInput
from wilddie.web.builder import builder_page
from wilddie.web.campaigns import campaigns_page
from wilddie.web.character import CharacterPage
from wilddie.web.compare import compare_page
from wilddie.web.frame import frame, link
from wilddie.web.guard import refusal
from wilddie.web.home import home_page
from wilddie.web.ledger import ledger_page
from wilddie.web.players import players_page
from wilddie.web.reference import reference
from wilddie.web.roster import roster_page
from wilddie.web.rules import RulesPage
from wilddie.web.scene import scene_page, set_piece_page
from wilddie.web.seat import my_characters_page, seat_page, seated, visit_of
from wilddie.web.sharing import Sharing
from wilddie.web.sim import onward_page, sim_page
from wilddie.web.worth import worth_page
from wilddie.widgets.paper import printed_sheets
from wilddie.widgets.parts import empty
from wilddie.widgets.screens import screens_for

# A long timeout here, and not on the server, keeps a page through an outage with a quick heartbeat.
_page = partial(ui.page, reconnect_timeout=300, response_timeout=30)


def add_pages(campaign: Campaign, sharing: Sharing) -> None:
    """Each is async, so that it runs on the one thread that uses the campaign."""
    _add_seat_pages(campaign)

    @_page("/")
    async def home() -> None:
        with _excused():
            home_page(campaign)

    @_page("/scenes/{id}")
    async def scene(id: str) -> None:
        with _excused():
            scene_page(campaign, campaign.scene(id))

    @_page("/players")
    async def players() -> None:
        with _excused():
            players_page(campaign, sharing)

    @_page("/campaigns")
    async def campaigns() -> None:
        with _excused():
            campaigns_page(campaign, sharing)

    @app.get("/export")
    async def export() -> Response:
        disposition = f"attachment; filename*=UTF-8''{quote(campaign.path.stem + SUFFIX)}"
        headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
        return Response(campaign.export(), headers=headers, media_type="application/octet-stream")

    @app.get("/sheet")
    async def sheet(id: str = "") -> Response:
        return _printed(campaign, id)

    @_page("/{game}/night")
    async def night(game: str) -> Response | None:
        with _excused():
            if game_named(game).fights is None:
                ledgers = [(s.played, s.id) for s in campaign.scenes() if s.game == game]
                return RedirectResponse(f"/scenes/{max(ledgers)[1]}" if ledgers else "ledger", 303)
            return RedirectResponse(f"/scenes/{campaign.nights(game).id}", 303)
        return None

    @_page("/{game}/character")
    async def character(game: str, id: str = "") -> None:
        with _excused():
            CharacterPage(campaign, campaign.shelf(game), id, None)

    @_page("/{game}/reference")
    async def game_reference(game: str) -> None:
        with _excused(), frame("Reference", game_named(game)):
            reference(campaign.shelf(game).pack)

    @_page("/scenes/{id}/onward")
    async def onward(id: str) -> None:
        with _excused():
            onward_page(campaign, campaign.scene(id))

    @_page("/{game}/sim")
    async def sim(game: str, saved: str = "", example: str = "") -> None:
        with _excused():
            sim_page(campaign, campaign.shelf(game), saved, example)

    @_page("/{game}/compare")
    async def compare(game: str, before: str = "", after: str = "") -> None:
        with _excused():
            compare_page(campaign.shelf(game), before, after)

    @_page("/{game}/worth")
    async def worth(game: str) -> None:
        with _excused():
            worth_page(campaign.shelf(game))

    @_page("/{game}/roster")
    async def roster(game: str) -> None:
        with _excused():
            roster_page(campaign.shelf(game))

    @_page("/{game}/encounter")
    async def encounter(
        game: str, saved: str = "", example: str = "", add: str = "", draft: str = ""
    ) -> None:
        with _excused():
            builder_page(campaign, campaign.shelf(game), saved, example, add.split(","), draft)

    @_page("/{game}/set-piece")
    async def set_piece(game: str) -> None:
        with _excused():
            set_piece_page(campaign, campaign.shelf(game))

    @_page("/{game}/ledger")
    async def ledger(game: str) -> None:
        with _excused():
            ledger_page(campaign, campaign.shelf(game))

    @_page("/{game}/rules")
    async def rules(game: str) -> None:
        with _excused():
            RulesPage(campaign.shelf(game))

    @_page("/{game}/pages/{name}")
    async def own_page(game: str, name: str) -> None:
        with _excused():
            pages = screens_for(game_named(game).name).pages()
            title = next((title for title in pages if slug(title) == name), None)
            if title is None:
                raise BadInput("this game has no such page")
            with frame(title, game_named(game)):
                pages[title](campaign.shelf(game))


@contextmanager
def _excused() -> Iterator[None]:
    """A page that cannot be shown says why, and leads home."""
    try:
        yield
    except BadInput as error:
        ui.context.client.content.clear()
        ui.status_code(404)
        with frame("Not here"), empty("This page cannot be opened", str(error)):
            link("Back to the table", "/", look="primary")


def _add_seat_pages(campaign: Campaign) -> None:
    @_page("/seat")
    async def seat(tv: str = "") -> None:
        with _excused_to_player():
            seat_page(seated(campaign), bool(tv))

    @_page("/seat/character")
    async def character(game: str = "", id: str = "") -> None:
        with _excused_to_player():
            if game:
                CharacterPage(campaign, campaign.shelf(game), id, seated(campaign))
            else:
                my_characters_page(seated(campaign))

    @_page("/seat/reference")
    async def seat_reference(game: str = "") -> None:
        with _excused_to_player(), seated(campaign).frame("Reference"):
            reference(campaign.shelf(game).pack)

    @app.get("/seat/sheet")
    async def sheet(request: Request, id: str = "") -> Response:
        with suppress(BadInput):
            own = campaign.characters_of(visit_of(campaign, request).seat.id)
            if id in [str(character["id"]) for character in own]:
                return _printed(campaign, id)
        return refusal(403, "that character is not yours")


def _printed(campaign: Campaign, id: str) -> Response:
    for shelf in map(campaign.shelf, games()):
        for member in shelf.roster():
            if str(member["id"]) == id:
                try:
                    with Document(member["sheet"]["name"], "").blamed():
                        return HTMLResponse(printed_sheets([member["sheet"]], shelf.pack))
                except BadInput as error:
                    return refusal(422, str(error))
    return refusal(404, "there is no such character")


@contextmanager
def _excused_to_player() -> Iterator[None]:
    """NiceGUI's own page for a fault shows its message, which might hold a secret."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, BadInput):
            app.handle_exception(error)
        ui.context.client.content.clear()
        ui.status_code(404 if isinstance(error, BadInput) else 500)
        why = str(error) if isinstance(error, BadInput) else "Something went wrong. Tell the GM."
        with frame("Not here", None, lambda: None, "/seat"), empty("This cannot be opened", why):
            link("Back to the table", "/seat", look="primary")
