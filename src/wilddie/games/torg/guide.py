"""How the workshop presents a Torg pack."""

from wilddie.core.data import Json
from wilddie.games.torg.encounter import Options, TroopOptions
from wilddie.games.torg.rules.book import number_cards
from wilddie.games.torg.rules.tables import APPROVABLE
from wilddie.games.torg.schema import EFFECTS, TorgPack
from wilddie.games.torg.sheet import Sheet
from wilddie.workshop.guide import Guide, spoken

_WORDS = {
    "/settings": "Settings: How play works at the table.",
    "/making": "New characters: What a player has to spend.",
    "/storm": "Storm table: Each row holds from its margin of victory up to the next.",
    "/lines": "Real cards' lines: Your half of each drama card, by its printed number.",
    "/stand_in_lines": "Stand-in lines: Cards whose real lines are missing take these in turn.",
    "/cards": "Drama deck: The players' half. A kind with a count takes the lowest free numbers.",
    "/damage": "Combat results: A row for each number of result points.",
    "/interaction": "Interaction results: Each row holds from its points up to the next.",
    "/modifiers": "Combat modifiers",
    "/difficulties": "Difficulties",
    "/skills": "Skills",
    "/weapons": "Weapons",
    "/armor": "Armour",
    "/cosms": "Cosms: Their axioms.",
    "/races": "Races: The highest starting value of each attribute.",
    "hand_size": "Cards in a hand",
    "settings/move": "Movement: Metres in one action.",
    "invoke_roll": "Calling a storm takes a reality roll",
    "storm_rolls": "A storm is rolled",
    "maelstrom": "The winner of a maelstrom",
    "tag_adds": "Adds in the tag skill",
    "most_adds": "Most adds in any other skill",
    "beyond": "Beyond the chart: Added for every 2 points past the last row.",
    "damage/ord": "Against ords",
    "damage/rated": "Against the possibility-rated",
    "will": "Intimidation, test of will",
    "wits": "Taunt, trick",
    "unskilled": "Can be used without adds",
    "harder": "Penalty without adds",
    "weapons/*/damage": "Fixed damage",
    "weapons/*/add": "Adds to Strength",
    "armor/*/add": "Adds to Toughness",
    "ranges": "Ranges: Metres where short range starts, and where short, medium and long end.",
    "set": "Set: An attack takes at most one row from each.",
    "least": "Least bonus: A floor on the rolled bonus.",
    "rider": "Reminder",
    "numbers": "Printed numbers",
    "standard": "Standard: Such as H Flurry; V. The side written first has the initiative.",
    "approved": "Approved actions",
    "box": "Skill box: Such as A B, or Complication.",
    "loss": "Possibilities lost",
    "special": "Also",
}


def _bannable(data: Json) -> list[str]:
    return [*data["skills"], *data["weapons"], *data["armor"]]


# Kinds of card whose counts, or only whose numbers, are made up.
_UNCOUNTED = (
    *("Willpower", "Presence", "Opponent Fails", "Second Chance", "Rally", "Seize Initiative"),
    *("Supporter", "Martyr", "Mistaken Identity", "Nemesis", "Personal Stake", "Romance"),
    *("Suspicion", "True Identity"),
)


def _card_numbers(data: Json) -> dict[str, str]:
    return {str(number): f"Card {number}" for number in sorted(number_cards(data["cards"]))}


GUIDE = Guide(
    pack=TorgPack,
    character=Sheet,
    encounter=Options,
    troop=TroopOptions,
    words=_WORDS,
    choices={
        "/ban": _bannable,
        "effect": lambda _: {name: spoken(name) for name in EFFECTS},
        "approved": lambda _: APPROVABLE,
        "weapons/*/skill": lambda data: list(data["skills"]),
        "storm_rolls": lambda _: {"opposed": "Opposed", "in-turn": "In turn"},
        "maelstrom": lambda _: {"both": "Drains and gains", "choose": "Drains or gains"},
    },
    names={"/lines": _card_numbers},
    nouns={
        "/lines": "a card",
        "/cards": "a kind of card",
        "/modifiers": "a modifier",
        "/difficulties": "a difficulty",
        "/skills": "a skill",
        "/weapons": "a weapon",
        "/armor": "armour",
        "/cosms": "a cosm",
        "/races": "a race",
        "/races/*": "an attribute",
    },
    leading={"/modifiers/*": ("name", "action", "damage")},
    pages=dict.fromkeys(("storm", "lines", "stand_in_lines"), "Real deck"),
    numbered={"damage/ord": 0, "damage/rated": 0, "ranges": 1},
    stand_ins=("/settings/move", "/stand_in_lines", *(f"/cards/{it}" for it in _UNCOUNTED)),
    cited={"/settings/move": "TG-FIGHT-round", "/storm": "TG-STORM-table"},
    formless={"TG-DECK-scene": "Made up. Tap Real lines while the card is up, to copy it in."},
)
