"""What screens need of the campaign, which lies in a layer that they cannot import."""

from collections.abc import Callable
from typing import Protocol

from wilddie.core.data import Json
from wilddie.core.pack import Pack
from wilddie.core.play import Play
from wilddie.core.questions import Tactic


class Shelf(Protocol):
    """One game's characters and rules."""

    @property
    def pack(self) -> Pack:
        """The pack in use, which new scenes begin with."""

    def roster(self) -> list[Json]:
        """Each character's `id`, `sheet` and whether it is a `player`'s, in order of name."""

    def example_characters(self) -> list[Json]:
        """Those for the rules in use, each with its `sheet` and whether it is a `player`'s."""

    def seated(self) -> list[list[str]]:
        """The names of each player's seat's characters, whether or not its phone is awake."""

    def add(self, sheet: Json, player: bool) -> int: ...

    def change(self, id: int, sheet: Json, player: bool) -> None: ...

    def add_picture(self, data: bytes) -> str:
        """Check it and keep it. Returns the name by which a map shows it."""

    def own_pack(self, extends: str = "") -> str:
        """The GM's own pack as YAML. Until there is one, a blank that extends a built-in pack."""

    def checked(self, text: str) -> Pack:
        """That text as the GM's own pack, which is not kept. It may raise `BadInput`."""

    def save_own_pack(self, text: str) -> None:
        """Check it, keep it and make it the pack in use."""


class History(Protocol):
    """A stored scene. Each move names the revision that it was made at, and is one step."""

    id: int
    name: str
    game: str
    players: str  # the players' side
    revision: int
    pack: Pack
    play: Play

    @property
    def can_undo(self) -> bool: ...

    @property
    def can_redo(self) -> bool: ...

    @property
    def log_length(self) -> int: ...

    def tactic(self) -> Tactic: ...

    def log(self, since: int = 0) -> list[Json]:
        """Entries from that `number` on, oldest first. A negative one counts from the end."""

    def past(self, number: int) -> tuple[Play, int]:
        """The last `Play` in which that entry could change, and the number of its first entry."""

    def acted(self, play: Play, act: Json) -> Play: ...

    def move(self, revision: int, move: Callable[[Play], Play]) -> None: ...

    def adopt(self, revision: int, pack: Pack) -> None: ...

    def undo(self, revision: int) -> None: ...

    def redo(self, revision: int) -> None: ...

    def watch(self, changed: Callable[[], None]) -> Callable[[], None]:
        """Have `changed` called after each step. Returns the way to stop that."""
