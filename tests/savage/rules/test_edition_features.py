"""Every Deluxe and Adventure Edition Edge, Hindrance and ability changes play.

A case is a scene, what is seen in it without the feature, and what is seen with it.
"""

import pytest

from tests.savage.rules import adventures as see
from tests.savage.rules import casters
from tests.savage.rules import measures as measure
from tests.savage.rules.measures import allowed, attacks, deals, rolls
from tests.savage.rules.staging import SWORD, Stage, foe, hero
from tests.savage.rules.test_features import name_of
from tests.savage.rules.test_pack import PACKS, at_creation

TOUGH = see.TOUGH
REROLLED = ([2], 3), ([2, 5], 3)
SUPPORT = {"at": "pal", "trait": "taunt"}

SWADE_EDGES = [
    ("Alertness", rolls("notice"), 0, 2),
    ("Ambidextrous", attacks(flags=["off-hand"]), -2, 0),
    ("Ambidextrous", see.fences, 6, 7),
    ("Aristocrat", rolls("common knowledge", "elite"), 0, 2),
    ("Attractive", rolls("performance", "attracted"), 0, 1),
    ("Very Attractive", rolls("persuasion", "attracted"), 0, 2),
    ("Berserk", see.rages, 5, 7),
    ("Brave", rolls(task="fear", sheet={"spirit": 6}, modifier=1), 1, 3),
    ("Brave", lambda has: "adrenaline" in Stage(hero(**has)).task("fear", "1 1 3"), False, True),
    ("Brawny", measure.toughness, 5, 6),
    ("Brawny", see.carries, -2, 0),
    ("Brute", see.throws_at_4, -2, 0),
    ("Brute", see.resists("athletics", strength=8), (6, 0), (8, 0)),
    ("Charismatic", see.free_reroll("task", at="", trait="persuasion"), *REROLLED),
    ("Elan", measure.rerolls, [2, 3], [2, 5]),
    ("Fame", rolls("persuasion", "recognised"), 0, 1),
    ("Famous", rolls("persuasion", "recognised"), 0, 2),
    ("Fast Healer", rolls(task="natural-healing"), 0, 2),
    ("Fast Healer", see.waits_to_heal, "five days", "3 days"),
    ("Fleet-Footed", measure.pace, 6, 8),
    ("Fleet-Footed", see.runs, (3, [6]), (3, [8])),
    ("Luck", measure.bennies, 3, 4),
    ("Great Luck", measure.bennies, 3, 5),
    ("Quick", measure.cards("5♠, 2♣, 6♣"), "5♠", "6♣"),
    ("Block", see.is_mobbed, (3, 5), (2, 6)),
    ("Improved Block", see.is_mobbed, (3, 5), (1, 7)),
    ("Brawler", see.fists, (0, [6], 2), (0, [6, 4], 2)),
    ("Brawler", measure.toughness, 5, 6),
    ("Bruiser", see.fists, (0, [6], 2), (0, [6, 6], 2)),
    ("Bruiser", measure.toughness, 5, 7),
    ("Calculating", see.calculates, (-6, -6), (-4, -6)),
    ("Combat Reflexes", measure.recovers, 0, 2),
    ("Combat Reflexes", see.comes_to, -2, 0),
    ("Counterattack", see.counters, 0, 1),
    ("Improved Counterattack", see.counters, 0, 3),
    ("Dead Shot", see.on_a_joker("Gun", "4 1 ..."), [6, 6], [12, 6]),
    ("Dodge", measure.attacked(), 0, -2),
    ("Improved Dodge", measure.attacked(), 0, -2),
    ("Improved Dodge", see.is_bombed, -2, 0),
    ("Double Tap", allowed(attacks("9 mm pistol", mode="double-tap")), "no", 1),
    (
        "Double Tap",
        allowed(attacks("Assault rifle", mode="three-round", flags=["double-tap"])),
        "no",
        2,
    ),
    ("Extraction", see.withdraws, 4, 3),
    ("Improved Extraction", see.withdraws, 4, 1),
    ("Feint", see.feints, [8], [4]),
    ("First Strike", see.strikes_first, 0, 1),
    ("Improved First Strike", see.strikes_first, 0, 3),
    ("Free Runner", rolls("athletics", task="climb"), 0, 2),
    ("Free Runner", see.crosses_rubble, 2, 4),
    ("Frenzy", allowed(see.rolls_dice(SWORD, mode="frenzy")), "no", 2),
    ("Improved Frenzy", allowed(see.rolls_dice(SWORD, mode="frenzy")), "no", 3),
    ("Giant Killer", deals(target=foe(size=3, **TOUGH)), (4, [6, 6]), (6, [6, 6, 6])),
    ("Hard to Kill", see.bleeds("4 1"), "dead", "bleeding"),
    ("Harder to Kill", see.bleeds("2 1 ..."), "dead", "unconscious"),
    ("Improvisational Fighter", attacks("Small improvised weapon", distance=1), -2, 0),
    ("Iron Jaw", measure.soaks, 0, 2),
    ("Iron Jaw", see.knocked_out, "unconscious", ""),
    ("Killer Instinct", see.free_reroll("test", trait="athletics"), *REROLLED),
    ("Level Headed", measure.cards("3♠, 9♣, K♣"), "3♠", "9♣"),
    ("Improved Level Headed", measure.cards("3♠, 9♣, K♣"), "3♠", "K♣"),
    ("Marksman", attacks(), 0, 1),
    ("Marksman", attacks(distance=40), -4, -2),
    ("Martial Artist", see.fists, (0, [6], 2), (1, [6, 4], 0)),
    ("Martial Warrior", see.fists, (0, [6], 2), (2, [6, 6], 0)),
    ("Mighty Blow", see.on_a_joker(SWORD, "5 1 ..."), [6, 6], [12, 6]),
    ("Nerves of Steel", measure.wounded, -3, -2),
    ("Improved Nerves of Steel", measure.wounded, -3, -1),
    ("No Mercy", see.rerolls_damage, [4, 4, 4], [4, 6, 6]),
    ("Rapid Fire", see.fires_fast, 0, 1),
    ("Improved Rapid Fire", see.fires_fast, 0, 2),
    ("Rock and Roll!", attacks("Assault rifle", mode="burst"), -2, 0),
    ("Steady Hands", attacks(flags=["unstable"]), -2, 0),
    ("Steady Hands", see.runs_and_shoots, -2, -1),
    ("Sweep", allowed(see.sweeps(SWORD)), "no", [1, 1]),
    ("Sweep", allowed(see.sweeps("Great sword")), "no", [3, 3]),
    ("Improved Sweep", allowed(see.sweeps(SWORD)), "no", [1]),
    ("Trademark Weapon (Gun)", attacks(), 0, 1),
    ("Trademark Weapon (Gun)", measure.parry, 5, 6),
    ("Improved Trademark Weapon (Gun)", attacks(), 0, 2),
    ("Two-Fisted", see.both_hands("Knife", "Axe"), [1, -1], [3, 1]),
    ("Two-Gun Kid", see.both_hands(".45 pistol", ".50 pistol"), [1, -1], [3, 1]),
    ("Command", measure.troops(measure.grunt_recovers), 0, 1),
    ("Command Presence", see.far_grunt, 5, 6),
    ("Fervor", measure.troops(lambda s: s.strike("5 1 1", "grunt").totals[1]), 2, 3),
    ("Hold the Line!", see.grunt_toughness(), 5, 6),
    ("Inspire", allowed(see.inspires), "no", (2, 0)),
    ("Natural Leader", see.leads_a_wild_card, 5, 6),
    ("Tactician", see.hands_out(), ["Hero", "Foe", "Grunt"], ["Hero", "Grunt", "Foe"]),
    ("Master Tactician", see.hands_out(), ["Hero", "Foe", "Grunt"], ["Grunt", "Hero", "Foe"]),
    ("Ace", see.handles, -3, -1),
    ("Ace", see.soaks_for_the_truck, 1, 0),
    ("Acrobat", see.free_reroll("grapple", gang_up=0), *REROLLED),
    ("Combat Acrobat", measure.attacked(), 0, -1),
    ("Assassin", deals(roll="2 1", flags=["drop"]), (8, [6, 6]), (10, [6, 6])),
    ("Investigator", rolls("research"), 0, 2),
    ("Investigator", rolls("notice", "sifting"), 0, 2),
    ("Jack-of-All-Trades", allowed(see.studies), "no", (6, 3)),
    ("McGyver", allowed(see.rigs), "no", [6, 6]),
    ("Mr. Fix It", rolls("repair"), 0, 2),
    ("Scholar (Science)", rolls("science"), 0, 2),
    ("Soldier", see.carries, -2, 0),
    ("Soldier", see.free_reroll("task", at="", task="hazard"), *REROLLED),
    ("Thief", rolls("thievery"), 0, 1),
    ("Thief", rolls("stealth", "in-town"), 0, 1),
    ("Woodsman", rolls("survival"), 0, 2),
    ("Woodsman", rolls("stealth", "in-the-wild"), 0, 2),
    ("Bolster", see.bolsters, True, False),
    ("Common Bond", allowed(see.gives(foe("Pal"))), "no", 1),
    ("Humiliate", see.free_reroll("test", trait="taunt"), *REROLLED),
    ("Menacing", rolls("intimidation"), 0, 2),
    ("Provoke", see.provokes, [0, 0], [-2, 0]),
    ("Rabble-Rouser", allowed(see.rouses), "no", (True, False)),
    ("Reliable", see.free_reroll("support", **SUPPORT), *REROLLED),
    ("Retort", see.retorts, False, True),
    ("Streetwise", rolls("intimidation", "underworld"), 0, 2),
    ("Strong Willed", see.resists("taunt"), (6, 0), (6, 2)),
    ("Iron Will", see.resists("intimidation"), (6, 0), (6, 2)),
    ("Work the Room", allowed(see.works("pal pal_2", "8 1 4")), "no", (2, 1, 0)),
    ("Work the Crowd", allowed(see.works("pal pal_2 pal_3", "8 4 5 1")), "no", (2, 1, 1)),
    ("Beast Bond", allowed(see.gives(foe("Pal", animal=True))), "no", 1),
    ("Champion", deals(circumstances=["supernatural-foe"]), (4, [6, 6]), (6, [6, 6])),
    ("Chi", allowed(see.chi_blow), "no", [6, 6]),
    ("Danger Sense", see.senses, False, True),
    ("Healer", rolls("healing"), 0, 2),
    ("Liquid Courage", allowed(see.drinks), "no", (6, -1)),
    ("Professional (Shooting)", lambda has: see.has_die(has).totals, [3], [4]),
    ("Expert (Shooting)", lambda has: see.has_die(has).totals, [3], [5]),
    ("Master (Shooting)", lambda has: see.has_die(has).sides, [[12, 6]], [[12, 10]]),
    ("Tough as Nails", see.takes(21), (3, True), (4, False)),
    ("Tougher than Nails", see.takes(25), (3, True), (5, False)),
    ("Weapon Master", see.masters, (6, 7), (8, 8)),
    ("Master of Arms", see.masters, (6, 7), (10, 9)),
]
SWADE_HINDRANCES = [
    ("All Thumbs", rolls("electronics", "device"), 0, -2),
    ("All Thumbs", see.breaks, False, True),
    ("Anemic", rolls(task="hazard"), 0, -2),
    ("Bad Eyes (Minor)", see.loses_glasses, (False, False, 0), (True, False, -1)),
    ("Bad Eyes (Major)", see.loses_glasses, (False, False, 0), (True, True, -2)),
    ("Bad Luck", measure.bennies, 3, 2),
    ("Blind", attacks(), 0, -6),
    ("Can't Swim", rolls("athletics", "swimming"), 0, -2),
    ("Can't Swim", see.swims, 2, 0),
    ("Clueless", rolls(task="common-knowledge"), 0, -1),
    ("Clumsy", rolls("stealth"), 0, -2),
    ("Elderly", measure.pace, 6, 5),
    ("Elderly", see.runs, (3, [6]), (2, [6])),
    ("Elderly", deals(), (4, [6, 6]), (3, [6, 6])),
    ("Elderly", rolls("vigor"), 0, -1),
    ("Hard of Hearing (Minor)", rolls("notice", "by-ear"), 0, -4),
    ("Hard of Hearing (Minor)", rolls("notice", "by-ear", "hearing-aid"), 0, -2),
    ("Hesitant", measure.cards("9♠, 3♣"), "9♠", "3♣"),
    ("Mean", rolls("persuasion"), 0, -1),
    ("Mild Mannered", rolls("intimidation"), 0, -2),
    ("Obese", measure.toughness, 5, 6),
    ("Obese", see.runs, (3, [6]), (3, [4])),
    ("Obese", see.wears_leather, 0, -1),
    ("One Arm", rolls("athletics", "two-handed"), 0, -4),
    ("One Eye", attacks(), 0, -2),
    ("Outsider (Minor)", rolls("persuasion"), 0, -2),
    ("Phobia (Minor)", rolls("notice", "near-phobia"), 0, -1),
    ("Phobia (Major)", rolls("notice", "near-phobia"), 0, -2),
    ("Slow (Minor)", measure.pace, 6, 5),
    ("Slow (Major)", measure.pace, 6, 4),
    ("Slow (Major)", see.resists("athletics"), (6, 0), (6, -2)),
    ("Small", measure.toughness, 5, 4),
    ("Suspicious (Major)", see.is_supported, 1, 0),
    ("Thin Skinned (Minor)", see.resists("taunt"), (6, 0), (6, -2)),
    ("Thin Skinned (Major)", see.resists("taunt"), (6, 0), (6, -4)),
    ("Timid", see.resists("intimidation"), (6, 0), (6, -2)),
    ("Tongue-Tied", rolls("taunt"), 0, -1),
    ("Ugly (Minor)", rolls("persuasion"), 0, -1),
    ("Ugly (Major)", rolls("persuasion"), 0, -2),
    ("Young (Minor)", measure.bennies, 3, 4),
    ("Young (Major)", lambda has: (measure.bennies(has), measure.toughness(has)), (3, 5), (5, 4)),
    ("Injury (Vigor, permanent)", measure.toughness, 5, 4),
]
SWADE_ABILITIES = [
    ("Construct", measure.wounded, -3, -2),
    ("Construct", see.incapacitated, "bleeding", "unconscious"),
    ("Undead", lambda has: (measure.wounded(has), measure.toughness(has)), (-3, 5), (-2, 7)),
    ("Elemental", measure.wounded, -3, -2),
    ("Resilient", see.takes(9, wild_card=False), (0, True), (1, False)),
    ("Very Resilient", see.takes(13, wild_card=False), (0, True), (2, False)),
    ("Unstoppable", see.takes(17), (3, False), (1, False)),
    ({"name": "Armor", "value": 3}, see.armor, [5, 5], [8, 7]),
    ({"name": "Size", "value": -2}, measure.attacked(), 0, -2),
    ({"name": "Toughness", "value": -1}, measure.toughness, 5, 4),
    ("Reduced Pace", lambda has: (measure.pace(has), see.runs(has)[1]), (6, [6]), (5, [4])),
    ("Extra Benny", measure.bennies, 3, 4),
    ({"name": "Environmental Weakness", "source": "cold"}, see.is_chilled, 2, 6),
    ("Environmental Weakness", rolls("vigor", "own-weakness"), 0, -4),
    ("Ancestral Enemy", rolls("persuasion", "ancestral-enemy"), 0, -2),
    ("Raging", deals(), (4, [6, 6]), (6, [8, 6])),
    ("Emboldened", rolls("notice"), 0, -1),
    ("Dependency", see.thirsts, 0, 2),
    ({"name": "Studied", "source": "Science"}, rolls("science", sheet={"science": None}), -2, 0),
]
DELUXE_EDGES = [
    ("Attractive", rolls("persuasion", "face-hidden"), 0, 2),
    ("Very Attractive", rolls("persuasion", "face-hidden"), 0, 4),
    ("Fleet-Footed", see.runs, (3, [6]), (3, [10])),
    ("Giant Killer", deals(target=foe(size=3, **TOUGH)), (4, [6, 6]), (6, [6, 6, 6])),
    ("Steady Hands", see.runs_and_shoots, -2, -1),
    ("Tactician", see.hands_out("4 1", 0), ["Hero", "Foe", "Grunt"], ["Hero", "Grunt", "Foe"]),
    ("Thief", rolls("climbing"), 0, 2),
    ("Mr. Fix It", rolls("repair"), 0, 2),
    ("Berserk", see.rages, 5, 7),
    ("Noble", measure.charisma(), 0, 2),
    ("Acrobat", measure.parry, 5, 6),
    ("Acrobat", rolls("agility", "tumbling"), 0, 2),
    ("Investigator", rolls("streetwise"), 0, 2),
    ("Scholar (Knowledge (Battle))", rolls("battle", sheet={"battle": 8}), 0, 2),
    ("Woodsman", rolls("tracking", "in-the-wild"), 0, 2),
    ("Charismatic", measure.charisma(), 0, 2),
    ("Beast Bond", allowed(see.gives(foe("Pal", animal=True))), "no", 1),
    ("Healer", rolls("healing"), 0, 2),
    ("Liquid Courage", allowed(see.drinks), "no", (6, -2)),
    ("Champion", deals(circumstances=["supernatural-foe"]), (4, [6, 6]), (6, [6, 6])),
]
CASES = {
    "swade": {
        "edges": SWADE_EDGES + casters.SWADE,
        "hindrances": SWADE_HINDRANCES,
        "abilities": SWADE_ABILITIES,
    },
    "deluxe": {
        "edges": DELUXE_EDGES + casters.DELUXE,
        "hindrances": [
            ("Clueless", rolls(task="common-knowledge"), 0, -2),
            ("Blind", rolls("taunt"), 0, -2),
        ],
        "abilities": [("Raging", measure.parry, 5, 3), ("Emboldened", rolls("notice"), 0, -2)],
    },
}


@pytest.mark.parametrize(
    ("pack", "has", "scene", "without", "with_it"),
    [
        pytest.param(pack, {section: [feature]}, *rest, id=f"{pack} {name_of(feature)}")
        for pack, sections in CASES.items()
        for section, cases in sections.items()
        for feature, *rest in cases
    ],
)
def test_it_changes_play(under, pack, has, scene, without, with_it):
    under(pack)
    assert without != with_it
    assert (scene({}), scene(has)) == (without, with_it)


@pytest.mark.parametrize("section", ["edges", "hindrances", "abilities"])
@pytest.mark.parametrize("pack", CASES)
def test_every_entry_has_a_case_here_or_plays_as_in_the_halo_pack(pack, section):
    def effect(entry):
        return entry.get("modifiers"), entry.get("behaviours")

    data, halo = PACKS[pack].data, PACKS["halo"].data[section]
    inherits = pack == "deluxe" or section == "abilities"
    untested = {
        name
        for name, entry in data[section].items()
        if any(effect(entry)) and not (inherits and effect(entry) == effect(halo.get(name, {})))
    }
    untested -= {name_of(case[0]) for case in CASES[pack][section]}
    assert untested - at_creation(data) == set()
