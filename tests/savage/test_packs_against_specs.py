"""The built-in packs, held against the specs in ../shared/rules."""

import re

import pytest

from wilddie.core.packfile import builtin_packs, load_pack
from wilddie.games.savage.pack_check import rules_for

RULE_ID = re.compile(r"\b[A-Z]{2,3}-[A-Z]+(?:-[A-Za-z0-9]+)*")
TAGS = {
    **{"Semi": "semi", "Shotgun": "shotgun", "3RB": "3rb", "Snapfire": "snapfire", "HW": "heavy"},
    "cannot move and fire": "stationary",
}
BODY = ["torso", "arms", "legs", "head"]


@pytest.fixture(scope="module")
def specs(shared):
    return "\n".join(path.read_text("utf-8") for path in sorted(shared.glob("rules/*.md")))


def rows(specs, heading):
    table = specs.partition(f"\n| {heading} |")[2].partition("\n\n")[0]
    found = [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]
    assert len(found) >= 10
    return found


def figure(pattern, text):
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def listed(pack, section, name):
    return rules_for(load_pack(pack)).entry(section, name.partition(" (")[0])


@pytest.mark.parametrize("name", builtin_packs())
def test_every_rule_that_a_pack_cites_is_in_the_specs(specs, name):
    """An entry that the specs give no row cites only its family, such as SC-EDGE."""
    pack = load_pack(name)
    cited = set(RULE_ID.findall(repr(pack.data)))
    for section in ("edges", "hindrances", "abilities") if name.startswith("savage") else ():
        cited |= {rules_for(pack).feature(section, each).rule for each in pack.data[section]}
    known = set(RULE_ID.findall(specs))
    known |= {"-".join(each.split("-")[:2]) for each in known}
    assert cited - known == set()


@pytest.mark.parametrize("pack", ["savage-deluxe", "savage-swade"])
def test_the_ranged_weapons(specs, pack):
    for name, ranges, damage, ap, rof, shots, least, notes, _ in rows(specs, "Ranged weapon"):
        item = listed(pack, "weapons", name)
        assert (item["range"], item["damage"]) == ([*map(int, ranges.split("/"))], damage), name
        assert (item.get("ap", 0), item.get("rof", 1)) == (int(ap), int(rof)), name
        assert (str(item.get("shots", "-")), item.get("min_strength", "-")) == (shots, least), name
        assert item.get("template") == ("medium" if "Medium Burst" in notes else None), name
        tags = {tag for words, tag in TAGS.items() if words in notes}
        assert set(item.get("tags", [])) & set(TAGS.values()) == tags, name


@pytest.mark.parametrize("pack", ["savage-deluxe", "savage-swade"])
def test_the_melee_weapons(specs, pack):
    for names, damage, notes, _ in rows(specs, "Melee weapon"):
        wanted = [figure(rf"{word} ([+-]?\d+)", notes) for word in ("AP", "Parry", "Reach")]
        for name in names.split(", "):
            item = listed(pack, "weapons", name)
            assert item["damage"] == damage, name
            assert [item.get(key, 0) for key in ("ap", "parry", "reach")] == wanted, name
            assert ("two-hands" in item.get("tags", [])) == ("two hands" in notes), name


def protection(cell):
    patterns = {
        "armor": r"(?:^|thick leather )\+(\d+)",
        "against_bullets": r"\+(\d+) against bullets",
        "cancels_ap": r"cancels (\d+) AP",
        "stops_bullets": r"is (\d+) less",
        "parry": r"Parry \+(\d+)",
        "against_missiles": r"\+(\d+) against missiles",
        "cover": r"cover -(\d+)",
    }
    return {key: figure(pattern, cell) for key, pattern in patterns.items()}


def test_the_armour(specs):
    for title, deluxe, covers, swade in rows(specs, "Armour"):
        kinds = title.partition(": ")[2].split(", ")
        names = [f"Powered {kind} armour" for kind in kinds] if kinds[0] else [title]
        for name, cell in zip(names, deluxe.split(", ") if kinds[0] else [deluxe], strict=True):
            for pack, figures in (("savage-deluxe", cell), ("savage-swade", swade)):
                item, wanted = listed(pack, "armor", name), protection(figures)
                found = item and {key: item.get(key, 0) for key in wanted}
                assert found == (None if figures == "-" else wanted), (pack, name)
            places = {"whole body": BODY, "torso": BODY[:1]}.get(covers, BODY[:3])
            assert listed("savage-deluxe", "armor", name).get("covers", BODY[:3]) == places, name
