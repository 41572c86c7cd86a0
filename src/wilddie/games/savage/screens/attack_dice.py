"""Which attacks take their real dice along with the order."""

from wilddie.core.data import Json
from wilddie.games.savage.screens.draft import Draft
from wilddie.widgets.attack_dice import attack_dice

ATTACKS = ("attack", "Off hand")  # the purposes of an attack's rolls


def takes_dice(draft: Draft) -> bool:
    fighter = draft.actors()[0]
    return draft.desk.rolls_real_dice(fighter) and not fighter.can.swarm


def order_dice(draft: Draft) -> None:
    actors: list[str] = []

    def fire(_: str) -> bool:
        actors[:] = [each.id for each in draft.actors()]
        return draft.fire()

    def is_the_roll(asked: Json) -> bool:
        return asked["purpose"] in ATTACKS and all(r["who"] in actors for r in asked["rolls"])

    attack_dice(draft.desk, draft.actors()[0].id, fire, is_the_roll, draft.desk.answer)
