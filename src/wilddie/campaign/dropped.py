"""An encounter file that the GM drops on the table. It comes without its folder."""

from pathlib import PurePosixPath

from wilddie.campaign.shelf import OWN, Shelf
from wilddie.core.characterfile import kind_of
from wilddie.core.data import Json, slug, suggest
from wilddie.core.encounter import Encounter
from wilddie.core.encounterfile import encounter_in
from wilddie.core.files import Document
from wilddie.core.pack import Pack
from wilddie.core.packfile import builtin_packs, load_pack
from wilddie.errors import BadInput


def dropped_encounter(shelf: Shelf, document: Document) -> Encounter:
    """Where it names a character or its file, the one of that name on the roster is meant."""
    members = [*shelf.example_characters(), *shelf.roster()]
    sheets = {slug(member["sheet"]["name"]): member["sheet"] for member in members}

    def named(written: str) -> Json:
        stem = PurePosixPath(written.strip().replace("\\", "/")).stem
        sheet: Json | None = sheets.get(slug(written)) or sheets.get(slug(stem))
        longer = [each for name, each in sheets.items() if name.startswith(f"{slug(stem)}-")]
        if sheet is None and len(longer) == 1:
            sheet = longer[0]
            document.notice(f"{stem} is taken to be {sheet['name']}.")
        if sheet is None:
            close = suggest(stem, [sheet["name"] for sheet in sheets.values()])
            hint = f"Add it on the Roster page, and drop this again. {close}".strip()
            raise BadInput(f"nobody called {stem[:60]!r} is on the roster", hint=hint)
        return sheet

    if document.mapping and kind_of(document) == "character":
        hint = "Drop it on the Roster page."
        raise BadInput("this is not an encounter: it has no `sides`", file=document.name, hint=hint)
    encounter = encounter_in(document, _pack_for(shelf, document), named)
    drawn = encounter.options.get("map")
    if isinstance(drawn, dict) and drawn.pop("picture", None):
        document.notice("its map's picture did not come with it. Add that on the board.")
    return encounter


def _pack_for(shelf: Shelf, document: Document) -> Pack:
    """The built-in pack that it names, unless the GM's house rules are in use."""
    asked = str(document.get("rules") or shelf.pack_name)
    name = slug(asked)
    if name in builtin_packs() and name not in shelf.pack_names():
        cause = f"this encounter is for {name}, not for {shelf.game.title}"
        raise BadInput(cause, file=document.name, hint="Drop it on that game's New fight page.")
    if name == shelf.pack_name:
        return shelf.pack
    if name in builtin_packs() and shelf.pack_name != OWN:
        document.notice(f"it will be played by {name}, as it asks.")
        return load_pack(name)
    document.notice(f"it asks for {asked[:60]}, and will be played by {shelf.pack_name}.")
    return shelf.pack
