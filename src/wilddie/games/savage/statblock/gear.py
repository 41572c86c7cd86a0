"""Sorts a list of gear into weapons, armour and the rest."""

import re
from typing import Final

from wilddie.core.data import Json
from wilddie.games.savage.sheet import Armor, Gear, Weapon
from wilddie.games.savage.statblock import armor, weapons
from wilddie.games.savage.statblock.abilities import read_ability
from wilddie.games.savage.statblock.attacks import is_attack_name
from wilddie.games.savage.statblock.details import COMMON, COUNT, number, read_details
from wilddie.games.savage.statblock.draft import LONGEST_NAME, Draft
from wilddie.games.savage.statblock.text import (
    NOTHING,
    hyphens,
    mask,
    name_and_text,
    pattern,
    split,
    tidy,
    unbracket,
)

_SEPARATOR: Final = pattern(
    r"[;|·]|,(?!\d{3}\b)|(?<=\))(?:\.| and| or| &| plus| with(?= [^(),;]{1,40} \()) "
)
_AFTERTHOUGHT: Final = re.compile(r"\) ((?:with|under|over|beneath|in|on|for) [^()]{1,60}?)\.?$")
_LOST_COMMA: Final = re.compile(
    r"(\((?:Str ?)?\+[^()]{1,40}\)) "
    r"(?!(?:with|plus|when|while|from|made|that|which|each|only|under|over)\b)(?=[a-z]{4})"
)
_ADJECTIVE: Final = pattern(
    r"heavy|light|medium|small|large|long|short|great|throwing|casual|formal|hemp|nylon|silk"
    r"|battle|hand|survival|thick|pump(?:-action)?|double-barrel(?:ed)?|winter|hiking|frag"
    r"|left|right"
)
_FIGURE_FIRST: Final = pattern(
    rf"(?:{weapons.DAMAGE}(?= damage| ?[(.]|$)|\d{{1,4}}/\d{{1,4}}/\d|[+-]\d{{1,2}} parry$"
    r"|\+\d\d? armou?r (?:vs|against)|coverage -?\d"
    r"|(?:range|damage|ap|rof|shots|reach|parry|min\.? str)[: ]{0,2}(?:[+-]?\d|d\d|str|melee|-$)"
    r"|semi-auto|3rb|two hands|snapfire|heavy weapon$)"
)
_FIGURES_START: Final = pattern(
    rf" (?=(?:range |damage )?(?:{weapons.STRENGTH_DAMAGE}|\d{{1,4}}/\d{{1,4}}/\d)"
    r"|(?:range|damage):? \d?d?\d|\dd\d\d?(?:[+-]\d)?$|\+\d\d?$)"
)
_UNITS: Final = (
    "mm|cal|caliber|gauge|ga|ft|feet|foot|yards?|meters?|lbs?|[gscp]p|gold|silver|credits|dollars"
    "|days?|weeks?"
)
_COUNT_FIRST: Final = pattern(
    rf"[x×](\d{{1,4}}) |(\d{{1,4}}) ?[x×] |(\d{{1,4}}) (?!(?:{_UNITS})\b)(?=[a-z].{{1,99}}s\b)"
    r"|(two|three|four|five|six) (?!hand)"
)
_COUNT_LAST: Final = pattern(r" [x×] ?(\d{1,4})$")
_SKILL_DIE: Final = re.compile(r" d(?:4|6|8|10|12)$")  # as in `Sword d8 (Str+d8)`
_NUMBER_WORDS: Final = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_LEADING_WORDS: Final = re.compile(
    r"(?:(?:and|[Oo]r|plus|[Tt]ypically|[Uu]sually"
    r"|.{0,40}\b(?:[Aa]rmed with|carry|carries|wields?)) )?"
    r"(?:[Aa]n? (?=[a-z]))?"
)
_CONJUNCTION: Final = pattern(r" (?:and|or|&|with) ")
_STARTS_WITH_DAMAGE: Final = pattern(rf"{weapons.DAMAGE}(?! (?!damage|dmg|ap\b)[a-z])")
_GEAR_RULES: Final = [number("uses", r"^(\d{1,4}) (?:uses?|charges?)$"), *COMMON, COUNT]
_AMMUNITION: Final = pattern(
    r"\b(?:ammo|ammunition|rounds|clips?|magazines?|mags|stones?|kit|oil)\b"
)


def read_gear(draft: Draft, text: str, label: str) -> None:
    """`label` is the kind of section that the text stood in."""
    for item in _items(_LOST_COMMA.sub(r"\1, ", text)):
        if len(item) > 5000:
            draft.unread.append(item)
        elif not NOTHING.fullmatch(item):
            _read_item(draft, item, label)


def is_plain_name(name: str) -> bool:
    """Whether a list of gear can hold this name as it is. If not, it goes in square brackets."""
    return _items(f"rope, {name}") == ["rope", name] and _parts(name) == (name, "", None)


def _items(text: str) -> list[str]:
    """Split a list, but not `Club, Heavy` nor `Rifle: 24/48/96, 2d8, AP 2`."""
    items: list[list[str]] = []
    for part in split(text, _SEPARATOR):
        last = items[-1][-1] if items else ")"
        inverted = "(" not in last and _ADJECTIVE.fullmatch(tidy(part.partition("(")[0]))
        if items and (inverted or _FIGURE_FIRST.match(hyphens(part))):
            items[-1].append(part)
        else:
            items.append([part])
    return [", ".join(parts) for parts in items]


def _read_item(draft: Draft, item: str, label: str) -> None:
    name, details, count = _parts(item)
    if not name or len(name) > LONGEST_NAME:
        draft.unread.append(item)
        return
    counted = {} if count is None else {"count": count}
    figures = weapons.read_figures(details) if details else {}
    if "damage" in figures and _is_weapon(name, details, figures, label):
        natural = {"natural": True} if is_attack_name(name, wholly=True) else {}
        weapons.add_weapon(draft, name, natural | counted | figures, item)
    elif re.match(r"(?i)(?:personal )?energy shields?$", name) and re.match(r"\d", details):
        read_ability(draft, f"Energy Shield ({details})")
    elif not _add_armor(draft, name, details, label, item):
        _add_by_name(draft, name, details, counted, label, item)


def _parts(item: str) -> tuple[str, str, int | None]:
    """An item's name, the details after it, and how many there are."""
    if bracketed := re.match(r"\[_+\]", mask(item)):
        return item[1 : bracketed.end() - 1], ", ".join(unbracket(item[bracketed.end() :])[1]), None
    name, text = name_and_text(_AFTERTHOUGHT.sub(r", \1)", item))
    if not text and (start := _FIGURES_START.search(hyphens(mask(item)))):
        name, text = item[: start.start()], item[start.end() :]
    name, _, after = (
        name.partition("), ") if "(" in name and "), " in mask(name) else (name, "", "")
    )
    if after:
        name, text = f"{name})", f"{after} {text}"
    name, brackets = unbracket(name)
    if len(brackets) > 1 and not re.search(r"(?i)[+/]|\dd\d|\bstr\b|^[x×]?\d+$", brackets[0]):
        name += f" ({brackets.pop(0)})"
    name = _SKILL_DIE.sub("", _LEADING_WORDS.sub("", name, count=1))
    count = None
    if found := _COUNT_FIRST.match(name) or _COUNT_LAST.search(name):
        figure = found[found.lastindex or 0].casefold()
        count = int(figure) if figure.isdecimal() else _NUMBER_WORDS.get(figure)
        name = name[: found.start()] + name[found.end() :]
    return name.strip(), ", ".join(part for part in (*brackets, text.strip()) if part), count


def _is_weapon(name: str, details: str, figures: Json, label: str) -> bool:
    """Dice alone make no weapon: a potion may heal 2d6."""
    return bool(
        label in ("weapons", "attacks")
        or figures.keys() & {"range", "ap", "template"}
        or weapons.WEAPON_NAME.search(name)
        or figures["damage"].casefold().startswith("str")
        or re.match(r"(?i)damage|dmg", details)
        or _STARTS_WITH_DAMAGE.match(hyphens(details))
    )


def _add_armor(draft: Draft, name: str, details: str, label: str, item: str) -> bool:
    printed = armor.read_protection(details) if details else {}
    fields = armor.implied(name, draft.catalog) | printed
    if not printed.keys() & {"armor", "parry", "against_missiles", "against_bullets"}:
        return False
    said = re.search(r"(?i)armou?r|toughness", details)
    if fields.get("shield"):
        if "parry" not in fields and "armor" in fields and not said:
            fields["parry"] = fields.pop("armor")
    elif not (
        label == "armor"
        or said
        or "covers" in fields
        or draft.catalog.find_item("armor", name)
        or (armor.ARMOR_NAME.search(name) and not weapons.WEAPON_NAME.search(name))
        or ("+" in details and fields.get("armor", -1) == draft.sheet.printed.armor)
    ):
        return False
    draft.build(draft.sheet.armor, Armor, fields | {"name": name}, item)
    return True


def _add_by_name(
    draft: Draft, name: str, details: str, counted: Json, label: str, item: str
) -> None:
    """Gear with no figures of its own, which the pack may know."""
    sheet, catalog = draft.sheet, draft.catalog
    fields = counted | read_details(details, _GEAR_RULES)
    if known := catalog.find_item("weapons", name):
        figures = weapons.read_figures(details)
        if figures.keys() - {"count", "notes"}:
            figures = catalog.entry("weapons", name) | counted | figures
            weapons.add_weapon(draft, known, figures, item)
        else:
            draft.build(sheet.weapons, Weapon, counted | figures | {"name": known}, item)
        return
    if known := catalog.find_item("armor", name):
        draft.build(sheet.armor, Armor, {"name": known, "notes": details}, item)
        return
    known = catalog.find_item("gear", name)
    halves = [] if known or details else _CONJUNCTION.split(name, maxsplit=1)
    if len(halves) == 2 and any(
        catalog.find_item(kind, _parts(half)[0]) for half in halves for kind in ("weapons", "armor")
    ):
        for half in halves:
            _read_item(draft, half, label)
        return
    fights = weapons.WEAPON_NAME.search(name) or re.search(r"(?i)armou?r|\bshield|mail\b", name)
    if len(name.split()) > 8 and not details:
        draft.unread.append(item)
        return
    if not known and (label != "gear" or (fights and not _AMMUNITION.search(name))):
        draft.remark(f"{name} [no figures to fight with, so kept as gear]")
    draft.build(sheet.gear, Gear, fields | {"name": known or name}, item)
