"""One attack as declared: whether it is allowed, and the dice on each side."""

from typing import Final

from wilddie.core.rolls import Tally, Term
from wilddie.games.super_spy.rules import ground
from wilddie.games.super_spy.rules.book import (
    COVERS,
    MOST_FIREPOWER,
    RULING,
    SLACK,
    STAND_IN,
    UNCONFIRMED,
)
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import Gadget, Unit

ORDINARY: Final = "ordinary"
TRADEMARK: Final = "trademark"
SUPPORT_ALONE: Final = "support"
WEAPONS: Final = (ORDINARY, TRADEMARK, SUPPORT_ALONE)

FIRE: Final = "fire"
DEFENSIVE: Final = "defensive fire"
CLOSE: Final = "close combat"

FIGURES: Final = Term("figures", 0, "SPY-FIRE-2")
LUCK: Final = Term("Luck rating", 0, "SPY-LUCK-6", RULING)
CAP: Final = Term("at most 10 dice", 0, "SPY-FIRE-2")
CUT: Final = Term("no more than the attack's dice", 0, "SPY-DEF-1")
IN_CONTACT: Final = Term("figures", 0, "SPY-CC-4", UNCONFIRMED)


class Facts:
    """What people have said about a shot. Whatever is None comes from the map, or from memory."""

    def __init__(self) -> None:
        self.distance: float | None = None
        self.cover: int | None = None
        self.exposed: bool | None = None
        self.smoke: bool | None = None

    def remember(self, fight: Skirmish, firer: Unit, target: Unit) -> None:
        if self.distance is not None:
            fight.space.declare_distance(firer, target, self.distance)
        if self.cover is not None:
            fight.space.declare_cover(firer, target, self.cover)
        if self.exposed is not None:
            target.exposed = self.exposed
        if self.smoke is not None:
            target.smoke = self.smoke


NOTHING_SAID: Final = Facts()


class Shot:
    """In close combat, `TRADEMARK` is the trademark attack. `extra` is one bought with Luck."""

    def __init__(
        self, fight: Skirmish, firer: Unit, target: Unit, weapon: str = ORDINARY, kind: str = FIRE
    ) -> None:
        self.fight = fight
        self.firer = firer
        self.target = target
        self.weapon = weapon
        self.kind = kind
        self.facts = NOTHING_SAID
        self.gadget: Gadget | None = None
        self.shield: str | None = None  # the target's defence gadget or none, if that was said
        self.extra = False
        self.anyway = False

    def distance(self) -> float:
        said = self.facts.distance
        return self.fight.space.distance(self.firer, self.target) if said is None else said

    def optimum_range(self) -> int:
        return self.firer.profile.quality * (2 if self.weapon == SUPPORT_ALONE else 1)

    def optimum(self) -> bool:
        return self.kind != FIRE or self.distance() <= self.optimum_range() + SLACK

    def cover(self) -> int:
        if self.kind != FIRE:
            return 0
        said = self.facts.cover
        return ground.cover(self.fight, self.firer, self.target) if said is None else said

    def exposed(self) -> bool:
        if self.kind != FIRE:
            return False
        said = self.facts.exposed
        open_ground = ground.in_the_open(self.fight, self.target) if said is None else said
        return open_ground and not self.cover()

    def smoky(self) -> bool:
        return self.target.smoke if self.facts.smoke is None else self.facts.smoke

    def one_victim(self) -> bool:
        return self.kind == CLOSE and self.weapon == TRADEMARK

    def suits(self, gadget: Gadget) -> bool:
        """An attack gadget built into a trademark works only along with it (SPY-GAD-5)."""
        trademark = "trademark attack" if self.kind == CLOSE else "trademark weapon"
        return not gadget.built_into or (
            self.weapon == TRADEMARK and gadget.built_into == trademark
        )

    def gadget_used(self) -> Gadget | None:
        return self.gadget if self.gadget is not None and self.suits(self.gadget) else None

    def impossible(self) -> str:
        """Why it cannot be rolled at all, or nothing."""
        firer, target = self.firer, self.target
        if not firer.fights() or not target.able():
            return f"{(target if firer.fights() else firer).name} is not in the fight"
        if self.kind == CLOSE:
            lacking = self.weapon == TRADEMARK and not firer.profile.trademark_attack
            return f"{firer.name} has no trademark attack" if lacking else ""
        if not firer.profile.shooting:
            return f"{firer.name} cannot fire without the shooting skill (SPY-SKILL-5)"
        if self.weapon == TRADEMARK and not firer.has_trademark_weapon():
            return f"{firer.name} has no trademark weapon{' left' * firer.weapon_lost}"
        if self.weapon == SUPPORT_ALONE and not firer.support():
            return f"{firer.name} has no support weapon"
        if self.firepower(False).bonus < 1:
            return f"{firer.name} has no firepower dice left this turn (SPY-REACT-4)"
        return ""

    def forbidden(self) -> str:
        """Why the rules do not allow it, where the GM may differ; or nothing."""
        firer, target = self.firer, self.target
        if self.anyway or self.kind != FIRE:
            return ""
        if target.side == firer.side:
            return f"{target.name} is on the same side"
        if not ground.in_sight(self.fight, firer, target):
            return f"{firer.name} cannot see {target.name} (SPY-LOS-1)"
        blocker = ground.in_the_way(self.fight, firer, target)
        if blocker is not None:
            return f"{blocker.name} is in the line of fire (SPY-LOS-2)"
        if self.weapon == TRADEMARK and not self.optimum():
            return f"{firer.profile.trademark_weapon} works only within optimum range (SPY-GIM-1)"
        return ""

    def why_not(self) -> str:
        return self.forbidden() or self.impossible()

    def attack_die(self) -> int:
        profile = self.firer.profile
        return self.firer.hampered(profile.quality if self.kind == CLOSE else profile.shooting)

    def firepower(self, explaining: bool) -> Tally:
        """Its `bonus` is the number of attack dice: bonuses, the cap, and then the penalties."""
        firer, terms = self.firer, self.fight.book.terms
        pool = Tally(explaining)
        own = len(firer.support()) if self.weapon == SUPPORT_ALONE else firer.strength()
        pool.put(self._counted(firer), own)
        if self.kind != CLOSE:
            self._add_fire_bonuses(pool)
        elif self.weapon == TRADEMARK:
            pool.add(terms["trademark_attack"])
        _add_gadget(pool, firer, self.gadget_used())
        pool.put(CAP, min(0, MOST_FIREPOWER - pool.bonus))
        if self.kind == CLOSE:
            return pool
        if firer.rapid:
            pool.add(terms["rapid_firer"])
        if not self.extra:
            pool.put(terms["earlier_shot"], terms["earlier_shot"].amount * firer.shots)
        pool.put(terms["earlier_move"], terms["earlier_move"].amount * firer.scrambles)
        if self.kind == DEFENSIVE:
            pool.add(terms["defensive_fire"])
        if firer.profile.supply == "poor":
            pool.add(terms["poor_supply"])
        return pool

    def defence(self, explaining: bool, firepower: int, gadget: Gadget | None = None) -> Tally:
        """Its `bonus` is the number of defence dice."""
        target, book = self.target, self.fight.book
        named = target.profile.named
        pool = Tally(explaining)
        pool.put(self._counted(target), 1 if self.one_victim() and not named else target.strength())
        if (not book.full_luck) if named else self.kind != CLOSE:
            pool.put(CUT, min(0, max(1, firepower) - pool.bonus))
        if self.kind == FIRE:
            if grade := self.cover():
                pool.add(book.terms[COVERS[grade]])
            if not target.moved and not self.exposed():
                pool.add(book.terms["taking_cover"])
            if self.smoky():
                pool.add(book.terms["smoke"])
        if target.profile.armour:
            pool.add(book.terms[f"{target.profile.armour}_armour"])
        _add_gadget(pool, target, gadget)
        return pool

    def _counted(self, unit: Unit) -> Term:
        return LUCK if unit.profile.named else IN_CONTACT if self.kind == CLOSE else FIGURES

    def _add_fire_bonuses(self, pool: Tally) -> None:
        firer, target, book = self.firer, self.target, self.fight.book
        terms = book.terms
        for weapon in firer.support():
            pool.add(terms[weapon])
        if self.optimum() and (self.weapon != TRADEMARK or book.trademark_stacks):
            pool.add(terms["optimum_range"])
        if self.weapon == TRADEMARK:
            pool.add(terms["trademark_weapon"])
        if target.rapid:
            pool.add(terms["rapid_target"])
        if self.exposed():
            pool.add(terms["exposed_target"])
        if firer.profile.supply == "abundant":
            pool.add(terms["abundant_supply"])
        lead = max(0, firer.profile.tech - target.profile.tech)
        pool.put(terms["tech_level"], terms["tech_level"].amount * lead)


def _add_gadget(pool: Tally, unit: Unit, gadget: Gadget | None) -> None:
    if gadget is not None:
        pool.add(Term(gadget.name, unit.gadget_dice[gadget.number], "SPY-GAD-4", STAND_IN))


def best_shot(fight: Skirmish, firer: Unit, target: Unit, weapon: str, kind: str = FIRE) -> Shot:
    """With that weapon if it can be used there, and otherwise with an ordinary one."""
    shot = Shot(fight, firer, target, weapon, kind)
    if weapon != ORDINARY and shot.why_not():
        shot.weapon = ORDINARY
    return shot
