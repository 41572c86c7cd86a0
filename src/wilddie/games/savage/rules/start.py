"""How an encounter stands before its first round, from which any number of fights can begin."""

from wilddie.core.board import Board
from wilddie.core.geometry import Point
from wilddie.core.space import Space
from wilddie.games.savage.rules.fight import SavageFight
from wilddie.games.savage.rules.muster import Squad, muster
from wilddie.games.savage.rules.rulebook import Rules
from wilddie.games.savage.rules.vehicles import carry


class Start:
    def __init__(
        self, rules: Rules, squads: list[Squad], ground: Space, light: int, ambushers: str
    ) -> None:
        self._rules = rules
        self._squads = squads
        self._ground = ground
        self._light = light
        self._ambushers = ambushers
        self._places: list[Point] = []  # the figures are spread out on a map only once

    def fight(self) -> SavageFight:
        space = Board() if self._ground.mapped else Space()
        space.terrain = self._ground.terrain
        fight = SavageFight(self._rules, space)
        fight.light = self._light
        fight.ambushers = self._ambushers
        muster(fight, self._squads)
        if isinstance(space, Board):
            self._place(fight, space)
        return fight

    def _place(self, fight: SavageFight, board: Board) -> None:
        if not self._places:
            board.spread([fighter for fighter in fight.fighters if not fighter.aboard])
            for fighter in fight.fighters:
                carry(fight, fighter)
            self._places = [(fighter.x, fighter.y) for fighter in fight.fighters]
        for n, fighter in enumerate(fight.fighters):
            fighter.x, fighter.y = self._places[n]
