"""Shots at several targets, what a reroll keeps, unaware targets, and what damage meets."""

import pytest

from tests.savage.rules.staging import GUN, Stage, boss, foe, hero, some, truck
from tests.savage.rules.test_at_the_table import at_the_table
from wilddie.errors import Forbidden, Refused

TOUGH = {"printed": {"toughness": 30}}
GRIM = ["Grim Servant of Death"]
FLAMER = {"name": "Flamer", "damage": "3d6", "template": "cone", "shots": 4}
MAP = {"size": [30, 30]}


def marks(log):
    return [roll["mark"] for roll in log.rolls]


def test_a_reroll_is_rid_of_the_natural_1_that_would_hit_a_bystander():
    log = Stage(foes=some(foe(), 2)).shoot("1 3 2 2", offers=["reroll"], bystanders=["foe-2"])
    assert "bystander" not in log and "earlier roll stands" not in log


def test_a_reroll_does_not_bring_a_natural_1_for_a_higher_miss():
    log = Stage(foes=some(foe(), 2)).shoot("2 2 1 3", offers=["reroll"], bystanders=["foe-2"])
    assert "bystander" not in log and "earlier roll stands" in log


def test_a_reroll_is_rid_of_the_natural_1_of_any_failure():
    log = Stage(hero(persuasion=6)).task("persuade", "1 3 2 2", offers=["reroll"])
    assert "Uncooperative" in log


def test_the_higher_failure_is_kept_where_the_total_matters(deluxe):
    s = Stage([hero(), foe("Pal")]).set(wounds=3, bennies=1)
    s.hurt(9, "1 5 2 3 ...", offers=["reroll"])  # 2 bleeds, and 0 would be death
    assert s.hero.fate == "bleeding"


def test_a_worse_damage_reroll_leaves_the_first():
    s = Stage(hero(edges=["No Mercy"]))
    s.shoot("4 1 3 3 1 1", offers=["reroll damage"])
    assert s.foe.shaken


@pytest.mark.parametrize(("at", "totals"), [("foe foe_2", [2, 0]), ("foe_2 foe", [0, 2])])
@pytest.mark.parametrize(("do", "dice"), [("aim", ""), ("taunt", "4 1 2")])
def test_aim_and_a_won_test_of_will_help_only_against_that_foe(at, totals, do, dice):
    s = Stage(hero(weapons=["SMG"], taunt=6), some(foe(), 2))
    s.do(do, dice, at="foe")
    assert s.shoot("2 2 2", weapon="SMG", at=at, mode="burst", count=2).totals == totals


def test_a_provoked_burst_is_at_a_penalty_only_against_the_others(swade):
    s = Stage(hero(weapons=["SMG"]), some(foe(), 2))
    s.hero.provoked = "foe-1"
    assert s.shoot("2 2 2", weapon="SMG", at="foe foe_2", mode="burst", count=2).totals == [0, -2]


def test_far_shot_helps_only_the_far_target_of_a_burst():
    s = Stage(hero(shooting=8, edges=["Far Shot"], weapons=["SMG"]), [foe(), foe("Far")])
    s.fight.space.declare_distance(s.hero, s.far, 20)
    assert s.shoot("3 3 2", weapon="SMG", at="foe far", mode="burst", count=2).totals == [1, 0]


@pytest.mark.parametrize(("shield", "called", "total"), [("Large", "", 3), ("Medium", "arms", 3)])
def test_aim_ignores_a_shields_cover(swade, shield, called, total):
    s = Stage(foes=foe(armor=[f"{shield} shield"], strength=10))
    s.do("aim", at="foe")
    assert s.shoot("3 1", called=called).totals == [total]


def test_aim_does_not_ignore_dodge(swade):
    s = Stage(foes=foe(edges=["Dodge"]))
    s.do("aim", at="foe")
    assert s.shoot("2 1", called="head").totals == [2 - 2 - 4 + 4]


@pytest.mark.parametrize(("die", "cover", "through"), [(2, 2, False), (3, 3, False), (4, 3, True)])
def test_cover_that_an_edge_ignored_is_not_given_back_by_an_obstacle(die, cover, through):
    s = Stage(hero(edges=["Accurate Attack (Shooting)"]))
    assert ("strikes through" in s.shoot(f"{die} 2 ...", cover=cover, obstacle="Glass")) == through


def test_an_obstacle_adds_the_adventure_editions_armor(swade):
    assert Stage().shoot("4 1 1 1", cover=2, obstacle="Oak door").needs == [4, 11]


@pytest.mark.parametrize(("n", "penalty"), list(enumerate([-1, -2, -4, -6, -8])))
def test_speed(swade, n, penalty):
    s = Stage()
    speed = list(s.fight.rules.situations("speed"))[n]
    assert s.shoot("3 1", situations=[speed]).totals == [3 + penalty]


@pytest.mark.parametrize(("rof", "rounds"), [(4, 20), (5, 40), (6, 50)])
def test_rounds_at_a_high_rate_of_fire(swade, rof, rounds):
    s = Stage(hero(weapons=[{**GUN, "rof": 6, "shots": 100}]))
    s.shoot("...", mode="burst", count=rof)
    assert s.hero.ammo == [100 - rounds]


def test_only_slugs_carry_to_extreme_range(swade):
    s = Stage(hero(weapons=["Shotgun"]), distance=60)
    s.do("aim", at="foe")
    with pytest.raises(Forbidden, match='48" range'):
        s.shoot(weapon="Shotgun")
    assert s.shoot("3 1", weapon="Shotgun", flags=["slugs"]).totals == [-5]


def test_a_rifleman_who_is_in_melee_cannot_fire_out_of_it():
    s = Stage(hero(weapons=["Assault rifle", GUN]), [foe(), foe("Far")])
    s.strike("2", "foe", "hero")
    with pytest.raises(Forbidden, match="in melee"):
        s.shoot(at="far", weapon="rifle")
    assert s.shoot("3 2", at="far").totals == [3]


def test_pitch_darkness_asks_for_the_target_to_be_located_once():
    s = Stage(light="pitch")
    assert ["located" in s.shoot("3 2") for _ in range(2)] == [True, False]


@pytest.mark.parametrize(("rate", "left", "hit"), [(0, 0, 3), (2, 15, 2), (1, 27, 1)])
def test_suppression_at_a_lower_rate_uses_fewer_rounds_and_hits_fewer(swade, rate, left, hit):
    s = Stage(hero(shooting=12, weapons=["SMG"]), some(foe(**TOUGH), 4))
    log = s.do("suppress", "10 1 ...", at="foe foe_2 foe_3 foe_4", weapon="SMG", amount=rate)
    assert (s.hero.ammo, log.text.count("is hit by")) == ([left], hit)


@pytest.mark.parametrize(
    ("abilities", "wounds"), [([], 1), (["Invulnerable"], 0), (["Heavy Armor"], 0)]
)
def test_suppression_wounds_only_whom_its_damage_could(deluxe, abilities, wounds):
    s = Stage(hero(shooting=8, weapons=["SMG"]), boss(abilities=abilities)).set("foe", shaken=True)
    s.do("suppress", "6 1 2 2", at="foe")
    assert s.foe.wounds == wounds


def test_suppressions_wound_can_be_soaked(deluxe):
    s = Stage(hero(shooting=8, weapons=["SMG"]), boss()).set("foe", shaken=True)
    s.do("suppress", "6 1 2 2 4 1", at="foe", answers=["soak"])
    assert (s.foe.wounds, s.foe.shaken) == (0, False)


def test_further_templates_of_hose_em_down_touch_the_first():
    gunner = hero(edges=["Hose 'Em Down"], weapons=["Medium machine gun"], strength=8)
    foes = [some(foe(), at=at) for at in ((20, 5), (20, 15))]
    s = Stage(some(gunner, at=(1, 5)), foes, map=MAP)
    with pytest.raises(Forbidden, match="next to the first"):
        s.do("suppress", at="foe foe_2", count=2, flags=["braced"])


def test_a_grim_servant_misses_an_ally_who_is_shut_in():
    s = Stage([hero(hindrances=GRIM), truck(enclosed=True), some(hero("Ally"), aboard="Truck")])
    assert "hits an ally" not in s.shoot("1 2")


@pytest.mark.parametrize(("do", "weapon"), [("suppress", "SMG"), ("attack", "Grenade")])
def test_a_grim_servants_suppression_and_grenades_stray_too(do, weapon):
    s = Stage([hero(hindrances=GRIM, weapons=[weapon]), hero("Ally")])
    log = s.do(do, "1 5 ...", at="foe", weapon=weapon)
    assert [roll["target"]["id"] for roll in log.rolls[1:]] == ["ally-1"]


def test_a_swarm_hits_everyone_named():
    s = Stage([hero(), hero("Ally")], foe(abilities=["Swarm"], weapons=[]), distance=0)
    s.strike("3 3 2 3", "foe", "hero ally", weapon="Unarmed")
    assert s.hero.shaken and s.ally.shaken


def test_on_the_board_a_swarm_hits_everyone_in_its_template():
    heroes = [some(hero(), at=at) for at in ((6, 5), (3, 5), (9, 5))]
    s = Stage(heroes, some(foe(abilities=["Swarm"], weapons=[]), at=(5, 5)), map=MAP)
    log = s.strike("1 1 1 1", "foe", "hero", weapon="Unarmed")
    assert [roll["target"]["id"] for roll in log.rolls] == ["hero-1", "hero-2"]


def test_the_surprised_are_unaware():
    s = Stage(hero(edges=["Dodge"], notice=6), foe(edges=["Backstab"]), round=0, ambush="Foes")
    assert marks(s.deal("", "2 2")) == ["unconfirmed"]
    assert s.shoot("2", "foe", "hero").totals == [2]
    assert s.strike("2", "foe", "hero", weapon="Unarmed").totals == [4]


@pytest.mark.parametrize("state", [{"fate": "unconscious", "out": True}, {"paralysed": 3}])
def test_the_helpless_neither_parry_nor_dodge(state):
    s = Stage([hero(edges=["Dodge", "Block"], fighting=12, **TOUGH), hero("Ally")])
    s.hero.load({**s.hero.save(), **state})
    assert s.shoot("3", "foe", "hero").totals == [3]
    assert s.strike("...", "foe", "hero").needs[0] == 2


@pytest.mark.parametrize(("notice", "totals"), [(6, [4, 3]), (5, [3, 7, 8])])
def test_danger_sense_denies_the_drop(swade, notice, totals):
    s = Stage(hero(notice=8, edges=["Danger Sense"], **TOUGH))
    assert s.shoot(f"{notice} 1 3 ...", "foe", "hero", flags=["drop"]).totals == totals


def test_a_knockout_blow_to_the_head_is_resisted_at_minus_two(swade):
    s = Stage(foes=foe(printed={"toughness": 10}))
    s.shoot("4 1 1 1 5", flags=["drop"], called="head")
    assert s.foe.fate == "unconscious"


@pytest.mark.parametrize(("pack", "toughness"), [("swade", 9), ("deluxe", 5)])
def test_a_blast_meets_the_torsos_armor_or_the_lowest(under, pack, toughness):
    under(pack)
    plate = {"name": "Cuirass", "armor": 4, "covers": ["torso"]}
    s = Stage(hero(weapons=["Grenade"], athletics=6, throwing=6), foe(armor=[plate]), distance=5)
    damage = s.shoot("4 1 ...", weapon="Grenade").rolls[-1]["against"]
    assert damage["need"] == toughness
    assert ("ruling" in [term["mark"] for term in damage["terms"]]) == (pack == "swade")


def test_lying_prone_takes_four_off_a_blast(swade):
    s = Stage(hero(weapons=["Grenade"], athletics=6), distance=5).set("foe", prone=True)
    assert s.shoot("4 1 2 2 2", weapon="Grenade").totals == [4, 2]


@pytest.mark.parametrize(("distance", "inches"), [(10, 2), (20, 3)])
def test_a_miss_deviates_further_at_longer_range(swade, distance, inches):
    s = Stage(hero(weapons=["Grenade"], athletics=6), distance=distance)
    assert f'lands {inches}"' in s.shoot("2 2 1 3", weapon="Grenade", answers=[[]])


def test_the_grappled_cannot_dive_clear():
    s = Stage([hero(weapons=["Grenade"]), foe("Pal")], distance=5)
    s.do("grapple", "5", "pal", "foe")
    assert "Dive clear" not in s.shoot("4 1 ...", weapon="Grenade")


def test_a_stream_may_replace_a_cone(swade):
    foes = [some(foe(), at=at) for at in ((12, 5), (9, 6.5))]
    s = Stage(some(hero(weapons=[FLAMER]), at=(1, 5)), foes, map=MAP)
    with pytest.raises(Forbidden, match='9" range'):
        s.shoot(weapon="Flamer")
    log = s.shoot("4 1 1 1 1", weapon="Flamer", flags=["stream"])
    assert (log.totals, log.rolls[1]["target"]["id"], s.hero.ammo) == ([4, 3], "foe-1", [3])


def test_deluxe_has_no_stream_and_its_cones_size_is_unconfirmed(deluxe):
    s = Stage(hero(weapons=[FLAMER]), distance=5)
    with pytest.raises(Refused, match="not open"):
        s.shoot(weapon="Flamer", flags=["stream"])
    assert marks(s.shoot("2 2", weapon="Flamer")) == ["unconfirmed"]


def test_no_damage_aces_against_an_object():
    door = foe("Door", abilities=["Object"], printed={"toughness": 13})
    s = Stage(hero(demolitions=6), [foe(), door])
    s.task("set-charge", "4 1", damage="2d6")
    assert s.act("detonate", "6 5", charge=1, answers=[["door-1"]]).totals == [11]
    assert s.hurt("2d6", "6 6", "door").totals == [12]


def test_strength_above_d12_adds_to_damage():
    assert Stage(hero(strength="12+2")).strike("5 1 1 1").totals == [5, 4]


def test_a_die_capped_by_strength_is_marked():
    log = Stage(hero(weapons=["Long sword"])).strike("5 1 1 1", weapon="Long sword")
    assert (log.sides[1], marks(log)) == ([6, 6], ["", "unconfirmed"])


@pytest.mark.parametrize(("pack", "mark"), [("deluxe", "unconfirmed"), ("swade", "")])
def test_what_only_the_adventure_edition_confirms(under, pack, mark):
    under(pack)
    s = Stage([hero(), hero("Ally")], foe(weapons=[]))
    rolls = s.strike("2 2").rolls + s.shoot("2 2", flags=["unstable"], distance=5, more=0).rolls
    assert [roll["terms"][0]["mark"] for roll in rolls] == [mark, mark]
    assert marks(s.set("ally", fate="bleeding").act("bleed", "5 1")) == [mark]


def test_lost_glasses_do_not_distract_in_deluxe(deluxe):
    s = Stage(hero(hindrances=["Bad Eyes (Minor)"]))
    s.hurt(9, "1")
    assert (s.hero.circumstances, s.hero.distracted) == (["glasses-off"], 0)


def test_a_benny_ends_shaken_between_two_hits():
    s = Stage(hero(weapons=["SMG"], shooting=8), boss())
    s.shoot("6 6 1 3 3 3 3", weapon="SMG", mode="burst", count=2, offers=["unshake"])
    assert (s.foe.wounds, s.foe.shaken, s.foe.bennies) == (0, True, 1)


def test_at_the_table_that_benny_is_still_on_offer_at_the_soak():
    burst = {"do": "attack", "targets": ["foe-1"], "weapon": "SMG", "mode": "burst", "dice": 2}
    play = at_the_table(hero(weapons=["SMG"])).answer(burst).answer("6 1 6 1 1")
    while "Soak" not in play.question["prompt"]:
        play = play.answer(" ".join(["3 3"] * len(play.question["rolls"])))
    offers = [each for entry in play.entries for each in entry.get("offers", [])]
    play = play.take(next(each["key"] for each in offers if each["purpose"] == "unshake"))
    struck = play.scene().by_id["foe-1"]
    assert (struck.wounds, struck.shaken, struck.bennies) == (0, True, 1)


def test_of_those_under_a_blast_only_the_surprised_cannot_dive_clear():
    s = Stage(hero(weapons=["Grenade"]), some(foe(), 2), distance=5)
    s.foe.surprised = True
    log = s.shoot("4 1 ...", at="foe foe_2", weapon="Grenade")
    assert [roll["actor"]["id"] for roll in log.rolls if "Dive" in roll["what"]] == ["foe-2"]


@pytest.mark.parametrize(("tags", "toughness"), [([], 5), (["magic"], 7)])
def test_arcane_resistance_holds_against_a_magic_weapon(swade, tags, toughness):
    s = Stage(hero(weapons=[{**GUN, "tags": tags}]), foe(edges=["Arcane Resistance"]))
    assert s.shoot("4 1 1 1").needs == [4, toughness]
