import pytest

from tests.torg.stage import encounter, pack
from wilddie.core.characterfile import read_characters
from wilddie.core.files import Document, read_document
from wilddie.errors import BadInput, Refused
from wilddie.games.torg import making
from wilddie.games.torg.encounter import begin
from wilddie.games.torg.game import GAME
from wilddie.games.torg.rules.advances import advance_cost
from wilddie.games.torg.rules.book import book_of


def hero(name="marta-reyes"):
    return read_characters(read_document(GAME.folder / f"examples/heroes/{name}.yaml"))[1][0]


def changed(**changes):
    sheet = hero()
    for key, value in changes.items():
        sheet[key] = {**sheet.get(key, {}), **value} if isinstance(value, dict) else value
    return sheet


def found(sheet, rules=None):
    return [(problem.level, problem.rule) for problem in GAME.check(sheet, rules or pack(), True)]


def test_six_flawless_heroes_from_six_cosms_and_six_foes():
    heroes = [hero(path.stem) for path in (GAME.folder / "examples/heroes").iterdir()]
    assert [found(sheet) for sheet in heroes] == [[]] * 6
    assert len({GAME.show(sheet, pack())["cosm"] for sheet in heroes}) == 6
    assert {sheet["mark"] for sheet in heroes} == {"stand-in"}
    assert len(list((GAME.folder / "examples/foes").iterdir())) == 6


@pytest.mark.parametrize(
    ("changes", "level", "rule"),
    [
        ({"attributes": {"mind": 10}}, "error", "attributes"),
        ({"attributes": {"mind": 8}}, "warning", "attributes"),
        ({"attributes": {"dexterity": 14, "mind": 6}}, "error", "limit"),
        ({"attributes": {"dexterity": 14, "mind": 6}, "race": "elf"}, "notice", "limit"),
        ({"skills": {"find": 2}}, "error", "skills"),
        ({"skills": {"first aid": 2, "find": 2}}, "error", "skills"),
        ({"skills": {"reality": 0, "find": 3}}, "error", "skills"),
        ({"skills": {"dodge": 4, "find": 0}}, "error", "cap"),
        ({"possibilities": 12}, "warning", "possibilities"),
        ({"cosm": "Atlantis"}, "error", "axioms"),
        ({"advances": [{"skill": "charm"}]}, "error", "raise"),
    ],
)
def test_each_rule_of_making_is_checked(changes, level, rule):
    assert found(changed(**changes)) == [(level, f"TG-MAKE-{rule}")]


def test_a_pack_can_ban_gear():
    assert found(hero(), pack("ban: [dagger]")) == [("error", "")]


def test_a_template_supplies_all_but_the_free_adds():
    sheet = making.from_template(hero("dame-orla"), "Bran", pack())
    assert (sheet["template"], sheet["cosm"], sheet["possibilities"]) == (
        "Knight Errant",
        "Aysle",
        10,
    )
    assert making.budget(sheet, pack()) == {"points": 0, "adds": 12}


def test_what_a_first_add_costs():
    book = book_of(pack("skills: {medicine: {unskilled: false}}"))
    costs = [
        advance_cost(book.skill(name), 0, teacher, foreign)
        for name in ("find", "medicine")
        for teacher, foreign in ((True, False), (False, False), (False, True))
    ]
    assert costs == [2, 5, 10, 5, 10, 20]


def test_advances_are_paid_for_and_stay_legal():
    sheet = making.advance(
        making.advance(hero(), pack(), "Dodge"), pack(), "science (physics)", True
    )
    assert (sheet["skills"]["dodge"], sheet["possibilities"], found(sheet)) == (4, 4, [])
    assert GAME.show(sheet, pack())["skills"]["science (physics)"] == {"adds": 1, "value": 10}
    with pytest.raises(Refused, match="costs 5 possibilities"):
        making.advance(sheet, pack(), "dodge")


def test_a_sheet_is_read_as_people_type_it():
    text = (
        "Name: Al\nAttributes: {DEX: 12, Tou: 9}\nSkills: {Fire-Combat: 2}\nWeapons: [9 MM Pistol]"
    )
    rules, [sheet] = read_characters(Document("al.yaml", text))
    pistol = GAME.show(sheet, rules)["weapons"][0]
    assert (rules.name, pistol["action"], pistol["damage"]) == ("torg", 14, 15)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("skills: {dodg: 1}", "Did you mean dodge"),
        ("skills: {dodge: 1, Dodge: 2}", "twice"),
        ("skills: {mind: 1}", "is an attribute"),
        ("weapons: [Brodsword]", "Did you mean Broadsword"),
        ("weapons: [{name: Gun, damage: 9, ranges: [10, 25, 40]}]", "four rising"),
        ("weapons: [{name: Gun, damage: 9, add: 2}]", "not both"),
        ("armor: Cardboard", "no armour called"),
        ("axioms: {magic: 34, social: 1, spiritual: 1, technological: 1}", "33"),
    ],
)
def test_a_bad_sheet_gets_its_line_and_a_reason(line, reason):
    with pytest.raises(BadInput, match=rf"^al\.yaml, line 3.*{reason}"):
        read_characters(Document("al.yaml", f"name: Al\ncosm: Aysle\n{line}"))


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("modifiers: {prone: null}", "cannot be removed"),
        ("damage: {ord: [2 shok]}", "not a damage result"),
        ("lines: {7: {standard: H Flury; V, dramatic: V; H}}", "Did you mean flurry"),
        ("lines: {200: {standard: H; V, dramatic: V; H}}", "no card 200"),
        ("cards: {Hero: {numbers: [1]}}", "card 1 is both"),
        ("weapons: {Club: {maximum: 9}}", "Give its"),
        ("storm: {rows: [{margin: 2}]}", "start at 0"),
        ("ban: [dager]", "Did you mean Dagger"),
    ],
)
def test_a_bad_pack_gets_its_line_and_a_reason(line, reason):
    with pytest.raises(BadInput, match=rf"^house\.yaml, line 3.*{reason}"):
        pack(line)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"storm": ["Ines", "Guard"]}, "is an Ord"),
        ({"storm": ["Inez", "Guard"]}, "Did you mean Ines"),
        ({"cosm": "Ayle"}, "Did you mean Aysle"),
        ({"surprise": {"by": "Nobody"}}, "no side"),
        ({"task": {"steps": [{"skill": "find", "dn": "herd"}]}}, "Did you mean hard"),
    ],
)
def test_a_bad_encounter_gets_a_reason(options, reason):
    with pytest.raises(BadInput, match=reason):
        begin(encounter(**options))
