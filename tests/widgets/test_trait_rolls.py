"""Boxes for real dice, on a form that stays open."""

from unittest.mock import Mock

from nicegui import ui

from tests.screens import blank_page
from wilddie.widgets.trait_rolls import Trait, TraitRolls

pytest_plugins = ["tests.screens"]


def test_a_box_has_its_traits_hot_key_and_lets_go_of_the_keyboard_after_the_roll(campaign):
    desk, roll = Mock(gm=True, dice_for=lambda _: []), Mock(return_value=True)
    with blank_page():
        rolls = TraitRolls(desk, roll)
        rolls.show([Trait("Grit", {"do": "roll"}, key="g")], real_dice=True)
        [box] = [each for each in rolls.descendants() if isinstance(each, ui.input)]
        box.value, box.run_method = "7", Mock()
        rolls._enter()
    assert box.props["data-key"] == "g"
    roll.assert_called_once_with({"do": "roll"}, "7")
    box.run_method.assert_called_with("blur")


def test_new_odds_keep_what_is_typed_and_another_box_takes_it_away(campaign):
    desk, roll = Mock(gm=True, dice_for=lambda _: []), Mock(return_value=True)
    with blank_page():
        rolls = TraitRolls(desk, roll)
        for odds, typed in (("50%", "1"), ("25%", None)):
            rolls.show([Trait(name, {"do": name}, note=odds) for name in ("Grit", "Wit")], True)
            grit, wit = [each for each in rolls.descendants() if isinstance(each, ui.input)]
            grit.value = typed or grit.value
        assert (grit.value, grit.props["hint"]) == ("1", "25%")
        wit.value = "2"
        rolls._enter()
    assert not grit.value
    roll.assert_called_once_with({"do": "Wit"}, "2")
