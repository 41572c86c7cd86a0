"""Weapons, armour and gear, from the fields that both programs give them."""

import re
from typing import Final

from wilddie.core.data import Json
from wilddie.games.savage.imports.features import Import
from wilddie.games.savage.imports.loose import amount, words
from wilddie.games.savage.rules.weapons import NATURAL_ARMOR
from wilddie.games.savage.sheet import Armor, Gear, Weapon
from wilddie.games.savage.statblock import armor, weapons
from wilddie.games.savage.statblock.attacks import is_attack_name, is_manufactured
from wilddie.games.savage.statblock.text import DIE, NOTHING, hyphens, unbracket
from wilddie.games.savage.statblock.traits import read_die

LONGEST_NOTE: Final = 80  # anything longer is a book's description
SHOT: Final = "3d6/2d6/1d6"

_AGAINST_BULLETS: Final = ("against_bullets", "cancels_ap", "stops_bullets")
_DAMAGE: Final = re.compile(rf"(?i){weapons.DAMAGE}|\d{{1,3}}")
_FORMULA: Final = [
    (re.compile(r"\[[^\[\]]*\]|[() ]"), ""),  # labels, as in 2d6[fire]
    (re.compile(r"(?i)@str(?:ength)?"), "Str"),
    (re.compile(r"(?<=\d)x=?"), ""),  # dice that ace
    (re.compile(r"\+(?=[+-])"), ""),
]
_FROM_NOTES: Final = {"reach", "reload", "template", "two-hands", "semi", "3rb", "heavy"}
_FROM_NOTES.update({"snapfire", "stationary", "ap", "parry", "to_hit"})


def damage_formula(text: str) -> str:
    for pattern, replacement in _FORMULA:
        text = pattern.sub(replacement, hyphens(text))
    return text


def add_weapon(draft: Import, name: str, data: Json, given: Json) -> None:
    """`data` has the keys that both programs share; `given` is what else this one says."""
    damage = SHOT if fires_shot(name, data) else damage_formula(words(data, "damage"))
    ranges = words(data, "range")
    if name.casefold() in ("unarmed", "unarmed attack", "unarmed strike"):
        if damage.casefold() in ("", "str"):
            return  # everyone has that
        name, given = "Unarmed strike", given | {"natural": True}
    noted = weapons.read_figures(words(data, "notes", 400))
    fields = {key: value for key, value in noted.items() if key in _FROM_NOTES}
    fields |= weapons.read_figures(ranges)
    if not damage:
        # Weapons made from a stat block may have their figures only in a description.
        brackets = unbracket(words(data, "description", 300))[1]
        fields = weapons.read_figures(", ".join(brackets)) | noted | fields
    fields.pop("notes", None)
    if len(noted.get("notes", "")) > LONGEST_NOTE:
        draft.remark(f"{name} [its long notes were not copied or applied]")
    elif "notes" in noted:
        fields["notes"] = noted["notes"]
    fields |= {key: amount(data, key) for key in ("ap", "rof", "shots") if amount(data, key) > 0}
    fields |= {key: value for key, value in given.items() if value}
    fields |= _least_strength(data)
    if amount(data, "quantity") > 1:
        fields["count"] = amount(data, "quantity")
    if _DAMAGE.fullmatch(damage):
        fields["damage"] = damage
    elif damage and not NOTHING.fullmatch(damage):
        draft.remark(f"{name}: damage {words(data, 'damage')} [not understood]")
    if not fields.keys() & {"range", "template"} and re.search(r"[1-9]", ranges):
        draft.remark(f"{name}: range {ranges} [not understood, so it is a melee weapon]")
    if "damage" in fields:
        _arm(draft, name, fields)
    elif known := draft.catalog.find_item("weapons", name):
        draft.build(draft.sheet.weapons, Weapon, {"name": known}, name)
    else:
        draft.remark(f"{name} [no damage to fight with, so kept as gear]")
        add_gear(draft, name, data)


def _least_strength(data: Json) -> Json:
    least = re.search(rf"(?i){DIE}", words(data, "minStr"))
    return {"min_strength": read_die(least[0])} if least else {}


def fires_shot(name: str, data: Json) -> bool:
    """A shotgun, whose +2 and fall in damage the rules supply."""
    named = re.search(r"(?i)shotgun|scattergun", name) and "slug" not in name.casefold()
    return bool(named) and damage_formula(words(data, "damage")) in ("3d6", "1-3d6", SHOT)


def _arm(draft: Import, name: str, fields: Json) -> None:
    if not is_manufactured(name) and (is_attack_name(name) or draft.sheet.animal):
        fields["natural"] = True
    skill = fields.pop("skill", "").casefold()
    ranged = "range" in fields or fields.get("template") == "cone"
    if "template" in fields and not ranged:
        draft.remark(f"{name}: {fields.pop('template')} template [not applied: it has no range]")
    if skill.startswith(("athletics", "throwing")) and fields.get("template", "cone") != "cone":
        fields.setdefault("grenade", not fields.get("natural"))
    if skill in draft.sheet.skills and skill not in ("fighting", "shooting"):
        if ranged:
            fields["skill"] = skill
        else:
            draft.remark(f"{name} attacks with {skill.title()} [Fighting is used]")
    weapons.add_weapon(draft, name, fields | {"weight": 0, "cost": 0}, f"{name}, notes: ")


def add_hide(draft: Import, value: int) -> None:
    """Natural armour, which adds to any that is worn and to any that the sheet has."""
    hides = [piece for piece in draft.sheet.armor if piece.name == NATURAL_ARMOR]
    draft.sheet.armor = [piece for piece in draft.sheet.armor if piece not in hides]
    value += max([0, *(piece.armor for piece in hides)])
    add_armor(draft, NATURAL_ARMOR, {"armor": value}, armor.EVERYWHERE, worn=True)


def add_armor(draft: Import, name: str, data: Json, covers: list[str], worn: bool) -> None:
    value = amount(data, "armor")
    if worn and value > 0 and covers:
        noted = armor.read_protection(words(data, "notes", 400))
        fields: Json = {key: noted[key] for key in _AGAINST_BULLETS if key in noted}
        if name.endswith("*"):
            fields["stops_bullets"] = armor.BALLISTIC
        fields |= {"name": name, "armor": value, "covers": covers} | _least_strength(data)
        draft.build(draft.sheet.armor, Armor, fields, name)
    else:
        note = f"Armor {value:+d}, not worn" if value else ""
        draft.build(draft.sheet.gear, Gear, {"name": name, "notes": note}, name)


def add_shield(draft: Import, name: str, data: Json, readied: bool) -> None:
    parry, cover = amount(data, "parry"), abs(amount(data, "cover"))
    if not readied:
        note = f"Parry {parry:+d}, not readied"
        draft.build(draft.sheet.gear, Gear, {"name": name, "notes": note}, name)
        return
    missiles = armor.read_protection(words(data, "notes")).get("against_missiles", 0)
    fields = {"name": name, "shield": True, "parry": parry, "against_missiles": missiles}
    draft.build(draft.sheet.armor, Armor, fields | {"cover": cover}, name)


def add_gear(draft: Import, name: str, data: Json) -> None:
    fields = {"name": name, "count": max(amount(data, "quantity"), 1)}
    draft.build(draft.sheet.gear, Gear, fields, name)
