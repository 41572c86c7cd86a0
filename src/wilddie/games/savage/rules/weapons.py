"""Weapons and armour, as one character has them."""

from typing import Final

from wilddie.core.data import Json, slug
from wilddie.core.rolls import Die, Tally
from wilddie.core.space import ADJACENT
from wilddie.games.savage.rules.facts import AREA, TWO_HANDED, UNARMED
from wilddie.games.savage.rules.notation import Damage, Rating, read_damage
from wilddie.games.savage.rules.rulebook import Rules

KIT: Final = ("weapons", "armor", "gear")  # the sections of a sheet or a pack that list equipment
BANDS: Final = ("Short", "Medium", "Long")
LOCATIONS: Final = ("torso", "arms", "legs", "head")
TEMPLATES: Final = {"small": 2.0, "medium": 4.0, "large": 6.0, "cone": 9.0, "stream": 12.0}
STREAM_WIDTH: Final = 1.0
SHOTGUN_BONUS: Final = 2  # which its `to_hit` includes, as stat blocks print it
NO_RANGES: Final = [-1.0, -1.0, -1.0]
UNARMED_NAME: Final = "Unarmed"
NATURAL_ARMOR: Final = "Natural armor"
_AGAINST_SHOTS: Final = (
    "against_bullets",
    "cancels_ap",
    "stops_bullets",
    "against_missiles",
    "cover",
)


def acing(sides: int, label: str = "") -> Die:
    return Die(sides, (sides,), label)


def with_pack_figures(rules: Rules, section: str, item: Json) -> Json:
    """An item with no figures of its own takes the pack's. One with figures takes its kind.

    Armour or a shield whose figures agree with the pack's also takes what it does against shots.
    """
    listed = rules.entry(section, item["name"]) or {}
    if not any(item.get(key) for key in ("damage", "armor", "shield")):
        return {**listed, **item}
    said = ["armor", "parry", *[key for key in _AGAINST_SHOTS if key in item]]
    agrees = all(item.get(key, 0) == listed.get(key, 0) for key in said)
    unsaid: Json = {key: listed[key] for key in _AGAINST_SHOTS if agrees and key in listed}
    return {"kind": listed.get("kind"), **unsaid, **item}


class DamageDice:
    """A weapon's damage in one range band, with its wielder's Strength worked in (SH-DMG-2)."""

    def __init__(self, damage: Damage, strength: Rating, heft: Rating | None) -> None:
        most = heft.sides if damage.strength and heft else 100
        self.too_heavy = any(sides > most for sides in damage.dice)
        self.dice = [acing(min(sides, most)) for sides in damage.dice]
        self.plus = damage.plus
        self.strength_plus = strength.plus if damage.strength else 0
        if damage.strength:
            self.dice.insert(0, acing(strength.sides, "Strength"))
        self.mean = float(self.plus + self.strength_plus)
        for die in self.dice:
            self.mean += (die.sides + 1) / 2 * die.sides / (die.sides - 1)


class Weapon:
    __slots__ = ("__dict__", "awkward", "counted", "index", "mark", "reach", "routine")  # for speed

    def __init__(self, data: Json, index: int, strength: Rating, steps: int = 0) -> None:
        """`steps` are added to Strength for what it can wield, and not for damage."""
        heft = Rating.at_step(strength.step + steps) if steps else strength
        tags: list[str] = data.get("tags", [])
        self.data = data
        self.name: str = data["name"]
        self.index = index  # into its holder's ammunition; -1 for bare hands
        self.tags = tags
        self.unarmed = index < 0
        self.natural = "natural" in tags or self.unarmed
        self.thrown = "thrown" in tags or "grenade" in tags
        self.template = TEMPLATES.get(data.get("template") or "", 0.0)
        self.cone = data.get("template") in ("cone", "stream")  # it starts at the wielder
        self.width = STREAM_WIDTH if data.get("template") == "stream" else 0.0
        ranges = data.get("range") or ([self.template] * 3 if self.cone else [])
        self.ranges = [float(inches) for inches in ranges]
        # Compiled, these are much quicker to read than the list.
        self._short, self._medium, self._long = self.ranges or NO_RANGES
        self.melee = not ranges or ("thrown" in tags and not self.template)
        self.reach: float = ADJACENT + data.get("reach", 0)
        self.ap: int = data.get("ap", 0)
        self.rof: int = data.get("rof", 1)
        self.reload: int = data.get("reload", 1)
        self.load: int = data.get("count", 1) if self.thrown else data.get("shots", 0)
        self.counted = self.thrown or self.load > 0
        self.trapping = slug(data.get("trapping") or "")
        self.mark: str = data.get("mark", "")
        self.on_vehicle = False
        self.heavy = "heavy" in tags
        self.bullet = "bullet" in tags
        self.shotgun = "shotgun" in tags
        self.snapfire = "snapfire" in tags
        self.stationary = "stationary" in tags
        self.pistol = "pistol" in tags
        self.improvised = "improvised" in tags
        self.to_hit: int = data.get("to_hit", 0)
        if self.shotgun and self.to_hit >= SHOTGUN_BONUS:
            self.to_hit -= SHOTGUN_BONUS
        self.peculiar = self.improvised or self.to_hit != 0  # even an ordinary attack has terms
        self.awkward = "awkward" in tags
        self.two_hands = "two-hands" in tags
        self.facts = (UNARMED if self.unarmed else 0) | (TWO_HANDED if self.two_hands else 0)
        self.facts |= AREA if self.template else 0
        self.routine = False  # whether a blow with it may be one of `routine`'s
        self.scatter = id(self) * 40503 % 65521  # where `routine` keeps such blows
        self.parries: dict[int, Tally] = {}  # its wielder's, by the facts about them
        self.damage = [
            DamageDice(damage, strength, None if self.natural else heft)
            for damage in read_damage(data["damage"])
        ]
        self.parry: int = data.get("parry", 0)
        if self.damage[0].too_heavy:
            self.parry = min(self.parry, 0)
        least = data.get("min_strength")
        self.steps_too_weak = max(0, Rating.read(least).step - heft.step) if least else 0
        self.ranged_skill = slug(data.get("skill") or "shooting")
        kind = slug(data.get("kind") or self.name)
        self.machine_gun = f"-{kind}".endswith("-machine-gun")
        words = slug(self.name).split("-")
        self.names = {slug(self.name), words[-1], kind, *tags}
        if self.melee and not self.unarmed:
            self.names.add("armed")
        if read_damage(data["damage"])[0].strength:
            self.names.add("strength")
        if not data.get("kind"):  # then an "MA5 assault rifle" is an assault rifle
            self.names.update(["-".join(words[n:]) for n in range(len(words))])

    def set_ranges(self, ranges: list[float]) -> None:
        self.ranges = ranges
        self._short, self._medium, self._long = ranges

    def band(self, distance: float) -> int:
        """0, 1 or 2 for Short, Medium or Long; -1 beyond (SH-RANGE-1)."""
        if distance <= self._short:
            return 0
        return 1 if distance <= self._medium else 2 if distance <= self._long else -1


class Plate:
    """The armour on one part of the body. Unless it is `layered`, only the best counts."""

    def __init__(self, worn: list[Json], location: str, layered: bool) -> None:
        here = [item for item in worn if location in item.get("covers", LOCATIONS[:3])]
        layers: list[int] = [*sorted([item.get("armor", 0) for item in here], reverse=True), 0, 0]
        self.armor = layers[0] + (layers[1] // 2 if layered else 0)
        self.layered = self.armor > layers[0]
        self.stops_bullets: int = max([item.get("stops_bullets", 0) for item in here], default=0)
        self.against_bullets: int = max([i.get("against_bullets", 0) for i in here], default=0)
        self.cancels_ap: int = max([item.get("cancels_ap", 0) for item in here], default=0)


def plates_of(worn: list[Json], printed: Json, layered: bool, hide: int) -> dict[str, Plate]:
    """A hide adds to what is worn (SC-MON-armor), whether listed as an ability or as armour."""
    hides = [item for item in worn if slug(item["name"]) == slug(NATURAL_ARMOR)]
    worn = [item for item in worn if item not in hides]
    plates = {location: Plate(worn, location, layered) for location in LOCATIONS}
    for location, plate in plates.items():
        plate.armor += max(hide, Plate(hides, location, False).armor)
    if "armor" in printed:
        torso = plates["torso"].armor
        for plate in plates.values():
            if plate.armor == torso:
                plate.armor = printed["armor"]
    return plates
