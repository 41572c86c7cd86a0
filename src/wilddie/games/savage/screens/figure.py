"""One figure in full: its rolls, and everything about it that the GM can overrule."""

import re
from functools import partial

from nicegui import ui

from wilddie.core.cards import PLAYING_CARDS, card_name
from wilddie.core.data import Json
from wilddie.games.savage.rules.conditions import GRIPS
from wilddie.games.savage.rules.facts import CIRCUMSTANCES
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.overrides import may_drink, may_give
from wilddie.games.savage.screens.field import field_of
from wilddie.games.savage.screens.powers_state import PowerControls
from wilddie.games.savage.screens.secrets import veil_switch
from wilddie.games.savage.screens.sheet import draw_features
from wilddie.games.savage.screens.task import task_popup, traits_of
from wilddie.games.savage.screens.words import FATES, weapon_figures
from wilddie.widgets.controls import flipped, labelled, stepper, switches
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.stand_ins import figure_stand_ins
from wilddie.widgets.taps import Segments, Tap, close_popup, popup, typing_box
from wilddie.widgets.trait_rolls import TraitRolls


class FigurePopup:
    def __init__(self, desk: Desk, ids: list[str]) -> None:
        self.desk = desk
        self.ids = ids
        self.secret = False
        field = field_of(desk)
        self.id = next((id for id in ids if not field.by_id[id].out), ids[0])
        fighter = field.by_id[self.id]
        with popup(fighter.profile.name if ids[1:] else fighter.name) as self.body:
            if ids[1:]:
                numbers = {id: str(field.by_id[id].number) for id in ids}
                with labelled("Which"):
                    Segments("Which figure", numbers, self.id, self._switch)
            self.rolls = TraitRolls(desk, self._roll, self._facts, every_need=True)
            if fighter.profile.acts:
                with box("wd-row"):
                    Tap("Special roll…", self._special_roll, icon="tune")
                    self._in_secret = Tap("In secret", self._flip_secret, look="tick").press(False)
            desk.on_change(self._show_rolls)
            if not fighter.player:
                veil_switch(desk, ids)
            self.state = Rows(self._draw_state)
            self.powers = PowerControls(desk)
            desk.on_change(lambda: self.powers.follow([self.id]))
            self._draw_harm()
            figure_stand_ins(desk, self.id)
            draw_features(fighter.profile)
            desk.on_change(self._refresh)

    def _switch(self, id: str) -> None:
        self.id = id
        self.powers.follow([id])
        self._show_rolls()
        self._refresh()

    def _refresh(self) -> None:
        fighter = field_of(self.desk).by_id.get(self.id)
        self.state.show_one(fighter.save() if fighter else None)

    def _set(self, name: str, value: object) -> bool:
        return self.desk.act({"do": "set", "who": self.id, name: value})

    def _facts(self) -> Json:
        return {"who": self.id, "secret": self.secret}

    def _close_and(self, act: Json) -> None:
        self._roll({**self._facts(), **act}, "")

    def _roll(self, act: Json, typed: str) -> bool:
        if made := self.desk.roll(act, typed):
            close_popup(self.body)
        return made

    def _flip_secret(self) -> None:
        self.secret = not self.secret
        self._in_secret.press(self.secret)

    def _special_roll(self) -> None:
        close_popup(self.body)
        standing = [fighter.id for fighter in field_of(self.desk).standing]
        task_popup(
            self.desk, [self.id, *[id for id in self.ids if id != self.id and id in standing]]
        )

    def _show_rolls(self) -> None:
        fighter = field_of(self.desk).by_id.get(self.id)
        if fighter is not None and fighter.profile.acts:
            self.rolls.show(traits_of(fighter.profile), self.desk.rolls_real_dice(fighter))

    def _draw_state(self, _: Json) -> None:
        field = field_of(self.desk)
        fighter = field.by_id[self.id]
        profile = fighter.profile
        counters = {
            "wounds": profile.most_wounds,
            "fatigue": field.rules.fatigue * profile.acts,
            "bennies": 99 * profile.acts,
            "shield": 99 * bool(fighter.can.energy_shield),
            "kit_uses": profile.kit_uses,
            "speed": 999 * (profile.vehicle is not None),
        }
        with box("sw-counters"):
            for name, most in counters.items():
                if most:
                    label = name.replace("_", " ").capitalize()
                    with labelled(label):
                        stepper(label, getattr(fighter, name), partial(self._set, name), 0, most)
        with labelled("Is"):
            shown = (
                ("", "down", "unconscious", "bleeding", "dead", "left")
                if profile.acts
                else ("", "wrecked")
            )
            fates = {fate: FATES[fate] for fate in dict.fromkeys([*shown, fighter.fate])}
            Segments("State", fates, fighter.fate, partial(self._set, "fate"))
        if profile.acts:
            self._draw_conditions(field, fighter)
        for weapon in profile.weapons:
            if weapon.counted or weapon.index in fighter.dropped:
                with labelled("Thrown" if weapon.thrown else "Rounds"):
                    change = partial(self._load, weapon.name)
                    stepper(weapon.name, fighter.ammo[weapon.index], change, 0, 9999)
                    Tap(
                        f"Full {weapon.name}",
                        partial(change, weapon.load),
                        icon="refresh",
                        look="icon",
                    )
                    text(weapon.name, tag="strong")
                    text(weapon_figures(weapon), "wd-muted sw-small")

    def _load(self, weapon: str, rounds: int) -> None:
        self.desk.act({"do": "set", "who": self.id, "weapon": weapon, "ammo": rounds})

    def _draw_conditions(self, field: Field, fighter: Fighter) -> None:
        flags = {"shaken": "Shaken", "prone": "Prone", "holding": "On Hold"}
        for name in ("distracted", "vulnerable", "stunned"):
            if field.rules.tests or getattr(fighter, name):
                flags[name] = name.capitalize()
        with labelled("Marked"):
            on = [name for name in flags if getattr(fighter, name)]
            switches(flags, on, lambda name: self._set(name, name not in on))
            lasting = {name: CIRCUMSTANCES[name].capitalize() for name in _lasting(fighter)}
            known = fighter.circumstances
            switches(lasting, known, lambda name: self._set("circumstances", flipped(known, name)))
            if fighter.held_by or fighter.compelled or fighter.paralysed or fighter.provoked:
                Tap("Free it", partial(self._set, "free", True))
        if field.rules.entangling_grapples or fighter.bound:
            with labelled("Held"):
                grips = {name.lower(): name.capitalize() for name in GRIPS}
                Segments("Held", grips, GRIPS[fighter.bound].lower(), partial(self._set, "grip"))
        with labelled("Now"):
            if not fighter.out and fighter not in field.acting and not field.over:
                Tap("Act out of turn", partial(self._close_and, {"do": "act-now", "anyway": True}))
            if field.rules.benny_draws_card and not (fighter.out or field.over):
                Tap("Benny: new card", partial(self._close_and, {"do": "redraw"}), icon="style")
            if may_drink(field, fighter):
                Tap("Take a drink", partial(self._close_and, {"do": "drink"}))
            for ally in field.fighters:
                if may_give(field, fighter, ally) and not ally.out:
                    give = {"do": "give", "who": fighter.id, "to": ally.id}
                    Tap(f"Benny to {ally.name}", partial(self.desk.act, give), icon="toll")
                if ally.profile.vehicle is not None and not ally.out:
                    aboard = fighter.aboard == ally.id
                    seat = partial(self._set, "aboard", "" if aboard else ally.id)
                    Tap(f"Aboard {ally.name}", seat).press(aboard).classes("wd-tick")
            cards = {card: card_name(card) for card in reversed(range(PLAYING_CARDS))}
            picker = ui.select(
                cards, label="Card", value=fighter.card if fighter.card >= 0 else None
            )
            picker.props("outlined dense options-dense").classes("wd-field wd-short")
            picker.on_value_change(lambda event: self._set("card", event.value))

    def _draw_harm(self) -> None:
        def hurt() -> None:
            dice, *ap = re.split(r"(?i),?\s*AP\s*(?=[0-9]{1,3}$)", (typed.value or "").strip())
            self._close_and({"do": "damage", "damage": dice, "ap": int(ap[0]) if ap else 0})

        def fall() -> None:
            inches = (typed.value or "").strip().rstrip('"')
            self._close_and(
                {"do": "damage", "inches": int(inches) if inches.isdecimal() else inches}
            )

        with labelled("Harm").classes("wd-form"):
            typed = typing_box("Damage such as 3d6 AP 2, or inches fallen")
            Tap("Deal damage", hurt, look="submit")
            Tap("Fall", fall)


def _lasting(fighter: Fighter) -> list[str]:
    names = {feature.name for feature in fighter.profile.features}
    matters = {
        "apart": True,
        "deafened": fighter.can.blind_fighting is not None,
        "near-phobia": "Phobia" in names,
        "glasses-off": "Bad Eyes" in names,
    }
    return [name for name, shown in matters.items() if shown or name in fighter.circumstances]
