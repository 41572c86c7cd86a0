"""Buying weapons, armour and gear from the pack's lists."""

from functools import partial

from wilddie.errors import Refused
from wilddie.games.savage.evening.build import Build
from wilddie.games.savage.evening.reference import item_text
from wilddie.games.savage.rules.weapons import KIT, with_pack_figures
from wilddie.games.savage.screens.builder.bench import Bench, describe
from wilddie.widgets.controls import stepper
from wilddie.widgets.parts import box, heading, mark_badge, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, typing_box

SHELVES = dict(zip(KIT, ("Weapons", "Armour", "Other"), strict=True))


def gear_tab(bench: Bench) -> None:
    rules = bench.build.rules

    def count(section: str, name: str, how_many: int) -> None:
        bench.make(lambda build: build.counting(section, name, how_many))

    def draw_owned(shown: tuple[str, str, str, int]) -> None:
        section, name, figures, how_many = shown
        with box("wd-row wd-nowrap wd-line"):
            describe(name, figures)
            stepper(
                name, how_many, partial(count, section, name), 0, 1 if section == "armor" else 99
            )

    def draw_listed(shown: tuple[str, str]) -> None:
        section, name = shown
        item = rules.data[section][name]
        with box("wd-row wd-nowrap wd-line"):
            describe(name, item_text(item))
            mark_badge(item.get("mark", ""))
            Tap(f"Buy {name}", partial(count, section, name, 1), icon="add", look="icon")

    def add_own() -> None:
        name = (typed.value or "").strip()
        if not name:
            raise Refused("type what it is")
        count("gear", name, 1)
        typed.value = ""

    def refresh() -> None:
        build, section = bench.build, shelf.value or KIT[0]
        owned.show({row[:2]: row for row in _owned(build)})
        has = [rules.name_in(section, item["name"]) for item in build.listed(section)]
        listed.show({n: (section, n) for n in rules.data.get(section, {}) if n not in has})
        load.set_text(f"Carrying {build.profile.carried:g} of {build.profile.load_limit} lb.")
        own_form.set_visibility(section == "gear")

    owned = Rows(draw_owned).classes("sw-held")
    load = text("", "wd-muted", "p")
    if bench.played or not bench.priced:
        why = "Money is not tracked in play" if bench.priced else "These rules list no prices"
        text(f"{why}, so agree with the GM on what you may have.", "wd-muted", "p")
    heading("To choose from")
    shelf = Segments("Kind of gear", SHELVES, KIT[0], lambda _: refresh())
    with box("wd-row wd-form") as own_form:
        typed = typing_box("Something else")
        Tap("Add it", add_own, icon="add", look="submit")
    listed = Rows(draw_listed).classes("sw-shelf")
    bench.draft.on_change(refresh)


def _owned(build: Build) -> list[tuple[str, str, str, int]]:
    return [
        (
            section,
            item["name"],
            item_text(with_pack_figures(build.rules, section, item)),
            item.get("count", 1),
        )
        for section in KIT
        for item in build.listed(section)
    ]
