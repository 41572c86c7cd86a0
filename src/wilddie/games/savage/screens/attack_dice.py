"""Which attacks take their real dice along with the order."""

from functools import partial

from wilddie.core.data import Json
from wilddie.games.savage.screens.draft import Draft
from wilddie.widgets.attack_dice import attack_dice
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

    def is_the_roll(asked: Json) -> bool:
        return asked["purpose"] in ATTACKS and all(r["who"] in actors for r in asked["rolls"])

    desk = draft.desk
    field = attack_dice(desk, draft.actors()[0].id, fire, is_the_roll, partial(answer_dice, desk))
    if not desk.gm:
        keypad(field, folded=True)
