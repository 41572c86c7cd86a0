"""Amending Support, Inspire and powers: what still runs changes, and what is over is flagged."""

import pytest

from tests.savage.evening.test_seats import heros_turn
from tests.savage.rules import staging
from tests.savage.rules.casters import mage
from tests.savage.rules.staging import foe, hero
from wilddie.core.amending import Amendment, PastAction
from wilddie.core.evening import evening_of
from wilddie.core.packfile import load_pack
from wilddie.errors import Refused

SUPPORT = {"do": "support", "trait": "fighting", "aids": "shooting", "targets": ["pal-1"]}
BOOST = {"do": "cast", "power": "Boost Trait", "choice": "shooting", "targets": ["pal-1"]}
PASS = {"do": "pass"}


@pytest.fixture(autouse=True)
def swade(monkeypatch):
    monkeypatch.setattr(staging, "PACK", load_pack("savage-swade"))


def rolled(order, dice, actor=None, pal=None):
    play = heros_turn([actor or mage("Boost Trait"), pal or hero("Pal")], distance=2)
    play = play.act({"do": "set", "who": "hero-1", "card": 0})  # no Joker
    return play.with_real_dice("hero-1", True).answer(order).answer(dice)


def amendment(then, label, now=None):
    past = PastAction(then, 0, now or then.act({"do": "pool", "bennies": 0}), evening_of("savage"))
    made = Amendment(past, label, past.choices()[label], [])
    return made, made.apply(past.now).scene()


def until(play, done):
    while not done(play):
        play = play.answer(PASS if play.question["opens"] else "end")
    return play


def shooting(fight):
    return str(fight.by_id["pal-1"].profile.trait("shooting").rating)


@pytest.mark.parametrize(
    ("dice", "label", "bonus"),
    [("3 2", "Roll +1", 1), ("4 2", "Roll −1", 0), ("6 1 2", "Roll +1", 2)],
)
def test_support_follows_the_amended_roll(dice, label, bonus):
    pal = amendment(rolled(SUPPORT, dice), label)[1].by_id["pal-1"]
    assert pal.supports == ({"shooting": bonus} if bonus else {})


def test_support_from_someone_else_since_then_stays():
    then = rolled(SUPPORT, "4 2")
    now = then.act({"do": "set", "who": "pal-1", "support": 3, "support_for": "Shooting"})
    assert amendment(then, "Roll −1", now)[1].by_id["pal-1"].supports == {"shooting": 2}


def test_support_that_would_have_run_out_is_flagged_and_not_given():
    then = rolled(SUPPORT, "3 2")
    now = until(then, lambda play: play.question["who"] == "pal-1").answer(PASS)
    made, fight = amendment(then, "Roll +1", now)
    assert fight.by_id["pal-1"].supports == {}
    assert "Pal would have had +1 Support" in made.changes[0][0]
    assert made.apply(now).data["amendments"][0]["who"] == ["pal-1"]


def test_inspire_reaches_the_troops():
    leader = hero(edges=["Command", "Inspire"])
    then = rolled({"do": "inspire", "aids": "shooting"}, "5 2", leader, foe("Pal"))
    assert then.scene().by_id["pal-1"].supports == {}  # untrained: 5 - 2
    assert amendment(then, "Roll +1")[1].by_id["pal-1"].supports == {"shooting": 1}


@pytest.mark.parametrize(
    ("dice", "label", "die", "spent"),
    [("3 2", "Roll +1", "d8", 3), ("4 2", "Roll −1", "d6", 1), ("6 1 2", "Roll +1", "d10", 3)],
)
def test_a_power_starts_ends_or_grows_and_its_cost_follows(dice, label, die, spent):
    fight = amendment(rolled(BOOST, dice), label)[1]
    assert (shooting(fight), fight.by_id["hero-1"].spent) == (die, spent)
    assert [spell["until"] for spell in fight.spells] == [5] * (die != "d6")


def test_a_power_whose_five_rounds_have_passed_does_not_start():
    then = rolled(BOOST, "3 2")
    now = until(then, lambda play: play.shared_scene().round == 6)
    made, fight = amendment(then, "Roll +1", now)
    assert (shooting(fight), fight.spells) == ("d6", [])
    assert "is over by now" in made.changes[-1][0]


def test_a_test_amended_after_its_victims_turn_leaves_nobody_distracted():
    play = heros_turn(distance=0).act({"do": "set", "who": "hero-1", "card": 0})
    for who in ("hero-1", "foe-1"):
        play = play.act({"do": "set", "who": who, "card": 0}).with_real_dice(who, True)
    then = play.answer({"do": "test", "targets": ["foe-1"], "trait": "fighting"})
    then = then.answer("4 1").answer("5")
    now = until(then, lambda play: play.question["who"] == "foe-1").answer(PASS)
    soon, late = (amendment(then, "Roll +2", at)[1].by_id["foe-1"] for at in (None, now))
    assert (soon.distracted or soon.vulnerable) and not (late.distracted or late.vulnerable)


def test_only_an_amendment_hands_over_a_powers_record():
    with pytest.raises(Refused, match="only wilddie itself"):
        heros_turn().act({"do": "set", "who": "hero-1", "carried": {"start": {}}})
