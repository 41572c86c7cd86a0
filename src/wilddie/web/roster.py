"""One game's characters."""

from functools import partial

from nicegui import ui

from wilddie.campaign.shelf import Shelf
from wilddie.core.characterfile import read_characters
from wilddie.core.data import Json, slug
from wilddie.core.files import Document, to_yaml
from wilddie.errors import BadInput
from wilddie.web.frame import frame, link
from wilddie.web.paste import PasteBox
from wilddie.web.sheets import sheet_view
from wilddie.widgets.editor import yaml_editor
from wilddie.widgets.parts import badge, box, empty, heading, mark_badge, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, close_popup, notice, popup


def roster_page(shelf: Shelf) -> None:
    with frame("Roster", shelf.game), box("wd-columns wd-reversed"):
        roster = Roster(shelf)
        PasteBox(shelf, roster.refresh)


class Roster:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        with box("wd-panel"):
            heading("Roster")
            self._nobody = empty("Nobody here yet", "Paste a stat block, or take the examples.")
            self._rows = Rows(self._draw_row)
            with box("wd-row"):
                Tap("Add the examples", self._add_examples, icon="group_add")
                link("Make a character", f"/{shelf.game.name}/character", "person_add")
            with box("wd-fold", "details") as self._bin:
                text("Deleted", tag="summary")
                self._deleted = Rows(self._draw_deleted)
        self.refresh()

    def refresh(self) -> None:
        members = sorted(self._shelf.roster(), key=lambda member: not member["player"])
        self._rows.show({member["id"]: member for member in members})
        self._nobody.set_visibility(not members)
        deleted = self._shelf.deleted()
        self._deleted.show({id: (id, name) for id, name in deleted.items()})
        self._bin.set_visibility(bool(deleted))

    def _add_examples(self) -> None:
        """A group that has heroes of its own does not want the examples' in its party."""
        roster, examples = self._shelf.roster(), self._shelf.example_characters()
        names = {member["sheet"]["name"] for member in roster}
        offered = {member["sheet"]["name"] for member in examples}
        own = any(m["player"] and m["sheet"]["name"] not in offered for m in roster)
        wanted = [m for m in examples if not (own and m["player"])]
        missing = [(m["sheet"], m["player"]) for m in wanted if m["sheet"]["name"] not in names]
        self._shelf.add_all(missing)
        self.refresh()
        if own:
            notice(f"Added {len(missing)}, and no heroes, since your players have their own.")
        else:
            notice(f"Added {len(missing)}." if missing else "They are all here already.")

    def _draw_row(self, member: Json) -> None:
        with box("wd-row wd-nowrap wd-ruled"):
            Tap(member["sheet"]["name"], partial(self._view, member["id"]), look="item quiet")
            mark_badge(member["sheet"].get("mark", ""))
            if member["player"]:
                badge("player", "accent")

    def _draw_deleted(self, row: tuple[int, str]) -> None:
        with box("wd-row wd-line"):
            text(row[1], "wd-grow")
            Tap("Bring back", partial(self._bring_back, row[0]))

    def _member(self, id: int) -> Json:
        for member in self._shelf.roster():
            if member["id"] == id:
                return member
        raise BadInput("that character has been deleted", hint="Bring it back under Deleted.")

    def _view(self, id: int) -> None:
        def change(sheet: Json, player: bool) -> None:
            self._shelf.change(id, sheet, player)
            view.show_one(self._member(id))
            self.refresh()

        def leave(action: partial[None]) -> None:
            close_popup(body)
            action()

        with popup(self._member(id)["sheet"]["name"]) as body:
            with box("wd-row"):
                Tap("Edit as YAML", partial(leave, partial(self._edit, id)), icon="edit")
                Tap("Duplicate", partial(leave, partial(self._copy, id)), icon="content_copy")
                Tap("Download", partial(self._download, id), icon="download")
                link("Print", f"/sheet?id={id}", "print").props("target=_blank")
                if self._member(id)["player"]:
                    path = f"/{self._shelf.game.name}/character?id={id}"
                    link("Open in the builder", path, "construction")
                delete = partial(leave, partial(self._delete, id))
                Tap("Delete", delete, icon="delete_outline", look="danger")
            view: Rows[Json] = Rows(lambda member: sheet_view(self._shelf, member, change))
            view.classes("wd-roomy").show_one(self._member(id))

    def _yaml(self, sheet: Json) -> str:
        try:
            with Document(sheet["name"], "").blamed():
                return self._shelf.game.write(sheet, self._shelf.pack, "yaml")
        except BadInput:
            return to_yaml(sheet)  # the rules in use cannot read it, and this is how to mend it

    def _edit(self, id: int) -> None:
        member = self._member(id)

        def save(typed: str) -> None:
            sheets = read_characters(Document("sheet.yaml", typed), self._shelf.pack)[1]
            if len(sheets) > 1:
                raise BadInput("there is more than one character here", hint="Paste the others.")
            self._shelf.change(id, sheets[0], member["player"])
            self.refresh()
            close_popup(body)
            self._view(id)

        with popup(member["sheet"]["name"]) as body:
            yaml_editor("The sheet as YAML", f"sheet {id}", self._yaml(member["sheet"]), save)

    def _copy(self, id: int) -> None:
        member = self._member(id)
        name = f"{member['sheet']['name'][:190]} (copy)"
        self._shelf.add({**member["sheet"], "name": name}, member["player"])
        self.refresh()
        notice(f"Added {name}.")

    def _download(self, id: int) -> None:
        sheet = self._member(id)["sheet"]
        name = f"{slug(sheet['name']) or 'character'}.yaml"
        ui.download.content(self._yaml(sheet), name, "application/yaml")

    def _delete(self, id: int) -> None:
        name = self._member(id)["sheet"]["name"]
        self._shelf.set_deleted(id, True)
        self.refresh()
        notice(f"Deleted {name}.", ("Take it back", partial(self._bring_back, id)))

    def _bring_back(self, id: int) -> None:
        self._shelf.set_deleted(id, False)
        self.refresh()
