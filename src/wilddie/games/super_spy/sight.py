"""Keeping hidden units out of what a player is refused and asked."""

from wilddie.core.data import Fields, Json
from wilddie.core.geometry import length
from wilddie.core.play import Play
from wilddie.core.viewer import Viewer
from wilddie.games.super_spy.rules import ground
from wilddie.games.super_spy.rules.orders import read_order
from wilddie.games.super_spy.rules.reactions import moved_along
from wilddie.games.super_spy.rules.state import Skirmish


def leave_out_hidden(viewer: Viewer, fight: Skirmish) -> None:
    """Make this copy of the fight into the one that the viewer knows of."""
    sees = viewer.sees
    fight.units = [unit for unit in fight.units if sees(unit.id)]
    fight.objectives = [goal for goal in fight.objectives if all(map(sees, goal.who))]
    for unit in fight.units:
        unit.held_by = unit.held_by if sees(unit.held_by) else ""
    if all(unit.side != fight.security for unit in fight.units):
        fight.security = ""


def try_in_sight(viewer: Viewer, play: Play, order: Json) -> bool:
    fight = play.scene()
    if not isinstance(fight, Skirmish) or (play.question or {}).get("kind") != "activation":
        return False
    leave_out_hidden(viewer, fight)
    read_order(fight, Fields(order), False)
    return True


def would_tell(viewer: Viewer, fight: Skirmish, question: Json) -> bool:
    """Whether a tick-list is about a hidden unit, or one could block a shot or a run for cover."""
    if question["purpose"] != "reactions":
        return viewer.gives_away(question["prompt"])
    if not viewer.sees(question["mover"]):
        return True
    hidden = [unit for unit in fight.units if not viewer.sees(unit.id)]
    if not hidden or not fight.space.mapped:
        return False
    mover, route = fight.unit(question["mover"]), [(x, y) for x, y in question["route"]]
    for id, at in question["at"].items():
        unit = fight.unit(id)
        # A player may pick any whole inch of the route to fire at.
        for inches in {at, *range(int(length(route)) + 2)}:
            if ground.in_the_way(fight, unit, moved_along(mover, route, inches)) in hidden:
                return True
        if unit.pinned and ground.nearest(fight, unit, fight.foes(unit)) in hidden:
            return True
    return False
