"""A phone's real dice, several rolls to a line. Nothing here depends on a foe's figures."""

import re
from collections.abc import Callable
from functools import partial

from wilddie.core.data import Fields, Json
from wilddie.core.questions import Tactic
from wilddie.core.table import Table
from wilddie.core.thrown import Thrown
from wilddie.core.wording import capitalised
from wilddie.errors import BadInput
from wilddie.games.super_spy.rules.book import MOST_FIREPOWER
from wilddie.games.super_spy.rules.checks import Pool
from wilddie.games.super_spy.rules.fields import read_gadget
from wilddie.games.super_spy.rules.orders import read_order
from wilddie.games.super_spy.rules.shot import FIRE, Shot
from wilddie.games.super_spy.screens.calls import CHART, CHECK, LONGEST, awaited
from wilddie.games.super_spy.screens.draft import Draft
from wilddie.games.super_spy.screens.rolling import Lines, read_back
from wilddie.widgets.attack_dice import clear_box, dice_box
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, forget_draft, keypad, typing_box


def dice_ahead(draft: Draft) -> tuple[Callable[[], None], Callable[[], object]]:
    """Typing the dice gives the order.

    Returns what to call when the order changes, and what gives it with any dice that are typed.
    """
    desk = draft.desk

    def fire(line: str) -> bool:
        thrown = _shared_out(_rolls_ahead(draft), _faces(line))
        for roll, faces in thrown:
            if len(faces) < len(roll.dice):
                raise BadInput(f"{roll.title()} has only {len(faces)} typed")
        return desk.answer_with_dice(draft.taken(), thrown)

    def read(line: str) -> Lines:
        rolls = _rolls_ahead(draft)
        typed = [faces for _, faces in _shared_out(rolls, _faces(line))]
        typed += [[]] * (len(rolls) - len(typed))
        lines = [
            _progress(capitalised(roll.title()), faces, len(roll.dice))
            for roll, faces in zip(rolls, typed, strict=True)
        ]
        return [lines[0], ("Then, in case they fire back:", "wd-muted"), *lines[1:]]

    with box("spy-ahead"):
        field = dice_box(desk, draft.unit().id, fire)
        field.props["placeholder"] = "each die's face"
        reread = read_back(field, read)
        keypad(field, folded=True)

    def send() -> None:
        if not (field.value or "").strip():
            draft.send({})
        elif fire(field.value):
            clear_box(field)

    return reread, send


def _rolls_ahead(draft: Draft) -> list[Pool]:
    """The attack, the reaction test, and the largest defence that return fire could call for."""
    fight, table, said = draft.fight, Table(Tactic(), False), Fields(draft.declared())
    order = read_order(fight, said, True)
    shot = order.planned_shot(fight)
    unit, foe, quality = order.unit, shot.target.id, order.unit.profile.quality
    back = Shot(fight, shot.target, order.arrived())
    back.facts = order.own_facts
    shield = read_gadget(said, unit, "defence", "shield")
    rolls = {
        "attack": (FIRE, shot.firepower(False).bonus, shot.attack_die()),
        "reaction test": ("reaction test", 1, unit.hampered(quality)),
        "defence": ("defence", back.defence(False, 2 * MOST_FIREPOWER, shield).bonus, quality),
    }
    pools = []
    for label, (purpose, count, sides) in rolls.items():
        pools.append(Pool(table, unit.id, f"{purpose} {foe}", max(1, count), sides))
        pools[-1].label = label
    return pools


def _faces(line: str) -> list[int]:
    if len(line) > LONGEST or not re.fullmatch(r"[0-9\s,;/]*", line):
        raise BadInput("type each die's face", hint="Only the GM can call a result.")
    return [int(face) for face in re.findall("[0-9]+", line)]


def _shared_out(rolls: list[Pool], faces: list[int]) -> Thrown:
    """The line may stop early, so the last roll that it reaches may be short."""
    thrown: Thrown = []
    for roll in rolls:
        own, faces = faces[: len(roll.dice)], faces[len(roll.dice) :]
        sides = roll.dice[0].sides
        if wrong := [face for face in own if not 1 <= face <= sides]:
            raise BadInput(f"a d{sides} cannot come to {wrong[0]}")
        thrown += [(roll, own)] * bool(own)
    if faces:
        raise BadInput("there are more numbers than dice")
    return thrown


def _progress(title: str, faces: list[int], count: int) -> tuple[str, str]:
    slots = " ".join([*map(str, faces), *"_" * (count - len(faces))])
    return f"{'✓ ' * (len(faces) == count)}{title}: {slots}", "spy-coming"


class WoundPanel:
    """The wound chart, and on the same line the morale check and any shot that follow it."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.open = False
        self._panel: Rows[Json] = Rows(self._draw)

    def refresh(self) -> None:
        desk, question = self.desk, self.desk.question or {}
        wanted = awaited(desk.play) if not desk.gm and question.get("kind") == "dice" else None
        self.open = wanted is not None and wanted.kind == CHART
        self._panel.show_one(question if self.open else None)

    def _draw(self, question: Json) -> None:
        desk = self.desk
        kept_as = f"dice {desk.id} {question['key']}"

        def send() -> None:
            answers, _, short = self._read(field.value or "")
            if short:
                raise BadInput("a die is missing")
            if desk.answer_in_turn(answers or [""]):
                forget_draft(kept_as)

        with box("wd-prompt").props("role=group aria-label=Question"):
            text(question["prompt"], "wd-title", "p")
            with box("wd-row wd-form"):
                field = typing_box("Dice", kept_as).props("enterkeyhint=done")
                field.props["placeholder"] = "each die's face"
                read_back(field, lambda line: self._read(line)[1])()
                keypad(field)
                Tap("Enter", send, look="primary submit")
                Tap("Roll for me", partial(desk.answer, ""), icon="casino")

    def _read(self, line: str) -> tuple[list[str], Lines, bool]:
        """The answers, how they read, and whether the last roll is short.

        It looks only beyond a chart or a check, which the seat's own dice decide.
        """
        desk, faces = self.desk, _faces(line)
        play = desk.play
        answers: list[str] = []
        lines: Lines = []
        while (wanted := awaited(play, desk.play)) is not None:
            seen = desk.seen(play)
            if seen.question is None or seen.question["kind"] != "dice":
                break
            count = len(wanted.roll["dice"])
            own, faces = faces[:count], faces[count:]
            lines.append(_progress(capitalised(wanted.roll["title"]), own, count))
            if len(own) < count:
                return answers, lines, bool(own)
            answers.append(" ".join(map(str, own)))
            play = seen.answer(answers[-1])
            if wanted.kind not in (CHART, CHECK):
                break
        if faces:
            raise BadInput("there are more numbers than dice")
        return answers, lines, False
