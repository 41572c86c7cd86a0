"""Each set piece from the home page, with a player on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.savage.rules.staging import hero
from wilddie.campaign.campaign import Campaign

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser


def start(gm, phone, kind, foe=""):
    gm.go("/")
    before = gm.taps
    gm.tap("Set pieces")
    gm.arrive("**/set-piece")
    gm.tap(kind)
    if foe:
        gm.tap(foe, "[aria-label=Foes]")
    gm.tap("Start")
    gm.arrive("**/scenes/*")
    assert gm.taps - before <= 4
    expect(phone.page.get_by_role("region", name=kind)).to_be_visible()
    assert gm.overflow() == (0, 0)


def test_three_set_pieces_with_a_phone(serve, visit, sit, tmp_path):
    (tmp_path / "server-0").mkdir()
    campaign = Campaign(tmp_path / "server-0" / "test.wilddie")
    campaign.shelf("savage").add_all(
        [(hero("Ann", repair=6), True), (hero("Warlord", battle=12), False)]
    )
    campaign.close()
    server = serve()
    gm, phone = visit(server, None), sit(server, "Pat", "Ann")

    start(gm, phone, "Dramatic task")
    phone.sees("to finish in time")
    phone.tap("Work on it")
    gm.sees("Ann: Task (Repair)")
    gm.tap("Undo")
    expect(phone.page.get_by_text("Ann: Task (Repair)")).to_have_count(0)

    start(gm, phone, "Mass battle", "Warlord")
    gm.tap("Foes: modifiers")
    gm.tap("Plan: more")
    gm.tap("Close")
    gm.sees("Battle roll +1")
    phone.tap("Give battle")
    phone.sees(re.compile("The round (goes|is tied)"))
    assert not re.search(r"Plan \+1|\bd12\b|to win", phone.received())

    start(gm, phone, "Chase", "Warlord")
    gm.tap("Everyone manoeuvres")
    phone.sees("Ann: Manoeuvre (Agility)")
    assert phone.overflow()[0] == 0
