"""The name of a creature, and whether it is a Wild Card."""

import re
from typing import Final

from wilddie.games.savage.statblock.lines import Line
from wilddie.games.savage.statblock.text import is_finished, is_title, pattern, tidy
from wilddie.games.savage.statblock.words import LABEL

_RANK: Final = "novice|seasoned|veteran|heroic|legendary"
_DESCRIPTION: Final = pattern(
    rf"(?:{_RANK})\b[ ,]{{1,2}}(?:male|female|human|elf|dwarf|half|android|rank)\b|(?:male|female) "
    rf"|.{{0,40}}\b\d{{1,3}} ?xp\b|.{{0,40}}[-–—,(] ?(?:{_RANK})\)?$|(?:{_RANK})$"
)
_DESCRIPTION_AFTER: Final = pattern(
    rf"(?:,| [-–—]) (?=(?:{_RANK}|male|female) \w)| \((?=(?:{_RANK})\b[^()]{{0,60}}\)$)"
    r"|(?-i:(?<=[A-Z]{2})|(?<=[A-Z]{2}[\"”])) [–—] (?=(?-i:[A-Z][a-z]))| [–—] (?=(?-i:[a-z]))"
)
_SECTION_NUMBER: Final = re.compile(r"\d{1,3}(?:(?:\.\d{1,3}){1,4}\.|(?:\.\d{1,3}){2,4}|[.)]) ")
_WILD_SYMBOL: Final = re.compile(
    r"(?:[★☆✪✯☠♠♣♦♥⚜🃏]\ufe0f? ?|(?:W{1,2}|WC:?|[b-z]) (?=[A-Z“\"])|w{1,2} ?(?=[A-Z])"
    r"|[A-Z](?=[A-Z][a-z]{4})"
    r"|(?i:wild ?card) ?[:–—-] ?)"
)
_STATUS_WORD: Final = r"(?:(?P<wild>wild[ -]?card|wc)|extras?)"
_STATUS_IN_NAME: Final = pattern(
    rf"[(\[]{_STATUS_WORD}(?:[)\]]|(?P<more>[,;] ))|(?:,| [-–—|]) (?=wild|wc|extra)"
    r"(?:(?P<last>wild[ -]?card|wc)|extra)(?:$|(?P<then>[,;]))| ?(?P<symbol>[★✪☠♠]| WC| Wild Card)$"
)
_STATUS_LINE: Final = pattern(
    rf"(?:(?:type|rank|status|role|category|default use|wild card or extra): )?"
    rf"[(\[]?{_STATUS_WORD}[)\]]?"
    r"(?: npc)?(?:\??: (?:(?P<no>no|false)|yes|true))?\.?"
)
_WILD_CARD_PHRASE: Final = pattern(
    r"(?:^|[.,;:|(/–—-] ?)(?:(?:he|she|it|this creature) is (?:always )?a )?"
    r"wild[ -]?card(?: ?[.,;|)/(–—-]|$)"
)
_PAGE_FURNITURE: Final = pattern(
    r"(?:\d{1,3} )?(?:savage worlds|chapter \w|appendix|page \d|posted |labels:|copyright|©"
    r"|https?:|www\.|(?:mon|tues|wednes|thurs|fri|satur|sun)day,? (?:\d|\w{3,9} \d))"
    r"|.{0,60} (?-i:CHAPTER) \d"
)
_PAGE_TITLE: Final = pattern(
    r"(?:\w+ ){0,3}(?:bestiary|monsters|creatures|npcs|enemies|adversaries|stat blocks|foes"
    r"|statistics|stats|villains|encounters?|characters|pre-?gens|list)(?: \(?\d[\w ]{0,12}\)?)?"
)
_QUOTATION: Final = re.compile(r"[\"“][^\"“”]{0,99} [a-z][^\"“”]{0,99}[\"”]")
_ASIDE: Final = re.compile(r", .{0,20}\b[a-z]{4}")
_ABILITY: Final = re.compile(r"(?:Size|Armou?r|Fear) \(?[-+–−]?\d")
_ABOUT: Final = pattern(r"^stat[ -]?block(?: for| ?[:–—-]) |(?: [–—-])? \(?stat[ -]?block\)?$")
_LAST_WORD_OF_LINE: Final = re.compile(r"\b[a-z]+$")


def is_page_furniture(text: str) -> bool:
    """A running head, a date or the like."""
    return len(text) < 90 and bool(_PAGE_FURNITURE.match(text) or _PAGE_TITLE.fullmatch(text))


def status(text: str) -> bool | None:
    """What a line such as `Wild Card` or `Type: Extra` says, or None for any other line."""
    found = _STATUS_LINE.fullmatch(text)
    return bool(found["wild"] and not found["no"]) if found else None


def mentions_wild_card(text: str) -> bool:
    return bool(_WILD_CARD_PHRASE.search(text))


def read_name(line: Line) -> tuple[str, bool, str]:
    """The name, whether it is marked as a Wild Card's, and the description that followed it."""
    text = _ABOUT.sub("", line.text)
    wild = "\ue000" <= line.bullet <= "\uf8ff"
    label = LABEL.match(text)
    if label and label.lastgroup == "name":
        text = text[label.end() :]
    else:
        if number := _SECTION_NUMBER.match(text):
            text = text[number.end() :]
        if symbol := _WILD_SYMBOL.match(text):
            text, wild = text[symbol.end() :], True
    if mark := _STATUS_IN_NAME.search(text):
        wild = wild or bool(mark["wild"] or mark["last"] or mark["symbol"])
        if mark["then"]:
            return text[: mark.start()].strip(), wild, tidy(text[mark.end() :])
        text = text[: mark.start()] + ("(" if mark["more"] else " ") + text[mark.end() :]
    name, *description = _DESCRIPTION_AFTER.split(" ".join(text.split()), maxsplit=1)
    rest = tidy("".join(description))
    return name.strip(" :,;-–—"), wild, rest if "(" in rest else rest.removesuffix(")")


def find_name(lines: list[Line], before: Line | None, body: str, level: int = 0) -> int | None:
    """Which of the lines above a block's attributes is its name.

    `before` is the line above them, if any, and `body` is the start of what follows. Where
    `Attributes` is a heading, `level` is its level, and the name's is probably a higher one.
    """
    scores = []
    for at, line in enumerate(lines):
        score = _score(lines, at, before)
        if score is None:
            continue
        below = " ".join(other.text[:300] for other in lines[at + 1 : at + 9]) + body
        words = re.findall(r"\b(?!(?:the|for|and|with)\b)\w{3,}", read_name(line)[0].casefold())
        score += any(word.rstrip("s") in below.casefold() for word in words[:1] + words[-1:])
        if before is not None and any(_is_entry(other) for other in lines[at + 1 : at + 9]):
            score -= 3
        scores.append((score - 5 * (0 < level <= line.heading), at))
    return max(scores)[1] if scores else None


def _is_entry(line: Line) -> bool:
    return bool(line.bullet) and not line.row and not LABEL.match(line.text)


def _score(lines: list[Line], at: int, before: Line | None) -> int | None:
    """How much a line looks like a name, or None if it cannot be one."""
    line, above = lines[at], lines[at - 1] if at else before
    text = _ABOUT.sub("", line.text)
    if len(text) > 150 or status(text) is not None or not any(map(str.isalpha, text)):
        return None
    if label := LABEL.match(text):
        return 20 if label.lastgroup == "name" and read_name(line)[0] else None
    name, wild, _ = read_name(line)
    if not name or _PAGE_FURNITURE.match(text) or (":" in name and _DESCRIPTION.match(name)):
        return None
    follows = above.text if above and not line.gap else ""
    runs_on = at + 1 < len(lines) and lines[at + 1].text[0].islower()
    if line.heading:
        score = 6
    elif line.row or (":" in name and (above is not None or is_finished(name))):
        return None
    elif is_title(name) and not name.endswith(","):
        score = -3 if is_finished(name) and not re.search(r"\b[JS]r\.$|[\"”)]$", name) else 0
    elif is_finished(name) or len(name.split()) > 8:
        return None
    elif name[0].isupper() and not runs_on and (not follows or is_finished(follows)):
        score = -2
    elif not follows:
        score = -3
    else:
        return None
    marked = wild or bool(_SECTION_NUMBER.match(text) or _STATUS_IN_NAME.search(text))
    score += 3 * marked + (len(name) > 1) - 2 * _is_entry(line) - 2 * (":" in name)
    score -= 8 * is_page_furniture(text) + 5 * bool(_DESCRIPTION.match(name))
    score -= 4 * bool(_QUOTATION.fullmatch(name))
    score -= 2 * bool(_ASIDE.search(name)) + 3 * bool(_ABILITY.match(name))
    return score if line.heading or marked else score - _leans_on(follows, in_head=at > 0)


def _leans_on(above: str, in_head: bool) -> int:
    """How much a line seems to belong to the one straight above it."""
    is_chapter = above.isupper() and above.endswith("S") and " " not in above
    if not above or is_finished(above) or is_page_furniture(above) or above.isdigit() or is_chapter:
        return 0
    if above.endswith(",") or (not in_head and LABEL.match(above)):
        return 3  # the end of a list
    is_subtitle = in_head and is_title(above)
    return 2 if is_subtitle or _LAST_WORD_OF_LINE.search(above[-30:]) else 0
