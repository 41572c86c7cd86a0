"""The charts, options and uncertain figures, each with its mark. A change goes in the GM's pack."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wilddie.core.data import Json
from wilddie.core.pack import Pack
from wilddie.core.packfile import load_pack
from wilddie.core.wording import capitalised
from wilddie.games.super_spy.guide import GUIDE, OPTIONS
from wilddie.games.super_spy.pack import Settings
from wilddie.games.super_spy.rules.book import MODIFIERS, STAND_IN
from wilddie.widgets.controls import stepper
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, heading, mark_badge, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.stores import Shelf
from wilddie.widgets.taps import Segments, Tap, popup
from wilddie.workshop.editing import with_entries
from wilddie.workshop.shapes import shape_of

CHARTS = {"with_medic": "With medic: hits on Names", "no_medic": "No medic: first aid for minions"}
RESULTS = {"killed": "Killed", "serious": "Serious", "light": "Light", "ok": "OK"}
ADVICE = "Tap what your book says. It is saved in your house rules, and its mark goes."

Keys = tuple[str, ...]
Save = Callable[[Keys, Any], object]


def charts_popup(desk: Desk) -> None:
    def save(keys: Keys, value: object) -> bool:
        return desk.save_own_pack(with_entries(desk.own_pack(), {keys: value}))

    with popup("Charts and options"):
        text(f"{ADVICE} This mission follows it from the next roll.", "wd-muted", "p")
        show = _editor(save)
        desk.on_change(lambda: show(desk.pack))


def charts_page(shelf: Shelf) -> None:
    def save(keys: Keys, value: object) -> None:
        shelf.save_own_pack(with_entries(shelf.own_pack(), {keys: value}))
        show(shelf.pack)

    with box("wd-panel"):
        text(ADVICE, "wd-muted", "p")
        show = _editor(save)
        show(shelf.pack)


def doubt(desk: Desk) -> None:
    """Flags a figure from the pack that the last action leant on and that is not certain."""

    def draw(found: tuple[str, str]) -> None:
        with Tap("", partial(charts_popup, desk), icon="edit").classes("spy-doubt") as tap:
            tap.props["aria-label"] = f"Replace {found[0]}"
            text(f"Replace {found[0]}")
            mark_badge(found[1])

    rows = Rows(draw)
    desk.on_change(lambda: rows.show_one(_doubted(desk.play.entries)))


def _doubted(entries: list[Json]) -> tuple[str, str] | None:
    charts = {"SPY-WOUND-2": "the wound chart", "SPY-AID-2": "the first-aid chart"}
    found = [(charts[e["rule"]], e["mark"]) for e in entries if e["rule"] in charts and e["mark"]]
    sources = [source for source, _ in MODIFIERS.values()]
    for term in (term for entry in entries for term in entry.get("terms", [])):
        if term["mark"] and (term["source"] in sources or term["rule"] == "SPY-GAD-4"):
            found.append((f"the dice for {term['source']}", term["mark"]))
    return found[0] if found else None


def _editor(save: Save) -> Callable[[Pack], None]:
    """Returns the way to show a pack in it."""
    with box("spy-charts"):
        panels: dict[str, Rows[tuple[Keys, Any]]] = {}
        titles = {**CHARTS, "settings": "Options and stand-ins", "modifiers": "Uncertain dice"}
        for name, title in titles.items():
            with box("wd-stack").props("role=group") as group:
                group.props["aria-label"] = title
                heading(title)
                panels[name] = Rows(lambda row: _draw_row(save, *row))
    usual = load_pack("super-spy").data["modifiers"]

    def show(pack: Pack) -> None:
        data = pack.data
        for chart in CHARTS:
            rows = data["charts"][chart]
            panels[chart].show({face: (("charts", chart, face), rows[face]) for face in rows})
        panels["settings"].show({k: (("settings", k), v) for k, v in data["settings"].items()})
        doubtful = {k: row for k, row in data["modifiers"].items() if usual[k]["mark"]}
        panels["modifiers"].show({k: (("modifiers", k), row) for k, row in doubtful.items()})

    return show


def _draw_row(save: Save, keys: Keys, value: Any) -> None:
    key, change = keys[-1], partial(save, keys)
    with box("wd-row"):
        if keys[0] == "charts":
            text(key, "wd-die", "b").props("data-sides=6")
            Segments(f"On a {key}", RESULTS, value["result"], change)
            mark_badge(value["mark"])
        elif keys[0] == "modifiers":
            text(capitalised(MODIFIERS[key][0]), "wd-grow")
            mark_badge(value["mark"])
            stepper(capitalised(MODIFIERS[key][0]), value["dice"], change, -10, 10)
        else:
            _draw_setting(key, value, change)


def _draw_setting(key: str, value: Any, change: Callable[[Any], object]) -> None:
    label, shape = GUIDE.label(("settings", key)), shape_of(Settings).fields[key]
    help = GUIDE.help(("settings", key))
    text(f"{label} ({help.lower().rstrip('.')})" if help else label, "wd-grow")
    if key in OPTIONS:
        Segments(label, OPTIONS[key], value, change)
        return
    mark_badge(STAND_IN * (value == load_pack("super-spy").data["settings"][key]))
    if shape.choices:
        Segments(label, {die: die for die in shape.choices}, value, change)
    else:
        stepper(label, int(value), change, int(shape.low or 0), int(shape.high or 0))
