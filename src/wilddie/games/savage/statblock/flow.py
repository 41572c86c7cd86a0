"""Whether a line with no label goes on with an entry, begins one, or is no part of the block."""

import re
from typing import Final

from wilddie.games.savage.statblock.abilities import is_known_ability
from wilddie.games.savage.statblock.entries import (
    ANY_DIE,
    FIGURE_WITHIN,
    PROSE,
    SKILL,
    TOTALS,
    TRAITS,
    Place,
)
from wilddie.games.savage.statblock.heading import is_page_furniture
from wilddie.games.savage.statblock.lines import Line
from wilddie.games.savage.statblock.text import (
    DIE,
    hyphens,
    is_finished,
    is_title,
    mask,
    name_and_text,
    pattern,
)
from wilddie.games.savage.statblock.words import (
    LABEL,
)

_WIDEST_WRAP: Final = 130
_AWAITS_FIGURE: Final = pattern(
    r"(?:[:+/(-]|\b(?:pace|parry|toughness|charisma|size|ap|rof|reach|shots|points|d))$"
)
_PAGE_NUMBER: Final = pattern(r"(?:page |p\. ?|- ?)?\d{1,3}(?: of \d{1,3}| ?-)?")
_VARIANT: Final = pattern(r"\b(?:variants?|variations?)\b")
_ADVANCES: Final = pattern(r"(?:\w+ )?advances")
_VARIANT_TEXT: Final = pattern(
    rf"(?:as above|same as|use the (?:same|above)|(?:add |increase )?(?!str|damage|roll)"
    rf"(?-i:[A-Z])[a-z]{{3,15}} (?:to )?{DIE}[,;])"
)


def is_furniture(place: Place, line: Line) -> bool:
    entries = place.current.entries
    last = entries[-1].parts[-1][-12:] if entries else ""
    if _PAGE_NUMBER.fullmatch(line.text):
        return place.current.kind in PROSE or not _AWAITS_FIGURE.search(hyphens(last))
    if place.in_head or line.bullet or line.row or LABEL.match(line.text):
        return False
    shouted = line.text.isupper() and is_title(line.text) and not last.isupper()
    if shouted and last.endswith(",") and not re.search(r"[,(]|D\d", line.text):
        return True
    return is_page_furniture(line.text) and not line.text[0].islower() and not line.heading


def is_named(line: Line) -> bool:
    name, text = name_and_text(line.text)
    if not text and not line.text.endswith(":"):
        return False
    words = mask(name).split()
    return 0 < len(words) <= 6 and not name[0].islower() and not re.search(r"\w\w\. ", name)


def is_variant(place: Place, line: Line) -> bool:
    """The start of a tougher or a different version of this creature, or of its history."""
    if "toughness" not in place.seen or line.row or is_known_ability(line.text):
        return False
    if place.after_title and _VARIANT_TEXT.match(line.text):
        return True
    name, text = name_and_text(line.text)
    entries = place.current.entries
    finished = not entries or is_finished(entries[-1].parts[-1])
    if line.bullet or not (finished or line.gap or line.heading or text) or not is_title(name):
        return False
    if is_finished(name) or (place.current.listed and not entries and not line.heading):
        return False
    if text and place.name in name.casefold():
        return bool(entries and entries[-1].bullet) or bool(_VARIANT_TEXT.match(text))
    if text:
        return bool(_VARIANT.search(name) or _VARIANT_TEXT.match(text))
    return place.name in name.casefold() or bool(_VARIANT.search(name) or _ADVANCES.fullmatch(name))


def continues(place: Place, line: Line) -> bool:
    """Whether the line is the rest of the entry above it."""
    section, text = place.current, line.text
    if not section.entries or line.bullet or line.heading or line.row:
        return False
    entry = section.entries[-1]
    last = entry.parts[-1]
    if entry.closed:
        return False
    named = is_named(line)
    if section.kind == "figures":
        return bool(entry.depth or text[0] in "(0123456789" or last.endswith(":"))
    if entry.depth and not (named and section.kind == "abilities"):
        return True
    if not is_finished(last) and (text[0].islower() or text[0] in "(+") and not named:
        return not (section.listed and section.kind in ("gear", "weapons") and "(" in last)
    if last.endswith((",", ";", "&", "/")) and (not named or section.kind in TRAITS):
        return True
    if line.gap:
        return last.endswith(":") and not named
    if named:
        return section.kind in TRAITS and bool(ANY_DIE.match(name_and_text(text)[1]))
    if section.kind == "abilities":
        alone = len(entry.parts) == 1 and is_title(last) and ":" not in last
        if not entry.bullet and (alone or is_finished(last)) and is_known_ability(text):
            return False
        return bool(entry.bullet) or not (is_title(text) and (alone or not is_finished(text)))
    if section.kind in PROSE:
        return True
    if is_finished(last):
        return bool(entry.bullet) and not is_title(text)
    if len(last) > _WIDEST_WRAP and is_title(text):
        return False
    if section.kind in TRAITS:
        return bool(ANY_DIE.search(text) or not ANY_DIE.search(last[-8:]) or len(text) < 20)
    return not section.listed or "," in mask(last)


def belongs(place: Place, line: Line) -> bool:
    """Whether the line is a new entry of the open section."""
    section = place.current
    entries = section.entries
    if len(FIGURE_WITHIN.findall(line.text)) > 1 and not place.seen.issuperset(TOTALS):
        return False
    if section.kind == "skills" and section.label.number == 0:
        return bool(SKILL.match(hyphens(line.text)))
    if section.kind in TRAITS:
        return (
            not line.heading
            and (section.listed or not line.gap)
            and (bool(ANY_DIE.search(line.text)) or not entries)
        )
    if section.kind == "figures" or (section.kind in ("stray", "unread") and entries):
        return False
    if line.heading:
        return False
    if line.row:
        return section.listed
    if not entries:
        return True
    if line.bullet:
        label = section.label
        beside_label = line.bullet == label.bullet and line.indent <= label.indent
        if section.kind == "abilities":
            return section.listed or not beside_label
        return not beside_label and (section.listed or not is_known_ability(line.text))
    if section.kind == "abilities":
        if is_known_ability(line.text):
            return True
        if is_named(line) and not line.gap and not entries[0].bullet:
            return True  # a list in which only some entries kept their bullets
        return not entries[-1].bullet and (is_named(line) or (is_title(line.text) and not line.gap))
    if section.kind in PROSE:
        return section.listed
    return section.listed and not entries[-1].bullet and (not line.gap or "(" in line.text)
