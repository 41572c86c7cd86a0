"""Powers at work. `Field.spells` has one record for each bearer of each casting:

number, power, caster, bearer    which casting it is, the name shown, and two ids
lasts, until, upkeep    its rounds, its last round, and the points that renew it. One with no
                        `lasts` has left its caster's hands, and ends by `turns` or `shake_off`
turns                   ends of the bearer's turns still to go
shake_off, strong       the trait of the free roll that ends the bearer's turn, and its modifier
gives                   what it adds to the bearer's profile at each grade; the last is in force
aura, lingers, trapping    damage to those next to the bearer; damage to the bearer next turn
ap, heavy               of the damage that lingers
rapport, asleep, hostile, moves, no_running, laboured, intangible, ambush, conceals, masks
times                   what it multiplies a running roll by
detects, total, rule    points of concealment ignored, and the total that it was cast with
second_roll, through    a roll against it that the GM may call for, and who has made that roll
link                    the bearer's `harm`, as the other linked minds last felt it
exposes, drop           the foe whom a burrower has surprised: Vulnerable to it, or under the Drop
patch, inside, light    a place's x, y and width; who is in it, and has what it gives; its light
movable, deafens        its caster may move the patch; nothing is heard in it
wall, contact           the shape that it put on the map, and the damage of touching that
shields, hides          with no map: who is behind a wall, and the lines of sight that it has cut
summoned, corpse        the bearer leaves when it ends; whose body it is
"""

from typing import Final

from wilddie.core.data import Json
from wilddie.core.entries import Entry
from wilddie.core.table import Table
from wilddie.core.terrain import Terrain
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import ANY_WEAPON, BARE_HAND, Fighter
from wilddie.games.savage.rules.harm import set_fate

# Added to `vulnerable` for a burrower's turn alone, so that what was there comes back after it.
SURPRISED: Final = 10


def held_by(field: Field, caster: Fighter) -> list[Json]:
    """Those that it is keeping up."""
    return [spell for spell in field.spells if spell["caster"] == caster.id and "lasts" in spell]


def borne_by(field: Field, bearer: Fighter) -> list[Json]:
    return [spell for spell in field.spells if spell["bearer"] == bearer.id]


def castings(spells: list[Json]) -> list[list[Json]]:
    grouped: dict[str, list[Json]] = {}
    for spell in spells:
        grouped.setdefault(f"{spell['caster']} {spell['number']}", []).append(spell)
    return list(grouped.values())


def next_number(field: Field) -> int:
    return 1 + max([0, *[int(spell["number"]) for spell in field.spells]])


def refit(field: Field, bearer: Fighter) -> None:
    """Give it the profile that its spells call for. Of two castings alike, the better counts."""
    best: dict[str, Json] = {}
    upon = [s for s in field.spells if bearer.id in s.get("inside", [s["bearer"]])]
    for spell in sorted(upon, key=_grades):
        for effect in spell["gives"][-1] if spell.get("gives") else []:
            best[f"{effect['name']} {effect['choice']}"] = effect
    profile = bearer.profile = bearer.profile.under([best[key] for key in sorted(best)])
    bearer.ammo += profile.loads[len(bearer.ammo) :]
    bearer.can = profile.can
    bearer.wounds = min(bearer.wounds, profile.most_wounds)
    if bearer.medium and not profile.chosen("other-pace", bearer.medium):
        bearer.medium = ""


def change_shape(bearer: Fighter) -> None:
    """Into another shape or back: what it held is no longer among its weapons."""
    bearer.hand, bearer.off_hand = ANY_WEAPON, BARE_HAND
    bearer.ammo = bearer.ammo[: max(len(bearer.profile.loads), len(bearer.profile.plain().loads))]


def of_this_fight(spell: Json) -> bool:
    """A place or a creature does not follow its caster to the next fight."""
    return "inside" in spell or "wall" in spell or "summoned" in spell


def unscreen(field: Field, spell: Json) -> None:
    for pair in spell.pop("hides", []):
        if not field.space.sights.get(pair, True):
            del field.space.sights[pair]


def _undo(table: Table, field: Field, spell: Json, bearer: Fighter) -> None:
    unscreen(field, spell)
    if "exposes" in spell and field.by_id[spell["exposes"]].vulnerable >= SURPRISED:
        field.by_id[spell["exposes"]].vulnerable -= SURPRISED
    for id in spell.get("inside", []):
        refit(field, field.by_id[id])
    if "wall" in spell:
        saved = field.space.terrain.save()
        shapes = [shape for shape in saved["shapes"] if shape != spell["wall"]]
        field.space.terrain = Terrain({**saved, "shapes": shapes})
    if "shape" in spell:
        change_shape(bearer)
    if "summoned" in spell and bearer.fate not in ("dead", "left"):
        set_fate(field, bearer, "left")
        field.unqueue([bearer])
        table.note(bearer, "is gone")


def _grades(spell: Json) -> int:
    return len(spell.get("gives", []))


def refit_all(field: Field) -> None:
    upon = [id for spell in field.spells for id in spell.get("inside", [spell["bearer"]])]
    for id in dict.fromkeys(upon):
        refit(field, field.by_id[id])


def end_spells(table: Table, field: Field, spells: list[Json], why: str, rule: str = "") -> None:
    for spell in spells:
        kept = [other for other in field.spells if other is not spell]
        if len(kept) == len(field.spells):
            continue
        field.spells = kept
        bearer = field.by_id[spell["bearer"]]
        refit(field, bearer)
        if table.explaining and why:
            entry = Entry(bearer, f"{spell['power']} ends", why, rule)
            unseen = not (bearer.player or field.by_id[spell["caster"]].player)
            table.tell(entry.secret(bearer) if unseen else entry)
        _undo(table, field, spell, bearer)
        if spell.get("asleep") == bearer.harm and bearer.fate == "unconscious":
            set_fate(field, bearer, "")
            table.note(bearer, "wakes up")
