"""With real dice, typing the attack roll gives the order too, which saves a tap."""

from wilddie.errors import BadInput
from wilddie.games.savage.screens.draft import Draft
from wilddie.widgets.parts import box
from wilddie.widgets.taps import Tap, forget_draft, typing_box

ATTACKS = ("attack", "Off hand")  # the purposes of an attack's rolls


def takes_dice(draft: Draft) -> bool:
    desk, fighter = draft.desk, draft.actors()[0]
    return (desk.real_dice(fighter.side) or desk.real_dice(fighter.id)) and not fighter.can.swarm


def attack_dice(draft: Draft) -> None:
    kept_as = f"dice for {draft.actors()[0].id}"

    def send() -> None:
        typed, actors = (field.value or "").strip(), [each.id for each in draft.actors()]
        if not typed:
            raise BadInput("type the dice, or tap Attack")
        if not draft.fire():
            return
        forget_draft(kept_as)
        asked = draft.desk.question or {}
        rolls = asked.get("rolls", []) if asked.get("purpose") in ATTACKS else []
        if not rolls or any(roll["who"] not in actors for roll in rolls):
            raise BadInput("something comes before that roll", hint="Keep the dice for it.")
        draft.desk.answer(typed)

    with box("wd-row wd-form wd-nowrap"):
        field = typing_box("Attack dice", kept_as).props("enterkeyhint=done")
        Tap("Enter", send, look="submit")
