"""The panel for the turn in hand: who acts, with what, at whom, and at what odds."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from wilddie.games.savage.rules.legality import why_not_act
from wilddie.games.savage.rules.movement import movement_left
from wilddie.games.savage.rules.sights import must_locate
from wilddie.games.savage.rules.weapons import Weapon
from wilddie.games.savage.screens.actions import more_actions
from wilddie.games.savage.screens.attack_dice import order_dice, takes_dice
from wilddie.games.savage.screens.chips import Chips, chip_of
from wilddie.games.savage.screens.declarations import most_more, reach
from wilddie.games.savage.screens.draft import Draft
from wilddie.games.savage.screens.facts import Facts, draw_facts
from wilddie.games.savage.screens.options import attack_options, options_text
from wilddie.games.savage.screens.powers import (
    CastRows,
    Menu,
    cast_label,
    draw_menu,
    draw_outlook,
    menu_of,
    parts_of,
)
from wilddie.games.savage.screens.powers_draft import Outlook
from wilddie.games.savage.screens.prospect import Prospect
from wilddie.games.savage.screens.words import MODES, conditions, weapon_figures
from wilddie.widgets.controls import labelled
from wilddie.widgets.parts import badge, box, mark_badge, odds_bar, playing_card, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.stand_ins import replace_item
from wilddie.widgets.taps import Segments, Tap

AWAITED = Prospect("Working out the odds…", chart={})
FOOT = ("prospect", "outlook", "dice", "buttons")


@dataclass
class Head:
    card: int
    name: str
    status: list[tuple[str, str]]
    runs: bool
    armed: bool  # an attack is being put together


class TurnPanel:
    """Each part is plain data and a method that draws it, so only what changed is redrawn."""

    def __init__(self, draft: Draft) -> None:
        self.desk = draft.desk
        self.draft = draft
        self._play = self.desk.play
        self._odds = AWAITED
        self._chips: dict[str, Chips] = {}
        with box("wd-panel sw-turn").props("role=group aria-label=Turn") as self.panel:
            self.parts: Rows[tuple[str, Any]] = Rows(self._draw).classes("wd-scroll")
            self.foot: Rows[tuple[str, Any]] = Rows(self._draw).classes("sw-foot")
        draft.on_change(self.refresh)

    def refresh(self) -> None:
        asked = self.draft.follow()
        self.panel.set_visibility(asked)
        self.panel.props["data-acted"] = asked and self.draft.actors()[0].rolled
        parts = self._parts() if asked else {}
        chips = parts.pop("chips", {})
        self._odds = parts.get("prospect", AWAITED)
        self._play = self.desk.play
        foot = {name: parts.pop(name) for name in FOOT if name in parts}
        self.parts.show({name: (name, data) for name, data in parts.items()})
        self.foot.show({name: (name, data) for name, data in foot.items()})
        for name, shown in chips.items():
            self._chips[name].show(shown)

    def _prospect(self) -> Prospect:
        """A group's odds take longer than all the rest of a step, so they follow it."""
        if self.desk.gm and self.draft.actors()[1:] and self.desk.play is not self._play:
            self.desk.afterwards(self.refresh)
            return self._odds
        return self.draft.prospect()

    def _draw(self, part: tuple[str, Any]) -> None:
        if part[0].startswith("cast "):
            CastRows(self.draft.casting).draw(part[0].removeprefix("cast "), part[1])
        else:
            getattr(self, f"_draw_{part[0]}")(part[1])

    def _draw_powers(self, menu: Menu) -> None:
        draw_menu(menu, partial(self.draft.choose, "cast"))

    def _draw_more(self, actions: tuple[int, int]) -> None:
        if actions[1]:
            counts = {n: str(n + 1) for n in range(actions[1] + 1)}
            with labelled("Actions"):
                Segments("Actions", counts, actions[0], partial(self.draft.choose, "more"))

    def _draw_outlook(self, outlook: Outlook) -> None:
        draw_outlook(outlook)

    def _parts(self) -> dict[str, Any]:
        draft, field = self.draft, self.draft.field
        actors, acting = draft.actors(), field.acting
        fighter = actors[0]
        name = fighter.profile.name if actors[1:] else fighter.name
        status = [(f'Pace {fighter.pace() + fighter.ran}"', "")]
        gait = draft.gait(fighter)
        if gait:
            status.append((draft.chosen["gait"], "accent"))
        if field.space.mapped and not actors[1:] and (fighter.moved or gait):
            status.append((f'{round(reach(field, fighter, gait), 1):g}" left', ""))
        status += [
            (f"Led by {leader.name}", "good")
            for leader in field.leaders
            if field.space.mapped and all(field.commands(leader, each) for each in actors)
        ]
        status += [] if actors[1:] else conditions(field, fighter)
        if fighter.joker:
            status.append((f"Joker {field.terms.joker.amount:+d}", "good"))
        if fighter.done:
            status.append((f"So far: {', '.join(fighter.done)}", "accent"))
        if fighter.more and fighter.rolled:
            status.append((f"{fighter.more} more to come", "accent"))
        runs = field.space.mapped and draft.objection(draft.base("run")) is None
        parts: dict[str, Any] = {"head": None, "chips": {}}
        armed = False
        if acting[1:]:
            able = draft.able()
            parts["actors"] = None
            parts["chips"]["actors"] = [
                chip_of(f, f in actors, "cannot act" * (f not in able)) for f in acting
            ]
        stalled = [f for f in actors if f.stalled and field.bennies_for(f)]
        can_attack = draft.can_attack()
        if fighter.rolled and not draft.able():
            parts["spent"] = any(movement_left(field, each) for each in acting)
        elif fighter not in draft.able():
            parts["stalled"] = (why_not_act(field, fighter), [(f.id, f.name) for f in stalled])
        cast = draft.casting()
        if fighter.profile.casts and fighter in draft.able():
            parts["powers"] = menu_of(fighter, cast.chosen["power"] if cast else "")
        if cast:
            parts.update({f"cast {name}": data for name, data in parts_of(cast).items()})
            parts["more"] = self._actions()
            parts["outlook"] = cast.outlook()
        elif can_attack:
            weapon, targets = draft.weapon(), draft.targets()
            labels = {each.name: _weapon_label(draft, each) for each in draft.weapons()}
            holder = field.holder(fighter, weapon).id if weapon.mark else ""
            parts["weapons"] = (labels, weapon.name, weapon_figures(weapon), weapon.mark, holder)
            parts["modes"] = (draft.modes(), draft.mode(), self._actions())
            armed = True
            if options := options_text(draft):
                status.append((options, "accent"))
            if must_locate(field, fighter, targets[0]):
                status.append(("Pitch dark: locate the target first", "bad"))
            laid = bool(draft.templates())
            picked = draft.under() if laid else targets
            chips = [chip_of(f, f in picked, "Shaken" * f.shaken) for f in draft.candidates()]
            split = draft.several if draft.may_split() else None
            parts["chips"]["targets"] = chips
            parts["targets"] = (laid or (draft.covers_several() and not split), split, laid)
            if self.desk.gm or not field.space.mapped:
                parts["facts"] = draft.facts()
            parts["prospect"] = self._prospect()
            if takes_dice(draft):
                parts["dice"] = (field.round, fighter.id, len(fighter.done))
        parts["head"] = Head(fighter.card, name, status, runs, armed)
        holds = draft.objection({"do": "hold", "actors": [f.id for f in actors]}) is None
        held = draft.objection(draft.base("escape")) is None
        verb = cast_label(cast) if cast else "Attack" if can_attack else ""
        parts["buttons"] = (verb, len(actors), holds, held)
        return parts

    def _actions(self) -> tuple[int, int]:
        """More actions chosen, and the most. They are in view where an action may be repeated."""
        draft, fighter = self.draft, self.draft.actors()[0]
        usual = draft.field.rules.repeat_actions and fighter in draft.able()
        return draft.chosen.get("more", 0), most_more(draft.field, fighter) if usual else 0

    def _draw_head(self, head: Head) -> None:
        with box("wd-row wd-nowrap sw-head"):
            playing_card(head.card).classes("sw-dealt")
            with box("wd-grow"):
                text(head.name, "wd-title", "h2")
                with box("wd-row sw-badges"):
                    for words, tone in head.status:
                        badge(words, tone).classes("sw-wraps")
            if head.armed:
                Tap("Options", partial(attack_options, self.draft), key="o")
            if head.runs:
                Tap("Run", lambda: self.desk.answer(self.draft.base("run")), key="g")

    def _draw_spent(self, can_move: bool) -> None:
        advice = "Drag to use the movement that is left, or tap Next." if can_move else "Tap Next."
        text(advice, "wd-muted", "p")

    def _draw_actors(self, _: None) -> None:
        with labelled("Who").props("role=group aria-label=Who"):
            self._chips["actors"] = Chips(self.draft.flip_actor, named=False)

    def _draw_stalled(self, stalled: tuple[str, list[tuple[str, str]]]) -> None:
        text(f"{stalled[0]}.", "wd-problem wd-warn", "p")
        with box("wd-row"):
            for n, (id, name) in enumerate(stalled[1]):
                label = f"Benny: {name} acts now"
                spend = partial(self.desk.act, {"do": "unshake", "who": id})
                Tap(label, spend, key="" if n else "u", icon="toll", look="offer")

    def _draw_weapons(self, weapons: tuple[dict[str, str], str, str, str, str]) -> None:
        labels, name, figures, mark, holder = weapons
        with labelled("Weapon"):
            Segments("Weapon", labels, name, partial(self.draft.choose, "weapon"), "12345678")
            text(figures, "wd-muted sw-small")
            mark_badge(mark)
            if holder:
                replace_item(self.desk, holder, name)

    def _draw_modes(self, modes: tuple[list[str], str, tuple[int, int]]) -> None:
        names, mode, (more, most) = modes
        draft = self.draft
        if not (names[1:] or most):
            return
        with labelled("How"):
            if names[1:]:
                labels = {name: MODES[name] for name in names}
                Segments("How", labels, mode, partial(draft.choose, "mode"), "qwert")
            if most:
                counts = {n: str(n + 1) if n else "1 action" for n in range(most + 1)}
                Segments("Actions", counts, more, partial(draft.choose, "more"))
                following = partial(draft.choose, "more", (more + 1) % (most + 1))
                Tap("One more action", following, key="+", repeats=True).classes("sw-keys-only")

    def _draw_targets(self, targets: tuple[bool, bool | None, bool]) -> None:
        covered, split, laid = targets
        draft = self.draft
        with labelled("Under it" if covered else "Target").props("role=group aria-label=Target"):
            self._chips["targets"] = Chips(draft.flip_under if laid else draft.pick_target)
            if split is not None:
                Tap("Split", self._split, look="quiet").press(split).classes("wd-tick")
            for label, key, by in (
                ("Last target", "ArrowLeft", -1),
                ("Next target", "ArrowRight", 1),
            ):
                Tap(label, partial(draft.cycle_target, by), key=key, repeats=True).classes(
                    "sw-keys-only"
                )

    def _split(self) -> None:
        self.draft.several = not self.draft.several
        self.draft.choose("targets", [target.id for target in self.draft.targets()])

    def _draw_facts(self, facts: Facts) -> None:
        draw_facts(facts, self.draft.choose, keys=True)

    def _draw_prospect(self, prospect: Prospect) -> None:
        with box("sw-prospect").props("role=status"):
            if prospect.chart is None:
                text(prospect.need, "wd-problem wd-warn", "p")
                return
            text(prospect.need, tag="strong")
            if prospect.terms:
                text(prospect.terms, "wd-muted sw-small")
            if prospect.chart:
                odds_bar(prospect.chart)

    def _draw_dice(self, _: object) -> None:
        order_dice(self.draft)

    def _draw_buttons(self, buttons: tuple[str, int, bool, bool]) -> None:
        verb, count, holds, held = buttons
        desk, draft = self.desk, self.draft
        with box("wd-row sw-buttons"):
            if verb:
                label = verb if count == 1 else f"{verb} ×{count}"
                Tap(label, draft.fire, key="Enter", look="primary")
            if held:
                Tap("Break free", lambda: draft.give(draft.base("escape")), look="offer")
            Tap("Other", partial(more_actions, draft), key="m")
            if holds:
                Tap("Hold", lambda: desk.answer(draft.base("hold")), key="h")
            look = "" if verb else "primary"
            Tap("Next", partial(desk.answer, {"do": "pass"}), key="n", look=look)


def _weapon_label(draft: Draft, weapon: Weapon) -> str:
    if not weapon.counted:
        return weapon.name
    left = draft.field.holder(draft.actors()[0], weapon).ammo[weapon.index]
    return f"{weapon.name} ×{left}" if weapon.thrown else f"{weapon.name} {left}"
