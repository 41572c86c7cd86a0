"""Berserk, which is held as an ability while it lasts, and what else ends with a fight."""

from typing import Final

from wilddie.core.questions import Offer
from wilddie.core.table import Table
from wilddie.games.savage.rules.checks import make, skill_check
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import tire
from wilddie.games.savage.rules.injuries import get_over
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.passing import encounter_ends, take_a_drink
from wilddie.games.savage.rules.rulebook import FOR_THIS_FIGHT

RAGING: Final = "Raging"


def provoke_rage(table: Table, field: Field, fighter: Fighter) -> None:
    """It has just been Shaken or wounded by damage."""
    edge = fighter.can.berserk
    if edge is None or fighter.can.raging or fighter.out:
        return
    check = skill_check(table, field, fighter, "smarts", "keep calm")
    check.most = 0
    check.rule = edge.rule
    check.outcomes = ["sees red", "keeps calm"]
    calm = make(table, field, check)
    if not calm or table.offer(Offer(fighter.id, "rage", "Go Berserk anyway", check)):
        fighter.gain("abilities", {"name": RAGING})
        table.note(fighter, "goes Berserk", edge.rule)


def rage_on(table: Table, field: Field, fighter: Fighter) -> None:
    """A turn of its rage has passed."""
    rounds = fighter.can.raging.amount if fighter.can.raging else 0
    fighter.rage += 1
    if rounds and fighter.rage % rounds == 0:
        tire(table, field, fighter)
        if fighter.rage > rounds:
            _end_rage(table, fighter)


def calm_down(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    fighter.use("calm")
    check = skill_check(table, field, fighter, "smarts", "calm down")
    check.add(field.terms.calming)
    check.most = 0
    if make(table, field, check):
        _end_rage(table, fighter)


def _end_rage(table: Table, fighter: Fighter) -> None:
    fighter.lose(RAGING)
    fighter.rage = 0
    table.note(fighter, "is no longer Berserk")


def drink(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    fighter.done.append("drink")
    take_a_drink(table, fighter)


def wind_down(table: Table, fighter: Fighter) -> None:
    """The fight is over."""
    if fighter.can.raging:
        _end_rage(table, fighter)
    encounter_ends(table, fighter)
    if fighter.can.hesitant:
        get_over(table, fighter, FOR_THIS_FIGHT)
