"""The Injury Table (SC-INJURY, SA-INJURY). An injury is a Hindrance gained in play."""

from typing import Final

from wilddie.core.table import Table
from wilddie.games.savage.rules.chance import roll_plain
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, FOR_A_DAY, UNTIL_HEALED

RULE: Final = "SC-INJURY"
CALLED_PLACES: Final = {"arms": "arm", "legs": "leg", "head": "head"}


def injure(table: Table, field: Field, fighter: Fighter, lasts: str, called: str) -> None:
    """`called` is the place that a Called Shot hit, if one did."""
    rules, cited = field.rules, field.rules.citation("injury")
    place = CALLED_PLACES.get(called, "")
    if not place:
        place = rules.charts["injury"].read(roll_plain(table, fighter, "Injury Table", 6, 2))
    if place in ("torso", "head"):
        chart = rules.charts[f"{place}_injury"]
        place = chart.read(roll_plain(table, fighter, f"{place} injury", 6))
    name = f"Injury ({place.title()})" if place in ATTRIBUTES else _first_lacking(fighter, place)
    if name:
        name = f"{name[:-1]}, {lasts})" if name.endswith(")") else f"{name} ({lasts})"
        fighter.gain("hindrances", name)
        table.note(fighter, f"gains {name}", cited.rule, cited.mark)
    else:
        table.note(
            fighter,
            f"has an injury ({place}, {lasts}) that changes no roll",
            cited.rule,
            cited.mark,
        )


def _first_lacking(fighter: Fighter, place: str) -> str:
    profile = fighter.profile
    names: list[str] = profile.rules.data.get("injuries", {}).get(place, [])
    found = ""
    for name in reversed(names):
        wanted = profile.rules.feature("hindrances", name)
        same = [held for held in profile.features if held.name == wanted.name]
        if any(wanted.severity != "major" or held.severity == "major" for held in same):
            break
        found = name
    return found


def get_over(table: Table, fighter: Fighter, lasts: str) -> None:
    for name in fighter.outlast(lasts):
        table.note(fighter, f"is rid of {name}", RULE)


def heal_injuries(table: Table, fighter: Fighter) -> None:
    """Call when wounds are taken off."""
    if not fighter.wounds:
        get_over(table, fighter, UNTIL_HEALED)
        get_over(table, fighter, FOR_A_DAY)
