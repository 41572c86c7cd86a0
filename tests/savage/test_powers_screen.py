"""Casting on a phone and on the GM's screen, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.savage.test_fight_screen import TARGET, TWO_OF_CLUBS, Fight, row, start_under_swade, taps

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

ENCOUNTER = """name: The bog
distance: 8
sides:
  Heroes: [Maro Quince, Hedda Flint]
  Bog: [Bog Witch, {file: Bandit, count: 2}]
"""
MARO, WITCH = "maro-quince-1", "bog-witch-1"
POWERS, CAST = "[aria-label=Powers]", re.compile(r"^Cast \(")


def test_a_bolt_from_a_phone_and_a_foes_ward_that_stays_secret(serve, visit, sit):
    server = serve()
    gm = visit(server)
    start_under_swade(gm, ENCOUNTER, "The bog")
    fight, phone = Fight(server), sit(server, "Dana", "Maro Quince")
    gm.tap("Dice")
    for side in ("Heroes", "Bog"):
        gm.tap("Real dice", f"[aria-label='Dice for {side}']")
    gm.tap("Close")
    expect(gm.page.locator(".q-dialog")).to_have_count(0)

    fight.turn_of(WITCH)
    fight.deal(WITCH, TWO_OF_CLUBS)
    gm.tap("Bolt (thorns)", POWERS)
    expect(gm.page.locator(".sw-prospect")).to_contain_text("Spellcasting d10: need 4")
    gm.shot("powers-gm-bolt")
    gm.tap("Deflection", POWERS)
    expect(gm.page.locator(".sw-prospect")).to_contain_text("fails 15%")  # 3/10 × 3/6
    gm.tap(CAST)
    gm.type("Dice or total", "5 1", enter=True)
    expect(row(gm, "Bog Witch")).to_contain_text("13/15 PP")
    expect(row(gm, "Bog Witch")).to_contain_text("Deflection, ")

    fight.turn_of(MARO)
    fight.deal(MARO, TWO_OF_CLUBS)
    phone.tap("Bolt", POWERS)
    phone.tap("Bandit 2", TARGET)
    phone.shot("powers-phone")
    with taps(phone, 3):
        phone.tap("Cast (1 PP)")
        phone.type("Dice or total", "5 1", enter=True)
        phone.type("Dice or total", "5 5", enter=True)
    expect(row(phone, "Maro Quince")).to_contain_text("14/15 PP")
    expect(gm.find("Bandit 2: down")).to_be_visible()
    expect(row(phone, "Bog Witch")).not_to_contain_text(re.compile("PP|Deflection"))
    assert not re.search("13/15|13 left|thorns|Entangle", phone.received())

    phone.tap("Benny: 1 Power Point")
    expect(row(phone, "Maro Quince")).to_contain_text("15/15 PP")

    gm.tap("Bog Witch: rolls and details")
    gm.tap("Power Points: less")
    gm.tap("End Deflection on Bog Witch")
    gm.shot("powers-gm-figure")
    expect(row(gm, "Bog Witch")).not_to_contain_text("Deflection")
    expect(row(gm, "Bog Witch")).to_contain_text("12/15 PP")
    assert (gm.overflow(), phone.overflow()[0]) == ((0, 0), 0)
