"""Keeping hidden units out of what a player is shown and refused."""

from wilddie.core.data import Fields, Json
from wilddie.core.play import Play
from wilddie.core.viewer import Viewer
from wilddie.games.super_spy.rules.orders import read_order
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
