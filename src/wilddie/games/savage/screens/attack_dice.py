"""Which attacks take their real dice along with the order."""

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

    def fire(typed: str) -> bool:
        if not _parts(typed)[0]:  # an empty answer would roll the app's dice
            raise BadInput("the attack's dice come first")
        actors[:] = [each.id for each in draft.actors()]
        return draft.fire()

    def asked_for(*purposes: str) -> bool:
        """Of the attackers: after a miss, the next turn may begin with another's damage."""
        asked = desk.question or {}
        rolls = asked.get("rolls", []) if asked.get("purpose") in purposes else []
        return bool(rolls) and all(each["who"] in actors for each in rolls)

    def roll(typed: str) -> None:
        if not asked_for(*ATTACKS):
            raise BadInput("something comes before that roll", hint=f"Keep the dice: {typed}.")
        attack, damage = _parts(typed)
        answer_dice(desk, attack)
        if damage and asked_for("damage"):
            answer_dice(desk, damage)

    desk = draft.desk
    field = dice_box(desk, draft.actors()[0].id, fire, roll)
    if desk.gm:
        field.props["placeholder"] = "7 5, or with the damage: 7 5 then 9"
    else:
        keypad(field, folded=True)


def _parts(typed: str) -> tuple[str, str]:
    """The attack's dice, and any damage that was rolled along with them."""
    attack, _, damage = typed.lower().partition("then")
    return attack.strip(), damage.strip()
