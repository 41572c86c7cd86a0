"""Popups for rolls out of turn and for the GM's last word: on one unit, or on the whole game."""

from functools import partial

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.scene import MOST_ROUNDS
from wilddie.core.wording import capitalised
from wilddie.games.super_spy.forces import statblock
from wilddie.games.super_spy.rules.unit import Unit
from wilddie.games.super_spy.screens.draft import skills_of
from wilddie.games.super_spy.screens.replies import draw_habit, habit_of
from wilddie.games.super_spy.screens.turn import TurnPanel
from wilddie.games.super_spy.screens.units import SIGNS, sides_of
from wilddie.games.super_spy.screens.words import CONDITIONS, DICE, fight_of
from wilddie.widgets.controls import labelled, stepper, switches
from wilddie.widgets.desk import Desk
from wilddie.widgets.latecomers import latecomers
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup, typing_box
from wilddie.widgets.trait_rolls import Trait, TraitRolls

FLAGS = {
    "pinned": "Pinned",
    "activated": "Activated",
    "overwatch": "Overwatch",
    "react_only": "Reacts only",
    "moved": "Moved",
    "rapid": "Rapid",
    "smoke": "In smoke",
    "dangerous": "Looks dangerous",
    "out": "Out of the game",
}
EDGES = {"x": "From the west", "y": "From the north"}
NEXT_STATE = {"fit": "down", "down": "light", "light": "serious", "serious": "gone", "gone": "fit"}


def skill_rolls(desk: Desk, unit: Unit, body: ui.element, *first: Trait) -> None:
    """In a popup, whose `body` closes with the roll."""

    def roll(act: Json, typed: str = "") -> bool:
        if made := desk.roll({**act, "who": unit.id}, typed):
            close_popup(body)
        return made

    traits = [
        *first,
        *(Trait(capitalised(s), {"do": "skill", "skill": s}) for s in skills_of(unit)),
    ]
    if traits:
        TraitRolls(desk, roll, lambda: {"who": unit.id}).show(traits, desk.rolls_real_dice(unit))
    if unit.profile.named:
        with box("wd-row wd-form"):
            other = typing_box("Another skill")
            Tap("Roll", lambda: roll({"do": "skill", "skill": other.value or ""}), look="submit")
    elif not traits:
        text("It has no skill to roll.", "wd-muted")


class UnitPopup:
    def __init__(self, turn: TurnPanel, id: str) -> None:
        self.desk = desk = turn.desk
        self.turn = turn
        self.id = id
        unit = fight_of(desk).unit(id)
        with popup(unit.name) as self.body:
            if not unit.profile.civilian:
                self._draw_rolls()
            self.parts: Rows[tuple[str, Json]] = Rows(self._draw).classes("wd-roomy")
            with box("wd-fold", "details"):
                text("Its sheet", tag="summary")
                text(statblock(unit.profile.sheet, desk.pack), "wd-statblock", "pre")
            desk.on_change(self._refresh)

    def _refresh(self) -> None:
        fight = fight_of(self.desk)
        unit = next((unit for unit in fight.units if unit.id == self.id), None)
        if unit is None:
            close_popup(self.body)
            return
        flags = {**FLAGS, "weapon_lost": "Weapon lost"} if unit.profile.trademark_weapon else FLAGS
        counters = ["wounds", "luck"] * unit.profile.named + ["shots"]
        parts: dict[str, Json] = {
            "counters": {name: getattr(unit, name) for name in counters},
            "members": {} if unit.profile.named else {"states": unit.members},
            "morale": {"die": unit.morale},
            "flags": {"labels": flags, "on": [flag for flag in flags if getattr(unit, flag)]},
            "habit": {} if unit.profile.civilian else {"habit": habit_of(self.desk, [unit.id])},
            "gadgets": {g.name: unit.uses[g.number] for g in unit.profile.gadgets},
        }
        self.parts.show({name: (name, data) for name, data in parts.items() if data})

    def _set(self, field: str, value: object, **more: object) -> bool:
        return self.desk.act({"do": "set", "who": self.id, field: value, **more})

    def _roll(self, do: str, **fields: object) -> None:
        if self.desk.act({"do": do, "who": self.id, **fields}):
            close_popup(self.body)

    def _act(self) -> None:
        self.turn.draft.pick_unit(self.id)
        close_popup(self.body)

    def _draw(self, part: tuple[str, Json]) -> None:
        getattr(self, f"_draw_{part[0]}")(part[1])

    def _draw_rolls(self) -> None:
        fight = fight_of(self.desk)
        unit = fight.unit(self.id)
        if self.turn.open and unit.fights():
            with labelled("Act"):
                waiting = unit in fight.waiting()
                Tap("Activate it" if waiting else "Act now, out of turn", self._act, icon="bolt")
        with labelled("Roll"):
            skill_rolls(self.desk, unit, self.body, Trait("Morale", {"do": "morale"}))
        if not unit.standing and not unit.out and not fight.space.mapped:
            with labelled("Tended by"):
                for friend in fight.force(unit.side):
                    tend = partial(self._roll, "map-overrule", target=friend.id, adjacent=True)
                    Tap(f'{friend.name}, within 1"', tend)
        with labelled("A hit from"):
            for foe in fight.foes(unit):
                Tap(foe.name, partial(self._roll, "hits", attacker=foe.id)).classes("spy-chip")

    def _draw_counters(self, counters: Json) -> None:
        names = {"wounds": "Wounds left", "luck": "Luck left", "shots": "Shots this turn"}
        with labelled("Counts"):
            for field, value in counters.items():
                text(names[field], "wd-muted")
                stepper(names[field], value, partial(self._set, field))

    def _draw_members(self, members: Json) -> None:
        states = members["states"]
        with labelled("Figures"):
            for n, state in enumerate(states):
                after = [*states[:n], NEXT_STATE.get(state, "serious"), *states[n + 1 :]]
                label = f"{SIGNS[state]} {n + 1}: {CONDITIONS[state]}"
                Tap(label, partial(self._set, "members", after), repeats=True).classes("spy-chip")
            if {"light", "serious", "down-again"} & set(states):
                Tap("Take the wounded to the rear", partial(self._roll, "evacuate"))

    def _draw_morale(self, morale: Json) -> None:
        with labelled("Morale"):
            Segments("Morale die", DICE, morale["die"], partial(self._set, "morale"))

    def _draw_flags(self, flags: Json) -> None:
        with labelled("State"):
            switches(flags["labels"], flags["on"], lambda f: self._set(f, f not in flags["on"]))

    def _draw_habit(self, habit: Json) -> None:
        draw_habit(self.desk, habit["habit"])

    def _draw_gadgets(self, gadgets: Json) -> None:
        with labelled("Gadget uses"):
            for name, uses in gadgets.items():
                with box("wd-row wd-nowrap"):
                    text(name, "wd-muted")
                    stepper(name, uses, partial(self._set, "uses", gadget=name))


def game_popup(desk: Desk) -> None:
    """Who plays, the clock, objectives, latecomers, and calling the game off."""
    sides = fight_of(desk).sides

    def act(do: str, field: str, value: object, **more: object) -> bool:
        return desk.act({"do": do, field: value, **more})

    def finish(act: Json) -> None:
        if desk.act(act):
            close_popup(body)

    def draw(state: Json) -> None:
        with labelled("Players"):
            players = {"": "People play both sides", **{s: f"The app plays {s}" for s in sides}}
            Segments("Players", players, state["solo"], lambda s: act("solo", "side", s or None))
        with labelled("Initiative"):
            names = {side: side for side in sides}
            Segments("Initiative", names, state["initiative"], partial(act, "initiative", "side"))
            text("Last turn", "wd-muted")
            stepper("Last turn", state["turns"], partial(act, "turns", "turns"), 1, MOST_ROUNDS)
        with labelled("Victory points"):
            for side, points in state["points"].items():
                text(side, "wd-muted")
                stepper(f"{side}'s points", points, partial(score, side, points), -99)
        for goal in state["goals"]:
            change = partial(act, "objective", objective=goal["id"])
            with labelled("Objective"):
                done = Tap(capitalised(goal["name"]), partial(change, "done", not goal.get("done")))
                done.press(bool(goal.get("done"))).classes("wd-tick")
                if goal["kind"] == "bomb":
                    text("Goes off after turn", "wd-muted")
                    stepper("Goes off", goal["turn"], partial(change, "turn"), 1, MOST_ROUNDS)
                    text("Rolls to go", "wd-muted")
                    stepper("Rolls to go", goal.get("needed", 0), partial(change, "needed"), 1)

                for axis, edge in (
                    EDGES.items() if state["mapped"] and goal["kind"] != "seize" else ()
                ):
                    text(edge, "wd-muted")
                    stepper(edge, round(goal.get(axis, 0)), partial(place, goal, axis), 0, 999)

    def place(goal: Json, axis: str, inches: int) -> None:
        at = {"x": goal.get("x", 0), "y": goal.get("y", 0), axis: inches}
        desk.act({"do": "map-place", "who": goal["id"], **at})

    def score(side: str, before: int, after: int) -> None:
        act("score", "points", after - before, side=side)

    def refresh() -> None:
        fight = fight_of(desk)
        state = {name: getattr(fight, name) for name in ("solo", "initiative", "turns")}
        state["mapped"] = fight.space.mapped
        state["points"] = {side: fight.points.get(side, 0) for side in sides}
        rows.show_one({**state, "goals": [goal.save() for goal in fight.objectives]})

    with popup("The game") as body:
        rows = Rows(draw).classes("wd-roomy")
        desk.on_change(refresh)
        present = [unit.profile.sheet for unit in fight_of(desk).units]
        latecomers(desk, sides_of(fight_of(desk)), present, partial(close_popup, body))
        with labelled("End it"):
            for side in sides:
                Tap(f"Victory for {side}", partial(finish, {"do": "end", "winner": side}))
            Tap("A draw", partial(finish, {"do": "end"}))
