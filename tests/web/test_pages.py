import re

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE
from tests.campaign.toy.game import MODULE

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)> ${1} `{{ 2 }}`"


def revision(server):
    return server.api.get("fights/1").json()["revision"]


def test_from_paste_to_a_fight_and_keeping_the_roster(serve, visit):
    gm = visit(serve(module=MODULE))
    gm.shot("home")
    gm.tap("Roster")
    gm.arrive("**/roster")
    gm.type("Paste stat blocks or YAML", f"name: '{MARKUP}'\nluck: 5\nunread: [Fleet of foot]")
    gm.sees("not understood: Fleet of foot")
    gm.shot("paste")
    gm.tap("Save and fight")
    gm.arrive("**/encounter?*")
    gm.shot("builder")
    gm.tap("Start the fight")
    gm.arrive("**/scenes/1")
    gm.sees(f"Heroes against {MARKUP}")
    assert gm.taps == 4

    gm.go("/toy/roster")
    expect(gm.page.get_by_label("Paste stat blocks or YAML")).to_have_value("")
    gm.tap(MARKUP)
    gm.tap("A player's")
    gm.sees("a hero has at most 3 luck")
    gm.tap("Edit as YAML")
    gm.type("The sheet as YAML", "name: Cy\nluck: lots\n")
    gm.tap("Save")
    gm.sees(re.compile(r"line 2.*luck: lots", re.S))
    gm.shot("edit")
    gm.type("The sheet as YAML", "name: Cy\nluck: 1\n")
    gm.tap("Save")
    with gm.page.expect_download() as download:
        gm.tap("Download")
    assert download.value.path().read_text() == "name: Cy\nluck: 1\n"
    gm.tap("Duplicate")
    gm.tap("Cy")
    gm.tap("Delete")
    expect(gm.find("Cy")).to_have_count(0)
    gm.tap("Take it back")
    files = {"di.yaml": "name: Di".encode("utf-16"), "photo.png": b"\x89PNG\r\n\x1a\n\0\0\0"}
    gm.page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": raw} for name, raw in files.items()]
    )
    gm.sees("photo.png:")
    gm.tap("Save to roster")
    gm.tap("Add the examples")
    gm.tap("Head count")
    gm.sees("4 on the roster, 2 pages held")  # this one, and the one that it replaces


def test_building_saving_and_a_ledger_on_a_phone(serve, visit):
    gm = visit(serve(module=MODULE), "/toy/encounter", PHONE, dark=True)
    gm.tap("Start the fight")
    gm.sees("Nobody is on the side of Foes")
    gm.find("Add Bob").dblclick()
    gm.tap("One more Bob")
    gm.type("Name of the fight", "Ambush")
    expect(gm.page.get_by_text("with 1 others")).to_have_count(2)
    gm.tap("Foes start hidden")
    gm.page.reload()
    expect(gm.page.get_by_label("Name of the fight")).to_have_value("Ambush")
    expect(gm.find("Foes start hidden")).to_have_attribute("aria-pressed", "true")
    gm.tap("Save for later")
    gm.shot("builder-phone")
    gm.page.reload()
    expect(gm.page.locator(".wd-count")).to_have_text(["1", "3"])
    assert gm.overflow()[0] == 0
    gm.go("/")
    gm.tap("Play Ambush")
    gm.arrive("**/scenes/1")
    gm.shot("scene-phone")
    assert gm.overflow()[0] == 0
    gm.go("/toy/ledger")
    gm.tap("Start the ledger")
    gm.arrive("**/scenes/2")
    gm.go("/")
    gm.tap("Delete Ambush")
    gm.shot("home-phone")
    assert gm.server.api.get("fights").json() == {"fights": []}
    gm.tap("Take it back")
    expect(gm.find("Carry on: Ambush")).to_be_visible()


def test_a_scene_with_real_dice_through_an_outage_and_a_restart(serve, visit):
    server = serve("--demo", module=MODULE)
    gm = visit(server, "/scenes/1")
    gm.tap("Dice")
    for side in ("Reds", "Blues"):
        gm.tap("Real dice", gm.page.get_by_label(f"Dice for {side}"))
    gm.shot("dice-settings")
    gm.tap("Close")
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    gm.press("s")
    gm.sees("need 4, raise at 8")
    box = gm.page.get_by_label("Dice or total")
    expect(box).to_be_focused()
    gm.type("Dice or total", "6", enter=True)
    gm.sees("roll it again")
    gm.shot("dice")

    # A timed-out connection must not reload the page, and a restart must, with the draft.
    gm.page.evaluate("window.kept = true; socket.emitReserved('connect_error', Error('timeout'))")
    gm.page.evaluate("void socket.io.engine.close()")
    gm.type("Dice or total", "6 3")
    assert gm.page.evaluate("window.kept")
    server.kill()
    gm.page.wait_for_function("!socket.connected")
    gm.find("Roll for me").click()
    expect(gm.find("Roll for me")).to_have_attribute("data-pending", "")
    with gm.page.expect_event("load"):
        server.restart()
    gm.sees("The connection dropped as you tapped “Roll for me”")
    expect(box).to_have_value("6 3")
    gm.tap("Enter")
    expect(gm.page.get_by_text("The connection dropped")).to_have_count(0)
    gm.sees("9 against 4, hit")
    expect(gm.page.locator(".wd-ace")).to_have_text("6")

    gm.tap("Harder rules")
    expect(gm.find("Restart the action")).to_be_visible()
    gm.tap("Undo")
    expect(gm.find("Restart the action")).to_have_count(0)
    gm.tap("Always")
    gm.tap("Take it")
    gm.tap("Swing")
    gm.tap("Miss")
    gm.tap("Reroll")
    gm.tap("Hit")
    gm.tap("Block")
    gm.sees("Ann has 1 luck")
    gm.tap("Swing")
    gm.tap("Hit")
    gm.sees("What does bob do?")
    gm.page.locator("summary").last.click()
    gm.shot("scene")
    assert gm.overflow() == (0, 0)


def test_taps_are_neither_doubled_nor_misapplied(serve, visit):
    server = serve("--demo", module=MODULE)
    gm = visit(server, "/scenes/1", dark=True)
    gm.tap("Very lucky")
    gm.shot("forbidden")
    gm.tap("Allow anyway")
    gm.sees("Ann has 12 luck")
    gm.tap("Blast")
    gm.tap("Ann")
    gm.shot("ticks")
    gm.tap("Done")

    before = revision(server)
    gm.find("Swing").dblclick(delay=60)
    gm.settle()
    assert revision(server) == before + 1
    # Two different buttons, the second before the first has been answered.
    gm.page.evaluate("""() => ["Harder rules", "Undo"].forEach(
        (label) => document.querySelector(`[aria-label="${label}"]`).click())""")
    gm.settle()
    assert revision(server) == before + 3

    kept = gm.page.locator(".wd-entry").last.element_handle()
    server.api.post("fights/1/act", json={"revision": before + 3, "act": {"say": MARKUP}})
    gm.sees(f"Ann: {MARKUP}")
    assert kept.evaluate("row => row.isConnected")
    # As if this tap had crossed that step on the way.
    gm.page.locator("[data-revision]").evaluate("marker => marker.dataset.revision -= 1")
    gm.tap("Undo")
    gm.sees("Play had moved on")
    assert revision(server) == before + 4
