"""The `set` override: the GM says how a figure stands. `overrides` lists its fields."""

from wilddie.core.cards import PLAYING_CARDS, card_name
from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.play import CARRIED
from wilddie.core.table import Table
from wilddie.errors import Refused
from wilddie.games.savage.rules.cards import give_card
from wilddie.games.savage.rules.conditions import (
    GRIPS,
    set_free,
    set_grip,
    stun,
    until_next_turn_ends,
)
from wilddie.games.savage.rules.facts import CIRCUMSTANCES
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import FATES, MOST_SUPPORT, NEXT_ACTION, Fighter
from wilddie.games.savage.rules.harm import FATE_WORDS, set_fate, set_shaken, unshake
from wilddie.games.savage.rules.initiative import sort_queue
from wilddie.games.savage.rules.orders import among, weapon_named
from wilddie.games.savage.rules.powers.spells import change_shape, end_spells, refit_all
from wilddie.games.savage.rules.vehicles import board, check_seat, dismount


def ruled(table: Table, fighter: Fighter | None, text: str) -> None:
    table.tell(Entry(fighter, text, "by the GM").tone("override"))


def set_state(table: Table, field: Field, act: Fields) -> None:
    fighter = field.named(act.text("who"))
    changes: list[str] = []
    most = {"wounds": fighter.profile.most_wounds, "fatigue": field.rules.fatigue}
    for name in ("wounds", "fatigue", "bennies", "shield", "speed", "kit_uses"):
        if act.has(name):
            setattr(fighter, name, act.whole(name, 0, 0, most.get(name, 999)))
            changes.append(f"{name.replace('_', ' ')} {getattr(fighter, name)}")
    if act.has("fate"):
        set_fate(field, fighter, act.one_of("fate", ["", *FATES]))
        changes.append(FATE_WORDS.get(fighter.fate, "is back in the fight"))
    changes += _set_conditions(field, fighter, act)
    changes += _set_states(table, field, fighter, act)
    changes += _set_kit(field, fighter, act)
    if act.has("support"):
        changes.append(_set_support(field, fighter, act))
    if act.has(CARRIED):
        changes.append(_carry_power(table, field, fighter, act.data[CARRIED]))
    if act.has("card"):
        card = act.whole("card", 0, 0, PLAYING_CARDS - 1)
        give_card([other for other in field.standing if other.group == fighter.group], card)
        sort_queue(field)
        changes.append(f"card {card_name(card)}")
    if not changes:
        raise Refused("there is nothing to set")
    ruled(table, fighter, ", ".join(changes))


def _set_conditions(field: Field, fighter: Fighter, act: Fields) -> list[str]:
    changes = []
    if act.has("shaken"):
        if act.flag("shaken") and (fighter.out or not fighter.profile.acts):
            raise Refused(f"{fighter.name} cannot be Shaken")
        if act.flag("shaken"):
            set_shaken(field, fighter)
        else:
            unshake(fighter)
        changes.append("Shaken" if fighter.shaken else "not Shaken")
    if act.has("prone"):
        fighter.prone = act.flag("prone")
        changes.append("prone" if fighter.prone else "standing")
    if act.has("holding"):
        fighter.holding = act.flag("holding") and not fighter.out and fighter not in field.acting
        changes.append("on Hold" if fighter.holding else "not on Hold")
    if act.flag("free"):
        set_free(field, fighter)
        fighter.compelled = fighter.provoked = ""
        fighter.trapped = fighter.fury = False
        fighter.paralysed = 0
        changes.append("free to act as it likes")
    if act.has("circumstances"):
        fighter.set_circumstances(among(act, "circumstances", list(CIRCUMSTANCES)))
        said = [CIRCUMSTANCES[name] for name in fighter.circumstances]
        changes.append(", ".join(said) or "no special circumstances")
    return changes


def _set_states(table: Table, field: Field, fighter: Fighter, act: Fields) -> list[str]:
    names = [name for name in ("distracted", "vulnerable", "stunned") if act.has(name)]
    if (names or act.has("grip")) and (fighter.out or not fighter.profile.acts):
        raise Refused(f"that cannot be done to {fighter.name}")
    for name in names:
        if name != "stunned":
            setattr(fighter, name, until_next_turn_ends(fighter) if act.flag(name) else 0)
        elif act.flag(name):
            stun(table, field, fighter)
        else:
            fighter.stunned = False
    changes = [("" if act.flag(name) else "not ") + name.title() for name in names]
    if act.has("grip"):
        grips = [name.lower() for name in GRIPS]
        grip = grips.index(act.one_of("grip", grips))
        set_grip(field, fighter, grip, fighter.held_by if grip else "")
        changes.append(GRIPS[grip])
    return changes


def _set_support(field: Field, fighter: Fighter, act: Fields) -> str:
    bonus, trait = act.whole("support", 0, -99, MOST_SUPPORT), act.text("support_for")
    fighter.set_support(field.rules.trait_key(trait) if trait else NEXT_ACTION, bonus)
    return f"Support {bonus:+d}" if bonus else "no Support"


def spell_key(spell: Json) -> str:
    """Finds the same record of a running power in another copy of the fight."""
    parts = [spell["caster"], spell["number"], spell["bearer"], spell["power"], "lingers" in spell]
    return repr(parts)


def _carry_power(table: Table, field: Field, bearer: Fighter, change: Json) -> str:
    """An amendment ends one record of a running power, starts one, or swaps one for another."""
    old, new = change.get("end", {}), change.get("start", {})
    key = spell_key(old or new)
    if not new:
        end_spells(table, field, [spell for spell in field.spells if spell_key(spell) == key], "")
        return f"{old['power']} ends"
    field.spells = [*[spell for spell in field.spells if spell_key(spell) != key], dict(new)]
    refit_all(field)
    if "shape" in new:
        change_shape(bearer)
    return f"{new['power']} {'changes' if old else 'runs'}"


def _set_kit(field: Field, fighter: Fighter, act: Fields) -> list[str]:
    changes = []
    weapon = weapon_named(field, fighter, act.text("weapon"))
    if weapon is not None and not weapon.unarmed:
        holder = field.holder(fighter, weapon) if fighter.aboard else fighter
        holder.ammo[weapon.index] = act.whole("ammo", weapon.load, 0, 9999)
        holder.dropped = [index for index in holder.dropped if index != weapon.index]
        changes.append(f"{weapon.name} {holder.ammo[weapon.index]}")
    if act.has("aboard"):
        if not fighter.profile.acts:
            raise Refused(f"{fighter.name} cannot ride in a vehicle")
        dismount(field, fighter)
        if act.text("aboard"):
            vehicle = field.named(act.text("aboard"))
            check_seat(field, vehicle, 1, act.flag("anyway"))
            board(field, fighter, vehicle)
        changes.append(
            f"aboard {field.by_id[fighter.aboard].name}" if fighter.aboard else "on foot"
        )
    return changes
