"""Add, in each game's fight, during a game night."""

from dataclasses import replace

import pytest

from tests.screens import Screen
from wilddie.campaign.nights import company_in, tell

pytest_plugins = ["tests.screens"]

ADD = {"savage": "Add", "torg": "Add", "super_spy": "Add, or change the game"}


def without_a_hero(campaign, game, **harm):
    """A fight on the second night, which a hero who came to that harm on the first has missed."""
    shelf = campaign.shelf(game)
    encounter = shelf.example(shelf.example_encounters()[0])
    players, (first, late, *others) = next(iter(encounter.sides.items()))
    shelf.add_all([(troop.sheet, True) for troop in (first, late)])
    nights = campaign.nights(game)
    [id] = [m.id for m in company_in(nights).members if m.name == late.sheet["name"]]
    tell(nights, {"do": "start-night"})
    if harm:
        tell(nights, {"do": "set", "who": id, **harm})
    tell(nights, {"do": "end-night"})
    tell(nights, {"do": "start-night", "absent": [id]})
    sides = {**encounter.sides, players: [first, *others]}
    fight = campaign.start_fight(replace(encounter, sides=sides))

    def member():
        return next(m for m in company_in(nights).members if m.id == id)

    return Screen(campaign, fight), member


def figure(screen, name):
    [found] = [each for each in screen.desk.scene.figures() if each.name == name]
    return found


@pytest.mark.parametrize("game", ["savage", "torg"])
def test_a_players_character_brings_its_wounds_and_takes_them_home(campaign, game):
    gm, member = without_a_hero(campaign, game, wounds=2)
    gm.taps(ADD[game], member().name)
    assert figure(gm, member().name).wounds == 2
    campaign.come_back(game)
    assert member().kept["wounds"] == 2


def test_one_who_was_away_is_dealt_bennies_on_joining(campaign):
    gm, member = without_a_hero(campaign, "savage")
    before = gm.desk.scene.pool
    gm.taps("Add", member().name)
    assert figure(gm, member().name).bennies == 2  # three, less one for Bad Dreams: SH-BEN-1
    assert gm.desk.scene.pool == before + 1


@pytest.mark.parametrize("game", ADD)
def test_a_players_character_joins_the_players_once_and_attends(campaign, game):
    gm, member = without_a_hero(campaign, game)
    gm.taps(ADD[game], "Hidden", member().name)
    joined = figure(gm, member().name)
    assert joined.side == gm.desk.players and not gm.desk.play.hides(joined.id)
    assert member().last_night == 2
    before = gm.labels.count(member().name)
    gm.taps(ADD[game])
    assert gm.labels.count(member().name) == before


@pytest.mark.parametrize("game", ADD)
def test_a_foe_can_arrive_hidden(campaign, game):
    gm, _ = without_a_hero(campaign, game)
    there = {each.id: each.name for each in gm.desk.scene.figures()}
    foes = [m["sheet"]["name"] for m in gm.desk.shelf.example_characters() if not m["player"]]
    new = next(foe for foe in foes if not any(foe in name for name in there.values()))
    gm.taps(ADD[game], "Hidden", new)
    [joined] = [each for each in gm.desk.scene.figures() if each.id not in there]
    assert joined.side != gm.desk.players and gm.desk.play.hides(joined.id)
