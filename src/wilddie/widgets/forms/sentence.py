"""A record that is typed as a sentence, or picked from menus, and said back in words."""

from collections.abc import Callable
from typing import Any

from wilddie.core.data import Json
from wilddie.core.wording import capitalised
from wilddie.errors import BadInput
from wilddie.widgets.forms.controls import Put, redrawn, typed
from wilddie.widgets.parts import box, text
from wilddie.widgets.taps import Tap
from wilddie.workshop.guide import Phrase


def sentence_box(
    name: str, phrase: Phrase, data: Json, value: Any, put: Put, pick: Callable[[Json, Put], None]
) -> None:
    """`put` gets the record, None for a blank, or the `BadInput` of words that cannot be read."""
    picking = False
    first = value

    def show(new: Any) -> None:
        nonlocal value
        put(value := new)
        bad = isinstance(new, BadInput)
        words = str(new) if bad else phrase.say(new, data) if new else ""
        echo.text = capitalised(words)
        echo.classes(replace="ws-echo ws-unread" if bad else "ws-echo")

    def read(words: str) -> None:
        try:
            new = phrase.read(words, data) if words.strip() else None
            # A figure keeps its mark only for as long as it is the same figure.
            same = isinstance(first, dict) and new and {**new, "mark": 0} == {**first, "mark": 0}
            show(first if same else new)
        except BadInput as error:
            show(error)

    def swap() -> None:
        nonlocal picking
        picking = not picking
        redraw()

    def draw() -> None:
        known = value if isinstance(value, dict) else None
        if picking:
            with box("ws-card"):
                pick(known or {}, show)
        else:
            field = typed(name, phrase.say(known, data) if known else "", read, True, "text")
            field.props["placeholder"] = f"Such as {phrase.example}"
        Tap("Type" if picking else "Pick", swap)

    with box("ws-sentence"):
        redraw = redrawn("wd-row wd-nowrap", draw)
        echo = text("", "ws-echo", "p").props("role=status")


def refuse_unread(value: Any) -> None:
    """Raise the first sentence's error that a live form has left in its value."""
    if isinstance(value, BadInput):
        raise value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            refuse_unread(inner)
