"""One game's part of the campaign: its characters, saved encounters and rules."""

import json
from collections.abc import Callable
from pathlib import Path

from wilddie.campaign.database import Database
from wilddie.campaign.examples import example_characters, example_encounters, nearest_rules
from wilddie.campaign.packs import keep_pack, kept_pack
from wilddie.campaign.pictures import bring_picture, keep_picture
from wilddie.core.data import Json, slug
from wilddie.core.encounter import Encounter
from wilddie.core.encounterfile import encounter_data, encounter_from, load_encounter
from wilddie.core.examples import rules_of
from wilddie.core.files import Document
from wilddie.core.game import Game
from wilddie.core.pack import Pack
from wilddie.core.packfile import builtin_packs, load_pack, pack_from
from wilddie.errors import BadInput, Refused
from wilddie.workshop.entries import STAND_IN

OWN = "house-rules"  # the name of the GM's own pack


class Shelf:
    def __init__(
        self,
        database: Database,
        game: Game,
        changed: Callable[[], None],
        seated: Callable[[], list[list[str]]],
    ) -> None:
        self._changed = changed
        self.seated = seated
        self.game = game
        self._database = database
        self._pack: Pack | None = None

    def roster(self) -> list[Json]:
        """Each character's `id`, `sheet` and whether it is a `player`'s, in order of name."""
        found: list[Json] = [
            {"id": row["id"], "sheet": json.loads(row["sheet"]), "player": bool(row["player"])}
            for row in self._database.rows(
                "SELECT * FROM characters WHERE game = ? AND NOT deleted", self.game.name
            )
        ]
        return sorted(found, key=lambda member: member["sheet"]["name"].casefold())

    def add(self, sheet: Json, player: bool) -> int:
        return self.add_all([(sheet, player)])[0]

    def add_all(self, sheets: list[tuple[Json, bool]]) -> list[int]:
        query = "INSERT INTO characters (game, sheet, player) VALUES (?, ?, ?)"
        with self._database.transaction():
            rows = [(self.game.name, json.dumps(sheet), player) for sheet, player in sheets]
            ids = [self._database.write(query, *row) for row in rows]
        self._changed()
        return ids

    def change(self, id: int, sheet: Json, player: bool) -> None:
        query = "UPDATE characters SET sheet = ?, player = ? WHERE id = ?"
        self._database.write(query, json.dumps(sheet), player, id)
        self._changed()

    def set_deleted(self, id: int, deleted: bool) -> None:
        self._database.write("UPDATE characters SET deleted = ? WHERE id = ?", deleted, id)
        self._changed()

    def deleted(self) -> dict[int, str]:
        """The names of the characters that can be brought back."""
        query = "SELECT * FROM characters WHERE game = ? AND deleted"
        rows = self._database.rows(query, self.game.name)
        return {row["id"]: json.loads(row["sheet"])["name"] for row in rows}

    def encounters(self) -> dict[int, Encounter]:
        """Each holds its own copies of the sheets, and is played by the pack in use."""
        query = "SELECT * FROM encounters WHERE game = ? AND NOT deleted"
        rows = self._database.rows(query, self.game.name).fetchall()
        return {row["id"]: encounter_from(json.loads(row["data"]), self.pack) for row in rows}

    def example(self, path: Path) -> Encounter:
        """An example keeps its own rules, until the GM chooses other than the game's default.

        A stand-in sheet gives way to a real one of its name on the roster.
        """
        pack = None if self.pack.name == self.game.default_pack else self.pack
        encounter = load_encounter(path, pack)
        sheets = [member["sheet"] for member in self.roster()]
        real = {sheet["name"]: sheet for sheet in sheets if sheet.get("mark") != STAND_IN}
        for troops in encounter.sides.values():
            for troop in troops:
                if troop.sheet.get("mark") == STAND_IN:
                    troop.sheet = real.get(troop.sheet["name"], troop.sheet)
        return bring_picture(self._database, encounter, path)

    def add_picture(self, data: bytes) -> str:
        return keep_picture(self._database, data)

    def save_encounter(self, encounter: Encounter, id: int | None = None) -> int:
        query = "INSERT OR REPLACE INTO encounters (id, game, data) VALUES (?, ?, ?)"
        data = json.dumps(encounter_data(encounter))
        return self._database.write(query, id, self.game.name, data)

    def set_encounter_deleted(self, id: int, deleted: bool) -> None:
        self._database.write("UPDATE encounters SET deleted = ? WHERE id = ?", deleted, id)

    @property
    def pack(self) -> Pack:
        """The pack in use, which new scenes begin with."""
        if self._pack is None:
            builtin, own, digest = self._rules()
            try:
                self._pack = load_pack(builtin) if builtin else self.checked(own)
            except BadInput:
                # An upgrade may have changed what it builds on. It was sound when it was saved.
                if builtin or digest is None:
                    raise
                self._pack = kept_pack(self._database, digest, OWN)
        return self._pack

    @property
    def pack_name(self) -> str:
        """Its name, without the cost of reading it."""
        return self._rules()[0] or OWN

    def example_characters(self) -> list[Json]:
        """Each with its `sheet` and whether it is a `player`'s. They are shared: copy to change."""
        return example_characters(self.game.name, self._example_rules())

    def example_encounters(self) -> list[Path]:
        rules = self._example_rules()
        return [p for p in example_encounters(self.game.name) if rules_of(p, self.game) == rules]

    def _example_rules(self) -> str:
        name = self.pack_name
        if name == OWN:
            name = slug(str(Document(f"{OWN}.yaml", self.own_pack()).get("extends")))
        return nearest_rules(self.game, name)

    def pack_names(self) -> list[str]:
        """What `use_pack` takes."""
        names = [n for n, path in builtin_packs().items() if path.is_relative_to(self.game.folder)]
        return sorted(names) + ([OWN] if self._rules()[1] else [])

    def use_pack(self, name: str) -> None:
        if name not in self.pack_names():
            raise BadInput(f"{self.game.title} has no rule pack called {name!r}")
        self._set_rules("" if name == OWN else name, *self._rules()[1:])

    def own_pack(self, extends: str = "") -> str:
        """The GM's own pack as YAML. Until there is one, a blank that extends a built-in pack."""
        builtin, own, _ = self._rules()
        return own or f"extends: {extends if extends in self.pack_names() else builtin}\n"

    def save_own_pack(self, text: str) -> None:
        """Check it, keep it and make it the pack in use."""
        builtin, own, _ = self._rules()
        if builtin and own and self.checked(own).data != self.pack.data:
            # One figure entered at the table must not bring in rules that nobody has looked over.
            hint = "Switch to them on the Rules page, and then enter this again."
            raise Refused("you have house rules that are not in use", hint=hint)
        self._keep_own_pack(text, "")

    def revise_own_pack(self, text: str) -> Pack:
        """Check it and keep it. The campaign is played by it only if it already was."""
        return self._keep_own_pack(text, self._rules()[0])

    def _keep_own_pack(self, text: str, builtin: str) -> Pack:
        pack = self.checked(text)
        with self._database.transaction():
            self._set_rules(builtin, text, keep_pack(self._database, pack))
        return pack

    def checked(self, text: str, file: str = f"{OWN}.yaml") -> Pack:
        """The text as the GM's own pack. It has no folder, so it extends only a built-in one."""
        read = pack_from(Document(file, text))
        pack = Pack(OWN, read.game, read.data)
        if pack.game != self.game.name:
            hint = f"Begin with `extends: {self.game.default_pack}`."
            raise BadInput(f"these are not rules for {self.game.title}", hint=hint)
        return pack

    def _rules(self) -> tuple[str, str, str | None]:
        row = self._database.row("SELECT * FROM rules WHERE game = ?", self.game.name)
        if row is None:
            return self.game.default_pack, "", None
        return row["builtin"], row["own"], row["own_digest"]

    def _set_rules(self, builtin: str, own: str, digest: str | None) -> None:
        query = "INSERT OR REPLACE INTO rules VALUES (?, ?, ?, ?)"
        self._database.write(query, self.game.name, builtin, own, digest)
        self._pack = None
