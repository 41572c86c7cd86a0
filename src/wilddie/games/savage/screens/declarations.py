"""What the pack, the figure and its weapon leave open to declare, so that no more is offered."""

from wilddie.core.data import Json
from wilddie.games.savage.rules.facts import (
    BEYOND_5,
    BITS,
    CIRCUMSTANCES,
    MELEE,
    RANGED,
    TWO_HANDED,
)
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.hands import RAPID_BLOWS, RAPID_SHOTS, comes_in_pairs, rounds_for
from wilddie.games.savage.rules.limits import offered
from wilddie.games.savage.rules.melee import guards
from wilddie.games.savage.rules.movement import cost_of, movement_left
from wilddie.games.savage.rules.orders import ON_FOOT, Order
from wilddie.games.savage.rules.physique import amount
from wilddie.games.savage.rules.weapons import Weapon

CALLED = {
    "": "None",
    "arms": "Arm",
    "legs": "Leg",
    "hand": "Hand",
    "head": "Head",
    "gap": "Gap in armour",
    "small": "Small",
    "tiny": "Tiny",
}
RECKLESS = ("wild", "desperate", "very-desperate")  # an attack is one of these at most
MOST_MORE = 5

_ANY_ATTACK = ("moved", "ran", "drop", "unaware", "nonlethal", "off-hand", "stay")
_BY_SCALE = ("hand", "gap")
_MEDIA = {"flight": "Flying", "aquatic": "Swimming", "burrow": "Burrowing"}


def attack_flags(field: Field, fighter: Fighter, weapon: Weapon, mode: str) -> list[str]:
    fitting = {
        **dict.fromkeys((*RECKLESS, "touch"), weapon.melee),
        "run-by": weapon.melee and fighter.can.attack_on_the_run is not None,
        "chi": weapon.melee and weapon.natural,
        **dict.fromkeys(("unstable", "braced"), not weapon.melee),
        "double-tap": mode == "three-round",
        "slugs": weapon.shotgun,
        "both-barrels": weapon.shotgun and mode == "single",
        "evadable": bool(weapon.template) and not field.rules.always_evade,
        "stream": weapon.cone and not weapon.width,
        **dict.fromkeys(_ANY_ATTACK, True),
    }
    open_to = offered(field, fighter)
    return [flag for flag, fits in fitting.items() if fits and open_to.get(flag, True)]


def attack_circumstances(fighter: Fighter, weapon: Weapon, foe: Fighter | None) -> list[str]:
    """Those that could change the attack, its damage or the foe's defences, and are not known."""
    profile, named = fighter.profile, 0
    modifiers = profile.fighting.attack_modifiers if weapon.melee else []
    if weapon.ranges:
        modifiers = modifiers + profile.trait(weapon.ranged_skill).attack_modifiers
    modifiers = modifiers + profile.damage
    if foe is not None:
        modifiers = modifiers + foe.profile.attacked + foe.profile.toughens
    for modifier in modifiers:
        if not (modifier.unless & MELEE and modifier.unless & RANGED):
            named |= modifier.when | modifier.unless
    named &= ~(fighter.standing_facts | BEYOND_5 | TWO_HANDED)
    return [name for name in CIRCUMSTANCES if named & BITS[name]]


def other_hands(weapons: list[Weapon], weapon: Weapon, mode: str) -> list[str]:
    """What the other hand could attack with as well."""
    if weapon.two_hands or mode in ("rapid", "suppress"):
        return []
    others = [each for each in weapons if each is not weapon or comes_in_pairs(each)]
    return [each.name for each in others if not each.two_hands]


def called_shots(field: Field) -> dict[str, str]:
    return {key: name for key, name in CALLED.items() if field.rules.scale or key not in _BY_SCALE}


def dice_range(fighter: Fighter, weapon: Weapon, mode: str) -> tuple[int, int]:
    """The usual number of dice or templates, and the most."""
    if mode == "burst":
        faster = fighter.used.count("rapid fire") < amount(fighter.can.rapid_fire)
        return max(2, weapon.rof), weapon.rof + faster
    if mode == "rapid":
        most = RAPID_BLOWS if weapon.melee else RAPID_SHOTS
        return most, most
    return 1, max(1, amount(fighter.can.hose_down) if mode == "suppress" else 1)


def fastest_suppression(field: Field, fighter: Fighter, weapon: Weapon) -> int:
    """The highest Rate of Fire that there are rounds for."""
    order = Order("suppress", [fighter], [])
    order.amount = weapon.rof
    left = field.holder(fighter, weapon).ammo[weapon.index] or weapon.load
    while weapon.counted and order.amount > 1 and rounds_for(order, weapon) > left:
        order.amount -= 1
    return int(order.amount)


def known_gang_up(field: Field, actors: list[Fighter], target: Fighter) -> int:
    """With no map: the rest of the group, and those of its side who are fighting the target."""
    fighter = actors[0]
    engaged = [
        friend
        for friend in field.teams[fighter.side]
        if friend not in actors and friend.foe == target.id and field.space.adjacent(friend, target)
        if not (friend.stunned or friend.paralysed)
    ]
    guarding = guards(field, fighter, target) if field.rules.allies_cancel_gang_up else 0
    return max(0, min(field.rules.gang_up_cap, len(engaged) + len(actors) - 1 - guarding))


def most_more(field: Field, fighter: Fighter) -> int:
    """How many further actions it may declare with this one. After its first roll, none."""
    taken = len(fighter.done) - fighter.done.count("run")
    return 0 if fighter.rolled else max(0, min(MOST_MORE, field.rules.most_actions - taken - 1))


def gaits(field: Field, fighter: Fighter) -> dict[str, Json]:
    """The ways in which it can cross the board besides walking, as what each adds to a move."""
    ways: dict[str, Json] = {}
    if field.rules.slow_crawling:
        ways = {"Climbing": {"flags": ["climb"]}, "Swimming": {"flags": ["swim"]}}
    for medium in fighter.profile.choices.get("other-pace", {}):
        ways[_MEDIA.get(medium, "Climbing")] = {"medium": medium}
    if fighter.medium:
        ways["On foot"] = {"medium": ON_FOOT}
    return {} if fighter.aboard else ways


def reach(field: Field, fighter: Fighter, gait: Json) -> float:
    """The inches of open ground that it can still cover that way."""
    inch = Order("move", [fighter], [])
    inch.amount, inch.flags, inch.medium = 1.0, gait.get("flags", []), gait.get("medium", "")
    usual, fighter.medium = fighter.medium, inch.medium or fighter.medium
    left = movement_left(field, fighter)
    fighter.medium = usual
    return left / cost_of(field, fighter, inch)
