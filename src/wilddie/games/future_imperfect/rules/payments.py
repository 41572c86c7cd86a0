"""Paying for a boost: the level that chips and points buy, and every way a Hero could pay."""

from itertools import combinations_with_replacement

from wilddie.core.data import Fields, Json
from wilddie.core.wording import counted
from wilddie.errors import Refused
from wilddie.games.future_imperfect.rules.book import COLOURS, level_of
from wilddie.games.future_imperfect.rules.crew import Hero
from wilddie.games.future_imperfect.rules.edges import Perk


class Payment:
    def __init__(self, chips: list[str], points: int, dormancy: int) -> None:
        self.chips = chips
        self.points = points  # from the activation pool
        self.dormancy = dormancy

    def save(self) -> Json:
        return {"chips": list(self.chips), "points": self.points, "dormancy": self.dormancy}

    def cost(self) -> tuple[int, int, int]:
        """For sorting: the least in all, then dormancy before points before chips (FI-ACT-7)."""
        chips = sum([level_of(colour) for colour in self.chips])
        return (chips + self.points + self.dormancy, chips, self.points)

    def text(self) -> str:
        parts = [f"a {colour} chip" for colour in self.chips]
        if self.dormancy:
            parts.append(f"{self.dormancy} dormancy")
        if self.points:
            parts.append(counted(self.points, "point"))
        return " and ".join(parts)


def read_payment(fields: Fields) -> Payment:
    chips = [Fields({"a chip": chip}).one_of("a chip", COLOURS) for chip in fields.texts("chips")]
    return Payment(chips, fields.whole("points", 0, 0, 99), fields.whole("dormancy", 0, 0, 99))


def level_bought(hero: Hero, perk: Perk | None, payment: Payment) -> int:
    """The level of the boost. Refuses what is no way to pay, or is more than is held."""
    chips = sorted([level_of(colour) for colour in payment.chips])
    points = payment.points + payment.dormancy
    if perk is None:
        if points:
            raise Refused("points can do nothing but activate perks (FI-ACT-4)")
        level = _ordinary(chips, points)
    elif perk.has("dormancy") and (chips or payment.points):
        raise Refused(f"only its own dormancy can pay for {perk.name} (FI-CRIT-16)")
    elif perk.has("extra-chip"):
        level = _with_one_extra(chips, points)
    elif perk.has("double-cost"):
        level = _doubled(chips, points)
    else:
        level = _ordinary(chips, points)
    for colour in COLOURS:
        if payment.chips.count(colour) > hero.chips[colour]:
            raise Refused(f"{hero.name} has {counted(hero.chips[colour], f'{colour} chip')}")
    if payment.points > hero.points:
        raise Refused(f"{hero.name} has {counted(hero.points, 'activation point')}")
    if perk is not None and payment.dormancy > hero.tracks[perk.name].dormancy:
        raise Refused(f"{perk.name} has {hero.tracks[perk.name].dormancy} dormancy")
    return level


def payments(hero: Hero, perk: Perk | None) -> list[tuple[int, Payment]]:
    """Every payment that the Hero can make now, with its level, cheapest first."""
    held = [colour for colour in COLOURS if hero.chips[colour]]
    hands = [list(hand) for n in range(3) for hand in combinations_with_replacement(held, n)]
    found: list[tuple[int, Payment]] = []
    for hand in hands:
        for points in range(min(hero.points, 6) + 1):
            for dormancy in range(hero.tracks[perk.name].dormancy + 1 if perk else 1):
                payment = Payment(hand, points, dormancy)
                try:
                    found.append((level_bought(hero, perk, payment), payment))
                except Refused:
                    continue
    return sorted(found, key=lambda pair: pair[1].cost())


def _ordinary(chips: list[int], points: int) -> int:
    if len(chips) > 1:
        raise Refused("chips never add together: pay with one (FI-ACT-3)")
    if chips and points:
        raise Refused("a chip cannot be mixed with points (FI-ACT-3, ruling)")
    if not chips and not 1 <= points <= 3:
        raise Refused("pay with one chip, or with 1 to 3 points for a perk (FI-ACT-2)")
    return chips[0] if chips else points


def _with_one_extra(chips: list[int], points: int) -> int:
    if len(chips) == 2 and not points:
        return chips[1]
    if len(chips) == 1 and 1 <= points <= 3:
        return chips[0] if points == 1 else points
    if not chips and 2 <= points <= 4:
        return points - 1
    raise Refused("this perk costs the usual payment and one more chip or point (FI-ACT-9, ruling)")


def _doubled(chips: list[int], points: int) -> int:
    if len(chips) == 2 and not points:
        return chips[0]
    if len(chips) == 1 and 1 <= points <= chips[0]:
        return points
    if not chips and points in (2, 4, 6):
        return points // 2
    raise Refused("this perk costs the usual payment twice over (FI-ACT-9, ruling)")
