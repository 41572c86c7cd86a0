"""A Hero's edges against the budget and the slots."""

from wilddie.core.data import Json, slug
from wilddie.core.problems import Problem
from wilddie.core.wording import counted
from wilddie.games.future_imperfect.rules.book import RULING, TRAITS, Book
from wilddie.games.future_imperfect.rules.design import error, flaw_problems, perk_problems
from wilddie.games.future_imperfect.rules.edges import STATISTICS, Flaw, Perk, split
from wilddie.games.future_imperfect.rules.pricing import price


class Loadout:
    """`slots` is None for a race whose slots have not been typed in."""

    def __init__(self, book: Book, sheet: Json) -> None:
        self.book = book
        self.sheet = sheet
        self.race: Json = sheet.get("race", {})
        self.human = slug(self.race.get("name", "Human")) == "human"
        self.perks = [Perk(data) for data in sheet.get("perks", [])]
        self.flaws = [Flaw(data) for data in sheet.get("flaws", [])]
        self.race_perks = [Perk(data) for data in self.race.get("perks", [])]
        self.race_flaws = [Flaw(data) for data in self.race.get("flaws", [])]
        self.activation_pool: int = sheet.get("activation_pool", 0)

        flaw_price: int = book.data["prices"]["flaw"]
        rank = book.data["ranks"][str(sheet.get("rank", 1))]
        extra = sheet.get("extra", {})
        self.edge_pool: int = rank["pool"] + extra.get("points", 0)
        self.spent = self._cost(self.perks) + flaw_price * len(self.flaws) + self.activation_pool
        self.race_spent = self._cost(self.race_perks) + flaw_price * len(self.race_flaws)
        self.filled = len(self.perks) + len(self.flaws)
        own = self.race.get("slots", book.data["human_slots"] if self.human else None)
        self.slots: int | None = None
        if own is not None:
            self.slots = max(0, own + rank["slots"] + extra.get("slots", 0))

    def problems(self) -> list[Problem]:
        problems = self._budget() + self._race()
        for perk in self.perks + self.race_perks:
            problems += _of(perk.name, perk_problems(self.book, perk) + self._ties(perk))
            problems += _of(perk.name, self._links(perk))
        for flaw in self.flaws + self.race_flaws:
            problems += _of(flaw.name, flaw_problems(self.book, flaw) + self._reach(flaw))
        levels = ["error", "warning", "notice"]
        return sorted(problems, key=lambda problem: levels.index(problem.level))

    def _cost(self, perks: list[Perk]) -> int:
        return sum([price(self.book, perk).total for perk in perks])

    def _budget(self) -> list[Problem]:
        problems = []
        if self.spent > self.edge_pool:
            problems.append(error("FI-POOL-2", f"Spends {self.spent} of {self.edge_pool} points."))
        elif self.spent < self.edge_pool:
            left = counted(self.edge_pool - self.spent, "edge point")
            problems.append(Problem("notice", "FI-POOL-2", f"Leaves {left} unspent ({RULING})."))
        if self.slots is None:
            message = "Only a human's slots are known: type in this race's."
            problems.append(error("FI-POOL-4", message))
        elif self.filled > self.slots:
            problems.append(error("FI-POOL-5", f"Fills {self.filled} of {self.slots} slots."))
        extra = self.sheet.get("extra", {})
        if (extra.get("points") or extra.get("slots")) and not extra.get("note"):
            message = "Add a note of why the Master gave extra points or slots."
            problems.append(Problem("warning", "FI-ADV-1", message))
        return problems

    def _race(self) -> list[Problem]:
        problems = []
        budget = self.race.get("points")
        if budget is None and self.race_spent:
            message = f"Racial constructs cost {self.race_spent}; the race's budget is not given."
            problems.append(Problem("notice", "FI-POOL-7", message))
        elif budget is not None and self.race_spent > budget:
            problems.append(
                error("FI-POOL-7", f"Spends {self.race_spent} of {budget} race points.")
            )
        if self.human and any(perk.racial for perk in self.perks):
            message = "A human with a racial perk counts as a Humanoid from now on."
            problems.append(Problem("notice", "FI-POOL-8", message))
        if not self.human and not self.race.get("approved"):
            message = "The Master has yet to approve this race."
            problems.append(Problem("warning", "FI-POOL-8", message))
        return problems

    def _ties(self, perk: Perk) -> list[Problem]:
        """A skill perk must pick one specialty. One tied to a misspelt name would never apply."""
        tied = slug(perk.tied_to)
        if perk.type == "trait" and tied and tied not in TRAITS and tied not in STATISTICS:
            message = f"{perk.tied_to} is no trait, so it counts as a statistic that is not rolled."
            return [Problem("notice", "FI-PERK-3", message)]
        skills = skills_on(self.sheet)
        if perk.type != "skill" or not tied or not skills or tied in [slug(s) for s in skills]:
            return []
        specialties = [name for name in skills if slug(split(name)[0]) == tied]
        if not specialties:
            return [_not_on_the_sheet("FI-PERK-2", perk.tied_to)]
        if tied in [slug(linked) for linked in perk.details("whole-skill")]:
            return []
        return [error("FI-PERK-2", f"Name one specialty, such as {specialties[0]}.")]

    def _links(self, perk: Perk) -> list[Problem]:
        """A link that matches no skill is paid for, and would never apply."""
        skills = skills_on(self.sheet)
        wholes = [slug(split(name)[0]) for name in skills]
        singles = [slug(part) for name in skills for part in (name, split(name)[1])]
        problems = []
        for link in perk.details("specialty") if skills else []:
            if slug(link) not in singles and slug(link) in wholes:
                message = f"{link} has specialties: name one, or link the whole skill."
                problems.append(error("FI-CRIT-2", message))
            elif link and slug(link) not in singles:
                problems.append(_not_on_the_sheet("FI-CRIT-2", link))
        for link in perk.details("whole-skill") if skills else []:
            if link and slug(split(link)[0]) not in wholes:
                problems.append(_not_on_the_sheet("FI-CRIT-3", link))
        return problems

    def _reach(self, flaw: Flaw) -> list[Problem]:
        skills = skills_on(self.sheet)
        known = [*TRAITS, "combat", *[slug(n) for name in skills for n in (name, split(name)[0])]]
        unknown = [name for name in flaw.affects if skills and slug(name) not in known]
        return [_not_on_the_sheet("FI-FLAW-2", name) for name in unknown]


def _not_on_the_sheet(rule: str, skill: str) -> Problem:
    return Problem("notice", rule, f"{skill} is not a skill on this sheet.")


def skills_on(sheet: Json) -> dict[str, Json]:
    """Each skill by its full name, once for each specialty."""
    skills: dict[str, Json] = {}
    for skill in sheet.get("skills", []):
        names = [f"{skill['name']}: {one}" for one in skill.get("specialties", [])]
        for name in names or [skill["name"]]:
            skills[name] = skill
    return skills


def _of(name: str, problems: list[Problem]) -> list[Problem]:
    return [Problem(found.level, found.rule, f"{name}: {found.message}") for found in problems]
