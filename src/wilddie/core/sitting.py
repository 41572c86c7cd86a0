"""A scene as one player's seat sees and moves it. Pages and routes both go through this."""

import re
from collections.abc import Callable
from typing import Any

from wilddie.core.data import Json
from wilddie.core.evening import Evening
from wilddie.core.play import Play
from wilddie.core.replay import REPLIES
from wilddie.core.secrecy import (
    not_allowed,
    seen_entry,
    seen_question,
    seen_refusal,
    waiting_for,
)
from wilddie.core.thrown import Thrown, with_thrown
from wilddie.core.viewer import Viewer
from wilddie.errors import BadInput, Forbidden, Refused


class NotYours(Refused):
    """The seat may not do that."""


class Sitting:
    """For one `Play`. `names` are those of the seat's characters; a spectator has none."""

    def __init__(self, play: Play, evening: Evening, names: list[str], players: str) -> None:
        self.play = play
        self._evening = evening
        self._scene = play.shared_scene()
        own = evening.played_by(self._scene, names, players) if names else []
        self.viewer = Viewer(play, own, players)
        self.question = self._seen_question()

    def log(self, entries: list[Json]) -> list[Json]:
        seen = [seen_entry(self.viewer, entry) for entry in entries]
        return [entry for entry in seen if entry is not None]

    def order(self) -> Any:
        """The last action's order, if it was this seat's and can still be regraded."""
        mine = self.viewer.owns(self.play.data.get("ordered_by", ""))
        return self.play.order if mine and not self.viewer.gives_away(self.play.order) else None

    def answer(self, answer: Any) -> Play:
        question = self._own_question()
        if question["kind"] != "dice":
            self._check("answer", answer)
            ticked = self._with_hidden_ticks(answer)
            return self._played(lambda: self._unwatched(self.play.answer, "answer", ticked))
        # A word such as `hit` would both claim a success and show what it took.
        if not isinstance(answer, str) or re.search(r"[^\W\d]", answer):
            raise Refused("type the faces or a total", hint="Only the GM can call a result.")
        try:
            return self.play.answer(answer)
        except Refused as error:
            raise seen_refusal(self.viewer, error) from None
        except BadInput as error:
            raise Refused(error.cause) from None

    def answer_with_dice(self, order: Any, thrown: Thrown) -> Play:
        for roll, _ in thrown:
            self._check_own(roll.who)
        return with_thrown(self.answer(order), thrown)

    def act(self, act: Any) -> Play:
        self._check("act", act)
        return self._played(lambda: self._unwatched(self.play.act, "act", act))

    def regrade(self, order: Any) -> Play:
        if self.order() is None:
            raise NotYours("the last action is not yours to change")
        self._check("regrade", order)
        return self._played(lambda: self.play.regrade(order))

    def take(self, token: Any) -> Play:
        mine = [o["key"] for entry in self.log(self.play.entries) for o in entry.get("offers", [])]
        keys = [offer["key"] for entry in self.play.entries for offer in entry.get("offers", [])]
        if token not in mine:
            raise NotYours("that chance has passed, or it is not yours")
        key = {self.viewer.token(key): key for key in keys}[token]
        return self._played(lambda: self.play.take(key))

    def with_real_dice(self, who: str, real: bool) -> Play:
        self._check_own(who)
        return self._played(lambda: self.play.with_real_dice(who, real))

    def with_standing(self, who: str, purpose: str, answer: Any) -> Play:
        """A seat sets one only for its own figure, and the question that it is being asked."""
        if answer is None:
            self._check_own(who)
        else:
            if purpose != self._own_question()["purpose"]:
                raise NotYours("that question is not yours")
            self._check_own(who)
            self._check("answer", answer)
        return self._played(lambda: self.play.with_standing(who, purpose, answer))

    def _seen_question(self) -> Json | None:
        question, viewer = self.play.question, self.viewer
        if question is None:
            return None
        rollers = [roll["who"] for roll in question["rolls"]] if question["kind"] == "dice" else []
        if (
            viewer.own
            and not question.get("secret")
            and all(viewer.owns(who) for who in rollers)
            and self._evening.asks(viewer, self._scene, question)
        ):
            extra = self._evening.shows(viewer, self._scene, question)
            open_roll = self._evening.open_roll(question["purpose"])
            seen = seen_question(viewer, question, extra, open_roll)
            if ("rolls" in seen or not rollers) and seen.get("options") != []:
                return seen
        return waiting_for(viewer, question)

    def _own_question(self) -> Json:
        if self.question is None or self.question["kind"] == "wait":
            raise NotYours("that question is not yours")
        return self.question

    def _with_hidden_ticks(self, answer: Any) -> Any:
        """A hidden figure stays ticked as the rules had it, since the seat never saw the box."""
        question = self.play.question
        if question is None or question["kind"] != "ticks" or not isinstance(answer, list):
            return answer
        return answer + [key for key in question["ticked"] if self.viewer.gives_away(key)]

    def _check_own(self, id: str) -> None:
        if id not in [figure.id for figure in self.viewer.own]:
            raise NotYours("that figure is not yours")

    def _check(self, verb: str, given: Any) -> None:
        if _claims_privilege(given):
            raise NotYours("only the GM may do that")
        try:
            allowed = bool(self.viewer.own) and self._evening.allows(
                self.viewer, self._scene, verb, given
            )
        except BadInput:
            allowed = False
        if not allowed:
            raise NotYours("only the GM may do that")
        if self.viewer.gives_away(given):
            raise not_allowed()

    def _unwatched(self, move: Callable[[Any], Play], verb: str, given: Any) -> Play:
        """No refusal may come of a hidden figure, or it would tell the player that one is there."""
        if self.viewer.sees_all or not isinstance(given, dict):
            return move(given)
        allowed = self._evening.try_in_sight(self.viewer, self.play, verb, given)
        try:
            return move(given)
        except Refused as error:
            if not allowed:
                raise
            if not isinstance(error, Forbidden):
                raise not_allowed() from None
        return move({**given, "anyway": True})

    def _played(self, move: Callable[[], Play]) -> Play:
        try:
            return move()
        except BadInput as error:
            raise seen_refusal(self.viewer, error) from None
        except ValueError:  # a sheet that a game's model refused
            raise not_allowed() from None


def _claims_privilege(given: Any) -> bool:
    if isinstance(given, dict):
        claimed = bool(given.get("anyway") or given.get("secret") or given.get(REPLIES))
        return claimed or _claims_privilege(list(given.values()))
    return isinstance(given, list) and any(_claims_privilege(item) for item in given)
