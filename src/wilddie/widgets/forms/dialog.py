"""The dialog in which one value of a pack is edited."""

from collections.abc import Callable
from functools import partial
from pathlib import Path as File
from typing import Any

from nicegui import ui

from wilddie.core.wording import capitalised
from wilddie.errors import BadInput
from wilddie.widgets.forms.form import Form
from wilddie.widgets.forms.sentence import refuse_unread
from wilddie.widgets.parts import box, text
from wilddie.widgets.taps import Tap, close_popup, dismiss_notice, popup
from wilddie.workshop.entries import Contents
from wilddie.workshop.guide import Path, found
from wilddie.workshop.shapes import Shape

_STYLED = "has the forms' style"  # in client.storage


def add_style() -> None:
    storage = ui.context.client.storage
    if not storage.get(_STYLED):
        storage[_STYLED] = True
        ui.add_css(File(__file__).with_name("workshop.css"))


def dialog(title: str) -> ui.element:
    add_style()
    dismiss_notice(ui.context.client)
    return popup(title).classes("ws-dialog")


def value_dialog(
    contents: Contents,
    title: str,
    shape: Shape,
    keys: Path,
    start: Any,
    begin: Callable[[], Callable[[Any], object]],
    remove: Callable[[], None] | None = None,
) -> None:
    """`begin` draws whatever goes above the form, and returns the way to keep the value.

    If that raises `BadInput` or returns False, the dialog stays open.
    """
    value = start

    def put(new: Any) -> None:
        nonlocal value
        value = new

    def save() -> object:
        refuse_unread(value)
        finish = found(contents.guide.finishes, keys)
        final = shape.trimmed(value)
        return keep(finish(start, final, contents.data) if finish else final)

    def closing(action: Callable[[], object]) -> None:
        try:
            if action() is not False:
                close_popup(body)
        except BadInput as error:
            mistake.text = capitalised(str(error))
            mistake.set_visibility(True)

    with dialog(title) as body:
        keep = begin()
        Form(contents, live=True).draw("Value" if "*" in keys else title, shape, keys, start, put)
        with box("ws-foot"):
            mistake = text("", "wd-problem wd-bad", "p").props("role=alert")
            mistake.set_visibility(False)
            with box("wd-row wd-spread"):
                Tap("Save", partial(closing, save), look="primary")
                if remove:
                    Tap("Remove from the rules", partial(closing, remove), look="quiet danger")


def without_lines(error: BadInput, keys: Path) -> BadInput:
    """Whoever uses the forms has not seen the file, so its lines mean nothing."""
    place = error.place.rpartition(", ")[2].removeprefix(" > ".join(keys)).lstrip(" >")
    return BadInput(error.cause, place=place, hint=error.hint)
