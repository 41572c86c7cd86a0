"""Skills in plain view for whoever rolls real dice, since typing them leaves only one tap."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.figure import Figure
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap

F = TypeVar("F", bound=Figure)

Strip = tuple[str, dict[str, Json]]  # a figure's name, and the act behind each label

# On a phone the prompt may be a screen away.
_TO_THE_DICE = (
    "setTimeout(() => document.querySelector('[aria-label=Question]')"
    "?.scrollIntoView({block: 'center'}), 50)"
)


class QuickRolls(Rows[Strip]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(self._draw_strip)
        self._desk = desk
        self.classes("wd-quick-rolls")

    def offer(self, figures: Sequence[F], acts: Callable[[F], dict[str, Json]]) -> None:
        real = self._desk.real_dice
        strips = {f.id: (f.name, acts(f)) for f in figures if real(f.id) or real(f.side)}
        strips = {id: strip for id, strip in strips.items() if strip[1]}
        self.show(strips)
        self.set_visibility(bool(strips))

    def _draw_strip(self, strip: Strip) -> None:
        name, acts = strip
        with box("wd-row").props("role=group") as row:
            row.props["aria-label"] = f"{name} rolls"
            text(f"{name} rolls", "wd-heading")
            for label, act in acts.items():
                Tap(label, partial(self._roll, act))

    def _roll(self, act: Json) -> None:
        if self._desk.act(act):
            ui.run_javascript(_TO_THE_DICE)
