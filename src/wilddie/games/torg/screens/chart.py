"""The modifier chart as buttons: before the roll, and after it to regrade the same dice."""

from collections.abc import Callable
from functools import partial
from typing import cast

from wilddie.core.data import Json
from wilddie.core.wording import capitalised
from wilddie.errors import BadInput
from wilddie.games.torg.rules import menu
from wilddie.games.torg.rules.gear import BANDS
from wilddie.games.torg.rules.modifiers import COVER_ROWS
from wilddie.games.torg.rules.order import Order, read_order
from wilddie.games.torg.rules.state import State
from wilddie.games.torg.wording import signed
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, popup

SHORT_NAMES = {
    **dict(zip(BANDS, ("Point blank", "Short range", "Medium range", "Long range"), strict=True)),
    **dict(zip(COVER_ROWS[1:4], ("Partial cover", "Medium cover", "High cover"), strict=True)),
}
KEYS = dict(zip(SHORT_NAMES, "7890cvb", strict=True))


class Chart(Rows[Json]):
    """`press` is given the order as that button leaves it. Without `defend`, that row is shut.

    `brief` is the name of a chart that has only range and concealment.
    """

    def __init__(
        self,
        press: Callable[[Json], object],
        defend: Callable[[], None] | None = None,
        brief: str = "",
    ) -> None:
        super().__init__(self._button)
        self._press = press
        self._defend = defend
        self._brief = brief
        self._pressed: dict[str, Json] = {}
        self.taken: list[str] = []  # the names of the rows that are on
        self.classes("tg-chart tg-brief" if brief else "tg-chart")
        self.props.update({"role": "group", "aria-label": brief or "Modifiers"})

    def follow(self, attack: tuple[State, Order] | None) -> None:
        buttons = menu.chart_buttons(*attack) if attack else []
        already = menu.verdict(*attack)["why_not"] if attack else ""
        self._pressed = {button["key"]: button.pop("pressed") for button in buttons}
        self.taken = [button["name"] for button in buttons if button["on"]]
        groups = list(dict.fromkeys(button["group"] for button in buttons))
        for button in buttons:
            button["band"] = groups.index(button["group"]) % 2
            defends = button["key"] == "active-defence" and self._defend is not None
            if defends or button["on"] or button["why_not"] == already:
                button["why_not"] = ""
        self.show({b["key"]: b for b in buttons if not self._brief or b["key"] in SHORT_NAMES})

    def _tapped(self, key: str) -> None:
        if key == "active-defence" and self._defend is not None:
            self._defend()
        elif key in self._pressed:
            self._press(self._pressed[key])

    def _button(self, button: Json) -> None:
        key, name = button["key"], capitalised(button["name"])
        figures = f"{signed(button['action'])} / {signed(button['damage'])}"
        if button["least"] is not None:
            figures = f"at least {signed(button['least'])}"
        hot_key = "" if self._brief else KEYS.get(key, "")
        with Tap("", partial(self._tapped, key), key=hot_key).press(button["on"]) as tap:
            text(SHORT_NAMES[key] if self._brief else name)
            if not self._brief:
                text(figures, tag="b")
        about = [f"{button['group']}: action / damage {figures}", button["rider"]]
        title = capitalised(button["why_not"]) or ". ".join(filter(None, about))
        tap.props.update({"aria-label": name, "title": title, "data-band": button["band"]})
        tap.enable(not button["why_not"] or button["waivable"])
        if button["why_not"]:
            tap.classes("tg-barred")


def second_thoughts(desk: Desk) -> None:
    """The last attack's range and concealment, and its whole chart, while it can be regraded."""

    def regrade(pressed: Json) -> None:
        rows = {key: pressed.get(key, []) for key in ("modifiers", "without")}
        desk.regrade({**(desk.play.order or {}), **rows})

    def whole_chart() -> None:
        with popup("The last attack keeps its dice"):
            whole = Chart(regrade)
            desk.on_change(lambda: whole.follow(_last_attack(desk)))

    def refresh() -> None:
        attack = _last_attack(desk)
        panel.set_visibility(attack is not None)
        brief.follow(attack)
        if attack:
            order = attack[1]
            who = f"{order.who.name} → {order.targets[0].name}"
            words.text = f"Other range or concealment, same dice: {who}"

    with box("tg-regrade") as panel:
        with box("wd-row wd-nowrap"):
            words = text("", "wd-muted wd-grow tg-small", "p")
            Tap("Whole chart", whole_chart, look="quiet")
        brief = Chart(regrade, brief="Last attack")
    desk.on_change(refresh)


def _last_attack(desk: Desk) -> tuple[State, Order] | None:
    """With the scene as it stood before, since the blow may have felled its target."""
    answer = desk.play.order
    if not isinstance(answer, dict) or answer.get("do") != "attack":
        return None
    before = cast(State, desk.play.load(desk.play.data["base"]["state"]))
    try:
        return before, read_order(before, answer, next((f.id for f in before.waiting()), ""))
    except BadInput:
        return None
