"""The mission screen in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.board import drag, mark, place_of, token
from tests.browser import LAPTOP, PHONE
from tests.fit import hidden
from tests.super_spy.stage import PACK, one
from wilddie.campaign.campaign import Campaign
from wilddie.core.encounter import Encounter

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

TURN, REACTIONS = "[aria-label=Activation]", "[aria-label=Reactions]"
LAST_SHOT = '[aria-label="Last shot"]'
WATCH = {"name": "Watch", "purpose": "task", "task": "bomb disposal"}
# The henchmen are walled in, so that only the dice that are typed decide anything.
CELL = [[20, 1], [23, 1], [23, 4], [20, 4], [20, 1]]
RAID = {
    "solo": "Bad",
    "turns": 8,
    "map": {"size": [24, 16], "walls": [CELL]},
    "objectives": [
        {"kind": "bomb", "at": [14, 10], "turn": 6},
        {"kind": "exit", "name": "the boat", "at": [22, 14]},
    ],
}


@pytest.fixture
def table(serve, tmp_path):
    """A server with a fight for each mission. Only the henchmen leave their dice to it."""

    def start(*missions):
        (tmp_path / "server-0").mkdir()
        campaign = Campaign(tmp_path / "server-0" / "test.wilddie")
        paths = []
        for good, bad, options in missions:
            sides = {"Good": good, "Bad": bad}
            campaign.shelf("super_spy").add(good[0].sheet, True)
            history = campaign.scene(
                campaign.start_fight(Encounter("Raid", PACK, sides, 20, options=options))
            )
            for who in ("agent", "villain", "policeman", "agent-marlowe"):
                history.move(history.revision, lambda play, who=who: play.with_real_dice(who, True))
            paths.append(f"/scenes/{history.id}")
        campaign.close()
        return serve(), paths

    return start


def roll(gm, *pools):
    for faces in pools:
        gm.type("Dice or result", faces, enter=True)


def row(gm, name):
    return gm.find(f"{name}: details")


def let_the_app_play(gm):
    while gm.find("Carry it out").is_visible():
        gm.tap("Carry it out")


def test_a_solo_mission_is_played_to_its_end_by_mouse_and_by_touch(table, visit):
    agent = one("agent", (2, 10), gadgets=[WATCH])
    foes = [one("policeman", (12, 3)), one("henchmen", (21.5, 2.5))]
    server, paths = table(*[([agent], foes, RAID)] * 2)
    for path, size in zip(paths, (LAPTOP, PHONE), strict=True):
        gm, touch = visit(server, path, size), size == PHONE
        gm.sees("6 turns left, 1 to go")
        drag(gm, "agent", (18, 10), touch)
        gm.sees('a rapid move or a charge is 12" at most')
        assert place_of(gm, "agent") == (2, 10)
        gm.tap("Dismiss")
        drag(gm, "agent", (7, 10), touch)
        # Luck 6, optimum range, the pistol and an exposed target, against a lone figure.
        gm.sees("9d12 against 1d6")
        if not touch:
            gm.tap("Solid", f'{TURN} [aria-label="Their cover"]')
            gm.sees("8d12 against 3d6")  # no longer exposed, and so taking cover as well
            gm.tap("Exposed", f'{TURN} [aria-label="Their cover"]')
        gm.tap("Fire!")
        roll(gm, "9", "2", "12 6 2 2 2 2 2 2 2", "6")
        expect(gm.page.get_by_role("img", name="6 stops 6")).to_be_visible()
        expect(gm.page.get_by_role("img", name="12 gets through")).to_be_visible()
        gm.sees("wiped out")
        gm.shot(f"spy-raid-{size[0]}")
        if not touch:
            assert gm.page.get_by_role("log").bounding_box()["height"] >= 8 * 26
            gm.tap("More", LAST_SHOT)  # which is too far for the pistol
            expect(gm.find("More", LAST_SHOT)).to_have_attribute("aria-pressed", "true")
            expect(gm.page.get_by_role("log")).not_to_contain_text("trademark weapon")
            gm.tap("Undo")
        assert gm.overflow()[0] == 0 and (touch or gm.overflow()[1] == 0)

        gm.sees(re.compile(r"^henchmen (stays put|moves .* from the west edge)"))
        let_the_app_play(gm)
        drag(gm, "agent", (13, 10), touch)
        gm.tap("Watch")
        gm.sees("100% to succeed")
        gm.tap("Try it")
        gm.sees("disarmed")
        let_the_app_play(gm)
        drag(gm, "agent", (21, 14), touch)
        gm.tap("Leave")
        gm.sees("Victory for Good")


def test_two_players_with_no_map_from_a_reaction_to_a_house_rule(table, visit):
    server, paths = table(([one("agent")], [one("villain")], {}))
    gm = visit(server, paths[0])
    gm.sees("6d12 against 6d10")  # beyond optimum range, at a Name who is taking cover
    gm.tap('10"', TURN)
    gm.sees("8d12 against 6d10")
    gm.shot("spy-order")
    gm.sees("reacting: villain")
    gm.press("i")
    gm.sees("who reacts to agent")
    gm.shot("spy-reactions")
    gm.tap("Nobody reacts", REACTIONS)
    gm.shot("spy-pools")
    gm.page.get_by_label("Dice or result").fill("1 wound")
    gm.sees("villain: morale, 4d10 needing 4+")
    roll(gm, "9 2 2 2 2 2 2 / 2 2 2 2 2 2 2")
    gm.sees("8d12 has only 7 typed")
    roll(gm, "9 2 2 2 2 2 2 2 / 2 2 2 2 2 2", "2", "9 9 9 9")
    expect(row(gm, "villain").get_by_role("img", name="4 of 5 wounds left")).to_be_visible()
    gm.shot("spy-wounded")
    assert gm.overflow() == (0, 0)

    gm.tap("villain: extra defence")
    roll(gm, "9 2 2 2 2 2")
    expect(row(gm, "villain").get_by_role("img", name="5 of 5 wounds left")).to_be_visible()
    expect(row(gm, "villain").get_by_role("img", name="4 Luck left")).to_be_visible()
    gm.tap("Undo")
    gm.tap("Undo")
    gm.tap("Solid", LAST_SHOT)
    gm.sees("1 more die for defence")
    gm.shot("spy-more-dice")
    roll(gm, "10")
    gm.sees("10 stops 9")
    gm.tap("Undo")
    gm.tap("Undo")

    gm.tap("Replace the wound chart")
    gm.shot("spy-charts")
    chart = gm.page.get_by_role("group", name="With medic: hits on Names")
    gm.tap("Killed", chart.get_by_role("group", name="On a 6"))
    expect(chart.get_by_text("unconfirmed")).to_have_count(5)
    gm.tap("Once an attack")
    gm.tap("Close")
    gm.tap("No reaction")
    roll(gm, "9 9 2 2 2 2 2 2 2 2 2 2 2", "6", "9 9 9 9")
    expect(row(gm, "agent").get_by_role("img", name="4 of 6 wounds left")).to_be_visible()
    gm.go("/super_spy/rules?view=text")
    own = gm.page.get_by_label("House rules as YAML")
    expect(own).to_have_value(re.compile("killed.*name_chart_rolls: per_attack", re.DOTALL))

    gm.go(paths[0])
    gm.tap("villain: Pinned")
    expect(gm.find("villain: Pinned")).to_have_attribute("aria-pressed", "true")
    gm.tap("Use the board")
    assert place_of(gm, "villain")[0] - place_of(gm, "agent")[0] == 20
    mark(gm, "villain")
    gm.sees("not pinned")
    mark(gm, "villain", slide=True)
    expect(token(gm, "villain")).to_have_attribute("data-out", "true")


def test_a_force_is_checked_as_it_is_built(serve, visit):
    gm = visit(serve(), "/super_spy/roster")
    gm.tap("Add the examples")
    gm.tap("Agent Marlowe")
    gm.sees("6 of 6 gadgets and gimmicks")
    gm.tap("Exploding pen (attack)")
    gm.sees("7 gadgets and gimmicks, but only 6 are allowed")
    gm.shot("spy-sheet")
    gm.tap("Drop Exploding pen")
    gm.tap("Close")
    gm.tap("Baron Kessler")
    gm.tap("Luck: more")
    gm.go("/super_spy/encounter")
    gm.tap("Add Baron Kessler")
    gm.sees("a villain's Luck must be below the luckiest hero's")
    gm.tap("One fewer Baron Kessler")
    gm.tap("Add Madame Sable")
    expect(gm.page.get_by_role("alert")).to_have_count(0)
    for label in ("A bomb", "A person to seize", "An exit", "A board", "The app plays Foes"):
        gm.tap(label)
    gm.shot("spy-setup")
    gm.tap("Start the fight")
    gm.arrive("**/scenes/*")
    gm.sees("Seize Madame Sable")
    gm.sees("6 turns left")

    gm.go("/")
    gm.tap("Play The defector")
    gm.arrive("**/scenes/*")
    path = f"fights/{gm.server.fight('super_spy')}"
    for who in ("agent-marlowe", "madame-sable", "henchmen", "police"):
        act = {"do": "set", "who": who, "pinned": True, "shots": 2}
        body = {"revision": gm.server.api.get(path).json()["revision"], "act": act}
        gm.server.api.post(f"{path}/act", json=body).raise_for_status()
    expect(row(gm, "Police")).to_contain_text("Pinned")
    assert hidden(gm, ".spy-forces > .wd-scroll") == 0
    gm.tap("No map")
    gm.sees('Tactical 6"')
    gm.shot("spy-defector")
    assert hidden(gm, ".spy-forces > .wd-scroll") == hidden(gm, f"{TURN} > .wd-scroll") == 0


def test_a_phone_plays_its_own_units_and_is_sent_no_secrets(table, sit, visit):
    spy = one("agent", (2, 8), name="Agent Marlowe")
    pen = {"name": "Zirconium pen", "purpose": "attack"}
    villain = one("villain", (12, 8), luck=47, gadgets=[pen])
    lurker = one("henchmen", (7, 8), name="Lurkers", skills=[])
    server, paths = table(([spy], [villain, lurker], {"map": {"size": [24, 16]}}))
    gm = visit(server, paths[0])
    gm.sees("Lurkers")
    gm.tap("Secrets")
    gm.tap("Hidden", gm.page.get_by_role("group", name="Lurkers"))
    gm.tap("Close")
    phone = sit(server, "Dana", "Agent Marlowe")
    tv = sit(server, "TV", size=LAPTOP)
    phone.sees("attack with 9d12")
    drag(phone, "Agent Marlowe", (8, 12), touch=True)
    phone.shot("spy-phone")
    assert phone.overflow()[0] == 0
    phone.tap("Fire!")
    gm.tap("Nobody reacts", REACTIONS)
    phone.type("Dice or total", "9 2 2 2 2 2 2 2", enter=True)
    roll(gm, "10 " * 47)
    phone.sees("Agent Marlowe → villain: 0 hits")
    phone.sees("Waiting for Bad")
    tv.sees("Agent Marlowe → villain: 0 hits")
    phone.tap("Agent Marlowe: roll a skill")
    phone.type("Driving", "7", enter=True)
    gm.sees("Agent Marlowe: driving")
    tv.shot("spy-tv")
    phone.shot("spy-phone-waiting")
    for seat in (phone, tv):
        sent = seat.received()
        assert "Agent Marlowe" in sent
        assert not re.search(r"(?i)lurker|zirconium|47 of 47|4[78]d10|rating 47|47 Luck", sent)
