"""Whom to attack, with what and how."""

from typing import Final

from mypy_extensions import mypyc_attr

from wilddie.core.board import spot
from wilddie.core.space import ADJACENT, Template
from wilddie.core.styles import AGGRESSIVE, CAUTIOUS
from wilddie.games.savage.rules.aiming import strikes_in_melee
from wilddie.games.savage.rules.areas import caught, is_exposed
from wilddie.games.savage.rules.fighter import NOBODY, Fighter
from wilddie.games.savage.rules.hands import (
    actions_to_load,
    empty,
    in_hand,
    rounds_loaded,
)
from wilddie.games.savage.rules.melee import gang_up
from wilddie.games.savage.rules.weapons import Weapon
from wilddie.games.savage.tactics.matchups import (
    Attacker,
    Option,
    best_option,
    mark_for,
    most_worth,
)
from wilddie.games.savage.tactics.plain import reaches, slow_to_load
from wilddie.games.savage.tactics.survey import Sighting, Survey

WILD_RISK: Final = 25  # per cent, for each foe who could use the opening
SCATTER: Final = 2.0  # inches kept clear between a blast and any friend
NOT_DIVING: Final = 0.7  # the share of those under a template who fail to get clear
KEPT_BACK: Final = 0.4  # what one of a few grenades is worth against a lone figure
MOST_UNDER: Final = 4


@mypyc_attr(free_list_len=1, acyclic=True)
class Plan:
    """`value` is the share of the target removed, times how dangerous the target is."""

    def __init__(self, sighting: Sighting, weapon: Weapon, option: Option, value: float) -> None:
        self.sighting = sighting
        self.weapon = weapon
        self.option = option
        self.value = value
        self.under = NOBODY


def best_plan(survey: Survey) -> Plan | None:
    """The best attack from where it stands. Someone in melee sees to that first."""
    fighter, engaged = survey.fighter, bool(survey.foes)
    near = [seen for seen in survey.seen if seen.distance <= ADJACENT] if engaged else None
    targets = near or survey.seen
    best: Plan | None = None
    for weapon in survey.weapons:
        best = _better(survey, weapon, targets, best)
    if any(seen.distance <= ADJACENT for seen in targets):
        close = [seen for seen in targets if seen.distance <= ADJACENT]
        best = _better(survey, fighter.profile.unarmed, close, best)
    return best


def _better(
    survey: Survey, weapon: Weapon, targets: list[Sighting], best: Plan | None
) -> Plan | None:
    """The best plan with this weapon, if it beats the best so far."""
    fighter, engaged = survey.fighter, bool(survey.foes)
    attacker: Attacker | None = None
    most, turns = 0.0 if best is None else best.value, 0.0
    crowd = _times(weapon, min(_room(weapon), len(survey.enemies))) if weapon.template else 1.0
    ceiling = most_worth(weapon) * crowd
    for seen in targets:
        if seen.danger * ceiling <= most or not reaches(fighter, weapon, seen.distance, engaged):
            continue
        if attacker is None:
            turns = float(turns_to_ready(survey, weapon))
            if turns and fighter.done:
                break
            attacker = wielding(survey, weapon).known()
        option = weigh(survey, attacker, seen, seen.distance)
        value = option.worth * seen.danger / (1.0 + turns)
        under = NOBODY
        if weapon.template:
            value *= NOT_DIVING if survey.field.rules.always_evade else 1.0
            if value * crowd <= most:
                continue
            under = _under(survey, weapon, seen.enemy)
            value *= _times(weapon, len(under))
        if value > most and not (under and _endangers(survey, weapon, seen.enemy)):
            best, most = Plan(seen, weapon, option, value), value
            best.under = under
    return best


def wielding(survey: Survey, weapon: Weapon) -> Attacker:
    field, fighter, terms = survey.field, survey.fighter, survey.field.terms
    attacker = Attacker(field, fighter, weapon)
    if fighter.done or fighter.fatigue:
        attacker.shift = terms.multi_action.amount * len(fighter.done)
        attacker.shift += terms.fatigue.amount * fighter.fatigue
    if not (in_hand(fighter, weapon) or fighter.can.quick_draw or field.rules.free_draws):
        attacker.shift += terms.multi_action.amount // 2  # paid once, for the turns to come too
    if fighter.is_distracted():
        attacker.shift += terms.distracted.amount
    attacker.limited = bool(fighter.used) and (
        "limited" in fighter.used or "rapid fire" in fighter.used
    )
    if weapon.melee and fighter.tactics == AGGRESSIVE:
        attacker.wild_risk = 0
    elif weapon.melee and fighter.tactics != CAUTIOUS:
        attacker.wild_risk = WILD_RISK * len([f for f in survey.foes[:4] if not f.shaken])
    if weapon.ranges:
        rounds = field.rules.rounds_by_rof
        attacker.rounds = max(3, rounds[-1] if rounds else weapon.rof * weapon.rof)
        if weapon.counted:
            left = field.holder(fighter, weapon).ammo[weapon.index]
            attacker.rounds = min(attacker.rounds, left or rounds_loaded(field, weapon))
            attacker.shift += 0 if left else terms.multi_action.amount // 2
        attacker.spread = weapon.rof > 1 and len(survey.enemies) > 1
    return attacker


def weigh(survey: Survey, attacker: Attacker, seen: Sighting, distance: float) -> Option:
    """The best way to attack it from that far."""
    field, target, mark = survey.field, seen.enemy, seen.mark
    melee = strikes_in_melee(attacker.weapon, distance)
    friends = gang_up(field, survey.fighter, target) if melee else 0
    if friends or (target.prone and distance != seen.distance):
        mark = mark_for(field, target, distance, seen.cover, friends)
    return best_option(attacker, mark, distance)


def turns_to_ready(survey: Survey, weapon: Weapon) -> int:
    """Orders that must come before the attack: a slow reload, or an awkward draw."""
    fighter = survey.fighter
    if needs_slow_reload(survey, weapon):
        return max(1, actions_to_load(fighter, weapon) - 1)
    return 1 if weapon.awkward and not in_hand(fighter, weapon) else 0


def needs_slow_reload(survey: Survey, weapon: Weapon) -> bool:
    return empty(survey.field, survey.fighter, weapon) and slow_to_load(survey.fighter, weapon)


def _under(survey: Survey, weapon: Weapon, target: Fighter) -> list[Fighter]:
    """The enemies under a template, the target first. Nobody if a friend is in a cone."""
    field, fighter, space = survey.field, survey.fighter, survey.field.space
    held, room = [target], _room(weapon)
    if weapon.cone and space.mapped:
        cone = Template(target.x, target.y, weapon.template, fighter, weapon.width)
        under = caught(field, cone) or NOBODY
        if any(other.side == fighter.side for other in under):
            return NOBODY
        return (held + [f for f in under if f is not target and f.profile.acts and not f.out])[
            :room
        ]
    radius = _radius(weapon)
    for other in field.standing:
        if other.side == fighter.side or other is target or len(held) == room:
            continue
        if space.distance(other, target) < radius and not (other.out or field.enclosed(other)):
            sheltered = space.mapped and space.terrain.hides(spot(target), spot(other))
            if not sheltered:
                held.append(other)
    return held


def _endangers(survey: Survey, weapon: Weapon, target: Fighter) -> bool:
    """Whether a template on the target might catch a friend."""
    field, fighter, near = survey.field, survey.fighter, _radius(weapon) + SCATTER
    for other in field.fighters:
        friend = other.side == fighter.side and not (weapon.cone and other is fighter)
        if friend and field.space.distance(other, target) <= near and is_exposed(field, other):
            return True
    return False


def _radius(weapon: Weapon) -> float:
    return 2.0 if weapon.cone else weapon.template / 2 + 0.5


def _times(weapon: Weapon, figures: int) -> float:
    """What a template over so many is worth, as a multiple of its worth against one."""
    return KEPT_BACK if figures == 1 and weapon.thrown else float(figures)


def _room(weapon: Weapon) -> int:
    """How many a template is taken to hold. With no map, a whole side stands on one spot."""
    return min(MOST_UNDER, 1 + int(weapon.template / 2))
