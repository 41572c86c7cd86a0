"""What a seat may do, and what it can learn."""

import json

import pytest

from tests.savage.rules.staging import FIGHTS, begin_play, boss, encounter, foe, hero, some, truck
from wilddie.core.evening import evening_of
from wilddie.core.play import HIDDEN, NEWCOMERS, REVEALED
from wilddie.core.sitting import NotYours, Sitting
from wilddie.core.wording import sentence
from wilddie.errors import Refused
from wilddie.games.savage.evening.sight import seen_fight

SHOT = {"do": "attack", "actors": ["hero-1"], "targets": ["foe-1"], "weapon": "Gun"}


def sit(play, *names):
    return Sitting(play, evening_of("savage"), list(names), "Heroes")


def heros_turn(heroes=None, foes=None, **options):
    play = begin_play(FIGHTS.begin(encounter(heroes or [hero(), hero("Pal")], foes, **options)))
    while "hero-1" not in play.question["figures"]:
        play = play.answer({"do": "pass"})
    return play


def said(play, *names):
    return json.dumps(sit(play, *names).log(play.entries))


def test_a_players_hit_asks_the_gm_to_soak_only_with_a_benny_and_no_standing_answer():
    def asked(play, target):
        hit = sit(play, "Hero").answer({**SHOT, "targets": [target]}).answer("hit")
        return hit.answer("14").question["purpose"]

    play = heros_turn(foes=[foe(), boss()]).with_real_dice("hero-1", True)
    broke = play.act({"do": "set", "who": "foe-2", "bennies": 0}).act({"do": "pool", "bennies": 0})
    assert asked(play, "foe-2") == "soak"
    assert asked(play, "foe-1") == "turn"
    assert asked(broke, "foe-2") == "turn"
    assert asked(play.with_standing("foe-2", "soak", "take"), "foe-2") == "turn"


def test_a_player_attacks_on_their_own_turn_and_on_no_other():
    play = heros_turn()
    after = sit(play, "Hero").answer({**SHOT, "cover": 2, "modifier": -1})
    assert any("Hero: Gun (Shooting) → Foe" in sentence(entry) for entry in after.entries)
    assert sit(play, "Pal").question["prompt"] == "Waiting for Hero"
    with pytest.raises(NotYours):
        sit(play, "Pal").answer(SHOT)


@pytest.mark.parametrize(
    "more",
    [
        {"modifier": 1},
        {"damage_modifier": 1},
        {"need": 1},
        {"flags": ["drop"]},
        {"actors": ["pal-1"]},
        {"do": "task", "task": "natural-healing"},
        {"do": "task", "task": "set-charge", "damage": "9d6"},
        {"do": "task", "trait": "fighting", "helpers": ["foe-1"]},
    ],
)
def test_what_only_the_gm_may_put_in_an_order(more):
    play = heros_turn()
    if "actors" not in more:
        play.answer({**SHOT, **more})
    with pytest.raises(NotYours):
        sit(play, "Hero").answer({**SHOT, **more})


def test_on_the_board_a_player_does_not_declare_range_or_cover():
    seat = sit(heros_turn(map={"size": [20, 20]}), "Hero")
    seat.answer(SHOT)
    with pytest.raises(NotYours):
        seat.answer({**SHOT, "cover": 0})


@pytest.mark.parametrize(
    "act",
    [
        {"do": "set", "who": "pal-1", "bennies": 9},
        {"do": "roll", "who": "hero-1", "trait": "notice"},
        {"do": "roll", "who": "pal-1", "actors": ["foe-1"], "trait": "notice"},
        {"do": "roll", "who": "pal-1", "task": "heal", "targets": ["hero-1"]},
        {"do": "unshake", "who": "hero-1"},
        {"do": "light", "level": "dark"},
    ],
)
def test_acts_that_are_not_a_seats(act):
    play = heros_turn().act({"do": "set", "who": "hero-1", "wounds": 1, "shaken": True})
    play.act(act)
    with pytest.raises(NotYours):
        sit(play, "Pal").act(act)


def test_a_player_rolls_a_skill_out_of_turn_and_heals_once_the_fight_is_over():
    play = heros_turn().act({"do": "set", "who": "hero-1", "wounds": 1})
    play = sit(play, "Pal").act({"do": "roll", "who": "pal-1", "trait": "notice"})
    assert "Notice" in play.entries[-1]["what"]
    heal = {"do": "roll", "who": "pal-1", "task": "heal", "targets": ["hero-1"]}
    assert "Heal (Healing)" in said(sit(play.act({"do": "end"}), "Pal").act(heal), "Pal")


def test_a_seat_plays_the_extras_who_follow_its_character():
    play = heros_turn([hero(), some(foe("Marine"), 2, follows="Hero"), foe("Cook")])
    seat = sit(play, "Hero")
    assert [figure.name for figure in seat.viewer.own] == ["Hero", "Marine 1", "Marine 2"]
    assert "marine-2" not in seat.answer({**SHOT, "actors": ["marine-2"]}).question["figures"]


def test_what_a_seat_knows_of_a_fight_does_not_depend_on_its_foes_statistics():
    def known(sheet, veil=""):
        play = heros_turn(foes=sheet).with_veil(["foe-1"], veil)
        return seen_fight(play, sit(play, "Hero").viewer).save()

    shield = [{"name": "Energy Shield", "value": 8}]
    strong = boss(vigor=12, edges=["Luck"], weapons=["Needler"], abilities=shield)
    assert known(boss()) == known(strong)
    assert known(boss(), REVEALED) != known(strong, REVEALED)


def test_a_hidden_group_is_in_neither_the_fight_nor_the_log_that_a_seat_gets():
    play = heros_turn().with_veil([NEWCOMERS], HIDDEN)
    play = play.act({"do": "add", "sheet": foe("Lurker"), "count": 2, "side": "Foes"})
    assert "Lurker" in json.dumps(play.entries)
    known = json.dumps(seen_fight(play, sit(play, "Hero").viewer).save())
    assert "lurker" not in (known + said(play, "Hero")).lower()


def test_hidden_reinforcements_cause_fear_only_when_they_appear_and_keep_its_figure():
    horror = foe("Horror", abilities=[{"name": "Fear", "value": -3}])
    play = heros_turn().with_veil(["horror-1"], HIDDEN)
    play = play.act({"do": "add", "sheet": horror, "side": "Foes", "secret": True})
    assert "Fear" not in json.dumps(play.entries)
    play = play.with_veil(["horror-1"], "").act({"do": "appear", "actors": ["horror-1"]})
    assert "Fear (Guts)" in said(play, "Hero")
    assert '"amount": -3' not in said(play, "Hero")
    assert '"amount": -3' in said(play.with_veil(["horror-1"], REVEALED), "Hero")
    again = play.act({"do": "appear", "actors": ["horror-1"]})
    assert len(again.entries) == len(play.entries) + 1


def test_real_dice_show_what_is_needed_for_a_soak_but_not_for_a_blow():
    play = heros_turn().with_real_dice("hero-1", True)
    blow = play.answer({**SHOT, "weapon": "Short sword", "distance": 0})
    assert blow.question["rolls"][0]["need"] is not None
    assert sit(blow, "Hero").question["rolls"][0]["need"] is None
    hurt = play.with_real_dice("hero-1", False).act(
        {"do": "damage", "who": "hero-1", "damage": "9"}
    )
    soak = sit(hurt.with_real_dice("hero-1", True), "Hero").answer("soak")
    assert sit(soak, "Hero").question["rolls"][0]["need"] is not None


def test_a_seat_that_a_hidden_figure_holds_is_not_refused():
    play = heros_turn(foes=[foe(), foe("Lurker"), truck(seats=1)])
    play = play.act({"do": "set", "who": "lurker-1", "aboard": "truck-1"})
    order = {"do": "board", "targets": ["truck-1"]}
    with pytest.raises(Refused, match="no seat"):
        sit(play, "Hero").answer(order)
    play = sit(play.with_veil(["lurker-1"], HIDDEN), "Hero").answer(order)
    assert play.scene().by_id["hero-1"].aboard == "truck-1"


def before_a_lurkers_turn():
    """The hero has just missed. The lurker is up, and then the foe."""
    fight = FIGHTS.begin(encounter(foes=[foe("Lurker"), foe()]))
    fight.deck.stack([40, 30, 20])
    play = begin_play(fight).with_veil(["lurker-1"], HIDDEN).with_real_dice("hero-1", True)
    return play.answer(SHOT).answer("2 2")


def test_a_hidden_turn_passes_for_that_of_the_next_foe_and_leaves_the_rerolls():
    def offers(play):
        return [o["key"] for e in sit(play, "Hero").log(play.entries) for o in e.get("offers", [])]

    play = before_a_lurkers_turn()
    assert play.question["who"] == "lurker-1"
    assert [f.id for f in seen_fight(play, sit(play, "Hero").viewer).acting] == ["foe-1"]
    assert offers(play.answer({"do": "attack", "targets": ["hero-1"], "weapon": "Gun"})) == []

    after = play.answer({"do": "prone"}).answer({"do": "pass"})
    assert offers(after) == offers(play) and after.order == SHOT
    rerolled = sit(after, "Hero").take(offers(after)[0]).answer("2 3")
    lurker = rerolled.scene().by_id["lurker-1"]
    assert lurker.prone and rerolled.question["who"] == "foe-1"
