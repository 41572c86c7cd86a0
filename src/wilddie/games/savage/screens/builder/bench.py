"""What the builder's tabs share."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from wilddie.games.savage.evening.build import Build
from wilddie.games.savage.evening.changes import has_played
from wilddie.games.savage.evening.keeping import experience
from wilddie.games.savage.rules.weapons import KIT
from wilddie.widgets.draft import Draft
from wilddie.widgets.parts import box, text
from wilddie.widgets.taps import Action, dismiss_notice

Change = Callable[[Build], Build]


class Bench:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.played = has_played(draft.saved, draft.kept)
        self._build = Build(draft.sheet, draft.pack)
        data = self._build.rules.data
        self.priced = any(item.get("cost") for kind in KIT for item in data.get(kind, {}).values())

    @property
    def build(self) -> Build:
        if self._build.sheet != (sheet := self.draft.sheet):
            self._build = Build(sheet, self.draft.pack)
        return self._build

    @property
    def xp(self) -> int:
        """The sheet's own, too, which the GM may have given it."""
        return max(
            experience(self.draft.saved or {}, self.draft.kept), self.build.sheet.get("xp", 0)
        )

    def make(self, change: Change) -> None:
        self.draft.change(change(self.build).sheet)
        dismiss_notice(ui.context.client)  # an old refusal would cover the Save button

    def later(self, change: Change) -> Action:
        """For a button: the change is made to the character as it is when that is tapped."""
        return partial(self.make, change)


def describe(name: str, *lines: str, warning: str = "") -> None:
    """The left of a row, whose buttons follow."""
    with box("wd-grow"):
        text(name, tag="strong")
        for line in filter(None, lines):
            text(line, "wd-muted sw-small", "p")
        if warning:
            text(warning, "sw-closed sw-small", "p")
