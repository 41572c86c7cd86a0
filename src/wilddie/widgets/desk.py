"""The Desk: the one object through which a page reads and moves a scene."""

from collections.abc import Callable
from functools import partial
from typing import Any

from nicegui import ui

from wilddie.core.amending import Amendment, PastAction
from wilddie.core.data import Json
from wilddie.core.evening import evening_of
from wilddie.core.figure import Figure
from wilddie.core.pack import Pack
from wilddie.core.play import Drifted, Play
from wilddie.core.scene import Scene
from wilddie.core.sitting import Sitting
from wilddie.core.thrown import Thrown, with_thrown, without_words
from wilddie.errors import BadInput, Forbidden, Refused
from wilddie.widgets.redraws import Redraws
from wilddie.widgets.stores import History, Shelf
from wilddie.widgets.taps import SEEN, Action, dismiss_notice, notice

LOG_TAIL = 40


class Desk(Redraws):
    """One for each open page.

    Every move is committed before it returns True, and by then each open page's `on_change`
    callbacks have run. A refused move shows its reason and returns False.
    """

    gm = True  # False on a player's or a spectator's page
    back_to_night: Action | None = None  # set by the page, if the party came from a game night

    def __init__(self, history: History, shelf: Shelf) -> None:
        super().__init__()
        self.shelf = shelf
        self.evening = evening_of(history.game)
        self.drifted = self.gm and history.play.drifted()
        self._history = history
        self._client = ui.context.client
        self._scene: Scene | None = None
        self._moving = False
        self._pack = history.pack
        self._question = self.question
        # The revisions at which someone else last moved, and at which the question last changed.
        self._moved_elsewhere = self._asked = history.revision
        self._marker.props["data-revision"] = history.revision
        self._client.on_delete(history.watch(self._changed))

    @property
    def id(self) -> int:
        return self._history.id

    @property
    def name(self) -> str:
        return self._history.name

    @property
    def play(self) -> Play:
        return self._history.play

    @property
    def question(self) -> Json | None:
        return self.play.question

    @property
    def players(self) -> str:
        """The players' side."""
        return self._history.players

    @property
    def scene(self) -> Scene:
        """This page's copy of the scene as it stands. Changing it changes nothing stored."""
        if self._scene is None:
            self._scene = self.play.scene()
        return self._scene

    @property
    def pack(self) -> Pack:
        return self._history.pack

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def log(self, last: int = LOG_TAIL) -> list[Json]:
        """The latest entries, oldest first, each with its `number` in the whole log."""
        return self._history.log(-last)

    @property
    def log_length(self) -> int:
        return self._history.log_length

    def roster(self) -> list[Json]:
        """Who could join: each with `id`, `sheet` and `player`."""
        return self.shelf.roster()

    def speaks_for(self, ids: list[str]) -> bool:
        """Whether this is the GM's page, and no one phone plays all of these figures."""
        return self.gm and not any(
            set(ids) <= set(self.evening.played_by(self.scene, names, self.players))
            for names in self.shelf.seated()
        )

    def always_answers(self, figure: Figure, purpose: str) -> bool:
        """Whether that figure, or its side, has a standing answer."""
        standing = self.play.data["standing"]
        return any(f"{seat} {purpose}" in standing for seat in (figure.id, figure.side))

    def answer(self, answer: Any, replies: Json | None = None) -> bool:
        """`replies` are as for `Play.answer`, and only for those whom it `speaks_for`."""
        return self._waivable(partial(Play.answer, replies=replies), answer, answers=True)

    def answer_in_turn(self, answers: list[Any], replies: Json | None = None) -> bool:
        """Answer this question and those that follow it, as one step. The first takes `replies`."""
        first, *rest = answers
        return self._move(lambda play: self._then(play.answer(first, replies), rest), answers=True)

    def answer_with_dice(self, order: Json, thrown: Thrown) -> bool:
        """An order, and as the same step real dice for rolls that it may lead to."""
        return self._move(lambda play: with_thrown(play.answer(order), thrown), answers=True)

    def act(self, act: Json) -> bool:
        return self._waivable(self._history.acted, act)

    def roll(self, act: Json, typed: str) -> bool:
        """An act, and as the same step any real dice that were `typed` for it."""
        return self._waivable(partial(self._rolled, typed=typed), act)

    def dice_for(self, act: Json) -> list[Json]:
        """The rolls for which that act would ask real dice at once. It may raise `BadInput`.

        A seat too is told what they need, so the act must be aimed at nobody.
        """
        return self._dice_asked(self.play, self.seen(self.play).act(act))

    def regrade(self, order: Any) -> bool:
        """Declare the last action (`play.order`) differently, with the same dice."""
        return self._waivable(Play.regrade, order)

    def regrade_words(self, order: Any, who: str, purpose: str) -> bool:
        """A result given in words has no dice to keep, so that roll is asked for again."""
        return self._move(lambda play: without_words(play.regrade(order), who, purpose))

    def take(self, key: str) -> bool:
        return self._move(lambda play: play.take(key))

    def auto(self) -> bool:
        return self._move(lambda play: play.auto(self._history.tactic()), answers=True)

    def undo(self) -> bool:
        return self._step(self._history.undo)

    def redo(self) -> bool:
        return self._step(self._history.redo)

    def new_dice(self) -> bool:
        return self._move(Play.with_new_dice)

    def real_dice(self, seat: str) -> bool:
        """Whether this side, or this figure by its id, rolls real dice."""
        return seat in self.play.data["real_dice"]

    def rolls_real_dice(self, figure: Figure) -> bool:
        return self.real_dice(figure.id) or self.real_dice(figure.side)

    def set_real_dice(self, seat: str, real: bool) -> bool:
        return self._move(lambda play: play.with_real_dice(seat, real))

    def standing(self) -> list[tuple[str, str, Any]]:
        """Each standing answer's seat, purpose and answer."""
        figures = self.scene.figures()
        seats = {figure.id for figure in figures} | {figure.side for figure in figures}
        found = []
        for key, answer in self.play.data["standing"].items():
            # Sides and purposes may both hold spaces.
            fitting = [seat for seat in seats if key.startswith(f"{seat} ")]
            seat = max(fitting, key=len, default=key.partition(" ")[0])
            found.append((seat, key[len(seat) + 1 :], answer))
        return found

    def set_standing(self, seat: str, purpose: str, answer: Any) -> bool:
        """None takes the standing answer away."""
        return self._move(lambda play: play.with_standing(seat, purpose, answer))

    def set_veil(self, ids: list[str], veil: str) -> bool:
        """Make figures `HIDDEN` from the players, `REVEALED` to them, or with "" neither."""
        return self._move(lambda play: play.with_veil(ids, veil))

    def past_action(self, number: int) -> PastAction:
        """The action that led to this entry. It raises `Refused` if there was none."""
        then, first = self._history.past(number)
        return PastAction(then, first, self.play, self.evening)

    def amendment(self, past: PastAction, label: str, order: Any) -> Amendment:
        return Amendment(past, label, order, self._history.log(past.end))

    def amend(self, apply: Callable[[Play], Play]) -> bool:
        """`apply` ends in `Play.amended`."""
        return self._move(apply)

    def restart_action(self) -> bool:
        return self._move(Play.restart)

    def finish_by_hand(self) -> bool:
        return self._move(Play.by_hand)

    def own_pack(self) -> str:
        """The GM's own pack, as YAML."""
        return self.shelf.own_pack(self.pack.name)

    def save_own_pack(self, text: str) -> bool:
        """Keep it for new scenes, and play this one by it from here on. Undo takes that back."""

        def save(revision: int) -> None:
            self.shelf.save_own_pack(text)
            self._history.adopt(revision, self.shelf.pack)

        return self._step(save)

    def seen(self, play: Play) -> Play | Sitting:
        """That play as this page may see and move it."""
        return play

    def _dice_asked(self, before: Play, after: Play) -> list[Json]:
        """Dice that were already awaited belong to another roll."""
        question, seen = after.question or {}, self.seen(after).question or {}
        new = question.get("key") != (before.question or {}).get("key")
        return list(question["rolls"]) if new and "rolls" in seen else []

    def _rolled(self, play: Play, act: Json, typed: str) -> Play:
        acted = self.seen(play).act(act)
        if not typed:
            return acted
        if not self._dice_asked(play, acted):
            raise Refused("that does not begin with a roll", hint="Leave the box empty.")
        return self._then(acted, [typed])

    def _then(self, play: Play, answers: list[Any]) -> Play:
        settled = list(play.settled)
        for answer in answers:
            play = self.seen(play).answer(answer)
            settled += play.settled
        return Play(play.data, play.load, settled)

    def _waivable(
        self, move: Callable[[Play, Any], Play], given: Any, answers: bool = False
    ) -> bool:
        at = self._history.revision

        def anyway() -> None:
            waived = {**given, "anyway": True}
            self._step(lambda _: self._history.move(at, lambda play: move(play, waived)))

        return self._step(
            lambda revision: self._history.move(revision, lambda play: move(play, given)),
            answers,
            anyway if isinstance(given, dict) and not given.get("anyway") else None,
        )

    def _move(self, move: Callable[[Play], Play], answers: bool = False) -> bool:
        return self._step(lambda revision: self._history.move(revision, move), answers)

    def _step(
        self, step: Callable[[int], None], answers: bool = False, anyway: Action | None = None
    ) -> bool:
        """Nothing here awaits, so no other step can come between the check and the commit."""
        self._moving = True
        try:
            self._check_seen(answers)
            step(self._history.revision)
        except BadInput as error:
            offer = ("Allow anyway", anyway) if anyway and isinstance(error, Forbidden) else None
            with self._client:
                notice(str(error), offer, bad=True)
            if isinstance(error, Drifted) and self.play.drifted():
                self.drifted = True
                self.redraw()
            return False
        finally:
            self._moving = False
        dismiss_notice(self._client)
        return True

    def _check_seen(self, answers: bool) -> None:
        """A tap may run ahead of this page's own steps, but not answer a question it never saw."""
        seen = self._client.storage.get(SEEN)
        if seen is not None and seen < max(self._moved_elsewhere, self._asked if answers else 0):
            raise Refused("play had moved on before that tap arrived", hint="Look, and tap again.")
        self._client.storage[SEEN] = None

    def _changed(self) -> None:
        revision = self._history.revision
        if not self._moving:
            self._moved_elsewhere = revision
        if self.question != self._question:
            self._question, self._asked = self.question, revision
        self._scene = None
        if self.gm and (self.drifted or self.pack != self._pack):
            self.drifted, self._pack = self.play.drifted(), self.pack
        self._marker.props["data-revision"] = revision
        self.redraw()
