"""Routine blows: a simulator strikes the same few a million times, so each is set up only once.

The rules set it up the first time. After that its rolls are handed on to any pair who stand alike.
"""

import threading
from typing import Final

from wilddie.core.space import ADJACENT
from wilddie.core.table import Table
from wilddie.games.savage.rules.attack_roll import Attack
from wilddie.games.savage.rules.attacks import prepare
from wilddie.games.savage.rules.checks import make
from wilddie.games.savage.rules.damage import deal_damage
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.firing import hit_by
from wilddie.games.savage.rules.hands import take_up
from wilddie.games.savage.rules.hits import immunity, measure
from wilddie.games.savage.rules.melee import gang_up
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.reactions import counterattack

SLOTS: Final = 8191  # a prime, and about 25 MB when full. A blow that wants a taken one has it


class Blow:
    """An attack roll, and the damage of a hit and of a raise, as they are before any benny."""

    def __init__(self, table: Table, field: Field, attack: Attack, target: Fighter) -> None:
        fighter, aim = attack.fighter, attack.shots[0]
        # What it holds good for. A weapon belongs to one profile, and so stands for a whole sheet.
        self.weapon = attack.weapon
        self.held = target.readied()
        self.own = fighter.facts()
        self.theirs = target.facts()
        self.wounds = fighter.wounds
        self.friends = gang_up(field, fighter, target)

        self.attack = attack
        self.aim = aim
        self.bonus = attack.bonus
        self.hit = hit_by(table, field, attack, aim, target, False)
        self.raised = hit_by(table, field, attack, aim, target, True)
        self.damage_bonus = self.hit.bonus
        self.toughness = measure(field, self.hit)
        self.harmless = immunity(self.hit) is not None

    def strike(self, table: Table, field: Field, fighter: Fighter, target: Fighter) -> None:
        attack = self.attack
        attack.who = fighter.id
        attack.fighter = fighter
        attack.target = self.aim.target = target
        attack.bonus = self.bonus
        attack.confirmed = attack.critical = False
        field.attacks += 1
        successes = make(table, field, attack)
        if successes and not self.harmless:
            hit = self.raised if successes > 1 else self.hit
            hit.who = fighter.id
            hit.attacker = fighter
            hit.target = target
            hit.bonus = self.damage_bonus
            hit.need = self.toughness.bonus + target.shield
            deal_damage(table, field, hit, self.toughness)
        elif target.can.counterattack:
            counterattack(table, field, attack)


_this_thread: Final = threading.local()


def _blows_for(field: Field) -> list[Blow | None]:
    """Each thread keeps its own, as a cluster's worker may play several fights at once."""
    if not hasattr(_this_thread, "blows"):
        _this_thread.blows = [None] * SLOTS
    blows: list[Blow | None] = _this_thread.blows
    field.blows = blows
    return blows


def routine_blow(table: Table, field: Field, order: Order) -> bool:
    """Play an ordinary attack, unless it depends on more than a `Blow` holds good for."""
    fighter, target, weapon = order.actors[0], order.targets[0], order.weapon
    space = field.space
    if (
        (weapon is None or not weapon.routine or table.explaining or target.profile.erratic)
        or (field.leaders or field.light or field.spells or space.covers or fighter.stalled)
        or (space.distance(fighter, target) > ADJACENT or target.out)
        or (space.mapped and space.cover(fighter, target))
        or (weapon.mark and weapon.name not in field.marked)
    ):
        return False
    if weapon.index != fighter.hand:
        take_up(table, fighter, weapon, False)
    if (
        (fighter.done or fighter.more or fighter.off_hand >= 0 or fighter.fatigue)
        or (fighter.distracted or fighter.bound or fighter.held_by or fighter.supports)
        or (fighter.provoked or fighter.adrenaline or fighter.cowed)
        or (target.vulnerable or target.bound or target.pinning or target.trapped)
        or (target.stance or target.full_defense or target.tricked or target.off_hand >= 0)
        or (target.surprised or target.paralysed or (target.profile.attacked and target.pinned()))
    ):
        return False

    blows = field.blows or _blows_for(field)
    held, wounds, friends = target.readied(), fighter.wounds, gang_up(field, fighter, target)
    own, theirs = fighter.facts(), target.facts()
    slot = (weapon.scatter + 3 * held.scatter + own + 7 * theirs + (5 * wounds + friends)) % SLOTS
    blow = blows[slot]
    if (
        (blow is not None and blow.weapon is weapon and blow.held is held)
        and (blow.own == own and blow.theirs == theirs)
        and (blow.wounds == wounds and blow.friends == friends)
    ):
        fighter.done.append("attack")
        fighter.rolled = True
        fighter.foe = target.id
    else:
        blow = blows[slot] = Blow(table, field, prepare(table, field, fighter, order)[0], target)
    blow.strike(table, field, fighter, target)
    return True
