"""Building a unit. Every control hands the whole new sheet to `change`."""

from collections.abc import Callable
from functools import partial

from wilddie.core.data import Json, slug
from wilddie.core.pack import Pack
from wilddie.core.wording import capitalised
from wilddie.games.super_spy.forces import GIMMICKS, figures, gadget_effect, recast
from wilddie.games.super_spy.recruits import GADGETS, SKILLS
from wilddie.games.super_spy.rules.book import STAND_IN
from wilddie.games.super_spy.rules.unit import SUPPORT
from wilddie.games.super_spy.screens.words import DICE
from wilddie.games.super_spy.sheet import checked
from wilddie.widgets.controls import flipped, labelled, stepper, switches
from wilddie.widgets.parts import badge, box, mark_badge, text
from wilddie.widgets.taps import Segments, Tap, typing_box

ROLES = {
    "main": "Main Name",
    "supporting": "Supporting Name",
    "minions": "Minions",
    "civilian": "Civilians",
}
CHOICES = {
    "armour": ("Armour", ("light", "hard")),
    "leader": ("Leader", ("ordinary", "inspiring", "bad")),
    "supply": ("Supply", ("abundant", "poor")),
}
PURPOSES = {"attack": "Attack", "defence": "Defence", "task": "Task", "conceal": "Hides a weapon"}


class SheetEditor:
    """With `overrides`, it has the GM's own figures: the number of gadgets, their uses and dice."""

    def __init__(
        self, sheet: Json, pack: Pack, change: Callable[[Json], None], overrides: bool
    ) -> None:
        self.sheet = sheet
        self.change = change
        self.overrides = overrides
        self.shown = figures(sheet, pack)
        self.named = "luck" in sheet
        self._draw_basics()
        if sheet["role"] == "civilian":
            return
        self._draw_skills()
        if self.named:
            for gimmick, key in GIMMICKS.items():
                self._draw_gimmick(gimmick, key)
            self._draw_gadgets()
        else:
            self._draw_weapons()
        for key, (label, words) in CHOICES.items():
            with labelled(label):
                options = {"": "Usual" if key == "supply" else "None"}
                options |= {word: capitalised(word) for word in words}
                Segments(label, options, sheet.get(key, ""), partial(self._set, key))
        flags = {"hidden_weapon": "Hidden weapon"} | (
            {} if self.named else {"irregular": "Irregular"}
        )
        with labelled("Also"):
            on = [flag for flag in flags if sheet.get(flag)]
            switches(flags, on, lambda flag: self._set(flag, flag not in on))
        if sheet.get("notes"):
            text(sheet["notes"], "wd-muted wd-statblock", "p")

    def _set(self, key: str, value: object) -> None:
        self.change(checked({**self.sheet, key: None if value == "" else value}))

    def _draw_basics(self) -> None:
        sheet, dice = self.sheet, {die: die for die in DICE.values()}
        with labelled("Kind"):
            kinds = Segments("Kind", ROLES, sheet["role"], lambda r: self.change(recast(sheet, r)))
            kinds.classes("spy-kind")
        with labelled("Quality"):
            Segments("Quality", dice, sheet["quality"], partial(self._set, "quality"))
            text(f'optimum range {self.shown["optimum_range"]}"', "wd-muted")
        with labelled("Morale"):
            Segments("Morale", dice, self.shown["morale"], partial(self._set, "morale"))
        if self.named:
            with labelled("Luck"):
                stepper("Luck", sheet["luck"], partial(self._set, "luck"), 1)
                text("also wounds, attack dice and defence dice", "wd-muted")
        else:
            with labelled("Figures"):
                stepper("Figures", self.shown["figures"], partial(self._set, "figures"), 1, 30)

    def _draw_skills(self) -> None:
        skills = self.sheet.get("skills", [])
        with labelled("Skills").classes("wd-form"):
            if self.sheet["role"] == "main":
                text("A main Name has every skill.", "wd-muted")
                return
            _allowance(len(skills), self.shown["most_skills"], "skills")
            names = {slug(skill): skill for skill in [*SKILLS, *skills]}.values()
            labels = {skill: capitalised(skill) for skill in names}
            switches(labels, skills, lambda skill: self._set("skills", flipped(skills, skill)))
            other = typing_box("Another skill")
            Tap("Add the skill", lambda: self._set("skills", [*skills, other.value]), look="submit")

    def _draw_weapons(self) -> None:
        support = self.sheet.get("support", [])

        def carry(weapon: str, count: int) -> None:
            self._set("support", [each for each in support if each != weapon] + [weapon] * count)

        with labelled("Support weapons"):
            for weapon in SUPPORT:
                with box("wd-row wd-nowrap"):
                    text(capitalised(weapon), "wd-muted")
                    stepper(capitalised(weapon), support.count(weapon), partial(carry, weapon))

    def _draw_gimmick(self, gimmick: str, key: str) -> None:
        put = partial(self._set, key)
        with labelled(gimmick).classes("wd-form"):
            if key in self.sheet:
                text(capitalised(self.sheet[key]), "wd-grow", "strong")
                Tap(f"Drop the {gimmick}", partial(put, ""), icon="close", look="icon quiet")
                return
            name = typing_box(capitalised(gimmick))
            label, unnamed = f"Take the {gimmick}", f"the {gimmick}"
            Tap(label, lambda: put(name.value or unnamed), icon="add", look="icon submit")

    def _draw_gadgets(self) -> None:
        gadgets = self.sheet.get("gadgets", [])
        with labelled("Gadgets"):
            kit = len(gadgets) + sum(key in self.sheet for key in GIMMICKS.values())
            _allowance(kit, self.shown["most_gadgets"], "gadgets and gimmicks")
            if self.overrides:
                stepper(
                    "Gadgets allowed",
                    self.shown["most_gadgets"],
                    partial(self._set, "gadget_limit"),
                )
            mark_badge(STAND_IN)
            text("What a gadget does could not be read in the rules.", "wd-muted spy-small")
            for n, gadget in enumerate(self.shown["gadgets"]):
                self._draw_gadget(n, gadget)
        taken = [slug(gadget["name"]) for gadget in gadgets]
        with labelled("Ideas"):
            for gadget in GADGETS:
                if slug(gadget["name"]) not in taken:
                    add = partial(self._set, "gadgets", [*gadgets, gadget])
                    Tap(f"{gadget['name']} ({gadget['purpose']})", add).classes("spy-chip")
        with labelled("Invent one").classes("wd-form"):
            name, task = typing_box("Gadget's name"), typing_box("Its task, if it has one")

            def invent(purpose: str) -> None:
                gadget: Json = {"name": name.value, "purpose": purpose}
                if purpose == "conceal":
                    gadget |= {"purpose": "task", "concealable": True}
                elif purpose == "task":
                    gadget["task"] = task.value or None
                self._set("gadgets", [*gadgets, gadget])

            for purpose, label in PURPOSES.items():
                Tap(label, partial(invent, purpose), icon="add")

    def _draw_gadget(self, n: int, shown: Json) -> None:
        gadgets, name = self.sheet["gadgets"], shown["name"]

        def alter(key: str, value: object) -> None:
            self._set("gadgets", [*gadgets[:n], {**gadgets[n], key: value}, *gadgets[n + 1 :]])

        with box("wd-row spy-gadget").props("role=group") as row:
            row.props["aria-label"] = name
            with box("wd-name"):
                text(name, tag="strong")
                text(gadget_effect(shown), "wd-muted spy-small", "p")
            for gimmick, key in GIMMICKS.items():
                inside = shown.get("built_into") == gimmick
                if inside or key in self.sheet:
                    build = partial(alter, "built_into", None if inside else gimmick)
                    Tap(f"In the {gimmick.split()[1]}", build).press(inside).classes("wd-tick")
            for key in ("uses", "dice")[: self.overrides * (1 + (shown["purpose"] != "task"))]:
                with box("wd-row wd-nowrap"):
                    text(capitalised(key), "wd-muted")
                    stepper(
                        capitalised(key), shown[key], partial(alter, key), int(key == "uses"), 10
                    )
            drop = partial(self._set, "gadgets", gadgets[:n] + gadgets[n + 1 :])
            Tap(f"Drop {name}", drop, icon="close", look="icon quiet")


def _allowance(used: int, most: int, what: str) -> None:
    badge(f"{used} of {most} {what}", "bad" if used > most else "good")
