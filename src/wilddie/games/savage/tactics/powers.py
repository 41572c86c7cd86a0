"""Casting: heal a friend in trouble, ward the party before it is engaged, and otherwise attack."""

from typing import Final

from wilddie.core.data import Json
from wilddie.core.questions import Tactic
from wilddie.core.space import ADJACENT
from wilddie.core.styles import AGGRESSIVE, PLAIN
from wilddie.core.table import Table
from wilddie.games.savage.rules.areas import exposed
from wilddie.games.savage.rules.checks import RAISE
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.powers.aiming import prepare, reach_of, targets_of
from wilddie.games.savage.rules.powers.arcana import arcana_of, points_of
from wilddie.games.savage.rules.powers.book import Known, Power
from wilddie.games.savage.rules.powers.casting import hit_on
from wilddie.games.savage.rules.powers.legality import cast_objection
from wilddie.games.savage.rules.powers.restraints import restraint
from wilddie.games.savage.rules.powers.spells import borne_by, held_by
from wilddie.games.savage.rules.powers.upkeep import Renewal
from wilddie.games.savage.tactics import moves
from wilddie.games.savage.tactics.attacks import Plan
from wilddie.games.savage.tactics.odds import best_reaches, harm_from
from wilddie.games.savage.tactics.survey import Sighting, Survey

A_POINT: Final = 0.08  # how much better an attack must be for each Power Point that it costs
KEPT_FOR_ATTACKS: Final = 4
MOST_WARDED: Final = 3


def best_casting(survey: Survey, plan: Plan | None) -> Order | None:
    fighter = survey.fighter
    if fighter.can.raging or not points_of(fighter):
        return None
    arcana = arcana_of(fighter.profile)
    powers = [(known, arcana.way(known.name, [])) for known in arcana.powers]
    powers = [pair for pair in powers if pair[1].cost <= points_of(fighter)]
    for known, power in powers:
        if "heal" in power.success and fighter.tactics != AGGRESSIVE:
            order = _heal(survey, known, power)
            if order is not None:
                return order
    attack = _attack(survey, plan, [pair for pair in powers if pair[1].damage])
    early = survey.field.round <= 1 or (attack is None and plan is None)
    if early and not (survey.foes or fighter.tactics == AGGRESSIVE):
        for known, power in powers:
            order = _ward(survey, known, power) if _protects(power.success) else None
            if order is not None:
                return order
    return attack


def within_restraints(field: Field, order: Order) -> Order:
    """In place of what a power forbids: a walk for a run, and otherwise nothing."""
    fighter = order.actors[0]
    if not restraint(field, fighter, order):
        return order
    walk = moves.advance(Survey(field, fighter), None) if order.do == "run" else None
    if walk is None or restraint(field, fighter, walk):
        return Order("pass", [fighter], [])
    return walk


def _order(fighter: Fighter, known: Known, targets: list[Fighter]) -> Order:
    order = Order("cast", [fighter], targets)
    order.power = known.label
    return order


def _heal(survey: Survey, known: Known, power: Power) -> Order | None:
    field, fighter = survey.field, survey.fighter
    for friend in field.fighters:
        if friend.side != fighter.side or not (friend.profile.wild and friend.profile.acts):
            continue
        fresh = friend.wounds - friend.old_wounds
        fallen = friend.fate in ("bleeding", "unconscious") and fresh > 0
        if friend.can.machine or not (fallen or (fresh > 1 and not friend.out)):
            continue
        order = _order(fighter, known, [friend])
        gap, reach = field.space.distance(fighter, friend), reach_of(fighter, power)
        if gap <= reach:
            if not cast_objection(field, fighter, order):
                return order
        elif reach >= ADJACENT and gap <= 1.0 + survey.stride():
            return moves.step(survey, friend, gap - 1.0)
    return None


def _protects(outcome: Json) -> bool:
    armors = any(each["name"] == "extra-armor" for each in outcome.get("behaviours", []))
    return armors or any(
        each["to"] == ["attacked"] and each.get("add", 0) < 0
        for each in outcome.get("modifiers", [])
    )


def _ward(survey: Survey, known: Known, power: Power) -> Order | None:
    """One such power at a time, on itself and the Wild Cards at hand."""
    field, fighter = survey.field, survey.fighter
    if power.hostile or not power.duration or "choice" in power.data or held_by(field, fighter):
        return None
    friends = [
        friend
        for friend in field.standing
        if friend.side == fighter.side
        and friend is not fighter
        and friend.profile.wild
        and field.space.distance(fighter, friend) <= reach_of(fighter, power)
        and not borne_by(field, friend)
    ]
    spare = points_of(fighter) - power.cost - KEPT_FOR_ATTACKS
    further = (
        min(MOST_WARDED - 1, spare // max(1, power.data["more"])) if "more" in power.data else 0
    )
    if spare < 0:
        return None
    order = _order(fighter, known, [fighter, *friends[:further]])
    if cast_objection(field, fighter, order):
        order.targets = [fighter]
    return None if cast_objection(field, fighter, order) else order


def _attack(survey: Survey, plan: Plan | None, powers: list[tuple[Known, Power]]) -> Order | None:
    field, fighter = survey.field, survey.fighter
    best: Order | None = None
    most = 0.0 if plan is None else plan.value
    for known, usual in powers:
        harder = [name for name, each in usual.options.items() if "extra_dice" in each][:1]
        for options in [[], harder] if harder else [[]]:
            power = arcana_of(fighter.profile).way(known.name, options)
            for seen in survey.seen:
                order = _aimed(field, fighter, known, power, seen)
                if order is not None:
                    value = _worth(field, order) * seen.danger
                    if value > most:
                        best, most = order, value
    return best


def _aimed(
    field: Field, fighter: Fighter, known: Known, power: Power, seen: Sighting
) -> Order | None:
    """Nothing if it is out of reach or might catch a friend."""
    if seen.distance > reach_of(fighter, power):
        return None
    order = _order(fighter, known, [seen.enemy])
    order.options = power.taken
    if power.missiles > 1:
        order.dice = min(power.missiles, points_of(fighter) // max(1, power.cost))
    if power.template and not field.space.mapped:
        radius = 2.0 if power.cone else power.template / 2 + 0.5
        near = [f for f in exposed(field) if field.space.distance(f, seen.enemy) < radius]
        near = [f for f in near if f is not seen.enemy and not (power.cone and f is fighter)]
        if any(other.side == fighter.side for other in near):
            return None
        order.targets += [f for f in near if not f.out][: int(power.template) // 2]
    under = targets_of(field, fighter, order, power)
    if any(other.side == fighter.side for other in under) or cast_objection(field, fighter, order):
        return None
    return order


def _worth(field: Field, order: Order) -> float:
    table = Table(Tactic(), False)
    order.do = "roll"  # so that weighing it is not an action
    casting = prepare(table, field, order.actors[0], order)
    order.do = "cast"
    total = 0.0
    for n, mark in enumerate(casting.marks):
        dice = casting.dice[:1] if n and casting.count > 1 else casting.trait.dice
        _, hit, raised = casting.least(n)
        resisted = RAISE // 2 if casting.opposed else 0
        harms = []
        for grade in (1, 2):
            mark.grade = grade
            harms.append(
                0.0 if mark.target.out else harm_from(field, hit_on(table, field, casting, mark))
            )
        worth = best_reaches(dice, hit + resisted) * harms[0]
        worth += best_reaches(dice, raised + resisted) * (harms[1] - harms[0])
        total += worth * (1.0 - total) if casting.count > 1 else worth
    return total / (1.0 + A_POINT * casting.price)


def renews(question: Renewal) -> bool:
    caster = question.caster
    bearers = [question.field.by_id[spell["bearer"]] for spell in question.spells]
    wanted = caster.tactics != PLAIN and not all(bearer.out for bearer in bearers)
    return wanted and points_of(caster) - question.price >= KEPT_FOR_ATTACKS
