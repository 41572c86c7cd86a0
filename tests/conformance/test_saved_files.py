"""A file gives the same result however it was saved or typed, or an error that names the cause."""

import json
import random
import re

import pytest

from tests.conformance.shipped import (
    characters,
    each_game,
    each_run,
    is_character,
    is_encounter,
    names,
    stored,
)
from wilddie.core.characterfile import read_characters
from wilddie.core.decoding import decode
from wilddie.core.encounterfile import encounter_in
from wilddie.core.examples import examples
from wilddie.core.files import Document
from wilddie.core.packfile import pack_from
from wilddie.errors import BadInput

WAYS = {
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "a mark and old Mac line ends": lambda text: text.replace("\n", "\r").encode("utf-8-sig"),
    "blank lines": lambda text: re.sub(r"(?m)^(?=[\w ]+:)", "\n \n", text).encode(),
    "en dashes": lambda text: re.sub(r"(?<![\w-])-(?=\d)", "–", text).encode(),
    "hard spaces": lambda text: re.sub(r'(,|":) ', "\\1\xa0", text).encode(),
    "shouted keys": lambda text: re.sub(r"(?m)^[\w ]+:", lambda k: k[0].upper(), text).encode(),
}
SCRAPS = [
    *"\n\n:,;()[]{}-–+#*&!|>'\"“\\/% \t.0é\x1b\u2028İ²",
    *["d", "d4", "d12+9", "-1", "99", "9" * 30, ": ", "\n- ", "\n  ", "\n---\n", "null", "Str+"],
]


def saved(raw, name, folder=None):
    return Document(name, decode(raw, name), folder)


def forms(game, name):
    """A shipped character as each kind of file that can be read: its name and its text."""
    pack, [sheet, *_] = characters(name)
    found = {"a.yaml": game.write(sheet, pack, "yaml"), "a.json": json.dumps(sheet, indent=1)}
    block = game.write(sheet, pack, "statblock")
    if game.name in ("savage", "torg"):
        found["a.txt"] = block
    return pack, found


def mangled(rng, text):
    for _ in range(rng.choice([1, 1, 2, 5])):
        at, start = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        scrap = rng.choice([rng.choice(SCRAPS), "", text[start : start + rng.randint(1, 40)]])
        text = text[:at] + scrap + text[at + rng.choice([0, 0, 1, 1, 5, 30]) :]
    return text


def read_or_none(read, text):
    try:
        return read(text.encode())
    except BadInput as refusal:
        assert refusal.file and "\n" not in str(refusal), (refusal, text)
        return None
    except Exception as fault:
        fault.add_note(text)
        raise


@each_run
@each_game()
def test_a_character_reads_the_same_however_it_was_saved(game, run):
    pack, files = forms(game, random.Random(run).choice(names(game, is_character)))
    for name, text in files.items():
        sheets = read_characters(saved(text.encode(), name), pack)[1]
        for way, save in WAYS.items():
            if name != "a.json" or way != "en dashes":
                again = read_characters(saved(save(text), name), pack)[1]
                assert json.dumps(again).lower() == json.dumps(sheets).lower(), (name, way)


@each_run
@each_game(lambda game: game.fights)
def test_an_encounter_reads_the_same_however_it_was_saved(game, run):
    path = examples()[random.Random(run).choice(names(game, is_encounter))]
    text = path.read_text("utf-8")

    def begun(raw):
        encounter = encounter_in(saved(raw, path.name, path.parent))
        return json.dumps(game.fights.begin(encounter).save()).lower()

    fight = begun(text.encode())
    for way, save in WAYS.items():
        assert begun(save(text)) == fight, way
    with pytest.raises(BadInput, match="line 1: 'For Friday' looks like a title"):
        begun(f"For Friday\n\n{text}".encode())


@each_run
@each_game()
def test_a_mangled_character_is_refused_or_survives_a_round_trip(game, run):
    rng, read = random.Random(run), 0
    pack, files = forms(game, rng.choice(names(game, is_character)))
    for name in rng.choices(list(files), k=60):
        text = mangled(rng, files[name])
        found = read_or_none(lambda raw, name=name: read_characters(saved(raw, name), pack), text)
        for sheet in found[1] if found else []:
            read += 1
            stored(game.show(sheet, pack))
            game.check(sheet, pack, True)
            game.write(sheet, pack, "statblock")
            written = game.write(sheet, pack, "yaml")
            assert read_characters(saved(written.encode(), "a.yaml"), pack)[1] == [sheet], text
    assert 0 < read < 60


@each_run
@each_game(lambda game: game.fights)
def test_a_mangled_encounter_is_refused_or_begins(game, run):
    rng = random.Random(run)
    path = examples()[rng.choice(names(game, is_encounter))]

    def begun(raw):
        document = saved(raw, path.name, path.parent)
        with document.blamed():
            return stored(game.fights.begin(encounter_in(document)).save())

    text = path.read_text("utf-8")
    assert None in [read_or_none(begun, mangled(rng, text)) for _ in range(10)]


def test_a_pack_reads_the_same_however_it_was_saved():
    text = "extends: torg\narmor:\n  Rags: {add: 1}\n"
    for way, save in WAYS.items():
        armor = pack_from(saved(save(text), "house.yaml")).data["armor"]
        assert armor.get("Rags", armor.get("RAGS")) == {"add": 1}, way


def test_a_bracket_that_is_never_closed_swallows_nothing():
    text = b"name: Ann\nrules: savage-halo\nedges: [Trademark Weapon (sword, Brawny]\n"
    [sheet] = read_characters(saved(text, "ann.yaml"))[1]
    assert sheet["edges"] == ["Trademark Weapon (sword", "Brawny"]
