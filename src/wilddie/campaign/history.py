"""A stored scene: every step of it, with undo and redo."""

import time
from bisect import bisect_left
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

from pydantic import ValidationError

from wilddie.campaign.database import Database, packed, unpacked
from wilddie.campaign.packs import keep_pack, kept_pack
from wilddie.campaign.watchers import Watchers
from wilddie.core.amending import flagged
from wilddie.core.company import PLAYERS
from wilddie.core.data import Json
from wilddie.core.evening import Nights, evening_of
from wilddie.core.game import Scenes, game_named, set_pieces_of
from wilddie.core.pack import Pack
from wilddie.core.play import HIDDEN, Play
from wilddie.core.questions import Tactic
from wilddie.core.scene import Scene
from wilddie.core.sitting import Sitting
from wilddie.core.validation import misfit
from wilddie.errors import BadInput, Refused

FIGHT = "fight"
LEDGER = "ledger"
NIGHTS = "nights"
SET_PIECE = "set piece"

_OUTLOOKS_KEPT = 16


class Stale(Refused):
    """The move was made at a revision that play has left behind."""


class History:
    """The campaign keeps one for each open scene. Nothing in it changes until a commit has."""

    pack: Pack
    play: Play

    def __init__(self, database: Database, id: int, welcome: "Welcome") -> None:
        row = database.row("SELECT * FROM scenes WHERE id = ?", id)
        self.id = id
        self.game: str = row["game"]
        self.kind: str = row["kind"]
        self.name: str = row["name"]
        self.players: str = row["players"]  # the players' side
        self.revision: int = row["revision"]
        self._database = database
        self._welcome = welcome
        self._scenes = scenes_of(self.game, self.kind)
        self._watchers = Watchers()
        self._tail: tuple[int, int, list[Json]] = 0, 0, []
        # For each outlook: how many settled entries were looked at, and the numbers of those seen.
        self._sightings: dict[str, tuple[int, list[int]]] = {}
        self._step: int = row["step"]
        self._last_step: int = database.row("SELECT max(number) FROM steps WHERE scene = ?", id)[0]
        self.pack, self.play, self._logged = self._stored(self._step, None)

    @staticmethod
    def begin(
        database: Database,
        kind: str,
        name: str,
        scene: Scene,
        pack: Pack,
        demo: bool = False,
        hidden: bool = False,
    ) -> int:
        """Store a new scene, played up to its first question, and return its id.

        With `hidden`, the players begin by seeing only their own side.
        """
        play = Play.begin(scene, partial(_load, scenes_of(pack.game, kind), pack))
        players = next((figure.side for figure in scene.figures()), PLAYERS)
        if hidden:
            play = play.with_veil([f.id for f in scene.figures() if f.side != players], HIDDEN)
        with database.transaction():
            id = database.write(
                "INSERT INTO scenes (game, kind, name, players, demo, revision, step, played)"
                " VALUES (?, ?, ?, ?, ?, 0, 0, ?)",
                *(pack.game, kind, name, players, demo, time.time()),
            )
            _insert_step(database, id, 0, pack, play, len(play.settled))
        return id

    @property
    def can_undo(self) -> bool:
        return self._step > 0

    @property
    def can_redo(self) -> bool:
        return self._step < self._last_step

    @property
    def log_length(self) -> int:
        return self._logged + len(self.play.entries)

    def tactic(self) -> Tactic:
        return self._scenes.tactic()

    def log(self, since: int = 0) -> list[Json]:
        """Entries from that `number` on, oldest first. A negative one counts from the end."""
        if since >= 0:
            return self._log_from(since)
        # Every open page asks for the same entries after each step.
        if self._tail[0] != self.revision or self._tail[1] > since:
            self._tail = self.revision, since, self._log_from(max(self.log_length + since, 0))
        return self._tail[2][since:]

    def seen_log(self, sitting: Sitting, since: int = 0) -> list[Json]:
        """As `log`, for a seat. It is numbered afresh, since a gap would betray a secret."""
        outlook = sitting.viewer.outlook()
        looked, numbers = self._sightings.pop(outlook, (0, []))
        numbers += [entry["number"] for entry in sitting.log(self._log_from(looked))]
        first = min(since, len(numbers)) if since >= 0 else max(len(numbers) + since, 0)
        seen = sitting.log(self._log_from(numbers[first])) if first < len(numbers) else []
        del numbers[bisect_left(numbers, self._logged) :]  # those can still change
        self._sightings[outlook] = self._logged, numbers
        if len(self._sightings) > _OUTLOOKS_KEPT:
            del self._sightings[next(iter(self._sightings))]
        return [{**entry, "number": number} for number, entry in enumerate(seen, first)]

    def _log_from(self, since: int) -> list[Json]:
        parts = [self.play.entries]
        first = self._logged
        query = (
            "SELECT settled FROM steps INDEXED BY settling"
            " WHERE scene = ? AND number <= ? AND settled IS NOT NULL ORDER BY number DESC"
        )
        with closing(self._database.rows(query, self.id, self._step)) as steps:
            while first > since:
                parts.append(unpacked(next(steps)["settled"]))
                first -= len(parts[-1])
        entries = enumerate((entry for part in reversed(parts) for entry in part), first)
        return [flagged({**entry, "number": n}, self.play) for n, entry in entries if n >= since]

    def past(self, number: int) -> tuple[Play, int]:
        """The last `Play` in which that entry could change, and the number of its first entry."""
        if not 0 <= number < self.log_length:
            raise Refused("there is no such entry")
        if number >= self._logged:
            return self.play, self._logged
        query = (
            "SELECT min(number) FROM steps INDEXED BY settling"
            " WHERE scene = ? AND settled IS NOT NULL AND logged > ?"
        )
        settling = self._database.row(query, self.id, number)[0]
        return self._stored(settling - 1, self.pack)[1:]

    def sitting(self, names: list[str]) -> Sitting:
        """As a seat with these characters sees it."""
        return Sitting(self.play, evening_of(self.game), names, self.players)

    def acted(self, play: Play, act: Any) -> Play:
        """The GM's act. A player's character whom it adds comes as the night has it."""
        acted = play.act(act)
        kept = self._welcome(self, acted) if act.get("do") == "add" else None
        return acted if kept is None else play.act(act, kept)

    def move(self, revision: int, move: Callable[[Play], Play], played: bool = True) -> None:
        """Without `played` it is bookkeeping, and the scene does not become the latest."""
        self._check(revision)
        try:
            play = move(self.play)
        except ValidationError as error:
            raise misfit(error, None) from None
        self._append(self.pack, play, played)

    def adopt(self, revision: int, pack: Pack, played: bool = True) -> None:
        """Play by another pack from here on."""
        self._check(revision)
        play = Play(self.play.data, partial(_load, self._scenes, pack))
        play.scene()  # refuses a pack that lacks something which the scene holds
        self._append(pack, play, played)

    def undo(self, revision: int) -> None:
        self._check(revision)
        if not self.can_undo:
            raise Refused("there is nothing to undo")
        self._go_to(self._step - 1)

    def redo(self, revision: int) -> None:
        self._check(revision)
        if not self.can_redo:
            raise Refused("there is nothing to redo")
        self._go_to(self._step + 1)

    def watch(self, changed: Callable[[], None]) -> Callable[[], None]:
        """Have `changed` called after each step. Returns the way to stop that."""
        return self._watchers.add(changed)

    def _check(self, revision: int) -> None:
        if revision != self.revision:
            raise Stale(
                f"that was meant for revision {revision}, but play is at {self.revision}",
                hint="Look at what has happened since, and try again.",
            )

    def _append(self, pack: Pack, play: Play, played: bool) -> None:
        step = self._step + 1
        logged = self._logged + len(play.settled)

        def stand() -> None:
            self._last_step = step
            self._stand_at(step, pack, play, logged)

        with self._database.transaction():
            self._database.write("DELETE FROM steps WHERE scene = ? AND number >= ?", self.id, step)
            _insert_step(self._database, self.id, step, pack, play, logged)
            self._point_at(step, played)
            self._database.once_saved(stand)

    def _go_to(self, step: int) -> None:
        stored = self._stored(step, self.pack)
        self._point_at(step)
        self._stand_at(step, *stored)

    def _point_at(self, step: int, played: bool = True) -> None:
        query = (
            "UPDATE scenes SET revision = ?, step = ?, played = coalesce(?, played) WHERE id = ?"
        )
        self._database.write(
            query, self.revision + 1, step, time.time() if played else None, self.id
        )

    def _stand_at(self, step: int, pack: Pack, play: Play, logged: int) -> None:
        self.revision += 1
        self._step, self.pack, self.play, self._logged = step, pack, play, logged
        for outlook, (looked, numbers) in self._sightings.items():
            if looked > logged:  # undone
                self._sightings[outlook] = logged, numbers[: bisect_left(numbers, logged)]
        self._watchers.tell()

    def _stored(self, step: int, pack: Pack | None) -> tuple[Pack, Play, int]:
        row = self._database.row(
            "SELECT * FROM steps WHERE scene = ? AND number = ?", self.id, step
        )
        if pack is None or pack.digest != row["pack"]:
            pack = kept_pack(self._database, row["pack"], row["rules"])
        play = Play(unpacked(row["data"]), partial(_load, self._scenes, pack))
        return pack, play, row["logged"]


# Given a scene and its next `Play`: what a player's character who has just come in has kept.
Welcome = Callable[[History, Play], Json | None]


def scenes_of(game: str, kind: str) -> Scenes:
    if kind == NIGHTS:
        return Nights(game)
    found = game_named(game)
    scenes = {FIGHT: found.fights, LEDGER: found.ledgers, SET_PIECE: set_pieces_of(found)}.get(kind)
    if scenes is None:
        raise BadInput(f"{found.title} has no {kind}s")
    return scenes


def _load(scenes: Scenes, pack: Pack, state: Json) -> Scene:
    return scenes.load(state, pack)


def _insert_step(
    database: Database, scene: int, number: int, pack: Pack, play: Play, logged: int
) -> None:
    settled = packed(play.settled) if play.settled else None
    database.write(
        "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        *(scene, number, pack.name, keep_pack(database, pack), play.over),
        *(logged, settled, packed(play.data)),
    )
