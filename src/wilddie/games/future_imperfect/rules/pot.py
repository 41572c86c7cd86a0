"""The pot of story chips. Every chip that a Hero gains or spends passes through it."""

from math import comb

from wilddie.core.data import Json
from wilddie.core.questions import Choice
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.games.future_imperfect.rules.book import COLOURS, level_of


def chips_from(saved: Json) -> dict[str, int]:
    return {colour: int(saved.get(colour, 0)) for colour in COLOURS}


class Pot:
    """Until it is `counted`, nothing is known of what it holds and each draw is asked for.

    A chip that is named or awarded when the pot has none is `owed`, and the next one of that
    colour to come back settles the debt.
    """

    def __init__(self, saved: Json) -> None:
        self.counted: bool = saved.get("counted", False)
        self.real: bool = saved.get("real", False)  # the table draws from a bag of its own
        self.chips = chips_from(saved.get("chips", {}))
        self.owed = chips_from(saved.get("owed", {}))

    def save(self) -> Json:
        chips, owed = dict(self.chips), dict(self.owed)
        return {"counted": self.counted, "real": self.real, "chips": chips, "owed": owed}

    def size(self) -> int:
        return sum(self.chips.values())

    def take(self, colour: str) -> None:
        if self.chips[colour]:
            self.chips[colour] -= 1
        elif self.counted:
            self.owed[colour] += 1

    def put(self, colour: str) -> None:
        if self.owed[colour]:
            self.owed[colour] -= 1
        elif self.counted:
            self.chips[colour] += 1

    def draw(self, table: Table, who: str, count: int, why: str) -> list[str]:
        """FI-CHIP-4: the colours seen, best first. The best has left the pot; the rest have not."""
        if self.real or not self.size():
            drawn = [table.ask(_Draw(self, who, count, why))]
        else:
            bag = [colour for colour in COLOURS for _ in range(self.chips[colour])]
            drawn = []
            while bag and len(drawn) < count:
                drawn.append(bag.pop(table.pick(who, "chip", len(bag))))
            drawn.sort(key=level_of, reverse=True)
        self.take(drawn[0])
        return drawn

    def best_of(self, count: int) -> dict[str, float]:
        """The chance that each colour is the best of a draw. Empty if the pot is, or uncounted."""
        count = min(count, self.size())
        chances: dict[str, float] = {}
        below = 0
        for colour in COLOURS if count else ():
            up_to = below + self.chips[colour]
            chances[colour] = (comb(up_to, count) - comb(below, count)) / comb(self.size(), count)
            below = up_to
        return chances


class _Draw(Choice):
    def __init__(self, pot: Pot, who: str, count: int, why: str) -> None:
        super().__init__(who, "chip")
        self.pot = pot
        self.count = count
        self.why = why

    def prompt(self) -> str:
        if self.pot.counted and not self.pot.size():
            return f"{self.why}: the pot is empty, so the Master names the colour."
        which = "Which colour is it?" if self.count == 1 else "Which is the best?"
        return f"{self.why}: draw {counted(self.count, 'chip')}. {which}"

    def options(self) -> dict[str, str]:
        pot = self.pot
        return {c: c.capitalize() for c in COLOURS if pot.chips[c] or not pot.size()}
