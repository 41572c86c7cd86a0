"""Running powers, carried between a fight and the night, and shown to the players."""

from wilddie.core.data import Json
from wilddie.games.savage.rules.carrying import ROLES
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter

_PLACE = ("patch", "inside", "light", "wall")  # which mean nothing in another fight
# What a bearer knows of a power, though its caster is a stranger.
_FELT = (
    *("power", "bearer", "gives", "hostile", "times", "laboured", "intangible", "conceals"),
    *("moves", "no_running", "ambush", "detects", "total", "rule", "masks"),
)


def spells_kept(field: Field, fighter: Fighter) -> list[Json]:
    """With names for ids, and rounds counted from now. Caster and bearer each keep a copy."""
    kept = []
    for spell in field.spells:
        pair = [field.by_id[spell[role]] for role in ROLES]
        if "summoned" in spell:
            continue
        if "patch" in spell or "wall" in spell:
            spell = {key: value for key, value in spell.items() if key not in (*_PLACE, "gives")}
        if "lasts" in spell and fighter in pair and all(each.player for each in pair):
            names = {role: each.name for role, each in zip(ROLES, pair, strict=True)}
            kept.append({**spell, **names, "until": max(0, spell["until"] - field.round)})
    return kept


def spells_seen(spells: list[Json], known: dict[str, bool]) -> list[Json]:
    """`known` has each figure in sight, and whether its statistics are known."""
    seen = []
    for spell in spells:
        caster, bearer = spell["caster"], spell["bearer"]
        if "inside" in spell:
            spell = {**spell, "inside": [id for id in spell["inside"] if id in known]}
        if known.get(caster) and bearer in known:
            seen.append(spell if known[bearer] else {**spell, "gives": []})
        elif known.get(bearer):
            felt: Json = {key: spell[key] for key in _FELT if key in spell}
            seen.append({**felt, "caster": bearer, "number": 0})
        elif "light" in spell and known:  # anyone can see where it is dark
            nameless = dict.fromkeys(ROLES, next(iter(known)))
            patch = {key: spell[key] for key in ("power", "patch", "inside", "light")}
            seen.append({**patch, **nameless, "number": 0})
    return seen
