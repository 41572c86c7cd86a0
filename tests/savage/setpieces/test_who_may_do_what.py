"""What a figure's state, mount and skills change in a set piece."""

import pytest

from tests.savage.rules.casters import mage
from tests.savage.rules.staging import boss, hero
from tests.savage.setpieces.sets import DELUXE, HALO, SWADE, Set

SHOT = {"do": "attack", "target": "foe-1", "weapon": "Gun", "mode": "single"}


@pytest.mark.parametrize(
    ("state", "dice"),
    [({"stunned": True}, "2 2"), ({"grip": "entangled"}, ""), ({"grip": "bound"}, "")],
)
def test_a_runner_who_cannot_move_neither_manoeuvres_nor_flees(state, dice):
    s = Set(SWADE, "chase", hero(), boss(), quarry="Heroes", lead=6)
    s.act("set", who="hero-1", **state).play(cards="K♠, 5♦", dice=dice)
    assert not {"Flee", "Press on", "Go all out", "Fall back"} & {label for label, _ in s.menu}
    assert "cannot move" in s.question.menu.prompt


@pytest.mark.parametrize(
    ("mounted", "edges", "total"), [(False, [], 3), (True, [], 1), (True, ["Steady Hands"], 3)]
)
def test_a_rider_shoots_from_an_unstable_platform(mounted, edges, total):
    s = Set(SWADE, "chase", hero(edges=edges), boss(), mounted=mounted)
    assert s.play(SHOT, cards="K♠, 5♦", dice="3 2").totals == [total]


def test_so_does_a_rider_in_a_chase_by_cards():
    s = Set(DELUXE, "chase", hero(riding=6), boss(riding=6), mounted=True)
    assert s.play({"do": "round"}, SHOT, cards="K♠", dice="4 1 2 2 3 2").totals[-1] == 3 - 2


def test_demo_man_counts_in_a_demolitions_task_until_the_gm_says_not():
    work = {"do": "work", "trait": "demolitions"}
    s = Set(HALO, "task", hero(demolitions=6, edges=["Demo Man"]), trait="demolitions")
    assert s.play(work, cards="9♦, 8♦", dice="3 1").totals == [3 - 2 + 2]
    assert s.act(circumstances=[]).play(work, cards="7♦", dice="3 1").totals == [3 - 2]
    assert s.piece.relevant() == ["explosives"]


def test_a_caster_joins_an_adventure_edition_battle_with_the_arcane_skill():
    caster = mage("Bolt", spellcasting=10, healing=8)
    s = Set(SWADE, "battle", [hero("Chief", battle=8), caster], boss())
    s.play()
    traits = [option.answer.get("trait") for option in s.question.menu.options]
    assert traits[0] == "Spellcasting"
    assert {"Athletics", "Healing"} <= set(traits)
    s.play({"do": "fight", "trait": "Spellcasting"}, dice="7 1")
    assert (s.piece.armies["Heroes"]["heroics"], s.hero.fatigue) == (1, 1)


def test_a_deluxe_battle_takes_a_combat_skill():
    s = Set(DELUXE, "battle", [hero("Chief", battle=8), mage("Bolt")], boss())
    s.play()
    traits = {option.answer.get("trait") for option in s.question.menu.options}
    assert traits == {"Fighting", "Shooting", "Throwing", None}
