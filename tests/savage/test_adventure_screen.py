"""The Adventure Edition on the GM's screen and a phone, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.savage.test_fight_screen import (
    TARGET,
    TURN,
    TWO_OF_CLUBS,
    Fight,
    row,
    start_under_swade,
    taps,
)

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

ENCOUNTER = """name: The bridge
distance: 0
sides:
  Heroes: [Hedda Flint, Tamsin Reed]
  Trolls: [Bridge Troll, {file: Bandit, count: 2}]
"""
HEDDA, TROLL = "hedda-flint-1", "bridge-troll-1"


def test_a_new_card_a_test_and_a_second_action(serve, visit, sit):
    server = serve()
    gm = visit(server)
    start_under_swade(gm, ENCOUNTER, "The bridge")
    fight, phone = Fight(server), sit(server, "Dana", "Hedda Flint", dark=True)
    with taps(phone, 1):
        phone.tap("Benny: new card")
    assert "spends a benny, draws" in fight.said(5)

    fight.turn_of(HEDDA)
    for who in (HEDDA, TROLL):
        fight.deal(who, TWO_OF_CLUBS)
    gm.tap("Dice")
    for side in ("Heroes", "Trolls"):
        gm.tap("Real dice", f"[aria-label='Dice for {side}']")
    gm.tap("Close")
    expect(gm.page.locator(".q-dialog")).to_have_count(0)
    phone.tap("Bridge Troll", TARGET)
    phone.tap("2", "[aria-label=Actions]")
    with taps(phone, 2):
        phone.tap("Other")
        expect(phone.find(re.compile("^Trick|Full Defense"))).to_have_count(0)
        phone.tap("Fighting d10", "[aria-label='Test Bridge Troll']")
    phone.type("Dice or total", "7 1", enter=True)  # 5, with a second action to come
    gm.type("Dice or total", "2", enter=True)
    phone.tap("Vulnerable")
    expect(row(gm, "Bridge Troll")).to_contain_text("Vulnerable")
    phone.sees("1 more to come")
    phone.shot("swade-phone")

    gm.tap("Bridge Troll", TARGET)
    gm.tap("Options")
    gm.tap("Wild Attack")
    gm.tap("Desperate Attack")
    gm.tap("Done")
    for term in ("more than one action -2", "Vulnerable target +2", "Desperate Attack +2"):
        expect(gm.page.locator(".sw-prospect")).to_contain_text(term)
    expect(gm.page.locator(TURN)).not_to_contain_text("Wild Attack")
    gm.shot("swade-gm")
    assert (gm.overflow(), phone.overflow()[0]) == ((0, 0), 0)

    with taps(gm, 4):
        gm.tap("Unarmed", "[aria-label=Weapon]")
        gm.tap("Bandit 1", TARGET)
        gm.type("Attack dice", "9 1", enter=True)
        gm.type("Dice or total", "nothing", enter=True)
    assert re.search(r"Unarmed.*a hit.*no effect", fight.said(8))
    for _ in range(3):
        gm.tap("Undo")

    gm.tap("Hedda Flint: rolls and details")
    gm.tap("Entangled")
    expect(phone.find("Break free")).to_be_visible()
