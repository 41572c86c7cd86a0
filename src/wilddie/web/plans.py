"""The encounter that the builder is working on, and where it came from."""

import secrets
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path

from nicegui import ui
from nicegui.events import UploadEventArguments

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.dropped import dropped_encounter
from wilddie.campaign.shelf import Shelf
from wilddie.core.decoding import MOST_BYTES
from wilddie.core.encounter import Encounter, Troop
from wilddie.core.files import decode_document
from wilddie.errors import BadInput
from wilddie.web.party import Party
from wilddie.widgets.taps import attempt, notice

_MOST_PLANS = 20


@dataclass
class Side:
    """Each troop has a number of its own, since two may be equal."""

    name: str
    troops: dict[int, Troop] = field(default_factory=dict)


@dataclass
class Plan:
    """All that the page is working on. It outlives the page."""

    encounter: Encounter
    id: int | None
    sides: dict[int, Side]
    numbers: Iterator[int]
    name: str
    distance: str
    hidden: bool = False
    own_rules: bool = False  # it keeps its pack when the rules in use change
    notices: list[str] = field(default_factory=list)


_PLANS: dict[tuple[Path, str, str], Plan] = {}


def open_plan(
    campaign: Campaign, shelf: Shelf, saved: str, example: str, added: list[str], draft: str
) -> tuple[Plan, str]:
    """The draft if it is still held, or else a new one, with its name."""
    plan = _PLANS.get((campaign.path, shelf.game.name, draft))
    if plan is None:
        plan = _plan(shelf, Party(campaign, shelf), saved, example, added)
        draft = _keep(campaign, shelf, plan)
    plan.encounter.pack = plan.encounter.pack if plan.own_rules else shelf.pack
    return plan, draft


def _keep(campaign: Campaign, shelf: Shelf, plan: Plan) -> str:
    draft = secrets.token_hex(6)
    _PLANS[campaign.path, shelf.game.name, draft] = plan
    while len(_PLANS) > _MOST_PLANS:
        del _PLANS[next(iter(_PLANS))]
    return draft


def _plan(shelf: Shelf, party: Party, saved: str, example: str, added: list[str]) -> Plan:
    id = None
    if saved:
        id = next((id for id in shelf.encounters() if str(id) == saved), None)
        if id is None:
            raise BadInput("that encounter has been deleted")
        encounter = shelf.encounters()[id]
    elif example:
        paths = {path.stem: path for path in shelf.example_encounters()}
        if example not in paths:
            raise BadInput("there is no such example")
        encounter = shelf.example(paths[example])
    else:
        encounter = _fresh(shelf, party, added)
    return replace(_plan_of(encounter), id=id, own_rules=bool(example))


def _plan_of(encounter: Encounter) -> Plan:
    numbers = count(1)
    sides = {
        at: Side(name, {next(numbers): troop for troop in troops})
        for at, (name, troops) in enumerate(encounter.sides.items())
    }
    return Plan(encounter, None, sides, numbers, encounter.name, f"{encounter.distance:g}")


def file_drop(campaign: Campaign, shelf: Shelf) -> None:
    def open_file(name: str, raw: bytes) -> None:
        notices: list[str] = []
        document = decode_document(raw, name)
        document.on_notice = notices.append
        plan = _plan_of(dropped_encounter(shelf, document))
        plan.notices, plan.own_rules = notices, plan.encounter.pack is not shelf.pack
        ui.navigate.to(f"/{shelf.game.name}/encounter?draft={_keep(campaign, shelf, plan)}")

    async def dropped(event: UploadEventArguments) -> None:
        attempt(partial(open_file, event.file.name, await event.file.read()))
        drop.run_method("removeUploadedFiles")

    drop = ui.upload(
        label="Or drop an encounter file here",
        auto_upload=True,
        max_file_size=MOST_BYTES,
        on_upload=dropped,
        on_rejected=lambda: notice(f"Drop one file of at most {MOST_BYTES // 10**6} MB.", bad=True),
    ).classes("wd-drop")


def _fresh(shelf: Shelf, party: Party, added: list[str]) -> Encounter:
    heroes = party.sheets or [m["sheet"] for m in shelf.example_characters() if m["player"]]
    foes = [m["sheet"] for m in shelf.roster() if str(m["id"]) in added and not m["player"]]
    sides = {
        side: [Troop(deepcopy(sheet)) for sheet in sheets]
        for side, sheets in (("Heroes", heroes), ("Foes", foes))
    }
    return Encounter("", shelf.pack, sides)
