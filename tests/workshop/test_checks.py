"""What an author is told of a mistake, and what a switch of packs would do."""

import json

import pytest

from wilddie.cli.app import run
from wilddie.core.files import Document
from wilddie.core.packfile import load_pack, pack_from
from wilddie.errors import BadInput
from wilddie.games.savage.pack_check import rules_for
from wilddie.workshop.changes import differences
from wilddie.workshop.entries import Contents
from wilddie.workshop.guide import guide_for


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("requries: {agility: d8}", r"line 4.*Did you mean requires\?"),
        ("modifiers: [{to: notice, add: 1, when: [prnoe]}]", r"line 4.*Did you mean prone\?"),
        ("requires: {edges: [Keen]}", "line 4.*nobody can take Keen: it needs itself. Drop"),
        (
            "improves: Sharp\n  Sharp: {requires: {edges: [Keen]}}",
            "line 4.*Keen: it needs Sharp, which needs Keen. Drop",
        ),
        (
            "requires: {edges: [Great Luck], without: [Luck]}",
            "line 4.*Keen cannot be held with Luck. It needs both",
        ),
        (f"requires: {{edges: {['Luck'] * 41}}}", "line 3.*more than 40 other Edges. Drop"),
        ("requires: {shooting: d12+9}", r"line 4.*reaches d12\+9. Ask for d12"),
        ("requires: {chosen: d8}", "line 4.*not taken for a chosen trait. Give it"),
        ("modifiers: [{to: notice, add: 1, when: prone, unless: prone}]", "line 4.*never applies"),
        ("modifiers: [{to: attack, add: 1, when: [melee, ranged]}]", "line 4.*one modifier for"),
    ],
)
def test_a_mistake_gets_its_file_its_line_and_a_suggestion(lines, message):
    text = f"extends: savage-deluxe\nedges:\n  Keen:\n    {lines}\n"
    with pytest.raises(BadInput, match=f"^ours.yaml, {message}"):
        pack_from(Document("ours.yaml", text))


@pytest.mark.parametrize("base", ["savage-halo", "torg", "super-spy", "future-imperfect"])
def test_a_pack_of_any_game_may_have_a_title(base):
    pack = pack_from(Document("ours.yaml", f"extends: {base}\ntitle: Friday's rules\n"))
    assert pack.data["title"] == "Friday's rules"


def test_differences_are_in_words():
    text = """
        extends: torg
        settings: {maelstrom: choose}
        armor: {Plate: {add: 6}, Leather: null, Silk: {add: 1, maximum: 15}}
    """
    found = differences(load_pack("torg"), pack_from(Document("ours.yaml", text)))
    assert {(it.kind, it.place, it.label, it.words) for it in found} == {
        ("changed", "Settings", "The winner of a maelstrom", "Drains and gains → Drains or gains"),
        ("changed", "Armour", "Plate", "Adds to Toughness: +5 → +6"),
        ("removed", "Armour", "Leather", "Adds to Toughness +2, Maximum 17"),
        ("added", "Armour", "Silk", "Adds to Toughness +1, Maximum 15"),
    }
    revised = {
        it.label: it.words for it in differences(load_pack("torg"), load_pack("torg-revised"))
    }
    assert revised["Against ords"].startswith("row 4: O, 3 shock → K, 2 shock; row 5:")


def test_only_those_whom_the_switch_makes_illegal_are_named(tmp_path, capsys):
    (ours := tmp_path / "ours.yaml").write_text("extends: savage-halo\nban: [Sniper]\n")
    assert run(["diff", "savage-halo", str(ours), "imai", "reyes", "vance", "--json"]) == 0
    said = json.loads(capsys.readouterr().out)
    assert [(it["label"], it["words"]) for it in said["differences"]] == [("Bans", "gains Sniper")]
    (illegal,) = said["illegal"]
    assert "Vance" in illegal["name"] and "Sniper is banned" in illegal["problems"][0]
    assert run(["diff", "savage-halo", "torg"]) == 2
    assert "different games" in capsys.readouterr().err


def test_a_house_edge_is_not_cited_as_the_books():
    edges = "{Keen: {text: Sharp.}, Ours: {rule: p. 3}, Quick: {text: Fast.}}"
    text = f"extends: savage-halo\nedges: {edges}"
    rules = rules_for(pack_from(Document("ours.yaml", text)))
    cited = [rules.feature("edges", name).rule for name in ("Keen", "Ours", "Quick")]
    assert cited == ["house rule", "p. 3", "SH-EDGE-quick"]


def test_a_charts_rows_say_which_totals_they_hold_for():
    contents = Contents(guide_for("savage"), load_pack("savage-halo").data)
    bands = [contents.band(("charts", "incapacitation", row)) for row in "348"]
    assert bands == ["3 or less", "4 to 7", "8 or more"]


@pytest.mark.parametrize(
    "name",
    ["../keys.txt", "../keys.yaml", "link.yaml", "../broken.yaml", "../lint.json", "../save.yaml"],
)
def test_a_strangers_file_gets_nothing_from_a_file_that_is_no_pack(tmp_path, capsys, name):
    (folder := tmp_path / "downloads").mkdir()
    (tmp_path / "keys.txt").write_text("extends: torg\ntitle: hunter2\n")
    (tmp_path / "keys.yaml").write_text("title: hunter2\n")
    (tmp_path / "broken.yaml").write_text("hunter2 is the word\nuser: me\n")
    (tmp_path / "lint.json").write_text('{"extends": "hunter2"}')
    (tmp_path / "save.yaml").write_text("game: hunter2\n")
    if name == "link.yaml":
        try:
            (folder / name).symlink_to(tmp_path / "keys.txt")
        except OSError:
            pytest.skip("this account may not make links")
    (folder / "theirs.yaml").write_text(f"extends: {name}\n")
    assert run(["show", str(folder / "theirs.yaml")]) == 2
    said = capsys.readouterr()
    assert "theirs.yaml, line 1" in said.err and "is not a rule pack" in said.err
    assert "hunter2" not in said.out + said.err


def test_a_strangers_file_runs_nothing(tmp_path, capsys):
    made = tmp_path / "made"
    theirs = tmp_path / "theirs.yaml"
    theirs.write_text(f"extends: torg\ntitle: !!python/object/apply:os.mkdir ['{made}']\n")
    assert (run(["check", str(theirs)]), made.exists()) == (2, False)
    assert "tags such as" in capsys.readouterr().err
