"""Reading a rule pack, and merging it into the packs that it extends."""

import os
import re
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from wilddie.core.data import Json, slug, suggest
from wilddie.core.files import DATA_SUFFIXES, FORMAT, Document, path_from, read_document, yaml_files
from wilddie.core.game import Cites, game_named, games
from wilddie.core.pack import Pack
from wilddie.core.validation import Misfit, misfit, respelt, slip_for, squashed
from wilddie.core.yamltext import Keys
from wilddie.errors import BadInput

MOST_EXTENDED = 10

_BEGINS_A_PACK = re.compile(r"^(extends|game) *:[ \"']*([^\s\"']*)", re.IGNORECASE | re.MULTILINE)
_OWN_KEYS = ("format", "game", "extends", "ban", "unban", "replace")


def builtin_packs() -> dict[str, Path]:
    folders = [game.folder / "packs" for game in games().values()]
    return {path.stem: path for folder in folders for path in yaml_files(folder)}


def load_pack(name_or_path: str, beside: Path | None = None) -> Pack:
    """A built-in pack by its name, or a file by its path from the folder `beside`."""
    return _load(name_or_path, beside or Path())


def pack_named_in(document: Document) -> Pack | None:
    """The pack of a character's or an encounter's `rules` key."""
    name = document.get("rules")
    if name is None:
        return None
    try:
        return _load(name, document.folder)
    except BadInput as error:
        raise _placed_at(document, "rules", error) from None


def pack_from(document: Document) -> Pack:
    chain = _files(document)
    with chain[-1].blamed():
        game = game_named(slug(str(chain[-1].get("game"))).replace("-", "_"))
    data = _merged_chain(chain)
    try:
        checked = game.check_pack(data)
    except ValidationError as error:
        raise _placed_in_chain(document, chain, misfit(error, data)) from None
    except BadInput as error:
        raise _placed_in_chain(document, chain, error) from None
    shipped = builtin_packs().values()
    book = next((link for link in chain if link.folder and Path(link.name) in shipped), document)
    if book is not document and isinstance(game, Cites):
        checked = game.credited(checked, _builtin(Path(book.name)))
    return Pack(Path(document.name).stem, game.name, checked)


def as_written(name: str) -> Json:
    """A built-in pack as another merges into it: with its short forms, and without defaults."""
    return _merged_chain(_files(_builtin_file(find_pack(name, None))))


def _files(document: Document) -> list[Document]:
    return [each for link in _chain(document) for each in (*_parts(link), link)]


def _merged_chain(chain: list[Document]) -> Json:
    data: Json = {}
    for link in reversed(chain):
        with link.blamed():
            data = _extended(data, link, link is chain[-1])
    return deepcopy(data)  # built-in files are read once, and a game may fill this in


def _load(name: object, folder: Path | None) -> Pack:
    found = find_pack(name, folder)
    return _builtin(found) if found in builtin_packs().values() else pack_from(read_document(found))


@cache
def _builtin(path: Path) -> Pack:
    return pack_from(_builtin_file(path))


@cache
def _builtin_file(path: Path) -> Document:
    return read_document(path)


def _extended_file(path: Path) -> Document:
    """A stranger's pack may name any file. Nothing is used or quoted from one that is no pack."""
    if path in builtin_packs().values():
        return _builtin_file(path)
    if Path(os.path.realpath(path)).suffix.lower() not in DATA_SUFFIXES:
        raise BadInput(f"{path.name} is not a rule pack", hint="A pack's file ends in .yaml.")
    found = read_document(path)
    if not _leads_to_a_game(found):
        hint = "A pack begins with `extends:` and another pack."
        raise BadInput(f"{path.name} is not a rule pack", hint=hint)
    return found


def _leads_to_a_game(document: Document) -> bool:
    """Other programs' settings have an `extends` too. A pack may have a slip, or not parse."""
    line = _BEGINS_A_PACK.search(document.text)
    name = document.get("extends") or document.get("game") or (line and line[2])
    if not isinstance(name, str):
        return False
    if suggest(name, [*builtin_packs(), *games()]).endswith("?"):
        return True
    try:
        return find_pack(name, document.folder).suffix.lower() in DATA_SUFFIXES
    except BadInput:
        return False


def find_pack(name: object, folder: Path | None) -> Path:
    """Text that came from no file has no folder, and may name only a built-in pack."""
    if not isinstance(name, str) or not name.strip():
        raise BadInput("expected one rule pack's name or path")
    packs = builtin_packs()
    if slug(name) in packs and not re.search(r"[/\\]", name):
        return packs[slug(name)]
    if folder is not None:
        for suffix in (".yaml", ".yml"):
            if os.path.isfile(path := path_from(folder, name + suffix)):  # noqa: PTH113
                return path
        if re.search(r"[/\\.]", name) or os.path.isfile(folder / name):  # noqa: PTH113
            return path_from(folder, name)
    raise BadInput(f"there is no rule pack called {name[:60]!r}", hint=suggest(name, packs))


def _chain(document: Document) -> list[Document]:
    """The pack, then the one that it extends, and so on down to the one that names the game."""
    chain = [document]
    seen: list[str] = []
    while True:
        link = chain[-1]
        if not isinstance(link.data, dict):
            raise _not_a_pack(link)
        link.check_format()
        if link.get("extends") is None:
            if link.get("game") is None:
                raise _not_a_pack(link)
            return chain
        try:
            path = find_pack(link.get("extends"), link.folder)
            chain.append(_extended_file(path))
            if os.path.realpath(path) in seen:
                cause = f"the packs extend each other in a loop, through {path.name}"
                raise BadInput(cause, hint="Have one of them extend a built-in pack.")
            if len(seen) == MOST_EXTENDED:
                raise BadInput(f"more than {MOST_EXTENDED} packs extend one another")
            seen.append(os.path.realpath(path))
        except BadInput as error:
            raise _placed_at(link, "extends", error) from None


def _parts(link: Document) -> list[Document]:
    """A long built-in pack goes on in the files of a folder with its name."""
    path = Path(link.name)
    if link.folder is None or path not in builtin_packs().values():
        return []
    return [_builtin_file(part) for part in yaml_files(path.with_suffix(""))][::-1]


def _not_a_pack(document: Document) -> BadInput:
    for key in document.mapping:
        if squashed(key) != "extends" and slip_for(key, ["extends"]):
            cause = f"{key!r} is not a known key"
            return document.placed(Misfit(cause, (key,), "Did you mean extends?"))
    hint = f"Begin it with `extends:` and one of: {', '.join(builtin_packs())}."
    return BadInput("this is not a rule pack", file=document.name, hint=hint)


def _placed_at(document: Document, key: str, error: BadInput) -> BadInput:
    """A fault inside another file stays there. A file that cannot be read is this key's fault."""
    if error.file and error.place:
        return error
    cause = f"{error.file}: {error.cause}" if error.file else error.cause
    return document.placed(Misfit(cause, (key,), error.hint))


def _extended(base: Json, link: Document, is_root: bool) -> Json:
    changes = respelt(link.data, _OWN_KEYS)
    if str(changes.pop("format", FORMAT)) != str(FORMAT):
        raise Misfit(f"it must be {FORMAT}", ("format",))
    if changes.pop("game", None) is not None and not is_root:
        raise Misfit("a pack that extends another takes its game from it", ("game",), "Delete it.")
    changes.pop("extends", None)
    bans = {slug(name): name for name in [*base.get("ban", []), *_names(changes, "ban")]}
    for n, name in enumerate(_names(changes, "unban")):
        if slug(name) not in bans:
            raise Misfit(f"{name[:60]!r} is not banned", ("unban", n), suggest(name, bans.values()))
        del bans[slug(name)]
    for n, path in enumerate(_names(changes, "replace")):
        base = _emptied(base, path.split("."), ("replace", n))
    merged = changes if is_root else _merged(base, changes, (), link)
    return {**merged, "ban": list(bans.values())} if bans or "ban" in base else merged


def _emptied(base: Json, path: list[str], keys: Keys) -> Json:
    """Without the entries of a section such as `edges` or `charts.fright`."""
    sections = {squashed(key): key for key, value in base.items() if isinstance(value, dict)}
    key = sections.get(squashed(path[0]))
    if key is None:
        hint = suggest(path[0], sections.values())
        raise Misfit(f"there is no section {path[0][:60]!r} to replace", keys, hint)
    return {**base, key: _emptied(base[key], path[1:], keys) if path[1:] else {}}


def _names(changes: Json, key: str) -> list[str]:
    value = changes.pop(key, None)
    names = [] if value is None else [value] if isinstance(value, str) else value
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise Misfit("it must be a list of names, such as [one, two]", (key,))
    return names


def _merged(base: Json, changes: Json, keys: Keys, link: Document) -> Json:
    merged = dict(base)
    spellings = {squashed(key): key for key in base}
    changed: set[str] = set()
    for written, value in changes.items():
        here = (*keys, written)
        key = written if written in base else spellings.setdefault(squashed(written), written)
        if key in changed:
            raise Misfit(f"{key[:60]!r} is given twice", here, "Keep one.")
        changed.add(key)
        old: Any = base.get(key)
        if here in link.parsed.blanks:
            raise Misfit("nothing follows it", here, "Fill it in, or write null to remove it.")
        if value is None:
            if key not in base:
                raise Misfit("there is no such entry to remove", here, suggest(written, base))
            del merged[key]
        elif isinstance(value, dict) and isinstance(old, dict):
            merged[key] = _merged(old, value, here, link)
        else:
            merged[key] = value
    return merged


def _placed_in_chain(document: Document, chain: list[Document], error: BadInput) -> BadInput:
    """Blame the last pack to have written the bad key."""
    if not isinstance(error, Misfit):
        return document.placed(error)
    keys = error.keys
    return max(chain, key=lambda link: len(link.follow(keys)[0])).placed(error)
