"""The character file: what every reader produces and the campaign stores."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from wilddie.core.models import Count, Mark, Model, Name, Text, named
from wilddie.games.savage.rules.notation import Rating, tidy_damage


def _die(given: object) -> str:
    """A bare 8 is a d8."""
    text = str(given).strip()
    return str(Rating.read(f"d{text}" if re.fullmatch(r"\d+( ?\+ ?\d+)?", text) else text))


def _split_at(separator: str) -> BeforeValidator:
    """Lets one line stand for a list."""
    return BeforeValidator(
        lambda given: (
            [part.strip() for part in given.split(separator)] if isinstance(given, str) else given
        )
    )


Die = Annotated[str, BeforeValidator(_die)]
Damage = Annotated[str, BeforeValidator(lambda text: tidy_damage(str(text)))]
Figure = Annotated[int, Field(ge=-999, le=999)]
Inches = Annotated[int, Field(ge=0, le=9999)]
Pounds = Annotated[float, Field(ge=0, le=99999)]
Price = Annotated[int, Field(ge=0, le=10**9)]
Location = Literal["torso", "arms", "legs", "head"]
Tag = Literal[
    "3rb",  # can fire a Three Round Burst
    "awkward",  # drawing it takes an Agility roll
    "bullet",
    "edged",  # cuts or pierces
    "grenade",  # thrown with Throwing, and used up
    "heavy",  # a Heavy Weapon: harms Heavy Armor
    "improvised",
    "magic",
    "mounted",  # braced on a tripod or a vehicle
    "natural",  # claws and teeth: never dropped, and not capped by Strength
    "pistol",  # can fire in melee
    "revolver",
    "semi",  # can Double Tap
    "shotgun",
    "snapfire",
    "stationary",  # cannot move and fire
    "thrown",  # made for throwing, like a knife or spear; also strikes in melee
    "two-hands",
]


class Weapon(Model):
    """With no `damage` of its own, a weapon takes its other figures from the pack, by name."""

    name: Name
    damage: Damage | None = None
    range: Annotated[tuple[Inches, Inches, Inches], _split_at("/")] | None = None
    ap: Count = 0
    rof: Annotated[int, Field(ge=1, le=6)] = 1
    shots: Count = 0  # rounds in one load; 0 is not counted
    reload: Annotated[int, Field(ge=1, le=20)] = 1  # actions
    reach: Count = 0
    to_hit: Figure = 0  # a shotgun's includes its usual +2
    parry: Figure = 0
    min_strength: Die | None = None
    template: Literal["small", "medium", "large", "cone", "stream"] | None = None
    skill: Name | None = None  # where it is not the usual one
    kind: Name | None = None  # what Edges call it, such as "sniper rifle"
    trapping: Name | None = None  # such as "fire", for weaknesses and immunities
    tags: list[Tag] = []
    count: Count = 1
    weight: Pounds = 0
    cost: Price = 0
    notes: Text = ""
    mark: Mark = ""


class Armor(Model):
    """Worn armour or a shield. With no figures of its own it takes the pack's, by name."""

    name: Name
    armor: Count = 0
    covers: list[Location] = ["torso", "arms", "legs"]
    against_bullets: Count = 0  # replaces `armor` against them
    cancels_ap: Count = 0  # of bullets
    stops_bullets: Count = 0  # points off their damage
    min_strength: Die | None = None
    shield: bool = False
    cover: Count = 0  # a shield's penalty to ranged attacks
    parry: Figure = 0
    against_missiles: Count = 0  # a shield's extra Armor
    weight: Pounds = 0
    cost: Price = 0
    notes: Text = ""
    mark: Mark = ""


class Gear(Model):
    name: Name
    count: Count = 1
    uses: Count = 0
    weight: Pounds = 0
    cost: Price = 0
    notes: Text = ""
    mark: Mark = ""


class Ability(Model):
    """A special ability. The pack gives it an effect by name; otherwise it is a reminder."""

    name: Name
    value: Figure | None = None  # the figure in Fear (-2), Flight 24 or Energy Shield 8
    source: Name | None = None  # what a Weakness or Immunity names, such as "fire"
    text: Text = ""


class Printed(Model):
    """Totals as a stat block prints them. They already hold armour, Size, shields and Edges."""

    pace: Count | None = None
    parry: Figure | None = None
    toughness: Figure | None = None
    armor: Count | None = None  # the part of Toughness that AP reduces
    charisma: Figure | None = None
    # Skills as another program adds them up with Edges. They are shown, and never rolled.
    skill_totals: Annotated[dict[Name, Die], Field(max_length=200)] = {}


class Vehicle(Model):
    """Makes the sheet a vehicle's. Its Toughness is under `printed`; its guns are `weapons`."""

    skill: Name = "driving"
    acceleration: Count = 0
    top_speed: Count = 0
    seats: Annotated[int, Field(ge=1, le=100)] = 1
    enclosed: bool = False  # the occupants are inside its Armor
    heavy: bool = False  # slides instead of tumbling


class Advance(Model):
    """One of: an Edge, an attribute step, a step in one or two skills, or less of a Hindrance."""

    edge: Name | None = None
    attribute: Name | None = None
    hindrance: Name | None = None  # as it stood before: "Wanted (Major)"
    skills: Annotated[list[Name], Field(max_length=2), _split_at(",")] = []


Few = Field(max_length=200)


class Sheet(Model):
    """A character as it stands now: its traits and Edges include what `advances` bought."""

    format: Literal[1] = 1
    rules: Name | None = None
    edition: Literal["deluxe", "swade"] | None = None  # what it was written for, where known
    name: Name
    wild_card: bool = False
    ancestry: Name | None = None  # a choice goes in brackets: "Half-Elf (Agility)"
    attributes: dict[Literal["agility", "smarts", "spirit", "strength", "vigor"], Die] = {}
    animal: bool = False  # Smarts (A)
    skills: Annotated[dict[Name, Die], Few] = {}  # lower case: "knowledge (battle)"
    size: Figure = 0
    printed: Printed = Printed()
    running_die: Die | None = None
    bennies: Count | None = None
    edges: Annotated[list[Name], Few] = []  # a choice goes in brackets: "Trademark Weapon (knife)"
    hindrances: Annotated[list[Name], Few] = []  # "Hatred (Minor: Covenant)"
    abilities: Annotated[list[Annotated[Ability, named]], Few] = []
    powers: Annotated[list[Name], Few] = []
    power_points: Count | None = None  # the most that it holds, with what its Edges give
    weapons: Annotated[list[Annotated[Weapon, named]], Few] = []  # the first is in hand
    armor: Annotated[list[Annotated[Armor, named]], Few] = []
    gear: Annotated[list[Annotated[Gear, named]], Few] = []
    climates: Annotated[list[Name], Few] = []  # familiar ones, for Survival
    xp: Count | None = None
    advances_earned: Count | None = None  # in place of `xp`, where not all are under `advances`
    advances: Annotated[list[Advance], Few] = []
    vehicle: Vehicle | None = None
    notes: Text = ""
    unread: Annotated[list[Text], Few] = []  # what a reader did not understand
    mark: Mark = ""

    def plain(self) -> dict[str, Any]:
        data = super().plain()
        if self.vehicle is not None:  # never left empty, which would read as no vehicle
            data["vehicle"]["seats"] = self.vehicle.seats
        return data
