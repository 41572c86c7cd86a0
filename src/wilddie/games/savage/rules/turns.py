"""A turn: its start, the order that is given, and its end."""

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import mypyc_attr

from wilddie.core.data import Fields, Json
from wilddie.core.questions import Choice, Question
from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.games.savage.rules import contests, manoeuvres, movement, rage, wrestling
from wilddie.games.savage.rules.attacks import attack
from wilddie.games.savage.rules.checks import make, skill_check
from wilddie.games.savage.rules.conditions import come_to, wear_off
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import NOBODY, Fighter
from wilddie.games.savage.rules.hands import draw, reload
from wilddie.games.savage.rules.harm import bleed, recover
from wilddie.games.savage.rules.legality import boasting, check_order, is_free
from wilddie.games.savage.rules.orders import ACTIONS, Order, fighters_in, read_order
from wilddie.games.savage.rules.powers.casting import cast
from wilddie.games.savage.rules.powers.restraints import action_opens
from wilddie.games.savage.rules.powers.upkeep import turn_begins, turn_ends
from wilddie.games.savage.rules.reactions import sense_danger
from wilddie.games.savage.rules.routine import routine_blow
from wilddie.games.savage.rules.rulebook import Rules
from wilddie.games.savage.rules.tasks import perform

Procedure = Callable[[Table, Field, Fighter, Order], None]


@mypyc_attr(free_list_len=1)
class Turn(Question[Order]):
    """What do the figures on this card do? An order may be for any of `field.acting`."""

    def __init__(self, field: Field) -> None:
        self.who = field.acting[0].id
        self.purpose = "turn"
        self.field = field

    def opens(self) -> bool:
        return True

    def describe(self) -> Json:
        acting = self.field.acting
        names = ", ".join([fighter.name for fighter in acting])
        prompt = f"What {'do' if acting[1:] else 'does'} {names} do?"
        return {"kind": "turn", "prompt": prompt, "figures": [fighter.id for fighter in acting]}

    def default(self) -> Order:
        return Order("pass", self.field.acting[:], [])

    def read(self, answer: Any) -> Order:
        field, given = self.field, Fields(answer)
        do = given.one_of("do", ACTIONS)
        everyone = field.acting[:] if do in ("pass", "hold") else field.acting[:1]
        order = read_order(field, given, do, fighters_in(field, given, "actors") or everyone)
        check_order(field, order)
        return order

    def write(self, answer: Order) -> Any:
        return answer.save()


class AllOnHold(Choice):
    def opens(self) -> bool:
        return True

    def prompt(self) -> str:
        return "Everyone is on Hold. Have someone act now, or let the round pass."

    def options(self) -> dict[str, str]:
        return {"wait": "Let the round pass", "act": "The first on Hold acts"}


def begin_turn(table: Table, field: Field, members: list[Fighter]) -> None:
    """`members` is the field's from here on, and loses each figure as its turn ends."""
    if field.rules.bleeding_on_own_turn:
        for fighter in members:
            if fighter.fate == "bleeding":
                bleed(table, field, fighter)
    for fighter in members:
        if fighter.out:
            members = [each for each in members if not each.out]
            break
    field.acting = members
    troubled = NOBODY
    for fighter in members:
        fighter.holding = False
        if not fighter.begun:
            fighter.begun = True
            fighter.moved = 0.0
            fighter.stalled = fighter.stirred = False
            fighter.pace_share = 1.0
            if fighter.done or fighter.planted or fighter.more:
                _clear_actions(fighter)
            if fighter.can.energy_shield:
                _recharge(table, fighter, fighter.can.energy_shield)
            if fighter.spent or field.spells:
                turn_begins(table, field, fighter)
            if fighter.stunned:
                come_to(table, field, fighter)
            if fighter.shaken or fighter.fury:
                troubled = [*troubled, fighter]
    if troubled:
        recover(table, field, [f for f in troubled if f.shaken and not f.paralysed])
        for fighter in troubled:
            if fighter.fury:
                _calm_down(table, field, fighter)


def _recharge(table: Table, fighter: Fighter, shield: Term) -> None:
    if not fighter.shield_hit and fighter.shield < shield.amount:
        fighter.shield = shield.amount
        table.note(fighter, "the energy shield recharges", "", shield.mark)
    fighter.shield_hit = False


def _clear_actions(fighter: Fighter) -> None:
    fighter.done.clear()
    if fighter.used:
        fighter.used = []
    fighter.more = fighter.ran = 0
    fighter.rolled = fighter.planted = fighter.running_by = fighter.speed_loaded = False


def _calm_down(table: Table, field: Field, fighter: Fighter) -> None:
    check = skill_check(table, field, fighter, "spirit", "master the fury")
    if fighter.can.battle_fury:
        check.add(fighter.can.battle_fury)
    check.rerolls = False
    check.outcomes = ["still in a fury", "calm again"]
    if make(table, field, check):
        fighter.fury = False
        fighter.compelled = ""


def take_turn(table: Table, field: Field) -> None:
    order = table.ask(Turn(field))
    for fighter in order.actors:
        open_action(table, field, fighter, order)
    if order.do == "attack" or order.do == "suppress":
        if not (order.ordinary and routine_blow(table, field, order)):
            attack(table, field, order)
    elif order.do != "pass":
        for fighter in order.actors[:1] if "group" in order.flags else order.actors:
            if not fighter.out and _still_possible(fighter, order):
                _procedure(field.rules, fighter, order.do)(table, field, fighter, order)
    for fighter in order.actors:
        if fighter.rolled:
            fighter.adrenaline = False
        spent = fighter.rolled and not (fighter.more or fighter.running_by)
        if spent and not order.ordinary:
            spent = "stay" not in order.flags and not (order.do == "run" and field.space.mapped)
        if spent or fighter.out or order.do == "pass" or order.do == "hold":
            if field.spells and not fighter.holding:
                turn_ends(table, field, fighter)
            if fighter.can.raging and not (fighter.out or fighter.holding):
                rage.rage_on(table, field, fighter)
            end_turn(field, fighter)


def _procedure(rules: Rules, fighter: Fighter, do: str) -> Procedure:
    if rules.tests and do in ("trick", "taunt", "intimidate"):
        return contests.test
    if do in WRESTLING and (rules.entangling_grapples or (do == "escape" and fighter.bound)):
        return WRESTLING[do]
    return wrestling.disarm if rules.wounding_disarms and do == "disarm" else BY_ONE[do]


def _still_possible(fighter: Fighter, order: Order) -> bool:
    """An earlier figure's action, or an override, may have changed things."""
    if order.do == "escape":
        return bool(fighter.held_by or fighter.bound)
    return bool(fighter.aboard) if order.do == "drive" else True


def open_action(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    if order.do == "hold":
        return
    if not fighter.stirred:
        fighter.stirred = True
        fighter.stance = ""
        fighter.full_defense = 0
        fighter.tricked = False
    if order.do == "attack" or not is_free(field, order.do):
        if fighter.can.bravado and boasting(field, fighter) and field.bennies_for(fighter):
            field.spend_benny(fighter)
            fighter.paid_to_act = True
            table.note(fighter, "spends a benny to act instead of boasting", "SH-HIND-bravado")
        if fighter.more or order.more:
            fighter.more = max(order.more, fighter.more - 1)
    if not order.ordinary and order.flags:
        if "ran" in order.flags and "run" not in fighter.done:
            fighter.done.append("run")
        if "moved" in order.flags or "ran" in order.flags:
            fighter.moved = max(fighter.moved, 1.0)
        if order.targets and fighter is order.actors[0] and not field.previewing:
            sense_danger(table, field, order)
    if field.spells:
        action_opens(field, fighter, order)


def end_turn(field: Field, fighter: Fighter) -> None:
    acting = field.acting
    if len(acting) == 1 and acting[0] is fighter:
        field.acting = NOBODY
    elif fighter in acting:
        acting.remove(fighter)
    if fighter.holding:
        return
    if fighter.aim and "aim" not in fighter.done:
        fighter.aim = ""
    if fighter.paralysed:
        fighter.paralysed -= 1
    if fighter.distracted or fighter.vulnerable or fighter.supports:
        wear_off(fighter)
    fighter.begun = fighter.stalled = False
    fighter.pace_share = 1.0
    _clear_actions(fighter)


def _hold(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    fighter.holding = True
    table.note(fighter, "goes on Hold", "SH-INIT-5")


def _reload(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    if order.weapon is not None:
        reload(table, field, fighter, order.weapon)


WRESTLING: Final[dict[str, Procedure]] = {
    "grapple": wrestling.grapple,
    "crush": wrestling.crush,
    "escape": wrestling.escape,
}
BY_ONE: Final[dict[str, Procedure]] = {
    "test": contests.test,
    "support": contests.support,
    "inspire": contests.inspire,
    "push": wrestling.push,
    "calm": rage.calm_down,
    "drink": rage.drink,
    "disarm": manoeuvres.disarm,
    "expert-disarm": manoeuvres.expert_disarm,
    "grapple": manoeuvres.grapple,
    "crush": manoeuvres.crush,
    "escape": manoeuvres.escape,
    "release": manoeuvres.release,
    "trick": manoeuvres.trick,
    "taunt": manoeuvres.test_of_will,
    "intimidate": manoeuvres.test_of_will,
    "finish": manoeuvres.finish_off,
    "defend": manoeuvres.defend,
    "full-defense": manoeuvres.full_defense,
    "aim": manoeuvres.take_aim,
    "task": perform,
    "cast": cast,
    "move": movement.move,
    "run": movement.run,
    "withdraw": movement.withdraw,
    "prone": movement.change_posture,
    "stand": movement.change_posture,
    "crouch": movement.change_posture,
    "draw": draw,
    "reload": _reload,
    "board": movement.climb_aboard,
    "dismount": movement.climb_aboard,
    "drive": movement.drive,
    "hold": _hold,
}
