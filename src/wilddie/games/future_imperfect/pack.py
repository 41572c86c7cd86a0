"""The rule pack's schema."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, create_model, model_validator

from wilddie.core.data import Json
from wilddie.core.files import validated
from wilddie.core.models import Model, Name
from wilddie.games.future_imperfect.rules.book import NUMBERS, OPTIONS
from wilddie.games.future_imperfect.rules.edges import CRITERIA
from wilddie.games.future_imperfect.sheet import Flaw, Penalty, Perk, Small

Figure = Annotated[int, Field(ge=-99, le=99)]
Cost = Annotated[int, Field(ge=0, le=99)]
Chips = Annotated[int, Field(ge=0, le=999)]
ByLevel = tuple[Cost, Cost, Cost]


def _as_word(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if isinstance(value, int) else value


def _model(name: str, fields: dict[str, Any]) -> type[Model]:
    """A model whose keys come from one of the rules' own lists."""
    return create_model(name, __base__=Model, **fields)


def _one_of(values: dict[str, str]) -> Any:
    literal: Any = Literal
    return Annotated[literal[tuple(values)], BeforeValidator(_as_word)]


Settings: Any = _model(
    "Settings",
    {key: _one_of(option.values) for key, option in OPTIONS.items()}
    | dict.fromkeys(NUMBERS, (Small, 0)),
)
# An additional activation's price is a setting.
Criteria: Any = _model("Criteria", {key: Figure for key in CRITERIA if key != "extra-aspect"})


class Prices(Model):
    skill: Cost
    trait: Cost
    flaw: Cost
    finesse: Cost
    finesse_both: Cost
    finesse_effect: Cost


class Rank(Model):
    pool: Cost
    slots: Figure


class Boosts(Model):
    cause: ByLevel
    effect: ByLevel


class AllBoosts(Boosts):
    special: ByLevel


class Bonuses(Model):
    chip: AllBoosts
    perk: Boosts  # its special effects go by the setting special_boost
    persistence: AllBoosts
    top_up: AllBoosts


class Breadth(Model):
    check: tuple[Penalty, Penalty, Penalty]
    encounter: Penalty
    scene: Penalty
    per_point: Penalty


class Breadths(Model):
    broad: Breadth
    limited: Breadth
    narrow: Breadth


class Pot(Model):
    white: Chips
    red: Chips
    blue: Chips


class Rules(Model):
    title: Name = "Future Imperfect"
    settings: Settings
    pot: Pot | None = None
    prices: Prices
    criteria: Criteria
    human_slots: Small
    ranks: Annotated[dict[Literal["1", "2", "3", "4", "5"], Rank], Field(min_length=5)]
    bonuses: Bonuses
    breadths: Breadths
    perks: dict[Name, Perk] = {}
    flaws: dict[Name, Flaw] = {}
    ideas: list[Name] = []
    ban: list[Name] = []

    @model_validator(mode="before")
    @classmethod
    def _name_the_samples(cls, data: Json) -> Json:
        for kind in ("perks", "flaws"):
            if isinstance(samples := data.get(kind), dict):
                named = {
                    n: {"name": n, **e} if isinstance(e, dict) else e for n, e in samples.items()
                }
                data = {**data, kind: named}
        return data


def checked_pack(data: Json) -> Json:
    rules = validated(Rules, data)
    return {
        **rules.model_dump(mode="json"),
        "perks": {name: perk.plain() for name, perk in rules.perks.items()},
        "flaws": {name: flaw.plain() for name, flaw in rules.flaws.items()},
    }
