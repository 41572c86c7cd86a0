"""The tactics, and the plain one against a hand calculation."""

import pytest

from tests.savage.rules.staging import (
    FIGHTS,
    GUN,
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


def test_the_plain_tactic_wins_as_often_as_a_hand_calculation_says():
    # Any hit fells: the d8 hits 5 times in 8 and the d4 once in 4, and each is first half the
    # time. A Joker's +2 makes that 7 in 8 and 3 in 4, and goes first. Each round is like the
    # last, near enough, so the answer is the share of first kills within one round.
    def kills(first, second):
        return first, (1 - first) * second

    joker = 2 / 54
    rounds = [
        ((1 - 2 * joker) / 2, kills(5 / 8, 1 / 4)),
        ((1 - 2 * joker) / 2, kills(1 / 4, 5 / 8)[::-1]),
        (joker, kills(7 / 8, 1 / 4)),
        (joker, kills(3 / 4, 5 / 8)[::-1]),
    ]
    wins, losses = (sum(chance * each[n] for chance, each in rounds) for n in (0, 1))
    cannon = [{**GUN, "damage": "20"}]
    duel = encounter(
        foe("Hero", shooting=8, weapons=cannon), foe(shooting=4, weapons=cannon), 10, "plain"
    )
    lineup, table = Lineup(duel), AutoTable(RandomDice(1), FIGHTS.tactic())
    won = 0
    for _ in range(3000):
        fight = lineup.fight()
        fight.play_out(table)
        won += fight.winner == "Heroes"
    assert won / 3000 == pytest.approx(wins / (wins + losses), abs=0.025)  # three standard errors


def planned(s, dice):
    s.turn()
    table = AutoTable(given_dice(dice), FIGHTS.tactic(), True)
    while s.fight.acting:
        s.fight.step(table)
    return Log(table.entries)


def test_plain_closes_in_on_the_nearest_enemy_and_strikes_once_it_reaches():
    heroes = some(hero(weapons=["Knife", "Short sword"]), at=(1, 1))
    s = Stage(heroes, [some(foe("Far"), at=(20, 1)), some(foe(), at=(13, 1))], tactics="plain")
    assert (planned(s, "").totals, s.hero.x) == ([], 7)
    assert "Short sword (Fighting) → Foe" in planned(s, "2 1")


@pytest.mark.parametrize(("tactics", "total", "wounds"), [("plain", 4, 1), ("default", 6, 0)])
def test_plain_uses_no_options_and_no_bennies(tactics, total, wounds):
    s = Stage(hero(weapons=["Assault rifle"]), boss(), tactics=tactics)
    assert (planned(s, "4 1 5 4 4 1").totals[0], s.foe.wounds) == (total, wounds)


def test_one_who_is_prone_gets_up_and_moves_on():
    s = Stage(hero(weapons=["Knife"]), tactics="plain").set(prone=True)
    planned(s, "")
    assert (s.hero.prone, s.hero.x) == (False, 4)


def test_a_driver_with_nothing_in_range_drives_closer_and_fires():
    s = Stage([truck(), some(hero(), aboard="Truck")], distance=55)
    assert (planned(s, "3 1").totals, s.truck.x) == ([3 - 4 - 2], 10)


def test_a_crew_with_nothing_in_range_leaves_a_vehicle_that_cannot_move():
    s = Stage([truck(top_speed=0), some(hero(weapons=["Knife"]), aboard="Truck")], tactics="plain")
    planned(s, "")
    assert (s.hero.aboard, s.hero.x) == ("", 4)


@pytest.mark.parametrize(("hindrances", "attacks"), [([], 2), (["One Arm"], 1)])
def test_two_fisted_strikes_twice_only_with_two_arms(hindrances, attacks):
    edges, blades = ["Two-Fisted", "Ambidextrous"], ["Short sword", "Knife"]
    fencer = hero(edges=edges, hindrances=hindrances, weapons=blades, fighting=10)
    s = Stage(fencer, distance=0).set(bennies=0)
    planned(s, "...")
    assert s.fight.attacks == attacks


def test_plain_leaves_a_turn_alone_once_the_off_hand_has_attacked():
    s = Stage(distance=0, tactics="plain")
    s.shoot("2 1", weapon="Short sword", flags=["off-hand"], more=1)
    s.fight.step(AutoTable(given_dice(""), FIGHTS.tactic()))
    assert (s.fight.attacks, s.fight.acting) == (1, [])
