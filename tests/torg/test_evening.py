"""Seats and secrets, what carries over, amending, making heroes, and paper."""

import json

import pytest

from tests.torg.stage import ALLY, BARON, GUARD, INES, Stage, attack, encounter, pack, use
from wilddie.core.amending import Amendment, PastAction
from wilddie.core.company import Company
from wilddie.core.play import HIDDEN, Play
from wilddie.core.sitting import NotYours, Sitting
from wilddie.dice.source import RandomDice
from wilddie.errors import Refused
from wilddie.games.torg import making
from wilddie.games.torg.encounter import begin
from wilddie.games.torg.game import GAME
from wilddie.games.torg.nights import is_dead
from wilddie.games.torg.rules.book import book_of
from wilddie.games.torg.sheet import read_sheet

EVENING = GAME.evening
RICH_ALLY = {**ALLY, "possibilities": 2}
DUEL = {"do": "duel"}


def seat(play, name="Ines"):
    return Sitting(play, EVENING, [name] if name else [], "Heroes")


def test_nobody_is_asked_to_counter_a_hidden_figure_or_told_of_a_hidden_storm():
    stage = Stage([INES, ALLY], [BARON], cards=["V; H"]).do(use("dodge"), "2").take("possibility")
    assert seat(stage.play).question["purpose"] == "counter"
    assert seat(stage.play.with_veil(["baron"], HIDDEN)).question["kind"] == "wait"
    stage = (
        Stage([INES, ALLY], [BARON]).act("storm", "ally", target="baron").act("end-storm", "ally")
    )
    assert "storm" in str(seat(stage.play).log(stage.log))
    assert "storm" not in str(seat(stage.play.with_veil(["ally", "baron"], HIDDEN)).log(stage.log))


def test_a_hidden_figures_counter_is_told_to_nobody_by_name():
    stage = Stage([INES], [BARON]).do(use("dodge"), "2").take("possibility", "possibility baron")
    assert "Baron" in str(seat(stage.play).log(stage.log))
    for name in ("Ines", ""):
        log = seat(stage.play.with_veil(["baron"], HIDDEN), name).log(stage.log)
        assert "baron" not in str(log).lower() and "counters" not in str(log)
        (told,) = [entry for entry in log if entry["result"] == "no extra die"]
        assert told["actor"]["name"] == "Someone unseen"


def test_any_hero_who_has_yet_to_act_is_asked():
    stage = Stage([INES, ALLY], [GUARD])
    assert stage.asked == "ines"
    play = seat(stage.play, "Ally").answer({"do": "pass", "who": "ally"})
    assert seat(play, "Ally").question["kind"] == "wait"
    assert seat(play).question["kind"] == "turn"


@pytest.mark.parametrize(
    "answer",
    [
        {"do": "pass"},  # with no `who`, it would be Ines's action
        {"do": "pass", "who": "ines"},
        attack("guard", who="ally", add=9),
        attack("guard", who="ally", helpers=["ines"]),
        attack("guard", who="ally", also=[{"do": "taunt", "targets": ["guard"], "add": 9}]),
        {"do": "move", "who": "ally", "targets": ["guard"], "distance": -99},
        {"do": "move", "who": "ally", "x": 90, "y": 0},
    ],
)
def test_a_seat_orders_only_its_own_hero_and_within_the_rules(answer):
    with pytest.raises(NotYours):
        seat(Stage([INES, ALLY], [GUARD]).play, "Ally").answer(answer)


@pytest.mark.parametrize(
    "act",
    [
        {"do": "set", "who": "ines", "possibilities": 99},
        {"do": "draw", "who": "ines"},
        {"do": "roll", "who": "ines", "skill": "dodge", "add": 9},
        {"do": "critical", "who": "ally"},
        {"do": "end", "who": "ines", "winner": "Heroes"},
    ],
)
def test_overrides_are_the_gms(act):
    with pytest.raises(NotYours):
        seat(Stage([INES, ALLY], [GUARD]).play).act(act)


def test_a_trade_needs_the_other_players_consent():
    stage = Stage([INES, ALLY], pools={"ines": "idea", "ally": "haste"}, hands={"ally": "hero"})
    trade = {"do": "trade", "who": "ines", "card": 89, "with": "ally", "for": 49}
    for unfair in (trade, {**trade, "ask": True, "for": 73}):
        with pytest.raises(NotYours):
            seat(stage.play).act(unfair)
    asked = seat(stage.play).act({**trade, "ask": True})
    assert seat(asked).question["kind"] == "wait"
    assert seat(asked, "Ally").answer("no").scene().named("ines").pool == [89]
    assert seat(asked, "Ally").answer("yes").scene().named("ines").pool == [49]


def test_each_player_counters_only_with_their_own_possibilities():
    stage = Stage([INES, RICH_ALLY], [BARON], cards=["V; H"]).do(attack("ines"), "2")
    stage.take("possibility")
    with pytest.raises(NotYours):
        seat(stage.play, "Ally").answer("possibility ines")
    fight = seat(stage.play, "Ally").answer("possibility ally").scene()
    assert (fight.named("ines").possibilities, fight.named("ally").possibilities) == (10, 1)


def test_a_storm_does_not_give_away_the_villains_reality():
    mighty = {**BARON, "attributes": {**BARON["attributes"], "spirit": 75}}
    stage = Stage([INES], [mighty]).act("storm", "baron", target="ines")
    assert "77" in stage.text
    sitting = seat(stage.play)
    assert sitting.question["kind"] == "storm"
    assert "77" not in json.dumps(sitting.log(stage.log))


def night(*sheets):
    def load(state):
        return Company(state, pack(), EVENING)

    members = [{"id": s["name"].lower(), "sheet": read_sheet(s, book_of(pack()))} for s in sheets]
    play = Play.begin(load({"members": members}), load, "fixed").with_real_dice("Players", True)
    return play.answer({"do": "start-night"})


def test_what_a_scene_did_is_carried_into_the_next():
    stage = Stage(
        [{**INES, "possibilities": 0}], [BARON], storm=["Ines", "Baron"], pools={"ines": "idea"}
    )
    stage.act("damage", "ines", points=9).do(DUEL, "11", "11")
    [member] = night(INES).scene().members
    member.kept.update(EVENING.kept(stage.fight, "ines", member))
    assert EVENING.standing(member, pack()) == "0 possibilities, 1 wound, 3 shock, K, 1 card"
    fight = begin(encounter())
    EVENING.bring(fight, "ines", member)
    ines = fight.named("ines")
    assert (ines.wounds, ines.k, ines.shock, ines.adds_lost, ines.hand) == (1, True, 3, 1, [89])
    assert (ines.possibilities, 89 in fight.deck.pile) == (0, False)


def test_between_fights_heroes_roll_heal_and_are_rewarded():
    play = night({**INES, "shock": 5, "k": True}, ALLY)
    play = play.act({"do": "first-aid", "who": "ally", "target": "ines"}).answer("11")
    play = play.act({"do": "roll", "who": "ines", "skill": "dodge"}).answer("7")
    offers = play.entries[-1]["offers"]
    play = play.take(next(o["key"] for o in offers if "possibility" in o["label"])).answer("3")
    assert play.entries[-1]["totals"] == [17]  # 13, and +4 for 7 and 10
    play = play.act({"do": "attend", "who": "ally", "present": False})
    play = play.act({"do": "end-adventure", "award": 6})
    standings = [EVENING.standing(member, pack()) for member in play.scene().members]
    assert standings == ["15 possibilities", "0 possibilities"]


def test_only_the_dead_are_not_expected_at_the_next_night():
    play = night(INES, ALLY).act({"do": "set", "who": "ines", "wounds": 4})
    play = play.act({"do": "set", "who": "ally", "wounds": 3})
    assert [is_dead(member) for member in play.scene().members] == [True, False]


def test_advances_are_paid_from_what_the_nights_have_kept():
    orla = making.templates()[0]
    [member] = night(orla).scene().members
    member.kept["possibilities"] = 4
    once = making.advance(orla, pack(), "dodge")  # a third add, for 3
    EVENING.check_change(orla, once, member.kept, pack())
    with pytest.raises(Refused, match="cost 3 more"):
        EVENING.check_change(orla, making.advance(once, pack(), "dodge"), member.kept, pack())
    member.sheet = once
    assert EVENING.standing(member, pack()) == "1 possibility"
    with pytest.raises(Refused, match="only by advancing"):
        EVENING.check_change(once, orla, member.kept, pack())


@pytest.mark.parametrize(
    "change",
    [
        {"possibilities": 11},
        {"cards": [64]},
        {"race": "giant"},
        {"weapons": [{"name": "Dagger", "add": 30}]},
    ],
)
def test_a_player_cannot_give_a_new_hero_what_is_the_gms_to_give(change):
    hero = making.from_template(making.templates()[0], "Bran", pack())
    EVENING.check_change(None, hero, {}, pack())
    with pytest.raises(Refused, match="only the GM"):
        EVENING.check_change(None, {**hero, **change}, {}, pack())


def test_random_heroes_are_legal_with_nothing_left_to_spend():
    strict = pack("ban: [dodge, Broadsword]\nmaking: {attribute_points: 40, skill_adds: 30}")
    for rules in (pack(), strict):
        heroes = [EVENING.random_character(rules, RandomDice(seed)) for seed in range(60)]
        assert [GAME.check(hero, rules, True) for hero in heroes] == [[]] * 60
        assert len({hero["tag"] for hero in heroes}) > 10
        assert len({hero["name"] for hero in heroes}) > 10


def test_an_older_attack_is_amended_without_undoing_what_followed():
    stage = Stage([INES], [GUARD], cards=[{"approved": ["attack"]}]).do(attack("guard"), "13")
    then = stage.play  # 16 against Toughness 9: a knockdown, a K and 5 shock, and a card
    stage.do({"do": "pass"}).act("set", "guard", shock=7)
    past = PastAction(then, 0, stage.play, EVENING)
    label = "High concealment"
    fight = Amendment(past, label, past.choices()[label], []).apply(stage.play).scene()
    guard = fight.named("guard")
    assert len(stage["ines"].hand) == 1
    assert (guard.shock, guard.k, guard.prone, fight.named("ines").hand) == (2, False, False, [])
    assert fight.round == 2


def test_paper_and_the_reference_follow_the_pack():
    rules = pack("modifiers: {vital: {damage: 6}}")
    articles = {article.title: article for article in EVENING.reference(rules)}
    assert articles["Vital blow"].text == "Attack: action −5, damage +6."
    assert articles["The storm table"].mark == "stand-in"
    assert articles["The damage table"].table[9] == [
        "8",
        "1 wound, K/O, 7 shock",
        "knockdown, K, 2 shock",
    ]
    assert articles["The multi-action chart"].table[3] == ["3-4", "−3", "−1", "0", "+1", "+2", "+3"]
    blocks = {b.heading: b for b in EVENING.printed(read_sheet(INES, book_of(rules)), rules)}
    assert ["Fire combat", "DEX", "+3", "14"] in blocks["Skills"].table
    assert blocks["Defence and damage"].tracks["Shock"] == 10
