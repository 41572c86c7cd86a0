"""The tick-list of reactions, with each one's odds."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from wilddie.core.data import Json
from wilddie.core.geometry import length
from wilddie.core.wording import capitalised
from wilddie.games.super_spy.rules.forecast import reaction_preview
from wilddie.games.super_spy.rules.reactions import FIRE_BACK, HOLD_FIRE
from wilddie.games.super_spy.rules.shot import ORDINARY, TRADEMARK, Shot
from wilddie.games.super_spy.rules.unit import Unit
from wilddie.games.super_spy.screens.facts import Facts, draw_facts, facts_of
from wilddie.games.super_spy.screens.prospect import pools_text
from wilddie.games.super_spy.screens.replies import (
    Shields,
    draw_shields,
    shield_replies,
    target_under_fire,
    unsaid_shields,
)
from wilddie.games.super_spy.screens.words import fight_of, knows
from wilddie.widgets.controls import labelled, stepper
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, percent, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap

WAYS: dict[str, Json] = {
    "": {"do": "fire", "weapon": ORDINARY},
    TRADEMARK: {"do": "fire", "weapon": TRADEMARK},
    "move": {"do": "move", "weapon": ORDINARY},
}


@dataclass
class Watcher:
    id: str
    name: str
    key: str
    ways: dict[str, str]
    way: str | None
    odds: str = ""
    gadgets: dict[str, bool] | None = None
    facts: Facts | None = None
    at: tuple[int, int] | None = None  # inches along the route, and its length


class ReactionPanel:
    def __init__(self, desk: Desk, changed: Callable[[], None]) -> None:
        self.desk = desk
        self.question: Json = {}
        self.ticked: dict[str, Json] = {}
        self._changed = changed
        self._latest = ""  # only this one's details are shown
        self._used: dict[str, str] = {}
        with box("wd-prompt spy-reactions").props("role=group aria-label=Reactions") as self._panel:
            self._title = text("", "wd-title", "p")
            self._order = text("", "wd-muted", "p")
            self._rows = Rows(self._draw).classes("wd-scroll")
            self._shields: Rows[tuple[Shields, dict[str, str]]] = Rows(
                lambda shown: draw_shields(*shown, self._use)
            )
            with box("wd-row spy-buttons"):
                self._done = Tap("Done", self._send, key="Enter", look="primary")
                self._nobody = Tap("Nobody reacts", partial(self._answer, []), key="n")
            self._habits: Rows[bool] = Rows(self._draw_habits)

    def refresh(self) -> None:
        question = self.desk.question or {}
        question = question if question.get("purpose") == "reactions" else {}
        if question != self.question:
            self.question, self.ticked, self._used = question, {}, {}
            for key in question.get("ticked", []):
                self._latest = key
                self.ticked[key] = dict(WAYS[""])
        self._panel.set_visibility(bool(question))
        self._rows.show({watcher.id: watcher for watcher in self._watchers()})
        shields = unsaid_shields(self.desk) if question else {}
        self._shields.show_one((shields, self._used) if shields else None)
        attack = bool(question and self.desk.gm and target_under_fire(self.desk))
        self._habits.show_one(attack or None)
        if question:
            told = [e for e in self.desk.log(4) if "seen_by" not in e]
            orders = [e for e in told if e.get("actor", {}).get("id") == question["mover"]]
            self._title.text = question["prompt"]
            self._order.text = "".join(f"{e['actor']['name']} {e['what']}." for e in orders[-1:])
            self._done.text = "React" if self.ticked else "Nobody reacts"
            self._nobody.set_visibility(bool(self.ticked))

    def offered(self) -> dict[str, list[str]]:
        """Each unit's ways of reacting."""
        found: dict[str, list[str]] = {}
        for option in self.question.get("options", []):
            id, _, way = option["key"].partition(":")
            found.setdefault(id, []).append(way)
        return found

    def run_to(self, id: str, place: list[float]) -> None:
        self.ticked[id] = {**WAYS["move"], "to": place}
        self._latest = id
        self._changed()

    def tick(self, id: str, way: str) -> None:
        """A second tap takes the tick away, unless it only came to see the details."""
        same = self._way(id) == way
        if same and (id == self._latest or way == "move"):
            del self.ticked[id]
        else:
            kept = {k: v for k, v in self.ticked.get(id, {}).items() if k not in ("to", "gadget")}
            self.ticked[id] = {**kept, **WAYS[way]}
            self._latest = id
        self._changed()

    def _way(self, id: str) -> str | None:
        said = self.ticked.get(id, {})
        return next((way for way, fields in WAYS.items() if fields.items() <= said.items()), None)

    def _say(self, id: str, **fields: Any) -> None:
        self.ticked[id] |= fields
        self._changed()

    def _send(self) -> None:
        self._answer([{**said, "who": id} for id, said in self.ticked.items()])

    def _answer(self, answer: object) -> bool:
        return self.desk.answer(answer, shield_replies(unsaid_shields(self.desk), self._used))

    def _use(self, used: dict[str, str]) -> None:
        self._used = used
        self._changed()

    def _always(self, habit: str) -> None:
        side = self.question["who"]
        if self._answer(habit):
            self.desk.set_standing(side, "reactions", habit)

    def _draw_habits(self, _: bool) -> None:
        with box("wd-row spy-habits"):
            for label, habit in {
                "Always fire back": FIRE_BACK,
                "Never fire back": HOLD_FIRE,
            }.items():
                tap = Tap(label, partial(self._always, habit), icon="push_pin", look="quiet")
                tap.props["title"] = f"From now on this side's units {habit}, unasked"

    def _watchers(self) -> list[Watcher]:
        fight = fight_of(self.desk)
        watchers = []
        for n, (id, ways) in enumerate(self.offered().items(), 1):
            unit = fight.unit(id)
            labels = {
                "": "Fires",
                TRADEMARK: capitalised(unit.profile.trademark_weapon),
                "move": "Runs",
            }
            offered = {way: labels[way] for way in ways}
            watchers.append(Watcher(id, unit.name, str(n) * (n < 10), offered, self._way(id)))
            self._weigh(watchers[-1], unit, fight.unit(self.question["mover"]))
        return watchers

    def _weigh(self, watcher: Watcher, unit: Unit, mover: Unit) -> None:
        fight, id = fight_of(self.desk), unit.id
        route = [(x, y) for x, y in self.question["route"]]
        said = {"who": id, "at": self.question["at"][id], **self.ticked.get(id, {})}
        seen = reaction_preview(fight, mover, route, said)
        known, odds = knows(self.desk, mover), seen["odds"]
        deed = seen["why_not"] or (pools_text(odds) if known else odds["attack"])
        if watcher.way == "move":
            deed = "runs there" if "to" in said else "runs for cover"
            deed += ", or drag its token" * (fight.space.mapped and "to" not in said)
        watcher.odds = f"{percent(seen['first'])} to go first · {deed}" if known else deed
        if watcher.way not in (None, "move") and id == self._latest:
            shot = Shot(fight, unit, mover, said["weapon"])
            gadgets = [gadget for gadget in unit.gadgets("attack") if shot.suits(gadget)]
            watcher.gadgets = {g.name: g.name == said.get("gadget") for g in gadgets}
            if not fight.space.mapped:
                watcher.facts = facts_of(shot, said)
            elif route:
                watcher.at = round(said["at"]), round(length(route))

    def _draw(self, watcher: Watcher) -> None:
        id = watcher.id
        with box("spy-watcher").props("role=group") as row:
            row.props["aria-label"] = watcher.name
            with box("wd-row"):
                with box("wd-grow"):
                    text(watcher.name, tag="strong")
                    text(watcher.odds, "wd-muted spy-small", "p")
                for n, (way, label) in enumerate(watcher.ways.items()):
                    tap = Tap(label, partial(self.tick, id, way), key="" if n else watcher.key)
                    tap.press(way == watcher.way).classes("wd-tick")
            if watcher.at or watcher.gadgets:
                with labelled("After" if watcher.at else "With"):
                    if watcher.at:
                        at, most = watcher.at
                        stepper("Inches moved", at, lambda at: self._say(id, at=at), 0, most)
                        text("inches", "wd-muted")
                    for name, used in (watcher.gadgets or {}).items():
                        use = partial(self._say, id, gadget=None if used else name)
                        Tap(name, use).press(used).classes("wd-tick")
            if watcher.facts:
                draw_facts(watcher.facts, partial(self._say, id), keys=True)
