"""Carrying out an order."""

from typing import Final

from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.games.torg.rules import attack, hands, surprise
from wilddie.games.torg.rules.attack import Strike
from wilddie.games.torg.rules.charts import group_modifier, how_many_succeed, place_increase
from wilddie.games.torg.rules.fighter import MORTAL, Fighter
from wilddie.games.torg.rules.hands import Chance
from wilddie.games.torg.rules.interaction import interact, interaction_goal
from wilddie.games.torg.rules.modifiers import remember
from wilddie.games.torg.rules.order import SHARING, Order
from wilddie.games.torg.rules.roll import Attempt, Goal, attempt
from wilddie.games.torg.rules.state import State
from wilddie.games.torg.rules.storm import begin_storm, invoking_goal, tell_size, why_no_storm
from wilddie.games.torg.rules.tables import INTERACTIONS
from wilddie.games.torg.rules.task import task_goals, work

GM_ADD: Final = Term("GM's modifier")
GROUP: Final = Term("acting together", 0, "TG-GROUP-many")
PLACE: Final = Term("one of several actions", 0, "TG-GROUP-one", "unconfirmed")
DISCONNECTED: Final = "is disconnected: only what the local reality allows will work"
FIRST_AID: Final = (3, 8, 12, 15)  # by the patient's wounds


def goals_for(fight: State, order: Order, explaining: bool) -> list[Goal]:
    """What the order's one roll must achieve, in order. Changes nothing."""
    goals: list[Goal] = []
    for part in [order, *order.also]:
        for goal in _own_goals(fight, part, explaining):
            goal.modifiers.put(GM_ADD, part.add)
            if explaining and order.helpers:
                goal.what += f" ×{1 + len(order.helpers)}"
            goals.append(goal)
    if order.chart or (len(goals) == 1 and not order.helpers):
        return goals
    strikes = [goal for goal in goals if isinstance(goal, Strike)]
    for strike in strikes:
        strike.spread = group_modifier(len(strikes))
    for place, goal in enumerate(goals):
        goal.modifiers.put(GROUP, group_modifier(1 + len(order.helpers)))
        goal.difficulty.put(PLACE, place_increase(place + 1, len(goals)))
    return goals


def _own_goals(fight: State, order: Order, explaining: bool) -> list[Goal]:
    who = order.who
    if order.do == "task" and fight.task is not None:
        return task_goals(fight, fight.task, order, explaining)
    if order.do == "skill" and order.skill is not None:
        goal = Goal(who, order.skill, "skill", None, explaining)
        goal.difficulty.add(Term("difficulty", order.dn, "TG-ROLL-difficulty"))
        goal.against = "DN" if order.dn else ""
        return [goal]
    goals: list[Goal] = []
    for target in order.targets:
        if order.do == "attack":
            goals.append(Strike(fight, order, target, explaining))
        elif order.do in INTERACTIONS:
            goals.append(interaction_goal(who, order.do, target, explaining))
        elif order.do == "storm":
            goals.append(invoking_goal(who, target, explaining))
        elif order.do == "first-aid":
            goal = Goal(who, fight.book.skills["first-aid"], order.do, target, explaining)
            need = FIRST_AID[min(target.wounds, MORTAL)]
            goal.difficulty.add(Term("wounds", need, "TG-DMG-first-aid", "unconfirmed"))
            goals.append(goal)
    return goals


def take_action(table: Table, fight: State, order: Order) -> None:
    """One turn's action, with the card play that follows it."""
    who = order.who
    for actor in [who, *order.helpers]:
        floored = actor.floored
        attack.use_action(actor)
        if order.do == "pass":
            actor.floored = floored
        if fight.in_phase(actor):
            actor.expiring = actor.effects[:]
        if actor.disconnected and order.do != "pass":
            table.note(actor, DISCONNECTED, "", "unconfirmed")
    for part in [order, *order.also]:
        surprise.spring(table, fight, part)
    if "opportunity" in order.modifiers:
        who.held.append(order.save())
        text = f"waits to attack {order.targets[0].name} at the end of the round"
        table.note(who, text, "TG-MODR-opportunity", "ruling")
    else:
        carry_out(table, fight, order)
    if order.pool and who.may_pool:
        hands.pool(table, fight, who, order.pool)
    may_haste = not who.out and not who.duelling and hands.holds(fight, who, "haste")
    if may_haste and table.offer(Chance(who, "haste", "Play Haste", 0, None)):
        haste(table, fight, who)


def haste(table: Table, fight: State, who: Fighter) -> None:
    hands.spend(table, fight, who, "haste", "one more action, now")
    who.hasted += 1


def carry_out(table: Table, fight: State, order: Order) -> None:
    who = order.who
    if order.do in SHARING or order.do == "task":
        _rolled(table, fight, order)
    elif order.do == "defend":
        attack.defend(table, fight, who, order.skill or fight.book.skills["dodge"])
    elif order.do == "storm":
        _invoke(table, fight, order)
    elif order.do == "move":
        _move(table, fight, order)
    elif order.do == "aim":
        table.note(who, f"aims at {order.targets[0].name}", "TG-MODR-aim", "ruling")
    elif order.do == "stand":
        who.prone = False
        table.note(who, "stands up", "TG-DMG-knockdown")
    elif order.do == "restart" and fight.task is not None:
        fight.task.done = 0
        fight.task.barred = []
        table.note(who, "starts again from step A", "TG-DSR-trouble", "unconfirmed")
    elif order.do == "simple":
        drawn = order.weapon is not who.weapons[who.wielded]
        who.wielded = who.weapons.index(order.weapon)
        usual = f"readies: {order.weapon.name}" if drawn else "takes a simple action"
        table.note(who, order.text or usual, "TG-FIGHT-round")
    elif order.helpers:
        table.note(who, "does nothing, and nor do the rest")
    else:
        table.note(who, "does nothing")
    for actor in [who, *order.helpers]:
        actor.aim = order.targets[0].id if order.do == "aim" else ""


def _rolled(table: Table, fight: State, order: Order) -> None:
    who = order.who
    attacks = [part for part in [order, *order.also] if part.do == "attack"]
    for part in attacks:
        who.wielded = who.weapons.index(part.weapon)
        for target in part.targets:
            remember(fight, part, target)
        attack.offer_defence(table, fight, part)
    goals = goals_for(fight, order, table.explaining)
    if who.out or not goals:
        return
    made = attempt(table, fight, goals)
    if order.do == "task" and fight.task is not None:
        work(table, fight, fight.task, order, made)
    strikes = [goal for goal in goals if isinstance(goal, Strike)]
    for part in attacks:
        attack.apply_riders(table, part, made, strikes[0])
    for goal in goals:
        _resolve(table, fight, order, made, goal)


def _resolve(table: Table, fight: State, order: Order, made: Attempt, goal: Goal) -> None:
    points, target = made.points(goal), goal.target
    group = [order.who, *order.helpers]
    if not order.chart and order.helpers:
        group = group[: how_many_succeed(points, len(group))]
    if isinstance(goal, Strike):
        attack.land(table, fight, made, goal)
    if points < 0 or not goal.against:
        return
    if isinstance(goal, Strike):
        if goal.victim.hero and order.helpers and order.who.hurt_hero:
            for member in group:
                member.hurt_hero = True
    elif target is not None and not target.gone:
        if goal.kind == "first-aid":
            target.bleeding = False
            target.revive()
            text = "is patched up: no shock, K, O or bleeding"
            table.note(target, text, "TG-DMG-first-aid", "unconfirmed")
        else:
            interact(table, fight, goal, target, points)
    for member in group:
        hands.reward(table, fight, member, goal.kind)


def _invoke(table: Table, fight: State, order: Order) -> None:
    who, target = order.who, order.targets[0]
    who.invoked.append(target.id)
    if fight.book.invoke_roll:
        goals = goals_for(fight, order, table.explaining)
        if attempt(table, fight, goals).points(goals[0]) < 0:
            return
        hands.reward(table, fight, who, "storm")
    if not why_no_storm(who, target):
        storm = begin_storm(fight, who, target)
        tell_size(table, storm, f"A reality storm seals in {who.name} and {target.name}")


def _move(table: Table, fight: State, order: Order) -> None:
    who = order.who
    who.prone = False
    if order.place:
        fight.space.move(who, order.place[0], order.place[1])
    if not order.targets:
        table.note(who, "moves", "TG-FIGHT-round")
        return
    target = order.targets[0]
    gap = max(fight.space.distance(who, target) - 1.0, 0.0)
    metres = fight.book.move if order.distance is None else order.distance
    fight.space.close_in(who, target, min(metres, gap))
    if table.explaining:
        text = f"moves to {round(fight.space.distance(who, target))} m from {target.name}"
        stand_in = order.distance is None and gap > metres
        table.note(who, text, "TG-FIGHT-round", "stand-in" if stand_in else "")
