"""Turns pasted text into clean lines, keeping what its markup said about each."""

import html
import re
import unicodedata
from dataclasses import dataclass
from typing import Final

from wilddie.games.savage.statblock.tables import flatten_tables
from wilddie.games.savage.statblock.text import is_title, pattern

# PDFs paste their bullets as control or private-use characters.
_BULLETS: Final = "•●○◦▪▫■□◆◇►▶▸‣⁃∙➢➤❖✦„\x7f-\x9f\ue000-\uf8ff\ufffd"
_BULLET: Final = re.compile(
    rf"(?:([{_BULLETS}·»§¤]|@(?:sa|[ehwa])(?= )|@|[*+o](?= \D)|[-–—−](?! ?\d| ?d\d|-)) ?)+"
)
_BULLET_WITHIN: Final = re.compile(rf" ?(?=[{_BULLETS.replace('„', '')}])(?<=[ .:])")
_INVISIBLE: Final = re.compile(
    "\x1b\\[[0-9;]{0,20}[A-Za-z]|\xad\r?\n|(?<![^\x00-\x7f])[\u200c\u200d]+|"
    "[\x00-\x08\x0e-\x1f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)
_LIGATURES: Final = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_ENTITY: Final = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,5}|#x[0-9a-fA-F]{2,4});")
_TAG_ATTRIBUTES: Final = r"(?: [^<>]{0,300})?/?>"
_SPACED_LABELS: Final = ("Attributes", "Skills", "Parry", "Toughness", "Abilities", "Hindrances")
_MARKUP: Final = [
    # Some PDFs paste bold type with spaces between its letters.
    *((re.compile(rf"\b{' ?'.join(label)}(?= ?:)"), label) for label in _SPACED_LABELS),
    (re.compile(r"!\[[^\[\]\n]{0,99}\]\([^()\n]{0,300}\)|!\[\[[^\[\]\n]{0,200}\]\]"), ""),
    (re.compile(r"(?<=\)) (?=Description: )"), "\n"),
    (pattern(r"(?m)^[ \t]{0,8}(?:> ?){1,8}|\[\[(?:file|image):[^\[\]\n]{0,200}\]\]"), ""),
    (re.compile(r"(?m)^(Attributes|Skills|Edges?|Hindrances?|Gear)(?:;|(?=[A-Z][a-z]))"), r"\1: "),
    (pattern(r"(?<!\S):(?=''')"), "\n• "),
    (pattern(rf"<h([1-6]){_TAG_ATTRIBUTES}"), r"\n## "),
    (pattern(rf"<li{_TAG_ATTRIBUTES}|\[\*\]"), "\n• "),
    (pattern(rf"</?(?:br|p|div|[uo]l|h[1-6]|tr|table|section){_TAG_ATTRIBUTES}"), "\n"),
    (pattern(rf"</?(?:b|strong){_TAG_ATTRIBUTES}|\[/?b\]|'''"), "**"),
    (pattern(rf"</?(?:[iua]|em|span|font|li|t[dh]|img|cite|sup){_TAG_ATTRIBUTES}"), ""),
    (
        pattern(r"\[/?(?:i|u|list|quote|code|center|spoiler|size|color|url)(?:=[^\]\n]{0,99})?\]"),
        "",
    ),
    (pattern(r"\[\[(?:[^\[\]|\n]{0,99}\|)?([^\[\]\n]{1,99})\]\]"), r"\1"),
    (
        pattern(r"!?\[([^\[\]\n]{0,99})\]\((?:https?:|[./#]|[\w/-]{1,99}\.\w)[^()\n]{0,300}\)"),
        r"\1",
    ),
    (pattern(r"(\(\+\d\d?)\\?\*(?=[,;)])"), r"\1, ballistic"),  # `(+2*)` is no emphasis
    (pattern(r"\\([-+*_.()\[\]#!'\"$>~]|$)"), r"\1"),
]
_RULE: Final = re.compile(r"(?:[-=_*~—–─] ?){3,}|```\w{0,20}")
_HEADING: Final = re.compile(r"(#{1,6}|={2,6}) ?(?!\d+$)")
_BOLD_LEAD: Final = re.compile(r"(\*\*|__)([^*_]{1,60}?)[. ]{0,2}\1[*_]?\.? ?(?=[^\s(:,;–—-])")
_EMPHASIS: Final = re.compile(rf"[*`{_BULLETS.replace('„', '')}]+|(?<!\w)_++|(?<!_)_++(?!\w)")


@dataclass(slots=True)
class Line:
    text: str
    number: int
    bullet: str = ""
    indent: int = 0
    heading: int = 0  # its level
    gap: bool = False  # a blank line came before it
    row: bool = False  # of a table, and so complete in itself
    remark: str = ""  # the row's further cells


def read_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    gap = True
    for raw in flatten_tables(_without_markup(text).splitlines()):
        indent = len(raw.text) - len(raw.text.lstrip())
        squeezed = " ".join(raw.text.split()).rstrip("\\ ")
        if not squeezed or _RULE.fullmatch(squeezed):
            if lines and not gap and squeezed.startswith("==="):
                lines[-1].heading = 1
            gap = True
            continue
        for part in _BULLET_WITHIN.split(squeezed):
            line = _read_line(Line(part, raw.number, indent=indent, gap=gap, row=raw.row))
            if lines and not lines[-1].text:
                # A bullet that was pasted on a line of its own.
                line.bullet = lines.pop().bullet
            if line.text or line.bullet:
                lines.append(line)
                gap = False
        if lines and raw.remark:
            lines[-1].remark = raw.remark
    return [line for line in lines if line.text]


def _without_markup(text: str) -> str:
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_LIGATURES)
    for markup, replacement in _MARKUP:
        text = markup.sub(replacement, text)
    return text


def _read_line(line: Line) -> Line:
    text = line.text
    if heading := _HEADING.match(text):
        line.heading = len(heading[1])
        text = text[heading.end() :].rstrip("#= ")
    if bullet := _BULLET.match(text):
        line.bullet = bullet[1]
        text = text[bullet.end() :]
    lead = _BOLD_LEAD.match(text)
    if lead and ":" not in lead[2] and is_title(lead[2]) and not line.heading:
        rest = text[lead.end() :]
        # Bold type does the work of a colon, unless it only begins a sentence.
        if not re.match(r"[a-z]{2}", rest):
            text = f"{lead[2]}: {rest}"
    line.text = " ".join(_EMPHASIS.sub("", text).split())
    return line
