"""With real dice, typing an attack's roll gives the order too, which saves a tap."""

from collections.abc import Callable

from nicegui import ui

from wilddie.core.data import Json
from wilddie.errors import BadInput
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box
from wilddie.widgets.taps import Tap, forget_draft, typing_box


def attack_dice(
    desk: Desk,
    who: str,
    fire: Callable[[str], bool],
    is_the_roll: Callable[[Json], bool],
    roll: Callable[[str], object],
) -> ui.input:
    """`fire` gives the order, and then `roll` the dice. Both are handed what was typed."""
    kept_as = f"attack dice {desk.id} {who}"

    def send() -> None:
        typed = (field.value or "").strip()
        if not typed:
            raise BadInput("type the dice, or make the attack with its button")
        if not fire(typed):
            return
        forget_draft(kept_as)
        field.value = ""
        asked = desk.question
        if asked is None or asked["kind"] != "dice" or not is_the_roll(asked):
            raise BadInput("something comes before that roll", hint=f"Keep the dice: {typed}.")
        roll(typed)

    with box("wd-row wd-form wd-nowrap"):
        field = typing_box("Attack dice", kept_as).props("enterkeyhint=done")
        Tap("Enter", send, look="submit")
    return field
