"""Torg's entry point. The heavy modules are imported only when they are needed."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from wilddie.core.data import Json, slug
from wilddie.core.game import Fights, Game
from wilddie.core.pack import Pack
from wilddie.core.problems import Problem

if TYPE_CHECKING:
    from wilddie.core.evening import Evening
    from wilddie.core.files import Document
    from wilddie.workshop.guide import Guide

OWN_ATTRIBUTES = {"dexterity", "dex", "tou", "perception", "per", "mind", "min"}
SHEET = re.compile(r'(?im)attributes"? ?:\s{0,40}(?:\{|\n[ \t]{1,40}\w{3,12} ?:)|^rules ?:')


class Torg:
    name = "torg"
    title = "Torg"
    default_pack = "torg"
    folder = Path(__file__).parent
    ledgers = None

    @property
    def fights(self) -> Fights:
        from wilddie.games.torg.fights import TorgFights

        return TorgFights()

    @property
    def evening(self) -> "Evening":
        from wilddie.games.torg.evening import TorgEvening

        return TorgEvening()

    @property
    def guide(self) -> "Guide":
        from wilddie.games.torg.guide import GUIDE

        return GUIDE

    def check_pack(self, data: Json) -> Json:
        from wilddie.games.torg.schema import check_pack

        return check_pack(data)

    def recognises(self, document: "Document") -> bool:
        attributes = document.get("attributes")
        names = {slug(name) for name in attributes} if isinstance(attributes, dict) else set()
        own_keys = bool(names & OWN_ATTRIBUTES) or document.get("cosm") is not None
        return own_keys or _is_statblock(document)

    def read(self, document: "Document", pack: Pack) -> list[Json]:
        from wilddie.games.torg.rules.book import book_of
        from wilddie.games.torg.sheet import read_sheet
        from wilddie.games.torg.statblock.reader import read_statblocks

        with document.blamed():
            if _is_statblock(document):
                return read_statblocks(document.text, book_of(pack), document.notice)
            return [read_sheet(document.data, book_of(pack))]

    def show(self, sheet: Json, pack: Pack) -> Json:
        from wilddie.games.torg.statblock.writer import figures

        return figures(sheet, pack)

    def write(self, sheet: Json, pack: Pack, form: str) -> str:
        from wilddie.core.files import FORMAT, to_yaml
        from wilddie.games.torg.statblock.writer import statblock

        return to_yaml({"format": FORMAT, **sheet}) if form == "yaml" else statblock(sheet, pack)

    def check(self, sheet: Json, pack: Pack, player: bool) -> list[Problem]:
        from wilddie.games.torg.making import check

        return check(sheet, pack, player)


def _is_statblock(document: "Document") -> bool:
    """One may happen to be valid YAML, but a sheet, even a broken one, nests its attributes."""
    from wilddie.games.torg.statblock.blocks import looks_like_statblock

    is_sheet = document.named_as_data or SHEET.search(document.text)
    return not is_sheet and looks_like_statblock(document.text)


GAME: Game = Torg()
