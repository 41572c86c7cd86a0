"""Small building blocks. Their looks are in static/table.css; users' text stays text in all."""

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

from wilddie.core.cards import BLACK_JOKER, RANKS, RED_JOKER, SUITS, card_name

MARKS = {
    "ruling": "The rules are silent or unclear here, and this is how the table settles it.",
    "reconstructed": "Pieced together from what the rules say elsewhere.",
    "unconfirmed": "Not checked against the rulebook.",
    "stand-in": "Made up so that you can play. Replace it with the real figures if you have them.",
}
_LEAST_LABELLED = 0.005
_PROBLEM_TONES = {"error": "wd-bad", "warning": "wd-warn"}


def box(classes: str = "", tag: str = "div") -> ui.element:
    """A container, such as `box("wd-row")`, `box("wd-stack")` or `box("wd-panel")`."""
    return ui.element(tag).classes(classes)


def text(words: str, classes: str = "", tag: str = "span") -> TextElement:
    return TextElement(tag=tag, text=words).classes(classes)


def heading(words: str) -> TextElement:
    return text(words, "wd-heading", "h2")


def empty(title: str, advice: str) -> ui.element:
    """Stands where there is nothing yet, and says what to do. Put buttons inside it."""
    with box("wd-empty") as panel:
        text(title, "wd-title", "p")
        text(advice, "wd-muted", "p")
    return panel


def problem_line(level: str, words: str) -> TextElement:
    """What checking a sheet found, in the colour of its level."""
    return text(words, f"wd-problem {_PROBLEM_TONES.get(level, 'wd-accent')}", "p")


def badge(words: str, tone: str = "") -> TextElement:
    """A condition or a count. `tone` is good, bad, warn or accent."""
    return text(words, f"wd-badge wd-{tone}" if tone else "wd-badge")


def mark_badge(mark: str) -> None:
    """Flags a ruling or a stand-in. It draws nothing for no mark."""
    if mark:
        text(mark, "wd-mark").props["title"] = MARKS.get(mark, mark)


def playing_card(card: int, large: bool = False) -> TextElement:
    """The face of a card as core.cards numbers them, or its back for a negative number."""
    if card < 0:
        rank, suit, look = "", "", "wd-back"
    elif card >= BLACK_JOKER:
        rank, suit, look = "JOKER", "★", "wd-joker wd-red" if card == RED_JOKER else "wd-joker"
    else:
        rank, suit = RANKS[card // 4], SUITS[card % 4]
        look = "wd-red" if suit in "♦♥" else ""
    face = text(rank, f"wd-card {look} {'wd-large' if large else ''}")
    name = card_name(card) if card >= 0 else "No card"
    # The variation selector stops phones from drawing a suit as an emoji.
    face.props.update({"role": "img", "aria-label": name, "data-suit": f"{suit}\ufe0e"})
    return face


def percent(chance: float) -> str:
    """Never rounds a possible thing to 0% or an uncertain one to 100%."""
    if 0 < chance < _LEAST_LABELLED:
        return "<1%"
    return ">99%" if 1 - _LEAST_LABELLED <= chance < 1 - 1e-9 else f"{chance:.0%}"


def odds_bar(chances: dict[str, float]) -> ui.element:
    """Outcomes that sum to 1, worst first, as one bar with each named below it."""
    last = max(len(chances) - 1, 1)
    shown = [
        (label, chance, f"--share: {chance:.4f}; --heat: {at / last:.0%}")
        for at, (label, chance) in enumerate(chances.items())
        if chance > 0
    ]
    with box("wd-odds") as odds:
        with box("wd-odds-bar"):
            for _, _, style in shown:
                box().style(style)
        with box("wd-odds-key"):
            for label, chance, style in shown:
                text(f"{label} {percent(chance)}").style(style)
    return odds
