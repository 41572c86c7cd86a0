"""What a screen shows before anything is rolled: what a unit may do, and the odds of a shot."""

import math
from typing import Any

from wilddie.core.data import Fields, Json
from wilddie.core.geometry import Point
from wilddie.core.questions import Question, Tactic
from wilddie.core.table import Table
from wilddie.errors import Forbidden, Refused
from wilddie.games.super_spy.rules.advance import Advance
from wilddie.games.super_spy.rules.attack import loses_weapon
from wilddie.games.super_spy.rules.book import SUCCESS
from wilddie.games.super_spy.rules.briefing import order_words
from wilddie.games.super_spy.rules.casualties import CHECK, FORCED_BACK, PINNED, translated
from wilddie.games.super_spy.rules.close_combat import Charged, run_up
from wilddie.games.super_spy.rules.fields import read_facts, read_gadget
from wilddie.games.super_spy.rules.orders import read_order
from wilddie.games.super_spy.rules.pools import binomial, hit_chances
from wilddie.games.super_spy.rules.reactions import moved_along
from wilddie.games.super_spy.rules.shot import CLOSE, ORDINARY, SUPPORT_ALONE, TRADEMARK, Shot
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import Unit


def success_chance(die: int) -> float:
    return (die - SUCCESS + 1) / die


def morale_chance(dice: int, die: int) -> float:
    return math.fsum(binomial(dice, success_chance(die))[dice // 2 + 1 :])


def first_chance(reactor_die: int, active_die: int, reactor_bonus: int, active_bonus: int) -> float:
    """That the reacting unit wins the reaction test."""
    scores = [face + reactor_bonus for face in range(1, reactor_die + 1)]
    beaten = [max(0, min(active_die, s - active_bonus - 1)) for s in scores if s >= SUCCESS]
    return sum(beaten) / (reactor_die * active_die)


def weapon_loss_chance(dice: int, die: int) -> float:
    ones = binomial(dice, 1 / die)
    return math.fsum([ones[n] for n in range(dice + 1) if loses_weapon(n, dice)])


def shot_hits(shot: Shot) -> list[float]:
    dice = max(1, shot.firepower(False).bonus)
    defence = max(1, shot.defence(False, dice).bonus)
    return hit_chances(dice, shot.attack_die(), defence, shot.target.profile.quality)


def shot_odds(shot: Shot) -> Json:
    """Exact, before any Luck or defence gadget.

    `losses` is wounds for a Name and figures for minions. `pinned` is the chance that the target
    survives the hits but is Pinned or Forced Back, or fails its morale.
    """
    target = shot.target
    firepower = shot.firepower(True)
    defence = shot.defence(True, firepower.bonus)
    hits = shot_hits(shot)
    losses: dict[int, float] = {}
    pinned = 0.0
    left = target.wounds if target.profile.named else target.standing
    for (lost, pins, checks), chance in _effects(shot, hits).items():
        lost = min(lost, left)
        losses[lost] = losses.get(lost, 0.0) + chance
        if lost < left and pins:
            pinned += chance
        elif lost < left and (lost or checks):
            pinned += chance * (1 - morale_chance(left - lost, target.morale))
    at_risk = shot.weapon == TRADEMARK and shot.kind != CLOSE
    return {
        "attack": f"{firepower.bonus}d{shot.attack_die()}",
        "defence": f"{defence.bonus}d{target.profile.quality}",
        "attack_terms": [term.save() for term in firepower.terms or []],
        "defence_terms": [term.save() for term in defence.terms or []],
        "hits": {str(n): chance for n, chance in enumerate(hits)},
        "losses": {str(n): losses[n] for n in sorted(losses)},
        "pinned": pinned,
        "weapon_lost": weapon_loss_chance(firepower.bonus, shot.attack_die()) if at_risk else 0.0,
    }


def _effects(shot: Shot, hits: list[float]) -> dict[tuple[int, bool, bool], float]:
    """The chance of each loss, with whether the chart pins and whether it calls for a check."""
    fight = shot.fight
    effects: dict[tuple[int, bool, bool], float] = {}
    so_far = {(0, False, False): 1.0}
    for count, chance in enumerate(hits):
        if not shot.target.profile.named:
            so_far = {(min(count, 1) if shot.one_victim() else count, False, False): 1.0}
        elif count == 1 or (count and fight.book.roll_per_hit):
            after: dict[tuple[int, bool, bool], float] = {}
            for face in range(1, 7):
                wounds, other = translated(fight.chart("with_medic", face)[0], shot.firer)
                for (lost, pins, checks), share in so_far.items():
                    pins = pins or other in (PINNED, FORCED_BACK)
                    state = (lost + wounds, pins, checks or other == CHECK)
                    after[state] = after.get(state, 0.0) + share / 6
            so_far = after
        for state, share in so_far.items():
            effects[state] = effects.get(state, 0.0) + chance * share
    return effects


def preview(fight: Skirmish, answer: Json, out_of_turn: bool = False) -> Json:
    """An order's `words`, `route`, `inches`, `rapid` and `odds`; or `why_not`, with `waivable`.

    An attack's odds are `shot_odds`, with `answered_first`: the chance that its target, if it
    reacts, shoots first. A task's are its chance of `success`.
    """
    try:
        order = read_order(fight, Fields(answer), out_of_turn)
    except Refused as refusal:
        return {"why_not": str(refusal), "waivable": isinstance(refusal, Forbidden)}
    odds: Json | None = None
    if order.target is not None:
        shot = order.planned_shot(fight)
        odds = shot_odds(shot)
        if order.do == "fire":
            odds["answered_first"] = _answered_first(shot.firer, shot.target)
    elif order.skill:
        die = order.unit.profile.skill_die(order.skill)
        odds = {"success": 1.0 if order.gadget else success_chance(die)}
    return {
        "why_not": "",
        "words": "activates no more units" if order.do == "end" else order_words(fight, order),
        "route": [[x, y] for x, y in order.path],
        "inches": order.inches,
        "rapid": order.rapid(),
        "odds": odds,
    }


def questions_for(scratch: Skirmish, answer: Json) -> tuple[list[Question[Any]], list[str]]:
    """How people would be asked to meet this attack, and who reacts unasked. Changes `scratch`."""
    order = read_order(scratch, Fields(answer), True)
    target, table = order.target, Table(Tactic(), False)
    assert target is not None
    asked: list[Question[Any]] = []
    unbidden: list[str] = []
    unasked = [scratch.solo, scratch.security]
    charging = order.do != "fire" and order.inches > 0.0
    run = run_up(table, scratch, order) if charging else Advance(table, scratch, order)
    run.set_out()
    for side in [*scratch.sides, scratch.security]:
        reactions = run.reactions_of(side)
        if reactions is None:
            continue
        if reactions.foregone() or (scratch.space.mapped and side in unasked):
            unbidden += reactions.ticked
        else:
            asked.append(reactions)
    if charging and target.side not in unasked:
        asked.append(Charged(scratch, target, order.unit))
    return asked, unbidden


def reaction_preview(fight: Skirmish, mover: Unit, route: list[Point], answer: Json) -> Json:
    """One reaction's chance to go `first`, with the `odds` of its shot or `why_not`."""
    fields = Fields(answer)
    unit = fight.named_unit(fields, "who")
    mover = moved_along(mover, route, fields.number("at"))
    shot = Shot(fight, unit, mover, fields.text("weapon", ORDINARY))
    shot.facts, shot.gadget = read_facts(fields), read_gadget(fields, unit, "attack")
    why_not = shot.why_not()
    odds = None if why_not else shot_odds(shot)
    return {"first": _answered_first(mover, unit), "why_not": why_not, "odds": odds}


def _answered_first(firer: Unit, target: Unit) -> float:
    own, theirs = firer.hampered(firer.profile.quality), target.hampered(target.profile.quality)
    return first_chance(theirs, own, int(target.overwatch) - int(target.rapid), -int(firer.rapid))


def choices(fight: Skirmish, unit: Unit, given: Json, out_of_turn: bool = False) -> list[Json]:
    """What it might do, each as an `answer` with its `preview`. `given` is any move or facts."""
    profile = unit.profile
    weapons = [ORDINARY] + [TRADEMARK] * unit.has_trademark_weapon()
    weapons += [SUPPORT_ALONE] * bool(unit.support())
    moves = "to" in given or "pace" in given
    plans: list[Json] = [{"do": "move"}] if moves else [{"do": "overwatch"}, {"do": "pass"}]
    for foe in fight.foes(unit):
        plans += [{"do": "fire", "target": foe.id, "weapon": weapon} for weapon in weapons]
        if not moves:
            plans.append({"do": "charge", "target": foe.id})
            plans += [{"do": "strike", "target": foe.id}] * bool(profile.trademark_attack)
    for goal in fight.objectives:
        if goal.side == unit.side:
            plans.append({"do": "exit" if goal.kind == "exit" else "task", "objective": goal.id})
    answers = [{**plan, **given, "who": unit.id} for plan in plans]
    return [{"answer": answer, **preview(fight, answer, out_of_turn)} for answer in answers]
