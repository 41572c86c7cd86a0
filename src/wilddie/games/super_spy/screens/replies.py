"""How an attack's foes answer it, where the GM says so along with the order."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import cast

from wilddie.core.data import Json, slug
from wilddie.games.super_spy.rules.attack import DEFENCE_GADGET
from wilddie.games.super_spy.rules.close_combat import Charged
from wilddie.games.super_spy.rules.forecast import questions_for
from wilddie.games.super_spy.rules.orders import CHARGING
from wilddie.games.super_spy.rules.reactions import FIRE_BACK, HOLD_FIRE, Reactions
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import Unit
from wilddie.games.super_spy.screens.words import fight_of
from wilddie.widgets.controls import labelled
from wilddie.widgets.desk import Desk
from wilddie.widgets.taps import Segments, Tap

Shields = dict[str, tuple[str, dict[str, str]]]  # by a reply's key: a heading, and gadgets by id
Habit = tuple[list[str], str | None]  # units, and their standing answer unless they differ
HABITS = {"": "Ask", FIRE_BACK: "Fire back", HOLD_FIRE: "Hold fire"}


@dataclass
class Replies:
    """`likeliest` and `nobody` are two sets of replies to the same questions."""

    likeliest: Json = field(default_factory=dict)
    nobody: Json = field(default_factory=dict)
    firing: list[str] = field(default_factory=list)  # by name, in `likeliest`
    unbidden: list[str] = field(default_factory=list)  # by name, those for whom the app decides
    shields: Shields = field(default_factory=dict)

    def words(self) -> str:
        groups = {"reacting": self.firing, "may react": self.unbidden}
        said = [f"{verb}: {', '.join(names)}" for verb, names in groups.items() if names]
        return "; ".join(said) or ("nobody reacts" if self.likeliest else "")

    def asked(self) -> Json:
        """Replies that fit nothing, so each question is put despite any standing answer."""
        return dict.fromkeys(self.likeliest)


def replies_to(desk: Desk, order: Json) -> Replies:
    """For a legal attack. What a phone would be asked is left for that phone."""
    fight, found = cast(Skirmish, desk.play.scene()), Replies()
    questions, unbidden = questions_for(fight, order)
    found.unbidden = [fight.unit(id).name for id in unbidden]
    for question in questions:
        key = f"{question.who} {question.purpose}"
        if isinstance(question, Reactions):
            if desk.speaks_for([chance.unit.id for chance in question.offered]):
                holds = (question.who, question.purpose, HOLD_FIRE) in desk.standing()
                firing = [] if holds else question.ticked
                found.likeliest[key], found.nobody[key] = firing, []
                found.firing += [fight.unit(id).name for id in firing]
            continue
        unit = fight.unit(question.who)
        if isinstance(question, Charged) and _gm_decides(desk, unit, question.purpose):
            found.likeliest[key], found.nobody[key] = question.default(), "stand"
            found.firing += [unit.name] * (question.default() != "stand")
    fired_on = found.firing or found.unbidden or order["do"] in CHARGING
    found.shields = shields_of(desk, [order["target"], *[order["who"]] * bool(fired_on)])
    return found


def shields_of(desk: Desk, ids: list[str]) -> Shields:
    """The defence gadgets of those units, where the choice is the GM's."""
    fight = fight_of(desk)
    return {
        f"{unit.id} {DEFENCE_GADGET}": (
            f"{unit.name} uses",
            {slug(g.name): g.name for g in unit.gadgets("defence")},
        )
        for unit in map(fight.unit, ids)
        if unit.gadgets("defence")
        and unit.side != fight.solo
        and _gm_decides(desk, unit, DEFENCE_GADGET)
    }


def target_under_fire(desk: Desk) -> str:
    """While reactions are asked for: the target of the order that they answer, if it has one."""
    order, question = desk.play.order, desk.question or {}
    theirs = isinstance(order, dict) and order.get("who") == question.get("mover")
    return str(order.get("target", "")) if theirs else ""


def unsaid_shields(desk: Desk) -> Shields:
    """Those of that target, unless the order has replied for them."""
    side, target = (desk.question or {})["who"], target_under_fire(desk)
    targets = [unit.id for unit in fight_of(desk).force(side) if unit.id == target]
    return {k: v for k, v in shields_of(desk, targets).items() if k not in desk.play.replies}


def shield_replies(shields: Shields, used: dict[str, str]) -> Json:
    return {key: used[key] if used.get(key) in names else "" for key, (_, names) in shields.items()}


def draw_shields(shields: Shields, used: dict[str, str], use: Callable[[Json], None]) -> None:
    for key, (whose, names) in shields.items():
        with labelled(whose).classes("spy-shields"):
            for id, name in names.items():
                on = used.get(key) == id
                tap = Tap(name, partial(use, {**used, key: "" if on else id}))
                tap.press(on).classes("wd-tick")


def habit_of(desk: Desk, ids: list[str]) -> Habit | None:
    answers = {fight_of(desk).habits.get(id, "") for id in ids}
    return (ids, answers.pop() if len(answers) == 1 else None) if ids else None


def draw_habit(desk: Desk, habit: Habit) -> None:
    def choose(answer: str) -> bool:
        return desk.act({"do": "habit", "units": habit[0], "answer": answer or None})

    with labelled("When attacked"):
        Segments("When attacked", HABITS, habit[1], choose)


def _gm_decides(desk: Desk, unit: Unit, purpose: str) -> bool:
    return desk.speaks_for([unit.id]) and not desk.always_answers(unit, purpose)
