"""What a rule pack may say about powers."""

from typing import Annotated, Literal

from pydantic import Field

from wilddie.core.models import Count, Mark, Model, Name, Text, named
from wilddie.games.savage.effects_schema import Behaviour, Few, Modifier, Names, Rank
from wilddie.games.savage.sheet import Damage, Die, Figure

Times = Annotated[int, Field(ge=1, le=99)]
State = Literal[
    "shaken",
    "distracted",
    "vulnerable",
    "stunned",
    "entangled",
    "bound",
    "prone",
    "fatigued",
    "asleep",
]


class Body(Model):
    """A creature that a power makes."""

    name: Name
    traits: dict[Name, Die] = {}
    size: Figure = 0
    pace: Count | None = None
    flight: Count | None = None
    armor: Count | None = None
    attack: Damage | None = None
    mark: Mark = ""


class SecondRoll(Model):
    """One that the GM calls for while a power runs. The bearer's best result ends the power."""

    label: Name
    trait: Name
    modifier: Figure = 0
    by: Literal["bearer", "others"] = "bearer"
    results: Annotated[list[Name], Field(min_length=2, max_length=3)]


class Outcome(Model):
    """The closed list of effects. From `modifiers` on, they last as long as the power."""

    damage: Damage | None = None
    heal: Few | None = None
    old_wounds: bool = False
    states: list[State] = []
    relieve: Few | None = None
    relieves: list[Literal["stunned", "shaken", "distracted", "vulnerable"]] = []
    fear: Figure | None = None
    throw: Damage | None = None
    collision: Damage | None = None
    push: Die | None = None
    carry: bool = False
    teleport: Count | None = None
    cure: Literal["injury", "poison"] | None = None
    drain: Damage | None = None
    siphons: bool = False
    dispel: Literal["one", "all"] | None = None
    banish: bool = False
    revive: Few | None = None
    modifiers: list[Modifier] = []
    behaviours: list[Annotated[Behaviour, named]] = []
    pace_times: Annotated[float, Field(gt=0, le=99)] | None = None
    moves: Literal["flight", "burrow", "wall-walker", "aquatic"] | None = None
    inches: Count | None = None
    all_movement: bool = False
    no_running: bool = False
    laboured: bool = False
    intangible: bool = False
    ambush: bool = False
    conceals: bool = False
    detects: Times | None = None
    masks: Figure | None = None
    link: bool = False
    second_roll: SecondRoll | None = None
    edge: Literal["plain", "improved"] | None = None
    aura: Damage | None = None
    rapport: dict[Name, Few] = {}
    patch: Literal["lit", "dark", "pitch", "plain"] | None = None
    deafens: bool = False
    wall: Times | None = None
    ally: Literal["body", "copy", "corpse"] | None = None
    shape: bool = False


class Variant(Model):
    """A form or an option adds its `cost` to the power's, and replaces whatever else it gives."""

    text: Text | None = None
    cost: Few = 0
    rank: Rank | None = None
    range: Literal["self", "touch", "smarts", "spirit"] | None = None
    range_times: Times | None = None
    bands: Annotated[list[Count], Field(min_length=3, max_length=3)] | None = None
    duration: Count | None = None
    upkeep: Few | None = None
    area: Literal["small", "medium", "large", "cone", "stream"] | None = None
    more: Few | None = None
    missiles: Annotated[int, Field(ge=1, le=6)] | None = None
    choice: Literal["trait", "weapon", "edge", "text"] | None = None
    called: Name | None = None
    hostile: bool | None = None
    aimed: bool | None = None
    modifier: Figure | None = None
    foreign: Figure | None = None
    opposed: Name | None = None
    save: Name | None = None
    save_on_raise: Figure | None = None
    save_in_flight: Figure | None = None
    shake_off: Name | None = None
    strong: Figure | None = None
    first: Outcome | None = None
    success: Outcome | None = None
    on_raise: Outcome | None = Field(None, alias="raise")
    by_hand: Text | None = None
    slow: bool | None = None
    repeats: bool | None = None
    body: Body | None = None
    armed: bool | None = None
    levels: Times | None = None
    by_size: bool | None = None
    unseen: Figure | None = None
    counters: bool | None = None
    toughness: Times | None = None
    contact: Damage | None = None
    movable: bool | None = None


class Option(Variant):
    form: Name | None = None
    needs: Literal["damage", "area", "range"] | None = None
    extra_dice: Annotated[int, Field(ge=1, le=9)] | None = None
    ap: Few | None = None
    heavy: bool | None = None
    lingering: bool | None = None
    selective: bool | None = None
    reach: Times | None = None
    each: bool | None = None
    for_foes: bool | None = None
    shifts: bool | None = None
    rider: Outcome | None = None


class Power(Variant):
    aliases: Names = []
    rule: str = ""
    mark: Mark = ""
    edge: Name | None = None
    free_for: Name | None = None
    forms: dict[Name, Variant] = {}
    options: dict[Name, Option] = {}


class Background(Model):
    skill: Name | None = None
    points: Count
    powers: Few
    backlash: bool = False
    aliases: Names = []


class Casting(Model):
    failure_cost: Few | None = None
    maintaining: Figure
    renews_for: Few
    disruption: Literal["damage", "smarts"]
    critical_backlash: bool
    shorting: bool
    recharge: Few
    upkeep_stops_recharge: bool
    benny_points: Few = 0
    gadget_modifier: Figure
    gadgets_a_night: Few
    legendary_points: Few | None = None
    rule: str = ""
    upkeep_rule: str = ""
    backgrounds: dict[Name, Background] = {}
    options: dict[Name, Option] = {}
