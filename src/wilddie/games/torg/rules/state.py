"""Everything that a Torg scene remembers. `fight` adds the turn order that moves it on."""

from typing import Final

from wilddie.core.cards import Deck
from wilddie.core.data import Fields, Json, slug, suggest
from wilddie.core.figure import Figure
from wilddie.core.scene import MOST_FIGURES, Fight
from wilddie.core.space import Space
from wilddie.errors import BadInput, Forbidden, Refused
from wilddie.games.torg.rules.book import Book
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.rules.tables import Lines, StormRow

GM: Final = "gm"
LETTERS: Final = "ABCD"

# The phases of a round, in order (TG-FIGHT-sequence).
CARD: Final = 0
FIRST: Final = 1
SECOND: Final = 2
LATE: Final = 3
CLOSING: Final = 4


class Storm:
    def __init__(self, saved: Json) -> None:
        self.duellists: list[str] = list(saved["duellists"])  # the invoker first
        self.strength: int = saved["strength"]
        self.due: int = saved["due"]  # the round of its next exchange
        self.radius: int = saved.get("radius", 5)
        self.maelstrom: bool = saved.get("maelstrom", False)

    def save(self) -> Json:
        return {
            "duellists": self.duellists[:],
            "strength": self.strength,
            "due": self.due,
            "radius": self.radius,
            "maelstrom": self.maelstrom,
        }


class Task:
    """A dramatic skill resolution. Each step has a `skill`, a `dn` and perhaps a `name`."""

    def __init__(self, saved: Json) -> None:
        self.name: str = saved["name"]
        self.steps: list[Json] = [dict(step) for step in saved["steps"]]
        self.last_round: int = saved["last_round"]  # 0 for no limit
        self.decisive: bool = saved["decisive"]  # whether its end is the scene's
        self.done: int = saved.get("done", 0)
        self.complications: int = saved.get("complications", 0)
        self.barred: list[str] = list(saved.get("barred", []))
        self.worker: str = saved.get("worker", "")
        self.faced: int = saved.get("faced", 0)  # the last round whose trouble was rolled for
        self.failed: bool = saved.get("failed", False)

    def open(self) -> bool:
        return not self.failed and self.done < len(self.steps)

    def save(self) -> Json:
        return {
            "name": self.name,
            "steps": [dict(step) for step in self.steps],
            "last_round": self.last_round,
            "decisive": self.decisive,
            "done": self.done,
            "complications": self.complications,
            "barred": self.barred[:],
            "worker": self.worker,
            "faced": self.faced,
            "failed": self.failed,
        }


class State(Fight):
    def __init__(self, book: Book, sides: list[str]) -> None:
        super().__init__()
        self.book = book
        self.sides = sides  # heroes, then villains
        self.fighters: list[Fighter] = []
        self.space = Space()
        self.storms: list[Storm] = []
        self.task: Task | None = None
        self.deck = Deck(0)
        self.deck.pile = sorted(book.cards)
        self.storm_rows: list[StormRow] = []  # entered by the GM, in place of the pack's
        self.learned: Json = {}  # lines entered by the GM, by card number
        self.lines: Lines | None = None  # of the card in play
        self.card = 0
        self.phase = CARD
        self.heroes_first = True
        self.dramatic = False
        self.real_deck = False
        self.tracked = True  # whether the app knows the hands
        self.cosm = ""  # the reality of the place
        self.surprise = ""  # normal or complete
        self.surprisers = ""
        self.keep_card = False
        self.truce = 0  # the round of a Monologue
        self.last_discard = 0
        self.glory = 0
        self.ended = False  # by the GM or by an Escape, whoever is left standing

    def figures(self) -> list[Figure]:
        figures: list[Figure] = []
        figures.extend(self.fighters)
        return figures

    def named(self, id: str) -> Fighter:
        for fighter in self.fighters:
            if fighter.id == id:
                return fighter
        hint = suggest(id, [fighter.id for fighter in self.fighters])
        raise BadInput(f"nobody here has the id {id[:60]!r}", hint=hint)

    def enlist(self, sheet: Json, side: str, count: int = 1) -> list[Fighter]:
        """Add figures. Numbers carry on from those of that name, as on the miniatures."""
        if len(self.fighters) + count > MOST_FIGURES:
            raise Refused(f"a scene holds at most {MOST_FIGURES} figures")
        taken = {GM, *self.sides, *[fighter.id for fighter in self.fighters]}
        added: list[Fighter] = []
        alike = len([f for f in self.fighters if f.sheet["name"] == sheet["name"]])
        number = 0 if alike + count == 1 else alike + 1
        while len(added) < count:
            name = f"{sheet['name']} {number}" if number else sheet["name"]
            id = slug(name) or "figure"
            if id not in taken:
                taken.add(id)
                added.append(Fighter(id, name, side, side == self.sides[0], sheet, self.book))
            number = max(number + 1, 2)
        self.fighters += added
        return added

    def present(self, heroes: bool) -> list[Fighter]:
        """Those of one side who are still here, conscious or not."""
        return [f for f in self.fighters if f.hero == heroes and not f.gone]

    def free(self, heroes: bool) -> list[Fighter]:
        """Those of one side who are on their feet and outside any storm."""
        return [f for f in self.fighters if f.hero == heroes and not f.out and not f.duelling]

    def in_phase(self, fighter: Fighter) -> bool:
        if fighter.late:
            return self.phase == LATE
        return self.phase == (FIRST if fighter.hero == self.heroes_first else SECOND)

    def waiting(self) -> list[Fighter]:
        """Who may act now, in any order. Anyone who has played Haste comes first."""
        able = [f for f in self.fighters if (f.actions or f.hasted) and not (f.out or f.duelling)]
        return [f for f in able if f.hasted] or [f for f in able if self.in_phase(f)]

    def lines_of(self, card: int) -> Lines:
        """TG-DECK-lines."""
        if str(card) in self.learned:
            return Lines(self.learned[str(card)])
        stand_ins = self.book.stand_in_lines
        return self.book.lines.get(card) or stand_ins[(card - 1) % len(stand_ins)]

    def results_for(self, heroes: bool) -> list[str]:
        """What the card in play gives that side."""
        if self.lines is None:
            return []
        line = self.lines.dramatic if self.dramatic else self.lines.standard
        return line.heroes if heroes else line.villains


def forbid(fields: Fields, reason: str) -> None:
    """Refuse, unless the GM has said `anyway`."""
    if not fields.flag("anyway"):
        raise Forbidden(reason)
