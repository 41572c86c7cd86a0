"""What each style chooses. The figures are those of `staging`."""

from dataclasses import replace

import pytest

from tests.savage.rules.staging import (
    FIGHTS,
    GUN,
    SWORD,
    Log,
    Stage,
    boss,
    encounter,
    foe,
    given_dice,
    hero,
    some,
    truck,
)
from wilddie.core.table import AutoTable
from wilddie.dice.source import RandomDice
from wilddie.games.savage.fights import Lineup
from wilddie.games.savage.rules.harm import SoakQuestion
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.turns import Turn
from wilddie.games.savage.rules.weapons import Weapon
from wilddie.games.savage.tactics import STYLES, best_weapon, matchups
from wilddie.games.savage.tactics.matchups import Attacker, mark_for

TACTIC = FIGHTS.tactic()
GRENADE = "Fragmentation grenade"
AUTOMATIC = {"name": "Auto", "range": [12, 24, 48], "damage": "2d8", "rof": 3, "shots": 30}
CANNON = {"name": "Cannon", "range": [10, 20, 30], "damage": "3d8"}


def orders(s, who="hero"):
    """Its orders, up to the one that would end its turn. That last is not played."""
    s.turn(who)
    given = []
    while True:
        question, before = Turn(s.fight), s.fight.save()
        order = question.read(question.write(TACTIC.answer(question)))
        assert s.fight.save() == before
        given.append(order)
        if order.do in ("attack", "task", "pass"):
            return given
        s.fight.step(AutoTable(given_dice("..."), TACTIC))


def deeds(s, who="hero"):
    return [order.do for order in orders(s, who)]


def attack(s):
    return orders(s)[-1]


def played(s, dice, who="hero"):
    s.turn(who)
    source = given_dice(dice)
    table = AutoTable(source, TACTIC, True)
    while s.fight.acting and not s.fight.decided:
        s.fight.step(table)
    source.finish()
    return Log(table.entries)


def test_fire_goes_to_the_shaken_and_otherwise_to_the_more_dangerous():
    s = Stage(hero(), some(foe(), 3)).set("foe_2", shaken=True)
    assert attack(s).targets == [s.foe_2]
    s = Stage(hero(), [foe(), foe("Gunner", weapons=[AUTOMATIC])])
    assert attack(s).targets == [s.gunner]


def test_the_weapon_is_chosen_for_the_target():
    piercer = {**GUN, "name": "Piercer", "damage": "2d4", "ap": 8}
    armed = hero(weapons=[GUN, piercer])
    plated = foe(armor=[{"name": "Plate", "armor": 8, "covers": ["torso", "head"]}])
    assert attack(Stage(armed, foe())).weapon.name == "Gun"
    assert attack(Stage(armed, plated)).weapon.name == "Piercer"


def test_a_good_shot_aims_for_the_bare_head_of_an_armoured_foe():
    plated = foe(armor=[{"name": "Plate", "armor": 8}])
    assert attack(Stage(hero(shooting=12), plated)).called == "head"
    assert attack(Stage(hero(), foe())).called == ""


def test_a_burst_is_spread_over_extras_while_the_ammunition_lasts():
    s = Stage(hero(shooting=10, weapons=[AUTOMATIC]), some(foe(), 4))
    order = attack(s)
    assert (order.mode, order.targets) == ("burst", [s.foe, s.foe_2, s.foe_3])
    s.hero.ammo[0] = 8
    assert attack(s).mode == "single"


def test_a_grenade_goes_to_a_cluster_but_not_to_a_lone_foe_or_near_a_friend():
    def weapon(count, friends):
        thrower = some(hero(athletics=8, weapons=[GUN, GRENADE]), at=(1, 10))
        s = Stage([thrower, *friends], some(foe(), count, at=(6.9, 10)), map={})
        return attack(s).weapon.name

    assert weapon(4, []) == GRENADE
    assert weapon(1, []) == "Gun"
    assert weapon(4, [some(hero("Friend"), at=(10, 10))]) == "Gun"


@pytest.mark.parametrize(
    ("style", "foes", "wild"),
    [("default", 1, True), ("default", 4, False), ("aggressive", 4, True), ("cautious", 1, False)],
)
def test_a_wild_attack_is_weighed_against_the_foes_who_could_answer(style, foes, wild):
    strong = hero(fighting=10, strength=12, weapons=[SWORD])
    s = Stage(strong, some(foe(), foes), distance=0, tactics=style)
    assert ("wild" in attack(s).flags) == wild


def test_a_swordsman_joins_a_friend_to_gang_up():
    heroes = [some(hero(weapons=[SWORD]), at=(10, 10)), some(hero("Friend"), at=(16, 10))]
    s = Stage(heroes, [some(foe(), at=(6, 10)), some(foe(), at=(15, 10))], map={})
    move, blow = orders(s)
    assert move.targets == blow.targets == [s.foe_2]


def test_a_swordsman_runs_when_a_walk_would_not_do():
    assert deeds(Stage(hero(weapons=[SWORD]), distance=20)) == ["run", "move", "pass"]


def test_frenzy_sweep_and_two_fisted_are_used():
    def order(edge, count, weapons):
        fighter = hero(fighting=12, edges=[edge], weapons=weapons)
        return attack(Stage(fighter, some(boss(), count), distance=0))

    assert order("Improved Frenzy", 1, [SWORD]).mode == "frenzy"
    assert order("Sweep", 3, [SWORD]).mode == "sweep"
    assert order("Sweep", 1, [SWORD]).mode == "single"
    assert order("Two-Fisted", 1, [{"name": SWORD, "count": 2}]).second is not None


@pytest.mark.parametrize(
    ("style", "expected"),
    [("default", ["prone", "attack"]), ("aggressive", ["attack"]), ("plain", ["attack"])],
)
def test_a_shooter_lies_down_under_fire(style, expected):
    assert deeds(Stage(hero(weapons=[GUN]), foe(weapons=[GUN]), tactics=style)) == expected


def test_a_shooter_gets_up_before_a_swordsman_arrives():
    s = Stage(hero(weapons=[GUN]), foe(weapons=[SWORD]), distance=6).set(prone=True)
    assert deeds(s) == ["stand", "attack"]


@pytest.mark.parametrize(("style", "first"), [("default", "move"), ("cautious", "prone")])
def test_a_shooter_steps_into_short_range(style, first):
    s = Stage(foe("Hero", weapons=[GUN]), foe(weapons=[GUN]), distance=15, tactics=style)
    assert deeds(s) == [first, "attack"]


def test_a_shooter_moves_into_cover_on_the_board():
    board = {"areas": [{"box": [1, 12, 2, 2], "cover": 3}]}
    gunman = foe(weapons=[GUN])
    s = Stage(some(hero(weapons=[GUN]), at=(1, 10)), some(gunman, at=(12, 10)), map=board)
    assert deeds(s) == ["move", "attack"]
    assert s.fight.space.cover(s.foe, s.hero) == 3


def test_an_empty_gun_is_manned():
    s = Stage([hero(weapons=[GUN]), truck(weapons=[CANNON])])
    board, shot = orders(s)
    assert (board.do, shot.weapon.name) == ("board", "Cannon")


def test_a_driver_closes_in_and_then_stops_to_steady_the_gun():
    crew = [truck(weapons=[CANNON]), some(hero(weapons=[]), aboard="Truck")]
    s = Stage(crew, distance=35)
    assert deeds(s) == ["drive", "move", "attack"]
    s.truck.done = []
    assert (deeds(s), s.truck.speed) == (["drive", "attack"], 0)


def test_the_best_shot_aboard_gets_the_gun():
    crew = [some(each, aboard="Truck") for each in (hero(), hero("Gunner", shooting=10))]
    s = Stage([truck(weapons=[CANNON]), *crew])
    s.fight.queue = [[s.gunner]]
    assert attack(s).weapon.name == "Gun"
    s.fight.queue = []
    assert attack(s).weapon.name == "Cannon"


@pytest.mark.parametrize(("style", "task"), [("default", "stabilise"), ("aggressive", "")])
def test_a_bleeding_friend_is_stabilised(style, task):
    s = Stage([hero(healing=6), hero("Friend")], tactics=style).set("friend", fate="bleeding")
    assert orders(s)[-1].task == task


def test_a_medic_patches_up_two_wounds_but_not_one():
    medic = hero(healing=8, edges=["Medic"], gear=["Field medic kit"])
    s = Stage([medic, hero("Friend")])
    assert orders(s.set("friend", wounds=2))[-1].task == "heal"
    assert orders(s.set("friend", wounds=1))[-1].do == "attack"


@pytest.mark.parametrize(
    ("style", "bennies", "left"),
    [("default", 3, 2), ("default", 2, 2), ("aggressive", 2, 0), ("cautious", 3, 3)],
)
def test_a_miss_is_rerolled_with_spare_bennies(style, bennies, left):
    s = Stage(hero(weapons=[GUN]), tactics=style).set(bennies=bennies)
    played(s, "2 3 " * (1 + bennies - left))
    assert s.hero.bennies == left


def test_damage_that_did_nothing_is_rerolled_with_no_mercy():
    s = Stage(hero(weapons=[GUN], edges=["No Mercy"])).set(bennies=3)
    played(s, "4 2 1 2 5 5")
    assert (s.hero.bennies, s.foe.out) == (2, True)


@pytest.mark.parametrize(("had", "dealt", "soaks"), [(0, 1, True), (2, 1, False), (2, 2, True)])
def test_a_long_shot_at_soaking_is_kept_for_a_blow_that_would_end_the_fight(had, dealt, soaks):
    # d6 and d6 reach 4 three times in four, and 6 only 11 times in 36.
    s = Stage().set(wounds=had)
    assert (TACTIC.answer(SoakQuestion(s.fight, s.hero, s.hero, dealt)) == "soak") == soaks


def test_a_figure_that_breaks_stops_fighting_once_half_of_its_side_is_down():
    s = Stage(some(hero(), 4), tactics="breaks").set("hero_2", fate="dead")
    assert deeds(s)[-1] == "attack"
    assert deeds(s.set("hero_3", fate="dead")) == ["pass"]


def mirror(first, second):
    force = [hero(weapons=[AUTOMATIC, SWORD]), some(foe("Rifleman"), 3)]
    given = encounter(force, force, 15)
    for side, style in zip(given.sides.values(), (first, second), strict=True):
        side[:] = [replace(troop, tactics=style) for troop in side]
    return Lineup(given)


def result(lineup, seed):
    fight = lineup.fight()
    fight.play_out(AutoTable(RandomDice(seed), TACTIC))
    return fight


@pytest.mark.parametrize("style", STYLES)
def test_a_fight_does_not_depend_on_those_played_before_it(style):
    used = mirror(style, "default")
    for seed in range(1, 10):
        result(used, seed)
    assert result(used, 0).save() == result(mirror(style, "default"), 0).save()


@pytest.mark.parametrize(
    ("styles", "side"), [(("default", "plain"), "Heroes"), (("plain", "default"), "Foes")]
)
def test_default_beats_plain_with_the_same_force_from_either_side(styles, side):
    lineup = mirror(*styles)
    assert [result(lineup, seed).winner for seed in range(60)].count(side) >= 36


def varied(value, profile):
    others = {Profile: Profile(hero(), profile.rules), Weapon: profile.unarmed, str: "wild"}
    return others.get(type(value)) or type(value)(not value)


def test_remembered_odds_serve_only_an_attacker_that_is_the_same_in_everything():
    field = FIGHTS.begin(encounter(hero(), foe()))
    ours = field.fighters[0]

    def attacker():
        return Attacker(field, ours, ours.readied())

    usual = attacker().known()
    assert attacker().known() is usual
    names = {name for name in dir(usual) if name[0] != "_"} - {"known", "same_as", "next", "number"}
    assert len(names) > 10
    for name in names:
        changed = attacker()
        setattr(changed, name, varied(getattr(usual, name), ours.profile))
        assert not changed.same_as(usual), name
        assert changed.known() is not usual, name


def test_remembered_odds_serve_only_a_target_that_is_the_same_in_everything():
    field = FIGHTS.begin(encounter(hero(), foe()))
    theirs = field.fighters[1]
    usual = mark_for(field, theirs, 10.0, 0, 0)
    assert mark_for(field, theirs, 20.0, 0, 0) is usual
    assert not usual.fits(theirs, False, 1, 0)
    assert not usual.fits(theirs, False, 0, 1)
    names = {name for name in dir(usual) if name[0] != "_"}
    names -= {"fits", "next", "number", "notes", "cover", "gang_up"}
    assert len(names) > 6
    for name in names:
        value = getattr(theirs, name)
        setattr(theirs, name, varied(value, theirs.profile))
        assert not usual.fits(theirs, theirs.prone, 0, 0), name
        assert mark_for(field, theirs, 10.0, 0, 0) is not usual, name
        setattr(theirs, name, value)


def test_forgetting_the_odds_in_the_middle_of_a_fight_changes_nothing():
    lineup = mirror("default", "aggressive")
    for seed in range(3):
        fight, table = lineup.fight(), AutoTable(RandomDice(seed), TACTIC)
        while not fight.over:
            matchups._memory.forget()
            fight.step(table)
        assert fight.save() == result(lineup, seed).save()


@pytest.mark.parametrize("style", ["plain", "default"])
@pytest.mark.parametrize(
    ("spare", "used"), [([], "Unarmed"), ([SWORD], "Short sword"), ([GUN], "Gun")]
)
def test_a_rifle_is_not_fired_at_an_adjacent_foe(style, spare, used):
    """SC-RANGE-2."""
    s = Stage(hero(shooting=12, weapons=[CANNON, *spare]), distance=0, tactics=style)
    assert attack(s).weapon.name == used


@pytest.mark.parametrize(("traded_blows", "used"), [(False, "Cannon"), (True, "Gun")])
def test_with_no_map_a_rifle_is_not_fired_out_of_a_melee(traded_blows, used):
    """SC-RANGE-2, where only those who have traded blows are in melee."""
    s = Stage(hero(weapons=[CANNON, GUN]), some(foe(), 2))
    s.fight.space.declare_distance(s.hero, s.foe, 1.0)
    if traded_blows:
        s.strike("1", who="foe", at="hero")
    assert best_weapon(s.fight, s.hero, s.foe_2, 10.0).name == used


@pytest.mark.parametrize("spare", [[], [CANNON]])
@pytest.mark.parametrize(
    ("state", "used"),
    [("", "Pike"), ("trapped", "Unarmed"), ("holding", "Unarmed"), ("unseen", ""), ("shut in", "")],
)
def test_a_lone_weapon_is_ruled_out_as_one_of_several_is(spare, state, used):
    pike = {"name": "Pike", "damage": "Str+d8", "tags": ["two-hands"] * (state == "holding")}
    s = Stage(hero(weapons=[pike, *spare]), [foe(), truck(enclosed=True)], distance=0)
    s.hero.trapped = state == "trapped"
    s.foe.held_by = s.hero.id if state == "holding" else ""
    s.foe.aboard = s.truck.id if state == "shut in" else ""
    if state == "unseen":
        s.fight.space.declare_sight(s.hero, s.foe, False)
    weapon = best_weapon(s.fight, s.hero, s.foe, 0.0)
    assert (weapon.name if weapon else "") == used


@pytest.mark.parametrize(("light", "seen"), [("dim", True), ("dark", False)])
def test_no_weapon_is_chosen_for_a_foe_lost_in_the_dark(light, seen):
    s = Stage(distance=12)
    s.act("light", level=light)
    assert (best_weapon(s.fight, s.hero, s.foe, 12.0) is not None) == seen
