"""A dramatic task: so many tokens in so many rounds (SC-TASK, SA-TASK).

`adjust` takes `tokens`, `need`, `rounds`, `difficulty`, the `circumstances` of every roll, `who` as
the new lead, and `rescued` to take back a failure on a Club.
"""

from typing import ClassVar

from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.errors import Refused
from wilddie.games.savage.rules.cards import is_club
from wilddie.games.savage.rules.checks import Check, make, skill_check
from wilddie.games.savage.rules.facts import BITS, CIRCUMSTANCES, facts_named
from wilddie.games.savage.rules.fight import SavageFight
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.initiative import deal
from wilddie.games.savage.rules.legality import why_not_act
from wilddie.games.savage.rules.orders import among
from wilddie.games.savage.rules.rerolls import fumbled
from wilddie.games.savage.rules.rulebook import ATTRIBUTES
from wilddie.games.savage.rules.tasks import circumstances_for
from wilddie.games.savage.setpieces.piece import (
    Menu,
    Option,
    SetPiece,
    Verdict,
    best_at,
    trait_label,
)
from wilddie.games.savage.setpieces.schema import MOST_TOKENS, TaskRules

HELPING = BITS["support"]
MOST_TASK_ROUNDS = 20
MOST_DIFFICULTY = 10


class DramaticTask(SetPiece):
    kind = "task"
    blank: ClassVar[Json] = {
        **{"trait": "", "need": 0, "rounds": 0, "difficulty": 0, "lead": ""},
        **{"tokens": 0, "ruined": False, "help": {}, "circumstances": []},
    }

    def __init__(self, field: SavageFight, rules: TaskRules) -> None:
        super().__init__(field, rules.rule, rules.mark)
        self.rules = rules
        self.trait = ""
        self.need = 0
        self.rounds = 0
        self.difficulty = 0
        self.lead = ""  # the only one who earns tokens, unless everyone may
        self.tokens = 0
        self.ruined = False
        self.circumstances: list[str] = []
        self.help: dict[str, int] = {}  # by id, until the end of its next turn

    def workers(self) -> list[Fighter]:
        return [f for f in self.field.standing if self.rules.everyone or f.id == self.lead]

    def verdict(self) -> Verdict | None:
        if self.tokens >= self.need:
            return Verdict("The task is done", self.field.sides[0])
        if self.ruined:
            return Verdict("The task fails on a complication", None, self.mark)
        if not self.field.standing:
            return Verdict("The task fails: nobody is left to do it")
        if self.between_rounds and self.field.round >= self.rounds:
            return Verdict(f"Time runs out, {counted(self.need - self.tokens, 'token')} short")
        return None

    def tidy(self, table: Table) -> None:
        if self.field.standing and not self.workers():
            heir = best_at(self.field.standing, self.trait)
            self.lead = heir.id
            table.note(heir, "takes the task over", self.rule, "ruling")

    def next_round(self, table: Table) -> None:
        self.turn_round(table)
        field, workers = self.field, self.workers()
        deal(table, field, workers, [])
        # Those who can only help go first, so that it counts this round.
        field.queue[:0] = [[f] for f in field.standing if f not in workers and self._traits(f)]

    def _traits(self, fighter: Fighter) -> list[str]:
        profile = fighter.profile
        if self.rules.everyone:
            named = [self.trait, *sorted(profile.skills.values()), *ATTRIBUTES]
            keys = [profile.trait(name).key for name in named]
            return [name for at, name in enumerate(named) if keys.index(keys[at]) == at]
        return [self.trait] if fighter.id == self.lead or profile.trait(self.trait).trained else []

    def relevant(self) -> list[str]:
        """The circumstances that could change anyone's roll."""
        found = [
            name
            for fighter in self.field.standing
            for trait in self._traits(fighter)
            for name in circumstances_for(fighter, "roll", trait)
        ]
        return list(dict.fromkeys([*self.circumstances, *found]))

    def menu(self, fighter: Fighter | None) -> Menu:
        assert fighter is not None
        wait = Option("Stand by", {"do": "pass"})
        if reason := why_not_act(self.field, fighter):
            return Menu(f"{reason.partition(', and may')[0]}.", [wait])
        menu = Menu(f"What does {fighter.name} do?")
        if is_club(fighter.card):
            menu.prompt += f" A Club: {self.rules.club:+d}, and a failed roll fails the task."
        workers = self.workers()
        if self.rules.everyone:
            menu.advice = "Any trait that the GM agrees to will do."
        for name in self._traits(fighter):
            using = trait_label(fighter, name)
            if fighter in workers:
                menu.options.append(Option("Work on it", {"do": "work", "trait": name}, "", using))
            for ally in self.known_to(fighter, workers):
                if ally is not fighter:
                    answer = {"do": "help", "trait": name, "target": ally.id}
                    menu.options.append(Option(f"Help {ally.name}", answer, "", using))
        menu.options.append(wait)
        return menu

    def work_check(self, table: Table, fighter: Fighter, trait: str, help: int) -> Check:
        check = self._check(table, fighter, trait, "task")
        check.add(self.term("difficulty", self.difficulty))
        rules = self.rules.help
        if not (rules.strength_uncapped and check.trait.key == "strength"):
            help = min(help, rules.most)
        check.add(Term(rules.name, help, rules.rule))
        check.most = max(0, self.need - self.tokens - 1)
        return check

    def _check(
        self, table: Table, fighter: Fighter, trait: str, purpose: str, facts: int = 0
    ) -> Check:
        facts |= facts_named(self.circumstances)
        check = skill_check(table, self.field, fighter, trait, purpose, facts)
        check.rule = self.rule
        if is_club(fighter.card):
            check.add(self.term("Club", self.rules.club, self.mark))
        return check

    def earned(self, table: Table, check: Check) -> int:
        """Roll it. The tokens won or lost."""
        successes = make(table, self.field, check)
        if not successes and self.rules.critical_loses and fumbled(table, check):
            return -self.rules.critical_loses
        return successes

    def play(self, table: Table, fighter: Fighter, move: Json) -> bool:
        help = self.help.pop(fighter.id, 0)
        if move["do"] == "pass":
            table.note(fighter, "stands by")
            return True
        if move["do"] == "work":
            check = self.declared(self.work_check(table, fighter, move["trait"], help), move)
            tokens = max(self.earned(table, check), -self.tokens)
            self.tokens += tokens
            if tokens:
                said = f"{'earns' if tokens > 0 else 'loses'} {counted(abs(tokens), 'token')}"
                table.tell(Entry(fighter, said, f"now {self.tokens} of {self.need}", self.rule))
        else:
            check = self.declared(self._check(table, fighter, move["trait"], "help", HELPING), move)
            self._help(table, check, self.field.by_id[move["target"]])
        self.ruined = is_club(fighter.card) and not check.successes
        return True

    def _help(self, table: Table, check: Check, ally: Fighter) -> None:
        rules, mark = self.rules.help, ""
        ally.apply(ally.profile.modifiers.get("supported", []), check, HELPING, check.weapon)
        check.rule = rules.rule
        check.most = rules.most_each - 1
        given = min(make(table, self.field, check), rules.most_each)
        if not given and rules.critical.add and fumbled(table, check):
            given, mark = rules.critical.add, rules.critical.mark
        if given:
            self.help[ally.id] = self.help.get(ally.id, 0) + given
            table.tell(Entry(check.fighter, rules.name, f"{given:+d}", rules.rule, mark).at(ally))

    def adjust(self, act: Fields) -> list[str]:
        limits = {
            "tokens": (0, 999),
            "need": (1, MOST_TOKENS),
            "rounds": (1, MOST_TASK_ROUNDS),
            "difficulty": (-MOST_DIFFICULTY, MOST_DIFFICULTY),
        }
        changes = []
        for name, (low, high) in limits.items():
            if act.has(name):
                setattr(self, name, act.whole(name, 0, low, high))
                changes.append(f"{name} {getattr(self, name)}")
        if act.has("circumstances"):
            self.circumstances = among(act, "circumstances", list(CIRCUMSTANCES))
            said = ", ".join(CIRCUMSTANCES[name] for name in self.circumstances)
            changes.append(said or "no special circumstances")
        if act.has("who"):
            lead = self.field.named(act.text("who"))
            if lead not in self.field.standing:
                raise Refused(f"{lead.name} cannot take the task over")
            self.lead = lead.id
            changes.append("takes the lead")
        if act.flag("rescued"):
            self.ruined = False
            changes.append("the task goes on")
        return changes
