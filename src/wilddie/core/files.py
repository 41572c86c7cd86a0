"""A user's file: its text, its data, and errors that point to its lines."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from wilddie.core.data import Json
from wilddie.core.decoding import MOST_BYTES, check_size, decode, read_bytes
from wilddie.core.validation import M, Misfit, fitted, misfit, squashed
from wilddie.core.yamltext import Keys, Parsed, parse
from wilddie.core.yamlwriter import to_yaml
from wilddie.errors import BadInput

__all__ = ["Document", "decode_document", "read_document", "to_yaml", "validated"]

FORMAT = 1
DATA_SUFFIXES = (".yaml", ".yml", ".json")


class Document:
    """Decoded text. Only a file on disk has a `folder`, and so may name other files."""

    def __init__(self, name: str, text: str, folder: Path | None = None) -> None:
        check_size(len(text), text[:1000].encode(errors="replace"), name)
        self.name = name
        self._text = text
        self.folder = folder
        self.on_notice: Callable[[str], object] = lambda words: None

    def notice(self, words: str) -> None:
        """Tell whoever opened it of something that does not stop the reading."""
        self.on_notice(f"{self.name}: {words}")

    @property
    def text(self) -> str:
        return self._text

    @property
    def named_as_data(self) -> bool:
        return self.name.lower().endswith(DATA_SUFFIXES)

    @cached_property
    def _outcome(self) -> Parsed | BadInput:
        try:
            if len(self.text) > MOST_BYTES:  # only an importer reads more
                raise BadInput(f"it is over the limit of {MOST_BYTES // 10**6} MB")
            return parse(self.text, self.name.lower().endswith(".json"))
        except BadInput as error:
            error.file = self.name
            return error

    @property
    def parsed(self) -> Parsed:
        if isinstance(self._outcome, BadInput):
            raise self._outcome
        return self._outcome

    @property
    def data(self) -> Any:
        """The YAML or JSON as plain dicts and lists. Keys are always text."""
        return self.parsed.data

    @property
    def mapping(self) -> Json:
        """The data if it is a mapping, and otherwise nothing. Never raises."""
        outcome = self._outcome
        is_mapping = isinstance(outcome, Parsed) and isinstance(outcome.data, dict)
        return self.data if is_mapping else {}

    def get(self, key: str) -> Any:
        """A top-level value, however its key is spelt."""
        return next((v for k, v in self.mapping.items() if squashed(k) == squashed(key)), None)

    def follow(self, keys: Keys) -> tuple[Keys, Any]:
        """As many of these keys as the file holds, in its own spelling, and the value there."""
        found: list[str | int] = []
        value: Any = self.data if isinstance(self._outcome, Parsed) else None
        for key in keys:
            if isinstance(value, dict):
                wanted = squashed(str(key))
                if key not in value:
                    key = next((name for name in value if squashed(name) == wanted), key)
                if key not in value:
                    break
                value = value[key]
            elif isinstance(value, list) and isinstance(key, int) and key < len(value):
                value = value[key]
            else:
                break
            found.append(key)
        return tuple(found), value

    def place(self, keys: Keys) -> str:
        """Such as `line 12`, for the nearest of these keys that is in the file."""
        found = self.follow(keys)[0]
        while found and found not in self.parsed.lines:
            found = found[:-1]
        return f"line {self.parsed.lines[found]}" if found else ""

    def part(self, keys: Keys) -> "Document":
        """What is under these keys, as a document whose errors point into this one."""
        return _Part(self, keys)

    def placed(self, error: BadInput) -> BadInput:
        """The error with this file's name, and its line where that is known."""
        if error.file:
            return error
        line = self.place(error.keys) if isinstance(error, Misfit) else ""
        place = ", ".join(part for part in (line, error.place) if part)
        return BadInput(error.cause, file=self.name, place=place, hint=error.hint)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Places in this file any error that names none."""
        try:
            yield
        except ValidationError as error:
            raise self.placed(misfit(error, self.mapping or None)) from None
        except BadInput as error:
            raise self.placed(error) from None

    def check_format(self) -> None:
        version = str(self.get("format"))
        if re.fullmatch(r"[0-9]{1,18}(\.[0-9]+)?", version) and float(version) > FORMAT:
            cause = f"this is format {version}, and this wilddie reads only format {FORMAT}"
            raise self.placed(Misfit(cause, ("format",), "Upgrade wilddie."))


class _Part(Document):
    def __init__(self, whole: Document, keys: Keys) -> None:
        super().__init__(whole.name, "", whole.folder)
        self._whole = whole
        self.on_notice = whole.on_notice
        self._keys, value = whole.follow(keys)
        self._outcome = Parsed(value)

    @property
    def text(self) -> str:
        self._text = self._text or json.dumps(self.data, ensure_ascii=False)
        return self._text

    def place(self, keys: Keys) -> str:
        return self._whole.place((*self._keys, *keys))


def read_document(path: Path) -> Document:
    return Document(str(path), decode(read_bytes(path), str(path)), path.parent)


def decode_document(raw: bytes, name: str) -> Document:
    return Document(name, decode(raw, name))


def validated(model: type[M], data: object, document: Document | None = None) -> M:
    """Keys and fixed words are matched without regard to letter case, spaces or dashes."""
    if document is None:
        return fitted(model, data)
    with document.blamed():
        return fitted(model, data)


def yaml_files(folder: Path, within: str = "") -> list[Path]:
    """Without the hidden twins, such as ._ambush.yaml, that macOS leaves on a memory stick."""
    return sorted(folder.glob(f"{within}[!.]*.yaml"))


def path_from(folder: Path, written: str) -> Path:
    """A path as a file gives it, which may have been written on another system."""
    return folder / written.strip().replace("\\", "/")
