"""Every trait of one figure, each a tap from its roll: a button, or a box for real dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

from wilddie.core.data import Json
from wilddie.errors import BadInput
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.prompt import dice_text, need_text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, keypad, typing_box

_ADVICE = "Type the faces, or a total, in a trait's box."


@dataclass(frozen=True)
class Trait:
    label: str
    act: Json
    trained: bool = True
    note: str = ""  # such as its odds
    key: str = ""  # the button's hot key


class TraitRolls(ui.element):
    """`roll` is given an act and what was typed, and ends in `Desk.roll`.

    `facts` gives what else goes in every act, such as who rolls or the difficulty. Call `explain`
    when that changes. With `every_need`, each box says what it needs. That takes a trial run of
    the rules for each, so it suits a popup and not a form that stays open.
    """

    def __init__(
        self,
        desk: Desk,
        roll: Callable[[Json, str], bool],
        facts: Callable[[], Json] = dict,
        every_need: bool = False,
    ) -> None:
        super().__init__("div")
        self._desk, self._roll, self._facts = desk, roll, facts
        self._chosen: tuple[Trait, ui.input] | None = None
        self._boxes: list[ui.input] = []
        self._every_need = every_need
        self._needs: list[tuple[Trait, TextElement]] = []
        with self.classes("wd-trait-rolls wd-form").props("role=group aria-label=Roll"):
            self._traits = Rows(self._draw)

    def show(self, traits: Sequence[Trait], real_dice: bool) -> None:
        # A box that was drawn again for its new odds would lose the keyboard and what was typed.
        drawn = [replace(trait, note="") if real_dice else trait for trait in traits]
        self._traits.show_one((drawn, real_dice))
        for trait, field in zip(traits, self._boxes, strict=False):
            if field.props.get("hint", "") != trait.note:
                field.props["hint"] = trait.note
        self.explain()

    def explain(self) -> None:
        self._explain_chosen()
        if self._needs:
            with self:
                self._desk.afterwards(self._explain_all)

    def _explain_chosen(self) -> None:
        if self._chosen is not None:
            trait = self._chosen[0]
            dice, self._need.text = self._trial(trait)
            self._dice.text = f"{trait.label}: {dice}"

    def _explain_all(self) -> None:
        for trait, line in self._needs:
            line.text = self._trial(trait)[1]

    def _trial(self, trait: Trait) -> tuple[str, str]:
        """Its dice, or why it has none, and what they need."""
        try:
            rolls = self._desk.dice_for({**trait.act, **self._facts()})
        except BadInput as error:
            return error.cause, ""
        if not rolls:
            return "leave the box empty and press Enter", ""
        return dice_text(rolls[0]), need_text(rolls[0])

    def _draw(self, shown: tuple[list[Trait], bool]) -> None:
        traits, real_dice = shown
        self._chosen, self._boxes, self._needs = None, [], []
        with box("wd-traits"):
            for trait in traits:
                drawn = self._draw_box(trait) if real_dice else self._draw_button(trait)
                drawn.classes("" if trait.trained else "wd-untrained")
        if real_dice:
            with box("wd-row wd-need wd-form wd-dock"):
                self._dice = text(_ADVICE, "wd-grow")
                self._need = text("", tag="strong")
                self._keys: Rows[int] = Rows(self._draw_keys).classes("wd-wide")
                Tap("Enter", self._enter, look="primary submit")

    def _draw_button(self, trait: Trait) -> ui.element:
        with Tap(trait.label, partial(self._make, trait, ""), key=trait.key) as button:
            if trait.note:
                text(trait.note, tag="small")
        return button

    def _draw_box(self, trait: Trait) -> ui.element:
        field = typing_box(trait.label).props("enterkeyhint=done")
        self._boxes.append(field)
        with field:
            if self._every_need:
                self._needs.append((trait, text("", "wd-box-need")))
            if trait.key:
                field.props["data-key"] = trait.key
                text(trait.key, "wd-box-key").props("aria-hidden=true")
        if not self._desk.gm:
            field.props("inputmode=none")
        choose = partial(self._choose, trait, field)
        return field.on("focus", choose, args=[]).on_value_change(lambda e: e.value and choose())

    def _draw_keys(self, _: int) -> None:
        assert self._chosen is not None
        keypad(self._chosen[1])
        # The keys may have come up over the box.
        place = f"getHtmlElement({self._chosen[1].id})?.scrollIntoView({{block: 'nearest'}})"
        ui.run_javascript(f"setTimeout(() => {place}, 50)")

    def _choose(self, trait: Trait, field: ui.input) -> None:
        if self._chosen is not None:
            if self._chosen[1] is field:
                return
            # What was left in it would run on into the dice of its next roll.
            self._chosen[1].classes(remove="wd-chosen").value = ""
        self._chosen = trait, field.classes("wd-chosen")
        self._explain_chosen()
        if not self._desk.gm:
            self._keys.show_one(field.id)

    def _enter(self) -> None:
        if self._chosen is None:
            raise BadInput("type the dice in a trait's box first")
        trait, field = self._chosen
        if self._make(trait, (field.value or "").strip()) and not field.is_deleted:
            field.value = ""
            field.run_method("blur")  # or the next hot key would be typed into it
            field.classes(remove="wd-chosen")
            self._chosen = None
            self._keys.show_one(None)
            self._dice.text, self._need.text = _ADVICE, ""

    def _make(self, trait: Trait, typed: str) -> bool:
        return self._roll({**trait.act, **self._facts()}, typed)
