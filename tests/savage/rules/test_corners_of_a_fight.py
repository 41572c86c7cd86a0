"""Less usual turns of a fight: interrupts, furies, injuries, and the exceptions to Edges."""

import pytest

from tests.savage.rules.staging import CARDS, Stage, boss, foe, hero, some
from wilddie.errors import Forbidden

TOUGH = {"printed": {"toughness": 30}}


def test_interrupting_is_athletics_in_the_adventure_edition(swade):
    s = Stage(hero(athletics=10), foe(athletics=8)).set(holding=True)
    s.turn("foe")
    assert s.act("act-now", "5 1 3", contest=True).sides == [[10, 6], [8]]


def test_at_a_tied_interrupt_being_shaken_waits_for_both():
    s = Stage(hero(taunt=10)).set(holding=True)
    s.turn("foe")
    s.act("act-now", "3 1 3", contest=True)
    s.step()
    s.do("taunt", "9 1 2", at="foe")
    s.step()
    assert not s.foe.shaken
    s.shoot("2", "foe", "hero")
    s.step()
    assert s.foe.shaken


@pytest.mark.parametrize(
    ("who", "change"), [("foe", {"fate": "down"}), ("hero", {"free": True})], ids=["falls", "freed"]
)
def test_a_battle_fury_from_any_roll_is_on_the_nearest_foe_until(who, change):
    s = Stage(hero(hindrances=["Battle Fury (Minor)"]), some(foe(), 2))
    s.roll("notice", "1 2")
    assert s.hero.compelled == "foe-1"
    assert not s.set(who, **change).hero.fury


def test_a_villain_with_bravado_finishes_nobody():
    s = Stage([hero(), hero("Ally")], boss(hindrances=["Bravado"])).set(fate="unconscious")
    with pytest.raises(Forbidden, match="Bravado"):
        s.do("finish", who="foe", at="hero")


@pytest.mark.parametrize(
    ("pack", "dice", "had", "injury"),
    [
        ("deluxe", "3 3 1", [], "Injury (Agility, until healed)"),
        ("deluxe", "3 3 5", [], "Injury (Strength, until healed)"),
        ("deluxe", "5 6 5", [], "Injury (Smarts, until healed)"),
        ("deluxe", "5 5", ["Lame"], "One Leg (until healed)"),
        ("swade", "6 6 3", [], "Ugly (Major, until healed)"),
        ("swade", "6 6 6", [], "Injury (Smarts, until healed)"),
    ],
)
def test_the_injury_table(under, pack, dice, had, injury):
    under(pack)
    s = Stage([hero(vigor=8, hindrances=had), hero("Ally")]).set(wounds=3, bennies=0)
    s.hurt(10, f"7 1 {dice}")
    assert s.hero.profile.sheet["hindrances"] == [*had, injury]


def test_an_injury_to_vigor_lowers_a_printed_toughness():
    hurt = hero(printed={"toughness": 7}, vigor=10, hindrances=["Injury (Vigor, permanent)"])
    assert Stage(hurt).hurt(1).needs == [6]


def test_an_assassin_does_more_to_the_vulnerable(swade):
    s = Stage(hero(edges=["Assassin"]), foe(**TOUGH)).set("foe", vulnerable=True)
    assert s.shoot("2 1 2 2").totals == [4, 6]


@pytest.mark.parametrize(
    ("edge", "load", "flags", "total"),
    [
        ("Dodge", 0, [], 1),
        ("Dodge", 0, ["unaware"], 3),
        ("Combat Acrobat", 0, [], 2),
        ("Combat Acrobat", 0, ["unaware"], 3),
        ("Combat Acrobat", 50, [], 3),
    ],
)
def test_nimbleness_needs_awareness_and_an_acrobats_a_light_load(swade, edge, load, flags, total):
    s = Stage(foes=foe(edges=[edge], gear=[{"name": "Pack", "weight": load}]))
    assert s.shoot("3 1", flags=flags).totals == [total]


def test_the_hesitant_keep_a_joker_and_it_ends_a_provocation(swade):
    s = Stage(hero(hindrances=["Hesitant"]))
    s.foe.provoked = "hero-1"
    s.deal("3♣, Red Joker, 9♠")
    assert (s.hero.card, s.foe.provoked) == (CARDS["Red Joker"], "")
