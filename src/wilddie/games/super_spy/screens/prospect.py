"""The odds of an order, before anything is rolled."""

from dataclasses import dataclass, field

from wilddie.core.data import Json
from wilddie.core.wording import counted
from wilddie.games.super_spy.rules.unit import Unit
from wilddie.games.super_spy.screens.words import terms_text
from wilddie.widgets.parts import box, odds_bar, percent, text

_MOST_NAMED = 4


@dataclass
class Prospect:
    title: str
    lines: list[str] = field(default_factory=list)
    chart: dict[str, float] = field(default_factory=dict)
    refused: bool = False


def pools_text(odds: Json) -> str:
    hit = percent(1 - odds["hits"]["0"])
    return f"{odds['attack']} against {odds['defence']}, {hit} to hit"


def shot_prospect(odds: Json, firer: Unit, target: Unit) -> Prospect:
    risks = {
        "Pinned or driven back": odds["pinned"],
        "they go first if they react": odds.get("answered_first", 0.0),
        "weapon lost": odds["weapon_lost"],
    }
    lines = [
        f"Attack: {terms_text(odds['attack_terms'])}. "
        f"Defence: {terms_text(odds['defence_terms'])}.",
        " · ".join(f"{percent(chance)} {risk}" for risk, chance in risks.items() if chance),
    ]
    named = target.profile.named
    # Minions never wound a Name, so their hits are what there is to show.
    harmless = named and not firer.profile.named
    thing = "hit" if harmless else "wound" if named else "minion"
    chart: dict[str, float] = {}
    for count, chance in odds["hits" if harmless else "losses"].items():
        label = counted(int(count), thing) if int(count) else "none"
        label = f"{_MOST_NAMED}+ {thing}s" if int(count) >= _MOST_NAMED else label
        chart[label] = chart.get(label, 0.0) + chance
    return Prospect(pools_text(odds), [line for line in lines if line], chart)


def draw_prospect(prospect: Prospect) -> None:
    with box("spy-prospect").props("role=status") as panel:
        if prospect.chart:  # where room is short, the working unfolds at a tap
            panel.props("tabindex=0")
        text(prospect.title, "wd-problem wd-warn" if prospect.refused else "", "strong")
        for line in prospect.lines:
            text(line, "wd-muted spy-small spy-working")
        if prospect.chart:
            odds_bar(prospect.chart)
