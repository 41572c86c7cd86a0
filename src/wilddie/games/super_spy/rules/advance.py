"""An activation under way: the move, the reactions along it, and the rounds of fire."""

from wilddie.core.board import spot
from wilddie.core.geometry import along, apart
from wilddie.core.questions import Ticks
from wilddie.core.table import Table
from wilddie.games.super_spy.rules import ground
from wilddie.games.super_spy.rules.attack import attack
from wilddie.games.super_spy.rules.book import CONTACT, SLACK, UNCONFIRMED
from wilddie.games.super_spy.rules.checks import decides, quality_check, reacts_first
from wilddie.games.super_spy.rules.morale import run_from, scramble
from wilddie.games.super_spy.rules.orders import CHARGING, Order
from wilddie.games.super_spy.rules.reactions import (
    HOLD_FIRE,
    Reaction,
    Reactions,
    Reconsider,
    chances,
    firing_point,
    may_react,
    seen_at,
)
from wilddie.games.super_spy.rules.shot import ORDINARY, Facts, Shot, best_shot
from wilddie.games.super_spy.rules.state import ACTIVATIONS, Skirmish
from wilddie.games.super_spy.rules.suspects import is_prime_suspect
from wilddie.games.super_spy.rules.unit import Unit


class Interrupts(Ticks):
    """Which units on overwatch interrupt a reaction."""

    def __init__(self, fight: Skirmish, watchers: list[Unit], reactor: Unit) -> None:
        labels = {unit.id: unit.name for unit in watchers}
        text = f"{reactor.name} reacts. Who interrupts from overwatch?"
        super().__init__(watchers[0].side, "overwatch", text, labels, list(labels))
        self.fight = fight
        self.reactor = reactor

    def stands(self) -> bool:
        return self.reactor.able() and not self.fight.over


class Advance:
    def __init__(self, table: Table, fight: Skirmish, order: Order) -> None:
        self.table = table
        self.fight = fight
        self.order = order
        self.unit = order.unit
        self.setbacks = order.unit.setbacks
        self.target_moves = 0 if order.target is None else order.target.scrambles
        self.gone = 0.0
        self.to_fire = order.do == "fire"
        self.misread: float | None = None  # inches by which the GM has overruled the board's range
        said = order.facts.distance
        if said is not None and order.target is not None and fight.space.mapped:
            self.misread = said - apart(spot(order.arrived()), spot(order.target))

    def halted(self) -> bool:
        return self.unit.setbacks != self.setbacks or not self.unit.able() or self.fight.over

    def set_out(self) -> None:
        """What happens before anyone can react."""
        order, unit = self.order, self.unit
        if order.inches:
            unit.moved = True
            unit.rapid = unit.rapid or order.rapid()
        if self.to_fire:
            unit.dangerous = True
        if not order.path:
            self._go(firing_point(order))

    def play(self) -> None:
        """Reactions are settled in their order along the route, and nearest first at one point."""
        order, unit = self.order, self.unit
        self.set_out()
        fire_at = firing_point(order)
        reactions = self._declared()
        late = []
        for reaction in reactions:
            if reaction.at > fire_at:
                self._fire()
            self._go(reaction.at)
            if not self._settle(reaction):
                late.append(reaction)
        self._fire()
        self._go(order.inches)
        short = self.gone < order.inches - SLACK if order.path else order.inches > 0.0
        if self.halted() and unit.able() and short:
            self.table.note(unit, "goes no further", "SPY-REACT-3", UNCONFIRMED)
        for reaction in late:
            self._dodge(reaction)

    def _go(self, inches: float) -> None:
        fight, order, unit = self.fight, self.order, self.unit
        if self.halted():
            return
        if inches > self.gone:
            if order.path:
                ground.put(fight, unit, along(order.path, inches))
            elif not self.gone:
                self._go_unmapped()
            self.gone = inches
        if inches == firing_point(order) and order.do not in CHARGING:
            if order.own_facts.exposed is not None:
                unit.exposed = order.own_facts.exposed
            if order.target is not None:
                order.facts.remember(fight, unit, order.target)
                order.own_facts.remember(fight, order.target, unit)

    def _go_unmapped(self) -> None:
        space, order, unit = self.fight.space, self.order, self.unit
        unit.exposed = None
        towards = order.towards
        if towards is None:
            return
        space.close_in(
            unit, towards, min(order.inches, max(0.0, space.distance(unit, towards) - CONTACT))
        )
        if order.target is None and order.facts.distance is not None:
            space.declare_distance(unit, towards, order.facts.distance)

    def reactions_of(self, side: str) -> Reactions | None:
        """The side's tick-list, if any of its units could react."""
        fight, order = self.fight, self.order
        if side == self.unit.side or not (order.inches or self.to_fire):
            return None
        watchers = [unit for unit in fight.force(side) if may_react(unit)]
        if order.do in CHARGING:
            watchers = [unit for unit in watchers if unit is not order.target]
        if fight.phase != ACTIVATIONS:  # SPY-REACT-5
            watchers = [unit for unit in watchers if unit is order.target]
        offered = chances(fight, order, watchers)
        if side == fight.security:
            offered = [c for c in offered if c.fires and self._suspected(c.unit, c.at)]
        eager = side in (fight.security, fight.solo)
        ticked = [c.unit.id for c in offered if c.fires and (eager or c.unit is order.target)]
        if fight.habits and order.target is not None:
            ticked = [id for id in ticked if fight.habits.get(id) != HOLD_FIRE]
        return Reactions(fight, side, order, offered, ticked) if offered else None

    def _declared(self) -> list[Reaction]:
        fight = self.fight
        reactions: list[Reaction] = []
        for side in [*fight.sides, fight.security]:
            question = self.reactions_of(side)
            if question is None:
                continue
            # With no map, only people can say who sees what.
            if fight.space.mapped and side == fight.security:
                reactions += question.default()
            elif fight.space.mapped and side == fight.solo:
                reactions += decides(self.table, question.offered[0].unit, question)
            elif question.foregone() and not self.table.offer(Reconsider(question)):
                reactions += question.default()
            else:
                reactions += self.table.ask(question)
        ranked = [(reaction.at, self._gap(reaction), n) for n, reaction in enumerate(reactions)]
        return [reactions[n] for _, _, n in sorted(ranked)]

    def _suspected(self, officer: Unit, at: float) -> bool:
        if not self.fight.space.mapped:
            return self.unit.dangerous
        return is_prime_suspect(self.fight, officer, seen_at(self.order, at))

    def _gap(self, reaction: Reaction) -> float:
        said = reaction.facts.distance
        mover = seen_at(self.order, reaction.at)
        return self.fight.space.distance(reaction.unit, mover) if said is None else said

    def _settle(self, reaction: Reaction) -> bool:
        """False for a reaction move that must wait until the activation is over."""
        table, fight, unit, reactor = self.table, self.fight, self.unit, reaction.unit
        if fight.over or not unit.able() or not reactor.fights():
            return True
        reaction.facts.remember(fight, reactor, unit)
        reaction.own_facts.remember(fight, unit, reactor)
        if not ground.in_sight(fight, reactor, unit):
            return True
        table.note(reactor, f"reacts to {unit.name}", "SPY-REACT-1", UNCONFIRMED)
        if reactor.leaderless() and not quality_check(table, reactor, "to react", "SPY-UNIT-4"):
            return True
        reactor.reactions += 1
        slow = self._interrupt(reactor)
        first = reactor.able() and reacts_first(table, fight, unit, reactor)
        if reaction.moves:
            if first:
                self._dodge(reaction)
        elif first:
            self._react_with_fire(reaction)
            self._answer(reactor)
        else:
            self._answer(reactor)
            self._react_with_fire(reaction)
        for watcher in slow:
            self._shoot(Shot(fight, watcher, reactor))
        return first or not reaction.moves

    def _interrupt(self, reactor: Unit) -> list[Unit]:
        """Overwatch fire (SPY-REACT-6). Returns those who lost the test, and so fire afterwards."""
        fight = self.fight
        watchers = [
            unit
            for unit in fight.force(self.unit.side)
            if unit.overwatch and unit is not self.unit and not Shot(fight, unit, reactor).why_not()
        ]
        if not watchers:
            return []
        question = Interrupts(fight, watchers, reactor)
        mapped = fight.space.mapped
        slow = []
        for id in decides(self.table, self.unit, question) if mapped else self.table.ask(question):
            watcher = fight.unit(id)
            if not reactor.able() or not watcher.able():
                continue
            self.table.note(watcher, "interrupts from overwatch", "SPY-REACT-6", UNCONFIRMED)
            if reacts_first(self.table, fight, reactor, watcher):
                self._shoot(Shot(fight, watcher, reactor))
            else:
                slow.append(watcher)
        return slow

    def _react_with_fire(self, reaction: Reaction) -> None:
        shot = best_shot(self.fight, reaction.unit, self.unit, reaction.weapon)
        shot.gadget = reaction.gadget
        if reaction.unit is self.order.target:
            shot.shield = self.order.shield
        self._shoot(shot)

    def _answer(self, reactor: Unit) -> None:
        """The activated unit's half of a round of fire (SPY-REACT-3)."""
        order = self.order
        in_place = abs(self.gone - firing_point(order)) < SLACK
        if self.to_fire and reactor is order.target and in_place:
            self._fire()
        elif not order.hold_fire and self.unit.profile.shooting:
            self._shoot(best_shot(self.fight, self.unit, reactor, order.weapon))

    def _fire(self) -> None:
        if not self.to_fire:
            return
        self.to_fire = False
        order = self.order
        self._go(firing_point(order))
        shot = order.shot(self.fight, self.unit)
        if not order.as_fired:
            shot.facts = self._still_true(shot.target)
        if shot.why_not():
            shot.weapon = ORDINARY
        self._shoot(shot)

    def _still_true(self, target: Unit) -> Facts:
        """The range that was said changes by what either has moved; cover stays with its place."""
        said, facts = self.order.facts, Facts()
        if self.misread is not None:
            facts.distance = max(0.0, apart(spot(self.unit), spot(target)) + self.misread)
        if target.scrambles == self.target_moves:
            facts.cover, facts.exposed, facts.smoke = said.cover, said.exposed, said.smoke
        return facts

    def _shoot(self, shot: Shot) -> None:
        if self.fight.over or not shot.firer.able() or not shot.target.able():
            return
        for firer, target, facts in self.order.corrected:
            if firer is shot.firer and target is shot.target:
                facts.remember(self.fight, firer, target)
                shot.facts = facts
                if shot.why_not():
                    shot.weapon = ORDINARY
        if reason := shot.why_not():
            self.table.note(shot.firer, f"has no shot: {reason}", "SPY-REACT-3")
        else:
            attack(self.table, shot)

    def _dodge(self, reaction: Reaction) -> None:
        fight, unit = self.fight, reaction.unit
        if not unit.able() or fight.over:
            return
        if reaction.to is None:
            run_from(self.table, fight, unit, self.unit, fight.book.reaction_move)
        else:
            scramble(self.table, fight, unit, reaction.to)
