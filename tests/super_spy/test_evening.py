"""Seats, game nights, amending, making a Name, and paper."""

import pytest

from tests.super_spy.stage import PACK, Stage, misses, one
from wilddie.campaign.campaign import Campaign
from wilddie.core.amending import Amendment, PastAction
from wilddie.core.encounter import Encounter
from wilddie.core.encounterfile import load_encounter
from wilddie.core.files import Document
from wilddie.core.packfile import pack_from
from wilddie.core.play import HIDDEN, Play
from wilddie.core.problems import legal
from wilddie.core.sitting import NotYours, Sitting
from wilddie.dice.source import RandomDice
from wilddie.errors import Refused
from wilddie.games.super_spy.forces import recast
from wilddie.games.super_spy.game import GAME
from wilddie.workshop.editing import with_entries

EVENING = GAME.evening


def begun(fight, real=True):
    play = Play.begin(fight, lambda state: GAME.fights.load(state, PACK), "seed")
    return play.with_real_dice("Good", real).with_real_dice("Bad", real)


def seat(play, *names):
    return Sitting(play, EVENING, list(names), "Good")


def house_rules(text):
    return pack_from(Document("own.yaml", text))


def test_a_main_name_leads_the_minions_and_a_villain_is_not_had_by_taking_his_name():
    fight = Stage(["agent", "pilot", "commandos"], ["villain", "henchmen"]).fight
    assert EVENING.played_by(fight, ["agent"], "Good") == ["agent", "commandos"]
    assert EVENING.played_by(fight, ["pilot"], "Good") == ["pilot"]
    assert EVENING.played_by(fight, ["villain"], "Good") == []


def test_two_phones_take_a_side_each_of_the_two_player_mission():
    path = GAME.folder / "examples" / "encounters" / "the-defector.yaml"
    fight = GAME.fights.begin(load_encounter(path))
    for name, side in (("Agent Marlowe", "Agency"), ("Baron Kessler", "Syndicate")):
        assert EVENING.played_by(fight, [name], "Agency") == [u.id for u in fight.force(side)]


@pytest.mark.parametrize(
    ("verb", "given"),
    [
        ("answer", {"do": "pass", "who": "agent"}),
        ("answer", {"do": "end"}),
        ("answer", {"do": "fire", "who": "pilot", "target": "villain", "distance": 1}),
        ("act", {"do": "set", "who": "pilot", "luck": 9}),
        ("act", {"do": "skill", "who": "agent", "skill": "driving"}),
        ("act", {"do": "map-place", "who": "pilot", "x": 9, "y": 9}),
    ],
)
def test_a_seat_orders_only_its_own_units_and_overrules_nothing(verb, given):
    play = begun(Stage([one("agent", (1, 1)), one("pilot", (1, 9))], ["villain"]).fight)
    with pytest.raises(NotYours):
        getattr(seat(play, "pilot"), verb)(given)
    moved = seat(play, "pilot").answer({"do": "move", "who": "pilot", "to": [3, 9]})
    assert moved.question["purpose"] == "reactions"


def test_a_seat_ticks_its_own_reactions_and_the_gm_those_of_several_players():
    s = Stage(["agent", "pilot"], ["villain"], initiative="Bad")
    play = begun(s.fight).answer({"do": "fire", "who": "villain", "target": "agent"})
    assert seat(play, "agent").question["kind"] == "wait"
    both = seat(play, "agent", "pilot")
    assert both.question["mover"] == "villain"
    assert both.answer([{"who": "pilot", "cover": 1}]).question["kind"] == "dice"


def test_the_gm_ticks_who_reacts_to_a_hidden_unit():
    s = Stage([one("agent", (1, 1))], [one("villain", (9, 1))], initiative="Bad")
    play = begun(s.fight).with_veil(["villain"], HIDDEN)
    question = seat(play.answer({"do": "move", "who": "villain", "to": [9, 5]}), "agent").question
    assert question["kind"] == "wait"


def lurking(at, **options):
    foes = [one("villain", (11, 10)), one("henchmen", at)]
    stage = Stage([one("agent", (1, 10))], foes, **options)
    stage.agent.pinned = at == (1, 14)
    return begun(stage.fight).with_veil(["henchmen"], HIDDEN)


@pytest.mark.parametrize(
    ("at", "order"),
    [
        ((6, 10), {"do": "fire", "target": "villain"}),  # in the line of fire
        ((1, 14), {"do": "move", "to": [1, 12]}),  # the nearest enemy of a Pinned unit
    ],
)
def test_a_hidden_unit_forbids_no_order_and_leaves_no_mark_in_the_log(at, order):
    order = {**order, "who": "agent"}
    with pytest.raises(Refused):
        lurking(at).with_veil(["henchmen"], "").answer(order)
    plays = [seat(lurking(at), "agent").answer(order)]
    plays.append(seat(lurking((30, 30)), "agent").answer(order))
    near, far = (seat(play, "agent").log(play.entries) for play in plays)
    assert near == far and near


def test_a_pinned_unit_is_refused_by_the_nearest_foe_that_it_knows_of():
    with pytest.raises(Refused, match="may not advance"):  # though this is away from the henchmen
        seat(lurking((1, 14)), "agent").answer({"do": "move", "who": "agent", "to": [4, 9]})


@pytest.mark.parametrize(("veil", "fires"), [(HIDDEN, True), ("", False)])
def test_a_unit_in_the_line_of_fire_stops_a_reaction_only_if_it_is_seen(veil, fires):
    play = lurking((6, 10), initiative="Bad").with_veil(["henchmen"], veil)
    play = play.answer({"do": "move", "who": "villain", "to": [12, 10]})
    options = seat(play, "agent").question.get("options", [])
    assert ({"key": "agent", "label": "agent fires"} in options) == fires


def test_an_action_plays_on_as_it_began_though_a_unit_is_revealed_in_the_middle():
    play = lurking((6, 10), initiative="Bad").answer(
        {"do": "move", "who": "villain", "to": [12, 10]}
    )
    play = play.with_veil(["henchmen"], "")
    assert not play.drifted()
    assert play.answer(["agent"]).question["kind"] == "dice"


def test_a_question_does_not_name_a_hidden_attacker_even_in_its_key():
    play = lurking((6, 10), initiative="Bad").answer(
        {"do": "fire", "who": "henchmen", "target": "agent"}
    )
    while not (play.question["who"] == "agent" and "defence" in play.question["purpose"]):
        play = play.answer([] if play.question["kind"] == "ticks" else "")
    assert "henchmen" in play.question["key"]
    question = seat(play, "agent").question
    assert question["kind"] == "dice" and "henchmen" not in str(question)


def test_a_hidden_unit_neither_blocks_an_extra_attack_nor_is_offered_for_one():
    play = lurking((6, 10)).answer({"do": "fire", "who": "agent", "target": "villain"}).answer([])
    play = play.answer("").answer("")
    while not play.question["opens"]:
        play = play.answer("")

    def offered(log):
        return [o["purpose"] for e in log for o in e.get("offers", []) if "attack" in o["purpose"]]

    assert offered(seat(play, "agent").log(play.entries)) == ["extra attack on villain"]


def test_hidden_security_forces_and_hidden_friends_leave_no_trace():
    police = {"Police": [one("policeman", (30, 30), skills=[])]}
    good = [one("agent", (1, 1)), one("pilot", (1, 5))]
    s = Stage(good, [one("villain", (9, 1))], others=police, security="Police")
    play = begun(s.fight).with_veil(["policeman", "pilot"], HIDDEN)
    play = seat(play, "agent").answer({"do": "end"}).answer({"do": "end"})
    assert "Security forces" in str(play.entries)
    assert "olice" not in str(seat(play, "agent").log(play.entries))


def test_a_night_keeps_a_record_and_each_mission_starts_afresh(tmp_path):
    campaign = Campaign(tmp_path / "spies.wilddie")
    campaign.shelf(GAME.name).add(one("pilot").sheet, True)
    night = campaign.nights(GAME.name)
    who = night.play.scene().members[0].id
    for act in ({"do": "start-night"}, {"do": "skill", "who": who, "skill": "driving"}):
        night.move(night.revision, lambda play, act=act: play.act(act))
    assert night.log()[-1]["dice"][0]["sides"] == 8  # one die type below her d10
    mission = Encounter("Raid", PACK, {"Good": [one("pilot")], "Bad": [one("henchmen")]})
    for winner in ("Good", "Bad"):
        fight = campaign.scene(campaign.start_fight(mission))
        assert fight.play.scene().unit("pilot").wounds == 3
        for act in ({"do": "set", "who": "pilot", "wounds": 1}, {"do": "end", "winner": winner}):
            fight.move(fight.revision, lambda play, act=act: play.act(act))
    campaign.come_back(GAME.name)
    assert EVENING.standing(night.play.scene().members[0], PACK) == "missions: 2, won: 1"
    campaign.close()


def test_amending_a_shot_takes_back_its_wounds_and_keeps_later_ones():
    order = {"do": "fire", "who": "agent", "target": "villain", "distance": 12}
    then = begun(Stage(["agent", "pilot"], ["villain"]).fight).answer(order).answer([])
    # Only the seventh die, for optimum range, hits. A 1 on the chart costs two wounds.
    then = then.answer(misses(6) + "9").answer(misses(5)).answer("1").answer("3 hits")
    now = then.act({"do": "set", "who": "villain", "wounds": 2})
    past = PastAction(then, 0, now, EVENING)
    label = "Beyond optimum range"
    amendment = Amendment(past, label, past.choices()[label], [])
    assert [words for words, _ in amendment.changes] == ["villain: wounds left 2 → 4"]
    assert amendment.apply(now).scene().unit("villain").wounds == 4


def test_random_names_are_legal_varied_and_keep_to_a_ban():
    pack = house_rules("extends: super-spy\nban: [trademark weapon, Exploding pen, flying]")
    sheets = [EVENING.random_character(pack, RandomDice(seed)) for seed in range(40)]
    assert all(legal(GAME.check(sheet, pack, True)) for sheet in sheets)
    assert {sheet["role"] for sheet in sheets} == {"main", "supporting"}


def test_a_player_cannot_give_themselves_the_gms_overrides():
    sheet = EVENING.blank_character(PACK)
    raised = {**sheet, "gadget_limit": 9}
    with pytest.raises(Refused, match="only the GM"):
        EVENING.check_change(sheet, raised, {}, PACK)
    EVENING.check_change(raised, {**raised, "luck": 4}, {}, PACK)


def test_a_unit_can_change_its_role_and_back():
    minions = recast(one("agent").sheet, "minions")
    assert (minions["figures"], minions["skills"], "luck" in minions) == (4, ["shooting"], False)
    assert "figures" not in recast(minions, "supporting")


def test_a_house_rule_keeps_the_rest_of_the_pack_and_reaches_paper_and_the_reference():
    own = "extends: super-spy  # ours\nSettings: {Gadget dice: 3}\n"
    own = with_entries(own, {("settings", "gadget_dice"): 4})
    own = with_entries(own, {("charts", "with_medic", "6"): "killed"})
    assert own.startswith("extends: super-spy  # ours\nSettings: {Gadget dice: 4}\n")
    pack = house_rules(own)
    articles = {article.title: article for article in EVENING.reference(pack)}
    assert "adds 4 dice" in articles["Gadgets"].text and articles["Gadgets"].mark == "stand-in"
    assert "5: OK (unconfirmed). 6: Killed." in articles["With-medic chart"].text
    blocks = {block.heading: block for block in EVENING.printed(one("agent").sheet, pack)}
    assert blocks["Main Name"].tracks == {"Wounds": 6, "Luck": 6}
    assert blocks["When hit"].table[6] == ["6", "Killed", "loses 2 wounds", "Forced Back"]
