"""Attacks: their two columns of modifiers, defence, damage and riders."""

from typing import Final

from wilddie.core.entries import Entry
from wilddie.core.questions import Choice
from wilddie.core.rolls import Roll, Tally, Term
from wilddie.core.table import Table
from wilddie.games.torg.rules import hands
from wilddie.games.torg.rules.blow import Blow
from wilddie.games.torg.rules.book import Skill
from wilddie.games.torg.rules.charts import group_modifier, how_many_succeed, multi_modifier
from wilddie.games.torg.rules.damage import take_blow
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.rules.hands import BOOST, Chance, holds
from wilddie.games.torg.rules.modifiers import WOUND_ROWS, rows_for
from wilddie.games.torg.rules.order import Order
from wilddie.games.torg.rules.roll import Attempt, Goal, attempt
from wilddie.games.torg.rules.state import State

OPENING: Final = Term("target attacked all-out", 3, "TG-MODR-all-out", "ruling")
CHART: Final = Term("multi-action chart", 0, "TG-MULTI-use", "ruling")
GUARD: Final = Term("active defence", 0, "TG-DEF-active")
GM_DAMAGE: Final = Term("GM's modifier")
COUP: Final = Term("Coup de Grace", BOOST, "TG-CARD-coup")
A_QUARTER: Final = 3  # on the value chart
AGGRESSIVE_COST: Final = 2


class Strike(Goal):
    def __init__(self, fight: State, order: Order, target: Fighter, explaining: bool) -> None:
        super().__init__(order.who, order.weapon.skill, "attack", target, explaining)
        self.victim = target
        self.weapon = order.weapon
        self.what = order.weapon.name
        self.harm = Tally(explaining)
        self.spread = 0  # Toughness added because several are attacked
        self.together = 1 if order.chart else 1 + len(order.helpers)
        self.part = (order.part or "chosen part") if "called" in order.modifiers else ""
        self.armored = not (self.part and order.bare)
        for row in rows_for(fight, order, target):
            self.modifiers.add(row.action)
            if not (self.weapon.fixed and row.key in WOUND_ROWS):
                self.harm.add(row.damage)
            if row.least is not None:
                self.least = max(self.least, row.least)
        if target.exposed:
            self.modifiers.add(OPENING)
            self.harm.add(OPENING)
        if order.chart:
            edge = multi_modifier(1 + len(order.helpers), len(order.targets))
            self.modifiers.put(CHART, edge)
            self.harm.put(CHART, edge)
        self.harm.put(GM_DAMAGE, order.add_damage)
        defence = target.defence_skill(len(self.weapon.ranges) > 0)
        self.against = defence.name
        self.resisted_by = defence.attribute
        self.difficulty.add(Term(defence.name, target.value(defence), "TG-DEF-passive"))
        self.guard = target.guard if target.stance else 0
        self.difficulty.put(GUARD, self.guard)

    def verdict(self, points: int) -> str:
        if points >= 0 and self.together > 1:
            return f"{how_many_succeed(points, self.together)} of {self.together} hit"
        return "a hit" if points >= 0 else "a miss"

    def damage_value(self) -> int:
        return self.weapon.damage(self.actor.attribute("strength"))

    def group_damage(self, bonus: int) -> int:
        if self.together == 1:
            return 0
        return group_modifier(max(how_many_succeed(self.points(bonus), self.together), 1))

    def damage_total(self, bonus: int) -> int:
        """TG-ROLL-effect: the action's own bonus again."""
        return self.damage_value() + self.harm.bonus + self.group_damage(bonus) + bonus

    def damage_points(self, bonus: int) -> int:
        return self.damage_total(bonus) - self.victim.toughness(self.armored) - self.spread

    def blow(self, bonus: int) -> Blow:
        """What a hit puts on the target's own track (TG-MODR-called)."""
        points = self.damage_points(bonus) - (A_QUARTER if self.part else 0)
        return self.victim.book.blow(points, self.victim.rated)


class Defend(Choice):
    def __init__(self, target: Fighter, attacker: Fighter) -> None:
        super().__init__(target.id, "defend")
        self.target = target
        self.attacker = attacker

    def stands(self) -> bool:
        return may_defend(self.target)

    def prompt(self) -> str:
        return f"{self.attacker.name} attacks {self.target.name}. Give up an action to defend?"

    def options(self) -> dict[str, str]:
        return {"yes": "Defend actively", "no": "Keep the action", "round": "Keep it all round"}

    def default(self) -> str:
        return "no"


def may_defend(who: Fighter) -> bool:
    busy = who.out or who.duelling or who.acted
    return who.actions > 0 and not busy and who.stance != "active"


def asked_to_defend(who: Fighter) -> bool:
    """The GM's Ords are not asked, but may defend unasked."""
    return (who.rated or who.hero) and may_defend(who) and not who.committed


def offer_defence(table: Table, fight: State, order: Order) -> None:
    """TG-DEF-active."""
    for target in order.targets:
        answer = table.ask(Defend(target, order.who)) if asked_to_defend(target) else "no"
        if answer == "round":
            target.committed = True
        elif answer == "yes":
            use_action(target)
            defend(table, fight, target, target.defence_skill(len(order.weapon.ranges) > 0))


def use_action(who: Fighter) -> None:
    if who.hasted:
        who.hasted -= 1
    else:
        who.actions = max(who.actions - 1, 0)
        who.may_pool = who.hero and (who.may_pool or not who.acted)
        who.acted = True
    who.floored = False


def defend(table: Table, fight: State, who: Fighter, skill: Skill) -> None:
    goal = Goal(who, skill, "defend", None, table.explaining)
    goal.what = f"active defence ({skill.name})"
    goal.against = ""
    least = fight.book.rows["active-defence"].least
    if least is not None:
        goal.least = least
    who.guard = attempt(table, fight, [goal]).bonus(goal)
    who.stance = "active"
    who.aim = ""


def apply_riders(table: Table, order: Order, made: Attempt, strike: Strike) -> None:
    for who in [order.who, *order.helpers]:
        if "full-auto" in order.modifiers:
            who.forfeits = True
            table.note(who, "will act last next round", "TG-MODR-full-auto", "ruling")
        if "all-out" in order.modifiers:
            who.exposed = True
            table.note(who, "is open to +3/+3 until their next turn", "TG-MODR-all-out", "ruling")
        if "aggressive" in order.modifiers:
            who.stance = "aggressive"
            who.guard = max(made.bonus(strike), 1) - AGGRESSIVE_COST
            text = f"defends at {who.guard:+d} until their next turn"
            table.note(who, text, "TG-MODR-aggressive", "ruling")


def land(table: Table, fight: State, made: Attempt, strike: Strike) -> None:
    """TG-FIGHT-attack, once the roll is final."""
    target, bonus = strike.victim, made.bonus(strike)
    fight.attacks += 1
    points = strike.points(bonus)
    if points < 0:
        if target.stance and not strike.foiled and points + strike.guard >= 0:
            hands.reward(table, fight, target, "defend")
        return
    if target.gone:
        return
    spent: list[str] = []
    while True:
        if table.explaining:
            table.tell(_damage_entry(strike, bonus))
        if not _card_played(table, fight, made, strike, spent):
            break
    blow = strike.blow(bonus)
    if target.hero and not blow.harmless():
        strike.actor.hurt_hero = True
    take_blow(table, fight, target, blow)


def _card_played(
    table: Table, fight: State, made: Attempt, strike: Strike, spent: list[str]
) -> bool:
    actor, target = strike.actor, strike.victim
    open_to: list[tuple[Fighter, str, str]] = []
    if holds(fight, actor, "coup"):
        open_to.append((actor, "coup", "Play Coup de Grace"))
    if not strike.weapon.fixed and holds(fight, actor, "adrenalin"):
        open_to.append((actor, "strength", "Play Adrenalin on Strength"))
    if holds(fight, target, "adrenalin"):
        open_to.append((target, "toughness", "Play Adrenalin on Toughness"))
    for who, kind, text in open_to:
        blow = strike.blow(made.bonus(strike))
        felled = target.felled_by(blow)
        matters = (felled or blow.wounds > 0) if who is target else not felled
        nth = made.goals.index(strike) * 100 + spent.count(kind)
        if hands.taken(table, Chance(who, kind, text, int(matters), made.rolls[0], nth)):
            spent.append(kind)
            if kind == "coup":
                hands.spend(table, fight, who, kind, f"+{BOOST} damage")
                strike.harm.add(COUP)
            else:
                hands.boost(table, fight, who, kind)
            return True
    return False


def _damage_entry(strike: Strike, bonus: int) -> Entry:
    target, weapon = strike.victim, strike.weapon
    shown = Roll(strike.actor.id, "damage", [], True)
    shown.faces = []
    rule = "TG-GEAR-fixed" if weapon.fixed else "TG-GEAR-muscle"
    shown.add(Term(weapon.name, strike.damage_value(), rule, weapon.mark))
    for term in strike.harm.terms or []:
        shown.add(term)
    shown.add(Term("those who hit", strike.group_damage(bonus), "TG-GROUP-many", "unconfirmed"))
    shown.add(Term("the same bonus", bonus, "TG-ROLL-effect"))
    resisted = Tally(True)
    resisted.add(Term("Toughness", target.toughness(False), "TG-FIGHT-attack"))
    if target.armor is not None:
        worn = target.toughness(strike.armored) - target.toughness(False)
        resisted.add(Term(target.armor.name, worn, "TG-GEAR-armour", target.armor.mark))
    resisted.add(Term("several targets", strike.spread, "TG-GROUP-one", "unconfirmed"))
    blow = strike.blow(bonus)
    result = blow.text()
    if strike.part:
        full = target.book.blow(strike.damage_points(bonus), target.rated)
        result = f"{full.text()} to the {strike.part}; {result} to the body"
    entry = Entry(strike.actor, "damage", result, "TG-DMG-table").at(target)
    entry.rolled(shown, [strike.damage_total(bonus)])
    entry.against(resisted.bonus, "Toughness", resisted.terms)
    return entry.tone("failure" if blow.harmless() else "harm")
