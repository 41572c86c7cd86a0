"""Free attacks: on withdrawal, by First Strike and by Counterattack; and Danger Sense."""

from typing import Final

from wilddie.core.questions import Choice, Ticks
from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.games.savage.rules.aiming import aim_at
from wilddie.games.savage.rules.attack_roll import Attack
from wilddie.games.savage.rules.checks import make, skill_check
from wilddie.games.savage.rules.damage import land_all
from wilddie.games.savage.rules.facts import MELEE
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.firing import fire
from wilddie.games.savage.rules.hands import melee_weapon
from wilddie.games.savage.rules.melee import in_reach
from wilddie.games.savage.rules.orders import Order, ordinary_attack
from wilddie.games.savage.rules.sights import is_unaware
from wilddie.games.savage.rules.weapons import Weapon

UNFORESEEN: Final = -2  # on Danger Sense's Notice, where nobody else would get a roll
_UNSEEN: Final = ("drop", "unaware")


class FreeAttackQuestion(Choice):
    def __init__(self, fighter: Fighter, foe: Fighter, edge: Term) -> None:
        labels = {"attack": edge.source, "no": "Let it go"}
        super().__init__(fighter.id, "free attack", "", labels)
        self.fighter = fighter
        self.foe = foe
        self.edge = edge

    def stands(self) -> bool:
        return self.fighter.can_react() and not self.foe.out

    def prompt(self) -> str:
        return f"{self.fighter.name} may attack {self.foe.name} with {self.edge.source}."


def wants_free_attack(table: Table, fighter: Fighter, foe: Fighter, edge: Term) -> bool:
    question = FreeAttackQuestion(fighter, foe, edge)
    return question.stands() and table.ask(question) == "attack"


def free_attack(
    table: Table, field: Field, fighter: Fighter, foe: Fighter, why: str, term: Term | None = None
) -> None:
    """One plain blow, whatever Edges or second weapons the attacker has."""
    weapon = _weapon_at(field, fighter, foe)
    order = ordinary_attack(fighter, foe, weapon)
    attack = aim_at(table, field, fighter, weapon, order, [foe], 0.0)
    attack.purpose = why
    if term is not None:
        attack.add(term)
    if fighter.trapped and weapon.index == fighter.off_hand and not fighter.can.ambidextrous:
        attack.add(field.terms.off_hand)
    elif fighter.held_by and not fighter.trapped:
        held = field.terms.grappled
        attack.add(Term(held.source, held.amount, held.rule, "ruling"))
    attack.press_advantage(field, foe, attack)
    land_all(table, field, fire(table, field, attack))
    counterattack(table, field, attack)


def _weapon_at(field: Field, fighter: Fighter, foe: Fighter) -> Weapon:
    far = field.rules.free_attacks_at_reach and not field.space.adjacent(fighter, foe)
    return melee_weapon(field, fighter, field.space.distance(fighter, foe) if far else 0.0)


def _reaches(field: Field, fighter: Fighter, foe: Fighter) -> bool:
    return in_reach(field, fighter, foe, _weapon_at(field, fighter, foe).reach)


def counterattack(table: Table, field: Field, attack: Attack) -> None:
    if not attack.facts & MELEE:
        return
    for n, grade in enumerate(attack.grades):
        if grade:
            continue
        defender = attack.shots[n].target
        edge = defender.can.counterattack
        if edge is None or defender.side == attack.fighter.side:
            continue
        times = defender.can.counterattacks
        if defender.countered >= (times.amount if times else 1):
            continue
        close = _reaches(field, defender, attack.fighter)
        if close and wants_free_attack(table, defender, attack.fighter, edge):
            defender.countered += 1
            free_attack(table, field, defender, attack.fighter, edge.source, edge)


def break_cover(field: Field, fighter: Fighter, foe: Fighter) -> None:
    """It has come into melee, so the cover that was declared against this foe is behind it."""
    if field.space.declared_cover(foe, fighter):
        field.space.declare_cover(foe, fighter, 0)


def first_strikers(field: Field, fighter: Fighter, others: list[Fighter]) -> list[Fighter]:
    """Those of them who would get a First Strike if it came closer."""
    return [
        foe
        for foe in others
        if foe.can.first_strike and foe.side != fighter.side and not _reaches(field, foe, fighter)
    ]


def arrive(table: Table, field: Field, fighter: Fighter, waiting: list[Fighter]) -> list[Fighter]:
    """The fighter has moved. Returns which of the `first_strikers` it is still too far from."""
    near = [foe for foe in waiting if _reaches(field, foe, fighter)]
    for foe in near:
        edge = foe.can.first_strike
        ready = edge is not None and foe.first_strikes < edge.amount
        if edge and ready and wants_free_attack(table, foe, fighter, edge):
            foe.first_strikes += 1
            free_attack(table, field, foe, fighter, edge.source)
    return [foe for foe in waiting if foe not in near]


def leave_melee(
    table: Table, field: Field, fighter: Fighter, foes: list[Fighter], chosen: bool
) -> None:
    """SH-MELEE-2. If their order is `chosen`, an Edge that denies an attack denies the first."""
    foes = [foe for foe in foes if foe.can_react() and foe.side != fighter.side]
    if not foes:
        return
    if fighter.running_by:
        table.note(fighter, "runs on, drawing no free attacks", "SH-EDGE-attack-on-the-run")
        return
    feint = fighter.can.feint_and_run
    if feint and "defend" in fighter.stance:
        foes = _deny(table, fighter, foes, 1, feint, chosen)
    sure = fighter.can.sure_extraction
    if sure and foes:
        foes = _deny(table, fighter, foes, sure.amount, sure, chosen)
    extraction = fighter.can.extraction
    if extraction and foes:
        check = skill_check(table, field, fighter, "agility", "extraction")
        check.most = 1
        successes = make(table, field, check)
        count = extraction.amount if successes > 1 else successes
        foes = _deny(table, fighter, foes, count, extraction, chosen) if count else foes
    for foe in foes:
        if foe.can_react() and not fighter.out:
            free_attack(table, field, foe, fighter, "Free attack")


def _deny(
    table: Table, fighter: Fighter, foes: list[Fighter], count: int, edge: Term, chosen: bool
) -> list[Fighter]:
    """Returns the foes who keep their free attacks."""
    ids = [foe.id for foe in foes[:count]]
    if len(foes) > count and not chosen:
        names = {foe.id: foe.name for foe in foes}
        text = f"{edge.source}: who gets no free attack? Tick {count}."
        ids = table.ask(Ticks(fighter.id, edge.source, text, names, ids))[:count]
    denied = ", ".join([foe.name for foe in foes if foe.id in ids]) or "nobody"
    verb = "feints past" if edge is fighter.can.feint_and_run else "slips away from"
    table.note(fighter, f"{verb} {denied}", edge.rule)
    return [foe for foe in foes if foe.id not in ids]


def sense_danger(table: Table, field: Field, order: Order) -> None:
    """SA-EDGE-danger-sense. One who is surprised has had a roll already (ruling)."""
    target = order.targets[0]
    edge = target.can.danger_sense
    if edge is None or is_unaware(target) or not any(flag in _UNSEEN for flag in order.flags):
        return
    check = skill_check(table, field, target, "notice", "sense danger")
    check.put(edge, UNFORESEEN)
    check.most = 0
    check.rule = edge.rule
    check.outcomes = ["caught unawares", "senses it coming"]
    if make(table, field, check):
        order.flags = [flag for flag in order.flags if flag not in _UNSEEN]
