"""What the screens offer under each pack, and what a seat may do with it."""

import json

import pytest

from tests.savage.evening.test_seats import heros_turn, said, sit
from tests.savage.rules import staging
from tests.savage.rules.staging import (
    FIGHTS,
    GUN,
    Stage,
    begin_play,
    boss,
    encounter,
    foe,
    hero,
    some,
)
from wilddie.core.amending import Amendment, PastAction
from wilddie.core.evening import evening_of
from wilddie.core.packfile import load_pack
from wilddie.core.play import HIDDEN
from wilddie.core.sitting import NotYours
from wilddie.errors import Forbidden, Refused
from wilddie.games.savage.evening.sight import seen_fight
from wilddie.games.savage.rules.initiative import may_redraw
from wilddie.games.savage.screens import declarations
from wilddie.games.savage.screens.facts import facts_for

SHOTGUN = {**GUN, "name": "Scatter", "tags": ["shotgun"]}
BOMB = {"name": "Bomb", "range": [5, 10, 20], "damage": "3d6", "template": "medium"}
CARBINE = {**GUN, "name": "Carbine", "tags": ["3rb"]}
NEW = {"desperate", "very-desperate", "slugs", "both-barrels", "evadable", "chi", "double-tap"}
TEST = {"do": "test", "targets": ["foe-1"], "trait": "fighting"}


@pytest.fixture(autouse=True)
def swade(monkeypatch):
    monkeypatch.setattr(staging, "PACK", load_pack("savage-swade"))


def new_flags(**has):
    s = Stage(hero(weapons=["Short sword", SHOTGUN, BOMB, CARBINE], **has))
    modes = {"Carbine": "three-round"}
    return [
        NEW & set(declarations.attack_flags(s.fight, s.hero, w, modes.get(w.name, "single")))
        for w in s.fight.weapons_of(s.hero)
    ]


def test_each_weapon_is_offered_its_own_declarations():
    desperate = {"desperate", "very-desperate"}
    usual = [desperate, {"slugs", "both-barrels"}, {"evadable"}]
    assert new_flags() == [*usual, set(), desperate]
    assert new_flags(edges=["Chi", "Double Tap"]) == [*usual, {"double-tap"}, {*desperate, "chi"}]


@pytest.mark.parametrize("pack", ["savage-deluxe", "savage-halo"])
def test_the_older_packs_are_offered_none_of_them(pack, monkeypatch):
    monkeypatch.setattr(staging, "PACK", load_pack(pack))
    s = Stage()
    assert new_flags() == [set()] * 5
    assert "gap" not in declarations.called_shots(s.fight)
    assert not declarations.gaits(s.fight, s.hero)
    assert "Extreme" not in facts_for(s.fight, s.hero.readied(), 10, 0, 0, True).ranges.values()


def test_extreme_range_is_a_button_for_one_who_aims():
    s = Stage()
    assert facts_for(s.fight, s.hero.readied(), 10, 0, 0, True).ranges[4 * 48] == "Extreme"


def test_swimming_halves_what_the_board_shows_as_in_reach():
    s = Stage(map={"size": [30, 30]})
    swimming = declarations.gaits(s.fight, s.hero)["Swimming"]
    assert [declarations.reach(s.fight, s.hero, gait) for gait in ({}, swimming)] == [6, 3]


def test_a_player_tests_a_foe_and_learns_none_of_its_dice():
    play = heros_turn(foes=boss(agility=10, bennies=0)).act({"do": "pool", "bennies": 0})
    for who in ("hero-1", "foe-1"):
        play = play.act({"do": "set", "who": who, "card": 0}).with_real_dice(who, True)
    play = sit(sit(play, "Hero").answer(TEST), "Hero").answer("5 1")
    assert sit(play, "Hero").question["prompt"] == "Waiting for the GM"
    play = play.answer("3 2")
    assert sit(play, "Pal").question["kind"] == "wait"
    play = sit(play, "Hero").answer("distracted")
    seat = sit(play, "Hero")
    assert seen_fight(play, seat.viewer).by_id["foe-1"].distracted
    assert '"sides": 10' in json.dumps(play.entries)
    assert '"sides": 10' not in json.dumps(seat.log(play.entries))

    past = PastAction(play, 0, play, evening_of("savage"))
    changes = Amendment(past, "", past.choices()["Roll −2"], []).changes
    assert [words for words, _ in changes] == ["Foe is not Distracted"]


def test_what_a_player_may_not_slip_into_the_new_orders():
    seat = sit(heros_turn(map={"size": [20, 20]}, distance=0), "Hero")
    support = {"do": "support", "trait": "fighting", "aids": "shooting"}
    seat.answer({**support, "targets": ["pal-1"]})
    seat.answer({"do": "push", "targets": ["foe-1"]})
    for order in (
        {**support, "targets": ["foe-1"]},
        {**TEST, "modifier": 2},
        {"do": "push", "targets": ["foe-1"], "flags": ["run-up"]},
    ):
        with pytest.raises(NotYours):
            seat.answer(order)
    for act in ({"do": "set", "who": "hero-1", "grip": "free"}, {"do": "redraw", "who": "pal-1"}):
        with pytest.raises(NotYours):
            seat.act(act)


def test_a_phone_offers_a_new_card_until_anyone_acts():
    def offered(play):
        field = seen_fight(play, sit(play, "Hero").viewer)
        return may_redraw(field, field.by_id["hero-1"])

    play = begin_play(FIGHTS.begin(encounter()))
    play = play.act({"do": "set", "who": "hero-1", "card": 0})
    if play.question["who"] == "hero-1":
        play = play.act({"do": "act-now", "who": "foe-1", "anyway": True})
    assert offered(play)
    assert sit(play, "Hero").act({"do": "redraw", "who": "hero-1"}).scene().by_id["hero-1"].card
    assert not offered(play.answer({"do": "run"}))


def ambushed():
    """A hidden Lurker has had its turn, the Foe is up, and the Hero is last."""
    play = begin_play(FIGHTS.begin(encounter(foes=[foe(), foe("Lurker")])))
    for who, card in (("lurker-1", 51), ("foe-1", 1), ("hero-1", 0)):
        play = play.act({"do": "set", "who": who, "card": card})
    if play.question["who"] != "lurker-1":
        play = play.act({"do": "act-now", "who": "lurker-1", "anyway": True})
    play = play.with_veil(["lurker-1"], HIDDEN).answer({"do": "pass"})
    if play.question["who"] != "foe-1":
        play = play.act({"do": "act-now", "who": "foe-1", "anyway": True})
    return play


def test_a_hidden_figures_turn_does_not_close_the_chance_of_a_new_card():
    play, redraw = ambushed(), {"do": "redraw", "who": "hero-1"}
    with pytest.raises(Forbidden):
        play.act(redraw)
    bennies = play.scene().by_id["hero-1"].bennies
    assert sit(play, "Hero").act(redraw).scene().by_id["hero-1"].bennies == bennies - 1
    with pytest.raises(Refused, match="before anyone acts"):
        sit(play.answer({"do": "run"}), "Hero").act(redraw)


def test_a_hidden_foe_at_the_elbow_does_not_forbid_a_rifle_but_one_in_sight_does():
    rifle = {"name": "Rifle", "range": [24, 48, 96], "damage": "2d8"}
    foes = [some(foe(), at=(15, 5)), some(foe("Lurker"), at=(6, 5))]
    play = heros_turn([some(hero(weapons=[rifle]), at=(5, 5))], foes, map={"size": [20, 20]})
    shot = {"do": "attack", "targets": ["foe-1"], "weapon": "Rifle"}
    with pytest.raises(Refused, match="too big to fire in melee"):
        sit(play, "Hero").answer(shot)
    play = play.with_veil(["lurker-1"], HIDDEN)
    assert "Rifle" in said(sit(play, "Hero").answer(shot), "Hero")
    with pytest.raises(Refused, match="out of reach"):
        sit(play, "Hero").answer({**shot, "weapon": "Unarmed"})


def test_a_hidden_foes_joker_is_not_announced():
    horde = [foe(f"Lurker {letter}") for letter in "ABCDEFGHIJKL"]
    plays = (begin_play(FIGHTS.begin(encounter(foes=horde)), f"{seed}") for seed in range(50))
    play = next(play for play in plays if "enemy Wild Card" in said(play, "Hero"))
    lurkers = [figure.id for figure in play.figures() if figure.side == "Foes"]
    assert "enemy Wild Card" not in said(play.with_veil(lurkers, HIDDEN), "Hero")
