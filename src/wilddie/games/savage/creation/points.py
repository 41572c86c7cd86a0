"""What a new character cost, and whether its Hindrances can pay for the excess."""

from dataclasses import dataclass

from wilddie.core.data import slug
from wilddie.core.problems import Problem
from wilddie.core.wording import counted
from wilddie.games.savage.creation.character import (
    WORTH,
    Character,
    cite,
    listed,
    sentences,
    severity,
)
from wilddie.games.savage.creation.requirements import may_be_free
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import ATTRIBUTES
from wilddie.games.savage.rules.weapons import KIT, with_pack_figures


@dataclass
class Pool:
    """One thing that is spent. For `price` Hindrance points, `lot` more of it can be bought."""

    spent: int
    given: int
    price: int
    lot: int = 1
    bought: int = 0  # lots

    @property
    def available(self) -> int:
        return self.given + self.bought * self.lot

    @property
    def left(self) -> int:
        return self.available - self.spent


class Budget:
    """Prices are fixed and nothing else changes hands, so paying each excess in turn succeeds
    whenever any way of spending the Hindrance points would.
    """

    def __init__(self, new: Character, gear_cost: int) -> None:
        given, costs = new.rules.data["creation"], _skill_costs(new)
        self.rules = new.rules
        self.skill_costs = {new.label(key): cost for key, cost in costs.items() if cost}
        self.free_edges = new.free_edges
        free = min(self.free_edges, sum(may_be_free(new.rules, edge) for edge in new.edges))
        steps = sum(_attribute_cost(new, name) for name in ATTRIBUTES)
        learned = sum(cost for key, cost in costs.items() if new.linked(key) == "smarts")
        lore = sum(new.granted("smarts_skill_points"))
        self.lore_left = max(0, lore - learned)
        points = {
            pool: max(0, given[f"{pool}_points"] + sum(new.granted(f"{pool}_points")))
            for pool in ("attribute", "skill")
        }
        self.attributes = Pool(steps, points["attribute"], 2)
        self.edges = Pool(len(new.edges) - free, 0, 2)
        self.skills = Pool(sum(costs.values()), points["skill"] + min(lore, learned), 1)
        self.funds = Pool(gear_cost, funds(new), 1, lot=funds(new) * given["funds_for_a_point"])
        self.earned, self.unpaid = _payout(new)
        self.hindrance_points_left = self.earned
        for pool in (self.attributes, self.edges, self.skills, self.funds):
            while pool.left < 0 and pool.lot and self.hindrance_points_left >= pool.price:
                pool.bought += 1
                self.hindrance_points_left -= pool.price

    def problems(self) -> list[Problem]:
        found = [
            Problem("error", rule, sentences(cause, self._hindrance_account()))
            for rule, cause in self._overspent()
        ]
        unspent = [
            ("attribute point", "attributes", self.attributes.left),
            ("skill point", "skills", self.skills.left),
            ("Smarts skill point", "skills", self.lore_left),
            ("Hindrance point", "hindrances", 0 if found else self.hindrance_points_left),
        ]
        for what, topic, left in unspent:
            if left > 0:
                cause = f"There {'is' if left == 1 else 'are'} {counted(left, what)} left to spend."
                rule = cite(self.rules, "unspent") or cite(self.rules, topic)
                found.append(Problem("warning", rule, cause))
        if self.unpaid:
            cause = f"No points come from {listed(self.unpaid)}: no more Hindrances pay out."
            found.append(Problem("notice", cite(self.rules, "hindrances"), cause))
        return found

    def _overspent(self) -> list[tuple[str, str]]:
        attributes, edges, skills, funds = self.attributes, self.edges, self.skills, self.funds
        costs = ", ".join(f"{name} {cost}" for name, cost in self.skill_costs.items())
        but = {0: "", 1: " but the free one"}.get(self.free_edges, " but the free ones")
        causes = [
            f"Attributes cost {attributes.spent} points, {-attributes.left} more than the "
            f"{attributes.available} available. Lower them by {counted(-attributes.left, 'step')}.",
            f"Each Edge{but} costs {edges.price} Hindrance points, and "
            f"{counted(-edges.left, 'Edge')} cannot be paid for. Drop {-edges.left}.",
            f"Skills cost {skills.spent} points ({costs}), {-skills.left} more than the "
            f"{skills.available} available. Lower or drop a skill.",
            f"Gear costs ${funds.spent}, ${-funds.left} more than the ${funds.available} "
            "available. Leave something behind.",
        ]
        topics = ("attributes", "hindrances", "skills", "funds")
        pools = (attributes, edges, skills, funds)
        return [
            (cite(self.rules, topic), cause)
            for pool, topic, cause in zip(pools, topics, causes, strict=True)
            if pool.left < 0
        ]

    def _hindrance_account(self) -> str:
        if not self.earned:
            return "No Hindrance is paying for more."
        pools = {
            "attributes": self.attributes,
            "Edges": self.edges,
            "skills": self.skills,
            "funds": self.funds,
        }
        uses = [f"{p.bought * p.price} for {name}" for name, p in pools.items() if p.bought]
        uses += [f"{self.hindrance_points_left} unspent"] * bool(self.hindrance_points_left)
        return f"Hindrances give {counted(self.earned, 'point')}: {listed(uses)}."


def funds(new: Character) -> int:
    rich = new.rules.data["creation"]["funds"] * max([1, *new.granted("funds_times")])
    return int(rich) // (2 if new.given("poverty") else 1)


def spent_on_gear(profile: Profile) -> int:
    """Nothing for one who has seen play, and so may have been given anything."""
    sheet = profile.sheet
    if any(sheet.get(key) for key in ("advances", "advances_earned", "xp")):
        return 0
    return sum(
        with_pack_figures(profile.rules, section, item).get("cost", 0) * item.get("count", 1)
        for section in KIT
        for item in sheet.get(section, [])
    )


def _attribute_cost(new: Character, name: str) -> int:
    bought = max(0, new.steps[name] - new.floor(name))
    return bought + (bought > 0 and any(name in lowered for lowered in new.granted("lowers")))


def _skill_costs(new: Character) -> dict[str, int]:
    """By key. Each step costs 1, or 2 above the skill's attribute."""
    keys = [key for key in new.steps if key not in ATTRIBUTES and not new.skill(key).get("free")]
    free = {key: new.floor(key) for key in keys}
    for name, given in new.rules.data["creation"].get("free_dice", {}).items():
        step, skill = Rating.read(given).step, new.rules.skill(name)
        for key in [k for k in keys if new.skill(k) is skill and new.steps[k] >= step][:1]:
            free[key] = step
    for fluent in new.granted("languages"):
        spoken = [key for key in keys if key.startswith("language") and not free[key]]
        spoken.sort(key=new.steps.__getitem__, reverse=True)
        for key in spoken[: Rating.at_step(new.steps["smarts"]).half]:
            free[key] = Rating.read(fluent).step
    costs = {}
    for key in keys:
        cheap = new.steps.get(new.linked(key), new.steps[key])
        costs[key] = sum(1 + (step > cheap) for step in range(free[key] + 1, new.steps[key] + 1))
    return costs


def _payout(new: Character) -> tuple[int, list[str]]:
    """The Hindrance points earned, and the Hindrances that do not pay in full."""
    given = new.rules.data["creation"]
    places = {size: given[f"{size}_hindrances"] for size in WORTH}
    earned, unpaid = 0, []
    for hindrance in {(slug(h.name), slug(h.choice)): h for h in new.hindrances}.values():
        size = severity(hindrance)
        places[size] -= 1
        room = given.get("hindrance_points", earned + WORTH[size]) - earned
        pays = min(WORTH[size], room) if places[size] >= 0 else 0
        earned += pays
        if pays < WORTH[size]:
            unpaid.append(f"the rest of {hindrance.name}" if pays else hindrance.name)
    return earned, unpaid
