"""What a sheet says, however it was written or imported, comes out right in play."""

import json

import pytest

from tests.savage.rules import staging
from tests.savage.rules.staging import GUN, Stage, foe, hero
from wilddie.core.characterfile import read_characters
from wilddie.core.files import decode_document
from wilddie.errors import Forbidden, Refused
from wilddie.games.savage.creation import check_sheet
from wilddie.games.savage.rules.movement import movement_left
from wilddie.games.savage.sheets import show, write

TOUGH = {"printed": {"toughness": 30}}
BLOCK = """Hero (WC)
Attributes: Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6
Skills: {skills}
Pace: 6; Parry: 5; Toughness: {toughness}
{lines}"""
REVOLVER = "Range 12/24/48, Damage 2d6"


def read(text, name="pasted.txt"):
    return read_characters(decode_document(text.encode(), name), staging.PACK)[1][0]


def block(lines, toughness="5", skills="Fighting d6, Shooting d6, Athletics d6"):
    return read(BLOCK.format(lines=lines, toughness=toughness, skills=skills))


def actor(*items):
    """Foundry's, with d6 in everything."""
    die = {"die": {"sides": 6}}
    attributes = dict.fromkeys(("agility", "smarts", "spirit", "strength", "vigor"), die)
    items = [("skill", "Fighting", die), ("skill", "Shooting", die), *items]
    record = {
        "name": "Hero",
        "type": "character",
        "system": {"attributes": attributes, "pace": {"ground": 6}},
        "items": [{"type": t, "name": n, "system": {"equipStatus": 3, **s}} for t, n, s in items],
    }
    return read(json.dumps(record), "actor.json")


def gun(name, **fields):
    return "weapon", name, {"damage": "2d6", "range": "12/24/48", **fields}


def first(stage):
    return stage.hero.profile.weapons[0].name


def errors(**sheet):
    problems = check_sheet(hero(**sheet), staging.PACK, True)
    return "\n".join(problem.message for problem in problems if problem.level == "error")


@pytest.mark.parametrize(
    "weapon",
    [
        f"Glock 9mm ({REVOLVER}, Shots 17)",
        f"Colt Frontier ({REVOLVER})",
        f"holdout pistol ({REVOLVER})",
        f".45 auto ({REVOLVER})",
        f"blaster ({REVOLVER})",
        f"Zed 12 ({REVOLVER}, Shots 6)",
    ],
)
def test_an_imported_gun_double_taps_and_fires_rapidly(swade, weapon):
    sheet = block(f"Edges: Double Tap, Rapid Fire\nGear: {weapon}")
    s = Stage(sheet, foe(**TOUGH))
    assert s.shoot("3 1 2 2", weapon=first(s), mode="double-tap").totals == [4, 5]
    s = Stage(sheet)
    assert s.shoot("2 2 2", weapon=first(s), mode="burst").sides == [[6, 6, 6]]


@pytest.mark.parametrize(
    "name", ["flintlock pistol", "musket", "derringer", "long bow", "crossbow", "coach shotgun"]
)
def test_a_slow_weapon_does_not(swade, name):
    s = Stage(block(f"Edges: Double Tap\nGear: {name} ({REVOLVER})"))
    with pytest.raises(Refused):
        s.shoot(weapon=name, mode="double-tap")


def test_in_deluxe_only_an_automatic_double_taps_and_a_lever_action_cannot_fan(deluxe):
    s = Stage(actor(gun("Glock (9mm)", shots=17)), foe(**TOUGH))
    assert s.shoot("3 1 2 2", weapon="Glock", mode="double-tap").totals == [4, 5]
    for mode in ("double-tap", "rapid"):
        with pytest.raises(Refused):
            Stage(actor(gun("Winchester", shots=15))).shoot(weapon="Winchester", mode=mode)


@pytest.mark.parametrize(
    "sheet",
    [
        lambda: block("Gear: Kevlar vest (+2)", "7 (2)"),
        lambda: block("Gear: riding jacket (+2*), rope", "7 (2)"),
        lambda: block("Gear: duster (+2, ballistic protection) under a poncho", "7 (2)"),
        lambda: actor(("armor", "Kevlar Vest", {"armor": 2})),
        lambda: actor(("armor", "Duster", {"armor": 2, "notes": "Ballistic Protection"})),
    ],
)
def test_ballistic_armour_takes_4_off_a_bullet(swade, sheet):
    log = Stage(sheet(), foe(weapons=[".45 pistol"])).shoot("4 2 2", "foe", "hero", ".45")
    assert log.needs[1] - log.totals[1] == 7 - 1 + 4 - 5  # AP 1, and damage of 2d6+1


def test_armour_and_shields_take_what_the_pack_says_only_if_their_figures_agree(under):
    def need(gear, toughness="7 (2)"):
        s = Stage(block(f"Gear: {gear}", toughness), foe(weapons=[".45 pistol"]))
        return s.shoot("5 ...", "foe", "hero", ".45")

    under("deluxe")
    assert need("Kevlar vest (+2)").needs[1] == 9
    assert need("Kevlar vest (+3)", "8 (3)").needs[1] == 7
    under("swade")
    assert need("medium shield (Parry +2)").totals[0] == 3


@pytest.mark.parametrize(
    ("sheet", "second_shot"),
    [
        (lambda: block(f"Gear: windlass ({REVOLVER}, Reload 1)"), 1),
        (lambda: block(f"Gear: hand crossbow ({REVOLVER}) with 20 bolts"), 1),
        (lambda: block(f"Gear: sling ({REVOLVER}, Shots 1)"), 3),
        (lambda: actor(gun("Long Bow", shots=1)), 3),
        (lambda: actor(gun("Yumi", shots=1, autoReload=True)), 3),
    ],
)
def test_an_arrow_is_loaded_free_and_a_bolt_takes_an_action(swade, sheet, second_shot):
    s = Stage(sheet())
    assert s.shoot("3 1", weapon=first(s)).totals == [3]
    assert s.shoot("3 1", weapon=first(s)).totals == [second_shot]


def test_reload_2_means_one_shot(swade):
    s = Stage(block(f"Gear: spear thrower ({REVOLVER}, Reload 2)"))
    s.shoot("3 1", weapon="spear thrower")
    assert "1 more to go" in s.do("reload", weapon="spear thrower")


@pytest.mark.parametrize(
    ("choice", "name", "bonus"),
    [
        ("Glock", "Glock 9mm", 1),
        ("Peacemakers", "Colt Peacemaker .45", 1),
        ("longbow", "Elven long bow", 1),
        ("lock", "Glock 9mm", 0),
    ],
)
def test_a_trademark_weapon_is_known_by_part_of_its_name(swade, choice, name, bonus):
    sheet = block(f"Edges: Trademark Weapon ({choice})\nGear: {name} ({REVOLVER})")
    assert Stage(sheet).shoot("2 1", weapon=name).totals == [2 + bonus]
    assert bool(show(sheet, staging.PACK)["not_automated"]) != bool(bonus)


def test_foundrys_armour_keeps_its_minimum_strength(swade):
    s = Stage(actor(("armor", "Plate", {"armor": 4, "minStr": "d10"})))
    assert (s.hero.pace(), s.roll("agility", "5 1").totals) == (4, [3])


def test_foundrys_shotgun_loses_dice_with_range_and_gains_its_2_once(swade):
    sheet = actor(gun("Pump Shotgun", damage="3d6", actions={"traitMod": "+2"}))
    log = Stage(sheet, foe(**TOUGH), distance=20).shoot("4 1 2 2", weapon="Pump Shotgun")
    assert (log.totals, "unread" in sheet) == ([4, 4], False)


@pytest.mark.parametrize(
    ("printed", "bonus"),
    [
        (f"{REVOLVER}, +1 to hit", 1),
        (f"{REVOLVER}, Shooting -1", -1),
        (f"{REVOLVER}, +1 to hit when braced", 0),
        ("Range 12/24/48, Damage 1-3d6, +2 Shooting", 2),
        ("Range 12/24/48, Damage 1-3d6, +3 Shooting", 3),
    ],
)
def test_a_weapons_printed_bonus_is_on_its_attacks_and_a_shotguns_counts_once(printed, bonus):
    sheet = block(f"Gear: Zed ({printed}), axe (Str+d6)")
    assert Stage(sheet, foe(**TOUGH)).shoot("3 1 ...", weapon="Zed").totals[0] == 3 + bonus
    assert Stage(sheet).strike("3 1", weapon="axe").totals == [3]
    assert read(write(sheet, staging.PACK, "statblock"))["weapons"] == sheet["weapons"]


def test_a_weapons_bonus_is_on_a_free_attack():
    s = Stage(block("Gear: axe (Str+d6, +1 Fighting)"), distance=0)
    assert s.do("withdraw", "3 1", "foe").totals == [4]


@pytest.mark.parametrize(("listed", "total"), [("+1", 3), ("+2", 4), ("-1", 2)])
def test_an_imported_bonus_to_hit_is_not_counted_again_with_its_edge(swade, listed, total):
    weapon = gun("Glock", actions={"traitMod": listed})
    sheet = actor(("edge", "Trademark Weapon (Glock)", {}), weapon)
    assert Stage(sheet, foe(**TOUGH)).shoot("2 1 ...", weapon="Glock").totals[0] == total
    assert "unread" not in sheet


def test_a_long_gun_cannot_fire_in_melee_whatever_its_name(swade):
    gear = f"Gear: Zed 73 (Range 24/48/96, Damage 2d8), hand crossbow ({REVOLVER})"
    assert Stage(block(gear), distance=0).shoot("4 1", weapon="hand crossbow").needs == [5]
    with pytest.raises(Forbidden, match="too big"):
        Stage(block(gear), distance=0).shoot(weapon="Zed 73")


def test_a_martial_artist_adds_to_fists_and_claws_once(under):
    def blow(sheet, weapon, dice="2 1"):
        return Stage(sheet, foe(**TOUGH), distance=1).strike(dice, weapon=weapon).totals

    under("swade")
    fists = ("weapon", "Unarmed Attack", {"damage": "@str+d4"})
    assert blow(actor(fists, ("edge", "Martial Artist", {})), "Unarmed strike") == [3]
    assert blow(hero(ancestry="Rakashan", edges=["Martial Artist"]), "Claws") == [3]
    assert blow(hero(ancestry="Rakashan", edges=["Martial Warrior"]), "Bite") == [4]
    assert blow(hero(edges=["Martial Artist"]), "Short sword") == [2]
    under("deluxe")
    assert blow(actor(fists, ("edge", "Brawler", {})), "Unarmed strike", "5 1 1 1") == [5, 4]


def test_an_environmental_weakness_is_felt_in_resisting_and_from_a_flaming_weapon(swade):
    sheet = block("Special Abilities:\n• Environmental Weakness (Fire)")
    assert Stage(sheet).roll("vigor", "5 1", circumstances=["own-weakness"]).totals == [1]
    for name, damage in (("Flaming sling", 6), ("Fire axe", 2)):
        s = Stage(sheet, foe(weapons=[{**GUN, "name": name}]))
        assert s.shoot("4 1 1", "foe", "hero", name).totals[1] == damage


def test_damage_that_names_its_trapping_has_it(swade):
    wraith = block("Special Abilities:\n• Grasp: Str+d4 cold damage.")
    s = Stage(wraith, foe(abilities=[{"name": "Immunity", "source": "cold"}]), distance=1)
    assert "Immunity" in s.strike("5 1", weapon="Grasp")


def test_a_shortened_skill_is_rolled_as_the_whole(swade):
    s = Stage(block("", skills="Shootin’ d10, Com. Knowledge d8"))
    assert s.roll("shooting", "3 1").sides == [[10, 6]]
    assert s.roll("common knowledge", "3 1").sides == [[8, 6]]


def test_a_hide_adds_to_what_is_worn(deluxe):
    typed = "name: Hero\nattributes: {vigor: d6}\narmor: [Chain]\nabilities: [Armor +3, Size 1]"
    pasted = "Hero\nAttributes: All d6\nGear: Chain\nSpecial Abilities:\n• Armor +3\n• Size +1"
    for sheet in (read(typed, "hero.yaml"), read(pasted)):
        s = Stage(sheet)
        assert s.shoot("4 1 1", "foe", "hero").needs[1] == 5 + 1 + 2 + 3
        assert s.hero.profile.plates["head"].armor == 3


@pytest.mark.parametrize(
    ("phobias", "penalty"),
    [
        (["Phobia (Minor)", "Phobia (Major)"], -4),
        (["Phobia (Major: fire)", "Phobia (Minor: rats)"], -4),
        (["Phobia (Minor: fire)", "Phobia (Minor: rats)"], -2),
    ],
)
def test_only_the_worst_phobia_counts(deluxe, phobias, penalty):
    s = Stage(hero(hindrances=phobias))
    assert s.roll("agility", "5 1", circumstances=["near-phobia"]).totals == [5 + penalty]


def test_a_wound_may_knock_off_glasses_in_deluxe(deluxe):
    s = Stage(hero(hindrances=["Bad Eyes (Minor)"]))
    s.hurt(9, "1")
    assert not s.hero.distracted
    s.set(shaken=False, wounds=0)
    assert s.shoot("5 1").totals == [3]


@pytest.mark.parametrize("ticked", [[], ["needs-mobility"]])
def test_one_leg_swims_at_minus_2(deluxe, ticked):
    s = Stage(hero(hindrances=["One Leg"], swimming=6))
    assert s.roll("swimming", "5 1", circumstances=ticked).totals == [3]


def test_a_gargantuan_creatures_bare_blow_harms_heavy_armour(deluxe):
    for size, shaken in ((10, False), (11, True)):
        tank = foe(abilities=["Heavy Armor"], printed={"toughness": 2})
        s = Stage(hero(size=size, weapons=[]), tank, distance=1)
        s.strike("5 1 ...", weapon="Unarmed")
        assert s.foe.shaken == shaken


def test_young_and_small_count_once_and_cannot_both_be_taken(swade):
    both = ["Young (Major)", "Small"]
    assert Stage(hero(hindrances=both)).hurt(1).needs == [4]
    assert "Young cannot be held with Small" in errors(hindrances=both)
    assert "Small" not in errors(hindrances=["Young (Minor)", "Small"])


def test_an_aquarian_swims_at_its_own_pace(swade):
    s = Stage(hero(ancestry="Aquarian", edges=["Fleet-Footed"]))
    s.do("move", at="foe", amount=2, medium="aquatic")
    assert movement_left(s.fight, s.hero) == 6


def test_size_lengthens_every_reach_that_no_stat_block_printed(swade):
    def reaches(sheet):
        return [weapon.reach - 1.5 for weapon in Stage(sheet).hero.profile.weapons]

    giant = hero(size=4, weapons=["Spear", "Short sword"])
    assert reaches(giant) == reaches(read(write(giant, staging.PACK, "statblock"))) == [2, 1]
    assert reaches(block("Gear: spear, pike (Str+d8, Reach 2)\nSpecial: Size 4")) == [2, 2]
    assert Stage(giant, distance=3).strike("2 1", weapon="Spear").totals == [0]


def test_professional_raises_an_elfs_limit(swade):
    elf = {"ancestry": "Elf", "xp": 80, "edges": ["Professional (Agility)"]}
    assert Stage(hero(agility="12+1", **elf)).roll("agility", "3 1").totals == [5]
    assert Stage(hero(agility="12+2", **elf)).roll("agility", "3 1").totals == [5]
    assert "Agility d12+1 (not d12)" in errors(agility=12, **elf)
    assert "Agility d12+1 (not" not in errors(agility="12+1", **elf)


def test_scholar_is_taken_only_for_learning(under):
    under("swade")
    assert "Academics, Battle" in errors(edges=["Scholar (Stealth)"], research=8)
    assert "Scholar" not in errors(edges=["Scholar (Occult)"], research=8)
    under("deluxe")
    assert "one Knowledge skill" in errors(edges=["Scholar (Stealth)"])
    assert "Scholar" not in errors(edges=["Scholar (Knowledge (Law))"])


@pytest.mark.parametrize(
    ("weapon", "lacking"),
    [("Gun", "Shooting d8"), ("Bow", "Shooting d8"), ("Short sword", ""), ("Thrown knife", "")],
)
def test_a_trademark_weapon_needs_its_own_skill(swade, weapon, lacking):
    found = errors(edges=[f"Trademark Weapon ({weapon})"], fighting=8, shooting=4)
    assert f"Trademark Weapon needs {lacking}" in found if lacking else "Trademark" not in found


def test_check_says_that_a_wild_card_cannot_be_resilient(swade):
    def warned(sheet):
        return [p.rule for p in check_sheet(sheet, staging.PACK, False) if p.level == "warning"]

    assert warned(hero(abilities=["Very Resilient"])) == ["SA-MON-2"]
    assert warned(foe(abilities=["Very Resilient"])) == []


def test_what_a_weapons_notes_leave_to_the_gm_is_listed(swade):
    sheet = block(
        f"Gear: axe (Str+d6, +1 Fighting against giants), laser ({REVOLVER}, Overcharge), "
        "club (Str+d4, oaken)\n"
        "Special Abilities:\n• Weakness (Sunlight): Burns for 2d10 a round."
    )
    (notice,) = check_sheet(sheet, staging.PACK, False)
    assert notice.message == (
        "Left to the GM: Weakness (sunlight: all but the extra damage); "
        "axe (+1 Fighting against giants); laser (Overcharge)."
    )
