"""An order: what some figures do with their turn, and the facts declared with it.

As an answer it is a JSON object. `do` is one of `ACTIONS`; `actors`, `targets`, `helpers` and
`bystanders` are lists of ids; `weapon` and `second` are names; `flags` are among `FLAGS`; and
`anyway: true` waives a rule. Everything else is as the attributes of `Order`.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from wilddie.core.data import Fields, Json, load_fields, save_fields, slug, suggest
from wilddie.errors import BadInput, Refused
from wilddie.games.savage.rules.facts import CIRCUMSTANCES
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import NO_NAMES, NOBODY, Fighter
from wilddie.games.savage.rules.notation import tidy_damage
from wilddie.games.savage.rules.weapons import Weapon

ON_FOOT: Final = "on-foot"  # the `medium` of one who lands, surfaces or climbs down
ACTIONS: Final = (
    *("attack", "suppress", "disarm", "expert-disarm", "grapple", "crush", "escape", "release"),
    *("trick", "taunt", "intimidate", "finish", "defend", "full-defense", "aim", "task"),
    *("move", "run", "withdraw", "prone", "stand", "crouch", "draw", "reload"),
    *("board", "dismount", "drive", "hold", "pass"),
    *("test", "support", "inspire", "push", "calm", "drink", "cast"),
)
MODES: Final = ("single", "burst", "three-round", "double-tap", "rapid", "frenzy", "sweep")
CALLED_SHOTS: Final = ("", "arms", "legs", "head", "small", "tiny", "hand", "gap")
RUN_UP: Final = 2.0  # inches, before a jump or a push
ATTITUDES: Final = ("hostile", "uncooperative", "neutral", "friendly", "helpful")
FLAGS: Final = {
    "wild": "Wild Attack",
    "drop": "The Drop",
    "unaware": "Target unaware",
    "moved": "Moved",
    "ran": "Ran",
    "nonlethal": "Nonlethal",
    "touch": "Touch only",
    "unstable": "Unstable Platform",
    "braced": "Braced",
    "off-hand": "Off hand",
    "run-by": "Attack on the Run",
    "trap": "Weapon Trap",
    "defend": "While Defending",
    "stay": "Keep the turn open",
    "ruled": "The GM says who is under the template",
    "group": "One roll for the group",
    "active": "The guards are active",
    "close": 'Within 5" of them',
    "no-tools": "No tools",
    "no-supplies": "No supplies",
    "gore": "Gruesome, not terrifying",
    "bruises": "Only bumps and bruises",
    "run-up": "With a run-up",
    "upward": "Upward",
    "shared-fuse": "On a shared fuse",
    "complex": "A complex charge",
    "desperate": "Desperate Attack",
    "very-desperate": "Desperate Attack, twice over",
    "double-tap": "Double Tap the burst",
    "slugs": "Slugs",
    "both-barrels": "Both barrels",
    "evadable": "It can be evaded",
    "stream": "A Stream, not a Cone",
    "chi": "Chi: +d6 damage",
    "climb": "Climbing",
    "swim": "Swimming",
}
UNSAID: Final = -1

BLANK: Final[Json] = {
    **{"mode": "single", "dice": 0, "called": "", "obstacle": "", "flags": [], "more": 0},
    **{"distance": -1.0, "cover": UNSAID, "gang_up": UNSAID, "modifier": 0, "damage_modifier": 0},
    **{"x": -1.0, "y": -1.0, "amount": 0.0, "medium": "", "task": "", "trait": "", "need": 0},
    **{"situations": [], "circumstances": [], "attitude": "neutral", "climate": ""},
    **{"charge": 0, "damage": "", "anyway": False, "aids": ""},
    **{"power": "", "options": [], "choice": "", "trapping": "", "short": 0},
}


@mypyc_attr(free_list_len=1, acyclic=True)
class Order:
    mode: str = "single"
    dice: int = 0  # for a burst or a Rapid Attack; templates for suppressive fire; missiles
    called: str = ""
    obstacle: str = ""
    second: Weapon | None = None  # attacks with the other hand as well
    flags: list[str] = NO_NAMES
    more: int = 0  # further actions to come this turn
    distance: float = -1.0  # to the first target; below 0 leaves it to the Space
    cover: int = UNSAID
    gang_up: int = UNSAID
    bystanders: list[Fighter] = NOBODY
    modifier: int = 0
    damage_modifier: int = 0
    x: float = -1.0
    y: float = -1.0
    amount: float = 0.0  # inches, speed, minutes, the guards' die, or a Rate of Fire to suppress
    medium: str = ""
    task: str = ""
    trait: str = ""
    aids: str = ""  # the trait that is Supported, or the skill that is studied
    need: int = 0
    situations: list[str] = NO_NAMES
    circumstances: list[str] = NO_NAMES
    helpers: list[Fighter] = NOBODY
    attitude: str = "neutral"
    climate: str = ""
    charge: int = 0
    damage: str = ""
    power: str = ""
    options: list[str] = NO_NAMES  # its form and its modifiers
    choice: str = ""  # the trait, weapon or Edge that it is for
    trapping: str = ""  # in place of its own
    short: int = 0  # Power Points left unpaid
    anyway: bool = False

    def __init__(
        self, do: str, actors: list[Fighter], targets: list[Fighter], weapon: Weapon | None = None
    ) -> None:
        self.do = do
        self.actors = actors
        self.targets = targets
        self.weapon = weapon
        self.ordinary = False  # see `ordinary_attack`

    def save(self) -> Json:
        saved = {"do": self.do, **save_fields(self, BLANK)}
        for name in ("actors", "targets", "helpers", "bystanders"):
            if getattr(self, name):
                saved[name] = [fighter.id for fighter in getattr(self, name)]
        for name in ("weapon", "second"):
            if getattr(self, name):
                saved[name] = getattr(self, name).name
        return saved


def ordinary_attack(fighter: Fighter, target: Fighter, weapon: Weapon) -> Order:
    """One with nothing declared, so that the rules can skip every option. Never add one to it."""
    order = Order("attack", [fighter], [target], weapon)
    order.ordinary = True
    return order


def read_order(field: Field, given: Fields, do: str, actors: list[Fighter]) -> Order:
    """Check its form. Whether the rules allow it is for `legality`."""
    order = Order(do, actors, fighters_in(field, given, "targets"))
    order.helpers = fighters_in(field, given, "helpers")
    order.bystanders = fighters_in(field, given, "bystanders")
    order.weapon = weapon_named(field, actors[0], given.text("weapon"))
    order.second = weapon_named(field, actors[0], given.text("second"))
    obstacles = ["", *field.rules.situations("obstacle")]
    read = {
        "mode": given.one_of("mode", MODES, "single"),
        "dice": given.whole("dice", 0, 0, 6),
        "called": given.one_of("called", CALLED_SHOTS),
        "obstacle": given.one_of("obstacle", obstacles),
        "flags": among(given, "flags", list(FLAGS)),
        "more": given.whole("more", 0, 0, 5),
        "distance": given.number("distance", -1.0),
        "cover": given.whole("cover", UNSAID, 0, 4),
        "gang_up": given.whole("gang_up", UNSAID, 0, 20),
        "modifier": given.whole("modifier", 0, -99, 99),
        "damage_modifier": given.whole("damage_modifier", 0, -99, 99),
        "x": given.number("x", -1.0),
        "y": given.number("y", -1.0),
        "amount": given.number("amount"),
        "need": given.whole("need", 0, 0, 99),
        "situations": given.texts("situations"),
        "circumstances": among(given, "circumstances", list(CIRCUMSTANCES)),
        "attitude": given.one_of("attitude", ATTITUDES, "neutral"),
        "charge": given.whole("charge", 0, 0, 9999),
        "damage": tidy_damage(given.text("damage")) if given.text("damage") else "",
        "anyway": given.flag("anyway"),
        **{name: given.text(name) for name in ("medium", "task", "trait", "climate", "aids")},
        **{name: given.text(name) for name in ("power", "choice", "trapping")},
        "options": given.texts("options"),
        "short": given.whole("short", 0, 0, 99),
    }
    load_fields(order, BLANK, read)
    return order


def fighters_in(field: Field, given: Fields, name: str) -> list[Fighter]:
    return [field.named(id) for id in given.texts(name)]


def among(given: Fields, name: str, known: list[str]) -> list[str]:
    names = given.texts(name)
    for each in names:
        if each not in known:
            raise BadInput(f"{name} cannot hold {each!r}", hint=suggest(each, known))
    return names


def weapon_named(field: Field, fighter: Fighter, name: str) -> Weapon | None:
    """By its name, or by a part of its name that fits no other."""
    if not name:
        return None
    weapons = field.weapons_of(fighter)
    fitting = [weapon for weapon in weapons if slug(weapon.name) == slug(name)][:1]
    fitting = fitting or [weapon for weapon in weapons if slug(name) in slug(weapon.name)]
    if len(fitting) != 1:
        hint = suggest(name, [weapon.name for weapon in fitting or weapons])
        raise Refused(f"{fighter.name} has no one weapon called {name!r}", hint=hint)
    return fitting[0]
