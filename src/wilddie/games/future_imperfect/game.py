"""Future Imperfect as the rest of wilddie sees it."""

from pathlib import Path
from typing import TYPE_CHECKING

from wilddie.core.data import Json
from wilddie.core.pack import Pack
from wilddie.core.problems import Problem
from wilddie.core.questions import Tactic
from wilddie.games.future_imperfect.rules.book import Book

if TYPE_CHECKING:
    from wilddie.core.files import Document
    from wilddie.games.future_imperfect.evening import LedgerEvening
    from wilddie.games.future_imperfect.rules.ledger import Ledger
    from wilddie.workshop.guide import Guide


class Ledgers:
    def begin(self, sheets: list[Json], pack: Pack) -> "Ledger":
        ledger = self.load({}, pack)
        for sheet in sheets:
            ledger.crew.join(ledger.crew.checked(sheet))
        return ledger

    def load(self, state: Json, pack: Pack) -> "Ledger":
        from wilddie.games.future_imperfect.rules.crew import Crew
        from wilddie.games.future_imperfect.rules.ledger import Ledger
        from wilddie.games.future_imperfect.sheet import checked

        return Ledger(Crew(pack.data, state, checked))

    def tactic(self) -> Tactic:
        return Tactic()


class FutureImperfect:
    name = "future_imperfect"
    title = "Future Imperfect"
    default_pack = "future-imperfect"
    folder = Path(__file__).parent
    fights = None
    ledgers = Ledgers()

    @property
    def evening(self) -> "LedgerEvening":
        from wilddie.games.future_imperfect.evening import LedgerEvening

        return LedgerEvening()

    @property
    def guide(self) -> "Guide":
        from wilddie.games.future_imperfect.guide import GUIDE

        return GUIDE

    def check_pack(self, data: Json) -> Json:
        from wilddie.games.future_imperfect.pack import checked_pack

        return checked_pack(data)

    def recognises(self, document: "Document") -> bool:
        return any(document.get(key) is not None for key in ("perks", "flaws", "activation_pool"))

    def read(self, document: "Document", pack: Pack) -> list[Json]:
        from wilddie.games.future_imperfect.reading import read_sheet

        return [read_sheet(document, pack)]

    def show(self, sheet: Json, pack: Pack) -> Json:
        from wilddie.games.future_imperfect.summary import figures

        return figures(Book(pack.data), sheet)

    def write(self, sheet: Json, pack: Pack, form: str) -> str:
        from wilddie.core.files import FORMAT, to_yaml
        from wilddie.games.future_imperfect.summary import statblock

        if form == "yaml":
            return to_yaml({"format": FORMAT, "rules": self.default_pack, **sheet})
        return statblock(Book(pack.data), sheet)

    def check(self, sheet: Json, pack: Pack, player: bool) -> list[Problem]:
        from wilddie.games.future_imperfect.rules.loadout import Loadout

        loadout = Loadout(Book(pack.data), sheet)
        return [found for found in loadout.problems() if player or "POOL" not in found.rule]


GAME = FutureImperfect()
