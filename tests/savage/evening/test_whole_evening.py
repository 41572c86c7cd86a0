"""A GM and three phones play an evening of Halo, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.board import drag, place_of
from tests.savage.test_fight_screen import TARGET, TURN, TWO_OF_CLUBS, Fight, row, taps

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

# Nothing else on any page holds these figures or words.
STALKER = """Stalker (WC)
Attributes: Agility d8, Smarts d6, Spirit d8, Strength d10, Vigor d10
Skills: Fighting d10, Shooting d8, Taunt d12+7
Pace: 6; Parry: 47; Toughness: 73
Gear: Voidglaive (Str+d8)
"""
STATISTICS = ("Parry 47", "Tough 73", "Toughness 73", "d12+7", "Voidglaive")
POINTS, KIT = '[aria-label="Points left"]', "[aria-label=Kit]"


def key_in(phone, keys):
    for key in keys:
        phone.find("Next die" if key == " " else key, ".wd-keypad").click()
    phone.tap("Enter")


def make_a_sniper(phone):
    phone.go("/seat/character?game=savage")
    phone.type("Name", "Juno")
    phone.tap("Sniper")
    expect(phone.page.locator(POINTS)).to_contain_text("3 leftAttribute points10 leftSkill points")
    phone.shot("builder-profession")
    phone.tap("Traits")
    phone.tap("Vigor: more")
    phone.tap("Notice: more")
    phone.shot("builder-traits")
    phone.tap("Edges")
    phone.type("Find an Edge", "Brawny")
    phone.sees("Brawny needs Strength d6 (not d4)")
    phone.shot("builder-edges")
    phone.tap("Qualify for Brawny")
    phone.tap("Save the character")
    phone.sees("Not legal yet: Each Edge but the free one")
    phone.tap("Hindrances")
    phone.tap("Take Curious (Major)")
    phone.shot("builder-hindrances")
    phone.tap("Gear")
    phone.tap("Buy Battle rifle")
    phone.shot("builder-gear")
    assert phone.overflow()[0] == 0
    phone.tap("Save the character")
    phone.arrive(re.compile(r"/seat$"))


def test_an_evening_through_a_dropped_connection_and_a_restart(serve, visit, sit):
    server = serve()
    gm = visit(server, "/savage/roster")
    gm.tap("Add the examples")
    gm.type("Paste stat blocks or YAML", STALKER)
    gm.tap("Save to roster")
    phones = dana, eli, jo = [
        sit(server, "Dana", "Okoro"),
        sit(server, "Eli", "Imai", dark=True),
        sit(server, "Jo"),
    ]
    make_a_sniper(jo)

    gm.go("/savage/night")
    for absent in ("Pike", "Reyes", "Brandt", "Vance"):
        gm.tap(absent)
    gm.tap("Start game night 1")
    eli.sees("4 bennies")
    with taps(jo, 2):
        jo.tap("Roll")
        jo.shot("roll")
        jo.tap("Notice d4")
    gm.sees("Juno: Notice")

    gm.go("/savage/encounter")
    gm.tap("Add Grunt")
    gm.tap("One more Grunt")
    gm.shot("encounter")
    gm.tap("Start the fight")
    gm.arrive("**/scenes/*")
    fight = Fight(server)
    gm.tap("Add")
    gm.tap("Hidden")
    gm.tap("Stalker")
    expect(row(gm, "Stalker")).to_contain_text("hidden")
    gm.tap("Grunt: rolls and details")
    gm.shot("gm-figure")
    gm.tap("In secret")
    gm.tap("Survival")
    gm.sees("Survival")

    fight.turn_of("okoro-1")
    fight.deal("okoro-1", TWO_OF_CLUBS)
    dana.sees("Your turn")
    dana.sees("Odds show once the GM reveals this foe")
    expect(eli.page.locator(TURN)).to_be_hidden()
    dana.tap("Dice")
    dana.tap("Real dice")
    dana.tap("Close")
    dana.tap("Assault rifle 30")
    dana.tap("Grunt 2", TARGET)
    dana.shot("phone-turn")
    gm.shot("gm-hidden")
    assert dana.overflow()[0] == 0

    # A tap on a dead link is applied once, when the link is back.
    before = fight.get()["revision"]
    dana.page.evaluate("socket.io.reconnection(false); socket.io.engine.close(); 0")
    dana.page.wait_for_function("!socket.connected")
    dana.find("Attack").click()
    dana.page.evaluate("socket.io.reconnection(true); socket.connect(); 0")
    dana.sees("Okoro: Assault rifle (Shooting)")
    assert fight.get()["revision"] == before + 1

    with (
        dana.page.expect_event("load"),
        eli.page.expect_event("load"),
        jo.page.expect_event("load"),
        gm.page.expect_event("load"),
    ):
        server.restart()
    dana.settle()
    dana.shot("phone-keypad")
    key_in(dana, "1 1")
    dana.tap("Benny: reroll")
    key_in(dana, "5 2")
    key_in(dana, "7 7")
    jo.sees("Grunt 2: is down")
    expect(dana.page.locator(KIT)).to_contain_text("29/30")
    dana.shot("phone-after")

    for phone in phones:
        sent = phone.received()
        assert "Grunt 2" in sent
        for secret in ("Stalker", "stalker", "Grunt 1: Survival", "raise at", server.key):
            assert secret not in sent
    gm.tap("Reveal Stalker")
    eli.sees("Out of hiding: Stalker")
    fight.turn_of("juno-1")
    jo.tap("Stalker", TARGET)
    jo.tap("Attack")
    jo.sees("Juno: Battle rifle (Shooting) → Stalker")
    for phone in phones:
        assert not [secret for secret in STATISTICS if secret in phone.received()]
    gm.tap("Stalker: rolls and details")
    gm.tap("Its statistics too")
    gm.tap("Close")
    jo.tap("Stalker: statistics")
    jo.sees("Voidglaive")
    assert all(secret in jo.received() for secret in ("Parry 47", "Tough 73", "d12+7"))
    jo.tap("Close")

    gm.page.locator("summary", has_text="Okoro: Assault rifle (Shooting), rerolled").click()
    with taps(gm, 3):
        gm.tap("Amend", gm.page.locator("details[open]"))
        gm.tap("Cover −4")
        gm.sees("Grunt 2 is back in the fight")
        gm.shot("amend")
        gm.tap("Apply")
    expect(eli.page.get_by_role("img", name="Grunt 2: fighting")).to_be_visible()

    fight.post("act", act={"do": "set", "who": "okoro-1", "wounds": 2})
    gm.tap("Add")
    gm.tap("A draw")
    gm.tap("Back to the night")
    dana.sees("2 wounds, 2 bennies, 20 XP")
    expect(dana.page.locator(KIT)).to_contain_text("29/30")
    gm.sees("Heal Okoro")
    gm.shot("gm-night")
    eli.shot("phone-night")
    eli.tap("Dice")
    eli.tap("Real dice")
    eli.tap("Close")
    eli.tap("Heal Okoro")
    key_in(eli, "6 1")
    dana.sees("1 wound, 2 bennies")
    eli.tap("Roll")
    eli.tap(eli.page.get_by_label("Notice"))
    eli.sees("need 4, raise at 8")
    eli.shot("phone-trait-rolls")
    key_in(eli, "5 1")
    eli.sees("Imai: Notice")
    gm.tap("An hour passes")
    for _ in range(3):
        gm.tap("Experience: more")
    gm.tap("End the night")
    jo.sees("unhurt, 5 XP, 1 Advance to spend")

    jo.go("/seat/character")
    jo.tap("Juno")
    jo.sees("5 XP. 1 Advance to spend.")
    jo.shot("builder-advances")
    jo.tap("An attribute")
    jo.tap("Spirit → d6")
    jo.tap("Save the character")
    gm.sees(re.compile("^unhurt, 5 XP$"))


def test_a_phone_moves_on_the_board_and_a_tv_shows_it(serve, visit, sit):
    server = serve()
    gm = visit(server, "/savage/roster")
    gm.tap("Add the examples")
    gm.go("/savage/encounter?example=landing-zone")
    gm.tap("Start the fight")
    gm.arrive("**/scenes/*")
    gm.tap("Elite Major: rolls and details")
    gm.tap("Nothing")
    fight = Fight(server)
    fight.turn_of("okoro-1")
    dana = sit(server, "Dana", "Okoro")
    dana.shot("phone-board-top")
    dana.page.locator(".bd-board").scroll_into_view_if_needed()
    drag(dana, "Okoro", (6, 12), touch=True)
    assert place_of(gm, "Okoro") == pytest.approx((6, 12), abs=0.3)
    dana.shot("phone-board")
    dana.tap("Attack")
    gm.sees("Okoro: Assault rifle (Shooting)")
    dana.page.set_viewport_size({"width": 1920, "height": 1080})
    dana.go("/seat?tv=1")
    dana.sees("Okoro: Assault rifle (Shooting)")
    dana.shot("tv")
    assert dana.overflow() == (0, 0)
    assert "Jackal 3" in dana.received()
    assert not re.search("Elite Major|elite-major", dana.received())
