"""Whose eyes a scene is seen through."""

import hashlib
import re
from typing import Any

from wilddie.core.data import texts_in
from wilddie.core.figure import Figure
from wilddie.core.play import HIDDEN, REVEALED, Play


class Viewer:
    """A player, or a spectator if it has no figures, at one moment of one scene."""

    def __init__(self, play: Play, own: list[str], players: str) -> None:
        self._play = play
        everyone = play.figures()
        self.own: list[Figure] = [figure for figure in everyone if figure.id in own]
        self._own_ids = {figure.id for figure in self.own}
        self._own_sides = {figure.side for figure in self.own}
        self.sides: set[str] = self._own_sides or {players}  # those that it has no secrets from
        self.figures: list[Figure] = [figure for figure in everyone if self.sees(figure.id)]
        self._by_name: dict[str, Figure] = {}
        self._pattern: re.Pattern[str] | None = None
        self.sees_all: bool = len(self.figures) == len(everyone)

    def owns(self, who: str) -> bool:
        """Whether it plays this figure, by id, or a figure of this side."""
        return who in self._own_ids or who in self._own_sides

    def sees(self, id: str) -> bool:
        return id in self._own_ids or self._play.veil(id) != HIDDEN

    def knows(self, id: str, side: str) -> bool:
        """Whether it may learn this figure's statistics, or odds that depend on them."""
        return self.sees(id) and (side in self.sides or self._play.veil(id) == REVEALED)

    def always(self, id: str, purpose: str) -> Any:
        """That figure's standing answer, or None."""
        return self._play.data["standing"].get(f"{id} {purpose}")

    def outlook(self) -> str:
        """Two viewers of a scene with the same outlook are sent the same entries, by number."""
        names = [] if self.sees_all else [(f.id, f.name) for f in self._play.figures()]
        own = [(figure.id, figure.side) for figure in self.own]
        return repr((own, sorted(self.sides), self._play.data.get("veils", {}), names))

    def token(self, key: str) -> str:
        """Stands for a key, which may name a foe and says how many such rolls there have been."""
        return hashlib.sha256(f"{self._play.data['seed']} token {key}".encode()).hexdigest()[:16]

    def gives_away(self, data: Any) -> bool:
        """Whether a text, or any text inside plain data, names a figure that it cannot see."""
        if self.sees_all:
            return False
        return any(not self.sees(f.id) for text in texts_in(data) for f in self.named_in(text))

    def named_in(self, text: str) -> list[Figure]:
        return [self._by_name[name] for name in self._names().findall(text) if name]

    def masked(self, text: str, instead: str) -> str:
        """With `instead` for each name that would give a figure away."""
        if self.sees_all:
            return text
        return self._names().sub(
            lambda found: instead if self.gives_away(found[0]) else found[0], text
        )

    def without_names(self, text: str) -> str:
        return self._names().sub("", text)

    def _names(self) -> re.Pattern[str]:
        """Made when first needed: while nobody hides, a step never asks."""
        if self._pattern is None:
            everyone = self._play.figures()
            # Grunt 1 is also a Grunt. A name that a figure in sight shares is no secret.
            for figure in [*everyone, *self.figures]:
                self._by_name[figure.name] = figure
                self._by_name[re.sub(r" [0-9]+$", "", figure.name)] = figure
            self._by_name.update({figure.id: figure for figure in everyone})
            # Longest first, so that Grunt 12 is never taken for Grunt 1.
            names = sorted(self._by_name, key=len, reverse=True)
            self._pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})s?(?!\w)")
        return self._pattern
