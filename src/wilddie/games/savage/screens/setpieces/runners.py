"""A chase's board: a column for each card of the track, or for each range that a card gives."""

from dataclasses import dataclass
from typing import cast

from wilddie.core.wording import counted
from wilddie.games.savage.rules.cards import is_club
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.screens.field import field_of
from wilddie.games.savage.screens.setpieces.sight import piece_of, sees
from wilddie.games.savage.setpieces.card_chase import CardChase
from wilddie.games.savage.setpieces.chase import Chase
from wilddie.games.savage.setpieces.track_chase import LONGEST_MOVE, TrackChase
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, heading, playing_card, text
from wilddie.widgets.rows import Rows

_RANGES = {"none": "No attack", "long": "Long", "medium": "Medium", "short": "Short or melee"}


@dataclass
class Runner:
    name: str
    note: str
    player: bool
    acting: bool
    card: int | None


@dataclass
class Column:
    title: str
    card: int | None
    runners: list[Runner]


def chase_board(desk: Desk) -> None:
    def refresh() -> None:
        chase = cast(Chase, piece_of(desk))
        parties = [[f for f in chase.party(runner) if sees(desk, f)] for runner in chase.runners()]
        parties = [party for party in parties if party]
        acting = [fighter.id for fighter in field_of(desk).acting]
        facts = [f"{chase.pursuers} in pursuit of {chase.quarry}", "bad ground" * chase.bad_ground]
        if isinstance(chase, TrackChase):
            shown = _track(chase, parties, acting)
            facts += [f'{chase.increment}" a card', _gap(chase, parties)]
        else:
            shown = _ranges(cast(CardChase, chase), parties, acting)
            facts.append("each may attack only foes on lower cards")
        about.set_text(" · ".join(filter(None, facts)))
        columns.props["data-style"] = chase.rules.style
        columns.show({column.title: column for column in shown})

    about = text("", "wd-muted", "p")
    columns = Rows(_draw).classes("sp-track").props("role=list aria-label=Track")
    desk.on_change(refresh)


def _runner(party: list[Fighter], card: int | None, acting: list[str]) -> Runner:
    first = party[0]
    notes = [member.name for member in party[1:] if not member.out]
    notes += ["complication"] * (card is not None and is_club(card))
    now = any(member.id in acting for member in party)
    return Runner(first.name, ", ".join(notes), first.player, now, card)


def _track(chase: TrackChase, parties: list[list[Fighter]], acting: list[str]) -> list[Column]:
    places = [chase.place(party[0]) for party in parties]
    end = max(chase.rules.track, max(places, default=0) + LONGEST_MOVE + 1)
    start = min([end - chase.rules.track, *places])
    return [
        Column(
            str(place + 1),
            card,
            [_runner(party, None, acting) for party in parties if chase.place(party[0]) == place],
        )
        for place, card in list(enumerate(chase.track))[start:end]
    ]


def _gap(chase: TrackChase, parties: list[list[Fighter]]) -> str:
    quarry = [chase.place(party[0]) for party in parties if party[0].side == chase.quarry]
    behind = [chase.place(party[0]) for party in parties if party[0].side != chase.quarry]
    if not (quarry and behind and chase.rules.flee):
        return ""
    least = min(row.lead for row in chase.rules.flee)
    return (
        f"the quarry leads by {counted(max(quarry) - max(behind), 'card')}, and may flee at {least}"
    )


def _ranges(chase: CardChase, parties: list[list[Fighter]], acting: list[str]) -> list[Column]:
    columns = {name: Column(title, None, []) for name, title in _RANGES.items()}
    held = [(max(member.card for member in party), party) for party in parties]
    for card, party in sorted(held, key=lambda pair: pair[0]):
        columns[chase.range_of(card)].runners.append(_runner(party, card, acting))
    return list(columns.values())


def _draw(column: Column) -> None:
    with box("sp-column").props("role=listitem") as cell:
        cell.props["aria-label"] = column.title
        heading(column.title)
        if column.card is not None:
            playing_card(column.card, large=True)
        with box("sp-runners"):
            for runner in column.runners:
                with box("sp-hand") as chip:
                    flags = {"data-player": runner.player, "data-now": runner.acting}
                    chip.props.update({name: str(on).lower() for name, on in flags.items()})
                    if runner.card is not None:
                        playing_card(runner.card)
                    with box():
                        text(runner.name, tag="strong")
                        text(runner.note, "wd-muted sw-small", "p")
