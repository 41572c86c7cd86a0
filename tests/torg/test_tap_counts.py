"""How many taps an attack and a skill roll take, through the screen's own code."""

import pytest

from tests.screens import Screen, give_seat
from tests.torg.stage import BARON, GUARD, INES, encounter
from wilddie.core.play import HIDDEN
from wilddie.errors import BadInput

pytest_plugins = ["tests.screens"]

TOUGH = {"attributes": {**INES["attributes"], "toughness": 40}}


def fight(campaign, first, heroes=({**INES, **TOUGH},)):
    cast = encounter(heroes, [GUARD, {**BARON, **TOUGH}], distance=1, deck="real", hands="tracked")
    id = campaign.start_fight(cast)
    gm = Screen(campaign, id)
    gm.desk.answer({"card": 1, "lines": {"standard": first, "dramatic": first}})
    return id, gm


def attack(screen):
    return screen.taps(("Attack", -1))


def rolled(screen):
    return [(e["what"], e.get("target", {}).get("id")) for e in screen.desk.log() if "dice" in e]


def test_an_attack_on_one_who_could_defend_takes_three_taps_and_the_same_again_one(campaign):
    _, gm = fight(campaign, "H Flurry; V")
    assert gm.taps("Broadsword", "Baron") + attack(gm) == 3
    assert gm.desk.question["kind"] == "turn"
    assert attack(gm) == 1
    assert rolled(gm).count(("Broadsword", "baron")) == 2
    assert gm.desk.question["kind"] == "turn" and not gm.desk.scene.named("baron").acted


def test_a_defence_is_ticked_with_the_attack(campaign):
    _, gm = fight(campaign, "H; V")
    assert gm.taps("Baron", "Defends") + attack(gm) == 3
    assert [what for what, _ in rolled(gm)][:2] == ["active defence (dodge)", "9 mm pistol"]


def test_a_player_with_a_phone_is_still_asked_to_defend(campaign):
    id, gm = fight(campaign, "V; H")
    phone = Screen(campaign, id, "Ines")
    attack(gm)
    phone.taps("Defend actively")
    assert gm.desk.scene.named("ines").stance == "active"


def test_a_seat_is_asked_before_it_has_opened_a_page_but_not_once_revoked(campaign):
    _, gm = fight(campaign, "V; H")
    seat = give_seat(campaign, "torg", "Ines")
    attack(gm)
    assert (gm.desk.question["who"], gm.desk.question["purpose"]) == ("ines", "defend")
    gm.desk.undo()
    campaign.seats.revoke(seat.id)
    attack(gm)
    assert ("Submachine gun", "ines") in rolled(gm)


def test_a_phones_attack_asks_the_gm_only_for_one_who_could_defend_and_not_after_always(campaign):
    id, gm = fight(campaign, "H Flurry; V")
    phone = Screen(campaign, id, "Ines")
    attack(phone)
    assert ("9 mm pistol", "guard") in rolled(gm) and gm.desk.question["kind"] == "turn"
    phone.taps("Baron")
    attack(phone)
    assert (gm.desk.question["who"], gm.desk.question["purpose"]) == ("baron", "defend")
    gm.taps("Always", gm.desk.question["options"][-1]["label"])
    assert ("9 mm pistol", "baron") in rolled(gm)
    assert gm.desk.always_answers(gm.desk.scene.named("baron"), "defend")


def test_the_gm_may_type_real_dice_over_a_phones_defence_but_not_by_a_slip(campaign):
    id, gm = fight(campaign, "V; H")
    Screen(campaign, id, "Ines")
    gm.desk.set_real_dice("Villains", True)
    attack(gm)
    with pytest.raises(BadInput):
        gm.taps(["nonsense"])
    assert gm.desk.question["purpose"] == "defend"
    gm.taps(["2"])
    assert rolled(gm) == [("Submachine gun", "ines")]


@pytest.mark.parametrize(
    ("names", "opener", "box", "who"),
    [
        ((), "Baron: rolls and details", "Climbing", "baron"),
        (("Ines",), "Skills", "Climbing", "ines"),
        (("Ines",), "Skills", "Taunt", "ines"),
    ],
)
def test_any_skill_roll_with_real_dice_takes_two_and_is_one_step(campaign, names, opener, box, who):
    id, gm = fight(campaign, "H; V")
    for side in ("Heroes", "Villains"):
        gm.desk.set_real_dice(side, True)
    screen, before = Screen(campaign, id, *names), gm.desk.log()
    screen.taps(opener)
    with pytest.raises(AssertionError):  # a 10 is rolled again, so this is refused
        screen.taps({box: "10"})
    assert gm.desk.log() == before and gm.desk.question["kind"] == "turn"
    screen.taps({box: "11"})
    (entry,) = gm.desk.log(1)
    assert (entry["actor"]["id"], entry["what"]) == (who, box.lower())
    assert entry["dice"][0]["faces"] == [11]
    gm.desk.undo()
    assert gm.desk.log() == before and gm.desk.question["kind"] == "turn"


def test_no_trade_is_offered_with_a_hidden_hero(campaign):
    id, gm = fight(campaign, "H; V", [INES, {**INES, "name": "Mole"}])
    for who, card in (("ines", 20), ("mole", 21)):
        gm.desk.act({"do": "draw", "who": who})
        gm.desk.answer({"card": card})
        gm.desk.act({"do": "pool", "who": who, "card": card, "anyway": True})
    phone = Screen(campaign, id, "Ines")
    assert "Trade" in phone.labels
    gm.desk.set_veil(["mole"], HIDDEN)
    assert "Trade" not in phone.labels
