"""The turn in hand: what the figure may do, a tap each."""

from dataclasses import dataclass
from functools import partial

from nicegui import ui

from wilddie.games.savage.screens.setpieces.sight import piece_of
from wilddie.games.savage.screens.words import MODES
from wilddie.games.savage.setpieces.piece import QUESTION, Option
from wilddie.widgets.controls import stepper
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Segments, Tap

MOST_MODIFIER = 10
_MOST_BUTTONS = 6
_NO_ROLL = ("pass", "round", "retreat")


@dataclass
class Shown:
    prompt: str
    means: list[str]
    using: str
    modes: list[str]
    mode: str
    options: list[Option]
    modifier: int
    advice: str


def moves(desk: Desk) -> None:
    using: dict[str, str] = {}  # by figure, from one turn to the next
    firing: dict[str, str] = {}
    modifiers: dict[str, int] = {}  # by question

    def choose(choices: dict[str, str], who: str, name: str) -> None:
        choices[who] = name
        refresh()

    def modify(key: str, amount: int) -> None:
        modifiers[key] = amount
        refresh()

    def draw(asked: tuple[str, str, Shown]) -> None:
        who, key, shown = asked
        with box("wd-prompt sp-moves").props("role=group aria-label=Turn"):
            text(shown.prompt, "wd-title", "p")
            if shown.advice:
                text(shown.advice, "wd-muted sw-small", "p")
            if shown.means[_MOST_BUTTONS:]:
                picker = ui.select(shown.means, value=shown.using, label="Using")
                picker.props("outlined dense").classes("wd-field")
                picker.on_value_change(lambda event: choose(using, who, event.value))
            elif shown.means[1:]:
                means = {name: name for name in shown.means}
                Segments("Using", means, shown.using, partial(choose, using, who)).classes(
                    "sw-groups"
                )
            if shown.modes[1:]:
                modes = {mode: MODES.get(mode, mode.capitalize()) for mode in shown.modes}
                Segments("Mode", modes, shown.mode, partial(choose, firing, who))
            with box("wd-row sp-options"):
                for at, option in enumerate(shown.options):
                    _draw_option(desk, option, shown.modifier, at == 0)
            if any(option.answer["do"] not in _NO_ROLL for option in shown.options):
                with box("wd-row"):
                    heading("Modifier")
                    most = MOST_MODIFIER if desk.gm else 0
                    stepper("Modifier", shown.modifier, partial(modify, key), -MOST_MODIFIER, most)

    def refresh() -> None:
        question = desk.question
        if question is None or question["kind"] != QUESTION:
            panel.show_one(None)
            return
        piece, who, key = piece_of(desk), question["who"], question["key"]
        menu = piece.menu(piece.acting)
        options = menu.options
        if isinstance(desk, SeatDesk):  # a reroll can lead back to a turn that began before it hid
            options = [o for o in options if not desk.viewer.gives_away([o.answer, o.label])]
        means, chosen = _among([option.using for option in options], using.get(who))
        options = [option for option in options if option.using in ("", chosen)]
        modes, mode = _among([option.answer.get("mode", "") for option in options], firing.get(who))
        options = [option for option in options if option.answer.get("mode", mode) == mode]
        shown = Shown(
            question["prompt"],
            means,
            chosen,
            modes,
            mode,
            options,
            modifiers.get(key, 0),
            menu.advice,
        )
        panel.show_one((who, key, shown))

    panel = Rows(draw)
    desk.on_change(refresh)


def card_offers(desk: Desk) -> None:
    def draw(names: dict[str, str]) -> None:
        with box("wd-row").props('role=group aria-label="Another card"'):
            text("A benny for another card:", "wd-muted")
            for id, name in names.items():
                Tap(name, partial(desk.act, {"do": "redraw", "who": id}), icon="style")

    def refresh() -> None:
        buyers = piece_of(desk).card_buyers()
        panel.show_one({fighter.id: fighter.name for fighter in buyers} or None)

    panel = Rows(draw)
    desk.on_change(refresh)


def _among(names: list[str], wanted: str | None) -> tuple[list[str], str]:
    """The different names, and the one wanted or else the first."""
    offered = list(dict.fromkeys(filter(None, names)))
    return offered, next((name for name in offered if name == wanted), next(iter(offered), ""))


def _draw_option(desk: Desk, option: Option, modifier: int, first: bool) -> None:
    answer = {**option.answer, "modifier": modifier} if modifier else option.answer
    key, look = ("Enter", "primary") if first else ("", "")
    with Tap(option.label, partial(desk.answer, answer), key=key, look=look):
        if detail := ", ".join(filter(None, [option.using, option.detail])):
            text(detail, "sp-detail")
