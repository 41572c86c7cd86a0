"""A GM and three phones. The phones come in at another loopback address."""

import json
import re
import socket

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE
from tests.campaign.toy.game import MODULE
from tests.web.test_sharing import can_bind

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

SHARED = "127.0.0.2"
MARKUP = "<img src=x onerror=alert(1)>"


def act(server, fight, verb="act", **body):
    revision = server.api.get(f"fights/{fight}").json()["revision"]
    answer = server.api.post(f"fights/{fight}/{verb}", json={"revision": revision, **body})
    return answer.raise_for_status().json()


def key_in(phone, keys):
    for key in keys:
        phone.find(key, ".wd-keypad").click()
    phone.tap("Enter")


@pytest.mark.skipif(not can_bind(SHARED), reason="there is no 127.0.0.2")
def test_an_evening_through_a_dropped_connection_and_a_restart(serve, visit):
    server = serve("--share-at", SHARED, module=MODULE)
    gm = visit(server, "/toy/roster")
    gm.tap("Add the examples")
    gm.go("/players")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((SHARED, server.port))
    gm.tap("Turn on sharing")
    gm.sees("plain HTTP")

    phones = []
    for name in ("Dana", "Eli", MARKUP):
        phone = visit(server, None, PHONE, url=f"http://{SHARED}:{server.port}")
        phone.record_pages()
        phone.page.goto(phone.url)
        phone.page.get_by_label("Your name").fill(name)
        phone.find("Ask to join").click()
        phone.sees("Waiting for the GM")
        phone.shot("waiting")
        gm.shot("players")
        gm.tap("Let in")
        if name == "Dana":
            gm.tap("Ann")
        gm.tap("Done")
        phones.append(phone)
    dana, eli, watcher = phones

    eli.arrive("**/seat")
    eli.go("/seat/character?game=toy")
    eli.type("Name", "ann")
    for _ in range(4):
        eli.tap("More luck")
    eli.page.reload()
    eli.sees("Luck 4")
    eli.tap("Save the character")
    eli.sees("That name is taken")
    eli.type("Name", "Cy")
    eli.tap("Save the character")
    eli.sees("Not legal yet: a hero has at most 3 luck")
    eli.shot("character")
    eli.tap("Random")
    eli.tap("Save the character")
    eli.arrive("**/seat")

    gm.go("/toy/night")
    gm.tap("Start game night 1")
    dana.sees("0 hits, 3 luck, 0 xp")
    gm.shot("night")
    gm.go("/toy/encounter")
    gm.tap("Add Bob")
    gm.tap("Start the fight")
    gm.arrive("**/scenes/2")
    gm.tap("Secrets")
    gm.tap("Newcomers arrive hidden")
    gm.shot("secrets")
    gm.tap("Close")
    act(server, 2, act={"join": "Lurker"})
    act(server, 2, act={"who": "lurker", "pray": True})
    act(server, 2, act={"who": "bob", "luck": 771, "anyway": True})
    act(server, 2, act={"say": "is being followed", "secret": True})
    gm.sees("is being followed")

    dana.sees("Ann has 3 luck, Cy has 3 luck")
    dana.tap("Undo")
    dana.sees("Only the GM may do that")
    dana.tap("Dice")
    dana.tap("Real dice")
    dana.tap("Close")
    eli.sees("Waiting for Ann")
    expect(eli.find("Swing")).to_have_count(0)

    # A tap on a dead link is applied once, when the link is back.
    before = server.api.get("fights/2").json()["revision"]
    dana.page.evaluate("socket.io.reconnection(false); socket.io.engine.close(); 0")
    dana.page.wait_for_function("!socket.connected")
    dana.find("Swing").click()
    dana.page.evaluate("socket.io.reconnection(true); socket.connect(); 0")
    dana.sees("Ann: swing")
    assert server.api.get("fights/2").json()["revision"] == before + 1
    dana.shot("keypad")
    assert dana.overflow()[0] == 0

    for visitor in (gm, *phones):
        visitor.page.evaluate("window.stale = true")
    server.restart()
    for visitor in (gm, *phones):
        visitor.page.wait_for_function("!window.stale && window.did_handshake")
    key_in(dana, "5")
    gm.tap("Take it")
    # One that play has left behind is reported, and not applied.
    eli.sees("Waiting for the GM")
    # A new page is sent all of its messages again, which must not undo the newer ones.
    eli.go("/seat")
    act(server, 2, act={"say": "looks up"})
    eli.sees("looks up")
    eli.page.evaluate("socket.io.reconnection(false); socket.io.engine.close(); 0")
    eli.page.wait_for_function("!socket.connected")
    eli.find("Pray").click()
    act(server, 2, act={"say": "looks down"})
    before = act(server, 2, "answer", answer={"cover": 6})["revision"]
    eli.page.evaluate("socket.io.reconnection(true); socket.connect(); 0")
    eli.sees(re.compile("Play had moved on|as you tapped “Pray”"))
    eli.sees("looks down")
    assert server.api.get("fights/2").json()["revision"] == before

    gm.sees("Bob: swing")
    expect(gm.page.get_by_text("as you tapped")).to_have_count(0)
    gm.page.locator("summary", has_text="Ann: swing").click()
    gm.taps = 1
    gm.tap("Amend", gm.page.locator("details[open]"))
    gm.tap("Cover 2")
    gm.sees("Bob has 0 hits")
    gm.shot("amend")
    gm.tap("Apply")
    assert gm.taps == 4
    gm.sees("may be affected")
    if server.api.get("fights/2").json()["question"]["purpose"] == "block":
        dana.tap("Take it")
    act(server, 2, act={"who": "ann", "hits": 2})
    watcher.go("/seat?tv=1")
    watcher.sees("Bob: swing")
    for phone in phones:
        sent = phone.received()
        assert "swing" in sent
        for secret in ("Lurker", "lurker", "771 luck", "being followed", server.key):
            assert secret not in sent
    assert "need 4" not in dana.received()

    gm.tap("Back to the night")
    gm.arrive("**/scenes/1")
    gm.tap("End the night")
    dana.sees("2 hits, 3 luck, 1 xp")
    gm.tap("Recap")
    with gm.page.expect_download() as download:
        gm.tap("Night 1")
    assert "- Ann: attended, 2 hits, 3 luck, 1 xp" in download.value.path().read_text()

    gm.go("/players")
    gm.sees(MARKUP)
    gm.tap("Revoke", gm.page.get_by_role("group", name="Eli"))
    gm.tap("Revoke the seat")
    eli.sees("You have no seat here now")
    gm.tap("Turn off sharing")
    dana.page.wait_for_function("!socket.connected")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((SHARED, server.port))


def test_a_seats_routes_the_reference_and_moving_between_campaigns(serve, visit, sit):
    server = serve("--demo", module=MODULE)
    phone = sit(server, "Dana", "Ann")
    with server.client(phone.seat["key"]) as player:

        def post(verb, **body):
            return player.post(f"fights/1/{verb}", json={"revision": 0, **body})

        assert post("act", act={"who": "ann", "luck": 9}).status_code == 403
        assert post("answer", answer={"cover": 0, "anyway": True}).status_code == 403
        assert post("undo").status_code == 403
        assert "against" not in json.dumps(post("answer", answer={"cover": 0}).json()["log"][0])
        assert post("answer", answer={"cover": 0}).status_code == 409
    phone.sees("Ann: swing")
    # A tap that never arrives is not answered, so the page itself must say so.
    phone.page.evaluate("socket.io.reconnection(false); socket.io.engine.close(); 0")
    phone.page.wait_for_function("!socket.connected")
    phone.find("Pray").click()
    phone.page.evaluate(
        "socket.sendBuffer.length = 0; socket.io.reconnection(true); socket.connect(); 0"
    )
    phone.sees("The connection dropped as you tapped “Pray”")
    phone.tap("OK")
    phone.tap("Reference")
    phone.arrive("**/reference*")
    phone.type("Search the rules", "SWING")
    expect(phone.page.locator("article h2")).to_have_text(["Swing", "Blocking"])
    phone.shot("reference")
    phone.type("Search the rules", "luck stops")
    expect(phone.page.locator("article h2")).to_have_text(["Blocking"])

    gm = visit(server, "/campaigns")
    with gm.page.expect_download() as download:
        gm.tap("Export this campaign")
    gm.type("Name of a new campaign", "Thursday")
    gm.tap("Begin it")
    gm.sees("The table is set")
    phone.was_offline = True
    phone.sees("Join the table")
    gm.go("/campaigns")
    gm.shot("campaigns")
    file = {"name": "a.wilddie", "mimeType": "a/b", "buffer": download.value.path().read_bytes()}
    gm.page.locator("input[type=file]").set_input_files(file)
    gm.sees("The duel")
    phone.arrive("**/seat")
    assert server.api.get("fights/1").json()["revision"] == 1
