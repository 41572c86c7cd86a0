"""A chase along a row of cards, which grows as the runners near its end (SA-CHASE).

`adjust` also takes `who` with its `place`, counted from 1.
"""

from typing import ClassVar

from wilddie.core.cards import BLACK_JOKER
from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.space import ADJACENT
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.games.savage.rules.checks import Check, make
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.initiative import deal
from wilddie.games.savage.rules.legality import why_not_act
from wilddie.games.savage.rules.weapons import Weapon
from wilddie.games.savage.setpieces.chase import Chase
from wilddie.games.savage.setpieces.piece import Menu, Option, trait_label
from wilddie.games.savage.setpieces.schema import Flight

LONGEST_MOVE = 2
_UNREPEATED = 30  # cards of the track


class TrackChase(Chase):
    blank: ClassVar[Json] = {**Chase.blank, "increment": 0, "track": [], "steered": [], "faced": []}
    increment: int  # inches from one card to the next
    track: list[int]
    steered: list[str]  # those who have manoeuvred this round
    faced: list[str]  # those whose complication is behind them

    def place(self, fighter: Fighter) -> int:
        return round(fighter.x / self.increment)

    def put(self, fighter: Fighter, place: int) -> None:
        for member in self.party(fighter):
            member.x = float(max(0, place) * self.increment)

    def tidy(self, table: Table) -> None:
        super().tidy(table)
        front = max(self.place(fighter) for fighter in self.field.fighters)
        while len(self.track) < front + self.rules.track:
            unused = [card for card in range(BLACK_JOKER) if card not in self.track[-_UNREPEATED:]]
            self.track.append(unused[table.pick("track", "card", len(unused))])

    def next_round(self, table: Table) -> None:
        self.turn_round(table)
        self.hindered, self.steered, self.faced = [], [], []
        deal(table, self.field, self.field.standing, [])

    def drop_back(self, table: Table, runner: Fighter) -> None:
        self._move(table, runner, -1)

    def distance_to(self, fighter: Fighter, target: Fighter, weapon: Weapon) -> float | None:
        apart = abs(self.place(fighter) - self.place(target)) * self.increment
        if not apart and weapon.melee:
            return 0.0
        # Two on one card are close, but not locked in melee.
        return max(float(apart), 2 * ADJACENT) if weapon.ranges else None

    def lead_of(self, fighter: Fighter) -> int:
        """Cards ahead of the foremost pursuer."""
        return self.place(fighter) - max(map(self.place, self.rivals(fighter)), default=0)

    def flight(self, fighter: Fighter) -> Flight | None:
        rows = [row for row in self.rules.flee if self.lead_of(fighter) >= row.lead]
        return max(rows, key=lambda row: row.lead) if rows and fighter.side == self.quarry else None

    def _room(self, fighter: Fighter) -> int:
        """A pursuer does not run on past the foremost of the quarry."""
        if fighter.side == self.quarry:
            return LONGEST_MOVE
        return max(map(self.place, self.rivals(fighter)), default=0) - self.place(fighter)

    def _may_steer(self, fighter: Fighter) -> bool:
        return self.is_runner(fighter) and fighter.id not in self.steered and not fighter.pinned()

    def menu(self, fighter: Fighter | None) -> Menu:
        assert fighter is not None
        if self.complicated(fighter) and fighter.id not in self.faced:
            # It waits for a tap, since a benny may yet buy another card.
            face = Option("Face it", {"do": "complication"})
            return Menu(f"{fighter.name} has a Club: a complication.", [face])
        options, may_act = [], not why_not_act(self.field, fighter)
        flight = self.flight(fighter)
        if flight is not None and may_act and self.is_runner(fighter) and not fighter.pinned():
            options.append(Option("Flee", {"do": "flee"}, f"an action, {flight.add:+d}"))
        if self._may_steer(fighter) and self._room(fighter) > 0:
            options.append(Option("Press on", {"do": "ahead"}, "a free roll"))
            if may_act:
                detail = f"an action, {self.rules.as_action:+d}"
                options.append(Option("Go all out", {"do": "sprint"}, detail))
        options += self.attack_options(fighter)
        options.append(Option("End the turn", {"do": "pass"}))
        if self._may_steer(fighter) and self.place(fighter):
            options.append(Option("Fall back", {"do": "back"}, "a free roll"))
        stuck = f"{fighter.name} cannot move. " * fighter.pinned()
        menu = Menu(f"{stuck}What does {fighter.name} do?", options)
        if self._may_steer(fighter):
            rolled = trait_label(fighter, self.steering_trait(fighter))
            menu.advice = f"A success with {rolled} moves one card, and a raise two."
        return menu

    def play(self, table: Table, fighter: Fighter, move: Json) -> bool:
        do = move["do"]
        if do == "pass":
            return True
        if do == "attack":
            self.attack(table, fighter, move)
        elif do == "complication":
            self.faced.append(fighter.id)
            self.face_complication(table, fighter, move)
        elif do == "flee":
            self._flee(table, fighter, move)
        else:
            self._change_place(table, fighter, move)
        return fighter.out or (fighter.rolled and not self._may_steer(fighter))

    def _as_action(self, check: Check, name: str) -> None:
        check.fighter.done.append(name)
        check.as_action(self.field, None)

    def _change_place(self, table: Table, runner: Fighter, move: Json) -> None:
        self.steered.append(runner.id)
        check = self.declared(self.manoeuvre(table, runner), move)
        if move["do"] == "sprint":
            self._as_action(check, "manoeuvre")
            check.add(self.term("as an action", self.rules.as_action))
        check.most = LONGEST_MOVE - 1
        cards = min(make(table, self.field, check), LONGEST_MOVE)
        if not runner.out:
            ahead = max(0, min(cards, self._room(runner)))
            self._move(table, runner, -cards if move["do"] == "back" else ahead)

    def _move(self, table: Table, runner: Fighter, cards: int) -> None:
        before = self.place(runner)
        self.put(runner, before + cards)
        if moved := self.place(runner) - before:
            said = f"{'gains' if moved > 0 else 'drops back'} {counted(abs(moved), 'card')}"
            place = f"now on card {self.place(runner) + 1}"
            table.tell(Entry(self.party(runner)[0], said, place, self.rule))

    def _flee(self, table: Table, runner: Fighter, move: Json) -> None:
        flight = self.flight(runner)
        assert flight is not None
        check = self.declared(self.steer(table, runner, "flee"), move)
        self._as_action(check, "flee")
        check.add(self.term("a short lead", flight.add, self.mark))
        check.most, check.outcomes = 0, ["is still pursued", "shakes them off"]
        if make(table, self.field, check) and not runner.out:
            self.escaped += [member.id for member in self.party(runner)]
            self.drop_out(table, runner, "gets away", self.mark)

    def adjust(self, act: Fields) -> list[str]:
        changes = super().adjust(act)
        if act.has("place"):
            place = act.whole("place", 1, 1, len(self.track))
            self.put(self.field.named(act.text("who")), place - 1)
            changes.append(f"is on card {place}")
        return changes
