"""The game at the live table, and in the hands of its tactics."""

import dataclasses

import pytest

from tests.super_spy.stage import PACK, Stage, misses, one
from wilddie.core.encounter import Encounter
from wilddie.core.encounterfile import load_encounter
from wilddie.core.play import Play
from wilddie.core.table import AutoTable
from wilddie.dice.source import RandomDice
from wilddie.errors import BadInput, Forbidden
from wilddie.games.super_spy.game import GAME
from wilddie.games.super_spy.rules.forecast import choices
from wilddie.games.super_spy.tactics import plays_itself

MISSIONS = GAME.folder / "examples" / "encounters"
TACTIC = GAME.fights.tactic()


def at_the_table(stage):
    play = Play.begin(stage.fight, lambda state: GAME.fights.load(state, PACK), "seed")
    return play.with_real_dice("Good", True).with_real_dice("Bad", True)


def test_with_no_map_reactions_are_a_tick_list_and_cover_can_be_added_after_the_roll():
    order = {"do": "fire", "who": "commandos", "target": "henchmen"}
    play = at_the_table(Stage(["commandos"], ["henchmen"])).answer(order)
    keys = [option["key"] for option in play.question["options"]]
    assert (play.question["kind"], keys) == ("ticks", ["henchmen", "henchmen:move"])
    play = play.answer([]).answer("5 2 2 2 2").answer("2 2 2 2").answer("three hits")
    assert (play.scene().unit("henchmen").standing, play.question["opens"]) == (3, True)
    play = play.regrade({**order, "cover": 1})
    assert play.question["prompt"] == "henchmen: 1 more die for defence, 5d6"
    play = play.answer("6")
    assert play.scene().unit("henchmen").standing == 4


def test_replies_given_with_an_order_outlast_a_regrade_and_end_with_its_action():
    order = {"do": "fire", "who": "commandos", "target": "henchmen"}
    start = at_the_table(Stage(["commandos", "pilot"], ["henchmen"]))
    assert start.answer(order, {"Bad reactions": ["nobody"]}).question["kind"] == "ticks"
    play = start.answer(order, {"Bad reactions": []}).answer(misses(5)).answer(misses(4))
    # Optimum range adds an attack die, but a defence is cut to its four figures.
    play = play.regrade({**order, "distance": 8})
    assert play.question["prompt"] == "commandos: 1 more die for fire against henchmen, 6d8"
    with pytest.raises(BadInput, match="more numbers than dice"):
        play.answer(misses(6))
    play = play.answer("2")
    assert play.answer({**order, "who": "pilot"}).question["kind"] == "ticks"


def test_luck_is_a_button_that_takes_back_the_wounds():
    play = at_the_table(Stage(["agent"], ["villain"], initiative="Bad"))
    play = play.answer({"do": "fire", "who": "villain", "target": "agent"}).answer([])
    play = play.answer("9 2 2 2 2").answer(misses(6)).answer("1").answer("4 hits")
    assert play.scene().unit("agent").wounds == 4
    offers = {o["purpose"]: o["key"] for e in play.entries for o in e.get("offers", [])}
    agent = play.take(offers["extra defence"]).answer("9" + misses(5)).scene().unit("agent")
    assert (agent.wounds, agent.luck) == (6, 5)


def test_a_latecomer_joins_from_a_sheet_and_can_be_activated():
    s = Stage([one("agent", (5, 5))], [one("henchmen", (30, 5))])
    s.act("add", side="Good", sheet=one("agent").sheet)
    assert s.fight.space.distance(s.agent, s.agent_2) == 1
    found = {c["answer"]["do"]: c["why_not"] for c in choices(s.fight, s.agent_2, {})}
    assert not found["overwatch"] and '12" at most' in found["charge"]


def test_solo_orders_can_be_carried_out_with_a_tape_measure():
    wall = {"walls": [[[10, 0], [10, 30]]]}
    s = Stage([one("agent", (1, 1))], [one("henchmen", (10.5, 1))], map=wall, solo="Bad")
    s.henchmen.tactics = "plain"
    play = at_the_table(s)
    assert not plays_itself(s.fight, play.question)
    play = play.answer({"do": "end"})
    assert plays_itself(s.fight, play.question)
    words = 'moves 6" south (10.5" from the west edge, 7" from the north)'
    assert words in [e["what"] for e in play.auto(TACTIC).entries]


def test_in_solo_play_the_tactic_reacts_and_spends_luck_unasked():
    s = Stage([one("agent", (1, 1))], [one("villain", (21, 1))], solo="Bad")
    play = at_the_table(s).answer({"do": "fire", "who": "agent", "target": "villain"})
    assert (play.question["kind"], play.question["who"]) == ("dice", "agent")
    play = play.answer("12").answer("4").answer("9" + misses(6)).answer(misses(5))
    assert play.question["prompt"].startswith("villain: extra defence")
    assert play.scene().unit("villain").luck == 4


def test_the_gm_can_allow_an_order_out_of_turn_that_the_rules_refuse():
    s = Stage([one("agent", (1, 1))], [one("villain", (21, 1))])
    order = {"do": "move", "who": "villain", "to": [21, 20]}
    with pytest.raises(Forbidden, match='12" at most'):
        s.act("order", order=order)
    s.act("order", order=order, anyway=True)
    assert (s.villain.y, s.villain.activated) == (20, False)


def test_the_plain_tactic_fires_once_at_the_nearest_enemy_and_spends_nothing():
    s = Stage(["agent"], ["henchmen", "villain"], 10)
    s.villain.x = 30.0
    for unit in s.fight.units:
        unit.tactics = "plain"
    table = AutoTable(RandomDice(1), TACTIC, True)
    s.fight.step(table)
    assert table.entries[0]["what"] == "fires at henchmen"
    assert (s.fight.attacks, len(table.entries[1]["dice"]), s.agent.luck) == (1, 7, 6)


def wins(encounter, side, games):
    won = 0
    for seed in range(games):
        fight = GAME.fights.begin(encounter)
        fight.play_out(AutoTable(RandomDice(seed), TACTIC))
        won += fight.winner == side
    return won


@pytest.mark.parametrize("mission", ["midnight-at-the-docks", "the-defector"])
@pytest.mark.parametrize("mapped", [True, False])
def test_either_side_can_win_each_mission(mission, mapped):
    encounter = load_encounter(MISSIONS / f"{mission}.yaml")
    assert GAME.fights.check(encounter) == []
    if not mapped:
        del encounter.options["map"]
        encounter.distance = 24.0
        for troops in encounter.sides.values():
            troops[:] = [dataclasses.replace(troop, at=None) for troop in troops]
    assert 0 < wins(encounter, "Agency", 10) < 10


def test_the_default_tactic_beats_the_plain_one_with_the_same_force():
    def force(tactics):
        return [dataclasses.replace(one(kind), tactics=tactics) for kind in ("pilot", "commandos")]

    encounter = Encounter("mirror", PACK, {"Plain": force("plain"), "Default": force("")})
    assert wins(encounter, "Default", 60) > wins(encounter, "Plain", 60)
