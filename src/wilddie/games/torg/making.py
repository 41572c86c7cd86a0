"""Making a character, checking one, and advancing one."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from wilddie.core.data import Json, slug
from wilddie.core.files import read_document, yaml_files
from wilddie.core.pack import Pack
from wilddie.core.packfile import load_pack
from wilddie.core.problems import Problem
from wilddie.dice.source import Source
from wilddie.errors import Refused
from wilddie.games.torg.rules.advances import advance_cost, starting_adds
from wilddie.games.torg.rules.book import ATTRIBUTES, book_of
from wilddie.games.torg.rules.fighter import TYPICAL
from wilddie.games.torg.rules.gear import Weapon
from wilddie.games.torg.sheet import read_sheet

HIGHEST = 99  # that a sheet can hold
GIVEN_NAMES = ("Ada", "Bram", "Cleo", "Dev", "Esme", "Finn", "Hana", "Ivo", "Noor", "Rafe")
SURNAMES = ("Adeyemi", "Brandt", "Castell", "Drake", "Ito", "Lacroix", "Quill", "Stroud", "Vance")
FROM_A_TEMPLATE = (
    "rules",
    "cosm",
    "axioms",
    "race",
    "attributes",
    "tag",
    "weapons",
    "armor",
    "gear",
)


def from_template(template: Json, name: str, pack: Pack) -> Json:
    """TG-MAKE-template: any hero's sheet serves. The rest of the adds are left to spend."""
    making = pack.data["making"]
    sheet = {key: template[key] for key in FROM_A_TEMPLATE if key in template}
    skills = {"reality": 1}
    if "tag" in template:
        skills[book_of(pack).skill(template["tag"]).name] = making["tag_adds"]
    sheet |= {
        "name": name,
        "template": template.get("template", template["name"]),
        "skills": skills,
        "possibilities": template.get("possibilities", making["possibilities"]),
    }
    return read_sheet(sheet, book_of(pack))


@cache
def templates() -> list[Json]:
    """The example heroes. They are shared: copy to change."""
    book = book_of(load_pack("torg"))
    paths = yaml_files(Path(__file__).parent / "examples" / "heroes")
    return [read_sheet(read_document(path).data, book) for path in paths]


def open_skills(pack: Pack) -> list[str]:
    banned = {slug(name) for name in pack.data["ban"]}
    return sorted(name for name in pack.data["skills"] if slug(name) not in banned)


def blank_hero(pack: Pack) -> Json:
    return {
        "name": "New hero",
        "cosm": next(iter(pack.data["cosms"]), "Core Earth"),
        "attributes": dict.fromkeys(ATTRIBUTES, TYPICAL),
        "skills": {"reality": 1},
        "possibilities": pack.data["making"]["possibilities"],
    }


def random_hero(pack: Pack, source: Source) -> Json:
    """Legal, and able to use the weapon that it is given."""

    def any_of(options: Iterable[str]) -> str:
        listed = list(options)
        return listed[source.face(len(listed)) - 1] if listed else ""

    making, book, sheet = pack.data["making"], book_of(pack), blank_hero(pack)
    banned = {slug(name) for name in pack.data["ban"]}
    limits, names = pack.data["races"].get("human", {}), open_skills(pack)
    least = min(TYPICAL - 1, making["attribute_points"] // len(ATTRIBUTES))
    attributes = sheet["attributes"] = {n: min(least, limits.get(n, least)) for n in ATTRIBUTES}
    for _ in range(making["attribute_points"] - sum(attributes.values())):
        if name := any_of(n for n in ATTRIBUTES if attributes[n] < limits.get(n, HIGHEST)):
            attributes[name] += 1
    sheet["cosm"] = any_of(pack.data["cosms"]) or sheet["cosm"]
    fights_with = "unarmed combat"
    if weapon := any_of(w["name"] for key, w in book.weapons.items() if key not in banned):
        sheet["weapons"] = [weapon]
        fights_with = Weapon(book, {"name": weapon}).skill.name
    if armor := any_of(a["name"] for key, a in book.armor.items() if key not in banned):
        sheet["armor"] = armor
    tag = sheet["tag"] = any_of(name for name in names if name != "reality")
    skills = sheet["skills"] = {tag: making["tag_adds"], "reality": 1}
    liked = [name for name in (fights_with, "dodge") * 3 if name in names]
    liked += [any_of(names) for _ in range(5)] + ["reality"]
    for _ in range(making["skill_adds"] - sum(skills.values())):
        room = [name for name in names if skills.get(name, 0) < making["most_adds"]]
        if name := any_of(name for name in liked if name in room) or any_of(room):
            skills[name] = skills.get(name, 0) + 1
    sheet["name"] = f"{any_of(GIVEN_NAMES)} {any_of(SURNAMES)}"
    return read_sheet(sheet, book)


def advance(
    sheet: Json, pack: Pack, name: str, teacher: bool = False, foreign: bool = False
) -> Json:
    """The sheet with one more add in a skill, paid for and recorded."""
    book = book_of(pack)
    skill = book.skill(name)
    skills = dict(sheet.get("skills", {}))
    written = next((own for own in skills if slug(own) == skill.key), skill.name)
    cost = advance_cost(skill, skills.get(written, 0), teacher, foreign)
    held = sheet.get("possibilities", 0)
    if cost > held:
        raise Refused(f"that add costs {cost} possibilities, and {sheet['name']} has {held}")
    skills[written] = skills.get(written, 0) + 1
    advances = [
        *sheet.get("advances", []),
        {"skill": written, "teacher": teacher, "foreign": foreign},
    ]
    changed = {"skills": skills, "possibilities": held - cost, "advances": advances}
    return read_sheet({**sheet, **changed}, book)


def budget(sheet: Json, pack: Pack) -> Json:
    """The attribute points and starting adds that are left to spend; negative if overspent."""
    making = pack.data["making"]
    attributes = sheet.get("attributes", {})
    points = sum(attributes.get(name, TYPICAL) for name in ATTRIBUTES)
    adds = sum(max(adds, 0) for adds in starting_adds(sheet, book_of(pack)).values())
    return {"points": making["attribute_points"] - points, "adds": making["skill_adds"] - adds}


def check(sheet: Json, pack: Pack, player: bool) -> list[Problem]:
    book = book_of(pack)
    problems = []
    missing = [name for name in ATTRIBUTES if name not in sheet.get("attributes", {})]
    if missing:
        text = f"not given, so taken as {TYPICAL}: {', '.join(missing)}"
        problems.append(Problem("error" if player else "notice", "TG-CHAR-attributes", text))
    cosm = sheet.get("cosm", "Core Earth")
    if slug(cosm) not in book.cosms and "axioms" not in sheet:
        text = f"the rules list no cosm called {cosm}, and the sheet gives no axioms"
        problems.append(Problem("error" if player else "warning", "TG-MAKE-axioms", text))
    if sheet.get("ord") and sheet.get("possibilities"):
        problems.append(Problem("error", "TG-POSS-roll", "an Ord has no possibilities to spend"))
    if player:
        problems += _attribute_problems(sheet, pack) + _skill_problems(sheet, pack)
        problems += _other_problems(sheet, pack)
    return problems


def _spent(left: int, allowed: int, what: str, rule: str) -> list[Problem]:
    if left < 0:
        return [Problem("error", rule, f"{allowed - left} {what} are spent, out of {allowed}")]
    return [Problem("warning", rule, f"{left} of the {allowed} {what} unspent")] if left else []


def _attribute_problems(sheet: Json, pack: Pack) -> list[Problem]:
    allowed = pack.data["making"]["attribute_points"]
    problems = _spent(
        budget(sheet, pack)["points"], allowed, "attribute points", "TG-MAKE-attributes"
    )
    race = sheet.get("race", "human")
    limits = {slug(name): limit for name, limit in pack.data["races"].items()}.get(slug(race))
    if limits is None:
        text = f"the rules give no attribute limits for the race {race}, so none were checked"
        return [*problems, Problem("notice", "TG-MAKE-limit", text)]
    for name, value in sheet.get("attributes", {}).items():
        if value > limits.get(name, value):
            text = f"{name} is {value}, and a {race} starts with at most {limits[name]}"
            problems.append(Problem("error", "TG-MAKE-limit", text))
    return problems


def _skill_problems(sheet: Json, pack: Pack) -> list[Problem]:
    making, book = pack.data["making"], book_of(pack)
    problems = _spent(
        budget(sheet, pack)["adds"], making["skill_adds"], "skill adds", "TG-MAKE-skills"
    )
    adds = starting_adds(sheet, book)
    tag = book.skill(sheet["tag"]) if "tag" in sheet else None
    if tag is None:
        problems.append(Problem("error", "TG-MAKE-skills", "a hero needs a `tag` skill"))
    elif adds.get(tag.key, 0) < making["tag_adds"]:
        text = f"the tag skill, {tag.name}, starts with {making['tag_adds']} adds"
        problems.append(Problem("error", "TG-MAKE-skills", text))
    if adds.get("reality", 0) < 1:
        problems.append(Problem("error", "TG-MAKE-skills", "a hero starts with an add in reality"))
    for key, count in adds.items():
        name = key.replace("-", " ")
        if count > making["most_adds"]:
            text = f"{name} starts with {count} adds, and the most is {making['most_adds']}"
            problems.append(Problem("error", "TG-MAKE-cap", text))
        elif count < 0:
            text = f"the advances bought more adds in {name} than the sheet has"
            problems.append(Problem("error", "TG-MAKE-raise", text))
    return problems


def _other_problems(sheet: Json, pack: Pack) -> list[Problem]:
    problems = []
    if sheet.get("ord"):
        problems.append(Problem("error", "TG-MAKE-template", "a hero is P-rated, not an Ord"))
    usual, held = pack.data["making"]["possibilities"], sheet.get("possibilities", 0)
    if held != usual and not sheet.get("advances"):
        text = f"a new hero usually has {usual} possibilities, not {held}"
        problems.append(Problem("warning", "TG-MAKE-possibilities", text))
    gear = [*sheet.get("weapons", []), *([sheet["armor"]] if "armor" in sheet else [])]
    banned = {slug(name) for name in pack.data["ban"]}
    for name in [*sheet.get("skills", {}), *[item["name"] for item in gear]]:
        if slug(name) in banned or slug(name.split("(")[0]) in banned:
            problems.append(Problem("error", "", f"{name} is banned by {pack.name}"))
    return problems
