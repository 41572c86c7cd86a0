"""Figures to pick from: who acts, and at whom."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from nicegui import ui

from wilddie.games.savage.rules.fighter import Fighter
from wilddie.widgets.parts import box, text
from wilddie.widgets.taps import Tap


class Chip(NamedTuple):
    id: str
    name: str
    number: int  # on its miniature
    picked: bool
    note: str  # such as Shaken


def chip_of(fighter: Fighter, picked: bool, note: str) -> Chip:
    return Chip(fighter.id, fighter.profile.name, fighter.number, picked, note)


class Chips(ui.element):
    """Figures of one name stand together, as numbers. A horde's buttons outlast each step."""

    def __init__(self, pick: Callable[[str], None], named: bool = True) -> None:
        super().__init__("div")
        self.style("display: contents")
        self._pick = pick
        self._named = named
        self._kinds: list[str] = []
        self._taps: dict[str, Tap] = {}

    def show(self, chips: list[Chip]) -> None:
        kinds = [list(alike) for _, alike in groupby(chips, key=lambda chip: chip.name)]
        names, ids = [alike[0].name for alike in kinds], [chip.id for chip in chips]
        if names != self._kinds or ids != [id for id in self._taps if id in ids]:
            self._kinds = names
            self._draw(kinds)
        for id in [id for id in self._taps if id not in ids]:
            self._taps.pop(id).delete()
        for chip in chips:
            props = self._taps[chip.id].press(chip.picked).props
            if props.get("title", "") != chip.note:
                props.set_optional("title", chip.note or None)
                props.set_optional("data-state", "shaken" if chip.note else None)

    def _draw(self, kinds: list[list[Chip]]) -> None:
        self.clear()
        self._taps = {}
        for alike in kinds:
            with self, box("sw-kind"):
                if alike[0].number and (self._named or kinds[1:]):
                    text(alike[0].name, "sw-small")
                for id, name, number, _, _ in alike:
                    tap = self._taps[id] = Tap(str(number or name), partial(self._pick, id))
                    tap.props["aria-label"] = f"{name} {number}" if number else name
                    tap.classes("sw-pip" if number else "")
