"""The parts of a player's page that every game shares, and the plain pages made of them."""

from functools import partial
from typing import Any

from wilddie.core.company import Company
from wilddie.core.data import Json
from wilddie.core.scene import Fight
from wilddie.widgets.log import log
from wilddie.widgets.parts import badge, box, heading, text
from wilddie.widgets.prompt import prompt
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Segments, Tap, popup


def plain_seat(desk: SeatDesk) -> None:
    def other(question: Json) -> None:
        if question["kind"] != "wait":
            with box("wd-prompt"):
                text(question["prompt"], "wd-title", "p")
                text("Tell the GM what you do.", "wd-muted")

    waiting(desk)
    prompt(desk, other)
    log(desk).classes("wd-panel wd-seat-log")
    with box("wd-panel"):
        cast(desk)


def plain_spectator(desk: SeatDesk) -> None:
    with box("wd-columns"):
        with box("wd-panel wd-scroll"):
            cast(desk)
        with box("wd-stack"):
            waiting(desk)
            log(desk).classes("wd-panel")


def waiting(desk: SeatDesk) -> None:
    """One line for whom play waits, or how it ended. It is empty while the seat is asked."""

    def words() -> str | None:
        scene, question = desk.play.shared_scene(), desk.question
        if question is None:
            winner = scene.winner if isinstance(scene, Fight) else None
            return f"{winner} win" if winner else "It is over"
        if isinstance(scene, Company) and question["kind"] == "wait" and not question["who"]:
            return f"Game night {scene.night}" if scene.playing else "Between game nights"
        return question["prompt"] if question["kind"] == "wait" else None

    line: Rows[str] = Rows(lambda said: text(said, "wd-panel wd-title", "p").props("role=status"))
    desk.on_change(lambda: line.show_one(words()))


def cast(desk: SeatDesk) -> None:
    """Everyone whom the seat can see."""

    def row(data: tuple[str, str, bool, bool]) -> None:
        name, about, out, own = data
        with box("wd-row wd-line"):
            text(name, "wd-grow", "s" if out else "strong").style("flex-basis: auto")
            if out or own:
                badge("out" if out else "you", "bad" if out else "accent")
            text(about, "wd-muted")

    def refresh() -> None:
        viewer, scene = desk.viewer, desk.play.shared_scene()
        members = scene.members if isinstance(scene, Company) else []
        about = {member.id: desk.evening.standing(member, desk.pack) for member in members}
        rows.show(
            {
                f.id: (f.name, about.get(f.id, f.side), f.out, viewer.owns(f.id))
                for f in viewer.figures
            }
        )

    heading("At the table")
    rows = Rows(row)
    desk.on_change(refresh)


def my_dice(desk: SeatDesk) -> None:
    """Opens the seat's choice of dice, and its standing answers."""

    def figure_row(row: tuple[str, str, bool]) -> None:
        id, name, real = row
        with box("wd-row wd-spread"):
            text(name, tag="strong")
            options = {False: "App dice", True: "Real dice"}
            Segments(f"Dice for {name}", options, real, partial(desk.set_real_dice, id))

    def standing_row(row: tuple[str, str, Any]) -> None:
        seat, purpose, answer = row
        with box("wd-row wd-spread"):
            text(f"{purpose}: always {answer}")
            Tap("Ask again", partial(desk.set_standing, seat, purpose, None))

    def refresh() -> None:
        real = desk.rolls_real_dice
        figures.show({f.id: (f.id, f.name, real(f)) for f in desk.viewer.own})
        standing.show({row[:2]: row for row in desk.standing()})

    with popup("Dice"):
        if not desk.viewer.own:
            text("You have no character in this scene.", "wd-muted")
        figures = Rows(figure_row)
        standing = Rows(standing_row)
        desk.on_change(refresh)
