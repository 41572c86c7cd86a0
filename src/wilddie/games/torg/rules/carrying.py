"""A hero brings into a scene what it has kept from the last."""

from copy import copy
from typing import Final

from wilddie.core.data import Json
from wilddie.games.torg.rules import hands
from wilddie.games.torg.rules.advances import advances_cost
from wilddie.games.torg.rules.book import Book
from wilddie.games.torg.rules.fighter import BLANK, Fighter
from wilddie.games.torg.rules.state import State

KEPT: Final = [
    *["adds_lost", "shock", "wounds", "k", "k_rested", "o", "bleeding", "disconnected"],
    *["stories", "lasting", "critical_used"],
]


def possibilities_of(sheet: Json, kept: Json, book: Book) -> int:
    """What was kept, less any advances that the sheet has gained since."""
    if "possibilities" not in kept:
        return int(sheet.get("possibilities", 0))
    return max(int(kept["possibilities"] + kept["paid"]) - advances_cost(sheet, book), 0)


def restore(fight: State, who: Fighter, kept: Json) -> None:
    if not kept:
        return
    for name in KEPT:
        setattr(who, name, copy(kept.get(name, BLANK[name])))
    who.cosm = kept["cosm"] or who.cosm
    who.adds_lost = min(who.adds_lost, who.adds.get("reality", 0))
    who.possibilities = possibilities_of(who.sheet, kept, fight.book)
    who.gone = ""
    who.settle()
    fight.glory = max(fight.glory, kept["glory"])
    fight.deck.pile += who.hand + who.subplots  # those on the sheet, which the night's replace
    who.hand, who.subplots = [], []
    hold(fight, who, kept["cards"])


def hold(fight: State, who: Fighter, cards: list[int]) -> None:
    """A card that was dealt to someone else while this hero was away is lost."""
    for card in cards:
        if fight.tracked and card in fight.deck.pile:
            hands.withdraw(fight, card)
            hands.give(fight, who, card)
