"""Which rule pack a game is played by, and the workshop for the GM's own."""

import json
from functools import partial

from nicegui import ui

from wilddie.campaign.shelf import OWN, Shelf
from wilddie.errors import BadInput
from wilddie.web.frame import frame, link
from wilddie.web.workshop.bench import Bench
from wilddie.web.workshop.browser import CHANGES, Browser
from wilddie.web.workshop.switching import (
    RUNNING,
    offer_import,
    offer_switch,
    pack_title,
    preview,
)
from wilddie.widgets.editor import yaml_editor
from wilddie.widgets.forms.controls import menu, typed
from wilddie.widgets.forms.dialog import add_style
from wilddie.widgets.parts import badge, box, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, notice
from wilddie.workshop.editing import extending
from wilddie.workshop.guide import Guided

AS_TEXT = "text"

_TO_TOP = (
    "scrollBy(0, Math.min(0, document.querySelector('.ws-page').getBoundingClientRect().top - 56))"
)


class RulesPage:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._view = ui.context.client.request.query_params.get("view", "settings")
        self._query = ""
        self._asked = 0  # a menu goes back to what is in force while its choice is only on offer
        self._bench: Bench | None = None
        self._fault = ""
        try:
            self._bench = Bench(shelf, self._refresh)
        except BadInput as error:
            self._fault = str(error) if isinstance(shelf.game, Guided) else ""
        with frame("Rules", shelf.game):
            add_style()
            self._top = Rows(self._draw_top)
            with box("ws-page" if self._bench else ""):
                if self._bench:
                    with box("ws-side"):
                        self._search = Rows(self._draw_search)
                        self._nav = Rows(self._draw_section).classes("ws-nav")
                with box("wd-panel"):
                    self._text = Rows(self._draw_text)
                    with box() as self._forms:
                        self._browser = Browser(self._bench) if self._bench else None
        self._refresh()

    def _refresh(self) -> None:
        shelf, bench = self._shelf, self._bench
        base = bench.base.name if bench and bench.base else ""
        changes = len(bench.changes) if bench else 0
        self._top.show_one((shelf.pack_names(), shelf.pack_name, base, changes, self._asked))
        if self._browser is None:
            self._text.show_one(shelf.own_pack())
            return
        sections = {**self._browser.sections(), AS_TEXT: ("As text", 0)}
        view = self._view if self._view in sections else CHANGES
        chosen = "" if self._query else view
        self._search.show_one(self._view)
        self._nav.show({key: (key, *it, key == chosen) for key, it in sections.items()})
        self._text.show_one(shelf.own_pack() if chosen == AS_TEXT else None)
        self._forms.set_visibility(chosen != AS_TEXT)
        if chosen != AS_TEXT:
            self._browser.show(view, self._query)

    def _draw_top(self, state: tuple[list[str], str, str, int, int]) -> None:
        names, in_use, base, changes, _ = state
        titles = {name: pack_title(name, self._shelf.game.name) for name in names}
        with box("ws-top"):
            with box("wd-panel"):
                heading("The campaign plays by")
                menu("Rules in use", titles, in_use, self._switch)
                text(RUNNING, "wd-muted")
            with box("wd-panel"):
                heading("Your house rules start from")
                with box("wd-row"):
                    if base:
                        builtin = {name: title for name, title in titles.items() if name != OWN}
                        menu("Start from", builtin, base, self._rebase).classes("wd-grow")
                    if self._shelf.game.fights is not None:
                        link("Compare", "compare", "balance")
                    Tap("Export", self._export, icon="download")
                    Tap("Import", self._import, icon="upload")
                if in_use == OWN:
                    text("They are in use, so each change counts from the next scene.", "wd-muted")
                elif changes:
                    with box("wd-row wd-spread wd-nowrap wd-banner"):
                        text("They are saved, but not in use yet.")
                        Tap("Use them", partial(self._switch, OWN), look="primary")
                else:
                    text(
                        "Change anything below. Play goes on as it is until you use them.",
                        "wd-muted",
                    )

    def _draw_search(self, view: str) -> None:
        field = typed("Search the rules", "", self._searched, True, "text")
        field.props.update({"type": "search", "placeholder": "Search the rules"})

    def _draw_section(self, section: tuple[str, str, int, bool]) -> None:
        key, title, count, chosen = section
        with Tap(title, partial(self._open, key), look="quiet").press(chosen):
            if count:
                badge(str(count), "accent" if key == CHANGES else "warn")

    def _draw_text(self, own: str) -> None:
        text("As text", "wd-title", "h2")
        if self._fault:
            text(self._fault, "wd-problem wd-bad", "p")
        advice = "Name a pack under extends, and below it write only what you change."
        text(f"{advice} The forms keep your comments.", "wd-muted")
        yaml_editor("House rules as YAML", f"rules {self._shelf.game.name}", own, self._keep)

    def _open(self, view: str) -> None:
        self._view, self._query = view, ""
        ui.run_javascript(f"wilddie.setQuery('view', {json.dumps(view)}); {_TO_TOP}")
        self._search.show_one(None)
        self._refresh()

    def _searched(self, words: str) -> None:
        self._query = words.strip()[:100]
        self._refresh()

    def _switch(self, name: str) -> None:
        self._asked += 1
        self._refresh()
        offer_switch(self._shelf, name, self._switched)

    def _switched(self) -> None:
        # Until there are house rules, they start from whichever pack is in use.
        if self._bench:
            self._bench.read()
        self._refresh()

    def _rebase(self, name: str) -> None:
        self._asked += 1
        self._refresh()
        shelf, written = self._shelf, extending(self._shelf.own_pack(), name)
        after = shelf.checked(written)
        if shelf.pack_name != OWN:
            self._keep(written)
            return
        advice = f"Your own changes stay on top of it. {RUNNING}"
        offer = ("Start from it", partial(self._keep, written))
        title = f"Start from: {pack_title(name, shelf.game.name)}"
        preview(shelf, title, shelf.pack, after, advice, offer)

    def _keep(self, written: str) -> None:
        if self._bench:
            self._bench.save(written)
            return
        self._shelf.revise_own_pack(written)
        if self._fault:
            ui.navigate.reload()
        self._refresh()
        notice("Saved.")

    def _import(self) -> None:
        offer_import(self._shelf, (self._bench or self._shelf).pack, self._keep)

    def _export(self) -> None:
        name = f"{self._shelf.game.name}-{OWN}.yaml".replace("_", "-")
        ui.download.content(self._shelf.own_pack(), name, "application/yaml")
