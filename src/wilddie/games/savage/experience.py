"""Experience, Advances and ranks.

A campaign keeps everyone's standing as XP, so that it holds through a change of pack. Under rules
without XP, users meet only the Advances that it comes to.
"""

from wilddie.core.wording import counted
from wilddie.games.savage.rules.rulebook import RANKS, Rules

XP_PER_ADVANCE = 5
ADVANCES_PER_RANK = 4
LEGENDARY = len(RANKS) - 1
FIRST_LEGENDARY = LEGENDARY * ADVANCES_PER_RANK


def xp_for(advances: int) -> int:
    """Each Advance after the first Legendary one takes twice as much (SC-ADV-1)."""
    return (advances + max(0, advances - FIRST_LEGENDARY)) * XP_PER_ADVANCE


def advances_for(xp: int) -> int:
    return min(xp // XP_PER_ADVANCE, (xp // XP_PER_ADVANCE + FIRST_LEGENDARY) // 2)


def rank_at(advance: int) -> int:
    """The rank at which an Advance, counted from 1, is spent (SC-ADV-2, SA-ADV-1)."""
    return min(LEGENDARY, advance // ADVANCES_PER_RANK)


def counts_xp(rules: Rules) -> bool:
    """Otherwise the GM awards whole Advances."""
    return bool(rules.data["creation"]["experience"])


def as_counted(rules: Rules, xp: int) -> int:
    """In XP or in Advances, whichever these rules count."""
    return xp if counts_xp(rules) else advances_for(xp)


def as_xp(rules: Rules, count: int) -> int:
    return count if counts_xp(rules) else xp_for(count)


def count_text(rules: Rules, count: int) -> str:
    return f"{count} XP" if counts_xp(rules) else counted(count, "Advance")
