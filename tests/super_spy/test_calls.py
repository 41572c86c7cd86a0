"""A round of fire given in one line, as faces or in words."""

import pytest

from tests.super_spy.stage import Stage, misses, one
from tests.super_spy.test_play import at_the_table
from wilddie.errors import BadInput
from wilddie.games.super_spy.screens.calls import read_line


def fired(target, answered=False, firer="agent"):
    """Beyond optimum range: the agent's 6d12, the villain's 5d10, or the henchmen's 4d6."""
    play = at_the_table(Stage([firer, "pilot"], [one(target)]))
    order = {"do": "fire", "who": firer, "target": target}
    return play.answer(order, {"Bad reactions": [target] * answered})


def after(play, line, *ids):
    play = read_line(play, line).play
    assert play.question is None or play.question["opens"]
    units = [play.scene().unit(id) for id in ids]
    return [(u.wounds if u.profile.named else u.standing, u.pinned) for u in units]


@pytest.mark.parametrize(
    ("target", "line", "left"),
    [
        ("henchmen", "miss", (4, False)),
        ("henchmen", "Three hits, holds", (1, False)),
        ("henchmen", "2 down and pinned", (2, True)),
        ("henchmen", "1 hit, 1 success", (3, True)),
        ("henchmen", "they're all down", (0, False)),
        ("henchmen", f"9 9{misses(4)}/{misses(4)}/ 4 4", (2, False)),
        ("villain", "2 hits, 1 2, 9 2", (2, True)),
        ("villain", "3 wounds, passes", (2, False)),
        ("villain", "2 hits, unhurt", (5, False)),
        ("villain", "pinned", (5, True)),
        ("villain", "he\u2019s down", (0, False)),
    ],
)
def test_an_attack_in_one_line(target, line, left):
    assert after(fired(target), line, target) == [left]


@pytest.mark.parametrize(
    ("line", "agent", "villain"),
    [
        ("agent first, 1 wound, holds, miss", 6, 4),
        ("vill first, 1 wound, holds, miss", 5, 5),
        (f"2 9 / 9{misses(4)}/{misses(6)}/ 1 / 4 4 4 2 / no hits", 4, 5),
    ],
)
def test_whoever_was_first_has_the_first_shot(line, agent, villain):
    both = after(fired("villain", True), line, "agent", "villain")
    assert both == [(agent, False), (villain, False)]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("2 hits", "does not fit agent: reaction test"),
        ("pilot first", "not clear who"),
        ("a first", "not clear who"),
        ("agent first, 7 hits", "cannot do so much"),
        ("agent first, 1 hit, 3 wounds", "cannot do so much"),
        ("agent first, 1 wound, 2 hits", "does not fit villain: morale"),
        ("agent first, forced back", "not something that agent can do"),
        ("agent first, 9 2 / 6", "has only 2 typed"),
        ("agent first, miss, miss, miss", "no roll is left"),
        ("13 2", "cannot come to 13"),
    ],
)
def test_a_line_that_does_not_fit_says_why(line, why):
    with pytest.raises(BadInput, match=why):
        read_line(fired("villain", True), line)


def test_no_outcome_is_called_against_the_apps_dice():
    with pytest.raises(BadInput, match="the app rolls for villain"):
        read_line(fired("villain").with_real_dice("Bad", False), "2 hits")


def test_a_line_stops_at_the_end_of_its_action():
    play = at_the_table(
        Stage(["agent"], ["henchmen"], security="Law", others={"Law": ["policeman"]})
    )
    play = play.with_standing("Law", "reactions", []).with_standing("Good", "reactions", [])
    play = play.with_real_dice("Law", True).act({"do": "set", "who": "agent", "dangerous": True})
    play = play.with_standing("Law", "suspect", "agent").act({"do": "skip", "who": "henchmen"})
    play = play.answer({"do": "fire", "who": "agent", "target": "henchmen"}, {"Bad reactions": []})
    assert read_line(play, "miss").play.question["purpose"] == "fire agent"
    with pytest.raises(BadInput, match="no roll is left"):
        read_line(play, "miss, miss")


def test_luck_against_called_hits_asks_how_many_are_left():
    play = read_line(fired("villain"), "3 wounds, holds").play
    offers = {o["purpose"]: o["key"] for e in play.entries for o in e.get("offers", [])}
    play = play.take(offers["extra defence"])
    # SPY-LUCK-5: it meets the two that got through, and the attack is not rolled again.
    assert [option["label"] for option in play.question["options"]] == [
        *("no hits", "1 hit", "2 hits")
    ]
    villain = play.answer("0").scene().unit("villain")
    assert (villain.wounds, villain.luck) == (5, 4)
