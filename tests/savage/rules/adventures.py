"""Scenes for the editions' Edges and Hindrances. Each takes the keys that it adds to a sheet."""

from tests.savage.rules.measures import allowed, troops
from tests.savage.rules.staging import GUN, SWORD, Stage, boss, foe, hero, some, truck
from wilddie.games.savage.rules.movement import movement_left
from wilddie.games.savage.rules.passing import go_without

TOUGH = {"printed": {"toughness": 30}}
MAGIC = {**GUN, "trapping": "cold"}
ROUGH = {
    "size": [20, 20],
    "areas": [{"points": [[0, 0], [9, 0], [9, 9], [0, 9]], "ground": "rough"}],
}


def runs(has):
    log = Stage(hero(**has)).do("run", "3")
    return log.totals[0], log.sides[0]


def runs_and_shoots(has):
    return Stage(hero(**has)).shoot("3 1 ...", flags=["ran"]).totals[0] - 3


def free_reroll(do, at="foe", **fields):
    """The first two totals, where the free reroll is taken if there is one."""

    def scene(has):
        s = Stage([hero(taunt=6, athletics=6, persuasion=6, **has), foe("Pal")], distance=1)
        offers = ["free reroll"] * bool(has)
        dice = "1 2 5 1 ..." if has else "1 2"
        log = s.do(do, dice, at=at, offers=offers, **fields)
        return log.totals[:2], s.hero.bennies

    return scene


def rages(has):
    s = Stage(hero(**has))
    s.hurt(5, "1 2" if has else "")
    return s.hurt(1).needs[0]


def drinks(has):
    s = Stage(hero(**has))
    s.do("drink")
    return s.hurt(1).needs[0], s.roll("shooting", "3 1").totals[0] - 3


def thirsts(has):
    s = Stage(hero(**has))
    s.run(lambda table: go_without(table, s.fight, s.hero, 2))
    return s.hero.fatigue


def carries(has):
    load = [{"name": "Pack", "weight": 50}]
    return Stage(hero(gear=load, **has)).roll("agility", "3 1").totals[0] - 3


def wears_leather(has):
    return Stage(hero(armor=["Leather"], **has)).roll("agility", "3 1").totals[0] - 3


def throws_at_4(has):
    s = Stage(hero(weapons=["Thrown knife"], athletics=6, **has), distance=4)
    return s.shoot("3 1 ...", weapon="Thrown knife").totals[0] - 3


def resists(trait, **sheet):
    """The sides of the die that the character resists a Test with, and what is added."""

    def scene(has):
        s = Stage(hero(**sheet, **has), foe(**{trait: 6}), distance=1)
        log = s.do("test", "4 3 1 ...", "foe", "hero", trait=trait)
        return log.sides[1][0], log.totals[1] - 3

    return scene


def feints(has):
    s = Stage(hero(**has), foe(smarts=4, agility=8), distance=1)
    return s.do("test", "4 1 3", at="foe", trait="fighting").sides[1]


def retorts(has):
    s = Stage(hero(smarts=10, **has), foe(taunt=6))
    s.do("test", "4 8 1", "foe", "hero", trait="taunt")
    return s.foe.is_distracted()


def bolsters(has):
    s = Stage([hero(taunt=6, **has), foe("Pal")]).set("pal", vulnerable=True)
    s.do("test", "4 1 2", at="foe", trait="taunt")
    return s.pal.is_vulnerable()


def provokes(has):
    s = Stage([hero(taunt=10, **has), foe("Pal")])
    s.do("test", "8 1 2", at="foe", trait="taunt", answers=["vulnerable", "yes"][: 1 + bool(has)])
    s.set("foe", shaken=False)
    return [s.shoot("3 ...", "foe", at).totals[0] - 3 for at in ("pal", "hero")]


def rouses(has):
    s = Stage(hero(taunt=6, **has), some(foe(), 2))
    s.do("test", "5 1 2 5", at="foe foe_2", trait="taunt")
    return s.foe.is_distracted(), s.foe_2.is_distracted()


def works(allies, dice):
    def scene(has):
        s = Stage([hero(persuasion=10, **has), some(foe("Pal"), 3)])
        s.do("support", dice, at=allies, trait="persuasion")
        return s.pal.supports.get("", 0), s.pal_2.supports.get("", 0), s.pal_3.supports.get("", 0)

    return scene


def is_supported(has):
    s = Stage([hero(**has), foe("Pal", taunt=6)])
    s.do("support", "4", "pal", "hero", trait="taunt")
    return s.hero.supports.get("", 0)


def inspires(has):
    s = Stage([hero(Battle=10, **has), foe("Grunt")])
    s.do("inspire", "8 1", aids="shooting")
    return s.shoot("3 ...", "grunt").totals[0] - 3, s.roll("notice", "3", who="grunt").totals[0] - 3


def leads_a_wild_card(has):
    s = Stage([hero(edges=["Hold the Line!", *has.get("edges", [])]), hero("Pal")])
    return s.hurt(1, who="pal").needs[0]


def hands_out(dice="", round=2):
    def scene(has):
        s = Stage([hero(battle=6, **has), foe("Grunt")], round=round)
        s.deal("9♠, 2♣, 7♣, 8♦, K♠", dice if has else "")
        return s.queue()

    return scene


def calculates(has):
    s = Stage(hero(**has), distance=40).set(card=0)
    first = s.shoot("3 1", more=1).totals[0]
    return first - 3, s.shoot("3 1").totals[0] - 3


def handles(has):
    return Stage(hero(driving=6, **has)).set(wounds=3).roll("driving", "3 1").totals[0] - 3


def soaks_for_the_truck(has):
    s = Stage([truck(), some(hero(driving=6, **has), aboard="Truck")])
    s.hurt(18, "4 1 4 1 ...", "truck", eager=True)
    return s.truck.wounds


def counters(has):
    s = Stage(hero(**has), some(foe(), 4), distance=1)
    return s.strike("...", "foe foe_2 foe_3 foe_4", "hero", eager=True, gang_up=0).text.count(
        "Counterattack,"
    )


def strikes_first(has):
    s = Stage(hero(**has), some(foe(), 4))
    log = s.do("move", "...", "foe foe_2 foe_3 foe_4", "hero", amount=9, anyway=True, eager=True)
    return len(log.rolls)


def withdraws(has):
    log = Stage(hero(**has), some(foe(), 4), distance=1).do("withdraw", "...")
    return log.text.count("Free attack,")


def is_mobbed(has):
    s = Stage(hero(**has), some(foe(), 4), distance=1)
    log = s.strike("2 ...", "foe", "hero")
    return log.totals[0] - 2, log.needs[0]


def on_a_joker(weapon, mode_dice):
    """Two hits in one turn, each of which rolls 2s."""

    def scene(has):
        s = Stage(hero(**has), foe(**TOUGH)).set(card=53)
        return [s.shoot(mode_dice, weapon=weapon, more=more).totals[1] for more in (1, 0)]

    return scene


def rolls_dice(weapon, **fields):
    return lambda has: len(Stage(hero(**has)).shoot("...", weapon=weapon, **fields).totals)


def fires_fast(has):
    """How many attacks in a turn may roll a die more than the weapon's Rate of Fire."""
    s = Stage(hero(weapons=["9 mm pistol"], **has))
    fire = allowed(lambda more: s.shoot("...", weapon="9 mm", mode="burst", more=more).sides)
    return [fire(more) for more in (2, 1, 0)].count([[6, 6, 6]])


def sweeps(weapon):
    def scene(has):
        line = [some(hero(weapons=[weapon], strength=10, **has), at=(5, 5))]
        s = Stage(
            [*line, some(foe("Pal"), at=(5, 6))], some(foe(), at=(6, 5)), map={"size": [9, 9]}
        )
        return s.strike("3 1", weapon=weapon, mode="sweep", gang_up=0).totals

    return scene


def both_hands(first, second):
    def scene(has):
        s = Stage(
            hero(weapons=[first, second], **has), foe(weapons=["Knife"], armor=["Small shield"])
        )
        return s.shoot("3 1 3 1", weapon=first, second=second).totals

    return scene


def fences(has):
    s = Stage(hero(weapons=["Rapier", "Rapier"], **has))
    s.do("draw", weapon="Rapier", second="Rapier 2")
    return s.strike("2", "foe", "hero").needs[0]


def fists(has):
    s = Stage(hero(weapons=[], **has), foe(**TOUGH))
    log = s.strike("5 1 ...", weapon="Unarmed")
    return log.totals[0] - 5, log.sides[1], s.strike("2", "foe", "hero").totals[0] - 2


def masters(has):
    s = Stage(hero(weapons=[SWORD], fighting=10, **has), foe(**TOUGH))
    return s.strike("9 1 ...").sides[1][-1], s.strike("2", "foe", "hero").needs[0]


def rerolls_damage(has):
    s = Stage(hero(**has), foe(**TOUGH))
    return s.shoot("4 1 ...", offers=["reroll damage"] * 2).totals[1:]


def bleeds(dice):
    def scene(has):
        s = Stage([hero(**has), foe("Pal")]).set(wounds=3, fate="bleeding")
        s.turn(dice=dice)
        return s.hero.fate

    return scene


def knocked_out(has):
    s = Stage(hero(**has))
    s.shoot("2 1 1 3 1", "foe", "hero", flags=["drop"])
    return s.hero.fate


def takes(damage, **sheet):
    def scene(has):
        s = Stage(foe(), [hero(**sheet, **has), foe("Pal")]).set(bennies=0)
        s.hurt(damage, "...")
        return s.hero.wounds, s.hero.out

    return scene


def gives(to):
    def scene(has):
        s = Stage([hero(**has), to])
        s.act("give", to="pal-1")
        return s.pal.bennies

    return scene


def chi_blow(has):
    s = Stage(hero(**has), foe(**TOUGH))
    return s.strike("5 1 ...", weapon="Unarmed", flags=["chi"]).sides[1]


def senses(has):
    s = Stage(hero(notice=8, **has), round=0, ambush="Foes")
    s.deal("2♣", "6 1")
    return s.hero.holding


def studies(has):
    s = Stage(hero(smarts=10, **has))
    s.task("study", "8 1", aids="Science")
    log = s.roll("science", "3 1")
    return log.sides[0][0], log.totals[0]


def rigs(has):
    s = Stage(hero(repair=10, **has), foe(**TOUGH), distance=5)
    s.task("rig", "8 1")
    return s.shoot("3 5 ...", weapon="Rigged charge").sides[1]


def waits_to_heal(has):
    return Stage(hero(**has)).set(wounds=2).task("natural-healing", "2 1").text.rpartition("in ")[2]


def crosses_rubble(has):
    s = Stage(some(hero(**has), at=(1, 1)), some(foe(), at=(15, 15)), map=ROUGH)
    s.do("move", x=3, y=1)
    return movement_left(s.fight, s.hero)


def swims(has):
    s = Stage(hero(**has))
    s.do("move", at="foe", amount=2, flags=["swim"])
    return movement_left(s.fight, s.hero)


def loses_glasses(has):
    s = Stage(hero(**has))
    s.hurt(9, "1" if has else "")
    states = s.hero.is_distracted(), s.hero.is_vulnerable()
    s.set(shaken=False, wounds=0, distracted=False)
    return *states, s.shoot("3 1").totals[0] - 3


def breaks(has):
    return "breaks the device" in Stage(hero(**has)).roll("repair", "1 1", circumstances=["device"])


def is_bombed(has):
    s = Stage(hero(**has), foe(weapons=["Grenade"], athletics=6), distance=5)
    return s.shoot("4 3 1 ...", "foe", "hero", "Grenade", flags=["evadable"]).totals[1] - 3


def is_chilled(has):
    return Stage(hero(**has), foe(weapons=[MAGIC])).shoot("4 1 1", "foe", "hero").totals[1]


def incapacitated(has):
    s = Stage([hero(**has), foe("Pal")]).set(bennies=0)
    s.hurt(25, "2 1 1 1")
    return s.hero.fate


def armor(has):
    s = Stage(hero(**has), [foe(), boss(weapons=[{**GUN, "ap": 1}])])
    return [s.shoot("4 1 1 ...", who, "hero").needs[1] for who in ("foe", "foe_2")]


def grunt_toughness(apart=5):
    return troops(lambda s: s.hurt(1, who="grunt").needs[0], apart)


def far_grunt(has):
    return grunt_toughness(10)({"edges": ["Hold the Line!", *has.get("edges", [])]})


def comes_to(has):
    return Stage(hero(**has)).set(stunned=True).turn(dice="3 1").totals[0] - 3


def has_die(has):
    return Stage(hero(shooting=12, **has)).roll("shooting", "3 1")
