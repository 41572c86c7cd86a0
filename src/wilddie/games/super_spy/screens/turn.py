"""The panel for an activation: which unit, where to, doing what, and at what odds."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wilddie.core.data import Json
from wilddie.core.wording import capitalised
from wilddie.games.super_spy.rules.orders import CHARGING, FACTS, MOVING
from wilddie.games.super_spy.rules.shot import ORDINARY, Shot
from wilddie.games.super_spy.rules.state import ACTIVATIONS
from wilddie.games.super_spy.screens.draft import Draft, deed_of
from wilddie.games.super_spy.screens.facts import Facts, band, draw_facts, facts_of
from wilddie.games.super_spy.screens.own_dice import dice_ahead
from wilddie.games.super_spy.screens.prospect import Prospect, draw_prospect, shot_prospect
from wilddie.games.super_spy.screens.replies import (
    Replies,
    Shields,
    draw_shields,
    replies_to,
    shield_replies,
)
from wilddie.games.super_spy.screens.rolling import order_dice
from wilddie.games.super_spy.screens.words import knows
from wilddie.widgets.controls import labelled, stepped
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, percent, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap

PACES = {"": "Stay", "tactical": 'Tactical 6"', "rapid": 'Rapid 12"'}
BUTTONS = {
    "fire": "Fire!",
    "charge": "Charge!",
    "strike": "Strike!",
    "task": "Try it",
    "exit": "Leave",
    "move": "Move",
    "overwatch": "Go on overwatch",
    "pass": "Stay put",
}

Chip = tuple[str, str, bool, bool]  # id, name, whether it is picked, whether it is allowed


class TurnPanel:
    """Each part is plain data and a method that draws it, so only what changed is redrawn."""

    def __init__(self, desk: Desk, changed: Callable[[], None]) -> None:
        self.desk = desk
        self.draft = Draft(desk, changed)
        self.open = False
        self.route: list[list[float]] = []
        self.order: Json = {}
        self._unfolded = ""  # the key of the question for which more than usual is shown
        self._reread: Callable[[], None] = lambda: None
        self._send_typed: Callable[[], object] | None = None  # while a phone has its box for dice
        with box("wd-panel spy-turn").props("role=group aria-label=Activation") as self._panel:
            self._parts: Rows[tuple[str, Any]] = Rows(self._draw).classes("wd-scroll")
            self._foot: Rows[tuple[str, Any]] = Rows(self._draw).classes("spy-foot")

    def refresh(self) -> None:
        self.open = self.draft.follow()
        self._panel.set_visibility(self.open)
        self.order, self.route = {}, []
        parts = self._gathered() if self.open else {}
        if "dice" not in parts:
            self._send_typed = None
        foot = {name: parts.pop(name) for name in ("prospect", "dice", "buttons") if name in parts}
        self._parts.show({name: (name, data) for name, data in parts.items()})
        self._foot.show({name: (name, data) for name, data in foot.items()})
        if self.open:
            self._reread()

    def _draw(self, part: tuple[str, Any]) -> None:
        getattr(self, f"_draw_{part[0]}")(part[1])

    def _key(self) -> str:
        return self.desk.question["key"] if self.desk.question else ""

    def _unfold(self) -> None:
        self._unfolded = "" if self._unfolded == self._key() else self._key()
        self.draft.changed()

    def _gathered(self) -> dict[str, Any]:
        draft, fight, unit = self.draft, self.draft.fight, self.draft.unit()
        self.order = order = draft.order()
        seen = draft.preview(order)
        self.route = seen.get("route", [])
        do, mapped, unfolded = order["do"], fight.space.mapped, self._unfolded == self._key()
        phase = "activate a unit" if fight.phase == ACTIVATIONS else "end phase"
        phase = "out of turn" if draft.out_of_turn(unit) else phase
        real = self.desk.rolls_real_dice(unit)
        replies = self._replies()
        typed = real and do == "fire" and not seen["why_not"]
        dice = typed and self.desk.gm and not replies.unbidden
        parts: dict[str, Any] = {"head": (f"{unit.side}: {phase}", draft.solo, unfolded, dice)}
        if draft.solo and "words" in seen:
            parts["briefing"] = f"{unit.name} {seen['words']}."
        if unfolded or not draft.solo:
            parts |= self._controls(order)
        if "target" in order and (not mapped or (self.desk.gm and "deeds" in parts)):
            parts["facts"] = self._facts(order)
        if not draft.solo or seen["why_not"] or seen["odds"]:
            parts["prospect"] = self._prospect(order, seen)
        label = "Carry it out" if draft.solo else BUTTONS[do]
        if replies.shields:
            parts["shields"] = (replies.shields, draft.chosen.get("shields", {}))
        if own := draft.own_shields(order):
            parts["shields"] = ({unit.id: ("If shot at", own)}, draft.chosen.get("shields", {}))
        if typed and not self.desk.gm:
            parts["dice"] = unit.id
        may_end = not draft.solo and draft.units() == fight.waiting()
        listed = bool(replies.likeliest)
        parts["buttons"] = (label, replies.words(), bool(replies.firing), listed, may_end)
        return parts

    def _takes_replies(self) -> bool:
        draft, order = self.draft, self.order
        return self.desk.gm and "target" in order and draft.legal(order)

    def _replies(self) -> Replies:
        return replies_to(self.desk, self.order) if self._takes_replies() else Replies()

    def _given(self, reactions: Callable[[Replies], Json]) -> Json:
        replies = self._replies()
        return reactions(replies) | shield_replies(
            replies.shields, self.draft.chosen.get("shields", {})
        )

    def _send(self, reactions: Callable[[Replies], Json]) -> object:
        if self._send_typed is not None:
            return self._send_typed()
        return self.draft.send(self._given(reactions))

    def _replies_if(self, answered: bool) -> Json:
        return self._given(lambda r: r.likeliest if answered else r.nobody)

    def _controls(self, order: Json) -> dict[str, Any]:
        draft, fight, unit, do = self.draft, self.draft.fight, self.draft.unit(), order["do"]
        parts: dict[str, Any] = {"units": [(u.id, u.name, u is unit, True) for u in draft.units()]}
        if not fight.space.mapped:
            parts["pace"] = order.get("pace", "")
        if "pace" in order and do == "move":
            places = [*fight.foes(unit), *(g for g in fight.objectives if g.kind != "seize")]
            parts["towards"] = [(p.id, p.name, p.id == order.get("towards"), True) for p in places]
        parts["deeds"] = (draft.deeds(), deed_of(order), "to" in draft.chosen)
        if "target" in order:
            foes = draft.targets("fire" if do == "fire" else "charge")
            chips = [(foe.id, foe.name, foe.id == order["target"], legal) for foe, legal in foes]
            # On the board, any other foe is a tap on its token away.
            parts["targets"] = [c for c in chips if c[2] or c[3] or not fight.space.mapped]
        if "skill" in order:
            parts["skills"] = [
                (s, capitalised(s), s == order["skill"], True) for s in draft.skills()
            ]
        flags = {}
        if do == "fire" and ("to" in order or "pace" in order):
            flags["fire_first"] = "Fire, then move"
        if do in MOVING and do != "task":
            flags["hold_fire"] = "No return fire"
        weapons = draft.weapons(do)
        if flags or len(weapons) > 1 or draft.gadgets(order):
            ticks = {field: (label, bool(order.get(field))) for field, label in flags.items()}
            gadgets = {name: name == order.get("gadget") for name in draft.gadgets(order)}
            parts["means"] = (weapons, order.get("weapon", ORDINARY), gadgets, ticks)
        return parts

    def _facts(self, order: Json) -> Facts:
        fight, unit = self.draft.fight, self.draft.unit()
        target = fight.unit(order["target"])
        if order["do"] in CHARGING:
            return Facts(band(order.get("distance", fight.space.distance(unit, target))))
        said: Json = {field: order[field] for field in FACTS if field in order}
        if self.route and not order.get("fire_first"):
            unit = unit.ghost(f"{unit.id}'")
            unit.x, unit.y = self.route[-1]
        elif order.get("towards") == target.id:
            said.setdefault("distance", fight.space.distance(unit, target) - order.get("inches", 0))
        return facts_of(Shot(fight, unit, target, order.get("weapon", ORDINARY)), said)

    def _prospect(self, order: Json, seen: Json) -> Prospect:
        fight, unit, solo = self.draft.fight, self.draft.unit(), self.draft.solo
        if seen["why_not"]:
            return Prospect(capitalised(seen["why_not"]), refused=True)
        odds = seen["odds"]
        move = f'Moves {round(seen["inches"], 1):g}"{", rapidly" * seen["rapid"]}. '
        move *= bool(seen["route"]) and not solo
        if "target" in order:
            target = fight.unit(order["target"])
            lead = f"{move}{'First blow at' if order['do'] in CHARGING else 'At'} {target.name}: "
            if not knows(self.desk, target):
                return Prospect(f"{lead}attack with {odds['attack']}")
            prospect = shot_prospect(odds, unit, target)
            prospect.title = lead + prospect.title
            return prospect
        if odds is not None:
            return Prospect(f"{move}{percent(odds['success'])} to succeed")
        hint = ["Drag its token to move it, or tap a foe."] * (fight.space.mapped and not move)
        return Prospect(f"{unit.name} {seen['words']}", hint)

    def _draw_head(self, head: tuple[str, bool, bool, bool]) -> None:
        title, solo, unfolded, dice = head
        with box("wd-row wd-spread"):
            text(title, "wd-title", "h2")
            if dice:
                self._reread = order_dice(self.draft, self._replies_if)
            if solo:
                Tap("Change", self._unfold, key="o", look="quiet").press(unfolded)

    def _draw_briefing(self, words: str) -> None:
        text(words, "spy-briefing", "p")

    def _draw_units(self, chips: list[Chip]) -> None:
        _draw_chips("Unit", chips, self.draft.pick_unit, "123456789")

    def _draw_pace(self, pace: str) -> None:
        with labelled("Move"):
            Segments("Move", PACES, pace, lambda new: self.draft.move(pace=new or None), "qwe")

    def _draw_towards(self, chips: list[Chip]) -> None:
        _draw_chips("Towards", chips, partial(self._flip, "towards"))

    def _draw_deeds(self, deeds: tuple[dict[str, str], str, bool]) -> None:
        options, deed, dragged = deeds
        with labelled("Then" if dragged else "Do"):
            Segments("Do", options, deed, self.draft.pick_deed, "rt" * ("fire" in options))
            if dragged:
                Tap("Take the move back", self.draft.move, key="q", icon="undo", look="icon")

    def _draw_targets(self, chips: list[Chip]) -> None:
        _draw_chips("Target", chips, self.draft.pick_target)
        ids = [chip[0] for chip in chips]
        picked = [chip[0] for chip in chips if chip[2]]
        for label, key, by in (("Last target", "ArrowLeft", -1), ("Next target", "ArrowRight", 1)):
            pick = partial(self.draft.pick_target, stepped(ids, picked, by) if ids else "")
            Tap(label, pick, key=key, repeats=True).classes("spy-keys-only").enable(bool(ids))

    def _draw_skills(self, chips: list[Chip]) -> None:
        _draw_chips("Skill", chips, lambda skill: self.draft.choose(skill=skill, gadget=None))

    def _draw_means(
        self, means: tuple[dict[str, str], str, dict[str, bool], dict[str, tuple[str, bool]]]
    ) -> None:
        weapons, weapon, gadgets, ticks = means
        choose = self.draft.choose
        with labelled("With"):
            if len(weapons) > 1:
                Segments("Weapon", weapons, weapon, lambda new: choose(weapon=new))
            for name, used in gadgets.items():
                Tap(name, partial(self._flip, "gadget", name)).press(used).classes("wd-tick")
            for field, (label, on) in ticks.items():
                Tap(label, partial(choose, **{field: not on})).press(on).classes("wd-tick")

    def _flip(self, field: str, value: str) -> None:
        self.draft.choose(**{field: None if self.order.get(field) == value else value})

    def _draw_facts(self, facts: Facts) -> None:
        draw_facts(facts, self.draft.choose, keys=True)

    def _draw_shields(self, shields: tuple[Shields, dict[str, str]]) -> None:
        draw_shields(*shields, lambda used: self.draft.choose(shields=used))

    def _draw_dice(self, _: str) -> None:
        self._reread, self._send_typed = dice_ahead(self.draft)

    def _draw_prospect(self, prospect: Prospect) -> None:
        draw_prospect(prospect)

    def _draw_buttons(self, buttons: tuple[str, str, bool, bool, bool]) -> None:
        label, reactions, firing, listed, may_end = buttons
        with box("wd-row spy-buttons"):
            go = Tap(label, partial(self._send, lambda r: r.likeliest), key="Enter", look="primary")
            if reactions:
                with go.classes("spy-go"):
                    text(reactions, tag="small")
            if firing:
                tap = Tap("No reaction", partial(self._send, lambda r: r.nobody), key="u")
                tap.props["title"] = "The same attack, and nobody fires back by choice"
            if listed:
                tap = Tap("Who reacts…", partial(self._send, Replies.asked), key="i")
                tap.props["title"] = "The same attack, with the list of who could react, and how"
            if may_end:
                Tap("No more units", partial(self.desk.answer, {"do": "end"}), key="n")


def _draw_chips(label: str, chips: list[Chip], pick: Callable[[str], None], keys: str = "") -> None:
    with labelled(label).props(f"role=group aria-label={label}"):
        for at, (id, name, picked, allowed) in enumerate(chips):
            tap = Tap(name, partial(pick, id), key=keys[at : at + 1]).press(picked)
            tap.classes("spy-chip" if allowed else "spy-chip spy-barred")
