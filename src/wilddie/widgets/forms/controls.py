"""The browser's own boxes and menus. A page has hundreds, and these cost one element each."""

from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from typing import Any

from nicegui import ui
from nicegui.events import GenericEventArguments

from wilddie.widgets.parts import box, text
from wilddie.widgets.taps import Tap, attempt

Put = Callable[[Any], object]

_SEND = "(event) => emit(event.target.value)"


def typed(label: str, value: object, put: Put, live: bool, look: str = "") -> ui.element:
    """`put` gets the text at each key if it is `live`, and otherwise on Enter or on leaving."""
    field = ui.element("textarea" if look == "long" else "input").classes(f"ws-box ws-{look}")
    # A bound `value` would wipe out what is being typed whenever the page is updated.
    shown = "" if value is None else str(value)
    field.props.update({"aria-label": label, "defaultValue": shown, "autocomplete": "off"})
    field.on("input" if live else "change", partial(_sent, put), js_handler=_SEND)
    return field


def number(label: str, value: object, put: Put, live: bool) -> ui.element:
    """A blank gives None. What is no number goes on as text, for the pack's check to refuse."""

    def read(words: str) -> None:
        words = words.strip().replace("−", "-").replace("–", "-")
        digits = words.removeprefix("-").removeprefix("+")
        if digits.replace(".", "", 1).isdecimal() and len(digits) < 15:
            put(float(words) if "." in words else int(words))
        else:
            put(words or None)

    return typed(label, value, read, live, "number")


def menu(label: str, options: Mapping[Any, str], value: object, put: Put) -> ui.element:
    known = dict(options) if value in options else {value: str(value or "Choose…"), **options}
    values = list(known)
    field = ui.element("select").classes("ws-box")
    field.props["aria-label"] = label
    field.props["innerHTML"] = "".join(
        f"<option value={n}{' selected' * (each == value)}>{escape(known[each])}</option>"
        for n, each in enumerate(values)
    )
    field.on("change", partial(_sent, lambda n: put(values[int(n)])), js_handler=_SEND)
    return field


def tick(label: str, value: bool, put: Put, words: str = "") -> Tap:
    def flip() -> None:
        nonlocal value
        put(not value)
        value = not value
        if not tap.is_deleted:
            tap.press(value)

    tap = Tap(words, flip).press(value).classes("wd-tick")
    tap.props["aria-label"] = label
    return tap


def _sent(put: Put, event: GenericEventArguments) -> None:
    with event.client:
        attempt(partial(put, str(event.args)))


def field_row(label: str, help: str) -> ui.element:
    with box("ws-field"):
        with box("ws-label"):
            text(label, tag="strong")
            if help:
                text(help, "wd-muted")
        return box("ws-value")


def redrawn(classes: str, draw: Callable[[], None], style: str = "") -> Callable[[], None]:
    """Draws it now, and returns the way to draw it again."""
    home = box(classes).style(style)

    def redraw() -> None:
        if not home.is_deleted:
            with home.clear():
                draw()

    redraw()
    return redraw
