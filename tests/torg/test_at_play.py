"""Pips, hot keys, what real dice need, and a phone's controls, with no browser."""

import pytest

from tests.screens import Screen
from tests.torg.stage import ALLY, BARON, GUARD, INES, Stage, attack, encounter, use
from wilddie.core.play import HIDDEN

pytest_plugins = ["tests.screens"]


def fight(campaign, first, heroes=(INES,), villains=(GUARD, GUARD, BARON)):
    id = campaign.start_fight(encounter(heroes, villains, deck="real", hands="tracked"))
    gm = Screen(campaign, id)
    gm.desk.answer({"card": 1, "lines": {"standard": first, "dramatic": first}})
    return id, gm


def texts(screen):
    return [getattr(each, "text", "") for each in screen.client.layout.descendants()]


def press(screen, *keys):
    for key in keys:
        (tap,) = [e for e in screen.client.layout.descendants() if e.props.get("data-key") == key]
        screen.taps((tap.props["aria-label"], -1 if key == "Enter" else 0))


@pytest.mark.parametrize(
    ("counts", "names"), [((2, 1), ["1", "2", "3"]), ((1, 2), ["", "2", "3"]), ((1, 1), ["", "2"])]
)
def test_reinforcements_carry_on_the_numbers(counts, names):
    stage = Stage([INES], [BARON])
    for count in counts:
        stage.act("add", sheet=GUARD, count=count)
    assert [who.name.removeprefix("Guard").strip() for who in stage.fight.fighters[2:]] == names


def test_latecomers_stand_apart_on_the_board():
    stage = Stage([INES], [BARON], map={"size": [30, 20]}).act("add", sheet=GUARD, count=3)
    assert len({(who.x, who.y) for who in stage.fight.fighters}) == 5


def test_a_hidden_reinforcement_is_badged_alone_and_stays_out_of_its_groups_roll(campaign):
    _, gm = fight(campaign, "V; H")
    gm.taps("Add", "Hidden", ("Guard", -1))
    assert "hidden: 3" in texts(gm) and "hidden" not in texts(gm)
    chips = [label for label in gm.labels if label in ("Guard", "Guard 2", "Guard 3", "Baron")]
    assert chips[:4] == ["Guard", "Guard 2", "Guard 3", "Baron"]
    gm.taps("Guard: all", "Attack ×2")
    assert [e["what"] for e in gm.desk.log() if e.get("dice")] == ["Submachine gun ×2"]
    gm.desk.set_veil(["guard", "guard-2"], HIDDEN)
    assert "hidden" in texts(gm)


def test_an_extra_die_says_what_it_needs():
    def need(dn, first, boost=False):
        stage = Stage(pools={"ines": "action" * boost}).do(use("fire combat", dn), first)
        play = (stage.take("action") if boost else stage).play
        key = next(o["key"] for o in play.entries[-1]["offers"] if "possibility" in o["purpose"])
        return play.take(key).question["rolls"][0]["need"]

    assert need(20, "4") == 15  # 14 wants +6, which is a 19
    assert need(20, "4", boost=True) is None  # 15 would leave out the card
    assert need(20, "9") == 1  # it counts as 10
    assert need(12, "15") is None  # already a success


def test_a_turn_from_the_keyboard(campaign):
    _, gm = fight(campaign, "H; V", [ALLY, INES], [GUARD, GUARD])
    gm.desk.act({"do": "draw", "who": "ines"})
    gm.desk.answer({"card": 20})
    press(gm, "ArrowDown", "ArrowRight", "9", "c", "q", "Enter")
    order = gm.desk.play.order
    assert (order["who"], order["targets"], order["pool"]) == ("ines", ["guard-2"], 20)
    (roll,) = [e for e in gm.desk.log() if e.get("dice")]
    assert {"medium range", "partial concealment"} <= {term["source"] for term in roll["terms"]}


def test_a_phone_has_range_and_cover_in_view_and_its_weapons_out_of_turn(campaign):
    id, gm = fight(campaign, "H; V", [INES, ALLY], [GUARD])
    phone = Screen(campaign, id, "Ines")
    assert "Partial cover" in texts(phone)  # the folded chart has the long names
    phone.taps("Partial concealment", ("Attack", -1))
    assert gm.desk.play.order["modifiers"] == ["conceal-partial"]
    assert "melee weapons 13, damage 15" in texts(phone)


def test_a_standing_answer_to_counters_leaves_the_other_heroes_their_chance():
    stage = Stage([INES, {**ALLY, "possibilities": 1}], [BARON], cards=["V; H"])
    stage.do(attack("ines"), "2").take("possibility")
    play = stage.play.with_standing("ines", "counter", "leave it to the others")
    assert [option["key"] for option in play.question["options"]] == ["possibility ally", "no"]
    assert play.answer("possibility ally").scene().named("ally").possibilities == 0
    play = play.with_standing("ally", "counter", "leave it to the others")
    assert (play.question["kind"], play.question["who"]) == ("dice", "baron")


def test_a_phone_sets_that_standing_answer(campaign):
    id, gm = fight(campaign, "V; H", [INES], [BARON])
    phone = Screen(campaign, id, "Ines")
    gm.desk.act({"do": "roll", "who": "baron", "skill": "dodge"})
    gm.taps("Spend a possibility")
    phone.taps("Always leave it to the others")
    assert gm.desk.question["kind"] == "turn"
    assert phone.desk.standing() == [("ines", "counter", "leave it to the others")]


def test_that_answer_serves_a_hero_who_is_not_the_first_that_could_counter(campaign):
    id, gm = fight(campaign, "V; H", [INES, {**ALLY, "possibilities": 1}], [BARON])
    phone = Screen(campaign, id, ALLY["name"])
    for taps in (["Always leave it to the others"], []):
        gm.desk.act({"do": "roll", "who": "baron", "skill": "dodge"})
        gm.taps("Spend a possibility")
        phone.taps(*taps)
        assert phone.desk.question["prompt"] == f"Waiting for {INES['name']}"
        gm.taps("Let it be rolled")


def test_a_long_pool_is_cut_short_on_the_gms_row(campaign):
    _, gm = fight(campaign, "H; V")
    for card in range(20, 25):
        gm.desk.act({"do": "draw", "who": "ines"})
        gm.desk.answer({"card": card})
        gm.desk.act({"do": "pool", "who": "ines", "card": card, "anyway": True})
    assert "and 3 more" in texts(gm)


def test_foes_who_look_alike_share_a_line_on_a_phone(campaign):
    id, gm = fight(campaign, "V; H", [INES], [GUARD] * 5)
    gm.desk.set_veil(["guard-5"], HIDDEN)
    gm.desk.act({"do": "set", "who": "guard-2", "o": True})
    gm.desk.act({"do": "set", "who": "guard-3", "shock": 2})  # which a player cannot see
    assert {"Guard 1, 3, 4", "Guard 2"} <= set(texts(Screen(campaign, id, "Ines")))


def test_a_possibility_takes_one_tap_once_the_gm_always_lets_it_be_rolled(campaign):
    _, gm = fight(campaign, "H; V", [INES], [BARON])
    roll = {"do": "roll", "who": "ines", "skill": "dodge"}
    gm.desk.act(roll)
    gm.taps("Spend a possibility", "Always", "Let it be rolled")
    gm.desk.act(roll)
    gm.taps("Spend a possibility")
    assert gm.desk.question["kind"] == "turn" and gm.desk.scene.named("ines").possibilities == 8
