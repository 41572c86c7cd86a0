"""The dice of one roll: the first die, its roll-agains, and the extra dice."""

from typing import Final

from wilddie.core.rolls import Die, Roll
from wilddie.core.table import Table

LEAST_EXTRA: Final = 10
AGAIN: Final[list[tuple[int, ...]]] = [(), (10,), (10, 20)]


def again_on(rated: bool, skilled: bool) -> tuple[int, ...]:
    """TG-ROLL-again."""
    return AGAIN[int(rated) + int(skilled)]


class D20(Roll):
    def __init__(self, who: str, purpose: str, die: Die, text: str, explaining: bool) -> None:
        super().__init__(who, purpose, [die], explaining)
        self.text = text

    def title(self) -> str:
        again = " or ".join([str(face) for face in self.dice[0].again])
        return f"{self.text}, rolled again on {again}" if again else self.text


class Throw:
    """A die total as it grows, in the order of TG-ROLL-order."""

    def __init__(self, who: str, again: tuple[int, ...], up: bool, stymied: bool) -> None:
        self.who = who
        self.again = again
        self.up = up and not stymied  # TG-CONR-cancel
        self.stymied = stymied and not up  # until an extra roll is lost
        self.rolls: list[Roll] = []
        self.die_total = 0
        self.need = 0  # the die total that succeeds, where it is shown

    def begin(self, table: Table, title: str, need: int) -> None:
        die = Die(20, () if self.stymied else self.again)
        roll = D20(self.who, "action", die, title, table.explaining)
        self.need = need
        roll.need = 0 if self.up else need  # the Up die is still to come
        table.roll(roll)
        self.rolls.append(roll)
        self.die_total = roll.values[0]
        if self.stymied and self.die_total in self.again:
            self.lose_roll(table)
        if self.up:
            self.add_die(table, "Up")

    def add_die(self, table: Table, source: str) -> None:
        """TG-POSS-roll."""
        if self.stymied:
            self.lose_roll(table)
            return
        title = f"{source} die, which counts as at least {LEAST_EXTRA}"
        roll = D20(self.who, source.lower(), Die(20, self.again, source), title, table.explaining)
        short = self.need - self.die_total
        if short > 0:
            roll.need = short if short > LEAST_EXTRA else 1
        table.roll(roll)
        self.rolls.append(roll)
        self.die_total += max(roll.values[0], LEAST_EXTRA)

    def lose_roll(self, table: Table) -> None:
        """TG-CONR-stymied."""
        self.stymied = False
