"""A form for any value in a pack, drawn from its shape."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wilddie.core.data import Json
from wilddie.widgets.forms.controls import Put, field_row, menu, number, redrawn, tick, typed
from wilddie.widgets.forms.sentence import sentence_box
from wilddie.widgets.parts import box, text
from wilddie.widgets.taps import Segments, Tap
from wilddie.workshop.entries import Contents
from wilddie.workshop.guide import Path, among, found, offered, spoken
from wilddie.workshop.shapes import SCALARS, Shape

_MOST_SEGMENTS = 4
_MOST_LETTERS = 44


class Form:
    """Each control calls `put` with the whole new value, and keeps itself up to date.

    In a `live` form that happens at each key, and a sentence that cannot be read is its `BadInput`.
    """

    def __init__(self, contents: Contents, live: bool, cramped: bool = False) -> None:
        self._cramped = cramped
        self._contents = contents
        self._guide = contents.guide
        self._live = live

    def draw(self, label: str, shape: Shape, keys: Path, value: Any, put: Put) -> None:
        if value is None and not shape.optional:
            value = shape.trimmed(shape.default)
        if shape.kind in SCALARS:
            self._scalar(label, shape, keys, value, put)
        elif shape.kind == "tuple":
            self._tuple(label, shape, keys, value, put)
        elif shape.kind == "list" and shape.item.kind in SCALARS:
            is_chart = among(self._guide.numbered, keys)
            (self._rows if is_chart else self._chips)(label, shape, keys, list(value or []), put)
        elif shape.kind == "list":
            self._rows(label, shape, keys, list(value or []), put)
        elif shape.is_grid:
            self._grid(shape, keys, value or shape.blank(), put)
        else:
            self._record(shape, keys, dict(value or {}), put)

    def _scalar(self, label: str, shape: Shape, keys: Path, value: Any, put: Put) -> None:
        choices = self._contents.choices(shape, keys)
        if shape.optional and choices:
            choices = {None: "None", **{key: words for key, words in choices.items() if key}}
        is_few = len(choices) <= _MOST_SEGMENTS and len("".join(choices.values())) <= _MOST_LETTERS
        if shape.kind == "flag":
            tick(label, bool(value), put)
        elif shape.kind == "number":
            number(label, value, put, self._live)
        elif not choices:
            blank = None if shape.optional else ""
            look = "long" if shape.is_long else "text"
            typed(label, value, lambda words: put(words.strip() or blank), self._live, look)
        elif is_few and not self._cramped:
            Segments(label, choices, value, put)
        else:
            menu(label, choices, value, put)

    def _tuple(self, label: str, shape: Shape, keys: Path, value: Any, put: Put) -> None:
        parts = list(value or [None] * len(shape.parts))

        def change(n: int, part: Any) -> None:
            parts[n] = part
            put(list(parts) if any(each is not None for each in parts) else None)

        with box("wd-row wd-nowrap"):
            for n, part in enumerate(shape.parts):
                self.draw(f"{label} {n + 1}", part, keys, parts[n], partial(change, n))

    def _chips(self, label: str, shape: Shape, keys: Path, items: list[Any], put: Put) -> None:
        choices = self._contents.choices(shape.item, keys)

        def change(new: list[Any]) -> None:
            put(new or (None if shape.optional else []))
            items[:] = new
            redraw()

        def add(item: Any) -> None:
            if item not in (None, ""):
                change([*items, item])

        def draw() -> None:
            for n, item in enumerate(items):
                words = choices.get(item, str(item))
                chip = Tap(words, partial(change, items[:n] + items[n + 1 :])).classes("ws-chip")
                chip.props["aria-label"] = f"Remove {words}"
            adding = f"Add to {label}"
            if choices:
                others = {key: words for key, words in choices.items() if key not in items}
                menu(adding, {None: "Add…", **others}, None, add)
            elif shape.item.kind == "number":
                number(adding, None, add, False).props["placeholder"] = "Add…"
            else:
                field = typed(adding, "", lambda words: add(words.strip()), False, "text")
                field.props["placeholder"] = "Add…"

        redraw = redrawn("wd-row ws-chips", draw)

    def _rows(self, label: str, shape: Shape, keys: Path, items: list[Any], put: Put) -> None:
        phrase, item = found(self._guide.phrases, keys), shape.item
        columns = {} if phrase or found(self._guide.leading, keys) else item.fields
        columns = columns if len(columns) <= 5 else {}
        first = found(self._guide.numbered, keys)
        is_chart = first is not None

        def send() -> None:
            # A sentence left blank says nothing. A blank row is for the pack's check to refuse.
            kept = [each for each in items if each is not None or not phrase]
            put(kept or (None if shape.optional else []))

        def change(n: int, value: Any) -> None:
            items[n] = value
            send()

        def pick(known: Json, show: Put) -> None:
            self._record(item, keys, dict(known), lambda it: show(item.trimmed(it)))

        def resize(new: list[Any]) -> None:
            items[:] = new
            send()
            redraw()

        def draw() -> None:
            for key in columns:
                text(self._guide.label((*keys, key)), "wd-heading")
            if columns:
                box()
            for n, value in enumerate(items):
                place = n + (1 if first is None else first)
                name = f"{label} {place}"
                if columns:
                    cramped = Form(self._contents, self._live, cramped=True)
                    cramped._cells(name, item, keys, value, partial(change, n))
                elif phrase:
                    sentence_box(name, phrase, self._contents.data, value, partial(change, n), pick)
                else:
                    with box("wd-row wd-nowrap" if is_chart else "ws-card"):
                        if is_chart:
                            text(str(place), "wd-count")
                        self.draw(name, item, keys, value, partial(change, n))
                others = partial(lambda n: resize(items[:n] + items[n + 1 :]), n)
                Tap(f"Remove {name}", others, icon="close", look="icon quiet")
            blank = None if phrase else item.blank()
            adding = f"Add {self._guide.noun(keys)}"
            Tap(adding, lambda: resize([*items, blank]), icon="add").classes("ws-add")

        if phrase and not items:
            items.append(None)
        redraw = redrawn("ws-table", draw, f"--columns: {len(columns) or 1}")

    def _cells(self, name: str, shape: Shape, keys: Path, value: Json, put: Put) -> None:
        change = _changer(dict(value), put)
        for key, field in shape.fields.items():
            label = f"{name}: {self._guide.label((*keys, key))}"
            with box("ws-cell"):
                self.draw(label, field, (*keys, key), value.get(key), partial(change, key))

    def _grid(self, shape: Shape, keys: Path, value: Json, put: Put) -> None:
        change = _changer(dict(value), put)
        first, row = next(iter(shape.fields.items()))
        with box("ws-grid").style(f"--columns: {len(row.fields)}"):
            box()
            for key in row.fields:
                text(self._guide.label((*keys, first, key)), "wd-heading")
            for key, row in shape.fields.items():
                label = self._guide.label((*keys, key))
                text(label, tag="strong")
                self._cells(label, row, (*keys, key), value.get(key, {}), partial(change, key))

    def _record(self, shape: Shape, keys: Path, value: Json, put: Put) -> None:
        change = _changer(value, put)
        fields = dict(shape.fields)
        if among(self._guide.keyed, keys):
            del fields["name"]
        leading = found(self._guide.leading, keys) or tuple(fields)
        chief = [key for key in leading if key in fields and key not in ("mark", "rule")]
        chief += [k for k in fields if k not in chief and k != "rule" and k in value]
        chief.sort(key=lambda key: key != "mark")
        folded = sorted((key for key in fields if key not in chief), key=lambda key: key == "rule")

        def rows(names: list[str]) -> None:
            for key in names:
                here = (*keys, key)
                label = self._guide.label(here)
                with field_row(label, self._guide.help(here)):
                    self.draw(label, fields[key], here, value.get(key), partial(change, key))

        def unfold() -> None:
            with more:
                more.clear()
                rows(folded)

        with box("ws-record"):
            rows(chief[:1] if shape.is_open else chief)
            if shape.is_open:
                self._named(shape, keys, value, change)
                rows(chief[1:])
            with box("ws-record") as more:
                if folded:
                    names = ", ".join(self._guide.label((*keys, key)) for key in folded[:3])
                    words = f"More: {names}{'…' * (len(folded) > 3)}"
                    Tap(words, unfold, icon="expand_more", look="quiet").classes("ws-more")

    def _named(
        self, shape: Shape, keys: Path, value: Json, change: Callable[[str, Any], None]
    ) -> None:
        """The keys that the GM names, such as the traits that an Edge needs."""
        names = offered(found(self._guide.names, keys), self._contents.data)
        names = names or {name: spoken(name) for name in shape.names}

        def resize(key: str | None, inner: Any) -> None:
            if key and (inner is None or key not in value):
                change(key, inner)
            redraw()

        def add(key: str | None) -> None:
            choices = self._contents.choices(shape.item, (*keys, key or ""))
            resize(key and key.strip(), next(iter(choices), shape.item.blank()))

        def draw() -> None:
            for key in [key for key in value if key not in shape.fields]:
                label = names.get(key, spoken(key))
                with field_row(label, ""):
                    self.draw(label, shape.item, (*keys, key), value[key], partial(change, key))
                    Tap(
                        f"Remove {label}",
                        partial(resize, key, None),
                        icon="close",
                        look="icon quiet",
                    )
            adding = f"Add {self._guide.noun(keys)}"
            with field_row("", ""):
                if names:
                    others = {key: words for key, words in names.items() if key not in value}
                    menu(adding, {None: f"{adding}…", **others}, None, add)
                else:
                    typed(adding, "", add, False, "text").props["placeholder"] = f"{adding}…"

        redraw = redrawn("ws-record", draw)


def _changer(record: Json, put: Put) -> Callable[[str, Any], None]:
    def change(key: str, value: Any) -> None:
        new = {name: it for name, it in {**record, key: value}.items() if it is not None}
        put(new)
        record.clear()
        record.update(new)

    return change
