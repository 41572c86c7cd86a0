"""The closed list of conditions that a pack's `when` and `unless` may name, one bit each."""

from collections.abc import Iterable
from typing import Final

# What the rules work out for themselves. Most used first: low bits are the quickest.
KNOWN: Final = (
    *("melee", "ranged", "unarmed", "area", "short-range", "medium-range", "long-range"),
    *("in-cover", "unaware", "at-vehicle", "moved", "prone", "joker", "shaken", "wounded"),
    *("recovering", "soaking", "incapacitation", "benny", "reroll", "resisting", "trick"),
    *("test-of-will", "grappling", "evading", "drawing", "fear", "fatigue", "natural-healing"),
    *("common-knowledge", "exposed", "hampered", "knockout", "test", "support", "chase"),
    *("against-taunt", "against-intimidation", "against-athletics", "against-power"),
    *("opposed-power", "healing-power", "extreme-range", "magic-weapon"),
)

# What the GM may have to say, with the words on its tick-box.
CIRCUMSTANCES: Final = {
    "beyond-5": 'beyond 5"',
    "two-handed": "needs two hands",
    "near-phobia": "near the thing feared",
    "deafened": "cannot hear well",
    "glasses-off": "without glasses",
    "apart": "away from the squad",
    "face-hidden": "face hidden",
    "reputation-known": "they know the reputation",
    "own-people": "among their own people",
    "lying": "lying or bluffing",
    "ambush": "an ambush",
    "environment": "cold, heat or other hardship",
    "poison-or-disease": "poison or disease",
    "explosives": "setting or disarming explosives",
    "traps": "finding or disarming a trap",
    "climbing": "climbing",
    "in-town": "in a town",
    "depth-perception": "needs depth perception",
    "needs-sight": "needs sight",
    "needs-mobility": "needs mobility",
    "by-ear": "by ear",
    "waking": "waking up",
    "staying-awake": "staying awake",
    "remembering": "remembering someone",
    "disguise": "seeing through a disguise",
    "mass-battle": "in a mass battle",
    "supernatural-foe": "against a supernatural foe",
    "attracted": "they are attracted",
    "recognised": "recognised by someone friendly",
    "elite": "among or about the elite",
    "underworld": "in or about the underworld",
    "in-the-wild": "in the wild",
    "sifting": "sifting papers or clutter",
    "tumbling": "balancing or tumbling",
    "swimming": "swimming",
    "device": "using a device",
    "hearing-aid": "with a hearing aid",
    "wordless": "without speaking",
    "own-weakness": "against its weakness",
    "ancestral-enemy": "dealing with its ancestral enemy",
}

BITS: Final = {name: 1 << n for n, name in enumerate([*KNOWN, *CIRCUMSTANCES])}


def facts_named(names: Iterable[str]) -> int:
    facts = 0
    for name in names:
        facts |= BITS[name]
    return facts


MELEE: Final = BITS["melee"]
RANGED: Final = BITS["ranged"]
UNARMED: Final = BITS["unarmed"]
AREA: Final = BITS["area"]
RANGES: Final = [
    BITS["short-range"],
    BITS["medium-range"],
    BITS["long-range"],
    BITS["long-range"] | BITS["extreme-range"],  # for band -1, which is beyond Long
]
IN_COVER: Final = BITS["in-cover"]
UNAWARE: Final = BITS["unaware"]
AT_VEHICLE: Final = BITS["at-vehicle"]
MOVED: Final = BITS["moved"]
PRONE: Final = BITS["prone"]
JOKER: Final = BITS["joker"]
SHAKEN: Final = BITS["shaken"]
WOUNDED: Final = BITS["wounded"]
RECOVERING: Final = BITS["recovering"]
SOAKING: Final = BITS["soaking"]
INCAPACITATION: Final = BITS["incapacitation"]
BENNY: Final = BITS["benny"]
REROLL: Final = BITS["reroll"]
RESISTING: Final = BITS["resisting"]
GRAPPLING: Final = BITS["grappling"]
EXPOSED: Final = BITS["exposed"]
HAMPERED: Final = BITS["hampered"]
BEYOND_5: Final = BITS["beyond-5"]
TWO_HANDED: Final = BITS["two-handed"]
AGAINST_POWER: Final = BITS["against-power"]
MAGIC_WEAPON: Final = BITS["magic-weapon"]
NEEDS_SIGHT: Final = BITS["needs-sight"]
APART: Final = BITS["apart"]
