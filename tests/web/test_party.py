"""From letting players in to a fight that their own characters are in."""

import pytest
from nicegui import Client, ui
from nicegui.page import page
from starlette.requests import Request

from tests.screens import Screen
from wilddie.campaign.nights import member_id, tell
from wilddie.core.evening import evening_of
from wilddie.dice.source import RandomDice
from wilddie.web.builder import builder_page
from wilddie.web.character import CharacterPage
from wilddie.web.home import home_page
from wilddie.web.party import Party
from wilddie.web.players import knocks
from wilddie.web.roster import Roster
from wilddie.web.scene import scene_page

pytest_plugins = ["tests.screens"]

FRIENDS = ["Ann", "Bo", "Cy", "Di", "Ed"]


class Page(Screen):
    def __init__(self, draw):
        scope = {"type": "http", "path": "/", "query_string": b"", "headers": []}
        self.client = Client(page(""), request=Request(scope))
        with self.client:
            draw()

    @property
    def name(self):
        return self._shown(ui.input)[0]


def recruit(campaign, game, names):
    shelf = campaign.shelf(game)
    sheet = evening_of(game).random_character(shelf.pack, RandomDice(1))
    return [shelf.add({**sheet, "name": name}, True) for name in names]


def players_in_play(campaign):
    figures = campaign.in_play().play.scene().figures()
    return [figure.name for figure in figures if figure.side == figures[0].side]


def test_whoever_is_away_is_left_out_of_a_new_fight(campaign):
    ids = recruit(campaign, "savage", ["Ann", "Bo"])
    tell(campaign.nights("savage"), {"do": "start-night", "absent": [member_id(ids[1])]})
    builder = Page(lambda: builder_page(campaign, campaign.shelf("savage"), "", "", [], ""))
    assert "Send in the party" not in builder.labels
    builder.taps("Add Grunt", "Start the fight")
    assert players_in_play(campaign) == ["Ann"]


def test_an_example_asks_who_plays_it_only_once_there_is_a_party(campaign):
    written = ["Okoro", "Vance", "Imai", "Brandt"]
    home = Page(lambda: home_page(campaign))
    home.taps("Play Ambush in the ravine")
    assert players_in_play(campaign) == written
    recruit(campaign, "savage", ["Ann", "Vance"])
    tell(campaign.nights("savage"), {"do": "start-night"})
    home.taps("Play Ambush in the ravine", "The party")
    assert players_in_play(campaign) == ["Ann", "Vance"]
    home.taps("Those it was written for")
    assert players_in_play(campaign) == written


def test_the_party_takes_over_the_heroes_places_and_objectives_and_keeps_their_allies(campaign):
    recruit(campaign, "super_spy", ["Ann"])
    shelf = campaign.shelf("super_spy")
    builder = Page(lambda: builder_page(campaign, shelf, "", "midnight-at-the-docks", [], ""))
    builder.taps("Send in the party", "Start the fight")
    assert players_in_play(campaign) == ["Ann", "Commandos"]
    cast = Party(campaign, shelf).cast_in(shelf.example(shelf.example_encounters()[0]))
    assert cast.sides["Agency"][0].at == (2, 27)
    assert cast.options["objectives"][1]["who"] == "Ann"


@pytest.mark.parametrize("game", ["savage", "torg", "super_spy"])
def test_every_example_begins_with_a_party_of_five(campaign, game):
    recruit(campaign, game, FRIENDS)
    shelf = campaign.shelf(game)
    for path in shelf.example_encounters():
        campaign.start_fight(Party(campaign, shelf).cast_in(shelf.example(path)))
        assert [name for name in players_in_play(campaign) if name in FRIENDS] == FRIENDS


def test_a_new_seat_can_be_given_a_ready_made_hero_from_an_empty_roster(campaign, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda _: "not the GM's key")
    campaign.seats.knock("Ann", "192.168.1.5")
    door = Page(lambda: knocks(campaign))
    door.taps("Let in", "Savage Worlds", "Okoro")
    assert campaign.names_of(campaign.seats.players()[0].id, "savage") == ["Okoro"]
    assert [member["player"] for member in campaign.shelf("savage").roster()] == [True]


def test_random_offers_no_name_that_cannot_be_saved_and_keeps_one_that_was_typed(
    campaign, monkeypatch
):
    shelf = campaign.shelf("savage")
    sheet = evening_of("savage").random_character(shelf.pack, RandomDice(1))
    shelf.add({**sheet, "name": "Bo"}, True)
    names = iter(["Ann", "Bo", "Cy"])
    monkeypatch.setattr(CharacterPage, "_random", lambda _: {**sheet, "name": next(names)})
    builder = Page(lambda: CharacterPage(campaign, shelf, "", None))
    builder.taps("Random")  # which fails on any notice, and nothing has been lost
    assert builder.name.value == "Ann"
    builder.taps("Random")
    assert builder.name.value == ""
    with builder.client:
        builder.name.value = "Mine"
    builder.taps("Random")
    assert builder.name.value == "Mine"


def test_the_examples_bring_no_heroes_into_a_party_that_has_its_own(campaign):
    shelf = campaign.shelf("torg")
    shelf.add({"name": "Ann"}, True)
    with Page(lambda: None).client:
        Roster(shelf)._add_examples()
    assert Party(campaign, shelf).names == ["Ann"]
    assert len(shelf.roster()) > 1


def test_the_end_of_a_nights_fight_leads_back_to_the_night(campaign):
    shelf = campaign.shelf("savage")
    encounter = shelf.example(shelf.example_encounters()[0])
    shelf.add(next(iter(encounter.sides.values()))[0].sheet, True)
    tell(campaign.nights("savage"), {"do": "start-night"})
    fight = campaign.scene(campaign.start_fight(encounter))
    gm = Page(lambda: scene_page(campaign, fight))
    gm.taps("Add", "A draw", "Back to the game night")
    assert campaign.in_play() is campaign.nights("savage")
