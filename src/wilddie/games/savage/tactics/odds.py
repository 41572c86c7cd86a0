"""What an attack is worth, as a share of its target, and the best way to make it.

Each answer is worked out once, by the real rules on a pair of stand-in figures that hold only
what the question names. So it cannot depend on which fight happened to ask first.
"""

import math
from functools import lru_cache
from typing import Final

from mypy_extensions import i64, mypyc_attr

from wilddie.core.odds import chances
from wilddie.core.questions import Tactic
from wilddie.core.rolls import Die
from wilddie.core.space import ADJACENT, Space
from wilddie.core.table import Table
from wilddie.games.savage.rules.aiming import aim_at, strikes_in_melee
from wilddie.games.savage.rules.checks import RAISE
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.firing import hit_by
from wilddie.games.savage.rules.hands import rounds_for
from wilddie.games.savage.rules.hits import Hit, immunity, measure
from wilddie.games.savage.rules.legality import modes_for
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.weapons import Weapon

# As shares of a figure.
SHAKING: Final = 0.3
ALL_BUT_DOWN: Final = 0.8
DRAINING: Final = 0.06  # an energy shield
FUSS: Final = 1.05  # an option must be this much better than going without
MOST_PROFILES: Final = 256
MOST_OPTIONS: Final = 4000
NO_WILD_ATTACK: Final = -1


class Option:
    def __init__(self, worth: float, mode: str, called: str, wild: bool) -> None:
        self.worth = worth
        self.mode = mode
        self.called = called
        self.wild = wild


class Notes:
    """What a player would know of a character from its sheet."""

    def __init__(self, profile: Profile) -> None:
        close, far = _punch(profile, profile.unarmed), 0.0
        for weapon in profile.weapons:
            if weapon.melee:
                close = max(close, _punch(profile, weapon))
            elif not weapon.thrown:
                far = max(far, _punch(profile, weapon))
        self.brawler = close > 1.3 * far
        self.danger = max(1.0, close, far)
        self.options: dict[Matchup, Option] = {}


_notes: Final[dict[Profile, Notes]] = {}


def notes_on(profile: Profile) -> Notes:
    notes = _notes.get(profile)
    if notes is None:
        if len(_notes) >= MOST_PROFILES:
            _notes.clear()
        notes = _notes[profile] = Notes(profile)
    return notes


def _punch(profile: Profile, weapon: Weapon) -> float:
    """Damage a turn, roughly. A vehicle's gun is taken to have a fair shot behind it."""
    trait = profile.fighting if weapon.melee else profile.trait(weapon.ranged_skill)
    hits = best_reaches(trait.dice, 5 if trait.trained else 7) if profile.acts else 0.5
    return hits * (weapon.damage[0].mean + weapon.ap) * math.sqrt(weapon.rof)


def best_reaches(dice: list[Die], need: int) -> float:
    """The chance that any of these dice reaches that."""
    short = 1.0
    for die in dice:
        short *= _die_short_of(die, need)
    return 1.0 - short


@lru_cache(maxsize=MOST_OPTIONS)
def _die_short_of(die: Die, need: int) -> float:
    return _short_of(chances([die]), need)


def _short_of(sums: list[float], need: int) -> float:
    return min(1.0, math.fsum(sums[: max(0, need)]))


@mypyc_attr(free_list_len=1, acyclic=True)
class Matchup:
    """An attack being weighed. Set what differs, call `best`, and then leave it alone.

    It is the key to its own answer: it holds no fighter, and `__eq__` compares all that it holds.
    """

    def __init__(
        self, field: Field, fighter: Fighter, weapon: Weapon, target: Fighter, distance: float
    ) -> None:
        self.profile = fighter.profile
        self.weapon = weapon
        self.target = target.profile
        if distance <= ADJACENT:
            self.inches = 1.0
        elif strikes_in_melee(weapon, distance):
            self.inches = weapon.reach
        else:
            self.inches = weapon.ranges[weapon.band(distance)]
        self.light: i64 = field.light
        self.moved = fighter.moved > 0.0
        self.joker = fighter.joker
        self.own_wounds: i64 = fighter.wounds
        close = self.inches > ADJACENT and distance <= field.rules.prone_cover_beyond
        self.prone = target.prone and not close
        self.shaken = target.shaken
        self.wounds: i64 = target.wounds
        self.shield: i64 = target.shield
        self.stance = target.stance
        self.shift: i64 = 0  # on the roll, from what the stand-ins lack, such as other actions
        self.cover: i64 = 0
        self.gang_up: i64 = 0
        self.rounds: i64 = 1  # that it may fire
        self.wild_risk: i64 = NO_WILD_ATTACK  # per cent that a Wild Attack must gain
        self.spread = False  # whether a burst would have other targets
        self.paired = False  # one of two weapons, which rules out every mode
        self.limited = False  # it has had this turn's Frenzy or Rapid Fire

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Matchup)
            and (self.profile is other.profile and self.weapon is other.weapon)
            and (self.target is other.target and self.inches == other.inches)
            and (self.light == other.light and self.moved == other.moved)
            and (self.joker == other.joker and self.own_wounds == other.own_wounds)
            and (self.prone == other.prone and self.shaken == other.shaken)
            and (self.wounds == other.wounds and self.shield == other.shield)
            and (self.stance == other.stance and self.shift == other.shift)
            and (self.cover == other.cover and self.gang_up == other.gang_up)
            and (self.rounds == other.rounds and self.wild_risk == other.wild_risk)
            and (self.spread == other.spread and self.paired == other.paired)
            and self.limited == other.limited
        )

    def __hash__(self) -> int:
        """Of what differs most often. Compiled, this is many times quicker than a tuple's."""
        code: i64 = self.own_wounds + 4 * self.wounds + 16 * self.cover + 80 * self.gang_up
        code += 401 * self.shield + 2003 * (16 - self.shift) + 40009 * self.rounds
        code = 2 * code + self.moved
        code = 2 * code + self.joker
        code = 2 * code + self.prone
        code = 2 * code + self.shaken
        code = 2 * code + self.spread
        inches: i64 = int(self.inches)
        weapon: i64 = id(self.weapon)
        target: i64 = id(self.target)
        return code + 131 * inches + weapon + (target >> 3)

    def best(self, notes: Notes) -> Option:
        """`notes` are the attacker's."""
        known = notes.options
        option = known.get(self)
        if option is None:
            if len(known) >= MOST_OPTIONS:
                known.clear()
            option = known[self] = self._work_out()
        return option

    def _work_out(self) -> Option:
        field, inches = Field(self.profile.rules, Space()), self.inches
        field.light = self.light
        fighter = Fighter("a", "", "a", self.profile)
        fighter.moved = 1.0 if self.moved else 0.0
        fighter.joker, fighter.wounds = self.joker, self.own_wounds
        target = Fighter("b", "", "b", self.target)
        target.prone, target.shaken, target.stance = self.prone, self.shaken, self.stance
        target.wounds, target.shield = self.wounds, self.shield
        field.space.declare_cover(fighter, target, self.cover)
        best, most = Option(0.0, "single", "", False), 0.0
        for order in self._orders(fighter, target, strikes_in_melee(self.weapon, inches)):
            worth = value = self._worth(field, order, inches)
            value /= FUSS if order.mode != "single" else 1.0
            value /= FUSS**3 if order.called else 1.0
            value /= 1 + int(self.wild_risk) / 100 if order.flags else 1.0
            if value > most:
                best, most = Option(worth, order.mode, order.called, bool(order.flags)), value
        return best

    def _orders(self, fighter: Fighter, target: Fighter, melee: bool) -> list[Order]:
        weapon = self.weapon
        tried = ("single", "frenzy") if melee else ("single", "three-round", "double-tap", "burst")
        modes = ["single"] if self.paired else [m for m in modes_for(fighter, weapon) if m in tried]
        if self.limited:
            modes = [m for m in modes if m != "frenzy" and (m != "burst" or weapon.rof > 1)]
        aimable = not weapon.template and target.profile.acts
        orders = []
        for mode in modes:
            for called in ["", "head"] if aimable and mode != "burst" else [""]:
                for flags in [[], ["wild"]] if melee and self.wild_risk >= 0 else [[]]:
                    order = Order("attack", [fighter], [target], weapon)
                    order.mode, order.called, order.flags = mode, called, flags
                    order.modifier, order.gang_up = self.shift, self.gang_up
                    if melee or rounds_for(order, weapon) <= self.rounds:
                        orders.append(order)
        return orders

    def _worth(self, field: Field, order: Order, inches: float) -> float:
        table, target = Table(Tactic(), False), order.targets[0]
        attack = aim_at(table, field, order.actors[0], self.weapon, order, [target], inches)
        aim = attack.shots[0]
        hit = harm_from(field, hit_by(table, field, attack, aim, target, False))
        raised = harm_from(field, hit_by(table, field, attack, aim, target, True))
        need = aim.need - attack.bonus
        total = 0.0
        for shot in range(attack.count):
            dice = attack.dice[:1] if shot else attack.trait.dice
            worth = best_reaches(dice, need) * hit
            worth += best_reaches(dice, need + RAISE) * (raised - hit)
            total += worth if self.spread else worth * (1.0 - total)
        return total


def harm_from(field: Field, hit: Hit) -> float:
    if immunity(hit):
        return 0.0
    measure(field, hit)
    target = hit.target
    shaking = SHAKING if target.profile.acts and not target.shaken else 0.0
    left = target.profile.most_wounds - target.wounds + 1
    harm = so_far = DRAINING if target.shield else 0.0
    sums = chances(hit.dice)
    for raises in range(left + 1):
        wounds = max(raises, 1 if target.shaken and not target.can.hardy else 0)
        worth = 1.0 if wounds >= left else shaking + (ALL_BUT_DOWN - SHAKING) * wounds / left
        need = hit.need + raises * RAISE
        need = (need + 1) // 2 if hit.doubled else need
        if worth > so_far:
            harm += (1.0 - _short_of(sums, need - hit.bonus)) * (worth - so_far)
            so_far = worth
    return harm
