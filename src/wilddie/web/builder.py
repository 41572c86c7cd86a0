"""The encounter builder: who fights whom, how many, and how far apart."""

import json
from copy import deepcopy
from dataclasses import replace
from functools import partial

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.shelf import Shelf
from wilddie.core.data import Fields, Json
from wilddie.core.encounter import Encounter, Troop
from wilddie.core.scene import MOST_FIGURES
from wilddie.errors import BadInput
from wilddie.web.frame import frame, link, open_scene
from wilddie.web.party import Party
from wilddie.web.plans import Plan, Side, file_drop, open_plan
from wilddie.web.sim import sim_popup
from wilddie.widgets.parts import badge, box, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.screens import LINEUP, screens_for
from wilddie.widgets.taps import Segments, Tap, notice, typing_box

_LONGEST_NAME = 200
_PLAYERS, _FOES = 0, 1
_NOBODY = 0


def builder_page(
    campaign: Campaign, shelf: Shelf, saved: str, example: str, added: list[str], draft: str
) -> None:
    """It opens a saved encounter, an example, or the players against the `added` characters."""
    if shelf.game.fights is None:
        raise BadInput(f"{shelf.game.title} has no fights")
    plan, draft = open_plan(campaign, shelf, saved, example, added, draft)
    with frame("New fight", shelf.game):
        if plan.notices:
            text("\n".join(dict.fromkeys(plan.notices)), "wd-problem wd-warn", "p")
        Builder(campaign, shelf, plan)
    # The address names the draft, so a reload finds it and a new visit does not.
    ui.run_javascript(f"wilddie.setQuery('draft', {json.dumps(draft)})")


class Builder:
    def __init__(self, campaign: Campaign, shelf: Shelf, plan: Plan) -> None:
        self._campaign = campaign
        self._shelf = shelf
        self._screens = screens_for(shelf.game.name)
        self._party = Party(campaign, shelf)
        self._plan = plan
        self._encounter = plan.encounter
        self._numbers = plan.numbers
        self._sides = plan.sides
        self._entry_options: dict[int, Rows[object]] = {}
        self._troop_rows: dict[int, Rows[int]] = {}
        self._counts: dict[int, TextElement] = {}
        self._joining = _FOES
        self._draw_settings()
        with box("wd-columns wd-reversed"):
            self._draw_cast()
            with box("wd-stack"):
                self._side_rows = Rows(self._draw_side).classes("wd-roomy")
                with box("wd-row"):
                    self._more = Tap("Add a side", self._add_side, icon="add", look="quiet")
        self._refresh()

    def _draw_settings(self) -> None:
        def switch_hidden() -> None:
            self._plan.hidden = not self._plan.hidden
            hidden.press(self._plan.hidden)

        def draw_options(_: object) -> None:
            with box("wd-row"):
                self._screens.encounter_options(self._encounter.options, self._encounter.pack)

        with box("wd-panel"):
            with box("wd-row"):
                self._name = typing_box("Name of the fight", value=self._plan.name)
                self._name.on_value_change(lambda e: setattr(self._plan, "name", e.value or ""))
                self._name.classes("wd-name")
                label = f"Apart ({self._screens.distance_unit})"
                self._distance = typing_box(label, value=self._plan.distance)
                self._distance.on_value_change(
                    lambda e: setattr(self._plan, "distance", e.value or "")
                )
                self._distance.props("inputmode=decimal").classes("wd-short")
                Tap("Start the fight", self._start, key="Enter", icon="play_arrow", look="primary")
                Tap("Who wins?", lambda: sim_popup(self._campaign, self._built()), icon="insights")
                Tap("Save for later", self._save, icon="bookmark_border")
                if self._plan.id is not None:
                    Tap("Delete", self._delete, icon="delete_outline", look="icon quiet")
                hidden = Tap("Foes start hidden", switch_hidden, look="tick quiet")
                hidden.press(self._plan.hidden)
            self._options: Rows[object] = Rows(draw_options)

    def _draw_cast(self) -> None:
        def draw_choice(state: tuple[dict[int, str], int]) -> None:
            names, chosen = state
            Segments("Side to add to", names, chosen, self._choose_side)

        roster = self._shelf.roster()
        names = {member["sheet"]["name"] for member in roster}
        examples = self._shelf.example_characters()
        examples = [member for member in examples if member["sheet"]["name"] not in names]
        with box("wd-panel"):
            heading("Tap a name to add it to")
            self._choice = Rows(draw_choice)
            for title, members in (("Your roster", roster), ("Examples", examples)):
                if members:
                    heading(title)
                with box("wd-row"):
                    for member in sorted(members, key=lambda member: member["player"]):
                        sheet = member["sheet"]
                        icon = "person" if member["player"] else ""
                        tap = Tap(sheet["name"], partial(self._add, sheet), icon=icon, repeats=True)
                        tap.props["aria-label"] = f"Add {sheet['name']}"
            link("Paste more", f"/{self._shelf.game.name}/roster", "content_paste", "quiet")
            file_drop(self._campaign, self._shelf)

    def _draw_side(self, key: int) -> None:
        side = self._sides[key]

        def rename() -> None:
            side.name = (name.value or "").strip()[:_LONGEST_NAME]
            self._refresh()

        with box("wd-panel"):
            with box("wd-row wd-nowrap"):
                name = typing_box("Side", value=side.name).on_value_change(rename)
                name.classes("wd-grow")
                if key == _PLAYERS:
                    badge("the players", "accent")
                elif key != _FOES:
                    remove = partial(self._remove_side, key)
                    Tap("Remove this side", remove, icon="close", look="icon quiet")
            self._troop_rows[key] = Rows(partial(self._draw_troop, side))
            if key == _PLAYERS:
                self._swap = Tap("Send in the party", self._send_party, icon="groups")

    def _draw_troop(self, side: Side, number: int) -> None:
        if number == _NOBODY:
            text("Nobody yet. Tap a name to add it.", "wd-muted")
            return
        troop = side.troops[number]
        name = troop.sheet["name"]
        with box("wd-row wd-ruled"):
            text(name, "wd-name", "strong")
            draw = partial(self._screens.entry_options, troop.options, troop.sheet)
            self._entry_options[number] = Rows(lambda _: draw(self._encounter.pack))
            self._entry_options[number].classes("wd-inline")
            with box("wd-row wd-nowrap"):
                stepper = partial(Tap, look="icon", repeats=True)
                stepper(f"One fewer {name}", partial(self._fewer, side, number), icon="remove")
                self._counts[number] = text("", "wd-count")
                stepper(f"One more {name}", partial(self._one_more, troop), icon="add")

    def _refresh(self) -> None:
        sides = self._sides.values()
        self._options.client.storage[LINEUP] = {s.name: list(s.troops.values()) for s in sides}
        cast = [(side.name, list(side.troops)) for side in sides]
        self._options.show_one(cast)
        self._side_rows.show({key: key for key in self._sides})
        for key, side in self._sides.items():
            self._troop_rows[key].show({number: number for number in side.troops or [_NOBODY]})
            for number, troop in side.troops.items():
                self._counts[number].text = str(troop.count)
                self._entry_options[number].show_one(cast)
        names = {key: side.name or "(no name)" for key, side in self._sides.items()}
        self._choice.show_one((names, self._joining))
        heroes = list(self._sides[_PLAYERS].troops.values())
        self._swap.set_visibility(self._party.differs_from(heroes))
        self._more.set_visibility(len(self._sides) < self._screens.most_sides)

    def _send_party(self) -> None:
        side = self._sides[_PLAYERS]
        before = replace(self._encounter, sides={side.name: list(side.troops.values())})
        after = self._party.cast_in(before)
        side.troops = {next(self._numbers): troop for troop in after.sides[side.name]}
        self._encounter.options = after.options
        self._refresh()

    def _choose_side(self, key: int) -> None:
        self._joining = key
        self._refresh()

    def _add(self, sheet: Json) -> None:
        troops = self._sides[self._joining].troops
        troop = next((troop for troop in troops.values() if troop.sheet == sheet), None)
        if troop is not None:
            self._one_more(troop)
            return
        self._check_room()
        troops[next(self._numbers)] = Troop(deepcopy(sheet))
        self._refresh()

    def _one_more(self, troop: Troop) -> None:
        self._check_room()
        troop.count += 1
        self._refresh()

    def _fewer(self, side: Side, number: int) -> None:
        side.troops[number].count -= 1
        if not side.troops[number].count:
            del side.troops[number]
        self._refresh()

    def _check_room(self) -> None:
        troops = [troop for side in self._sides.values() for troop in side.troops.values()]
        if sum(troop.count for troop in troops) >= MOST_FIGURES:
            raise BadInput(f"a fight has at most {MOST_FIGURES} figures")

    def _add_side(self) -> None:
        if len(self._sides) < self._screens.most_sides:
            self._joining = max(self._sides) + 1
            self._sides[self._joining] = Side(f"Side {self._joining + 1}")
            self._refresh()

    def _remove_side(self, key: int) -> None:
        del self._sides[key], self._troop_rows[key]
        self._joining = _FOES
        self._refresh()

    def _built(self) -> Encounter:
        sides = list(self._sides.values())
        if len({side.name.casefold() for side in sides} - {""}) < len(sides):
            raise BadInput("each side needs a name of its own")
        for side in sides:
            if not side.troops:
                raise BadInput(f"nobody is on the side of {side.name}", hint="Tap a name to add.")
        try:
            apart = float((self._distance.value or "").strip(' "″').replace(",", "."))
        except ValueError:
            raise BadInput("the distance must be a number, such as 12") from None
        first_foe = next(iter(sides[_FOES].troops.values()))
        usual = f"{sides[_PLAYERS].name} against {first_foe.sheet['name']}"
        return replace(
            self._encounter,
            name=((self._name.value or "").strip() or usual)[:_LONGEST_NAME],
            sides={side.name: deepcopy(list(side.troops.values())) for side in sides},
            distance=Fields({"the distance": apart}).number("the distance"),
        )

    def _start(self) -> None:
        open_scene(self._campaign.start_fight(self._built(), hidden=self._plan.hidden))

    def _save(self) -> None:
        encounter = self._built()
        self._plan.id = self._shelf.save_encounter(encounter, self._plan.id)
        ui.run_javascript(f"wilddie.setQuery('saved', {self._plan.id})")
        notice(f"Saved. {encounter.name} is on the first page, ready to play.")

    def _delete(self) -> None:
        assert self._plan.id is not None
        self._shelf.set_encounter_deleted(self._plan.id, True)
        back = partial(self._shelf.set_encounter_deleted, self._plan.id, False)
        notice("Deleted from your encounters.", ("Take it back", back))
