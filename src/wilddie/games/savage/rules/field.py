"""The state of a fight, and the questions about it that every rule asks."""

from typing import TYPE_CHECKING

from wilddie.core.cards import PLAYING_CARDS, Deck
from wilddie.core.data import Json, suggest
from wilddie.core.figure import Figure
from wilddie.core.rolls import Tally
from wilddie.core.scene import Fight
from wilddie.core.space import Space
from wilddie.errors import Refused
from wilddie.games.savage.rules.facts import APART
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.modifiers import Modifier
from wilddie.games.savage.rules.rulebook import Rules
from wilddie.games.savage.rules.weapons import Weapon

if TYPE_CHECKING:
    from wilddie.games.savage.rules.orders import Order
    from wilddie.games.savage.rules.routine import Blow


class Field(Fight):
    # The most read. CPython is slower to read any attribute of an object that keeps over 30.
    __slots__ = ("acting", "leaders", "queue", "rules", "space", "spells", "standing", "tied")

    def __init__(self, rules: Rules, space: Space) -> None:
        super().__init__()
        self.rules = rules
        self.terms = rules.terms
        self.space = space
        self.sides: list[str] = []  # the players' comes first
        self.fighters: list[Fighter] = []
        self.by_id: dict[str, Fighter] = {}
        self.standing: list[Fighter] = []  # all who act and are not out
        self.teams: dict[str, list[Fighter]] = {}  # the same, by side
        self.leaders: list[Fighter] = []
        self.planners = False  # whether anyone has spare cards to hand out
        self.motorised = False  # whether any figure is a vehicle
        self.decided = False
        self.called_off = False
        self.deck = Deck(PLAYING_CARDS)
        self.dealt: list[int] = []
        self.queue: list[list[Fighter]] = []  # turns still to come this round
        self.acting: list[Fighter] = []
        self.pool = 0  # the GM's bennies
        self.light = 0
        self.ambushers = ""
        self.tied: list[str] = []  # figures acting simultaneously, whose effects wait in `delayed`
        self.delayed: list[Json] = []
        self.charges: list[Json] = []
        self.spells: list[Json] = []  # powers at work, as `powers.spells` describes them
        self.jolts: dict[str, int] = {}  # who was Shaken or worse in this step, and by what damage
        self.marked: list[str] = []  # weapons whose mark the log has shown
        self.clubs_complicate = False  # as in a set piece, so the highest card may not be the best
        self.spare_order: Order | None = None  # for a tactic to use again; no part of the state
        self.blows: list[Blow | None] | None = None  # likewise, for `routine`
        self.previewing = False  # stop at the wounds, and play nothing that follows from them

    def figures(self) -> list[Figure]:
        return [*self.fighters]

    def add(self, fighter: Fighter) -> None:
        self.fighters.append(fighter)
        self.by_id[fighter.id] = fighter
        if fighter.can.spare_cards or fighter.can.battle_cards:
            self.planners = True
        if fighter.profile.vehicle is not None:
            self.motorised = True
        if fighter.side not in self.teams:
            self.teams[fighter.side] = []
            if fighter.side not in self.sides:
                self.sides.append(fighter.side)

    def named(self, id: str) -> Fighter:
        if id not in self.by_id:
            raise Refused(f"nobody in this fight is {id!r}", hint=suggest(id, self.by_id))
        return self.by_id[id]

    def count_heads(self) -> None:
        """Call after anyone joins, falls or gets up."""
        self.standing = []
        self.teams = {side: [] for side in self.sides}
        self.leaders = []
        for fighter in self.fighters:
            if not fighter.out and fighter.profile.acts:
                self.standing.append(fighter)
                self.teams[fighter.side].append(fighter)
                if fighter.profile.for_troops:
                    self.leaders.append(fighter)
        self.decided = len([team for team in self.teams.values() if team]) < 2

    def count_out(self, fighter: Fighter) -> None:
        """Quicker than `count_heads`, where one has fallen and nothing else has changed."""
        team = self.teams[fighter.side]
        if len(team) == 1 or fighter.profile.for_troops:
            self.count_heads()
        elif fighter in team:
            # New lists, as a rule may be part of the way through the old ones.
            self.standing = self.standing[:]
            self.standing.remove(fighter)
            self.teams[fighter.side] = team = team[:]
            team.remove(fighter)

    def unqueue(self, fighters: list[Fighter]) -> None:
        queue = [[other for other in group if other not in fighters] for group in self.queue]
        self.queue = [group for group in queue if group]

    def vehicle_of(self, fighter: Fighter) -> Fighter | None:
        return self.by_id[fighter.aboard] if fighter.aboard else None

    def occupants(self, vehicle: Fighter) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.aboard == vehicle.id]

    def enclosed(self, fighter: Fighter) -> bool:
        vehicle = self.by_id[fighter.aboard].profile.vehicle if fighter.aboard else None
        return vehicle is not None and bool(vehicle.get("enclosed"))

    def holds_someone(self, fighter: Fighter) -> bool:
        """Whether a hold takes up one of its hands: its own, or a foe's Weapon Trap."""
        if fighter.trapped:
            return True
        for other in self.standing:  # noqa: SIM110 (a generator costs more than the search)
            if other.held_by and other.held_by == fighter.id:
                return True
        return False

    def weapons_of(self, fighter: Fighter) -> list[Weapon]:
        """Those of the vehicle that it is aboard, its own, and its bare hands.

        Orders know a weapon by name, so of two with one name it is the mounted one, until lost.
        """
        vehicle = self.vehicle_of(fighter)
        own = [*fighter.profile.weapons, fighter.profile.unarmed]
        if vehicle is None:
            return own
        named = {weapon.name: weapon for weapon in vehicle.profile.weapons}
        for weapon in own:
            if weapon.name not in named or named[weapon.name].index in vehicle.dropped:
                named[weapon.name] = weapon
        return list(named.values())

    def holder(self, fighter: Fighter, weapon: Weapon) -> Fighter:
        """Whose ammunition the weapon uses."""
        return self.by_id[fighter.aboard] if weapon.on_vehicle else fighter

    def next_to(self, fighter: Fighter) -> list[Fighter]:
        """Enemies on their feet and adjacent."""
        return [
            other
            for other in self.standing
            if other.side != fighter.side and self.space.adjacent(other, fighter)
        ]

    def nearest_enemy(self, fighter: Fighter) -> Fighter | None:
        """The first of the nearest. Someone shut inside a vehicle is met as that vehicle."""
        nearest: Fighter | None = None
        least = 0.0
        for other in self.standing:
            if other.side != fighter.side:
                distance = self.space.distance(fighter, other)
                if nearest is None or distance < least:
                    nearest = other
                    least = distance
                    if distance == 0.0:
                        break
        if nearest is not None and nearest.aboard and self.enclosed(nearest):
            return self.by_id[nearest.aboard]
        return nearest

    def near(self, fighter: Fighter, ally: Fighter, inches: int) -> bool:
        if ally is fighter or ally.out or ally.side != fighter.side:
            return False
        if (fighter.standing_facts | ally.standing_facts) & APART:
            return False
        return self.space.distance(fighter, ally) <= inches

    def command_radius(self, leader: Fighter) -> int:
        presence = leader.can.command_radius
        return presence.amount if presence else self.rules.command_radius

    def commands(self, leader: Fighter, fighter: Fighter) -> bool:
        """SH-LEAD-1."""
        radius = self.command_radius(leader)
        everyone = self.rules.leaders_help_wild_cards or leader.can.leads_wild_cards
        if fighter.profile.wild and not everyone:
            return False
        return not leader.out and fighter.profile.acts and self.near(leader, fighter, radius)

    def lead(self, fighter: Fighter, to: str, tally: Tally, facts: int, weapon: Weapon) -> None:
        """Add what its leaders give it. The same Edge from two leaders counts once."""
        best: dict[str, Modifier] | None = None
        for leader in self.leaders:
            modifiers = leader.profile.for_troops.get(to) if leader.side == fighter.side else None
            if modifiers is None or not self.commands(leader, fighter):
                continue
            facts |= fighter.facts()
            best = best or {}
            for modifier in modifiers:
                rival = best.get(modifier.family)
                better = rival is None or modifier.term.amount > rival.term.amount
                if better and modifier.holds(facts, weapon):
                    best[modifier.family] = modifier
        if best:
            own = [modifier.family for modifier in fighter.profile.modifiers.get(to, [])]
            for family, modifier in best.items():
                if family not in own:
                    tally.add(modifier.term)

    def bennies_for(self, fighter: Fighter) -> int:
        """Its own, and for the GM's figures the common pool too (SH-BEN-4)."""
        return fighter.bennies if fighter.player else fighter.bennies + self.pool

    def spend_benny(self, fighter: Fighter) -> None:
        if fighter.bennies:
            fighter.bennies -= 1
        else:
            self.pool -= 1
