"""Special abilities, among which stand attacks, natural armour, Size and some Edges."""

import re
from typing import Final

from wilddie.core.data import Json
from wilddie.games.savage.rules.weapons import NATURAL_ARMOR
from wilddie.games.savage.sheet import Ability, Armor
from wilddie.games.savage.statblock import weapons
from wilddie.games.savage.statblock.armor import EVERYWHERE
from wilddie.games.savage.statblock.attacks import add_attack, begins_with_damage
from wilddie.games.savage.statblock.draft import Draft
from wilddie.games.savage.statblock.edges import (
    add_edge,
    add_hindrance,
    find_edge,
    is_hindrance,
    read_powers,
)
from wilddie.games.savage.statblock.text import (
    DIE,
    NOTHING,
    hyphens,
    is_title,
    mask,
    name_and_text,
    pattern,
    split,
    tidy,
    unbracket,
    whole,
)
from wilddie.games.savage.statblock.traits import read_die

_NAMES: Final = {
    "Construct": "construct",
    "Undead": "undead",
    "Elemental": "elemental",
    "Hardy": "hardy",
    "Fearless": "fearless",
    "Fear": "(?:causes? )?fear",
    "Fast Regeneration": "fast regeneration|regeneration,? fast",
    "Slow Regeneration": "slow regeneration|regeneration,? slow",
    "Regeneration": "regeneration",
    "Low Light Vision": "low[ -]?light(?: vision)?",
    "Infravision": "infra[ -]?vision",
    "Darkvision": "(?:dark|night)[ -]?vision",
    "Swarm": "swarm",
    "Ethereal": "ethereal",
    "Invulnerable": "invulnerab(?:le|ility)",
    "Environmental Weakness": "environmental weakness(?:es)?(?: to (.+))?",
    "Weakness": "weakness(?:es)?(?: to (.+))?|(\\w+) weakness",
    "Immunity": "immun(?:e|ity|ities)(?: to (.+))?|(\\w+) immunity",
    "Paralysis": "paralysis",
    "Flight": "flight|flying|fly",
    "Aquatic": "(?:semi-?)?aquatic",
    "Burrow": "burrow(?:ing|er)?",
    "Wall Walker": "wall[ -]?(?:walk|crawl)(?:er|ing)?",
    "Gargantuan": "gargantuan",
    "Heavy Armor": "heavy armou?r",
    "Energy Shield": "energy shields?",
    "Power Points": "power points",
    "Size": "size",
    "Armor": "(?:natural )?armou?r",
}
_PATTERNS: Final = {name: pattern(words) for name, words in _NAMES.items()}
_PACES: Final = ("Flight", "Aquatic", "Burrow", "Wall Walker")

_VALUE_LAST: Final = re.compile(r" ?([+-]? ?\d{1,3})[\"″”]?$")
_VALUE: Final = pattern(r"(?:pace )?([+-]? ?\d{1,3})(?:[\"″”]| points?| damage)?")
_VALUE_FIRST: Final = pattern(
    r"([+-]? ?\d{1,3})(?![\dd'′])(?:[\"″”]| points?)?(?:$|[.,;:] ?| (?=\())"
)
_VALUE_IN_TEXT: Final = {
    **dict.fromkeys(
        _PACES, pattern(r"\b(?:pace|rate|speed)\b[^.\d]{0,25}(\d{1,3})\b|^(\d{1,3})[\"″”]")
    ),
    "Fear": pattern(r"(?:\bat |check |roll |test )\(?(?:a )?(- ?\d)\b"),
    "Weakness": pattern(
        r"\+(\d\d?)(?: extra| additional| points of)? damage|damage by \+?(\d\d?)\b"
    ),
    "Energy Shield": pattern(r"\b(\d{1,3})[ -]points?\b"),
    "Armor": pattern(r"^\+(\d{1,3})\b|\barmou?r \+(\d{1,3})|\+(\d{1,3}) armou?r"),
    "Size": pattern(r"^([+-]\d{1,2})\b"),
}
_HARM: Final = (
    "fire|flame|acid|silver|cold iron|cold|iron|magic|sunlight|holy|electricity|lightning|plasma"
    "|poison|disease"
)
_STOPPED_BY: Final = pattern(
    rf"\b(?:except|unless|not|cannot|but)\b[^.]{{0,80}}?\b({_HARM})"
    rf"|\bnon-({_HARM})|\b({_HARM}) (?:stops|prevents|halts)"
)
_IMMUNE_TO: Final = pattern(r"\b(?:immune to|no damage from) ([^.;]{1,60})")
_POWERS: Final = pattern("powers|spells|miracles")
_SIZE_BY_WORD: Final = pattern(r"small (-\d):|(?:small|large|huge): size ([+-]\d\d?)\b")
_SOURCES: Final = pattern(r"[,;/&]| and | or ")
_RUNNING: Final = pattern(
    rf"({DIE}) (?:running|run di|(?:when|for|while) running|instead of a d6 when running)"
    rf"|running di(?:c?e) (?:is |of )?(?:an? )?({DIE})"
)


def is_known_ability(item: str) -> bool:
    """Whether this is plainly an ability, even with no label or bullet to say so."""
    name, text = _name_and_text(item[:200])
    if not name[:1].isupper() or len(name) > 60:
        return False
    return _canonical(name)[0] in _NAMES or begins_with_damage(text)


def read_abilities(draft: Draft, text: str, bullet: str) -> None:
    """One entry of the abilities, which is usually one ability and sometimes a list of them."""
    if bullet in ("@e", "@h"):
        name, explanation = name_and_text(text)
        (add_edge if bullet == "@e" else add_hindrance)(draft, name or text)
        draft.notes += [text] if explanation else []
        return
    items = split(text)
    if len(items) > 1 and not all(is_title(item) and ":" not in mask(item) for item in items):
        items = split(text, re.compile(r"(?<=\.) (?=[A-Z][^:.]{1,30}:)|;(?= [A-Z][^:.;]{1,30}:)"))
        items = items if not bullet and all(map(is_known_ability, items[1:2])) else [text]
    elif bullet and not all(map(is_known_ability, items)):
        items = [text]
    for item in items:
        if not NOTHING.fullmatch(item):
            read_ability(draft, item)


def read_ability(draft: Draft, item: str) -> None:
    name, text = _name_and_text(item)
    if not name or len(name) > 100 or len(unbracket(name)[0].split()) > 8:
        draft.unread.append(item)
        return
    sheet = draft.sheet
    if _POWERS.fullmatch(name) and _is_list(text):
        read_powers(draft, text, alone=False)
        return
    if name.casefold() in ("weapons", "weapon"):
        weapons.add_described(draft, text)
    if size := _SIZE_BY_WORD.match(hyphens(item)):
        sheet.size = whole(size[1] or size[2])
        draft.notes.append(item)
        return
    canonical, value, sources = _canonical(name)
    if canonical in _NAMES:
        _add_automated(draft, item, canonical, value, sources, text)
    elif known := draft.catalog.find("abilities", canonical):
        fields = {"name": known, "value": value, "source": ", ".join(sources) or None}
        draft.build(sheet.abilities, Ability, fields | {"text": text}, item)
    elif not add_attack(draft, item, name, text):
        if running := _RUNNING.search(hyphens(text)):
            sheet.running_die = sheet.running_die or read_die(running[1] or running[2])
        edge = find_edge(draft.catalog, name)
        if edge and edge not in sheet.edges:
            draft.add_name(sheet.edges, edge)
        elif not edge and is_hindrance(draft.catalog, name):
            add_hindrance(draft, name)
        elif not edge:
            draft.build(sheet.abilities, Ability, {"name": name, "text": text}, item)
            return
        draft.notes += [item] if text else []


def drop_size_words(draft: Draft) -> None:
    """`Large` and the like only repeat what the rules make of the sheet's Size."""
    sheet = draft.sheet
    word = (
        "small" if sheet.size <= -2 else "huge" if sheet.size >= 8 else "large" * (sheet.size > 3)
    )
    for ability in [ability for ability in sheet.abilities if ability.name.casefold() == word]:
        sheet.abilities.remove(ability)
        draft.notes += [f"{ability.name}: {ability.text}"] if ability.text else []


def _is_list(text: str) -> bool:
    items = split(text, re.compile(r"[,;.]"))
    return bool(items) and all(len(unbracket(item)[0].split()) <= 4 for item in items)


def _name_and_text(item: str) -> tuple[str, str]:
    name, text = name_and_text(item)
    if not text or ". " in mask(name)[4:]:
        # `Bite. Str+d6` and `Bite Str+d6`
        stop = re.search(rf"(?i)\. | (?={weapons.DAMAGE})", hyphens(mask(item[:60])))
        if stop and is_title(item[: stop.start()]):
            return item[: stop.start()], item[stop.end() :]
    return tidy(name), text


def _canonical(printed: str) -> tuple[str, int | None, list[str]]:
    """An ability's usual name, with the figure and the other words that came with it."""
    name, brackets = unbracket(hyphens(printed))
    value, sources = None, []
    if last := _VALUE_LAST.search(name):
        name, value = name[: last.start()], last[1]
    for part in (part for bracket in brackets for part in split(bracket)):
        if value is None and (figure := _VALUE.fullmatch(part)):
            value = figure[1]
        elif part.casefold() in ("fast", "slow") and name.casefold() == "regeneration":
            name = f"{part} {name}"
        else:
            sources.append(part)
    for canonical, words in _PATTERNS.items():
        if found := words.fullmatch(name):
            name = canonical
            sources += [group for group in found.groups() if group]
            break
    if name == "Fear" and value and value.strip()[0] != "+":
        return name, -abs(whole(value)), sources  # PDFs lose the minus sign
    return name, None if value is None else whole(value), sources


def _add_automated(
    draft: Draft, item: str, name: str, value: int | None, sources: list[str], text: str
) -> None:
    sheet, plain = draft.sheet, hyphens(text)
    spelt = draft.catalog.find("abilities", name) if name == "Environmental Weakness" else None
    name = name.removeprefix("Environmental ")
    if value is None and name in (*_VALUE_IN_TEXT, "Power Points"):
        if first := _VALUE_FIRST.match(plain):
            value, text = whole(first[1]), text[first.end() :]
        elif name in _VALUE_IN_TEXT and (found := _VALUE_IN_TEXT[name].search(plain)):
            value = whole(found[found.lastindex or 0])
    if name in ("Size", "Armor") and value is None:
        draft.unread.append(item)
    elif name == "Size":
        sheet.size = value or 0
        draft.notes += [item] if text else []
        if any(source.casefold() == "gargantuan" for source in sources):
            draft.mention("Gargantuan")
    elif name == "Power Points" and value is not None and value >= 0:
        draft.pool(value)
        draft.notes += [item] if text or sources else []
    elif name == "Armor":
        notes = "; ".join(part for part in (*sources, text) if part)
        fields = {"name": NATURAL_ARMOR, "armor": value, "covers": EVERYWHERE, "notes": notes}
        draft.build(sheet.armor, Armor, fields, item)
        if re.search(r"(?i)(?<!not )\bheavy armou?r|^heavy\b(?:;|$)", notes):
            draft.mention("Heavy Armor")
    else:
        if name == "Regeneration" and (rate := re.search(r"(?i)\b(?:(round|fast)|day|slow)", text)):
            name = f"{'Fast' if rate[1] else 'Slow'} Regeneration"
        for source in _sources(name, sources, text) or [""]:
            fields = {"name": spelt or name, "value": value, "source": source or None, "text": text}
            _add(draft, fields, item)
            text = ""
        if name == "Heavy Armor" and value:
            read_ability(draft, f"Armor {value:+d}")


def _sources(name: str, printed: list[str], text: str) -> list[str]:
    """What a Weakness or an Immunity names, or what stops Regeneration."""
    if not printed and name.endswith("Regeneration"):
        stopped = _STOPPED_BY.search(text)
        return [stopped[stopped.lastindex or 0].casefold()] if stopped else []
    if name not in ("Weakness", "Immunity"):
        return [", ".join(printed).casefold()] if printed else []
    if not printed:
        immune = _IMMUNE_TO.search(text) if name == "Immunity" else None
        printed = [immune[1] if immune else re.split(r"[.:(]", text, maxsplit=1)[0]]
        if any(len(part.split()) > 3 for part in _SOURCES.split(printed[0])):
            printed = re.findall(rf"(?i)\b({_HARM})\b", printed[0])[:1]
    parts = (tidy(part).casefold() for source in printed for part in _SOURCES.split(source))
    return list(dict.fromkeys(re.sub(r" (?:damage|attacks)$", "", part) for part in parts if part))


def _add(draft: Draft, fields: Json, item: str) -> None:
    """Add an ability, in place of any bare mention of it that came earlier."""
    abilities = draft.sheet.abilities
    for ability in abilities:
        same = (ability.name, ability.source) == (fields["name"], fields.get("source"))
        if same and fields.get("value") in (None, ability.value) and not ability.text:
            abilities.remove(ability)
            fields["value"] = ability.value
            break
    draft.build(abilities, Ability, fields, item)
