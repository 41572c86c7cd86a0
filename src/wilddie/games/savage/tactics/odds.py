"""What a figure is worth as an enemy, and what a hit is worth as a share of its target."""

import math
from itertools import accumulate
from typing import Final

from wilddie.core.odds import chances
from wilddie.core.rolls import Die
from wilddie.games.savage.rules.checks import RAISE
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.hits import Hit, immunity, measure
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.weapons import Weapon

# As shares of a figure.
SHAKING: Final = 0.3
ALL_BUT_DOWN: Final = 0.8
DRAINING: Final = 0.06  # an energy shield
MOST_PROFILES: Final = 256
MOST_DICE: Final = 1000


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
        self.healer = profile.acts and profile.trait("healing").trained


_notes: Final[dict[Profile, Notes]] = {}
_known_totals: Final[dict[Die | tuple[Die, ...], list[float]]] = {}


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
        short *= _short_of(_totals(die), need)
    return 1.0 - short


def _totals(dice: Die | tuple[Die, ...]) -> list[float]:
    """The chance of falling short of each number."""
    totals = _known_totals.get(dice)
    if totals is None:
        if len(_known_totals) >= MOST_DICE:
            _known_totals.clear()
        sums = chances([dice] if isinstance(dice, Die) else [*dice])
        totals = _known_totals[dice] = [0.0, *accumulate(sums)]
    return totals


def _short_of(totals: list[float], need: int) -> float:
    return min(1.0, totals[max(0, need)]) if need < len(totals) else 1.0


def harm_from(field: Field, hit: Hit) -> float:
    if immunity(hit):
        return 0.0
    measure(field, hit)
    target = hit.target
    shaking = SHAKING if target.profile.acts and not target.shaken else 0.0
    left = target.profile.most_wounds - target.wounds + 1
    harm = so_far = DRAINING if target.shield else 0.0
    totals = _totals(tuple(hit.dice))
    for raises in range(left + 1):
        wounds = max(raises, 1 if target.shaken and not target.can.hardy else 0)
        worth = 1.0 if wounds >= left else shaking + (ALL_BUT_DOWN - SHAKING) * wounds / left
        need = hit.need + raises * RAISE
        need = (need + 1) // 2 if hit.doubled else need
        if worth > so_far:
            harm += (1.0 - _short_of(totals, need - hit.bonus)) * (worth - so_far)
            so_far = worth
    return harm
