"""The SQLite file: opening it safely, its tables, and transactions."""

import json
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from wilddie.campaign.copies import back_up, backups_of
from wilddie.errors import BadInput

APPLICATION_ID = int.from_bytes(b"wdie", "big")

_SCHEMA = """
CREATE TABLE seats (id INTEGER PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL UNIQUE,
    gm INTEGER NOT NULL);
CREATE TABLE packs (digest TEXT PRIMARY KEY, game TEXT NOT NULL, data BLOB NOT NULL);
-- `builtin` names the pack in use, and is empty while the GM's `own` is.
CREATE TABLE rules (game TEXT PRIMARY KEY, builtin TEXT NOT NULL, own TEXT NOT NULL,
    own_digest TEXT REFERENCES packs);
CREATE TABLE characters (id INTEGER PRIMARY KEY, game TEXT NOT NULL, sheet TEXT NOT NULL,
    player INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0);
CREATE TABLE encounters (id INTEGER PRIMARY KEY, game TEXT NOT NULL, data TEXT NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0);
-- `step` is the one that stands. Steps after it have been undone, and wait for redo.
CREATE TABLE scenes (id INTEGER PRIMARY KEY, game TEXT NOT NULL, kind TEXT NOT NULL,
    name TEXT NOT NULL, players TEXT NOT NULL, demo INTEGER NOT NULL, revision INTEGER NOT NULL,
    step INTEGER NOT NULL, played REAL NOT NULL, deleted INTEGER NOT NULL DEFAULT 0);
-- `logged` counts the entries settled by this step and all before it.
CREATE TABLE steps (scene INTEGER NOT NULL REFERENCES scenes, number INTEGER NOT NULL,
    rules TEXT NOT NULL, pack TEXT NOT NULL REFERENCES packs, over INTEGER NOT NULL,
    logged INTEGER NOT NULL, settled BLOB, data BLOB NOT NULL, PRIMARY KEY (scene, number));
CREATE INDEX settling ON steps (scene, number) WHERE settled IS NOT NULL;
"""
# Each brings a file up by one version. A new file goes through them all.
_UPGRADES = (
    f"{_SCHEMA} PRAGMA application_id = {APPLICATION_ID};",
    """
    ALTER TABLE seats ADD characters TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE seats ADD revoked INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS pictures (name TEXT PRIMARY KEY, data BLOB NOT NULL);
    """,
)
VERSION = len(_UPGRADES)
_BACKUP_HINT = "It was left as it is. Restore a copy, or name another file."


class NotSaved(BadInput):
    """The disk refused a change, so the campaign is as it was before it."""


class AlreadyOpen(BadInput):
    """Another process holds the campaign's lock."""


def packed(data: Any) -> bytes:
    return zlib.compress(json.dumps(data, separators=(",", ":")).encode())


def unpacked(blob: bytes) -> Any:
    try:
        return json.loads(zlib.decompress(blob))
    except (zlib.error, ValueError):
        raise BadInput("this part of the campaign file is damaged", hint=_BACKUP_HINT) from None


class Database:
    """Holds SQLite's exclusive lock while it is open, and the system frees that if we die."""

    def __init__(self, path: Path) -> None:
        self._once_saved: list[Callable[[], None]] = []
        try:
            self._connection, self.backup_failure = _opened(path)
        except sqlite3.Error as error:
            raise _refusal(error, path) from None
        except (OSError, ValueError) as error:
            if isinstance(error, BadInput):
                raise
            cause = getattr(error, "strerror", None) or error
            raise BadInput(f"it cannot be opened: {cause}", file=str(path)) from None

    def close(self) -> None:
        self._connection.close()

    def content(self) -> bytes:
        """The whole campaign, as a file that stands alone."""
        return self._connection.serialize()

    def rows(self, query: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(query, values)

    def row(self, query: str, *values: object) -> Any:
        """The first row, or None."""
        with closing(self.rows(query, *values)) as cursor:
            return cursor.fetchone()

    def write(self, query: str, *values: object) -> int:
        """Returns the id of an inserted row."""
        with self.transaction():
            return self.rows(query, *values).lastrowid or 0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on the disk by the time the outermost one ends."""
        if self._connection.in_transaction:
            yield
            return
        try:
            self._connection.execute("BEGIN IMMEDIATE")
            self._once_saved = []
            yield
            self._connection.execute("COMMIT")
        except sqlite3.OperationalError as error:
            hint = "Nothing was changed. Free some space on the disk, and try again."
            raise NotSaved(f"the campaign could not be saved: {error}", hint=hint) from None
        except UnicodeEncodeError:
            raise BadInput("that text holds something that is not a character") from None
        finally:
            if self._connection.in_transaction:
                self._connection.execute("ROLLBACK")
        waiting, self._once_saved = self._once_saved, []
        for callback in waiting:
            callback()

    def once_saved(self, callback: Callable[[], None]) -> None:
        """Inside a transaction: call it once the outermost one is committed, or else never."""
        self._once_saved.append(callback)


def read_only_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so a Windows network drive's goes in the path."""
    written = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{written if written.startswith('/') else f'/{written}'}?mode=ro"


def _opened(path: Path) -> tuple[sqlite3.Connection, str]:
    """Also gives the reason why no backup could be made, if none could."""
    if path.exists() and not path.is_file():
        raise BadInput("this is not a file", file=str(path), hint="Name a campaign file.")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it holds the keys
    # Closing a writer would fold a leftover log into the file, so such a file is judged first.
    if Path(f"{path.resolve()}-wal").exists():
        with closing(sqlite3.connect(read_only_uri(path.resolve()), uri=True, timeout=0)) as reader:
            _is_new(reader, path)
    connection = sqlite3.connect(path.resolve(), timeout=0, isolation_level=None)
    try:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        new = _is_new(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.executescript("BEGIN EXCLUSIVE; COMMIT;")
        version = 0 if new else connection.execute("PRAGMA user_version").fetchall()[0][0]
        failure = "" if new else _backed_up(connection, path, version < VERSION)
        if version < VERSION:
            upgrade = f"{''.join(_UPGRADES[version:])} PRAGMA user_version = {VERSION};"
            connection.executescript(f"BEGIN EXCLUSIVE; {upgrade} COMMIT;")
    except BaseException:
        connection.close()
        raise
    with suppress(OSError):  # the reader's index of the log, of no use under an exclusive lock
        Path(f"{path.resolve()}-shm").unlink()
    connection.row_factory = sqlite3.Row
    return connection, failure


def _backed_up(connection: sqlite3.Connection, path: Path, upgrading: bool) -> str:
    try:
        back_up(path, connection.serialize(), upgrading)
    except OSError as error:
        if upgrading:
            cause = f"it needs an upgrade, and no backup could be made first: {error.strerror}"
            raise BadInput(cause, file=str(path), hint="It was left as it is.") from None
        return str(error.strerror)
    return ""


def _is_new(connection: sqlite3.Connection, path: Path) -> bool:
    """Whether it is blank. Raises for anything but that or a sound campaign that we can read."""

    def ask(query: str) -> Any:
        return connection.execute(query).fetchall()[0][0]

    owner = ask("PRAGMA application_id")
    # SQLite takes a file of one byte for an empty database.
    if owner == 0 and ask("SELECT count(*) FROM sqlite_master") == 0 and path.stat().st_size != 1:
        return True
    if owner != APPLICATION_ID:
        raise _not_a_campaign(path)
    if ask("PRAGMA user_version") > VERSION:
        raise BadInput("a newer wilddie saved it", file=str(path), hint="Upgrade wilddie.")
    if ask("PRAGMA quick_check(1)") != "ok":
        raise _damaged(path)
    return False


def _refusal(error: sqlite3.Error, path: Path) -> BadInput:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        hint = "Use the table that is already running, or stop it first."
        return AlreadyOpen("this campaign is already open elsewhere", file=str(path), hint=hint)
    if code == sqlite3.SQLITE_NOTADB:
        return _not_a_campaign(path)
    if code == sqlite3.SQLITE_CORRUPT:
        return _damaged(path)
    return BadInput(f"it cannot be opened: {error}", file=str(path))


def _not_a_campaign(path: Path) -> BadInput:
    cause = "this is not a campaign file, or it is damaged"
    return BadInput(cause, file=str(path), hint=_way_back(path))


def _damaged(path: Path) -> BadInput:
    return BadInput("this campaign file is damaged", file=str(path), hint=_way_back(path))


def _way_back(path: Path) -> str:
    """The page that restores backups cannot open without a campaign."""
    for latest in backups_of(path)[:1]:
        return (
            "It was left as it is. To go back to when it was last opened, move it and any -wal "
            f"file beside it elsewhere, and put a copy of {latest} under its name."
        )
    return _BACKUP_HINT
