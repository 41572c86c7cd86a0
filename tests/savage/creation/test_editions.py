"""Building and advancing under plain Deluxe and the Adventure Edition. Costs are worked by hand."""

import pytest

from wilddie.core.company import Company
from wilddie.core.data import Fields
from wilddie.core.evening import evening_of
from wilddie.core.packfile import load_pack
from wilddie.core.questions import Tactic
from wilddie.core.table import AutoTable
from wilddie.dice.source import RandomDice
from wilddie.errors import Refused
from wilddie.games.savage.creation import check_sheet
from wilddie.games.savage.evening.build import Build
from wilddie.games.savage.pack_check import tidy_sheet

SWADE, DELUXE = load_pack("savage-swade"), load_pack("savage-deluxe")
ATTRIBUTES = {"agility": 8, "smarts": 6, "spirit": 6, "strength": 4, "vigor": 6}  # 5 points
SKILLS = {
    # 5 + 3 + 1 + 1 + 2 = 12, on top of the five core d4s.
    SWADE: {"shooting": 10, "fighting": 8, "notice": 6, "stealth": 6, "survival": 6},
    # 5 + 3 + 2 + 2 + 2 + 1 = 15
    DELUXE: {"shooting": 10, "fighting": 8, "notice": 6, "stealth": 6, "survival": 6, "riding": 4},
}


def hero(pack=SWADE, attributes=(), skills=(), **changes):
    """Legal, with every point spent. A skill given as None is taken off."""
    dice = {name: die for name, die in (SKILLS[pack] | dict(skills)).items() if die}
    sheet = {"name": "Ash", "wild_card": True, "edges": ["Luck"], "skills": dice}
    return tidy_sheet(sheet | {"attributes": ATTRIBUTES | dict(attributes)} | changes)


def said(pack=SWADE, **changes):
    found = check_sheet(hero(pack, **changes), pack, True)
    return [f"{p.level} {p.rule}: {p.message}" for p in found if p.level != "notice"]


def cited(pack=SWADE, **changes):
    return [line.partition(":")[0] for line in said(pack, **changes)]


@pytest.mark.parametrize("pack", [SWADE, DELUXE], ids=["swade", "deluxe"])
def test_the_points_are_spent_exactly(pack):
    assert said(pack) == []


def test_core_skills_cost_the_same_written_or_not():
    assert said(skills={"athletics": 4, "persuasion": 4, "common knowledge": 4}) == []
    assert cited(skills={"athletics": 6}) == ["error SA-CHAR-1"]
    assert cited(skills={"notice": None}) == ["warning SA-CHAR-1"]


def test_every_problem_comes_at_once_with_its_own_editions_rule():
    faults = {"attributes": {"vigor": 8}, "edges": ["Luck", "Dodge"]}
    assert sorted(cited(skills={"climbing": 4}, **faults)) == [
        *("error SA-CHAR-1", "error SA-CHAR-2", "error SA-CHAR-3"),
        *("error SA-EDGE-dodge", "error SC-CHAR-1"),
    ]
    assert sorted(cited(DELUXE, skills={"athletics": 4}, **faults)) == [
        *("error SC-CHAR-1", "error SC-CHAR-1", "error SC-CHAR-2", "error SC-CHAR-3"),
        "error SH-EDGE-dodge",
    ]


@pytest.mark.parametrize(
    ("hindrances", "deluxe", "swade"),
    [
        (["Heroic", "Curious"], 2, 4),
        (["Loyal", "Stubborn", "Cautious", "Big Mouth"], 2, 4),
        (["Loyal", "Stubborn", "Cautious", "Heroic"], 4, 4),
        (["Heroic", "Curious", "Loyal"], 3, 4),
    ],
)
def test_what_hindrances_pay(hindrances, deluxe, swade):
    earned = [Build(hero(p, hindrances=hindrances), p).budget.earned for p in (DELUXE, SWADE)]
    assert earned == [deluxe, swade]


@pytest.mark.parametrize(
    ("pack", "changes", "most"),
    [
        (DELUXE, {"hindrances": ["Loyal"]}, 1000),
        (SWADE, {"hindrances": ["Loyal"]}, 1500),
        (SWADE, {"edges": ["Rich"]}, 1500),
        (SWADE, {"edges": ["Rich", "Filthy Rich"], "hindrances": ["Heroic"]}, 2500),
        (DELUXE, {"edges": ["Noble"]}, 1500),
        (SWADE, {"hindrances": ["Poverty"], "skills": {"riding": 4}}, 250),
    ],
)
def test_funds(pack, changes, most):
    assert said(pack, gear=[{"name": "Horse", "cost": most}], **changes) == []
    (over,) = said(pack, gear=[{"name": "Horse", "cost": most + 1}], **changes)
    assert f"$1 more than the ${most} available" in over


@pytest.mark.parametrize(
    ("pack", "hindrance", "points"),
    [
        (SWADE, "Young (Minor)", (4, 10)),
        (SWADE, "Young (Major)", (3, 10)),
        (DELUXE, "Young", (3, 10)),
    ],
)
def test_the_young_have_fewer_points(pack, hindrance, points):
    budget = Build(hero(pack, hindrances=[hindrance]), pack).budget
    assert (budget.attributes.given, budget.skills.given) == points


def test_the_elderly_have_five_more_points_for_smarts_skills_only():
    old = {"hindrances": ["Elderly"], "edges": ["Luck", "Alertness"]}
    assert said(skills={"occult": 8, "research": 4}, **old) == []
    # Notice and Survival free only 3 points for other skills.
    assert "error SA-CHAR-1" in cited(skills={"riding": 8, "boating": 4}, **old)
    assert Build(hero(DELUXE, **old), DELUXE).budget.attributes.spent == 6  # Vigor was a d8


def test_blind_gives_an_edge_and_brute_and_linguist_cheapen_skills():
    assert said(hindrances=["Blind"], edges=["Luck", "Alertness", "Brave"]) == []
    strong = {"attributes": {"agility": 4, "strength": 8}, "skills": {"athletics": 8}}
    costs = [
        Build(hero(edges=edges, **strong), SWADE).budget.skill_costs["Athletics"]
        for edges in ([], ["Brute"])
    ]
    assert costs == [4, 2]
    tongues = {f"language ({name})": 6 for name in ("elven", "dwarven", "orcish")}
    assert said(edges=["Linguist"], skills=tongues | {"language (native)": 8}) == []
    assert cited(edges=["Linguist"], skills=tongues | {"language (old)": 4}) == ["error SA-CHAR-1"]


def test_menacing_needs_one_of_its_hindrances():
    assert cited(edges=["Menacing"]) == ["error SA-EDGE-menacing"]
    assert said(edges=["Menacing"], hindrances=["Mean"], skills={"riding": 4}) == []


def test_powers_need_an_arcane_background():
    caster = {"powers": ["Bolt", "Fear", "Stun"], "power_points": 10}
    assert cited(**caster) == ["error SA-POWER-1", "warning SA-POWER-1"]
    assert said(edges=["Arcane Background (Magic)"], **caster) == [
        "warning SA-POWER-1: Its powers are cast untrained. Give it Spellcasting."
    ]


def test_a_new_skill_is_half_an_advance_only_in_the_adventure_edition():
    two = {"skills": {"boating": 4, "taunt": 4}, "advances": [{"skills": ["boating", "taunt"]}]}
    assert said(**two) == []
    assert cited(DELUXE, **two) == ["error SC-ADV-3"] * 2
    assert (
        said(skills={"athletics": 6, "stealth": 8}, advances=[{"skills": "athletics, stealth"}])
        == []
    )
    high = {"skills": {"fighting": 10, "taunt": 4}, "advances": [{"skills": "fighting, taunt"}]}
    assert cited(**high) == ["error SA-ADV-2"]


def test_the_fourth_advance_is_seasoned_and_needs_no_xp():
    def after(*edges):
        return cited(edges=["Luck", *edges], advances=[{"edge": edge} for edge in edges])

    assert after("Alertness", "Brave", "Quick", "Dodge") == []
    assert after("Alertness", "Brave", "Dodge", "Quick") == ["error SA-EDGE-dodge"]
    assert cited(advances_earned=2) == ["warning SA-ADV-1"]
    assert Build(hero(advances_earned=8), SWADE).profile.rank == 2


def test_power_points_come_once_a_rank_and_new_powers_freely():
    def after(*edges):
        advances = [{"edge": edge} for edge in edges]
        found = cited(edges=["Arcane Background (Magic)", *edges], advances=advances)
        return [problem for problem in found if problem != "warning SA-POWER-1"]  # none is chosen

    assert after("Power Points", "New Powers", "New Powers", "Power Points") == []
    assert after("Power Points", "Power Points") == ["error SA-EDGE-power-points"]


@pytest.mark.parametrize(
    ("bought_off", "left", "fault"),
    [
        (["Loyal", "Stubborn"], [], ""),
        (["Wanted (Major)"], ["Wanted (Minor)"], ""),
        (["Wanted"], ["Wanted (Minor)"], ""),
        (["Wanted", "Wanted"], [], ""),
        (["Heroic"], ["Heroic"], ""),
        (["Heroic", "Heroic"], [], ""),
        (["Heroic"], [], "It takes two Advances"),
        (["Heroic"] * 3, [], "already gone"),
        (["Wanted (Major)"], ["Wanted (Major)"], "Write Wanted (Minor)"),
        (["Loyal"], ["Loyal", "Stubborn"], "Take it out"),
    ],
)
def test_a_hindrance_that_was_bought_off_still_paid_for_its_edge(bought_off, left, fault):
    advances = [{"hindrance": name} for name in bought_off]
    found = said(edges=["Luck", "Alertness"], hindrances=left, advances=advances)
    assert [line.startswith("error SA-ADV-2") and fault in line for line in found] == [True] * bool(
        fault
    )


def test_deluxe_has_no_buying_off():
    assert cited(DELUXE, advances=[{"hindrance": "Loyal"}]) == ["error SC-ADV-3"]


@pytest.mark.parametrize(
    ("hindrance", "between"),
    [("Heroic", "Heroic"), ("Wanted (Major: theft)", "Wanted (Minor: theft)")],
)
def test_the_builder_buys_off_a_major_in_two_advances_that_can_be_taken_back(hindrance, between):
    new = Build(hero(edges=["Luck", "Alertness"], hindrances=[hindrance]), SWADE)
    once = new.advanced({"hindrance": hindrance}, 10)
    twice = once.advanced({"hindrance": between}, 10)
    assert [build.listed("hindrances") for build in (once, twice)] == [[between], []]
    assert (twice.errors(), "xp" in twice.sheet) == ([], False)
    assert twice.without_last_advance().sheet == once.sheet
    assert once.without_last_advance().sheet == new.sheet
    evening_of("savage").check_change(new.sheet, twice.sheet, {"xp": 10, "pool": 0}, SWADE)
    with pytest.raises(Refused, match="earned only 1 Advance"):
        evening_of("savage").check_change(new.sheet, twice.sheet, {"xp": 5}, SWADE)


def test_the_gm_awards_whole_advances_where_there_is_no_xp():
    def do(do, **fields):
        company.act(AutoTable(RandomDice(1), Tactic(), True), Fields({"do": do, **fields}))
        return evening.standing(company.members[0], SWADE).partition(", ")[2]

    evening = evening_of("savage")
    company = Company({"members": [{"id": "ash", "sheet": hero()}]}, SWADE, evening)
    do("start-night")
    assert do("end-night") == "0 Advances"
    do("start-night")
    assert do("end-night", xp=1) == "1 Advance, 1 Advance to spend"
    assert do("xp", who="ash", xp=17) == "17 Advances, 17 Advances to spend"


@pytest.mark.parametrize(
    ("pack", "pounds", "found"),
    [
        (SWADE, 20, ""),
        (SWADE, 21, "warning SA-ENC-1: -2 on Pace"),
        (SWADE, 60, "warning SA-ENC-1: Pace is 1"),
        (SWADE, 81, "error SA-ENC-1: down to 80 lb"),
        (DELUXE, 41, "warning SC-ENC-1: -2 on Agility"),
        (DELUXE, 81, "error SC-ENC-1: down to 80 lb"),
    ],
)
def test_load_for_strength_d4(pack, pounds, found):
    head, _, words = found.partition(": ")
    lines = said(pack, gear=[{"name": "Sack", "weight": pounds}])
    assert [(line.partition(":")[0], words in line) for line in lines] == [(head, True)] * bool(
        found
    )


def test_armour_that_is_too_heavy_is_a_warning():
    (warning,) = said(armor=["Chain"])
    assert warning.startswith("warning SA-ENC-2: The armour needs more Strength: -2 on Pace")
