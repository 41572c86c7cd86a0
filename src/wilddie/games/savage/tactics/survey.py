"""What a figure sees as it weighs its turn."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from wilddie.core.space import ADJACENT, Space
from wilddie.core.terrain import OUT_OF_SIGHT
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import NOBODY, Fighter
from wilddie.games.savage.rules.movement import STANDING_UP, movement_left
from wilddie.games.savage.rules.weapons import Weapon
from wilddie.games.savage.tactics.matchups import mark_for
from wilddie.games.savage.tactics.odds import notes_on
from wilddie.games.savage.tactics.plain import at_hand, lit

MOST_WEIGHED: Final = 4
MOST_LOOKED_AT: Final = 16
MOST_LOOKED_AT_ON_A_MAP: Final = 6


def cover_of(space: Space, attacker: Fighter, target: Fighter) -> int:
    """Its grade, or `OUT_OF_SIGHT`."""
    if not space.mapped or space.covers or space.sights:
        return space.cover(attacker, target) if space.sees(attacker, target) else OUT_OF_SIGHT
    return space.terrain.sightline((attacker.x, attacker.y), (target.x, target.y))


def _nearest(field: Field, fighter: Fighter) -> list[Fighter]:
    """Sorted as they are met, since most are no nearer than the last."""
    space = field.space
    most = MOST_LOOKED_AT_ON_A_MAP if space.mapped else MOST_LOOKED_AT
    nearest: list[Fighter] = []
    furthest = -math.inf
    for other in field.standing:
        if other.side == fighter.side:
            continue
        distance = space.distance(fighter, other)
        if distance >= furthest:
            if len(nearest) < most:
                nearest.append(other)
                furthest = distance
            continue
        at = len(nearest) - 1
        while at and space.distance(fighter, nearest[at - 1]) > distance:
            at -= 1
        nearest.insert(at, other)
        if len(nearest) > most:
            nearest.pop()
            furthest = space.distance(fighter, nearest[-1])
    return nearest


@mypyc_attr(acyclic=True)
class Sighting:
    def __init__(self, field: Field, enemy: Fighter, distance: float, cover: int) -> None:
        self.enemy = enemy
        self.distance = distance
        self.cover = cover
        self.mark = mark_for(field, enemy, distance, cover, 0)
        notes = self.mark.notes
        self.brawler = notes.brawler and not enemy.aboard
        self.danger = notes.danger
        if enemy.aboard:
            self.danger = max(notes.danger, notes_on(field.by_id[enemy.aboard].profile).danger)

    def stands_for(self, other: Fighter, distance: float) -> bool:
        enemy = self.enemy
        return (
            other.profile is enemy.profile
            and distance == self.distance
            and other.shaken == enemy.shaken
            and other.wounds == enemy.wounds
            and other.prone == enemy.prone
            and other.shield == enemy.shield
            and other.aboard == enemy.aboard
        )


@mypyc_attr(free_list_len=1, acyclic=True)
class Survey:
    def __init__(self, field: Field, fighter: Fighter) -> None:
        self.field = field
        self.fighter = fighter
        space = field.space
        self.enemies = _nearest(field, fighter)  # the nearest few, nearest first
        touching = bool(space.contacts)
        self.seen: list[Sighting] = []  # one of each kind that is in view
        for n, enemy in enumerate(self.enemies):
            distance = space.distance(fighter, enemy)
            touching = touching or distance <= ADJACENT
            if enemy.aboard and field.enclosed(enemy):
                enemy = self.enemies[n] = field.by_id[enemy.aboard]
                distance = space.distance(fighter, enemy)
            if len(self.seen) < MOST_WEIGHED and self._is_new(enemy, distance):
                cover = cover_of(space, fighter, enemy)
                if cover != OUT_OF_SIGHT and lit(field, fighter, distance):
                    self.seen.append(Sighting(field, enemy, distance, cover))
        self.foes = field.next_to(fighter) if touching else NOBODY
        weapons = field.weapons_of(fighter)[:-1] if fighter.aboard else fighter.profile.weapons
        self.weapons = weapons  # it may be the profile's own list, so it is never changed
        for weapon in weapons:
            if not self._free(weapon):
                self.weapons = [other for other in self.weapons if other is not weapon]
        self.notes = notes_on(fighter.profile)
        self.brawler = self.notes.brawler

    def _is_new(self, enemy: Fighter, distance: float) -> bool:
        space = self.field.space
        if not (space.mapped or space.covers):
            for other in self.seen:
                if other.stands_for(enemy, distance):
                    return False
        return True

    def _free(self, weapon: Weapon) -> bool:
        """A mounted gun is left to a better shot whose turn is still to come."""
        field, fighter = self.field, self.fighter
        if weapon.on_vehicle:
            own = fighter.profile.trait(weapon.ranged_skill).rating.step
            for members in field.queue:
                for other in members:
                    mate = other.aboard == fighter.aboard and other.can_react()
                    if mate and other.profile.trait(weapon.ranged_skill).rating.step > own:
                        return False
        return at_hand(field, fighter, weapon)

    def rooted(self) -> bool:
        """It makes one move a turn, apart from getting up."""
        fighter = self.fighter
        if self.foes or fighter.aboard or fighter.planted:
            return True
        return fighter.moved != 0.0 and (fighter.prone or fighter.moved != STANDING_UP)

    def stride(self) -> float:
        """How far it could walk now, getting up first."""
        if self.rooted():
            return 0.0
        if self.fighter.prone:
            return max(0.0, self.fighter.pace() - STANDING_UP)
        return movement_left(self.field, self.fighter)
