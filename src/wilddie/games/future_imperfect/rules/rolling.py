"""Making a check: steps 1 to 5 of FI-SEQ-1, and changing its facts afterwards.

`{"do": "check", "who", ...}` holds a task (see `tasks`), or `"job": true` for the next draw of
an extended action, which `goal` begins. `card` is a typed cause or "CF"; without it, dice are
rolled. `{"do": "adjust", "who", ...}` changes an open check's `tn` or `modifier`, gives `top`,
the final value of a top face, or sets the `dormancy` that the Master allows a `flaw`. Both take:
- `toggle` (true for YES) and `step` (0 to 14), the card's marks;
- `with` and `without`: edges that do or do not bear on it, whatever they usually do.

A check with `secret` is for the Master's eyes. Nobody can boost it, and it changes nothing.
"""

from typing import Final

from wilddie.core.data import Fields
from wilddie.core.questions import Choice
from wilddie.core.rolls import Die, Roll
from wilddie.core.table import Table
from wilddie.errors import Refused
from wilddie.games.future_imperfect.rules.book import MOST_DORMANCY, Book
from wilddie.games.future_imperfect.rules.boosts import open_check
from wilddie.games.future_imperfect.rules.check import Check, Task
from wilddie.games.future_imperfect.rules.crew import Crew, Hero, Move
from wilddie.games.future_imperfect.rules.edges import CAUSE
from wilddie.games.future_imperfect.rules.finishing import must_be_finishable, settle
from wilddie.games.future_imperfect.rules.outcome import Outcome, apply_dormancy
from wilddie.games.future_imperfect.rules.tasks import marks_needed, read_task

CARDS: Final = 54
CARDS_MEETING: Final = {"toggle": 27, "step": 17}
HIGHEST_LOW_STEP: Final = 4
# What to give in a move to say that a mark is met, or is not.
MARKS_AS_TYPED: Final[dict[str, dict[bool, object]]] = {
    "toggle": {True: True, False: False},
    "step": {True: HIGHEST_LOW_STEP, False: HIGHEST_LOW_STEP + 1},
}
MARK_WORDS: Final = {
    "toggle": {"met": "YES", "unmet": "NO"},
    "step": {"met": "4 or lower", "unmet": "5 or higher"},
}


class PoolRoll(Roll):
    """With real dice, the best die alone may be typed, or the word critical."""

    def __init__(self, book: Book, hero: Hero, task: Task, need: int) -> None:
        super().__init__(hero.id, "check", [die_of(book, task)] * task.dice, True)
        self.task = task
        self.need = need

    def title(self) -> str:
        pool = f"{self.task.title()}, {self.task.dice}d{self.task.sides}"
        return f"{pool}. Type the best die alone, or every die."

    def results(self) -> int:
        return 1

    def words(self) -> dict[str, int]:
        return {"critical": 1}


def die_of(book: Book, task: Task) -> Die:
    return Die(task.sides, (task.sides,) if book.option("max_die") == "add" else ())


def is_critical(ones: int, dice: int) -> bool:
    return ones * 2 > dice  # FI-TASK-4


def declared(hero: Hero, fields: Fields) -> Check:
    """The check that these fields describe, with the flaws that wait for it, before any roll."""
    if fields.flag("job"):
        job = hero.check.next_draw() if hero.check and hero.check.goal else hero.job
        if job is None:
            raise Refused(f"{hero.name} has no extended action under way")
        check = Check(job.save())
        check.task.modifier = fields.whole("modifier", check.task.modifier, -99, 99)
    else:
        check = Check({"task": read_task(hero, fields).save()})
        check.goal = fields.whole("goal", 0, 0, 99_999) if check.task.rolled() else 0
        if check.goal and (hero.job or (hero.check and hero.check.goal)):
            raise Refused(f"{hero.name} is on an extended action", hint="Break it off first.")
    if fields.flag("secret"):
        if check.goal or not check.task.rolled():
            raise Refused("only a single roll can be secret")
    elif check.task.rolled():
        check.invoked += hero.invoked
    _read_facts(hero, check, fields)
    return Check(check.save())


def make_check(crew: Crew, fields: Fields) -> Move:
    crew.must_be_playing()
    hero = crew.hero(fields)
    declared(hero, fields)
    critical = str(fields.data.get("card")).strip().upper() == "CF"
    cause = 0 if critical else fields.whole("card", 0, 0, 99)

    def roll(table: Table, check: Check) -> None:
        check.card = fields.has("card")
        if check.card:
            check.best, check.critical = cause, critical
        else:
            _roll(table, crew, hero, check)

    def play_secretly(table: Table) -> None:
        check = declared(hero, fields)
        roll(table, check)
        table.tell(Outcome(crew, hero, check).entry(_title(check)))

    if fields.flag("secret"):
        return play_secretly
    must_be_finishable(crew, hero)

    def play(table: Table) -> None:
        settle(table, crew, hero)
        if fields.flag("job") and hero.job is None:
            return  # The draw that was open has completed it.
        check = declared(hero, fields)
        if check.task.rolled():
            roll(table, check)
            hero.invoked = []
        crew.checks += 1
        check.number, check.begun = crew.checks, check.begun or crew.checks
        if fields.flag("job"):
            hero.job = None
        hero.check = check
        if not check.critical:
            _find_marks(table, crew, hero, check)
        _spend_dormancy(crew, hero, check)
        table.tell(Outcome(crew, hero, check).entry(_title(check)))
        if check.task.finesse:
            bonus = f"the damage bonus comes from {check.task.finesse.capitalize()}"
            table.note(hero, f"Finesse: rolled on Dexterity, and {bonus}", "FI-FIN-3")

    return play


def adjust(crew: Crew, fields: Fields) -> Move:
    hero = crew.hero(fields)
    check = Check(open_check(hero).save())
    check.task.tn = fields.whole("tn", check.task.tn, 1, 99)
    check.task.modifier = fields.whole("modifier", check.task.modifier, -99, 99)
    if fields.has("top"):
        if not check.maxed:
            raise Refused("no die is waiting for its final value")
        check.top = fields.whole("top", 0, check.task.sides, 999)
    # Dormancy comes before the player's boosts, and then stays spent (FI-DORM-4).
    boosted = CAUSE in [boost.aspect for boost in check.boosts[check.carried :]]
    if fields.has("dormancy"):
        invoked = {one.flaw: one for one in check.invoked}
        chosen = invoked[fields.one_of("flaw", invoked)]
        chosen.allowed = fields.whole("dormancy", 0, 0, MOST_DORMANCY)
        if boosted and chosen.aspect == CAUSE:
            raise Refused("dormancy stays spent once the cause is boosted (FI-DORM-4, ruling)")
    _read_facts(hero, check, fields)

    def play(table: Table) -> None:
        hero.check = check
        _spend_dormancy(crew, hero, check, boosted)
        table.tell(Outcome(crew, hero, check).entry(f"{_title(check)}, regraded"))

    return play


def _title(check: Check) -> str:
    return f"{check.task.title()} in combat" if check.task.combat else check.task.title()


def _read_facts(hero: Hero, check: Check, fields: Fields) -> None:
    for key in ("with", "without"):
        for name in fields.texts(key):
            check.choices[Fields({"an edge": name}).one_of("an edge", hero.tracks)] = key == "with"
    if fields.has("toggle"):
        check.marks["toggle"] = fields.flag("toggle")
    if fields.has("step"):
        check.marks["step"] = fields.whole("step", 0, 0, 14) <= HIGHEST_LOW_STEP
    check.stand_ins = [mark for mark in check.stand_ins if not fields.has(mark)]


def _roll(table: Table, crew: Crew, hero: Hero, check: Check) -> None:
    task = check.task
    need = max(1, -Outcome(crew, hero, check).margin * (2 if task.unskilled else 1))
    roll = PoolRoll(crew.book, hero, task, need)
    table.roll(roll)
    check.faces = roll.faces or []
    check.best = max(roll.values)
    check.critical = is_critical(roll.values.count(1), task.dice)
    check.maxed = check.best == task.sides and crew.book.option("max_die") == "ask"


def _find_marks(table: Table, crew: Crew, hero: Hero, check: Check) -> None:
    for mark in marks_needed(crew.book, hero, check):
        if mark in check.marks:
            continue
        if check.card:
            prompt = f"{hero.name}: what is the card's {mark}?"
            check.marks[mark] = table.ask(Choice(hero.id, mark, prompt, MARK_WORDS[mark])) == "met"
        else:
            check.marks[mark] = table.pick(hero.id, mark, CARDS) < CARDS_MEETING[mark]
            check.stand_ins.append(mark)
            shown = MARK_WORDS[mark]["met" if check.marks[mark] else "unmet"]
            table.note(hero, f"The {mark}, at a card's odds, is {shown}", "FI-ASK-2", "stand-in")


def _spend_dormancy(crew: Crew, hero: Hero, check: Check, boosted: bool = False) -> None:
    """Take back what this check has spent, and work it out again."""
    open_to_change = [one for one in check.invoked if not (boosted and one.aspect == CAUSE)]
    for one in open_to_change:
        track = hero.tracks[one.flaw]
        track.dormancy = min(MOST_DORMANCY, track.dormancy + one.spent)
    apply_dormancy(crew, hero, check, open_to_change)
    for one in open_to_change:
        hero.tracks[one.flaw].dormancy -= one.spent
