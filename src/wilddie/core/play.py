"""A scene in play at the table: paused at a question, and the moves that can be made there."""

import secrets
from typing import Any, Final

from wilddie.core.data import Fields, Json, texts_in
from wilddie.core.figure import Figure
from wilddie.core.journal import (
    Loader,
    checkpoint,
    copied,
    new_journal,
    run_to_pause,
    settle,
    working_copy,
)
from wilddie.core.questions import Tactic
from wilddie.core.real_dice import read_typed
from wilddie.core.replay import BY_APP, IN_HIDING, REPLIES, Wait, record_of, unthrown
from wilddie.core.scene import Scene
from wilddie.errors import Refused

MOST_OPEN_ACTS: Final = 20
# In an act: state from an amendment's replay, or what a latecomer has kept. It is taken unchecked.
CARRIED: Final = "carried"

# How much players know of a figure. With neither, they see it but not its statistics.
HIDDEN: Final = "hidden"
REVEALED: Final = "revealed"
NEWCOMERS: Final = "*"  # in `veils`, stands for every figure that is not named there


class Drifted(Refused):
    """The rules no longer replay the unfinished action as it was played."""


class Play:
    """Never changes: each move returns the next `Play`, or raises `BadInput`.

    `data` is what to store. `settled` holds the entries that the move made final; the log is
    every move's `settled` in order, and then `entries`.
    """

    def __init__(self, data: Json, load: Loader, settled: list[Json] | None = None) -> None:
        self.data = data
        self.load = load
        self.settled = settled or []
        self._shared: Scene | None = None

    @staticmethod
    def begin(scene: Scene, load: Loader, seed: str = "") -> "Play":
        return Play(new_journal(scene, seed or secrets.token_hex(16)), load)._run("mark")

    @property
    def question(self) -> Json | None:
        """What play waits for: `key`, `who`, `side`, `purpose`, `opens`, `kind`, `prompt`…"""
        question: Json | None = self.data["question"]
        return question

    @property
    def over(self) -> bool:
        return self.question is None

    @property
    def entries(self) -> list[Json]:
        """The entries that can still change. Only these carry `offers`."""
        entries: list[Json] = self.data["entries"]
        return entries

    @property
    def order(self) -> Any:
        """The answer that began the last action, while `regrade` can change it; else None."""
        return self.data["records"].get(self.data["order"], {}).get("answer")

    @property
    def replies(self) -> Json:
        """Those that came with `order`."""
        return dict(self.data["records"].get(self.data["order"], {}).get(REPLIES, {}))

    def scene(self) -> Scene:
        """A copy of the scene as it stands, to look at."""
        return self.load(self.data["now"])

    def shared_scene(self) -> Scene:
        """The one copy that every seat shares, so it must not be changed."""
        if self._shared is None:
            self._shared = self.scene()
        return self._shared

    def figures(self) -> list[Figure]:
        return self.shared_scene().figures()

    def veil(self, id: str) -> str:
        """`HIDDEN`, `REVEALED` or nothing, for a figure or for `NEWCOMERS`."""
        veils = self.data.get("veils", {})
        return str(veils.get(id, veils.get(NEWCOMERS, "")))

    def hides(self, id: str) -> bool:
        return self.veil(id) == HIDDEN

    def answer(self, answer: Any, replies: Json | None = None) -> "Play":
        """For a `dice` question the answer is what was typed, or nothing for the app's dice.

        It may bring `replies` to questions that its action goes on to ask, by "WHO PURPOSE". Each
        serves once, in place of any standing answer, and one that does not fit is asked for.
        """
        return self._answered(self._waiting(), _declared(answer), replies)

    def auto(self, tactic: Tactic) -> "Play":
        wait = self._waiting()
        question = wait.question
        return self._answered(wait, question.write(tactic.answer(question)) if question else "")

    def act(self, act: Any, carried: Json | None = None) -> "Play":
        """An override or an unasked act, recorded at the point that play has reached.

        Its `replies` are as for `answer`.
        """
        act = Fields(_declared(act)).data
        return self._acted([{"act": act if carried is None else {**act, CARRIED: carried}}])

    def amended(self, acts: list[Json], note: str, amendment: Json) -> "Play":
        """Put an older action right with these acts, all in one move, and remember that."""
        play = self._acted([{"note": note}, *[{"act": act} for act in acts]])
        play.data["amendments"] = [*self.data.get("amendments", []), amendment]
        return play

    def _acted(self, acts: list[Json]) -> "Play":
        question = self.question
        if question is not None:
            self._waiting()
        between = question is None or question["opens"]
        crowded = between and len(self.data["acts"]) >= MOST_OPEN_ACTS
        play = self._settle() if crowded else self._copy()
        at = question["key"] if question else ""
        play.data["acts"] += [{"at": at, "opens": between, "new": True, **act} for act in acts]
        return play._run("mark")

    def take(self, key: str) -> "Play":
        """Take an offer, such as a reroll, and play on from it with the same later dice."""
        if not any(offer["key"] == key for e in self.entries for offer in e.get("offers", [])):
            raise Refused("that chance has passed", hint="Undo back to it to take it.")
        play = self._revisable()
        play.data["records"][key] = {"taken": True}
        return play._run("base")

    def regrade(self, order: Any) -> "Play":
        """Declare the last action differently, with the same dice."""
        if self.order is None:
            raise Refused("there is no action to change")
        play = self._revisable()
        play.data["records"][self.data["order"]]["answer"] = _declared(order)
        return play._run("base", self.data["order"])

    def with_real_dice(self, seat: str, real: bool) -> "Play":
        """Choose real or app dice for a side, or for one figure by its id."""
        play = self._copy()
        others = [name for name in self.data["real_dice"] if name != seat]
        play.data["real_dice"] = [*others, seat] if real else others
        return play._run("mark")

    def with_standing(self, seat: str, purpose: str, answer: Any) -> "Play":
        """Give a side or a figure a standing answer to such questions. None takes it away."""
        play = self._copy()
        play.data["standing"].pop(f"{seat} {purpose}", None)
        if answer is not None:
            play.data["standing"][f"{seat} {purpose}"] = answer
        return play._run("mark")

    def with_veil(self, ids: list[str], veil: str) -> "Play":
        """Hide figures from the players, reveal their statistics, or neither."""
        play = self._copy()
        present = {figure.id: self.veil(figure.id) for figure in self.figures()}
        play.data["veils"] = {**self.data.get("veils", {}), **present, **dict.fromkeys(ids, veil)}
        records = play.data["records"]
        stale = [key for key in self.data["mark"]["keys"] if IN_HIDING in records.get(key, {})]
        if not (stale and self.question is not None and self.question["opens"]):
            return play
        del records[stale[0]]
        return play._run("mark")

    def with_new_dice(self) -> "Play":
        """Let whatever is rolled or drawn from here on fall differently from before an undo."""
        play = self._copy()
        play.data["seed"] = secrets.token_hex(16)
        return play

    def drifted(self) -> bool:
        """Whether an upgrade has changed the unfinished action. `restart` or `by_hand` mend it."""
        try:
            if not self.over:
                self._waiting()
        except Drifted:
            return True
        return False

    def restart(self) -> "Play":
        """Go back to the start of the unfinished action."""
        play = self._settle()
        play.data.update(records={}, acts=[])
        return play._run("mark")

    def by_hand(self) -> "Play":
        """Keep what the unfinished action has done so far, and leave the rest to the GM."""
        scene = self.scene()
        scene.drop_action()
        play = self._copy()
        entries, acts = len(self.entries), len(self.data["acts"])
        play.data["mark"] = checkpoint(scene, self.data["counts"], entries, acts)
        return play._settle()._run("mark")

    def _answered(self, wait: Wait, answer: Any, replies: Json | None = None) -> "Play":
        """A hidden figure that acts on nobody leaves the last action open, with its offers."""
        opens = wait.shown["opens"]
        if opens and self._by_stealth(wait.shown, answer):
            play = self._recorded(wait, answer, replies, False)
            told = play.entries[len(self.entries) :]
            finished = play.question is None or play.question["opens"]
            aimed = any(f.id in texts_in(answer) for f in self.figures() if not self.hides(f.id))
            if (finished or not aimed) and not any("target" in entry for entry in told):
                return play
        return self._recorded(wait, answer, replies, opens)

    def _by_stealth(self, question: Json, answer: Any) -> bool:
        """Whether it is a hidden figure's order, while someone in sight has an offer."""
        who = answer.get("who", question["who"]) if isinstance(answer, dict) else question["who"]
        offered = [offer["who"] for entry in self.entries for offer in entry.get("offers", [])]
        return (
            isinstance(who, str)
            and self.hides(who)
            and any(figure.id == who for figure in self.figures())
            and not all(self.hides(id) for id in offered)
        )

    def _recorded(self, wait: Wait, answer: Any, replies: Json | None, opens: bool) -> "Play":
        key = wait.shown["key"]
        play = self._settle() if opens else self._copy()
        records = play.data["records"]
        if wait.question is not None:
            records[key] = {"asked": wait.question.describe(), "answer": answer}
        elif text := Fields({"the dice": answer}).text("the dice").strip():
            wanted = [unthrown(roll, records.get(roll.key, {})) for roll in wait.rolls]
            for roll, typed in zip(wait.rolls, read_typed(text, wanted), strict=True):
                records[roll.key] = record_of(roll, records.get(roll.key, {}), typed)
        else:
            for roll in wait.rolls:
                records[roll.key] = {**records.get(roll.key, {}), BY_APP: True}
        if opens:
            play.data["order"] = key
            play.data["ordered_by"] = wait.shown["who"]
        if replies:
            records[key][REPLIES] = replies
        return play._run("mark", key)

    def _waiting(self) -> Wait:
        """Run up to the pause again, for the live question, and check that nothing has changed."""
        question = self.question
        if question is None:
            raise Refused("it is over, so there is nothing to answer")
        play = self._copy()
        wait = run_to_pause(play.data, self.load, self.hides, play.data["mark"])
        if wait is None or wait.shown["key"] != question["key"] or not self._same(play):
            raise _drifted()
        return wait

    def _revisable(self) -> "Play":
        if not self._same(self._copy()._run("base")):
            raise _drifted()
        return self._copy()

    def _same(self, other: "Play") -> bool:
        return bool(copied({"entries": other.entries})["entries"] == self.entries)

    def _copy(self) -> "Play":
        return Play(working_copy(self.data), self.load)

    def _settle(self) -> "Play":
        """Make everything before the unfinished step final."""
        data = working_copy(self.data)
        return Play(data, self.load, settle(data))

    def _run(self, start: str, strict_key: str = "") -> "Play":
        """Only ever called on a private copy."""
        run_to_pause(self.data, self.load, self.hides, self.data[start], strict_key)
        return Play(copied(self.data), self.load, self.settled)


def _declared(given: Any) -> Any:
    if isinstance(given, dict) and CARRIED in given:
        raise Refused(f"only wilddie itself sets `{CARRIED}`")
    return given


def _drifted() -> Drifted:
    return Drifted(
        "the rules have changed since this action began, and it would now play differently",
        hint="Restart the action, or finish it by hand.",
    )
