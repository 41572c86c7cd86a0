"""Routine blows: a simulator strikes the same few a million times, so each is set up only once.

The rules set it up the first time. After that its rolls are handed on to any pair who stand alike.
"""

import threading
from typing import Any, Final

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

MOST_KEPT: Final = 4096


class Blow:
    """An attack roll, and the damage of a hit and of a raise, as they are before any benny."""

    def __init__(self, table: Table, field: Field, attack: Attack, target: Fighter) -> None:
        aim = attack.shots[0]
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


_this_thread: Final = threading.local()  # a cluster's worker may play several fights at once


def routine_blow(table: Table, field: Field, order: Order) -> bool:
    """Play an ordinary attack, unless it depends on more than its `likeness` holds."""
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

    # A weapon belongs to one profile, so the two weapons stand for both sheets.
    friends = gang_up(field, fighter, target)
    likeness = (weapon, target.readied(), fighter.facts(), target.facts(), fighter.wounds, friends)
    kept: dict[Any, Blow] = _this_thread.__dict__
    blow = kept.get(likeness)
    if blow is None:
        if len(kept) >= MOST_KEPT:
            kept.clear()
        attack = prepare(table, field, fighter, order)[0]
        blow = kept[likeness] = Blow(table, field, attack, target)
    else:
        fighter.done.append("attack")
        fighter.rolled = True
        fighter.foe = target.id
    blow.strike(table, field, fighter, target)
    return True
