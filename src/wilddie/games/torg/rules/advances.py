"""What a hero's advances cost in possibilities."""

from collections import Counter

from wilddie.core.data import Json, slug
from wilddie.games.torg.rules.book import Book, Skill


def advance_cost(skill: Skill, adds: int, teacher: bool = False, foreign: bool = False) -> int:
    """Possibilities for the next add after these: TG-MAKE-new-skill and TG-MAKE-raise."""
    if adds:
        return adds + 1
    taught, alone = (2, 5) if skill.unskilled else (5, 10)
    return (taught if teacher else alone) * (2 if foreign else 1)


def advances_cost(sheet: Json, book: Book) -> int:
    """What all of the sheet's advances came to."""
    adds, paid = starting_adds(sheet, book), 0
    for bought in sheet.get("advances", []):
        skill = book.skill(bought["skill"])
        terms = (bought.get("teacher", False), bought.get("foreign", False))
        paid += advance_cost(skill, max(adds[skill.key], 0), *terms)
        adds[skill.key] += 1
    return paid


def starting_adds(sheet: Json, book: Book) -> dict[str, int]:
    adds = Counter({slug(name): adds for name, adds in sheet.get("skills", {}).items()})
    adds.subtract(book.skill(advance["skill"]).key for advance in sheet.get("advances", []))
    return dict(adds)
