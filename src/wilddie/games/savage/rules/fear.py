"""Fear rolls and the Fright Table (SC-FEAR)."""

from typing import Final

from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.games.savage.rules.chance import roll_plain
from wilddie.games.savage.rules.checks import Check, make, skill_check
from wilddie.games.savage.rules.conditions import distract, expose, stun
from wilddie.games.savage.rules.facts import BITS, INCAPACITATION, RESISTING
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import shake, take_out
from wilddie.games.savage.rules.movement import flee
from wilddie.games.savage.rules.passing import THE_ENCOUNTER, tire_for
from wilddie.games.savage.rules.physique import amount
from wilddie.games.savage.rules.rerolls import fumbled
from wilddie.games.savage.rules.rulebook import FOR_THIS_FIGHT

RULE: Final = "SC-FEAR"
FEARING: Final = BITS["fear"] | RESISTING
GAINED: Final = {
    "minor-phobia": "Phobia (Minor)",
    "major-phobia": "Phobia (Major)",
    "marked": "Marked by Fear",
    "stunned": "Marked by Fear",
    "hesitant": f"Hesitant ({FOR_THIS_FIGHT})",
}


def face_fear(
    table: Table,
    field: Field,
    fighter: Fighter,
    source: Term,
    of: Fighter | None = None,
    facts: int = 0,
) -> None:
    """Against terror."""
    if open_to_fear(table, [fighter], False):
        check = skill_check(table, field, fighter, field.rules.fear_trait, "fear", facts | FEARING)
        check.target = of  # which keeps its Fear from the players
        check.add(source)
        try_nerve(table, field, check, [fighter], source, False)


def open_to_fear(table: Table, fighters: list[Fighter], gore: bool) -> list[Fighter]:
    """Those who have to roll."""
    afraid = []
    for fighter in fighters:
        unmoved = fighter.can.fearless or (fighter.can.unmoved_by_gore if gore else None)
        if unmoved:
            table.note(fighter, f"is unmoved: {unmoved.source}", unmoved.rule)
        else:
            afraid.append(fighter)
    return afraid


def try_nerve(
    table: Table, field: Field, check: Check, afraid: list[Fighter], source: Term, gore: bool
) -> None:
    """The one roll stands for them all. `source` is in it already."""
    check.most = 0
    check.rule = RULE
    check.outcomes = ["nerve fails", "nerve holds"]
    if make(table, field, check):
        return
    for fighter in afraid:
        if gore:
            _sicken(table, field, fighter, check, source)
        elif fighter.profile.wild:
            badly = field.rules.fright_on_critical_failure and fumbled(table, check)
            _fright(table, field, fighter, source, 2 if badly else 0)
        else:
            flee(table, field, fighter)
            shake(table, field, fighter, RULE)


def _sicken(table: Table, field: Field, fighter: Fighter, check: Check, source: Term) -> None:
    by_critical = field.rules.fright_on_critical_failure
    badly = fumbled(table, check) if by_critical else check.values[0] == 1
    shake(table, field, fighter, RULE)
    stomach = skill_check(table, field, fighter, "vigor", "nausea", BITS["fatigue"] | RESISTING)
    stomach.most = 0
    if by_critical or not make(table, field, stomach):
        tire_for(table, field, fighter, THE_ENCOUNTER)
    if badly:
        _fright(table, field, fighter, source)


def _fright(table: Table, field: Field, fighter: Fighter, source: Term, worse: int = 0) -> None:
    cited = field.rules.citation("fright")
    total = roll_plain(table, fighter, "Fright Table", 20, 1, cited) + max(0, -source.amount)
    result = field.rules.charts["fright"].read(total + worse + amount(fighter.can.fright_shift))
    if fighter.out:
        return
    if result == "hesitant" and fighter.can.hesitant:
        result = "panic"
    if result == "adrenaline":
        fighter.adrenaline = True
        table.note(fighter, "gets a surge of adrenaline for the next action", RULE)
    elif result == "heart-attack":
        _heart_attack(table, field, fighter)
    elif result == "distracted":
        distract(table, fighter)
    elif result == "vulnerable":
        expose(table, fighter)
    elif result == "stunned":
        stun(table, field, fighter)
    if result in GAINED:
        fighter.gain("hindrances", GAINED[result])
        table.note(fighter, f"gains {GAINED[result]}", RULE)
    if result == "panic":
        flee(table, field, fighter)
    if result in ("shaken", "panic", "marked"):
        shake(table, field, fighter, RULE)


def _heart_attack(table: Table, field: Field, fighter: Fighter) -> None:
    facts = RESISTING if field.rules.heart_attack_stuns else RESISTING | INCAPACITATION
    check = skill_check(table, field, fighter, "vigor", "heart attack", facts)
    check.add(field.terms.heart_attack)
    check.most = 0
    survives = make(table, field, check)
    if survives and field.rules.heart_attack_stuns:
        stun(table, field, fighter)
    elif survives:
        shake(table, field, fighter, RULE)
        fighter.frozen = roll_plain(table, fighter, "rounds before recovering", 4)
    else:
        fighter.dies_in = roll_plain(table, fighter, "rounds left to live", 6, 2)
        take_out(table, field, fighter, "dying", RULE)


def meet(table: Table, field: Field, newcomers: list[Fighter]) -> None:
    """Everyone rolls once, against the worst Fear that is new to them."""
    fearsome = [fighter for fighter in field.standing if fighter.can.fear and not fighter.lurking]
    if not fearsome:
        return
    for fighter in field.standing[:]:
        worst: Term | None = None
        feared: Fighter | None = None
        for foe in fearsome:
            fear = foe.can.fear
            new = foe in newcomers or fighter in newcomers
            seen = new and foe.side != fighter.side and field.space.sees(fighter, foe)
            if fear and seen and (worst is None or -abs(fear.amount) < worst.amount):
                worst = Term(f"Fear of {foe.profile.name}", -abs(fear.amount), fear.rule)
                feared = foe
        if worst is not None and not fighter.out:
            face_fear(table, field, fighter, worst, feared)
