"""The GM's box for real dice in a round of fire: one roll, or all of them in one line."""

from collections.abc import Callable
from functools import partial
from typing import cast

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.play import Play
from wilddie.core.wording import capitalised, counted
from wilddie.errors import BadInput
from wilddie.games.super_spy.rules.casualties import effect_words, translated
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.screens.calls import (
    ATTACK,
    CHART,
    CHECK,
    DEFENCE,
    TEST,
    Awaited,
    asked_next,
    awaited,
    may_call,
    read_line,
    says_who_was_first,
)
from wilddie.games.super_spy.screens.draft import Draft
from wilddie.widgets.attack_dice import dice_box
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, forget_draft, typing_box

MOST_FORESEEN = 6  # a reaction test, and both halves of a round of fire
MOST_HITS_OFFERED = 3
READING_SECONDS = 0.3  # between two trial runs of a line that is being typed
EXAMPLES = {
    TEST: "9 2, or: {} first, 2 hits, …",
    ATTACK: "9 4 2 / 6 1, or: 2 hits, …",
    DEFENCE: "each die's face",
    CHART: "faces, or: 1 wound, holds, …",
    CHECK: "faces, or: holds",
}

Lines = list[tuple[str, str]]  # words, and their look


class RollPanel:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.open = False
        self._panel: Rows[tuple[Json, list[str]]] = Rows(self._draw)

    def refresh(self) -> None:
        desk = self.desk
        self.open = desk.gm and not desk.drifted and awaited(desk.play) is not None
        shown = (desk.question or {}, list(desk.play.data["real_dice"]))
        self._panel.show_one(shown if self.open else None)

    def _draw(self, shown: tuple[Json, list[str]]) -> None:
        desk, wanted = self.desk, awaited(self.desk.play)
        assert wanted is not None
        kept_as = f"round of fire {desk.id} {shown[0]['key']}"

        def send() -> None:
            if _give(desk, field.value or ""):
                forget_draft(kept_as)

        with box("wd-prompt spy-rolling").props("role=group aria-label=Question"):
            text(wanted.title(), "wd-title", "p")
            with box("wd-row wd-form wd-nowrap"):
                field = typing_box("Dice or result", kept_as).props("enterkeyhint=done data-focus")
                field.props["placeholder"] = EXAMPLES[wanted.kind].format(wanted.other.name)
                Tap("Enter", send, look="primary submit")
            with box("wd-row spy-calls"):
                for label, answer in _calls(desk.play, wanted).items():
                    Tap(label, partial(desk.answer, answer))
                Tap("Roll for me", partial(_roll_for_me, desk), icon="casino")
            _read_back(field, lambda _: desk.play)()


def order_dice(draft: Draft, replies_if: Callable[[bool], Json]) -> Callable[[], None]:
    """The attack is answered only if the line says who was first.

    Call what is returned when the order changes.
    """
    desk = draft.desk

    def tried(line: str) -> Play:
        return draft.tried(replies_if(says_who_was_first(line)))

    def fire(line: str) -> bool:
        play = tried(line)
        wanted = awaited(play)
        if wanted is None or (wanted.kind != ATTACK and not says_who_was_first(line)):
            raise BadInput("something comes before that roll", hint="Tap Fire! and then type it.")
        order, replies = draft.taken(), replies_if(says_who_was_first(line))
        return desk.answer_in_turn([order, *read_line(play, line).answers], replies)

    with box("spy-typed"):
        field = dice_box(desk, draft.unit().id, fire)
        field.props["placeholder"] = "9 4 2 / 6 1, or: 2 hits, holds"
        return _read_back(field, lambda line: tried(line) if line else None)


def _give(desk: Desk, line: str) -> bool:
    answers = read_line(desk.play, line).answers
    return desk.answer_in_turn(answers) if answers else _roll_for_me(desk)


def _roll_for_me(desk: Desk) -> bool:
    """Both dice of a reaction test, or both pools, unless the other is a phone's to roll."""
    first, then = awaited(desk.play), awaited(desk.play.answer(""), desk.play)
    both = (
        first is not None
        and then is not None
        and (first.kind, then.kind) in ((TEST, TEST), (ATTACK, DEFENCE))
        and then.other.id == first.unit.id
        and desk.speaks_for([then.unit.id])
    )
    return desk.answer_in_turn([""] * (1 + both))


def _calls(play: Play, wanted: Awaited) -> dict[str, str]:
    if not may_call(play, wanted):
        return {}
    if wanted.kind == TEST:
        return {f"{wanted.unit.name} first": "first", f"{wanted.other.name} first": "second"}
    if wanted.kind == ATTACK:
        most = min(MOST_HITS_OFFERED, len(wanted.roll["dice"]))
        return {"Miss": "miss", **{counted(n, "hit"): f"{n} hits" for n in range(1, most + 1)}}
    return {"Passes": "all hit", "Fails": "all miss"} if wanted.kind == CHECK else {}


def _read_back(field: ui.input, start: Callable[[str], Play | None]) -> Callable[[], None]:
    return read_back(field, lambda line: _lines(play, line) if (play := start(line)) else None)


def read_back(field: ui.input, read: Callable[[str], Lines | None]) -> Callable[[], None]:
    """Under the box: how the line reads so far, and the dice that are still to come."""

    def draw(lines: Lines) -> None:
        for words, look in lines:
            text(words, f"spy-small {look}", "p")

    def show() -> None:
        if rows.is_deleted:
            return
        try:
            rows.show_one(read((field.value or "").strip()))
        except BadInput as error:
            rows.show_one([(capitalised(str(error)), "wd-muted")])

    rows: Rows[Lines] = Rows(draw).classes("spy-reading").props("role=status")
    field.on("update:value", show, args=[], throttle=READING_SECONDS, leading_events=False)
    return show


def _lines(start: Play, line: str) -> Lines:
    reading = read_line(start, line)
    told = [(f"✓ {' · '.join(reading.told)}", "")] if reading.told else []
    coming = _to_come(reading.play, start)
    if not coming:
        return [*told, (asked_next(reading.play, start) or "That is all of it.", "wd-muted")]
    needs = dict.fromkeys(_need(reading.play, each) for each in _explained(coming))
    return [*told, *((row, "spy-coming") for row in _pools(coming)), (" ".join(needs), "wd-muted")]


def _to_come(play: Play, start: Play) -> list[Awaited]:
    """The rolls that follow if nobody is hit from here on."""
    coming: list[Awaited] = []
    while len(coming) < MOST_FORESEEN and (wanted := awaited(play, start)):
        coming.append(wanted)
        harmless = {CHART: "".join(wanted.roll["words"][:1]), CHECK: "all hit"}
        play = play.answer(harmless.get(wanted.kind, " 2" * len(wanted.roll["dice"])))
    return coming


def _explained(coming: list[Awaited]) -> list[Awaited]:
    """Also the chart and the morale check that a hit would lead to."""
    explained = list(coming)
    for each in coming:
        if each.kind == ATTACK and each.other.profile.named:
            explained.append(Awaited(CHART, each.other, each.unit, {}))
        if each.kind in (ATTACK, CHART):
            victim = each.other if each.kind == ATTACK else each.unit
            explained.append(Awaited(CHECK, victim, victim, {}))
    return sorted(explained, key=lambda each: list(EXAMPLES).index(each.kind))


def _pools(coming: list[Awaited]) -> list[str]:
    rows: list[str] = []
    for before, each in zip([None, *coming], coming, strict=False):
        dice = f"{len(each.roll['dice'])}d{each.roll['dice'][0]['sides']}"
        dice += f" {each.roll['bonus']:+d}" * bool(each.roll["bonus"])
        paired = before is not None and before.other.id == each.unit.id
        if before and paired and (before.kind, each.kind) in ((TEST, TEST), (ATTACK, DEFENCE)):
            rows[-1] += f" against {each.unit.name} {dice}"
        elif each.kind in (TEST, ATTACK):
            rows.append(
                f"{'Reaction test' if each.kind == TEST else 'Attack'}: {each.unit.name} {dice}"
            )
        else:
            rows.append(each.title())
    return rows


def _need(play: Play, wanted: Awaited) -> str:
    unit = wanted.unit
    if wanted.kind == TEST:
        return "To be first, the one who reacts needs 4+ and the higher die."
    if wanted.kind in (ATTACK, DEFENCE):
        return "4+ hits, unless a defence die is as high."
    if wanted.kind == CHECK and wanted.roll:
        return "More than half must show 4+."
    if wanted.kind == CHECK:
        each = "wound left" if unit.profile.named else "figure standing"
        return f"Morale of {unit.name}: a d{unit.morale} for each {each}, over half at 4+."
    fight = cast(Skirmish, play.shared_scene())
    faces: dict[str, list[str]] = {}
    for face in range(1, 7):
        effect = translated(fight.chart("with_medic", face)[0], wanted.other)
        faces.setdefault(effect_words(effect), []).append(str(face))
    rows = "; ".join(f"{', '.join(on)} {effect}" for effect, on in faces.items())
    return f"Wound chart, d6: {rows}."
