"""Tests and Support (SA-TEST-1 and 2), and the Edges that widen them."""

from typing import Final

from wilddie.core.entries import Entry
from wilddie.core.questions import Choice
from wilddie.core.table import Table
from wilddie.games.savage.rules.checks import RAISE, Check, make
from wilddie.games.savage.rules.conditions import distract, expose
from wilddie.games.savage.rules.facts import BITS, facts_named
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import NEXT_ACTION, Fighter
from wilddie.games.savage.rules.harm import shake
from wilddie.games.savage.rules.manoeuvres import action, resisting
from wilddie.games.savage.rules.opposed import challenge, resist
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.rerolls import fumbled
from wilddie.games.savage.rules.terms import GM_MODIFIER

BUNGLED: Final = -2
VERBAL: Final = ("taunt", "intimidation")
ROUSING: Final = ("persuasion", "performance")
EFFECTS: Final = {"vulnerable": "Vulnerable", "distracted": "Distracted"}


def testing_skill(field: Field, order: Order) -> str:
    """A Trick or a Test of Will is taken as the Test that is nearest to it."""
    if order.do == "test":
        return field.rules.trait_key(order.trait)
    if order.do == "trick":
        return "taunt" if order.trait == "smarts" else "athletics"
    return "taunt" if order.do == "taunt" else "intimidation"


def test(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    skill = testing_skill(field, order)
    foes = list(dict.fromkeys(order.targets if order.do == "test" else order.targets[:1]))
    if order.distance >= 0.0:
        field.space.declare_distance(fighter, foes[0], order.distance)
    if foes[1:]:
        fighter.use("limited")
    check = action(table, field, fighter, order, skill, BITS["test"])
    check.rule = "SA-TEST-1"
    for foe in foes:
        if skill == "intimidation" and foe.can.fearless:
            table.note(foe, "cannot be intimidated", foe.can.fearless.rule)
    foes = [foe for foe in foes if not (skill == "intimidation" and foe.can.fearless)]
    if not foes or not challenge(table, field, check):
        return
    bolstered = False
    for foe in foes:
        facts = BITS["test"] | BITS.get(f"against-{skill}", 0)
        answer = resisting(table, field, foe, _resisted_with(field, fighter, foe, skill), facts)
        won = resist(table, field, check, answer)
        if won and not foe.out:
            _beat(table, field, check, foe, won)
            if fighter.can.bolster and not bolstered:
                bolstered = True
                _bolster(table, field, fighter)
        elif foe.can.retort and skill in VERBAL and answer.total >= check.total + RAISE:
            table.note(foe, "retorts", foe.can.retort.rule)
            distract(table, fighter)


def _resisted_with(field: Field, fighter: Fighter, foe: Fighter, skill: str) -> str:
    usual = str(field.rules.skill(skill).get("attribute", "smarts"))
    steps = {name: foe.profile.trait(name).rating.step for name in (usual, "smarts", "strength")}
    if skill == "fighting" and fighter.can.feint and steps["smarts"] < steps[usual]:
        return "smarts"
    if skill == "athletics" and foe.can.brute and steps["strength"] > steps[usual]:
        return "strength"
    return usual


def _beat(table: Table, field: Field, check: Check, foe: Fighter, won: int) -> None:
    fighter = check.fighter
    if table.ask(Choice(fighter.id, "test", f"{foe.name} is left…", EFFECTS)) == "distracted":
        distract(table, foe)
    else:
        expose(table, foe)
    if won < 2:
        return
    shake(table, field, foe, "SA-TEST-1")
    edge = fighter.can.provoke
    if edge and check.trait.key == "taunt" and "provoke" not in fighter.used:
        labels = {"yes": edge.source, "no": "Leave it"}
        if table.ask(Choice(fighter.id, "provoke", f"Provoke {foe.name}?", labels)) == "yes":
            fighter.use("provoke")
            for other in field.fighters:
                other.provoked = "" if other.provoked == fighter.id else other.provoked
            foe.provoked = fighter.id
            table.tell(Entry(fighter, "provokes", "", edge.rule).at(foe))


def _bolster(table: Table, field: Field, fighter: Fighter) -> None:
    labels = {}
    for ally in field.standing:
        if ally.side == fighter.side and ally is not fighter:
            if ally.vulnerable and not ally.stunned:
                labels[f"vulnerable {ally.id}"] = f"{ally.name}: Vulnerable"
            if ally.distracted:
                labels[f"distracted {ally.id}"] = f"{ally.name}: Distracted"
    if labels:
        chosen = table.ask(Choice(fighter.id, "bolster", "What does Bolster clear?", labels))
        state, _, id = chosen.partition(" ")
        setattr(field.by_id[id], state, 0)
        table.note(field.by_id[id], f"is no longer {EFFECTS[state]}", "SA-EDGE-bolster")


class Rally(Check):
    """A die for each ally. The Wild Die stands in for the lowest."""

    def read(self) -> None:
        self.critical = len(self.values) > self.count and self.all_but_fails()
        self.total = max(self.values) + self.bonus
        self.successes = max(self.each())

    def each(self) -> list[int]:
        kept = self.values[: self.count]
        if len(self.values) > self.count:
            kept[kept.index(min(kept))] = max(min(kept), self.values[-1])
        margins = [value + self.bonus - self.need for value in kept]
        return [0 if margin < 0 or self.critical else 1 + margin // RAISE for margin in margins]

    def worth(self) -> int:
        return -1 if self.critical else sum([min(2, each) for each in self.each()])

    def could_improve(self) -> bool:
        return min(self.each()) < 2


def help_from(table: Table, check: Check, successes: int) -> int:
    return min(2, successes) or (BUNGLED if fumbled(table, check) else 0)


def support(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    allies = list(dict.fromkeys(order.targets))
    if allies[1:]:
        _work_the_room(table, field, fighter, order, allies)
        return
    check = action(table, field, fighter, order, order.trait, BITS["support"])
    _ready_support(check, allies)
    _give(table, field, allies[0], help_from(table, check, make(table, field, check)), order)


def _ready_support(check: Check, allies: list[Fighter]) -> None:
    for ally in allies:
        ally.apply(ally.profile.modifiers.get("supported", []), check, check.facts, check.weapon)
    check.most = 1
    check.rule = "SA-TEST-2"


def _work_the_room(
    table: Table, field: Field, fighter: Fighter, order: Order, allies: list[Fighter]
) -> None:
    fighter.done.append("support")
    fighter.use("limited")
    facts = BITS["support"] | facts_named(order.circumstances)
    rally = Rally(table, field, fighter, fighter.profile.trait(order.trait), "support", facts)
    rally.as_action(field, None)
    rally.put(GM_MODIFIER, order.modifier)
    rally.count = len(allies)
    rally.dice = rally.dice[:1] * rally.count + rally.dice[1:]
    _ready_support(rally, [])
    make(table, field, rally)
    bonus = rally.bonus
    for n, ally in enumerate(allies):
        rally.bonus = bonus + ally.figure("supported")
        _give(table, field, ally, help_from(table, rally, rally.each()[n]), order)


def inspire(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    fighter.use("limited")
    check = action(table, field, fighter, order, "battle", BITS["support"])
    _ready_support(check, [])
    bonus = help_from(table, check, make(table, field, check))
    for ally in field.standing:
        if field.commands(fighter, ally):
            _give(table, field, ally, bonus, order)


def _give(table: Table, field: Field, ally: Fighter, bonus: int, order: Order) -> None:
    """It lasts until the ally's next turn ends."""
    if not bonus:
        return
    trait = field.rules.trait_key(order.aids) if order.aids else NEXT_ACTION
    ally.set_support(trait, ally.supports.get(trait, 0) + bonus)
    what = ally.profile.trait(trait).name if trait else "its next action"
    table.note(ally, f"has {ally.supports.get(trait, 0):+d} Support on {what}", "SA-TEST-2")
