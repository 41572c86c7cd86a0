"""The Desk of a player's or a spectator's page."""

from collections.abc import Callable
from typing import Any

from wilddie.core.data import Json
from wilddie.core.play import Play
from wilddie.core.sitting import NotYours, Sitting
from wilddie.core.thrown import Thrown
from wilddie.core.viewer import Viewer
from wilddie.widgets.desk import LOG_TAIL, Desk
from wilddie.widgets.stores import History, Shelf
from wilddie.widgets.taps import Action


class SeatDesk(Desk):
    """Its question and log are filtered, and each move is authorised when it is made.

    `scene` and `play` are whole, for working things out. Draw from them only what `viewer`
    owns, sees or knows. `names` gives the names of the seat's characters as they are now.
    """

    gm = False

    def __init__(self, history: History, shelf: Shelf, names: Callable[[], list[str]]) -> None:
        self._names = names
        self._sat: tuple[list[str], Sitting] | None = None
        super().__init__(history, shelf)

    @property
    def viewer(self) -> Viewer:
        return self._sitting().viewer

    @property
    def question(self) -> Json | None:
        """Someone else's question has the kind `wait`."""
        return self._sitting().question

    @property
    def order(self) -> Any:
        """The last action's order, if it was this seat's and can still be regraded."""
        return self._sitting().order()

    def log(self, last: int = LOG_TAIL) -> list[Json]:
        """As many as asked for, however many that are kept from this seat lie between them."""
        back = 2 * last
        while len(seen := self._sitting().log(super().log(back))) < last and back < self.log_length:
            back *= 2
        return seen[-last:]

    def roster(self) -> list[Json]:
        return [member for member in super().roster() if member["sheet"]["name"] in self._names()]

    def standing(self) -> list[tuple[str, str, Any]]:
        own = [figure.id for figure in self.viewer.own]
        return [row for row in super().standing() if row[0] in own]

    def answer(self, answer: Any, replies: Json | None = None) -> bool:
        """A seat speaks for nobody else, so it gives no replies."""
        return self._own_move(lambda sitting: sitting.answer(answer), answers=True)

    def answer_in_turn(self, answers: list[Any], replies: Json | None = None) -> bool:
        first, *rest = answers
        return self._own_move(lambda sitting: self._then(sitting.answer(first), rest), answers=True)

    def answer_with_dice(self, order: Json, thrown: Thrown) -> bool:
        return self._own_move(lambda sitting: sitting.answer_with_dice(order, thrown), answers=True)

    def act(self, act: Json) -> bool:
        return self._own_move(lambda sitting: sitting.act(act))

    def roll(self, act: Json, typed: str) -> bool:
        return self._own_move(lambda sitting: self._rolled(sitting.play, act, typed))

    def regrade(self, order: Any) -> bool:
        return self._own_move(lambda sitting: sitting.regrade(order))

    def take(self, key: str) -> bool:
        return self._own_move(lambda sitting: sitting.take(key))

    def set_real_dice(self, seat: str, real: bool) -> bool:
        return self._own_move(lambda sitting: sitting.with_real_dice(seat, real))

    def set_standing(self, seat: str, purpose: str, answer: Any) -> bool:
        return self._own_move(lambda sitting: sitting.with_standing(seat, purpose, answer))

    def seen(self, play: Play) -> Sitting:
        return Sitting(play, self.evening, self._names(), self.players)

    def _sitting(self) -> Sitting:
        names = self._names()
        if self._sat is None or self._sat[0] != names or self._sat[1].play is not self.play:
            self._sat = names, self.seen(self.play)
        return self._sat[1]

    def _own_move(self, move: Callable[[Sitting], Play], answers: bool = False) -> bool:
        return super()._step(
            lambda revision: self._history.move(revision, lambda _: move(self._sitting())), answers
        )

    def _step(
        self, step: Callable[[int], None], answers: bool = False, anyway: Action | None = None
    ) -> bool:
        """Every move that is not overridden above ends here, and is the GM's alone."""

        def refuse(_: int) -> None:
            raise NotYours("only the GM may do that")

        return super()._step(refuse)
