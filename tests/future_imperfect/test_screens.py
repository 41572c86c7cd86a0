import re

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE
from tests.fit import hidden
from wilddie.campaign.campaign import Campaign

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

GAME = "/future_imperfect"
DIALOG = ".q-dialog"


def region(visitor, name):
    return visitor.page.get_by_role("region", name=name, exact=True)


def shows(visitor, hero, label, edge=None):
    """That a Hero's card, or one edge on it, has a picture with this label."""
    scope = visitor.find(edge, region(visitor, hero)) if edge else region(visitor, hero)
    expect(scope.get_by_role("img", name=label, exact=True)).to_be_visible()


def closed(visitor):
    expect(visitor.page.locator(DIALOG)).to_have_count(0)


def choose(visitor, *labels):
    """Tap through a dialog, the last tap closing it."""
    for label in labels:
        visitor.tap(label, DIALOG)
    closed(visitor)


def next_week(visitor, path):
    visitor.page.goto("about:blank")
    visitor.server.restart()
    visitor.go(path)


def design_a_perk(player):
    price = region(player, "Price").locator(".fi-price")
    player.type("Name", "Sweet <b>Talker</b>")
    player.type("Skill, or Skill: Specialty", "Persuasion")
    expect(price).to_have_text("1")
    player.tap("Effect")
    player.tap("Combat-related")
    expect(price).to_have_text("3")
    player.sees("The price is 4 if an additional activation costs 2")
    player.tap("Persistence 1")
    player.sees("Only a racial perk can be persistent")
    player.shot("fi-designer")
    player.tap("Persistence 1")
    player.tap("Combat-related")
    expect(price).to_have_text("2")
    player.tap("Give it to a Hero")
    choose(player, "Harold")
    player.sees("spends 14 of 12 points")


def crew_of_six(folder):
    folder.mkdir()
    campaign = Campaign(folder / "test.wilddie")
    sheets = [member["sheet"] for member in campaign.shelf(GAME[1:]).example_characters()]
    sheets = [
        {**s, "name": f"{s['name']} the {age}"} for s in sheets for age in ("Elder", "Younger")
    ]
    assert len(sheets) == 6
    ledger = campaign.start_ledger(GAME[1:], "Six", sheets)
    campaign.close()
    return f"/scenes/{ledger}"


def test_an_edge_is_designed_and_kept_over_three_game_nights(serve, visit, tmp_path):
    six = crew_of_six(tmp_path / "server-0")
    server = serve()
    gm = visit(server, f"{GAME}/roster")
    gm.tap("Add the examples")
    gm.go(f"{GAME}/pages/edge-designer")
    design_a_perk(gm)
    talker = "Sweet <b>Talker</b>"
    gm.go(f"{GAME}/pages/loadouts")
    gm.tap("Harold")
    gm.sees("Spends 14 of 12 points")
    gm.sees("Fills 5 of 4 slots")
    gm.shot("fi-loadout")
    gm.tap("Remove Lucky")
    gm.sees("10 of 12 edge points")
    gm.go(f"{GAME}/ledger")
    gm.tap("Start the ledger")
    gm.arrive("**/scenes/*")
    ledger = "/scenes/" + gm.page.url.rpartition("/")[2]

    # The first night: Stony's flaw runs for an encounter, and Frost is away.
    gm.tap("Start game night 1")
    choose(gm, "Frost", "Are kept", "Start")
    gm.tap("Acrophobia")
    gm.shot("fi-flaw")
    choose(gm, "The encounter")
    gm.sees("−1 encounter")
    gm.tap("End encounter")
    gm.tap("Red")
    shows(gm, "Stony", "1 red")
    gm.tap("End game night")
    gm.sees(f"{talker} 0 → 1")
    gm.shot("fi-end-night")
    choose(gm, "End it")

    # The second: dormancy spoils Stony's shot, which earns him the chip that was drawn.
    next_week(gm, ledger)
    shows(gm, "Harold", "dormancy 1", talker)
    shows(gm, "Frost", "dormancy 0", "Vengeful")
    gm.tap("Start game night 2")
    choose(gm, "Start")
    gm.tap("The Shakes")
    choose(gm, "One check")
    gm.tap("Accept it")
    gm.tap("White")
    gm.type("Card's cause", "8")
    gm.tap("Shooting: Pistol")
    gm.sees("Cheapest success: a red chip")
    gm.shot("fi-ledger")
    assert gm.overflow() == (0, 0)
    gm.tap("Keep the white chip")
    shows(gm, "Stony", "1 white")
    gm.tap("End game night")
    choose(gm, "End it")

    # The third: on his phone, Harold pays for a success with two nights' dormancy.
    next_week(gm, ledger)
    shows(gm, "Stony", "dormancy 0", "The Shakes")
    gm.tap("Start game night 3")
    choose(gm, "Start")
    phone = visit(server, f"{ledger}?hero=harold", PHONE)
    phone.tap("More modifier")
    phone.tap("9")
    phone.type("Card's cause", "2")
    phone.tap("Persuasion")
    phone.shot("fi-phone")
    assert phone.overflow()[0] == 0
    phone.tap(re.compile("Cheapest success: .* for 2 dormancy and 1 point"))
    gm.sees("9 against TN 9, a success by 0")
    gm.sees("3/4")
    gm.tap("Undo")
    phone.sees("A failure by 6")
    gm.tap("End game night")
    choose(gm, "End it")
    shows(gm, "Harold", "dormancy 3", talker)
    shows(gm, "Frost", "dormancy 2", "Vengeful")

    gm.go(six)
    for _ in range(6):
        gm.tap(gm.find("Add to the roster").first)
    expect(gm.page.locator(".wd-banner")).to_have_count(0)
    assert hidden(gm, ".fi-crew") == 0
