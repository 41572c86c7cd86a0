"""The shape of a rule pack."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from wilddie.core.data import Json, suggest
from wilddie.core.models import Mark, Model, Name
from wilddie.core.scene import MOST_ROUNDS
from wilddie.core.validation import Misfit, fitted
from wilddie.games.super_spy.rules.book import CHARTS, MODIFIERS
from wilddie.games.super_spy.sheet import AnyDie

FACES = [str(face) for face in range(1, 7)]


def _short_for(key: str) -> BeforeValidator:
    """Lets a row be its value alone, which then has no mark."""
    return BeforeValidator(lambda row: row if isinstance(row, dict) else {key: _word(row)})


def _word(value: Any) -> Any:
    return value.lower().removesuffix(" wound") if isinstance(value, str) else value


class Settings(Model):
    name_chart_rolls: Literal["per_hit", "per_attack"]
    name_defence: Literal["full_luck", "capped"]
    trademark_bonus: Literal["stacks", "replaces"]
    gadget_dice: Annotated[int, Field(ge=0, le=10)]
    gadget_uses: Annotated[int, Field(ge=1, le=99)]
    turns: Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
    initiative_die: AnyDie
    reaction_move: Annotated[float, Field(ge=0, le=36)]
    arrest_within: Annotated[float, Field(ge=0, le=12)]


class Row(Model):
    result: Literal["killed", "serious", "light", "ok"]
    mark: Mark = ""


class Modifier(Model):
    dice: Annotated[int, Field(ge=-10, le=10)]
    mark: Mark = ""


class Charts(Model):
    no_medic: dict[str, Annotated[Row, _short_for("result")]]
    with_medic: dict[str, Annotated[Row, _short_for("result")]]


class SpyPack(Model):
    """`ban` names skills, gadgets, `trademark weapon` or `trademark attack`."""

    title: Name = "Super-spy skirmish"
    settings: Settings
    charts: Charts
    modifiers: dict[str, Annotated[Modifier, _short_for("dice")]]
    ban: list[Name] = Field(default_factory=list)


def checked_pack(data: Json) -> Json:
    pack = fitted(SpyPack, data).model_dump(mode="json")
    for chart in CHARTS:
        _exactly(pack["charts"][chart], FACES, ("charts", chart))
    _exactly(pack["modifiers"], list(MODIFIERS), ("modifiers",))
    return pack


def _exactly(rows: Json, known: list[str], keys: tuple[str, ...]) -> None:
    for key in rows:
        if key not in known:
            raise Misfit(f"{key[:60]!r} is not a known key", (*keys, key), suggest(key, known))
    for key in known:
        if key not in rows:
            raise Misfit(f"{key} is missing", keys)
