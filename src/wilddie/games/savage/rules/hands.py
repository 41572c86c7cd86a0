"""Drawing weapons, reloading them and using up ammunition."""

from typing import Final

from wilddie.core.data import load_fields, save_fields
from wilddie.core.table import Table
from wilddie.games.savage.rules.checks import make, skill_check
from wilddie.games.savage.rules.facts import BITS
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import ANY_WEAPON, BARE_HAND, Fighter
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.orders import BLANK, UNSAID, Order
from wilddie.games.savage.rules.rulebook import Rules
from wilddie.games.savage.rules.weapons import Weapon

SUPPRESSION_ROUNDS: Final = 5  # times the Rate of Fire
RAPID_SHOTS: Final = 6
RAPID_BLOWS: Final = 3
SHARED_MODES: Final = ("burst", "rapid", "frenzy")  # whose dice may have different targets
_FIRST_HAND_ONLY: Final = ("off-hand", "double-tap", "both-barrels", "chi")


def in_hand(fighter: Fighter, weapon: Weapon) -> bool:
    """A thrown weapon is drawn as part of the throw (ruling)."""
    if weapon.index == fighter.hand or weapon.natural or weapon.on_vehicle:
        return True
    if weapon.index in fighter.dropped:
        return False
    return fighter.hand == ANY_WEAPON or weapon.index == fighter.off_hand or not is_kept(weapon)


def is_kept(weapon: Weapon) -> bool:
    """Whether it is drawn, and then stays in a hand."""
    return not (weapon.natural or weapon.on_vehicle or (weapon.thrown and not weapon.melee))


def take_up(table: Table, fighter: Fighter, weapon: Weapon, off_hand: bool) -> None:
    """Have it in hand, which takes an action if it was not (SH-ACT-2)."""
    if (weapon.index == fighter.hand and not off_hand) or not is_kept(weapon):
        return
    if not in_hand(fighter, weapon):
        dropped = weapon.index in fighter.dropped
        if dropped:
            fighter.dropped.remove(weapon.index)
        if fighter.used.count("ready") < fighter.profile.rules.free_draws:
            fighter.use("ready")
        elif dropped or not fighter.can.quick_draw:
            fighter.done.append("draw")
        if table.explaining:
            table.note(fighter, f"{'picks up' if dropped else 'draws'} {weapon.name}", "SH-ACT-2")
    if off_hand or fighter.trapped:
        fighter.off_hand = weapon.index
        if fighter.hand == weapon.index:
            fighter.hand = BARE_HAND
        return
    if weapon.index == fighter.off_hand:
        fighter.off_hand = max(fighter.hand, BARE_HAND)
    if weapon.two_hands:
        fighter.off_hand = BARE_HAND
    fighter.hand = weapon.index


def draw(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    """Two at once, or an awkward one, takes an Agility roll as well (SC-ACT-2)."""
    weapon, second = order.weapon, order.second
    if weapon is None:
        return
    if fighter.hand == ANY_WEAPON:
        fighter.hand = fighter.readied().index
    if weapon.unarmed:
        fighter.hand = fighter.off_hand = BARE_HAND
        table.note(fighter, "empties both hands")
        return
    if second is not None:
        draw_two(table, field, fighter, weapon, second)
    elif not weapon.awkward or _draws_deftly(table, field, fighter):
        take_up(table, fighter, weapon, "off-hand" in order.flags)


def draw_two(table: Table, field: Field, fighter: Fighter, weapon: Weapon, second: Weapon) -> bool:
    """As one action. False if it is fumbled."""
    hard = weapon.awkward or not field.rules.free_draws
    if hard and not _draws_deftly(table, field, fighter):
        return False
    take_up(table, fighter, weapon, False)
    actions = fighter.done[:]
    take_up(table, fighter, second, True)
    if "draw" in actions:
        fighter.done = actions
    return True


def _draws_deftly(table: Table, field: Field, fighter: Fighter) -> bool:
    check = skill_check(table, field, fighter, "agility", "draw", BITS["drawing"])
    check.most = 0
    check.outcomes = ["fumbles it", "draws"]
    if field.previewing or make(table, field, check):
        return True
    fighter.done.append("draw")
    return False


def each_hand(order: Order, weapon: Weapon, second: Weapon) -> list[Order]:
    """An attack with each hand, as two orders. The mode is the first's; the last target, not."""
    targets = order.targets
    own = dice_for(order, weapon) if order.mode in SHARED_MODES else 1
    spread = weapon.template or order.mode == "sweep"
    other = targets if second.template else targets[:1] if spread else targets[-1:]
    hands = [
        Order(order.do, order.actors, targets if spread else targets[:own], weapon),
        Order(order.do, order.actors, other, second),
    ]
    for hand in hands:
        load_fields(hand, BLANK, save_fields(order, BLANK))
        hand.bystanders = order.bystanders
    left = hands[1]
    left.mode, left.dice = "single", 0
    left.flags = [*[flag for flag in order.flags if flag not in _FIRST_HAND_ONLY], "off-hand"]
    if other[0] is not targets[0]:
        left.distance, left.cover = -1.0, UNSAID
    return hands


def comes_in_pairs(weapon: Weapon) -> bool:
    """Whether each hand may have one, as with fists, claws and a brace of throwing knives."""
    if weapon.thrown:
        return weapon.melee and weapon.load > 1
    return weapon.unarmed or (weapon.natural and bool(weapon.names & {"unarmed", "claws"}))


def as_declared(weapon: Weapon, flags: list[str]) -> Weapon:
    """SA-AREA-1: a Cone weapon may have a Stream for its template."""
    if not (weapon.cone and "stream" in flags):
        return weapon
    data = {**weapon.data, "template": "stream", "range": None}
    stream = Weapon(data, weapon.index, Rating(4))
    stream.name, stream.damage, stream.trapping = weapon.name, weapon.damage, weapon.trapping
    stream.heavy, stream.on_vehicle = weapon.heavy, weapon.on_vehicle
    stream.load, stream.counted = weapon.load, weapon.counted
    stream.steps_too_weak = weapon.steps_too_weak
    return stream


def drop(fighter: Fighter, weapon: Weapon) -> None:
    fighter.dropped.append(weapon.index)
    fighter.hand = BARE_HAND


def empty(field: Field, fighter: Fighter, weapon: Weapon) -> bool:
    """Whether it must be reloaded."""
    if not weapon.counted or weapon.thrown:
        return False
    return not field.holder(fighter, weapon).ammo[weapon.index]


def actions_to_load(fighter: Fighter, weapon: Weapon) -> int:
    quick = fighter.can.speed_load and not fighter.speed_loaded
    return max(0, weapon.reload - fighter.loading - (1 if quick else 0))


def reload(table: Table, field: Field, fighter: Fighter, weapon: Weapon) -> None:
    """One action's worth of it. Spare magazines are not counted."""
    actions = actions_to_load(fighter, weapon)
    if actions:
        fighter.done.append("reload")
    if (
        actions
        and field.rules.running_reload_roll
        and "run" in fighter.done
        and _fumbles(table, field, fighter)
    ):
        return
    if actions > 1:
        fighter.loading += 1
        table.note(fighter, f"is loading {weapon.name}: {actions - 1} more to go", "SH-ACT-2")
        return
    fighter.loading = 0
    fighter.speed_loaded = True
    ammo = field.holder(fighter, weapon).ammo
    if rounds_loaded(field, weapon) < weapon.load:
        ammo[weapon.index] = min(weapon.load, ammo[weapon.index] + 1)
        table.note(fighter, f"loads a shell into {weapon.name}", "SA-RANGE-8")
        return
    ammo[weapon.index] = weapon.load
    if table.explaining:
        table.note(fighter, f"reloads {weapon.name}", "SH-ACT-2")


def rounds_loaded(field: Field, weapon: Weapon) -> int:
    """By one reload. A shotgun with no magazine takes one, unless it says how long a load takes."""
    fed = weapon.rof > 1 or "semi" in weapon.tags or weapon.reload > 1
    return 1 if field.rules.shells_load_singly and weapon.shotgun and not fed else weapon.load


def _fumbles(table: Table, field: Field, fighter: Fighter) -> bool:
    """SA-RANGE-8."""
    if field.previewing:
        return False
    check = skill_check(table, field, fighter, "agility", "reload")
    check.add(field.terms.running_reload)
    check.most = 0
    check.outcomes = ["fumbles it", "loads"]
    return not make(table, field, check)


def dice_for(order: Order, weapon: Weapon) -> int:
    """How many trait dice the attack rolls."""
    if order.mode == "burst":
        return order.dice or max(2, weapon.rof)
    if order.mode == "rapid":
        return order.dice or (RAPID_BLOWS if weapon.melee else RAPID_SHOTS)
    if order.mode != "frenzy":
        return 1
    more = order.actors[0].can.frenzy_dice
    return more.amount if more else 2


def rounds_for(order: Order, weapon: Weapon) -> int:
    """SH-WPN-6 and 7, SC-RANGE-3 and 5, SA-RANGE-3 and 5."""
    if order.mode == "single" and order.do != "suppress":
        return 2 if order.flags and "both-barrels" in order.flags else 1
    rules = order.actors[0].profile.rules
    if order.do == "suppress":
        usual = _burst_rounds(rules, suppressing_rate(order, weapon), weapon)
        rounds = 3 * usual if rules.suppression_distracts else SUPPRESSION_ROUNDS * weapon.rof
        return rounds * max(1, order.dice)
    if order.mode == "burst":
        return _burst_rounds(rules, dice_for(order, weapon), weapon)
    if order.mode == "three-round":
        return 6 if "double-tap" in order.flags else 3
    return 2 if order.mode == "double-tap" else dice_for(order, weapon)


def suppressing_rate(order: Order, weapon: Weapon) -> int:
    """SA-RANGE-5: a lower Rate of Fire uses fewer rounds, and hits fewer (ruling)."""
    return max(1, min(weapon.rof, int(order.amount) or weapon.rof))


def _burst_rounds(rules: Rules, dice: int, weapon: Weapon) -> int:
    rounds = rules.rounds_by_rof
    return rounds[min(dice, len(rounds)) - 1] if rounds else dice * weapon.rof


def expend(field: Field, fighter: Fighter, weapon: Weapon, rounds: int) -> None:
    ammo = field.holder(fighter, weapon).ammo
    ammo[weapon.index] = max(0, ammo[weapon.index] - rounds)
    if weapon.thrown and not ammo[weapon.index]:
        if fighter.hand == weapon.index:
            fighter.hand = BARE_HAND
        if fighter.off_hand == weapon.index:
            fighter.off_hand = BARE_HAND


def usable(field: Field, fighter: Fighter, weapon: Weapon) -> bool:
    """False for a thrown weapon that is gone, and a mounted one that is wrecked."""
    if weapon.on_vehicle:
        return weapon.index not in field.holder(fighter, weapon).dropped
    return not weapon.thrown or fighter.ammo[weapon.index] > 0


def one_action(
    fighter: Fighter, weapon: Weapon, second: Weapon, distance: float = 0.0, other: float = 0.0
) -> bool:
    """Whether Two-Fisted and Two-Gun Kid cover an attack with each of these, from that far."""
    return _paired(fighter, weapon, distance) and _paired(fighter, second, other)


def _paired(fighter: Fighter, weapon: Weapon, distance: float) -> bool:
    thrown = bool(weapon.ranges) and distance > weapon.reach
    edge = fighter.can.paired_melee if weapon.melee and not thrown else fighter.can.paired_ranged
    return edge is not None


def melee_weapon(field: Field, fighter: Fighter, distance: float = 0.0) -> Weapon:
    """The best that it can strike with at once from that far, as for a free attack."""
    best = fighter.profile.unarmed
    for weapon in fighter.profile.weapons:
        ready = weapon.melee and in_hand(fighter, weapon) and usable(field, fighter, weapon)
        if not ready or weapon.reach < distance or is_trapped(fighter, weapon):
            continue
        if best.unarmed or weapon.damage[0].mean > best.damage[0].mean:
            best = weapon
    return best


def is_trapped(fighter: Fighter, weapon: Weapon) -> bool:
    """While a Weapon Trap lasts, whatever else it takes up goes into its off hand."""
    return fighter.trapped and weapon is fighter.readied() and not weapon.unarmed
