"""The best way for an `Attacker` to attack a `Mark`.

Each answer is worked out once, by the real rules on a pair of stand-in figures that hold only
what those two name. So it cannot depend on which fight happened to ask first.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from wilddie.core.questions import Tactic
from wilddie.core.space import ADJACENT, Space
from wilddie.core.table import Table
from wilddie.games.savage.rules.aiming import aim_at, strikes_in_melee
from wilddie.games.savage.rules.checks import RAISE
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.firing import hit_by
from wilddie.games.savage.rules.hands import rounds_for
from wilddie.games.savage.rules.legality import modes_for
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.weapons import Weapon
from wilddie.games.savage.tactics.odds import best_reaches, harm_from, notes_on

FUSS: Final = 1.05  # an option must be this much better than going without
MOST_REMEMBERED: Final = 30_000
SLOTS: Final = 1021  # a prime
OPTION_SLOTS: Final = 4096
NO_WILD_ATTACK: Final = -1
# The distances at which a weapon's odds differ, after its three range bands.
IN_CONTACT: Final = 3
AT_REACH: Final = 4


class Mark:
    """A target, as far as it bears on an attack. Those that are alike share one: see `mark_for`."""

    def __init__(self, target: Fighter, prone: bool, cover: i64, gang_up: i64) -> None:
        self.profile = target.profile
        self.notes = notes_on(target.profile)
        self.shaken = target.shaken
        self.vulnerable = target.is_vulnerable()
        self.wounds = target.wounds
        self.shield = target.shield
        self.stance = target.stance
        self.prone = prone
        self.cover = cover
        self.gang_up = gang_up
        self.number: i64 = 0  # in the order met
        self.next: Mark | None = None  # in its slot

    def fits(self, target: Fighter, prone: bool, cover: i64, gang_up: i64) -> bool:
        return (
            (self.profile is target.profile and self.shaken == target.shaken)
            and (self.vulnerable == target.is_vulnerable() and self.wounds == target.wounds)
            and (self.shield == target.shield and self.stance == target.stance)
            and (self.prone == prone and self.cover == cover and self.gang_up == gang_up)
        )


def mark_for(field: Field, target: Fighter, distance: float, cover: i64, gang_up: i64) -> Mark:
    prone = target.prone and not ADJACENT < distance <= field.rules.prone_cover_beyond
    profile: i64 = id(target.profile)
    shield: i64 = target.shield
    wounds: i64 = target.wounds
    code: i64 = (((shield * 4 + gang_up) * 4 + wounds) * 5 + cover) * 2 + prone
    slot: i64 = (code * 2 + target.shaken + profile) % SLOTS
    mark = _memory.marks[slot]
    last: Mark | None = None
    while mark is not None:
        if mark.fits(target, prone, cover, gang_up):
            return mark
        mark, last = mark.next, mark
    mark = Mark(target, prone, cover, gang_up)
    mark.number = _memory.make_room()
    if last is None:
        _memory.marks[slot] = mark
    else:
        last.next = mark
    return mark


@mypyc_attr(free_list_len=1, acyclic=True)
class Attacker:
    """A figure with one of its weapons. Set what differs, and from then on use its `known`.

    It holds no fighter, and `same_as` compares all that it holds.
    """

    def __init__(self, field: Field, fighter: Fighter, weapon: Weapon) -> None:
        self.profile = fighter.profile
        self.weapon = weapon
        self.light: i64 = field.light
        self.moved = fighter.moved > 0.0
        self.joker = fighter.joker
        self.wounds: i64 = fighter.wounds
        self.shift: i64 = 0  # on the roll, from what the stand-in lacks, such as other actions
        self.rounds: i64 = 1  # that it may fire
        self.wild_risk: i64 = NO_WILD_ATTACK  # per cent that a Wild Attack must gain
        self.spread = False  # whether a burst at an Extra would have other targets
        self.paired = False  # one of two weapons, which rules out every mode
        self.limited = False  # it has had this turn's Frenzy or Rapid Fire
        self.number: i64 = 0  # in the order met
        self.next: Attacker | None = None  # in its slot

    def same_as(self, other: "Attacker") -> bool:
        return (
            (self.profile is other.profile and self.weapon is other.weapon)
            and (self.light == other.light and self.moved == other.moved)
            and (self.joker == other.joker and self.wounds == other.wounds)
            and (self.shift == other.shift and self.rounds == other.rounds)
            and (self.wild_risk == other.wild_risk and self.spread == other.spread)
            and (self.paired == other.paired and self.limited == other.limited)
        )

    def known(self) -> "Attacker":
        """The one that all who are the same share, and with it the options worked out so far."""
        weapon: i64 = id(self.weapon)
        code: i64 = ((self.wild_risk * 16 + self.rounds) * 8 + self.shift) * 4 + self.wounds
        slot: i64 = ((code * 2 + self.moved) * 2 + self.joker + weapon) % SLOTS
        other = _memory.attackers[slot]
        last: Attacker | None = None
        while other is not None:
            if self.same_as(other):
                return other
            other, last = other.next, other
        self.number = _memory.make_room()
        if last is None:
            _memory.attackers[slot] = self
        else:
            last.next = self
        return self


@mypyc_attr(acyclic=True)
class Option:
    def __init__(self, attacker: Attacker, mark: Mark, band: i64) -> None:
        self.attacker = attacker
        self.mark = mark
        self.band = band
        self.worth = 0.0
        self.next: Option | None = None  # in its slot
        self.mode = "single"
        self.called = ""
        self.wild = False


def best_option(attacker: Attacker, mark: Mark, distance: float) -> Option:
    weapon = attacker.weapon
    band: i64 = IN_CONTACT
    if distance > ADJACENT:
        band = AT_REACH if strikes_in_melee(weapon, distance) else weapon.band(distance) % 3
    slot: i64 = (attacker.number * 1237 + mark.number * 5 + band) & (OPTION_SLOTS - 1)
    option = _memory.options[slot]
    last: Option | None = None
    while option is not None:
        if option.attacker is attacker and option.mark is mark and option.band == band:
            return option
        option, last = option.next, option
    option = _work_out(attacker, mark, band)
    _memory.make_room()
    if last is None:
        _memory.options[slot] = option
    else:
        last.next = option
    return option


def most_worth(weapon: Weapon) -> float:
    """No option with it is worth more: a whole figure for each target that it can have."""
    return float(weapon.rof)


class Memory:
    """It outlives a fight, and forgets everything when it is full.

    Each slot holds a chain, with the oldest and so the commonest first. Compiled, that is several
    times as quick to search as a dict.
    """

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.marks: list[Mark | None] = [None] * SLOTS
        self.attackers: list[Attacker | None] = [None] * SLOTS
        self.options: list[Option | None] = [None] * OPTION_SLOTS
        self.size = 0

    def make_room(self) -> int:
        """For one more thing, whose number it returns."""
        if self.size >= MOST_REMEMBERED:
            self.forget()
        self.size += 1
        return self.size


_memory: Final = Memory()


def _work_out(attacker: Attacker, mark: Mark, band: i64) -> Option:
    field, weapon = Field(attacker.profile.rules, Space()), attacker.weapon
    inches = (
        1.0 if band == IN_CONTACT else weapon.reach if band == AT_REACH else weapon.ranges[band]
    )
    field.light = attacker.light
    fighter = Fighter("a", "", "a", attacker.profile)
    fighter.moved = 1.0 if attacker.moved else 0.0
    fighter.joker, fighter.wounds = attacker.joker, attacker.wounds
    target = Fighter("b", "", "b", mark.profile)
    target.prone, target.shaken, target.stance = mark.prone, mark.shaken, mark.stance
    target.wounds, target.shield = mark.wounds, mark.shield
    field.space.declare_cover(fighter, target, mark.cover)
    melee = strikes_in_melee(weapon, inches)
    spread = attacker.spread and not (melee or mark.profile.most_wounds)
    exposed = field.terms.vulnerable.amount if mark.vulnerable and not weapon.template else 0
    best, most = Option(attacker, mark, band), 0.0
    for order in _orders(attacker, fighter, target, melee):
        order.modifier, order.gang_up = attacker.shift + exposed, mark.gang_up
        worth = value = _worth(field, order, weapon, inches, spread)
        value /= FUSS if order.mode != "single" else 1.0
        value /= FUSS**3 if order.called else 1.0
        value /= 1 + int(attacker.wild_risk) / 100 if order.flags else 1.0
        if value > most:
            best.mode, best.called, best.wild = order.mode, order.called, bool(order.flags)
            best.worth, most = worth, value
    return best


def _orders(attacker: Attacker, fighter: Fighter, target: Fighter, melee: bool) -> list[Order]:
    weapon = attacker.weapon
    tried = ("single", "frenzy") if melee else ("single", "three-round", "double-tap", "burst")
    modes = ["single"] if attacker.paired else [m for m in modes_for(fighter, weapon) if m in tried]
    if attacker.limited:
        modes = [m for m in modes if m != "frenzy" and (m != "burst" or weapon.rof > 1)]
    aimable = not weapon.template and target.profile.acts
    orders = []
    for mode in modes:
        for called in ["", "head"] if aimable and mode != "burst" else [""]:
            for flags in [[], ["wild"]] if melee and attacker.wild_risk >= 0 else [[]]:
                order = Order("attack", [fighter], [target], weapon)
                order.mode, order.called, order.flags = mode, called, flags
                if melee or rounds_for(order, weapon) <= attacker.rounds:
                    orders.append(order)
    return orders


def _worth(field: Field, order: Order, weapon: Weapon, inches: float, spread: bool) -> float:
    table, target = Table(Tactic(), False), order.targets[0]
    attack = aim_at(table, field, order.actors[0], weapon, order, [target], inches)
    aim = attack.shots[0]
    hit = harm_from(field, hit_by(table, field, attack, aim, target, False))
    raised = harm_from(field, hit_by(table, field, attack, aim, target, True))
    need = aim.need - attack.bonus
    total = 0.0
    for shot in range(attack.count):
        dice = attack.dice[:1] if shot else attack.trait.dice
        worth = best_reaches(dice, need) * hit
        worth += best_reaches(dice, need + RAISE) * (raised - hit)
        total += worth if spread else worth * (1.0 - total)
    return total
