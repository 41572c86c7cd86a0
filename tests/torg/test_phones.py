"""Players' phones and the TV in a real browser, from a game night into a fight and back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import LAPTOP, PHONE
from tests.fit import hidden
from tests.torg.test_fight_screen import TARGET, pick, start

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

SECRET = {"name": "Lurker", "attributes": {"dexterity": 9}, "ord": True}
OGRE = {"name": "Ogre", "attributes": {"dexterity": 71, "toughness": 83}, "ord": True}


def test_an_evening_on_phones_keeps_its_secrets(serve, visit, sit):
    server = serve()
    gm = visit(server, "/torg/roster")
    gm.tap("Add the examples")
    marta, orla = sit(server, "Ana", "Marta Reyes"), sit(server, "Ben", "Dame Orla")
    gm.go("/torg/night")
    gm.tap("Start game night 1")
    marta.tap("Skills")
    marta.tap(re.compile("^Find"))
    marta.tap("Spend a possibility")
    gm.sees("9 possibilities")
    gm.shot("torg-night")

    gm.go("/torg/encounter?example=storm-in-the-ferns")
    pick(gm, "Cards", "A real deck, with tracked hands")
    start(gm)
    path = f"fights/{server.fight('torg')}"

    def post(route, **body):
        body["revision"] = server.api.get(path).json()["revision"]
        server.api.post(f"{path}/{route}", json=body).raise_for_status()

    for card in (5, 6, 7, 8, 40, 1, 36, 64, 95, 2, 3, 4):  # Dame Orla holds the Monologue
        post("answer", answer={"card": card})
    post("answer", answer={"card": 13, "stand_in": True})
    post("act", act={"do": "add", "sheet": OGRE, "side": "Villains"})
    gm.tap("Secrets")
    gm.tap("Newcomers arrive hidden")
    post("act", act={"do": "add", "sheet": SECRET, "side": "Villains"})

    marta.sees("Your turn")
    orla.sees("Your turn")
    expect(
        marta.page.get_by_label("Me", exact=True).get_by_label("9 possibilities")
    ).to_be_visible()
    marta.tap("Ogre", TARGET)
    assert marta.overflow()[0] == 0
    marta.page.evaluate("scrollTo(0, 0)")
    marta.shot("torg-phone")
    marta.tap(marta.page.locator("[aria-label=Turn] .wd-primary"))
    marta.sees("Waiting for Dame Orla")
    marta.shot("torg-phone-after")
    marta.tap("Haste", "[aria-label='Pool a card']")
    tv = sit(server, "TV", size=LAPTOP, dark=True)
    tv.go("/seat?tv=1")
    tv.sees("Marta Reyes: pools Haste")
    tv.shot("torg-tv")
    orla.sees("Monologue")
    for screen in (marta, tv):
        sent = screen.received()
        assert "Ogre" in sent
        assert not re.search(r"(?i)lurker|dodge 71|tough\w* 83|strength \d\d", sent)
        # Asking which card was drawn lists every kind. Nobody holds a Leadership.
        assert sent.count("Monologue") == sent.count("Leadership")

    post("act", act={"do": "set", "who": "marta-reyes", "wounds": 1})
    post("act", act={"do": "end", "winner": "Heroes"})
    gm.go(f"/scenes/{server.fight('torg')}")
    gm.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    assert hidden(gm, ".wd-toolbar") == hidden(gm, ".wd-header") == 0
    gm.page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    gm.tap("Back to the night")
    gm.sees("9 possibilities, 1 wound, 4 cards")


def test_a_hero_is_made_on_a_phone(serve, visit, sit):
    server = serve()
    phone = sit(server, "Ana")
    phone.go("/seat/character?game=torg")
    phone.type("Name", "Bran")
    pick(phone, "Start from a template", "Knight Errant (Aysle)")
    phone.sees("12 adds left")
    phone.tap("Reality: more")
    phone.sees("11 adds left")
    assert phone.overflow()[0] == 0
    phone.shot("torg-making")
    phone.tap("Random")
    phone.sees("0 adds left")
    phone.tap("Save the character")
    phone.arrive("**/seat")
    visit(server, "/torg/roster").sees("Bran")
