"""Where and when free attacks are rolled, and the moves that bring them."""

import pytest

from tests.savage.rules.staging import Stage, boss, foe, hero, some
from wilddie.errors import Forbidden
from wilddie.games.savage.rules.movement import movement_left

MAP = {"size": [20, 20]}
STRIKER = {"edges": ["First Strike"]}


def placed(ours, at, theirs, *places):
    return Stage(some(ours, at=at), [some(theirs, at=place) for place in places], map=MAP)


def shot_at_in_cover(**sheet):
    s = Stage(foes=foe(**sheet))
    s.shoot("2", "foe", "hero", cover=3, distance=10)
    return s


def test_cover_is_left_behind_by_a_charge():
    s = shot_at_in_cover(**STRIKER)
    assert s.strike("4 2 2", eager=True).totals[0] == 4
    assert s.do("withdraw", "4").totals == [4]


def test_cover_is_left_behind_by_a_move_into_melee():
    s = shot_at_in_cover(**STRIKER)
    assert s.do("move", "4", at="foe", amount=9, anyway=True, eager=True).totals == [4]


def test_cover_is_left_behind_by_a_melee_that_only_the_table_saw():
    assert shot_at_in_cover().do("withdraw", "4", at="foe").totals == [4]


def test_free_attacks_on_the_board_have_the_gang_up_of_where_it_stood():
    s = placed(hero(), (5, 5), foe(), (4, 5), (5, 4), (4, 4))
    assert s.do("move", "2 2 2", x=10, y=5).totals == [4, 4, 4]
    assert (s.hero.x, s.hero.moved) == (10, 5)


def test_cover_at_the_end_of_a_move_is_no_help_against_them():
    s = placed(hero(), (5, 5), foe(), (4, 5))
    s.act("map-area", points=[[8, 3], [12, 3], [12, 7], [8, 7]], cover=3)
    assert s.do("move", "4", x=10, y=5).totals == [4]


def test_one_who_is_felled_as_it_leaves_falls_where_it_stood():
    s = placed(foe("Hero"), (5, 5), foe(), (4, 5))
    s.do("move", "5 5 5", x=10, y=5)
    assert (s.hero.out, s.hero.x) == (True, 5)


def test_walking_past_draws_a_first_strike_there():
    s = placed(foe("Hero"), (1, 5), foe(**STRIKER), (4, 6))
    s.do("move", "5 5 5", x=7, y=5, eager=True)
    assert s.hero.out and s.hero.x == pytest.approx(3, abs=0.25)


def test_a_first_strike_that_misses_lets_the_move_go_on():
    s = placed(hero(), (1, 5), foe(edges=["Improved First Strike"]), (4, 6))
    assert s.do("move", "2", x=7, y=5, eager=True).totals == [2]
    assert (s.hero.x, s.hero.moved) == (7, 6)


@pytest.mark.parametrize(("pack", "dice"), [("swade", "2"), ("deluxe", "")])
def test_first_strike_and_counterattack_use_reach_in_the_adventure_edition(under, pack, dice):
    under(pack)
    spearman = foe(weapons=["Spear"], edges=["First Strike", "Improved Counterattack"])
    s = placed(hero(weapons=["Spear"]), (10, 5), spearman, (5, 5))
    assert len(s.do("move", dice, x=7, y=5, eager=True).rolls) == len(dice)
    assert len(s.strike(f"2 2 {dice}", weapon="Spear", eager=True).rolls) == 1 + len(dice)


def test_a_first_strike_at_reach_is_made_with_the_weapon_that_reaches(swade):
    s = placed(hero(), (10, 5), foe(weapons=["Long sword", "Staff"], **STRIKER), (5, 5))
    assert "Staff" in s.do("move", "2", x=7, y=5, eager=True)


def test_a_berserk_lashes_out_at_anyone_in_reach(swade):
    spearman = some(hero(weapons=["Spear"], abilities=["Raging"]), at=(5, 5))
    s = Stage([spearman, some(foe("Pal"), at=(3, 5))], some(foe(), at=(6, 5)), map=MAP)
    assert s.strike("1 1 ...", weapon="Spear").rolls[1]["target"]["id"] == "pal-1"


@pytest.mark.parametrize(("x", "y", "dice"), [(8, 5, ""), (1, 5, "2"), (4, 1, "2")])
def test_attack_on_the_run_carries_on_in_a_straight_line(x, y, dice):
    s = placed(hero(edges=["Attack on the Run"]), (2, 5), foe(), (4, 6))
    s.do("move", x=4, y=5)
    s.strike("2 2", flags=["run-by"])
    assert len(s.do("move", dice, x=x, y=y).rolls) == len(dice)


def test_attack_on_the_run_needs_its_run_up():
    s = placed(hero(edges=["Attack on the Run"]), (4, 5), foe(), (5, 5))
    with pytest.raises(Forbidden, match='run-up of 2"'):
        s.strike(flags=["run-by"])


def test_on_the_board_the_foe_whom_an_edge_denies_is_asked_for(swade):
    s = placed(hero(edges=["Extraction"]), (5, 5), foe(), (4, 5), (5, 4))
    log = s.do("move", "2", x=10, y=5, answers=[["foe-2"]])
    assert [roll["actor"]["id"] for roll in log.rolls] == ["foe-1"]


def test_the_panicked_draw_free_attacks():
    log = Stage(distance=0).task("fear", "2 3 3 1", who="foe")
    assert "Free attack" in log and log.rolls[-1]["actor"]["id"] == "hero-1"


def test_the_grappled_make_free_attacks_at_the_same_penalty():
    s = Stage(hero(edges=["Improved Counterattack"]))
    s.do("grapple", "5", "foe", "hero")
    assert s.strike("2 3 2", "foe", "hero", eager=True).totals == [2, -1]


def test_a_run_as_the_last_action_leaves_the_move_to_make():
    s = placed(hero(athletics=6), (1, 1), foe(), (19, 1))
    s.shoot("2 2", more=1)
    s.do("run", "4")
    assert s.fight.acting == [s.hero] and movement_left(s.fight, s.hero) == 10


@pytest.mark.parametrize(("x", "left"), [(6, 6), (19, 0)])
def test_far_shot_roots_only_where_it_helped(x, left):
    s = placed(hero(shooting=8, edges=["Far Shot"]), (1, 1), foe(), (x, 1))
    s.shoot("2 2", flags=["stay"])
    assert movement_left(s.fight, s.hero) == left


def test_the_stunned_cannot_rise_to_a_crouch(swade):
    s = Stage().set(stunned=True)
    s.turn(dice="2 1")
    with pytest.raises(Forbidden, match="cannot move"):
        s.do("crouch")


@pytest.mark.parametrize("do", ["aim", "full-defense"])
def test_a_whole_turn_still_is_not_had_after_moving(do):
    s = Stage()
    s.do("move", at="foe", amount=1)
    with pytest.raises(Forbidden, match="has moved"):
        s.do(do, at="foe")


def test_no_action_follows_defend():
    s = Stage()
    s.do("defend", flags=["stay"])
    with pytest.raises(Forbidden, match="whole turn"):
        s.shoot()


def test_climbing_costs_two_inches_an_inch(swade):
    s = Stage()
    s.do("move", at="foe", amount=2, flags=["climb"])
    assert movement_left(s.fight, s.hero) == 2


def test_a_load_slows_a_run(swade):
    s = Stage(hero(gear=[{"name": "Pack", "weight": 50}]))
    log = s.do("run", "5")
    assert '7" in all' in log and log.rolls[0]["terms"][0]["mark"] == "unconfirmed"


def test_paralysis_bars_action_until_it_wears_off():
    s = Stage()
    s.hero.paralysed = 2
    for _ in range(2):
        with pytest.raises(Forbidden, match="paralysed"):
            s.shoot()
        s.do("pass")
    assert s.shoot("2 2").totals == [2]


@pytest.mark.parametrize(("do", "dice"), [("grapple", "3 1"), ("push", "3 1")])
def test_the_blind_wrestle_at_minus_six(swade, do, dice):
    s = Stage(hero(athletics=6, hindrances=["Blind"]), distance=1)
    assert s.do(do, dice, at="foe").totals == [-3]


def test_a_grapple_has_gang_up_less_the_difference_in_scale(swade):
    s = Stage([hero(athletics=6), some(foe("Pal"), 3)], foe(size=-2), distance=1)
    assert s.do("grapple", "2 1", at="foe").totals == [2 + 3 - 2]


def test_a_push_on_a_smaller_foe_goes_twice_as_far(swade):
    s = Stage(hero(athletics=6), foe(size=-2), distance=1)
    assert 'back 2"' in s.do("push", "4 1 2 3", at="foe")


def test_a_declared_gang_up_stops_at_four():
    assert Stage(foes=boss(fighting=12)).strike("2 1", gang_up=7).totals == [6]


@pytest.mark.parametrize(("hindrance", "inches"), [("Obese", 3), ("Slow (Minor)", 2)])
def test_only_slow_takes_a_dwarfs_running_die_below_d4(swade, hindrance, inches):
    assert Stage(hero(ancestry="Dwarf", hindrances=[hindrance])).do("run", "3").totals == [inches]
