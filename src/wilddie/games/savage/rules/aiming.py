"""An attack roll before it is thrown: every modifier, and the number that each die needs."""

from wilddie.core.rolls import Tally, Term
from wilddie.core.space import ADJACENT
from wilddie.core.table import Table
from wilddie.games.savage.rules.attack_roll import Aim, Attack
from wilddie.games.savage.rules.defences import cover, parry
from wilddie.games.savage.rules.facts import (
    AREA,
    AT_VEHICLE,
    BEYOND_5,
    EXPOSED,
    GRAPPLING,
    IN_COVER,
    MELEE,
    MOVED,
    RANGED,
    RANGES,
    UNAWARE,
    facts_named,
)
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.hands import dice_for
from wilddie.games.savage.rules.melee import close_terms
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.powers.senses import unveil
from wilddie.games.savage.rules.sights import (
    expose_target,
    hampered,
    is_unaware,
    light_terms,
    screen,
    steady,
)
from wilddie.games.savage.rules.terms import GM_MODIFIER, UNSET
from wilddie.games.savage.rules.weapons import TEMPLATES, Weapon


def strikes_in_melee(weapon: Weapon, distance: float) -> bool:
    return weapon.melee and (not weapon.ranges or distance <= weapon.reach)


def aim_at(
    table: Table,
    field: Field,
    fighter: Fighter,
    weapon: Weapon,
    order: Order,
    targets: list[Fighter],
    distance: float,
) -> Attack:
    """The attack with all but what comes of its being an action. `distance` is to the first."""
    melee = strikes_in_melee(weapon, distance)
    facts = weapon.facts | (MELEE if melee else RANGED)
    if not order.ordinary:
        facts |= _declared_facts(order)
    first, alone = targets[0], len(targets) == 1
    if alone:
        facts |= _target_facts(weapon, first, distance, melee)
    attack = Attack(table, field, fighter, weapon, order, facts)
    attack.target = first
    if (weapon.mark or weapon.template) and weapon.name not in field.marked and _mark_of(weapon):
        field.marked.append(weapon.name)
        attack.mark = _mark_of(weapon)
    if not melee:
        _ranged_terms(field, attack)
    declared = not order.ordinary and (order.mode != "single" or order.flags or order.modifier)
    if declared or weapon.peculiar or fighter.can.always_wild:
        _declared_terms(field, attack)
    if alone:
        aim = Aim(first, None, distance, facts)
        _target_terms(field, attack, aim, attack)
        attack.shots = [aim] if attack.count == 1 else [aim] * attack.count
        attack.need = aim.need
    else:
        _share_dice(table, field, attack, targets)
    if fighter.can.grim_servant:
        attack.grim_victim = _nearest_ally(field, fighter)
    return attack


def _mark_of(weapon: Weapon) -> str:
    """SC-AREA-1: of the templates' sizes, only the Medium's and the Stream's are confirmed."""
    sure = weapon.template in (0.0, TEMPLATES["medium"], TEMPLATES["stream"])
    return weapon.mark or ("" if sure else "unconfirmed")


def _declared_facts(order: Order) -> int:
    facts = AREA if order.do == "suppress" else GRAPPLING if order.do == "grapple" else 0
    if order.flags:
        facts |= UNAWARE if "unaware" in order.flags else 0
        facts |= EXPOSED if "drop" in order.flags else 0
    return facts | facts_named(order.circumstances) if order.circumstances else facts


def _target_facts(weapon: Weapon, target: Fighter, distance: float, melee: bool) -> int:
    facts = 0 if melee else RANGES[weapon.band(distance)]
    if distance > 5.0:
        facts |= BEYOND_5
    if is_unaware(target) and not weapon.template:
        facts |= UNAWARE
    return facts if target.profile.vehicle is None else facts | AT_VEHICLE


def _share_dice(table: Table, field: Field, attack: Attack, targets: list[Fighter]) -> None:
    """Dice go round the targets in turn, so one that is named twice gets two."""
    fighter, weapon = attack.fighter, attack.weapon
    aims: dict[str, Aim] = {}
    shared = attack.facts | fighter.facts()
    for target in targets:
        if target.id in aims:
            continue
        distance = field.space.distance(fighter, target)
        own = _target_facts(weapon, target, distance, bool(attack.facts & MELEE))
        tally = Tally(table.explaining)
        aim = aims[target.id] = Aim(target, tally, distance, attack.facts | own)
        for modifier in attack.trait.attack_modifiers:
            if modifier.holds(shared | own, weapon) and not modifier.holds(shared, weapon):
                tally.add(modifier.term)
        _target_terms(field, attack, aim, tally)
    count = len(targets) if attack.order.mode == "sweep" else attack.count
    attack.shots = [aims[targets[n % len(targets)].id] for n in range(count)]
    attack.need = attack.shots[0].need - attack.shots[0].own_bonus()


def _ranged_terms(field: Field, attack: Attack) -> None:
    fighter, weapon, order, terms = attack.fighter, attack.weapon, attack.order, field.terms
    still = fighter.moved == 0.0
    if weapon.shotgun and "slugs" not in order.flags:
        attack.add(terms.shotgun)
        attack.naturals = 2
    if weapon.snapfire and not still:
        attack.add(terms.snapfire)
    if weapon.steps_too_weak and not braced(order, weapon):
        attack.put(terms.min_strength, terms.min_strength.amount * weapon.steps_too_weak)
    vehicle = field.vehicle_of(fighter)
    if ("unstable" in order.flags or (vehicle and vehicle.speed)) and not fighter.can.steady_hands:
        attack.add(terms.unstable)
    automatic = order.mode == "burst" or order.do == "suppress"
    if automatic:
        attack.naturals = 2
        rules = field.rules
        lone = bool(rules.rounds_by_rof) and order.do == "attack" and dice_for(order, weapon) == 1
        held = rules.bracing_cancels_recoil and braced(order, weapon)
        if not (lone or held or (still and fighter.can.rock_and_roll)):
            attack.add(terms.autofire)
    marksman = None if automatic or order.mode == "rapid" else fighter.can.marksman
    if fighter.aim and field.rules.aim_ignores:
        aimed = Term(terms.aim.source, field.rules.aim_ignores, terms.aim.rule)
        attack.steadied = None if fighter.rolled else aimed
    elif attack.target is not None and fighter.aim == attack.target.id:
        marksman = None  # Aim is among each target's terms
    elif still and marksman:
        attack.put(marksman, terms.aim.amount)
    elif fighter.can.half_aim and still and not (automatic or fighter.rolled):
        marksman = attack.steadied = fighter.can.half_aim
    if order.situations:
        speed = field.rules.situations("speed")[order.situations[0]]
        attack.speed = speed.amount
        attack.add(speed)
    if still:
        steadied = weapon.snapfire or marksman or (automatic and fighter.can.rock_and_roll)
        if steadied or weapon.stationary:
            fighter.planted = True


def braced(order: Order, weapon: Weapon) -> bool:
    return weapon.on_vehicle or "mounted" in weapon.tags or "braced" in order.flags


def _declared_terms(field: Field, attack: Attack) -> None:
    order, weapon, can, terms = attack.order, attack.weapon, attack.fighter.can, field.terms
    flags, mode = order.flags, order.mode
    count = dice_for(order, weapon)
    if count > 1:
        attack.count = count
        attack.dice = attack.dice[:1] * count + attack.dice[1:]
    edge = can.frenzy if mode == "frenzy" else can.sweep if mode == "sweep" else None
    if not (mode == "sweep" and can.wide_sweep and weapon.two_hands):
        attack.add(edge or field.rules.fire_modes.get(mode, UNSET))
    if mode == "three-round" and "double-tap" in flags:
        attack.add(terms.double_tap)
    if attack.facts & MELEE:
        if "wild" in flags or can.always_wild:
            attack.wild = True
            attack.add(terms.wild_attack)
        attack.put(terms.desperate, terms.desperate.amount * desperation(order))
        if "touch" in flags:
            attack.add(terms.touch)
        if "nonlethal" in flags and "edged" in weapon.tags:
            attack.add(terms.nonlethal_edge)
    if "drop" in flags:
        attack.add(terms.drop)
    if weapon.improvised and not can.improvised_weapons:
        attack.add(terms.improvised)
    if weapon.to_hit:
        attack.add(Term(weapon.name, weapon.to_hit))
    attack.put(GM_MODIFIER, order.modifier)


def desperation(order: Order) -> int:
    """SA-MELEE-4: how many times its bonus is taken."""
    return 2 if "very-desperate" in order.flags else 1 if "desperate" in order.flags else 0


def _target_terms(field: Field, attack: Attack, aim: Aim, tally: Tally) -> None:
    fighter, weapon, order = attack.fighter, attack.weapon, attack.order
    target, terms, melee = aim.target, field.terms, aim.facts & MELEE
    if not melee:
        aim.band = weapon.band(aim.distance) % 3  # beyond Long is Long, if allowed anyway
        if aim.band:
            beyond = field.rules.extreme_range and aim.distance > weapon.ranges[2]
            far = terms.extreme_range if beyond else terms.long_range
            tally.add(terms.medium_range if aim.band == 1 else far)
        if fighter.aim == target.id and not field.rules.aim_ignores:
            tally.add(terms.aim)
        if attack.trait.rewards_stillness and _gains_by_stillness(attack, aim):
            fighter.planted = True
    if field.light or field.spells:
        light_terms(field, fighter, target, tally)
    if aim.facts & AREA:
        steady(field, attack, aim, tally, 0)
        return
    if target.vulnerable or target.bound or target.pinning:
        expose_target(field, order, aim, tally)
    if target.profile.scale != fighter.profile.scale:
        tally.put(terms.scale, terms.scale.amount * (target.profile.scale - fighter.profile.scale))
    if melee or (aim.distance <= ADJACENT and target.profile.acts):
        aim.parry = parry(field, target, attack.terms is not None)
        aim.need = aim.parry.bonus
    if melee:
        close_terms(field, attack, target, tally)
    elif target.crouching:
        tally.add(terms.crouching)
    distant = not melee and aim.distance > field.rules.prone_cover_beyond
    shelter = cover(field, fighter, target, distant)
    if shelter.amount:
        aim.facts |= IN_COVER
    before = tally.bonus
    _hard_terms(field, attack, aim, tally, shelter)
    if not order.ordinary and order.obstacle and not melee:
        in_the_open = Tally(False)
        _hard_terms(field, attack, aim, in_the_open, UNSET)
        aim.screened = tally.bonus - before - in_the_open.bonus
    if target.profile.attacked:
        target.apply(target.profile.attacked, tally, aim.facts | hampered(target), weapon)
    if field.spells:
        unveil(field, fighter, target, tally, aim.facts)


def _gains_by_stillness(attack: Attack, aim: Aim) -> bool:
    facts = aim.facts | attack.fighter.facts()
    still = [modifier for modifier in attack.trait.attack_modifiers if modifier.unless & MOVED]
    return any(modifier.holds(facts, attack.weapon) for modifier in still)


def _hard_terms(field: Field, attack: Attack, aim: Aim, tally: Tally, shelter: Term) -> None:
    """Cover, a shield and a Called Shot, less what Aim and Accurate Attack ignore of them."""
    fighter, order, melee = attack.fighter, attack.order, aim.facts & MELEE
    hard = shelter.amount
    if hard:
        tally.add(shelter)
    if not melee and aim.target.profile.screen:
        hard = screen(aim, tally, aim.target.profile.screen, hard)
    if not order.ordinary and order.called:
        called = called_term(field, order.called)
        tally.add(called)
        hard += called.amount
    if hard and fighter.can.accurate:
        accurate = fighter.profile.chosen("accurate", attack.trait.key)
        if attack.weapon.thrown and not melee:  # SH-RANGE-2
            accurate = accurate or fighter.profile.chosen("accurate", "throwing")
        if accurate:
            tally.put(accurate, min(accurate.amount, -hard))
    if attack.steadied:
        steady(field, attack, aim, tally, hard)


def called_term(field: Field, place: str) -> Term:
    terms = field.terms
    places = {"head": terms.called_head, "small": terms.called_small, "tiny": terms.called_tiny}
    places.update(hand=terms.called_small, gap=terms.called_tiny)
    return places.get(place, terms.called_limb)


def _nearest_ally(field: Field, fighter: Fighter) -> Fighter | None:
    allies = [
        (not ally.profile.wild, field.space.distance(fighter, ally), n)
        for n, ally in enumerate(field.standing)
        if field.near(fighter, ally, 9999) and field.space.sees(fighter, ally)
        if ally.aboard == fighter.aboard or not field.enclosed(ally)
    ]
    return field.standing[min(allies)[2]] if allies else None
