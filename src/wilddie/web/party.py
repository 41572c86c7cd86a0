"""The players' characters who are at the table, and putting them into a ready-made encounter."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.nights import company_in
from wilddie.campaign.shelf import Shelf
from wilddie.core.data import Json
from wilddie.core.encounter import Encounter, Troop


class Party:
    """During a game night, those who attend. Otherwise every player's character on the roster."""

    def __init__(self, campaign: Campaign, shelf: Shelf) -> None:
        nights = campaign.nights_begun(shelf.game.name)
        tonight = company_in(nights) if nights and company_in(nights).playing else None
        away = {member.name for member in tonight.members if not member.present} if tonight else ()
        everyone = [member["sheet"] for member in shelf.roster() if member["player"]]
        self._shelf = shelf
        self._tonight = tonight is not None
        self._own = {sheet["name"] for sheet in everyone}
        self.sheets: list[Json] = [sheet for sheet in everyone if sheet["name"] not in away]
        self.names: list[str] = [sheet["name"] for sheet in self.sheets]

    def heroes_in(self, troops: list[Troop]) -> list[str]:
        """The names of those whom a player might play, as against their allies and vehicles."""
        examples = {m["sheet"]["name"] for m in self._shelf.example_characters() if m["player"]}
        names = [troop.sheet["name"] for troop in troops]
        return [name for name in names if name in self._own or name in examples]

    def differs_from(self, troops: list[Troop]) -> bool:
        return bool(self.names) and set(self.names) != set(self.heroes_in(troops))

    def is_left_out_of(self, encounter: Encounter) -> bool:
        """Whether it is worth a question: the cast is not tonight's, or has none of the party."""
        troops = next(iter(encounter.sides.values()))
        strangers = self._own.isdisjoint(troop.sheet["name"] for troop in troops)
        return self.differs_from(troops) and (self._tonight or strangers)

    def cast_in(self, encounter: Encounter) -> Encounter:
        """Each takes over a hero's place, and its part in the encounter's options."""
        side, troops = next(iter(encounter.sides.items()))
        heroes = self.heroes_in(troops)
        waiting = [deepcopy(sheet) for sheet in self.sheets if sheet["name"] not in heroes]
        cast: list[Troop] = []
        heirs: dict[str, str] = {}
        for troop in troops:
            name = troop.sheet["name"]
            if name in self.names or name not in heroes:
                cast.append(troop)
            elif waiting:
                cast.append(replace(troop, sheet=waiting.pop(0), count=1))
                heirs[name] = cast[-1].sheet["name"]
            else:
                heirs[name] = self.names[0]
        cast += [Troop(sheet, at=troops[0].at if troops else None) for sheet in waiting]
        cast = [replace(troop, options=_renamed(troop.options, heirs)) for troop in cast]
        options = _renamed(encounter.options, heirs)
        return replace(encounter, sides={**encounter.sides, side: cast}, options=options)


def _renamed(data: Any, names: dict[str, str]) -> Any:
    if isinstance(data, dict):
        return {key: _renamed(value, names) for key, value in data.items()}
    if isinstance(data, list):
        return [_renamed(item, names) for item in data]
    return names.get(data, data) if isinstance(data, str) else data
