"""A dramatic task's board: its tokens, its rounds, its cards and its odds."""

from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from wilddie.core.play import Play
from wilddie.games.savage.evening.sight import send_away
from wilddie.games.savage.rules.cards import is_club
from wilddie.games.savage.screens.setpieces.sight import piece_of, sees
from wilddie.games.savage.setpieces.odds import task_chance
from wilddie.games.savage.setpieces.task import DramaticTask
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import badge, box, heading, percent, playing_card, text
from wilddie.widgets.rows import Rows

_ASSUMED = (
    "Before bennies and further help, with that trait every round. "
    "Cards to come count as single draws from a full deck."
)


@dataclass
class Progress:
    about: str
    tokens: tuple[int, int]
    rounds: tuple[int, int]
    hands: list[tuple[str, int, int, bool]]  # name, card, help, and whether it acts now
    chance: float | None


def task_board(desk: Desk) -> None:
    def refresh() -> None:
        task = cast(DramaticTask, piece_of(desk))
        workers = [fighter for fighter in task.workers() if sees(desk, fighter)]
        trait = task.field.fighters[0].profile.trait(task.trait).name
        unseen = tuple(f.id for f in task.field.fighters if not sees(desk, f))
        panel.show_one(
            Progress(
                f"{trait} at {task.difficulty:+d}" if task.difficulty else trait,
                (task.tokens, task.need),
                (task.field.round, task.rounds),
                [
                    (f.name, f.card, task.help.get(f.id, 0), f is task.acting)
                    for f in workers
                    if not task.over
                ],
                _chance(desk.play, unseen) if workers and not task.over else None,
            )
        )

    panel = Rows(_draw)
    desk.on_change(refresh)


@lru_cache(maxsize=4)
def _chance(play: Play, unseen: tuple[str, ...]) -> float:
    task = cast(DramaticTask, play.scene())
    send_away(task.field, [*unseen])
    return task_chance(task)


def _draw(progress: Progress) -> None:
    with box("sp-task"):
        with box("wd-stack"):
            heading(f"Tokens: {progress.about}")
            token_row(*progress.tokens, "tokens")
        with box("wd-stack"):
            heading("Rounds")
            now, rounds = progress.rounds
            with box("sp-tokens").props(f'role=img aria-label="Round {now} of {rounds}"'):
                for number in range(1, rounds + 1):
                    place = "past" if number < now else "now" if number == now else "later"
                    text(str(number), "sp-clock").props(f"data-place={place}")
        with box("wd-row sp-hands"):
            for name, card, help, acting in progress.hands:
                with box("sp-hand").props(f"data-now={str(acting).lower()}"):
                    playing_card(card)
                    with box():
                        text(name, tag="strong")
                        with box("wd-row sw-badges"):
                            if is_club(card):
                                badge("complication", "bad")
                            if help:
                                badge(f"help {help:+d}", "good" if help > 0 else "bad")
        if progress.chance is not None:
            with box("sp-chance"):
                text(f"{percent(progress.chance)} to finish in time", "wd-title", "p")
                text(_ASSUMED, "wd-muted sw-small", "p")


def token_row(have: int, of: int, what: str) -> None:
    with box("sp-tokens").props(f'role=img aria-label="{have} of {of} {what}"'):
        for number in range(of):
            box("sp-token sp-full" if number < have else "sp-token")
        text(f"{have}/{of}", "sp-tally")
