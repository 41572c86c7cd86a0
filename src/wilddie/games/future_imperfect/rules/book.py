"""A pack's figures, and the table's settings laid over them."""

from typing import Final

from wilddie.core.data import Json

COLOURS: Final = ("white", "red", "blue")
TRAITS: Final = (
    "strength",
    "fortitude",
    "reflexes",
    "dexterity",
    "acuity",
    "knowledge",
    "presence",
    "essence",
)
DIE_TYPES: Final = (4, 6, 8, 10, 12)
MOST_DORMANCY: Final = 3
RULING: Final = "ruling"


class Option:
    """A setting with a few values, each with its meaning. The first is the built-in default."""

    def __init__(self, rule: str, title: str, values: dict[str, str]) -> None:
        self.rule = rule
        self.title = title
        self.values = values


OPTIONS: Final = {
    "extra_aspect_cost": Option(
        "FI-OPT-1",
        "An additional activation costs",
        {"1": "1, as in the price table", "2": "2, as in the chapter's examples"},
    ),
    "flaw_rewards": Option(
        "FI-OPT-2",
        "A flaw's reward is",
        {"drawn": "drawn from the pot", "fixed": "fixed: white, red or blue by its length"},
    ),
    "special_boost": Option(
        "FI-OPT-3",
        "A perk boosts a special effect by",
        {"2/4/6": "+2, +4 or +6", "1/2/3": "+1, +2 or +3"},
    ),
    "persistent_topup": Option(
        "FI-OPT-4",
        "A persistent perk is topped up",
        {"plain": "at a plain chip's rates", "perk": "at a perk's rates"},
    ),
    "dormancy_reward": Option(
        "FI-OPT-5",
        "A flaw's dormancy earns",
        {"none": "nothing more", "extra_chips": "one more chip for each point spent"},
    ),
    "same_flaw_penalties": Option(
        "FI-OPT-6",
        "A one-check penalty and the same flaw's running one",
        {"replace": "do not add", "stack": "add up"},
    ),
    "special_only_surcharge": Option(
        "FI-OPT-7",
        "Special effect only is charged",
        {"statistics": "for size, willpower and rate", "any": "for any special effect alone"},
    ),
    "trait_checks_in_combat": Option(
        "FI-OPT-8",
        "A trait check in combat",
        {"needs_criterion": "needs Combat-related", "free": "takes any trait perk"},
    ),
    "style": Option(
        "FI-OPT-9",
        "Play is",
        {"pulp": "pulp: a running flaw may be lifted", "gritty": "gritty: it never is"},
    ),
    "dormancy_needs_attendance": Option(
        "FI-OPT-10",
        "An absent Hero gains",
        {"yes": "no dormancy", "no": "dormancy as usual"},
    ),
    "scene_relief": Option(
        "FI-OPT-11",
        "A scene's flaw is lifted",
        {"scene": "for the rest of the scene", "encounter": "until the encounter ends"},
    ),
    "persistence": Option(
        "FI-OPT-12",
        "Persistence is open to",
        {"racial_only": "racial perks only", "any": "any perk"},
    ),
    "stack_conditions": Option(
        "FI-OPT-13",
        "Conditions on one perk",
        {"yes": "all give their discount", "no": "give one discount only"},
    ),
    "max_die": Option(
        "FI-ASK-3",
        "A die's top face",
        {
            "ask": "is asked about",
            "add": "rolls again and adds (unconfirmed)",
            "flat": "counts as it lies",
        },
    ),
    "chips_kept": Option(
        "FI-SESS-2",
        "Between game nights, chips",
        {"undecided": "are left alone (undecided)", "yes": "are kept", "no": "go back in the pot"},
    ),
}

# Figures that the game does not give. Each is 0 until the table types it in.
NUMBERS: Final = {
    "chips_dealt": "Chips dealt to each Hero at the start of a game night",
    "hand_limit": "Most chips in a hand",
    "bump_step": "Margin for each bump (4 is suggested, unconfirmed)",
}


class Book:
    def __init__(self, data: Json, changed: Json | None = None) -> None:
        self.data = data
        self.changed: Json = dict(changed or {})

    def option(self, key: str) -> str:
        return str(self.changed.get(key, self.data["settings"][key]))

    def number(self, key: str) -> int:
        return int(self.option(key))

    def under(self, key: str, value: str | int) -> "Book":
        return Book(self.data, {**self.changed, key: value})

    def bonus(self, source: str, kind: str, level: int) -> int:
        """FI-CHIP-1: what a plain chip, a perk, persistence or a top-up adds to an aspect."""
        if level == 0:
            return 0
        if source == "top_up" and self.option("persistent_topup") == "perk":
            source = "perk"
        if source == "perk" and kind == "special":
            return int(self.option("special_boost").split("/")[level - 1])
        return int(self.data["bonuses"][source][kind][level - 1])


def level_of(colour: str) -> int:
    return COLOURS.index(colour) + 1
