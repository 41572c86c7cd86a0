"""Making or changing a player's character. The game draws the controls."""

import zlib
from copy import deepcopy
from functools import partial

from nicegui import ui

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.nights import company_in, member_id
from wilddie.campaign.shelf import Shelf
from wilddie.core.data import Json, slug
from wilddie.core.evening import evening_of
from wilddie.core.files import Document
from wilddie.core.problems import Problem, legal
from wilddie.dice.source import RandomDice
from wilddie.errors import BadInput, Refused
from wilddie.web.frame import frame, link
from wilddie.web.seat import Visit
from wilddie.widgets.draft import Draft
from wilddie.widgets.parts import box, problem_line
from wilddie.widgets.rows import Rows
from wilddie.widgets.screens import screens_for
from wilddie.widgets.taps import Tap, attempt, notice, typing_box

MOST_FOR_A_SEAT = 10
_NO_NAME = "New character"
_LONGEST_NAME = 100


class CharacterPage:
    """Without a `visit` it is the GM's, who may save what the rules do not allow."""

    def __init__(self, campaign: Campaign, shelf: Shelf, id: str, visit: Visit | None) -> None:
        self._campaign = campaign
        self._shelf = shelf
        self._visit = visit
        self._evening = evening_of(shelf.game.name)
        self._id = id
        member = self._member()
        self._saved: Json | None = member["sheet"] if member else None
        seat = visit.seat if visit else campaign.seats.gm
        self._setting = f"draft {seat.id} {shelf.game.name} {member['id'] if member else ''}"
        # A draft of a sheet that has since been changed some other way must not hide that change.
        self._base = zlib.crc32(repr((self._saved, shelf.pack.digest)).encode(errors="replace"))
        stored = campaign.setting(self._setting)
        sheet = stored["sheet"] if stored and stored["base"] == self._base else self._start()
        self._draft = Draft(sheet, shelf.pack, deepcopy(self._saved), self._kept(), self._keep)
        title = "Change a character" if member else "Make a character"
        with visit.frame(title, shelf.game) if visit else frame(title, shelf.game):
            self._draw()

    def _draw(self) -> None:
        draft = self._draft
        dealt = {**self._start(), "name": _NO_NAME}  # the last sheet that was not of their making

        def rename() -> None:
            name = " ".join((field.value or "").split())[:_LONGEST_NAME] or _NO_NAME
            if name != draft.sheet["name"]:
                draft.change({**draft.sheet, "name": name})

        def show(sheet: Json) -> None:
            draft.change(sheet)
            field.value = "" if sheet["name"] == _NO_NAME else sheet["name"]

        def replace(sheet: Json) -> None:
            nonlocal dealt
            before = draft.sheet
            typed = before["name"] not in (_NO_NAME, dealt["name"])
            show({**sheet, "name": before["name"]} if typed else sheet)
            if {**before, "name": ""} != {**dealt, "name": ""}:
                notice("Your earlier choices are gone.", ("Take it back", partial(show, before)))
            dealt = sheet

        def save() -> None:
            if self._name_fault(draft.sheet["name"]):
                field.run_method("focus")
                ui.run_javascript(f"getHtmlElement({field.id}).scrollIntoView({{block: 'center'}})")
            self._save()

        def draw_problem(row: tuple[str, str]) -> None:
            problem_line(*row)

        def refresh() -> None:
            found = [(problem.level, problem.message) for problem in self._problems()]
            problems.show({row: row for row in found})

        with box("wd-panel wd-narrow"):
            with box("wd-row"):
                name = draft.sheet["name"]
                field = typing_box("Name", value="" if name == _NO_NAME else name)
                field.classes("wd-name").on_value_change(rename)
                field.set_enabled(self._saved is None or self._visit is None)
                if self._saved is None:
                    Tap("Random", lambda: replace(self._named(self._random())), icon="casino")
                Tap("Start again", lambda: replace(self._start()), icon="restart_alt", look="icon")
            screens_for(self._shelf.game.name).builder(draft)
            problems = Rows(draw_problem).props("role=status")
            with box("wd-row"):
                Tap("Save the character", save, icon="check", look="primary")
                if self._saved is not None:
                    path = self._visit.path("/sheet", id=self._id) if self._visit else None
                    link("Print", path or f"/sheet?id={self._id}", "print")
            draft.on_change(refresh)

    def _member(self) -> Json | None:
        if not self._id:
            return None
        member = next((m for m in self._shelf.roster() if str(m["id"]) == self._id), None)
        if self._visit is not None and member is not None:
            own = [c["id"] for c in self._campaign.characters_of(self._visit.seat.id)]
            if member["id"] not in own:
                member = None
            elif not member["player"]:
                raise BadInput("only the GM changes that character")
        if member is None:
            raise BadInput("there is no such character")
        return member

    def _kept(self) -> Json:
        nights = self._campaign.nights_begun(self._shelf.game.name)
        if nights is None or self._saved is None:
            return {}
        kept = {member.id: member.kept for member in company_in(nights).members}
        return deepcopy(kept.get(member_id(int(self._id)), {}))

    def _keep(self, sheet: Json) -> None:
        """With a full disk the page says so, and goes on with the draft that it holds."""
        stored = {"base": self._base, "sheet": sheet}
        attempt(partial(self._campaign.set_setting, self._setting, stored))

    def _start(self) -> Json:
        blank = self._saved or self._evening.blank_character(self._shelf.pack) or self._random()
        return {**deepcopy(blank), "name": self._saved["name"] if self._saved else _NO_NAME}

    def _random(self) -> Json:
        pack, dice = self._shelf.pack, RandomDice()
        if made := self._evening.random_character(pack, dice):
            return made
        heroes: list[Json] = [m["sheet"] for m in self._shelf.example_characters() if m["player"]]
        heroes = [sheet for sheet in heroes if legal(self._problems(sheet))]
        if not heroes:
            raise BadInput("the rules in use have no character to start from", hint="Ask the GM.")
        return deepcopy(heroes[dice.face(len(heroes)) - 1])

    def _named(self, sheet: Json) -> Json:
        """A name that somebody has, or that only holds a place, is left for the player to give."""
        blank = self._evening.blank_character(self._shelf.pack) or {}
        unfit = sheet["name"] == blank.get("name") or self._name_fault(sheet["name"])
        return {**sheet, "name": _NO_NAME} if unfit else sheet

    def _problems(self, sheet: Json | None = None) -> list[Problem]:
        sheet = sheet or self._draft.sheet
        try:
            with Document(sheet["name"], "").blamed():
                return self._shelf.game.check(sheet, self._shelf.pack, True)
        except BadInput as error:
            return [Problem("error", "", error.cause)]

    def _save(self) -> None:
        sheet, member = self._draft.sheet, self._member()
        if member is not None and member["sheet"] != self._saved:
            raise Refused("this character has been changed elsewhere", hint="Reload the page.")
        if fault := self._name_fault(sheet["name"]):
            raise fault
        if self._visit is not None:
            self._check_for_player(self._visit, sheet)
        self._campaign.set_setting(self._setting, None)
        if member is not None:
            self._shelf.change(member["id"], sheet, member["player"])
        else:
            id = self._shelf.add(sheet, True)
            if self._visit is not None and not self._visit.seat.gm:
                seat = self._visit.seat.id
                own = [character["id"] for character in self._campaign.characters_of(seat)]
                self._campaign.seats.give(seat, (*own, id))
        ui.navigate.to(self._visit.path() if self._visit else f"/{self._shelf.game.name}/roster")

    def _name_fault(self, name: str) -> Refused | None:
        """A seat plays the figures that have its characters' names, so none may be borrowed."""
        if self._saved is not None and name == self._saved["name"]:
            return None
        if name == _NO_NAME:
            return Refused("the character needs a name")
        taken = [m["sheet"]["name"] for m in self._shelf.roster() if str(m["id"]) != self._id]
        stems = {slug(each) for each in taken} | {
            slug(each).rstrip("0123456789-") for each in taken
        }
        scenes = [s for s in self._campaign.scenes() if s.game == self._shelf.game.name]
        if slug(name) in stems or (
            self._visit is not None
            and any(
                self._campaign.scene(s.id).sitting([name]).viewer.own for s in scenes if not s.over
            )
        ):
            return Refused("that name is taken", hint="Choose another.")
        return None

    def _check_for_player(self, visit: Visit, sheet: Json) -> None:
        if self._saved is None:
            if len(self._campaign.characters_of(visit.seat.id)) >= MOST_FOR_A_SEAT:
                raise Refused(f"a seat has at most {MOST_FOR_A_SEAT} characters")
        elif sheet["name"] != self._saved["name"]:
            raise Refused("only the GM can rename a character")
        for problem in self._problems():
            if problem.level == "error":
                raise Refused(f"not legal yet: {problem.message}")
        self._evening.check_change(self._saved, sheet, self._kept(), self._shelf.pack)
