"""What the pages that play many fights share."""

from collections.abc import Callable
from pathlib import Path

from wilddie.core.wording import capitalised
from wilddie.dice.source import new_seed
from wilddie.errors import BadInput
from wilddie.widgets.parts import box, text
from wilddie.widgets.taps import Tap, typing_box

STYLESHEET = Path(__file__).with_name("sim.css")
USUAL_FIGHTS = 1000


def whole_number(typed: str | None, what: str) -> int:
    digits = "".join((typed or "").replace(",", "").split())
    if not (digits.isascii() and digits.isdigit() and len(digits) < 20):
        raise BadInput(f"{what} must be a whole number")
    return int(digits)


def run_settings(label: str, run: Callable[[], None]) -> Callable[[], tuple[int, int]]:
    """Draws the boxes for fights and seed, and returns what reads them."""
    with box("wd-row wd-nowrap"):
        fights = typing_box("Fights", value=str(USUAL_FIGHTS))
        seed = typing_box("Seed", value=str(new_seed()))
        for field in (fights, seed):
            field.props("inputmode=numeric").classes("wd-grow")
        Tap(label, run, look="primary")
    return lambda: (
        whole_number(fights.value, "the number of fights"),
        whole_number(seed.value, "the seed"),
    )


def draw_verdict(verdict: str, remark: str) -> None:
    with box("wd-prompt").props("role=status"):
        headline, _, rest = verdict.partition(": ")
        text(headline, "wd-title", "p")
        text(capitalised(rest), "wd-sim-verdict", "p")
        text(remark, "wd-muted", "p")
