"""Setting up fights and single attacks from files."""

import json
import math
from collections import Counter
from functools import lru_cache
from typing import Any, Literal

from wilddie.core.data import Fields, Json, slug, suggest
from wilddie.core.encounter import Encounter, Troop
from wilddie.core.files import validated
from wilddie.core.game import Duel, Odds
from wilddie.core.mapfile import space_for
from wilddie.core.models import Model, Name
from wilddie.core.outcomes import Simulation
from wilddie.core.pack import Pack
from wilddie.core.space import Space
from wilddie.core.table import Table
from wilddie.errors import BadInput
from wilddie.games.savage.pack_check import rules_for
from wilddie.games.savage.rules.attacks import attack
from wilddie.games.savage.rules.checks import Check
from wilddie.games.savage.rules.fight import SavageFight, load_fight
from wilddie.games.savage.rules.forecast import Forecast
from wilddie.games.savage.rules.harm import wounds_text
from wilddie.games.savage.rules.legality import check_order
from wilddie.games.savage.rules.muster import Squad, muster
from wilddie.games.savage.rules.orders import Order, weapon_named
from wilddie.games.savage.rules.powers.book import Known
from wilddie.games.savage.rules.powers.casting import cast
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import LIGHTS, Rules
from wilddie.games.savage.rules.sights import farthest
from wilddie.games.savage.rules.start import Start
from wilddie.games.savage.tactics import STYLES, SavageTactic, best_weapon

MOST_WOUNDS_SHOWN = 40
CHART_WOUNDS = 4


class EncounterOptions(Model):
    light: Literal["lit", "dim", "dark", "pitch"] = "lit"
    ambush: Name | None = None  # the side that lies in wait
    notes: str = ""
    map: Any = None


class TroopOptions(Model):
    aboard: Name | None = None
    follows: Name | None = None
    prone: bool = False


class Lineup:
    """An encounter with its sheets compiled, from which any number of fights can begin."""

    def __init__(self, encounter: Encounter) -> None:
        self.encounter = encounter
        self.rules = rules_for(encounter.pack)
        self.options = validated(EncounterOptions, encounter.options)
        ambush = self.options.ambush
        if ambush and ambush not in encounter.sides:
            raise BadInput(f"no side is called {ambush!r}", hint=suggest(ambush, encounter.sides))
        self._start: Start | None = None  # the map is read once, for the first fight
        self.squads: list[Squad] = []
        for n, (side, troops) in enumerate(encounter.sides.items()):
            self.squads += [self._squad(troop, side, n) for troop in troops]
            if not any(squad.profile.acts for squad in self.squads if squad.side == side):
                raise BadInput(f"{side} has nobody who can fight", hint="A vehicle needs a crew.")
        self.squads += [ally for squad in self.squads for ally in self._allies(squad)]
        stems = Counter(squad.stem for squad in self.squads)
        for squad in self.squads:
            squad.numbered = squad.count > 1 or stems[squad.stem] > 1

    def fight(self) -> SavageFight:
        if self._start is None:
            light, ambushers = LIGHTS.index(self.options.light), self.options.ambush or ""
            ground = space_for(self.encounter)
            self._start = Start(self.rules, self.squads, ground, light, ambushers)
        return self._start.fight()

    def _squad(self, troop: Troop, side: str, n: int) -> Squad:
        options = validated(TroopOptions, troop.options)
        squad = Squad(Profile(troop.sheet, self.rules), side, troop.count)
        squad.x, squad.y = troop.at or self._corner(n)
        style = (troop.tactics or self.encounter.tactics or STYLES[0]).lower()
        squad.tactics = Fields({"tactics": style}).one_of("tactics", STYLES)
        squad.aboard, squad.follows = options.aboard or "", options.follows or ""
        squad.prone = options.prone
        return squad

    def _corner(self, n: int) -> tuple[float, float]:
        """The sides stand round a ring, each `distance` from the next."""
        sides, distance = len(self.encounter.sides), float(self.encounter.distance)
        if sides == 2:
            return n * distance, 0.0
        # A hair short, so that rounding never tips a distance into the next range band.
        radius = distance / (2 * math.sin(math.pi / sides)) * (1 - 1e-9)
        angle = 2 * math.pi * n / sides
        return radius * (1 - math.cos(angle)), radius * (1 + math.sin(angle))

    def _allies(self, squad: Squad) -> list[Squad]:
        """Those whom the Followers and Sidekick Edges bring."""
        if any(other.follows == squad.profile.name for other in self.squads):
            return []
        allies = []
        can, sheets = squad.profile.can, self.rules.data.get("allies", {})
        for kind, edge in (("follower", can.followers), ("sidekick", can.sidekick)):
            if edge and kind in sheets:
                ally = Squad(Profile(sheets[kind], self.rules), squad.side, edge.amount)
                ally.x, ally.y, ally.tactics = squad.x, squad.y, squad.tactics
                ally.follows = squad.profile.name
                allies.append(ally)
        return allies


class SavageFights:
    def begin(self, encounter: Encounter) -> SavageFight:
        return Lineup(encounter).fight()

    def load(self, state: Json, pack: Pack) -> SavageFight:
        rules = rules_for(pack)
        sheets = enumerate(state["sheets"])
        return load_fight(state, rules, [_profile(json.dumps(s), rules, n) for n, s in sheets])

    def tactic(self) -> SavageTactic:
        return SavageTactic()

    def simulation(self) -> Simulation:
        from wilddie.games.savage.simulation import SavageSimulation

        return SavageSimulation()

    def attack(self, table: Table, duel: Duel) -> Json:
        fight, order = _square_up(duel, rules_for(duel.pack))
        if order.do == "cast":
            cast(table, fight, order.actors[0], order)
        else:
            attack(table, fight, order)
        target = order.targets[0]
        return {"shaken": target.shaken, "wounds": target.harm, "incapacitated": target.out}

    def odds(self, duel: Duel) -> Odds:
        fight, order = _square_up(duel, rules_for(duel.pack))
        forecast = Forecast(fight, order, MOST_WOUNDS_SHOWN)
        figures = {
            "miss": forecast.miss,
            "no_effect": forecast.no_effect,
            "shaken": forecast.shaken,
            "wounds": {str(count): chance for count, chance in forecast.wounds.items()},
            "wounds_lumped_from": max(forecast.wounds, default=None),
        }
        first: Check = (forecast.attacks or forecast.castings)[0]
        title = f"{first.fighter.name}: {first.title()} → {order.targets[0].name}, before any benny"
        return Odds(title, figures, chart_of(forecast))


@lru_cache(maxsize=256)
def _profile(sheet: str, rules: Rules, place: int) -> Profile:
    """A step loads its fight several times. `place` keeps two equal sheets apart."""
    return Profile(json.loads(sheet), rules)


def chart_of(forecast: Forecast) -> dict[str, float]:
    chart = {"miss": forecast.miss, "no effect": forecast.no_effect, "Shaken": forecast.shaken}
    for count, chance in forecast.wounds.items():
        label = wounds_text(count) if count < CHART_WOUNDS else f"{CHART_WOUNDS}+ wounds"
        chart[label] = chart.get(label, 0.0) + chance
    return chart


def _casting(fight: SavageFight, duel: Duel) -> Order:
    """With no distance, the two are 2" apart."""
    attacker, target = fight.fighters
    order = Order("cast", [attacker], [target])
    order.power = duel.weapon
    order.distance = target.x = 2.0 if duel.distance is None else float(duel.distance)
    check_order(fight, order)
    return order


def _square_up(duel: Duel, rules: Rules) -> tuple[SavageFight, Order]:
    """With no distance: toe to toe for a melee weapon, and otherwise at Short range."""
    fight = SavageFight(rules, Space())
    sheets = {"Attacker": duel.attacker, "Target": duel.target}
    muster(fight, [Squad(Profile(sheet, rules), side) for side, sheet in sheets.items()])
    attacker, target = fight.fighters
    if not attacker.profile.acts:
        raise BadInput(f"{attacker.name} cannot attack without a crew")
    fight.previewing = True
    fight.acting = [attacker]
    armed = any(slug(duel.weapon) in slug(each.name) for each in fight.weapons_of(attacker))
    if attacker.profile.casts and not armed and Known(rules, duel.weapon).name:
        return fight, _casting(fight, duel)
    weapon = weapon_named(fight, attacker, duel.weapon)
    if duel.distance is None:
        weapon = weapon or attacker.readied()
        target.x = 0.0 if weapon.melee else weapon.ranges[0]
    else:
        target.x = float(duel.distance)
        weapon = weapon or best_weapon(fight, attacker, target, target.x)
        far = [w for w in attacker.profile.weapons if w.ranges and w.band(target.x) < 0]
        weapon = weapon or next((w for w in far if target.x <= farthest(fight, w, [])), None)
        if weapon is None:
            raise BadInput(f'{attacker.name} has no weapon that reaches {target.x:g}"')
    if rules.extreme_range and weapon.ranges and weapon.band(target.x) < 0:
        attacker.aim = target.id  # which such a shot needs, and gains nothing else from
    order = Order("attack", [attacker], [target], weapon)
    order.distance = target.x
    check_order(fight, order)
    return fight, order
