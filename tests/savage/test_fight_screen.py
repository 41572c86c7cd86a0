"""The GM's fight screen in a real browser, with the tap counts that the table must keep to."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

TURN, TARGET = "[aria-label=Turn]", "[aria-label=Target]"
TWO_OF_CLUBS = 0


@contextmanager
def taps(gm, most):
    before = gm.taps
    yield
    assert 0 < gm.taps - before <= most


class Fight:
    """The routes, for setting a scene and reading what happened."""

    def __init__(self, server):
        self.server = server
        self.path = f"fights/{server.fight('savage')}"

    def get(self):
        return self.server.api.get(self.path).json()

    def post(self, route, **body):
        body["revision"] = self.get()["revision"]
        answer = self.server.api.post(f"{self.path}/{route}", json=body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def said(self, last=3):
        return " | ".join(entry["text"] for entry in self.get()["log"][-last:])

    def turn_of(self, who):
        while who not in self.get()["question"].get("figures", []):
            self.post("answer", answer={"do": "pass"})

    def deal(self, who, card):
        """Take the luck of the deal out of it: a Joker would change every figure."""
        self.post("act", act={"do": "set", "who": who, "card": card})


def row(gm, name):
    return gm.page.get_by_role("listitem", name=name, exact=True)


def start_under_swade(gm, encounter, name):
    """From the first page, by dropping an encounter that names the examples."""
    gm.tap("swade")
    gm.go("/savage/roster")
    gm.tap("Add the examples")
    gm.go("/savage/encounter")
    file = {"name": "fight.yaml", "mimeType": "text/yaml", "buffer": encounter.encode()}
    gm.page.locator("input[type=file]").set_input_files(file)
    expect(gm.page.get_by_label("Name of the fight")).to_have_value(name)
    gm.tap("Start the fight")
    gm.arrive("**/scenes/*")


def test_from_paste_to_victory_through_a_killed_server(serve, visit, shared):
    blocks = shared / "samples" / "statblocks"
    server = serve()
    gm = visit(server, "/savage/roster")
    gm.tap("Add the examples")
    pasted = "\n\n".join(
        (blocks / name).read_text("utf-8") for name in ("blog-wolf.txt", "pdf-goblin.txt")
    )
    gm.type("Paste stat blocks or YAML", pasted)
    gm.sees("Goblin")
    gm.shot("savage-paste")
    gm.tap("Save and fight")
    gm.arrive("**/encounter?*")
    gm.shot("savage-builder")
    gm.tap("Start the fight")
    gm.arrive("**/scenes/*")
    assert gm.taps == 4
    fight, turns = Fight(server), 0
    while (question := fight.get()["question"]) is not None:
        turns += 1
        assert turns < 150
        if turns == 3:
            before = fight.get()
            server.restart()
            gm.page.wait_for_event("load")
            gm.settle()
            assert fight.get() == before
        with taps(gm, 1):
            if question["kind"] != "turn":
                gm.tap(gm.page.locator(".wd-prompt .wd-primary"))
            elif question["side"] == "Heroes" and gm.find("Attack", TURN).count():
                gm.press("Enter")
                if gm.find("Allow anyway").count():
                    fight.post("auto")
            else:
                gm.tap("Next")
    gm.sees("Victory for Heroes")
    assert gm.overflow() == (0, 0)


def test_a_turn_with_the_apps_dice(serve, visit):
    server = serve("--demo")
    fight = Fight(server)
    fight.turn_of("okoro-1")
    gm = visit(server, f"/scenes/{server.fight('savage')}")
    gm.sees(re.compile(r"need \d+, raise at \d+"))
    assert gm.overflow() == (0, 0)
    with taps(gm, 3):
        gm.tap(re.compile("^Assault rifle"), TURN)
        gm.tap("Jackal 2", TARGET)
        gm.tap("Attack")
    shot = [e for e in fight.get()["log"] if e["what"].startswith("Assault rifle")][-1]
    assert shot["target"]["name"] == "Jackal 2"
    with taps(gm, 1):
        gm.tap("−4", "[aria-label='Last attack']")
    again = [e for e in fight.get()["log"] if e["what"].startswith("Assault rifle")][-1]
    assert (again["dice"], again["totals"]) == (shot["dice"], [shot["totals"][0] - 4])
    with taps(gm, 1):
        gm.tap(gm.find("Undo"))
    assert "substantial cover" not in fight.said(8)

    with taps(gm, 1):
        gm.tap("Shaken", row(gm, "Vance"))
    expect(row(gm, "Vance").locator(".wd-badge", has_text="Shaken")).to_be_visible()
    with taps(gm, 1):
        gm.tap("Vance: benny to end Shaken")
    assert "spends a benny" in fight.said(1)
    with taps(gm, 1):
        gm.tap("Grunt 3: fighting")
    expect(gm.find("Grunt 3: shaken")).to_be_visible()
    gm.find("Grunt 4: fighting").click(button="right")
    expect(gm.find("Grunt 4: down")).to_be_visible()
    with taps(gm, 2):
        gm.tap("Imai: rolls and details")
        gm.shot("savage-figure")
        gm.tap(re.compile("^Notice"), "[aria-label=Roll]")
    assert "Imai: Notice" in fight.said(1)


def test_real_dice_a_soak_and_a_group_settled_together(serve, visit):
    server = serve("--demo")
    fight = Fight(server)
    fight.turn_of("grunt-1")
    for who in ("grunt-7", "grunt-8"):
        fight.post("act", act={"do": "set", "who": who, "fate": "down"})
    fight.deal("grunt-1", TWO_OF_CLUBS)
    fight.deal("vance-1", TWO_OF_CLUBS + 1)
    gm = visit(server, f"/scenes/{server.fight('savage')}")
    odds = gm.page.locator(".sw-prospect")
    of_six = odds.inner_text()
    fight.post("act", act={"do": "set", "who": "grunt-6", "fate": "down"})
    gm.sees("Attack ×5")
    gm.settle()  # a group's odds follow the step
    assert "1 wound" in odds.inner_text() != of_six
    gm.tap("Undo")
    assert odds.inner_text() == of_six
    gm.tap("Dice")
    for side in ("Marines", "Covenant"):
        gm.tap("Real dice", f"[aria-label='Dice for {side}']")
    gm.tap("Close")
    expect(gm.page.locator(".q-dialog")).to_have_count(0)
    with taps(gm, 4):
        gm.tap("Vance", TARGET)
        gm.tap("Attack ×6")
        gm.sees("need 6, raise at 10")  # Medium range
        gm.shot("savage-real-dice")
        gm.type("Dice or total", "two hits", enter=True)
        gm.type("Dice or total", "3 11", enter=True)
    gm.sees("Vance takes 1 wound. Soak?")  # 11 against Toughness 9, less AP 2
    with taps(gm, 2):
        gm.tap("Benny: Soak")
        gm.type("Dice or total", "2 1", enter=True)
    expect(row(gm, "Vance").get_by_label("1 wounds")).to_be_visible()
    with taps(gm, 2):
        gm.tap(gm.find("Benny: reroll").first)
        gm.type("Dice or total", "5 1", enter=True)
    expect(row(gm, "Vance").get_by_label("0 wounds")).to_be_visible()
    with taps(gm, 2):
        gm.tap("Elite Major: rolls and details")
        gm.type("Boating", "3 5", enter=True)
    expect(gm.page.locator(".wd-entry").first).to_contain_text("3 against 4")  # unskilled: 5 - 2


def test_the_other_actions_and_a_phone(serve, visit):
    server = serve("--demo")
    fight = Fight(server)
    fight.turn_of("okoro-1")
    gm = visit(server, f"/scenes/{server.fight('savage')}", PHONE, dark=True)
    gm.shot("savage-phone")
    assert gm.overflow()[0] == 0
    gm.tap("Options")
    gm.tap("Head")
    gm.shot("savage-options")
    gm.tap("Done")
    gm.sees("Called Shot at the head -4")
    gm.tap("Other")
    gm.shot("savage-actions")
    gm.tap("Use a skill…")
    gm.tap("Climb")
    gm.tap("Wet surface -2")
    gm.shot("savage-task")
    gm.tap("Roll it")
    assert re.search(r"Okoro: Climb \(Athletics\).*Wet surface -2", fight.said(20))
    gm.tap("Add")
    gm.tap("Jackal", ".q-dialog")
    expect(gm.find("Jackal 4: fighting").or_(row(gm, "Jackal 4"))).to_be_visible()
