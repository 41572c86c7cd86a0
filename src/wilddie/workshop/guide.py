"""What a game tells the workshop: the models of its files, and plain words for its packs.

Words are found by pattern. `wounds` is that key anywhere, `settings/wounds` is it under
`settings`, `*` is any one key, and a leading `/` is the top of the pack. The items of a list
have the list's own keys. Whatever has no words here is called by its key.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product
from typing import Any, Protocol, TypeVar, runtime_checkable

from pydantic import BaseModel

from wilddie.core.data import Json
from wilddie.core.game import game_named
from wilddie.errors import BadInput

T = TypeVar("T")
Path = tuple[str, ...]
Choices = Callable[[Json], Iterable[str] | Mapping[str, str]]  # from the pack's data

PROCEDURE = "A procedure made up so that you can play. It has no figures to replace."

_EVERY_GAME = {
    "/title": "Title: What these rules are called.",
    "/ban": "Bans: Closed to players' characters. The GM's own may still have them.",
    "aliases": "Also called",
    "mark": "How sure: Clear this once the figures are the book's, or your own.",
    "rule": "Rule number: Shown in a roll's explanation.",
    "text": "Description",
}


@dataclass
class Phrase:
    """A record that can be typed as a sentence. Both ways also take the pack's data."""

    say: Callable[[Json, Json], str]
    read: Callable[[str, Json], Json]
    example: str


@dataclass
class Guide:
    pack: type[BaseModel]
    character: type[BaseModel]
    encounter: type[BaseModel] | None = None  # the game's own keys in one
    troop: type[BaseModel] | None = None  # and in each entry of a side
    # "Label" or "Label: help". Sections and settings are listed in the order that they have here.
    words: Mapping[str, str] = field(default_factory=dict)
    choices: Mapping[str, Choices] = field(default_factory=dict)  # for values
    names: Mapping[str, Choices] = field(default_factory=dict)  # for the keys of a table
    nouns: Mapping[str, str] = field(default_factory=dict)  # what a table or list has one of
    # An entry's chief fields. The others are folded away, and a lone figure is edited in its row.
    leading: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    phrases: Mapping[str, Phrase] = field(default_factory=dict)
    summaries: Mapping[str, Callable[[Json, Json], str]] = field(default_factory=dict)
    # From an entry as it was, as its form leaves it, and the pack's data: the entry to save.
    finishes: Mapping[str, Callable[[Json, Json, Json], Json]] = field(default_factory=dict)
    pages: Mapping[str, str] = field(default_factory=dict)  # the game's own page for a section
    headings: Mapping[str, str] = field(default_factory=dict)  # to go above an entry
    numbered: Mapping[str, int] = field(default_factory=dict)  # a list's rows, from this number
    hidden: tuple[str, ...] = ()  # sections that are only another way to write something else
    banded: tuple[str, ...] = ()  # tables whose rows each hold from their number up to the next
    keyed: tuple[str, ...] = ()  # entries whose `name` the reader fills in from their key
    fixed: tuple[str, ...] = ()  # tables whose keys the rules dictate
    stand_ins: tuple[str, ...] = ()  # invented figures that cannot carry a mark
    cited: Mapping[str, str] = field(default_factory=dict)  # how a result speaks of a stand-in
    # A stand-in with no figures in the pack: how a result speaks of it, and what the GM is told.
    formless: Mapping[str, str] = field(default_factory=dict)

    def label(self, keys: Path) -> str:
        return self._words(keys)[0] or spoken(keys[-1])

    def help(self, keys: Path) -> str:
        return self._words(keys)[1]

    def rank(self, keys: Path) -> int:
        """Its place among the words. One that has none comes last."""
        place = found(self._places, keys)
        return len(self.words) if place is None else place

    @cached_property
    def _places(self) -> dict[str, int]:
        return {pattern: n for n, pattern in enumerate(self.words)}

    def noun(self, keys: Path) -> str:
        return found(self.nouns, keys) or "a row"

    def _words(self, keys: Path) -> tuple[str, str]:
        words = found(self.words, keys) or found(_EVERY_GAME, keys) or ""
        label, _, help = words.partition(": ")
        return label, help


@runtime_checkable
class Guided(Protocol):
    """For a `Game` that has forms in the workshop, and JSON Schemas."""

    @property
    def guide(self) -> Guide: ...


def guide_for(game: str) -> Guide:
    it = game_named(game)
    if not isinstance(it, Guided):
        raise BadInput(f"{it.title} does not describe its files")
    return it.guide


def found(patterns: Mapping[str, T], keys: Path) -> T | None:
    """What is under the pattern that fits these keys most closely."""
    return next((patterns[each] for each in _patterns(keys) if each in patterns), None)


def among(patterns: Iterable[str], keys: Path) -> bool:
    return any(pattern in _patterns(keys) for pattern in patterns)


def offered(choices: Choices | None, data: Json) -> dict[Any, str]:
    given = choices(data) if choices else {}
    return dict(given) if isinstance(given, Mapping) else {name: name for name in given}


def spoken(key: object) -> str:
    """`gang_up_cap` as `Gang up cap`. A name or a figure is left as it is."""
    text = str(key)
    if text != text.lower() or not text[:2].isalpha():
        return text
    return text.replace("_", " ").replace("-", " ").capitalize()


@lru_cache(maxsize=8192)
def _patterns(keys: Path) -> tuple[str, ...]:
    steps = [("",), *((key, "*") for key in keys)][-6:]
    return tuple("/".join(each) for n in range(len(steps)) for each in product(*steps[n:]))
