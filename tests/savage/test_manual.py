"""The manual's examples load, and its lists are the pack's."""

import re
from pathlib import Path
from typing import get_args

import pytest

from tests.savage.rules.test_pack import PACKS as PACKS_BY_NAME
from tests.savage.rules.test_pack import at_creation, effects
from wilddie.core.autoplay import play_fight
from wilddie.core.characterfile import kind_of, read_characters
from wilddie.core.encounterfile import encounter_in
from wilddie.core.files import Document
from wilddie.core.packfile import load_pack, pack_from
from wilddie.games.savage.fights import EncounterOptions, TroopOptions
from wilddie.games.savage.game import GAME
from wilddie.games.savage.pack_schema import Feature, Modifier, Settings
from wilddie.games.savage.powers_schema import Background, Casting, Option, Outcome, Power
from wilddie.games.savage.rules.behaviours import BEHAVIOURS
from wilddie.games.savage.rules.facts import BITS
from wilddie.games.savage.rules.modifiers import TARGETS
from wilddie.games.savage.rules.powers.book import automated
from wilddie.games.savage.sheet import Armor, Sheet, Tag, Weapon

DOCS = Path(__file__).parents[2] / "docs"
PLAYING = (DOCS / "savage-worlds.md").read_text("utf-8")
RULINGS = (DOCS / "savage-rulings.md").read_text("utf-8")
PACKS = (DOCS / "savage-packs.md").read_text("utf-8")
PACK = load_pack("savage-halo")


def examples_in(page):
    blocks = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    return [Document("example.yaml", block, DOCS) for block in blocks]


def keys_of(*models):
    return [field.alias or name for model in models for name, field in model.model_fields.items()]


def marked(pack, mark):
    """The names of the pack's entries that carry a mark anywhere."""
    data = pack.data
    entries = [(term["label"], term) for term in data["terms"].values()]
    for table in data["situations"].values():
        entries += table.items()
    for section in ("edges", "hindrances", "abilities", "weapons", "armor", "gear"):
        entries += data.get(section, {}).items()
    return {
        name
        for name, entry in entries
        for part in [entry, *entry.get("modifiers", []), *entry.get("behaviours", [])]
        if part.get("mark") == mark or (mark == "narrative" and part.get(mark))
    }


def test_the_character_is_legal_and_the_vehicle_and_encounter_play():
    character, encounter, vehicle = examples_in(PLAYING)
    pack, (sheet,) = read_characters(character)
    assert GAME.check(sheet, pack, True)[0].rule == "SH-CHAR-8"  # a notice, and errors come first
    pack, (sheet,) = read_characters(vehicle)
    assert GAME.check(sheet, pack, False) == []
    assert GAME.show(sheet, pack)["toughness"] == 18
    assert play_fight(encounter_in(encounter), 1)["winner"] in ("Marines", "Covenant")


def test_every_pack_loads_and_changes_something():
    documents = examples_in(PACKS)
    assert documents
    for document in documents:
        assert kind_of(document) == "rule pack"
        assert pack_from(document).data != PACK.data


@pytest.mark.parametrize(
    "mark", ["narrative", "ruling", "reconstructed", "unconfirmed", "stand-in"]
)
@pytest.mark.parametrize("name", PACKS_BY_NAME)
def test_the_lists_of_marks_are_the_packs(name, mark):
    section = RULINGS.split(f"### `savage-{name}`\n")[1].split("\n#")[0]
    listed = re.search(rf"\*\*{mark.capitalize()}:\*\* (.*?)\.(\n\n|\n$)", section, re.DOTALL)
    names = " ".join(listed[1].split()).split(", ") if listed else []
    assert set(names) == marked(PACKS_BY_NAME[name], mark)


@pytest.mark.parametrize("name", PACKS_BY_NAME)
def test_the_counts_of_edges_and_hindrances_are_the_packs(name):
    assert counts(name) in PLAYING


def counts(name):
    data, cells = PACKS_BY_NAME[name].data, []
    for section in ("edges", "hindrances"):
        entries = {n: e for n, e in data[section].items() if n not in ("Injury", "Marked by Fear")}
        narrative = [n for n, entry in entries.items() if entry.get("narrative")]
        automated = [n for n, e in entries.items() if effects(e) or n in at_creation(data)]
        automated = [n for n in automated if n not in narrative]
        cells += [len(automated), len(narrative)]
        assert len(entries) == len(automated) + len(narrative)
    return f"| `savage-{name}` | {' | '.join(map(str, cells))} |"


def test_the_editions_settings_are_the_packs():
    def shown(value):
        if isinstance(value, list):
            return ", ".join(map(str, value)) or "empty"
        return {"True": "yes", "False": "no"}.get(str(value), str(value))

    rows = re.findall(r"^\| `(\w+)` \| [^|]* \| (.* \| .* \| .*) \|$", PACKS, re.MULTILINE)
    assert len(rows) > 50
    for name, cells in rows:
        assert cells.split(" | ") == [
            shown(p.data["settings"][name]) for p in PACKS_BY_NAME.values()
        ]


def test_every_key_and_word_is_in_the_manual():
    sheet = [*keys_of(Sheet, Weapon, Armor, EncounterOptions, TroopOptions), *get_args(Tag)]
    elsewhere = ("format", "animal", "map")
    assert [w for w in sheet if f"`{w}`" not in PLAYING and w not in elsewhere] == []
    pack = [*keys_of(Settings, Feature, Modifier), *TARGETS, *BITS, *BEHAVIOURS]
    assert [word for word in pack if f"`{word}`" not in PACKS] == []


def test_the_page_on_powers_has_every_key_the_packs_lists_and_examples_that_load():
    page = (DOCS / "powers.md").read_text("utf-8")
    keys = keys_of(Casting, Background, Power, Option, Outcome)
    assert [key for key in keys if f"`{key}`" not in page] == []
    for name in ("deluxe", "swade"):
        powers = PACKS_BY_NAME[name].data["powers"]
        lists = [sorted(n for n in powers if automated(powers[n]) == it) for it in (True, False)]
        assert " | ".join(f"{len(names)}: {', '.join(names)}" for names in lists) in page
    character, house = examples_in(page)
    pack, (sheet,) = read_characters(character)
    assert [problem for problem in GAME.check(sheet, pack, True) if problem.level == "error"] == []
    assert automated(pack_from(house).data["powers"]["Frostbite"])
