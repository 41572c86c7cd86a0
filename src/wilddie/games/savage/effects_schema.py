"""What an Edge, a Hindrance, an ability or a power may do in a rule pack."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from wilddie.core.models import Mark, Model, Name
from wilddie.games.savage.sheet import Figure

Names = Annotated[
    list[Name], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]
Few = Annotated[int, Field(ge=0, le=99)]
Attribute = Literal["agility", "smarts", "spirit", "strength", "vigor"]
Rank = Literal["novice", "seasoned", "veteran", "heroic", "legendary"]
Severity = Literal["minor", "major"]
PlainDie = Literal["d4", "d6", "d8", "d10", "d12"]


class Modifier(Model):
    to: Names
    add: Figure = 0
    die: PlainDie | None = None  # a further damage die
    steps: Annotated[int, Field(ge=-9, le=9)] = 0  # of the trait's die
    reroll: bool = False  # a free one
    when: Names = []
    unless: Names = []
    weapons: Names = Field([], alias="with")
    whose: Literal["self", "troops"] = Field("self", alias="for")
    from_die: PlainDie | None = None  # only for a trait of this die or better
    severity: Severity | None = None
    mark: Mark = ""


class Behaviour(Model):
    name: Name
    value: Figure = 0
    severity: Severity | None = None
    mark: Mark = ""
