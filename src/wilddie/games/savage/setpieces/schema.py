"""What a rule pack says about set pieces. Its tables are lists, so a diff replaces them whole."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from wilddie.core.models import Mark, Model, Name
from wilddie.games.savage.effects_schema import Few
from wilddie.games.savage.sheet import Damage, Figure

MOST_TOKENS = 99

Some = Annotated[int, Field(ge=1, le=99)]
Rows = Field(min_length=1)


class Marked(Model):
    """A modifier."""

    add: Figure = 0
    mark: Mark = ""


class Cost(Model):
    """What befalls a character."""

    fatigue: Few = 0
    wounds: Few = 0
    damage: Damage | None = None
    mark: Mark = ""


class Band(Model):
    """For a card of at least this value: 11 is a Jack, and 15 a Joker."""

    card: Annotated[int, Field(ge=2, le=15)]


class Reach(Band):
    range: Literal["none", "long", "medium", "short"]


class Complication(Band):
    roll: Figure | None = None  # the modifier of the roll that avoids it, if there is one
    effect: Literal["out", "collision", "no-attack", "drop-back"]
    mark: Mark = ""


class Flight(Model):
    lead: Some
    add: Figure = 0


class ChaseRules(Model):
    rule: str = ""
    mark: Mark = ""  # of the procedure as a whole
    style: Literal["cards", "track"]
    on_foot: Name
    mounted: Name
    bad_ground: Marked = Marked()
    complications: Annotated[list[Complication], Rows]
    # For cards:
    rounds: dict[Name, Some] = {}
    faster: Figure = 0
    twice_as_fast: Figure = 0
    ranges: list[Reach] = []
    # For a track:
    track: Annotated[int, Field(ge=2, le=20)] = 9
    increments: dict[Literal["foot", "vehicles", "aircraft"], Annotated[int, Field(ge=1)]] = {}
    as_action: Figure = 0
    flee: list[Flight] = []

    @model_validator(mode="after")
    def _complete(self) -> "ChaseRules":
        if self.style == "cards" and not (self.rounds and self.ranges):
            raise ValueError("a chase by cards needs `rounds` and `ranges`")
        if self.style == "track" and len(self.increments) < 3:
            raise ValueError(
                "a chase on a track needs `increments` for foot, vehicles and aircraft"
            )
        return self


class Length(Model):
    tokens: Some
    rounds: Some


class Help(Model):
    name: Name
    rule: str = ""
    most: Few  # in all, except for Strength where `strength_uncapped`
    most_each: Few
    strength_uncapped: bool = False
    critical: Marked = Marked()


class TaskRules(Model):
    rule: str = ""
    mark: Mark = ""
    lengths: Annotated[list[Length], Rows]
    difficulty: Figure = 0
    club: Figure
    critical_loses: Few = 0
    everyone: bool = False  # each is dealt a card and may earn tokens, with any fitting skill
    help: Help

    def lengths_for(self, cast: int) -> list[Length]:
        """A group that all earn tokens needs about one each a round."""
        if cast < 2 or not self.everyone:
            return self.lengths
        return [
            Length(tokens=min(MOST_TOKENS, cast * n.rounds), rounds=n.rounds) for n in self.lengths
        ]


class Advantage(Model):
    name: Name
    least: Figure = 0
    most: Figure = 0
    mark: Mark = ""


class Losses(Model):
    winner: Few = 0
    loser: Few = 0


class Heroics(Cost):
    add: Figure = 0


class BattleRules(Model):
    rule: str = ""
    mark: Mark = ""
    trait: Name
    tokens: Annotated[int, Field(ge=1, le=20)]
    per_token: Figure
    advantages: list[Advantage] = []
    tie: Few = 0
    win: Losses
    on_raise: Losses
    each_further_raise: Few = 0
    morale_trait: Name
    morale_per_token: Figure
    morale: dict[Name, Figure] = {}
    any_skill: bool = False  # for a hero, and not only a combat skill
    heroics: Annotated[list[Heroics], Field(min_length=2)]  # by successes; the last for any more


class SetPieces(Model):
    chase: ChaseRules | None = None
    task: TaskRules | None = None
    battle: BattleRules | None = None

    def traits(self) -> dict[tuple[str, str], str]:
        """Each trait that it names, by its place, for the check of a pack."""
        places = {"chase": ("on_foot", "mounted"), "battle": ("trait", "morale_trait")}
        return {
            (kind, name): getattr(rules, name)
            for kind, names in places.items()
            for name in names
            if (rules := getattr(self, kind))
        }
