"""The board: dragging a token drafts its move, and tapping a foe aims at it."""

from functools import partial

from wilddie.core.geometry import Point, along, apart, length
from wilddie.core.play import HIDDEN
from wilddie.core.wording import capitalised
from wilddie.errors import Refused
from wilddie.games.super_spy.rules.book import CONTACT, RAPID, TACTICAL
from wilddie.games.super_spy.rules.orders import why_not_activate
from wilddie.games.super_spy.rules.unit import LEFT, Unit
from wilddie.games.super_spy.screens.facts import COVERS
from wilddie.games.super_spy.screens.overrides import UnitPopup
from wilddie.games.super_spy.screens.reacting import ReactionPanel
from wilddie.games.super_spy.screens.turn import TurnPanel
from wilddie.games.super_spy.screens.units import GOAL_ICONS, MARKS, flip_mark, sides_of
from wilddie.games.super_spy.screens.words import fight_of, plays
from wilddie.widgets.board import BoardView
from wilddie.widgets.board_pieces import Marker, Ring, Token, Trace
from wilddie.widgets.desk import Desk
from wilddie.widgets.taps import notice

_BESIDE = 0.7  # a prisoner is drawn this far from the captor, whose place it shares
_NEAR_ENOUGH = 0.1


class MissionBoard:
    def __init__(self, desk: Desk, turn: TurnPanel, reactions: ReactionPanel) -> None:
        self.desk = desk
        self.turn = turn
        self.reactions = reactions
        self.view = BoardView(
            gm=desk if desk.gm else None,
            moved=self._moved,
            tapped=self._tapped,
            marks={words: partial(flip_mark, desk, mark=mark) for mark, words in MARKS.items()},
            covers={grade: name for grade, name in COVERS.items() if grade > 0},
            rough_limit=TACTICAL,
        )

    def refresh(self) -> None:
        fight = fight_of(self.desk)
        sides = sides_of(fight)
        units = sorted(fight.units, key=lambda unit: sides.index(unit.side))
        markers = [
            Marker(g.name, g.side, g.x, g.y, "check" if g.done else GOAL_ICONS[g.kind])
            for g in fight.objectives
            if g.kind != "seize"
        ]
        tokens = [self._token(unit) for unit in units if unit.fate != LEFT]
        rings = []
        if self.turn.open and not self.turn.draft.solo:
            unit = self.turn.draft.unit()
            rings.append(Ring(unit.x, unit.y, TACTICAL, 'tactical 6"'))
        self.view.show(fight.space, tokens, markers=markers, traces=self._traces(), rings=rings)

    def _route(self) -> list[Point]:
        return [(x, y) for x, y in self.turn.route]

    def _token(self, unit: Unit) -> Token:
        turn, order, question = self.turn, self.turn.order, self.reactions.question
        token = Token(unit.id, unit.name, unit.side, unit.x + _BESIDE * bool(unit.held_by), unit.y)
        token.out = unit.out or not unit.standing
        token.conditions = ["Pinned"] * unit.pinned + ["Overwatch"] * unit.overwatch
        token.now = unit.id in (order.get("who"), question.get("mover"))
        token.picked = unit.id == order.get("target") or unit.id in self.reactions.ticked
        token.hidden = self.desk.play.veil(unit.id) == HIDDEN
        token.movable = plays(self.desk, unit)
        if order.get("who") == unit.id and not turn.draft.solo:
            token.reach = RAPID
            if "to" in order:
                token.x, token.y = order["to"]
                rough = fight_of(self.desk).space.terrain.crosses_rough(self._route())
                token.gone = length(self._route())
                token.reach = max(0.0, (TACTICAL if rough else RAPID) - token.gone)
        elif "to" in self.reactions.ticked.get(unit.id, {}):
            token.x, token.y = self.reactions.ticked[unit.id]["to"]
        return token

    def _traces(self) -> list[Trace]:
        fight, order, question = fight_of(self.desk), self.turn.order, self.reactions.question
        if question.get("route"):
            route = [(x, y) for x, y in question["route"]]
            traces = [Trace(route)]
            for id, said in self.reactions.ticked.items():
                unit, at = fight.unit(id), said.get("at", question["at"][id])
                if said["do"] == "fire":
                    traces.append(Trace([(unit.x, unit.y), along(route, at)], look="fire"))
            return traces
        if not order:
            return self._last_moves()
        route, unit = self._route(), fight.unit(order["who"])
        traces = [Trace(route, f'{round(length(route), 1):g}"')] if route else []
        if order["do"] == "fire":
            target = fight.unit(order["target"])
            moved = "to" in order and not order.get("fire_first")
            line = [tuple(order["to"]) if moved else (unit.x, unit.y), (target.x, target.y)]
            look = "fire" if self.turn.draft.legal(order) else "blocked"
            traces.append(Trace(line, f'{round(apart(line[0], line[1]), 1):g}"', look))
        return traces

    def _last_moves(self) -> list[Trace]:
        """The move that is under way while play waits for something else."""
        seen = {unit.id for unit in fight_of(self.desk).units}
        moves = [entry for entry in self.desk.play.entries if entry.get("route")]
        return [
            Trace([(x, y) for x, y in entry["route"]])
            for entry in moves[-1:]
            if entry["actor"]["id"] in seen and "seen_by" not in entry
        ]

    def _tapped(self, id: str) -> None:
        fight, draft = fight_of(self.desk), self.turn.draft
        unit = fight.unit(id)
        if self.turn.open and unit in draft.units():
            draft.pick_unit(id)
        elif self.turn.open and unit in fight.foes(draft.unit()):
            draft.pick_target(id)
        elif ways := self.reactions.offered().get(id):
            self.reactions.tick(id, ways[0])
        elif self.desk.gm:
            UnitPopup(self.turn, id)

    def _moved(self, id: str, x: float, y: float) -> None:
        fight = fight_of(self.desk)
        unit = fight.unit(id)
        if id in self.reactions.offered():
            self.reactions.run_to(id, [x, y])
            return
        if self.turn.open and unit in self.turn.draft.units():
            reason = self._draft_move(unit, (x, y))
        else:
            waits = "the game is over" if fight.over else "another question is waiting"
            reason = why_not_activate(fight, unit) or waits
        if reason and not self.desk.gm:
            raise Refused(reason)
        if reason:
            place = partial(self.desk.act, {"do": "map-place", "who": id, "x": x, "y": y})
            notice(f"{capitalised(reason)}.", ("Put it there anyway", place), bad=True)

    def _draft_move(self, unit: Unit, place: Point) -> str:
        """A second drag carries the route on, and a drop on a foe is a charge. Returns why not."""
        fight, draft = fight_of(self.desk), self.turn.draft
        touched = [
            foe for foe in fight.foes(unit) if apart(place, (foe.x, foe.y)) < CONTACT + _NEAR_ENOUGH
        ]
        so_far = draft.chosen if draft.chosen.get("who") == unit.id and not draft.solo else {}
        move = {"to": list(place)}
        if "to" in so_far:
            move["via"] = [*so_far.get("via", []), so_far["to"]]
        order = {"do": "charge", "target": touched[0].id} if touched else {"do": "move", **move}
        reason: str = draft.preview({**order, "who": unit.id})["why_not"]
        if not reason:
            draft.pick_unit(unit.id)
            if touched:
                draft.pick_deed("charge", touched[0].id)
            else:
                draft.move(**move)
        return reason
