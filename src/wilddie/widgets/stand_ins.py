"""Replacing a stand-in where the GM meets it: a pack's in its form, a sheet on the roster."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wilddie.core.characterfile import read_characters
from wilddie.core.data import Json
from wilddie.core.files import Document
from wilddie.core.game import game_named
from wilddie.core.wording import capitalised
from wilddie.errors import BadInput, Refused
from wilddie.widgets.controls import labelled
from wilddie.widgets.desk import Desk
from wilddie.widgets.editor import yaml_editor
from wilddie.widgets.forms.dialog import value_dialog, without_lines
from wilddie.widgets.parts import mark_badge, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Action, Tap, close_popup, notice, popup
from wilddie.workshop import stand_ins
from wilddie.workshop.editing import with_entries
from wilddie.workshop.entries import STAND_IN
from wilddie.workshop.guide import Path

_FIGURES = "Put in the real figures. They go in your house rules, which this scene then follows."
_CREATURE = "Put in the real figures. They go in your house rules, for each that comes from now on."
_SHEET = (
    "Paste the real sheet over this one, or change its figures. It is kept on the roster under"
    " this name, and plays in the examples from then on. Those on the table keep the old sheet."
)

Ways = dict[str, Action]  # what each stand-in is called, and the way to replace it


def replace_tap(way: Action, what: str = "") -> None:
    Tap(f"Replace {what}".strip(), way, icon="edit").classes("wd-replace")


def replace_buttons(desk: Desk, keys: Path, marked: bool = True) -> None:
    """For each stand-in under these keys of the pack, until it is replaced."""

    def draw(row: tuple[str, Path]) -> None:
        mark_badge(STAND_IN * marked)
        replace_tap(partial(_replace, desk, row[1]), row[0])

    def refresh() -> None:
        rows.show({it.keys: (it.label, it.keys) for it in stand_ins.under(desk.pack, keys)})

    if desk.gm and stand_ins.under(desk.pack, keys):
        rows = Rows(draw).classes("wd-inline")
        desk.on_change(refresh)


def replace_item(desk: Desk, id: str, name: str) -> None:
    """Beside the mark of something that this figure has."""
    sheet = desk.evening.sheet_of(desk.scene, id) if desk.gm else None
    items = [item for item in stand_ins.items_on(sheet or {}) if item["name"] == name]
    ways = _for_item(desk, sheet, items[0]) if sheet and items else {}
    if ways:
        replace_tap(partial(_choose, ways))


def figure_stand_ins(desk: Desk, id: str) -> None:
    """In a figure's details: its sheet, and all that it has from the pack."""

    def ways() -> Ways:
        sheet = desk.evening.sheet_of(desk.scene, id) or {}
        found = _for_sheet(desk, sheet) if sheet.get("mark") == STAND_IN else {}
        for item in stand_ins.items_on(sheet):
            found |= _for_item(desk, sheet, item)
        return found

    def draw(labels: list[str]) -> None:
        with labelled("Stand-ins"):
            for label, way in ways().items():
                replace_tap(way, label)

    if desk.gm:
        rows = Rows(draw)
        desk.on_change(lambda: rows.show_one(list(ways()) or None))


def behind(desk: Desk, result: Json) -> Ways:
    """The stand-ins that a log entry leans on."""
    words = stand_ins.marked_words(result)
    if not words:
        return {}
    figures = [result[part]["id"] for part in ("actor", "target") if part in result]
    if result["mark"] == STAND_IN and "actor" in result:
        words += f"\n{result['actor']['name']}"  # a summoned creature is named nowhere else
    return (
        _on_sheets(desk, figures, words)
        or {
            it.label: partial(_replace, desk, it.keys)
            for it in stand_ins.stand_ins_in(desk.pack)
            if any(stand_ins.speaks_of(words, clue) for clue in it.clues)
        }
        # A vehicle's gun is fired by its crew.
        or _on_sheets(desk, [figure.id for figure in desk.scene.figures()], words)
    )


def advice_on(desk: Desk, result: Json) -> str:
    """What there is to say of a log entry's stand-in that has no figures in the pack."""
    words = stand_ins.marked_words(result)
    contents = stand_ins.contents_of(desk.pack) if words else None
    advice = contents.guide.formless if contents else {}
    return next((said for clue, said in advice.items() if stand_ins.speaks_of(words, clue)), "")


def replace_behind(desk: Desk, number: int) -> None:
    results = desk.log(desk.log_length - number) if 0 <= number < desk.log_length else []
    _choose(behind(desk, results[0]) if results else {})


def _on_sheets(desk: Desk, figures: list[str], words: str) -> Ways:
    ways: Ways = {}
    for id in figures:
        sheet = desk.evening.sheet_of(desk.scene, id) or {}
        for item in stand_ins.items_on(sheet):
            if stand_ins.speaks_of(words, item["name"]):
                ways |= _for_item(desk, sheet, item)
    return ways


def _for_item(desk: Desk, sheet: Json, item: Json) -> Ways:
    source = stand_ins.called(desk.pack, item["name"], (item["section"],))
    if source and not stand_ins.overrides(item, source):
        return {source.label: partial(_replace, desk, source.keys)}
    is_made_up = item.get("mark") == STAND_IN or (source and sheet.get("mark") == STAND_IN)
    return _for_sheet(desk, sheet) if is_made_up else {}


def _for_sheet(desk: Desk, sheet: Json) -> Ways:
    """One that the rules bring, such as a summoned creature, is the pack's."""
    name = sheet["name"]
    if creature := stand_ins.called(desk.pack, name):
        return {creature.label: partial(_replace, desk, creature.keys)}
    return {f"{name}'s sheet": partial(_replace_sheet, desk, sheet)}


def _choose(ways: Ways) -> None:
    def take(way: Action) -> None:
        close_popup(body)
        way()

    if not ways:
        raise Refused("that has been replaced already")
    if len(ways) == 1:
        next(iter(ways.values()))()
        return
    with popup("Which stand-in?") as body:
        for label, way in ways.items():
            replace_tap(partial(take, way), label)


def _replace(desk: Desk, keys: Path) -> None:
    def current() -> stand_ins.StandIn:
        for stand_in in stand_ins.under(desk.pack, keys):
            return stand_in
        raise Refused("that has been replaced already")

    def keep(value: Any) -> bool:
        stand_in = current()  # another tab may have changed the rest of its entry
        entry = stand_in.entry.keys
        written = with_entries(desk.own_pack(), {entry: stand_in.entry_with(value)})
        try:
            desk.shelf.checked(written)
        except BadInput as error:
            raise without_lines(error, keys) from None
        return desk.save_own_pack(written)

    def begin() -> Callable[[Any], bool]:
        is_creature = isinstance(start, dict) and "name" in start
        text(_CREATURE if is_creature else _FIGURES, "wd-muted", "p")
        if help:
            text(help, "wd-muted", "p")
        return keep

    first, contents = current(), stand_ins.contents_of(desk.pack)
    assert contents is not None
    start, help = stand_ins.unmarked(first.value), contents.guide.help(keys)
    value_dialog(contents, capitalised(first.label), first.shape, keys, start, begin)


def _replace_sheet(desk: Desk, sheet: Json) -> None:
    name, shelf, pack = sheet["name"], desk.shelf, desk.pack

    def known() -> Json:
        """A figure's own copy may have been changed by the fight, so it comes last."""
        members = [*shelf.roster(), *shelf.example_characters(), {"sheet": sheet, "player": False}]
        return next(member for member in members if member["sheet"]["name"] == name)

    def save(typed: str) -> None:
        sheets = read_characters(Document("the sheet", typed), pack)[1]
        if len(sheets) > 1:
            raise BadInput("there is more than one character here", hint=f"Paste only {name}.")
        real, member = {**sheets[0], "name": name}, known()
        if "id" in member:
            shelf.change(member["id"], real, member["player"])
        else:
            shelf.add(real, member["player"])
        close_popup(body)
        unread = ", ".join(map(str, game.show(real, pack).get("unread", [])))
        said = f"{name} is on the roster, for Add and for the next fight."
        notice(f"{said} Not understood: {unread}" if unread else said, bad=bool(unread))

    game = game_named(pack.game)
    with Document(name, "").blamed():
        written = game.write(stand_ins.unmarked(known()["sheet"]), pack, "yaml")
    with popup(f"{name}'s sheet") as body:
        text(_SHEET, "wd-muted", "p")
        yaml_editor("A stat block or YAML", f"real sheet {pack.game} {name}", written, save)
