"""Attributes and skills."""

import re
from typing import Final

from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.statblock.draft import MOST_ENTRIES, Draft, too_many
from wilddie.games.savage.statblock.text import (
    DIE,
    NOTHING,
    hyphens,
    mask,
    pattern,
    split,
    tidy,
    unbracket,
    whole,
)
from wilddie.games.savage.statblock.words import ATTRIBUTES, attribute_named

_DIE: Final = pattern(DIE)
_DIE_PARTS: Final = pattern(r"1?\D ?(\d+)(.*)")
_TRAIT_END: Final = pattern(rf"(?P<die>{DIE})(?P<remarks>(?: ?[(\[]_*[)\]]){{0,4}})")
_STRAY_COMMA: Final = pattern(rf"(?<=[a-z]{{3}}), (?={DIE}(?:[,;.]|$))")
_BAD_DIE: Final = pattern(r"\bd\d+")
_SPECIALITY: Final = pattern(rf"(.{{0,60}}?)[ :]{{0,2}}({DIE})")
_NAME: Final = re.compile(r"[^\W\d_][\w'’&/:. -]{0,50}")
_PROSE: Final = pattern(r"\b(?:at|a|an|to|is|are|has|have|as|with|rolls?|uses?|or|in|from)$")
_ALL: Final = pattern(r"(?:in |for )?(?:all|others|the rest)(?: others?| attributes)?(?: at)?")
_NO_ATTRIBUTE: Final = pattern(r"(\w{2,16}):? ?(?:n/?a|none|-+)")


def read_die(text: str) -> str:
    """`d8+1` for anything that the DIE pattern matches."""
    found = _DIE_PARTS.fullmatch(hyphens(text))
    assert found is not None
    return str(Rating(int(found[1]), whole(found[2] or "0")))


def read_traits(draft: Draft, text: str) -> None:
    items = split(_STRAY_COMMA.sub(" ", hyphens(text)))
    if not any(_DIE.search(item) for item in items) and not _BAD_DIE.search(text):
        items = [text]
    for item in items:
        if not NOTHING.fullmatch(item):
            _read_item(draft, item)


def _read_item(draft: Draft, item: str) -> None:
    ends = list(_TRAIT_END.finditer(mask(item)))
    if not ends:
        absent = _NO_ATTRIBUTE.fullmatch(tidy(item))
        if not (absent and attribute_named(absent[1])) and not _read_specialities(draft, item):
            draft.unread.append(item)
        return
    if len(ends) == 1 and ends[0].start() == 0:
        if not _add(draft, item[ends[0].end() :], ends[0]["die"]):
            draft.unread.append(item)
        return
    at = 0
    for end in ends:  # several where the commas were left out
        name = item[at : end.start()]
        remarks = unbracket(item[end.end("die") : end.end()])[1]
        if not _add(draft, name, end["die"]):
            draft.unread.append(tidy(item[at:]))
            return
        if any(remark.casefold() in ("a", "animal", "t") for remark in remarks):
            draft.sheet.animal = True
        elif not all(map(attribute_named, remarks)):
            draft.unread.append(f"{tidy(item[at : end.end()]).lstrip('./- ')} [remark not applied]")
        at = end.end()
    if tidy(item[at:]):
        draft.unread.append(f"{tidy(item)} [remark not applied]")


def _read_specialities(draft: Draft, item: str) -> bool:
    """`Language (English d6, French d4)`, and `Fighting (d8)`."""
    name, brackets = unbracket(item)
    if not brackets:
        return False
    *others, last = brackets
    name += "".join(f" ({other})" for other in others)
    found = [_SPECIALITY.fullmatch(part) for part in split(last)]
    return (
        bool(found)
        and all(found)
        and all(_add(draft, f"{name} ({part[1]})", part[2]) for part in found if part)
    )


def _add(draft: Draft, printed: str, die: str) -> bool:
    sheet = draft.sheet
    name, brackets = unbracket(printed[:200])
    name = tidy(name.strip(" .:=/-")).removeprefix("and ").casefold()
    if len(printed) > 150 or not _NAME.fullmatch(name):
        return False
    if attribute := attribute_named(name):
        sheet.animal |= "A" in brackets
        return sheet.attributes.setdefault(attribute, read_die(die)) == read_die(die)
    if _ALL.fullmatch(name) and not sheet.skills and len(sheet.attributes) < len(ATTRIBUTES):
        sheet.attributes = dict.fromkeys(ATTRIBUTES, read_die(die)) | sheet.attributes
        return True
    if name.startswith(("unskilled", "untrained")):
        return True
    if len(name.split()) > 4 or _PROSE.search(name) or name.startswith("all "):
        return False
    name, _, speciality = map(str.strip, name.replace(" - ", ": ").partition(": "))
    specialities = [part for part in (speciality, *brackets) if part and not attribute_named(part)]
    if specialities:
        name += f" ({', '.join(specialities).casefold()})"
    name = draft.catalog.spelt_out(name)
    if len(sheet.skills) >= MOST_ENTRIES:
        raise too_many()
    return len(name) <= 200 and sheet.skills.setdefault(name, read_die(die)) == read_die(die)
