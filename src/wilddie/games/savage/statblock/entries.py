"""The sections of a block and their entries, while they are being sorted."""

import re
from dataclasses import dataclass, field
from typing import Final

from wilddie.games.savage.statblock.lines import Line
from wilddie.games.savage.statblock.text import DIE, pattern
from wilddie.games.savage.statblock.words import FIGURES

TRAITS: Final = ("attributes", "skills")
PROSE: Final = ("notes", "flavour", "unread", "stray")
TOTALS: Final = ("pace", "parry", "toughness")
FIGURE_WITHIN: Final = pattern(
    rf"\b(?:{'|'.join(FIGURES[kind] for kind in (*TOTALS, 'charisma'))}) ?[+-]?\d"
)
ANY_DIE: Final = pattern(DIE)
SKILL: Final = pattern(rf"[^\W\d][^:,.\d+]{{2,60}}(?:: ?| ){DIE}(?:$|[,;]| \()")
_KEEPS_HYPHEN: Final = pattern(r"\b(?:two|one|non|semi|low|off|half|self|fleet|level|[^\W\d])-$")


@dataclass
class Entry:
    """One paragraph, bullet or row."""

    bullet: str
    parts: list[str] = field(default_factory=list)
    depth: int = 0  # of brackets still open
    closed: bool = False

    def extend(self, text: str) -> None:
        if self.parts and re.search(r"\w-$", self.parts[-1][-2:]):
            if text[0].islower() and not _KEEPS_HYPHEN.search(self.parts[-1][-10:]):
                self.parts[-1] = self.parts[-1][:-1]
        elif self.parts:
            self.parts.append(" ")
        self.parts.append(text)
        self.depth = max(self.depth + text.count("(") - text.count(")"), 0)

    @property
    def text(self) -> str:
        return "".join(self.parts)


@dataclass
class Section:
    kind: str
    label: Line
    title: str = ""  # the label as printed
    listed: bool = False  # the label stood alone, above its entries
    entries: list[Entry] = field(default_factory=list)

    def begin(self, line: Line) -> None:
        self.entries.append(Entry(line.bullet, closed=line.row or bool(line.heading)))
        self.entries[-1].extend(line.text)


class Place:
    """How far the reading of a block has got."""

    def __init__(self, name: str) -> None:
        self.name = name.casefold()
        self.in_head = True
        self.current = Section("flavour", Line("", 0))
        self.seen: set[str] = set()
        self.after_title = False
