"""Making, advancing and printing characters, and the reference, under every shipped pack."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.savage.rules.staging import PACK
from wilddie.core.evening import evening_of
from wilddie.core.pack import Pack
from wilddie.core.packfile import load_pack
from wilddie.dice.source import RandomDice
from wilddie.errors import Refused
from wilddie.games.savage.evening.build import Build
from wilddie.games.savage.game import GAME
from wilddie.games.savage.pack_check import tidy_sheet

EVENING = evening_of("savage")
PACKS = sorted(path.stem for path in (GAME.folder / "packs").glob("*.yaml"))
SNIPER = Build.blank(PACK, "Juno").as_profession("Sniper").at_step("notice", 1)


@pytest.mark.parametrize("name", PACKS)
def test_a_random_character_is_always_legal_and_armed_and_has_spent_its_points(name):
    pack = load_pack(name)

    @settings(derandomize=True, deadline=None, max_examples=25, database=None)
    @given(st.integers())
    def check(seed):
        sheet = EVENING.random_character(pack, RandomDice(seed))
        assert [p.message for p in GAME.check(sheet, pack, True) if p.level != "notice"] == []
        assert sheet == tidy_sheet(sheet)
        assert sheet["weapons"]
        EVENING.check_change(None, sheet, {}, pack)

    check()


def test_a_profession_fills_in_its_requirements_and_another_replaces_them():
    heavy = Build.blank(PACK).as_profession("Medic").as_profession("Heavy Arms Expert")
    assert heavy.sheet["edges"] == ["Heavy Arms Expert", "Steady Hands"]
    assert heavy.sheet["skills"] == {"shooting": "d10"}
    assert (heavy.sheet["attributes"]["agility"], heavy.sheet["attributes"]["smarts"]) == (
        "d8",
        "d4",
    )
    budget = heavy.budget
    assert (budget.attributes.left, budget.skills.left, budget.edges.left) == (3, 10, -1)


def test_changing_profession_later_keeps_what_else_was_chosen():
    medic = SNIPER.as_profession("Medic").sheet
    assert medic["edges"] == ["Medic"]
    assert medic["skills"] == {"shooting": "d10", "notice": "d4", "healing": "d10"}


def test_meeting_requirements_opens_an_edge_but_gives_no_rank():
    assert (
        "Spirit d8 (not d4) and the Edge Command" in SNIPER.why_closed("edges", "Natural Leader")[0]
    )
    assert not SNIPER.qualified_for("Natural Leader").why_closed("edges", "Natural Leader")
    assert "Seasoned" in SNIPER.qualified_for("Dodge").why_closed("edges", "Dodge")[0]


@pytest.mark.parametrize(
    "advance",
    [{"edge": "Quick"}, {"attribute": "vigor"}, {"skills": ["driving"]}, {"skills": ["shooting"]}],
)
def test_an_advance_is_legal_and_can_be_taken_back(advance):
    after = SNIPER.advanced(advance, 5)
    assert not SNIPER.against_advance(advance)
    assert not after.errors()
    assert after.without_last_advance().sheet == {**SNIPER.sheet, "xp": 5}


def test_an_advance_says_why_it_is_not_open():
    once = SNIPER.advanced({"attribute": "vigor"}, 10)
    assert "once in each rank" in once.against_advance({"attribute": "spirit"})[0]
    assert once.against_advance({"skills": ["shooting", "notice"]})


def test_a_player_spends_only_what_was_earned_and_takes_nothing_back_after_play():
    def save(build, **kept):
        EVENING.check_change(SNIPER.sheet, build.sheet, kept, PACK)

    quick = SNIPER.advanced({"edge": "Quick"}, 5)
    save(quick, xp=5, pool=0)
    save(SNIPER.as_profession("Medic"))
    save(SNIPER.raising("vigor").counting("weapons", "Grenade", 3), pool=0)
    with pytest.raises(Refused, match="earned only 4 XP"):
        save(quick, xp=4)
    for changed in (SNIPER.as_profession("Medic"), SNIPER.at_step("notice", 0)):
        with pytest.raises(Refused, match="has seen play"):
            save(changed, pool=0)
    with pytest.raises(Refused, match="figures of its own"):
        save(SNIPER.adding("weapons", {"name": "Knife", "damage": "9d6"}))


def test_gear_is_paid_for_where_the_pack_has_prices():
    grenade = {**PACK.data["weapons"]["Fragmentation grenade"], "cost": 200}
    priced = Pack("priced", "savage", {**PACK.data, "weapons": {grenade["name"]: grenade}})
    two = Build(SNIPER.sheet, priced).counting("weapons", grenade["name"], 2)
    assert two.budget.funds.left == 100
    assert "Gear costs $600" in two.counting("weapons", grenade["name"], 3).errors()[0].message
    assert "weapons" not in two.counting("weapons", grenade["name"], 0).sheet


def test_the_printed_sheet_has_the_worked_out_figures():
    sheet = SNIPER.counting("weapons", "Sniper rifle", 1).counting("armor", "Chain", 1).sheet
    blocks = {block.heading: block for block in EVENING.printed(sheet, PACK)}
    assert (blocks[""].figures["Parry"], blocks[""].figures["Toughness"]) == ("2", "6 (2)")
    assert blocks["Weapons"].table[1][:6] == ["Sniper rifle", "50/100/200", "2d10", "4", "1", "11"]
    assert blocks["Skills"].table[1:] == [
        ["Guts", "d4", "Shooting", "d10"],
        ["Notice", "d4", "Throwing", "d8"],
    ]


@pytest.mark.parametrize("name", PACKS)
def test_the_reference_has_everything_in_the_pack(name):
    pack = load_pack(name)
    titles = {article.title for article in EVENING.reference(pack) if article.text.strip(".")}
    for section in ("skills", "edges", "hindrances", "weapons", "armor"):
        assert titles >= set(pack.data[section])


def test_the_reference_follows_a_house_rule():
    def articles(pack):
        return {article.title: article.text for article in EVENING.reference(pack)}

    settings = {**PACK.data["settings"], "player_bennies": 7}
    assert (
        "dealt 7" in articles(Pack("own", "savage", {**PACK.data, "settings": settings}))["Bennies"]
    )
    halo = articles(PACK)
    assert halo["Incapacitation"] == "3 or less: bleeding; 4 to 7: unconscious; 8 or more: up."
    assert "Needs Agility d8, Shooting d10, Steady Hands." in halo["Heavy Arms Expert"]


def test_scholar_is_offered_only_for_the_skills_open_to_it():
    build = Build.blank(load_pack("savage-swade"), "Juno")
    assert build.choices_for("edges", "Scholar") == [
        "Academics",
        "Battle",
        "Occult",
        "Science",
        "Language",
    ]
