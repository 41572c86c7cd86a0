"""Decks, and the ordinary playing cards."""

from typing import Final

from wilddie.core.data import Json
from wilddie.core.table import Table

# Cards are numbers, and a higher one goes first: 0 is the 2 of Clubs, 51 the Ace of Spades.
BLACK_JOKER: Final = 52
RED_JOKER: Final = 53
PLAYING_CARDS: Final = 54
RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS: Final = "♣♦♥♠"
_NUMBERS: Final = list(range(PLAYING_CARDS))  # quicker to copy than to count


def card_name(card: int) -> str:
    if card >= BLACK_JOKER:
        return "Red Joker" if card == RED_JOKER else "Black Joker"
    return RANKS[card // 4] + SUITS[card % 4]


def card_value(card: int) -> int:
    """2 to 14, or 15 for a Joker."""
    return card // 4 + 2


class Deck:
    """Cards are chosen as they are drawn, so the saved state gives away no order."""

    def __init__(self, size: int) -> None:
        self.pile = _NUMBERS[:size] if size <= PLAYING_CARDS else list(range(size))
        self.discards: list[int] = []
        self.stacked: list[int] = []

    def draw(self, table: Table, who: str) -> int:
        """A card, or -1 if all are in play. An empty pile is refilled from the discards."""
        if self.stacked:
            return self.stacked.pop(0)
        if not self.pile:
            self.shuffle()
            if not self.pile:
                return -1
        pile = self.pile
        at = table.pick(who, "card", len(pile))
        card = pile[at]
        pile[at] = pile[-1]
        pile.pop()
        return card

    def stack(self, cards: list[int]) -> None:
        """Put cards from the pile on top, to be drawn in this order in a staged fight."""
        for card in cards:
            self.pile.remove(card)
            self.stacked.append(card)

    def shuffle(self) -> None:
        self.pile += self.discards
        self.discards = []

    def save(self) -> Json:
        return {"pile": self.pile[:], "discards": self.discards[:], "stacked": self.stacked[:]}

    def load(self, saved: Json) -> None:
        self.pile = list(saved["pile"])
        self.discards = list(saved["discards"])
        self.stacked = list(saved["stacked"])
