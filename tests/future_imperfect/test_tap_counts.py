"""How many taps a check takes with real dice, through the screen's own code."""

from tests.screens import Screen
from wilddie.widgets.prompt import need_text

pytest_plugins = ["tests.screens"]


def test_a_check_with_real_dice_takes_two_taps_at_most_skilled_or_not(campaign):
    crew = [member["sheet"] for member in campaign.shelf("future_imperfect").example_characters()]
    id = campaign.start_ledger("future_imperfect", "Crew", crew)
    gm, phone = Screen(campaign, id), Screen(campaign, id, "Harold")
    gm.desk.act({"do": "start-night"})
    gm.desk.set_real_dice("harold", True)
    for screen, labels, box, outcome in (
        (gm, ["Harold"], "Persuasion", "a failure by 2"),  # a 3 against the TN of 5
        (phone, [], "Persuasion", "a failure by 2"),
        (phone, [], "Unskilled presence", "a failure by 4"),  # halved, and rounded down
    ):
        before = gm.desk.log()
        assert screen.taps(*labels, {box: "3"}) <= 2
        assert gm.desk.question["opens"] and outcome in str(gm.desk.log(1))
        gm.desk.undo()
        assert gm.desk.log() == before


def test_a_check_has_the_same_hot_keys_with_real_dice_and_says_what_they_need(campaign):
    crew = [member["sheet"] for member in campaign.shelf("future_imperfect").example_characters()]
    gm = Screen(campaign, campaign.start_ledger("future_imperfect", "Crew", crew))
    gm.desk.act({"do": "start-night"})
    gm.taps("Harold")
    for real in (False, True):
        gm.desk.set_real_dice("harold", real)
        keyed = [each.props for each in gm.client.layout.descendants() if "data-key" in each.props]
        keys = {each["data-key"]: each.get("aria-label") or each["label"] for each in keyed}
        assert len(keys) == len(keyed) and not {"z", "y", "d", "s", "n"} & set(keys)
        assert [keys[key] for key in "h=wt"] == ["7", "More modifier", "Persuasion", "Strength"]
    check = {"do": "check", "who": "harold", "skill": "Persuasion", "tn": 7, "modifier": 1}
    assert [need_text(roll) for roll in gm.desk.dice_for(check)] == ["need 6"]
