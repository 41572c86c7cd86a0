"""Whether a power may be cast. `Forbidden` is what the GM may allow anyway."""

import math
from typing import Final

from wilddie.core.data import slug, suggest
from wilddie.core.scene import MOST_FIGURES
from wilddie.core.wording import counted
from wilddie.errors import Refused
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.powers.aiming import (
    chosen_by,
    distance_to,
    price_of,
    reach_of,
    targets_of,
)
from wilddie.games.savage.rules.powers.arcana import points_of
from wilddie.games.savage.rules.powers.book import Power, casting_of
from wilddie.games.savage.rules.powers.effects import lasting_injuries
from wilddie.games.savage.rules.powers.places import movable
from wilddie.games.savage.rules.powers.points import points_text
from wilddie.games.savage.rules.powers.shoving import carried_inches
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, RANKS, Rules
from wilddie.games.savage.rules.targeting import SLACK

LEAST_SIZE: Final = -2


def gift_edges(rules: Rules, rank: int) -> list[str]:
    """The Combat Edges that a caster of that rank can grant."""
    return [
        name
        for name, edge in rules.data.get("edges", {}).items()
        if edge.get("category") == "combat"
        and not ("improves" in edge or "choice" in edge)
        and RANKS.index(edge.get("requires", {}).get("rank", RANKS[0])) <= rank
    ]


def check_cast(field: Field, fighter: Fighter, order: Order) -> None:
    """What no waiver can make sense of."""
    if not order.power:
        raise Refused("say which power is cast")
    if not fighter.profile.acts or fighter.out:
        raise Refused(f"{fighter.name} cannot cast")
    power = chosen_by(fighter, order)[1]
    if order.x >= 0.0:
        if not field.space.mapped or order.y < 0.0:
            raise Refused("a place needs the board, and both x and y")
        field.space.terrain.require_on_map((order.x, order.y), power.name)
    if order.amount > power.levels and "levels" in power.data:
        raise Refused(f"{power.name} goes up to {power.levels} at most")
    if power.shifts and movable(field, fighter, power) is None:
        raise Refused(f"{fighter.name} has no such patch that was cast Movable")
    if not order.targets and (order.x < 0.0 if power.template else power.hostile):
        raise Refused(f"{power.name} needs a target")
    targets = targets_of(field, fighter, order, power)
    if power.success.get("link") and not targets[1:]:
        raise Refused(f"{power.name} needs another mind")
    several = power.template or power.wall or "more" in power.data
    if max(len(targets), order.dice) > power.missiles and not several:
        most = power.missiles
        raise Refused(f"{power.name} can have {counted(most, 'target')} at most")
    if order.called:
        raise Refused("a power takes no Called Shot", hint="Give its figures as modifiers.")
    if order.short and not casting_of(field.rules)["shorting"]:
        raise Refused("under these rules a power is paid for in full")
    made = len(targets) if "ally" in power.success else int(power.wall)
    if made and len(field.fighters) + made > MOST_FIGURES:
        raise Refused(f"a fight holds {MOST_FIGURES} figures at most")
    if "ally" in power.success:
        _check_ally(field, fighter, power, targets)
        if order.choice:
            _check_choice(field, power, order)
        return
    _check_choice(field, power, order)
    for target in [] if power.template else targets:
        _check_target(fighter, power, target)


def _check_ally(field: Field, fighter: Fighter, power: Power, targets: list[Fighter]) -> None:
    risen = [spell.get("corpse") for spell in field.spells]
    for target in [each for each in targets if each is not fighter]:
        if power.success["ally"] != "corpse":
            raise Refused(f"{power.name} takes no target")
        if not is_corpse(target):
            raise Refused(f"{target.name} is not a corpse")
        if target.id in risen:
            raise Refused(f"{target.name} has risen already")


def is_corpse(fighter: Fighter) -> bool:
    """An Extra who is down counts, though its fate has not been rolled."""
    return fighter.profile.acts and fighter.fate in ("dead", "down")


def _check_choice(field: Field, power: Power, order: Order) -> None:
    rules, kind, choice = field.rules, power.data.get("choice"), order.choice
    own = [key for target in order.targets or order.actors for key in target.profile.skills]
    own += ATTRIBUTES
    if kind == "trait" and not (rules.skill(choice) or slug(choice) in own):
        hint = suggest(choice, [*ATTRIBUTES, *rules.data["skills"]])
        raise Refused(f"say which trait {power.name} is for", hint=hint)
    if kind == "edge" and not rules.entry("edges", choice):
        hint = suggest(choice, gift_edges(rules, len(RANKS)))
        raise Refused(f"say which Edge {power.name} grants", hint=hint)
    if kind == "text" and not slug(choice):
        raise Refused(f"say what {power.name} is for, such as fire")


def _check_target(fighter: Fighter, power: Power, target: Fighter) -> None:
    outcome, name = power.success, target.name
    if power.range == "self" and target is not fighter:
        raise Refused(f"{power.name} works only on its caster")
    if power.damage and target is fighter:
        raise Refused(f"{name} cannot be its own target")
    if "revive" in outcome:
        if target.fate != "dead":
            raise Refused(f"{name} is not dead")
    elif outcome and target.fate in ("dead", "left", "wrecked"):
        raise Refused(f"{name} is beyond {power.name}")
    elif outcome and not (power.damage or target.profile.acts):
        raise Refused(f"{power.name} does nothing to {name}")
    elif "heal" in outcome and not (target.wounds or target.out):
        raise Refused(f"{name} has no wounds")
    elif outcome.get("cure") == "injury" and not lasting_injuries(target):
        raise Refused(f"{name} has no permanent injury")


def cast_objection(field: Field, fighter: Fighter, order: Order) -> str:
    known, power = chosen_by(fighter, order)
    name, price = fighter.name, price_of(field, fighter, order, power)
    if power.shifts:
        again = f"moved {power.name}" in fighter.used
        return (
            f"{name} has moved it this turn"
            if again
            else _target_objection(field, fighter, order, power)
        )
    reason = _gadget_objection(field, fighter, power, price) if known.improvised else ""
    if reason:
        return reason
    if price - order.short > points_of(fighter):
        return f"that takes {points_text(price - order.short)}, and {name} has {points_of(fighter)}"
    if order.short > price:
        return f"{power.name} costs only {points_text(price)}"
    if order.trapping and not fighter.can.changes_trappings:
        return f"{name} lacks the Edge for changing a trapping"
    least = RANKS.index(field.rules.data["powers"][power.name].get("rank", RANKS[0]))
    if fighter.player and power.rank > max(least, fighter.profile.rank):
        return f"that takes a caster of {RANKS[power.rank].title()} rank"
    if power.data.get("choice") == "edge" and fighter.player:
        edge = field.rules.name_in("edges", order.choice)
        if edge not in gift_edges(field.rules, fighter.profile.rank):
            return f"{edge} is not a Combat Edge that {name} can grant"
    if power.data.get("slow") and not field.over:
        return f"{power.name} takes too long for a fight"
    if f"cast {power.name}" in fighter.done and not field.rules.repeat_actions:
        return f"{name} cannot cast {power.name} twice in a turn"
    return _target_objection(field, fighter, order, power)


def _gadget_objection(field: Field, fighter: Fighter, power: Power, price: int) -> str:
    edge, name = fighter.can.gadgeteer, fighter.name
    if edge is None or "edge" in power.data:
        return f"{name} does not know {power.name}"
    if power.rank > fighter.profile.rank:
        return f"{power.name} takes a caster of {RANKS[power.rank].title()} rank"
    if edge.amount and price > edge.amount:
        return f"a gadget holds {points_text(edge.amount)} at most"
    most = casting_of(field.rules).get("gadgets_a_night", 0)
    return f"{name} has made tonight's gadget" if most and fighter.gadgets >= most else ""


def _target_objection(field: Field, fighter: Fighter, order: Order, power: Power) -> str:
    reach, space = reach_of(fighter, power), field.space
    if power.template or (power.wall and order.x >= 0.0):
        far = distance_to(field, fighter, order, None) > reach + SLACK and not field.over
        return f'{power.name} reaches only {reach:g}"' if far else ""
    for target in order.targets or [fighter]:
        if reason := _unfit(power, target) or _unwilling(fighter, power, target):
            return reason
        # With no map nobody knows where friends stand, and a touch says that they are in reach.
        untold = not space.mapped and order.distance < 0.0
        if target is fighter or field.over or (untold and not power.hostile):
            continue
        if distance_to(field, fighter, order, target) > reach + SLACK:
            touch = f"{fighter.name} is not next to {target.name}"
            return touch if power.range == "touch" else f'{power.name} reaches only {reach:g}"'
        if not space.sees(fighter, target) or field.enclosed(target) != field.enclosed(fighter):
            return f"{fighter.name} cannot see {target.name}"
    longest = max(power.success.get("teleport", 0), power.outcome(2).get("teleport", 0))
    if power.success.get("carry"):
        longest = carried_inches(fighter)
    jumper = (order.targets or [fighter])[0]
    if longest and order.x >= 0.0 and math.hypot(order.x - jumper.x, order.y - jumper.y) > longest:
        return f'{power.name} moves it {longest}" at most'
    return ""


def _unwilling(fighter: Fighter, power: Power, target: Fighter) -> str:
    """Where an option gives the target a roll, a foe cannot be denied it."""
    resisted = [n for n, each in power.options.items() if each.get("for_foes")]
    if resisted and target.side != fighter.side and not (power.opposed or target.out):
        return f"{target.name} is a foe, so it takes the modifier {resisted[0]}"
    return ""


def _unfit(power: Power, target: Fighter) -> str:
    outcome = power.success
    if "heal" in outcome and target.can.machine:
        return f"{target.name} is mended with Repair"
    if (
        "heal" in outcome
        and not outcome.get("old_wounds")
        and 0 < target.wounds <= target.old_wounds
    ):
        return f"the wounds of {target.name} are over an hour old"
    for behaviour in outcome.get("behaviours", []):
        change = behaviour.get("value", 0) if behaviour["name"] == "growth" else 0
        if change < 0 and target.profile.plain().size + change < LEAST_SIZE:
            return f"nothing shrinks below Size {LEAST_SIZE}"
    return ""
