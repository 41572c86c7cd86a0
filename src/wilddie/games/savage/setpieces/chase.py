"""What both kinds of chase share: who rides with whom, manoeuvring, complications and attacks.

A runner is a figure on foot or a driver. Its passengers go where it goes.
`adjust` takes `bad_ground`.
"""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from wilddie.core.cards import card_name, card_value
from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.space import Space
from wilddie.core.table import Table
from wilddie.errors import BadInput
from wilddie.games.savage.rules.attacks import attack
from wilddie.games.savage.rules.cards import is_club
from wilddie.games.savage.rules.checks import Check, make, skill_check
from wilddie.games.savage.rules.damage import land_all
from wilddie.games.savage.rules.facts import BITS
from wilddie.games.savage.rules.fight import SavageFight
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import set_fate, tire
from wilddie.games.savage.rules.legality import modes_for
from wilddie.games.savage.rules.turns import Turn, open_action
from wilddie.games.savage.rules.vehicles import (
    INCHES_PER_COLLISION_DIE,
    board,
    collide,
    control_check,
    driver_of,
    figure_of,
    skill_of,
)
from wilddie.games.savage.rules.weapons import BANDS, Weapon
from wilddie.games.savage.setpieces.piece import Option, SetPiece, Verdict, best_at
from wilddie.games.savage.setpieces.schema import Band, ChaseRules

B = TypeVar("B", bound=Band)

APART = 1000.0  # inches, so that nobody is next to a foe until it attacks
IN_A_CHASE = BITS["chase"]


class Chase(SetPiece):
    kind = "chase"
    blank: ClassVar[Json] = {
        **{"quarry": "", "bad_ground": False, "mounted": False},
        **{"rides": {}, "escaped": [], "hindered": []},
    }

    def __init__(self, field: SavageFight, rules: ChaseRules) -> None:
        super().__init__(field, rules.rule, rules.mark)
        self.rules = rules
        self.quarry = ""  # a side
        self.bad_ground = False
        self.mounted = False
        self.rides: dict[str, str] = {}  # who was last aboard what
        self.escaped: list[str] = []
        self.hindered: list[str] = []  # those who cannot attack this round

    def distance_to(self, fighter: Fighter, target: Fighter, weapon: Weapon) -> float | None:
        """In inches, for an attack with that weapon. None if the chase allows no such attack."""
        raise NotImplementedError

    def drop_back(self, table: Table, runner: Fighter) -> None:
        """For a chase with no track, falling behind costs the round's attacks."""
        self.hindered += [member.id for member in self.party(runner)]

    @property
    def pursuers(self) -> str:
        return self.field.sides[self.quarry == self.field.sides[0]]

    def rivals(self, fighter: Fighter) -> list[Fighter]:
        """Those whom it races. The hidden count only if nobody else is left."""
        foes = [f for f in self.field.standing if f.side != fighter.side]
        return self.known_to(fighter, foes) or foes

    def vehicles(self) -> list[Fighter]:
        return [f for f in self.field.fighters if f.profile.vehicle is not None and not f.out]

    def take_seats(self) -> None:
        """The best drivers take the controls, and the rest ride while there are seats."""
        field = self.field
        for vehicle in self.vehicles():
            if free := [f for f in self.on(vehicle.side) if not f.aboard]:
                board(field, best_at(free, skill_of(vehicle)), vehicle)
        for vehicle in self.vehicles():
            spare = (vehicle.profile.vehicle or {}).get("seats", 1) - 1
            for fighter in [f for f in self.on(vehicle.side) if not f.aboard][:spare]:
                board(field, fighter, vehicle)

    def is_runner(self, fighter: Fighter) -> bool:
        vehicle = self.field.vehicle_of(fighter)
        return fighter in self.field.standing and (vehicle is None or vehicle.driver == fighter.id)

    def runners(self) -> list[Fighter]:
        return [fighter for fighter in self.field.standing if self.is_runner(fighter)]

    def party(self, fighter: Fighter) -> list[Fighter]:
        """It, and whatever it travels in and with."""
        vehicle = self.field.vehicle_of(fighter) or fighter
        return [vehicle, *self.field.occupants(vehicle)]

    def verdict(self) -> Verdict | None:
        if not self.on(self.quarry):
            if not self.escaped:
                return Verdict(f"The chase is over: {self.quarry} caught", self.pursuers)
            ran = [f.id for f in self.field.fighters if f.side == self.quarry and f.profile.acts]
            some = "" if set(ran) <= set(self.escaped) else "some of "
            return Verdict(f"The chase is over: {some}{self.quarry} got away", self.quarry)
        if not self.on(self.pursuers):
            return Verdict(f"Nobody is left in pursuit: {self.quarry} got away", self.quarry)
        return None

    def tidy(self, table: Table) -> None:
        field = self.field
        field.space = Space()  # what was declared for the last attack no longer holds
        for fighter in field.fighters:
            fighter.y = APART * (fighter.id in self.hidden)
        for vehicle in self.vehicles():
            crew = [fighter for fighter in field.occupants(vehicle) if not fighter.out]
            if not crew:
                self.drop_out(table, vehicle, "has nobody at the controls, and drops out")
                continue
            if driver_of(field, vehicle) is None:
                vehicle.driver = best_at(crew, skill_of(vehicle)).id
                table.note(field.by_id[vehicle.driver], "takes the controls", self.rule, "ruling")
            vehicle.speed = figure_of(vehicle, "top_speed") // 2
        for fighter in field.standing[:]:
            if fighter.id in self.rides and field.by_id[self.rides[fighter.id]].out:
                self.drop_out(table, fighter, "is left behind with the wreck")
        self.rides = {f.id: f.aboard for f in field.standing if f.aboard}

    def drop_out(self, table: Table, fighter: Fighter, words: str, mark: str = "ruling") -> None:
        party = self.party(fighter)
        table.tell(Entry(party[0], words, "", self.rule, mark).tone("harm"))
        for member in reversed(party):
            if not member.out:
                set_fate(self.field, member, "left")

    def speed_of(self, fighter: Fighter) -> int:
        vehicle = self.field.vehicle_of(fighter)
        if vehicle is not None:
            return figure_of(vehicle, "top_speed")
        return fighter.profile.pace + fighter.figure("pace")

    def steering_trait(self, runner: Fighter) -> str:
        vehicle, rules = self.field.vehicle_of(runner), self.rules
        return skill_of(vehicle) if vehicle else rules.mounted if self.mounted else rules.on_foot

    def steer(self, table: Table, runner: Fighter, purpose: str) -> Check:
        """A roll of its manoeuvring trait."""
        field, rules = self.field, self.rules
        vehicle = field.vehicle_of(runner)
        if vehicle is not None:
            check = control_check(table, field, vehicle, runner, purpose, IN_A_CHASE)
        else:
            trait = self.steering_trait(runner)
            check = skill_check(table, field, runner, trait, purpose, IN_A_CHASE)
        check.rule = self.rule
        if self.bad_ground:
            check.add(self.term("bad ground", rules.bad_ground.add, rules.bad_ground.mark))
        return check

    def manoeuvre(self, table: Table, runner: Fighter) -> Check:
        check = self.steer(table, runner, "manoeuvre")
        foes = [self.speed_of(f) for f in self.rivals(runner)]
        speed, fastest = self.speed_of(runner), max(foes, default=0)
        # The speed of a mount is on no sheet.
        if speed > fastest and (runner.aboard or not self.mounted):
            twice = speed >= 2 * fastest
            amount = self.rules.twice_as_fast if twice else self.rules.faster
            check.add(self.term("twice as fast" if twice else "faster", amount))
        return check

    def complicated(self, fighter: Fighter) -> bool:
        return is_club(fighter.card) and self.is_runner(fighter)

    def face_complication(self, table: Table, fighter: Fighter, move: Json) -> None:
        row = band_for(self.rules.complications, fighter.card)
        said = f"{card_name(fighter.card)}: a complication"
        if row.roll is None:
            table.tell(Entry(fighter, said, EFFECTS[row.effect], self.rule, row.mark))
        else:
            table.note(fighter, said, self.rule, row.mark)
            check = self.declared(self.steer(table, fighter, "complication"), move)
            check.add(self.term("complication", row.roll, row.mark))
            check.most, check.outcomes = 0, [EFFECTS[row.effect], "comes through"]
            if make(table, self.field, check) or fighter.out:
                return
        if row.effect == "out":
            self.drop_out(table, fighter, "is out of the chase", row.mark)
        elif row.effect == "collision":
            self._collide(table, fighter)
        elif row.effect == "drop-back":
            self.drop_back(table, fighter)
        else:
            self.hindered += [member.id for member in self.party(fighter)]

    def _collide(self, table: Table, runner: Fighter) -> None:
        vehicle = self.field.vehicle_of(runner)
        if vehicle is None:
            tire(table, self.field, runner)
            return
        table.note(vehicle, "collides at half its Top Speed", self.rule, "ruling")
        speed = max(vehicle.speed, INCHES_PER_COLLISION_DIE)
        land_all(table, self.field, collide(table, self.field, vehicle, speed))

    def attack_options(self, fighter: Fighter) -> list[Option]:
        """Those that both the chase and the rules of a fight allow, the usual weapon first."""
        field, options = self.field, []
        foes = [f for f in field.fighters if f.side != fighter.side and not f.out]
        foes = self.known_to(fighter, foes)
        weapons = [] if fighter.id in self.hindered else field.weapons_of(fighter)
        for weapon in sorted(weapons, key=lambda w: (bool(w.template), -w.damage[0].mean)):
            for mode in modes_for(fighter, weapon):
                for foe in foes:
                    answer = {"do": "attack", "target": foe.id, "weapon": weapon.name, "mode": mode}
                    distance = self.distance_to(fighter, foe, weapon)
                    if distance is not None and self._allowed(fighter, answer, distance):
                        reach = f"{BANDS[weapon.band(distance)]} range" if distance else "melee"
                        options.append(Option(f"Attack {foe.name}", answer, reach, weapon.name))
        return options

    def _allowed(self, fighter: Fighter, move: Json, distance: float) -> bool:
        try:
            Turn(self.field).read(self._order(fighter, move, distance))
        except BadInput:
            return False
        return True

    def _order(self, fighter: Fighter, move: Json, distance: float) -> Json:
        """Everyone in a chase is on the move, which rules out the likes of Marksman."""
        given = {name: value for name, value in move.items() if name != "target"}
        flags = ["moved", "unstable"] if self.mounted and not fighter.aboard else ["moved"]
        return {**given, "targets": [move["target"]], "distance": distance, "flags": flags}

    def attack(self, table: Table, fighter: Fighter, move: Json) -> None:
        field = self.field
        weapon = next(each for each in field.weapons_of(fighter) if each.name == move["weapon"])
        distance = self.distance_to(fighter, field.by_id[move["target"]], weapon)
        order = Turn(field).read(self._order(fighter, move, distance or 0.0))
        open_action(table, field, fighter, order)
        attack(table, field, order)

    def adjust(self, act: Fields) -> list[str]:
        if not act.has("bad_ground"):
            return []
        self.bad_ground = act.flag("bad_ground")
        return ["bad ground" if self.bad_ground else "good ground"]


EFFECTS = {
    "out": "out of the chase",
    "collision": "a collision",
    "no-attack": "no attack this round",
    "drop-back": "drops back",
}


def band_for(rows: Sequence[B], card: int) -> B:
    ranked = sorted(rows, key=lambda row: row.card)
    return next((row for row in reversed(ranked) if card_value(card) >= row.card), ranked[0])
