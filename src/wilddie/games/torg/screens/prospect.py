"""What an order needs on the die, and its exact odds."""

from dataclasses import dataclass, field

from wilddie.core.viewer import Viewer
from wilddie.core.wording import capitalised
from wilddie.games.torg.rules import menu
from wilddie.games.torg.rules.actions import goals_for
from wilddie.games.torg.rules.attack import Strike
from wilddie.games.torg.rules.charts import bonus_for, die_total_for
from wilddie.games.torg.rules.odds import order_odds, outcomes
from wilddie.games.torg.rules.order import Order
from wilddie.games.torg.rules.roll import Goal
from wilddie.games.torg.rules.state import State
from wilddie.games.torg.rules.throw import LEAST_EXTRA
from wilddie.games.torg.wording import signed
from wilddie.widgets.parts import box, odds_bar, percent, text


@dataclass
class Prospect:
    refusal: str = ""
    lines: list[str] = field(default_factory=list)
    detail: str = ""
    chart: dict[str, float] = field(default_factory=dict)


def prospect_of(fight: State, order: Order, viewer: Viewer | None) -> Prospect:
    """A player's `viewer` gets no odds against a foe that it does not know, or against a task."""
    targets = [target for part in [order, *order.also] for target in part.targets]
    blind = viewer is not None and not all(viewer.knows(t.id, t.side) for t in targets)
    why_not = menu.verdict(fight, order)["why_not"]
    if why_not and not (blind and order.do == "storm"):
        return Prospect(capitalised(why_not))
    goals = goals_for(fight, order, True)
    if not goals or not goals[0].against:
        return Prospect()
    if blind or (viewer is not None and order.do == "task"):
        return Prospect(lines=[capitalised(_own_side(goal)) + _at(goal) for goal in goals])
    odds, first, who = order_odds(fight, order), goals[0], order.who
    if goals[1:]:
        lines = [
            f"{capitalised(goal.what)}{_at(goal)}: {_need(goal)}, {percent(found['success'])}"
            for goal, found in zip(goals, odds, strict=True)
        ]
        return Prospect(lines=lines)
    line = f"{capitalised(_need(first))}: {percent(odds[0]['success'])}"
    if who.rated and who.possibilities and odds[0]["success"] < 0.995:
        better = percent(order_odds(fight, order, 1)[0]["success"])
        if better != percent(odds[0]["success"]):
            line += f", or {better} with a possibility"
    detail = f"{_own_side(first)} against {first.against} {first.difficulty.bonus}"
    if not isinstance(first, Strike):
        return Prospect("", [line], capitalised(detail))
    if odds[0]["out"] >= 0.005:
        line += f" · {percent(odds[0]['out'])} to drop"
    damage = first.damage_value() + first.harm.bonus
    detail += f"; damage {damage} against Toughness {first.victim.toughness(first.armored)}"
    return Prospect("", [line], capitalised(detail), outcomes(odds[0]))


def _at(goal: Goal) -> str:
    return f" → {goal.target.name}" if goal.target else ""


def _own_side(goal: Goal) -> str:
    terms = [f"{t.source} {signed(t.amount)}" for t in goal.modifiers.terms or [] if t.amount]
    return ", ".join([f"{goal.skill.name} {goal.actor.value(goal.skill)}", *terms])


def _need(goal: Goal) -> str:
    up = goal.actor.has("up") and not goal.actor.has("stymied")
    if goal.points(max(goal.least, bonus_for(1 + LEAST_EXTRA * up))) >= 0:
        return "any roll will do"
    return f"need {die_total_for(-goal.points(0))}{', counting the Up die' * up}"


def draw_prospect(prospect: Prospect) -> None:
    if prospect.refusal:
        text(prospect.refusal, "wd-problem wd-warn", "p").props("role=status")
    elif prospect.lines:
        with box("tg-prospect").props("role=status"):
            for line in prospect.lines:
                text(line, tag="strong")
            if prospect.detail:
                text(prospect.detail, "wd-muted tg-small")
            if prospect.chart:
                odds_bar(prospect.chart)
