"""Every Edge, Hindrance and ability changes play.

A case is a scene, what is seen in it without the feature, and what is seen with it.
"""

import pytest

from tests.savage.rules import measures as measure
from tests.savage.rules import scenes as see
from tests.savage.rules.staging import GUN, PACK, SWORD, Stage, foe, hero, truck

VEHICLE = truck("Foe")
UNAWARE = {"flags": ["unaware"]}
FAR = {"sheet": {"shooting": 8}, "distance": 20}
AUTO = {"mode": "burst", "count": 1}

EDGES = [
    ("Front Line Infantry", measure.attacks("Assault rifle"), 0, 2),
    ("Front Line Infantry", measure.attacks(SWORD), 0, 2),
    ("Sniper", measure.attacks("Battle rifle"), 0, 2),
    ("Sniper", measure.attacks("Sniper rifle"), 0, 2),
    ("Sniper", measure.rolls("stealth", sheet={"weapons": ["Sniper rifle"]}), 0, 2),
    ("Medic", measure.allowed(see.medic), "no", (0, 4)),
    ("Heavy Arms Expert", measure.attacks("Heavy machine gun", VEHICLE), 0, 2),
    ("Heavy Arms Expert", measure.attacks("Rocket launcher", VEHICLE), 0, 2),
    ("Heavy Arms Expert", see.rerolls_damage(VEHICLE), ([2], 1), ([2, 4], 0)),
    ("Alertness", measure.rolls("notice"), 0, 2),
    ("Ambidextrous", measure.attacks(flags=["off-hand"]), -2, 0),
    ("Attractive", measure.charisma(), 0, 2),
    ("Very Attractive", measure.charisma(), 0, 4),
    (
        "Bench Thump",
        measure.allowed(lambda has: "a day" in Stage(hero(**has)).task("bench-thump", "6 2 1")),
        "no",
        True,
    ),
    ("Brawny", measure.toughness, 5, 6),
    ("Brawny", see.loaded, -1, 0),
    ("Fast Healer", measure.rolls(task="natural-healing"), 0, 2),
    ("Fortune's Favor", measure.rerolls, [2, 3], [2, 4]),
    ("Luck", measure.bennies, 3, 4),
    ("Great Luck", measure.bennies, 3, 5),
    ("Nondescript", measure.remembered("remembering", "smarts"), 0, -4),
    ("Quick", measure.cards("5♠, 2♣, 6♣"), "5♠", "6♣"),
    ("Robust", measure.rolls(task="poison"), 0, 2),
    ("Robust", measure.rolls(task="hazard"), 0, 2),
    ("Uncommon Aptitude (Notice)", see.aptitude, 2, 3),
    ("Accurate Attack (Shooting)", measure.attacks(cover=1, called="arms"), -3, -1),
    ("Accurate Attack (Throwing)", measure.attacks("Thrown knife", cover=2, distance=3), -2, 0),
    ("Attack on the Run", measure.allowed(see.runs_by), "no", 0),
    ("Backstab", measure.attacks(SWORD, **UNAWARE), 0, 2),
    ("Backstab", measure.deals(**UNAWARE), (4, [6, 6]), (6, [6, 6, 6])),
    ("Blind Fighting", measure.in_light("dim"), -1, 0),
    ("Blind Fighting", measure.in_light("dark"), -2, -1),
    ("Blind Fighting", measure.in_light("pitch"), -4, -2),
    ("Block", measure.parry, 5, 6),
    ("Improved Block", measure.parry, 5, 7),
    ("Blood and Guts", measure.deals(), (4, [6, 6]), (5, [6, 6])),
    ("Blood and Guts", see.faces_fear(flags=["gore"]), [5], []),
    ("Bring 'em On", see.ganged, 2, 0),
    ("Dig In!", measure.attacked(cover=2), -2, -3),
    ("Dig In!", measure.grenade(lambda log: log.needs[-1], cover=2), 7, 8),
    ("Improved Dig In!", measure.attacked(cover=2), -2, -4),
    ("Improved Dig In!", measure.grenade(lambda log: log.needs[-1], cover=2), 7, 9),
    ("Dirty Fighter", see.trick, 0, 2),
    ("Really Dirty Fighter", see.trick, 0, 4),
    ("Dodge", measure.attacked(), 0, -1),
    ("Dodge", measure.grenade(lambda log: log.totals[1]), 1, 2),
    ("Improved Dodge", measure.attacked(cover=2), -2, -4),
    ("Improved Dodge", measure.grenade(lambda log: log.totals[1]), 1, 3),
    ("Expert Disarm", measure.allowed(see.expert_disarm), "no", ("Unarmed", True, True)),
    ("Eye for Terrain", measure.rolls("notice", "ambush"), 0, 2),
    ("Eye for Terrain", measure.rolls("stealth", "ambush"), 0, 2),
    (
        "Eye for Terrain",
        measure.troops(
            lambda s: s.roll("stealth", "3", who="grunt", circumstances=["ambush"]).totals
        ),
        [3],
        [5],
    ),
    ("Far Shot", measure.attacks(**FAR), -2, -1),
    ("Feint and Run", see.withdraws(flags=["defend"]), 3, 2),
    ("Fighting Specialization (sword)", measure.attacks(SWORD), 0, 1),
    ("Fighting Specialization (sword)", lambda has: measure.parry(has, weapons=[SWORD]), 5, 6),
    ("Fighting Specialization (unarmed)", measure.attacks("Unarmed"), 0, 1),
    ("Fighting Spirit", measure.rerolls, [2, 3], [2, 5]),
    ("Fighting Spirit", measure.soaks, 0, 2),
    ("First Strike", see.first_strikes, 0, 1),
    ("Improved First Strike", see.first_strikes, 0, 2),
    ("Sucker Punch", see.sucker_punch, [], [4]),
    ("Fleet-Footed", measure.pace, 6, 8),
    ("Fleet-Footed", measure.runs, (3, [8]), (5, [8])),
    ("Giant Killer", measure.deals(target=foe(size=2)), (4, [6, 6]), (6, [6, 6, 6])),
    ("Grappler", measure.attacks("Unarmed", do="grapple"), 0, 1),
    ("Grappler", see.crushes, (0, [6]), (1, [6])),
    ("Grappling Expert", see.crushes, (0, [6]), (0, [6, 6])),
    ("Grazing Fire", see.grazes, False, True),
    ("Hard to Kill", see.bleeds("4 1"), "dead", "bleeding"),
    ("Harder to Kill", see.bleeds("4 1 ..."), "dead", "unconscious"),
    ("Hose 'Em Down", see.hoses(2), "no", 30),
    ("Improved Hose 'Em Down", see.hoses(3), "no", 45),
    ("Quick Draw", see.draws, -2, 0),
    ("Quick Draw", see.draws_two, 0, 2),
    ("Speed Load", see.reloads, -2, 0),
    ("Speed Load", see.reloads_slowly, 0, 6),
    ("Steady Hands", measure.attacks(flags=["unstable"]), -2, 0),
    ("Two-Fisted", measure.attacks(sheet={"weapons": see.TWO_GUNS}, second="Gun 2"), -2, 0),
    ("Weapon Trap", measure.allowed(see.weapon_trap), "no", 2),
    ("Art of War", measure.rolls("battle", "mass-battle"), 0, 2),
    ("Command", measure.troops(measure.grunt_recovers), 0, 1),
    ("Hold the Line!", measure.troops(lambda s: s.hurt(1, who="grunt").needs), [5], [6]),
    ("Inspire", measure.troops(measure.grunt_recovers), 0, 2),
    ("Natural Leader", see.gives(foe("Ally")), "no", (2, 1)),
    ("Tactician", see.plans, (2, 13), (13, 12)),
    *[("Ace", measure.rolls(skill), 0, 2) for skill in ("boating", "driving", "piloting")],
    ("Ace", see.soaks_for_a_vehicle, 1, 0),
    ("Commando", measure.rolls(task="hazard"), 0, 2),
    ("Commando", measure.rolls("survival"), 0, 2),
    ("Commando", measure.rolls("stealth"), 0, 1),
    ("Demo Man", measure.rolls("demolitions", task="set-charge"), 0, 2),
    ("Demo Man", measure.rolls("demolitions", task="defuse"), -2, 0),
    ("Jack-of-All-Trades", measure.rolls(task="repair"), -2, 0),
    ("McGyver", measure.rolls("repair", task="repair", flags=["no-tools"]), -2, 0),
    ("Mr. Fix It", measure.rolls("repair"), 0, 2),
    (
        "Mr. Fix It",
        see.mends,
        "mends it well",
        "mends it in half the time, or 1/4 where a raise would halve it anyway",
    ),
    ("Band of Brothers", see.brothers, 5, 6),
    ("Common Bond", see.gives(hero("Ally")), "no", (2, 1)),
    (
        "Intimidating Reputation",
        measure.rolls("intimidation", sheet={"hindrances": ["Ugly"]}),
        0,
        2,
    ),
    *[("Strong Willed", measure.rolls(skill), 0, 2) for skill in ("intimidation", "taunt")],
    ("Strong Willed", see.resists_a_taunt, 0, 2),
    ("Brawler", measure.deals("Unarmed"), (2, [6]), (4, [6])),
    ("Bruiser", measure.deals("Unarmed", "6 3 1"), (4, [6, 6]), (4, [6, 8])),
    ("Combat Reflexes", measure.recovers, 0, 2),
    ("Counterattack", see.counters, [], [0]),
    ("Improved Counterattack", see.counters, [], [2]),
    ("Elan", measure.rerolls, [2, 3], [2, 5]),
    ("Extraction", see.withdraws("6 2 1 ..."), 3, 2),
    ("Improved Extraction", see.withdraws("4 1 ..."), 3, 2),
    ("Improved Extraction", see.withdraws("6 2 1"), 3, 0),
    ("Florentine", see.with_two_blades, -2, -1),
    ("Florentine", see.ganged, 2, 1),
    ("Frenzy", see.volley("frenzy", "foe"), "no", [2, 1]),
    ("Improved Frenzy", see.volley("frenzy", "foe"), "no", [4, 3]),
    ("Improvisational Fighter", measure.attacks(see.CLUB, distance=1), -1, 0),
    ("Improvisational Fighter", lambda has: measure.parry(has, weapons=[see.CLUB]), 4, 5),
    ("Killer Instinct", see.ties, False, True),
    ("Killer Instinct", see.instinct, 2, 3),
    ("Level Headed", measure.cards("3♣, 9♣, K♣"), "3♣", "9♣"),
    ("Improved Level Headed", measure.cards("3♣, 9♣, K♣"), "3♣", "K♣"),
    ("Marksman", measure.attacks(), 0, 2),
    ("Martial Artist", see.is_unarmed, 2, 0),
    ("Martial Artist", measure.deals("Unarmed"), (2, [6]), (4, [6, 4])),
    ("Improved Martial Artist", measure.deals("Unarmed"), (2, [6]), (4, [6, 6])),
    ("Nerves of Steel", measure.wounded, -3, -2),
    ("Improved Nerves of Steel", measure.wounded, -3, -1),
    ("No Mercy", see.rerolls_damage(foe()), ([2], 1), ([2, 4], 0)),
    ("Rock and Roll!", measure.attacks("SMG", **AUTO), -2, 0),
    ("Sweep", see.volley("sweep", "foe foe_2"), "no", [2, 2]),
    ("Improved Sweep", see.volley("sweep", "foe foe_2"), "no", [4, 4]),
    ("Trademark Weapon (Gun)", measure.attacks(), 0, 1),
    ("Improved Trademark Weapon (Gun)", measure.attacks(), 0, 2),
    ("Dead Shot", measure.deals("Gun", "3 1", joker=True), (6, [6, 6]), (12, [6, 6])),
    ("Mighty Blow", measure.deals(roll="3 1", joker=True), (6, [6, 6]), (12, [6, 6])),
    ("Brave", measure.rolls(task="fear"), 0, 2),
    (
        "Command Presence",
        lambda has: measure.troops(measure.grunt_recovers, 10)(
            {"edges": ["Command", *has.get("edges", [])]}
        ),
        0,
        1,
    ),
    ("Fervor", measure.troops(lambda s: s.strike("5 1 1", "grunt").totals[1]), 2, 3),
    (
        "Leader of Men",
        measure.troops(lambda s: s.roll("stealth", "3 1", who="grunt", flags=["group"]).sides),
        [[6, 6]],
        [[6, 10]],
    ),
    ("Assassin", measure.deals(**UNAWARE), (4, [6, 6]), (6, [6, 6])),
    ("Thief", measure.rolls("athletics", task="climb"), 0, 2),
    ("Thief", measure.rolls("lockpicking"), 0, 2),
    ("Thief", measure.rolls("stealth", "in-town"), 0, 2),
    ("Thief", measure.rolls("notice", "traps"), 0, 2),
    ("Tough as Nails", measure.toughness, 5, 6),
    ("Improved Tough as Nails", measure.toughness, 5, 7),
    ("Weapon Master", measure.parry, 5, 6),
    ("Master of Arms", measure.parry, 5, 7),
    ("Professional (Notice)", see.notices, (0, [12, 6]), (1, [12, 6])),
    ("Expert (Notice)", see.notices, (0, [12, 6]), (2, [12, 6])),
    ("Master (Notice)", see.notices, (0, [12, 6]), (0, [12, 10])),
    ("Followers", see.company, [], [(False, True)] * 5),
    ("Sidekick", see.company, [], [(True, False)]),
]

HINDRANCES = [
    ("Injury (Vigor, permanent)", measure.toughness, 5, 4),
    ("Bad Dreams", measure.bennies, 3, 2),
    ("Bad Luck", measure.bennies, 3, 2),
    ("Battle Fury (Minor)", see.rages, ([], ""), ([3], "foe-1")),
    ("Battle Fury (Major)", see.rages, ([], ""), ([1], "foe-1")),
    ("Blank Stare", measure.charisma(), 0, -2),
    ("Bloodthirsty", measure.charisma("reputation-known"), 0, -4),
    ("Brash", measure.allowed(see.holds), True, "no"),
    ("Bravado", see.boasts, 3, 2),
    ("Clueless (Minor)", measure.rolls(task="common-knowledge"), 0, -1),
    ("Clueless (Major)", measure.rolls(task="common-knowledge"), 0, -2),
    ("Grim Servant of Death", see.strays, (False, True), (True, False)),
    ("Grim Servant of Death", measure.deals(), (4, [6, 6]), (5, [6, 6])),
    ("Hard to Miss", measure.remembered("remembering", "smarts"), 0, 2),
    ("Hard to Miss", measure.remembered("disguise", "notice"), 0, 4),
    ("Hatred (Minor: aliens)", measure.allowed(see.hates), "no", (3, "foe-1")),
    ("Hatred (Major: aliens)", measure.allowed(see.hates), "no", (1, "foe-1")),
    ("Heavy Sleeper", measure.rolls("notice", "waking"), 0, -4),
    ("Heavy Sleeper", measure.rolls("vigor", "staying-awake"), 0, -4),
    *[
        ("Honest to a Fault", measure.rolls(skill, "lying"), 0, -2)
        for skill in ("intimidation", "persuasion", "gambling")
    ],
    ("One Eye", measure.charisma(), 0, -1),
    ("One Eye", measure.attacks(), 0, -2),
    ("One Eye", measure.rolls("athletics", "depth-perception", task="jump"), 0, -2),
    ("Outsider", measure.charisma(), 0, -2),
    ("Sucker (beauty)", measure.allowed(see.refuses), "no", [3, 5]),
    ("Mean", measure.charisma(), 0, -2),
    ("Ugly", measure.charisma(), 0, -2),
    ("Yellow", measure.rolls(task="fear"), 0, -2),
    ("All Thumbs", measure.rolls("repair"), 0, -2),
    ("Anemic", measure.rolls(task="hazard"), 0, -2),
    ("Bad Eyes (Major)", measure.attacks(), 0, -2),
    ("Bad Eyes (Minor)", measure.attacks(circumstances=["glasses-off"]), 0, -2),
    ("Blind", measure.attacks(), 0, -6),
    ("Blind", measure.charisma(), 0, -2),
    ("Elderly", measure.pace, 6, 5),
    ("Habit (Minor)", measure.charisma(), 0, -1),
    ("Hard of Hearing (Major)", see.hears, "a success", "a failure"),
    ("Hard of Hearing (Minor)", measure.rolls("notice", "by-ear"), 0, -2),
    ("Lame", measure.pace, 6, 4),
    ("Lame", measure.runs, (3, [8]), (3, [4])),
    ("Marked by Fear", measure.charisma(), 0, -1),
    ("Obese", measure.toughness, 5, 6),
    ("Obese", measure.pace, 6, 5),
    ("One Arm", measure.rolls("athletics", task="climb"), 0, -4),
    ("One Leg", measure.rolls("athletics", task="jump"), 0, -2),
    ("One Leg", measure.pace, 6, 4),
    ("Phobia (Minor)", measure.rolls("notice", "near-phobia"), 0, -2),
    ("Phobia (Major)", measure.rolls("notice", "near-phobia"), 0, -4),
    ("Small", measure.toughness, 5, 4),
    ("Young", measure.bennies, 3, 4),
]

HEAD_SHOT = measure.suffers("1 2", called="head", modifier=4)
WEAK_TO_FIRE = {"name": "Weakness", "source": "fire"}

ABILITIES = [
    *[(name, measure.recovers, 0, 2) for name in ("Construct", "Undead", "Fast Regeneration")],
    *[(name, measure.wounded, -3, 0) for name in ("Construct", "Undead", "Elemental")],
    *[(name, HEAD_SHOT, (0, True), (0, False)) for name in ("Construct", "Elemental")],
    *[(name, see.poisoned, 1, 0) for name in ("Construct", "Undead", "Elemental")],
    ("Undead", measure.toughness, 5, 7),
    ("Hardy", measure.suffers("3 3", shaken=True), (1, True), (0, True)),
    *[(name, see.faces_fear(), [5], []) for name in ("Fearless", "Elemental")],
    ("Fearless", see.intimidated, ["hero-1"], []),
    ({"name": "Fear", "value": -2}, see.frightens, [], [3]),
    ({"name": "Fast Regeneration", "source": "fire"}, see.regenerates, 2, 1),
    ("Slow Regeneration", see.heals_again, False, True),
    ("Low Light Vision", measure.in_light("dark"), -2, 0),
    ("Infravision", measure.in_light("pitch"), -4, -2),
    ("Darkvision", measure.in_light("pitch"), -4, 0),
    ("Swarm", measure.parry, 5, 7),
    ("Swarm", measure.untouched({**GUN, "tags": ["bullet"]}), 1, 0),
    ("Swarm", see.swarms, ([[6, 6]], False), ([[4, 4]], True)),
    ("Ethereal", measure.untouched(GUN), 1, 0),
    ("Invulnerable", measure.suffers(), (1, True), (0, True)),
    (WEAK_TO_FIRE, measure.suffers(weapon=see.FIRE), (1, True), (2, True)),
    ({"name": "Immunity", "source": "fire"}, measure.untouched(see.FIRE), 1, 0),
    ("Paralysis", see.paralyses, 0, 5),
    *[
        ({"name": name, "value": 12}, see.travels(name.lower().replace(" ", "-")), "no", 8)
        for name in ("Flight", "Aquatic", "Burrow", "Wall Walker")
    ],
    ("Gargantuan", measure.untouched(GUN), 1, 0),
    ("Gargantuan", see.stomps, [], [5]),
    ({"name": "Armor", "value": 3}, measure.toughness, 5, 8),
    ({"name": "Size", "value": 2}, measure.toughness, 5, 7),
    ("Heavy Armor", measure.untouched(GUN), 1, 0),
    ("Object", see.is_a_thing, (11, "down"), (7, "wrecked")),
    ("Energy Shield", see.shielded, (True, 0), (False, 0)),
]

CASES = {"edges": EDGES, "hindrances": HINDRANCES, "abilities": ABILITIES}
# This one changes only what a new character may buy.
AT_CREATION = {"Poverty"}


def name_of(feature):
    return feature["name"] if isinstance(feature, dict) else feature.partition(" (")[0]


@pytest.mark.parametrize(
    ("has", "scene", "without", "with_it"),
    [
        pytest.param({section: [feature]}, *rest, id=name_of(feature))
        for section, cases in CASES.items()
        for feature, *rest in cases
    ],
)
def test_it_changes_play(has, scene, without, with_it):
    assert without != with_it
    assert (scene({}), scene(has)) == (without, with_it)


@pytest.mark.parametrize("section", CASES)
def test_every_entry_of_the_pack_has_a_case_unless_it_is_narrative(section):
    played = {name for name, entry in PACK.data[section].items() if not entry.get("narrative")}
    assert played - AT_CREATION == {name_of(case[0]) for case in CASES[section]}


@pytest.mark.parametrize(
    ("section", "feature", "scene"),
    [
        ("edges", "Front Line Infantry", measure.attacks("Unarmed")),
        ("edges", "Front Line Infantry", measure.attacks("Battle rifle")),
        ("edges", "Front Line Infantry", measure.parry),
        ("edges", "Sniper", measure.attacks("Assault rifle")),
        ("edges", "Sniper", measure.rolls("stealth")),
        ("edges", "Heavy Arms Expert", measure.attacks("Heavy machine gun")),
        ("edges", "Heavy Arms Expert", measure.attacks("Sniper rifle", VEHICLE)),
        ("edges", "Heavy Arms Expert", see.rerolls_damage(foe())),
        ("edges", "Very Attractive", measure.charisma("face-hidden")),
        ("edges", "Fortune's Favor", measure.soaks),
        ("edges", "Quick", measure.cards("6♣, K♣")),
        ("edges", "Uncommon Aptitude (Repair)", see.aptitude),
        ("edges", "Accurate Attack (Fighting)", measure.attacks(cover=2)),
        ("edges", "Backstab", measure.attacks(**UNAWARE)),
        ("edges", "Blind Fighting", measure.in_light("dark", circumstances=["deafened"])),
        ("edges", "Blood and Guts", measure.deals("Gun")),
        ("edges", "Dig In!", measure.attacked()),
        ("edges", "Dodge", measure.attacked(**UNAWARE)),
        ("edges", "Far Shot", measure.attacks(distance=20)),
        ("edges", "Feint and Run", see.withdraws()),
        ("edges", "Fighting Specialization (axe)", measure.attacks(SWORD)),
        ("edges", "Hard to Kill", measure.wounded),
        ("edges", "Hose 'Em Down", see.hoses(3)),
        ("edges", "Command", measure.recovers),
        ("edges", "Command", measure.troops(measure.grunt_recovers, 6)),
        ("edges", "Common Bond", see.gives(foe("Ally"))),
        ("edges", "Demo Man", measure.rolls("demolitions", task="size-charge")),
        ("edges", "Jack-of-All-Trades", measure.rolls(task="sneak")),
        ("edges", "Marksman", measure.attacks(flags=["moved"])),
        ("edges", "Marksman", measure.attacks("SMG", **AUTO)),
        ("edges", "Rock and Roll!", measure.attacks("SMG", flags=["moved"], **AUTO)),
        ("edges", "Dead Shot", measure.deals("Gun")),
        ("hindrances", "Bloodthirsty", measure.charisma()),
        ("hindrances", "Outsider", measure.charisma("own-people")),
        ("hindrances", "One Eye", measure.attacks(SWORD)),
        ("hindrances", "Bad Eyes (Major)", measure.attacks(distance=5)),
        ("abilities", "Low Light Vision", measure.in_light("pitch")),
        ("abilities", "Heavy Armor", measure.untouched({**GUN, "tags": ["heavy"]})),
        ("abilities", "Ethereal", measure.untouched({**GUN, "tags": ["magic"]})),
        ("abilities", WEAK_TO_FIRE, measure.suffers()),
    ],
)
def test_it_changes_nothing_outside_its_conditions(section, feature, scene):
    assert scene({section: [feature]}) == scene({})


def test_an_improved_edge_replaces_the_lesser_one():
    assert measure.parry({"edges": ["Block", "Improved Block"]}) == 7
    assert measure.troops(measure.grunt_recovers)({"edges": ["Command", "Inspire"]}) == 2


def test_an_invulnerable_creature_is_wounded_by_its_weakness():
    assert measure.suffers(weapon=see.FIRE)({"abilities": ["Invulnerable", WEAK_TO_FIRE]}) == (
        2,
        True,
    )


def test_edges_know_a_weapon_by_the_end_of_its_name():
    rifle = {**GUN, "name": "MA5 Assault Rifle"}
    s = Stage(hero(edges=["Front Line Infantry"], weapons=[rifle]))
    assert s.shoot("3 1 ...", weapon="MA5").totals[0] == 5
