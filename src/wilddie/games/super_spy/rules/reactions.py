"""Who reacts to an activation, how, and where along its route.

The question is a tick-list. Its answer is a list, where each item is a key from it (`ID` fires,
`ID:trademark` fires the trademark weapon, `ID:move` runs for cover) or, for more say:

    {"who": ID, "do": "fire" | "move", "at": inches along the route, "to": [x, y] for a move,
     "weapon", "gadget", "distance", "cover", "exposed", "smoke", "own_cover", "own_exposed"}

To an attack the answer may also be one of `HABITS`, which suit a standing answer.

Its description also holds the `mover`, its `route`, and `at`: where each reacts unless told.
"""

from typing import Any, Final

from wilddie.core.data import Fields, Json
from wilddie.core.geometry import Point, along, length
from wilddie.core.questions import Offer, Question
from wilddie.errors import BadInput, Refused
from wilddie.games.super_spy.rules import ground
from wilddie.games.super_spy.rules.book import SLACK
from wilddie.games.super_spy.rules.fields import read_facts, read_gadget, read_route
from wilddie.games.super_spy.rules.orders import Order
from wilddie.games.super_spy.rules.shot import ORDINARY, TRADEMARK, WEAPONS, Facts, Shot
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import Gadget, Unit

FIRE_BACK: Final = "fire back when attacked"
HOLD_FIRE: Final = "hold fire when attacked"
HABITS: Final = (FIRE_BACK, HOLD_FIRE)
RECONSIDER: Final = "reconsider"


class Reaction:
    def __init__(self, unit: Unit, at: float, said: Any) -> None:
        self.unit = unit
        self.at = at
        self.said = said
        self.moves = False
        self.to: Point | None = None
        self.weapon = ORDINARY
        self.gadget: Gadget | None = None
        self.facts = Facts()
        self.own_facts = Facts()


class Chance:
    """A unit that sees the activation, its best moment, and whether it has a shot then."""

    def __init__(self, unit: Unit, at: float, fires: bool) -> None:
        self.unit = unit
        self.at = at
        self.fires = fires


def may_react(unit: Unit) -> bool:
    return unit.fights() and not (unit.profile.irregular and unit.reactions)  # SPY-UNIT-4


def firing_point(order: Order) -> float:
    return 0.0 if order.fire_first else order.inches


def seen_at(order: Order, at: float) -> Unit:
    """The activated unit, as it will be that far along its route."""
    return moved_along(order.unit, order.path, at)


def moved_along(unit: Unit, route: list[Point], at: float) -> Unit:
    if not route or not at:
        return unit
    ghost = unit.ghost(f"{unit.id}'")
    ghost.x, ghost.y = along(route, at)
    ghost.exposed = None
    return ghost


def chances(fight: Skirmish, order: Order, watchers: list[Unit]) -> list[Chance]:
    """A unit that is fired on answers then. Others wait for their clearest shot (SPY-REACT-1)."""
    points = [firing_point(order)]
    if order.path:
        points += [order.inches] + [float(inch) for inch in range(int(order.inches), -1, -1)]
    movers = [seen_at(order, at) for at in points] if watchers else []
    found = []
    for unit in watchers:
        best: Chance | None = None
        least = 99
        for at, mover in zip(points, movers, strict=True):
            if not ground.in_sight(fight, unit, mover):
                continue
            shot = Shot(fight, unit, mover)
            fires = not shot.why_not()
            grade = 9 if not fires else 0 if unit is order.target else shot.cover()
            if grade < least:
                best, least = Chance(unit, at, fires), grade
            if not grade:
                break
        if best is not None:
            found.append(best)
    return found


class Reactions(Question[list[Reaction]]):
    """Asked of a side. `ticked` holds the keys that are suggested."""

    def __init__(
        self, fight: Skirmish, side: str, order: Order, offered: list[Chance], ticked: list[str]
    ) -> None:
        super().__init__(side, "reactions")
        self.fight = fight
        self.order = order
        self.offered = offered
        self.ticked = ticked

    def stands(self) -> bool:
        watching = any(chance.unit.fights() for chance in self.offered)
        return watching and self.order.unit.able() and not self.fight.over

    def foregone(self) -> bool:
        """Whether nobody need be asked: each unit could only run, or has a standing answer."""
        order, habits = self.order, self.fight.habits
        attack = order.target is not None and order.unit.id not in self.fight.hidden
        for chance in self.offered:
            if chance.fires and not (attack and chance.unit.id in habits):
                return False
        return True

    def describe(self) -> Json:
        options = []
        for chance in self.offered:
            unit = chance.unit
            ways = {unit.id: "fires"} if chance.fires else {}
            if chance.fires and unit.has_trademark_weapon():
                ways[f"{unit.id}:trademark"] = f"fires {unit.profile.trademark_weapon}, if in range"
            ways[f"{unit.id}:move"] = "runs for cover"
            for key, way in ways.items():
                options.append({"key": key, "label": f"{unit.name} {way}"})
        nearest = ", with no suspect nearer" * (self.who == self.fight.security)
        seeing = "" if self.fight.space.mapped else f" Tick only those who can see it{nearest}."
        return {
            "kind": "ticks",
            "prompt": f"{self.who}: who reacts to {self.order.unit.name}?{seeing}",
            "options": options,
            "ticked": self.ticked,
            "at": {chance.unit.id: chance.at for chance in self.offered},
            "mover": self.order.unit.id,
            "route": [[x, y] for x, y in self.order.path],
        }

    def default(self) -> list[Reaction]:
        return self.read(self.ticked)

    def read(self, answer: Any) -> list[Reaction]:
        if answer in HABITS and self.order.target is not None and not self.foregone():
            answer = self.ticked if answer == FIRE_BACK else []
        if not isinstance(answer, list) or len(answer) > 3 * len(self.offered):
            raise BadInput("expected a list of the units that react, which may be empty")
        reactions = [self._read_one(item) for item in answer]
        if len({reaction.unit.id for reaction in reactions}) < len(reactions):
            raise Refused("a unit reacts in one way only: it fires or it moves (SPY-REACT-1)")
        return reactions

    def write(self, answer: list[Reaction]) -> Any:
        return [reaction.said for reaction in answer]

    def _read_one(self, item: Any) -> Reaction:
        fight, order = self.fight, self.order
        fields = Fields(_spelt_out(item) if isinstance(item, str) else item)
        offered = {chance.unit.id: chance for chance in self.offered}
        chance = offered[fields.one_of("who", offered)]
        unit = chance.unit
        reaction = Reaction(unit, chance.at, item)
        reaction.moves = fields.one_of("do", ("fire", "move"), "fire") == "move"
        if fields.has("at") and order.path:
            reaction.at = min(fields.number("at"), order.inches)
            mover = seen_at(order, reaction.at)
            if not ground.in_sight(fight, unit, mover):
                raise Refused(f"{unit.name} cannot see that point of the route (SPY-REACT-1)")
            chance = Chance(unit, reaction.at, not Shot(fight, unit, mover).why_not())
        if reaction.moves and fields.has("to") and fight.space.mapped:
            path = read_route(fight, fields, unit)
            if length(path) > fight.book.reaction_move + SLACK:
                most = f'{fight.book.reaction_move:g}"'
                raise Refused(f"a reaction move is {most} at most (SPY-REACT-5, a stand-in)")
            if reason := ground.why_not_advance(fight, unit, path[-1]):
                raise Refused(reason)
            reaction.to = path[-1]
        if not reaction.moves and not chance.fires:
            reason = Shot(fight, unit, seen_at(order, reaction.at)).why_not()
            raise Refused(reason or f"{unit.name} has no shot")
        reaction.weapon = fields.one_of("weapon", WEAPONS, ORDINARY)
        reaction.gadget = read_gadget(fields, unit, "attack")
        reaction.facts = read_facts(fields)
        reaction.own_facts = read_facts(fields, "own_")
        return reaction


class Reconsider(Offer):
    """Opens a tick-list that was passed over as `foregone`."""

    def __init__(self, question: Reactions) -> None:
        super().__init__(question.who, RECONSIDER)
        self.question = question

    def label(self) -> str:
        fires = any(chance.fires for chance in self.question.offered)
        return f"{self.who}: {'react otherwise' if fires else 'run for cover'}…"


def _spelt_out(key: str) -> Json:
    who, _, way = key.partition(":")
    return {"who": who, "weapon": way} if way == TRADEMARK else {"who": who, "do": way or "fire"}
