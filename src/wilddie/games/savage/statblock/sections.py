"""Sorts a block's lines under their labels."""

import re
from dataclasses import replace
from typing import Final

from wilddie.games.savage.statblock.abilities import is_known_ability
from wilddie.games.savage.statblock.attacks import is_attack_name, is_manufactured
from wilddie.games.savage.statblock.entries import (
    ANY_DIE,
    FIGURE_WITHIN,
    PROSE,
    SKILL,
    TOTALS,
    TRAITS,
    Place,
    Section,
)
from wilddie.games.savage.statblock.flow import (
    belongs,
    continues,
    is_furniture,
    is_named,
    is_variant,
)
from wilddie.games.savage.statblock.heading import status
from wilddie.games.savage.statblock.labels import label_of, split_at_labels
from wilddie.games.savage.statblock.lines import Line
from wilddie.games.savage.statblock.text import (
    hyphens,
    is_title,
    name_and_text,
    pattern,
)
from wilddie.games.savage.statblock.words import (
    FIGURES,
    LABEL_WITHOUT_COLON,
)

_CORE: Final = (*TRAITS, "edges", "hindrances", "both", "gear", "abilities")
_WEAPON_FIGURES: Final = pattern(r"\bstr ?\+ ?d\d|\d/\d{1,3}/\d|\bdamage:? \d?d\d")


def read_sections(head: list[Line], body: list[Line], name: str) -> list[Section]:
    sorter = _Sorter(name)
    for line in head:
        sorter.take(line)
    sorter.in_head = False
    if not LABEL_WITHOUT_COLON.match(body[0].text):
        sorter.open("attributes", body[0], listed=True)
    for line in body:
        sorter.take(line)
    return [*sorter.sections, sorter.remarks, sorter.asides]


class _Sorter(Place):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.sections = [self.current]
        self.asides = Section("stray", Line("", 0))
        self.remarks = Section("notes", Line("", 0))
        self.over = False  # what follows is about something else

    def open(self, kind: str, line: Line, title: str = "", listed: bool = False) -> None:
        self.current = Section(kind, line, title, listed)
        self.sections.append(self.current)

    def take(self, line: Line) -> None:
        if line.remark:
            self.remarks.begin(replace(line, text=f"{line.text} ({line.remark})"))
        if self.over:
            self._add_prose(line)
        elif status(line.text) is not None:
            self.sections.append(Section("status", line))
        elif is_furniture(self, line):
            self.asides.begin(line)
        else:
            for part in split_at_labels(self, line):
                self._take_part(part)

    def _take_part(self, line: Line) -> None:
        label = None if self.over else label_of(self, line)
        if label is None:
            self._add(line)
            return
        kind, end = label
        if self.after_title and not line.row and kind in self.seen and kind in (*_CORE, *TOTALS):
            self._end(line)
            return
        self.after_title = False
        rest = line.text[end:]
        if kind in FIGURES or (kind == "figures" and not self.in_head):
            self.seen.update(
                name for name in TOTALS if re.search(FIGURES[name], line.text, re.IGNORECASE)
            )
        if kind in FIGURES:
            kind, rest = "figures", line.text
        elif kind == "figures" and ANY_DIE.search(rest) and not FIGURE_WITHIN.match(rest):
            kind = "skills"
        elif kind == "flavour":
            rest = line.text
        elif kind in ("name", "source"):
            kind, rest = "stray", line.text
        self.seen.add(kind)
        self.open(kind, line, line.text[:end], listed=not rest or bool(line.heading))
        if rest:
            self.current.begin(replace(line, text=rest, bullet=""))

    def _end(self, line: Line) -> None:
        self.over = True
        self.open("stray", line)
        self.current.begin(line)

    def _add(self, line: Line) -> None:
        section = self.current
        if self.over:
            self._add_prose(line)
        elif self.in_head:
            if section.kind not in PROSE and not (section.listed and belongs(self, line)):
                self.open("flavour", line)
            self._add_prose(line)
        elif is_variant(self, line):
            self._end(line)
        elif continues(self, line):
            entry = section.entries[-1]
            # Two names of a list, where the line's end stands for the comma.
            parted = entry.parts[-1].endswith(")") and not entry.depth and line.text[0].isupper()
            entry.parts += [","] * (parted and section.kind in ("edges", "hindrances"))
            entry.extend(line.text)
        elif belongs(self, line):
            section.begin(line)
        else:
            self.open(self._unlabelled(line), Line("", 0), listed=True)
            self.current.begin(line)

    def _unlabelled(self, line: Line) -> str:
        """The kind of section that a line begins although no label says so."""
        text = hyphens(line.text)
        name = name_and_text(text)[0].partition("(")[0]
        if not self.seen.issuperset(TOTALS) and len(FIGURE_WITHIN.findall(text)) > 1:
            self.seen.update(TOTALS)
            return "figures"
        if (
            (line.row or "skills" not in self.seen)
            and SKILL.match(text)
            and not is_attack_name(name)
        ):
            return "skills"
        if is_manufactured(name) and is_title(name) and _WEAPON_FIGURES.search(text):
            return "gear"
        if is_known_ability(line.text) or (line.bullet and is_named(line)):
            return "abilities"
        titled = line.heading or (is_title(line.text) and not is_named(line))
        self.after_title |= bool(titled) and "toughness" in self.seen
        return "stray"

    def _add_prose(self, line: Line) -> None:
        entries = self.current.entries
        if not entries or line.gap or line.bullet or entries[-1].closed or is_named(line):
            self.current.begin(line)
        else:
            entries[-1].extend(line.text)
