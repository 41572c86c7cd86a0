"""How many taps an attack and a skill roll take, through the screen's own code."""

import pytest

from tests.screens import Screen
from tests.super_spy.stage import PACK, misses, one
from wilddie.core.encounter import Encounter
from wilddie.core.sitting import NotYours, Sitting
from wilddie.errors import BadInput
from wilddie.games.super_spy.rules.reactions import FIRE_BACK
from wilddie.games.super_spy.screens.replies import replies_to
from wilddie.widgets.amend import amend_popup

pytest_plugins = ["tests.screens"]

VEST = {"name": "Vest", "purpose": "defence"}


def mission(campaign, *real, apart=20, **options):
    sides = {
        "Good": [one("agent")],
        "Bad": [one("henchmen", skills=[]), one("villain", luck=30, gadgets=[VEST])],
    }
    id = campaign.start_fight(Encounter("Raid", PACK, sides, apart, options=options))
    gm = Screen(campaign, id)
    for side in real:
        gm.desk.set_real_dice(side, True)
    return id, gm


def told(screen):
    rolls = [entry for entry in screen.desk.play.entries if {"actor", "dice"} <= set(entry)]
    return [f"{entry['actor']['id']} {entry['what']}" for entry in rolls]


def test_an_attack_takes_three_taps_and_the_same_again_one(campaign):
    _, gm = mission(campaign, apart=10)
    assert gm.taps("villain", "Ordinary", "No reaction") == 3
    assert told(gm)[:2] == ["agent fire", "villain defence"] and gm.desk.question["opens"]
    assert gm.desk.scene.unit("villain").uses == [1]
    while gm.desk.question["who"] != "Good":
        gm.taps("No more units")
    assert gm.taps("No reaction") == 1
    assert told(gm)[:2] == ["agent fire", "villain defence"] and gm.desk.question["opens"]


def test_a_weapon_that_is_chosen_before_its_target_stays_chosen(campaign):
    _, gm = mission(campaign, "Good", apart=10)
    gm.taps("Ordinary", "villain", "No reaction")
    # Luck 6 and optimum range, without the trademark weapon's die.
    assert len(gm.desk.question["rolls"][0]["dice"]) == 7


def test_return_fire_and_a_gadget_go_with_the_order_and_undo_with_it(campaign):
    _, gm = mission(campaign)
    assert gm.taps("villain", "Vest", "Fire!") == 3
    assert {"agent fire", "villain fire"} <= set(told(gm)) and gm.desk.question["opens"]
    assert gm.desk.scene.unit("villain").uses == [0]
    gm.desk.undo()
    assert not told(gm)
    gm.taps("Who reacts…")
    assert gm.desk.question["purpose"] == "reactions"


def test_the_attackers_own_gadget_against_return_fire_goes_with_the_order(campaign):
    jacket = {"name": "Jacket", "purpose": "defence"}
    sides = {"Good": [one("agent", gadgets=[jacket])], "Bad": [one("villain", luck=30)]}
    gm = Screen(campaign, campaign.start_fight(Encounter("Raid", PACK, sides, 20)))
    for taps, left in ((["Fire!"], 1), (["Jacket", "Fire!"], 0)):
        gm.taps(*taps)
        assert gm.desk.question["opens"] and gm.desk.scene.unit("agent").uses == [left]
        gm.desk.undo()


def test_the_button_names_police_who_fire_back_by_themselves(campaign):
    sides = {
        "Good": [one("agent", (2, 8))],
        "Bad": [one("henchmen", (12, 14), skills=[])],
        "Law": [one("policeman", (8, 8))],
    }
    options = {"map": {"size": [24, 16]}, "security": "Law"}
    gm = Screen(campaign, campaign.start_fight(Encounter("Raid", PACK, sides, 20, options=options)))
    order = {"do": "fire", "who": "agent", "target": "policeman"}
    assert replies_to(gm.desk, order).words() == "may react: policeman"
    gm.taps("Fire", "policeman", "Fire!")
    assert "policeman reaction test" in told(gm)


def test_a_charge_asks_nothing(campaign):
    _, gm = mission(campaign, apart=5)
    assert gm.taps("Charge", "Charge!") == 2
    assert "agent close combat" in told(gm) and gm.desk.question["opens"]


def test_with_real_dice_an_attack_on_a_name_takes_four(campaign):
    _, gm = mission(campaign, "Good", "Bad")
    # Luck 6 against Luck 30 and a die for taking cover. A 1 on the chart costs two wounds.
    assert gm.taps("villain", "No reaction", ["9" + misses(5), misses(31)], ["1"]) == 4
    assert gm.desk.scene.unit("villain").wounds == 28


def test_with_real_dice_another_weapon_and_target_still_take_four(campaign):
    _, gm = mission(campaign, "Good", "Bad", apart=10)
    assert gm.taps("villain", "Ordinary", ["9" + misses(6), misses(31)], ["1"]) == 4
    assert gm.desk.scene.unit("villain").wounds == 28


def test_a_reaction_test_is_typed_at_once(campaign):
    _, gm = mission(campaign, "Good", "Bad")
    gm.taps("villain", "Fire!", ["2", "9"])
    assert gm.desk.question["purpose"] == "fire agent"


def test_with_real_dice_an_answered_attack_with_its_morale_takes_four(campaign):
    _, gm = mission(campaign, "Good", "Bad", apart=10)
    said = "villain first, 1 hit, 1 wound, holds, then 3 wounds and fails"
    assert gm.taps("villain", "Ordinary", "Vest", [said]) == 4
    agent, villain = (gm.desk.scene.unit(id) for id in ("agent", "villain"))
    assert (agent.wounds, agent.pinned, villain.wounds, villain.pinned) == (5, False, 27, True)
    assert villain.uses == [0] and gm.desk.question["opens"]


def test_a_line_that_does_not_fit_fires_nothing(campaign):
    _, gm = mission(campaign, "Good", "Bad")
    with pytest.raises(BadInput, match="no roll is left for '1 hit'"):
        gm.taps("villain", ["miss, 1 hit"])
    assert not told(gm) and gm.desk.question["opens"]


def test_an_order_out_of_turn_carries_its_replies_too(campaign):
    _, gm = mission(campaign, initiative="Bad")
    gm.taps("agent: details", "Act now, out of turn", ("villain", 1), "Vest", "Fire!")
    assert {"agent fire", "villain fire"} <= set(told(gm)) and gm.desk.question["opens"]
    assert gm.desk.scene.unit("villain").uses == [0]


def test_a_phone_cannot_reply_for_its_foes(campaign):
    id, _ = mission(campaign)
    desk = Screen(campaign, id, "agent").desk
    with pytest.raises(NotYours):
        Sitting(desk.play, desk.evening, ["agent"], "Good").answer(
            {"do": "fire", "who": "agent", "target": "villain", "replies": {"Bad reactions": []}}
        )


def test_a_phones_attack_asks_the_gm_once_and_then_never(campaign):
    id, gm = mission(campaign)
    phone = Screen(campaign, id, "agent")
    phone.taps("villain", "Fire!")
    assert gm.taps("Vest", "Always fire back") == 2 and gm.desk.question["opens"]
    assert gm.desk.scene.unit("villain").uses == [0]
    gm.taps("No more units")
    while gm.desk.question["who"] != "Good":
        gm.taps("No more units")
    phone.taps("Fire!")
    assert "villain reaction test" in told(gm) and gm.desk.question["opens"]


def test_a_standing_reaction_gives_way_to_the_gms_own_order_and_is_not_for_moves(campaign):
    _, gm = mission(campaign)
    gm.desk.set_standing("Bad", "reactions", FIRE_BACK)
    gm.taps("villain", "No reaction")
    assert "agent fire" in told(gm) and "villain reaction test" not in told(gm)
    for taps in (["Who reacts…"], ['Tactical 6"', "Only move", "Move"]):
        gm.desk.undo()
        gm.taps(*taps)
        assert gm.desk.question["purpose"] == "reactions"


def test_a_phone_is_asked_for_its_own_reactions_and_dice(campaign):
    id, gm = mission(campaign, "Good", "Bad", initiative="Bad")
    phone = Screen(campaign, id, "agent")
    gm.taps("villain", "Fire!")
    phone.taps("Nobody reacts")
    gm.taps("Roll for me")
    assert phone.desk.question["purpose"] == "defence villain"


def test_a_skill_roll_with_real_dice_takes_two(campaign):
    id, gm = mission(campaign, "Good")
    phone = Screen(campaign, id, "agent")
    for screen, way, skill in ((gm, "details", "Driving"), (phone, "roll a skill", "Flying")):
        assert screen.taps(f"agent: {way}", {skill: "7"}) == 2
        assert told(gm)[-1] == f"agent {skill.lower()}"


def duel(campaign, *real, apart=10, **agent):
    """A phone's agent, with two foes who can fire back."""
    sides = {"Good": [one("agent", **agent)], "Bad": [one("commandos"), one("villain", luck=30)]}
    id = campaign.start_fight(Encounter("Raid", PACK, sides, apart))
    gm = Screen(campaign, id)
    for side in real:
        gm.desk.set_real_dice(side, True)
    return gm, Screen(campaign, id, "agent")


def entry(screen, who, what):
    entries = screen.desk.play.entries
    return [e for e in entries if e.get("actor", {}).get("id") == who and e["what"] == what][-1]


def faces(screen, who, what):
    return sorted(die["faces"][0] for die in entry(screen, who, what)["dice"])


def test_a_phone_attacks_in_three_taps_and_again_in_one(campaign):
    gm, phone = duel(campaign, gadgets=[VEST])
    assert phone.taps("villain", "Ordinary", "Fire!") == 3
    gm.taps("React")
    assert {"agent fire", "villain fire"} <= set(told(gm)) and gm.desk.question["opens"]
    assert gm.desk.scene.unit("agent").uses == [1]
    gm.desk.undo()
    gm.desk.undo()
    assert phone.taps("Fire!") == 1 and gm.desk.play.order["target"] == "villain"
    gm.desk.undo()
    phone.taps("Vest", "Fire!")
    gm.taps("React")
    assert gm.desk.scene.unit("agent").uses == [0]


def test_a_phone_with_real_dice_changes_target_and_weapon_and_is_wounded_in_four(campaign):
    gm, phone = duel(campaign, "Good", "Bad", gadgets=[VEST])
    # Luck 6 and optimum range; the reaction die; Luck 6 and a die for taking cover.
    taps = phone.taps("villain", "Ordinary", ["9" + misses(6), "11", "5" + misses(6)])
    gm.taps("React", ["3", misses(31), "6", "8" + misses(9)])
    assert faces(gm, "agent", "fire") == [2] * 6 + [9]
    assert faces(gm, "agent", "defence") == [2] * 6 + [5]
    # A 2 on the chart costs a wound, which leaves five dice for morale.
    assert taps + phone.taps(["2", "9 9 9 2 2"]) == 4
    assert gm.desk.scene.unit("agent").wounds == 5 and gm.desk.question["opens"]


def test_dice_that_a_phone_throws_ahead_are_asked_for_again_on_a_lower_die(campaign):
    gm, phone = duel(campaign, "Good", "Bad")
    taps = phone.taps("villain", "Ordinary", [misses(7), "1", misses(7)])
    gm.taps("React", ["9", "8" + misses(9)])
    assert taps + phone.taps(["3", "10" + misses(6)]) == 4  # a 3 on the chart pins
    assert {die["sides"] for die in entry(gm, "agent", "fire (a lower die: Pinned)")["dice"]} == {
        10
    }


def test_a_phone_may_stop_after_its_attack_dice_and_one_undo_takes_them_back(campaign):
    gm, phone = duel(campaign, "Good")
    phone.taps("villain", "Ordinary", [misses(7)])
    gm.desk.undo()
    assert gm.desk.question["opens"] and not gm.desk.play.order
    assert phone.taps([misses(7)]) == 1  # the same target and weapon
    gm.taps("Nobody reacts")
    assert faces(gm, "agent", "fire") == [2] * 7 and gm.desk.question["opens"]


@pytest.mark.parametrize(
    ("typed", "why"),
    [("2 2", "only 2 typed"), ("13" + misses(6), "cannot come to 13"), ("2 hits", "each die's")],
)
def test_a_phones_line_that_does_not_fit_fires_nothing(campaign, typed, why):
    gm, phone = duel(campaign, "Good")
    with pytest.raises(BadInput, match=why):
        phone.taps("villain", "Ordinary", [typed])
    assert gm.desk.question["opens"]


def test_the_dice_that_a_phone_is_asked_for_ahead_tell_nothing_of_the_foe(campaign):
    def asked(**foe):
        sides = {"Good": [one("commandos"), one("agent")], "Bad": [one("pilot", **foe)]}
        id = campaign.start_fight(Encounter("Raid", PACK, sides, 20))
        Screen(campaign, id).desk.set_real_dice("Good", True)
        shown = Screen(campaign, id, "agent").client.layout.descendants()
        return [each.text for each in shown if "_" in getattr(each, "text", "")]

    assert asked(luck=1) == asked(luck=9, quality="d6")
    assert asked()[-1] == "Defence, 5d8: _ _ _ _ _"  # four figures, who take cover


def test_the_gms_typed_order_takes_one_undo_and_keeps_the_log(campaign):
    _, gm = mission(campaign, "Good", "Bad")
    before = [each["what"] for each in gm.desk.log()]
    gm.taps("villain", ["1 wound, holds"])
    assert [each["what"] for each in gm.desk.log()][: len(before)] == before
    gm.desk.undo()
    assert gm.desk.question["opens"] and gm.desk.scene.unit("villain").wounds == 30
    assert gm.taps(["1 wound, holds"]) == 1 and gm.desk.scene.unit("villain").wounds == 29


def test_foes_who_could_only_run_are_not_asked_but_may_still_run(campaign):
    sides = {"Good": [one("agent")], "Bad": [one("henchmen", skills=[], figures=12)]}
    id = campaign.start_fight(Encounter("Raid", PACK, sides, 20))
    gm, phone = Screen(campaign, id), Screen(campaign, id, "agent")
    gm.desk.set_standing("Bad", "reactions", FIRE_BACK)
    phone.taps("Fire!")
    assert "agent fire" in told(gm) and gm.desk.question["opens"]
    assert "Bad: run for cover…" not in phone.labels
    gm.taps("Bad: run for cover…", "Runs", "React")
    assert "henchmen reaction test" in told(gm)


@pytest.mark.parametrize(("habit", "fires"), [("Fire back", True), ("Hold fire", False)])
def test_a_phone_sets_a_standing_reaction_and_can_think_again(campaign, habit, fires):
    id, gm = mission(campaign, initiative="Bad")
    phone = Screen(campaign, id, "agent")
    assert phone.taps(habit) == 1
    gm.taps("villain", "Fire!")
    assert ("agent reaction test" in told(gm)) == fires and gm.desk.question["opens"]
    phone.taps("Good: react otherwise…")
    assert phone.desk.question["purpose"] == "reactions"
    gm.desk.undo()
    gm.desk.undo()
    phone.taps("Ask")
    gm.taps("villain", "Fire!")
    assert phone.desk.question["purpose"] == "reactions"


def test_a_seat_sets_no_habit_for_another_and_neither_jumps_the_queue_nor_corrects(campaign):
    id, _ = mission(campaign)
    desk = Screen(campaign, id, "agent").desk
    seat = Sitting(desk.play, desk.evening, ["agent"], "Good")
    with pytest.raises(NotYours):
        seat.act({"do": "habit", "units": ["agent", "villain"], "answer": FIRE_BACK})
    for more in ({"out_of_turn": True}, {"corrected": [{"who": "villain", "target": "agent"}]}):
        with pytest.raises(NotYours):
            seat.answer({"do": "fire", "who": "agent", "target": "villain", **more})


def test_each_shot_of_a_round_of_fire_is_regraded_in_one_tap(campaign):
    gm, _ = duel(campaign, "Good", "Bad", apart=20)
    gm.taps("villain", "Fire!")
    gm.taps(["9 2", misses(6), misses(31), misses(10), misses(7)])
    # Exposed, a unit loses its die for taking cover. The last two rows are the shots'.
    assert gm.taps(("Exposed", -1)) == 1
    assert (len(faces(gm, "agent", "defence")), len(faces(gm, "villain", "defence"))) == (6, 31)
    assert gm.taps(("Solid", -2)) == 1
    assert gm.desk.question["prompt"].startswith("villain: 1 more die for defence")
    gm.taps(["2"])
    assert (len(faces(gm, "agent", "defence")), len(faces(gm, "villain", "defence"))) == (6, 32)


def test_a_shot_out_of_turn_is_regraded_in_one_tap_and_keeps_the_activation(campaign):
    _, gm = mission(campaign, initiative="Bad")
    gm.taps("agent: details", "Act now, out of turn", ("villain", 1), "No reaction")
    before = faces(gm, "agent", "fire")
    assert gm.taps(("Solid", -1)) == 1
    assert len(faces(gm, "villain", "defence")) == 32 and faces(gm, "agent", "fire") == before
    assert not gm.desk.scene.unit("agent").activated


def test_hits_given_in_words_are_asked_for_again_under_the_new_cover(campaign):
    _, gm = mission(campaign, "Good", "Bad")
    gm.taps("henchmen", ["2 hits, holds"])
    assert gm.desk.scene.unit("henchmen").standing == 2
    assert gm.taps(("Solid", -1), "1 hit") == 2
    assert gm.desk.scene.unit("henchmen").standing == 3 and gm.desk.play.order["cover"] == 1


def test_luck_takes_one_tap_and_two_with_real_dice(campaign):
    gm, phone = duel(campaign, "Good")
    phone.taps("villain", "Ordinary", [misses(7)])
    gm.taps("Nobody reacts")
    for screen in (gm, phone):
        assert screen.taps("agent: re-roll fire", ["3" + misses(6)]) == 2
        assert faces(gm, "agent", "fire")[-1] == 3 and gm.desk.scene.unit("agent").luck == 5
        gm.desk.undo()
        gm.desk.undo()
    gm.desk.set_real_dice("Good", False)
    for screen in (gm, phone):
        assert screen.taps("agent: re-roll fire") == 1
        assert told(gm).count("agent fire") == 2 and gm.desk.scene.unit("agent").luck == 5
        gm.desk.undo()


def test_an_older_entry_is_amended_in_four(campaign):
    _, gm = mission(campaign, "Good", "Bad")
    # The 6 is stopped by none of four figures' dice, but by the fifth, for taking cover.
    gm.taps("henchmen", ["6" + misses(5), "2 2 2 2 6"])
    number = next(e["number"] for e in gm.desk.log() if e["what"] == "defence")
    gm.taps("No more units")
    assert gm.desk.scene.unit("henchmen").standing == 4
    with gm.client:
        amend_popup(gm.desk, number)  # two taps in the browser: the entry, and Amend
    assert 2 + gm.taps(("Exposed", -1), "Apply") == 4
    assert gm.desk.scene.unit("henchmen").standing <= 3


def test_marking_a_unit_and_ending_a_phase_take_one_tap_each(campaign):
    _, gm = mission(campaign)
    for mark, pinned in (("villain: Pinned", True), ("villain: Pinned", False)):
        assert gm.taps(mark) == 1 and gm.desk.scene.unit("villain").pinned == pinned
    assert gm.taps("henchmen: one down") == 1
    assert gm.desk.scene.unit("henchmen").members == ["fit", "fit", "fit", "down"]
    assert gm.taps("henchmen: Out") == 1 and gm.desk.scene.unit("henchmen").out
    assert gm.taps("No more units") == 1 and gm.desk.question["who"] == "Bad"


def test_six_minions_fire_at_a_name_in_three_with_either_dice(campaign):
    sides = {
        "Good": [one("pilot"), one("agent")],
        "Bad": [one("commandos"), one("henchmen", figures=6)],
    }
    encounter = Encounter("Raid", PACK, sides, 20, options={"initiative": "Bad"})
    gm = Screen(campaign, campaign.start_fight(encounter))
    assert gm.taps("henchmen", "agent", "No reaction") == 3
    assert len(faces(gm, "henchmen", "fire")) == 6
    gm.desk.undo()
    for side in sides:
        gm.desk.set_real_dice(side, True)
    assert gm.taps("henchmen", "agent", ["1 hit, pinned"]) == 3
    assert gm.desk.scene.unit("agent").pinned


def test_a_phones_button_takes_the_dice_that_are_already_typed(campaign):
    gm, phone = duel(campaign, "Good")
    phone.taps("villain", "Ordinary")
    (field,) = [
        e for e in phone.client.layout.descendants() if e.props.get("label") == "Attack dice"
    ]
    field.value = misses(7)
    phone.taps("Fire!")
    gm.taps("Nobody reacts")
    assert faces(gm, "agent", "fire") == [2] * 7


def test_a_skill_roll_with_the_apps_dice_takes_two(campaign):
    id, gm = mission(campaign)
    phone = Screen(campaign, id, "agent")
    for screen, way, skill in ((gm, "details", "Driving"), (phone, "roll a skill", "Flying")):
        assert screen.taps(f"agent: {way}", skill) == 2
        assert told(gm)[-1] == f"agent {skill.lower()}"
