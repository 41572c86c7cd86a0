"""Whom to attack, with what and how."""

from typing import Final

from mypy_extensions import mypyc_attr

from wilddie.core.space import ADJACENT, Template
from wilddie.core.styles import AGGRESSIVE, CAUTIOUS
from wilddie.games.savage.rules.aiming import strikes_in_melee
from wilddie.games.savage.rules.areas import caught, is_exposed
from wilddie.games.savage.rules.fighter import NOBODY, Fighter
from wilddie.games.savage.rules.hands import actions_to_load, empty, in_hand, one_action
from wilddie.games.savage.rules.melee import gang_up
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.weapons import Weapon
from wilddie.games.savage.tactics.odds import Matchup, Option
from wilddie.games.savage.tactics.plain import reaches, slow_to_load, visible
from wilddie.games.savage.tactics.survey import Sighting, Survey

WILD_RISK: Final = 25  # per cent, for each foe who could use the opening
SCATTER: Final = 2.0  # inches kept clear between a blast and any friend
NOT_DIVING: Final = 0.7  # the share of those under a template who fail to get clear
KEPT_BACK: Final = 0.4  # what one of a few grenades is worth against a lone figure
MOST_UNDER: Final = 4
WORTH_TWO: Final = 1.15  # how much better two actions must be than one


@mypyc_attr(free_list_len=1, acyclic=True)
class Plan:
    """`value` is the share of the target removed, times how dangerous the target is."""

    def __init__(self, sighting: Sighting, weapon: Weapon, option: Option, value: float) -> None:
        self.sighting = sighting
        self.weapon = weapon
        self.option = option
        self.value = value
        self.under = NOBODY


def best_plan(survey: Survey) -> Plan | None:
    """The best attack from where it stands. Someone in melee sees to that first."""
    fighter, engaged = survey.fighter, bool(survey.foes)
    near = [seen for seen in survey.seen if seen.distance <= ADJACENT] if engaged else None
    targets = near or survey.seen
    best: Plan | None = None
    for weapon in survey.weapons:
        best = _better(survey, weapon, targets, best)
    if any(seen.distance <= ADJACENT for seen in targets):
        close = [seen for seen in targets if seen.distance <= ADJACENT]
        best = _better(survey, fighter.profile.unarmed, close, best)
    return best


def _better(
    survey: Survey, weapon: Weapon, targets: list[Sighting], best: Plan | None
) -> Plan | None:
    """The best plan with this weapon, if it beats the best so far."""
    fighter, engaged = survey.fighter, bool(survey.foes)
    turns = _turns_to_ready(survey, weapon)
    if turns and fighter.done:
        return best
    most = 0.0 if best is None else best.value
    for seen in targets:
        if not reaches(fighter, weapon, seen.distance, engaged):
            continue
        option = matchup(survey, weapon, seen, seen.distance).best(survey.notes)
        value = option.worth * seen.danger / (1 + turns)
        under = NOBODY
        if weapon.template:
            value *= NOT_DIVING if survey.field.rules.always_evade else 1.0
            if value * _room(weapon) > most:
                under = _under(survey, weapon, seen.enemy)
            value *= KEPT_BACK if len(under) == 1 and weapon.thrown else float(len(under))
        if value > most:
            best, most = Plan(seen, weapon, option, value), value
            best.under = under
    return best


def matchup(survey: Survey, weapon: Weapon, seen: Sighting, distance: float) -> Matchup:
    field, fighter, target = survey.field, survey.fighter, seen.enemy
    terms = field.terms
    match = Matchup(field, fighter, weapon, target, distance)
    if fighter.done or fighter.fatigue:
        match.shift = terms.multi_action.amount * len(fighter.done)
        match.shift += terms.fatigue.amount * fighter.fatigue
    if not (in_hand(fighter, weapon) or fighter.can.quick_draw or field.rules.free_draws):
        match.shift += terms.multi_action.amount // 2  # paid once, for the turns to come too
    if fighter.is_distracted():
        match.shift += terms.distracted.amount
    if target.is_vulnerable() and not weapon.template:
        match.shift += terms.vulnerable.amount
    match.limited = bool(fighter.used) and (
        "limited" in fighter.used or "rapid fire" in fighter.used
    )
    match.cover = seen.cover
    if strikes_in_melee(weapon, distance):
        match.gang_up = gang_up(field, fighter, target)
        if fighter.tactics == AGGRESSIVE:
            match.wild_risk = 0
        elif fighter.tactics != CAUTIOUS:
            match.wild_risk = WILD_RISK * len([f for f in survey.foes[:4] if not f.shaken])
        return match
    rounds = field.rules.rounds_by_rof
    match.rounds = max(3, rounds[-1] if rounds else weapon.rof * weapon.rof)
    if weapon.counted:
        left = field.holder(fighter, weapon).ammo[weapon.index]
        match.rounds = min(match.rounds, left or weapon.load)
        match.shift += 0 if left else terms.multi_action.amount // 2
    match.spread = weapon.rof > 1 and not target.profile.most_wounds and len(survey.enemies) > 1
    return match


def _turns_to_ready(survey: Survey, weapon: Weapon) -> int:
    """Orders that must come before the attack: a slow reload, or an awkward draw."""
    fighter = survey.fighter
    if _slow_to_load(survey, weapon):
        return max(1, actions_to_load(fighter, weapon) - 1)
    return 1 if weapon.awkward and not in_hand(fighter, weapon) else 0


def _slow_to_load(survey: Survey, weapon: Weapon) -> bool:
    return empty(survey.field, survey.fighter, weapon) and slow_to_load(survey.fighter, weapon)


def _under(survey: Survey, weapon: Weapon, target: Fighter) -> list[Fighter]:
    """The enemies that a template would catch, the target first. Nobody if a friend might be."""
    field, fighter = survey.field, survey.fighter
    radius = 2.0 if weapon.cone else weapon.template / 2 + 0.5
    near: list[Fighter] = []
    for other in field.fighters:
        if other is target or not is_exposed(field, other):
            continue
        gap = field.space.distance(other, target)
        if other.side != fighter.side:
            if gap < radius and other.profile.acts and not other.out:
                near.append(other)
        elif gap <= radius + SCATTER and not (weapon.cone and other is fighter):
            return NOBODY
    if field.space.mapped and weapon.cone:
        cone = Template(target.x, target.y, weapon.template, fighter, weapon.width)
        under = caught(field, cone) or NOBODY
        if any(other.side == fighter.side for other in under):
            return NOBODY
        near = [f for f in under if f is not target and f.profile.acts and not f.out]
    held, room = [target], _room(weapon)
    burst = Template(target.x, target.y, weapon.template) if near and not weapon.cone else None
    for other in near:
        if len(held) < room and (burst is None or field.space.under(burst, [other]) != []):
            held.append(other)
    return held


def _room(weapon: Weapon) -> int:
    """How many a template is taken to hold. With no map, a whole side stands on one spot."""
    return min(MOST_UNDER, 1 + int(weapon.template / 2))


def order_for(survey: Survey, plan: Plan) -> Order:
    fighter, weapon, option = survey.fighter, plan.weapon, plan.option
    if _turns_to_ready(survey, weapon):
        return Order("reload" if _slow_to_load(survey, weapon) else "draw", [fighter], [], weapon)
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
    return order


def _double_up(survey: Survey, plan: Plan, order: Order) -> None:
    """Declare a second attack, where two at the penalty do more than one without."""
    field, fighter, seen, weapon = survey.field, survey.fighter, plan.sighting, plan.weapon
    dry = weapon.counted and field.holder(fighter, weapon).ammo[weapon.index] < 2
    if fighter.done or dry or weapon.template or weapon.on_vehicle or field.rules.most_actions < 2:
        return
    match = matchup(survey, weapon, seen, seen.distance)
    match.shift += field.terms.multi_action.amount
    match.paired = True
    option = match.best(survey.notes)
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
        or plan.weapon not in ready
        or survey.field.rules.most_actions < 2 + len(fighter.done)
    ):
        return
    options = []
    for weapon in (plan.weapon, others[0]):
        match = matchup(survey, weapon, seen, seen.distance)
        match.paired = True
        free = fighter.can.two_fisted or one_action(fighter, plan.weapon, others[0])
        match.shift += 0 if free else terms.multi_action.amount
        if weapon is not plan.weapon and not fighter.can.ambidextrous:
            match.shift += terms.off_hand.amount
        options.append(match.best(survey.notes))
    if options[0].worth + options[1].worth > plan.option.worth:
        _take_option(order, options[0])
        order.second = others[0]
