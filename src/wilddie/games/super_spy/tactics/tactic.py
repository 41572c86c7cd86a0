"""The answer to each of the skirmish's questions."""

from typing import Any, Final

from wilddie.core.data import Json
from wilddie.core.questions import Offer, Question, Tactic
from wilddie.core.styles import AGGRESSIVE, CAUTIOUS, PLAIN
from wilddie.games.super_spy.rules.attack import ExtraAttack, GadgetChoice
from wilddie.games.super_spy.rules.checks import Luck
from wilddie.games.super_spy.rules.close_combat import Charged
from wilddie.games.super_spy.rules.orders import Activation
from wilddie.games.super_spy.rules.reactions import Reactions, Reconsider
from wilddie.games.super_spy.rules.shot import TRADEMARK
from wilddie.games.super_spy.rules.state import ACTIVATIONS, Skirmish
from wilddie.games.super_spy.rules.unit import Unit
from wilddie.games.super_spy.tactics.firing import cover_from, worth
from wilddie.games.super_spy.tactics.missions import errand
from wilddie.games.super_spy.tactics.orders import activate
from wilddie.games.super_spy.tactics.styles import broken

# Luck is spent on each kind of roll only while more than this is left.
LUCK_KEPT: Final = {"wounds": 0, "task": 0, "attack on a Name": 1, "morale": 2, "attack": 3}


class SpyTactic(Tactic):
    def answer(self, question: Question[Any]) -> Any:
        if isinstance(question, Activation):
            return activate(question.fight)
        if isinstance(question, Reactions):
            return question.read(_reactions(question))
        if isinstance(question, Charged):
            return _charged(question)
        if isinstance(question, GadgetChoice):
            return _defence_gadget(question)
        return question.default()

    def takes(self, offer: Offer) -> bool:
        if not isinstance(offer, Luck):
            return isinstance(offer, Reconsider)
        if offer.unit.tactics == PLAIN:
            return False
        unit, kept = offer.unit, LUCK_KEPT.get(offer.about_what, 99)
        if not isinstance(offer, ExtraAttack):
            return unit.luck > kept
        # A main Name's Luck has a whole mission to last through.
        spare = unit.luck > kept + 2 * (unit.profile.role == "main")
        keen = unit.tactics == AGGRESSIVE or (spare and unit.tactics != CAUTIOUS)
        return keen and (len(offer.shots) == 1 or offer.shot is max(offer.shots, key=worth))


def plays_itself(fight: Skirmish, question: Json) -> bool:
    """Whether the tactic should answer this in solo play. With no map, people say who sees what."""
    sighting = question["purpose"] in ("reactions", "overwatch") and not fight.space.mapped
    return bool(fight.solo) and question["side"] == fight.solo and not sighting


def _charged(question: Charged) -> str:
    unit = question.unit
    if unit.tactics == PLAIN:
        return "stand"
    if unit.tactics == CAUTIOUS or broken(question.fight, unit):
        return "run"
    return TRADEMARK if TRADEMARK in question.options() else question.default()


def _reactions(question: Reactions) -> list[Any]:
    fight, order = question.fight, question.order
    if question.who == fight.security:
        return [*question.ticked]
    answers: list[Any] = []
    for chance in question.offered:
        unit = chance.unit
        # Reacting would cost it its own move in the end phase.
        busy = fight.phase == ACTIVATIONS and errand(fight, unit) is not None
        police = order.unit.side == fight.security
        if unit.tactics == PLAIN or busy or (police and not unit.dangerous) or broken(fight, unit):
            continue
        ducks = unit is order.target and (not chance.fires or unit.tactics == CAUTIOUS)
        moves = _dives(fight, unit, order.unit) if ducks else []
        if moves:
            answers.append({"who": unit.id, "do": "move", **moves[0]})
        elif chance.fires:
            answers.append(f"{unit.id}:{TRADEMARK}" if unit.has_trademark_weapon() else unit.id)
    return answers


def _dives(fight: Skirmish, unit: Unit, enemy: Unit) -> list[Json]:
    if unit.pinned or unit.tactics == AGGRESSIVE:
        return []
    return cover_from(fight, unit, enemy, fight.book.reaction_move)


def _defence_gadget(question: GadgetChoice) -> str:
    shot = question.shot
    if question.unit.tactics == PLAIN or not shot.firer.profile.named:
        return ""
    return next(iter(question.options()))
