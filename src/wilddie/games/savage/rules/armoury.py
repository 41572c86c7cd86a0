"""What the rules, and a weapon's name, add to the figures that a sheet gives it."""

import re
from typing import Final

from wilddie.core.data import slug
from wilddie.games.savage.rules.behaviours import Behaviours
from wilddie.games.savage.rules.facts import UNARMED
from wilddie.games.savage.rules.rulebook import Rules
from wilddie.games.savage.rules.weapons import Weapon

LEAST_MAGAZINE: Final = 5  # a small revolver's
LONG_ARM_RANGE: Final = 20  # no pistol's Short range is as long

# Each is matched against a slug.
_LONG_ARM: Final = re.compile(
    r"(?:rifle|carbine|musket|shotgun|(?<!hand-cross)bow|launcher|cannon|minigun|winchester"
    r"|gatling|blunderbuss|arquebus)s?\b"
)
_BOW: Final = re.compile(r"(?:(?<!cross)(?<!cross-)bow|\bsling(?:shot)?|\bblowgun)s?\b")
_SINGLE_SHOT: Final = re.compile(
    r"\b(?:cross-?bow|arbalest|musket|(?:flint|match|wheel-?)lock|blunderbuss|arquebus"
    r"|muzzle-?load\w+|black-powder|single-shot)s?\b"
)
_TWO_SHOTS: Final = re.compile(r"\b(?:derringer|double|sawe?[dn]-off|coach|sharps)")
_GUN: Final = re.compile(r"\b(?:rifle|carbine|blaster|repeat\w+)s?\b")
_FISTS: Final = re.compile(r"unarmed(?:-\w+)?|fists?|punch")
_MISSILE: Final = r"-?(?:breath|bolt|blast|ball|spit|ray|touch|bomb|grenade)"
_TRAPPINGS: Final = {
    "fire": re.compile(rf"\b(?:flam(?:e|ing)|fiery|incendiary|molotov|torch\b|fire{_MISSILE})"),
    "cold": re.compile(rf"\b(?:frost\b|icy\b|freezing|(?:ice|cold){_MISSILE})"),
    "acid": re.compile(r"\bacid"),
    "electricity": re.compile(rf"\b(?:electric|lightning{_MISSILE})"),
    "silver": re.compile(r"\bsilver(?:ed)?\b"),
}


def fit(weapon: Weapon, rules: Rules, can: Behaviours) -> None:
    """Stat blocks seldom say how many hands or shots, so the name and the kind count too."""
    name = slug(f"{weapon.name} {weapon.data.get('kind') or ''}")
    if weapon.natural and _FISTS.fullmatch(name):
        weapon.facts |= UNARMED
        weapon.names.add("unarmed")
    for trapping, names in _TRAPPINGS.items():
        if not weapon.trapping and names.search(name):
            weapon.trapping = trapping
    if not weapon.ranges:
        return
    if rules.one_handed_fire_in_melee and _one_handed(weapon, name):
        weapon.pistol = True
    if weapon.thrown or weapon.improvised:
        _fit_for_throwing(weapon, rules, can)
    if not weapon.thrown:
        weapon.load = _load(weapon, name)
        weapon.counted = weapon.load > 0
        # With no Rapid Attack, being a revolver means only being as fast as one (SA-RANGE-5).
        if not rules.rapid_attack and _repeats(weapon, name):
            weapon.tags = [*weapon.tags, "revolver"]


def is_called(name: str, choice: str) -> bool:
    """Whether an Edge taken for `choice` means this weapon: a Glock is a "Glock 9mm"."""
    words, wanted = slug(name).split("-"), slug(choice).replace("-", "").removesuffix("s")
    for first in range(len(words)):
        run = ""
        for word in words[first:]:
            run += word
            if run.removesuffix("s") == wanted:
                return True
    return False


def _fit_for_throwing(weapon: Weapon, rules: Rules, can: Behaviours) -> None:
    lobbed = "grenade" in weapon.tags or weapon.improvised
    if not weapon.data.get("skill"):
        weapon.ranged_skill = slug(rules.throwing_skill if lobbed else rules.blade_throwing_skill)
    successor = rules.skill(weapon.ranged_skill).get("replaced_by")
    if successor and weapon.thrown:
        weapon.ranged_skill = slug(successor)
    if can.brute and weapon.thrown:
        short = weapon.ranges[0] + can.brute.amount
        weapon.set_ranges([short, short * 2, short * 4])


def _one_handed(weapon: Weapon, name: str) -> bool:
    """SA-RANGE-6."""
    if weapon.two_hands or weapon.snapfire or weapon.stationary or weapon.template:
        return False
    long_arm = weapon.ranges[0] >= LONG_ARM_RANGE or _LONG_ARM.search(name) is not None
    return not (long_arm or weapon.machine_gun or weapon.shotgun or weapon.heavy)


def _load(weapon: Weapon, name: str) -> int:
    """An arrow is loaded free, and a bolt or a musket ball is not (SA-RANGE-8)."""
    if weapon.load == 1 and weapon.reload == 1 and _BOW.search(name):
        return 0
    fast = weapon.rof > 1 or "semi" in weapon.tags or "revolver" in weapon.tags
    if weapon.load or fast or "repeat" in name:
        return weapon.load
    return 1 if weapon.reload > 1 or _SINGLE_SHOT.search(name) else 0


def _repeats(weapon: Weapon, name: str) -> bool:
    if weapon.template or weapon.natural or _BOW.search(name):
        return False
    if weapon.load:
        return weapon.load >= LEAST_MAGAZINE
    gun = weapon.bullet or "pistol" in weapon.tags or _GUN.search(name) is not None
    return gun and not _TWO_SHOTS.search(name)
