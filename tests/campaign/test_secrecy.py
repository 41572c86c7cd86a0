import json
import random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tests.campaign.conftest import move
from wilddie.campaign import history
from wilddie.core.entries import Entry
from wilddie.core.figure import Figure
from wilddie.core.play import HIDDEN, NEWCOMERS, REVEALED
from wilddie.core.rolls import Die, Roll, Term
from wilddie.core.secrecy import seen_entry, seen_refusal
from wilddie.core.sitting import NotYours
from wilddie.core.viewer import Viewer
from wilddie.core.wording import sentence
from wilddie.errors import Refused

GM, PLAYER = None, ["h"]
HERO, FOE = Figure("h", "Hero", "Reds"), Figure("f", "Foe", "Blues")
SECRET = 771


def rolled(actor, sides=6, bonus=0, called=0):
    roll = Roll(actor.id, "attack", [Die(sides)], True)
    roll.add(Term("Edge", bonus))
    roll.values, roll.faces = ([called], None) if called else ([3], [[3]])
    return Entry(actor, "attack", "a miss").rolled(roll, [roll.values[0] + bonus])


def viewer_of(own, foe_veil):
    play = SimpleNamespace(figures=lambda: [HERO, FOE], veil={"h": "", "f": foe_veil}.get)
    return Viewer(play, own, "Reds")


def log_of(entry, own, foe_veil=""):
    seen = entry.data if own is GM else seen_entry(viewer_of(own, foe_veil), entry.data)
    return [{**seen, "text": sentence(seen)}] if seen else []


def with_new_field():
    entry = rolled(HERO)
    entry.data["added later"] = SECRET
    return entry


@pytest.mark.parametrize(
    "entry",
    [
        rolled(HERO).at(FOE).against(SECRET, "Parry"),
        rolled(HERO).against(4, "Spirit", [Term("Brave", SECRET)]),
        rolled(HERO, bonus=SECRET).at(FOE),
        rolled(HERO, bonus=SECRET - 3).at(FOE),
        rolled(HERO, called=SECRET),
        rolled(FOE, sides=SECRET).at(HERO),
        rolled(FOE, bonus=SECRET),
        Entry(FOE, f"bennies set to {SECRET}").tone("override"),
        with_new_field(),
    ],
)
def test_no_figure_of_a_foes_reaches_a_player_by_the_log(entry):
    assert str(SECRET) in json.dumps(log_of(entry, GM))
    assert str(SECRET) not in json.dumps(log_of(entry, PLAYER))


def test_a_player_sees_their_own_roll_in_full():
    (seen,) = log_of(rolled(HERO, bonus=2), PLAYER)
    assert seen["text"] == "Hero: attack d6 = 3; Edge +2: 5, a miss"


def test_a_player_is_not_told_what_a_roll_needs_or_what_a_foe_is_asked(fight):
    fight.move(1, lambda play: play.answer({"cover": 2}))
    assert fight.play.question["rolls"][0]["need"] == 6
    (roll,) = fight.sitting(["Ann"]).question["rolls"]
    assert (roll["need"], roll["bonus"], roll["words"]) == (None, 0, [])
    assert fight.sitting([]).question["prompt"] == "Waiting for Ann"
    with pytest.raises(Refused, match="faces or a total"):
        fight.sitting(["Ann"]).answer("hit")
    fight.move(2, lambda _: fight.sitting(["Ann"]).answer("6 1"))
    assert fight.play.question["purpose"] == "block"
    assert "lock" not in json.dumps(fight.sitting(["Ann"]).question)


def test_a_revealed_foes_figures_are_shown():
    (seen,) = log_of(rolled(FOE, bonus=2).at(HERO).against(5, "Parry"), PLAYER, REVEALED)
    assert seen["text"] == "Foe: attack → Hero d6 = 3; Edge +2: 5 against Parry 5, a miss"


@pytest.mark.parametrize(
    "entry",
    [
        rolled(FOE),
        rolled(HERO).at(FOE),
        Entry(None, "Foe joins"),
        Entry(HERO, "ducks", "out of Foe's sight"),
        Entry(FOE, "sets it right").at(HERO).tone("override"),
    ],
)
def test_an_entry_about_a_hidden_figure_is_not_sent(entry):
    assert log_of(entry, PLAYER)
    assert log_of(entry, PLAYER, HIDDEN) == []


def test_a_hidden_attacker_is_felt_but_not_named():
    (seen,) = log_of(rolled(FOE).at(HERO), PLAYER, HIDDEN)
    assert seen["text"] == "Someone unseen: acts → Hero: a miss"


def test_a_secret_entry_is_for_the_gm_and_the_seats_that_it_names():
    assert log_of(rolled(HERO).secret(), PLAYER) == []
    assert log_of(rolled(HERO).secret(HERO), PLAYER)
    assert log_of(rolled(HERO).secret(HERO), []) == []


def test_a_secret_act_keeps_its_question_and_its_entries_from_the_one_who_rolls(fight):
    move(fight, "act", {"who": "ann", "pray": True, "secret": True})
    assert fight.sitting(["Ann"]).question["prompt"] == "Waiting for the GM"
    move(fight, "answer", "2")
    assert fight.log()[0]["offers"]
    assert fight.sitting(["Ann"]).log(fight.log()) == []


def test_hidden_newcomers_stay_out_of_logs_tick_lists_and_refusals(fight):
    move(fight, "with_veil", [NEWCOMERS], HIDDEN)
    move(fight, "act", {"join": "Lurker"})
    move(fight, "with_veil", ["bob"], HIDDEN)
    move(fight, "act", {"who": "ann", "blast": True})
    seat = fight.sitting(["Ann"])
    assert seat.question["options"] == [{"key": "ann", "label": "Ann"}]
    assert (seat.question["ticked"], seat.log(fight.log())) == ([], [])
    for guess in ("lurker", "lurkr", "nobody"):
        with pytest.raises(Refused) as refused:
            seat.answer([guess])
        assert str(refused.value) == "the rules do not allow that. Ask the GM."
    # Bob was ticked by the rules, and Ann's seat never saw his box.
    assert seat.answer([]).question["who"] == "ann"
    assert seat.answer([]).scene().hits == {"ann": 0, "bob": 1, "lurker": 0}


def test_a_refusal_does_not_give_a_foes_figure():
    viewer = viewer_of(PLAYER, "")
    assert "7" not in str(seen_refusal(viewer, Refused("Foe has Toughness 7")))
    assert str(seen_refusal(viewer, Refused("Hero has 2 shots", hint="Foe"))) == "Hero has 2 shots"


def test_a_seat_moves_only_its_own_figure_and_only_as_the_game_allows(fight):
    ann, nobody, foe = fight.sitting(["Ann"]), fight.sitting([]), fight.sitting(["Bob"])
    assert ann.act({"who": "ann", "pray": True}).question["kind"] == "dice"
    for attempt in (
        lambda: ann.act({"who": "bob", "pray": True}),
        lambda: ann.act({"who": "ann", "luck": 9}),
        lambda: ann.act(["pray"]),
        lambda: ann.answer({"cover": 0, "anyway": True}),
        lambda: ann.regrade({"cover": 0}),
        lambda: ann.with_real_dice("Blues", False),
        lambda: ann.with_standing("bob", "block", "no"),
        lambda: nobody.answer({"cover": 0}),
        lambda: foe.act({"who": "bob", "pray": True}),
    ):
        with pytest.raises(NotYours):
            attempt()


def test_only_its_owner_sees_and_takes_an_offer(fight):
    move(fight, "answer", {"cover": 0})
    move(fight, "answer", "1")
    ann, other = fight.sitting(["Ann"]), fight.sitting([])
    (offer,) = ann.log(fight.log())[0]["offers"]
    assert "offers" not in other.log(fight.log())[0]
    with pytest.raises(NotYours):
        other.take(offer["key"])
    assert ann.take(offer["key"]).scene().luck["ann"] == 1


def test_a_hidden_groups_name_is_secret_until_one_of_them_is_seen():
    grunts = [Figure(f"grunt-{n}", f"Grunt {n}", "Blues") for n in (1, 12)]
    veils = {"grunt-1": HIDDEN, "grunt-12": HIDDEN}
    play = SimpleNamespace(figures=lambda: [HERO, *grunts], veil=veils.get)
    assert Viewer(play, PLAYER, "Reds").masked("Grunts see Hero", "X") == "X see Hero"
    del veils["grunt-12"]
    text = "Grunts: Grunt 1, Grunt 12"
    assert Viewer(play, PLAYER, "Reds").masked(text, "X") == "Grunts: X, Grunt 12"


def test_a_seats_log_is_numbered_without_gaps_through_hiding_undo_and_redo(fight):
    rng = random.Random(1)
    for n in range(150):
        if rng.random() < 0.3 and fight.can_undo:
            fight.undo(fight.revision)
        elif rng.random() < 0.3 and fight.can_redo:
            fight.redo(fight.revision)
        elif rng.random() < 0.1:
            move(fight, "with_veil", ["ann"], rng.choice(["", HIDDEN]))
        else:
            move(fight, "act", {"say": f"says {n}", "secret": rng.random() < 0.4})
        if rng.random() < 0.5:
            seat, since = fight.sitting(rng.choice([[], ["Ann"]])), rng.randint(-9, 9)
            whole = [{**entry, "number": at} for at, entry in enumerate(seat.log(fight.log()))]
            assert fight.seen_log(seat, since) == whole[since:]


def test_the_end_of_a_seats_log_is_read_without_the_rest(fight, monkeypatch):
    for n in range(30):
        move(fight, "act", {"say": f"says {n}"})
    fight.seen_log(fight.sitting(["Ann"]))
    move(fight, "act", {"say": "stops"})
    read = Mock(wraps=history.unpacked)
    monkeypatch.setattr(history, "unpacked", read)
    assert [e["number"] for e in fight.seen_log(fight.sitting(["Ann"]), -2)] == [29, 30]
    assert read.call_count <= 3
