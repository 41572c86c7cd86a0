"""Bringing figures into a fight."""

from wilddie.core.data import slug, suggest
from wilddie.core.scene import MOST_FIGURES
from wilddie.errors import BadInput, Refused
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.vehicles import board


class Squad:
    """Some figures with one sheet, and where they start."""

    def __init__(self, profile: Profile, side: str, count: int = 1) -> None:
        self.profile = profile
        self.side = side
        self.count = count
        self.stem = slug(profile.name)[:40] or "figure"
        self.numbered = count > 1
        self.x = 0.0
        self.y = 0.0
        self.tactics = ""
        self.aboard = ""  # a vehicle's name
        self.follows = ""  # the name of the Wild Card on whose card they act
        self.prone = False
        self._labels: list[tuple[str, str]] = []

    def label(self, number: int) -> tuple[str, str]:
        """The id and the name of the one with that number, made once for many fights."""
        while len(self._labels) <= number:
            n = len(self._labels)
            self._labels.append((f"{self.stem}-{n}", f"{self.profile.name} {n}"))
        return self._labels[number]


def starting_bennies(fighter: Fighter) -> int:
    rules = fighter.profile.rules
    usual = rules.player_bennies if fighter.player else rules.wild_card_bennies
    bennies: int = fighter.profile.sheet.get("bennies", usual + fighter.figure("bennies"))
    return max(0, bennies)


def enlist(field: Field, squad: Squad) -> list[Fighter]:
    """Numbers carry on from any figures of that name, so that no two miniatures share one."""
    if len(field.fighters) + squad.count > MOST_FIGURES:
        raise Refused(f"a fight holds {MOST_FIGURES} figures at most")
    profile = squad.profile
    player = not field.sides or squad.side == field.sides[0]
    fighters: list[Fighter] = []
    number = 0
    for _ in range(squad.count):
        id = name = ""
        while not id or id in field.by_id:
            number += 1
            id, name = squad.label(number)
        numbered = squad.numbered or number > 1
        fighter = Fighter(id, name if numbered else profile.name, squad.side, profile)
        fighter.number = number if numbered else 0
        fighter.player = player
        fighter.x, fighter.y = squad.x, squad.y
        fighter.tactics = squad.tactics
        fighter.prone = squad.prone
        if profile.wild and profile.acts:
            fighter.bennies = starting_bennies(fighter)
        elif fighters and profile.acts:
            fighter.group = fighters[0].group
        field.add(fighter)
        fighters.append(fighter)
    return fighters


def muster(field: Field, squads: list[Squad]) -> None:
    enlisted = [enlist(field, squad) for squad in squads]
    for n, squad in enumerate(squads):
        fighters = enlisted[n]
        if squad.aboard:
            _seat(field, squad, fighters)
        if squad.follows:  # a Sidekick is no player's character
            leader = _called(field, squad, squad.follows)[0]
            for fighter in fighters:
                fighter.group = fighter.group if fighter.profile.wild else leader.group
        elif squad.profile.wild and squad.profile.acts and fighters and fighters[0].player:
            field.pool += field.rules.pool_bennies_per_player * len(fighters)
    field.count_heads()


def _called(field: Field, squad: Squad, name: str) -> list[Fighter]:
    side = [fighter for fighter in field.fighters if fighter.side == squad.side]
    found = [f for f in side if slug(name) in (slug(f.name), slug(f.profile.name))]
    if not found:
        hint = suggest(name, [fighter.profile.name for fighter in side])
        raise BadInput(f"{squad.side} has nothing called {name!r}", hint=hint)
    return found


def _seat(field: Field, squad: Squad, fighters: list[Fighter]) -> None:
    """Each goes to the emptiest vehicle of that name."""
    vehicles = _called(field, squad, squad.aboard)
    for fighter in fighters:
        taken = [len(field.occupants(vehicle)) for vehicle in vehicles]
        vehicle = vehicles[taken.index(min(taken))]
        if min(taken) >= (vehicle.profile.vehicle or {"seats": 0}).get("seats", 1):
            raise BadInput(f"{vehicle.name} has no seat for {fighter.name}")
        if not fighter.profile.acts:
            raise BadInput(f"{fighter.name} cannot ride in {vehicle.name}")
        board(field, fighter, vehicle)
