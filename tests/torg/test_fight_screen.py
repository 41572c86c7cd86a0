"""The GM's screens in a real browser, with the tap counts that the table must keep to."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.fit import hidden

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

TURN, TARGET, CHART = "[aria-label=Turn]", "[aria-label=Target]", "[aria-label=Modifiers]"
ASKED, DIALOG = "[aria-label=Question]", ".q-dialog"


@contextmanager
def within_taps(gm, most):
    before = gm.taps
    yield
    assert gm.taps - before <= most


def pick(gm, label, option):
    gm.tap(gm.page.locator(".q-select", has=gm.page.get_by_text(label, exact=True)).last)
    gm.tap(gm.page.get_by_role("option", name=option, exact=True))
    expect(gm.page.get_by_role("option")).to_have_count(0)


def shut(gm):
    expect(gm.page.locator(DIALOG)).to_have_count(0)


def line(gm, name):
    return gm.page.get_by_role("listitem", name=name, exact=True)


def start(gm):
    gm.tap("Start the fight")
    gm.arrive("**/scenes/*")


def use_real_dice(gm):
    gm.tap("Dice")
    for side in ("Heroes", "Villains"):
        gm.tap("Real dice", f"[aria-label='Dice for {side}']")
    gm.tap("Close")
    shut(gm)


def roll(gm, faces):
    gm.type("Dice or total", faces, enter=True)


def test_a_fight_with_a_storm_a_real_deck_and_real_dice(serve, visit):
    server = serve()
    gm = visit(server, "/torg/encounter?example=storm-in-the-ferns")
    gm.sees("Apart (metres)")
    expect(gm.find("Add a side")).to_have_count(0)
    pick(gm, "Cards", "A real deck")
    gm.shot("torg-builder")
    start(gm)
    use_real_dice(gm)

    gm.type("Card number", "17", enter=True)
    gm.tap("Heroes first", "[aria-label='Dramatic initiative']")
    pick(gm, "Dramatic: villains", "Stymied")
    gm.tap("Attack", "[aria-label=approved]")
    gm.shot("torg-lines")
    gm.tap("Save")
    shut(gm)
    card = gm.page.get_by_label("Drama card")
    expect(card).to_contain_text(re.compile("17.*Heroes.*Villains.*Stymied.*Approved.*Attack"))
    expect(card).not_to_contain_text("stand-in")

    chart = gm.page.locator(CHART)
    expect(chart.get_by_role("button")).to_have_count(35)
    expect(gm.find("Full auto", chart)).to_be_disabled()  # Marta's pistol is not automatic
    gm.tap("Vital blow", chart)
    gm.tap("Called shot", chart)
    expect(gm.find("Vital blow", chart)).to_have_attribute("aria-pressed", "false")
    gm.tap("Called shot", chart)
    # Fire combat 14 against dodge 12 takes a bonus of -2, which is a 7 or better: 14 faces of 20.
    gm.sees("Need 7: 70%")
    assert gm.overflow() == (0, 0)
    assert hidden(gm, f"{TURN} > .wd-scroll") == 0
    gm.shot("torg-turn")
    with within_taps(gm, 3):
        gm.tap("Fern Stalker 2", TARGET)
        gm.press("Enter")
        roll(gm, "15")
    gm.sees("17 against Toughness 9, 1 wound, K/O, 7 shock")
    gm.shot("torg-result")
    with within_taps(gm, 1):
        gm.tap("Partial concealment", "[aria-label='Last attack']")
    gm.sees("13 against dodge 12, a hit")
    with within_taps(gm, 1):
        gm.tap("Medium range", "[aria-label='Last attack']")
    gm.sees("10 against dodge 12, a miss")
    with within_taps(gm, 2):
        gm.tap("Spend a possibility")
        roll(gm, "3")  # counts as 10: 25 is +8
    gm.sees("16 against dodge 12, a hit")
    expect(line(gm, "Marta Reyes").get_by_label("9 possibilities")).to_be_visible()
    with within_taps(gm, 1):
        gm.press("n")

    with within_taps(gm, 4):
        gm.tap("Together")
        gm.tap("Dame Orla", TARGET)
        gm.tap(re.compile("^Attack ×"))
        roll(gm, "2")
    gm.sees("against melee weapons 14, a miss")

    gm.sees("The storm table is made up")
    gm.shot("torg-storm")
    with within_taps(gm, 3):
        gm.press("Enter")
        roll(gm, "19")
        roll(gm, "5")
    gm.tap("Enter the real storm table")
    gm.type("Loss at 2", "-20")
    gm.shot("torg-storm-table")
    gm.tap("Save")
    gm.sees("Lady Ashgrove: is transformed to the reality of Living Land")
    expect(gm.page.get_by_label("Storm", exact=True)).to_have_count(0)

    gm.type("Card number", "17", enter=True)  # known by now
    gm.sees("Round 2")
    with within_taps(gm, 1):
        gm.tap("Fern Stalker 1: fighting")
    expect(gm.find("Fern Stalker 1: knocked out")).to_be_visible()
    for number in gm.page.get_by_role("button", name=re.compile(r"\d: fighting")).all()[::-1]:
        gm.tap(number)
    gm.tap("Down", line(gm, "Lady Ashgrove"))
    gm.sees("Victory for Heroes")
    gm.shot("torg-ending")

    gm.go("/torg/pages/real-deck")
    gm.sees("1 of 156 cards have their real lines")
    gm.sees("Entered.")
    gm.shot("torg-deck")


def test_cards_a_multi_action_and_a_task(serve, visit):
    server = serve()
    gm = visit(server, "/torg/encounter?example=cathedral-bomb")
    pick(gm, "Cards", "A real deck, with tracked hands")
    start(gm)
    path = f"fights/{server.fight('torg')}"

    def answer(given):
        body = {"revision": server.api.get(path).json()["revision"], "answer": given}
        assert server.api.post(f"{path}/answer", json=body).status_code == 200

    gm.tap("Haste", ASKED)  # the first card that Sable draws
    for card in (1, 36, 64, 2, 3, 4, 5, 6, 7, 8, 9):
        answer({"card": card})
    answer({"card": 13, "stand_in": True})  # heroes first, and every step may be tried
    expect(gm.page.get_by_label("Drama card")).to_contain_text("stand-in")
    use_real_dice(gm)
    gm.tap("A B", "[aria-label=Steps]")
    gm.tap("Haste", "[aria-label=Pool]")
    gm.shot("torg-task")
    gm.tap(gm.page.locator(f"{TURN} .wd-primary"))
    roll(gm, "19")
    expect(gm.page.locator("[aria-label=Task] [data-state=done]")).to_have_count(2)

    gm.tap("Kenji Mori", "[aria-label=Who]")
    gm.tap("Attack", "[aria-label=Action]")
    gm.tap("And also")
    gm.tap(gm.find("Adrenalin", "[aria-label=Pool]").first)
    gm.shot("torg-also")
    gm.tap("Roll them all")
    roll(gm, "1")
    gm.sees("Kenji Mori: maneuver")

    gm.tap("Sable: cards")
    gm.shot("torg-cards")
    gm.tap("Trade", "[aria-label=Haste]")
    gm.tap("Kenji Mori's Adrenalin")
    gm.tap("DEX", f"{DIALOG} [aria-label=Pool]")
    shut(gm)
    expect(line(gm, "Sable")).to_contain_text("DEX +3")
    expect(line(gm, "Kenji Mori")).to_contain_text("Haste")

    gm.tap("Dash Calloway: rolls and details")
    gm.tap("Disconnected")
    gm.shot("torg-figure")
    gm.tap("Close")
    shut(gm)
    expect(gm.page.locator(TURN)).to_contain_text("Dash Calloway is disconnected")
    with within_taps(gm, 2):
        gm.tap("Sable: rolls and details")
        gm.type(re.compile("^Perception"), "11", enter=True)
    gm.sees("Sable: perception")
    gm.tap("Pass")
    with within_taps(gm, 1):
        gm.tap("All pass")
    gm.sees("Turn a drama card")
    answer({"card": 14, "stand_in": True})  # villains first
    expect(gm.find("Defends")).to_be_visible()
    gm.shot("torg-defence")
    with within_taps(gm, 4):
        gm.tap("Church Enforcer: all")
        gm.tap("Kenji Mori", TARGET)
        gm.tap("Attack ×4")
        roll(gm, "1")
    gm.sees(re.compile("Church Enforcer 1: .* → Kenji Mori"))
    gm.tap("Undo")
    expect(gm.page.get_by_label("Dice or total")).to_be_focused()
    gm.press("z")  # an empty box leaves the tools their keys
    gm.tap("Kenji Mori", TARGET)
    gm.tap("Defends")
    gm.press("Enter")
    gm.sees("Kenji Mori: active defence")


def test_a_sheet_is_edited_and_advanced(serve, visit):
    gm = visit(serve(), "/torg/roster")
    gm.tap("Add the examples")
    gm.tap("Dame Orla")
    gm.tap("Mind: more")
    gm.sees("67 attribute points are spent, out of 66")
    gm.tap("Mind: less")
    gm.tap("Advance")
    gm.tap("Dodge: ◆ 3")
    gm.sees("Advances: dodge")
    gm.sees("Dodge 14")
    pick(gm, "Add a weapon", "Dagger")
    gm.sees("Dagger: melee weapons 14, damage 15")
    gm.shot("torg-sheet")
    expect(gm.page.locator(f"{DIALOG} .wd-problem")).to_have_count(0)
