"""How the workshop presents a Future Imperfect pack."""

from typing import Annotated

from wilddie.core.data import Json
from wilddie.core.models import named
from wilddie.games.future_imperfect.pack import Rules
from wilddie.games.future_imperfect.rules.book import NUMBERS, OPTIONS
from wilddie.games.future_imperfect.rules.edges import CRITERIA
from wilddie.games.future_imperfect.sheet import Flaw, Perk, Race, Sheet
from wilddie.workshop.guide import Choices, Guide

_LEVELS = "White, red and blue."
_WORDS = {
    "/settings": "Settings: Where the chapter offers a choice, or does not say.",
    "/pot": "The pot: The game does not give its make-up.",
    "/prices": "Base prices: In edge points.",
    "/criteria": "Criteria: What each adds to a perk's price.",
    "/ranks": "Ranks",
    "/bonuses": f"Boosts: {_LEVELS}",
    "/breadths": "Flaw penalties: By the flaw's breadth.",
    "/perks": "Sample perks",
    "/flaws": "Sample flaws",
    "/ideas": "Perk ideas: Named in the chapter without figures.",
    "/ban": "Bans: Perks, flaws and criteria that no Hero may have.",
    "human_slots": "A human's edge slots",
    "prices/skill": "A skill perk",
    "prices/trait": "A trait perk",
    "prices/flaw": "A flaw",
    "finesse_both": "Finesse, armed and unarmed",
    "finesse_effect": "Finesse on the effect",
    "pool": "Edge points",
    "slots": "Further slots",
    "bonuses/chip": "A plain chip",
    "bonuses/perk": "A perk",
    "check": f"One check: {_LEVELS}",
    "encounter": "An encounter",
    "scene": "A scene",
    "per_point": "Each point of dormancy",
    "tied_to": "Tied to: A skill, a trait or a statistic.",
    "perks/*/criteria": "Criteria: Such as combat, or specialty: Climbing.",
    "affects": "Affects: Traits, skills or combat. With none, every task.",
    **{f"settings/{key}": option.title for key, option in OPTIONS.items()},
    **{
        f"settings/{key}": f"{words}: 0 until your table decides." for key, words in NUMBERS.items()
    },
    **{
        f"/criteria/{key}": f"{criterion.title.replace(':', ',')}: {criterion.does}"
        for key, criterion in CRITERIA.items()
    },
}


# A file may give a sample edge by its name alone, which is filled in before Sheet reads it.
class WrittenRace(Race):
    perks: list[Annotated[Perk, named]] = []
    flaws: list[Annotated[Flaw, named]] = []


class WrittenSheet(Sheet):
    race: Annotated[WrittenRace, named] = WrittenRace()
    perks: list[Annotated[Perk, named]] = []
    flaws: list[Annotated[Flaw, named]] = []


def _bannable(data: Json) -> dict[str, str]:
    samples = {name: name for name in [*data["perks"], *data["flaws"]]}
    return samples | {key: criterion.title for key, criterion in CRITERIA.items()}


def _values(key: str) -> Choices:
    return lambda _: OPTIONS[key].values


GUIDE = Guide(
    pack=Rules,
    character=WrittenSheet,
    words=_WORDS,
    choices={"/ban": _bannable, **{f"settings/{key}": _values(key) for key in OPTIONS}},
    names={"/ranks": lambda data: {rank: f"Rank {rank}" for rank in data["ranks"]}},
    formless={"FI-ASK-2": "Drawn in place of a card. Tap the real one on the open check."},
    nouns={"/perks": "a perk", "/flaws": "a flaw"},
    leading={
        "/perks/*": ("type", "tied_to", "aspects", "criteria", "description"),
        "/flaws/*": ("trigger", "breadth", "affects"),
    },
    fixed=("/ranks",),
    keyed=("/perks/*", "/flaws/*"),
)
