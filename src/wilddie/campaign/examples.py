"""A game's ready-to-play files, sorted into what the table offers under the rules in use."""

from functools import cache
from pathlib import Path

from wilddie.core.characterfile import kind_of, read_characters
from wilddie.core.data import Json
from wilddie.core.examples import examples, rules_of
from wilddie.core.files import read_document
from wilddie.core.game import Game, game_named
from wilddie.core.packfile import builtin_packs, load_pack


def example_encounters(game: str) -> list[Path]:
    return [path for name, path in examples(game).items() if name.split("/")[1] == "encounters"]


@cache
def encounter_title(path: Path) -> str:
    """Its name, without the cost of reading everyone in it."""
    return str(read_document(path).get("name") or path.stem.replace("-", " ").capitalize())


def nearest_rules(game: Game, pack: str) -> str:
    """That pack, or the nearest that it extends, for which examples were written."""
    written = {rules_of(path, game) for path in examples(game.name).values()}
    while pack not in written and pack in builtin_packs():
        pack = _extended_by(pack)
    return pack


@cache
def _extended_by(pack: str) -> str:
    return str(read_document(builtin_packs()[pack]).get("extends"))


@cache
def example_characters(game: str, rules: str) -> list[Json]:
    found = []
    for name, path in examples(game).items():
        if name.split("/")[1] == "encounters" or rules_of(path, game_named(game)) != rules:
            continue
        document = read_document(path)
        if kind_of(document) == "character":
            player = name.split("/")[1] == "heroes"
            sheets = read_characters(document, load_pack(rules))[1]
            found += [{"sheet": sheet, "player": player} for sheet in sheets]
    return sorted(found, key=lambda member: not member["player"])
