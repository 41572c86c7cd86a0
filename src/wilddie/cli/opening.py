"""Turning the names on a command line into documents and packs."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from wilddie.core.autoplay import fights_of
from wilddie.core.characterfile import kind_of
from wilddie.core.encounter import Encounter
from wilddie.core.encounterfile import encounter_in
from wilddie.core.examples import file_or_example
from wilddie.core.files import Document, read_document
from wilddie.core.pack import Pack
from wilddie.core.packfile import builtin_packs, load_pack, pack_named_in
from wilddie.widgets.terminal import safe

EncounterName = Annotated[
    str, typer.Argument(metavar="ENCOUNTER", help="An encounter's file, or an example's name.")
]


def chosen_pack(rules: str | None) -> Pack | None:
    return None if rules is None else load_pack(rules)


def opened(name: str, pack: Pack | None) -> Document:
    """A file, or else a built-in pack or an example. Its notices go to standard error."""
    document = _found(name, pack)
    document.on_notice = lambda words: print("wilddie:", safe(words), file=sys.stderr)
    return document


def opened_encounter(name: str, pack: Pack | None) -> tuple[Document, Encounter]:
    document = opened(name, pack)
    pack = pack or pack_named_in(document)
    if pack and kind_of(document) != "rule pack":
        fights_of(pack)  # a game with no fights says so, whatever file it was given
    with document.blamed():
        return document, encounter_in(document, pack)


def _found(name: str, pack: Pack | None) -> Document:
    path = Path(name)
    if not path.parts or path.suffix or len(name) > 200 or not name[0].isalnum():
        return read_document(path)
    if name in builtin_packs() and not path.is_file():
        return read_document(builtin_packs()[name])
    return read_document(file_or_example(name, Path(), pack.game if pack else ""))
