"""What Size, Strength and Edges make of a character's body, weapons and load."""

import math
import re
from typing import Final

from wilddie.core.data import Json
from wilddie.core.rolls import Term
from wilddie.games.savage.rules.behaviours import Behaviours
from wilddie.games.savage.rules.modifiers import Modifier
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.rulebook import Rules

MOST_LOAD_PENALTY: Final = 4
CRUSHING_LOAD: Final = 3  # times the limit, from which Pace is 1
# The least Size of each Scale above Tiny, whose modifier is -6. Each adds 2 (SA-SIZE-1).
SCALES: Final = [-3, -2, -1, 4, 8, 12]


def amount(term: Term | None) -> int:
    return term.amount if term else 0


def scale_of(size: int) -> int:
    return 2 * len([least for least in SCALES if size >= least]) - 6


def bulked(size: int, bulk: int) -> int:
    """Edges and Hindrances move Size only between -1 and 3."""
    return max(min(size, -1), min(max(size, 3), size + bulk))


def stepped(rating: Rating, steps: int) -> Rating:
    moved = Rating.at_step(rating.step + steps)
    return Rating(moved.sides, rating.plus) if max(moved.sides, rating.sides) < 12 else moved


def honed(item: Json, steps: int) -> Json:
    """Bare hands or claws, with their die so many steps higher."""
    match = re.fullmatch(r"Str(?:\+d(4|6|8|10|12))?", item["damage"])
    natural = "natural" in item.get("tags", []) and not item.get("range")
    if not (steps and match and natural):
        return item
    step = (Rating(int(match[1])).step if match[1] else 0) + steps
    return {**item, "damage": f"Str+d{Rating.at_step(step).sides}"}


class Burden:
    """SC-ENC-1 and SA-ENC-1. `modifiers` holds what it does, by what it does it to."""

    def __init__(self, rules: Rules, can: Behaviours, strength: Rating, carried: float) -> None:
        self.modifiers: list[tuple[str, Modifier]] = []
        self.rules = rules
        self.step = strength.step + amount(can.strong_back)
        self.armor_step = self.step - amount(can.ill_fitting)
        per_side = can.load.amount if can.load else rules.load_per_strength
        self.limit = max(1, rules.load_per_step * self.step or per_side * strength.sides)
        over = math.ceil(carried / self.limit) - 1
        self.penalty = max(0, min(1 if rules.load_per_step else MOST_LOAD_PENALTY, over))
        self.crushing = rules.load_per_step > 0 and carried >= CRUSHING_LOAD * self.limit
        if self.penalty and rules.load_per_step:
            term = rules.terms.encumbrance
            self.modifiers = [(to, Modifier(term)) for to in ("pace", "running", "agility-skills")]
            self.modifiers.append(("vigor", Modifier(term, {"when": ["fatigue"]})))

    def wear(self, worn: list[Json], layered: bool) -> None:
        """SA-ENC-2."""
        steps = [Rating.read(i["min_strength"]).step for i in worn if i.get("min_strength")]
        short = max(steps) + layered - self.armor_step if steps else 0
        if short > 0:
            each = self.rules.terms.heavy_armor
            term = Term(each.source, each.amount * short, each.rule, each.mark)
            self.modifiers += [(to, Modifier(term)) for to in ("pace", "agility-skills")]
