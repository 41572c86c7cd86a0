"""Putting the real figures in place of a made-up weapon, armour or kit, during a fight."""

from dataclasses import dataclass
from functools import partial

from wilddie.core.data import Json
from wilddie.errors import BadInput
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.weapons import KIT
from wilddie.widgets.controls import labelled
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.taps import Tap, close_popup, popup, typing_box
from wilddie.workshop.editing import with_entries

ADVICE = "Type the real figures. They go in your house rules, and this fight follows them at once."
FIGURES = {
    "range": "Range",
    "damage": "Damage",
    "ap": "AP",
    "rof": "Rate of Fire",
    "shots": "Shots",
    "reach": "Reach",
    "armor": "Armour",
    "parry": "Parry",
    "against_missiles": "Armour against missiles",
    "uses": "Uses",
}


@dataclass
class Item:
    section: str
    name: str  # in the pack
    called: str  # on the sheet


def stand_ins_of(profile: Profile) -> list[Item]:
    """Only those whose figures come from the pack. A sheet's own are changed on the roster."""
    rules = profile.rules
    return [
        Item(section, rules.name_in(section, item["name"]), item["name"])
        for section in KIT
        for item in profile.sheet.get(section, [])
        if (rules.entry(section, item["name"]) or {}).get("mark") == "stand-in"
        and not any(item.get(key) for key in ("damage", "armor", "shield"))
    ]


def draw_stand_ins(desk: Desk, items: list[Item]) -> None:
    with labelled("Stand-ins"):
        for item in items:
            replace_button(desk, item, f"Replace {item.called}")


def replace_button(desk: Desk, item: Item, label: str) -> Tap:
    return Tap(label, partial(_replace, desk, item), icon="edit")


def _replace(desk: Desk, item: Item) -> None:
    def save() -> None:
        typed = {key: _read(key, field.value or "") for key, field in boxes.items()}
        real = {**entry, **typed, "mark": None}
        written = with_entries(desk.own_pack(), {(item.section, item.name): real})
        try:
            desk.shelf.checked(written)
        except BadInput as error:
            # The GM has not seen the pack as a file, so its lines mean nothing.
            raise BadInput(error.cause, hint=error.hint) from None
        if desk.save_own_pack(written):
            close_popup(body)

    entry: Json = desk.pack.data[item.section][item.name]
    usual = ("ap", "rof", "shots") if entry.get("range") else ("ap",) if entry.get("damage") else ()
    with popup(item.name) as body:
        text(ADVICE, "wd-muted", "p")
        with box("wd-row wd-form"):
            boxes = {
                key: typing_box(label, value=_written(entry.get(key, int(key == "rof"))))
                for key, label in FIGURES.items()
                if entry.get(key) or key in usual
            }
            Tap("Save", save, look="primary submit")


def _written(figure: object) -> str:
    return "/".join(f"{n:g}" for n in figure) if isinstance(figure, list) else str(figure)


def _read(key: str, typed: str) -> object:
    if key == "range" and typed.count("/") != 2:
        raise BadInput("Range needs Short, Medium and Long", hint="Type it as 12/24/48.")
    if key in ("range", "damage"):
        if not typed.strip():
            raise BadInput(f"{FIGURES[key]} cannot be empty")
        return typed.strip()
    try:
        return int(typed.strip() or 0)
    except ValueError:
        raise BadInput(f"{FIGURES[key]} must be a whole number") from None
