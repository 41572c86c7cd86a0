"""The Landing zone in a real browser: playing on the board, and the GM's tools for it."""

import io
import re

import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.board import drag, mark, pixels, place_of, point, swipe, tap_token, token
from tests.browser import PHONE
from tests.fit import hidden
from tests.savage.test_fight_screen import TARGET, TURN, TWO_OF_CLUBS, Fight, row, taps

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser


def landing_zone(serve, visit, **window):
    server = serve()
    gm = visit(server, **window)
    gm.tap("Play Landing zone")
    gm.arrive("**/scenes/*")
    fight = Fight(server)
    fight.turn_of("okoro-1")
    fight.deal("okoro-1", TWO_OF_CLUBS)
    expect(token(gm, "Okoro")).to_have_accessible_name(re.compile("acting"))
    return gm, fight


def pressed(gm, group):
    chosen = gm.page.locator(f'{TURN} [aria-label="{group}"] [aria-pressed=true]')
    return [button.get_attribute("aria-label") for button in chosen.all()]


def test_a_marine_moves_shoots_through_cover_and_another_throws_a_grenade(serve, visit):
    gm, fight = landing_zone(serve, visit)
    assert gm.overflow() == (0, 0)
    revision = fight.get()["revision"]
    drag(gm, "Okoro", (14, 13))
    gm.sees('That is 10.0", and Okoro has')
    assert place_of(gm, "Okoro") == (4, 13) and fight.get()["revision"] == revision
    expect(token(gm, "Okoro")).to_be_in_viewport()
    drag(gm, "Okoro", (7.5, 13))
    assert 'moves 3.5"' in fight.said(1)

    # The crates that she leans on are no bar, but the barricade is the Grunts' cover.
    with taps(gm, 3):
        tap_token(gm, "Grunt 1")
        assert (pressed(gm, "Target"), pressed(gm, "Cover")) == (["Grunt 1"], ["−2"])
        gm.shot("board-aiming")
        gm.tap("Attack")
    shot = next(e["text"] for e in reversed(fight.get()["log"]) if "(Shooting)" in e["text"])
    assert "Grunt 1" in shot and "minor cover" in shot
    while fight.get()["question"]["kind"] != "turn":
        fight.post("auto")
    gm.sees("Drag to use the movement that is left")
    drag(gm, "Okoro", (7.5, 11))
    assert 'moves 2"' in fight.said(1)
    assert fight.get()["question"]["figures"] == ["okoro-1"]  # she has half an inch left
    gm.tap("Next")

    fight.turn_of("imai-1")
    expect(token(gm, "Imai")).to_have_accessible_name(re.compile("acting"))
    drag(gm, "Imai", (5, 13))
    drag(gm, "Jackal 1", (9, 10))
    assert "moved by hand" in fight.said(1)
    gm.tap(re.compile("Fragmentation grenade"))
    point(gm, (9.5, 8.5))
    assert pressed(gm, "Target") == ["Jackal 1"]
    drag(gm, (9.5, 8.5), (8.5, 10.5))
    assert pressed(gm, "Target") == ["Jackal 1", "Okoro"]
    expect(token(gm, "Okoro")).to_have_attribute("data-under", "true")
    gm.shot("board-grenade")
    gm.tap("Okoro", TARGET)
    expect(token(gm, "Okoro")).to_have_attribute("data-under", "false")
    assert gm.overflow() == (0, 0)
    gm.tap("Attack")
    assert "Imai: Fragmentation grenade (Throwing) → Jackal 1" in fight.said(12)


def test_the_gm_draws_overrules_and_puts_the_map_away(serve, visit):
    gm, fight = landing_zone(serve, visit, dark=True)
    tap_token(gm, "Grunt 1")
    gm.tap("Draw")
    drag(gm, (12, 9), (12, 17))
    gm.sees("Okoro cannot see Grunt 1")
    gm.tap("Rough")
    drag(gm, (1, 12), (3, 14))
    for corner in [(2, 22), (6, 21), (4, 25), (2, 22)]:
        point(gm, corner)
    expect(gm.page.locator('.bd-area polygon[points="2,22 6,21 4,25"]').first).to_be_visible()
    gm.shot("board-drawing")
    gm.tap("Overrule")
    drag(gm, "Okoro", "Grunt 1")
    gm.tap("In sight")
    gm.tap("Light")
    gm.shot("board-overrule")
    gm.tap("Done")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    assert pressed(gm, "Cover") == ["−1"]
    gm.tap("Draw")
    gm.tap("Erase")
    point(gm, (12, 16))
    assert "erased" in fight.said(1)
    gm.tap("Ruler")
    drag(gm, (2, 13), (2, 18))
    gm.sees('5" · 6" on foot')
    gm.tap("Ruler")
    for name, slide, state in (("Jackal 1", False, "Shaken"), ("Jackal 2", True, "out")):
        with taps(gm, 1):
            mark(gm, name, slide=slide)
        expect(token(gm, name)).to_have_accessible_name(re.compile(state))
    token(gm, "Jackal 3").focus()
    gm.press("Delete")
    expect(token(gm, "Jackal 3")).to_have_attribute("data-out", "true")
    expect(row(gm, "Okoro").get_by_text("Parry 5 · Tough 9 (4)")).to_be_visible()
    expect(gm.find("Jackal 1: shaken")).to_be_visible()
    assert hidden(gm, ".sw-order") == 0

    token(gm, "Okoro").focus()
    for key in ("ArrowLeft", "ArrowLeft", "Enter"):
        gm.press(key)
    assert place_of(gm, "Okoro") == (2, 13) and 'moves 3"' in fight.said(1)

    gm.tap("Map")
    gm.type("Width", "10", enter=True)
    gm.sees("would be off the map")
    files = gm.page.locator("input[type=file]")
    files.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"<svg/>"})
    gm.sees("not a picture")
    files.set_input_files({"name": "b.png", "mimeType": "image/png", "buffer": bytes(8_000_001)})
    gm.sees("too large")
    gm.shot("board-map")
    saved = io.BytesIO()
    Image.new("RGB", (30, 26), "tan").save(saved, "PNG")
    files.set_input_files({"name": "c.png", "mimeType": "image/png", "buffer": saved.getvalue()})
    address = gm.server.url + gm.page.locator(".bd-map image").get_attribute("href")
    assert gm.page.request.get(address).body() == saved.getvalue()
    assert httpx.get(address, trust_env=False).status_code == 401

    gm.tap("No map")
    expect(gm.page.locator(".bd-token")).to_have_count(0)
    gm.shot("board-off")
    gm.tap("Use the board")
    assert place_of(gm, "Okoro") == (2, 13)


def test_fingers_drag_pinch_and_pan(serve, visit):
    gm, _ = landing_zone(serve, visit, size=PHONE)
    drag(gm, "Okoro", (4, 17), touch=True)
    assert place_of(gm, "Okoro") == (4, 17)
    mark(gm, "Elite Major", touch=True)
    expect(token(gm, "Elite Major")).to_have_accessible_name(re.compile("Shaken"))
    mark(gm, "Jackal 1", touch=True, slide=True)
    expect(token(gm, "Jackal 1")).to_have_attribute("data-out", "true")
    gm.shot("board-phone")
    assert gm.overflow()[0] == 0
    left, right = pixels(gm, (12, 9)), pixels(gm, (18, 9))
    swipe(gm, (left, pixels(gm, (9, 9))), (right, pixels(gm, (21, 9))))
    zoomed = pixels(gm, (12, 9)), pixels(gm, (18, 9))
    assert zoomed[1][0] - zoomed[0][0] == pytest.approx(2 * (right[0] - left[0]), abs=2)
    swipe(gm, (zoomed[0], left))
    assert pixels(gm, (12, 9)) == pytest.approx(left, abs=2)
    gm.tap("Fit")
    assert pixels(gm, (18, 9)) == pytest.approx(right, abs=1)
