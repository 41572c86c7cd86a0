"""One figure in full: its rolls, and everything about it that the GM can overrule."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.wording import capitalised
from wilddie.games.torg.nights import AWAY
from wilddie.games.torg.rules.actions import DISCONNECTED
from wilddie.games.torg.rules.attack import may_defend
from wilddie.games.torg.rules.fighter import CONDITIONS, DEAD, Fighter
from wilddie.games.torg.rules.state import State
from wilddie.games.torg.rules.storm import why_no_storm
from wilddie.games.torg.screens.fields import number_box, picker, skill_names, whole
from wilddie.games.torg.screens.words import fight_of, number_of, skill_values
from wilddie.games.torg.wording import weapon_figures
from wilddie.widgets.controls import labelled, stepper, switches
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, mark_badge, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.stand_ins import figure_stand_ins
from wilddie.widgets.taps import Segments, Tap, close_popup, popup
from wilddie.widgets.trait_rolls import Trait, TraitRolls

FLAGS = {
    "k": "K",
    "o": "Knocked out",
    "bleeding": "Bleeding",
    "prone": "Prone",
    "disconnected": "Disconnected",
    "exposed": "Open to +3/+3",
    "late": "Acts last",
}


class SkillRolls:
    """Rolls that cost no action. Making one closes the popup whose `body` they are in."""

    def __init__(self, desk: Desk, body: ui.element, id: str) -> None:
        self._desk, self._body, self._id = desk, body, id
        difficulties = fight_of(desk).book.difficulties
        named = {0: "None", **{dn: f"{name} {dn}" for name, dn in difficulties.items()}}
        with labelled("Difficulty"):
            self._dn = Segments("Difficulty", named, 0, lambda _: self._rolls.explain())
            self._dn.classes("tg-compact")
        self._rolls = TraitRolls(desk, self._roll, lambda: {"who": self._id, "dn": self._dn.value})
        desk.on_change(lambda: self.show(self._id))

    def show(self, id: str) -> None:
        self._id = id
        who = next((who for who in fight_of(self._desk).fighters if who.id == id), None)
        if who is not None:
            self._rolls.show(_traits(who, self._desk.gm), self._desk.rolls_real_dice(who))

    def _roll(self, act: Json, typed: str) -> bool:
        if made := self._desk.roll(act, typed):
            close_popup(self._body)
        return made


def _traits(who: Fighter, gm: bool) -> list[Trait]:
    """Only the GM can allow a skill that is not for the unskilled."""
    known = skill_values(who)
    others = [who.book.skill(name) for name in skill_names(who.book) if name not in known]
    labels = known | {
        s.name: f"{capitalised(s.name)} {who.value(s)}" for s in others if gm or s.unskilled
    }
    return [
        Trait(label, {"do": "roll", "skill": name}, name in known) for name, label in labels.items()
    ]


class FigurePopup:
    def __init__(
        self, desk: Desk, ids: list[str], take_turn: Callable[[str], None] | None = None
    ) -> None:
        self.desk = desk
        self.take_turn = take_turn
        members = [fight_of(desk).named(id) for id in ids]
        who = next((member for member in members if not member.out), members[0])
        self.id = who.id
        with popup(who.sheet["name"] if ids[1:] else who.name) as self.body:
            self.body.classes("tg-widest")
            if ids[1:]:
                names = {member.id: number_of(member) for member in members}
                with labelled("Which"):
                    Segments("Which figure", names, self.id, self._switch)
            self.rolls = SkillRolls(desk, self.body, self.id)
            self.state = Rows(self._draw_state)
            with labelled("Damage").classes("wd-form"):
                points = number_box("Result points")
                hurt = Tap("Deal it", lambda: self._hurt(whole(points)), look="submit")
                hurt.props["title"] = "The damage total, less Toughness"
            for weapon in who.weapons[:-1]:
                with box("wd-row tg-small"):
                    text(f"{weapon.name}: {weapon_figures(who, weapon)}")
                    mark_badge(weapon.mark)
            figure_stand_ins(desk, self.id)
            text(who.sheet.get("notes", ""), "wd-muted wd-statblock", "p")
            desk.on_change(self._refresh)

    def _switch(self, id: str) -> None:
        self.id = id
        self.rolls.show(id)
        self._refresh()

    def _refresh(self) -> None:
        found = [who.save() for who in fight_of(self.desk).fighters if who.id == self.id]
        self.state.show_one(found[0] if found else None)

    def _set(self, name: str, value: object) -> bool:
        return self.desk.act({"do": "set", "who": self.id, name: value})

    def _finish(self, act: Json) -> None:
        if self.desk.act({"who": self.id, **act}):
            close_popup(self.body)

    def _hurt(self, points: int) -> None:
        self._finish({"do": "damage", "points": points})

    def _act_now(self) -> None:
        close_popup(self.body)
        if self.take_turn is not None:
            self.take_turn(self.id)

    def _draw_state(self, _: Json) -> None:
        fight = fight_of(self.desk)
        who = fight.named(self.id)
        counters = {
            "shock": ("Shock", 99),
            "wounds": ("Wounds", DEAD),
            "possibilities": ("Possibilities", 999 * who.rated),
            "adds_lost": ("Reality lost", who.adds.get("reality", 0)),
        }
        with box("tg-counters"):
            for name, (label, most) in counters.items():
                if most:
                    with box():
                        text(label, "wd-heading")
                        stepper(label, getattr(who, name), partial(self._set, name), 0, most)
            cosms = [cosm["name"] for cosm in fight.book.cosms.values()] + [who.cosm]
            picker("Reality", {c: c for c in cosms}, who.cosm, partial(self._set, "cosm"))
        on = [name for name in FLAGS if getattr(who, name)] + [c for c in CONDITIONS if who.has(c)]
        with labelled("Marked").classes("tg-compact"):
            labels = {**FLAGS, **{name: name.title() for name in CONDITIONS}}
            switches(labels, on, lambda name: self._set(name, name not in on))
        if who.disconnected:
            text(f"{who.name} {DISCONNECTED}.", "wd-problem wd-warn", "p")
        with labelled("Now").classes("tg-compact"):
            asked = self.desk.question
            if asked and asked["kind"] == "turn" and not (who.out or who.duelling):
                Tap("Act now", self._act_now, icon="bolt")
            for label, act in _acts(fight, who).items():
                Tap(label, partial(self._finish, act))


def first_aid_acts(fight: State, who: Fighter) -> dict[str, Json]:
    return {
        f"First aid for {patient.name}": {"do": "first-aid", "target": patient.id}
        for patient in fight.present(who.hero)
        if not who.out and (patient.shock or patient.k or patient.o or patient.bleeding)
    }


def _acts(fight: State, who: Fighter) -> dict[str, Json]:
    acts = first_aid_acts(fight, who) if fight.over else {}
    if not fight.over:
        if may_defend(who):
            acts["Defend actively"] = {"do": "defend"}
        if (who.actions or who.hasted) and not (who.out or who.duelling):
            acts["Skip the turn"] = {"do": "skip"}
        for foe in fight.free(not who.hero):
            if not why_no_storm(who, foe):
                acts[f"Storm with {foe.name}"] = {"do": "storm", "target": foe.id}
    if who.duelling:
        acts["End the storm"] = {"do": "end-storm"}
    if who.gone not in ("", AWAY) and who.wounds < DEAD:
        acts["Bring back"] = {"do": "set", "gone": ""}
    elif not (who.gone or fight.over):
        acts["Leave the scene"] = {"do": "remove"}
    return acts
