"""Dice that are not trait rolls."""

from wilddie.core.entries import Entry
from wilddie.core.rolls import Die, Roll, Term
from wilddie.core.table import Table
from wilddie.games.savage.rules.fighter import Fighter


def roll_plain(
    table: Table,
    fighter: Fighter,
    purpose: str,
    sides: int,
    count: int = 1,
    cited: Term | None = None,
) -> int:
    """Dice that do not ace, as for a table."""
    roll = Roll(fighter.id, purpose, [Die(sides)] * count, table.explaining)
    roll.summed = True
    table.roll(roll)
    if table.explaining:
        entry = (
            Entry(fighter, purpose, "", cited.rule, cited.mark)
            if cited
            else Entry(fighter, purpose)
        )
        if not fighter.player:  # players are not shown a foe's dice, which are all that this says
            entry.secret(fighter)
        table.tell(entry.rolled(roll, roll.values))
    return roll.values[0]
