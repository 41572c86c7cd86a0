"""Small controls for a game's panels and popups."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import TypeVar

from nicegui import ui

from wilddie.widgets.parts import box, text
from wilddie.widgets.taps import Tap

T = TypeVar("T")


def labelled(label: str) -> ui.element:
    """A row with its name at the left. Fill what is returned."""
    with box("wd-labelled"):
        text(label, "wd-heading")
        return box("wd-row")


def stepper(
    label: str, value: int, change: Callable[[int], object], low: int = 0, high: int = 99
) -> None:
    with box("wd-stepper"):
        less = Tap(
            f"{label}: less", partial(change, value - 1), icon="remove", look="icon", repeats=True
        )
        text(f"{value:+d}" if low < 0 and value else str(value), "wd-count")
        more = Tap(
            f"{label}: more", partial(change, value + 1), icon="add", look="icon", repeats=True
        )
    less.enable(value > low)
    more.enable(value < high)


def switches(labels: Mapping[str, str], on: Collection[str], flip: Callable[[str], object]) -> None:
    for key, label in labels.items():
        Tap(label, partial(flip, key)).press(key in on).classes("wd-tick")


def flipped(names: list[str], name: str) -> list[str]:
    return [each for each in names if each != name] if name in names else [*names, name]


def stepped(among: list[T], picked: list[T], by: int) -> T:
    """Where an arrow key leads from the first that is picked, going round at the ends."""
    at = next((among.index(each) for each in picked if each in among), 0)
    return among[(at + by) % len(among)]
