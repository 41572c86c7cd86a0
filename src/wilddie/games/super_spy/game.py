"""The super-spy skirmish as the rest of wilddie sees it."""

from pathlib import Path
from typing import TYPE_CHECKING

from wilddie.core.data import Json
from wilddie.core.encounter import Encounter
from wilddie.core.game import Duel, Odds
from wilddie.core.outcomes import Simulation
from wilddie.core.pack import Pack
from wilddie.core.problems import Problem
from wilddie.core.questions import Tactic
from wilddie.core.table import Table

if TYPE_CHECKING:
    from wilddie.core.files import Document
    from wilddie.games.super_spy.evening import SpyEvening
    from wilddie.games.super_spy.rules.fight import SpyFight
    from wilddie.workshop.guide import Guide


class Fights:
    def begin(self, encounter: Encounter) -> "SpyFight":
        from wilddie.games.super_spy.scenario import begin

        return begin(encounter)

    def check(self, encounter: Encounter) -> list[Problem]:
        """What is wrong with the forces as a whole, which no one sheet shows."""
        from wilddie.games.super_spy.scenario import problems

        return problems(encounter)

    def load(self, state: Json, pack: Pack) -> "SpyFight":
        from wilddie.games.super_spy.rules.book import book_for
        from wilddie.games.super_spy.rules.fight import SpyFight
        from wilddie.games.super_spy.sheet import checked

        fight = SpyFight(book_for(pack), checked, self.tactic())
        fight.restore(state)
        return fight

    def tactic(self) -> Tactic:
        from wilddie.games.super_spy.tactics import SpyTactic

        return SpyTactic()

    def simulation(self) -> Simulation:
        from wilddie.games.super_spy.simulation import SpySimulation

        return SpySimulation()

    def attack(self, table: Table, duel: Duel) -> Json:
        from wilddie.games.super_spy.duel import play

        return play(table, duel)

    def odds(self, duel: Duel) -> Odds:
        from wilddie.games.super_spy.duel import odds

        return odds(duel)


class SuperSpy:
    name = "super_spy"
    title = "Super-spy skirmish"
    default_pack = "super-spy"
    folder = Path(__file__).parent
    fights = Fights()
    ledgers = None

    @property
    def evening(self) -> "SpyEvening":
        from wilddie.games.super_spy.evening import SpyEvening

        return SpyEvening()

    @property
    def guide(self) -> "Guide":
        from wilddie.games.super_spy.guide import GUIDE

        return GUIDE

    def check_pack(self, data: Json) -> Json:
        from wilddie.games.super_spy.pack import checked_pack

        return checked_pack(data)

    def recognises(self, document: "Document") -> bool:
        return document.get("quality") is not None

    def read(self, document: "Document", pack: Pack) -> list[Json]:
        from wilddie.games.super_spy.sheet import checked

        with document.blamed():
            return [checked(document.data)]

    def show(self, sheet: Json, pack: Pack) -> Json:
        from wilddie.games.super_spy.forces import figures

        return figures(sheet, pack)

    def write(self, sheet: Json, pack: Pack, form: str) -> str:
        from wilddie.core.files import FORMAT, to_yaml
        from wilddie.games.super_spy.forces import statblock

        if form == "yaml":
            return to_yaml({"format": FORMAT, "rules": self.default_pack, **sheet})
        return statblock(sheet, pack)

    def check(self, sheet: Json, pack: Pack, player: bool) -> list[Problem]:
        """Villains and minions are built by the same rules as heroes."""
        from wilddie.games.super_spy.forces import unit_problems

        return unit_problems(sheet, pack)


GAME = SuperSpy()
