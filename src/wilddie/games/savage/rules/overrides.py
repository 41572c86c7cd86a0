"""The GM's overrides, and what anyone may do unasked. Each is a JSON object with `do`:

set        who, and any of wounds, fatigue, bennies, shield, speed, kit_uses, shaken, prone,
           distracted, vulnerable, stunned, grip (free, entangled or bound),
           holding, fate, circumstances, card, free (of holds, fury and paralysis), aboard,
           or weapon with ammo
light      level: lit, dim, dark or pitch
pool       bennies: the GM's
unshake    who spends a benny to end Shaken
redraw     who spends a benny on another initiative card
give       who gives a benny `to` another
act-now    who takes a turn now; with `contest`, as an interrupt
drink      who has Liquid Courage, and no fight is on
roll       who (or actors) makes a trait roll; the other fields are an order's for a task
damage     who takes `damage` with `ap`, or falls `inches`
detonate   charge
bleed      a round passes for those Bleeding Out, once the fight is over
aftermath  every fallen Extra rolls to see whether it lives
add        sheet, side, count, distance: latecomers, who frighten nobody yet if it is `secret`
appear     actors come out of hiding
end        with `winner`, or as a draw
resume     takes back `end`

The acts of `core.map_acts` and of `powers.acts` work too.
"""

from collections.abc import Callable
from typing import Final

from wilddie.core.board import Board
from wilddie.core.data import Fields
from wilddie.core.entries import Entry
from wilddie.core.map_acts import MAP_ACTS, map_act
from wilddie.core.play import CARRIED
from wilddie.core.scene import MOST_FIGURES
from wilddie.core.table import Table
from wilddie.errors import Forbidden, Refused
from wilddie.games.savage.rules.carrying import bring
from wilddie.games.savage.rules.corrections import ruled, set_state
from wilddie.games.savage.rules.damage import land
from wilddie.games.savage.rules.demolitions import charge_numbered, explode
from wilddie.games.savage.rules.fear import meet
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import FATE_WORDS, bleed, unshake
from wilddie.games.savage.rules.healing import aftermath
from wilddie.games.savage.rules.hits import Hit, hazard
from wilddie.games.savage.rules.initiative import cut_in, deal, redraw
from wilddie.games.savage.rules.muster import Squad, enlist
from wilddie.games.savage.rules.notation import tidy_damage
from wilddie.games.savage.rules.orders import fighters_in, read_order
from wilddie.games.savage.rules.passing import take_a_drink
from wilddie.games.savage.rules.powers.acts import POWER_ACTS
from wilddie.games.savage.rules.powers.upkeep import settle
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import LIGHTS
from wilddie.games.savage.rules.tasks import check_task, perform
from wilddie.games.savage.rules.vehicles import carry

INCHES_PER_FALLING_DIE: Final = 2
MOST_FALLING_DICE: Final = 10


def apply_act(table: Table, field: Field, act: Fields) -> None:
    do = act.one_of("do", [*ACTS, *MAP_ACTS])
    if do in ACTS:
        ACTS[do](table, field, act)
        if field.spells and table.between_actions:
            settle(table, field)
        return
    field.space = map_act(field.space, field.figures(), act) or field.space
    for fighter in field.fighters:
        if fighter.profile.vehicle is not None:
            carry(field, fighter)
    ruled(table, None, MAP_ACTS[do])


def _light(table: Table, field: Field, act: Fields) -> None:
    field.light = LIGHTS.index(act.one_of("level", LIGHTS))
    ruled(table, None, f"Lighting: {field.rules.lights[field.light].source or 'well lit'}")


def _pool(table: Table, field: Field, act: Fields) -> None:
    field.pool = act.whole("bennies", 0, 0, 99)
    ruled(table, None, f"The GM's bennies: {field.pool}")


def _unshake(table: Table, field: Field, act: Fields) -> None:
    """SH-BEN-6."""
    fighter = field.named(act.text("who"))
    if not (fighter.shaken or fighter.stalled) or fighter.out:
        raise Refused(f"{fighter.name} is not Shaken")
    if not field.bennies_for(fighter):
        raise Refused(f"{fighter.name} has no benny")
    field.spend_benny(fighter)
    unshake(fighter)
    table.note(fighter, "spends a benny to shake it off", "SH-BEN-6", "ruling")


def may_give(field: Field, giver: Fighter, taker: Fighter) -> bool:
    if giver is taker or giver.side != taker.side or not giver.bennies or not taker.profile.acts:
        return False
    if giver.out or taker.fate == "dead":
        return False
    if giver.can.open_bond or (giver.can.beast_bond and taker.profile.sheet.get("animal")):
        return True
    bonded = giver.can.common_bond is not None and taker.profile.wild
    return bonded or (giver.can.natural_leader is not None and field.commands(giver, taker))


def _give(table: Table, field: Field, act: Fields) -> None:
    giver, taker = field.named(act.text("who")), field.named(act.text("to"))
    if not giver.bennies:
        raise Refused(f"{giver.name} has no benny")
    if not may_give(field, giver, taker) and not act.flag("anyway"):
        for fighter in [giver, taker]:
            if fighter.fate == "dead" or (fighter.out and fighter is giver):
                raise Forbidden(f"{fighter.name} {FATE_WORDS[fighter.fate]}")
        raise Forbidden(f"{giver.name} has no Edge for giving {taker.name} a benny")
    giver.bennies -= 1
    taker.bennies += 1
    table.tell(Entry(giver, "gives a benny").at(taker))


def may_drink(field: Field, fighter: Fighter) -> bool:
    """In a fight it takes an action."""
    sober = fighter.can.liquid_courage is not None and fighter.can.emboldened is None
    return sober and field.over and not fighter.out


def _drink(table: Table, field: Field, act: Fields) -> None:
    fighter = field.named(act.text("who"))
    if not may_drink(field, fighter):
        raise Refused("that is for someone sober with Liquid Courage, between fights")
    take_a_drink(table, fighter)


def _redraw(table: Table, field: Field, act: Fields) -> None:
    redraw(table, field, field.named(act.text("who")), act.flag("anyway"))


def _act_now(table: Table, field: Field, act: Fields) -> None:
    cut_in(table, field, field.named(act.text("who")), act.flag("contest"), act.flag("anyway"))


def _roll(table: Table, field: Field, act: Fields) -> None:
    actors = fighters_in(field, act, "actors") or [field.named(act.text("who"))]
    order = read_order(field, act, "roll", actors)
    check_task(field, order)
    for fighter in actors[:1] if "group" in order.flags else actors:
        perform(table, field, fighter, order)


def _damage(table: Table, field: Field, act: Fields) -> None:
    fighter = field.named(act.text("who"))
    if act.has("inches"):
        dice = min(MOST_FALLING_DICE, max(1, int(act.number("inches")) // INCHES_PER_FALLING_DIE))
        cause = hazard("the fall", f"{dice}d6+{dice}", heavy=True)
    else:
        damage = tidy_damage(act.text("damage"))
        cause = hazard("the GM", damage, act.whole("ap", 0, 0, 999), heavy=True)
    if fighter.out and (not fighter.profile.wild or fighter.fate in ("dead", "left")):
        raise Refused(f"{fighter.name} is out of the fight")
    land(table, field, Hit(table, fighter, fighter, cause, 0, 0))


def _detonate(table: Table, field: Field, act: Fields) -> None:
    charge = charge_numbered(field, act.whole("charge"))
    setter = field.by_id[charge["by"]]
    if charge["live"]:
        explode(table, field, charge, setter, [])
    else:
        table.note(setter, "the charge does not fire", "SH-DEMO-1", "ruling")


def _bleed(table: Table, field: Field, act: Fields) -> None:
    failing = [fighter for fighter in field.fighters if fighter.fate in ("bleeding", "dying")]
    if not failing:
        raise Refused("nobody is Bleeding Out")
    for fighter in failing:
        bleed(table, field, fighter)


def _aftermath(table: Table, field: Field, act: Fields) -> None:
    fallen = [
        f for f in field.fighters if f.fate == "down" and f.profile.acts and not f.profile.wild
    ]
    if not fallen:
        raise Refused("no fallen Extra has yet to roll")
    for extra in fallen:
        aftermath(table, field, extra)


def _add(table: Table, field: Field, act: Fields) -> None:
    """They start by their side, or `distance` from the nearest enemy, and get a card at once."""
    side = act.text("side").strip()
    if not side:
        raise Refused("say which side they join")
    profile = Profile(field.rules.tidy(act.data.get("sheet")), field.rules)
    squad = Squad(profile, side, act.whole("count", 1, 1, MOST_FIGURES))
    beside = [fighter for fighter in field.fighters if fighter.side == side] or field.fighters[-1:]
    squad.x, squad.y = beside[0].x, beside[0].y
    squad.tactics = beside[0].tactics
    joined = enlist(field, squad)
    if act.has(CARRIED):
        bring(field, joined[0], act.data[CARRIED])
    field.count_heads()
    space = field.space
    enemy = field.nearest_enemy(joined[0])
    if enemy is not None and act.has("distance"):
        for fighter in joined:
            space.close_in(fighter, enemy, space.distance(fighter, enemy) - act.number("distance"))
    if isinstance(space, Board):
        space.spread([fighter for fighter in field.figures() if not field.by_id[fighter.id].aboard])
    table.note(None, f"{', '.join([fighter.name for fighter in joined])} joined {side}")
    for fighter in joined:
        fighter.lurking = act.flag("secret")
    if field.round:
        meet(table, field, [fighter for fighter in joined if not fighter.lurking])
        deal(table, field, [fighter for fighter in joined if fighter in field.standing], [])


def _appear(table: Table, field: Field, act: Fields) -> None:
    shown = fighters_in(field, act, "actors")
    if not shown:
        raise Refused("say who appears")
    table.note(None, f"Out of hiding: {', '.join([fighter.name for fighter in shown])}")
    unmet = [fighter for fighter in shown if fighter.lurking]
    for fighter in unmet:
        fighter.lurking = False
    meet(table, field, unmet)


def _end(table: Table, field: Field, act: Fields) -> None:
    if not table.between_actions or field.over:
        raise Refused("the fight is over" if field.over else "finish the action in hand first")
    field.winner = act.one_of("winner", ["", *field.sides]) or None
    field.called_off = True


def _resume(table: Table, field: Field, act: Fields) -> None:
    if not field.called_off:
        raise Refused("the GM has not ended the fight")
    field.called_off = False
    ruled(table, None, "The fight goes on")


ACTS: Final[dict[str, Callable[[Table, Field, Fields], None]]] = {
    "set": set_state,
    "light": _light,
    "pool": _pool,
    "unshake": _unshake,
    "redraw": _redraw,
    "give": _give,
    "act-now": _act_now,
    "drink": _drink,
    "roll": _roll,
    "damage": _damage,
    "detonate": _detonate,
    "bleed": _bleed,
    "aftermath": _aftermath,
    "add": _add,
    "appear": _appear,
    "end": _end,
    "resume": _resume,
    **POWER_ACTS,
}
