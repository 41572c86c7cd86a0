"""Defence, damage, possibilities and interactions."""

import pytest

from tests.torg.stage import ALLY, BARON, GUARD, INES, Stage, at, attack, pack, use
from wilddie.errors import Forbidden, Refused
from wilddie.games.torg.rules import menu

PASS = {"do": "pass"}


def test_melee_weapons_defends_only_with_a_weapon_in_hand():
    stage = Stage([INES], [BARON], cards=["V; H"]).do(attack("ines"), "1")
    stage.do({"do": "simple", "weapon": "Broadsword"}).until("baron").do(attack("ines"), "1")
    assert [need for _, need in stage.rolls()] == [11, 13]


def test_one_active_defence_serves_for_the_round_and_takes_the_action():
    stage = Stage([INES], [GUARD, GUARD], cards=["V; H", "V; H"], defending=True)
    stage.do(attack("ines"), "yes", "17", "1").do(attack("ines"), "1")
    assert (stage.fight.round, stage.asked) == (2, "guard")
    stage.do(attack("ines"), "no", "1")
    assert [need for _, need in stage.rolls()[1:]] == [17, 17, 13]


def test_nobody_defends_actively_after_acting():
    stage = Stage(defending=True).do(PASS)
    with pytest.raises(Forbidden, match="already acted"):
        stage.act("defend", "ines")
    assert stage.do(attack("ines"), "1").roll[1] == 13


def test_an_ord_defends_unasked():
    assert Stage().act("defend", "guard", "16").do(attack("guard"), "1").roll[1] == 13


def test_armour_never_lowers_toughness_nor_raises_the_shock_limit():
    giant = {**GUARD, "attributes": {"toughness": 22}, "armor": "Plate"}
    assert Stage([INES], [giant]).do(attack("guard"), "11").damage == (15, 22)
    assert Stage([INES], [{**GUARD, "armor": "Plate", "shock": 9}]).fight.winner == "Heroes"


@pytest.mark.parametrize(
    ("k", "points", "after"),
    [
        (False, 1, (False, "", 1)),
        (True, 1, (True, "knocked out", 1)),
        (False, 6, (True, "", 4)),
        (True, 6, (True, "knocked out", 4)),
        (False, 12, (True, "knocked out", 12)),
    ],
)
def test_knockout_letters(k, points, after):
    guard = Stage([INES], [{**GUARD, "k": k}]).act("damage", "guard", points=points)["guard"]
    assert (guard.k, guard.status(), guard.shock) == after


def test_the_knocked_down_must_stand_or_defend():
    stage = Stage().act("damage", "ines", points=6)
    allowed = [
        item["do"] for item in menu.actions(stage.fight, stage["ines"]) if not item["why_not"]
    ]
    assert allowed == ["defend", "stand", "pass"]
    assert not stage.do({"do": "stand"})["ines"].prone
    assert stage.until("ines").do(attack("guard"), "1").roll[0] == 2


def test_a_light_blow_is_bought_off_by_a_button_and_its_k_then_costs_nothing():
    stage = Stage([{**INES, "k": True, "shock": 1}]).act("damage", "ines", points=3)
    assert stage["ines"].shock == 5
    assert (stage.take("buy-off")["ines"].shock, stage["ines"].possibilities) == (1, 9)


def test_packets_may_be_chosen_and_only_one_possibility_is_spent_on_a_blow():
    stage = Stage().act("damage", "ines", points=13)
    labels = [option["label"] for option in stage.play.question["options"]]
    assert labels[0] == "Leave O, 1 shock"
    ines = stage.do("1 wound, O")["ines"]
    assert (ines.wounds, ines.shock, ines.possibilities, stage.offers) == (1, 0, 9, set())


def test_automatic_packets_go_to_wounds_and_then_to_the_knockout():
    ines = Stage().act("damage", "ines", "auto", points=14)["ines"]
    assert (ines.wounds, ines.out, ines.k, ines.shock) == (0, False, False, 5)
    ines = Stage([{**INES, "shock": 9}]).act("damage", "ines", "auto", points=12)["ines"]
    assert (ines.wounds, ines.out, ines.k, ines.shock) == (0, False, True, 9)


def test_a_stymie_takes_the_possibilitys_die_and_the_point_stays_spent():
    stage = Stage(cards=["H Stymied; V"]).do(use(), "7").take("possibility")
    assert (stage.roll[0], stage["ines"].possibilities) == (12, 9)


def test_an_ord_is_offered_no_possibility():
    assert Stage([INES], [{**GUARD, "possibilities": 2}]).do(PASS).do(use(), "5").offers == set()


@pytest.mark.parametrize(("wounds", "dn"), [(0, 3), (1, 8), (2, 12), (3, 15)])
def test_first_aid_clears_all_but_wounds(wounds, dn):
    patient = {**ALLY, "wounds": wounds, "shock": 4, "k": True, "o": True}
    stage = Stage([INES, patient]).do(at("first-aid", "ally"), "19")
    ally = stage.until(round=2)["ally"]
    assert stage.roll == (15, dn)
    assert (ally.out, ally.shock, ally.k, ally.wounds) == (False, 0, False, wounds)


def test_a_mortal_wound_bleeds_from_that_round():
    stage = Stage([{**ALLY, "wounds": 2}]).act("damage", "ally", points=9)
    assert stage.until(round=2)["ally"].shock == 3 + 1


def test_shock_and_letters_fade_after_the_fight():
    stage = Stage([{**INES, "shock": 7, "k": True}]).act("remove", "guard")
    ines = stage.act("rest", minutes=5)["ines"]
    assert (ines.shock, ines.k, stage.act("rest", minutes=30)["ines"].k) == (2, True, False)


def test_skills_may_be_harder_or_impossible_unskilled():
    rules = pack("skills: {medicine: {unskilled: false}, find: {harder: 3}}")
    with pytest.raises(Forbidden, match="cannot be used unskilled"):
        Stage(rules=rules).do(use("medicine"))
    assert Stage(rules=rules).do(use("find"), "11").roll[0] == 6


def test_an_interaction_lasts_through_the_targets_next_turn():
    stage = Stage(cards=["V; H", "H; V"]).until("ines").do(at("taunt", "guard"), "11")
    assert stage.do(attack("guard"), "1").roll[1] == 9
    assert stage.do(attack("ines"), "10").roll[0] == 9 - 1
    assert stage.do(attack("guard"), "1").roll[1] == 10


def test_a_maneuver_fatigues_at_once_and_wounds_hinder_it():
    stage = Stage([{**INES, "wounds": 2}]).do(at("maneuver", "guard"), "17")
    assert (stage.roll, stage["guard"].shock) == ((14, 9), 2)


def test_up_and_setback_gives_the_attacker_one_up():
    stage = Stage().do(at("taunt", "guard", add=12), "11")
    with pytest.raises(Forbidden, match="Setback"):
        stage.do(attack("ines"))
    assert stage.until("ines").do(use(), "5", "2").roll[0] == 14 + 2
    assert stage.until("ines").do(use(), "5").roll[0] == 14 - 5


def test_a_cowed_villain_breaks_after_his_turn_but_a_hero_has_a_setback():
    stage = Stage([INES], [{**GUARD, "shock": 1}, GUARD]).do(
        at("intimidate", "guard", add=14), "11"
    )
    assert not stage["guard"].out
    stage.do(PASS).do(at("intimidate", "ines", add=16), "11")
    assert (stage["guard"].status(), stage["ines"].effects) == ("broken", ["setback"])


@pytest.mark.parametrize(
    ("call", "after"), [("usual", (["setback"], "")), ("out", ([], "overcome"))]
)
def test_a_players_call(call, after):
    guard = Stage().do(at("taunt", "guard", add=14), "11", call)["guard"]
    assert (guard.effects, guard.status()) == after


def test_the_disconnected_are_reminded():
    assert "is disconnected" in Stage().act("set", "ines", disconnected=True).do(use(), "5").text


def test_the_gm_can_add_skip_undo_a_death_and_end_the_scene():
    stage = Stage().act("add", sheet=GUARD, count=2).act("skip", "ines")
    assert [f.id for f in stage.fight.waiting()] == ["guard", "guard-2", "guard-3"]
    assert stage.act("set", "ines", wounds=4).fight.winner == "Villains"
    assert not stage.act("set", "ines", wounds=1).play.over
    assert (stage.act("end", winner="Heroes").play.over, stage.fight.winner) == (True, "Heroes")
    with pytest.raises(Refused, match="say what to set"):
        stage.act("set", "ines")


def test_a_board_gives_reach_and_sight():
    stage = Stage(map={"walls": [[[3, 0], [3, 30]]]})
    with pytest.raises(Forbidden, match="cannot see"):
        stage.do(attack("guard"))
    with pytest.raises(Forbidden, match="out of reach"):
        stage.do(attack("guard", weapon="Broadsword"))


def test_first_aid_after_the_fight_stops_the_bleeding():
    stage = Stage([INES, {**ALLY, "wounds": 3}]).act("remove", "guard")
    with pytest.raises(Forbidden, match="bleeding"):
        stage.act("rest")
    assert not stage.act("first-aid", "ines", "19", target="ally")["ally"].bleeding


def test_keeping_the_action_all_round_ends_the_asking_until_the_next():
    stage = Stage([INES], [GUARD] * 3, cards=["V; H", "V; H"], defending=True)
    stage.do(attack("ines"), "no", "1").do(attack("ines"), "round", "1").do(attack("ines"), "1")
    assert (stage.asked, stage["ines"].actions) == ("ines", 1)
    stage.do({"do": "pass"}).do(attack("ines"))
    assert stage.play.question["purpose"] == "defend"


def test_a_whole_side_passes_at_once():
    stage = Stage([INES], [GUARD] * 3, cards=["V Setback; H"])
    stage.do({"do": "pass", "helpers": ["guard-2", "guard-3"]})
    assert (stage.asked, stage.fight.round) == ("ines", 1)


def test_short_rests_add_up_to_the_half_hour_of_a_k():
    stage = Stage().act("set", "ines", k=True).act("end")
    assert stage.act("rest", minutes=10).act("rest", minutes=10)["ines"].k
    assert not stage.act("rest", minutes=10)["ines"].k


def test_real_dice_are_told_which_faces_roll_again():
    asked = Stage().play.answer(attack("guard")).question
    assert asked["prompt"] == "Ines: 9 mm pistol, rolled again on 10 or 20"
