"""The ready-to-play files."""

from collections import Counter
from contextlib import closing

import pytest

from wilddie.campaign.campaign import Campaign
from wilddie.core.autoplay import play_fight
from wilddie.core.characterfile import read_characters
from wilddie.core.encounterfile import load_encounter
from wilddie.core.examples import examples
from wilddie.core.files import read_document
from wilddie.games.savage.game import GAME

FILES = examples("savage")


def sheets_in(folder):
    paths = [path for name, path in FILES.items() if name.rpartition("/")[0] == f"savage/{folder}"]
    return [(pack, sheet) for pack, (sheet,) in map(read_characters, map(read_document, paths))]


def test_the_marines_are_legal_and_cover_the_professions():
    heroes = sheets_in("heroes")
    for pack, sheet in heroes:
        assert (GAME.check(sheet, pack, True), sheet["mark"]) == ([], "stand-in"), sheet["name"]
    professions = {sheet["edges"][0] for _, sheet in heroes}
    assert professions == {"Front Line Infantry", "Sniper", "Medic", "Heavy Arms Expert"}


@pytest.mark.parametrize(("folder", "count"), [("heroes/swade", 4), ("heroes/deluxe", 2)])
def test_the_other_parties_are_legal_with_every_point_spent(folder, count):
    assert [GAME.check(sheet, pack, True) for pack, sheet in sheets_in(folder)] == [[]] * count


def test_a_campaign_is_offered_the_examples_of_its_own_rules(tmp_path):
    def offered():
        names = {member["sheet"]["name"] for member in shelf.example_characters()}
        return [path.stem for path in shelf.example_encounters()], names & {"Okoro", "Ilvane"}

    with closing(Campaign(tmp_path / "a.wilddie")) as campaign:
        shelf = campaign.shelf("savage")
        assert offered() == (["ambush", "landing-zone", "night-raid", "roadblock"], {"Okoro"})
        shelf.use_pack("savage-deluxe")
        assert offered() == (["ford"], set())
        shelf.save_own_pack("extends: savage-swade\nban: [Quick]\n")
        assert offered() == (["barrow", "toll-road"], {"Ilvane"})


@pytest.mark.parametrize(
    ("folder", "count"), [("foes", 10), ("vehicles", 3), ("foes/swade", 12), ("foes/deluxe", 2)]
)
def test_everything_on_a_foe_or_vehicle_is_automated(folder, count):
    sheets = sheets_in(folder)
    assert len(sheets) >= count
    for pack, sheet in sheets:
        assert (GAME.check(sheet, pack, False), sheet["mark"]) == ([], "stand-in"), sheet["name"]


@pytest.mark.parametrize("name", ["ambush", "night-raid"])
def test_the_marines_usually_win_but_not_always(name):
    encounter = load_encounter(FILES[f"savage/encounters/{name}"])
    winners = Counter(play_fight(encounter, seed)["winner"] for seed in range(60))
    assert winners["Marines"] > winners["Covenant"] > 0
    assert None not in winners


def test_the_roadblock_is_an_even_fight():
    encounter = load_encounter(FILES["savage/encounters/roadblock"])
    winners = Counter(play_fight(encounter, seed)["winner"] for seed in range(60))
    assert winners.keys() == {"Marines", "Covenant"}
    assert min(winners.values()) >= 18
