"""With real dice, typing an attack's roll gives the order too, which saves a tap."""

from collections.abc import Callable

from nicegui import ui

from wilddie.errors import BadInput
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box
from wilddie.widgets.taps import Tap, forget_draft, typing_box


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
