"""Small parts that this game's screens share."""

import re
from collections.abc import Callable

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.problems import Problem
from wilddie.core.rolls import Term
from wilddie.core.wording import signed
from wilddie.errors import BadInput
from wilddie.games.future_imperfect.rules.book import COLOURS, MOST_DORMANCY
from wilddie.games.future_imperfect.rules.crew import Crew, Hero
from wilddie.games.future_imperfect.rules.ledger import Ledger
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, mark_badge, problem_line, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Tap, close_popup, typing_box


def crew_of(desk: Desk) -> Crew:
    ledger = desk.scene
    assert isinstance(ledger, Ledger)
    return ledger.crew


def played_at(desk: Desk) -> dict[str, Hero]:
    """The Heroes that this page may act for."""
    heroes = crew_of(desk).heroes
    if isinstance(desk, SeatDesk):
        return {id: hero for id, hero in heroes.items() if desk.viewer.owns(id)}
    return heroes


def act_and_close(desk: Desk, body: ui.element, move: Json) -> None:
    if desk.act(move):
        close_popup(body)


def live(desk: Desk, draw: Callable[[], object]) -> None:
    """Part of a dialog that is drawn again whenever the ledger changes."""
    rows: Rows[Json] = Rows(lambda _: draw())
    with rows.classes("fi-roomy"):
        desk.on_change(lambda: rows.show_one(desk.play.data["now"]))


def live_hero(desk: Desk, who: str, draw: Callable[[Hero], object]) -> None:
    """The same, about a Hero who may have left since."""
    live(desk, lambda: who in played_at(desk) and draw(crew_of(desk).heroes[who]))


def chips(counts: dict[str, int]) -> None:
    """A stack of each colour. Its initial is there for those who cannot tell the colours apart."""
    for colour in COLOURS:
        chip = text(str(counts[colour]), f"fi-chip fi-{colour}" + " fi-none" * (not counts[colour]))
        label = f"{counts[colour]} {colour}"
        chip.props.update({"role": "img", "aria-label": label, "data-initial": colour[0].upper()})


def dormancy_boxes(points: int, persistence: int = 0) -> None:
    """FI-PERS-4: a persistent perk's boxes are blacked out."""
    label = f"persistence {persistence}" if persistence else f"dormancy {points}"
    with box("fi-boxes") as boxes:
        for at in range(MOST_DORMANCY):
            box("fi-blacked" if at < persistence else "fi-full" if at < points else "", "i")
    boxes.props.update({"role": "img", "aria-label": label, "title": label})


class Stepper:
    """One that stays on the page takes quick repeated taps; `show` gives it its new value."""

    def __init__(
        self,
        label: str,
        value: int,
        change: Callable[[int], object],
        low: int,
        high: int,
        keys: str = "",
    ) -> None:
        self._range = (low, high)

        def tap(word: str, icon: str, by: int, key: str) -> Tap:
            def step() -> None:
                change(self._value + by)

            return Tap(f"{word} {label}", step, key=key, icon=icon, look="icon", repeats=True)

        with box("fi-stepper").props("role=group") as group:
            group.props["aria-label"] = label
            self._less = tap("Less", "remove", -1, keys[:1])
            with box("fi-figure"):
                self._figure = text("", tag="b")
                text(label, tag="small")
            self._more = tap("More", "add", 1, keys[1:])
        self.show(value)

    def show(self, value: int) -> None:
        low, high = self._range
        self._value = value
        self._figure.text = signed(value) if low < 0 and value else str(value)
        self._less.enable(value > low)
        self._more.enable(value < high)


def number_box(label: str, value: int | None = None) -> ui.input:
    field = typing_box(label, value="" if value is None else str(value))
    return field.props("inputmode=numeric").classes("fi-short")


def number_in(field: ui.input) -> int | None:
    """What was typed, or None for nothing."""
    typed = re.sub("[−–—]", "-", field.value or "").strip()
    if typed and not re.fullmatch(r"[+-]?[0-9]{1,6}", typed):
        raise BadInput(f"{field.label} must be a whole number, not {typed[:20]!r}")
    return int(typed) if typed else None


def picker(label: str, options: dict[str, str], value: str | None = None) -> ui.select:
    field = ui.select(options, label=label, value=value)
    return field.props("outlined dense behavior=menu").classes("wd-field fi-picker")


def term_line(term: Term) -> None:
    with box("fi-term"):
        text(signed(term.amount), tag="b")
        text(term.source)
        mark_badge(term.mark)
        text(term.rule, "wd-rule")


def problem_lines(problems: list[Problem]) -> None:
    for problem in problems:
        words = f"{problem.level.capitalize()}: {problem.message} "
        with problem_line(problem.level, words):
            text(problem.rule, "wd-rule")
