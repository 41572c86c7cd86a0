"""Reality storms.

A `storm` question opens each exchange; its answer is `{do: "duel"}`, perhaps with `pool` as on a
turn. A `storm-table` question is answered `{rows: [...]}` (see `tables`), or `{}` to keep the
stand-in.
"""

from typing import Any, Final

from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.questions import Choice, Offer, Question
from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.errors import Refused
from wilddie.games.torg.rules import hands
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.rules.roll import Goal, attempt
from wilddie.games.torg.rules.state import GM, State, Storm
from wilddie.games.torg.rules.tables import StormRow, read_storm_rows

HOME: Final = Term("home cosm", 3, "TG-STORM-home")
GROWTH: Final = {"x2": 2, "x5": 5}
WIDEST: Final = 10**9  # metres; keeps a radius within what a screen can count
TRANSFORM_IN_MAELSTROM: Final = 5


class Exchange(Question[Json]):
    def __init__(self, fight: State, invoker: Fighter, opponent: Fighter) -> None:
        super().__init__(invoker.id, "storm")
        self.fight = fight
        self.invoker = invoker
        self.opponent = opponent

    def opens(self) -> bool:
        return True

    def describe(self) -> Json:
        prompt = f"The storm rages between {self.invoker.name} and {self.opponent.name}"
        return {"kind": "storm", "prompt": prompt}

    def default(self) -> Json:
        return {"do": "duel", "pool": 0}

    def read(self, answer: Any) -> Json:
        fields = Fields(answer)
        card = fields.whole("pool", 0, 0)
        if card and card not in self.invoker.hand + self.opponent.hand:
            raise Refused(f"neither duellist has card {card} in hand")
        return {"do": fields.one_of("do", ["duel"], "duel"), "pool": card}


class Duel(Goal):
    def verdict(self, points: int) -> str:
        if not self.against:
            return ""
        return "ahead" if points > 0 else "behind" if points < 0 else "level"


class RealStormTable(Question[list[StormRow]]):
    def describe(self) -> Json:
        return {"kind": "storm-table", "prompt": "Enter the storm table from your rulebook"}

    def default(self) -> list[StormRow]:
        return []

    def read(self, answer: Any) -> list[StormRow]:
        fields = Fields(answer)
        return read_storm_rows(fields.data["rows"]) if fields.has("rows") else []

    def write(self, answer: list[StormRow]) -> Any:
        return {"rows": [row.save() for row in answer]} if answer else {}


def why_no_storm(who: Fighter, target: Fighter) -> str:
    for duellist in (who, target):
        if not duellist.rated:
            return f"{duellist.name} is an Ord, and a storm needs two P-rated characters"
        if duellist.duelling or duellist.out:
            return f"{duellist.name} is {duellist.status() or 'already in a storm'}"
    if who.from_cosm(target.cosm):
        return f"{who.name} and {target.name} belong to the same reality"
    return ""


def invoking_goal(who: Fighter, target: Fighter, explaining: bool) -> Goal:
    """TG-STORM-invoke."""
    reality = who.book.skills["reality"]
    goal = Goal(who, reality, "storm", target, explaining)
    goal.what = "invokes a reality storm"
    goal.resisted_by = reality.attribute
    goal.against = reality.name
    goal.difficulty.add(Term(reality.name, target.value(reality), "TG-STORM-invoke"))
    return goal


def begin_storm(fight: State, invoker: Fighter, opponent: Fighter) -> Storm:
    for duellist in (invoker, opponent):
        duellist.duelling = True
        duellist.line = []  # TG-STORM-no-conflict-line
        duellist.effects = []
        duellist.held = []
    strength = max(reality_in_storm(fight, invoker), reality_in_storm(fight, opponent))
    duellists = [invoker.id, opponent.id]
    storm = Storm({"duellists": duellists, "strength": strength, "due": fight.round + 1})
    fight.storms.append(storm)
    return storm


def tell_size(table: Table, storm: Storm, what: str) -> None:
    table.tell(Entry(None, what, f"radius {storm.radius} m", "TG-STORM-size").tone("heading"))
    # It may be the villain's reality value.
    table.tell(Entry(None, "The storm's strength", str(storm.strength), "TG-STORM-size").secret())


def end_storm(table: Table, fight: State, storm: Storm) -> None:
    if storm in fight.storms:
        fight.storms.remove(storm)
        for id in storm.duellists:
            fight.named(id).duelling = False
        table.note(None, f"The storm{_between(fight, storm)} ends", "TG-STORM-sealed")


def _between(fight: State, storm: Storm) -> str:
    """A line that names its duellists is kept from those who cannot see them."""
    first, second = storm.duellists
    return f" between {fight.named(first).name} and {fight.named(second).name}"


def exchange(table: Table, fight: State, storm: Storm) -> None:
    first, second = fight.named(storm.duellists[0]), fight.named(storm.duellists[1])
    card = table.ask(Exchange(fight, first, second))["pool"]
    storm.due = fight.round + 1
    _duel(table, fight, storm, first, second)
    for duellist in (first, second):
        duellist.may_pool = duellist.hero
        hands.pool(table, fight, duellist, card)


def _duel(table: Table, fight: State, storm: Storm, first: Fighter, second: Fighter) -> None:
    """TG-STORM-round, or the variant in which each in turn attacks the other."""
    if fight.book.storm_in_turn:
        for who, other in ((first, second), (second, first)):
            if storm in fight.storms:
                need = reality_in_storm(fight, other)
                margin = _total(table, fight, who, other, need) - need
                if margin >= 0:
                    _prevail(table, fight, storm, who, other, margin)
        return
    total = _total(table, fight, first, second, None)
    margin = total - _total(table, fight, second, first, total)
    if margin == 0:
        held = f"Equal totals: the storm{_between(fight, storm)} holds"
        table.note(None, held, "TG-STORM-round", "ruling")
    elif margin > 0:
        _prevail(table, fight, storm, first, second, margin)
    else:
        _prevail(table, fight, storm, second, first, -margin)


def reality_in_storm(fight: State, who: Fighter) -> int:
    home = HOME.amount if who.from_cosm(fight.cosm) else 0
    return who.value(fight.book.skills["reality"]) + home


def _total(table: Table, fight: State, who: Fighter, other: Fighter, need: int | None) -> int:
    goal = Duel(who, fight.book.skills["reality"], "duel", other, table.explaining)
    if who.from_cosm(fight.cosm):
        goal.modifiers.add(HOME)
    goal.against = "" if need is None else "reality" if fight.book.storm_in_turn else "a total of"
    goal.difficulty.add(Term(other.name, need or 0, "TG-STORM-compare"))
    return goal.total(attempt(table, fight, [goal]).bonus(goal))


def _look_up(table: Table, fight: State, winner: Fighter, loser: Fighter, margin: int) -> StormRow:
    rows = fight.storm_rows or fight.book.storm_rows
    row = [row for row in rows if row.margin <= margin][-1]
    mark = "" if fight.storm_rows else fight.book.storm_mark
    special = f"storm {row.special}" if row.special in GROWTH else row.special
    result = f"costs {_possibilities(row.loss)}, {special}".removesuffix(", ")
    entry = Entry(winner, f"wins the exchange by {margin}", result, "TG-STORM-table", mark)
    table.tell(entry.at(loser).tone("harm"))
    if mark and hands.taken(table, Offer(GM, "storm-table", "Enter the real storm table")):
        fight.storm_rows = table.ask(RealStormTable(GM, "real-storm-table"))
        table.entries.remove(entry.data)
        return _look_up(table, fight, winner, loser, margin)
    return row


def _prevail(
    table: Table, fight: State, storm: Storm, winner: Fighter, loser: Fighter, margin: int
) -> None:
    row = _look_up(table, fight, winner, loser, margin)
    if storm not in fight.storms:
        return
    if storm.maelstrom:
        transformed = _in_maelstrom(table, fight, winner, loser, row)
    else:
        transformed = row.special == "transform" or _drain(table, loser, row.loss)
        if row.special in GROWTH:
            storm.radius = min(storm.radius * GROWTH[row.special], WIDEST)
            storm.strength += 1
            tell_size(table, storm, f"The storm{_between(fight, storm)} grows")
        elif row.special == "maelstrom":
            storm.maelstrom = True
            tell_size(table, storm, f"The storm{_between(fight, storm)} becomes a maelstrom")
    if transformed:
        loser.cosm = winner.cosm
        loser.possibilities = 0
        text = f"is transformed to the reality of {winner.cosm}"
        table.tell(Entry(loser, text, "", "TG-STORM-transform", "unconfirmed").tone("harm"))
        end_storm(table, fight, storm)


def _in_maelstrom(
    table: Table, fight: State, winner: Fighter, loser: Fighter, row: StormRow
) -> bool:
    """TG-STORM-maelstrom and TG-STORM-in-maelstrom."""
    loss = TRANSFORM_IN_MAELSTROM if row.special == "transform" else row.loss
    gain = min(loss, loser.possibilities)
    if fight.book.maelstrom_choice and row.special != "transform":
        options = {"gain": f"Gain {loss}", "drain": f"Drain {loss} from {loser.name}"}
        if table.ask(Choice(winner.id, "maelstrom", "Gain or drain?", options)) == "gain":
            gain, loss = loss, 0
        else:
            gain = 0
    transformed = _drain(table, loser, loss)
    if gain:
        winner.possibilities += gain
        table.note(winner, f"gains {_possibilities(gain)}", "TG-STORM-maelstrom")
    return transformed


def _drain(table: Table, loser: Fighter, loss: int) -> bool:
    """TG-STORM-drain and TG-STORM-adds: whether it leaves them with no reality adds."""
    paid = min(loss, loser.possibilities)
    if paid:
        loser.possibilities -= paid
        table.note(loser, f"loses {_possibilities(paid)}", "TG-STORM-drain")
    if paid == loss:
        return False
    adds = loser.adds_in(loser.book.skills["reality"])
    lost = min(loss - paid, adds)
    loser.adds_lost += lost
    if lost:
        table.note(loser, f"loses {counted(lost, 'reality add')}", "TG-STORM-adds")
    return lost == adds


def _possibilities(count: int) -> str:
    return "1 possibility" if count == 1 else f"{count} possibilities"
