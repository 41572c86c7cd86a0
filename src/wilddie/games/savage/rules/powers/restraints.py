"""How the powers that a figure is under change what it may do with its turn."""

import math
from typing import Final

from wilddie.core.data import Json
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.orders import ON_FOOT, Order

_LAYING_HANDS: Final = ("grapple", "push", "crush", "expert-disarm")
_PHYSICAL: Final = (*_LAYING_HANDS, "attack", "suppress", "disarm", "finish")


def _under(field: Field, fighter: Fighter, key: str) -> str:
    """The name of a power with that effect, if it bears one."""
    for spell in field.spells:
        if spell["bearer"] == fighter.id and spell.get(key):
            return str(spell["power"])
    return ""


def _labours(field: Field, fighter: Fighter, order: Order) -> str:
    """The power that makes an action of this order's movement, if it is the turn's first."""
    moves = order.do in ("move", "withdraw") or "moved" in order.flags or "ran" in order.flags
    free = not moves or "move" in fighter.done or fighter.aboard
    return "" if free else _under(field, fighter, "laboured")


def restraint(field: Field, fighter: Fighter, order: Order) -> str:
    name, do = fighter.name, order.do
    if do == "run" or "ran" in order.flags or (do == "move" and "run" in fighter.done):
        medium = "" if order.medium == ON_FOOT else order.medium or fighter.medium
        reason = _no_running(field, fighter, medium)
        if reason:
            return reason
    sloth = _labours(field, fighter, order)
    if sloth and (fighter.stalled or (fighter.rolled and not fighter.more)):
        return f"under {sloth} moving takes an action, and {name} has none"
    ghost = _under(field, fighter, "intangible")
    for target in order.targets if do in _PHYSICAL else []:
        if ghost and not target.can.ethereal:
            return f"under {ghost}, {name} cannot affect matter"
        if do in _LAYING_HANDS and not ghost and _under(field, target, "intangible"):
            return f"nothing can take hold of {target.name}"
    return ""


def _giving(field: Field, fighter: Fighter, medium: str) -> list[Json]:
    return [s for s in field.spells if s["bearer"] == fighter.id and s.get("moves") == medium]


def _no_running(field: Field, fighter: Fighter, medium: str) -> str:
    given = _giving(field, fighter, medium)
    barred = given and all(spell.get("no_running") for spell in given)
    return f"{fighter.name} cannot run with {given[0]['power']}" if barred else ""


def action_opens(field: Field, fighter: Fighter, order: Order) -> None:
    """Count a laboured move as an action, and give a burrower the Drop that it has won."""
    if _labours(field, fighter, order):
        fighter.done.append("move")
        if order.do in ("move", "withdraw") and fighter.rolled:
            fighter.more = max(0, fighter.more - 1)
    if order.do not in ("attack", "cast") or order.ordinary or not order.targets:
        return
    for spell in field.spells:
        if spell["bearer"] == fighter.id and spell.get("drop") == order.targets[0].id:
            order.flags = [*order.flags, "drop"]
            field.spells = [{**s, "drop": ""} if s is spell else s for s in field.spells]


def hastened(field: Field, fighter: Fighter, inches: int) -> int:
    """A running roll under Speed or Sloth. Two castings of one do not add."""
    times = {s["times"] for s in field.spells if s["bearer"] == fighter.id and "times" in s}
    for each in sorted(times, reverse=True):
        inches = math.ceil(inches * each)
    return inches


def passes_walls(field: Field, fighter: Fighter, order: Order) -> bool:
    """Whether it moves through them, or under them."""
    burrows = (order.medium or fighter.medium) == "burrow" and _giving(field, fighter, "burrow")
    return not fighter.aboard and bool(burrows or _under(field, fighter, "intangible"))
