"""Initiative, activations, moves and reactions."""

import pytest

from tests.super_spy.stage import Stage, misses, one
from wilddie.errors import BadInput, Forbidden, Refused


def react(*keys):
    return {"reactions": [list(keys)]}


def firers(s):
    return [e["actor"]["id"] for e in s.entries if e["what"].startswith("fire") and "dice" in e]


def test_initiative_counts_leaders_points_and_the_scenario():  # SPY-INIT-1 and 3
    good = [one("commandos", leader="inspiring"), "agent"]
    bad = [one("henchmen", leader="bad")]
    s = Stage(good, bad, initiative_dice={"Bad": "d12"}, initiative_modifiers={"good": -1})
    s.act("score", side="Good", points=7)
    s.next_turn(misses(1 + 1 + 1 + 1 + 2 - 1) + "12")
    assert s.fight.initiative == "Bad"
    s.next_turn(misses(1 + 1 + 1 - 1) + "2")  # the points count once, and a tie at none stays
    assert s.fight.initiative == "Bad"


def test_units_give_ten_initiative_dice_at_most():
    Stage(["agent"], ["henchmen"] * 25).next_turn(misses(1 + 10 + 1))


def test_irregulars_never_take_the_initiative_from_regulars():  # SPY-INIT-4
    s = Stage(["agent"], [one("henchmen", irregular=True)] * 6)
    s.next_turn("")
    assert s.fight.initiative == "Good"


def test_irregulars_without_a_leader_need_checks_and_react_once():  # SPY-UNIT-4
    s = Stage(["agent", "pilot", "commandos"], [one("henchmen", irregular=True)])
    walk = {"pace": "tactical", "hold_fire": True}
    s.order("agent", "move", "3", answers=react("henchmen"), **walk)
    s.order("pilot", "move", "4 | 9 2" + misses(4 + 3), answers=react("henchmen"), **walk)
    with pytest.raises(AssertionError):
        s.order("commandos", "move", answers=react("henchmen"), **walk)
    s.act("order", "3", order={"do": "fire", "who": "henchmen", "target": "agent"})
    assert not firers(s)
    s = Stage([one("henchmen", irregular=True, leader="ordinary")], ["villain"])
    s.order("henchmen", "fire", misses(4 + 5), target="villain")


def test_in_the_end_phase_only_units_that_did_not_react_act_and_only_targets_answer():
    s = Stage(["agent", "pilot"], ["henchmen", "villain"])  # SPY-TURN-1, SPY-REACT-5
    dice = "9 2" + misses(4 + 6)
    s.order("agent", "move", dice, answers=react("henchmen"), pace="tactical", hold_fire=True)
    assert "already been activated" in s.pools("agent", "villain")
    assert "the turn of Good" in s.pools("villain", "agent")
    s.until("end phase")
    assert "reacted this turn" in s.pools("henchmen", "agent")
    with pytest.raises(BadInput, match="cannot be 'agent'"):
        s.order("villain", "fire", answers=react("agent"), target="pilot")
    s.act("set", who="villain", activated=False)
    s.order("villain", "fire", "2 9" + misses(16), answers=react("pilot"), target="pilot")
    assert firers(s) == ["pilot", "villain"]


def test_with_no_ending_the_game_stops_after_eight_turns_for_the_gm_to_judge():  # SPY-TURN-3
    s = Stage(["agent"], ["henchmen"])
    for _ in range(7):
        s.next_turn("4 1")
    s.until("start")
    assert (s.fight.over, s.fight.round, s.fight.winner) == (True, 8, None)
    s.act("end", winner="Bad")
    assert s.fight.winner == "Bad"


GROUND = {
    "walls": [[[8, 0], [8, 8]]],
    "areas": [
        {"box": [0, 12, 3, 2], "ground": "rough"},
        {"box": [0, 0, 2, 2], "ground": "impassable"},
    ],
}


@pytest.mark.parametrize(
    ("move", "refusal", "why"),
    [
        ({"to": [5, 17.5]}, Forbidden, '12" at most'),  # SPY-MOVE-1
        ({"to": [9, 0]}, Forbidden, '12" at most'),  # round the wall
        ({"to": [5, 6], "via": [[5, 12]]}, Forbidden, '12" at most'),
        ({"to": [1, 13]}, Forbidden, "rough ground"),  # SPY-MOVE-3
        ({"to": [1, 1]}, Refused, "no way there"),
        ({"to": [-1, 5]}, BadInput, "off the map"),
        ({"pace": "rapid"}, Refused, "`to` on the board"),
        ({"too": [5, 6]}, BadInput, "Did you mean to"),
        ({}, BadInput, "a move needs"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, refusal, why):
    s = Stage([one("agent", (5, 5))], [one("henchmen", (30, 30))], map=GROUND)
    before = s.fight.save()
    with pytest.raises(refusal, match=why):
        s.order("agent", "move", **move)
    assert s.fight.save() == before


@pytest.mark.parametrize(
    ("x", "inches"),
    [
        (15, 6.0),  # straight across, at no extra cost
        (17, 11.59),  # 2.44 to half an inch off a corner, 6.71 along, and 2.44 back
        (19, None),  # 13.25 by the way round
    ],
)
def test_a_rapid_move_goes_round_rough_ground_if_it_can(x, inches):  # SPY-MOVE-3
    mud = {"areas": [{"box": [10, 4, 6, 4], "ground": "rough"}]}
    s = Stage([one("agent", (9, 6))], [one("henchmen", (30, 30))], map=mud)
    seen = s.preview("agent", "move", to=[x, 6])
    assert seen.get("inches") == pytest.approx(inches, abs=0.01)
    assert ("rough ground" in seen["why_not"]) == (inches is None)


def test_cover_that_was_declared_holds_though_the_firer_is_pinned_and_dives():
    crate = {"areas": [{"box": [2, 4, 1, 2], "cover": 1}]}
    s = Stage([one("henchmen", (4, 5))], [one("commandos", (30, 5))], map=crate)
    # Three figures, less a die for the dive, against a defence of 2 + 3.
    dice = "2 8 | 8 2 2 2 2" + misses(4) + "2 2 2" + misses(2) + misses(5)
    said = {"target": "commandos", "cover": 3, "to": [3.5, 5]}
    s.order("henchmen", "fire", dice, answers=react("commandos"), **said)
    assert s.henchmen.x < 3 and "fortified" in s.log
    assert "goes no further" not in s.log  # it had got there


@pytest.mark.parametrize(
    ("said", "firepower"),
    [({"distance": 3}, 3), ({"distance": 6}, 2), ({"distance": 6, "as_fired": True}, 3)],
)
def test_an_overruled_range_follows_a_firer_who_is_driven_off(said, firepower):
    """The board says 26", optimum range is 6", and the dive is 1" to 3" further away."""
    crate = {"areas": [{"box": [2, 4, 1, 2], "cover": 1}]}
    s = Stage([one("henchmen", (4, 5))], [one("commandos", (30, 5))], map=crate)
    reaction = "2 8 | 8 2 2 2 2 2" + misses(4) + "2 2 2"
    dice = reaction + misses(firepower) + misses(firepower + 3)
    order = {"target": "commandos", "cover": 3, "to": [3.5, 5], **said}
    s.order("henchmen", "fire", dice, answers=react("commandos"), **order)
    assert 0.5 < s.henchmen.x < 3
    assert s.log.count("optimum range") == firepower - 1  # once for the commandos


@pytest.mark.parametrize(("y", "pools"), [(11, "4d6 6d12"), (11.5, "5d6 6d12")])
def test_a_move_over_six_inches_is_rapid_for_the_whole_turn(y, pools):  # SPY-MOVE-2, SPY-UNIT-1
    s = Stage([one("agent", (5, 5))], [one("henchmen", (30, 30))])
    s.order("agent", "move", to=[5, y])
    assert s.pools("henchmen", "agent", exposed=False, anyway=True) == pools


def test_a_unit_may_fire_and_then_move_out_of_sight():  # SPY-TURN-2
    s = Stage([one("pilot", (7, 10))], [one("henchmen", (30, 10))], map=GROUND)
    assert "cannot see" in s.pools("pilot", "henchmen", to=[7, 5])
    s.order("pilot", "fire", misses(4 + 4), target="henchmen", to=[7, 5], fire_first=True)
    assert (firers(s), s.pilot.y) == (["pilot"], 5)


def test_a_reaction_comes_where_the_route_is_in_view_and_pinning_stops_the_move():
    gap = {"walls": [[[8, 0], [8, 8]], [[8, 11], [8, 30]]]}  # SPY-REACT-1 and 3
    s = Stage([one("henchmen", (7, 7))], [one("commandos", (30, 9.5))], map=gap)
    with pytest.raises(Refused, match="cannot see that point"):
        s.order("henchmen", "move", answers=react({"who": "commandos", "at": 0}), to=[7, 13])
    s.act("set", who="henchmen", activated=False)
    dice = "2 8 | 8 2 2 2 2" + misses(4) + "2 2 2"
    answers = react({"who": "commandos", "at": 2.5})
    s.order("henchmen", "move", dice, answers=answers, to=[7, 13], hold_fire=True)
    assert (s.henchmen.pinned, s.henchmen.y < 12) == (True, True)
    assert "goes no further" in s.log


def test_the_loser_of_a_round_of_fire_shoots_back_with_what_it_has_left():  # SPY-REACT-3
    s = Stage(["commandos"], ["henchmen"])
    dice = "8 2 | 8 8 2 2 2" + misses(4) + "8 8" + misses(2 + 2)
    s.order("commandos", "fire", dice, answers=react("henchmen"), target="henchmen")
    assert (firers(s), s.commandos.shots) == (["commandos", "henchmen"], 1)


def test_reactions_go_nearest_first_and_each_shot_costs_a_die():  # SPY-REACT-4 and 5
    bad = [one("henchmen", name=name) for name in ("far", "near", "mid")]
    s = Stage([one("pilot", luck=2)], bad)
    answers = react("far", {"who": "near", "distance": 11}, {"who": "mid", "distance": 15})
    dice = "9 2" + misses(2 + 2 + 4 + 2) + "9 2" + misses(1 + 1 + 4 + 2) + "9 2" + misses(4 + 2)
    s.order("pilot", "move", dice, answers=answers, pace="tactical")
    assert firers(s) == ["pilot", "near", "pilot", "mid", "far"]
    assert "no firepower dice left" in s.log


@pytest.mark.parametrize(("test", "shots"), [("2 6", []), ("9 6" + misses(4 + 4), ["pilot"])])
def test_a_reaction_move_that_comes_first_can_dodge_the_shot(test, shots):
    s = Stage([one("pilot", (30, 10))], [one("henchmen", (7, 10.5))], map=GROUND)
    far = react({"who": "henchmen", "do": "move", "to": [7, 4]})
    with pytest.raises(Refused, match='6" at most'):
        s.order("pilot", "fire", answers=far, target="henchmen")
    answers = react({"who": "henchmen", "do": "move", "to": [7, 5]})
    s.act("set", who="pilot", activated=False)
    s.order("pilot", "fire", test, answers=answers, target="henchmen")
    assert (firers(s), s.henchmen.y, s.henchmen.scrambles) == (shots, 5, 1)
    assert s.pools("henchmen", "pilot", exposed=False, cover=0, anyway=True) == "3d6 3d10"


def test_luck_rerolls_a_lost_reaction_test_and_a_natural_one_is_flagged():  # SPY-REACT-7
    for fog in (True, False):
        s = Stage(["pilot"], ["henchmen"], fog_of_war=fog)
        dice = "1 5 | 5" + misses(3 + 3 + 4 + 3)
        s.order("pilot", "fire", dice, ["pilot re-roll"], react("henchmen"), target="henchmen")
        assert (firers(s), "Fog of War" in s.log) == (["pilot", "henchmen"], fog)


@pytest.mark.parametrize(
    ("dice", "order"),
    [
        ("3 3" + misses(5 + 4) + "2 6" + misses(4 + 3), ["commandos", "henchmen"]),
        ("4 3 | 2 6" + misses(4 + 3 + 5 + 4), ["henchmen", "commandos"]),
    ],
)
def test_overwatch_interrupts_a_reaction_with_a_bonus(dice, order):  # SPY-REACT-6
    s = Stage(["commandos", "pilot", "agent"], ["henchmen"])
    s.order("commandos", "overwatch")
    s.order("pilot", "move", dice, answers=react("henchmen"), pace="tactical", hold_fire=True)
    assert firers(s) == order
    assert "already been activated" in s.pools("commandos", "henchmen")
    assert "before the first activation" in s.preview("agent", "overwatch")["why_not"]


def test_a_fight_goes_on_when_the_map_is_put_away_and_brought_back():
    trench = {"areas": [{"box": [20, 5, 1, 10], "cover": 2}]}
    s = Stage([one("commandos", (14, 10))], [one("henchmen", (20.5, 10))], map=trench)
    for do in ("map-off", "map-on"):
        s.act(do)
        assert s.pools("commandos", "henchmen") == "6d8 6d6"
