"""With real dice, typing an unanswered shot's pools gives the order too, which saves a tap."""

from collections.abc import Callable

from wilddie.errors import BadInput
from wilddie.games.super_spy.screens.draft import Draft
from wilddie.games.super_spy.screens.replies import opposing_pool
from wilddie.widgets.parts import box
from wilddie.widgets.prompt import split_pools
from wilddie.widgets.taps import Tap, forget_draft, typing_box


def attack_dice(draft: Draft, fire: Callable[[], bool]) -> None:
    kept_as = f"dice for {draft.order()['who']}"

    def send() -> None:
        desk, typed, order = draft.desk, (field.value or "").strip(), draft.order()
        if not typed:
            raise BadInput("type the dice, or tap Fire!")
        if not fire():
            return
        forget_draft(kept_as)
        asked = desk.question or {}
        if (asked.get("who"), asked.get("purpose")) != (order["who"], f"fire {order['target']}"):
            raise BadInput("something comes before that roll", hint="Keep the dice for it.")
        then = opposing_pool(desk)
        desk.answer_in_turn(split_pools(typed, asked, then) if then else [typed])

    with box("wd-row wd-form wd-nowrap spy-typed"):
        field = typing_box("Dice, with no reaction", kept_as).props("enterkeyhint=done")
        field.props["placeholder"] = "both pools: 9 4 2 / 6 1"
        Tap("Enter", send, look="submit")
