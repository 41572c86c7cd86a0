"""The exact odds of an attack order, before any benny."""

from collections.abc import Callable
from functools import partial
from typing import Final

from wilddie.core.odds import OddsTable
from wilddie.core.questions import Tactic
from wilddie.core.table import AutoTable
from wilddie.dice.source import GivenDice
from wilddie.errors import Refused
from wilddie.games.savage.rules.attack_roll import Attack
from wilddie.games.savage.rules.attacks import prepare_all, shoot
from wilddie.games.savage.rules.checks import RAISE
from wilddie.games.savage.rules.damage import land
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.hits import Hit
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.powers.aiming import prepare
from wilddie.games.savage.rules.powers.casting import hit_on, hits_on
from wilddie.games.savage.rules.powers.odds import FAILS, RESISTED, hold_chances
from wilddie.games.savage.rules.powers.roll import Casting
from wilddie.games.savage.rules.turns import open_action

MISSED: Final = 0
HIT: Final = 1
HURT: Final = 2
MOST_THROWS: Final = 10_000

# How the target stands: MISSED, HIT or HURT; Shaken; wounds dealt; out; its energy shield.
State = tuple[int, bool, int, bool, int]


def _told_apart(attack: Attack) -> int:
    """The highest value of a die that matters for itself, beyond missing, hitting or raising.

    Misses differ if one may strike through an obstacle, and among several targets it matters
    which die is the lowest, since the Wild Die stands in for that one.
    """
    shared = any(aim is not attack.shots[0] for aim in attack.shots)
    least = attack.need - attack.bonus
    if shared and len(attack.dice) > attack.count > 1:
        highest, above = least + RAISE - 1, 1
    elif attack.order.obstacle:
        highest, above = least - 1, 2
    else:
        return 1
    if (max(1, highest) + above) ** len(attack.dice) > MOST_THROWS:
        raise Refused("there are too many ways for these dice to fall to give exact odds")
    return max(1, highest)


class Forecast:
    """What becomes of the order's first target. Wounds from `most` up are lumped together."""

    def __init__(self, field: Field, order: Order, most: int) -> None:
        """This uses up `field`, so pass a copy."""
        field.previewing = True
        field.tied = []
        self.field = field
        self.target = order.targets[0]
        self.most = most
        no_dice = AutoTable(GivenDice([]), Tactic(), True)
        for fighter in order.actors:
            open_action(no_dice, field, fighter, order)
        casters = order.actors if order.do == "cast" else []
        self.castings = [prepare(no_dice, field, fighter, order) for fighter in casters]
        self.attacks = [] if casters else prepare_all(no_dice, field, order)
        self.miss = 0.0
        self.no_effect = 0.0
        self.shaken = 0.0
        self.wounds: dict[int, float] = {}
        self.down = 0.0
        self._table = OddsTable(Tactic(), most)
        self._wounds_before = self.target.wounds
        self._hits: dict[tuple[int, ...], list[Hit]] = {}
        target = self.target
        states = {(MISSED, target.shaken, 0, False, target.shield): 1.0}
        for attack in self.attacks:
            attack.naturals = _told_apart(attack)
            states = self._after(partial(shoot, self._table, field, attack), states)
        for casting in self.castings:
            if not casting.power.damage:
                raise Refused(f"{casting.power.name} does no damage, so it has no odds of wounds")
            if casting.opposed:
                states = self._land_volleys(self._contested(casting), states)
            else:
                states = self._after(partial(hits_on, self._table, field, casting, target), states)
        self._sum_up(states)

    def _after(
        self, volley: Callable[[], list[Hit]], states: dict[State, float]
    ) -> dict[State, float]:
        def roll(start: int) -> tuple[int, ...]:
            self._restore((MISSED, False, 0, False, 0))
            hits = [h for h in volley() if h.target is self.target]
            kinds = tuple([2 if hit.raised else 0 if hit.shelter else 1 for hit in hits])
            self._hits[kinds] = hits
            return kinds

        return self._land_volleys(self._table.advance({0: 1.0}, roll), states)

    def _contested(self, casting: Casting) -> dict[tuple[int, ...], float]:
        self._hits[()] = []
        casting.marks = [mark for mark in casting.marks if mark.target is self.target]
        if not casting.marks:
            return {(): 1.0}
        mark, shares = casting.marks[0], hold_chances(self._table, self.field, casting)
        volleys: dict[tuple[int, ...], float] = {(): shares[FAILS] + shares[RESISTED]}
        for grade in (1, 2):
            mark.grade = grade
            self._hits[(grade,)] = [hit_on(self._table, self.field, casting, mark)]
            volleys[(grade,)] = shares[RESISTED + grade]
        return volleys

    def _land_volleys(
        self, volleys: dict[tuple[int, ...], float], states: dict[State, float]
    ) -> dict[State, float]:
        # Volleys that begin alike share the work of their first hits.
        landed: dict[tuple[int, ...], dict[State, float]] = {(): states}
        merged: dict[State, float] = {}
        for kinds, chance in volleys.items():
            for n, hit in enumerate(self._hits[kinds]):
                if kinds[: n + 1] not in landed:
                    landed[kinds[: n + 1]] = self._land(hit, landed[kinds[:n]])
            for state, share in landed[kinds].items():
                merged[state] = merged.get(state, 0.0) + chance * share
        return merged

    def _land(self, hit: Hit, states: dict[State, float]) -> dict[State, float]:
        target, can, edge = self.target, hit.attacker.can, hit.doubled
        first_only = edge is can.first_dead_shot or edge is can.first_mighty_blow

        def stage(state: State) -> State:
            if state[3]:
                return state
            self._restore(state)
            hit.doubled = None if first_only and state[0] != MISSED else edge
            land(self._table, self.field, hit)
            hurt = target.harm > 0 or (target.shaken and not state[1])
            stands = max(state[0], HURT if hurt else HIT)
            return stands, target.shaken, min(target.harm, self.most), target.out, target.shield

        landed = self._table.advance(states, stage)
        hit.doubled = edge
        return landed

    def _restore(self, state: State) -> None:
        target = self.target
        _, target.shaken, target.harm, target.out, target.shield = state
        target.wounds = min(self._wounds_before + target.harm, target.profile.most_wounds)
        target.fate = ""

    def _sum_up(self, states: dict[State, float]) -> None:
        for (stands, _, wounds, out, _), chance in sorted(states.items()):
            if out or self._wounds_before + wounds > self.target.profile.most_wounds:
                self.down += chance
            if wounds:
                self.wounds[wounds] = self.wounds.get(wounds, 0.0) + chance
            elif stands == HURT:
                self.shaken += chance
            elif stands == HIT:
                self.no_effect += chance
            else:
                self.miss += chance
        self.wounds = dict(sorted(self.wounds.items()))
