"""The latest opposed pools die by die."""

from dataclasses import dataclass
from html import escape

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.wording import counted
from wilddie.games.super_spy.screens.words import fight_of, knows
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows

SHOWN = 2  # both halves of a round of fire


@dataclass
class Exchange:
    title: str
    attack_sides: int
    defence_sides: int
    pairs: list[list[int]]
    spare: list[int]  # defence dice that cancel nothing


def exchanges(desk: Desk) -> None:
    """The defender pairs the dice in the open (SPY-HIT-2), so the faces that pair are no secret."""
    rows = Rows(_draw).classes("spy-exchanges").props('role=group aria-label="Dice paired"')

    def refresh() -> None:
        seen = {entry["number"] for entry in desk.log()}
        log = Desk.log(desk)
        # An attack that was only called leaves nothing to pair, and what came before is stale.
        since = max((e["number"] for e in log if "called" in e and "target" in e), default=-1)
        entries = [e for e in log if "attack" in e and e["number"] in seen and e["number"] > since]
        entries = entries[-SHOWN:]
        shown = {entry["number"]: _exchange(desk, entry) for entry in reversed(entries)}
        rows.show({number: exchange for number, exchange in shown.items() if exchange})

    desk.on_change(refresh)


def _exchange(desk: Desk, entry: Json) -> Exchange | None:
    units = {unit.id: unit for unit in fight_of(desk).units}
    firer, target = units.get(entry["attack"]["id"]), units.get(entry["actor"]["id"])
    if firer is None or target is None:
        return None
    pairs, dice = entry["pairing"], entry["dice"] if knows(desk, target) else []
    spare = sorted((face for die in dice for face in die["faces"]), reverse=True)
    for _, cancels in pairs:
        if cancels in spare:
            spare.remove(cancels)
    hits = counted(sum(not cancels for _, cancels in pairs), "hit")
    sides = entry["attack"]["sides"] * knows(desk, firer), dice[0]["sides"] if dice else 0
    return Exchange(f"{firer.name} → {target.name}: {hits}", *sides, pairs, spare)


def _draw(exchange: Exchange) -> None:
    def die(face: int, sides: int) -> str:
        return f'<b class="wd-die" data-sides="{sides:d}">{face:d}</b>'

    def column(look: str, words: str, above: str, below: str) -> str:
        return f'<span class="{look}" role="img" aria-label="{escape(words)}">{above}{below}</span>'

    columns = ['<span class="spy-legend"><i>attack</i><i>defence</i></span>']
    for face, cancels in exchange.pairs:
        attack = die(face, exchange.attack_sides)
        if cancels:
            defence = die(cancels, exchange.defence_sides)
            columns.append(column("spy-stopped", f"{cancels} stops {face}", attack, defence))
        else:
            columns.append(column("spy-through", f"{face} gets through", attack, "<i>hit</i>"))
    for face in exchange.spare:
        unused = die(face, exchange.defence_sides)
        columns.append(column("spy-spare", f"{face} stops nothing", "<i></i>", unused))
    with box("spy-exchange"):
        text(exchange.title, "spy-small", "strong")
        if exchange.pairs:
            ui.html("".join(columns), sanitize=False).classes("spy-pairs")
        else:
            text("No attack die shows 4+.", "wd-muted spy-small", "p")
