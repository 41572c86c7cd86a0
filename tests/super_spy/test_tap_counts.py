"""How many taps an attack and a skill roll take, through the screen's own code."""

import pytest

from tests.screens import Screen
from tests.super_spy.stage import PACK, misses, one
from wilddie.core.encounter import Encounter
from wilddie.core.sitting import NotYours, Sitting
from wilddie.errors import BadInput
from wilddie.games.super_spy.rules.reactions import FIRE_BACK
from wilddie.games.super_spy.screens.replies import replies_to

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
