"""A chase in which a roll draws cards, and the card kept sets order and range (SC-CHASE).

`adjust` also takes `rounds`.
"""

from typing import ClassVar

from wilddie.core.cards import card_name
from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.questions import Choice
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.games.savage.rules.cards import give_card, is_club
from wilddie.games.savage.rules.checks import make
from wilddie.games.savage.rules.fighter import NO_CARD, Fighter
from wilddie.games.savage.rules.initiative import sort_queue
from wilddie.games.savage.rules.legality import why_not_act
from wilddie.games.savage.rules.weapons import Weapon
from wilddie.games.savage.setpieces.chase import APART, Chase, band_for
from wilddie.games.savage.setpieces.piece import Menu, Option, Verdict

MOST_CHASE_ROUNDS = 30
_BANDS = {"short": 0, "medium": 1, "long": 2}


class CardChase(Chase):
    blank: ClassVar[Json] = {**Chase.blank, "rounds": 0}
    rounds = 0

    def verdict(self) -> Verdict | None:
        ended = super().verdict()
        if ended is None and self.between_rounds and self.field.round >= self.rounds:
            return Verdict(f"Time is up: {self.quarry} got away", self.quarry, self.mark)
        return ended

    def tidy(self, table: Table) -> None:
        super().tidy(table)
        for fighter in self.field.fighters:
            fighter.x = APART * (fighter.side == self.quarry)

    def next_round(self, table: Table) -> None:
        field = self.field
        self.ask(table, None)
        self.turn_round(table)
        self.hindered = []
        checks = [self.manoeuvre(table, runner) for runner in self.runners()]
        for check in checks:
            runner = check.fighter
            if not runner.out:
                self._keep_card(table, runner, 0 if runner.pinned() else make(table, field, check))
        # A driver meets any complication before the passengers act.
        order = sorted(field.standing, key=lambda fighter: not self.is_runner(fighter))
        field.queue = [[fighter] for fighter in order]
        sort_queue(field)

    def start_turn(self, table: Table, fighter: Fighter) -> None:
        if self.complicated(fighter):
            self.face_complication(table, fighter, {})

    def _keep_card(self, table: Table, runner: Fighter, count: int) -> None:
        field = self.field
        drawn = [field.deck.draw(table, runner.id) for _ in range(count)]
        drawn = sorted([card for card in drawn if card != NO_CARD], reverse=True)
        field.dealt += drawn
        if not drawn:
            table.note(runner, "draws no card, and cannot attack", self.rule, self.mark)
            return
        kept, safe = drawn[0], next((card for card in drawn if not is_club(card)), drawn[0])
        if safe != kept:
            labels = {card_name(card): self._worth(card) for card in (kept, safe)}
            asked = Choice(runner.id, "keep a card", f"Which does {runner.name} keep?", labels)
            kept = kept if table.ask(asked) == card_name(kept) else safe
        give_card([member for member in self.party(runner) if member.profile.acts], kept)
        said = f"draws {', '.join(map(card_name, drawn))}, and keeps" if drawn[1:] else "draws"
        table.tell(Entry(runner, said, self._worth(kept), self.rule))

    def range_of(self, card: int) -> str:
        return "none" if card == NO_CARD else band_for(self.rules.ranges, card).range

    def _worth(self, card: int) -> str:
        reach = self.range_of(card)
        words = "no attack" if reach == "none" else f"{reach.capitalize()} range"
        return f"{card_name(card)}, {words}{', a complication' * is_club(card)}"

    def distance_to(self, fighter: Fighter, target: Fighter, weapon: Weapon) -> float | None:
        band = _BANDS.get(self.range_of(fighter.card))
        if band is None or max(member.card for member in self.party(target)) >= fighter.card:
            return None
        if band == 0 and weapon.melee:
            return 0.0
        return weapon.ranges[band] if weapon.ranges else None

    def menu(self, fighter: Fighter | None) -> Menu:
        if fighter is None:
            number = self.field.round + 1
            go = Option("Everyone manoeuvres", {"do": "round"})
            left = counted(self.rounds - number + 1, "round")
            return Menu(f"Round {number}: {left} to go.", [go])
        attacks = self.attack_options(fighter)
        prompt = f"What does {fighter.name} do?"
        if not attacks:
            prompt = f"{why_not_act(self.field, fighter) or self._why_not(fighter)}."
        return Menu(prompt, [*attacks, Option("Keep going", {"do": "pass"})])

    def _why_not(self, fighter: Fighter) -> str:
        if fighter.id in self.hindered or self.range_of(fighter.card) == "none":
            return f"{fighter.name} cannot attack this round"
        return f"{fighter.name} has no foe in reach on a lower card"

    def play(self, table: Table, fighter: Fighter, move: Json) -> bool:
        if move["do"] == "attack":
            self.attack(table, fighter, move)
        return True

    def adjust(self, act: Fields) -> list[str]:
        changes = super().adjust(act)
        if act.has("rounds"):
            self.rounds = act.whole("rounds", 0, 1, MOST_CHASE_ROUNDS)
            changes.append(counted(self.rounds, "round"))
        return changes
