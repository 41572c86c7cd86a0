"""From a plan to its order: more targets, a Sweep, the other hand or a second action."""

from typing import Final

from wilddie.core.space import ADJACENT
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.hands import (
    empty,
    in_hand,
    one_action,
)
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.targeting import one_armed
from wilddie.games.savage.tactics.attacks import (
    Plan,
    needs_slow_reload,
    turns_to_ready,
    weigh,
    wielding,
)
from wilddie.games.savage.tactics.matchups import (
    Option,
)
from wilddie.games.savage.tactics.plain import reaches, visible
from wilddie.games.savage.tactics.survey import Survey

WORTH_TWO: Final = 1.15  # how much better two actions must be than one


def order_for(survey: Survey, plan: Plan) -> Order:
    fighter, weapon, option = survey.fighter, plan.weapon, plan.option
    if turns_to_ready(survey, weapon):
        return Order(
            "reload" if needs_slow_reload(survey, weapon) else "draw", [fighter], [], weapon
        )
    order = Order("attack", [fighter], plan.under or [plan.sighting.enemy], weapon)
    _take_option(order, option)
    can = fighter.can
    if option.mode == "burst":
        order.targets += _neighbours(survey, plan)
    elif fighter.rolled:
        return order
    elif can.sweep and _sweeps(survey, plan, can.sweep.amount):
        order.mode, order.called, order.targets = "sweep", "", survey.foes[:]
    elif (
        can.two_fisted
        or can.ambidextrous
        or can.florentine
        or can.paired_melee
        or can.paired_ranged
    ):
        _pair_up(survey, plan, order)
    if survey.field.rules.repeat_actions and order.second is None and order.mode == "single":
        _double_up(survey, plan, order)
    if order.mode == "single" and order.second is None and not weapon.template:
        order.ordinary = not (order.called or order.flags or order.more)
    return order


def _double_up(survey: Survey, plan: Plan, order: Order) -> None:
    """Declare a second attack, where two at the penalty do more than one without."""
    field, fighter, seen, weapon = survey.field, survey.fighter, plan.sighting, plan.weapon
    dry = weapon.counted and field.holder(fighter, weapon).ammo[weapon.index] < 2
    if fighter.done or dry or weapon.template or weapon.on_vehicle or field.rules.most_actions < 2:
        return
    attacker = wielding(survey, weapon)
    attacker.shift += field.terms.multi_action.amount
    attacker.paired = True
    option = weigh(survey, attacker.known(), seen, seen.distance)
    others = len(survey.foes if survey.foes else survey.enemies) > 1
    if option.worth * (2.0 if others else 2.0 - option.worth) > plan.option.worth * WORTH_TWO:
        _take_option(order, option)
        order.more = 1


def _take_option(order: Order, option: Option) -> None:
    order.mode, order.called = option.mode, option.called
    if option.wild or order.flags:
        order.flags = ["wild"] if option.wild else []


def _neighbours(survey: Survey, plan: Plan) -> list[Fighter]:
    """Other Extras at the same range, as one hit may be all that the first needs."""
    field, fighter, weapon, seen = survey.field, survey.fighter, plan.weapon, plan.sighting
    found: list[Fighter] = []
    for other in [] if seen.enemy.profile.most_wounds else survey.enemies:
        if other is seen.enemy or other.profile.most_wounds or len(found) + 1 == max(2, weapon.rof):
            continue
        gap = field.space.distance(fighter, other)
        alike = gap > ADJACENT and weapon.band(gap) == weapon.band(seen.distance)
        if alike and visible(field, fighter, other, gap):
            found.append(other)
    return found


def _sweeps(survey: Survey, plan: Plan, penalty: int) -> bool:
    field, fighter, weapon = survey.field, survey.fighter, plan.weapon
    if len(survey.foes) < (3 if penalty else 2) or not weapon.melee or weapon.template:
        return False
    for foe in survey.foes:
        gap = field.space.distance(fighter, foe)
        if gap > ADJACENT or not visible(field, fighter, foe, gap):
            return False
    friends = [other for other in field.standing if other.side == fighter.side]
    beside = [f for f in friends if f is not fighter and field.space.adjacent(fighter, f)]
    return not (field.space.mapped and beside)


def _pair_up(survey: Survey, plan: Plan, order: Order) -> None:
    """Attack with the other hand too, where the two do more than the one."""
    fighter, seen, terms = survey.fighter, plan.sighting, survey.field.terms
    ready = [
        weapon
        for weapon in survey.weapons
        if not (weapon.two_hands or weapon.template or weapon.on_vehicle)
        and not empty(survey.field, fighter, weapon)
        and in_hand(fighter, weapon)
        and reaches(fighter, weapon, seen.distance, bool(survey.foes))
    ]
    others = [weapon for weapon in ready if weapon is not plan.weapon]
    if (
        not others
        or one_armed(fighter)
        or plan.weapon not in ready
        or survey.field.rules.most_actions < 2 + len(fighter.done)
    ):
        return
    options = []
    for weapon in (plan.weapon, others[0]):
        attacker = wielding(survey, weapon)
        attacker.paired = True
        free = fighter.can.two_fisted or one_action(fighter, plan.weapon, others[0])
        attacker.shift += 0 if free else terms.multi_action.amount
        if weapon is not plan.weapon and not fighter.can.ambidextrous:
            attacker.shift += terms.off_hand.amount
        options.append(weigh(survey, attacker.known(), seen, seen.distance))
    if options[0].worth + options[1].worth > plan.option.worth:
        _take_option(order, options[0])
        order.second = others[0]
