"""A Savage Worlds fight, from one action to the next, and its stored form."""

import copy
from typing import Final

from wilddie.core.board import load_space
from wilddie.core.data import Fields, Json, load_fields, save_fields
from wilddie.core.entries import Entry
from wilddie.core.scene import MOST_ROUNDS
from wilddie.core.table import Table
from wilddie.games.savage.rules.damage import land_delayed
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.initiative import grouped, new_round
from wilddie.games.savage.rules.overrides import apply_act
from wilddie.games.savage.rules.powers.spells import refit_all
from wilddie.games.savage.rules.powers.upkeep import after_step
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rage import wind_down
from wilddie.games.savage.rules.rulebook import Rules
from wilddie.games.savage.rules.turns import AllOnHold, begin_turn, end_turn, take_turn

FORMAT: Final = 1
BLANK: Final[Json] = {
    **{"over": False, "winner": None, "called_off": False, "round": 0, "attacks": 0, "sides": []},
    **{"dealt": [], "pool": 0, "light": 0, "ambushers": "", "tied": [], "delayed": []},
    **{"charges": [], "marked": [], "spells": []},
}


class SavageFight(Field):
    def step(self, table: Table) -> None:
        acting = self.acting
        if self.tied and not self._tied_turns_left():
            land_delayed(table, self)
        elif self.decided or self.called_off:
            self._finish(table)
        elif acting:
            for fighter in acting:
                if fighter.out:
                    end_turn(self, fighter)
                    return
            take_turn(table, self)
        elif self.queue:
            begin_turn(table, self, self.queue.pop(0))
        elif self.round >= MOST_ROUNDS:
            self.called_off = True
        elif self.standing[0].holding and all(fighter.holding for fighter in self.standing):
            self._break_standoff(table)
        else:
            new_round(table, self)
        if self.spells:
            after_step(table, self)

    def _tied_turns_left(self) -> bool:
        waiting = self.acting + (self.queue[0] if self.queue else [])
        return any(fighter.id in self.tied for fighter in waiting) and not self.decided

    def _break_standoff(self, table: Table) -> None:
        if table.ask(AllOnHold(self.standing[0].id, "standoff")) == "act":
            self.queue = grouped(self.standing)[:1]
        else:
            new_round(table, self)

    def _finish(self, table: Table) -> None:
        self.over = True
        if not self.called_off:
            self.winner = self.standing[0].side if self.standing else None
        for fighter in self.fighters:
            fighter.joker = fighter.fury = False
            fighter.compelled = ""
            can = fighter.can
            if can.raging or can.hesitant or can.rig_device or fighter.fleeting:
                wind_down(table, fighter)
        if table.explaining:
            text = f"Victory for {self.winner}" if self.winner else "The fight ends in a draw"
            table.tell(Entry(None, text).tone("heading"))

    def act(self, table: Table, act: Fields) -> None:
        apply_act(table, self, act)
        if self.over and not (self.decided or self.called_off):
            self.over = False
            self.winner = None
        elif self.over and not self.called_off:
            self.winner = self.standing[0].side if self.standing else None

    def save(self) -> Json:
        profiles: list[Profile] = []
        for fighter in self.fighters:
            if fighter.profile.plain() not in profiles:
                profiles.append(fighter.profile.plain())
        return {
            "format": FORMAT,
            **save_fields(self, BLANK),
            "sheets": copy.deepcopy([profile.sheet for profile in profiles]),
            "fighters": [
                {**f.save(), "sheet": profiles.index(f.profile.plain())} for f in self.fighters
            ],
            "space": self.space.save(),
            "deck": self.deck.save(),
            "queue": [[fighter.id for fighter in members] for members in self.queue],
            "acting": [fighter.id for fighter in self.acting],
        }


def load_fight(saved: Json, rules: Rules, profiles: list[Profile] | None = None) -> SavageFight:
    fight = SavageFight(rules, load_space(saved["space"]))
    load_fields(fight, BLANK, saved)
    profiles = profiles or [Profile(sheet, rules) for sheet in saved["sheets"]]
    for each in saved["fighters"]:
        fighter = Fighter(each["id"], each["name"], each["side"], profiles[each["sheet"]])
        fighter.load(each)
        fight.add(fighter)
    fight.deck.load(saved["deck"])
    fight.queue = [[fight.by_id[id] for id in members] for members in saved["queue"]]
    fight.acting = [fight.by_id[id] for id in saved["acting"]]
    if fight.spells:
        refit_all(fight)
    fight.count_heads()
    return fight
