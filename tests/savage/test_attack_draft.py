"""What the attack panel and the other actions offer, and the orders that they give."""

from types import SimpleNamespace

import pytest

from tests.savage.rules import staging
from tests.savage.rules.staging import SWORD, Stage, foe, hero, some
from wilddie.core.data import Fields
from wilddie.core.packfile import load_pack
from wilddie.games.savage.evening.seats import may_order
from wilddie.games.savage.screens import actions, draft, selection


@pytest.fixture
def swade(monkeypatch):
    monkeypatch.setattr(staging, "PACK", load_pack("savage-swade"))


@pytest.fixture
def drafted(monkeypatch):
    """The draft of a figure's turn, with some things chosen."""

    def begin(s, who="hero", gm=True, **chosen):
        s.turn(who)
        monkeypatch.setattr(selection, "field_of", lambda desk: s.fight)
        question = {"kind": "turn", "figures": s.ids(who)}
        made = draft.Draft(SimpleNamespace(question=question, gm=gm, answer=lambda order: None))
        made.follow()
        for name, value in chosen.items():
            made.choose(name, value)
        return made

    return begin


def given(s, order, dice, **script):
    """Play it, once it is seen that a player may send it too."""
    viewer = SimpleNamespace(own=s.fight.acting, sides=[s.fight.acting[0].side])
    assert may_order(viewer, s.fight, Fields(order))
    return s.step(dice, answers=[order], **script)


def offered(made, label):
    return next(row[label] for row in actions._menu(made).values() if label in row)


@pytest.mark.parametrize(("stunned", "allies", "bonus"), [(0, 0, 2), (1, 0, 1), (1, 1, 0)])
def test_gang_up_leaves_out_the_stunned_and_what_allies_cancel(
    swade, drafted, stunned, allies, bonus
):
    s = Stage([hero(), *[hero("Ally")] * allies], some(foe(), 3), distance=1)
    for each in (s.foe, s.foe_2, s.foe_3):
        each.foe = "hero-1"
    s.set("foe_3", stunned=bool(stunned))
    assert drafted(s, "foe", weapon=SWORD).attack()["gang_up"] == bonus


def test_a_champion_ticks_the_foe_as_supernatural_once(swade, drafted):
    s = Stage(hero(edges=["Champion"]), foe(printed={"toughness": 30}), distance=1)
    made = drafted(s, gm=False, weapon=SWORD)
    assert made.open_circumstances() == ["supernatural-foe"]
    made.choose("circumstances", ["supernatural-foe"])
    made.fire()
    made.chosen = {}
    assert given(s, made.attack(), "5 1 2 2").totals == [5, 6]


@pytest.mark.parametrize(("gm", "shown"), [(True, ["supernatural-foe"]), (False, [])])
def test_only_the_gm_is_offered_what_the_targets_sheet_names(monkeypatch, drafted, gm, shown):
    monkeypatch.setattr(staging, "PACK", load_pack("savage-deluxe"))
    s = Stage(hero(hindrances=["Blind", "One Arm"]), foe(edges=["Champion"]))
    assert drafted(s, gm=gm).open_circumstances() == shown


def test_the_other_hand_can_be_split_onto_another_target(drafted):
    s = Stage(hero(edges=["Two-Fisted", "Ambidextrous"]), some(foe(), 2), distance=1)
    made = drafted(s, weapon=SWORD, second="Gun")
    made.several = made.may_split()
    made.choose("targets", ["foe-1", "foe-2"])
    log = given(s, made.attack(), "3 1 3 1")
    assert [(roll["target"]["id"], roll["totals"]) for roll in log.rolls] == [
        ("foe-1", [3]),
        ("foe-2", [3]),
    ]


def test_suppression_drops_to_the_rate_that_there_are_rounds_for(swade, drafted):
    s = Stage(hero(weapons=["SMG"])).set(weapon="SMG", ammo=29)
    given(s, drafted(s, mode="suppress").attack(), "2 2")
    assert s.hero.ammo == [14]


@pytest.mark.parametrize(("flags", "farthest"), [([], "Long"), (["slugs"], "Extreme")])
def test_slugs_have_an_extreme_range(swade, drafted, flags, farthest):
    s = Stage(hero(weapons=["Shotgun"]))
    s.do("aim", at="foe")
    assert list(drafted(s, flags=flags).facts().ranges.values())[-1] == farthest


def test_a_stream_is_laid_on_the_board(swade, drafted):
    flamer = hero(weapons=[{"name": "Flamer", "damage": "3d6", "template": "cone"}])
    s = Stage(some(flamer, at=(1, 5)), some(foe(), at=(12, 5)), map={"size": [20, 20]})
    made = drafted(s, weapon="Flamer", flags=["stream"])
    assert (made.under(), made.objection(made.attack())) == ([s.foe], None)


def test_a_weapon_trap_is_made_with_a_blade_and_keeps_what_was_declared(drafted):
    s = Stage(hero(edges=["Weapon Trap"]))
    order = offered(drafted(s, weapon="Gun", flags=["ran"]), "Weapon Trap")
    assert given(s, order, "5 1").totals == [1]  # the Disarm, and running
    assert (order["weapon"], order["flags"]) == (SWORD, ["ran", "trap"])


def test_a_sucker_punch_is_reached_with_no_map(drafted):
    s = Stage(hero(taunt=6, edges=["Sucker Punch"]))
    log = given(s, offered(drafted(s), "Taunt in melee"), "4 1 2 2 1", eager=True)
    assert log.totals == [4, 2, 4]


@pytest.mark.parametrize(
    ("weapon", "label", "dice", "hands"),
    [
        ("Gun", "Draw Knife", "", (2, -1)),
        ("Gun", "Draw Knife, off hand", "", (0, 2)),
        (SWORD, "Draw Short sword and Knife", "4 1", (1, 2)),
        ("Gun", "Empty both hands", "", (-1, -1)),
    ],
)
def test_hands_are_filled_and_emptied_before_any_attack(drafted, weapon, label, dice, hands):
    s = Stage(hero(weapons=[staging.GUN, SWORD, "Knife"]))
    given(s, offered(drafted(s, weapon=weapon), label), dice)
    assert (s.hero.hand, s.hero.off_hand) == hands
