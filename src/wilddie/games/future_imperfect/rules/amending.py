"""Amending a finished check: grade it again from its record, and carry the difference forward.

`{"do": "amend", "who", "what", "result"}` applies a difference, given as any of `points` and
`progress`, `chips` by colour, `dormancy` and `failures` by edge, and the perks that are `unused`.
"""

from wilddie.core.data import Fields, Json
from wilddie.core.questions import Tactic
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.errors import Refused
from wilddie.games.future_imperfect.rules.book import COLOURS, MOST_DORMANCY
from wilddie.games.future_imperfect.rules.boosts import open_check
from wilddie.games.future_imperfect.rules.check import Boost, Check
from wilddie.games.future_imperfect.rules.crew import Crew, Hero, Move
from wilddie.games.future_imperfect.rules.edges import CAUSE
from wilddie.games.future_imperfect.rules.outcome import Outcome
from wilddie.games.future_imperfect.rules.overrides import tell_override
from wilddie.games.future_imperfect.rules.payments import read_payment
from wilddie.games.future_imperfect.rules.rolling import adjust


def as_it_stood(now: Crew, hero: Hero, record: Json) -> Outcome:
    """The recorded check, open again at a table of its own."""
    named = [*record["check"]["uses"], *record["check"]["choices"]]
    named += [one["flaw"] for one in record["check"]["invoked"]]
    named += [name for name, track in record["tracks"].items() if track.get("running")]
    for name in named:
        if name not in hero.tracks:
            raise Refused(f"{hero.name} has given up {name} since", hint="Set it right by hand.")
    then = {"id": hero.id, "sheet": hero.sheet, "tracks": record["tracks"]}
    saved = {**record["table"], "heroes": [{**then, "check": record["check"]}]}
    crew = Crew(now.book.data, saved, now.checked)
    return Outcome(crew, crew.heroes[hero.id], open_check(crew.heroes[hero.id]))


class Difference:
    """What other `facts`, as `adjust` takes them or an `effect`, change for the Hero now.

    A check that is `still_open` has settled nothing, and keeps every boost.
    """

    def __init__(self, now: Crew, hero: Hero, record: Json, facts: Json, still_open: bool) -> None:
        self.hero = hero
        self._still_open = still_open
        self.before = as_it_stood(now, hero, record)
        self.unneeded: list[Boost] = []
        self.after = self._regraded(as_it_stood(now, hero, record), facts)
        self.words: list[str] = []
        self._chips = dict.fromkeys(COLOURS, 0)
        self._points = 0
        self._dormancy: dict[str, int] = {}
        self._failures: dict[str, int] = {}
        self._progress = 0
        self._unused: list[str] = []
        if still_open:
            return
        self._refund(now.playing and now.night == self.before.crew.night)
        self._reward()
        self._count_failures()
        self._advance()

    def move(self) -> Json:
        result = "; ".join([self.after.verdict(), *self.words])
        return {
            "do": "amend",
            "who": self.hero.id,
            "what": f"{self.after.check.task.title()}, amended"[:500],
            "result": result[:500],
            "chips": self._chips,
            "points": self._points,
            "dormancy": self._dormancy,
            "failures": self._failures,
            "progress": self._progress,
            "unused": self._unused,
        }

    def _regraded(self, then: Outcome, facts: Json) -> Outcome:
        """In the order of FI-SEQ-1, so a flaw's dormancy is spent afresh before any boost."""
        crew, hero, old = then.crew, then.hero, then.check
        kept = len(old.boosts) if self._still_open else old.carried
        old.boosts, bought = old.boosts[:kept], old.boosts[kept:]
        adjust(crew, Fields({**facts, "who": hero.id}))(Table(Tactic(), False))
        check = open_check(hero)
        if Fields(facts).has("effect"):
            check.effect = Fields(facts).whole("effect", 0, 0, 99_999)
        for boost in bought:
            bare = Outcome(crew, hero, check)
            idle = not bare.success
            if boost.aspect == CAUSE:
                saved = 0 <= self.before.margin < boost.amount
                idle = saved and not bare.margin < 0 <= bare.margin + boost.amount
            # On an extended action a perk has gone on to help later draws.
            if idle and boost.paid and not (check.goal and boost.perk):
                self.unneeded.append(boost)
            else:
                check.boosts.append(boost)
        return Outcome(crew, hero, check)

    def _refund(self, same_night: bool) -> None:
        for boost in self.unneeded:
            payment = read_payment(Fields(boost.paid))
            if not same_night:
                payment.points = 0  # the pool has been refilled since
            for colour in payment.chips:
                self._chips[colour] += 1
            self._points += payment.points
            if payment.dormancy:
                _add(self._dormancy, boost.perk, payment.dormancy)
            if payment.text():
                self.words.append(f"gets back {payment.text()}, not needed for the {boost.aspect}")
        kept = [boost.perk for boost in self.after.check.boosts] + self.after.free_perks
        for name, perk in self.hero.perks.items():
            # Only of a perk with Limited use is it known that no other check has used it.
            returned = name in [boost.perk for boost in self.unneeded] and name not in kept
            if returned and same_night and perk.has("limited"):
                self._unused.append(name)
                self.words.append(f"{name} has its one use back")

    def _reward(self) -> None:
        for old, new in zip(self.before.check.invoked, self.after.check.invoked, strict=True):
            flaw, colour = old.flaw, old.chip or "white"
            if old.spent != new.spent:
                _add(self._dormancy, flaw, old.spent - new.spent)
                self.words.append(f"{flaw} spends {new.spent} dormancy, not {old.spent}")
            had, has = flaw in self.before.rewarded(), flaw in self.after.rewarded()
            if has and not had:
                self._chips[colour] += 1
                self.words.append(f"{flaw} pays a {colour} chip")
            elif had and not has and self.hero.chips[colour] + self._chips[colour] > 0:
                self._chips[colour] -= 1
                self.words.append(f"gives back the {colour} chip that {flaw} paid")
            elif had and not has:
                self.words.append(f"the {colour} chip that {flaw} paid has been spent since")
            extra = new.spent * int(has) - old.spent * int(had)
            if extra and self.before.book.option("dormancy_reward") == "extra_chips":
                verb = "award" if extra > 0 else "take back"
                self.words.append(f"{verb} {counted(abs(extra), 'chip')} by hand (FI-OPT-5)")

    def _count_failures(self) -> None:
        for name in self.hero.flaws:
            track = self.hero.tracks[name]
            had, has = self.before.failed_while_running(name), self.after.failed_while_running(name)
            more = int(has) - int(had)
            if more and track.running and track.since < self.before.check.number:
                self._failures[name] = more
                self.words.append(f"{name} has caused {counted(track.failures + more, 'failure')}")

    def _advance(self) -> None:
        if not self.before.check.goal:
            return
        more = (self.after.effect() or 0) - (self.before.effect() or 0)
        job = _job_of(self.hero)
        if self.after.success and self.after.effect() is None:
            self.words.append("adds nothing to the extended action until its effect is given")
        elif more and job is not None and job.begun == self.before.check.begun:
            self._progress = more
            self.words.append(f"the extended action stands at {job.progress + more} of {job.goal}")
        elif more:
            self.words.append(f"{more:+d} to an extended action that is over: the Master decides")


def _add(counts: dict[str, int], name: str, more: int) -> None:
    counts[name] = counts.get(name, 0) + more


def _job_of(hero: Hero) -> Check | None:
    return hero.check if hero.check and hero.check.goal else hero.job


def _amounts(fields: Fields, key: str, names: list[str]) -> dict[str, int]:
    given = Fields(fields.data.get(key, {}))
    return {Fields({key: n}).one_of(key, names): given.whole(n, 0, -20, 20) for n in given.data}


def amend(crew: Crew, fields: Fields) -> Move:
    hero = crew.hero(fields)
    what, result = fields.text("what", "Amended"), fields.text("result")
    chips = _amounts(fields, "chips", list(COLOURS))
    idle = [name for name, perk in hero.perks.items() if not perk.gains_dormancy()]
    dormancy = _amounts(fields, "dormancy", [name for name in hero.tracks if name not in idle])
    failures = _amounts(fields, "failures", list(hero.flaws))
    unused = [hero.perk(Fields({"perk": name})).name for name in fields.texts("unused")]
    points = fields.whole("points", 0, 0, 99)
    progress = fields.whole("progress", 0, -999_999, 999_999)

    def play(table: Table) -> None:
        tell_override(table, hero, what, result, "FI-SEQ-1")
        for colour, count in chips.items():
            for _ in range(count):
                crew.pot.take(colour)
                crew.give(table, hero, colour)
            for _ in range(min(-count, hero.chips[colour])):
                crew.collect(hero, colour)
        hero.points = min(hero.points + points, hero.most_points)
        for name, more in dormancy.items():
            track = hero.tracks[name]
            track.dormancy = max(0, min(track.dormancy + more, MOST_DORMANCY))
        for name, more in failures.items():
            hero.tracks[name].failures = max(0, hero.tracks[name].failures + more)
        for name in unused:
            hero.tracks[name].used = hero.tracks[name].spent = False
        job = _job_of(hero)
        if job is not None:
            job.progress = max(0, job.progress + progress)
            if job is hero.job and job.progress >= job.goal:
                crew.release(job.invoked)
                hero.job = None
                table.note(hero, f"{job.task.title()}, extended, is done", "FI-TASK-7")

    return play
