"""The GM's page for sharing the table, letting players in and giving them characters."""

from functools import partial

import segno
from nicegui import ui

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.seats import Knock, Seat
from wilddie.campaign.shelf import Shelf
from wilddie.core.data import Json
from wilddie.core.game import games
from wilddie.errors import BadInput
from wilddie.web.clients import follow
from wilddie.web.frame import frame, link
from wilddie.web.sharing import WARNING, Sharing
from wilddie.widgets.parts import badge, box, empty, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, notice, popup


def players_page(campaign: Campaign, sharing: Sharing) -> None:
    def draw_sharing(address: str) -> None:
        if not address:
            text("Only this machine can connect.", tag="strong")
            Tap("Turn on sharing", sharing.turn_on, icon="wifi", look="primary")
            return
        text("Scan this on the same network, or type the address.")
        _qr_code(f"{sharing.url}/join", "QR code for joining")
        text(sharing.url, "wd-title", "p")
        if len(addresses := sharing.addresses()) > 1:
            text("If phones cannot connect, try another of this machine's addresses.", "wd-muted")
            Segments("Address", {each: each for each in addresses}, address, sharing.turn_on)
        Tap("Turn off sharing", sharing.turn_off, icon="wifi_off")

    def draw_seat(row: tuple[Seat, list[str]]) -> None:
        seat, names = row
        with box("wd-row wd-ruled").props("role=group") as line:
            line.props["aria-label"] = seat.name
            with box("wd-name"):
                text(seat.name, "wd-title", "p")
                text(", ".join(names) or "No character, so only watching", "wd-muted")
            Tap("Characters", partial(_give_characters, campaign, seat), icon="person")
            link("Preview", f"/seat?seat={seat.id}", "visibility").props("target=_blank")
            Tap("New phone", partial(_hand_over, sharing, seat), icon="qr_code", look="icon")
            Tap("Revoke", partial(_revoke, campaign, seat), icon="block", look="icon danger")

    def refresh() -> None:
        state.show_one(sharing.address)
        players = campaign.seats.players()
        names = {s.id: [c["name"] for c in campaign.characters_of(s.id)] for s in players}
        seats.show({seat.id: (seat, names[seat.id]) for seat in players})
        nobody.set_visibility(not players)

    with frame("Players"), box("wd-columns"):
        with box("wd-panel"):
            heading("Sharing")
            state = Rows(draw_sharing).classes("wd-roomy")
            text(WARNING, "wd-problem wd-warn", "p")
            link("Open the view for a TV", "/seat?tv=1", "tv").props("target=_blank")
        with box("wd-panel"):
            heading("Seats")
            knocks(campaign)
            nobody = empty("Nobody has joined yet", "Those who ask appear here, to be let in.")
            seats = Rows(draw_seat)
    follow(campaign, refresh)


def knocks(campaign: Campaign, most: int | None = None) -> ui.element:
    """Those who are asking to join."""

    def let_in(knock: Knock) -> None:
        _give_characters(campaign, campaign.seats.let_in(knock))

    def draw(knock: Knock) -> None:
        with box("wd-banner wd-row").props("role=group") as line:
            line.props["aria-label"] = f"{knock.name} asks to join"
            text(f"{knock.name} asks to join", "wd-name", "strong")
            badge(f"number {knock.number}")
            Tap("Let in", partial(let_in, knock), look="primary")
            Tap("Turn away", partial(campaign.seats.turn_away, [knock]))

    rows = Rows(draw)
    follow(campaign, lambda: rows.show({k.key: k for k in campaign.seats.knocks()[:most]}))
    return rows


def _give_characters(campaign: Campaign, seat: Seat) -> None:
    def held() -> set[int]:
        return {character["id"] for character in campaign.characters_of(seat.id)}

    def switch(id: int) -> None:
        campaign.seats.give(seat.id, tuple(sorted(held() ^ {id})))
        taps[id].press(id in held())

    def adopt(shelf: Shelf, sheet: Json) -> None:
        known = {member["sheet"]["name"]: member["id"] for member in shelf.roster()}
        id = known.get(sheet["name"]) or shelf.add(sheet, True)
        campaign.seats.give(seat.id, tuple(sorted(held() | {id})))
        close_popup(body)

    def draw_ready_made(game: str) -> None:
        shelf = campaign.shelf(game)
        names = {member["sheet"]["name"] for member in shelf.roster()}
        examples = [member["sheet"] for member in shelf.example_characters() if member["player"]]
        with box("wd-row"):
            for sheet in examples:
                if sheet["name"] not in names:
                    Tap(sheet["name"], partial(adopt, shelf, sheet), icon="person_add")
            if names.issuperset(sheet["name"] for sheet in examples):
                text("There are no more.", "wd-muted")

    taps: dict[int, Tap] = {}
    others = {
        id: s.name for s in campaign.seats.players() for id in s.characters if s.id != seat.id
    }
    with popup(f"Who does {seat.name} play?") as body:
        for game in games().values():
            roster = sorted(campaign.shelf(game.name).roster(), key=lambda m: not m["player"])
            if not roster:
                continue
            heading(game.title)
            with box("wd-row"):
                for member in roster:
                    id, name = member["id"], member["sheet"]["name"]
                    label = f"{name} (with {others[id]})" if id in others else name
                    look = "tick" if member["player"] else "tick quiet"
                    taps[id] = Tap(label, partial(switch, id), look=look).press(id in held())
        heading("A ready-made hero for")
        titles = {game.name: game.title for game in games().values()}
        Segments("Ready-made heroes", titles, "", lambda game: ready_made.show_one(game))
        ready_made: Rows[str] = Rows(draw_ready_made)  # on demand: every game's take a second
        text("A player can also make a character on their phone.", "wd-muted")
        Tap("Done", partial(close_popup, body), look="primary")


def _hand_over(sharing: Sharing, seat: Seat) -> None:
    if not sharing.on:
        raise BadInput("sharing is off", hint="Turn it on first.")
    with popup(f"{seat.name}'s seat"):
        text("Whoever scans this takes the seat, so show it to nobody else.")
        _qr_code(f"{sharing.url}/join?key={seat.key}", "QR code for this seat")


def _revoke(campaign: Campaign, seat: Seat) -> None:
    revoke = partial(campaign.seats.revoke, seat.id)
    notice(f"{seat.name} will be cut off, and must ask to join again.", ("Revoke the seat", revoke))


def _qr_code(url: str, label: str) -> None:
    source = segno.make(url, micro=False).svg_data_uri(light="#fff", omitsize=True)
    box("wd-qr", "img").props.update({"src": source, "alt": label})
