"""Powers that make a creature: an ally, a risen corpse, or a new shape for the caster."""

from typing import Final

from wilddie.core.data import Json
from wilddie.core.entries import Entry
from wilddie.core.table import Table
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.muster import Squad, enlist
from wilddie.games.savage.rules.powers.places import make_room
from wilddie.games.savage.rules.powers.roll import Casting
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, Rules

MIND: Final = ("smarts", "spirit")
# What a copy or a corpse has of the original. Edges, powers and bennies stay behind.
COPIED: Final = ("attributes", "skills", "size", "weapons", "armor")


def sheet_of(rules: Rules, body: Json) -> Json:
    traits: Json = body.get("traits", {})
    sheet: Json = {"name": body["name"], "size": body.get("size", 0), "mark": body.get("mark", "")}
    sheet["attributes"] = {key: die for key, die in traits.items() if key in ATTRIBUTES}
    sheet["skills"] = {key: die for key, die in traits.items() if key not in ATTRIBUTES}
    sheet["printed"] = {"pace": body["pace"]} if "pace" in body else {}
    attack: Json = {"name": "Natural attack", "damage": body.get("attack"), "tags": ["natural"]}
    sheet["weapons"] = [attack] if "attack" in body else []
    sheet["armor"] = [{"name": "Hide", "armor": body["armor"]}] if "armor" in body else []
    sheet["abilities"] = [{"name": "Flight", "value": body["flight"]}] if "flight" in body else []
    return rules.tidy(sheet)


def _mental(rules: Rules, skill: str) -> bool:
    return rules.skill(skill).get("attribute") in MIND


def _copy(original: Fighter, name: str) -> Json:
    sheet = original.profile.plain().sheet
    return {"name": name, **{key: sheet[key] for key in COPIED if key in sheet}}


def _risen(rules: Rules, corpse: Fighter, armed: bool) -> Json:
    sheet = _copy(corpse, f"Risen {corpse.profile.name}"[:60])
    sheet["attributes"] = {**sheet.get("attributes", {}), "smarts": "d4", "spirit": "d4"}
    skills: Json = sheet.get("skills", {})
    sheet["skills"] = {key: "d4" if _mental(rules, key) else die for key, die in skills.items()}
    weapons: list[Json] = sheet.get("weapons", [])
    sheet["weapons"] = [each for each in weapons if armed or "natural" in each.get("tags", [])]
    return sheet


def shaped(rules: Rules, caster: Fighter, body: Json) -> Json:
    """What replaces parts of the caster's sheet. Its mind, and the skills of it, are kept."""
    own, beast = caster.profile.plain().sheet, sheet_of(rules, body)
    mind = {key: die for key, die in own.get("attributes", {}).items() if key in MIND}
    learnt = {key: die for key, die in own.get("skills", {}).items() if _mental(rules, key)}
    shape: Json = {key: beast.get(key, []) for key in ("weapons", "armor", "abilities")}
    shape["attributes"] = {**beast.get("attributes", {}), **mind}
    shape["skills"] = {**beast.get("skills", {}), **learnt}
    return {**shape, "size": beast.get("size", 0), "printed": beast.get("printed", {})}


def summon(table: Table, field: Field, casting: Casting, target: Fighter) -> Fighter:
    """An Extra joins on the caster's card, beside the caster or where the corpse lay."""
    caster, power, rules = casting.fighter, casting.power, field.rules
    kind = power.success["ally"]
    if kind == "corpse" and target.out:
        sheet = _risen(rules, target, bool(power.data.get("armed")))
    elif kind == "copy":
        sheet = _copy(caster, f"Copy of {caster.profile.name}"[:60])
    else:
        sheet = sheet_of(rules, power.data["body"])
    squad = Squad(Profile(rules.tidy(sheet), rules), caster.side)
    squad.x, squad.y, squad.tactics = target.x, target.y, caster.tactics
    ally = enlist(field, squad)[0]
    ally.group, ally.card, ally.joker = caster.group, caster.card, caster.joker
    field.count_heads()
    make_room(field)
    if caster in field.acting:
        field.queue.insert(0, [ally])
    else:
        field.queue = [[*group, ally] if caster in group else group for group in field.queue]
    mark: str = sheet.get("mark", "")
    table.tell(Entry(ally, "joins the fight", "on its caster's card", power.rule, mark))
    return ally
