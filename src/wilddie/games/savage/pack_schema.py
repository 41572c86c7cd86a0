"""What a Savage Worlds rule pack may hold."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, model_validator

from wilddie.core.models import Count, Mark, Model, Name, Text, named
from wilddie.games.savage.creation_schema import Ancestry, Creation
from wilddie.games.savage.effects_schema import (
    Attribute,
    Behaviour,
    Few,
    Modifier,
    Names,
    PlainDie,
    Rank,
    Severity,
)
from wilddie.games.savage.powers_schema import Casting, Power
from wilddie.games.savage.rules.weapons import KIT
from wilddie.games.savage.setpieces.schema import SetPieces
from wilddie.games.savage.sheet import Armor, Damage, Die, Figure, Gear, Sheet, Weapon

Injury = Literal[Attribute, "arm", "leg", "scar", "eye"]


class Recovery(Model):
    recover: bool
    act: bool
    move: Literal["none", "half", "full"]


class Shaken(Model):
    failure: Recovery
    success: Recovery
    on_raise: Recovery = Field(alias="raise")


class Settings(Model):
    player_bennies: Few
    wild_card_bennies: Few
    pool_bennies_per_player: Few
    pace: Few
    wounds: Few
    fatigue: Few
    load_per_strength: Few
    command_radius: Count
    gang_up_cap: Few
    prone_cover_beyond: Annotated[float, Field(ge=0, le=9999)]
    sight_in_dark: Count
    bleeding_death: Few
    running_skill: Name | None = None
    fear_trait: Name
    interrupt_trait: Name
    running_die: PlainDie
    throwing_skill: Name
    blade_throwing_skill: Name
    most_actions: Few
    repeat_actions: bool
    free_running: bool
    free_draws: Few
    slow_crawling: bool
    long_jumps: bool
    load_per_step: Few
    layered_armor: bool
    benny_rerolls_damage: bool
    benny_draws_card: bool
    jokers_give_bennies: bool
    critical_failures_stand: bool
    easier_critical_failures: bool
    leaders_help_wild_cards: bool
    scale: bool
    gargantuan_size: Few
    allies_cancel_gang_up: bool
    free_attacks_at_reach: bool
    wild_attack_exposes: bool
    desperate_attack: bool
    full_defense: bool
    rapid_attack: bool
    push: bool
    tests: bool
    support: bool
    entangling_grapples: bool
    wounding_disarms: bool
    drop_knocks_out: bool
    aim_ignores: Few
    extreme_range: bool
    free_double_tap: bool
    rounds_by_rof: Annotated[list[Count], Field(max_length=9)]
    bracing_cancels_recoil: bool
    engaged_fire_exposes: bool
    one_handed_fire_in_melee: bool
    shotgun_loads: bool
    shells_load_singly: bool
    running_reload_roll: bool
    suppression_distracts: bool
    suppression_wounds: bool
    always_evade: bool
    cover_cuts_blasts: bool
    blasts_meet_torso: bool
    streams: bool
    fired_deviation: Damage
    wound_cap: Few
    wound_penalty_cap: Few
    critical_failure_kills: bool
    injuries: bool
    bleeding_can_stop: bool
    bleeding_on_own_turn: bool
    waking_takes_a_roll: bool
    healing_can_wound: bool
    fatigue_per_hour: Few
    fright_on_critical_failure: bool
    heart_attack_stuns: bool
    shaken: Shaken


class Citation(Model):
    id: str = ""
    mark: Mark = ""


class Sourced(Model):
    add: Figure = 0
    rule: str = ""
    mark: Mark = ""


class Term(Sourced):
    label: Name


class Situation(Sourced):
    group: Name | None = None


Rows = Field(min_length=1)


class Charts(Model):
    incapacitation: Annotated[dict[int, Literal["dead", "bleeding", "unconscious", "up"]], Rows]
    fright: Annotated[
        dict[
            int,
            Literal[
                "nothing",
                "adrenaline",
                "shaken",
                "panic",
                "minor-phobia",
                "major-phobia",
                "marked",
                "heart-attack",
                "distracted",
                "vulnerable",
                "stunned",
                "hesitant",
            ],
        ],
        Rows,
    ]
    critical_hit: Annotated[
        dict[
            int,
            Literal["nothing", "engine", "locomotion", "controls", "crew", "weapon", "wrecked"],
        ],
        Rows,
    ]
    out_of_control: Annotated[dict[int, Literal["roll-over", "spin", "skid", "slip", "flip"]], Rows]
    injury: Annotated[dict[int, Literal[Injury, "groin", "torso", "head"]], Rows] | None = None
    torso_injury: Annotated[dict[int, Injury], Rows] | None = None
    head_injury: Annotated[dict[int, Injury], Rows] | None = None


class Skill(Model):
    attribute: Attribute
    aliases: Names = []
    combat: bool = False
    core: bool = False  # everyone but an animal has it at d4
    charisma: bool = False  # adds Charisma
    focus: bool = False  # is bought once for each focus
    free: Literal["fixed", "advances"] | None = None  # at its attribute's die; raised by Advances?
    base_game: bool = False
    replaced_by: Name | None = None


class Requirements(Model):
    """Any other key is a trait and its least die, as in `shooting: d8`."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Die] = Field(init=False)

    rank: Rank = "novice"
    wild_card: bool = False
    edges: Names = []
    background: Name | None = None  # which Arcane Background
    without: Names = []
    one_of: Names = []  # Edges or Hindrances
    any: dict[Name, Die] = {}
    chosen: Die | None = None  # in the chosen trait
    chosen_attribute: Die | None = None  # in the attribute that the chosen skill is linked to


class Feature(Model):
    """An Edge, a Hindrance or a creature's ability."""

    text: Text = ""
    rule: str = ""
    aliases: Names = []
    category: str = ""
    base_game: bool = False
    severity: Severity | None = None  # of a Hindrance that has only one
    requires: Requirements = Requirements()
    improves: Name | None = None  # both required and replaced
    replaces: Names = []
    choice: Literal["combat skill", "non-combat skill", "trait", "weapon", "text"] | None = None
    repeatable: bool = False  # once for each choice
    narrative: bool = False
    passing: bool = False  # a state that play brings on, and that no printed figure holds
    modifiers: list[Modifier] = []
    behaviours: list[Annotated[Behaviour, named]] = []


class ListedWeapon(Weapon):
    aliases: Names = []


class ListedArmor(Armor):
    aliases: Names = []


class ListedGear(Gear):
    aliases: Names = []


class SavagePack(Model):
    title: Name
    cites: Name = "SC"  # how the ids of its Edges and Hindrances begin
    settings: Settings
    creation: Creation
    terms: dict[str, Term]
    situations: dict[str, dict[Name, Situation]] = {}
    charts: Charts
    injuries: dict[Injury, Names] = {}
    tasks: dict[Name, Name] = {}
    citations: dict[Name, Citation] = {}
    skills: dict[Name, Skill]
    ban: Names = []
    other_edges: Names = []
    base_game: dict[Literal["skills", "edges", "hindrances"], Names] = {}
    edges: dict[Name, Feature] = {}
    hindrances: dict[Name, Feature] = {}
    abilities: dict[Name, Feature] = {}
    casting: Casting
    powers: dict[Name, Power] = {}
    weapons: dict[Name, ListedWeapon] = {}
    armor: dict[Name, ListedArmor] = {}
    gear: dict[Name, ListedGear] = {}
    ancestries: dict[Name, Ancestry] = {}
    set_pieces: SetPieces = SetPieces()
    allies: dict[Literal["follower", "sidekick"], Sheet] = {}

    @model_validator(mode="before")
    @classmethod
    def _name_the_gear(cls, data: Any) -> Any:
        for section in KIT if isinstance(data, dict) else ():
            if isinstance(data.get(section), dict):
                items = {
                    name: {**item, "name": name} if isinstance(item, dict) else item
                    for name, item in data[section].items()
                }
                data = {**data, section: items}
        return data
