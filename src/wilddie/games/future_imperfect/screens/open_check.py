"""A check that has been rolled: how it stands, and everything that could still change it."""

from functools import partial

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.wording import capitalised, signed
from wilddie.dice.notation import parse
from wilddie.games.future_imperfect.evening import is_optional
from wilddie.games.future_imperfect.rules.book import MOST_DORMANCY
from wilddie.games.future_imperfect.rules.boosts import (
    Purchase,
    boost_of,
    cheapest_success,
    open_check,
    purchases,
)
from wilddie.games.future_imperfect.rules.edges import CAUSE, EFFECT, SPECIAL
from wilddie.games.future_imperfect.rules.outcome import Outcome
from wilddie.games.future_imperfect.rules.payments import payments
from wilddie.games.future_imperfect.rules.rolling import MARK_WORDS, MARKS_AS_TYPED
from wilddie.games.future_imperfect.rules.tasks import marks_needed, matching, obstacle, rulings
from wilddie.games.future_imperfect.screens.parts import (
    Stepper,
    crew_of,
    number_box,
    number_in,
    term_line,
)
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, heading, mark_badge, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup, typing_box


def result_panel(outcome: Outcome) -> ui.element:
    check, task = outcome.check, outcome.check.task
    tone = "" if outcome.undecided else "fi-won" if outcome.success else "fi-lost"
    with box(f"wd-panel fi-open {tone}").props('role=region aria-label="Open check"') as panel:
        with box("wd-row wd-nowrap"):
            if task.rolled():
                with box("fi-figure fi-cause"):
                    text("CF" if check.critical else str(outcome.cause), tag="b")
                    text(f"TN {task.tn}", tag="small")
            with box("wd-grow"):
                verdict = "; ".join([outcome.verdict(), *outcome.sizes().values()])
                text(capitalised(verdict), "wd-title", "p")
                with box("wd-row"):
                    text(f"{outcome.hero.name}: {task.title()}", "wd-muted")
                    with box("wd-dice"):
                        for run in check.faces:
                            look = "wd-die" + " fi-best" * (sum(run) == check.best)
                            text(str(sum(run)), look, "b").props["data-sides"] = task.sides
                    if task.rolled() and not check.faces and not check.critical:
                        text(f"{'card' if check.card else 'best die'} {check.best}", "wd-badge")
        with box("fi-terms"):
            for term in outcome.tallies[CAUSE].terms or []:
                term_line(term)
    return panel


class OpenCheck:
    """Draws the Hero's open check as it is now."""

    def __init__(self, desk: Desk, who: str) -> None:
        self._desk = desk
        self._crew = crew_of(desk)
        self._hero = self._crew.heroes[who]
        self._check = open_check(self._hero)
        self._outcome = Outcome(self._crew, self._hero, self._check)
        with result_panel(self._outcome):
            if self._check.critical:
                Tap("Done", partial(self._act, "finish"), key="d")
                return
            self._draw_top_face()
            self._draw_boosts()
            self._draw_facts()
            self._draw_finish()

    def _act(self, do: str, **fields: object) -> bool:
        return self._desk.act({"do": do, "who": self._hero.id, **fields})

    def _adjust(self, key: str, value: object) -> bool:
        return self._act("adjust", **{key: value})

    def _draw_top_face(self) -> None:
        if not self._outcome.undecided:
            return
        text("What a top face does is not known. Type in what it comes to.", "wd-muted", "p")
        with box("wd-row wd-form"):
            sides = self._check.task.sides
            final = number_box("Final value").props("data-focus")
            Tap("Enter", lambda: self._adjust("top", number_in(final)), look="primary submit")
            Tap(f"It stays {sides}", partial(self._adjust, "top", sides))

    def _draw_boosts(self) -> None:
        crew, hero, check = self._crew, self._hero, self._check
        if rescue := cheapest_success(crew, hero, check):
            label = f"Cheapest success: {rescue.text()}"
            Tap(label, partial(self._desk.act, rescue.move()), key="s", icon="bolt", look="primary")
        elif not self._outcome.success and not self._outcome.undecided:
            text("No payment in hand would make it a success.", "wd-muted", "p")
        rows: dict[tuple[str, str], dict[int, Purchase]] = {}
        for one in purchases(crew, hero, check):
            if one.boost.aspect != CAUSE:  # Any other boost to the cause is under More.
                row = rows.setdefault((one.boost.perk, one.boost.aspect), {})
                row.setdefault(one.boost.amount, one)
        for (perk, aspect), row in sorted(rows.items(), key=lambda item: not item[0][0]):
            with box("fi-boost"):
                text(f"{perk or 'Plain chip'}: {aspect.replace('-', ' ')}")
                for amount, one in sorted(row.items()):
                    self._purchase(one, f"{aspect} {signed(amount)}: {one.text()}")
        for one_perk in matching(hero, check.task):
            reasons = [obstacle(crew.book, hero, one_perk, check, a) for a in one_perk.aspects]
            if all(reasons):
                text(f"{reasons[0]}.", "wd-muted", "p")

    def _purchase(self, purchase: Purchase, label: str) -> None:
        with Tap("", partial(self._desk.act, purchase.move())).classes("fi-task") as tap:
            tap.props["aria-label"] = label
            text(signed(purchase.boost.amount))
            text(purchase.payment.text(), tag="small")

    def _draw_facts(self) -> None:
        """What may still be ruled differently. A player only chooses to use persistence."""
        check, hero, master = self._check, self._hero, self._desk.gm
        with box("wd-row fi-facts"):
            for name, applies in rulings(hero, check).items():
                if not master and not (name in hero.perks and is_optional(hero.perks[name])):
                    continue
                flip = partial(self._adjust, "without" if applies else "with", [name])
                Tap(f"{name} applies", flip, look="tick").press(applies)
            if not master:
                return
            for mark in marks_needed(self._crew.book, hero, check):
                self._draw_mark(mark)
            for one in check.invoked:
                if one.aspect == EFFECT:
                    most = min(MOST_DORMANCY, one.spent + hero.tracks[one.flaw].dormancy)
                    change = partial(self._allow, one.flaw)
                    Stepper(f"{one.flaw} dormancy", one.spent, change, 0, most)
                elif one.spent or not one.allowed:
                    flip = partial(self._allow, one.flaw, 0 if one.allowed else MOST_DORMANCY)
                    Tap(f"Spend dormancy: {one.flaw}", flip, look="tick").press(one.allowed > 0)

    def _allow(self, flaw: str, points: int) -> bool:
        return self._act("adjust", flaw=flaw, dormancy=points)

    def _draw_mark(self, mark: str) -> None:
        words = {True: MARK_WORDS[mark]["met"], False: MARK_WORDS[mark]["unmet"]}
        with box("wd-row wd-nowrap"):
            text(mark.capitalize(), "wd-muted")
            shown = self._check.marks.get(mark)
            Segments(mark, words, shown, lambda met: self._adjust(mark, MARKS_AS_TYPED[mark][met]))
            mark_badge("stand-in" * (mark in self._check.stand_ins))

    def _draw_finish(self) -> None:
        check, outcome = self._check, self._outcome
        field: ui.input | None = None

        def send(do: str) -> None:
            typed = (field.value or "").strip() if field else ""
            if typed:
                parse(typed)  # Here, as a player is told less of why a move was refused.
            self._act(do, effect=typed if typed or do == "effect" else None)

        earned = [one.chip or "white" for one in check.invoked if one.flaw in outcome.rewarded()]
        with box("wd-row fi-finish"):
            if check.task.rolled() and self._desk.gm:
                Stepper("modifier", check.task.modifier, partial(self._adjust, "modifier"), -99, 99)
            if check.task.rolled() and outcome.success and check.effect is None:
                with box("wd-row wd-nowrap wd-form fi-effect"):
                    field = typing_box("Effect").props('placeholder="9, or 2d6"')
                    Tap(
                        "Take this effect",
                        partial(send, "effect"),
                        icon="check",
                        look="icon submit",
                    )
            Tap("More…", self._more)
            label = f"Keep the {' and '.join(earned)} chip" if earned else "Done"
            Tap(label, partial(send, "finish"), key="d", look="primary" * bool(earned))

    def _more(self) -> None:
        """Every payment for every perk, including those that the Master would have to allow."""
        crew, hero, check = self._crew, self._hero, self._check
        perks = {name: perk for name, perk in hero.perks.items() if perk.type != SPECIAL}

        def act(move: Json) -> None:
            close_popup(body)
            self._desk.act(move)

        def draw(aim: tuple[str, str]) -> None:
            name, aspect = aim
            perk = perks.get(name)
            sources = {"": "Plain chip"} | {name: name for name in perks}
            Segments("Source", sources, name, lambda other: ways.show_one((other, "")))
            aspects = perk.aspects if perk else [CAUSE, EFFECT]
            aspect = aspect or aspects[0]
            named = {one: one.replace("-", " ").capitalize() for one in aspects}
            Segments("Aspect", named, aspect, lambda other: ways.show_one((name, other)))
            if perk and (reason := obstacle(crew.book, hero, perk, check, aspect)):
                text(f"{reason}. The Master may allow it anyway.", "wd-problem wd-warn", "p")
                if not self._desk.gm:
                    return
            with box("wd-row"):
                offered = payments(hero, perk)
                for level, payment in offered:
                    one = Purchase(
                        hero, boost_of(crew.book, hero, perk, check, aspect, level), payment
                    )
                    Tap(
                        f"{signed(one.boost.amount)} for {payment.text()}", partial(act, one.move())
                    )
                if not offered:
                    text("There is nothing to pay with.", "wd-muted")
                if perk and self._desk.gm:
                    move = {"do": "boost", "who": hero.id, "perk": name, "aspect": aspect}
                    Tap(
                        "The Master invokes it",
                        partial(act, {**move, "by": "master"}),
                        icon="gavel",
                    )

        def regrade() -> None:
            facts = {"tn": number_in(tn), "modifier": number_in(modifier)}
            facts["top"] = number_in(top) if top else None
            act({"do": "adjust", "who": hero.id, **facts})

        with popup(f"{hero.name}: {check.task.title()}") as body:
            heading("Every way to boost it")
            ways = Rows(draw).classes("fi-roomy")
            first = [perk.name for perk in matching(hero, check.task)]
            ways.show_one((first[0] if first else "", ""))
            if check.task.rolled() and self._desk.gm:
                heading("The same roll, graded again")
                with box("wd-row wd-form"):
                    tn = number_box("TN", check.task.tn)
                    modifier = typing_box("Modifier", value=str(check.task.modifier)).classes(
                        "fi-short"
                    )
                    top = number_box("Top face's value", check.top or None) if check.maxed else None
                    Tap("Regrade", regrade, look="submit")
