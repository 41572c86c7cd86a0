"""An attack and its damage in one line of real dice."""

import pytest

from tests.savage.test_at_play import turn_of
from wilddie.core.play import Play
from wilddie.errors import BadInput

pytest_plugins = ["tests.screens"]


def test_damage_with_no_attack_dice_gives_no_order(campaign):
    gm = turn_of(campaign, "okoro-1", real=True)
    with pytest.raises(BadInput, match="come first"):
        gm.taps({"Attack dice": "then 9"})
    assert gm.desk.question["kind"] == "turn"


def test_a_box_that_has_left_the_page_is_not_touched(campaign, monkeypatch):
    warnings = []
    monkeypatch.setattr("nicegui.helpers.warn_once", lambda words, **_: warnings.append(words))
    turn_of(campaign, "okoro-1", real=True).taps({"Attack dice": "2 2"})
    assert not warnings


def test_the_damage_of_a_miss_is_not_given_to_the_next_figures_burns(campaign):
    gm = turn_of(campaign, "jackal-1", real=True)
    fight = gm.desk.play.scene()
    burns = {
        "power": "Bolt",
        "caster": "elite-major-1",
        "number": 1,
        "lingers": "2d4",
        "hostile": True,
    }
    fight.spells = [{**burns, "bearer": fight.queue[0][0].id}]
    history = campaign.scene(gm.desk.id)
    history.move(
        history.revision,
        lambda play: (Play.begin(fight, play.load).with_real_dice("Marines", True)).with_real_dice(
            fight.acting[0].side, True
        ),
    )
    gm.taps({"Attack dice": "2 2 2 then 8"})
    assert (gm.desk.question["who"], gm.desk.question["purpose"]) == ("vance-1", "damage")
