"""The screens of a chase, a dramatic task and a mass battle: the GM's, a player's and a TV's."""

from functools import partial

from wilddie.core.data import Json
from wilddie.games.savage.rules.harm import wounds_text
from wilddie.games.savage.screens.order import order_of_play
from wilddie.games.savage.screens.seat_hero import belongings, heroes
from wilddie.games.savage.screens.setpieces.adjust import adjust_popup
from wilddie.games.savage.screens.setpieces.armies import armies_board
from wilddie.games.savage.screens.setpieces.moves import card_offers, moves
from wilddie.games.savage.screens.setpieces.runners import chase_board
from wilddie.games.savage.screens.setpieces.sight import add_style, piece_of, sees
from wilddie.games.savage.screens.setpieces.tokens import task_board
from wilddie.games.savage.screens.words import FATES
from wilddie.games.savage.setpieces.staging import KINDS
from wilddie.games.savage.setpieces.task import DramaticTask
from wilddie.widgets.desk import Desk
from wilddie.widgets.log import log
from wilddie.widgets.night import way_back
from wilddie.widgets.parts import box, heading, mark_badge, text
from wilddie.widgets.prompt import prompt
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat import waiting
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.stand_ins import replace_buttons
from wilddie.widgets.taps import Tap

_BOARDS = {"chase": chase_board, "task": task_board, "battle": armies_board}


def set_piece_screen(desk: Desk) -> None:
    with box("sp-screen").props(f"data-kind={piece_of(desk).kind}"):
        _board(desk)
        with box("wd-panel sp-cast"):
            order_of_play(desk)
        with box("wd-stack wd-scroll sp-now"):
            _ending(desk)
            prompt(desk)
            moves(desk)
            card_offers(desk)
        with box("wd-panel sp-results"):
            heading("Results")
            log(desk)


def set_piece_seat(desk: SeatDesk) -> None:
    with box("sw-seat").props(f"data-kind={piece_of(desk).kind}"):
        heroes(desk)
        _status(desk)
        prompt(desk)
        moves(desk)
        _board(desk)
        log(desk).classes("wd-panel")
        with box("wd-stack sp-kit"):
            belongings(desk)


def set_piece_spectator(desk: SeatDesk) -> None:
    _board(desk)
    _status(desk)
    log(desk).classes("wd-panel")


def _board(desk: Desk) -> None:
    def refresh() -> None:
        piece = piece_of(desk)
        rounds, now = getattr(piece, "rounds", 0), piece.field.round
        number.set_text(f"Round {now}{f' of {rounds}' * bool(rounds)}" if now else "")

    add_style()
    piece = piece_of(desk)
    with box("wd-panel sp-board", "section") as board:
        board.props["aria-label"] = KINDS[piece.kind]
        with box("wd-row"):
            text(KINDS[piece.kind], "wd-title", "h2")
            number = text("", "sp-round")
            with box("wd-row wd-grow sp-rule"):
                text(piece.rule, "wd-rule")
                mark_badge(piece.mark)
                replace_buttons(desk, ("set_pieces", piece.kind))
            if desk.gm:
                Tap("Adjust", partial(adjust_popup, desk), key="a", icon="tune")
        _BOARDS[piece.kind](desk)
        desk.on_change(refresh)


def _status(desk: SeatDesk) -> None:
    _ending(desk)
    with box("wd-stack") as line:
        waiting(desk)
    desk.on_change(lambda: line.set_visibility(not desk.play.over and desk.question is not None))


def _ending(desk: Desk) -> None:
    def draw(shown: tuple[str, list[str], dict[str, Json]]) -> None:
        words, hurt, acts = shown
        with box("wd-prompt").props("role=status"):
            text(words, "wd-title", "h2")
            for line in hurt:
                text(line)
            with box("wd-row"):
                for label, act in acts.items():
                    Tap(label, partial(desk.act, act))
                way_back(desk)

    def refresh() -> None:
        piece = piece_of(desk)
        ending, field = piece.ending(), piece.field
        if ending is None or not desk.play.over:
            panel.show_one(None)
            return
        hurt = [
            f"{f.name}: {FATES[f.fate].lower() if fallen else wounds_text(f.wounds)}"
            for f in field.fighters
            if ((fallen := f.fate not in ("", "left")) or f.wounds) and sees(desk, f)
        ]
        acts: dict[str, Json] = {"Carry on": {"do": "resume"}} if field.called_off else {}
        if isinstance(piece, DramaticTask) and piece.ruined:
            hurt.insert(0, "A roll failed on a Club.")
            acts["Let the task go on"] = {"do": "adjust", "rescued": True}
        if any(fighter.fate in ("bleeding", "dying") for fighter in field.fighters):
            acts["A round passes for the dying"] = {"do": "bleed"}
        panel.show_one((ending.words, hurt, acts if desk.gm else {}))

    panel = Rows(draw)
    desk.on_change(refresh)
