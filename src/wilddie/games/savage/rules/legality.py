"""Whether an order may be carried out. `Forbidden` is what the GM may allow anyway."""

import math
from typing import Final

from wilddie.core.space import ADJACENT
from wilddie.core.wording import counted
from wilddie.errors import Forbidden, Refused
from wilddie.games.savage.rules.attacks import weapon_for
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.hands import SHARED_MODES, comes_in_pairs, dice_for
from wilddie.games.savage.rules.limits import WITH_WEAPON, check_offered, limit_reached
from wilddie.games.savage.rules.movement import STANDING_UP, cost_of, movement_left
from wilddie.games.savage.rules.orders import ON_FOOT, Order
from wilddie.games.savage.rules.powers.legality import cast_objection, check_cast
from wilddie.games.savage.rules.powers.restraints import passes_walls, restraint
from wilddie.games.savage.rules.targeting import SLACK, attack_objection
from wilddie.games.savage.rules.tasks import check_task
from wilddie.games.savage.rules.vehicles import check_seat, driver_of, figure_of
from wilddie.games.savage.rules.weapons import Weapon

# What takes no action, and so is open to the Shaken.
FREE: Final = (
    "move",
    "withdraw",
    "prone",
    "stand",
    "crouch",
    "release",
    "dismount",
    "drive",
    "calm",
    "pass",
)
TARGETED: Final = (
    *WITH_WEAPON,
    *("expert-disarm", "crush", "trick", "taunt", "intimidate", "finish", "aim", "board"),
    *("test", "support", "push"),
)
ONCE: Final = ("run", "trick", "taunt", "intimidate", "escape", "test", "support", "push")
WHOLE_TURN: Final = ("defend", "full-defense", "aim", "hold")


def is_free(field: Field, do: str) -> bool:
    return do in FREE or (do == "run" and field.rules.free_running)


def check_order(field: Field, order: Order) -> None:
    if len(set(order.actors)) < len(order.actors):
        raise Refused("a figure is named twice")
    if order.do in TARGETED and not order.targets:
        raise Refused(f"{order.do} needs a target")
    if order.do == "task":
        check_task(field, order)
    if order.do == "board":
        check_seat(field, order.targets[0], len(order.actors), order.anyway)
    for fighter in order.actors:
        if fighter not in field.acting:
            raise Refused(f"it is not the turn of {fighter.name}", hint="Use Act now to cut in.")
        _check_possible(field, fighter, order)
        check_offered(field, fighter, order)
        objection = None if order.anyway else _objection(field, fighter, order)
        if objection:
            raise Forbidden(objection)


def modes_for(fighter: Fighter, weapon: Weapon) -> list[str]:
    modes = ["single"]
    if weapon.template:
        return modes
    rules, can = fighter.profile.rules, fighter.can
    if weapon.melee:
        blows = {"frenzy": can.frenzy, "sweep": can.sweep, "rapid": rules.rapid_attack}
        return modes + [mode for mode, allowed in blows.items() if allowed]
    semi = "semi" in weapon.tags
    open_to = {
        "three-round": "3rb" in weapon.tags,
        "burst": weapon.rof > 1 or (can.rapid_fire is not None and repeats(weapon)),
        "double-tap": repeats(weapon) if can.double_tap else semi and rules.free_double_tap,
        "rapid": rules.rapid_attack and (semi or "revolver" in weapon.tags),
    }
    return modes + [mode for mode, allowed in open_to.items() if allowed]


def repeats(weapon: Weapon) -> bool:
    """Whether it fires as fast as a revolver."""
    return weapon.rof > 1 or "semi" in weapon.tags or "revolver" in weapon.tags


def suppresses(field: Field, weapon: Weapon) -> bool:
    fast = repeats(weapon) if field.rules.suppression_distracts else weapon.rof > 1
    return fast and not (weapon.melee or weapon.template)


def _check_possible(field: Field, fighter: Fighter, order: Order) -> None:
    """What no waiver can make sense of."""
    do, name = order.do, fighter.name
    if do == "cast":
        check_cast(field, fighter, order)
        return
    for weapon in (order.weapon, order.second):
        if weapon is not None and weapon not in field.weapons_of(fighter):
            raise Refused(
                f"{name} has no {weapon.name}", hint="Give these figures separate orders."
            )
    if fighter in order.targets and do != "task" and not weapon_for(field, fighter, order).template:
        raise Refused(f"{name} cannot be its own target")
    if do in WITH_WEAPON:
        _check_weapons(field, fighter, order)
    elif do in ("draw", "reload") and order.weapon is None:
        raise Refused(f"say which weapon to {do}")
    elif do == "draw" and order.weapon is order.second:
        raise Refused("drawing two takes two weapons")
    elif do == "reload" and order.weapon and (order.weapon.thrown or not order.weapon.counted):
        raise Refused(f"{order.weapon.name} is not reloaded")
    elif do == "escape" and not (fighter.held_by or fighter.bound):
        raise Refused(f"nobody is holding {name}")
    elif do == "crush" and order.targets[0].held_by != fighter.id:
        raise Refused(f"{name} is not holding {order.targets[0].name}")
    elif do in ("drive", "dismount") and not fighter.aboard:
        raise Refused(f"{name} is not in a vehicle")
    elif do == "trick" and order.trait not in ("", "agility", "smarts"):
        raise Refused("a Trick is played with agility or smarts")
    elif do == "move":
        _check_destination(field, fighter, order)
    if do in (
        "trick",
        "taunt",
        "intimidate",
        "grapple",
        "disarm",
        "expert-disarm",
        "finish",
        "push",
    ):
        foe = order.targets[0]
        if (foe.out and do != "finish") or not foe.profile.acts:
            raise Refused(f"that cannot be done to {foe.name}")
    if do == "finish" and order.targets[0].fate in ("dead", "wrecked", "left"):
        raise Refused(f"{order.targets[0].name} is past finishing")


def _check_weapons(field: Field, fighter: Fighter, order: Order) -> None:
    weapon, second = weapon_for(field, fighter, order), order.second
    if order.mode != "single" and (order.do != "attack" or (second and order.mode == "rapid")):
        raise Refused(f"that cannot be combined with {order.mode}")
    if order.mode not in modes_for(fighter, weapon):
        raise Refused(f"{fighter.name} cannot use {order.mode} with {weapon.name}")
    if order.do == "suppress" and not suppresses(field, weapon):
        raise Refused("suppressive fire takes an automatic weapon")
    if order.do == "disarm" and weapon.template:
        raise Refused(f"{weapon.name} cannot disarm")
    same = second is not None and second.name == weapon.name and not comes_in_pairs(weapon)
    if same or (second is not None and order.do != "attack"):
        raise Refused("an attack with each hand takes two weapons")
    most = (dice_for(order, weapon) if order.mode in SHARED_MODES else 1) + (second is not None)
    spread = weapon.template or order.do == "suppress" or order.mode == "sweep"
    spread = spread or (fighter.can.swarm is not None and weapon.melee and order.do == "attack")
    if len(order.targets) > most and not spread:
        raise Refused(f"this attack can have {counted(most, 'target')} at most")


def _check_destination(field: Field, fighter: Fighter, order: Order) -> None:
    medium = order.medium
    if medium and medium != ON_FOOT and not fighter.profile.chosen("other-pace", medium):
        raise Refused(f"{fighter.name} has no {order.medium}")
    if order.x < 0.0:
        if not order.targets:
            raise Refused("a move needs a place, or a target to move towards")
        return
    if not field.space.mapped or order.y < 0.0:
        raise Refused("a move to a place needs the board, and both x and y")
    field.space.terrain.require_on_map((order.x, order.y), fighter.name)
    if field.spells and passes_walls(field, fighter, order):
        return
    if math.isinf(field.space.move_cost(field.vehicle_of(fighter) or fighter, order.x, order.y)):
        raise Refused(f"{fighter.name} has no way to get there")


def why_not_act(field: Field, fighter: Fighter) -> str:
    if fighter.paralysed:
        return f"{fighter.name} is paralysed"
    if fighter.stunned:
        return f"{fighter.name} is Stunned"
    if fighter.stalled:
        state = "is Shaken" if fighter.shaken else "has spent this turn recovering"
        return f"{fighter.name} {state}, and may only move"
    if not fighter.done and not fighter.can.bravado and not fighter.rolled:
        return ""
    if boasting(field, fighter) and not field.bennies_for(fighter):
        return f"{fighter.name} is boasting, and has no benny to spend on acting instead"
    if "defend" in fighter.done or "full-defense" in fighter.done or "aim" in fighter.done:
        return f"{fighter.name} has given up the whole turn already"
    if fighter.rolled and not fighter.more:
        return f"{fighter.name} has acted, and declared no further action beforehand"
    return ""


def boasting(field: Field, fighter: Fighter) -> bool:
    return fighter.can.bravado is not None and field.round == 1 and not fighter.paid_to_act


def _objection(field: Field, fighter: Fighter, order: Order) -> str:
    do, name, flags = order.do, fighter.name, order.flags
    defends = do in ("move", "withdraw") and "defend" in flags and "defend" not in fighter.done
    if reason := limit_reached(field, fighter, order, is_free(field, do)):
        return reason
    if field.spells and (reason := restraint(field, fighter, order)):
        return reason
    if not is_free(field, do) or defends:
        if reason := why_not_act(field, fighter):
            return reason
        if order.more and fighter.rolled and order.more >= fighter.more:
            return f"{name} has rolled already, and it is too late to declare more actions"
        if (do in WHOLE_TURN or defends) and (fighter.done or order.more or "ran" in flags):
            return f"{do} takes the whole turn"
        foe = field.by_id.get(fighter.compelled)
        if (
            foe
            and do not in ("run", "draw", "reload")
            and (do != "attack" or foe not in order.targets)
        ):
            return f"{name} must go on attacking {foe.name}"
    once = ("run",) if field.rules.repeat_actions else ONCE
    if do in once and do in fighter.done:
        return f"{name} cannot {do} twice in a turn"
    if do in ("aim", "full-defense", "hold") and (fighter.moved or "moved" in flags):
        return f"{name} has moved, and {do} takes the whole turn"
    if do == "hold" and fighter.can.never_holds and not fighter.joker:
        return f"{name} is {fighter.can.never_holds.source}, and cannot go on Hold"
    if do == "hold" and fighter.shaken:
        return f"{name} is Shaken, and cannot go on Hold"
    if do == "reload" and do in fighter.done and fighter.loading and not field.rules.repeat_actions:
        return f"{name} has done this turn's loading"
    for flag, edge in (
        ("trap", fighter.can.weapon_trap),
        ("run-by", fighter.can.attack_on_the_run),
    ):
        if flag in flags and not edge:
            return f"{name} lacks the Edge for that"
    if do == "expert-disarm" and not fighter.can.expert_disarm:
        return f"{name} lacks Expert Disarm"
    if do in ("disarm", "expert-disarm") and order.targets[0].readied().natural:
        return f"{order.targets[0].name} holds no weapon"
    if do == "cast":
        return cast_objection(field, fighter, order)
    if do == "finish":
        return _finish_objection(fighter, order.targets[0])
    if do in WITH_WEAPON or do in ("expert-disarm", "push"):
        return attack_objection(field, fighter, order)
    return _movement_objection(field, fighter, order)


def _finish_objection(fighter: Fighter, foe: Fighter) -> str:
    if fighter.can.bravado and not fighter.player:
        return f"{fighter.name} has Bravado, and never finishes a foe personally"
    return "" if foe.out or foe.paralysed else f"{foe.name} is not helpless"


def _movement_objection(field: Field, fighter: Fighter, order: Order) -> str:
    do, name = order.do, fighter.name
    vehicle = field.vehicle_of(fighter)
    if do in ("move", "withdraw", "run", "board", "stand", "crouch") and fighter.pinned():
        return f"{name} cannot move"
    if do in ("move", "withdraw", "run") and fighter.planted:
        return f"{name} has acted as one who stays still this turn"
    if do == "move":
        cost = cost_of(field, fighter, order)
        usual, fighter.medium = fighter.medium, order.medium or fighter.medium
        left = movement_left(field, fighter)
        fighter.medium = usual
        if cost > left + SLACK:
            return f'that is {cost:.1f}", and {name} has {left:.1f}" of movement left'
    rises = do in ("stand", "crouch") and fighter.prone and fighter.moved > 0.0
    if rises and fighter.moved + STANDING_UP > fighter.pace() + fighter.ran:
        return f"{name} has too little movement left to get up"
    if do == "drive" and vehicle is not None:
        driver = driver_of(field, vehicle)
        fastest = min(
            figure_of(vehicle, "top_speed"), vehicle.speed + figure_of(vehicle, "acceleration")
        )
        if driver is not None and driver is not fighter:
            return f"{driver.name} is at the controls"
        if "speed" in vehicle.done:
            return f"{vehicle.name} has changed speed this round already"
        if order.amount > fastest:
            return f'{vehicle.name} can reach only {fastest}" this turn'
    touching = do == "board" or order.task in ("heal", "stabilise")
    if touching and field.space.mapped and order.targets:
        other = order.targets[0]
        if other is not fighter and field.space.distance(
            fighter, other
        ) > ADJACENT + STANDING_UP * (do == "board"):
            return f"{name} is not next to {other.name}"
    return ""
