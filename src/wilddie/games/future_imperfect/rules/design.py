"""Whether one edge is legally built."""

from typing import Final

from wilddie.core.data import slug
from wilddie.core.problems import Problem
from wilddie.core.wording import counted
from wilddie.games.future_imperfect.rules.book import Book
from wilddie.games.future_imperfect.rules.edges import (
    CAUSE,
    CONDITIONS,
    CRITERIA,
    FIGHTING,
    PERSISTENCE,
    REPEATABLE,
    SPECIAL,
    STATISTICS,
    Flaw,
    Perk,
    kind_of,
)
from wilddie.games.future_imperfect.rules.pricing import price

_ONE_OF: Final[list[tuple[str, ...]]] = [
    ("toggle", "step"),
    ("extra-chip", "double-cost"),
    ("wild-minor", "wild-major"),
    PERSISTENCE,
]
_ANYTHING: Final = ("", "anything", "everything", "any", "all")


def error(rule: str, message: str) -> Problem:
    return Problem("error", rule, message)


def perk_problems(book: Book, perk: Perk) -> list[Problem]:
    problems = _special(perk) if perk.type == SPECIAL else _aim(perk)
    for key, detail in perk.criteria:
        criterion = CRITERIA[key]
        if criterion.detail and not detail:
            problems.append(
                error(criterion.rule, f"{criterion.title} must name its {criterion.detail}.")
            )
    if awaits_approval(perk):
        message = "The Master has yet to approve its special effect or narrative condition."
        problems.append(Problem("warning", "FI-PERK-6", message))
    return _banned(book, perk.name) + problems + criteria_problems(book, perk)


def criteria_problems(book: Book, perk: Perk) -> list[Problem]:
    """What is wrong with the combination of criteria, whatever the perk is tied to."""
    problems = _persistence(book, perk)
    for group in _ONE_OF:
        titles = [CRITERIA[key].title for key in group if perk.has(key)]
        if len(titles) > 1:
            problems.append(error("FI-VAL-4", f"Take only one of {' and '.join(titles)} (ruling)."))
    for key, criterion in CRITERIA.items():
        if perk.count(key) > 1 and key not in REPEATABLE:
            problems.append(error("FI-VAL-4", f"{criterion.title} can be taken once (ruling)."))
        if perk.has(key):
            problems += _banned(book, key)
    if (perk.has("wild-minor") or perk.has("wild-major")) and CAUSE not in perk.aspects:
        problems.append(error("FI-VAL-5", "Wild card boosts only a cause, and this perk has none."))
    conditions = sum([perk.count(key) for key in CONDITIONS])
    if conditions > 1 and book.option("stack_conditions") == "no":
        problems.append(Problem("warning", "FI-OPT-13", "Only one condition gives a discount."))
    before_floor = price(book, perk).sum
    if before_floor < 1 and perk.criteria:
        wasted = counted(1 - before_floor, "point")
        message = f"No perk costs less than 1, which wastes {wasted} of discount."
        problems.append(Problem("notice", "FI-VAL-9", message))
    return problems


def flaw_problems(book: Book, flaw: Flaw) -> list[Problem]:
    problems = _banned(book, flaw.name)
    if not flaw.trigger.strip():
        problems.append(error("FI-FLAW-2", "Say what triggers it."))
    if flaw.special and flaw.data.get("penalties"):
        problems.append(error("FI-FLAW-4", "A special flaw has no penalties."))
    return problems


def _banned(book: Book, name: str) -> list[Problem]:
    banned = slug(name) in [slug(other) for other in book.data["ban"]]
    return [error("ban", f"These rules ban {name}.")] if banned else []


def awaits_approval(perk: Perk) -> bool:
    if perk.data.get("approved"):
        return False
    if perk.type == SPECIAL:
        return bool(perk.criteria) or not perk.finesse
    return bool(perk.circumstances()) or SPECIAL in [kind_of(aspect) for aspect in perk.aspects]


def _special(perk: Perk) -> list[Problem]:
    if not perk.finesse:
        unpriced = error("FI-PERK-4", "The Master sets a special perk's price: type it in.")
        return [] if "price" in perk.data else [unpriced]
    problems = []
    if perk.finesse == ["effect"]:
        problems.append(error("FI-FIN-1", "Finesse must cover armed or unarmed fighting."))
    if slug(perk.name) != "finesse":
        problems.append(error("FI-PERK-6", "A special perk keeps its listed name: Finesse."))
    return problems


def _aim(perk: Perk) -> list[Problem]:
    problems = []
    if slug(perk.tied_to) in _ANYTHING:
        problems.append(error("FI-PERK-1", f"Tie it to one {perk.type}: no perk helps with all."))
    paid_for = 1 + perk.count("extra-aspect")
    if len(perk.aspects) != paid_for:
        has = counted(len(perk.aspects), "aspect")
        rule = "one comes with the perk, and each other takes an Additional activation"
        problems.append(error("FI-VAL-3", f"It has {has} and pays for {paid_for}: {rule}."))
    if len(set(perk.aspects)) < len(perk.aspects):
        problems.append(error("FI-VAL-3", "An aspect is listed twice."))
    words = slug(" ".join(perk.aspect_names)).split("-")
    if perk.type == "trait":
        words += slug(perk.tied_to).split("-")
    for statistic in STATISTICS:
        if statistic in words and not perk.has("special-only"):
            problems.append(error("FI-VAL-6", f"A boost to {statistic} needs Special effect only."))
    fighting = [word for word in FIGHTING if word in words]
    if fighting and not perk.has("combat"):
        problems.append(error("FI-VAL-6", f"A boost to {fighting[0]} needs Combat-related."))
    if not perk.persistence:
        if perk.resists or "resistance" in words:
            problems.append(error("FI-VAL-7", "A resistance must be persistent."))
        if perk.data.get("lasting"):
            problems.append(error("FI-VAL-7", "A lasting gain must be persistent."))
    return problems


def _persistence(book: Book, perk: Perk) -> list[Problem]:
    problems: list[Problem] = []
    if not perk.persistence:
        return problems
    if not perk.racial and book.option("persistence") == "racial_only":
        problems.append(error("FI-VAL-1", "Only a racial perk can be persistent."))
    if perk.has("dormancy"):
        message = "A persistent perk gains no dormancy, so it cannot be Powered by dormancy."
        problems.append(error("FI-VAL-2", message))
    for key in ("limited", "exertion", "extra-chip", "double-cost"):
        if perk.has(key):
            reach = "the free bonus too" if key in ("limited", "exertion") else "top-ups only"
            message = f"With persistence, {CRITERIA[key].title} applies to {reach} (ruling)."
            problems.append(Problem("warning", "FI-VAL-8", message))
    return problems
