"""How a check stands: every term on every aspect, and what they come to."""

from wilddie.core.data import Json, slug
from wilddie.core.entries import Entry
from wilddie.core.rolls import Die, Roll, Tally, Term
from wilddie.core.wording import counted
from wilddie.games.future_imperfect.rules.book import RULING
from wilddie.games.future_imperfect.rules.check import Check, Invocation
from wilddie.games.future_imperfect.rules.crew import Crew, Hero
from wilddie.games.future_imperfect.rules.edges import CAUSE, EFFECT, Perk, kind_of
from wilddie.games.future_imperfect.rules.tasks import affects, obstacle, on_by_default, reach


class Outcome:
    """Steps 4 to 8 of FI-SEQ-1, worked out afresh from the check. It changes nothing."""

    def __init__(self, crew: Crew, hero: Hero, check: Check) -> None:
        self.crew = crew
        self.book = crew.book
        self.hero = hero
        self.check = check
        self.tallies = {CAUSE: Tally(True), EFFECT: Tally(True)}
        self.free_perks: list[str] = []
        self.flaw_penalties: dict[str, int] = {}  # on the cause, by flaw
        self.running: list[str] = []  # the running flaws whose penalty applies
        if check.task.rolled():
            self._situation(crew)
        self._persistence()
        if check.task.rolled():
            self._flaws()
        for boost in check.boosts:
            self._add(boost.aspect, Term(boost.source, boost.amount, boost.rule, boost.mark))
        self.cause = check.best + self.bonus(CAUSE)
        self.margin = self.cause - check.task.tn
        self.success = not check.critical and (self.margin >= 0 or not check.task.rolled())
        # FI-ASK-3: a top face is worth at least itself, so only a failure depends on the rest.
        self.undecided = check.maxed and not check.top and not check.critical and not self.success

    def bonus(self, aspect: str) -> int:
        return self.tallies[aspect].bonus if aspect in self.tallies else 0

    def effect(self) -> int | None:
        if self.check.effect is None or not self.success:
            return None
        return max(0, self.check.effect + self.bonus(EFFECT))

    def failed_by(self, flaw: str) -> bool:
        """FI-INV-4: whether this flaw's penalty is what makes the task fail."""
        return not self.check.critical and self.flaw_penalties.get(flaw, 0) <= self.margin < 0

    def failed_while_running(self, flaw: str) -> bool:
        """FI-INV-9: whether this is a failure that counts towards lifting the flaw."""
        return flaw in self.running and self.failed_by(flaw)

    def rewarded(self) -> list[str]:
        """The flaws invoked for this check whose chip the Hero has earned."""
        return [
            one.flaw
            for one in self.check.invoked
            if not one.paid and (self.success if one.aspect == EFFECT else self.failed_by(one.flaw))
        ]

    def missing(self) -> str:
        """What must be typed in before the check can be finished."""
        if self.undecided:
            return f"the final value of the d{self.check.task.sides} that shows its top face"
        if self.check.goal and self.success and self.check.effect is None:
            return "the effect"
        return ""

    def verdict(self) -> str:
        if self.check.critical:
            return "a critical failure: the Master adds a mishap"
        if not self.check.task.rolled():
            return "no roll"
        if self.undecided:
            return "undecided until the top face has its final value"
        if not self.success:
            return f"a failure by {-self.margin}"
        step = self.book.number("bump_step")
        bumps = self.margin // step if step else 0
        at_least = "at least " if self.check.maxed and not self.check.top else ""
        verdict = f"a success by {at_least}{self.margin}"
        return f"{verdict}, {counted(bumps, 'bump')}" if bumps else verdict

    def sizes(self) -> dict[str, str]:
        """The effect and the special effects of a success, in words, by aspect."""
        sizes: dict[str, str] = {}
        for aspect, tally in self.tallies.items():
            if aspect == EFFECT and self.effect() is not None:
                sizes[aspect] = f"effect {self.effect()}"
            elif aspect != CAUSE and tally.terms and self.success:
                sizes[aspect] = f"{aspect.replace('-', ' ')} {tally.bonus:+d}"
        return sizes

    def entry(self, what: str) -> Entry:
        check = self.check
        result = "; ".join([self.verdict(), *self.sizes().values()])
        entry = Entry(self.hero, what, result, "FI-TASK-1")
        if not check.task.rolled():
            return entry
        self.recorded(entry)
        dice = [Die(check.task.sides) for _ in check.faces]
        roll = Roll(self.hero.id, "check", dice, True)
        roll.faces = check.faces
        if not dice and not check.critical:
            roll.add(Term("card" if check.card else "best die", check.best, "FI-TASK-2"))
        if check.critical:
            return entry.rolled(roll, []).tone("failure")
        for term in self.tallies[CAUSE].terms or []:
            roll.add(term)
        entry.rolled(roll, [self.cause]).against(check.task.tn, "TN")
        return entry if self.undecided else entry.tone("success" if self.success else "failure")

    def record(self) -> Json:
        """All that is needed to grade the check again, long after it is finished."""
        crew = self.crew
        return {
            "check": self.check.save(),
            "tracks": {name: track.save() for name, track in self.hero.tracks.items()},
            "table": {
                "settings": dict(self.book.changed),
                "night": crew.night,
                "attribute": crew.attribute,
                "attribute_penalty": crew.attribute_penalty,
            },
        }

    def recorded(self, entry: Entry) -> Entry:
        """The record goes in the log, where it adds nothing to the cost of later steps."""
        if self.check.number and self.check.task.rolled():
            entry.data["record"] = self.record()
        return entry

    def _add(self, aspect: str, term: Term) -> None:
        self.tallies.setdefault(aspect, Tally(True)).add(term)

    def _situation(self, crew: Crew) -> None:
        check, task = self.check, self.check.task
        best = check.top or check.best
        self._add(CAUSE, Term("top face, as typed", best - check.best, "FI-ASK-3"))
        if task.unskilled:
            self._add(CAUSE, Term("unskilled: halved", best // 2 - best, "FI-TASK-3"))
        if task.using:
            self._add(CAUSE, Term(f"associated skill ({task.using})", -2, "FI-TASK-3"))
        self._add(CAUSE, Term("situation", task.modifier, "FI-SEQ-1"))
        if crew.attribute:
            self._add(CAUSE, Term(crew.attribute, crew.attribute_penalty, "FI-PERS-5"))
            for perk in self.hero.perks.values():
                if perk.persistence and slug(perk.resists) == slug(crew.attribute):
                    self._add(CAUSE, Term(perk.name, -crew.attribute_penalty, "FI-PERS-5"))
                    break

    def _persistence(self) -> None:
        best: dict[str, tuple[Perk, Term]] = {}
        for perk in self.hero.perks.values():
            if not perk.persistence or not self.check.choices.get(perk.name, on_by_default(perk)):
                continue
            for aspect in perk.aspects:
                if obstacle(self.book, self.hero, perk, self.check, aspect):
                    continue
                lower = reach(self.hero, perk, self.check.task, aspect) or 0
                amount = self.book.bonus("persistence", kind_of(aspect), perk.persistence - lower)
                if amount > (best[aspect][1].amount if aspect in best else 0):  # FI-CHIP-5
                    source = f"{perk.name}, persistent"
                    best[aspect] = (perk, Term(source, amount, "FI-PERS-1", RULING * lower))
        for aspect, (perk, term) in best.items():
            self._add(aspect, term)
            if perk.name not in self.free_perks:
                self.free_perks.append(perk.name)

    def _flaws(self) -> None:
        invoked = [one.flaw for one in self.check.invoked]
        stack = self.book.option("same_flaw_penalties") == "stack"
        for name, flaw in self.hero.flaws.items():
            track = self.hero.tracks[name]
            replaced = name in invoked and not stack
            if track.running and not track.lifted and not replaced and affects(flaw, self.check):
                rule = "FI-INV-7" if track.running == "encounter" else "FI-INV-8"
                self._penalise(name, CAUSE, Term(f"{name}, {track.running}", track.penalty, rule))
                self.running.append(name)
        for one in self.check.invoked:
            replaces = self.hero.tracks[one.flaw].running != "" and not stack
            source = f"{one.flaw}, in place of its running penalty" if replaces else one.flaw
            term = Term(source, one.penalty, "FI-INV-3", RULING if replaces else "")
            self._penalise(one.flaw, one.aspect, term)
            source = f"{one.flaw}, {one.spent} dormancy"
            term = Term(source, one.spent * one.per_point, "FI-DORM-4")
            self._penalise(one.flaw, one.aspect, term)

    def _penalise(self, flaw: str, aspect: str, term: Term) -> None:
        self._add(aspect, term)
        if aspect == CAUSE:
            self.flaw_penalties[flaw] = self.flaw_penalties.get(flaw, 0) + term.amount


def apply_dormancy(crew: Crew, hero: Hero, check: Check, invoked: list[Invocation]) -> None:
    """FI-DORM-4: set what each of these invocations spends. The flaws' boxes are left alone."""
    for one in invoked:
        one.spent = 0
    outcome = Outcome(crew, hero, check)
    if not outcome.success:
        return
    margin = outcome.margin
    most = {one.flaw: min(one.allowed, hero.tracks[one.flaw].dormancy) for one in invoked}
    for one in sorted(invoked, key=lambda one: one.per_point):
        while one.aspect == CAUSE and margin >= 0 and one.spent < most[one.flaw]:
            one.spent += 1
            margin += one.per_point
    if margin >= 0:
        for one in invoked:
            one.spent = most[one.flaw] if one.aspect == EFFECT else 0
