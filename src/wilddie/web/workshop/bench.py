"""The GM's own pack while the page is open: what it holds, and how it differs from its base."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wilddie.campaign.shelf import Shelf
from wilddie.core.pack import Pack
from wilddie.errors import BadInput
from wilddie.widgets.forms.dialog import without_lines
from wilddie.widgets.taps import notice
from wilddie.workshop.changes import between, made_illegal
from wilddie.workshop.editing import base_of, with_entries
from wilddie.workshop.entries import Contents, Entry
from wilddie.workshop.guide import Path, among, guide_for


class Bench:
    """Raises `BadInput` for a game with no forms, or a pack that an upgrade has broken."""

    def __init__(self, shelf: Shelf, changed: Callable[[], None]) -> None:
        self.shelf = shelf
        self.guide = guide_for(shelf.game.name)
        self._changed = changed
        self.read()

    def read(self) -> None:
        text = self.shelf.own_pack()
        self._show(text, self.shelf.checked(text))

    def _show(self, text: str, pack: Pack) -> None:
        self.pack, self.base = pack, base_of(text)
        self.mine = Contents(self.guide, pack.data)
        self.usual = Contents(self.guide, (self.base or pack).data)
        self.changes = {change.keys: change for change in between(self.usual, self.mine)}

    def mark(self, entry: Entry) -> str:
        replaced = entry.keys in self.changes and among(self.guide.stand_ins, entry.keys)
        return "" if replaced else self.mine.mark(entry)

    def put(self, keys: Path, value: Any) -> None:
        """None removes the entry."""
        # Another tab, or a form at the table, may have saved since this page was drawn.
        text = with_entries(self.shelf.own_pack(), {keys: value})
        try:
            self.save(text)
        except BadInput as error:
            raise without_lines(error, keys) from None

    def put_back(self, keys: Path) -> None:
        usual = self.usual.entries.get(keys)
        self.put(keys, usual and usual.value)

    def save(self, text: str, done: str = "Saved.") -> None:
        before, was = self.shelf.own_pack(), self.pack
        if text == before:
            notice("Nothing has changed.")
            return
        self._show(text, self.shelf.revise_own_pack(text))
        self._changed()
        players = [member for member in self.shelf.roster() if member["player"]]
        illegal = made_illegal(players, was, self.pack)
        if illegal:
            names = ", ".join(name for name, _ in illegal)
            done += f" Under your house rules this makes {names} illegal: {illegal[0][1][0]}"
        notice(done, ("Undo", partial(self._undo, text, before)), bad=bool(illegal))

    def _undo(self, text: str, before: str) -> None:
        if self.shelf.own_pack() != text:
            raise BadInput("your house rules have changed again since then")
        self.save(before, "Undone.")
