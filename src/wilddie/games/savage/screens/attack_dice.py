"""Which attacks take their real dice along with the order."""

from wilddie.core.data import Json
from wilddie.errors import BadInput
from wilddie.games.savage.screens.draft import Draft
from wilddie.widgets.attack_dice import dice_box
from wilddie.widgets.prompt import answer_dice
from wilddie.widgets.taps import keypad

ATTACKS = ("attack", "Off hand")  # the purposes of an attack's rolls


def takes_dice(draft: Draft) -> bool:
    fighter = draft.actors()[0]
    return draft.desk.rolls_real_dice(fighter) and not fighter.can.swarm


def order_dice(draft: Draft) -> None:
    actors: list[str] = []

    def fire(_: str) -> bool:
        actors[:] = [each.id for each in draft.actors()]
        return draft.fire()

    def asked_for(*purposes: str) -> list[Json]:
        asked = desk.question or {}
        return (
            asked["rolls"] if asked.get("kind") == "dice" and asked["purpose"] in purposes else []
        )

    def roll(typed: str) -> None:
        """Damage that was rolled along with the attack is used if it is asked for next."""
        rolls = asked_for(*ATTACKS)
        if not rolls or any(each["who"] not in actors for each in rolls):
            raise BadInput("something comes before that roll", hint=f"Keep the dice: {typed}.")
        attack, _, damage = (part.strip() for part in typed.lower().partition("then"))
        if not attack:  # an empty answer would roll the app's dice
            raise BadInput("the attack's dice come first")
        answer_dice(desk, attack)
        if damage and asked_for("damage"):
            answer_dice(desk, damage)

    desk = draft.desk
    field = dice_box(desk, draft.actors()[0].id, fire, roll)
    if desk.gm:
        field.props["placeholder"] = "7 5, or with the damage: 7 5 then 9"
    else:
        keypad(field, folded=True)
