"""Where the Adventure Edition differs from Deluxe."""

import pytest

from tests.savage.rules.staging import GUN, SWORD, Stage, boss, foe, hero, some
from wilddie.errors import Forbidden, Refused
from wilddie.games.savage.rules.movement import movement_left

pytestmark = pytest.mark.usefixtures("swade")
TOUGH = {"printed": {"toughness": 30}}


@pytest.mark.parametrize(
    ("fields", "added"),
    [
        *[({"cover": grade}, -2 * grade) for grade in (1, 2, 3, 4)],
        ({"called": "arms"}, -2),
        ({"called": "hand"}, -4),
        ({"called": "gap"}, -6),
        ({"more": 1}, -2),
        ({"more": 2}, -4),
        ({"more": 2, "flags": ["ran"]}, -6),
        ({"situations": ["120 mph"]}, -2),
    ],
)
def test_modifiers_to_a_shot(fields, added):
    assert Stage().shoot("3 1", **fields).totals == [3 + added]


@pytest.mark.parametrize(("light", "added"), [("dim", -2), ("dark", -4), ("pitch", -6)])
def test_light(light, added):
    assert Stage(light=light).shoot("3 1").totals == [3 + added]


@pytest.mark.parametrize(("inches", "cover", "added"), [(2, 0, 0), (3, 0, -4), (3, 1, -4)])
def test_a_prone_target(inches, cover, added):
    s = Stage(distance=inches).set("foe", prone=True)
    assert s.shoot("3 1", cover=cover).totals == [3 + added]


def test_core_skills_are_never_untrained_and_athletics_throws():
    log = Stage(hero(weapons=["Grenade"]), foe(**TOUGH), distance=5).shoot(
        "4 1 1 ...", weapon="Gre"
    )
    assert ("(Athletics)" in log, log.sides[0], log.totals[0]) == (True, [4, 6], 5)


def test_three_actions_at_most_and_they_may_repeat():
    s = Stage()
    with pytest.raises(Forbidden, match="3 actions"):
        s.shoot(more=3)
    assert [s.shoot("3 1", more=more).totals[0] for more in (2, 1, 0)] == [-1] * 3
    assert not s.fight.acting


def test_one_limited_action_a_turn():
    s = Stage(hero(edges=["Frenzy", "Sweep"]))
    s.strike("2 2 2", mode="frenzy", more=1)
    with pytest.raises(Forbidden, match="limited"):
        s.strike(mode="sweep")


def test_readying_is_free():
    s = Stage()
    s.do("draw", weapon="Gun")
    assert s.strike("3 1").totals == [3]


def test_the_shaken_run_and_a_plain_success_gives_a_whole_turn():
    s = Stage().set(shaken=True)
    s.do("run", "2 1 3", flags=["stay"])
    assert (s.hero.shaken, movement_left(s.fight, s.hero)) == (True, 9)
    assert Stage().set(shaken=True).shoot("4 1 3 1").totals == [4, 3]


def test_crawling_costs_double():
    s = Stage().set(prone=True)
    s.do("move", at="foe", amount=3)
    assert (s.hero.x, movement_left(s.fight, s.hero)) == (3, 0)


@pytest.mark.parametrize(("pounds", "agility", "pace"), [(40, 0, 6), (41, -2, 4), (120, -2, 1)])
def test_load(pounds, agility, pace):
    s = Stage(hero(gear=[{"name": "Pack", "weight": pounds}]))
    added = [s.roll(trait, "3 1").totals[0] - 3 for trait in ("shooting", "strength")]
    assert (added, s.hero.pace()) == ([agility, 0], pace)


def test_a_second_layer_adds_half_and_needs_more_strength():
    s = Stage(hero(strength=8, armor=["Chain", "Leather"]))
    assert (s.hurt(1).needs, s.hero.pace()) == ([5 + 3 + 1], 5)


def test_kevlar_a_gap_and_a_shield():
    s = Stage(hero(weapons=[".45 pistol"]), foe(armor=["Kevlar vest", "Medium shield"]))
    log = s.shoot("5 1 ...", weapon=".45", modifier=1)
    assert (log.totals[0], log.needs[1]) == (4, 5 + 2 - 1 + 4)
    assert s.shoot("5 1 1 1", weapon=".45", called="gap", modifier=7).needs[1] == 5


def test_a_joker_brings_bennies_to_its_side():
    s = Stage([hero(), hero("Pal")], boss())
    s.deal("Red Joker, 2♣, 3♣")
    assert (s.hero.bennies, s.pal.bennies, s.foe.bennies, s.fight.pool) == (4, 4, 2, 2)
    s = Stage(hero(), boss())
    s.deal("2♣, Black Joker")
    assert (s.hero.bennies, s.foe.bennies, s.fight.pool) == (3, 3, 2)


def test_a_benny_buys_a_card_until_someone_has_acted():
    s = Stage([hero(), hero("Pal")])
    s.deal("2♣, 3♣, 9♣, K♠")
    s.step()
    s.act("redraw")
    assert (s.queue(), s.hero.bennies) == (["Hero", "Foe", "Pal"], 2)
    s.step()
    s.do("pass")
    with pytest.raises(Forbidden, match="before anyone acts"):
        s.act("redraw", who="pal")


def test_a_critical_failure_is_not_rerolled_and_stands_on_a_reroll():
    s = Stage()
    with pytest.raises(AssertionError):  # the offer is never made
        s.roll("spirit", "1 1", offers=["reroll"])
    log = s.roll("spirit", "5 1 1 1", offers=["reroll"])
    assert "snake eyes" in log.results[1] and "earlier roll" not in log


def test_most_dice_and_the_wild_die_make_a_critical_failure():
    s = Stage(hero(edges=["Frenzy"]))
    assert s.strike("5 1 1", mode="frenzy").results == ["snake eyes: no hits"]


@pytest.mark.parametrize(("die", "hits"), [(1, False), (2, True)])
def test_an_extras_natural_one_is_confirmed_by_a_d6(die, hits):
    log = Stage().shoot(f"1 {die} ...", "foe", "hero", modifier=3)
    assert ("damage" in log) == hits


def test_a_free_reroll_does_not_bring_elan_and_a_benny_may_follow():
    s = Stage(hero(persuasion=6, edges=["Charismatic", "Elan"]))
    log = s.roll("persuasion", "2 1 3 1 3 1", offers=["free reroll", "reroll"])
    assert (log.totals, s.hero.bennies) == ([2, 3, 5], 2)


def test_chi_rerolls_a_critical_failure_or_a_foes_hit_once():
    s = Stage(hero(edges=["Chi"]), foe(**TOUGH))
    assert s.strike("1 1 5 1 ...", offers=["chi reroll"]).results[1] == "a hit"
    assert s.hero.chi_spent
    s = Stage(hero(edges=["Chi"]))
    assert s.shoot("5 2", "foe", "hero", offers=["chi defence"]).results == ["a hit", "a miss"]


def test_a_wild_attack_leaves_the_attacker_vulnerable_through_its_next_turn():
    s = Stage(foes=foe(**TOUGH))
    assert s.strike("3 1 2 2", flags=["wild"]).totals == [5, 6]
    log = s.strike("2", "foe", "hero")
    assert (log.totals, log.needs) == ([4], [5])
    assert s.shoot("2 ...", "foe", "hero", flags=["drop"], distance=5).totals[0] == 6
    s.set(shaken=False, fate="").do("pass")
    assert not s.hero.is_vulnerable()


def test_desperate_attack_and_defend():
    s = Stage(foes=foe(**TOUGH))
    assert s.strike("2 1 3 3", flags=["very-desperate"]).totals == [6, 2]
    s.do("defend")
    assert s.strike("2", "foe", "hero").needs == [9]


@pytest.mark.parametrize("order", [{"do": "full-defense"}, {"do": "attack", "mode": "rapid"}])
def test_what_is_gone(order):
    with pytest.raises(Refused):
        Stage().do(at="foe", weapon=SWORD, **order)


def test_allies_cancel_gang_up_and_the_stunned_do_not_count():
    s = Stage([hero(), foe("Pal")], some(foe(), 4), distance=1).set("foe_4", stunned=True)
    assert s.strike("2", "foe", "hero").totals == [2 + 1]


def test_two_weapons():
    s = Stage(hero(weapons=["Knife", "Axe"]))
    assert s.strike("3 1 3 1", weapon="Knife", second="Axe").totals == [2, 0]


def test_a_grapple_entangles_then_binds_and_is_escaped_by_steps():
    s = Stage(hero(athletics=8), foe(athletics=8, **TOUGH), distance=1)
    s.do("grapple", "5 1 3", at="foe")
    assert (s.foe.bound, s.foe.is_vulnerable(), s.hero.is_vulnerable()) == (1, True, False)
    assert s.do("grapple", "3 1 3", at="foe").totals == [5, 3]
    assert (s.foe.bound, s.foe.is_distracted(), s.hero.is_vulnerable()) == (2, True, True)
    assert s.do("crush", "3", at="foe").totals == [3]
    with pytest.raises(Forbidden, match="Bound"):
        s.strike("", "foe", "hero")
    assert s.do("escape", "7 2 1", "foe").totals == [5, 2]
    assert (s.foe.bound, s.hero.is_vulnerable()) == (1, False)
    s.do("escape", "7 2 1", "foe")
    assert (s.foe.bound, s.foe.held_by) == (0, "")


def test_a_net_is_escaped_unopposed_and_strength_is_at_minus_two():
    s = Stage(hero(strength=12)).set(grip="bound")
    assert (s.do("escape", "11 1").totals, s.hero.bound) == ([11 - 2 - 2], 1)


@pytest.mark.parametrize("do", ["grapple", "push"])
def test_some_foes_are_too_big(do):
    with pytest.raises(Forbidden, match="too big"):
        Stage(foes=foe(size=3), distance=1).do(do, at="foe")


def test_a_push():
    s = Stage(hero(strength=8, armor=["Small shield"]), distance=1)
    log = s.do("push", "5 1 3 3", at="foe", flags=["run-up"])
    assert (log.totals, s.foe.x, s.foe.prone) == ([5 + 1 + 2, 3, 3 - 2], 3, True)


@pytest.mark.parametrize(("damage", "dropped"), [("2 2", []), ("2 3 5", [0])])
def test_a_disarm_needs_to_hurt(damage, dropped):
    s = Stage(hero(fighting=8), distance=1)
    s.do("disarm", f"7 1 {damage}", at="foe", weapon=SWORD)
    assert s.foe.dropped == dropped


@pytest.mark.parametrize(("inches", "cover", "added"), [(10, 0, 2), (40, 1, -2), (100, 0, -8)])
def test_aim_takes_the_better_use_and_opens_extreme_range(inches, cover, added):
    s = Stage(distance=inches)
    s.do("aim", at="foe")
    assert s.shoot("3 1 ...", cover=cover).totals[0] == 3 + added


def test_extreme_range_needs_aim_and_aim_helps_the_first_action_only():
    with pytest.raises(Forbidden, match="Aiming"):
        Stage(distance=100).shoot()
    s = Stage()
    s.do("aim", at="foe")
    assert [s.shoot("3 1", more=more).totals[0] for more in (1, 0)] == [3, 1]


@pytest.mark.parametrize(
    ("fields", "added", "rounds"),
    [
        ({"mode": "burst", "count": 2}, -2, 5),
        ({"mode": "burst"}, -2, 10),
        ({"mode": "burst", "flags": ["braced"]}, 0, 10),
        ({"mode": "three-round"}, 1, 3),
    ],
)
def test_recoil_and_rounds(fields, added, rounds):
    s = Stage(hero(weapons=["Assault rifle"]))
    assert s.shoot("...", weapon="rifle", **fields).totals[0] == 2 + added
    assert s.hero.ammo == [30 - rounds]


def test_suppressive_fire_distracts_and_hits_on_a_raise_by_each_ones_cover():
    s = Stage(hero(shooting=12, weapons=["Assault rifle"]), some(foe(**TOUGH), 3))
    for target, grade in ((s.foe_2, 1), (s.foe_3, 3)):
        s.fight.space.declare_cover(s.hero, target, grade)
    log = s.do("suppress", "10 1 2 2", at="foe foe_2 foe_3")
    assert [each.is_distracted() for each in (s.foe, s.foe_2, s.foe_3)] == [True, True, False]
    assert (log.sides[1:], s.hero.ammo) == ([[8, 8]], [0])


def test_shooting_out_of_a_melee_makes_the_shooter_vulnerable():
    s = Stage(foes=[some(foe(), at=(1, 0)), some(foe("Far"), at=(9, 0))])
    s.shoot("2 1", at="far")
    assert s.hero.is_vulnerable()


def test_shotgun_loads():
    s = Stage(hero(weapons=["Shotgun"]), foe(**TOUGH))
    log = s.shoot("4 1 2 2", weapon="Shotgun", flags=["slugs"])
    assert (log.totals, log.sides[1]) == ([4, 4], [10, 10])
    assert s.shoot("2 1 2 2 2", weapon="Shotgun", flags=["both-barrels"]).totals == [4, 10]
    assert s.hero.ammo == [3]


def test_reloading_at_a_run_may_fail():
    s = Stage(hero(weapons=[".45 pistol"])).set(weapon=".45", ammo=0)
    s.do("run", "3")
    assert (s.do("reload", "5 1", weapon=".45").totals, s.hero.ammo) == ([3], [0])


def test_a_blast_is_not_evaded_ignores_dodge_and_is_cut_by_cover():
    s = Stage(hero(weapons=["Rocket launcher"]), foe(edges=["Dodge"], **TOUGH))
    assert s.shoot("4 1 2 2 2 2", weapon="Rocket", cover=2).totals == [4, 10 - 4]
    s = Stage(hero(weapons=["Rocket launcher"]), distance=24)
    assert 'lands 9"' in s.shoot("2 1 4 5 12", weapon="Rocket")


def test_dodge_does_not_add_to_cover():
    s = Stage(foes=foe(edges=["Dodge"]))
    assert s.shoot("3 1", cover=2).totals == [3 - 4]


def test_a_test_distracts_until_the_foes_next_turn_ends_and_a_raise_shakes():
    s = Stage(hero(taunt=10), foe(smarts=4))
    log = s.do("taunt", "7 1 3", at="foe", answers=["distracted"])
    assert (log.sides[1], s.foe.shaken) == ([4], True)
    assert s.do("pass", "5", "foe").totals == [3]
    assert not s.foe.is_distracted()


def test_support_adds_up_to_four_and_is_used_once():
    s = Stage([hero(), some(foe("Pal", taunt=10), 3)])
    s.do("support", "8 8 4", "pal pal_2 pal_3", "hero", trait="taunt")
    assert [s.shoot("1 2 ...", more=more).totals[0] for more in (1, 0)] == [4, 0]
    s.do("support", "1 1", "pal", "hero", trait="taunt")
    assert s.hero.supports.get("", 0) == -2


@pytest.mark.parametrize(("dice", "turns"), [("4 1", 2), ("9 1", 1)])
def test_stunned(dice, turns):
    s = Stage(hero(vigor=12)).set(holding=True, stunned=True)
    assert (s.hero.holding, s.hero.prone) == (False, True)
    with pytest.raises(Forbidden, match="Stunned"):
        s.shoot("5 1")
    s.do("pass")
    for turn in range(turns):
        assert s.hero.is_vulnerable()
        s.do("pass", "" if turn else dice)
    assert not (s.hero.stunned or s.hero.is_vulnerable())


@pytest.mark.parametrize(
    ("size", "added", "wounds"),
    [(-4, -6, 0), (-3, -4, 0), (-2, -2, 0), (3, 0, 0), (4, 2, 1), (8, 4, 2), (12, 6, 3)],
)
def test_scale(size, added, wounds):
    s = Stage(foes=foe(size=size, **TOUGH))
    assert s.shoot("3 1 ...").totals[0] == 3 + added
    assert s.shoot("3 ...", "foe", "hero").totals[0] == 3 - added
    assert (s.foe.profile.most_wounds, s.foe.profile.unarmed.reach) == (wounds, 1.5 + wounds)


def test_the_wound_penalty_stops_at_three():
    s = Stage(hero(size=8)).set(wounds=5)
    assert s.roll("spirit", "5 1").totals == [2]


@pytest.mark.parametrize(
    ("dice", "fate", "gained"),
    [
        ("1 1", "dead", []),
        ("2 1 5 6", "bleeding", ["Slow (Minor, permanent)"]),
        ("7 1 6 6 4", "unconscious", ["One Eye (until healed)"]),
        ("11 1 3 3 3", "unconscious", ["Injury (Vigor, for a day)"]),
    ],
)
def test_incapacitation(dice, fate, gained):
    s = Stage([hero(vigor=12), foe("Pal")])
    s.hurt(30, dice)
    assert (s.hero.fate, s.hero.profile.sheet.get("hindrances", [])) == (fate, gained)


def test_a_second_leg_injury_is_major_and_heals_with_the_wounds():
    s = Stage([hero(vigor=8, hindrances=["Slow (Minor)"]), foe("Pal", healing=10)])
    s.hurt(30, "7 1 5 5")
    s.set(wounds=1)
    assert s.hero.pace() == 6 - 2 - 1
    assert s.task("heal", "5", who="pal", at="hero", flags=["no-supplies"]).totals == [4]
    assert (s.hero.out, s.hero.pace()) == (False, 5)


@pytest.mark.parametrize(("die", "fate"), [(6, "dead"), (7, "bleeding"), (11, "unconscious")])
def test_bleeding_out_is_rolled_on_a_card(die, fate):
    s = Stage([hero(vigor=12, edges=["Quick"]), foe("Pal")]).set(wounds=3, fate="bleeding")
    s.deal("2♣, 3♣, 4♣")
    assert s.queue() == ["Hero", "Foe", "Pal"]
    s.step(f"{die} 1")
    assert s.hero.fate == fate


def test_bungled_healing_wounds_and_a_construct_is_repaired():
    s = Stage([hero(healing=6, repair=6), hero("Pal"), hero("Bot", abilities=["Construct"])])
    s.set("pal", wounds=1).set("bot", wounds=1).task("heal", "1 1", at="pal")
    with pytest.raises(Refused, match="Repair"):
        s.task("heal", "", at="bot")
    s.task("repair", "4 1", at="bot")
    assert (s.pal.wounds, s.bot.wounds) == (2, 0)


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ("2 1 4", "is Distracted"),
        ("2 1 7", "is Vulnerable"),
        ("1 1 11", "is Stunned"),
        ("2 1 14", "gains Hesitant"),
        ("1 1 20 5 6 1", "is Stunned"),
    ],
)
def test_the_fright_table(dice, words):
    assert words in Stage().task("fear", dice)


def test_gore_shakes_and_tires():
    s = Stage()
    s.task("fear", "1 2", flags=["gore"])
    assert (s.hero.shaken, s.hero.fatigue) == (True, 1)


def test_a_rage_makes_every_blow_wild_and_burns_out():
    s = Stage([hero(edges=["Berserk"]), foe("Pal")], foe(**TOUGH), distance=1)
    s.hurt(5, "5 1", offers=["rage"])
    log = s.set(shaken=False).strike("2 1 2 2")
    assert (log.totals, log.sides[1]) == ([2 + 2 + 1, 4 + 2], [8, 6])
    assert "hits someone else" in s.strike("1 1 1 1")
    for _ in range(8):
        s.do("pass")
    assert (s.hero.fatigue, s.hero.can.raging) == (2, None)


def test_a_rage_can_be_ended():
    s = Stage(hero(smarts=8, abilities=["Raging"]))
    assert (s.do("calm", "6 1").totals, s.hero.can.raging) == ([4], None)


def test_exact_odds_against_a_hand_calculation():
    """A d6 at +2 misses on a 1, and 9 damage is one wound, which a Large Extra can carry."""
    s = Stage(foe("Hero", weapons=[{**GUN, "damage": "9"}]), foe(size=4, printed={"toughness": 5}))
    odds = s.forecast(weapon="Gun")
    assert odds.miss == pytest.approx(1 / 6)
    # A 6 aces to a raise, whose d6 adds a wound on a 4 or more.
    assert odds.down == pytest.approx(1 / 6 * 3 / 6)
