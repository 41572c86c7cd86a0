"""Amending an older entry: choose what was meant, see the difference, apply it."""

from functools import partial

from wilddie.core.amending import Amendment
from wilddie.core.data import Json
from wilddie.core.wording import sentence
from wilddie.errors import Refused
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, heading, text
from wilddie.widgets.taps import Segments, Tap, close_popup, popup

_MOST_LISTED = 8


def amend_popup(desk: Desk, number: int) -> None:
    past = desk.past_action(number)
    choices = past.choices()
    if not choices:
        raise Refused("this action has no other way to be declared", hint="Set it right by hand.")

    def apply(amendment: Amendment, label: str) -> None:
        if desk.play is not past.now:
            close_popup(body)
            raise Refused("play has moved on since that preview", hint="Tap Amend again.")
        # The action in hand needs no patch: it can simply be played again.
        in_hand = past.then is past.now
        if desk.regrade(choices[label]) if in_hand else desk.amend(amendment.apply):
            close_popup(body)

    def show(label: str) -> None:
        amendment = desk.amendment(past, label, choices[label])
        preview.clear()
        with preview:
            changes = [words for words, _ in amendment.changes]
            difference(
                amendment.gone, amendment.come, amendment.assumed, changes, amendment.affected
            )
            Tap("Apply", partial(apply, amendment, label), key="Enter", look="primary sticky")

    with popup("Amend") as body:
        if past.before.entries:
            text(sentence(past.before.entries[0]), "wd-muted", "p")
        meant = Segments("What was meant", {label: label for label in choices}, None, show)
        meant.classes("wd-meant")
        preview = box("wd-stack")


def difference(
    gone: list[Json], come: list[Json], assumed: list[str], changes: list[str], affected: list[Json]
) -> None:
    _entries("Was", gone)
    _entries("Becomes", come)
    _lines("Settled with the app's dice, spending nothing", assumed)
    _lines("What changes now", changes or ["Nothing that lasts."])
    _entries("Later entries that it may affect", affected)


def _entries(title: str, entries: list[Json]) -> None:
    _lines(title, [sentence(entry) for entry in entries])


def _lines(title: str, lines: list[str]) -> None:
    if lines:
        heading(title)
    for line in lines[:_MOST_LISTED]:
        text(line)
    if len(lines) > _MOST_LISTED:
        text(f"and {len(lines) - _MOST_LISTED} more", "wd-muted")
