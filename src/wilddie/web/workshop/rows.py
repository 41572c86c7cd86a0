"""One entry of the pack as a row, and the dialogs that edit or add one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wilddie.core.validation import squashed
from wilddie.errors import BadInput
from wilddie.web.workshop.bench import Bench
from wilddie.web.workshop.switching import TONES
from wilddie.widgets.forms.controls import Put, menu, number, typed
from wilddie.widgets.forms.dialog import value_dialog
from wilddie.widgets.forms.form import Form
from wilddie.widgets.parts import badge, box, mark_badge, text
from wilddie.widgets.taps import Tap
from wilddie.workshop.entries import Entry
from wilddie.workshop.guide import Path, among, found, offered, spoken
from wilddie.workshop.shapes import SCALARS, Shape

_MOST_CHIPS_BESIDE = 3
_LONGEST_SUMMARY = 260


def entry_row(bench: Bench, keys: Path, titled: bool, refused: Callable[[Path], None]) -> None:
    """`titled` says that its help is already shown above it.

    `refused` draws the row again, so that it does not go on showing what was not saved.
    """
    contents = bench.mine if keys in bench.mine.entries else bench.usual
    entry, change = contents.entries[keys], bench.changes.get(keys)
    label, shape = contents.label(entry), entry.shape
    is_there = contents is bench.mine
    figure = _lone_figure(bench, entry)
    in_row = shape.kind in (*SCALARS, "tuple") or shape.is_grid or _is_chips(bench, entry)

    is_long_list = _is_chips(bench, entry) and len(entry.value or []) > _MOST_CHIPS_BESIDE

    def put(value: Any) -> None:
        try:
            if figure:
                # The figure is now the GM's own, and no longer a guess.
                value = {**entry.value, figure: value, "mark": None}
            if value in (None, "") and entry.listed:
                raise BadInput(f"{label} cannot be blank")
            bench.put(keys, value)
        except BadInput:
            refused(keys)
            raise

    with box("ws-row ws-changed" if change else "ws-row").props("role=group") as row:
        row.props["aria-label"] = label
        if keys[-1].removeprefix("-").isdecimal() and label == keys[-1] and (in_row or figure):
            row.classes("ws-numbered")
        with box("ws-label"):
            with box("wd-row"):
                text(label, tag="strong" if is_there else "s")
                if is_there and (band := contents.band(keys)):
                    text(f"({band})", "wd-muted")
                mark_badge(bench.mark(entry))
                if change:
                    badge(change.kind, TONES[change.kind])
            if not entry.listed and not titled and (help := bench.guide.help(keys)):
                text(help, "wd-muted")
            if not (is_there and (in_row or figure)):
                text(_short(contents.said(shape, keys, entry.value)), "wd-muted")
            if change and change.kind == "changed":
                text(_short(change.words), "ws-was")
        with box("ws-controls ws-wide" if is_long_list else "ws-controls"):
            if change:
                back = "Delete" if change.kind == "added" else "Put back"
                icon = "delete" if change.kind == "added" else "undo"
                Tap(back, partial(bench.put_back, keys), icon=icon, look="quiet")
            if is_there and figure:
                inner = shape.fields[figure]
                value = entry.value.get(figure, inner.default)
                _control(bench, label, inner, (*keys, figure), value, put)
            elif is_there and in_row:
                _control(bench, label, shape, keys, entry.value, put)
            if is_there and not in_row:
                Tap(f"Edit {label}", partial(edit_entry, bench, entry), icon="edit", look="icon")
            elif is_there and _is_removable(bench, entry) and not change:
                Tap(
                    f"Remove {label}",
                    partial(bench.put, keys, None),
                    icon="close",
                    look="icon quiet",
                )


def edit_entry(bench: Bench, entry: Entry) -> None:
    label = bench.mine.label(entry)
    value = entry.shape.blank() if entry.value is None else entry.value
    remove = partial(bench.put, entry.keys, None) if _is_removable(bench, entry) else None
    keep = partial(bench.put, entry.keys)
    value_dialog(bench.mine, label, entry.shape, entry.keys, value, lambda: keep, remove)


def add_entry(bench: Bench, table: Path) -> None:
    shape, name = bench.mine.tables[table], ""
    taken = [keys[-1] for keys in [*bench.mine.entries, *bench.mine.tables] if keys[:-1] == table]

    def named(words: str | None) -> None:
        nonlocal name
        name = (words or "").strip()

    def keys() -> Path:
        if not name:
            raise BadInput("choose which it is" if names else f"fill in its {asked.lower()}")
        if squashed(name) in map(squashed, taken):
            raise BadInput(f"{name} is already there", hint="Edit that, or choose another.")
        return (*table, name)

    def ask() -> Put:
        with box("ws-field"):
            text(asked, "ws-label", "strong")
            with box("ws-value"):
                if names:
                    menu(
                        asked,
                        {k: words for k, words in names.items() if k not in taken},
                        None,
                        named,
                    )
                else:
                    typed(asked, "", named, True, "text").props("data-focus")
        return lambda value: bench.put(keys(), value)

    by_number = all(key.removeprefix("-").isdecimal() for key in taken) and taken
    names = offered(found(bench.guide.names, table), bench.mine.data)
    names = names or {key: spoken(key) for key in shape.names}
    asked = "Which" if names else "Number" if by_number else "Name"
    title = f"Add {bench.guide.noun(table)}"
    value_dialog(bench.mine, title, shape.item, (*table, "*"), shape.item.blank(), ask)


def _control(bench: Bench, label: str, shape: Shape, keys: Path, value: Any, put: Put) -> None:
    if shape.kind != "number" or value is None:
        Form(bench.mine, live=False).draw(label, shape, keys, value, put)
        return
    with box("wd-stepper"):
        less = Tap(f"{label}: less", partial(put, value - 1), icon="remove", look="icon")
        number(label, value, put, False)
        more = Tap(f"{label}: more", partial(put, value + 1), icon="add", look="icon")
    less.enable(shape.low is None or value > shape.low)
    more.enable(shape.high is None or value < shape.high)


def _lone_figure(bench: Bench, entry: Entry) -> str:
    leading = found(bench.guide.leading, entry.keys) or ()
    return leading[0] if len(leading) == 1 and entry.listed else ""


def _is_chips(bench: Bench, entry: Entry) -> bool:
    shape = entry.shape
    is_chart = bench.mine.is_chart(shape, entry.keys)
    return shape.kind == "list" and shape.item.kind in SCALARS and not is_chart


def _is_removable(bench: Bench, entry: Entry) -> bool:
    return entry.listed and not among(bench.guide.fixed, entry.keys[:-1])


def _short(words: str) -> str:
    return words if len(words) <= _LONGEST_SUMMARY else f"{words[:_LONGEST_SUMMARY]}…"
