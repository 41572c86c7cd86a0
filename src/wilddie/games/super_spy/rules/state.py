"""Everything that a skirmish remembers."""

from typing import Final

from wilddie.core.board import load_space
from wilddie.core.data import Fields, Json, load_fields, save_fields, slug
from wilddie.core.figure import Figure
from wilddie.core.scene import MOST_FIGURES, Fight
from wilddie.core.space import Space
from wilddie.errors import BadInput
from wilddie.games.super_spy.rules.book import Book
from wilddie.games.super_spy.rules.unit import Profile, Unit

FORMAT: Final = 1

# The phases of a turn.
START: Final = "start"
ACTIVATIONS: Final = "activations"
END_PHASE: Final = "end phase"
SECURITY: Final = "security"

BLANK: Final[Json] = {
    "over": False,
    "winner": None,
    "round": 0,
    "attacks": 0,
    "phase": START,
    "sides": [],
    "security": "",
    "solo": "",
    "initiative": "",
    "begun": False,
    "turns": 0,
    "fog_of_war": True,
    "initiative_dice": {},
    "initiative_modifiers": {},
    "points": {},
    "scored": {},
    "notes": "",
    "warnings": [],
    "hidden": [],
    "habits": {},
}
OBJECTIVE: Final[Json] = {
    "x": 0.0,
    "y": 0.0,
    "kind": "",
    "who": [],
    "skill": "",
    "needed": 0,
    "turn": 0,
    "points": 0,
    "done": False,
    "awarded": False,
}


class Objective(Figure):
    """A `bomb` to disarm by the end of `turn`, an `exit` for `who`, or a person to `seize`."""

    def __init__(self, saved: Json) -> None:
        super().__init__(saved["id"], saved["name"], saved["side"])
        self.kind = ""
        self.who: list[str] = []
        self.skill = ""
        self.needed = 0  # successful rolls still to make
        self.turn = 0
        self.points = 0
        self.done = False
        self.awarded = False
        load_fields(self, OBJECTIVE, saved)

    def save(self) -> Json:
        return {"id": self.id, "name": self.name, "side": self.side, **save_fields(self, OBJECTIVE)}


class Skirmish(Fight):
    """`sides` are the two that take the initiative, heroes first. `solo` is the tactic's."""

    def __init__(self, book: Book) -> None:
        super().__init__()
        self.book = book
        self.space = Space()
        self.units: list[Unit] = []
        self.objectives: list[Objective] = []
        self.phase = START
        self.sides: list[str] = []
        self.security = ""
        self.solo = ""
        self.initiative = ""
        self.begun = False  # whether a unit has been activated this turn
        self.turns = book.turns
        self.fog_of_war = True
        self.initiative_dice: dict[str, int] = {}
        self.initiative_modifiers: dict[str, int] = {}
        self.points: dict[str, int] = {}
        self.scored: dict[str, int] = {}  # victory points since the last initiative roll
        self.notes = ""
        self.warnings: list[str] = []  # rules of force building that this game breaks
        self.hidden: list[str] = []  # the ids of the units that the players cannot see
        self.habits: dict[str, str] = {}  # by unit: its player's standing answer to an attack

    def figures(self) -> list[Figure]:
        figures: list[Figure] = []
        figures.extend(self.units)
        return figures

    def tokens(self) -> list[Figure]:
        """All that has a place on the board: the units, bombs and exits."""
        tokens = self.figures()
        tokens.extend([goal for goal in self.objectives if goal.kind != "seize"])
        return tokens

    def enlist(self, sheet: Json, side: str, name: str) -> Unit:
        if len(self.units) >= MOST_FIGURES:
            raise BadInput(f"a fight holds at most {MOST_FIGURES} units")
        names = [unit.name for unit in self.units]
        free, number = name, 1
        while free in names:
            number += 1
            free = f"{name} {number}"
        unit = Unit(self.free_id(free), free, side, Profile(sheet))
        unit.muster(self.book)
        self.units.append(unit)
        return unit

    def free_id(self, name: str) -> str:
        taken = [unit.id for unit in self.units] + [goal.id for goal in self.objectives]
        taken += [*self.sides, self.security]
        free = slug(name) or "unit"
        while free in taken:
            free += "-2"
        return free

    def unit(self, id: str) -> Unit:
        return next(unit for unit in self.units if unit.id == id)

    def named_unit(self, fields: Fields, field: str) -> Unit:
        return self.unit(fields.one_of(field, [unit.id for unit in self.units]))

    def named_objective(self, fields: Fields) -> Objective:
        by_id = {goal.id: goal for goal in self.objectives}
        return by_id[fields.one_of("objective", by_id)]

    def other(self, side: str) -> str:
        return self.sides[1] if side == self.sides[0] else self.sides[0]

    def force(self, side: str) -> list[Unit]:
        return [unit for unit in self.units if unit.side == side and unit.fights()]

    def foes(self, unit: Unit) -> list[Unit]:
        """Everyone of another side who can fight, security forces included."""
        return [other for other in self.units if other.side != unit.side and other.fights()]

    def known_to(self, unit: Unit, others: list[Unit]) -> list[Unit]:
        """A ruling: a hidden unit counts only for hidden friends, lest it be given away."""
        if not self.hidden:
            return others
        side = unit.side if unit.own_id in self.hidden else None
        return [other for other in others if other.id not in self.hidden or other.side == side]

    def acting_side(self) -> str:
        if self.phase == SECURITY:
            return self.security
        return self.other(self.initiative) if self.phase == END_PHASE else self.initiative

    def waiting(self) -> list[Unit]:
        """The units that may still be activated in this phase."""
        return [
            unit
            for unit in self.force(self.acting_side())
            if not unit.activated
            and not unit.react_only
            and (self.phase == ACTIVATIONS or not unit.reactions)
        ]

    def chart(self, chart: str, face: int) -> tuple[str, str]:
        """A result and its mark."""
        return self.book.charts[chart][face - 1]

    def save(self) -> Json:
        return {
            "format": FORMAT,
            **save_fields(self, BLANK),
            "space": self.space.save(),
            "units": [unit.save() for unit in self.units],
            "objectives": [goal.save() for goal in self.objectives],
        }

    def restore(self, saved: Json) -> None:
        if saved["format"] > FORMAT:
            raise BadInput("this fight was saved by a newer wilddie", hint="Upgrade to open it.")
        load_fields(self, BLANK, saved)
        self.space = load_space(saved["space"])
        self.objectives = [Objective(goal) for goal in saved["objectives"]]
        for state in saved["units"]:
            unit = Unit(state["id"], state["name"], state["side"], Profile(state["sheet"]))
            unit.restore(state)
            self.units.append(unit)
