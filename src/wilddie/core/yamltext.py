"""YAML and JSON text to plain data, within limits.

Data is built straight from the parser's events. One quick pass thus gives every key's line and
stops at a limit, and no tag ever constructs an object. Keys are always text, and only `true`,
`false`, `null` and decimal numbers are anything else, so a side called `No` keeps its name.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from wilddie.core.decoding import with_plain_line_ends
from wilddie.core.yamlslips import BULLET, at_line, explained, explained_json, stray_title
from wilddie.errors import BadInput

MOST_DEPTH = 40
MOST_VALUES = 200_000
MOST_CHARACTERS = 4_000_000
MOST_DIGITS = 18

Keys = tuple[str | int, ...]

_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"([-+−–—‐‑]?)((?:0|[1-9][0-9]*)(\.[0-9]+)?)")
_CURLY = re.compile(r"[“„]([^“”„]*)[”“]|‘([^‘]*)’")
_ODD_SPACE = re.compile("[\xa0\u2007\u202f]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_TOO_DEEP = f"it is nested more than {MOST_DEPTH} levels deep"
_TOO_LARGE = f"a number has more than {MOST_DIGITS} digits"
_QUOTE_IT = "Put text that holds such signs in straight quotes."


@dataclass
class Parsed:
    """`blanks` are the keys that have nothing after them, as against a written `null`."""

    data: Any = None
    lines: dict[Keys, int] = field(default_factory=dict)
    blanks: set[Keys] = field(default_factory=set)


def parse(text: str, is_json: bool) -> Parsed:
    """Several YAML documents in one text come back as a list."""
    text = _ODD_SPACE.sub(" ", text).replace("\u200b", "")
    if is_json or text.lstrip().startswith(("{", "[")):
        try:
            return _parse_json(text)
        except json.JSONDecodeError as error:
            if is_json:
                raise explained_json(error) from None
    return _parse_yaml(text)


def _parse_yaml(text: str) -> Parsed:
    if odd := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        raise at_line(
            line, f"there is an invisible control code (U+{ord(odd[0]):04X})", "Delete it."
        )
    text = with_plain_line_ends(text)
    # YAML refuses a tab even on a line that holds nothing else.
    text = re.sub(r"(?m)^[ \t]+(?=#|$)", lambda blank: blank[0].replace("\t", " "), text)
    try:
        return _Builder(text).build()
    except yaml.MarkedYAMLError as error:
        if error.problem_mark and "depth" in (error.problem or ""):
            raise at_line(error.problem_mark.line + 1, _TOO_DEEP) from None
        raise explained(error, text) from None


def _parse_json(text: str) -> Parsed:
    try:
        data = json.loads(text, object_pairs_hook=_unique, parse_int=_whole, parse_constant=str)
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    data = _Budget().copy(data, 0)
    try:
        lines = _Builder(_UNPRINTABLE.sub(" ", text).replace("\t", " ")).build().lines
    except (yaml.YAMLError, BadInput):
        lines = {}  # a few forms of JSON are not YAML; their errors name only the keys
    return Parsed(data, lines)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise BadInput(f"{key[:60]!r} is given twice", hint="Keep one.")
        mapping[key] = value
    return mapping


def _whole(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise BadInput(_TOO_LARGE)
    return int(digits)


def _scalar(text: str) -> Any:
    """What unquoted text stands for."""
    if len(text) <= 5 and text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if number := _NUMBER.fullmatch(text):
        sign = 1 if number[1] in ("", "+") else -1
        whole = _whole(number[2].partition(".")[0])
        return sign * (float(number[2]) if number[3] else whole)
    return _uncurled(text)


def survives_unquoted(text: str) -> bool:
    """Whether it would be read back as the same text."""
    return not (_NUMBER.fullmatch(text) or _scalar(text) != text or re.match("[−–—‐‑•“‘]", text))


def _uncurled(text: str) -> str:
    quoted = _CURLY.fullmatch(text)
    return quoted[1] or quoted[2] or "" if quoted else text


class _Budget:
    """Counts what has been built, with every use of an alias at its full size."""

    def __init__(self) -> None:
        self.values = 0
        self.characters = 0

    def spend(self, depth: int, characters: int = 0) -> None:
        self.values += 1
        self.characters += characters
        if depth > MOST_DEPTH:
            raise BadInput(_TOO_DEEP)
        if self.values > MOST_VALUES:
            raise BadInput(f"it holds more than {MOST_VALUES:,} values, counting repeats")
        if self.characters > MOST_CHARACTERS:
            raise BadInput(f"it holds more than {MOST_CHARACTERS:,} letters, counting repeats")

    def copy(self, value: Any, depth: int) -> Any:
        self.spend(depth, len(value) if isinstance(value, str) else 0)
        if isinstance(value, dict):
            return {self.copy(k, depth): self.copy(v, depth + 1) for k, v in value.items()}
        if isinstance(value, list):
            return [self.copy(item, depth + 1) for item in value]
        if isinstance(value, float) and not abs(value) < 10**MOST_DIGITS:
            raise BadInput(_TOO_LARGE)
        if isinstance(value, str):
            return value.encode("utf-8", "replace").decode()  # half an emoji cannot be stored
        return value


class _Builder:
    def __init__(self, text: str) -> None:
        self.events = yaml.parse(text, Loader=_LOADER)
        self.budget = _Budget()
        self.anchors: dict[str, Any] = {}
        self.lines: dict[Keys, int] = {}
        self.blanks: set[Keys] = set()
        self.line = 1

    def build(self) -> Parsed:
        documents: list[Any] = []
        try:
            for event in self.events:
                if isinstance(event, yaml.DocumentStartEvent):
                    value = self.value(self.next(), (len(documents),))
                    if value is not None:
                        documents.append(value)
        except BadInput as error:
            error.place = f"line {self.line}"
            raise
        if not documents:
            raise BadInput("there is nothing in it but comments")
        if len(documents) > 1:
            if isinstance(documents[0], str):
                raise stray_title(self.lines[(0,)], documents[0])
            return Parsed(documents, self.lines, self.blanks)
        lines = {keys[1:]: line for keys, line in self.lines.items()}
        return Parsed(documents[0], lines, {keys[1:] for keys in self.blanks})

    def next(self) -> Any:
        event: Any = next(self.events)
        self.line = event.start_mark.line + 1
        if getattr(event, "tag", None):
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            raise BadInput(f"YAML tags such as {tag[:60]} are not allowed", hint=_QUOTE_IT)
        return event

    def value(self, event: Any, keys: Keys) -> Any:
        self.lines.setdefault(keys, self.line)
        self.budget.spend(len(keys) - 1)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else _scalar(self.plain(event.value))
            if value is None and not event.value:
                self.blanks.add(keys)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise BadInput(f"*{str(event.anchor)[:60]} refers to nothing", hint=_QUOTE_IT)
            return self.budget.copy(self.anchors[str(event.anchor)], len(keys) - 1)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := self.next(), yaml.SequenceEndEvent):
                value.append(self.value(item, (*keys, len(value))))
        else:
            value = self.mapping(keys)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def mapping(self, keys: Keys) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(event := self.next(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise BadInput("a key must be plain text", hint=_QUOTE_IT)
            key = event.value if event.style else _uncurled(self.plain(event.value))
            here = (*keys, key)
            if key in mapping:
                cause = f"{key[:60]!r} is given twice, first on line {self.lines[here]}"
                raise BadInput(cause, hint="Keep one.")
            self.lines[here] = self.line
            self.budget.spend(0)
            mapping[key] = self.value(self.next(), here)
            if key == "<<" and not event.style:
                shared = mapping.pop(key)
                for part in shared if isinstance(shared, list) else [shared]:
                    if not isinstance(part, dict):
                        raise BadInput("<< must be followed by an alias of keys and values")
                    merged |= {name: item for name, item in part.items() if name not in merged}
        return merged | mapping

    def plain(self, text: str) -> str:
        """Refuse a word processor's signs where they would change the meaning unnoticed."""
        if BULLET.match(text):
            cause = f"a list item begins with {text[0]}"
            raise BadInput(cause, hint="Use a plain hyphen (-), or put the text in quotes.")
        if text[:1] in ("“", "‘") and "”" not in text and "’" not in text:
            raise BadInput("curly quotes do not hold text together", hint="Use straight quotes.")
        return text
