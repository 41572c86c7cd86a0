import pytest

from tests.super_spy.stage import Stage, misses, one, pack
from wilddie.errors import Refused


@pytest.mark.parametrize(
    ("firer", "target", "facts", "pools"),
    [
        ({}, {}, {}, "4d6 4d6"),
        ({}, {}, {"distance": 6}, "5d6 4d6"),  # SPY-FIRE-1
        ({}, {}, {"distance": 6.5}, "4d6 4d6"),
        ({"quality": "veteran"}, {}, {"distance": 10}, "5d10 4d6"),  # SPY-CORE-2
        ({"supply": "abundant"}, {}, {}, "5d6 4d6"),  # SPY-FIRE-2
        ({"supply": "poor"}, {}, {}, "3d6 3d6"),  # SPY-DEF-1
        ({"tech_level": 3}, {"tech_level": 1}, {}, "6d6 4d6"),
        ({}, {"tech_level": 1}, {}, "4d6 4d6"),
        ({"support": ["medium", "heavy"]}, {}, {}, "9d6 4d6"),  # SPY-FIRE-3
        ({"support": ["rocket launcher"]}, {}, {"distance": 12}, "6d6 4d6"),
        ({"support": ["rocket launcher"]}, {}, {"distance": 12, "weapon": "support"}, "4d6 4d6"),
        ({}, {}, {"exposed": True}, "5d6 4d6"),  # SPY-FIRE-4
        ({}, {}, {"cover": 2}, "4d6 6d6"),  # SPY-DEF-2
        ({}, {}, {"cover": 3}, "4d6 7d6"),
        ({}, {}, {"cover": 4, "smoke": True}, "4d6 9d6"),
        ({}, {"armour": "light"}, {}, "4d6 5d6"),  # SPY-DEF-3
        ({}, {"armour": "hard"}, {}, "4d6 6d6"),
    ],
)
def test_each_modifier_changes_the_dice_that_are_rolled(firer, target, facts, pools):
    s = Stage([one("henchmen", **firer)], [one("henchmen", name="foe", **target)])
    assert s.pools("henchmen", "foe", **facts) == pools
    counts = [int(pool.split("d")[0]) for pool in pools.split()]
    s.order("henchmen", "fire", misses(sum(counts)), target="foe", **facts)
    assert [len(entry["dice"]) for entry in s.entries[1:]] == counts


def test_a_unit_that_has_not_moved_takes_cover_unless_it_is_exposed():
    s = Stage(["commandos"], ["henchmen"], moved=False)
    assert s.pools("commandos", "henchmen", cover=1) == "5d8 6d6"
    assert s.pools("commandos", "henchmen", exposed=True) == "6d8 4d6"


def test_facts_are_remembered_for_the_pair_and_smoke_lasts_one_turn():
    s = Stage(["commandos"], ["henchmen"])
    facts = {"distance": 5, "cover": 2, "smoke": True}
    s.order("commandos", "fire", misses(6 + 7), target="henchmen", **facts)
    s.next_turn("4 1")
    assert s.pools("commandos", "henchmen") == "6d8 7d6"  # taking cover now, but no smoke


def test_shooting_is_a_skill():  # SPY-SKILL-1, 2, 3 and 5
    good = ["agent", one("pilot", skills=[]), one("commandos", skills=[])]
    s = Stage([*good, one("pilot", name="novice", quality="d6", skills=[])], ["henchmen"])
    assert s.pools("agent", "henchmen") == "6d12 4d6"
    assert s.pools("pilot", "henchmen", distance=10) == "4d8 4d6"
    assert s.pools("novice", "henchmen") == "3d4 3d6"
    assert "cannot fire" in s.pools("commandos", "henchmen")
    assert s.pools("commandos", "henchmen", "charge", distance=1) == "4d8 4d6"
    s.act("skill", "12", who="agent", skill="baccarat")
    assert "d12 = 12: passed" in s.log


def test_luck_is_capped_at_ten_attack_dice_and_the_trademark_die_may_replace_the_range_die():
    assert Stage([one("agent", luck=12)], ["henchmen"]).pools("agent", "henchmen") == "10d12 4d6"
    s = Stage(["agent"], ["henchmen"], 10, rules=pack(trademark_bonus="replaces"))
    assert s.pools("agent", "henchmen", weapon="trademark") == "7d12 4d6"


def test_luck_rerolls_a_miss_against_the_same_defence_and_only_the_new_dice_lose_the_pistol():
    s = Stage(["agent"], ["henchmen"], 10)
    dice = "1 1 1 1 2 2 2 2 | 6 2 2 2 | 7 6 2 2 2 2 2 2 | 8 8 8"
    s.order("agent", "fire", dice, ["agent re-roll"], target="henchmen", weapon="trademark")
    assert (s.henchmen.standing, s.agent.weapon_lost, s.agent.luck) == (3, False, 5)


def test_luck_rerolls_a_defence_entirely_and_then_a_failed_morale_check():
    s = Stage(["pilot"], [one("villain", luck=2)], initiative="Bad")
    dice = "9 5 | 5 2 2 | 2 2 2 | 2 6 | 2 2 | 9 9"
    s.order("villain", "fire", dice, ["pilot re-roll"] * 2, target="pilot")
    assert "2 hits" in s.log
    assert (s.pilot.wounds, s.pilot.luck, s.pilot.pinned) == (2, 1, False)


def test_an_extra_attack_has_no_penalty_and_draws_no_reaction():
    s = Stage(["pilot"], ["henchmen", one("henchmen", name="others")])
    dice = misses(3 + 3) + "9 2 2" + misses(3) + "8 8 8"
    s.order("pilot", "fire", dice, ["pilot extra attack on others"], target="henchmen")
    assert (s.others.standing, s.pilot.shots, s.pilot.luck) == (3, 1, 2)


def test_luck_that_is_spent_is_gone_for_the_game():
    s = Stage([one("pilot", luck=1)], ["henchmen"])
    s.act("skill", "1 1", ["pilot re-roll"], who="pilot", skill="flying")
    s.next_turn("4 1")
    with pytest.raises(AssertionError):
        s.act("skill", "1", ["pilot re-roll"], who="pilot", skill="flying")


def test_gadgets_add_dice_to_one_roll_and_are_used_up():  # SPY-GAD-3 and 4
    dart = {"name": "Dart", "purpose": "attack", "dice": 3}
    s = Stage(
        [one("pilot", gadgets=[dart])],
        [one("villain", gadgets=[{"name": "Vest", "purpose": "defence"}])],
    )
    dice = "9" + misses(5) + misses(7) + "9" + misses(4)
    answers = {"defence_gadget": ["vest"]}
    s.order(
        "pilot", "fire", dice, ["villain extra defence"], answers, target="villain", gadget="dart"
    )
    assert s.pilot.uses == s.villain.uses == [0]
    assert "no attack gadget" in s.pools("pilot", "villain", gadget="Dart", anyway=True)
    s.act("set", who="pilot", gadget="Dart", uses=1, dice=0, shots=0)
    assert s.pools("pilot", "villain", gadget="Dart", anyway=True) == "3d10 5d10"


def test_a_gadget_built_into_the_weapon_works_with_it_and_is_lost_with_it():  # SPY-GAD-5
    scope = {"name": "Scope", "purpose": "attack", "built_into": "trademark weapon"}
    s = Stage([one("agent", gadgets=[scope])], ["henchmen"], 10)
    assert s.pools("agent", "henchmen", weapon="trademark", gadget="Scope") == "10d12 4d6"
    assert "works only with" in s.pools("agent", "henchmen", gadget="Scope")
    s.act("set", who="agent", weapon_lost=True)
    with pytest.raises(Refused, match="no attack gadget"):
        s.order("agent", "fire", target="henchmen", gadget="Scope")


def test_sight_is_middle_to_middle_but_any_part_of_a_lone_figure_will_do():  # SPY-LOS-1
    corner = {"walls": [[[10, 0], [10, 10]]]}
    for kind, expected in (("villain", "5d8 6d10"), ("henchmen", "cannot see")):
        s = Stage([one("commandos", (0, 10))], [one(kind, (11, 9.8))], map=corner)
        assert expected in s.pools("commandos", kind)
    s.act("map-overrule", who="commandos", target="henchmen", sees=True, cover=0)
    assert s.pools("commandos", "henchmen") == "5d8 4d6"


@pytest.mark.parametrize(("y", "blocked"), [(12, True), (12.5, False)])
def test_anyone_within_two_inches_of_the_line_blocks_the_shot(y, blocked):  # SPY-LOS-2
    crowd = {"Crowd": [one("professor", (10, y))]}
    s = Stage([one("commandos", (1, 10))], [one("henchmen", (20, 10))], others=crowd)
    found = s.preview("commandos", target="henchmen")
    assert ("professor is in the line of fire" in found["why_not"]) == blocked
    assert s.pools("commandos", "henchmen", anyway=True) == "6d8 4d6"


@pytest.mark.parametrize(
    ("at", "pools"), [((20.5, 10), "5d8 7d6"), ((18, 10), "5d8 5d6"), ((17.5, 10), "6d8 4d6")]
)
def test_the_map_gives_cover_and_exposure(at, pools):
    trench = {"areas": [{"box": [20, 5, 1, 10], "cover": 2}]}
    s = Stage([one("commandos", (1, 10))], [one("henchmen", at)], map=trench, moved=False)
    assert s.pools("commandos", "henchmen") == pools
