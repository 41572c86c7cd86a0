"""With real dice, typing an attack's roll gives the order too, which saves a tap."""

from collections.abc import Callable
from operator import methodcaller

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.play import Play
from wilddie.core.sitting import Sitting
from wilddie.errors import BadInput
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Tap, forget_draft, typing_box

Move = Callable[[Play | Sitting], Play]


def attack_dice(
    desk: Desk,
    who: str,
    fire: Callable[[str], bool],
    is_the_roll: Callable[[Json], bool],
    roll: Callable[[str], object],
) -> ui.input:
    """`fire` gives the order, and then `roll` the dice. Both are handed what was typed."""

    def then(typed: str) -> None:
        asked = desk.question
        if asked is None or asked["kind"] != "dice" or not is_the_roll(asked):
            raise BadInput("something comes before that roll", hint=f"Keep the dice: {typed}.")
        roll(typed)

    return dice_box(desk, who, fire, then)


def dice_box(
    desk: Desk, who: str, fire: Callable[[str], bool], then: Callable[[str], None] | None = None
) -> ui.input:
    """It is emptied once `fire` has taken what was typed."""
    kept_as = f"attack dice {desk.id} {who}"

    def send() -> None:
        typed = (field.value or "").strip()
        if not typed:
            raise BadInput("type the dice, or make the attack with its button")
        if fire(typed):
            forget_draft(kept_as)
            field.value = ""
            if then is not None:
                then(typed)

    with box("wd-row wd-form wd-nowrap"):
        field = typing_box("Attack dice", kept_as).props("enterkeyhint=done")
        Tap("Enter", send, look="submit")
    return field


def one_step(desk: Desk, moves: list[Move]) -> bool:
    """Make these moves as one answer, which one Undo takes back. A seat's are each authorised."""

    def made(play: Play) -> Play:
        settled: list[Json] = []
        for move in moves:
            play = move(seen_by(desk, play))
            settled += play.settled
        return Play(play.data, play.load, settled)

    if isinstance(desk, SeatDesk):
        return desk._own_move(lambda sitting: made(sitting.play), answers=True)
    return desk._move(made, answers=True)


def seen_by(desk: Desk, play: Play) -> Play | Sitting:
    return desk._seen(play)


def answering(answers: list[str]) -> list[Move]:
    return [methodcaller("answer", answer) for answer in answers]
