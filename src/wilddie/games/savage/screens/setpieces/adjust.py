"""The GM's overrides of a set piece's own figures."""

from collections.abc import Callable
from functools import partial
from typing import cast

from wilddie.core.data import Json
from wilddie.games.savage.rules.facts import CIRCUMSTANCES
from wilddie.games.savage.rules.rulebook import LIGHTS
from wilddie.games.savage.screens.setpieces.sight import piece_of
from wilddie.games.savage.screens.words import LIGHTING
from wilddie.games.savage.setpieces.battle import MOST_FORCE, MassBattle
from wilddie.games.savage.setpieces.card_chase import MOST_CHASE_ROUNDS, CardChase
from wilddie.games.savage.setpieces.chase import Chase
from wilddie.games.savage.setpieces.piece import SetPiece
from wilddie.games.savage.setpieces.schema import MOST_TOKENS
from wilddie.games.savage.setpieces.task import (
    MOST_DIFFICULTY,
    MOST_TASK_ROUNDS,
    DramaticTask,
)
from wilddie.games.savage.setpieces.track_chase import TrackChase
from wilddie.widgets.controls import flipped, labelled, stepper, switches
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, mark_badge, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup

GROUND = {False: "Good", True: "Bad"}


def adjust_popup(desk: Desk) -> None:
    def end(winner: str) -> None:
        if desk.act({"do": "end", "winner": winner}):
            close_popup(body)

    def draw() -> None:
        piece = piece_of(desk)
        if isinstance(piece, DramaticTask):
            _task(desk, piece)
        elif isinstance(piece, Chase):
            _chase(desk, piece)
        with labelled("GM's bennies"):
            stepper(
                "GM's bennies", piece.field.pool, lambda n: desk.act({"do": "pool", "bennies": n})
            )
        if not piece.over:
            with labelled("End it"):
                for side in piece.field.sides:
                    Tap(f"Victory for {side}", partial(end, side))
                Tap("Undecided", partial(end, ""))

    with popup("Adjust") as body:
        _follow(desk, draw)


def army_popup(desk: Desk, side: str) -> None:
    adjust = partial(_adjust, desk, {"side": side})

    def draw() -> None:
        battle = cast(MassBattle, piece_of(desk))
        army = battle.armies[side]
        for row in battle.rules.advantages:
            with box("wd-row wd-nowrap"):
                change = partial(_adjust, desk, {"side": side, "advantage": row.name}, "amount")
                stepper(row.name, army["advantages"].get(row.name, 0), change, row.least, row.most)
                text(row.name)
                mark_badge(row.mark)
        with labelled("Morale"):
            labels = {name: f"{name} {amount:+d}" for name, amount in battle.rules.morale.items()}
            on = army["morale"]
            switches(labels, on, lambda name: adjust("morale", flipped(on, name)))
            if army["retreats"]:
                Tap("Rally", partial(adjust, "rallied", True))
        with labelled("Tokens"):
            stepper("Tokens", army["tokens"], partial(adjust, "tokens"), 0, MOST_FORCE)
        with labelled("Led by"):
            names = {fighter.id: fighter.name for fighter in battle.on(side)}
            Segments("Commander", names, army["commander"], partial(_adjust, desk, {}, "who"))

    with popup(side):
        _follow(desk, draw)


def _follow(desk: Desk, draw: Callable[[], None]) -> None:
    panel: Rows[Json] = Rows(lambda _: draw()).classes("wd-roomy")
    desk.on_change(lambda: panel.show_one(desk.play.data["now"]))


def _adjust(desk: Desk, about: Json, name: str, value: object) -> bool:
    return desk.act({"do": "adjust", **about, name: value})


def _counter(desk: Desk, piece: SetPiece, label: str, name: str, low: int, high: int) -> None:
    with labelled(label):
        stepper(label, getattr(piece, name), partial(_adjust, desk, {}, name), low, high)


def _task(desk: Desk, task: DramaticTask) -> None:
    with box("sw-counters"):
        _counter(desk, task, "Tokens", "tokens", 0, task.need)
        _counter(desk, task, "Needed", "need", 1, MOST_TOKENS)
        _counter(desk, task, "Rounds", "rounds", 1, MOST_TASK_ROUNDS)
        _counter(desk, task, "Difficulty", "difficulty", -MOST_DIFFICULTY, MOST_DIFFICULTY)
    if not task.rules.everyone:
        with labelled("Led by"):
            names = {fighter.id: fighter.name for fighter in task.field.standing}
            Segments("Lead", names, task.lead, partial(_adjust, desk, {}, "who"))
    if labels := {name: CIRCUMSTANCES[name].capitalize() for name in task.relevant()}:
        with labelled("Applies"):
            on = task.circumstances
            switches(labels, on, lambda name: _adjust(desk, {}, "circumstances", flipped(on, name)))


def _chase(desk: Desk, chase: Chase) -> None:
    with labelled("Ground"):
        Segments("Ground", GROUND, chase.bad_ground, partial(_adjust, desk, {}, "bad_ground"))
    with labelled("Light"):
        level = LIGHTS[chase.field.light]
        Segments("Lighting", LIGHTING, level, lambda to: desk.act({"do": "light", "level": to}))
    if isinstance(chase, CardChase):
        _counter(desk, chase, "Rounds", "rounds", 1, MOST_CHASE_ROUNDS)
    elif isinstance(chase, TrackChase):
        with box("sw-counters"):
            for runner in chase.runners():
                name = chase.party(runner)[0].name
                with labelled(name):
                    move = partial(_adjust, desk, {"who": runner.id}, "place")
                    stepper(f"Card of {name}", chase.place(runner) + 1, move, 1, len(chase.track))
