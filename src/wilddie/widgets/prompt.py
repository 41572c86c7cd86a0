"""The prompt for the questions that every game shares: `choice`, `ticks` and `dice`."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from nicegui import ui

from wilddie.core.data import Json
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, forget_draft, keypad, typing_box

_HOT_KEYS = "123456789"


def prompt(desk: Desk, other: Callable[[Json], object] | None = None) -> Rows[Json]:
    """Follows the desk's question, and is redrawn only when that changes.

    `other` draws the game's own kinds of question. Without it the prompt is empty for those,
    and when the scene is over.
    """

    def draw(question: Json) -> None:
        if question["kind"] in _KINDS:
            with box("wd-prompt").props("role=group aria-label=Question"):
                text(_title(question), "wd-title", "p")
                _KINDS[question["kind"]](desk, question)
        elif other is not None:
            other(question)

    panel = Rows(draw)
    with panel:
        desk.on_change(lambda: panel.show_one(desk.question))
    return panel


def answer_dice(desk: Desk, typed: str) -> None:
    """With dice typed elsewhere. If they are refused, they wait in the prompt's box for mending."""
    if not desk.answer(typed) and desk.question is not None:
        draft = _draft(desk, desk.question)
        for field in ui.context.client.elements.values():
            if isinstance(field, ui.input) and field.props.get("data-draft") == draft:
                field.value = typed


def _draft(desk: Desk, question: Json) -> str:
    return f"dice {desk.id} {question.get('key')}"


def _title(question: Json) -> str:
    """A group is named once: `Guard 1, 2, 3`."""
    names = list(dict.fromkeys(roll["name"] for roll in question.get("rolls", [])))
    short = names[:1]
    for before, name in pairwise(names):
        kind, _, number = name.rpartition(" ")
        short.append(number if number.isdecimal() and before.rpartition(" ")[0] == kind else name)
    return str(question["prompt"]).replace(", ".join(names), ", ".join(short), 1)


def need_text(roll: Json) -> str:
    """Such as `need 4, raise at 8`, on the dice alone."""
    if roll["need"] is None:
        return f"the table adds {roll['bonus']:+d}" if roll["bonus"] else ""
    need = f"need {max(roll['need'], 1)}"
    if "raise" not in roll["words"]:
        return need
    return f"{need}, raise at {max(roll['need'] + roll['step'], 1)}"


def _choice(desk: Desk, question: Json) -> None:
    always = False

    def switch() -> None:
        nonlocal always
        always = not always
        standing.press(always)

    def choose(key: str) -> None:
        if always:
            desk.set_standing(question["who"], question["purpose"], key)
        else:
            desk.answer(key)

    with box("wd-row"):
        for at, option in enumerate(question["options"]):
            look = "primary" if at == 0 else ""
            key = _HOT_KEYS[at : at + 1]
            Tap(option["label"], partial(choose, option["key"]), key=key, look=look)
        if not question["opens"]:
            standing = Tap("Always", switch, icon="push_pin", look="quiet").press(False)
            standing.props["title"] = "Give the answer that you tap next every time, unasked"


def _ticks(desk: Desk, question: Json) -> None:
    ticked = set(question["ticked"])
    taps: dict[str, Tap] = {}

    def switch(key: str) -> None:
        ticked.symmetric_difference_update({key})
        taps[key].press(key in ticked)

    with box("wd-row"):
        for at, option in enumerate(question["options"]):
            key = option["key"]
            tap = Tap(option["label"], partial(switch, key), key=_HOT_KEYS[at : at + 1])
            taps[key] = tap.press(key in ticked).classes("wd-tick")
        Tap("Done", lambda: desk.answer(sorted(ticked)), key="Enter", look="primary")


def _dice(desk: Desk, question: Json) -> None:
    rolls: list[Json] = question["rolls"]
    draft = _draft(desk, question)

    def send(typed: str) -> None:
        if desk.answer(typed):
            forget_draft(draft)

    alike: dict[tuple[str, str], list[str]] = {}
    for roll in rolls:
        alike.setdefault((dice_text(roll), need_text(roll)), []).append(roll["name"])
    for (shown, need), names in alike.items():
        with box("wd-row wd-need"):
            if len(rolls) > 1:
                text(names[0] if len(names) == 1 else f"{len(names)} rolls of", "wd-muted")
            text(shown)
            text(need, tag="strong")
    with box("wd-row wd-form"):
        field = typing_box("Dice or total", draft).props("enterkeyhint=done")
        field.props["placeholder"] = _example(rolls)
        if desk.gm:
            field.props("data-focus")
        else:
            keypad(field)
        Tap("Enter", lambda: send(field.value or ""), look="primary submit")
        for word in rolls[0]["words"]:
            said = word if len(rolls) == 1 else f"all {word}"
            Tap(said.capitalize(), partial(send, said))
        Tap("Roll for me", partial(send, ""), icon="casino")


def dice_text(roll: Json) -> str:
    dice = [f"{die['label']} d{die['sides']}".strip() for die in roll["dice"]]
    if _is_pool(roll):
        return f"{len(dice)} × {dice[0]}"
    return (" + " if roll["summed"] else ", ").join(dice)


def _is_pool(roll: Json) -> bool:
    """Several dice alike, each of which counts by itself."""
    dice = roll["dice"]
    return len(dice) > 1 and not roll["summed"] and all(die == dice[0] for die in dice)


def _example(rolls: list[Json]) -> str:
    words = rolls[0]["words"]
    if len(rolls) > 1:
        return "each in turn, or: 2 hits" if "hit" in words else "each in turn"
    return "each die's face" if _is_pool(rolls[0]) else "faces, or a total"


_KINDS: dict[str, Callable[[Desk, Json], None]] = {
    "choice": _choice,
    "ticks": _ticks,
    "dice": _dice,
}
