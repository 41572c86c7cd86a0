"""Everyone in the scene: a row for each character, and one of pips for a group of Ords."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import mode

from wilddie.core.play import HIDDEN
from wilddie.games.torg.rules.fighter import DEAD, Fighter
from wilddie.games.torg.rules.state import State
from wilddie.games.torg.screens.cards import cards_popup
from wilddie.games.torg.screens.figure import FigurePopup
from wilddie.games.torg.screens.words import Badges, conditions, fight_of, number_of
from wilddie.games.torg.wording import defences
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import badge, box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap

_LISTED = 3  # cards on a hero's row


@dataclass
class Track:
    """One figure's damage."""

    id: str
    name: str
    number: str
    status: str
    shock: int
    limit: int
    k: bool
    o: bool
    wounds: int
    possibilities: int | None


@dataclass
class Row:
    name: str
    hero: bool
    place: str  # now, next, done or out
    defences: str
    badges: Badges
    tracks: list[Track]
    pool: list[str]
    subplot: bool
    cards: str  # the label of a hero's button


def track_of(who: Fighter) -> Track:
    held = who.possibilities if who.rated else None
    damage = (who.shock, who.shock_limit, who.k, who.o, who.wounds)
    return Track(who.id, who.name, number_of(who), who.status(), *damage, held)


def draw_track(track: Track) -> None:
    def figure(words: str, look: str, label: str) -> None:
        text(words, look).props.update({"role": "img", "aria-label": label, "title": label})

    with box("tg-track", "span"):
        with box("tg-shock", "span").style(
            f"--full: {min(track.shock / max(track.limit, 1), 1):.0%}"
        ):
            figure(f"shock {track.shock}/{track.limit}", "", f"{track.shock} shock")
        for letter, marked in (("K", track.k), ("O", track.o)):
            look = "tg-letter tg-marked" if marked else "tg-letter"
            figure(letter, look, letter if marked else f"no {letter}")
        taken = min(track.wounds, DEAD)
        figure("■" * taken + "□" * (DEAD - taken), "tg-wounds", f"{track.wounds} wounds")
        if track.possibilities is not None:
            held = track.possibilities
            figure(f"◆ {held}", "tg-possibilities", f"{held} possibilities")


def cast_list(desk: Desk, take_turn: Callable[[str], None]) -> None:
    rows = Rows(partial(_draw, desk, take_turn)).classes("wd-scroll tg-cast")
    rows.props("role=list aria-label=Order")

    def refresh() -> None:
        fight, question = fight_of(desk), desk.question
        asked = question["who"] if question and question["kind"] != "turn" else ""
        groups: dict[tuple[str, str], list[Fighter]] = {}
        for who in sorted(fight.fighters, key=lambda who: who.hero != fight.heroes_first):
            kind = who.id if who.rated or who.hero else who.sheet["name"]
            groups.setdefault((who.side, kind), []).append(who)
        hidden = [who for who in fight.fighters if desk.play.veil(who.id) == HIDDEN]
        rows.show({key: _row(fight, members, asked, hidden) for key, members in groups.items()})

    desk.on_change(refresh)


def _row(fight: State, members: list[Fighter], asked: str, hidden: list[Fighter]) -> Row:
    standing = [who for who in members if not who.out]
    first = (standing or members)[0]
    place = "done" if standing else "out"
    if any(who.actions and not who.duelling for who in standing) and not fight.over:
        place = "now" if any(who in fight.waiting() for who in standing) else "next"
    badges = conditions(fight, first)
    if members[1:]:
        having: dict[tuple[str, str], list[Fighter]] = {}
        for who in standing:
            for condition in conditions(fight, who):
                having.setdefault(condition, []).append(who)
        badges = [(_of(words, some, standing), tone) for (words, tone), some in having.items()]
    if unseen := [who for who in members if who in hidden]:
        badges.append((_of("hidden", unseen, members), ""))
    if any(who.id == asked for who in members):
        badges.insert(0, ("waiting for", "accent"))
    cards = f"{len(first.hand)} in hand" if fight.tracked else "Cards"
    return Row(
        name=first.sheet["name"] if members[1:] else first.name,
        hero=first.hero,
        place=place,
        defences=mode(map(defences, standing or members)),
        badges=badges,
        tracks=[track_of(who) for who in members],
        pool=[fight.book.cards[card].name for card in first.pool],
        subplot=bool(first.subplots),
        cards=cards if first.hero else "",
    )


def _of(words: str, some: list[Fighter], everyone: list[Fighter]) -> str:
    return words if some == everyone else f"{words}: {', '.join(map(number_of, some))}"


def _draw(desk: Desk, take_turn: Callable[[str], None], row: Row) -> None:
    details = partial(FigurePopup, desk, take_turn=take_turn)
    first = row.tracks[0]
    with box("tg-line").props(f"role=listitem data-place={row.place}") as line:
        line.props.update({"aria-label": row.name, "data-hero": str(row.hero).lower()})
        with Tap("", partial(details, [track.id for track in row.tracks]), look="quiet") as who:
            who.classes("tg-who").props["aria-label"] = f"{row.name}: rolls and details"
            with box("wd-row tg-badges", "span"):
                text(row.name, tag="strong")
                if row.place in ("now", "next"):
                    badge(row.place, "accent" if row.place == "now" else "")
                for words, tone in row.badges:
                    badge(words, tone)
            if not row.tracks[1:]:
                draw_track(first)
            text(row.defences, "wd-muted tg-small")
        if row.cards:
            _draw_cards(row, partial(cards_popup, desk, first.id))
        with box("tg-kind"):
            for track in row.tracks:
                # Only a knockout is undone by a tap. Anything graver is for the details.
                mark = partial(desk.act, {"do": "set", "who": track.id, "o": not track.o})
                graver = track.status and track.status != "knocked out"
                action = partial(details, [track.id]) if graver else mark
                if row.tracks[1:]:
                    _draw_pip(track, action)
                else:
                    Tap("Down", action, look="quiet").press(bool(track.status)).classes("tg-mark")


def _draw_cards(row: Row, action: Callable[[], object]) -> None:
    """No taller than the row, however many are pooled."""
    names = ["Subplot"] * row.subplot + row.pool
    with Tap(row.cards, action, icon="" if names else "style", look="quiet") as cards:
        for name in names if len(names) <= _LISTED else names[: _LISTED - 1]:
            text(name, "tg-pooled")
        if len(names) > _LISTED:
            text(f"and {len(names) - _LISTED + 1} more", "tg-pooled")
    cards.classes("tg-mark tg-cards").props["aria-label"] = f"{row.name}: cards"
    cards.props["title"] = f"On the table: {', '.join(names) or 'nothing'}"


def _draw_pip(track: Track, action: Callable[[], object]) -> None:
    hurt = [str(track.shock or ""), "K" * track.k, "■" * min(track.wounds, DEAD)]
    with Tap(track.number, action).classes("tg-pip") as pip:
        if not track.status:
            text("\u2009".join(filter(None, hurt)), tag="small")
    damage = f"{track.shock} shock{', K' * track.k}, {track.wounds} wounds"
    pip.props.update(
        {
            "aria-label": f"{track.name}: {track.status or 'fighting'}",
            "title": f"{damage}. Tap to mark it down, or up again.",
            "data-down": str(bool(track.status)).lower(),
        }
    )
