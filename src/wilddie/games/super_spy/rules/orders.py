"""What an activated unit is told to do. Reading an order checks it and changes nothing.

An order is {"do": …, "who": ID, …}, where `do` is one of:

    move       only the move
    fire       `target`; `weapon` (ordinary, trademark, or support for those weapons alone);
               `gadget` (its name); `fire_first` to move afterwards; `shield`, the defence gadget
               to use if the target fires back, or "" for none
    task       `objective` (a bomb or a person), or any `skill`; `gadget`
    exit       `objective`
    charge     `target`; `gadget`; `weapon: trademark` to use the trademark attack on a group too
    strike     the trademark attack on a `target` within 1"; `gadget`
    overwatch  before any unit has been activated
    pass       this unit does nothing
    end        no `who`: the side's other units do nothing

The first four may include a move. On the board it is `to`: [x, y], with `via`: [[x, y], …] for a
route other than the shortest. With no map it is `pace` (tactical or rapid), with `towards` (an id)
and `inches` if the app should keep count. `hold_fire` declines to shoot back at reactions.

Facts overrule the map and are remembered without one: `distance` to the target after the move
(or to `towards`), the target's `cover` (0 to 4), `exposed` and `smoke`, and the unit's `own_cover`
and `own_exposed` for any return fire. `as_fired` says that they describe the shot as it was made,
whoever was driven off or ran for cover first. `corrected` lists facts for the other shots that the
order leads to, each with its `who` and `target`.

`out_of_turn` lets any unit act, and keep its activation. `anyway` waives what raised `Forbidden`.
"""

from typing import Any, Final

from wilddie.core.board import spot
from wilddie.core.data import Fields, Json, slug, suggest
from wilddie.core.figure import Figure
from wilddie.core.geometry import Point, length
from wilddie.core.questions import Question
from wilddie.errors import BadInput, Forbidden, Refused
from wilddie.games.super_spy.rules import ground
from wilddie.games.super_spy.rules.book import CONTACT, RAPID, SLACK, TACTICAL
from wilddie.games.super_spy.rules.fields import read_facts, read_gadget, read_route, read_skill
from wilddie.games.super_spy.rules.mission import place_of
from wilddie.games.super_spy.rules.shot import CLOSE, ORDINARY, TRADEMARK, WEAPONS, Facts, Shot
from wilddie.games.super_spy.rules.state import ACTIVATIONS, Objective, Skirmish
from wilddie.games.super_spy.rules.unit import LEFT, Gadget, Unit

MOVING: Final = ("move", "fire", "task", "exit")
CHARGING: Final = ("charge", "strike")
ORDERS: Final = ("move", "fire", "task", "exit", "charge", "strike", "overwatch", "pass", "end")
FACTS: Final = ("distance", "cover", "exposed", "smoke", "own_cover", "own_exposed")
FIELDS: Final = (
    "do", "who", "target", "weapon", "gadget", "fire_first", "objective", "skill", "to", "via",
    "pace", "towards", "inches", "hold_fire", "distance", "cover", "exposed", "smoke",
    "own_cover", "own_exposed", "as_fired", "anyway", "shield", "corrected", "out_of_turn",
)  # fmt: skip


class Order:
    def __init__(self, said: Json, do: str, unit: Unit) -> None:
        self.said = said
        self.do = do
        self.unit = unit
        self.path: list[Point] = []  # on the board
        self.towards: Figure | None = None  # with no map
        self.inches = 0.0
        self.target: Unit | None = None
        self.weapon = ORDINARY
        self.gadget: Gadget | None = None
        self.objective: Objective | None = None
        self.skill = ""
        self.fire_first = False
        self.hold_fire = False
        self.anyway = False
        self.as_fired = False
        self.facts = Facts()
        self.own_facts = Facts()
        self.shield: str | None = None
        self.corrected: list[tuple[Unit, Unit, Facts]] = []
        self.out_of_turn = False

    def rapid(self) -> bool:
        return self.inches > TACTICAL + SLACK

    def forbid(self, reason: str) -> None:
        if reason and not self.anyway:
            raise Forbidden(reason)

    def arrived(self) -> Unit:
        """The unit as it would be when it fires or tries its task."""
        unit = self.unit
        if not self.inches:
            return unit
        elsewhere = bool(self.path) and not self.fire_first
        ghost = unit.ghost(f"{unit.id}'" if elsewhere else unit.id)
        ghost.moved = True
        ghost.rapid = unit.rapid or self.rapid()
        if elsewhere:
            ghost.x, ghost.y = self.path[-1]
            ghost.exposed = None
        return ghost

    def shot(self, fight: Skirmish, firer: Unit) -> Shot:
        assert self.target is not None
        shot = Shot(fight, firer, self.target, self.weapon)
        if self.do in CHARGING:
            shot.kind = CLOSE
        shot.facts, shot.gadget, shot.anyway = self.facts, self.gadget, self.anyway
        return shot

    def planned_shot(self, fight: Skirmish) -> Shot:
        """The attack as it will be if nothing interrupts it."""
        shot = self.shot(fight, self.arrived())
        if self.towards is self.target and self.facts.distance is None and not self.fire_first:
            shot.facts = read_facts(Fields(self.said))
            shot.facts.distance = max(0.0, shot.distance() - self.inches)
        return shot


class Activation(Question[Order]):
    """Asked of a side, which picks the unit."""

    def __init__(self, fight: Skirmish) -> None:
        super().__init__(fight.acting_side(), "activation")
        self.fight = fight

    def opens(self) -> bool:
        return True

    def describe(self) -> Json:
        ending = "" if self.fight.phase == ACTIVATIONS else " in the end phase"
        return {"kind": "activation", "prompt": f"{self.who}: activate a unit{ending}"}

    def default(self) -> Order:
        return self.read({"do": "end"})

    def read(self, answer: Any) -> Order:
        return read_order(self.fight, Fields(answer), False)

    def write(self, answer: Order) -> Any:
        return answer.said


def why_not_activate(fight: Skirmish, unit: Unit) -> str:
    if not unit.fights():
        return f"{unit.name} is not able to act"
    if unit.side != fight.acting_side():
        return f"it is the turn of {fight.acting_side()}"
    if unit.activated:
        return f"{unit.name} has already been activated this turn"
    if unit.react_only:
        return f"{unit.name} may only react this turn (SPY-AID-3)"
    if fight.phase != ACTIVATIONS and unit.reactions:
        return f"{unit.name} reacted this turn, so cannot act in the end phase (SPY-TURN-1)"
    return ""


def why_not_overwatch(fight: Skirmish, unit: Unit) -> str:
    if unit.profile.irregular:
        return "only regulars go on overwatch (SPY-REACT-6)"
    if fight.phase != ACTIVATIONS or fight.begun:
        return "overwatch is named before the first activation of a turn (SPY-TURN-1)"
    return ""


def why_not_objective(fight: Skirmish, unit: Unit, goal: Objective) -> str:
    """Distance aside."""
    if goal.side != unit.side:
        return f"{goal.name} is an objective of {goal.side}"
    if goal.done and goal.kind != "exit":
        return f"{goal.name} is already achieved"
    if goal.kind == "bomb" and not unit.profile.skill_die(goal.skill):
        return f"{unit.name} cannot attempt {goal.skill} (SPY-SKILL-3)"
    if goal.kind == "seize":
        person = fight.unit(goal.who[0])
        if person.held_by or person.fate == LEFT:
            return f"{person.name} is in other hands: beat the captor first"
        if person.fights():
            return f"{person.name} must be beaten first, by fire or in close combat"
    return ""


def read_order(fight: Skirmish, fields: Fields, out_of_turn: bool) -> Order:
    for field in fields.data:
        if field not in FIELDS:
            raise BadInput(f"an order has no {str(field)[:40]!r}", hint=suggest(str(field), FIELDS))
    do = fields.one_of("do", ORDERS)
    if do == "end":
        return Order(fields.data, do, fight.units[0])
    order = Order(fields.data, do, fight.named_unit(fields, "who"))
    unit = order.unit
    if not unit.able():
        raise Refused(f"{unit.name} is not able to act")
    order.anyway = fields.flag("anyway")
    order.out_of_turn = fields.flag("out_of_turn")
    order.forbid("" if out_of_turn or order.out_of_turn else why_not_activate(fight, unit))
    order.hold_fire = fields.flag("hold_fire") or do == "task" or do in CHARGING
    order.weapon = TRADEMARK if do == "strike" else fields.one_of("weapon", WEAPONS, ORDINARY)
    order.as_fired = fields.flag("as_fired")
    order.facts = read_facts(fields)
    order.own_facts = read_facts(fields, "own_")
    if fields.has("corrected"):
        _read_corrections(fight, fields.data["corrected"], order)
    if do in MOVING:
        _read_move(fight, fields, order)
    elif fields.has("to") or fields.has("pace"):
        raise BadInput(f"a unit cannot {do} and also be given a move")
    if do == "overwatch":
        order.forbid(why_not_overwatch(fight, unit))
    elif do == "move" and not order.inches:
        raise BadInput("a move needs `to` on the board, or `pace` with no map")
    elif do == "fire" or do in CHARGING:
        _read_attack(fight, fields, order)
    elif do in ("task", "exit"):
        _read_task(fight, fields, order)
    return order


def _read_corrections(fight: Skirmish, given: object, order: Order) -> None:
    if not isinstance(given, list) or len(given) > 3 * len(fight.units):
        raise BadInput("corrected must be a list of shots, each with `who` and `target`")
    for item in given:
        shot = Fields(item)
        firer, target = fight.named_unit(shot, "who"), fight.named_unit(shot, "target")
        order.corrected.append((firer, target, read_facts(shot)))


def _read_move(fight: Skirmish, fields: Fields, order: Order) -> None:
    unit, space = order.unit, fight.space
    if fields.has("pace" if space.mapped else "to"):
        raise Refused("a move is given by `to` on the board, and by `pace` with no map")
    if fields.has("to"):
        path = read_route(fight, fields, unit)
        order.inches = length(path)
        order.path = path if order.inches else []
        _limit_move(fight, order)
        order.forbid(ground.why_not_advance(fight, unit, path[-1]))
    elif fields.has("pace"):
        rapid = fields.one_of("pace", ("tactical", "rapid")) == "rapid"
        most = RAPID if rapid else TACTICAL
        order.inches = fields.number("inches", most, 7 if rapid else 0, int(most))
        if fields.has("towards"):
            tokens = {token.id: token for token in fight.tokens() if token is not unit}
            order.towards = towards = tokens[fields.one_of("towards", tokens)]
            if unit.pinned and towards.side != unit.side:
                order.forbid(f"{unit.name} {ground.NO_ADVANCE}")


def _limit_move(fight: Skirmish, order: Order) -> None:
    far = f'that is {order.inches:.1f}"'
    if order.inches > RAPID + SLACK:
        order.forbid(f'{far}, and a rapid move or a charge is 12" at most (SPY-MOVE-1)')
    if order.rapid() and fight.space.terrain.crosses_rough(order.path):
        order.forbid(f'{far} over rough ground, which allows only 6" (SPY-MOVE-3, a stand-in)')


def _read_attack(fight: Skirmish, fields: Fields, order: Order) -> None:
    order.target = target = fight.named_unit(fields, "target")
    if target is order.unit:
        raise Refused("a unit cannot attack itself")
    order.gadget = read_gadget(fields, order.unit, "attack")
    if fields.has("shield"):
        shield = read_gadget(fields, order.unit, "defence", "shield")
        order.shield = "" if shield is None else slug(shield.name)
    order.fire_first = fields.flag("fire_first") and order.do == "fire"
    if order.do in CHARGING:
        _read_charge(fight, order, target)
    shot = order.planned_shot(fight)
    if reason := shot.impossible():
        raise Refused(reason)
    order.forbid(shot.forbidden())
    if order.gadget is not None and not shot.suits(order.gadget):
        raise Refused(f"{order.gadget.name} works only with the {order.gadget.built_into}")


def _read_charge(fight: Skirmish, order: Order, target: Unit) -> None:
    unit, space, said = order.unit, fight.space, order.facts.distance
    if order.weapon not in (ORDINARY, TRADEMARK):
        raise Refused("support weapons add nothing in close combat (SPY-CC-4)")
    if unit.profile.trademark_attack and target.standing == 1:
        order.weapon = TRADEMARK
    if target.side == unit.side:
        order.forbid(f"{target.name} is on the same side")
    if ground.in_contact(fight, unit, target) if said is None else said <= CONTACT:
        return
    if order.do == "strike":
        raise Refused('a trademark attack reaches only 1" (SPY-GIM-3)', hint="Charge instead.")
    if unit.pinned:
        order.forbid(f"{unit.name} is Pinned, and may not charge (SPY-MOR-3)")
    order.inches = space.distance(unit, target) if said is None else said
    if space.mapped:
        path = ground.route(fight, spot(unit), spot(target))
        if path is None:
            raise Refused(f"walls or impassable ground leave no way to {target.name}")
        order.path = path
        if said is None and space.declared_distance(unit, target) is None:
            order.inches = length(path)
    _limit_move(fight, order)


def _read_task(fight: Skirmish, fields: Fields, order: Order) -> None:
    unit = order.unit
    if order.do == "exit" or fields.has("objective"):
        order.objective = goal = fight.named_objective(fields)
        if (goal.kind == "exit") != (order.do == "exit"):
            raise Refused("an exit takes the order `exit`, and other objectives take `task`")
        if reason := why_not_objective(fight, unit, goal):
            raise Refused(reason)
        if not within_reach(fight, order.arrived(), goal):
            order.forbid(f"{unit.name} would not be next to {place_of(fight, goal).name}")
        order.skill = goal.skill
    else:
        order.skill = read_skill(fields, unit)
    order.gadget = gadget = read_gadget(fields, unit, "task")
    if gadget is not None and (not gadget.task or gadget.task != slug(order.skill)):
        raise Refused(f"{gadget.name} is not made for that task (SPY-GAD-3)")


def within_reach(fight: Skirmish, unit: Unit, goal: Objective) -> bool:
    """With no map, the people at the table judge that."""
    return not fight.space.mapped or fight.space.adjacent(unit, place_of(fight, goal))
