"""The orders that only some packs or Edges offer, and the limits on a turn of several actions."""

from typing import Final

from wilddie.core.data import suggest
from wilddie.errors import Refused
from wilddie.games.savage.rules.attacks import hands_of, is_paired, weapon_for
from wilddie.games.savage.rules.contests import ROUSING, VERBAL, testing_skill
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import BOUND, Fighter
from wilddie.games.savage.rules.hands import actions_to_load, empty
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.physique import amount
from wilddie.games.savage.rules.rulebook import ATTRIBUTES
from wilddie.games.savage.rules.tasks import trait_for
from wilddie.games.savage.rules.weapons import TEMPLATES
from wilddie.games.savage.rules.wrestling import MOST_SIZES

WITH_WEAPON: Final = ("attack", "suppress", "disarm", "grapple")
TESTS: Final = ("test", "trick", "taunt", "intimidate")


def offered(field: Field, fighter: Fighter) -> dict[str, bool]:
    """Each order or flag that needs a setting or an Edge, and whether this figure has it."""
    rules, can = field.rules, fighter.can
    return {
        "test": rules.tests,
        "support": rules.support,
        "push": rules.push,
        "full-defense": rules.full_defense,
        "inspire": can.inspire is not None,
        "calm": can.raging is not None,
        "drink": can.liquid_courage is not None and can.emboldened is None,
        **dict.fromkeys(("desperate", "very-desperate"), rules.desperate_attack),
        **dict.fromkeys(("slugs", "both-barrels"), rules.shotgun_loads),
        "stream": rules.streams,
        "double-tap": can.double_tap is not None,
        "chi": can.chi is not None and not fighter.chi_spent,
    }


def check_offered(field: Field, fighter: Fighter, order: Order) -> None:
    rules, do, open_to = field.rules, order.do, offered(field, fighter)
    for name in [do, *order.flags]:
        if not open_to.get(name, True):
            raise Refused(f"{name} is not open to {fighter.name} under these rules")
    skills = [*fighter.profile.skills, *rules.data["skills"]]
    known = rules.skill(order.trait) or rules.trait_key(order.trait) in fighter.profile.skills
    if do in ("test", "support") and not known:
        raise Refused(f"say which skill to {do} with", hint=suggest(order.trait, skills))
    named = rules.skill(order.aids) or rules.trait_key(order.aids) in ATTRIBUTES
    if not named and (do == "inspire" or (do == "support" and order.aids)):
        raise Refused("say which trait it aids", hint=suggest(order.aids, [*ATTRIBUTES, *skills]))
    for other in order.targets if do in ("test", "support") else []:
        if other.out or not other.profile.acts:
            raise Refused(f"that cannot be done to {other.name}")
    if order.situations and do in ("attack", "suppress", "disarm"):
        speeds = rules.situations("speed")
        if order.situations[1:] or order.situations[0] not in speeds:
            raise Refused("an attack takes one speed", hint=suggest(order.situations[0], speeds))


def limit_reached(field: Field, fighter: Fighter, order: Order, free: bool) -> str:
    do, name = order.do, fighter.name
    if do == "calm" and "calm" in fighter.used:
        return f"{name} has tried that this turn"
    runs = field.rules.free_running and (do == "run" or "ran" in order.flags)
    if runs and "run" not in fighter.done and (fighter.rolled or "reload" in fighter.done):
        return f"{name} has acted, and running is declared beforehand"
    if do in ("crush", "finish") and "attack" in fighter.done and not field.rules.repeat_actions:
        return f"{name} has attacked this turn"
    if (
        do == "draw"
        and fighter.trapped
        and (order.second or order.weapon is fighter.profile.unarmed)
    ):
        return f"the weapon arm of {name} is trapped"
    if free:
        return ""
    if _actions(field, fighter, order) > field.rules.most_actions:
        return f"a turn has {field.rules.most_actions} actions at most"
    many = do in ("test", "support") and len(set(order.targets)) > 1
    limited = many or do == "inspire" or order.mode in ("frenzy", "sweep")
    if limited and "limited" in fighter.used and field.rules.repeat_actions:
        return f"{name} has taken this turn's limited action"
    linked = _linked(field, fighter, order)
    if (
        fighter.bound == BOUND
        and do not in ("escape", "hold")
        and linked not in ("smarts", "spirit")
    ):
        return f"{name} is Bound, and can do nothing physical but break free"
    if fighter.can.raging and (linked == "smarts" or do == "aim"):
        return f"{name} is Berserk, and cannot concentrate"
    wrestles = do == "push" or (do == "grapple" and field.rules.entangling_grapples)
    if wrestles and order.targets[0].profile.size - fighter.profile.size > MOST_SIZES:
        return f"{order.targets[0].name} is too big for that"
    if "chi" in order.flags and not weapon_for(field, fighter, order).natural:
        return "Chi adds only to unarmed damage"
    if "wild" in order.flags and ("desperate" in order.flags or "very-desperate" in order.flags):
        return "an attack cannot be both Wild and Desperate"
    return _too_many(field, fighter, order) if many else ""


def _actions(field: Field, fighter: Fighter, order: Order) -> int:
    """In the whole turn, with the loading that an attack with an empty weapon brings."""
    hands = hands_of(field, fighter, order) if order.do in WITH_WEAPON else []
    weapons = [weapon_for(field, fighter, hand) for hand in hands]
    loads = len([w for w in weapons if empty(field, fighter, w) and actions_to_load(fighter, w)])
    declared = fighter.more - 1 - (loads if fighter.rolled else 0)
    count = len(fighter.done) - fighter.done.count("run") + max(1, len(hands)) + loads
    paired = "paired" in fighter.used or is_paired(field, fighter, hands)
    return count + max(0, order.more, declared) - paired


def _linked(field: Field, fighter: Fighter, order: Order) -> str:
    """The attribute behind an action that is not an attack, where the order names its trait."""
    if order.do in TESTS and field.rules.tests:
        return fighter.profile.trait(testing_skill(field, order)).linked
    if order.do == "task":
        return fighter.profile.trait(trait_for(field, order)).linked
    if order.do == "support":
        return fighter.profile.trait(order.trait).linked
    return "smarts" if order.do in ("inspire", "cast") else ""


def _too_many(field: Field, fighter: Fighter, order: Order) -> str:
    skill, targets = field.rules.trait_key(order.trait), order.targets
    if order.do == "support":
        most = max(1, amount(fighter.can.work_the_room) if skill in ROUSING else 0)
        return (
            f"{fighter.name} can Support {most} at most that way"
            if len(set(targets)) > most
            else ""
        )
    if not (fighter.can.rabble_rouser and skill in VERBAL):
        return "a Test has one target"
    apart = max([field.space.distance(one, other) for one in targets for other in targets])
    return (
        "they are not under one Medium Blast"
        if field.space.mapped and apart > TEMPLATES["medium"] + 1
        else ""
    )
