"""Distracted, Vulnerable, Stunned, Entangled and Bound (SA-COND)."""

from typing import Final

from wilddie.core.table import Table
from wilddie.games.savage.rules.checks import Check, make
from wilddie.games.savage.rules.facts import RECOVERING
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import BOUND, NO_SUPPORT, Fighter

GRIPS: Final = ("free", "Entangled", "Bound")


def until_next_turn_ends(fighter: Fighter) -> int:
    return 2 if fighter.begun and not fighter.holding else 1


def distract(table: Table, fighter: Fighter) -> None:
    fighter.distracted = until_next_turn_ends(fighter)
    table.note(fighter, "is Distracted", "SA-COND-distracted")


def expose(table: Table, fighter: Fighter) -> None:
    if not fighter.vulnerable:
        table.note(fighter, "is Vulnerable", "SA-COND-vulnerable")
    fighter.vulnerable = until_next_turn_ends(fighter)


def wear_off(fighter: Fighter) -> None:
    """Its turn ends."""
    fighter.distracted = max(0, fighter.distracted - 1)
    fighter.vulnerable = max(1 if fighter.stunned else 0, fighter.vulnerable - 1)
    fighter.supports = NO_SUPPORT


def lose_hold(field: Field, fighter: Fighter) -> None:
    """The turn that it was holding is lost, even if it was about to take it (SH-INIT-5)."""
    fighter.holding = fighter.begun = False
    field.unqueue([fighter])


def stun(table: Table, field: Field, fighter: Fighter) -> None:
    if fighter.out or not fighter.profile.acts:
        return
    if fighter.holding:
        lose_hold(field, fighter)
    if field.spells:
        field.jolts.setdefault(fighter.id, 0)
    fighter.stunned = fighter.prone = True
    fighter.crouching = False
    fighter.distracted = fighter.vulnerable = until_next_turn_ends(fighter)
    for other in field.standing:
        if other.held_by == fighter.id:
            set_free(field, other)
    table.note(fighter, "is Stunned", "SA-COND-stunned")


def come_to(table: Table, field: Field, fighter: Fighter) -> None:
    """The free roll that opens a Stunned figure's turn."""
    check = Check(table, field, fighter, fighter.profile.vigor, "come to", RECOVERING)
    check.most = 1
    check.rule = "SA-COND-stunned"
    check.outcomes = [
        "still Stunned",
        "no longer Stunned, but Vulnerable through its next turn",
        "no longer Stunned, and Vulnerable for this turn only",
    ]
    successes = make(table, field, check)
    if successes:
        fighter.stunned = False
        fighter.vulnerable = 1 if successes > 1 else 2


def set_grip(field: Field, fighter: Fighter, grip: int, holder: str) -> None:
    """`grip` is 0, ENTANGLED or BOUND. With no holder, it is a net or the like that holds."""
    touched = [field.by_id[id] for id in (fighter.held_by, holder) if id]
    fighter.bound = grip
    fighter.held_by = holder
    fighter.trapped = False
    for each in touched:
        each.pinning = any(f.held_by == each.id and f.bound == BOUND for f in field.fighters)


def set_free(field: Field, fighter: Fighter) -> None:
    set_grip(field, fighter, 0, "")


def expose_if_engaged(table: Table, field: Field, fighter: Fighter) -> None:
    """SA-RANGE-6: for one who fires at someone further off."""
    if field.rules.engaged_fire_exposes and not fighter.aboard and (foes := field.next_to(fighter)):
        hidden = table.hidden()  # who would be given away by it
        if any(foe.id not in hidden for foe in foes):
            expose(table, fighter)
