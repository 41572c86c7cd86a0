"""What a player may do from a seat. Whatever is not listed here is the GM's."""

from wilddie.core.data import Fields
from wilddie.core.viewer import Viewer
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.tasks import TASKS

# Rolls whose target number owes nothing to a foe.
OPEN_ROLLS = (
    "come to",
    "recover",
    "soak",
    "incapacitation",
    "bleeding out",
    "natural healing",
    "running",
)
GM_FLAGS = ("drop", "unaware", "ruled")

# The GM calls for these, or says that the time for them has passed.
_CALLED_FOR = ("natural-healing", "fear", "hazard", "poison")
# These change the fight, so while it lasts they take a turn.
_TAKE_A_TURN = ("heal", "stabilise", "repair", "set-charge", "defuse", "hatred", "study", "rig")

_ROLL = {
    *("do", "who", "actors", "targets", "helpers", "task", "trait", "flags", "modifier"),
    *("situations", "circumstances", "attitude", "climate", "charge", "amount", "aids"),
}
_CAST = _ROLL | {"power", "options", "choice", "trapping", "short", "dice"}
_ORDER = _CAST | {
    *("weapon", "second", "mode", "dice", "called", "obstacle", "bystanders"),
    *("damage_modifier", "more", "x", "y", "medium"),
}
_DECLARED = {"distance", "cover", "gang_up"}  # a board knows these by itself
_ACTS = {"unshake": set(), "give": {"to"}, "act-now": {"contest"}, "reload": set(), "redraw": set()}
_ACTS |= {"end-power": {"number", "targets"}, "soul-drain": {"points"}, "emerge": {"targets"}}
_ACTS |= {"benny-points": set(), "drink": set()}


def open_tasks(field: Field, in_turn: bool) -> list[str]:
    closed = _CALLED_FOR if in_turn or field.over else (*_CALLED_FOR, *_TAKE_A_TURN)
    return [name for name in TASKS if name not in closed]


def may_order(viewer: Viewer, field: Field, order: Fields) -> bool:
    actors = order.texts("actors") or [fighter.id for fighter in field.acting]
    fields = _ORDER if field.space.mapped else _ORDER | _DECLARED
    if field.space.mapped and order.text("do") == "push" and "run-up" in order.texts("flags"):
        return False
    return order.data.keys() <= fields and _fair(viewer, field, order, actors, in_turn=True)


def may_act(viewer: Viewer, field: Field, act: Fields) -> bool:
    do = act.text("do")
    if do == "roll":
        actors = act.texts("actors") or [act.text("who")]
        return act.data.keys() <= _ROLL and _fair(viewer, field, act, actors, in_turn=False)
    if do == "cast":  # in a fight it takes a turn
        allowed = field.over and act.data.keys() <= _CAST
        return allowed and _fair(viewer, field, act, [act.text("who")], in_turn=False)
    known = do in _ACTS and act.data.keys() <= {"do", "who", *_ACTS[do]}
    return known and _all_own(viewer, [act.text("who")])


def _fair(viewer: Viewer, field: Field, order: Fields, actors: list[str], in_turn: bool) -> bool:
    """A player may take a penalty that the GM calls out, but only the GM gives a bonus."""
    friends = [fighter.id for fighter in field.fighters if fighter.side in viewer.sides]
    return (
        _all_own(viewer, actors)
        and all(id in friends for id in order.texts("helpers"))
        and (order.text("do") != "support" or set(order.texts("targets")) <= set(friends))
        and (order.text("task") or "roll") in open_tasks(field, in_turn)
        and not any(flag in GM_FLAGS for flag in order.texts("flags"))
        and max(order.whole("modifier"), order.whole("damage_modifier")) <= 0
    )


def _all_own(viewer: Viewer, ids: list[str]) -> bool:
    return set(ids) <= {figure.id for figure in viewer.own}
