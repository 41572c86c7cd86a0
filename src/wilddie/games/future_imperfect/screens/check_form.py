"""Declaring a check: the TN and the rest are set once, and a tap on a skill rolls it."""

from functools import partial

from nicegui import ui

from wilddie.core.data import Fields, Json
from wilddie.core.wording import signed
from wilddie.errors import BadInput
from wilddie.games.future_imperfect.rules.book import TRAITS
from wilddie.games.future_imperfect.rules.crew import Hero
from wilddie.games.future_imperfect.rules.loadout import skills_on
from wilddie.games.future_imperfect.rules.odds import Chance, chance_of, critical_chance, odds_of
from wilddie.games.future_imperfect.rules.outcome import Outcome
from wilddie.games.future_imperfect.rules.rolling import declared
from wilddie.games.future_imperfect.rules.tasks import NAMED_TNS, statistics_of
from wilddie.games.future_imperfect.screens.calendar import start_night
from wilddie.games.future_imperfect.screens.details import TRAIT_NAMES
from wilddie.games.future_imperfect.screens.heroes import rebuild_dialog
from wilddie.games.future_imperfect.screens.parts import (
    Stepper,
    crew_of,
    number_box,
    number_in,
    picker,
)
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, empty, heading, mark_badge, percent, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.stand_ins import replace_tap
from wilddie.widgets.taps import Segments, Tap, close_popup, popup, typing_box
from wilddie.widgets.trait_rolls import Trait, TraitRolls

_HOT_KEYS = "qwertuiopaxvbm"
_TN_KEYS = "fghjkl"
_UNKNOWN = "?"


class CheckForm:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._who = ""
        self._state: object = None
        self._facts: Json = {"tn": 5, "combat": False}
        if desk.gm:
            self._facts |= {"modifier": 0, "secret": False}
        self._odds_first = False
        self._listed: object = None  # what the odds in `_traits` were worked out from
        self._traits: list[Trait] = []
        advice = "Start one to make checks." if desk.gm else "The Master starts one."
        with empty("No game night is running", advice) as self._idle:
            if desk.gm:
                Tap("Start a game night", partial(start_night, desk), look="primary")
        with box("wd-panel").props("role=region aria-label=Check") as self._panel:
            self._head: Rows[object] = Rows(self._draw_head)
            with box("wd-row wd-spread"):
                with box("wd-row wd-nowrap fi-tn"):
                    self._tn = Segments(
                        "TN", {n: str(n) for n in NAMED_TNS}, 5, partial(self._put, "tn"), _TN_KEYS
                    )
                    Tap("TN one higher", self._raise_tn, icon="add", look="icon", repeats=True)
                if desk.gm:
                    self._modifier = Stepper(
                        "modifier", 0, partial(self._put, "modifier"), -99, 99, "-="
                    )
            with box("wd-row"):
                self._card = typing_box("Card's cause").classes("fi-card")
                self._card.props["placeholder"] = "7, or CF"
                self._combat = Tap("Combat", partial(self._flip, "combat"), key="c", look="tick")
                self._odds = Tap("Odds first", self._flip_odds, look="tick")
                if desk.gm:
                    flip = partial(self._flip, "secret")
                    self._secret = Tap("Secret", flip, icon="visibility_off", look="icon")
            self._job: Rows[object] = Rows(self._draw_job)
            self._rolls = TraitRolls(desk, self._go, self._order)
            self._advice: Rows[tuple[bool, bool]] = Rows(self._draw_advice).classes("fi-advice")

    def show(self, who: str, state: object) -> None:
        """`state` is everything that the Hero's odds hang on."""
        self._who, self._state = who, state
        playing = crew_of(self._desk).playing
        self._idle.set_visibility(bool(who) and not playing)
        self._panel.set_visibility(bool(who) and playing)
        if who and playing:
            self._head.show_one([self._hero().sheet, self._facts])
            self._tn.show(self._facts["tn"])
            if self._desk.gm:
                self._modifier.show(self._facts["modifier"])
                self._secret.press(self._facts["secret"])
            self._combat.press(self._facts["combat"])
            self._odds.press(self._odds_first)
            self._job.show_one([state])
            self._show_traits()

    def _hero(self) -> Hero:
        return crew_of(self._desk).heroes[self._who]

    def _put(self, key: str, value: object) -> None:
        self._facts[key] = value
        self.show(self._who, self._state)

    def _flip(self, key: str) -> None:
        self._put(key, not self._facts[key])

    def _flip_odds(self) -> None:
        self._odds_first = not self._odds_first
        self._odds.press(self._odds_first)

    def _draw_head(self, _: object) -> None:
        tn = self._facts["tn"]
        named = f" ({NAMED_TNS[tn]})" if NAMED_TNS.get(tn) else ""
        with box("wd-row"):
            which = "secret" if self._facts.get("secret") else "next"
            heading(f"{self._hero().name}'s {which} check: TN {tn}{named}")
            mark_badge(self._hero().sheet.get("mark", ""))
            if self._desk.gm and self._hero().sheet.get("mark") == "stand-in":
                replace_tap(partial(rebuild_dialog, self._desk, self._who))

    def _raise_tn(self) -> None:
        self._put("tn", min(self._facts["tn"] + 1, 99))

    def _show_traits(self) -> None:
        hero, basis = self._hero(), [self._state, dict(self._facts)]
        if basis != self._listed:
            self._listed, self._traits = basis, self._list_traits(hero)
        self._rolls.show(self._traits, self._desk.rolls_real_dice(hero))
        unknown = any(trait.note.endswith(_UNKNOWN) for trait in self._traits)
        self._advice.show_one((unknown, not hero.sheet.get("traits")))

    def _list_traits(self, hero: Hero) -> list[Trait]:
        def listed(label: str, task: Json, trained: bool = True, key: str = "") -> Trait:
            return Trait(label, task, trained, self._note(task), key)

        traits = [trait for trait in TRAITS if trait in hero.sheet.get("traits", {})]
        lacking = {trait: f"Unskilled {trait}" for trait in traits}
        keys = iter(_HOT_KEYS)
        return [
            *(listed(name, {"skill": name}, key=next(keys, "")) for name in skills_on(hero.sheet)),
            *(listed(t.capitalize(), {"trait": t}, key=next(keys, "")) for t in traits),
            *(listed(t.capitalize(), {"trait": t}) for t in statistics_of(hero)),
            *(listed(name, {"skill": name, "trait": t}, False) for t, name in lacking.items()),
        ]

    def _draw_advice(self, shown: tuple[bool, bool]) -> None:
        unknown, no_traits = shown
        Tap("Other…", self._other, icon="tune").props["title"] = "Another skill, or extended"
        if unknown:
            advice = "Say which in Table settings, or see" if self._desk.gm else "See"
            doubt = f"Odds shown as “{_UNKNOWN}” depend on what a die's top face does."
            text(f"{doubt} {advice} Odds first.", "wd-muted", "p")
        if no_traits:
            where = "with Rebuild, under the chips" if self._desk.gm else "in My characters"
            text(f"This sheet has no traits. Add them {where}.", "wd-muted", "p")

    def _draw_job(self, _: object) -> None:
        hero = self._hero()
        for one in hero.invoked:
            words = f"{one.flaw} is invoked: {signed(one.penalty)} on this check's {one.aspect}."
            text(words, "wd-problem wd-bad", "p")
        job = hero.check if hero.check and hero.check.goal else hero.job
        if job is None:
            return
        done = job.progress + (Outcome(crew_of(self._desk), hero, job).effect() or 0)
        with box("wd-row"):
            with box("fi-meter wd-grow"):
                text(f"{job.task.title()}, TN {job.task.tn}: {done} of {job.goal}", tag="b")
                box().style(f"--share: {min(done / job.goal, 1):.0%}")
            if done < job.goal:
                Tap("Next draw", self._next_draw, key="n", look="primary")
                Tap("Break off", partial(self._desk.act, {"do": "break-off", "who": hero.id}))

    def _note(self, task: Json) -> str:
        hero = self._hero()
        try:
            check = declared(hero, Fields({**self._facts, **task}))
        except BadInput:
            return "no dice on the sheet"
        if not check.task.rolled():
            return "no roll"
        chance = chance_of(crew_of(self._desk), hero, check)
        return f"{check.task.dice}d{check.task.sides} · {_brief(chance)}"

    def _order(self) -> Json:
        typed = (self._card.value or "").strip()
        card = "CF" if typed.upper() == "CF" else number_in(self._card)
        return {"do": "check", "who": self._who, **self._facts, "card": card}

    def _next_draw(self) -> None:
        order = {**self._order(), "job": True}
        if not order.get("modifier"):
            order.pop("modifier", None)  # the job keeps its own
        self._go(order)

    def _go(self, order: Json, typed: str = "") -> bool:
        if typed or not self._odds_first:
            return self._roll(order, typed)
        self._show_odds(order)
        return True

    def _roll(self, order: Json, typed: str = "") -> bool:
        if not self._desk.roll(order, typed):
            return False
        self._card.value = ""
        if self._desk.gm:
            self._facts["secret"] = False
            self._put("modifier", 0)
        ui.run_javascript("scrollTo(0, 0); document.querySelector('.fi-play').scrollTo(0, 0)")
        return True

    def _show_odds(self, order: Json) -> None:
        def roll() -> None:
            if self._roll(order):
                close_popup(body)

        hero = self._hero()
        check = declared(hero, Fields(order))
        task = check.task
        if not task.rolled():
            raise BadInput(f"{task.title()} is never rolled, so it has no odds")
        with popup(f"{task.title()}: {task.dice}d{task.sides} against TN {task.tn}") as body:
            for chance in odds_of(crew_of(self._desk), hero, check):
                with box("fi-meter"):
                    text(f"{chance.label}: {chance.text()}", tag="b")
                    box().style(f"--share: {chance.value() or chance.flat:.1%}")
            text(
                f"Critical failure: {critical_chance(task):.1%}. These are the dice's odds.",
                tag="p",
            )
            Tap("Roll it", roll, key="Enter", look="primary")

    def _other(self) -> None:
        hero = self._hero()
        skills = {name: name for name in skills_on(hero.sheet)}
        force = False

        def flip() -> None:
            nonlocal force
            force = not force
            forceful.press(force)

        def go() -> None:
            named = {"skill": untrained.value or known.value, "trait": trait.value}
            using = known.value if untrained.value else None
            figures = {"goal": number_in(goal), "force": force}
            figures["dice"] = None if dice is None else number_in(dice)
            if self._go({**self._order(), **named, "using": using, **figures}):
                close_popup(body)

        with popup(f"{hero.name}: another kind of check") as body, box("wd-stack wd-form"):
            with box("wd-row"):
                known = picker("Skill", skills).props("clearable")
                label = "Trait, if not the skill's" if self._desk.gm else "Or a trait"
                trait = picker(label, TRAIT_NAMES).props("clearable")
            with box("wd-row"):
                untrained = typing_box("A skill that the Hero lacks").classes("wd-grow")
            words = (
                "With a skill above, that one stands in at −2. With only a trait, it is unskilled."
            )
            text(words, "wd-muted", "p")
            with box("wd-row"):
                goal = number_box("Extended: goal")
                dice = number_box("Number of dice") if self._desk.gm else None
                forceful = Tap("Sheer force: no Finesse", flip, look="tick").press(False)
            Tap("Make the check", go, look="primary submit")


def _brief(chance: Chance) -> str:
    value = chance.value()
    if value is None:
        return _UNKNOWN
    return percent(value) + (f" ({chance.rule})" if chance.rule else "")
