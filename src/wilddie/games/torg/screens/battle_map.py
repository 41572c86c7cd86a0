"""The scene on the board, at a metre to the square."""

from wilddie.core.board import spot
from wilddie.core.play import HIDDEN
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.rules.state import State
from wilddie.games.torg.screens.figure import FigurePopup
from wilddie.games.torg.screens.turn import TurnPanel
from wilddie.games.torg.screens.words import conditions
from wilddie.widgets.board import BoardView
from wilddie.widgets.board_pieces import Token, Trace

COVERS = {1: "Partial", 2: "Medium", 3: "High"}


def token_for(fight: State, who: Fighter) -> Token:
    """What anyone at the table can see of it."""
    last = who.name.rpartition(" ")[2]
    return Token(
        who.id,
        who.name,
        who.side,
        who.x,
        who.y,
        number=int(last) if last.isdecimal() and len(last) < 4 else 0,
        out=who.out,
        conditions=[words for words, tone in conditions(fight, who) if tone != "accent"],
    )


class BattleMap:
    """A move is a whole action, so only a drag of the one who is chosen to act counts as one."""

    def __init__(self, turn: TurnPanel) -> None:
        self.desk, self.draft = turn.desk, turn.draft
        self.board = BoardView(
            gm=self.desk,
            moved=self._moved,
            tapped=self._tapped,
            marks={"Knocked out": self._marked},
            covers=COVERS,
            unit=" m",
        )
        turn.on_change(self._refresh)

    def _refresh(self) -> None:
        draft, fight = self.draft, self.draft.fight
        space = fight.space
        present = [who for who in fight.fighters if space.mapped and not who.gone]
        tokens = {who.id: token_for(fight, who) for who in present}
        for token in tokens.values():
            token.movable = True
            token.hidden = self.desk.play.veil(token.id) == HIDDEN
        traces = []
        if tokens and draft.follow() and draft.who.id in tokens:
            who = draft.who
            tokens[who.id].now, tokens[who.id].reach = True, fight.book.move
            for target in [each for each in draft.targets() if each.id in tokens]:
                tokens[target.id].picked = True
                seen = space.sees(who, target)
                label = f"{space.distance(who, target):.0f} m" if seen else "Out of sight"
                traces.append(
                    Trace([spot(who), spot(target)], label, "fire" if seen else "blocked")
                )
        self.board.show(space, list(tokens.values()), traces=traces)

    def _moved(self, id: str, x: float, y: float) -> None:
        if self.draft.follow() and self.draft.who.id == id:
            pool = {key: card for key, card in self.draft.part.items() if key == "pool"}
            self.desk.answer({"do": "move", "who": id, "x": x, "y": y, **pool})
        else:
            self.desk.act({"do": "map-place", "who": id, "x": x, "y": y})

    def _marked(self, id: str) -> None:
        self.desk.act({"do": "set", "who": id, "o": not self.draft.fight.named(id).o})

    def _tapped(self, id: str) -> None:
        draft = self.draft
        who, asked = draft.fight.named(id), draft.follow()
        if asked and "targets" in draft.part and who in draft.candidates():
            draft.pick_target(id)
        elif asked and who in draft.fight.waiting():
            draft.pick_actor(id)
        else:
            FigurePopup(self.desk, [id], draft.pick_actor)
