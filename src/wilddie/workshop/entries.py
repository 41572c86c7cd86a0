"""A pack as the list of things that a GM can change, each with its name and its value in words."""

from dataclasses import dataclass
from typing import Any

from wilddie.core.data import Json
from wilddie.core.wording import capitalised
from wilddie.workshop.guide import Guide, Path, among, found, offered, spoken
from wilddie.workshop.shapes import SCALARS, Shape, shape_of

STAND_IN = "stand-in"
GENERAL = "general"  # the section for lone values at the top of a pack

_MOST_ROWS_SAID = 3
_UNSAID = ("mark", "rule", "aliases", "label")


@dataclass(frozen=True)
class Entry:
    """A setting, a row of a chart or an Edge. One that is `listed` in a table can be removed."""

    keys: Path
    shape: Shape
    value: Any
    listed: bool = False

    @property
    def section(self) -> str:
        return GENERAL if len(self.keys) == 1 and self.shape.kind in SCALARS else self.keys[0]


class Contents:
    def __init__(self, guide: Guide, data: Json) -> None:
        self.guide = guide
        self.data = data
        self.entries: dict[Path, Entry] = {}
        self.tables: dict[Path, Shape] = {}
        if data:
            self._walk(shape_of(guide.pack), (), data)

    def label(self, entry: Entry) -> str:
        keys, value = entry.keys, entry.value
        own = value.get("label") or value.get("name") if isinstance(value, dict) else None
        if entry.listed and own:
            return capitalised(own)
        return self.name(keys) if entry.listed else self.guide.label(keys)

    def name(self, keys: Path) -> str:
        """What a key is called. In a table it is the GM's own word, and matches no pattern."""
        if keys[:-1] not in self.tables:
            return self.guide.label(keys)
        named = offered(found(self.guide.names, keys[:-1]), self.data).get(keys[-1])
        return named or spoken(keys[-1])

    def band(self, keys: Path) -> str:
        """The totals that a row of a banded table holds for."""
        if not among(self.guide.banded, keys[:-1]):
            return ""
        own = int(keys[-1])
        rows = [int(row[-1]) for row in self.entries if row[:-1] == keys[:-1]]
        last = min((row - 1 for row in rows if row > own), default=None)
        if own == min(rows):
            return "Any total" if last is None else f"{last} or less"
        return f"{own} or more" if last is None else f"{own} to {last}" * (last > own)

    def trail(self, keys: Path) -> str:
        return " › ".join(self.name(keys[: n + 1]) for n in range(len(keys)))

    def mark(self, entry: Entry) -> str:
        if among(self.guide.stand_ins, entry.keys):
            return STAND_IN
        marks = _marks(entry.value)
        return STAND_IN if STAND_IN in marks else next(iter(marks), "")

    def choices(self, shape: Shape, keys: Path) -> dict[Any, str]:
        """The values on offer, with their words. Empty where anything may be typed."""
        given = offered(found(self.guide.choices, keys), self.data)
        return {it: given.get(it) or spoken(it) or "None" for it in shape.choices} or given

    def is_chart(self, shape: Shape, keys: Path) -> bool:
        """Whether it is a list whose rows are known by their places."""
        has_columns = bool(shape.item.fields) and not found(self.guide.phrases, keys)
        return shape.kind == "list" and (has_columns or among(self.guide.numbered, keys))

    def said(self, shape: Shape, keys: Path, value: Any) -> str:
        if value in (None, "", [], {}):
            return "none"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, list):
            is_chart = self.is_chart(shape, keys)
            if shape.kind == "tuple" or (is_chart and shape.item.kind == "number"):
                joint = " / "
            elif is_chart and len(value) > _MOST_ROWS_SAID:
                return f"{len(value)} rows"
            else:
                joint = "; " if is_chart or shape.item.fields else ", "
            return joint.join(self.said(shape.item, keys, item) for item in value)
        if not isinstance(value, dict):
            if isinstance(value, int) and value > 0 and keys[-1] == "add":
                return f"+{value}"
            return str(offered(found(self.guide.choices, keys), self.data).get(value, value))
        if phrase := found(self.guide.phrases, keys):
            return phrase.say(value, self.data)
        if summary := found(self.guide.summaries, keys):
            return summary(value, self.data)
        # An entry's own name is its label.
        unsaid = (*_UNSAID, "name") if keys[:-1] in self.tables else _UNSAID
        shown = [key for key in value if key not in unsaid]
        return ", ".join(self._pair(shape, (*keys, key), value[key]) for key in shown) or "none"

    def _pair(self, shape: Shape, keys: Path, value: Any) -> str:
        label = self.guide.label(keys) if keys[-1] in shape.fields else spoken(keys[-1])
        words = self.said(shape.inside(keys[-1]), keys, value)
        if keys[-1] in ("name", "text", "description", "rows") or value is True:
            return label if value is True else words.rstrip(".")
        nested = isinstance(value, dict) or (isinstance(value, list) and ", " in words)
        return f"{label} ({words})" if nested else f"{label} {words}"

    def _walk(self, shape: Shape, keys: Path, value: Any) -> None:
        if shape.kind == "table":
            self.tables[keys] = shape
            for name, inner in _in_order(value or {}):
                if shape.item.kind == "table":
                    self._walk(shape.item, (*keys, name), inner)
                else:
                    self._add(shape.item, (*keys, name), inner, True)
        elif shape.kind == "record" and not (keys and _is_one_thing(shape)):
            ranked = sorted(shape.fields, key=lambda key: self.guide.rank((*keys, key)))
            for key in ranked if keys in ((), ("settings",)) else shape.fields:
                if not among(self.guide.hidden, (*keys, key)):
                    field = shape.fields[key]
                    self._walk(field, (*keys, key), (value or {}).get(key, field.default))
        else:
            self._add(shape, keys, value, False)

    def _add(self, shape: Shape, keys: Path, value: Any, listed: bool) -> None:
        self.entries[keys] = Entry(keys, shape, tidied(self.guide, shape, keys, value), listed)


def tidied(guide: Guide, shape: Shape, keys: Path, value: Any) -> Any:
    """As a GM would write it."""
    value = shape.trimmed(value)
    if isinstance(value, dict) and among(guide.keyed, keys):
        value.pop("name", None)
    return value


def _is_one_thing(shape: Shape) -> bool:
    return shape.optional or shape.is_open or shape.is_grid or "mark" in shape.fields


def _in_order(table: Json) -> list[tuple[str, Any]]:
    if all(name.removeprefix("-").isdecimal() for name in table):
        return sorted(table.items(), key=lambda row: int(row[0]))
    return list(table.items())


def _marks(value: Any) -> list[str]:
    if isinstance(value, list):
        return [mark for item in value for mark in _marks(item)]
    if not isinstance(value, dict):
        return []
    own = [value["mark"]] if value.get("mark") and isinstance(value["mark"], str) else []
    return own + _marks(list(value.values()))
