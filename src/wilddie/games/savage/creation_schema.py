"""What a rule pack says about building a character."""

from typing import Annotated, Literal

from pydantic import Field

from wilddie.core.models import Model, Name, Text, named
from wilddie.games.savage.effects_schema import Attribute, Few
from wilddie.games.savage.sheet import Ability, Die, Weapon

Change = Annotated[int, Field(ge=-99, le=99)]
Topic = Literal[
    "character",
    "attributes",
    "skills",
    "skill_list",
    "focus",
    "free_skills",
    "free_edge",
    "professional",
    "hindrances",
    "funds",
    "unspent",
    "unlisted",
    "banned_edge",
    "banned_hindrance",
    "needs_banned",
    "powers",
    "load",
    "experience",
    "advance",
    "attribute_advance",
    "ceiling",
    "background",
]


class Grant(Model):
    """What holding an Edge or a Hindrance changes in building."""

    attribute_points: Change = 0
    skill_points: Change = 0
    smarts_skill_points: Few = 0
    free_edges: Few = 0
    funds_times: Annotated[int, Field(ge=1, le=999)] = 1  # only the greatest counts
    languages: Die | None = None  # free up to this die, as many as half of Smarts
    lowers: list[Attribute] = []  # by a step, once they are bought
    includes: list[Name] = []  # Hindrances, which cannot be taken beside it
    taken_for: list[Name] = []  # the only skills that it may be chosen for


class Creation(Model):
    attribute_points: Few
    skill_points: Few
    funds: Annotated[int, Field(ge=0)]
    funds_for_a_point: Annotated[int, Field(ge=1, le=99)]  # times the starting funds
    major_hindrances: Few
    minor_hindrances: Few
    hindrance_points: Few | None = None  # the most in all
    ancestry: Name  # of a character who names none
    free_edge_from: str  # a category; empty for any Edge
    professional_edges: Few
    free_dice: dict[Name, Die] = {}  # skills, or one focus of each, that come at this die
    experience: bool  # whether XP earns Advances. Otherwise the GM awards them.
    new_skill_is_cheap: bool  # so that two come with one Advance
    buy_off_hindrances: bool
    powers_from: list[Name] = []  # Edges
    once_a_rank: list[Name] = []  # Edges, until Legendary
    grants: dict[Name, Grant] = {}  # by Edge or Hindrance: "Rich", "Young (Major)"
    cites: dict[Topic, str] = {}  # the rule that each kind of problem names
    banned_by: dict[str, list[Name]] = {}  # rules that ban particular Edges


class Heritage(Model):
    text: Text = ""
    free_edges: Few = 0
    starts: dict[Name, Die] = {}  # free, and the trait's ceiling rises as far


class Ancestry(Heritage):
    rule: str = ""
    aliases: list[Name] = []
    options: dict[Name, Heritage] = {}  # the sheet names one in brackets
    choice: Text = ""  # or else what its brackets should say
    edges: list[Name] = []
    hindrances: list[Name] = []
    abilities: list[Annotated[Ability, named]] = []
    weapons: list[Weapon] = []
