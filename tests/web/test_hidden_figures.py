"""The same scene and the same moves, with and without a hidden foe that does nothing to anyone.

All that a seat is sent must be the same: its page, the TV's, the route's and every refusal.
"""

import json
import random
import re
from collections import Counter
from functools import partial
from itertools import chain
from unittest.mock import patch

import pytest

from tests.conformance.shipped import RUNS
from tests.savage import chaos as savage_chaos
from tests.savage.rules import staging as savage
from tests.savage.setpieces import sets
from tests.screens import Screen, blank_page, campaign  # noqa: F401 (a fixture)
from tests.super_spy import chaos as spy_chaos
from tests.super_spy import stage as spy
from tests.torg import chaos as torg_chaos
from tests.torg import stage as torg
from wilddie.campaign.history import FIGHT, SET_PIECE, scenes_of
from wilddie.core.company import GM
from wilddie.core.encounter import Encounter
from wilddie.core.play import HIDDEN, REVEALED, Play
from wilddie.core.wording import sentence
from wilddie.errors import BadInput
from wilddie.web.api import _shown
from wilddie.web.seat import Visit, seat_page

MOVES = 8 if RUNS == 1 else 60
MAP = {"size": [30, 30]}
OWN_IDS = {"for": "", "data-draft": ""}  # of the element and of the scene
FILLER = 21  # the 7 of Diamonds


def savage_fight(pack, rng, lurks):
    def spot():
        return rng.randint(1, 5), rng.randint(1, 3)

    rifle = {**savage.GUN, "name": "Rifle", "tags": ["two-hands"]}
    heroes = [savage.hero("Ann", weapons=[rifle, savage.SWORD]), savage.hero("Pal")]
    heroes = [savage.some(sheet, at=spot()) for sheet in heroes]
    foes = [savage.some(savage.truck(seats=1), at=spot()), savage.some(savage.boss(), at=spot())]
    lurker = savage.some(savage.hero("Lurker"), at=spot())
    sides = {"Heroes": heroes, "Foes": foes + [lurker] * lurks}
    return FIGHT, Encounter("Case", sets.pack_named(pack), sides, options={"map": MAP})


def set_piece(pack, kind, rng, lurks):
    heroes = [savage.hero("Ann", edges=["Fleet-Footed"], battle=8), savage.hero("Pal")]
    lurker = [savage.hero("Lurker", edges=["Fleet-Footed"], smarts=4)] * lurks
    if kind == "task":
        return SET_PIECE, sets.encounter(pack, kind, heroes + lurker, trait="smarts", tokens=9)
    chase = {"quarry": rng.choice(["Heroes", "Foes"]), "lead": rng.randint(0, 4)}
    options = chase if kind == "chase" else {}
    foes = [savage.boss(battle=12, agility=12, spirit=12, shooting=12), *lurker]
    return SET_PIECE, sets.encounter(pack, kind, heroes, foes, **options)


def torg_fight(rng, lurks):
    heroes = [{**torg.INES, "name": name} for name in ("Ann", "Pal")]
    foes = [torg.GUARD, torg.BARON] + [{**torg.BARON, "name": "Lurker"}] * lurks
    return FIGHT, torg.encounter(heroes, foes, torg.pack("settings: {hand_size: 4}"))


def spy_fight(rng, lurks):
    good = [spy.one("agent", (2, 10), name="Ann"), spy.one("pilot", (2, 15), name="Pal")]
    bad = [spy.one("villain", (14, 10)), spy.one("commandos", (14, 16))]
    bad += [spy.one("henchmen", (rng.randint(4, 10), rng.randint(9, 14)), name="Lurker")] * lurks
    options = {"map": MAP, "initiative": rng.choice(["Good", "Bad"])}
    return FIGHT, Encounter("Case", spy.PACK, {"Good": good, "Bad": bad}, options=options)


def from_the_menu(rng, play):
    piece = play.scene()
    return rng.choice(piece.menu(piece.acting).options).answer


CASES = {
    "deluxe": (partial(savage_fight, sets.HALO), savage_chaos.answer, savage_chaos.act),
    "adventure": (partial(savage_fight, sets.SWADE), savage_chaos.answer, savage_chaos.act),
    "torg": (torg_fight, torg_chaos.answer, torg_chaos.act),
    "spy": (spy_fight, spy_chaos.answer, spy_chaos.act),
    "card chase": (partial(set_piece, sets.DELUXE, "chase"), from_the_menu, None),
    "track chase": (partial(set_piece, sets.SWADE, "chase"), from_the_menu, None),
    "task": (partial(set_piece, sets.SWADE, "task"), from_the_menu, None),
    "battle": (partial(set_piece, sets.SWADE, "battle"), from_the_menu, None),
}


def television(campaign):  # noqa: F811
    """It stays on the scene that is now in play."""
    with blank_page() as client, patch("wilddie.web.seat.follow"):
        seat_page(Visit(campaign, campaign.seats.gm, False), tv=True)
    return client


class World:
    def __init__(self, campaign, case, seed, lurks):  # noqa: F811
        rng = random.Random(seed)
        kind, encounter = CASES[case][0](rng, lurks)
        if seed % 4 == 3 and encounter.options.pop("map", None):
            for troop in chain(*encounter.sides.values()):
                troop.at = None
        scene = scenes_of(encounter.pack.game, kind).begin(encounter)
        field = getattr(scene, "field", scene)
        if hasattr(field, "dealt"):  # so that the lurker's card changes nobody else's
            dealt = 1 if case == "card chase" else len(field.standing)
            field.deck.stacked = rng.sample(range(52), 4)[:dealt] + [FILLER] * 200
        self.history = campaign.scene(campaign._begin(kind, "Case", scene, encounter.pack))
        self.lurker = scene.figures()[-1].id if lurks else "nobody"
        self.move(lambda play: play.with_veil([self.lurker], HIDDEN))
        self.move(lambda play: play.with_real_dice(scene.figures()[0].id, seed % 3 == 2))
        self.pages = [Screen(campaign, self.history.id, "Ann").client, television(campaign)]

    @property
    def play(self):
        return self.history.play

    def move(self, move):
        self.history.move(self.history.revision, move)

    def seat_move(self, name, verb, given):
        """The refusal, if there is one."""
        try:
            self.move(lambda _: getattr(self.history.sitting([name]), verb)(given))
        except BadInput as error:
            return type(error), str(error)
        return None

    def idling(self):
        """The GM's answer for the lurker, if play waits for nobody else."""
        question = self.play.question or {"who": "", "kind": ""}
        if question["kind"] == "activation":
            alone = [unit.id for unit in self.play.scene().waiting()] == [self.lurker]
            return {"do": "pass", "who": self.lurker} if alone else None
        keys = [option["key"] for option in question.get("options", [])]
        others = [key for key in keys if self.lurker not in key]
        if question["kind"] == "ticks" and not others:
            return []
        if question["who"] != self.lurker:
            return None
        if keys:
            return keys[-1]
        return {"do": "complication" if "a complication" in question["prompt"] else "pass"}

    def sent(self):
        route = json.loads(_shown(self.history, self.history.sitting(["Ann"]), 0).body)
        page = [
            (each.tag, each.classes[:], {**each.props, **OWN_IDS}, each._text)
            for client in self.pages
            for each in client.layout.descendants()
            if "data-revision" not in each.props
        ]
        return [route["question"], route["over"], *route["log"], *page]

    def lurker_is_involved(self):
        """Whether a blow has passed between it and anyone, or it has helped a foe to gang up."""
        told = [entry for entry in self.play.entries if "target" in entry]
        return any("Lurker" in sentence(e) or "Gang Up" in sentence(e) for e in told)

    def asked(self):
        return [n for n in ("Ann", "Pal") if self.history.sitting([n]).question["kind"] != "wait"]

    def offers(self):
        log = self.history.sitting(["Ann"]).log(self.play.entries)
        return [offer for entry in log for offer in entry.get("offers", [])]


def assert_same(plain, haunted):
    for without, lurking in zip(plain.sent(), haunted.sent(), strict=True):
        assert lurking == without, "\n".join(map(sentence, haunted.history.log(-12)))


def next_move(rng, case, plain):
    """Who makes it, with no name for the GM; its verb; and what is given."""
    _, answer, act = CASES[case]
    play, seat = plain.play, rng.choice(["Ann", "Pal"])
    if plain.offers() and rng.random() < 0.2:
        return "Ann", "take", rng.choice(plain.offers())["key"]
    if act and rng.random() < 0.2:
        return seat, "act", act(rng, play)
    asked = plain.asked()
    if asked and play.question["opens"] and rng.random() < 0.8:
        given = answer(rng, play)
        if isinstance(given, dict):
            given = {key: value for key, value in given.items() if key != "anyway"}
        return rng.choice(asked), "answer", given
    if play.question["kind"] == "dice":
        return "", "answer", ""
    record = play.auto(plain.history.tactic()).data["records"][play.question["key"]]
    given = record["answer"]
    # The GM, unlike a player, is told when a hidden figure is in the way.
    return "", "answer", {**given, "anyway": True} if play.question["kind"] == "turn" else given


@pytest.mark.parametrize("seed", range(RUNS))
@pytest.mark.parametrize("case", CASES)
def test_a_hidden_foe_changes_nothing_that_a_seat_is_sent(campaign, monkeypatch, case, seed):  # noqa: F811
    monkeypatch.setattr("secrets.token_hex", lambda _: str(seed))
    plain, haunted = (World(campaign, case, seed, lurks) for lurks in (False, True))
    rng, made = random.Random(seed), Counter()
    for _ in range(MOVES):
        while not plain.play.over and (idle := haunted.idling()) is not None:
            if haunted.play.question["opens"] and a_seen_foe_is_due(plain, haunted):
                assert_same(plain, haunted)
            haunted.move(lambda play: play.answer(idle))
        if plain.play.over or haunted.lurker_is_involved():
            break
        assert_same(plain, haunted)
        name, verb, given = next_move(rng, case, plain)
        made[verb] += 1
        if name:
            refusal = plain.seat_move(name, verb, given)
            assert haunted.seat_move(name, verb, given) == refusal, given
        else:
            for world in (plain, haunted):
                world.move(lambda play, given=given: play.answer(given))
    assert made["answer"]


def a_seen_foe_is_due(plain, haunted):
    """If so, the lurker's turn must look like that foe's, unless that opens with a roll."""
    told = {len(w.history.sitting([]).log(w.history.log())) for w in (plain, haunted)}
    now, then = haunted.play.data["now"], plain.play.data["now"]
    due = len(told) == 1 and not plain.asked() and plain.play.question["who"] != GM
    return due and all(now.get(key) == then.get(key) for key in ("round", "phase"))


@pytest.mark.parametrize("case", ["card chase", "track chase", "battle"])
def test_a_set_piece_keeps_a_foes_dice_until_it_is_revealed(campaign, case):  # noqa: F811
    world = World(campaign, case, 0, False)
    for _ in range(30):
        assert not re.search(r"\bd12\b|'sides': 12", str(world.sent()))
        if "'sides': 12" in str(world.play.entries):
            break
        world.move(lambda play: play.auto(world.history.tactic()))
    world.move(lambda play: play.with_veil(["foe-1"], REVEALED))
    assert re.search(r"\bd12\b", str(world.sent()))


@pytest.mark.parametrize(("veil", "exposed"), [(HIDDEN, False), ("", True)])
def test_firing_from_beside_a_foe_exposes_a_hero_only_if_it_is_seen(veil, exposed):
    pack = sets.pack_named(sets.SWADE)
    foes = [savage.some(savage.foe(), at=(9, 1)), savage.some(savage.foe("Lurker"), at=(2, 1))]
    sides = {"Heroes": [savage.some(savage.hero(), at=(1, 1))], "Foes": foes}
    fight = savage.FIGHTS.begin(Encounter("Case", pack, sides, options={"map": MAP}))
    fight.deck.stack([40, 30, 20])
    play = Play.begin(fight, lambda state: savage.FIGHTS.load(state, pack), "seed")
    play = play.with_veil(["lurker-1"], veil)
    play = play.answer({"do": "attack", "targets": ["foe-1"], "weapon": "Gun"})
    assert any(entry["what"] == "is Vulnerable" for entry in play.entries) == exposed
