"""The skirmish as a scene, with the GM's overrides.

An act is one of the map's (see `core.map_acts`), or {"do": …} with:

    set         `who`, and any of the `FLAGS`; `luck`, `wounds`, `shots`, `scrambles`, `reactions`;
                `morale` (6 to 12); `members` (a condition for each figure); `out`;
                `gadget` (its name) with `uses` or `dice`
    remove      `who`
    add         `sheet`, `side`, and on the board `at`: [x, y]
    evacuate    `who`: its wounded are taken to the rear, which lifts the casualty penalty
    skill       `who`, `skill`
    morale      `who`: a check that the GM calls for
    hits        `who` takes `hits` from `attacker`, as when the dice were settled by hand
    habit       `units`, and how they meet an attack unasked: an `answer` of `HABITS`, or none
    order       `order`: carried out now, out of turn, without using up the activation
    skip        `who` loses its activation; with no `who`, the rest of the phase is skipped
    initiative  `side`
    score       `side`, `points`
    objective   `objective`, and any of `done`, `turn`, `needed`
    solo        `side`: the tactic plays it from now on; with no `side`, people play both
    turns       `turns`: how long the game lasts
    end         `winner`, or none for a draw
"""

from collections.abc import Callable
from typing import Final

from wilddie.core.board import Board
from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.map_acts import MAP_ACTS, map_act, read_point
from wilddie.core.questions import Tactic
from wilddie.core.scene import MOST_ROUNDS
from wilddie.core.table import Table
from wilddie.errors import BadInput, Refused
from wilddie.games.super_spy.rules import ground, mission, turn
from wilddie.games.super_spy.rules.activation import carry_out
from wilddie.games.super_spy.rules.book import Book
from wilddie.games.super_spy.rules.casualties import take_hits
from wilddie.games.super_spy.rules.checks import morale_check, passes, skill_roll
from wilddie.games.super_spy.rules.fields import read_skill
from wilddie.games.super_spy.rules.morale import lose_nerve
from wilddie.games.super_spy.rules.orders import read_order
from wilddie.games.super_spy.rules.reactions import HABITS
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import (
    CONDITIONS,
    DOWN_AGAIN,
    GONE,
    LIGHT,
    SERIOUS,
    Unit,
)

FLAGS: Final = (
    "activated", "overwatch", "react_only", "pinned", "moved", "rapid", "smoke", "exposed",
    "dangerous", "weapon_lost",
)  # fmt: skip
COUNTERS: Final = ("luck", "wounds", "shots", "scrambles", "reactions")
UNIT_ACTS: Final = ("set", "remove", "evacuate", "skill", "morale", "hits")
GAME_ACTS: Final = (
    "add", "order", "skip", "initiative", "score", "objective", "solo", "turns", "end", "habit",
)  # fmt: skip


class SpyFight(Skirmish):
    """`checked` turns a latecomer's sheet into a checked one, or raises `BadInput`."""

    def __init__(self, book: Book, checked: Callable[[object], Json], tactic: Tactic) -> None:
        super().__init__(book)
        self.checked = checked
        self.tactic = tactic

    def step(self, table: Table) -> None:
        self.hidden = table.hidden()
        self._hand_over()
        turn.step(table, self)

    def act(self, table: Table, act: Fields) -> None:
        do = act.one_of("do", [*UNIT_ACTS, *GAME_ACTS, *MAP_ACTS])
        self._hand_over()
        space = map_act(self.space, self.tokens(), act)
        if space is not None:
            if space.mapped and not self.space.mapped:
                for unit in self.units:
                    unit.exposed = None
            self.space = space
            _tell(table, None, MAP_ACTS[do])
        elif do in UNIT_ACTS:
            self._on_unit(table, do, self.named_unit(act, "who"), act)
        else:
            self._on_game(table, do, act)
        if table.between_actions:
            mission.review(table, self)

    def _hand_over(self) -> None:
        for unit in self.units:
            unit.autopilot = self.tactic if unit.side == self.solo else None

    def _on_unit(self, table: Table, do: str, unit: Unit, act: Fields) -> None:
        if do == "set":
            _tell(table, unit, f"changed by the GM: {', '.join(_set(unit, act))}")
        elif do == "remove":
            unit.leave("removed")
            _tell(table, unit, "is removed")
        elif do == "evacuate":
            rear = {LIGHT: GONE, SERIOUS: GONE, DOWN_AGAIN: GONE}
            if not unit.burdened():
                raise Refused(f"{unit.name} has no wounded to take to the rear")
            unit.members = [rear.get(state, state) for state in unit.members]
            unit.recount()
            table.note(unit, "has its wounded taken to the rear", "SPY-AID-4")
        elif not unit.able():
            raise Refused(f"{unit.name} is not in the fight")
        elif do == "skill":
            roll = skill_roll(table, unit, read_skill(act, unit))
            passes(table, unit, roll, "idle", "SPY-SKILL-4")
        elif do == "hits":
            attacker, hits = self.named_unit(act, "attacker"), act.whole("hits", 1, 1, 30)
            _tell(table, unit, f"takes {hits} from {attacker.name}")
            take_hits(table, self, attacker, unit, hits, False)
        elif not morale_check(table, unit):  # SPY-MOR-1
            lose_nerve(table, self, unit, ground.nearest(self, unit, self.foes(unit)) or unit)

    def _on_game(self, table: Table, do: str, act: Fields) -> None:
        if do == "add":
            self._add(table, act)
        elif do == "habit":
            for id in act.texts("units"):
                self.habits.pop(self.named_unit(Fields({"a unit": id}), "a unit").id, None)
                if act.has("answer"):
                    self.habits[id] = act.one_of("answer", HABITS)
        elif do == "order":
            said = {"anyway": act.flag("anyway"), **Fields(act.data.get("order")).data}
            order = read_order(self, Fields(said), True)
            if not table.between_actions or self.over or order.do == "end":
                raise Refused("a unit acts out of turn only between actions, before the game ends")
            carry_out(table, self, order)
        elif do == "skip" and act.has("who"):
            unit = self.named_unit(act, "who")
            unit.activated = True
            _tell(table, unit, "is skipped")
        elif do == "skip":
            turn.skip_phase(table, self)
        elif do == "initiative":
            self.initiative = act.one_of("side", self.sides)
            _tell(table, None, f"The GM gives {self.initiative} the initiative")
        elif do == "score":
            side, points = act.one_of("side", self.sides), act.whole("points", 0, -99, 99)
            mission.score(self, side, points)
            _tell(table, None, f"{side} score {points}")
        elif do == "objective":
            self._change_objective(table, act)
        elif do == "solo":
            self.solo = act.one_of("side", self.sides) if act.has("side") else ""
            self._hand_over()
            _tell(table, None, f"The app plays {self.solo or 'neither side'}")
        elif do == "turns":
            self.turns = act.whole("turns", self.turns, 1, MOST_ROUNDS)
            _tell(table, None, f"The game now ends with turn {self.turns}")
        else:
            winner = act.one_of("winner", self.sides) if act.has("winner") else None
            mission.finish(table, self, winner, "the GM says so")

    def _add(self, table: Table, act: Fields) -> None:
        sheet = self.checked(act.data.get("sheet"))
        side = act.one_of("side", {unit.side: True for unit in self.units})
        if side not in self.sides and sheet["role"] != (
            "minions" if side == self.security else "civilian"
        ):
            raise Refused(f"{sheet['name']} cannot join {side}", hint="Pick a fighting side.")
        friend = next(unit for unit in self.units if unit.side == side)
        place = read_point(act.data["at"]) if act.has("at") else (friend.x, friend.y)
        space = self.space
        if space.mapped:
            space.terrain.require_on_map(place, sheet["name"])
        if isinstance(space, Board):
            place = space.room_near(place, [(unit.x, unit.y) for unit in self.units])
        unit = self.enlist(sheet, side, sheet["name"])
        unit.x, unit.y = place
        _tell(table, unit, f"joins {side}")

    def _change_objective(self, table: Table, act: Fields) -> None:
        goal = self.named_objective(act)
        goal.turn = act.whole("turn", goal.turn, 1, MOST_ROUNDS)
        goal.needed = act.whole("needed", goal.needed, 1, 99)
        _tell(table, None, f"The GM changes an objective: {goal.name}")
        if act.flag("done") and not goal.done:
            mission.achieve(table, self, goal)
        elif act.has("done"):
            goal.done = act.flag("done")


def _set(unit: Unit, act: Fields) -> list[str]:
    """Returns what was changed, without the values, which may be secret."""
    known = [*FLAGS, *COUNTERS, "morale", "members", "out", "gadget", "uses", "dice"]
    changed = [
        Fields({"the field": field}).one_of("the field", known)
        for field in act.data
        if field not in ("do", "who") and act.has(field)
    ]
    if not changed:
        raise BadInput("there is nothing to set", hint="Give a field, such as luck or pinned.")
    named = unit.profile.named
    if act.has("members") if named else act.has("luck") or act.has("wounds"):
        raise Refused("Names have Luck and wounds, and minions have members")
    for field in changed:
        if field in FLAGS:
            setattr(unit, field, act.flag(field))
        elif field in COUNTERS:
            setattr(unit, field, act.whole(field, 0, 0, 99))
    unit.morale = act.whole("morale", unit.morale, 6, 12)
    if unit.morale % 2:
        raise BadInput("a Morale die has 6, 8, 10 or 12 sides")
    if act.has("members"):
        members = [
            Fields({"a figure": m}).one_of("a figure", CONDITIONS) for m in act.texts("members")
        ]
        if len(members) != len(unit.members):
            raise BadInput(f"{unit.name} has {len(unit.members)} figures")
        unit.members = members
    if act.has("gadget") or act.has("uses") or act.has("dice"):
        names = [gadget.name for gadget in unit.profile.gadgets]
        n = names.index(act.one_of("gadget", names))
        unit.uses[n] = act.whole("uses", unit.uses[n], 0, 99)
        unit.gadget_dice[n] = act.whole("dice", unit.gadget_dice[n], 0, 10)
    if act.flag("out"):
        unit.leave("removed")
    elif act.has("out") or act.has("wounds") or act.has("members"):
        unit.out, unit.fate = False, ""
    if named and not unit.wounds:
        unit.leave("out of action")
    unit.recount()
    cleared = [field for field in changed if act.data[field] is False]
    return ["not " * (field in cleared) + field.replace("_", " ") for field in changed]


def _tell(table: Table, unit: Unit | None, text: str) -> None:
    table.tell(Entry(unit, text).tone("override"))
