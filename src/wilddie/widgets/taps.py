"""Buttons, boxes to type in, and the notice that says why something was refused.

Their browser half is static/table.js: double taps, hot keys, pending taps and drafts.
"""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from nicegui import Client, ui
from nicegui.elements.mixins.text_element import TextElement
from nicegui.events import GenericEventArguments

from wilddie.core.wording import capitalised
from wilddie.errors import BadInput
from wilddie.widgets.parts import box, text

T = TypeVar("T")
Action = Callable[[], object]

SEEN = "revision seen"  # in client.storage while a tap is handled: what the browser was showing
_NOTICE = "notice"


class Tap(TextElement):
    """A button that shows as pending until `action` has run. `BadInput` becomes a notice.

    `action` is never async: no other step may come between a tap and its commit.
    `key` is a hot key: a character, `Enter`, `Space`, `ArrowLeft` or `ctrl+z`. `look` is any of
    primary, danger, quiet, icon (the label is spoken but not shown), wide and sticky. The second
    tap of a double tap is ignored, unless `repeats` says that it is meant, as on a counter.
    """

    def __init__(
        self,
        label: str,
        action: Action,
        *,
        key: str = "",
        icon: str = "",
        look: str = "",
        repeats: bool = False,
    ) -> None:
        looks = look.split()
        super().__init__(tag="button", text="" if "icon" in looks else label)
        self._action = action
        self.classes(" ".join(["wd-tap", *(f"wd-{name}" for name in looks)]))
        self.props.update({"type": "button", "aria-label": label})
        if "icon" in looks:
            self.props["title"] = label
        if icon:
            self.props["data-icon"] = icon
        if key:
            self.props["data-key"] = key
        send = f"(event) => wilddie.tap(event, emit, {json.dumps(repeats)})"
        self.on("click", self._tapped, js_handler=send)

    def enable(self, enabled: bool, why_not: str = "") -> "Tap":
        if self.props.get("disabled", False) == enabled:
            self.props["disabled"] = not enabled
        if why_not:
            self.props["title"] = "" if enabled else why_not
        return self

    def press(self, pressed: bool) -> "Tap":
        """Show it as a switch that is on or off."""
        if self.props.get("aria-pressed") != json.dumps(pressed):
            self.props["aria-pressed"] = json.dumps(pressed)
        return self

    def _handle_text_change(self, text: str) -> None:
        super()._handle_text_change(text)
        self.props["aria-label"] = text

    def _tapped(self, event: GenericEventArguments) -> None:
        client = self.client
        client.storage[SEEN] = event.args if type(event.args) is int else None
        try:
            # The action may well redraw this button's own container, so it runs outside it.
            with client:
                if not self.props.get("disabled"):
                    attempt(self._action)
        finally:
            client.storage[SEEN] = None
            client.run_javascript(f"wilddie.done({self.id})")


class Segments(ui.element, Generic[T]):
    """One of a few values, a tap each. `show` follows a change that came from elsewhere."""

    def __init__(
        self,
        label: str,
        options: Mapping[T, str],
        value: T | None,
        choose: Callable[[T], object],
        keys: str = "",
    ) -> None:
        super().__init__("div")
        self.value = value
        self._choose = choose
        self.classes("wd-segments").props.update({"role": "group", "aria-label": label})
        with self:
            self._taps = {
                option: Tap(words, partial(self._chosen, option), key=keys[at : at + 1])
                for at, (option, words) in enumerate(options.items())
            }
        self.show(value)

    def show(self, value: T | None) -> None:
        self.value = value
        for option, tap in self._taps.items():
            tap.press(option == value)

    def _chosen(self, option: T) -> None:
        """A choice that raises `BadInput` or returns False leaves the old value showing."""
        before, self.value = self.value, option
        try:
            if self._choose(option) is not False:
                before = self.value
        finally:
            if not self.is_deleted:
                self.show(before)


def typing_box(label: str, draft: str = "", value: str = "", lines: int = 1) -> ui.input:
    """What is typed outlives a reload, under the name `draft`, until `forget_draft`."""
    field = ui.input(label, value=value) if lines == 1 else ui.textarea(label, value=value)
    field.props("outlined dense autocomplete=off spellcheck=false").classes("wd-field")
    if lines > 1:
        field.props["rows"] = lines
    if draft:
        field.props["data-draft"] = draft
    return field


def keypad(field: ui.input, folded: bool = False) -> None:
    """Large keys that type into the box, in the browser alone, in place of a phone's own.

    If `folded`, they take no room until the box is tapped.
    """
    field.props("inputmode=none")
    keys = {**{digit: digit for digit in "123456789"}, " ": "Next die", "0": "0", "back": "Delete"}
    with box("wd-keypad").props("role=group aria-label=Keypad") as pad:
        for key, label in keys.items():
            press = f"() => wilddie.keyIn({field.id}, {json.dumps(key)})"
            text(label, "wd-tap", "button").props("type=button").on("click", js_handler=press)
    if folded:
        pad.classes("wd-folded")
        field.on("focus", js_handler=f"() => wilddie.unfold({pad.id})")


def forget_draft(draft: str) -> None:
    ui.run_javascript(f"wilddie.forget({json.dumps(draft)})")


def popup(title: str) -> ui.element:
    """Opens a dialog and returns its body, to fill. `close_popup` or Escape ends it."""
    with ui.context.client, ui.dialog(value=True) as dialog:
        dialog.props("transition-duration=80")
        dialog.on("hide", dialog.delete)
        with box("wd-panel wd-popup"):
            with box("wd-row wd-spread wd-nowrap"):
                text(title, "wd-title", "h2")
                Tap("Close", dialog.close, icon="close", look="icon quiet")
            return box("wd-stack")


def close_popup(body: ui.element) -> None:
    for element in body.ancestors():
        if isinstance(element, ui.dialog):
            element.close()


def attempt(action: Action) -> bool:
    """Run it, and show `BadInput` as a notice. False if it was refused."""
    try:
        action()
    except BadInput as error:
        notice(str(error), bad=True)
        return False
    return True


def notice(words: str, offer: tuple[str, Action] | None = None, bad: bool = False) -> None:
    """One line at the foot of the page, with a button for `offer`. It replaces the last one."""
    client = ui.context.client
    dismiss_notice(client)

    def accept(action: Action) -> None:
        dismiss_notice(client)
        action()

    look = "wd-bad" if bad else "" if offer else "wd-fading"
    with client, box(f"wd-notice {look}").props("role=alert") as line:
        text(capitalised(words))
        if offer:
            Tap(offer[0], partial(accept, offer[1]), look="primary")
        Tap("Dismiss", partial(dismiss_notice, client), icon="close", look="icon quiet")
    client.storage[_NOTICE] = line


def dismiss_notice(client: Client) -> None:
    line = client.storage.pop(_NOTICE, None)
    if line is not None and not line.is_deleted:
        line.delete()
