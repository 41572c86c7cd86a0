import pytest

from tests.savage.rules.staging import SWORD, Stage, boss, foe, hero, some
from wilddie.errors import Forbidden

each = pytest.mark.parametrize


def parry(s):
    return s.strike("2", "foe", "hero").needs[0]


def test_a_group_that_charges_together_all_gang_up():
    s = Stage(hero(fighting=12), some(foe(), 3))
    assert s.strike("2 2 2", "foe foe_2 foe_3", "hero").totals == [4, 4, 4]


def test_gang_up_stops_at_4():
    assert Stage(foes=some(foe(), 7), distance=0).strike("1 ...", "foe", "hero").totals[0] == 5


@each(
    ("declare", "fact", "total"),
    [("contact", True, 3), ("contact", False, 2), ("distance", 1.0, 3), ("distance", 5.0, 2)],
)
def test_a_friend_on_the_same_spot_gangs_up_unless_declared_apart(declare, fact, total):
    s = Stage(foes=some(foe(), 2), distance=0)
    getattr(s.fight.space, f"declare_{declare}")(s.foe_2, s.hero, fact)
    assert s.strike("2", "foe", "hero").totals == [total]


def test_a_wild_attack_lowers_parry_until_the_next_action():
    s = Stage()
    assert s.strike("3 1 1 1", flags=["wild"]).totals == [5, 4]
    assert parry(s) == 3
    s.do("pass")
    assert parry(s) == 5


def test_defend_takes_the_whole_turn():
    s = Stage()
    s.do("defend")
    assert parry(s) == 7
    s.do("run", "2")
    with pytest.raises(Forbidden, match="whole turn"):
        s.do("defend")


@each(("dice", "prone", "after"), [("6 1 1", False, 9), ("2 1", False, 5), ("6 3 1", True, 7)])
def test_full_defense_sets_parry_if_higher(dice, prone, after):
    s = Stage().set(prone=prone)
    s.do("full-defense", dice)
    assert parry(s) == after


def test_the_prone_fight_at_minus_2_with_2_less_parry():
    s = Stage().set(prone=True)
    assert (s.strike("5 1").totals, parry(s)) == ([3], 3)


@each(
    ("strength", "weapon", "sides", "own_parry"),
    [(4, "Spear", [4, 4], 5), (6, "Spear", [6, 6], 6), (8, "Great sword", [8, 8], 4)],
)
def test_strength_caps_a_weapons_die_and_its_parry(strength, weapon, sides, own_parry):
    s = Stage(hero(strength=strength, weapons=[weapon]))
    assert (s.strike("5 1 1 1", weapon=weapon).sides[1], parry(s)) == (sides, own_parry)


def test_reach_on_the_board():
    s = Stage(some(hero(weapons=["Spear", SWORD]), at=(1, 1)), some(foe(), at=(3, 1)))
    with pytest.raises(Forbidden, match="out of reach"):
        s.strike()
    assert s.strike("2 1", weapon="Spear").needs == [5]


@each(
    ("target", "weapon", "total"),
    [
        ({"weapons": []}, SWORD, 4),
        ({"weapons": []}, "Unarmed", 2),
        ({"weapons": [], "armor": ["Small shield"]}, SWORD, 2),
    ],
)
def test_unarmed_defender(target, weapon, total):
    assert Stage(foes=foe(**target)).strike("2 1", weapon=weapon).totals == [total]


def test_a_touch_is_easier_and_does_no_damage():
    assert Stage().strike("3 1", flags=["touch"]).results == ["a hit"]


@each(("strength", "held"), [("5", "Gun"), ("4", "Unarmed")])
def test_a_disarm_sets_damage_against_strength(strength, held):
    s = Stage(hero(fighting=8))
    s.do("disarm", f"7 1 3 2 {strength}", at="foe", weapon=SWORD)
    assert (s.foe.readied().name, s.foe.shaken) == (held, False)


def test_a_dropped_weapon_takes_an_action_to_pick_up():
    s = Stage(hero(fighting=8))
    s.do("disarm", "7 1 3 2 2", at="foe", weapon=SWORD)
    assert s.shoot("5", "foe", "hero").totals == [3]


def test_an_expert_disarm_can_put_the_weapon_in_an_allys_hand():
    s = Stage([hero(fighting=8, edges=["Expert Disarm"]), hero("Ally", weapons=[])])
    s.do("expert-disarm", "7 1 3  1  6 2 1", at="foe", answers=["ally-1"])
    assert s.ally.readied().name == "Gun"


def grappled():
    s = Stage()
    s.do("grapple", "5", "foe", "hero")
    return s


def test_a_grapple_holds_and_a_raise_shakes():
    s = Stage()
    s.do("grapple", "6 3 1", at="foe")
    assert (s.foe.held_by, s.foe.shaken, s.foe.out) == ("hero-1", True, False)
    assert grappled().strike("5 1").totals == [1]


@each(
    ("dice", "held", "may_act"),
    [("4 1 4", True, False), ("5 1 4", False, False), ("6 2 1 4", False, True)],
)
def test_an_escape_uses_the_turn_unless_won_by_a_raise(dice, held, may_act):
    s = grappled()
    s.do("escape", dice)
    assert (bool(s.hero.held_by), bool(s.fight.acting)) == (held, may_act)
    assert not may_act or s.strike("3 1").totals == [3]


def test_a_hold_ends_when_the_holder_lets_go_or_falls():
    s = grappled()
    s.do("release", who="foe")
    assert not s.hero.held_by
    assert not grappled().set("foe", fate="down").hero.held_by


def test_withdrawing_draws_one_attack_from_each_foe_who_is_not_shaken():
    s = Stage(foes=some(foe(edges=["Improved Frenzy"]), 2), distance=0).set("foe_2", shaken=True)
    log = s.do("withdraw", "2", flags=["defend"])
    assert (log.sides, log.needs) == ([[6]], [7])
    assert not s.fight.next_to(s.hero)


def test_on_the_board_moving_away_draws_an_attack_and_moving_up_a_first_strike():
    s = Stage(
        some(hero(), at=(2, 1)),
        [some(foe(), at=(1, 1)), some(foe("Guard", edges=["First Strike"]), at=(7, 1))],
    )
    log = s.do("move", "2 5 3 3", x=6, y=1, eager=True)
    assert ("Free attack" in log, "First Strike" in log) == (True, True)
    with pytest.raises(Forbidden, match="Shaken"):
        s.strike(at="guard")


def test_a_first_strike_that_shakes_stops_the_attack():
    s = Stage(foes=foe(edges=["First Strike"]))
    assert s.strike("5 3 3", eager=True).results == ["a hit", "Shaken"]


def test_a_finishing_move_needs_a_helpless_foe():
    s = Stage(foes=[boss(), foe("Other")])
    with pytest.raises(Forbidden, match="not helpless"):
        s.do("finish", at="foe")
    s.set("foe", fate="unconscious").do("finish", at="foe")
    assert s.foe.fate == "dead"


def test_nonlethal_damage_knocks_out_with_no_vigor_roll():
    s = Stage(foes=boss()).set("foe", wounds=3)
    assert s.strike("6 1 1  5 5  3", flags=["nonlethal"]).totals == [6, 10, 3]
    assert s.foe.fate == "unconscious"


def test_a_rapid_attack_is_three_dice_at_minus_4():
    s = Stage()
    assert (s.strike("5 4 2 3", mode="rapid").totals, parry(s)) == ([1, 0, -1], 3)


def test_a_sweep_on_the_board_catches_friends_too():
    heroes = [some(hero(edges=["Improved Sweep"]), at=(2, 1)), some(hero("Ally"), at=(1, 1))]
    s = Stage(heroes, some(foe(), at=(3, 1)))
    s.strike("5 1 3 3 3 3", mode="sweep")
    assert s.foe.shaken and s.ally.shaken


@each(
    ("dice", "after"),
    [("3 1", (5, False)), ("4 1 4", (5, False)), ("5 1 4", (3, False)), ("5 1 1", (3, True))],
)
def test_a_trick_needs_4_and_a_higher_total(dice, after):
    s = Stage()
    s.do("trick", dice, at="foe", trait="smarts")
    assert (s.strike("2 1").needs[0], s.foe.shaken) == after


@each(("do", "resisted_by"), [("taunt", 8), ("intimidate", 10)])
def test_a_test_of_will_gives_plus_2_on_one_action_against_that_foe(do, resisted_by):
    s = Stage(hero(taunt=6, intimidation=6), some(foe(smarts=8, spirit=10), 2))
    assert s.do(do, "5 1 4", at="foe").sides[1] == [resisted_by]
    totals = [s.shoot("2 1 ...", at=at).totals[0] for at in ("foe_2", "foe", "foe")]
    assert totals == [2, 4, 2]
