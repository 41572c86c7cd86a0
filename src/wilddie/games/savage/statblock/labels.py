"""Finds the labels in a line, with or without their colons."""

import re
from dataclasses import replace
from typing import Final

from wilddie.games.savage.statblock.entries import (
    ANY_DIE,
    FIGURE_WITHIN,
    TOTALS,
    TRAITS,
    Place,
)
from wilddie.games.savage.statblock.lines import Line
from wilddie.games.savage.statblock.text import DIE, hyphens, mask
from wilddie.games.savage.statblock.words import (
    FIGURES,
    LABEL,
    LABEL_WITHIN,
    LABEL_WITHOUT_COLON,
)

_BARE_LABEL_WITHIN: Final = re.compile(
    r"(?<=[\d)][ ;.])(?: ?)(?:Skills|Edges|Hindrances|Gear|Special Abilities)\b"
)


def split_at_labels(place: Place, line: Line) -> list[Line]:
    """A line that holds several labels, as one line for each."""
    label = label_of(place, line)
    kind = label[0] if label else place.current.kind
    if kind in ("notes", "unread") or (kind == "abilities" and not label):
        return [line]
    masked = hyphens(mask(line.text))
    cuts = {0}
    for found in LABEL_WITHIN.finditer(masked):
        if kind == "abilities":
            break
        inner = found.lastgroup or ""
        if inner not in FIGURES or kind not in (*FIGURES, "figures", "weapons", "attacks"):
            cuts.add(found.start())
            kind = inner
    if ANY_DIE.search(masked) or FIGURE_WITHIN.search(masked):
        cuts |= {found.start() for found in _BARE_LABEL_WITHIN.finditer(masked)}
    first = label[0] if label else place.current.kind
    if first in TRAITS and not place.seen.issuperset(TOTALS):
        figure = FIGURE_WITHIN.search(masked)
        if figure and ANY_DIE.search(masked[: figure.start()]):
            cuts.add(figure.start())
    edges = sorted(cuts)
    texts = [line.text[a:b].strip() for a, b in zip(edges, [*edges[1:], None], strict=True)]
    parts = [replace(line, text=text.rstrip("/|;, "), gap=False) for text in texts[:-1]]
    parts.append(replace(line, text=texts[-1], gap=False))
    parts[0].gap = line.gap
    return [part for part in parts if part.text]


def label_of(place: Place, line: Line) -> tuple[str, int] | None:
    """The kind of section that this line opens, and where its label ends."""
    text = line.text
    found = LABEL.match(text)
    if found and text[0].islower() and ":" not in found[0]:
        return None
    if found and found[0].endswith(".") and not line.gap:
        return None
    if found and found[0] == text and ":" not in text and found.lastgroup == "points":
        return None  # the Edge
    if not found:
        found = LABEL_WITHOUT_COLON.match(text)
        if not found or not _is_label_without_colon(place, line, found):
            return None
    kind = found.lastgroup or ""
    if place.current.kind == "abilities" and not _ends_abilities(place, line, kind, found.end()):
        return None
    entries = place.current.entries
    if entries and entries[-1].depth and kind in (*TOTALS, "armor") and "toughness" in place.seen:
        return None
    return kind, found.end()


def _is_label_without_colon(place: Place, line: Line, found: re.Match[str]) -> bool:
    kind, rest = found.lastgroup, line.text[found.end() :]
    if kind in place.seen:
        return False
    if kind in FIGURES:
        return bool(re.match(rf"(?i)[(+-]? ?\d|-|{DIE}", hyphens(rest))) and (
            place.current.kind in (*TRAITS, "figures", "flavour") or kind in TOTALS
        )
    if kind in TRAITS:
        return bool(ANY_DIE.search(rest[:40])) and line.text[0].isupper()
    if place.in_head or not line.text[0].isupper() or not found[0].endswith(" "):
        return False
    if kind in ("edges", "hindrances", "both", "gear", "weapons", "abilities", "powers"):
        starts_list = rest[:1].isupper() or kind == "gear" or line.heading
        return (starts_list and ":" not in rest[:20].partition("(")[0]) or kind == "abilities"
    return kind == "figures" and bool(FIGURE_WITHIN.match(rest))


def _ends_abilities(place: Place, line: Line, kind: str, end: int) -> bool:
    """Whether a label is one, where `Toughness:` or `Powers:` may be an ability's name."""
    if line.heading or kind in ("edges", "hindrances", "both", "gear", "unread"):
        return True
    if kind in FIGURES and (kind in place.seen or kind not in (*TOTALS, "bennies", "xp")):
        return False
    if kind == "armor" and re.match(r"[+\d]", line.text[end:]):
        return False
    label = place.current.label
    return not line.bullet or (line.bullet == label.bullet and line.indent <= label.indent)
