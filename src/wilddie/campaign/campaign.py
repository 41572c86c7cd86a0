"""An open campaign, and the scenes in it."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from wilddie.campaign.copies import new_path, remember, write_whole
from wilddie.campaign.database import Database, NotSaved
from wilddie.campaign.examples import example_encounters
from wilddie.campaign.history import FIGHT, LEDGER, NIGHTS, SET_PIECE, History
from wilddie.campaign.nights import (
    company_in,
    follow_roster,
    kept_from,
    listed_players,
    members_in,
    must_be_free,
    tell,
    welcome,
    with_own_sheets,
)
from wilddie.campaign.pictures import bring_picture, kept_picture
from wilddie.campaign.seats import Seats
from wilddie.campaign.shelf import Shelf
from wilddie.campaign.watchers import Watchers
from wilddie.core.data import Json
from wilddie.core.encounter import Encounter
from wilddie.core.encounterfile import load_encounter
from wilddie.core.evening import Nights, evening_of
from wilddie.core.files import Document
from wilddie.core.game import game_named, games, set_pieces_of
from wilddie.core.pack import Pack
from wilddie.core.play import Play
from wilddie.core.scene import Scene
from wilddie.errors import BadInput

_KEPT_OPEN = 8


class Missing(BadInput):
    """There is no such scene."""


@dataclass(frozen=True)
class Listed:
    """A scene as a list shows it. `played` is in seconds since 1970."""

    id: int
    game: str
    kind: str
    name: str
    rules: str
    over: bool
    played: float


class Campaign:
    """Use it from one thread."""

    def __init__(self, path: Path) -> None:
        self._watchers = Watchers()
        self._open(path)

    def _open(self, path: Path) -> None:
        """Nothing changes if the file is refused."""
        database = Database(path)
        try:
            self.seats = Seats(database, self.changed)
        except BaseException:
            database.close()
            raise
        self.path = path
        self._database = database
        self.backup_failure = database.backup_failure
        self._last_played = 0
        self._shelves: dict[str, Shelf] = {}
        self._characters: dict[int, Json] | None = None  # every phone asks, at every step
        # There must be only one History for a scene, for as long as any page holds it.
        self._histories: WeakValueDictionary[int, History] = WeakValueDictionary()
        self._recent: list[History] = []

    def close(self) -> None:
        self._database.close()

    def switch(self, path: Path) -> None:
        """Become another campaign. Whatever was taken from this one must be let go."""
        before = self._database
        self._open(path)
        before.close()
        remember(path)

    def restore(self, content: bytes, name: str) -> None:
        """Switch to a copy, as a new campaign beside this one, so that nothing is overwritten."""
        path = new_path(self.path, name)
        if not content:
            raise BadInput("that file is empty")
        try:
            write_whole(path, content)
        except OSError as error:
            raise NotSaved(f"the copy could not be saved: {error.strerror}") from None
        try:
            self.switch(path)
        except BadInput as error:
            path.unlink()
            raise BadInput(error.cause, hint="Nothing was changed.") from None

    def export(self) -> bytes:
        return self._database.content()

    def watch(self, changed: Callable[[], None]) -> Callable[[], None]:
        """Be told when seats, rosters or the scene in play change. Returns the way to stop."""
        return self._watchers.add(changed)

    def changed(self) -> None:
        self._watchers.tell()

    def setting(self, name: str) -> Any:
        row = self._database.row("SELECT value FROM settings WHERE name = ?", name)
        return None if row is None else json.loads(row[0])

    def set_setting(self, name: str, value: Any) -> None:
        if value is None:
            self._database.write("DELETE FROM settings WHERE name = ?", name)
        else:
            query = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
            self._database.write(query, name, json.dumps(value))

    def characters_of(self, seat_id: int) -> list[Json]:
        """Each one's `id`, `game` and `name`. A revoked seat has none."""
        if self._characters is None:
            rows = self._database.rows(
                "SELECT id, game, json_extract(sheet, '$.name') AS name FROM characters"
                " WHERE NOT deleted"
            )
            self._characters = {row["id"]: dict(row) for row in rows}
        seat, known = self.seats.with_id(seat_id), self._characters
        return [known[id] for id in sorted(set(seat.characters if seat else ())) if id in known]

    def names_of(self, seat_id: int, game: str) -> list[str]:
        return [found["name"] for found in self.characters_of(seat_id) if found["game"] == game]

    def shelf(self, game: str) -> Shelf:
        if game not in self._shelves:
            self._shelves[game] = Shelf(
                self._database,
                game_named(game),
                partial(self._recast, game),
                lambda: [self.names_of(seat.id, game) for seat in self.seats.players()],
            )
        return self._shelves[game]

    def scenes(self, deleted: bool = False) -> list[Listed]:
        """In the order in which they began."""
        rows = self._database.rows(
            "SELECT id, game, kind, name, rules, over, played FROM scenes"
            " JOIN steps ON scene = id AND number = step WHERE deleted = ? ORDER BY id",
            deleted,
        )
        return [Listed(**{**row, "over": bool(row["over"])}) for row in rows]

    def scene(self, id: str | int) -> History:
        query = "SELECT id FROM scenes WHERE CAST(id AS TEXT) = ? AND NOT deleted"
        row = self._database.row(query, str(id))
        if row is None:
            raise Missing(f"there is no fight or ledger {str(id)[:40]!r}")
        history = self._histories.get(row["id"])
        if history is None:
            history = self._histories[row["id"]] = History(self._database, row["id"], self._welcome)
            history.watch(partial(self._played, history.id, history.kind))
        if history not in self._recent:
            self._recent = [history, *self._recent][:_KEPT_OPEN]
        return history

    def picture(self, name: str) -> bytes | None:
        return kept_picture(self._database, name)

    def in_play(self) -> History | None:
        """The scene that the phones show: the last one played, or the fight that it went into."""
        query = "SELECT id, game FROM scenes WHERE NOT deleted ORDER BY played DESC, id DESC"
        latest = next((row for row in self._database.rows(query) if row["game"] in games()), None)
        if latest is None:
            return None
        history = self.scene(latest["id"])
        if history.kind == NIGHTS:
            with suppress(Missing):
                return self.scene(company_in(history).fight)
        return history

    def nights_begun(self, game: str) -> History | None:
        query = "SELECT max(id) FROM scenes WHERE game = ? AND kind = ? AND NOT deleted"
        id = self._database.row(query, game, NIGHTS)[0]
        return None if id is None else self.scene(id)

    def nights(self, game: str) -> History:
        """The game's ledger of nights, begun if need be, and in step with its roster."""
        shelf = self.shelf(game)
        nights = self.nights_begun(game)
        if nights is None:
            company = Nights(game).load({"members": listed_players(shelf)}, shelf.pack)
            name = f"{shelf.game.title} nights"
            nights = self.scene(self._begin(NIGHTS, name, company, shelf.pack))
        follow_roster(nights, shelf)
        return nights

    def come_back(self, game: str) -> None:
        """Take what the players' characters keep out of the fight that they are in, if any."""
        nights = self.nights(game)
        company = company_in(nights)
        if company.fight:
            kept: Json = {}
            with suppress(Missing):
                kept = kept_from(self.scene(company.fight), company)
            tell(nights, {"do": "return", "kept": kept})

    def set_deleted(self, id: int, deleted: bool) -> None:
        self._database.write("UPDATE scenes SET deleted = ? WHERE id = ?", deleted, id)
        self.changed()

    def start_fight(self, encounter: Encounter, demo: bool = False, hidden: bool = False) -> int:
        game = game_named(encounter.pack.game)
        if game.fights is None:
            raise BadInput(f"{game.title} has no fights")
        return self._go_into(FIGHT, game.fights.begin, encounter, demo, hidden)

    def start_set_piece(self, encounter: Encounter) -> int:
        game = game_named(encounter.pack.game)
        pieces = set_pieces_of(game)
        if pieces is None:
            raise BadInput(f"{game.title} has no set pieces")
        return self._go_into(SET_PIECE, pieces.begin, encounter)

    def _go_into(
        self,
        kind: str,
        begin: Callable[[Encounter], Scene],
        encounter: Encounter,
        demo: bool = False,
        hidden: bool = False,
    ) -> int:
        """During a game night, the players' characters bring what they have kept."""
        game = game_named(encounter.pack.game)
        nights = None if demo else self.nights_begun(game.name)
        if nights is not None and company_in(nights).playing:
            must_be_free(nights)
            encounter = with_own_sheets(encounter, company_in(self.nights(game.name)))
        else:
            nights = None
        with Document(encounter.name, "").blamed():
            fight = begin(encounter)
        if nights is None or not members_in(fight, company_in(nights)):
            return self._begin(kind, encounter.name, fight, encounter.pack, demo, hidden)
        self.come_back(game.name)
        for figure, member in members_in(fight, company_in(nights)):
            evening_of(game.name).bring(fight, figure, member)
        name, pack = encounter.name, encounter.pack
        with self._database.transaction():
            id = History.begin(self._database, kind, name, fight, pack, hidden=hidden)
            tell(nights, {"do": "fight", "id": id, "name": name, "set_piece": kind == SET_PIECE})
        return id

    def start_ledger(self, game: str, name: str, sheets: list[Json]) -> int:
        shelf = self.shelf(game)
        if shelf.game.ledgers is None:
            raise BadInput(f"{shelf.game.title} has no ledgers")
        with Document(name, "").blamed():
            ledger = shelf.game.ledgers.begin(sheets, shelf.pack)
        return self._begin(LEDGER, name, ledger, shelf.pack)

    def add_demo(self) -> None:
        """Start each game's first example fight, unless that was done before."""
        done = {row["game"] for row in self._database.rows("SELECT game FROM scenes WHERE demo")}
        for game in games().values():
            if game.fights is not None and game.name not in done:
                for path in example_encounters(game.name)[:1]:
                    encounter = bring_picture(self._database, load_encounter(path), path)
                    self.start_fight(encounter, demo=True)

    def _begin(
        self,
        kind: str,
        name: str,
        scene: Scene,
        pack: Pack,
        demo: bool = False,
        hidden: bool = False,
    ) -> int:
        id = History.begin(self._database, kind, name, scene, pack, demo, hidden)
        self._played(id, kind)
        return id

    def _welcome(self, fight: History, after: Play) -> Json | None:
        nights = self.nights_begun(fight.game)
        return None if nights is None else welcome(nights, fight, after)

    def _played(self, id: int, kind: str) -> None:
        if id != self._last_played or kind == NIGHTS:
            self._last_played = id
            self.changed()

    def _recast(self, game: str) -> None:
        self._characters = None
        # The roster's change stands either way, and the ledger catches up when it is next opened.
        with suppress(BadInput):
            if self.nights_begun(game) is not None:
                self.nights(game)
        self.changed()
