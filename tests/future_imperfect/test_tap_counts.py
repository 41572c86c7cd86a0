"""How many taps a check takes with real dice, through the screen's own code."""

from tests.screens import Screen
from wilddie.campaign.examples import offered_characters

pytest_plugins = ["tests.screens"]


def test_a_check_with_real_dice_takes_two_taps_and_one_more_to_change_hero(campaign):
    crew = [member["sheet"] for member in offered_characters(campaign.shelf("future_imperfect"))]
    id = campaign.start_ledger("future_imperfect", "Crew", crew)
    gm, phone = Screen(campaign, id), Screen(campaign, id, "Harold")
    gm.desk.act({"do": "start-night"})
    gm.desk.set_real_dice("harold", True)
    for screen, labels, most in ((gm, ["Harold"], 3), (gm, [], 2), (phone, [], 2)):
        before = gm.desk.log_length
        assert screen.taps(*labels, "Persuasion", ["3"]) == most
        assert gm.desk.question["opens"] and gm.desk.log_length > before
        assert "a failure by 2" in str(gm.desk.log(1))  # a 3 against the TN of 5
        gm.desk.undo()
        gm.desk.undo()
