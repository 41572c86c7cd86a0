"""Range and cover after the roll: each shot of the last action, regraded with the same dice."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from wilddie.core.data import Json
from wilddie.games.super_spy.rules.book import SLACK
from wilddie.games.super_spy.rules.shot import FIRE, ORDINARY, TRADEMARK
from wilddie.games.super_spy.screens.facts import EXPOSED, Facts, band, draw_facts
from wilddie.games.super_spy.screens.words import fight_of
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows


@dataclass
class Fired:
    firer: str
    target: str
    title: str
    facts: Facts
    optimum: int
    called: bool  # whether its hits were given in words
    ordered: bool  # False for a reaction, and for the answer to one


def second_thoughts(desk: Desk) -> None:
    def draw(shot: Fired) -> None:
        with box("spy-regrade").props("role=group") as group:
            group.props["aria-label"] = "Last shot" if shot.ordered else shot.title
            kept = "was given in words, so is asked again" if shot.called else "keeps its dice"
            text(f"Forgot something? {shot.title} {kept}.", "wd-muted spy-small", "p")
            draw_facts(shot.facts, partial(_regrade, desk, shot))

    def refresh() -> None:
        shots = sorted(_fired(desk), key=lambda shot: not shot.ordered)
        panel.show({(shot.firer, shot.target): shot for shot in shots})

    panel = Rows(draw).classes("spy-second")
    desk.on_change(refresh)


def _fired(desk: Desk) -> list[Fired]:
    """The shots that the last order led to. The police may have made others since."""
    order, mapped = desk.play.order, fight_of(desk).space.mapped
    shots: list[Fired] = []
    orders = 0
    for entry in desk.play.entries if isinstance(order, dict) and "who" in order else []:
        orders += "route" in entry
        if orders != 1 or "facts" not in entry:
            continue
        said, firer, target = entry["facts"], entry["actor"], entry["target"]
        cover = EXPOSED if said["exposed"] else said["cover"]
        facts = Facts(band(said["distance"]), cover, said["smoke"])
        if mapped:
            facts.optimum = said["optimum"]
            facts.distance = facts.optimum + (said["distance"] > facts.optimum + SLACK)
        pair = firer["id"], target["id"]
        ordered = order["do"] == "fire" and pair == (order["who"], order["target"])
        title = f"{firer['name']} → {target['name']}"
        shots.append(Fired(*pair, title, facts, said["optimum"], "called" in entry, ordered))
    return shots


def _regrade(desk: Desk, shot: Fired, **said: Any) -> bool:
    order: Json = dict(desk.play.order)
    if shot.ordered:
        order |= {**said, "as_fired": True}
        if order.get("weapon") == TRADEMARK and said.get("distance", 0) > shot.optimum:
            order["weapon"] = ORDINARY  # SPY-GIM-1
    else:
        pair = {"who": shot.firer, "target": shot.target}
        earlier = order.get("corrected", [])
        same = next((each for each in earlier if pair.items() <= each.items()), pair)
        order["corrected"] = [*(each for each in earlier if each is not same), same | said]
    if not shot.called:
        return desk.regrade(order)
    return desk.regrade_words(order, shot.firer, f"{FIRE} {shot.target}")
