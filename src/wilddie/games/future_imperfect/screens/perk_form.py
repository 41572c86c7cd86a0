"""The designer's form for a perk."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from nicegui import ui

from wilddie.core.wording import signed
from wilddie.errors import BadInput
from wilddie.games.future_imperfect.rules.book import TRAITS
from wilddie.games.future_imperfect.rules.edges import (
    CAUSE,
    CRITERIA,
    EFFECT,
    PERSISTENCE,
    REPEATABLE,
    SPECIAL,
    Perk,
    aspect_key,
    kind_of,
    split,
)
from wilddie.games.future_imperfect.rules.pricing import cost_of
from wilddie.games.future_imperfect.screens.edge_form import Bench, Draft, EdgeForm, listed
from wilddie.games.future_imperfect.screens.parts import number_box, number_in
from wilddie.widgets.parts import box, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, typing_box

_GROUPS = {
    "Reach": ("combat", "special-only", "specialty", "whole-skill", "wild-minor", "wild-major"),
    "Always on": PERSISTENCE,
    "Drawbacks": (
        "toggle",
        "step",
        "narrative-1",
        "narrative-2",
        "extra-chip",
        "double-cost",
        "limited",
        "exertion",
        "dormancy",
    ),
}
_FINESSE = {"armed": "Armed", "unarmed": "Unarmed", "effect": "Damage from Dexterity"}


class PerkForm(EdgeForm):
    def __init__(self, bench: Bench, draft: Draft, changed: Callable[[], None]) -> None:
        super().__init__(bench, draft, changed)
        with box("wd-row wd-form"):
            self.field("Name", "name")
            types = {"skill": "Skill", "trait": "Trait", "special": "Special"}
            Segments("Type", types, self.edge.get("type", "skill"), self._retype)
            self.flag("Racial", "racial")
        self._aim: Rows[str] = Rows(self._draw_aim)
        self._aim.classes("fi-roomy").show_one(self.edge.get("type", "skill"))
        self._details: dict[str, ui.element] = {}
        for title, keys in _GROUPS.items():
            heading(title)
            with box("fi-criteria"):
                for key in keys:
                    self._criterion(key)
            self._details[title] = box("wd-stack fi-details")
        self._draw_details()
        heading("About it")
        with box("wd-row"):
            self.origin()
            self.flag("A lasting gain", "lasting")
            if bench.master:
                self.flag("The Master approves", "approved")
        with box("wd-row wd-form"):
            self.field("Description", "description")
            self.field("Resists, such as cold", "resists")

    def _retype(self, kind: str) -> None:
        if kind == self.edge.get("type", "skill"):
            return
        for key in ("finesse", "price", "tied_to"):
            self.edge.pop(key, None)
        self.edge["type"] = kind
        if kind == SPECIAL:
            self._set_aspects([CAUSE])
        self._aim.show_one(kind)
        self.changed()

    def _draw_aim(self, kind: str) -> None:
        if kind == SPECIAL:
            self._draw_special()
            return
        label = "Skill, or Skill: Specialty" if kind == "skill" else "Trait, or a statistic"
        tied = self.field(label, "tied_to")
        usual = self.bench.skills if kind == "skill" else [trait.capitalize() for trait in TRAITS]
        if usual:
            with box("wd-row"):
                for name in usual:
                    Tap(name, partial(tied.set_value, name))
        each = signed(cost_of(self.book, "extra-aspect"))
        heading(f"Aspects: each after the first is an Additional activation, {each}")
        with box("wd-row wd-form"):
            for aspect in (CAUSE, EFFECT):
                is_on = partial(self._has_aspect, aspect)
                self.switch(aspect.capitalize(), is_on, partial(self._flip_aspect, aspect))
            specials = typing_box(
                "Special effects, with commas", value=", ".join(self._named(True))
            )
            specials.on_value_change(
                lambda event: self._set_aspects(self._named(False) + listed(event.value or ""))
            )

    def _draw_special(self) -> None:
        def covers(part: str) -> bool:
            return part in self.edge.get("finesse", [])

        def flip(part: str) -> None:
            self.put("finesse", [one for one in _FINESSE if covers(one) != (one == part)])
            own.set_value("")

        def priced() -> None:
            self.edge.pop("price", None)
            with suppress(BadInput):  # The receipt asks for a price until there is one.
                if typed := number_in(own):
                    self.edge.pop("finesse", None)
                    self.edge["price"] = typed
            self.changed()

        with box("wd-row"):
            text("Finesse:")
            for part, label in _FINESSE.items():
                self.switch(label, partial(covers, part), partial(flip, part))
            text("or")
            own = number_box("The Master's price", self.edge.get("price")).on_value_change(priced)

    def _named(self, special: bool) -> list[str]:
        names = Perk(self.edge).aspect_names
        return [name for name in names if (kind_of(aspect_key(name)) == SPECIAL) == special]

    def _has_aspect(self, aspect: str) -> bool:
        return aspect in Perk(self.edge).aspects

    def _flip_aspect(self, aspect: str) -> None:
        names = Perk(self.edge).aspect_names
        others = [name for name in names if aspect_key(name) != aspect]
        self._set_aspects(others if self._has_aspect(aspect) else [*names, aspect])

    def _set_aspects(self, names: list[str]) -> None:
        self.edge["aspects"] = names
        others = [one for one in self._criteria() if one != "extra-aspect"]
        self.edge["criteria"] = others + ["extra-aspect"] * (len(names) - 1)
        self._draw_details()
        self.changed()

    def _criteria(self) -> list[str]:
        criteria: list[str] = self.edge.setdefault("criteria", [])
        return criteria

    def _criterion(self, key: str) -> None:
        criterion = CRITERIA[key]
        tap = self.switch(
            criterion.title, lambda: Perk(self.edge).has(key), partial(self._buy, key), ""
        )
        with tap.classes("fi-criterion"):
            each = " each" * (key in REPEATABLE)
            text(signed(cost_of(self.book, key)) + each, tag="b")
            text(self._free_bonus(key) if key in PERSISTENCE else criterion.does, tag="small")

    def _free_bonus(self, key: str) -> str:
        level = PERSISTENCE.index(key) + 1
        cause, effect = (self.book.bonus("persistence", kind, level) for kind in (CAUSE, EFFECT))
        return f"A free {signed(cause)} cause or {signed(effect)} effect."

    def _buy(self, key: str) -> None:
        had = Perk(self.edge).has(key)
        if key not in REPEATABLE:
            rivals = PERSISTENCE if key in PERSISTENCE else (key,)
            self.edge["criteria"] = [one for one in self._criteria() if split(one)[0] not in rivals]
        if key in REPEATABLE or not had:
            self._criteria().append("exertion: CT" if key == "exertion" else key)
        self._draw_details()

    def _draw_details(self) -> None:
        for title, home in self._details.items():
            home.clear()
            with home:
                for at, (key, detail) in enumerate(Perk(self.edge).criteria):
                    if key in _GROUPS[title] and CRITERIA[key].detail:
                        self._draw_detail(at, key, detail)

    def _draw_detail(self, at: int, key: str, detail: str) -> None:
        def name(words: str | None) -> None:
            self._criteria()[at] = f"{key}: {words or ''}".strip(": ")
            self.changed()

        def remove() -> None:
            del self._criteria()[at]
            self._draw_details()
            self.changed()

        criterion = CRITERIA[key]
        with box("wd-row wd-form"):
            if key == "exertion":
                Segments("Drains", {"CT": "Drains CT", "Stress": "Drains Stress"}, detail, name)
                return
            field = typing_box(f"{criterion.title}: which {criterion.detail}?", value=detail)
            field.on_value_change(lambda event: name(event.value))
            Tap(f"Remove {criterion.title}", remove, icon="close", look="icon quiet")
