"""With real dice, the GM can pass over a defence or a counter by typing the roll itself."""

from wilddie.core.data import Json
from wilddie.core.play import Drifted, Play
from wilddie.errors import BadInput
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.prompt import need_text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, forget_draft, typing_box

PASSED_OVER = {"defend": "keep the action", "counter": "let it be rolled"}
DECLINED = "no"


def unopposed_roll(desk: Desk) -> None:
    def draw(question: Json) -> None:
        draft = f"dice {desk.id} {question['key']}"

        def send() -> None:
            typed = (field.value or "").strip()
            if not typed:
                raise BadInput("type the dice, or tap an answer")
            desk.play.answer(DECLINED).answer(typed)  # a slip must not cost them the choice
            if desk.answer(DECLINED) and desk.answer(typed):
                forget_draft(draft)

        with box("wd-prompt").props('role=group aria-label="Unopposed"'):
            text(
                f"Or type the dice, to {question['instead']}. {question['prompt']}", "wd-muted", "p"
            )
            with box("wd-row wd-form wd-need"):
                text(need_text(question["rolls"][0]), tag="strong")
                field = typing_box("Dice or total", draft).props("enterkeyhint=done data-focus")
                Tap("Enter", send, look="submit")

    panel = Rows(draw)
    desk.on_change(lambda: panel.show_one(dice_next(desk.play)))


def dice_next(play: Play) -> Json | None:
    question = play.question
    if question is None or question["kind"] != "choice" or question["purpose"] not in PASSED_OVER:
        return None
    try:
        after = play.answer(DECLINED)
    except Drifted:
        return None
    # If anything was told on the way, the app has made the roll, and these dice are others.
    at_once = len(after.entries) == len(play.entries)
    following = after.question
    if not at_once or following is None or following["kind"] != "dice":
        return None
    return {**following, "instead": PASSED_OVER[question["purpose"]]}
