"""What every set piece shares: a cast that keeps a fight's state, rounds, turns and an ending.

Besides the overrides of a fight that make sense here, its acts are:

adjust   changes the set piece's own figures; each kind says which
end      with `winner`, or undecided
resume   takes back `end`
"""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from wilddie.core.cards import BLACK_JOKER
from wilddie.core.company import GM
from wilddie.core.data import Fields, Json, load_fields, save_fields
from wilddie.core.entries import Entry
from wilddie.core.figure import Figure
from wilddie.core.questions import Question
from wilddie.core.rolls import Term
from wilddie.core.scene import MOST_ROUNDS, Fight
from wilddie.core.table import Table
from wilddie.errors import Refused
from wilddie.games.savage.rules import terms
from wilddie.games.savage.rules.checks import Check
from wilddie.games.savage.rules.damage import land_delayed
from wilddie.games.savage.rules.fight import SavageFight
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import bleed
from wilddie.games.savage.rules.initiative import turn_over
from wilddie.games.savage.rules.overrides import ACTS, apply_act
from wilddie.games.savage.rules.rage import wind_down
from wilddie.games.savage.rules.turns import begin_turn, end_turn

FORMAT = 1
QUESTION = "set piece"
_OF_A_FIGHT = [name for name in ACTS if name not in ("add", "end", "resume")]


@dataclass
class Option:
    """One thing that a figure may do now. `using` is the trait or weapon, if there is a choice."""

    label: str
    answer: Json
    detail: str = ""
    using: str = ""


@dataclass
class Verdict:
    words: str
    winner: str | None = None
    mark: str = ""


@dataclass
class Menu:
    """The first option is the usual one, unless `usual` names another."""

    prompt: str
    options: list[Option] = field(default_factory=list)
    usual: int = 0
    advice: str = ""  # what is at stake


class Move(Question[Json]):
    """Answered with one of the menu's answers, to which `modifier` may be added."""

    def __init__(self, who: str, menu: Menu) -> None:
        super().__init__(who, "move")
        self.menu = menu

    def opens(self) -> bool:
        return True

    def describe(self) -> Json:
        return {"kind": QUESTION, "prompt": self.menu.prompt}

    def default(self) -> Json:
        return self.menu.options[self.menu.usual].answer

    def read(self, answer: Any) -> Json:
        given = Fields(answer)
        given.one_of("do", dict.fromkeys(option.answer["do"] for option in self.menu.options))
        chosen = {name: value for name, value in given.data.items() if name != "modifier"}
        if chosen not in [option.answer for option in self.menu.options]:
            raise Refused("that cannot be done now", hint="Choose one of the options shown.")
        return {**chosen, "modifier": given.whole("modifier", 0, -99, 99)}


class SetPiece(Fight):
    """It holds a fight and is not one, since a compiled class cannot be extended from here."""

    kind: ClassVar[str]
    blank: ClassVar[Json]  # the attributes that are saved

    def __init__(self, field: SavageFight, rule: str, mark: str) -> None:
        super().__init__()
        self.field = field
        field.clubs_complicate = True
        self.rule = rule
        self.mark = mark
        self.hidden: list[str] = []  # the ids of those whom the players cannot see

    def verdict(self) -> Verdict | None:
        """How it has ended, if it has. This follows from the state, so an override can undo it."""
        raise NotImplementedError

    def next_round(self, table: Table) -> None:
        """Everyone has had a turn."""
        raise NotImplementedError

    def menu(self, fighter: Fighter | None) -> Menu:
        """For a figure's turn, or with none for what comes between rounds."""
        raise NotImplementedError

    def play(self, table: Table, fighter: Fighter, move: Json) -> bool:
        """Returns whether its turn is over."""
        raise NotImplementedError

    def adjust(self, act: Fields) -> list[str]:
        """Returns the changes in words."""
        raise NotImplementedError

    def tidy(self, table: Table) -> None:
        """Catch up with whatever the last action or override did to the cast."""

    def start_turn(self, table: Table, fighter: Fighter) -> None:
        """Once a round, after any recovery from Shaken."""

    def figures(self) -> list[Figure]:
        return self.field.figures()

    @property
    def acting(self) -> Fighter | None:
        return self.field.acting[0] if self.field.acting else None

    @property
    def between_rounds(self) -> bool:
        return not (self.field.acting or self.field.queue)

    def on(self, side: str) -> list[Fighter]:
        return [fighter for fighter in self.field.standing if fighter.side == side]

    def known_to(self, fighter: Fighter, others: list[Fighter]) -> list[Fighter]:
        """A ruling: a hidden figure counts only for hidden friends, lest it be given away."""
        side = fighter.side if fighter.id in self.hidden else None
        return [other for other in others if other.id not in self.hidden or other.side == side]

    def card_buyers(self) -> list[Fighter]:
        """Those who may spend a benny on another card, which is before anyone has acted."""
        field = self.field
        waiting = [fighter for group in [field.acting, *field.queue] for fighter in group]
        started = any(f not in waiting or (f.begun and f.stirred) for f in field.standing)
        if self.over or started or not field.rules.benny_draws_card:
            return []
        return [fighter for fighter in waiting if fighter.card >= 0 and fighter.bennies]

    def ending(self) -> Verdict | None:
        field = self.field
        if field.called_off:
            words = f"Victory for {field.winner}" if field.winner else "It ends undecided"
            return Verdict(f"{words}, by the GM's word", field.winner)
        if field.round >= MOST_ROUNDS and self.between_rounds:
            return Verdict(f"Undecided after {MOST_ROUNDS} rounds")
        return self.verdict()

    def step(self, table: Table) -> None:
        field = self.field
        self.hidden = table.hidden()
        waiting = field.acting + (field.queue[0] if field.queue else [])
        if field.tied and not any(fighter.id in field.tied for fighter in waiting):
            land_delayed(table, field)
        self.tidy(table)
        fighter, ending = self.acting, self.ending()
        if ending is not None:
            self._finish(table, ending)
        elif fighter is not None:
            if fighter.out or self.play(table, fighter, self.ask(table, fighter)):
                end_turn(field, fighter)
            fighter.stirred = True
        elif field.queue:
            members = field.queue.pop(0)
            fresh = [member for member in members if not member.begun]
            begin_turn(table, field, members)
            for member in fresh:
                if not member.out:
                    self.start_turn(table, member)
        else:
            self.next_round(table)

    def ask(self, table: Table, fighter: Fighter | None, who: str = GM) -> Json:
        return table.ask(Move(fighter.id if fighter else who, self.menu(fighter)))

    def turn_round(self, table: Table) -> None:
        """A fight's new round, without its deal, its ambush and its Fear."""
        field = self.field
        field.round += 1
        table.tell(Entry(None, f"Round {field.round}").tone("heading"))
        field.deck.discards += field.dealt
        if field.dealt and max(field.dealt) >= BLACK_JOKER:
            field.deck.shuffle()
            said = "The deck is shuffled after the Joker"  # which may have been a hidden figure's
            table.tell(Entry(None, said, "", "SH-INIT-4").secret())
        field.dealt = []
        for fighter in field.fighters:
            fighter.holding = False
            turn_over(table, field, fighter)
            # The fallen get no turn here, in any edition.
            if fighter.fate == "bleeding" and field.rules.bleeding_on_own_turn:
                bleed(table, field, fighter)

    def term(self, source: str, amount: int, mark: str = "") -> Term:
        return Term(source, amount, self.rule, mark)

    def declared(self, check: Check, move: Json) -> Check:
        check.put(terms.GM_MODIFIER, move.get("modifier", 0))
        return check

    def act(self, table: Table, act: Fields) -> None:
        field = self.field
        do = act.one_of("do", [*_OF_A_FIGHT, "adjust", "end", "resume"])
        before = self.ending()
        if do != "adjust":
            apply_act(table, field, act)
        elif not table.between_actions:
            raise Refused("finish the action in hand first")
        elif changes := self.adjust(act):
            who = field.named(act.text("who")) if act.has("who") else None
            table.tell(Entry(who, ", ".join(changes), "by the GM").tone("override"))
        else:
            raise Refused("there is nothing to adjust")
        if self.over and self.ending() != before:
            self.over = field.over = False

    def _finish(self, table: Table, ending: Verdict) -> None:
        field = self.field
        self.over = field.over = True
        self.winner = field.winner = ending.winner
        for fighter in field.fighters:
            fighter.joker = fighter.fury = False
            fighter.compelled = ""
            wind_down(table, fighter)
        table.tell(Entry(None, ending.words, "", self.rule, ending.mark).tone("heading"))

    def save(self) -> Json:
        """A fight's state with more added, so that whatever reads a fight can read this."""
        own = {"format": FORMAT, "kind": self.kind, **save_fields(self, self.blank)}
        return {**self.field.save(), "set_piece": {**own, "hidden": self.hidden[:]}}

    def load(self, saved: Json) -> None:
        load_fields(self, self.blank, saved)
        self.hidden = list(saved.get("hidden", []))
        self.over, self.winner = self.field.over, self.field.winner


def trait_label(fighter: Fighter, name: str) -> str:
    trait = fighter.profile.trait(name)
    return f"{trait.name} {trait.rating if trait.trained else 'untrained'}"


def best_at(fighters: list[Fighter], name: str) -> Fighter:
    """The first of the best. A Wild Card comes before an Extra with the same die."""

    def worth(fighter: Fighter) -> tuple[bool, int, bool]:
        trait = fighter.profile.trait(name)
        return trait.trained, trait.rating.step, fighter.profile.wild

    return max(fighters, key=worth)
