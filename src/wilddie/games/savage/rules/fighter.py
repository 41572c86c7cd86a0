"""One figure in a fight: a profile, and everything about it that changes."""

from typing import Final

from mypy_extensions import mypyc_attr

from wilddie.core.data import Json, load_fields, save_fields
from wilddie.core.figure import Figure
from wilddie.core.rolls import Tally
from wilddie.games.savage.rules.facts import JOKER, MOVED, PRONE, SHAKEN, WOUNDED, facts_named
from wilddie.games.savage.rules.modifiers import Modifier
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.weapons import Weapon

NO_CARD: Final = -1
BARE_HAND: Final = -1
# Until its first attack or draw, a figure counts as having any of its weapons ready.
ANY_WEAPON: Final = -2

# Why a figure is out, mildest first.
FATES: Final = ("left", "down", "alive", "unconscious", "dying", "bleeding", "dead", "wrecked")

BLANK: Final[Json] = {
    **{"x": 0.0, "y": 0.0, "out": False, "fate": "", "player": False, "tactics": ""},
    **{"group": "", "number": 0, "wounds": 0, "harm": 0, "lasting": 0, "fatigue": 0},
    **{"shaken": False, "bennies": 0, "shield": 0, "shield_hit": False, "prone": False},
    **{"crouching": False, "circumstances": [], "medium": "", "card": NO_CARD, "joker": False},
    **{"holding": False, "surprised": False, "begun": False, "stirred": False, "stalled": False},
    **{"pace_share": 1.0, "moved": 0.0, "ran": 0, "planted": False, "done": [], "more": 0},
    **{"rolled": False, "running_by": False, "speed_loaded": False, "paid_to_act": False},
    **{"heading": 0.0},
    **{"stance": "", "full_defense": 0, "tricked": False, "aim": ""},
    **{"cowed": [], "adrenaline": False, "foe": "", "compelled": "", "fury": False},
    **{"held_by": "", "trapped": False, "first_strikes": 0, "countered": 0},
    **{"frozen": 0, "paralysed": 0, "dies_in": 0, "hand": ANY_WEAPON, "off_hand": BARE_HAND},
    **{"ammo": [], "loading": 0, "dropped": [], "kit_uses": 0, "treated_by": []},
    **{"aboard": "", "driver": "", "speed": 0, "criticals": []},
    **{"member": False, "old_wounds": 0, "lurking": False},
    **{"distracted": 0, "vulnerable": 0, "stunned": False, "bound": 0, "pinning": False},
    **{"supports": {}, "provoked": "", "rage": 0, "used": []},
    **{"chi_spent": False, "blow_struck": False, "spent": 0, "gadgets": 0},
    **{"fleeting": [], "studying": ""},
}
ENTANGLED: Final = 1
BOUND: Final = 2
NO_NAMES: Final[list[str]] = []  # shared: a list that starts as this is replaced, never changed
NO_HOURS: Final[list[int]] = []  # likewise
NO_SUPPORT: Final[dict[str, int]] = {}  # likewise
NEXT_ACTION: Final = ""
MOST_SUPPORT: Final = 4


@mypyc_attr(acyclic=True)
class Fighter(Figure):
    __slots__ = (*BLANK, "id", "name", "side", "profile", "can", "standing_facts")  # for speed

    def __init__(self, id: str, name: str, side: str, profile: Profile) -> None:
        super().__init__(id, name, side)
        self.profile = profile
        self.can = profile.can
        self.fate = ""
        self.player = False
        self.member = False  # it came from a game night, and goes back to it
        self.tactics = ""
        self.group = id  # those with one group share a card
        self.number = 0  # on its miniature, within a group

        self.wounds = 0
        self.harm = 0  # every wound taken, those past the last included
        self.lasting = 0  # wounds that it cannot regenerate
        self.old_wounds = 0  # those whose healing hour has passed
        self.fatigue = 0
        self.fleeting = NO_HOURS  # how long those of its levels of Fatigue last that are timed
        self.shaken = False
        self.bennies = 0
        self.shield = profile.can.energy_shield.amount if profile.can.energy_shield else 0
        self.shield_hit = False
        self.prone = False
        self.crouching = False
        self.circumstances = NO_NAMES
        self.standing_facts = 0
        self.medium = ""  # the ability whose Pace it is using, such as "flight"

        self.card = NO_CARD
        self.joker = False
        self.holding = False
        self.surprised = False
        self.lurking = False  # it came in secret, and has frightened nobody yet

        self.begun = False  # this turn's recovery has been rolled
        self.stirred = False  # it has done something this turn
        self.stalled = False  # it may move this turn, but not act
        self.pace_share = 1.0
        self.moved = 0.0
        self.ran = 0
        self.planted = False  # it has acted as one who does not move this turn
        self.done: list[str] = []
        self.more = 0  # actions declared and still to come
        self.rolled = False
        self.running_by = False
        self.heading = 0.0  # of its last move on the board, for Attack on the Run
        self.speed_loaded = False
        self.paid_to_act = False  # for Bravado

        self.stance = ""  # defend, wild or rapid, until its next action
        self.full_defense = 0
        self.tricked = False
        self.aim = ""
        self.cowed = NO_NAMES  # foes that it has beaten in a Test of Will
        self.adrenaline = False
        self.foe = ""  # whom it attacked last
        self.compelled = ""  # whom it must attack
        self.fury = False
        self.held_by = ""
        self.trapped = False
        self.first_strikes = 0
        self.countered = 0
        self.frozen = 0  # rounds before it may recover from Shaken
        self.paralysed = 0
        self.dies_in = 0

        self.distracted = 0  # ends of its own turns still to go
        self.vulnerable = 0  # likewise
        self.stunned = False
        self.bound = 0  # ENTANGLED or BOUND
        self.pinning = False  # it holds someone who is Bound
        self.supports = NO_SUPPORT  # by trait, or under NEXT_ACTION
        self.provoked = ""  # by whom
        self.rage = 0  # turns spent Berserk
        self.used = NO_NAMES  # what it may do only so often in a turn
        self.chi_spent = False
        self.blow_struck = False  # it has had this Joker's doubled hit
        self.spent = 0  # Power Points
        self.gadgets = 0  # powers improvised this game night
        self.studying = ""  # the skill that it has tried to pick up this hour

        self.hand = ANY_WEAPON
        self.off_hand = BARE_HAND
        self.ammo = profile.loads[:]
        self.loading = 0
        self.dropped: list[int] = []
        self.kit_uses = profile.kit_uses
        self.treated_by = NO_NAMES

        self.aboard = ""
        self.driver = ""
        self.speed = 0
        self.criticals = NO_NAMES

    def facts(self) -> int:
        facts = self.standing_facts
        if self.moved > 0.0:
            facts |= MOVED
        if self.prone:
            facts |= PRONE
        if self.joker:
            facts |= JOKER
        if self.shaken:
            facts |= SHAKEN
        if self.wounds:
            facts |= WOUNDED
        return facts

    def apply(self, modifiers: list[Modifier], tally: Tally, facts: int, weapon: Weapon) -> None:
        facts |= self.facts()
        for modifier in modifiers:
            if modifier.holds(facts, weapon):
                tally.add(modifier.term)

    def figure(self, name: str, facts: int = 0) -> int:
        """The sum of its modifiers to something, such as Pace or Charisma."""
        modifiers = self.profile.modifiers.get(name)
        if modifiers is None:
            return 0
        tally = Tally(False)
        self.apply(modifiers, tally, facts, self.readied())
        return tally.bonus

    def readied(self) -> Weapon:
        if self.hand >= 0:
            return self.profile.weapons[self.hand]
        weapons = self.profile.weapons
        return weapons[0] if weapons and self.hand == ANY_WEAPON else self.profile.unarmed

    def wound_penalty(self) -> int:
        ignored, wounds = self.can.ignore_wounds, self.wounds
        if wounds > 1:
            wounds = min(wounds, self.profile.rules.wound_penalty_cap)
        return max(0, wounds - ignored.amount) if ignored else wounds

    def use(self, what: str) -> None:
        self.used = [*self.used, what]

    def set_support(self, trait: str, bonus: int) -> None:
        held = {**self.supports, trait: min(MOST_SUPPORT, bonus)}
        self.supports = {key: value for key, value in held.items() if value}

    def is_vulnerable(self) -> bool:
        return self.vulnerable > 0 or self.bound > 0 or self.pinning

    def is_distracted(self) -> bool:
        return self.distracted > 0 or self.bound == BOUND

    def pinned(self) -> bool:
        """Whether it cannot leave the spot."""
        return bool(self.paralysed or self.held_by or self.stunned or self.bound)

    def helpless(self) -> bool:
        return self.out or self.paralysed > 0

    def pace(self) -> int:
        """Inches that it may move this turn without running (SH-MOVE-4)."""
        other = self.profile.chosen("other-pace", self.medium)
        pace = other.amount if other and other.amount else self.profile.pace + self.figure("pace")
        share = self.pace_share * (0.5 if self.crouching else 1.0)
        if share == 0.0 or (pace <= 0 and self.profile.pace <= 0):
            return 0
        if self.profile.overloaded:
            return 1
        return max(1, int(max(1, pace - self.wound_penalty()) * share))

    def can_react(self) -> bool:
        helpless = self.paralysed or self.stunned or self.bound == BOUND
        return not (self.out or self.shaken or helpless) and self.profile.acts

    def set_circumstances(self, names: list[str]) -> None:
        self.circumstances = names
        self.standing_facts = facts_named(names)

    def gain(self, section: str, item: object) -> None:
        """Add a Hindrance, an ability or a weapon to its sheet."""
        self._rewrite(section, [*self.profile.plain().sheet.get(section, []), item])

    def restock(self, weapon: Json) -> None:
        """Gain a weapon, in place of any of that name."""
        held: list[Json] = self.profile.plain().sheet.get("weapons", [])
        others = [each for each in held if each["name"] != weapon["name"]]
        self._rewrite("weapons", [*others, weapon])
        for each in self.profile.weapons:
            if each.name == weapon["name"]:
                self.ammo[each.index] = each.load

    def lose(self, ability: str) -> None:
        held = self.profile.plain().sheet.get("abilities", [])
        self._rewrite("abilities", [each for each in held if each["name"] != ability])

    def give_up(self, weapon: Weapon) -> None:
        """Lose a weapon to someone else."""
        gone = weapon.index
        self.dropped = [index for index in self.dropped if index != gone]
        if weapon.thrown:
            self.ammo[gone] = max(0, self.ammo[gone] - 1)
            return
        items: list[Json] = list(self.profile.plain().sheet.get("weapons", []))
        names = [item["name"] for item in items]
        if weapon.data["name"] not in names:
            return
        at, before = names.index(weapon.data["name"]), len(self.profile.weapons)
        left = items[at].get("count", 1) - 1
        items[at : at + 1] = [{**items[at], "count": left}] if left else []
        self._rewrite("weapons", items)
        if len(self.profile.weapons) < before:
            del self.ammo[gone]
            self.dropped = [index - (index > gone) for index in self.dropped]
            self.off_hand -= self.off_hand > gone

    def outlast(self, lasts: str) -> list[str]:
        """Be rid of the Hindrances that were gained for that long, and return them."""
        held: list[str] = self.profile.sheet.get("hindrances", [])
        gone = [name for name in held if name.endswith(f"{lasts})")]
        if gone:
            self._rewrite("hindrances", [name for name in held if name not in gone])
        return gone

    def _rewrite(self, section: str, items: object) -> None:
        old = self.profile
        self.profile = Profile({**old.plain().sheet, section: items}, old.rules).under(old.effects)
        self.can = self.profile.can
        self.ammo += self.profile.loads[len(self.ammo) :]

    def save(self) -> Json:
        return {"id": self.id, "name": self.name, "side": self.side, **save_fields(self, BLANK)}

    def load(self, saved: Json) -> None:
        load_fields(self, BLANK, saved)
        self.set_circumstances(self.circumstances)


NOBODY: Final[list[Fighter]] = []  # shared, and never changed
