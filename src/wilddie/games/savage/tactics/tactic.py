"""The answer to each question of a Savage Worlds fight."""

from typing import Any, Final

from wilddie.core.questions import Offer, Question, Tactic
from wilddie.core.rolls import Roll
from wilddie.core.space import ADJACENT
from wilddie.core.styles import AGGRESSIVE, PLAIN
from wilddie.games.savage.rules.checks import TARGET_NUMBER, Check
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import SoakQuestion
from wilddie.games.savage.rules.hits import Hit
from wilddie.games.savage.rules.legality import why_not_act
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.powers.points import Boost
from wilddie.games.savage.rules.powers.upkeep import Renewal
from wilddie.games.savage.rules.reactions import FreeAttackQuestion
from wilddie.games.savage.rules.rerolls import Reroll
from wilddie.games.savage.rules.turns import Turn
from wilddie.games.savage.tactics import moves
from wilddie.games.savage.tactics.attacks import best_plan
from wilddie.games.savage.tactics.declaring import order_for
from wilddie.games.savage.tactics.odds import best_reaches
from wilddie.games.savage.tactics.plain import close_in, plain_order
from wilddie.games.savage.tactics.powers import best_casting, renews, within_restraints
from wilddie.games.savage.tactics.styles import bennies_kept, broken
from wilddie.games.savage.tactics.survey import Survey

LIFE_OR_DEATH: Final = ("incapacitation", "bleeding out", "heart attack")
WORTH_A_SPARE_BENNY: Final = ("attack", "cast", "recover", "stabilise", "dive clear")
FAIR_CHANCE: Final = 0.4


class SavageTactic(Tactic):
    def answer(self, question: Question[Any]) -> Any:
        if isinstance(question, Turn):
            field = question.field
            order = _turn(field, field.acting[0])
            return within_restraints(field, order) if field.spells else order
        if isinstance(question, SoakQuestion) and _soaks(question):
            return "soak"
        if isinstance(question, FreeAttackQuestion) and question.fighter.tactics != PLAIN:
            return "attack"
        if isinstance(question, Renewal) and renews(question):
            return "renew"
        return question.default()

    def tempted(self, roll: Roll) -> bool:
        return not isinstance(roll, Check) or not (roll.successes or roll.fighter.tactics == PLAIN)

    def takes(self, offer: Offer) -> bool:
        if isinstance(offer, Reroll):
            return self.tempted(offer.check) and (offer.edge is not None or _pays(offer.check))
        if isinstance(offer, Boost):
            return self.tempted(offer.check)
        hit = offer.about
        if isinstance(hit, Hit) and offer.purpose == "reroll damage":
            wasted = hit.total_for(hit.values[0]) < hit.need
            return wasted and _has_spare_benny(hit.attacker)
        return False


def _has_spare_benny(fighter: Fighter) -> bool:
    """Only its own count: the GM's pool is kept for Soaking."""
    return fighter.tactics != PLAIN and fighter.bennies > bennies_kept(fighter)


def _soaks(question: SoakQuestion) -> bool:
    """A long shot is tried only against wounds that would end its fight."""
    soaker, target = question.soaker, question.target
    if soaker.tactics == PLAIN:
        return False
    if soaker is not target or target.wounds + question.wounds > target.profile.most_wounds:
        return True
    need = TARGET_NUMBER + soaker.wound_penalty() + soaker.fatigue
    return best_reaches(soaker.profile.vigor.dice, need) >= FAIR_CHANCE


def _pays(check: Check) -> bool:
    """Whether a failure is worth a benny."""
    if check.purpose in LIFE_OR_DEATH:
        return True
    spare = check.purpose in WORTH_A_SPARE_BENNY and _has_spare_benny(check.fighter)
    if not spare and check.purpose != "soak":
        return False
    return best_reaches(check.dice, check.need - check.bonus) >= FAIR_CHANCE


def _turn(field: Field, fighter: Fighter) -> Order:
    if fighter.tactics == PLAIN or fighter.compelled or fighter.pinned():
        return plain_order(field, fighter)
    able = not why_not_act(field, fighter)
    if not able and fighter.prone and not field.next_to(fighter):
        return Order("pass", [fighter], [])
    survey = Survey(field, fighter)
    if survey.enemies and fighter.rolled and fighter.more and field.rules.repeat_actions:
        return _next_action(survey, able)
    if not survey.enemies or fighter.rolled or (fighter.done and "attack" in fighter.done):
        return Order("pass", [fighter], [])
    if broken(field, fighter):
        return moves.flee(survey)
    order = _first_aid(survey) or moves.man_a_gun(survey) if able and not fighter.done else None
    if order is not None:
        return order
    plan = best_plan(survey)
    if fighter.profile.casts and able:
        order = best_casting(survey, plan)
        if order is not None:
            return order
    if plan is None:
        return _seek(survey, able)
    order = moves.brake(survey) or moves.advance(survey, plan) or moves.take_cover(survey, plan)
    return order or (order_for(survey, plan) if able else Order("pass", [fighter], []))


def _next_action(survey: Survey, able: bool) -> Order:
    plan = best_plan(survey) if able else None
    return order_for(survey, plan) if plan else Order("pass", [survey.fighter], [])


def _seek(survey: Survey, able: bool) -> Order:
    """With no attack to make from here it closes in, at a run if a walk would not bring one."""
    field, fighter, nearest = survey.field, survey.fighter, survey.enemies[0]
    distance, stride = field.space.distance(fighter, nearest), survey.stride()
    order = moves.advance(survey, None)
    falls_short = distance - 1.0 > stride > 0.0 and (order is None or order.amount == stride)
    if falls_short and able and not (fighter.prone or fighter.done):
        order = Order("run", [fighter], [])
        order.flags = ["stay"]
    return order or close_in(field, fighter, nearest, distance)


def _first_aid(survey: Survey) -> Order | None:
    """Stop a friend's bleeding or, as a Medic with a kit, patch up one who is badly hurt."""
    field, fighter = survey.field, survey.fighter
    busy = survey.foes or fighter.tactics == AGGRESSIVE or fighter.can.raging
    if busy or not survey.notes.healer:
        return None
    medic = fighter.can.medic is not None and fighter.kit_uses > 0
    for friend in field.fighters:
        if not (friend.out or friend.wounds) or friend.side != fighter.side:
            continue
        if friend is fighter or not friend.profile.wild:
            continue
        failing = friend.fate in ("bleeding", "dying")
        hurt = friend.fate == "unconscious" or (friend.wounds > 1 and not friend.out)
        hurt = hurt and not friend.can.machine
        if not (failing or (medic and hurt and fighter.id not in friend.treated_by)):
            continue
        gap = field.space.distance(fighter, friend)
        if gap <= ADJACENT and friend.profile.acts:
            order = Order("task", [fighter], [friend])
            order.task = "stabilise" if failing else "heal"
            return order
        if ADJACENT < gap <= 1.0 + survey.stride() * (2 if failing else 1):
            return moves.step(survey, friend, gap - 1.0)
    return None
