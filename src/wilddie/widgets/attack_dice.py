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

    def send() -> None:
        typed = (field.value or "").strip()
        if not typed:
            raise BadInput("type the dice, or make the attack with its button")
        if fire(typed):
            clear_box(field)
            if then is not None:
                then(typed)

    with box("wd-row wd-form wd-nowrap"):
        field = typing_box("Attack dice", f"attack dice {desk.id} {who}").props("enterkeyhint=done")
        Tap("Enter", send, look="submit")
    return field


def clear_box(field: ui.input) -> None:
    forget_draft(field.props["data-draft"])
    if not field.is_deleted:  # the step may have redrawn its panel
        field.value = ""
