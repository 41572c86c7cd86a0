"""Rolls that are not attacks: groups, fear, healing, traps, vehicles, and what the log cites."""

import pytest

from tests.savage.rules.casters import Circle, mage
from tests.savage.rules.staging import Stage, foe, hero, some, truck
from wilddie.core.packfile import load_pack
from wilddie.errors import Forbidden, Refused
from wilddie.games.savage.rules.passing import rigged_charge
from wilddie.games.savage.rules.tasks import circumstances_for
from wilddie.games.savage.screens.task import trait_labels

each = pytest.mark.parametrize
THREE = {"who": "foe", "actors": ["foe-1", "foe-2", "foe-3"]}


def finish(stage):
    for fighter in stage.fight.fighters:
        if fighter.side == "Foes" and not fighter.out:
            stage.set(fighter.id.replace("-", "_"), fate="dead")
    stage.step()
    assert stage.fight.over


@each(("dice", "fatigue"), [("2 3", 1), ("2 4", 0)])
def test_a_group_suffers_or_bears_a_hardship_together(dice, fatigue):
    s = Stage(foes=some(foe(), 3))
    s.task("hazard", dice, flags=["group"], **THREE)
    assert [f.fatigue for f in s.fight.fighters[1:]] == [fatigue] * 3


@each(("dice", "shaken"), [("2 3 1 1 1", True), ("2 4", False)])
def test_a_group_faces_fear_with_one_roll_and_a_wild_die(dice, shaken):
    s = Stage(foes=some(foe(), 3))
    s.task("fear", dice, flags=["group"], **THREE)
    assert [f.shaken for f in s.fight.fighters[1:]] == [shaken] * 3


def test_the_fearless_of_a_group_are_left_out():
    s = Stage(foes=[foe(abilities=["Fearless"]), foe("Pup")])
    s.task("fear", "2 3 1", who="foe", actors=["foe-1", "pup-1"], flags=["group"])
    assert (s.foe.shaken, s.pup.shaken) == (False, True)


def test_a_group_cannot_heal_by_one_roll():
    with pytest.raises(Refused, match="each for itself"):
        Stage(foes=some(foe(), 3)).task("natural-healing", "", flags=["group"], **THREE)


def test_a_fear_roll_takes_its_circumstances_and_the_fear_penalty_once():
    s = Stage(hero(hindrances=["Phobia (Minor)"]))
    log = s.task("fear", "6 2 1", circumstances=["near-phobia"], modifier=-1)
    assert log.totals == [8 - 2 - 1]


@each(("dice", "words"), [("5 1 5", "is unseen"), ("5 1 6", "is seen"), ("3 1", "is seen")])
def test_guards_with_no_sheet_roll_the_die_that_is_given(dice, words):
    log = Stage(hero(stealth=6)).task("sneak", dice, flags=["active"], amount=8)
    assert words in log


def test_between_fights_unnamed_guards_make_a_group_roll():
    s = Stage(hero(stealth=6))
    finish(s)
    assert "is seen" in s.task("sneak", "4 1 2 5", flags=["close"], amount=6)


def test_active_guards_need_a_name_or_a_die():
    with pytest.raises(Refused, match="who keeps watch"):
        Stage().task("sneak", "", flags=["active"])


def test_on_the_board_a_guard_within_five_inches_always_opposes():
    for x, dice, words in [(6, "4 1 5", "is seen"), (7, "4 1", "unseen")]:
        s = Stage(some(hero(stealth=6), at=(1, 5)), some(foe(notice=6), at=(x, 5)))
        assert words in s.task("sneak", dice, at="foe")


def test_a_trap_is_hidden_with_the_skill_that_set_it(deluxe):
    s = Stage(hero(repair=12), foe(notice=6))
    s.task("set-charge", "5 1")
    log = s.task("spot-trap", "5 7 1", who="foe", charge=1)
    assert (log.sides[1], log.totals, "sees nothing" in log) == ([12, 6], [5, 7], True)


@each(("dice", "spent"), [("6 1", True), ("5 1", False)])
def test_another_s_charge_is_defused_at_minus_two(dice, spent):
    s = Stage(hero(demolitions=8), foe(demolitions=6))
    s.task("set-charge", "4", who="foe")
    s.task("defuse", dice, charge=1)
    assert s.fight.charges[0]["spent"] == spent


@each(("pack", "dice"), [("halo", "2 2 2 2"), ("deluxe", "2 2 2 2"), ("swade", "2 2")])
def test_nausea_ends_with_the_encounter_and_other_fatigue_stays(under, pack, dice):
    under(pack)
    s = Stage()
    s.task("fear", dice, flags=["gore"])
    s.task("hazard", "2 2")
    assert s.hero.fatigue == 2
    finish(s)
    assert s.hero.fatigue == 1


@each(("pack", "total"), [("halo", 5 - 2), ("swade", 5 - 2 - 2)])
def test_hard_to_kill_helps_a_heart_attack_where_it_incapacitates(under, pack, total):
    under(pack)
    s = Stage(hero(edges=["Hard to Kill"])).set(wounds=2)
    assert s.task("fear", "2 2 20 5 1 1 1", modifier=-2).totals[2] == total


def test_hard_to_kill_on_the_incapacitation_roll_is_a_ruling(swade):
    s = Stage(hero(edges=["Hard to Kill"])).set(wounds=3)
    roll = next(r for r in s.hurt(9, "5 1 1 1").rolls if r["what"].startswith("Incap"))
    assert (roll["totals"], roll["mark"]) == ([5], "ruling")


def test_a_scratched_extra_gets_up_if_its_side_won_and_otherwise_leaves(deluxe):
    s = Stage([hero(), foe("Grunt")])
    s.hurt(9, who="grunt")
    s.hurt(9, who="foe")
    s.step()
    s.act("aftermath", "6 2 6 2")
    assert (s.grunt.fate, s.foe.fate) == ("", "left")
    assert (s.fight.over, s.fight.winner) == (True, "Heroes")


@each(("over", "dice", "shaken"), [(True, "6 2", False), (False, "6 2 4 1", True)])
def test_a_scratch_needs_no_healing_once_the_fight_is_over(over, dice, shaken):
    s = Stage([hero(healing=6), foe("Grunt")])
    s.hurt(9, who="grunt")
    if over:
        finish(s)
    s.task("heal", dice, at="grunt")
    assert (s.grunt.out, s.grunt.shaken) == (False, shaken)


def test_an_extra_s_wounds_are_no_penalty_on_its_aftermath(swade):
    s = Stage(foes=[foe(abilities=["Resilient"]), foe("Other")])
    s.hurt(13, who="foe")
    s.act("aftermath", "4")
    assert (s.foe.fate, s.foe.wounds) == ("alive", 1)


@each(
    ("pack", "words"),
    [
        ("halo", "10 minutes, except for a Medic"),
        ("deluxe", "takes 10 minutes$"),
        ("swade", "10 minutes for each wound$"),
    ],
)
def test_healing_in_a_turn_is_refused_in_the_pack_s_words(under, pack, words):
    under(pack)
    s = Stage([hero(healing=6), hero("Pal")]).set("pal", wounds=1)
    with pytest.raises(Forbidden, match=words):
        s.do("task", task="heal", at="pal")


def test_a_medic_s_patient_must_be_adjacent():
    medic = hero(healing=10, edges=["Medic"], gear=["Field medic kit"])
    s = Stage([some(medic, at=(1, 1)), some(hero("Pal"), at=(5, 1))], some(foe(), at=(9, 9)))
    with pytest.raises(Forbidden):
        s.set("pal", wounds=1).do("task", task="heal", at="pal")


@each(
    ("task", "halo", "deluxe", "swade"),
    [
        ("climb", "", "ruling", "ruling"),
        ("persuade", "", "ruling", "ruling"),
        ("forage", "", "ruling", "ruling"),
        ("sneak", "", "ruling", "ruling"),
        ("investigate", "", "ruling", "ruling"),
        ("set-charge", "", "ruling", "ruling"),
        ("poison", "ruling", "ruling", "ruling"),
        ("jump", "unconfirmed", "unconfirmed", ""),
        ("hazard", "", "", ""),
    ],
)
def test_a_procedure_is_marked_where_it_is_not_the_edition_s(under, task, halo, deluxe, swade):
    for pack, mark in (("halo", halo), ("deluxe", deluxe), ("swade", swade)):
        under(pack)
        roll = Stage().task(task, "2 ...").rolls[0]
        assert (roll["mark"], bool(roll["rule"])) == (mark, True)


@each(("pack", "marked"), [("deluxe", True), ("swade", False)])
def test_a_group_roll_is_confirmed_only_for_the_adventure_edition(under, pack, marked):
    under(pack)
    log = Stage(foes=some(foe(), 3)).roll("vigor", "2 2", flags=["group"], **THREE)
    assert ("group of 3 (unconfirmed)" in log) == marked


@each(
    ("flags", "dice", "words"),
    [
        ([], "3 1", 'jumps 1"'),
        ([], "6 2 1", 'jumps 3"'),
        (["run-up"], "6 2 1", 'jumps 4"'),
        (["upward"], "3 1", 'jumps 0.5" up'),
        (["upward", "run-up"], "4 1", 'jumps 1.5" up'),
    ],
)
def test_how_far_a_jump_goes(swade, flags, dice, words):
    assert words in Stage(hero(athletics=6)).task("jump", dice, flags=flags)


def test_a_jump_and_its_run_up_count_against_pace(swade):
    s = Stage(hero(athletics=6))
    s.do("task", "4 1", task="jump", flags=["run-up"], more=0)
    assert s.hero.moved == 2 + 3
    s = Stage(hero(athletics=6))
    s.do("move", at="foe", amount=5)
    assert 'jumps 1"' in s.do("task", "6 2 1", task="jump")


def test_a_study_is_retried_only_after_an_hour(swade):
    s = Stage(hero(edges=["Jack-of-All-Trades"]))
    s.task("study", "2 2", aids="Science")
    with pytest.raises(Forbidden, match="takes an hour"):
        s.task("study", "", aids="Science")
    assert "has it at d4" in s.task("study", "4 1", aids="Occult")


def test_rigging_takes_the_whole_turn(swade):
    for fields in ({"more": 1}, {"flags": ["moved"]}):
        with pytest.raises(Forbidden, match="whole turn"):
            Stage(hero(edges=["McGyver"])).do("task", task="rig", **fields)


def test_a_second_rigged_charge_can_be_thrown_and_none_outlasts_the_fight(swade):
    s = Stage(hero(edges=["McGyver"], repair=10, athletics=6), foe(vigor=12), distance=5)
    s.task("rig", "4 1")
    assert s.shoot("3 5 ...", weapon="Rigged charge").sides[1] == [4, 4]
    s.task("rig", "8 1")
    assert s.shoot("3 5 ...", weapon="Rigged charge").sides[1] == [6, 6]
    s.task("rig", "8 1")
    finish(s)
    assert rigged_charge(s.hero) is None


def test_a_vehicle_s_wounds_hinder_any_roll_to_drive_it_until_it_is_repaired():
    crew = [
        some(hero(driving=6, repair=6), aboard="Truck"),
        some(hero("Pal", driving=6), aboard="Truck"),
    ]
    s = Stage([truck(), *crew]).set("truck", wounds=2)
    assert s.roll("driving", "4 1").totals == [2]
    assert s.roll("driving", "4 1", who="pal").totals == s.roll("repair", "4 1").totals == [4]
    s.task("repair", "4 1", at="truck")
    assert s.roll("driving", "4 1").totals == [3]


def test_the_crew_s_damage_is_rolled_again_with_the_raise_die():
    gun = {"name": "Gun", "range": [12, 24, 48], "damage": "2d6+6"}
    s = Stage(hero(weapons=[gun]), [truck(), some(foe(driving=6), aboard="Truck")])
    log = s.shoot("6 2 1 4 4 4 5 4 5 1 1 1", at="truck")
    assert (log.sides[-1], log.totals[-1]) == ([6, 6, 6], 3 + 6)


def test_a_sidekick_adds_nothing_to_the_gm_s_pool():
    s = Stage(hero(edges=["Sidekick"]))
    assert (s.sidekick.profile.wild, s.fight.pool) == (True, 1)


@each(("who", "fate"), [("hero", "dead"), ("hero", "unconscious"), ("pal", "dead")])
def test_no_benny_passes_from_the_fallen_or_to_the_dead(who, fate):
    s = Stage([hero(edges=["Common Bond"]), hero("Pal"), hero("Third")]).set(who, fate=fate)
    with pytest.raises(Forbidden, match=f"is {fate}"):
        s.act("give", to="pal-1")


def test_whatever_changes_charisma_is_offered_wherever_charisma_counts():
    sheet = hero(hindrances=["Outsider", "Bloodthirsty"], edges=["Attractive"])
    offered = [circumstances_for(Stage(sheet).hero, "roll", t) for t in ("streetwise", "guts")]
    assert offered == [["face-hidden", "reputation-known", "own-people"], []]


@each(("spent", "left"), [(7, 10 - 2), (3, 10)])
def test_a_benny_restores_five_power_points(swade, spent, left):
    s = Circle(mage("Bolt"))
    s.act("power-points", points=10 - spent)
    s.act("benny-points")
    assert (s.points(), s.hero.bennies) == (left, 2)


@each(
    ("pack", "points", "bennies", "words"),
    [
        ("swade", 10, 3, "no Power Points to"),
        ("swade", 2, 0, "no benny"),
        ("deluxe", 2, 3, "rules"),
    ],
)
def test_when_a_benny_restores_nothing(under, pack, points, bennies, words):
    under(pack)
    s = Circle(mage("Bolt")).set(bennies=bennies)
    s.act("power-points", points=points)
    with pytest.raises(Refused, match=words):
        s.act("benny-points")


def test_concentration_keeps_an_hour_s_power_up_for_two(swade):
    s = Circle(mage("Darksight", edges=["Concentration"]))
    s.cast("Darksight", "4 1", "hero")
    states = []
    for _ in range(3):
        s.hour()
        states.append((s.running(), s.points()))
    assert states == [(["Darksight"], 9), ([], 9), ([], 10)]


def test_a_rerolled_casting_is_rid_of_its_natural_1(deluxe):
    s = Circle(mage("Armor"))
    s.cast("Armor", "1 3 2 2", "hero", offers=["reroll"])
    assert not s.hero.shaken


def test_the_surprised_do_not_dive_clear_of_a_blast(deluxe):
    s = Circle(mage("Blast"), foe(vigor=12))
    s.foe.surprised = True
    assert s.cast("Blast", "4 2 1 1", "foe").totals == [4, 2]


@each(("dice", "attribute"), [("3 3 1", "agility"), ("3 3 5", "strength"), ("6 6 6", "smarts")])
@each("pack", ["deluxe", "swade"])
def test_an_injury_lowers_an_attribute(under, pack, dice, attribute):
    under(pack)
    s = Stage(hero(vigor=10)).set(wounds=3)
    s.hurt(11, f"7 1 {dice}")
    assert s.hero.profile.trait(attribute).rating.sides == 4


@each(
    ("pack", "had", "dice", "gained"),
    [
        ("deluxe", ["Lame"], "5 5", "One Leg (until healed)"),
        ("swade", [], "6 6 3", "Ugly (Major, until healed)"),
    ],
)
def test_an_injury_gives_a_hindrance(under, pack, had, dice, gained):
    under(pack)
    s = Stage(hero(vigor=10, hindrances=had)).set(wounds=3)
    s.hurt(11, f"7 1 {dice}")
    assert s.hero.profile.sheet["hindrances"] == [*had, gained]


@each(
    ("had", "dice", "words"),
    [
        ([], "10", "is Shaken"),
        ([], "12", "is Shaken"),
        ([], "16 3", 'flees 9"'),
        ([], "18", "Phobia (Minor)"),
        ([], "20", "Phobia (Major)"),
        (["Hesitant"], "14 3", 'flees 9"'),
    ],
)
def test_the_adventure_edition_s_fright_table(swade, had, dice, words):
    assert words in Stage(hero(hindrances=had)).task("fear", f"2 2 {dice}")


def test_a_failed_heart_attack_kills_in_2d6_rounds(swade):
    s = Stage()
    s.task("fear", "2 2 20 2 2 3 4", modifier=-2)
    assert (s.hero.fate, s.hero.dies_in) == ("dying", 7)


def test_fatigue_fells_for_2d6_hours(swade):
    s = Stage().set(fatigue=2)
    assert (s.task("hazard", "2 2 3 4").totals[1], s.hero.fate) == (7, "unconscious")


@each(
    ("has", "task", "fields", "total"),
    [
        ({"edges": ["Thief"]}, "climb", {"circumstances": ["in-town"]}, 5 + 1),
        ({"edges": ["Thief"]}, "climb", {}, 5),
    ],
)
def test_a_thief_climbs_better_in_a_town(swade, has, task, fields, total):
    assert Stage(hero(athletics=6, **has)).task(task, "5 1", **fields).totals == [total]


def test_mr_fix_it_halves_the_time_on_a_raise(swade):
    s = Stage([hero(edges=["Mr. Fix It"], repair=8), hero("Bot", abilities=["Construct"])])
    log = s.set("bot", wounds=2).task("repair", "6 1", at="bot")
    assert ("half an hour a wound" in log, s.bot.wounds) == (True, 0)


def test_support_for_a_trait_and_for_the_next_action_add_up(swade):
    s = Stage([hero(taunt=10), hero("Pal", taunt=10), hero("Third")], foe(vigor=12))
    s.do("support", "8 1", at="third", trait="taunt", aids="shooting")
    s.do("support", "4 1", "pal", "third", trait="taunt")
    assert s.shoot("2 1 ...", "third").totals[0] == 2 + 2 + 1


@each("trait", ["strength", "notice"])
def test_support_held_and_helpers_share_one_cap(swade, trait):
    s = Stage(some(hero(strength=10, notice=10), 4))
    s.act("set", support=3, support_for=trait)
    log = s.roll(trait, "8 1 8 1 8 1 3 1", helpers=["hero-2", "hero-3", "hero-4"])
    assert log.totals[-1] == 3 + 4


@each(("circumstances", "total"), [([], 5 - 1), (["wordless"], 5)])
@each(("do", "at"), [("support", "pal"), ("test", "foe")])
def test_a_test_or_support_takes_circumstances(swade, do, at, circumstances, total):
    s = Stage([hero(taunt=6, hindrances=["Tongue-Tied"]), hero("Pal")])
    assert circumstances_for(s.hero, "roll", "taunt") == ["wordless"]
    log = s.do(do, "5 1 ...", at=at, trait="taunt", circumstances=circumstances)
    assert log.totals[0] == total


def test_the_base_game_s_skills_are_offered_untrained_under_halo():
    offered = trait_labels(Stage().hero.profile)
    assert {"streetwise", "gambling", "perform", "boating", "riding", "lockpicking"} <= {*offered}
    assert "climbing" not in offered


def test_nausea_that_was_taken_off_does_not_shorten_later_fatigue(swade):
    s = Stage()
    s.task("fear", "2 2", flags=["gore"])
    s.set(fatigue=0).task("hazard", "2 2")
    finish(s)
    assert s.hero.fatigue == 1


@each(("circumstances", "result"), [([], "a success with a raise"), (["by-ear"], "a failure")])
def test_the_deaf_notice_nothing_by_ear(swade, circumstances, result):
    s = Stage(hero(notice=12, hindrances=["Hard of Hearing (Major)"]))
    assert s.roll("notice", "11 1", circumstances=circumstances).results == [result]


def test_a_load_hinders_vigor_only_against_fatigue(swade):
    s = Stage(hero(gear=[{"name": "Pack", "weight": 50}]))
    assert (s.task("hazard", "6 1 1").totals, s.roll("vigor", "5 1").totals) == ([7 - 2], [5])


@each(("edges", "total"), [(["Strong Willed"], 5), (["Strong Willed", "Iron Will"], 5 + 2)])
def test_iron_will_resists_a_power(swade, edges, total):
    s = Circle(mage("Slumber"), hero("Foe", edges=edges))
    assert s.cast("Slumber", "4 1 5 1", "foe").totals == [4, total]


def test_power_points_gives_two_at_legendary(swade):
    taken = {"edge": "Power Points"}
    advances = [taken, *[{"edge": "Alertness"}] * 14, taken]
    s = Circle(mage("Bolt", edges=["Power Points"] * 2, advances=advances))
    assert s.points() == 10 + 5 + 2


@each("pack", ["savage-halo", "savage-swade"])
def test_every_citation_is_a_rule_of_the_specs(shared, pack):
    specs = "".join(path.read_text("utf-8") for path in (shared / "rules").glob("savage-*.md"))
    cited = [each["id"] for each in load_pack(pack).data["citations"].values()]
    assert [id for id in cited if id not in specs] == []
