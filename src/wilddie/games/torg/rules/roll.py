"""The one roll of an action, and everything that may be spent on it."""

from typing import Any, Final

from wilddie.core.entries import Entry
from wilddie.core.questions import Choice
from wilddie.core.rolls import Roll, Tally, Term
from wilddie.core.table import Table
from wilddie.games.torg.rules import hands
from wilddie.games.torg.rules.book import Skill
from wilddie.games.torg.rules.charts import bonus_for, die_total_for, level_for
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.rules.hands import BOOST, BOOSTERS, Chance, holds
from wilddie.games.torg.rules.state import State
from wilddie.games.torg.rules.throw import Throw, again_on

NO_FLOOR: Final = -99
GLORIOUS: Final = 60
HARDER: Final = Term("unskilled", 0, "TG-CHAR-skill")
EXTRA_DICE: Final = ("hero", "drama")
LEAVE_IT: Final = "leave it to the others"


class Goal:
    """One thing that a roll is to achieve. `kind` is its name among approved actions."""

    def __init__(
        self, actor: Fighter, skill: Skill, kind: str, target: Fighter | None, explaining: bool
    ) -> None:
        self.actor = actor
        self.skill = skill
        self.kind = kind
        self.target = target
        self.what = skill.name
        self.modifiers = Tally(explaining)
        self.difficulty = Tally(explaining)
        self.against = "DN"  # nothing, where the total itself is the point
        self.least = NO_FLOOR
        self.resisted_by = ""  # the target's attribute, where the goal is hostile
        self.foiled = False
        if skill.harder and actor.adds_in(skill) == 0:
            self.modifiers.put(HARDER, -skill.harder)

    def total(self, bonus: int) -> int:
        return self.actor.value(self.skill) + self.modifiers.bonus + bonus

    def points(self, bonus: int) -> int:
        """TG-ROLL-action."""
        points = self.total(bonus) - self.difficulty.bonus
        return min(points, -1) if self.foiled else points

    def verdict(self, points: int) -> str:
        if not self.against:
            return ""
        return "failure" if points < 0 else f"{level_for(points)} success"


class Attempt(Throw):
    """A throw, and the goals that share its bonus."""

    def __init__(self, goals: list[Goal]) -> None:
        actor = goals[0].actor
        again = again_on(actor.rated, all(actor.skilled(goal.skill) for goal in goals))
        super().__init__(actor.id, again, actor.has("up"), actor.has("stymied"))
        self.goals = goals
        self.actor = actor
        self.cards = 0  # added to the bonus
        self.spent: list[str] = []

    def lose_roll(self, table: Table) -> None:
        super().lose_roll(table)
        self.actor.shed("stymied")
        table.note(self.actor, "is stymied, and loses the extra roll", "TG-CONR-stymied", "ruling")

    def bonus(self, goal: Goal) -> int:
        """TG-MODR-minimum."""
        return max(bonus_for(self.die_total), goal.least) + self.cards

    def points(self, goal: Goal) -> int:
        return goal.points(self.bonus(goal))

    def needed(self) -> int:
        """The die total that the first goal needs, or 0 where no die decides it."""
        first = self.goals[0]
        if not first.against or first.foiled or first.points(first.least + self.cards) >= 0:
            return 0
        return die_total_for(-first.points(0) - self.cards)


def attempt(table: Table, fight: State, goals: list[Goal]) -> Attempt:
    """Roll once for these goals."""
    made = Attempt(goals)
    actor = made.actor
    if "up" in actor.effects:  # won by an interaction, for one action
        actor.effects.remove("up")
        if not made.up:
            actor.shed("stymied")
    made.begin(table, goals[0].what, made.needed() if table.explaining else 0)
    while True:
        if table.explaining:
            for goal in goals:
                table.tell(_entry(made, goal))
        chance = _chance_taken(table, fight, made)
        if chance is None:
            break
        if chance.kind == "second-chance":
            hands.spend(table, fight, actor, chance.kind, "the action is tried again")
            return attempt(table, fight, goals)
        made.spent.append(f"{chance.kind} {chance.who}")
        _use(table, fight, made, chance)
    if made.die_total >= GLORIOUS and holds(fight, actor, "glory"):
        glory = Chance(actor, "glory", "Play Glory", 0, made.rolls[0])
        if hands.taken(table, glory):
            hands.spend(table, fight, actor, "glory", "the adventure's award grows by 3")
            fight.glory += 3
    return made


def _chance_taken(table: Table, fight: State, made: Attempt) -> Chance | None:
    actor, first = made.actor, made.goals[0]
    short = -made.points(first)
    open_to: list[tuple[Fighter, str, str]] = []
    if actor.rated and actor.possibilities and f"possibility {actor.id}" not in made.spent:
        open_to.append((actor, "possibility", "Spend a possibility"))
    if actor.hero:
        kinds = ["action", BOOSTERS[first.skill.attribute], *EXTRA_DICE]
        if short > 0 and first.against:
            kinds.append("second-chance")
        for kind in kinds:
            if holds(fight, actor, kind):
                open_to.append((actor, kind, f"Play {hands.card_name(fight, kind)}"))
        for friend in [] if actor.duelling else fight.free(True):
            if friend is not actor and holds(fight, friend, "supporter"):
                open_to.append((friend, "supporter", f"{friend.name} plays Supporter"))
        if not actor.critical_used and (actor.hand or not fight.tracked):
            open_to.append((actor, "critical", "Declare a critical moment"))
    for goal in made.goals:
        target = goal.target
        if target is None or not goal.resisted_by or made.points(goal) < 0:
            continue
        booster = BOOSTERS[goal.resisted_by]
        if holds(fight, target, booster) and _aimed_at(made, target)[0] is goal:
            text = f"{target.name} resists with {hands.card_name(fight, booster)}"
            open_to.append((target, "resist", text))
        if holds(fight, target, "opponent-fails"):
            open_to.append((target, "opponent-fails", f"{target.name} plays Opponent Fails"))
    if table.explaining:
        # A card that adds is counted after the extra dice, even if it was played before them.
        adding = ["action", "supporter", "resist", BOOSTERS[first.skill.attribute]]
        cards = [kind for _, kind, _ in open_to if kind in adding]
        made.need = 0 if cards else made.needed()
    for who, kind, text in open_to:
        nth = made.spent.count(f"{kind} {who.id}")
        chance = Chance(who, kind, text, short if first.against else 0, made.rolls[0], nth)
        if hands.taken(table, chance):
            return chance
    return None


def _aimed_at(made: Attempt, target: Fighter) -> list[Goal]:
    return [goal for goal in made.goals if goal.target is target and goal.resisted_by]


def _use(table: Table, fight: State, made: Attempt, chance: Chance) -> None:
    who, kind = chance.fighter, chance.kind
    if kind == "possibility":
        who.possibilities -= 1
        table.note(who, "spends a possibility", "TG-POSS-roll")
        if not _countered(table, fight, made):
            made.add_die(table, "possibility")
    elif kind in EXTRA_DICE:
        hands.spend(table, fight, who, kind, "one more die")
        if not _countered(table, fight, made):
            made.add_die(table, kind.title())
    elif kind in ("action", "supporter"):
        hands.spend(table, fight, who, kind, f"+{BOOST} to the bonus")
        made.cards += BOOST
    elif kind == "critical":
        hands.critical_moment(table, who)
    elif kind == "opponent-fails":
        hands.spend(table, fight, who, kind, "the action fails")
        for goal in _aimed_at(made, who):
            goal.foiled = True
    elif kind == "resist":
        attribute = _aimed_at(made, who)[0].resisted_by
        hands.boost(table, fight, who, attribute)
        for goal in _aimed_at(made, who):
            if goal.resisted_by == attribute:
                goal.difficulty.add(Term(attribute, BOOST, f"TG-CARD-{BOOSTERS[attribute]}"))
    else:
        hands.boost(table, fight, who, made.goals[0].skill.attribute)


class Counter(Choice):
    """TG-POSS-counter. An option is `possibility ID`, `hero ID`, `drama ID` or `no`.

    `no` settles it for the whole side, so a player's standing answer is `LEAVE_IT`.
    """

    def __init__(self, fight: State, made: Attempt, declined: list[str]) -> None:
        super().__init__("", "counter", f"Counter {made.actor.name}'s extra die?")
        self.fight = fight
        self.made = made
        self.declined = declined
        able = self.able()
        self.who = able[0][1].id if able else ""

    def able(self) -> list[tuple[str, Fighter]]:
        actor, target = self.made.actor, self.made.goals[0].target
        enemies = [] if actor.duelling else self.fight.free(not actor.hero)
        if target is not None and (actor.duelling or target in enemies):
            enemies = [target, *[enemy for enemy in enemies if enemy is not target]]
        able: list[tuple[str, Fighter]] = []
        for enemy in enemies:
            if enemy.id in self.declined:
                continue
            if enemy.rated and enemy.possibilities:
                able.append(("possibility", enemy))
            for kind in EXTRA_DICE:
                if enemy.rated and holds(self.fight, enemy, kind):
                    able.append((kind, enemy))
        return able

    def stands(self) -> bool:
        return len(self.able()) > 0

    def options(self) -> dict[str, str]:
        options: dict[str, str] = {}
        for kind, enemy in self.able():
            price = "a possibility" if kind == "possibility" else f"a {kind.title()} card"
            options[f"{kind} {enemy.id}"] = f"{enemy.name} counters with {price}"
        options["no"] = "Let it be rolled"
        return options

    def read(self, answer: Any) -> str:
        return LEAVE_IT if answer == LEAVE_IT else super().read(answer)


def _countered(table: Table, fight: State, made: Attempt) -> bool:
    declined: list[str] = []
    while True:
        question = Counter(fight, made, declined)
        answer = table.ask(question) if question.stands() else "no"
        if answer != LEAVE_IT:
            break
        declined = [*declined, question.who]
    if answer == "no":
        return False
    kind, id = answer.split(" ")
    enemy = fight.named(id)
    if kind == "possibility":
        enemy.possibilities -= 1
        entry = Entry(enemy, "counters with a possibility", "no extra die", "TG-POSS-counter")
        table.tell(entry.at(made.actor))
    else:
        hands.spend(table, fight, enemy, kind, "the extra die is countered")
    return True


def _entry(made: Attempt, goal: Goal) -> Entry:
    actor = made.actor
    shown = Roll(actor.id, "action", [roll.dice[0] for roll in made.rolls], True)
    shown.faces = [faces for roll in made.rolls for faces in roll.faces or [[]]]
    name = goal.skill.name if actor.skilled(goal.skill) else f"{goal.skill.name}, unskilled"
    rolled = bonus_for(made.die_total)
    shown.terms = [
        Term(name, actor.value(goal.skill), "TG-CHAR-skill"),
        *(goal.modifiers.terms or []),
        Term(f"bonus for {made.die_total}", rolled, "TG-ROLL-bonus"),
    ]
    shown.add(Term(f"raised to {goal.least:+d}", max(goal.least - rolled, 0), "TG-MODR-minimum"))
    shown.add(Term("cards", made.cards, "TG-CARD-action"))
    points = made.points(goal)
    entry = Entry(actor, goal.what, goal.verdict(points), "TG-ROLL-action")
    entry.rolled(shown, [goal.total(made.bonus(goal))])
    if goal.target is not None:
        entry.at(goal.target)
    if goal.against:
        entry.against(goal.difficulty.bonus, goal.against, goal.difficulty.terms)
        entry.tone("success" if points >= 0 else "failure")
    return entry
