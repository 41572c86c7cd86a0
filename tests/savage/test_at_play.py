"""The fight screen and a phone, through their own code with no browser."""

from unittest.mock import patch

import pytest
from nicegui import Client, ui

from tests.screens import Screen
from wilddie.campaign.examples import example_encounters
from wilddie.campaign.nights import company_in, tell
from wilddie.core.encounterfile import load_encounter
from wilddie.games.savage.screens import SavageScreens
from wilddie.widgets.desk import Desk
from wilddie.widgets.taps import Tap

pytest_plugins = ["tests.screens"]


def example(name):
    return load_encounter(next(p for p in example_encounters("savage") if p.stem == name))


def turn_of(campaign, who, real=False, name="ambush"):
    history = campaign.scene(campaign.start_fight(example(name)))

    def set_up(play):
        while who not in play.question.get("figures", []):
            passing = play.question["kind"] == "turn"
            play = play.answer({"do": "pass"}) if passing else play.auto(history.tactic())
        for side in play.scene().sides if real else []:
            play = play.with_real_dice(side, True)
        return play.act({"do": "set", "who": who, "card": 0})  # a Joker would add 2

    history.move(history.revision, set_up)
    return Screen(campaign, history.id)


def box(screen, label):
    return [each for each in screen._shown(ui.input) if each.props["label"].startswith(label)][-1]


def said(element):
    return [each.text for each in element.descendants() if getattr(each, "text", "")]


def classed(screen, name):
    return [each for each in screen._shown(ui.element) if name in each.classes]


def refused(screen, *taps):
    """The notice that the last of these taps brings."""
    with pytest.raises(AssertionError):
        screen.taps(*taps)
    return said(screen.client.storage.pop("notice"))[0]


@pytest.fixture
def scripts(campaign, monkeypatch):
    sent = []
    monkeypatch.setattr(Client, "run_javascript", lambda _, code, **__: sent.append(code))
    return sent


def test_six_extras_fire_with_real_dice_in_three_taps(campaign):
    gm = turn_of(campaign, "grunt-1", real=True)
    with gm.client:
        for who in ("grunt-7", "grunt-8"):
            gm.desk.act({"do": "set", "who": who, "fate": "down"})
    gm.taps("Vance", {"Attack dice": "1 2 7 1 9 2"}, {"Dice or total": "3 11"})
    assert gm.desk.question["prompt"] == "Vance takes 1 wound. Soak?"  # 11 against 9, less AP 2


@pytest.mark.parametrize(("typed", "fate"), [("3 2 then 15", "down"), ("1 1 then 15", "")])
def test_the_same_again_with_real_dice_is_one_line(campaign, typed, fate):
    gm = turn_of(campaign, "okoro-1", real=True)
    gm.taps({"Attack dice": typed})
    assert gm.desk.scene.by_id["grunt-1"].fate == fate
    assert gm.desk.question.get("purpose") != "damage"


def test_mistyped_attack_dice_wait_in_the_box_under_the_groups_name(campaign):
    gm = turn_of(campaign, "jackal-1", real=True)
    refused(gm, {"Attack dice": "2 3"})
    assert box(gm, "Dice or total").value == "2 3"
    assert "Jackal 1, 2, 3: Plasma pistol (Shooting)" in said(gm.client.layout)


def test_a_phone_has_its_keypad_for_attack_dice(campaign):
    gm = turn_of(campaign, "okoro-1", real=True)
    phone = Screen(campaign, gm.desk.id, "Okoro")
    assert box(phone, "Attack dice").props["inputmode"] == "none"
    assert len(classed(phone, "wd-keypad")) == 1 and not classed(gm, "wd-keypad")


def test_options_take_no_row_of_the_turn_panel(campaign):
    gm = turn_of(campaign, "okoro-1")
    assert "Options" in said(classed(gm, "sw-head")[0])
    gm.taps("Fragmentation grenade ×2")
    assert "How" not in said(classed(gm, "sw-turn")[0])


@pytest.mark.parametrize("seat", [(), ("Okoro",)])
def test_every_trait_says_what_its_real_dice_need(campaign, monkeypatch, seat):
    gm = turn_of(campaign, "okoro-1", real=True)
    with gm.client:
        gm.desk.act({"do": "set", "who": "okoro-1", "wounds": 1})
    screen = Screen(campaign, gm.desk.id, *seat)
    monkeypatch.setattr(Desk, "afterwards", lambda _, callback: callback())
    screen.taps("Roll" if seat else "Okoro: rolls and details")
    assert said(box(screen, "Agility")) == ["need 5, raise at 9"]
    assert said(box(screen, "Boating")) == ["need 7, raise at 11"]  # unskilled


def test_a_reroll_has_a_hot_key(campaign):
    gm = turn_of(campaign, "okoro-1", real=True)
    gm.taps("Long", "−6", {"Attack dice": "2 2"})
    newest = next(tap for tap in gm._shown(Tap) if tap.props.get("data-key") == "k")
    with gm.client:
        newest._action()
    assert (gm.desk.scene.by_id["okoro-1"].bennies, gm.desk.question["kind"]) == (2, "dice")


def test_a_group_says_which_of_them_is_wounded(campaign):
    gm = turn_of(campaign, "sellsword-1", name="toll-road")
    with gm.client:
        gm.desk.act({"do": "set", "who": "sellsword-2", "wounds": 1})
    assert "1 wound: 2" in said(classed(gm, "sw-order")[0])


def test_a_group_shows_the_parry_of_most_of_them(campaign):
    gm = turn_of(campaign, "okoro-1")
    with gm.client:
        gm.desk.act({"do": "set", "who": "grunt-1", "prone": True})
    shown = said(classed(gm, "sw-order")[0])
    assert "Prone: 1" in shown and "Parry 4 · Tough 6 (2)" in shown  # 2 + half of Fighting d4


def test_a_phone_goes_to_the_top_only_as_its_turn_comes_and_goes(campaign, scripts):
    gm = turn_of(campaign, "okoro-1")
    Screen(campaign, gm.desk.id, "Okoro")
    gm.taps("Dim")
    assert "scrollTo(0, 0)" not in scripts
    gm.taps("Next")
    with gm.client:
        gm.desk.undo()
    assert scripts.count("scrollTo(0, 0)") == 2


def test_a_new_result_brings_the_log_back_to_its_top(campaign, scripts):
    gm = turn_of(campaign, "okoro-1")
    scripts.clear()
    with gm.client:
        gm.desk.set_real_dice("Marines", True)
    assert not [code for code in scripts if "showNewest" in code]
    gm.taps("Hold")
    assert [code for code in scripts if "showNewest" in code]


def test_a_foes_plain_dice_leave_no_empty_line_on_a_phone(campaign):
    gm = turn_of(campaign, "grunt-1", real=True)
    phone = Screen(campaign, gm.desk.id, "Okoro")
    gm.taps("Grunt 1", "Plasma grenade ×1", {"Attack dice": "2"}, ["3"], ["9"])
    assert "deviation" in [entry["what"] for entry in gm.desk.log()]
    seen = [entry["what"] for entry in phone.desk.log()]
    assert "deviation" not in seen and "towards 9 o'clock" in seen[-1]


def test_the_end_of_a_fight_leads_back_to_its_night(campaign):
    gm, went = turn_of(campaign, "okoro-1"), []
    gm.taps("Add", "A draw")
    assert "Back to the game night" not in gm.labels
    gm.desk.back_to_night = lambda: went.append(True)
    gm.taps("Carry on fighting", "Add", "A draw", "Back to the game night")
    assert went


def test_the_dead_start_a_night_unticked(campaign):
    heroes = example("ambush").sides["Marines"][:2]
    campaign.shelf("savage").add_all([(troop.sheet, True) for troop in heroes])
    nights = campaign.nights("savage")
    dead = company_in(nights).members[0].id
    tell(nights, {"do": "set", "who": dead, "fate": "dead"})
    with patch.object(SavageScreens, "scene", SavageScreens.night):
        gm = Screen(campaign, nights.id)
    gm.taps("Start game night 1")
    assert [member.present for member in company_in(nights).members] == [False, True]
