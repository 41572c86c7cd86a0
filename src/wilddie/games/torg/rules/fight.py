"""A Torg scene in play: whose turn it is, what may be done unasked, and when it ends."""

from collections.abc import Callable
from typing import Final

from wilddie.core.board import Board, load_space
from wilddie.core.data import Fields, Json, load_fields, save_fields
from wilddie.core.entries import Entry
from wilddie.core.map_acts import MAP_ACTS, map_act
from wilddie.core.play import CARRIED
from wilddie.core.table import Table
from wilddie.errors import BadInput, Refused
from wilddie.games.torg.rules import cardplay, hands, overrides, rounds
from wilddie.games.torg.rules.actions import carry_out, take_action
from wilddie.games.torg.rules.book import Book
from wilddie.games.torg.rules.carrying import restore
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.rules.legal import Turn
from wilddie.games.torg.rules.order import Order
from wilddie.games.torg.rules.state import CARD, CLOSING, State, Storm, Task, forbid
from wilddie.games.torg.rules.storm import end_storm, exchange
from wilddie.games.torg.rules.tables import read_storm_rows

FORMAT: Final = 1
BLANK: Final[Json] = {
    "over": False,
    "winner": None,
    "round": 0,
    "attacks": 0,
    "learned": {},
    "card": 0,
    "phase": CARD,
    "heroes_first": True,
    "dramatic": False,
    "real_deck": False,
    "tracked": True,
    "cosm": "",
    "surprise": "",
    "surprisers": "",
    "keep_card": False,
    "truce": 0,
    "last_discard": 0,
    "glory": 0,
    "ended": False,
}
HERO_ACTS: Final = ["play", "pool", "trade", "critical", "subplot"]
AFTERMATH: Final = ["refresh", "end-act", "end-adventure", "rest", "first-aid"]
SCENE_ACTS: Final = ["add", "task", "scene", "storm-table", "end"]
ACTS: Final = [*overrides.FIGURE_ACTS, *HERO_ACTS, *AFTERMATH, *SCENE_ACTS]

# Checks a `sheet` or a `task` that arrives in an act. Files' models live outside the rules.
Vet = Callable[[str, object], Json]


class TorgFight(State):
    """Once it is over, `{do: "first-aid", who, target}` joins the other `AFTERMATH` acts."""

    def __init__(self, book: Book, sides: list[str], vet: Vet) -> None:
        super().__init__(book, sides)
        self.vet = vet

    def step(self, table: Table) -> None:
        for storm in self.storms:
            if any(self.named(id).out for id in storm.duellists):
                end_storm(table, self, storm)
                return
        if self.ended or self._decided():
            self._finish(table)
        elif self.phase == CARD:
            rounds.begin_round(table, self)
        else:
            waiting = self.waiting()
            if waiting:
                take_action(table, self, table.ask(Turn(self, waiting[0])))
            elif self.phase < CLOSING:
                rounds.next_phase(table, self)
            else:
                self._close(table)

    def _close(self, table: Table) -> None:
        for storm in self.storms:
            if storm.due <= self.round:
                exchange(table, self, storm)
                return
        for fighter in self.fighters:
            if fighter.held:
                rounds.opportunity_attack(table, self, fighter)
                return
        rounds.end_round(table, self)

    def _standing(self, heroes: bool) -> bool:
        for fighter in self.fighters:  # noqa: SIM110 (a generator is slow in this hot loop)
            if fighter.hero == heroes and not fighter.out:
                return True
        return False

    def _decided(self) -> bool:
        """A side with nobody standing has lost, but the clock of a task runs on without foes."""
        task = self.task
        if not self._standing(True) or (task is not None and task.decisive and not task.open()):
            return True
        return not self._standing(False) and (task is None or not task.open())

    def _finish(self, table: Table) -> None:
        self.over = True
        while self.storms:
            end_storm(table, self, self.storms[0])
        if not self.ended:
            task = self.task
            if task is not None and task.decisive and not task.open():
                self.winner = self.sides[1 if task.failed else 0]
            elif self._standing(True):
                self.winner = self.sides[0]
            else:
                self.winner = self.sides[1] if self._standing(False) else None
        text = f"The scene ends: {self.winner} win" if self.winner else "The scene ends undecided"
        table.tell(Entry(None, text).tone("heading"))

    def act(self, table: Table, act: Fields) -> None:
        do = act.one_of("do", [*ACTS, *MAP_ACTS])
        space = map_act(self.space, self.figures(), act)
        if space is not None:
            self.space = space
            overrides.told(table, None, MAP_ACTS[do])
        elif do in overrides.FIGURE_ACTS:
            overrides.override_figure(table, self, do, self.named(act.text("who")), act)
        elif do in HERO_ACTS:
            self._hero_act(table, do, self.named(act.text("who")), act)
        elif do in AFTERMATH:
            self._aftermath(table, do, act)
        elif do == "add":
            self._add(table, act)
        elif do == "task":
            self._set_task(table, act)
        elif do == "scene":
            overrides.set_scene(table, self, act)
        elif do == "storm-table":
            self.storm_rows = read_storm_rows(act.data.get("rows"))
            overrides.told(table, None, "The real storm table is entered")
        else:
            self.winner = act.one_of("winner", ["", *self.sides]) or None
            self.ended = True
            overrides.told(table, None, "The GM ends the scene")
        if self.over and not self.ended and not self._decided():
            self.over = False
            self.winner = None
            overrides.told(table, None, "The scene goes on")

    def _hero_act(self, table: Table, do: str, hero: Fighter, act: Fields) -> None:
        if not hero.hero:
            raise Refused("villains hold no cards")
        if do == "play":
            cardplay.play(table, self, hero, act)
        elif do == "pool":
            cardplay.pool(table, self, hero, act)
        elif do == "trade":
            cardplay.trade(table, self, hero, act)
        elif do == "critical":
            cardplay.critical(table, hero, act)
        else:
            cardplay.subplot(table, self, hero, act)

    def _aftermath(self, table: Table, do: str, act: Fields) -> None:
        if not self.over:
            raise Refused(f"{do} waits for the end of the scene")
        self.ended = True  # the beaten may wake up, but the fight stays won
        if do == "refresh":
            cardplay.refresh(table, self)
        elif do == "end-act":
            cardplay.end_act(table, self)
        elif do == "end-adventure":
            cardplay.end_adventure(table, self, act.whole("award", 0, 0))
        elif do == "rest":
            overrides.pass_time(table, self, act)
        else:
            who, patient = self.named(act.text("who")), self.named(act.text("target"))
            if patient.gone:
                raise Refused(f"{patient.name} is {patient.gone}")
            if who.out:
                raise Refused(f"{who.name} is {who.status()}")
            carry_out(table, self, Order(do, who, patient))

    def _add(self, table: Table, act: Fields) -> None:
        side = act.one_of("side", self.sides, self.sides[1])
        sheet = self.vet("sheet", act.data.get("sheet"))
        friends = self.present(side == self.sides[0])
        for fighter in self.enlist(sheet, side, act.whole("count", 1, 1, 100)):
            if friends:
                fighter.x, fighter.y = friends[0].x, friends[0].y
            restore(self, fighter, act.data.get(CARRIED, {}))
            if self.phase != CARD:
                rounds.join_round(self, fighter)
            overrides.told(table, fighter, f"joins {side}")
            if fighter.hero:
                hands.refill(table, self, fighter)
        if isinstance(self.space, Board):
            self.space.spread(self.figures())

    def _set_task(self, table: Table, act: Fields) -> None:
        if not act.has("task"):
            self.task = None
            overrides.told(table, None, "The task is dropped")
            return
        if self.task is not None and self.task.open():
            forbid(act, f"{self.task.name} is still under way")
        overrides.told(table, None, f"A task begins: {self.set_task(act.data['task']).name}")

    def set_task(self, given: object) -> Task:
        """Its rounds count from the next card."""
        task = self.vet("task", given)
        last = self.round + task["rounds"] if task["rounds"] else 0
        self.task = Task({**task, "last_round": last})
        return self.task

    def save(self) -> Json:
        return {
            "format": FORMAT,
            "sides": self.sides[:],
            "fighters": [fighter.save() for fighter in self.fighters],
            "space": self.space.save(),
            "deck": self.deck.save(),
            "storms": [storm.save() for storm in self.storms],
            "storm_rows": [row.save() for row in self.storm_rows],
            "task": None if self.task is None else self.task.save(),
            **save_fields(self, BLANK),
        }


def load_fight(saved: Json, book: Book, vet: Vet) -> TorgFight:
    if saved["format"] != FORMAT:
        raise BadInput("this scene was saved by a newer wilddie", hint="Upgrade to carry on.")
    fight = TorgFight(book, list(saved["sides"]), vet)
    load_fields(fight, BLANK, saved)
    for own in saved["fighters"]:
        hero = own["side"] == fight.sides[0]
        fighter = Fighter(own["id"], own["name"], own["side"], hero, own["sheet"], book)
        fighter.load(own)
        fight.fighters.append(fighter)
    fight.space = load_space(saved["space"])
    fight.deck.load(saved["deck"])
    fight.storms = [Storm(storm) for storm in saved["storms"]]
    fight.storm_rows = read_storm_rows(saved["storm_rows"]) if saved["storm_rows"] else []
    fight.task = None if saved["task"] is None else Task(saved["task"])
    fight.lines = fight.lines_of(fight.card) if fight.card else None
    return fight
