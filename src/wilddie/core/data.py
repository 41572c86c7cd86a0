"""Plain data: the form in which packs, sheets and saved states cross between layers."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, Final

from wilddie.errors import BadInput

Json = dict[str, Any]

_APOSTROPHES: Final = re.compile("['’‘`]")
_NESTED: Final = frozenset([list, dict])
_SEPARATORS: Final = re.compile(r"[\W_]+")


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """A name without case or punctuation, so that `Hose ’Em Down` finds `hose-em-down`."""
    return _SEPARATORS.sub("-", _APOSTROPHES.sub("", name.casefold())).strip("-")


def suggest(word: str, known: Iterable[str]) -> str:
    """The hint for a word that is not among the known ones."""
    names = {name.casefold(): name for name in known}
    close = get_close_matches(word[:100].casefold(), list(names), n=1)
    if close:
        return f"Did you mean {names[close[0]]}?"
    return f"Use one of: {', '.join(names.values())}." if 0 < len(names) <= 12 else ""


def meant_by(word: str, known: list[str], cause: str) -> str:
    """The name itself, in any spelling, or else the only one that has these whole words."""
    same = [name for name in known if slug(name) == slug(word)]
    holding = [name for name in known if slug(word) and f"-{slug(word)}-" in f"-{slug(name)}-"]
    if word in known:
        return word
    if same or len(holding) == 1:
        return (same or holding)[0]
    raise BadInput(f"{cause} {word[:60]!r}", hint=suggest(word, known))


def save_fields(state: object, blank: Json) -> Json:
    """The attributes named in `blank` that differ from their value there."""
    saved: Json = {}
    for name, default in blank.items():
        value = getattr(state, name)
        if value != default:
            saved[name] = _copy(value)
    return saved


def load_fields(state: object, blank: Json, saved: Json) -> None:
    """Undo `save_fields`. A field added since the save takes its blank value."""
    for name, default in blank.items():
        value = saved.get(name, default)
        setattr(state, name, _copy(value) if type(value) in _NESTED else value)


def _copy(value: Any) -> Any:
    if isinstance(value, list):
        return [_copy(item) for item in value]
    if isinstance(value, dict):
        return {key: _copy(item) for key, item in value.items()}
    return value


class Fields:
    """Reads an answer or an act, which may have come from anywhere, one checked field at a time."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise BadInput("expected named fields, such as {'do': 'attack'}")
        self.data: Json = data

    def has(self, name: str) -> bool:
        return self.data.get(name) is not None

    def text(self, name: str, default: str = "") -> str:
        value = self.data[name] if self.has(name) else default
        if not isinstance(value, str) or len(value) > 500:
            raise BadInput(f"{name} must be text of up to 500 characters")
        return value

    def one_of(self, name: str, known: Iterable[str], default: str = "") -> str:
        value = self.text(name, default)
        options = list(known)
        if value not in options:
            raise BadInput(f"{name} cannot be {value!r}", hint=suggest(value, options))
        return value

    def whole(self, name: str, default: int = 0, low: int = -999, high: int = 999) -> int:
        if not self.has(name):
            return default
        value = self.data[name]
        if type(value) not in (int, float) or not low <= value <= high or value != int(value):
            raise BadInput(f"{name} must be a whole number from {low} to {high}")
        return int(value)

    def number(self, name: str, default: float = 0.0, low: int = 0, high: int = 9999) -> float:
        if not self.has(name):
            return default
        value = self.data[name]
        if type(value) not in (int, float) or not low <= value <= high:
            raise BadInput(f"{name} must be a number from {low} to {high}")
        return float(value)

    def flag(self, name: str) -> bool:
        value = self.data[name] if self.has(name) else False
        if not isinstance(value, bool):
            raise BadInput(f"{name} must be true or false")
        return value

    def texts(self, name: str) -> list[str]:
        value = self.data[name] if self.has(name) else []
        if not isinstance(value, list) or len(value) > 500:
            raise BadInput(f"{name} must be a list of up to 500 names")
        return [Fields({name: item}).text(name) for item in value]


def texts_in(data: Any) -> list[str]:
    if isinstance(data, dict):
        return texts_in([*data, *data.values()])
    if isinstance(data, list | tuple):
        return [text for item in data for text in texts_in(item)]
    return [data] if isinstance(data, str) else []
