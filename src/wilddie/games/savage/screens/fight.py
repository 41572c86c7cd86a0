"""The GM's fight screen: the order of play, the turn in hand, and the results."""

from dataclasses import dataclass
from functools import partial

from wilddie.core.data import Json
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.harm import wounds_text
from wilddie.games.savage.rules.rulebook import LIGHTS
from wilddie.games.savage.screens.battle_map import BattleMap
from wilddie.games.savage.screens.draft import Draft
from wilddie.games.savage.screens.facts import second_thoughts
from wilddie.games.savage.screens.field import field_of
from wilddie.games.savage.screens.order import order_of_play
from wilddie.games.savage.screens.turn import TurnPanel
from wilddie.games.savage.screens.words import FATES, LIGHTING
from wilddie.widgets.board_tools import map_switch
from wilddie.widgets.controls import labelled, stepper
from wilddie.widgets.desk import Desk
from wilddie.widgets.latecomers import latecomers
from wilddie.widgets.log import log
from wilddie.widgets.night import way_back
from wilddie.widgets.parts import box, heading, text
from wilddie.widgets.prompt import prompt
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup


@dataclass
class Ending:
    title: str
    hurt: list[str]
    acts: dict[str, Json]


def fight_screen(desk: Desk) -> None:
    def unfold() -> None:
        whole = "sw-unfolded" not in left.classes
        left.classes(toggle="sw-unfolded")
        folder.press(whole)

    draft = Draft(desk)
    with box("sw-fight") as screen:
        with box("wd-panel sw-left") as left:
            with box("wd-row wd-nowrap sw-top"):
                top = Rows(partial(_draw_top, desk)).classes("wd-grow")
                folder = Tap("The whole order", unfold, key="l", icon="list", look="icon")
                folder.press(False).classes("sw-folder")
                map_switch(desk, lambda: field_of(desk).space.mapped)
            order_of_play(desk)
            BattleMap(draft)
            charges = Rows(partial(_draw_charge, desk))
        with box("wd-stack sw-middle"):
            ending = Rows(partial(_draw_ending, desk))
            prompt(desk)
            TurnPanel(draft)
        with box("wd-panel sw-right"):
            heading("Results")
            log(desk, offer_key="k")
            second_thoughts(desk)

    def refresh() -> None:
        field = field_of(desk)
        screen.props["data-mapped"] = field.space.mapped
        top.show_one((field.round, LIGHTS[field.light], field.pool))
        charges.show({c["number"]: c["number"] for c in field.charges if not c["spent"]})
        ending.show_one(_ending(field) if desk.play.over else None)

    desk.on_change(refresh)


def _draw_top(desk: Desk, top: tuple[int, str, int]) -> None:
    number, light, pool = top
    with box("wd-row wd-spread sw-top"):
        text(f"Round {number}", "wd-title", "h2")
        Segments(
            "Lighting", LIGHTING, light, lambda level: desk.act({"do": "light", "level": level})
        )
        with Tap("", partial(_fight_popup, desk), look="quiet") as bennies:
            bennies.props.update(
                {"aria-label": f"GM's bennies: {pool}", "title": "The GM's bennies"}
            )
            text("GM", "wd-muted")
            text(f"● {pool}", "sw-bennies")
        Tap("Add", partial(_fight_popup, desk), icon="person_add", look="icon")


def _draw_charge(desk: Desk, number: int) -> None:
    fire = partial(desk.act, {"do": "detonate", "charge": number})
    Tap(f"Detonate charge {number}", fire, icon="flare", look="danger")


def _ending(field: Field) -> Ending:
    hurt = [
        f"{f.name}: {FATES[f.fate].lower() if f.out else wounds_text(f.wounds)}"
        for f in field.fighters
        if f.profile.wild and (f.out or f.wounds)
    ]
    fates = {(fighter.fate, fighter.profile.wild) for fighter in field.fighters}
    offered = {
        "bleed": (
            "A round passes for the dying",
            any(f in ("bleeding", "dying") for f, _ in fates),
        ),
        "aftermath": ("Roll for the fallen Extras", ("down", False) in fates),
        "resume": ("Carry on fighting", field.called_off),
    }
    title = f"Victory for {field.winner}" if field.winner else "A draw"
    return Ending(title, hurt, {label: {"do": do} for do, (label, open) in offered.items() if open})


def _draw_ending(desk: Desk, ending: Ending) -> None:
    with box("wd-prompt sw-ending"):
        text(ending.title, "wd-title", "h2")
        for line in ending.hurt:
            text(line)
        text("Tap a name in the order to heal or roll. Undo takes the last blow back.", "wd-muted")
        with box("wd-row"):
            for label, act in ending.acts.items():
                Tap(label, partial(desk.act, act))
            way_back(desk)


def _fight_popup(desk: Desk) -> None:
    """Latecomers, the GM's bennies, and calling the fight off."""
    sides = field_of(desk).sides

    def finish(act: Json) -> None:
        if desk.act(act):
            close_popup(body)

    def set_pool(bennies: int) -> None:
        desk.act({"do": "pool", "bennies": bennies})

    with popup("The fight") as body:
        present = [fighter.profile.sheet for fighter in field_of(desk).fighters]
        latecomers(desk, sides, present, partial(close_popup, body), 30)
        with labelled("GM's bennies"):
            pool: Rows[int] = Rows(lambda count: stepper("GM's bennies", count, set_pool))
            desk.on_change(lambda: pool.show_one(field_of(desk).pool))
        if not desk.play.over:
            with labelled("End it"):
                for side in sides:
                    Tap(f"Victory for {side}", partial(finish, {"do": "end", "winner": side}))
                Tap("A draw", partial(finish, {"do": "end"}))
