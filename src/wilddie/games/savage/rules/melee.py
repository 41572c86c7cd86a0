"""What the figures around them, and what they hold, do to a blow."""

from wilddie.core.rolls import Tally
from wilddie.core.space import ADJACENT
from wilddie.games.savage.rules.attack_roll import Attack
from wilddie.games.savage.rules.defences import unarmed_defender
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter


def close_terms(field: Field, attack: Attack, target: Fighter, tally: Tally) -> None:
    fighter = attack.fighter
    add_gang_up(field, fighter, target, attack.order.gang_up, tally)
    if unarmed_defender(target) and (fighter.can.counts_as_armed or not attack.weapon.unarmed):
        tally.add(field.terms.unarmed_defender)
    if (
        fighter.off_hand >= 0
        and _paired(fighter)
        and not (_paired(target) or target.profile.shields)
    ):
        if fighter.can.florentine:
            tally.add(fighter.can.florentine)
        blades = fighter.readied().melee and fighter.profile.weapons[fighter.off_hand].melee
        if blades and not any(weapon.natural for weapon in target.profile.weapons):
            tally.add(field.terms.two_weapons)


def add_gang_up(field: Field, fighter: Fighter, target: Fighter, bonus: int, tally: Tally) -> None:
    """`bonus` is as declared, or below 0 to have it counted."""
    if bonus < 0:
        bonus = gang_up(field, fighter, target)
    if bonus:
        if bonus > field.rules.gang_up_cap:
            bonus = field.rules.gang_up_cap
        term = field.terms.gang_up
        tally.put(term, term.amount * bonus)
        if resists := target.can.resist_gang_up:
            tally.put(resists, -min(bonus, resists.amount))
            bonus -= min(bonus, resists.amount)
        if (fences := target.can.florentine) and _paired(target):
            tally.put(fences, -min(bonus, fences.amount))


def _paired(fighter: Fighter) -> bool:
    return fighter.hand >= 0 and fighter.off_hand >= 0


def gang_up(field: Field, fighter: Fighter, target: Fighter) -> int:
    """SC-MELEE-1: the attacker's friends who stand next to the target."""
    space, cap = field.space, field.rules.gang_up_cap
    friends = -guards(field, fighter, target) if field.rules.allies_cancel_gang_up else 0
    # The first test of `Space.adjacent` is repeated here, to save a call for each friend.
    x, y, undeclared = target.x, target.y, not (space.ranges or space.contacts)
    for other in field.teams[fighter.side]:
        if other is fighter or other is target or other.paralysed or other.stunned:
            continue
        if (other.x == x and other.y == y and undeclared) or space.adjacent(other, target):
            friends += 1
            if friends == cap:
                break
    return friends if friends > 0 else 0


def guards(field: Field, fighter: Fighter, target: Fighter) -> int:
    """SA-MELEE-1. With no map a side shares one spot, so an ally must be in this melee too."""
    space, count = field.space, 0
    for ally in field.teams[target.side]:
        if ally is target or ally.stunned or ally.paralysed:
            continue
        if space.adjacent(ally, target) and (space.mapped or space.adjacent(ally, fighter)):
            count += 1
    return count


def in_reach(field: Field, fighter: Fighter, other: Fighter, reach: float) -> bool:
    """For a blow that is not its turn's attack. Under some rules that must be adjacent."""
    space = field.space
    if space.adjacent(fighter, other):
        return True
    near = field.rules.free_attacks_at_reach and ADJACENT < space.distance(fighter, other) <= reach
    return near and space.sees(fighter, other)
