"""The forms that open from a sheet: a weapon with figures of its own, and an advance."""

from collections.abc import Callable
from functools import partial

from wilddie.core.data import Json, slug
from wilddie.core.pack import Pack
from wilddie.core.wording import capitalised
from wilddie.games.torg.making import advance, open_skills
from wilddie.games.torg.rules.advances import advance_cost
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.screens.fields import number_box, picker, whole
from wilddie.widgets.controls import labelled, switches
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup, typing_box


def own_weapon_form(pack: Pack, add: Callable[[Json], None]) -> None:
    def save() -> None:
        weapon: Json = {"name": (name.value or "").strip(), kind.value or "add": whole(damage)}
        if (most.value or "").strip():
            weapon["maximum"] = whole(most)
        if any((field.value or "").strip() for field in ranges):
            weapon.update(ranges=[whole(field) for field in ranges], automatic=fire.value)
        if skill.value:
            weapon["skill"] = skill.value
        add(weapon)
        close_popup(body)

    skills = {name: name for name in open_skills(pack)}
    with popup("A weapon of their own") as body:
        with labelled("Weapon"):
            name = typing_box("Its name").classes("wd-grow")
            skill = picker("Its skill", {"": "The usual one", **skills}, "")
        with labelled("Damage"):
            kinds = {"add": "Added to Strength", "damage": "Fixed"}
            kind = Segments("Kind of damage", kinds, "add", lambda _: None)
            damage, most = number_box("Damage"), number_box("Maximum")
        with labelled("Metres, if ranged"):
            ranges = [number_box(n) for n in ("Short from", "Short to", "Medium to", "Long to")]
            fire = Segments("Fire", {False: "Single", True: "Automatic"}, False, lambda _: None)
        Tap("Save", save, look="primary")


def advance_form(who: Fighter, pack: Pack, change: Callable[[Json], None]) -> None:
    terms = {"teacher": False, "foreign": False}
    labels = {"teacher": "With a teacher", "foreign": "Foreign to their cosm"}

    def cost(name: str) -> int:
        skill = who.book.skill(name)
        return advance_cost(skill, who.adds_in(skill), **terms)

    def buy(name: str) -> None:
        change(advance(who.sheet, pack, name, **terms))
        close_popup(body)

    def flip(name: str) -> None:
        terms[name] = not terms[name]
        panel.show_one(terms)

    def draw(_: object) -> None:
        with labelled("A new skill"):
            switches(labels, [name for name in terms if terms[name]], flip)
            new = [name for name in open_skills(pack) if slug(name) not in who.adds]
            picker("Learn", {name: f"{name}: ◆ {cost(name)}" for name in new}, None, buy)

    with popup(f"Advance, with {who.possibilities} possibilities to spend") as body:
        with labelled("One more add").classes("tg-compact"):
            for name in who.sheet.get("skills", {}):
                tap = Tap(f"{capitalised(name)}: ◆ {cost(name)}", partial(buy, name))
                tap.enable(cost(name) <= who.possibilities, "Not enough possibilities")
        panel = Rows(draw)
        panel.show_one(terms)
