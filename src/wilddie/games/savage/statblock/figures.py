"""Pace, Parry, Toughness and the other figures that share their line."""

import re
from typing import Final

from wilddie.games.savage.sheet import Ability, Vehicle
from wilddie.games.savage.statblock.armor import ARMOR_NAME
from wilddie.games.savage.statblock.draft import Draft
from wilddie.games.savage.statblock.gear import read_gear
from wilddie.games.savage.statblock.text import (
    DIE,
    NOTHING,
    hyphens,
    mask,
    pattern,
    tidy,
    whole,
)
from wilddie.games.savage.statblock.traits import read_die
from wilddie.games.savage.statblock.words import FIGURES

_WORDS: Final = FIGURES | {"armor": "armou?r(?= ?:| \\+?\\d)", "vehicle": "vehicle(?=:)"}
_LABEL: Final = pattern(
    r"(?<![^\W\d])(?:"
    + "|".join(f"(?P<{kind}>{words})" for kind, words in _WORDS.items())
    + r")(?![^\W\d])(?P<hint> ?\(_{1,20}\)(?= ?:))?\.? ?[:=]? ?"
)
_NUMBER: Final = re.compile(r"(?:- )?([+-]?\d{1,3})(?![\dd])(?:[\"″”]|''| in(?:ches)?$)?")
_SUM: Final = re.compile(r"(?:- )?(\d\d?) ?\+ ?(\d\d?) ?\(([^\d()]{1,40})\)")
_GROUND: Final = pattern(r"(?:ground|land|walk(?:ing)?):? ?")
_ARMOR: Final = pattern(
    r" ?[(\[] ?(?:(?:incl\w{0,5}\.? )?(?:armou?r:? ?)?\+?(\d{1,3})"
    r"(?![\d/]| ?(?:with|w/|in\b|vs|if|\+))|(\d{1,3})/\d{1,3})([^()\[\]]{0,80})[)\]]"
)
_PLAIN_REMARK: Final = pattern(r"[ -]{0,3}(?:(?:with |from |natural )?armou?r)?")
_SHIELD: Final = re.compile(r" ?\(\+?\d\)")
_RUNNING: Final = pattern(
    rf"\(?(?:run(?:ning)?(?: die)?:? ?({DIE})|\+?({DIE})(?: run(?:ning)?(?: die)?)?)\)?"
)
_SIZE: Final = pattern(
    r"(?:[a-z ]{1,12}\()?([+-]? ?\d{1,2})(?!\d| ?(?:ft|feet|m\b|['′’]))\)?(?: ?\([a-z ]{1,12}\))?"
)
_MOVEMENT: Final = {
    "Flight": "fl(?:y|ying|ight)",
    "Aquatic": "swim(?:ming)?|aquatic",
    "Burrow": "burrow(?:ing)?",
    "Wall Walker": "climb(?:ing)?",
}
_GEAR: Final = pattern(r"\((?:str ?\+|range |\d{1,3}/\d{1,3}/\d)")
_SPEED: Final = re.compile(r"(?:(\d{1,4}) ?/ ?)?(\d{1,4})")


def read_figures(draft: Draft, text: str) -> None:
    plain = hyphens(text)
    labels = list(_LABEL.finditer(mask(plain)))
    if lead := tidy(text[: labels[0].start()] if labels else text):
        draft.unread.append(lead)
    ends = [label.start() for label in labels[1:]]
    for label, end in zip(labels, [*ends, len(text)], strict=False):
        kind = next(kind for kind in _WORDS if label[kind])
        value = plain[label.end() : end].strip(" ,;/|.·")
        if kind == "charisma" and value.startswith("("):
            value = value.strip("()")
        elif kind in ("pace", "parry", "toughness"):
            value = _added_up(value)
        rest = _read_figure(draft, kind, value) if len(value) < 500 else None
        if rest and _GEAR.search(rest):
            read_gear(draft, rest, "gear")
        elif rest is None or re.search(r"\w", rest):
            printed = text[label.start() : end].strip(" ,;/|·")
            draft.unread.append(printed if rest is None else f"{printed} [first figure used]")


def _added_up(value: str) -> str:
    """`5+1 (leather armor)` is 6 (1), and `8+2 (Block)` is 10."""
    found = _SUM.fullmatch(value)
    if found is None:
        return value
    total = int(found[1]) + int(found[2])
    return f"{total} ({found[2]})" if ARMOR_NAME.search(found[3]) else str(total)


def _read_figure(draft: Draft, kind: str, value: str) -> str | None:
    """Returns what is left over, or None if the figure was of no use."""
    sheet = draft.sheet
    if kind == "pace" and value in ("-", "--") and sheet.printed.pace is None:
        sheet.printed.pace = 0  # it only swims or flies, or is rooted
    if NOTHING.fullmatch(value):
        return ""
    if kind == "running":
        running = _RUNNING.match(value)
        if running:
            sheet.running_die = read_die(running[1] or running[2])
        return value[running.end() :] if running else None
    if kind == "size":
        size = _SIZE.match(value)
        if size:
            sheet.size = whole(size[1])
        return value[size.end() :] if size else "" if value.casefold() == "normal" else None
    if kind in ("speed", "crew", "vehicle"):
        return _read_vehicle(draft, kind, value)
    if kind == "pace":
        return _read_pace(draft, value)
    number = _NUMBER.match(value)
    if number is None or kind == "unplayed":
        return None
    figure, rest = int(number[1]), value[number.end() :]
    if kind in ("bennies", "xp", "advances_earned"):
        if figure < 0:
            return None
        setattr(sheet, kind, figure)
    elif kind == "armor":
        if figure < 0 or sheet.printed.armor not in (None, 0, figure):
            return None
        sheet.printed.armor = figure
    elif getattr(sheet.printed, kind) not in (None, figure):
        return None
    else:
        setattr(sheet.printed, kind, figure)
    if kind == "parry" and (shield := _SHIELD.match(rest)):
        return rest[shield.end() :]
    return _read_armor(draft, figure, rest) if kind == "toughness" else rest


def _read_armor(draft: Draft, toughness: int, text: str) -> str:
    printed = draft.sheet.printed
    printed.armor = printed.armor or 0
    found = _ARMOR.match(text)
    if not found or int(found[1] or found[2]) > toughness:
        return text
    printed.armor = int(found[1] or found[2])
    rest = text[found.end() :]
    if not _PLAIN_REMARK.fullmatch(found[3]):
        draft.notes.append(f"Toughness {toughness}{text[: found.end()]}")
    return "" if _PLAIN_REMARK.fullmatch(rest) else rest


def _read_pace(draft: Draft, value: str) -> str | None:
    sheet = draft.sheet
    for name, words in _MOVEMENT.items():
        before = rf"\b(?:{words})(?: pace)?:? ?(\d{{1,3}})\b"
        found = re.search(rf"(?i){before}|\b(\d{{1,3}})[\"″”]? \(?(?:{words})\b(?!:? ?\d)", value)
        if found:
            draft.add(sheet.abilities, Ability(name=name, value=int(found[1] or found[2])))
            value = value[: found.start()] + value[found.end() :]
    if running := _RUNNING.search(value):
        sheet.running_die = read_die(running[1] or running[2])
        value = value[: running.start()] + value[running.end() :]
    value = _GROUND.sub("", value, count=1).strip()
    number = _NUMBER.match(value)
    if number is None or int(number[1]) < 0 or sheet.printed.pace not in (None, int(number[1])):
        return None if re.search(r"\w", value) else ""
    sheet.printed.pace = int(number[1])
    return value[number.end() :]


def _read_vehicle(draft: Draft, kind: str, value: str) -> str | None:
    sheet = draft.sheet
    if sheet.attributes:
        return None
    vehicle = sheet.vehicle = sheet.vehicle or Vehicle()
    if kind == "speed" and (speed := _SPEED.match(value)):
        vehicle.acceleration, vehicle.top_speed = int(speed[1] or 0), int(speed[2])
        return value[speed.end() :]
    if kind == "crew" and (crew := re.match(r"(\d\d?)(?: ?\+ ?(\d\d?))?\b", value)):
        vehicle.seats = min(max(int(crew[1]) + int(crew[2] or 0), 1), 100)
        return value[crew.end() :]
    if kind == "vehicle" and (skill := re.match(r"[a-zA-Z ]{1,30}", value)):
        vehicle.skill = skill[0].casefold().strip()
        vehicle.enclosed, vehicle.heavy = ", enclosed" in value, ", heavy" in value
        return value[skill.end() :].replace(", enclosed", "").replace(", heavy", "")
    return None
