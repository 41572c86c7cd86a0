"""The chances of a dramatic task and of a battle, before any benny.

Each takes a spare copy of the scene, and builds its rolls with the real rules.
"""

from collections import defaultdict
from functools import cache
from itertools import accumulate

from wilddie.core.cards import PLAYING_CARDS, RED_JOKER
from wilddie.core.odds import OddsTable, chances
from wilddie.core.questions import Tactic
from wilddie.games.savage.rules.cards import give_card, is_club
from wilddie.games.savage.rules.checks import Check, make
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.legality import why_not_act
from wilddie.games.savage.setpieces.battle import MassBattle
from wilddie.games.savage.setpieces.task import DramaticTask

_TWO_OF_CLUBS, _TWO_OF_DIAMONDS = 0, 1
_DECK = {_TWO_OF_CLUBS: 13, RED_JOKER: 2, _TWO_OF_DIAMONDS: 39}  # a card for each kind
_RARE = 1e-9  # totals less likely than this are left out of a battle's odds


def task_chance(task: DramaticTask) -> float:
    """Of finishing in time, if all who may earn tokens roll the task's trait every round.

    Cards already dealt count as they are. Each still to come is taken as one card from a full
    deck, in the order of the cast.
    """
    field, tokens = task.field, task.tokens
    if tokens >= task.need or task.ruined:
        return float(tokens >= task.need)
    field.previewing, task.tokens = True, 0  # so that every raise which could matter is counted
    workers = task.workers()
    waiting = [f for group in [field.acting, *field.queue] for f in group if f in workers]
    able = [fighter for fighter in waiting if not why_not_act(field, fighter)]
    turns = [_earnings(task, fighter, task.help.get(fighter.id, 0)) for fighter in able]
    turns += [_on_any_card(task, f) for f in workers] * max(0, task.rounds - field.round)
    states, done = {tokens: 1.0}, 0.0
    for turn in turns:
        following: dict[int, float] = defaultdict(float)
        for had, chance in states.items():
            for won, share in turn.items():
                if had + won >= task.need:
                    done += chance * share
                else:
                    following[max(0, had + won)] += chance * share
        states = following
    return done


def _earnings(task: DramaticTask, fighter: Fighter, help: int) -> dict[int, float]:
    """The tokens of one roll. What is missing from a sum of 1 is the failure of the whole task."""
    table = OddsTable(Tactic())

    def roll(_: int) -> int:
        return task.earned(table, task.work_check(table, fighter, task.trait, help))

    found = table.advance({0: 1.0}, roll)
    return {won: share for won, share in found.items() if won > 0 or not is_club(fighter.card)}


def _on_any_card(task: DramaticTask, fighter: Fighter) -> dict[int, float]:
    mixed: dict[int, float] = defaultdict(float)
    for card, count in _DECK.items():
        give_card([fighter], card)
        for won, share in _earnings(task, fighter, 0).items():
            mixed[won] += share * count / PLAYING_CARDS
    return mixed


def battle_chances(battle: MassBattle) -> tuple[float, float]:
    """That the first side wins the battle, and that the second does, with no further heroics."""
    field, table = battle.field, OddsTable(Tactic())
    field.previewing = True
    armies = [battle.armies[side] for side in field.sides]
    start = armies[0]["tokens"], armies[1]["tokens"]

    def edge() -> int:
        ours, theirs = [battle.battle_check(table, side).bonus for side in field.sides]
        return ours - theirs

    first_edge = None if battle.clashed else edge()
    for army in armies:
        army["heroics"] = 0
    gaps = _gaps(*[battle.battle_check(table, side) for side in field.sides])

    @cache
    def tolls(ahead: int) -> dict[tuple[int, int], float]:
        found: dict[tuple[int, int], float] = defaultdict(float)
        for (gap, ours, theirs), chance in gaps.items():
            found[battle.losses(battle.margin(gap + ahead, ours, theirs))] += chance
        return found

    @cache
    def holds(side: int, tokens: int) -> float:
        armies[side]["tokens"] = tokens

        def roll(_: int) -> bool:
            return bool(make(table, field, battle.morale_check(table, field.sides[side])))

        return table.advance({0: 1.0}, roll).get(True, 0.0)

    def after(ours: int, theirs: int, toll: tuple[int, int]) -> tuple[float, float]:
        ours, theirs = max(0, ours - toll[0]), max(0, theirs - toll[1])
        if not (ours and theirs):
            return float(ours > 0), float(theirs > 0)
        we = holds(0, ours) if toll[0] else 1.0
        they = holds(1, theirs) if toll[1] else 1.0
        win, lose = onward(ours, theirs)
        return we * (1 - they + they * win), they * (1 - we + we * lose)

    def mean(ours: int, theirs: int, ways: dict[tuple[int, int], float]) -> tuple[float, float]:
        ends = [(chance, after(ours, theirs, toll)) for toll, chance in ways.items()]
        whole = sum(ways.values()) or 1.0
        win, lose = [sum(chance * end[n] for chance, end in ends) / whole for n in (0, 1)]
        return win, lose

    @cache
    def onward(ours: int, theirs: int) -> tuple[float, float]:
        armies[0]["tokens"], armies[1]["tokens"] = ours, theirs
        # A round in which nobody loses a token is as if it had not been fought.
        return mean(ours, theirs, {toll: c for toll, c in tolls(edge()).items() if any(toll)})

    return onward(*start) if first_edge is None else mean(*start, tolls(first_edge))


def _gaps(ours: Check, theirs: Check) -> dict[tuple[int, bool, bool], float]:
    """How far one's dice are ahead of the other's, and whether each is a critical failure."""
    gaps: dict[tuple[int, bool, bool], float] = defaultdict(float)
    others = _bests(theirs)
    for (mine, my_fumble), chance in _bests(ours).items():
        for (other, its_fumble), share in others.items():
            gaps[mine - other, my_fumble, its_fumble] += chance * share
    return gaps


def _bests(check: Check) -> dict[tuple[int, bool], float]:
    at_most = [list(accumulate(chances([die]))) for die in check.dice]
    found, below = {}, 0.0
    for value in range(1, max(map(len, at_most))):
        upto = 1.0
        for sums in at_most:
            upto *= sums[min(value, len(sums) - 1)]
        if upto - below > _RARE:
            found[value, False] = upto - below
        below = upto
    # Snake eyes, or an Extra's 1 and then another on a d6.
    found[1, True] = found[1, False] / (1 if check.dice[1:] else 6)
    found[1, False] -= found[1, True]
    return found
