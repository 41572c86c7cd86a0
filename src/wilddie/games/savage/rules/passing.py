"""What wears off: Fatigue with a time on it, strong drink, study and a rigged charge."""

from typing import Final

from wilddie.core.table import Table
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import tire
from wilddie.games.savage.rules.weapons import Weapon

EMBOLDENED: Final = "Emboldened"
STUDIED: Final = "Studied"
RIGGED: Final = "Rigged charge"
THE_ENCOUNTER: Final = 0  # in place of a count of hours
HANGOVER: Final = 4
HOURS_A_DAY: Final = 24


def tire_for(
    table: Table, field: Field, fighter: Fighter, hours: int, can_fell: bool = True
) -> None:
    """A level of Fatigue that goes after that long, and no sooner by itself."""
    before = fighter.fatigue
    tire(table, field, fighter, can_fell)
    if fighter.fatigue > before:
        fighter.fleeting = [*fighter.fleeting, hours]


def _recover(table: Table, fighter: Fighter, hours: int, others: int, rule: str) -> None:
    """The timed levels that run out go, and so many of the `others`."""
    timed = fighter.fleeting[: fighter.fatigue]
    fighter.fleeting = [left - hours for left in timed if left > hours]
    fatigue = len(fighter.fleeting) + max(0, fighter.fatigue - len(timed) - others)
    if fatigue < fighter.fatigue:
        fighter.fatigue = fatigue
        table.note(fighter, f"now has {fatigue or 'no'} Fatigue", rule)


def rigged_charge(fighter: Fighter) -> Weapon | None:
    for weapon in fighter.profile.weapons:
        if weapon.name == RIGGED and fighter.ammo[weapon.index]:
            return weapon
    return None


def encounter_ends(table: Table, fighter: Fighter) -> None:
    _recover(table, fighter, THE_ENCOUNTER, 0, "SC-FEAR")
    charge = rigged_charge(fighter)
    if charge is not None:
        fighter.ammo[charge.index] = 0
        table.note(fighter, "the rigged charge is of no more use", "SA-EDGE-mcgyver")


def hour_passes(table: Table, field: Field, fighter: Fighter) -> None:
    hourly = field.rules.fatigue_per_hour
    _recover(table, fighter, 1, hourly, "SA-FATIGUE-1" if hourly else "SC-FATIGUE-1")
    fighter.studying = ""
    drink = fighter.can.emboldened
    if drink:
        fighter.lose(EMBOLDENED)
        table.note(fighter, f"sobers up, and is tired for {HANGOVER} hours", drink.rule, drink.mark)
        tire_for(table, field, fighter, HANGOVER, False)


def go_without(table: Table, field: Field, fighter: Fighter, days: int) -> None:
    """Dependency: a level of Fatigue a day."""
    need = fighter.can.dependency
    if need:
        table.note(fighter, f"goes without what it needs: {need.source}", need.rule)
        for _ in range(days):
            if not fighter.out:
                tire_for(table, field, fighter, HOURS_A_DAY)


def take_a_drink(table: Table, fighter: Fighter) -> None:
    fighter.gain("abilities", {"name": EMBOLDENED})
    drink = fighter.can.emboldened
    if drink:
        table.note(fighter, "takes a stiff drink, good for an hour", drink.rule, drink.mark)
