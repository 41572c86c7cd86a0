"""How the workshop presents a super-spy pack."""

from wilddie.games.super_spy.pack import SpyPack
from wilddie.games.super_spy.recruits import GADGETS, SKILLS
from wilddie.games.super_spy.rules.book import MODIFIERS, RESULTS
from wilddie.games.super_spy.scenario import Entry, Scenario
from wilddie.games.super_spy.sheet import Sheet
from wilddie.workshop.guide import PROCEDURE, Guide, spoken

OPTIONS = {
    "name_chart_rolls": {"per_hit": "For each hit", "per_attack": "Once an attack"},
    "name_defence": {"full_luck": "Full Luck", "capped": "No more than the attack"},
    "trademark_bonus": {"stacks": "Adds to optimum range", "replaces": "Replaces it"},
}
STAND_INS = (
    *("gadget_dice", "gadget_uses", "turns"),
    *("initiative_die", "reaction_move", "arrest_within"),
)

_WORDS = {
    "/settings": "Settings: How play works at the table.",
    "/charts": "Charts: The result for each face of a d6.",
    "/modifiers": "Dice modifiers: Dice added to a pool, or taken from it.",
    "/ban": "Bans: Skills, gadgets and trademarks that no unit may have.",
    "with_medic": "With medic: Rolled for hits on Names.",
    "no_medic": "No medic: Rolled for first aid on minions.",
    "name_chart_rolls": "A Name rolls on the chart",
    "name_defence": "A Name defends with",
    "trademark_bonus": "A trademark weapon's die",
    "gadget_dice": "A gadget's dice: From the next mission.",
    "gadget_uses": "A gadget's uses: From the next mission.",
    "turns": "Turns: Where a mission gives none.",
    "reaction_move": "Inches of a reaction move",
    "arrest_within": "Inches within which police arrest",
}
_BANNABLE = [*SKILLS, *(it["name"] for it in GADGETS), "trademark weapon", "trademark attack"]

GUIDE = Guide(
    pack=SpyPack,
    character=Sheet,
    encounter=Scenario,
    troop=Entry,
    words=_WORDS,
    choices={
        "/ban": lambda _: _BANNABLE,
        "result": lambda _: RESULTS,
        "name_chart_rolls": lambda _: OPTIONS["name_chart_rolls"],
        "name_defence": lambda _: OPTIONS["name_defence"],
        "trademark_bonus": lambda _: OPTIONS["trademark_bonus"],
    },
    names={"/modifiers": lambda _: {key: spoken(words) for key, (words, _) in MODIFIERS.items()}},
    leading={"/charts/*/*": ("result",), "/modifiers/*": ("dice",)},
    fixed=("/charts/*", "/modifiers"),
    stand_ins=tuple(f"/settings/{key}" for key in STAND_INS),
    cited={
        "gadget_dice": "SPY-GAD-4",
        "gadget_uses": "SPY-GAD-4",
        "initiative_die": "SPY-INIT-1",
        "turns": "SPY-TURN-3",
    },
    formless={
        **dict.fromkeys(("SPY-SEC-4", "SPY-CC-6", "SPY-AID-6"), PROCEDURE),
        "SPY-TURN-3": "How a mission ends is a made-up procedure. Its one figure is the turns.",
    },
)
