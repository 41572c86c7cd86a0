"""The made-up figures in a pack, and which of them a sheet or a result leans on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import Any

from wilddie.core.data import Json, slug
from wilddie.core.game import game_named
from wilddie.core.pack import Pack
from wilddie.workshop.entries import STAND_IN, Contents, Entry
from wilddie.workshop.guide import Guided, Path, among, found
from wilddie.workshop.shapes import Shape


@dataclass(frozen=True)
class StandIn:
    """The least of an entry that holds made-up figures: a weapon, a table, one of its forms."""

    entry: Entry
    keys: Path  # the entry's, and then those inside it
    label: str
    clues: tuple[str, ...]  # the names and rule numbers by which play speaks of it

    @property
    def shape(self) -> Shape:
        return reduce(Shape.inside, self.keys[len(self.entry.keys) :], self.entry.shape)

    @property
    def value(self) -> Any:
        return reduce(dict.__getitem__, self.keys[len(self.entry.keys) :], self.entry.value)

    def entry_with(self, value: Any) -> Any:
        return _with(self.entry.value, self.keys[len(self.entry.keys) :], value)


@lru_cache(maxsize=4)
def contents_of(pack: Pack) -> Contents | None:
    game = game_named(pack.game)
    return Contents(game.guide, pack.data) if isinstance(game, Guided) else None


@lru_cache(maxsize=4)
def stand_ins_in(pack: Pack) -> list[StandIn]:
    contents = contents_of(pack)
    if contents is None:
        return []
    entries = [it for it in contents.entries.values() if contents.mark(it) == STAND_IN]
    return [stand_in for entry in entries for stand_in in _parts(contents, entry)]


def under(pack: Pack, keys: Path) -> list[StandIn]:
    return [it for it in stand_ins_in(pack) if it.keys[: len(keys)] == keys]


def called(pack: Pack, name: str, keys: Path = ()) -> StandIn | None:
    return next((it for it in under(pack, keys) if slug(name) in map(slug, it.clues)), None)


def items_on(sheet: Json) -> list[Json]:
    """Whatever it names, such as weapons and abilities, each with the `section` that it is in."""
    return [
        {**item, "section": section}
        for section, part in sheet.items()
        for item in (part if isinstance(part, list) else [part])
        if isinstance(item, dict) and "name" in item
    ]


def overrides(item: Json, stand_in: StandIn) -> bool:
    """Whether an item on a sheet has figures of its own, so that the pack's do not count."""
    rows = stand_in.value if isinstance(stand_in.value, list) else [stand_in.value]
    return any(item.get(key) for row in rows for key in row if key not in ("name", "mark"))


def marked_words(result: Json) -> str:
    """What the stand-in parts of a log entry say and cite. Empty if it has none."""
    terms = [*result.get("terms", []), *result.get("against", {}).get("terms", [])]
    said = [(term["source"], term["rule"]) for term in terms if term["mark"] == STAND_IN]
    if result["mark"] == STAND_IN:
        said.append((result["what"], result["rule"]))
    return "\n".join(words for pair in said for words in pair)


def speaks_of(words: str, clue: str) -> bool:
    return bool(re.search(rf"(?i)(?<![\w-]){re.escape(clue)}(?![\w-])", words))


def unmarked(value: Any) -> Any:
    """A copy in which nothing is called a stand-in."""
    if isinstance(value, list):
        return [unmarked(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {key: unmarked(it) for key, it in value.items() if (key, it) != ("mark", STAND_IN)}


def _parts(contents: Contents, entry: Entry) -> Iterator[StandIn]:
    guide, title = contents.guide, contents.label(entry)
    whole: Json = entry.value if isinstance(entry.value, dict) else {}
    for inner in [()] if among(guide.stand_ins, entry.keys) else _marked(entry.value):
        shape, value, name = entry.shape, entry.value, ""
        for key in inner:
            name = key if shape.kind == "table" else name
            shape, value = shape.inside(key), value[key]
        keys = (*entry.keys, *inner)
        name = value.get("name", name) if isinstance(value, dict) else name
        clues = [name] if name else [title, whole.get("rule", "")]
        clues += [*whole.get("aliases", []), found(guide.cited, entry.keys) or ""]
        label = name or (title if entry.listed else guide.label(keys).lower())
        yield StandIn(entry, keys, label, tuple(filter(None, clues)))


def _marked(value: Any) -> list[Path]:
    """The keys of each marked record. A list is edited whole, so the way stops at one."""
    if isinstance(value, list):
        return [()] if any(map(_marked, value)) else []
    if not isinstance(value, dict):
        return []
    if value.get("mark") == STAND_IN:
        return [()]
    return [(key, *keys) for key, inner in value.items() for keys in _marked(inner)]


def _with(whole: Any, keys: Path, value: Any) -> Any:
    return {**whole, keys[0]: _with(whole[keys[0]], keys[1:], value)} if keys else value
