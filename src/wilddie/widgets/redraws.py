"""What a page does after each step: at once, or when the step has gone out to every page."""

import asyncio

from nicegui import app, ui

from wilddie.widgets.taps import Action

SENDING_SECONDS = 0.15  # by when a step is on every page


class Redraws:
    def __init__(self) -> None:
        self._callbacks: list[tuple[ui.element, Action]] = []
        self._waiting: dict[Action, asyncio.TimerHandle] = {}
        self._marker = ui.element("span").props("hidden")

    def on_change(self, callback: Action) -> None:
        """Call it now and after every step, for as long as the enclosing element is on the page."""
        self._callbacks.append((ui.context.slot.parent, callback))
        callback()

    def afterwards(self, callback: Action) -> None:
        """Call it once this step has gone out to every page. The page is marked busy till then."""
        home = ui.context.slot.parent

        def call() -> None:
            del self._waiting[callback]
            if not self._marker.is_deleted:
                self._marker.props.set_bool("aria-busy", bool(self._waiting))
                _call_in(home, callback)

        if callback in self._waiting:
            self._waiting[callback].cancel()
        self._waiting[callback] = asyncio.get_running_loop().call_later(SENDING_SECONDS, call)
        self._marker.props["aria-busy"] = True

    def redraw(self) -> None:
        """Each step does this. Call it when something else that the page shows has changed."""
        for home, callback in list(self._callbacks):
            _call_in(home, callback)
        self._callbacks = [pair for pair in self._callbacks if not pair[0].is_deleted]


def _call_in(home: ui.element, callback: Action) -> None:
    if not home.is_deleted:
        try:
            with home:
                callback()
        except Exception as error:  # the step is stored, and other pages must still hear
            app.handle_exception(error)
