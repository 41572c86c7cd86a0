"""Seats and game nights for set pieces. Whatever else it is asked goes to the fight inside."""

from functools import lru_cache
from typing import Any

from wilddie.core.company import Member
from wilddie.core.data import Fields, Json
from wilddie.core.play import Play
from wilddie.core.scene import Scene
from wilddie.core.viewer import Viewer
from wilddie.games.savage.evening import SavageEvening
from wilddie.games.savage.setpieces.piece import SetPiece

# Rolls whose target number owes nothing to a foe.
_OPEN_ROLLS = ("task", "help", "manoeuvre", "complication", "flee", "heroics", "morale")


class WholeEvening(SavageEvening):
    def open_roll(self, purpose: str) -> bool:
        return purpose in _OPEN_ROLLS or super().open_roll(purpose)

    def allows(self, viewer: Viewer, scene: Scene, verb: str, given: Any) -> bool:
        if isinstance(scene, SetPiece) and verb == "answer":
            # The question takes only what is on its menu. Only the GM gives a bonus.
            return not isinstance(given, dict) or Fields(given).whole("modifier") <= 0
        return super().allows(viewer, _fight_in(scene), verb, given)

    def bring(self, fight: Scene, id: str, member: Member) -> None:
        super().bring(_fight_in(fight), id, member)

    def sheet_of(self, scene: Scene, id: str) -> Json | None:
        return super().sheet_of(_fight_in(scene), id)

    def kept(self, fight: Scene, id: str, member: Member) -> Json:
        return super().kept(_fight_in(fight), id, member)


@lru_cache(maxsize=4)
def as_fight(play: Play) -> Play:
    """A set piece's play, to look at as the fight inside it."""
    return Play(play.data, lambda state: _fight_in(play.load(state)))


def _fight_in(scene: Scene) -> Scene:
    return scene.field if isinstance(scene, SetPiece) else scene
