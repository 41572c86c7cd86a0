"""Two weapons, drawing, loading, and hands that are trapped or missing."""

import pytest

from tests.savage.rules.staging import GUN, SWORD, Stage, boss, foe, hero, some
from wilddie.errors import Forbidden, Refused

TOUGH = {"printed": {"toughness": 30}}
PAIR = {**GUN, "count": 2}
CLUB = {"name": "Chair", "damage": "Str+d6", "tags": ["improvised"]}


def parry_of(s):
    return s.strike("2 ...", "foe", "hero").needs[0]


def test_two_fisted_covers_two_fists(swade):
    s = Stage(hero(weapons=[], edges=["Two-Fisted"]), distance=1)
    assert s.strike("3 1 3 1", weapon="Unarmed", second="Unarmed").totals == [3, 1]


def test_one_sword_is_not_two_weapons():
    with pytest.raises(Refused, match="two weapons"):
        Stage().strike(second=SWORD)


def test_frenzy_is_the_first_hands_and_two_fisted_still_holds(swade):
    edges = ["Two-Fisted", "Frenzy", "Ambidextrous"]
    s = Stage(hero(weapons=["Axe", "Knife"], edges=edges), foe(armor=["Small shield"]), distance=1)
    log = s.strike("3 2 1 4 1", weapon="Axe", second="Knife", mode="frenzy")
    assert (log.totals, [len(dice) for dice in log.sides]) == ([3, 2, 4], [3, 2])


def test_a_double_tap_is_the_first_hands(swade):
    edges = ["Two-Gun Kid", "Double Tap", "Ambidextrous"]
    s = Stage(hero(weapons=["9 mm pistol", ".45 pistol"], edges=edges))
    assert s.shoot("2 1 2 1", weapon="9 mm", second=".45", mode="double-tap").totals == [3, 2]
    assert s.hero.ammo == [15, 6]


@pytest.mark.parametrize(("edge", "total"), [("Two-Gun Kid", 3), ("Two-Fisted", 1)])
def test_two_thrown_weapons_are_ranged(swade, edge, total):
    hatchet = {"name": "Hatchet", "damage": "Str+d6", "range": [3, 6, 12], "tags": ["thrown"]}
    thrower = hero(athletics=6, weapons=["Thrown knife", hatchet], edges=[edge, "Ambidextrous"])
    log = Stage(thrower, distance=3).shoot("3 1 3 1", weapon="Thrown knife", second="Hatchet")
    assert log.totals == [total, total]


def test_each_hand_has_its_own_target_and_range():
    s = Stage(hero(edges=["Two-Fisted", "Ambidextrous"]), [foe(), foe("Far")], distance=20)
    log = s.strike("3 1 3 1", at="foe far", second="Gun", distance=0)
    assert log.totals == [3, 1]
    assert [roll["target"]["id"] for roll in log.rolls] == ["foe-1", "far-1"]
    assert s.fight.next_to(s.hero) == [s.foe]


@pytest.mark.parametrize("weapon", ["Assault rifle", "9 mm pistol"])
def test_one_weapon_does_not_attack_from_each_hand(weapon):
    s = Stage(hero(weapons=[weapon]))
    s.shoot("3 2", weapon=weapon, more=1)
    with pytest.raises(Forbidden, match="has attacked with"):
        s.shoot(weapon=weapon, flags=["off-hand"])


@pytest.mark.parametrize("fields", [{"second": "Gun"}, {"flags": ["off-hand"]}])
def test_a_two_handed_weapon_leaves_no_hand_free(fields):
    with pytest.raises(Forbidden, match="no hand free"):
        Stage(hero(weapons=["Spear", GUN])).strike(weapon="Spear", **fields)


def test_one_arm_makes_one_attack():
    s = Stage(hero(hindrances=["One Arm"]))
    with pytest.raises(Forbidden, match="One Arm"):
        s.strike(second="Gun")
    s.strike("2 2", more=1)
    with pytest.raises(Forbidden, match="One Arm"):
        s.strike(weapon="Unarmed", flags=["off-hand"])


def test_a_hold_is_crushed_once_a_turn():
    s = Stage()
    s.do("grapple", "5 1", at="foe")
    s.do("crush", "2 2", at="foe", more=1)
    with pytest.raises(Forbidden, match="has attacked"):
        s.do("crush", at="foe")


def test_drawing_two_for_an_attack_is_one_action_and_an_agility_roll():
    s = Stage(hero(weapons=[GUN, SWORD, "Knife"]))
    s.shoot("2 2")
    assert s.strike("4 1 3 2 3 2", second="Knife").totals == [4, -1, -3]


def test_a_fumbled_draw_of_two_makes_no_attack():
    s = Stage(hero(weapons=[GUN, SWORD, "Knife"]))
    s.shoot("2 2")
    assert s.strike("3 1", second="Knife").results == ["fumbles it"]
    assert s.hero.readied().name == "Gun"


def test_an_awkward_weapon_is_drawn_first_and_with_a_roll():
    s = Stage(hero(weapons=[GUN, {"name": "Pike", "damage": "Str+d6", "tags": ["awkward"]}]))
    s.shoot("2 2")
    with pytest.raises(Forbidden, match="awkward"):
        s.strike(weapon="Pike")
    s.do("draw", "4 1", weapon="Pike")
    assert s.strike("4 1", weapon="Pike").totals == [2]


@pytest.mark.parametrize(
    ("first", "second", "parry"),
    [("Rapier", "Knife", 6), ("Knife", "Rapier", 6), ("Rapier", "Rapier", 6), ("Knife", CLUB, 4)],
)
def test_either_hand_counts_for_parry(first, second, parry):
    s = Stage(hero(weapons=[first, second]))
    names = [weapon.name for weapon in s.hero.profile.weapons]
    s.strike("2 2 2 2", weapon=names[0], second=names[1])
    assert parry_of(s) == parry


def test_an_improvised_weapon_costs_no_parry_in_the_adventure_edition(swade):
    s = Stage(hero(weapons=[CLUB]))
    assert (s.strike("3 1", weapon="Chair").totals, parry_of(s)) == ([1], 5)


def test_empty_hands_bring_an_unarmed_specialists_parry():
    s = Stage(hero(edges=["Fighting Specialization (unarmed)"]))
    s.do("draw", weapon="Unarmed")
    assert parry_of(s) == 6


def trapped():
    s = Stage(hero(fighting=8, edges=["Weapon Trap"], weapons=[SWORD, "Spear"], **TOUGH))
    s.do("disarm", "7 1 3 3 2", at="foe", weapon=SWORD, flags=["trap"])
    return s


def test_a_weapon_trap_is_made_in_melee():
    with pytest.raises(Forbidden, match="melee Disarm"):
        Stage(hero(edges=["Weapon Trap"])).do("disarm", at="foe", weapon="Gun", flags=["trap"])


def test_the_trapped_must_draw_into_the_off_hand_and_the_trapped_weapon_stays_so():
    s = trapped()
    assert s.strike("5", "foe", "hero").totals == [1]  # a draw, and the off hand
    with pytest.raises(Forbidden, match="trapped"):
        s.shoot("", "foe", "hero")
    with pytest.raises(Forbidden, match="trapped"):
        s.do("draw", who="foe", weapon="Unarmed")


def test_the_trapper_has_one_hand_against_an_unarmed_defender():
    s = trapped()
    with pytest.raises(Forbidden, match="one hand"):
        s.strike(weapon="Spear")
    assert s.strike("2 1").totals == [4]


@pytest.mark.parametrize(("gun", "left"), [(GUN, [SWORD]), (PAIR, ["Gun", SWORD])])
def test_a_weapon_that_is_caught_is_gone_from_its_owner(gun, left):
    fencer = hero(fighting=8, edges=["Expert Disarm"])
    s = Stage([fencer, hero("Ally", weapons=[])], foe(weapons=[{**gun, "shots": 6}, SWORD]))
    s.do("expert-disarm", "7 1 3 1 6 2 1", at="foe", answers=["ally-1"])
    assert s.ally.readied().name == "Gun"
    assert [weapon.name for weapon in s.foe.profile.weapons] == left
    assert (s.foe.ammo, s.foe.dropped) == ([6, 0][-len(left) :], [])


def test_a_reload_is_one_of_the_three_actions(swade):
    s = Stage(hero(weapons=["Crossbow"]))
    assert s.shoot("3 1", weapon="Crossbow", more=2).totals == [-1]
    with pytest.raises(Forbidden, match="3 actions"):
        s.shoot(weapon="Crossbow", more=1)
    assert s.shoot("3 1", weapon="Crossbow").totals == [-1]
    assert not s.fight.acting


@pytest.mark.parametrize(("pack", "shells"), [("swade", 1), ("deluxe", 6)])
def test_an_action_loads_one_shell_in_the_adventure_edition(under, pack, shells):
    under(pack)
    s = Stage(hero(weapons=["Shotgun"])).set(weapon="Shotgun", ammo=0)
    s.do("reload", weapon="Shotgun")
    assert s.hero.ammo == [shells]


def test_running_is_declared_before_loading(swade):
    s = Stage(hero(weapons=[".45 pistol"])).set(weapon=".45", ammo=0)
    s.do("reload", weapon=".45")
    with pytest.raises(Forbidden, match="beforehand"):
        s.do("run")
    with pytest.raises(Forbidden, match="beforehand"):
        s.shoot(weapon=".45", flags=["ran"])


def test_two_fisted_and_two_gun_kid_cover_a_sword_and_a_gun(swade):
    both = hero(edges=["Two-Fisted", "Two-Gun Kid", "Ambidextrous"])
    assert Stage(both, distance=1).strike("3 1 3 1", second="Gun").totals == [3, 3]


def test_a_martial_artist_is_armed_against_an_unarmed_defender(swade):
    s = Stage(hero(weapons=[], edges=["Martial Artist"]), foe(weapons=[], **TOUGH), distance=1)
    assert s.strike("2 1 ...", weapon="Unarmed").totals[0] == 5


@pytest.mark.parametrize(("called", "penalty"), [("hand", -4), ("arms", -2)])
def test_a_disarm_that_hurts_is_resisted_at_the_called_shots_penalty(swade, called, penalty):
    s = Stage(hero(fighting=12), boss())
    log = s.do("disarm", f"{5 - penalty} 1 2 3 5 1", at="foe", weapon=SWORD, called=called)
    assert (log.totals, s.foe.dropped) == ([5, 5, 5 + penalty], [0])


def test_a_disarm_at_the_weapon_does_no_harm(swade):
    s = Stage(hero(fighting=12), some(foe()))
    log = s.do("disarm", "9 1 3 3 5", at="foe", weapon=SWORD, called="small")
    assert (log.totals, s.foe.dropped, s.foe.shaken) == ([5, 6, 5], [0], False)


def test_one_shell_is_too_few_for_both_barrels(swade):
    s = Stage(hero(weapons=["Shotgun"])).set(weapon="Shotgun", ammo=0)
    with pytest.raises(Forbidden, match="takes 2 rounds"):
        s.shoot(weapon="Shotgun", flags=["both-barrels"])


def test_the_second_hands_target_keeps_its_own_cover():
    s = Stage(hero(weapons=[PAIR], edges=["Two-Fisted", "Ambidextrous"]), some(foe(), 2))
    assert s.shoot("3 1 3 1", at="foe_2", second="Gun 2", cover=2).totals == [1, 1]
    assert s.shoot("3 1 3 1", at="foe foe_2", second="Gun 2", cover=0).totals == [3, 1]


def test_each_hand_may_have_one_of_several_throwing_knives():
    knives = {"name": "Thrown knife", "count": 3}
    s = Stage(hero(weapons=[knives], edges=["Two-Fisted"]), distance=0)
    both = {"weapon": "Thrown knife", "second": "Thrown knife"}
    assert s.strike("3 1 3 1", **both).totals == [3, 1]
    assert s.strike("3 1 3 1", distance=3, **both).totals == [3, 1]
    assert s.hero.ammo == [1]
    with pytest.raises(Forbidden, match="no Thrown knife for the other hand"):
        s.strike(**both)


def test_a_knife_thrown_from_the_off_hand_is_no_longer_a_second_weapon():
    s = Stage(hero(weapons=[SWORD, "Thrown knife"], edges=["Florentine"]), some(foe(), 2))
    s.strike("2 1 2 1", at="foe foe_2", second="Thrown knife", distance=0, anyway=True)
    assert s.hero.ammo[1] == 0
    assert s.strike("3 1", gang_up=0).totals == [3]
