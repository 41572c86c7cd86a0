"""A player's phone, and the TV. Both draw only what their viewer owns, sees or knows."""

from dataclasses import dataclass, replace
from functools import partial

from wilddie.core.data import Json
from wilddie.core.viewer import Viewer
from wilddie.games.torg.rules.attack import may_defend
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.rules.hands import labels
from wilddie.games.torg.rules.roll import LEAVE_IT
from wilddie.games.torg.rules.state import CARD, CLOSING, State
from wilddie.games.torg.screens import drama
from wilddie.games.torg.screens.battle_map import COVERS, token_for
from wilddie.games.torg.screens.cards import draw_holding, holding
from wilddie.games.torg.screens.cast import Track, draw_track, track_of
from wilddie.games.torg.screens.draft import by_kind
from wilddie.games.torg.screens.figure import SkillRolls, first_aid_acts
from wilddie.games.torg.screens.questions import own_question
from wilddie.games.torg.screens.turn import TurnPanel
from wilddie.games.torg.screens.words import Badges, conditions, fight_of, number_of
from wilddie.games.torg.seats import payer
from wilddie.games.torg.wording import defences, weapon_figures
from wilddie.widgets.board import BoardView
from wilddie.widgets.log import log
from wilddie.widgets.parts import badge, box, heading, text
from wilddie.widgets.prompt import prompt
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat import waiting
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Tap, popup


@dataclass
class Seen:
    """A figure as others see it. A foe that has not been revealed has no `track`."""

    id: str
    name: str
    hero: bool
    place: str
    badges: Badges
    track: Track | None
    defences: str
    pool: list[str]


def _seen(viewer: Viewer, fight: State, who: Fighter) -> Seen:
    known = viewer.knows(who.id, who.side)
    badges = [
        (words, tone)
        for words, tone in conditions(fight, who)
        if not viewer.gives_away(words) and (known or not any(map(str.isdigit, words)))
    ]
    place = "out" if who.out else ""
    if not (who.out or who.duelling or fight.over):
        # Foes keep the turn until their whole side has gone, so a hidden one's does not show.
        heroes = [f for f in fight.fighters if f.hero and (f.hasted or fight.in_phase(f))]
        lingers = not (who.hero or heroes) and CARD < fight.phase < CLOSING
        place = "now" if lingers or who in fight.waiting() else "next" if who.actions else ""
    pool = [fight.book.cards[card].name for card in who.pool]
    track, figures = (track_of(who), defences(who)) if known else (None, "")
    return Seen(who.id, who.name, who.hero, place, badges, track, figures, pool)


def seat_screen(desk: SeatDesk) -> None:
    def refresh() -> None:
        fight, viewer, question = fight_of(desk), desk.viewer, desk.question
        own = [who for who in fight.fighters if viewer.owns(who.id)]
        me.show({w.id: (_seen(viewer, fight, w), _acts(viewer, fight, w)) for w in own})
        # A question needs the room, and the turn's panel has the weapons itself.
        armed = own if question is None or question["kind"] == "wait" else []
        weapons.show({who.id: _weapons(who) for who in armed if who.weapons[:-1]})
        # Halfway through a Flurry, the turn's own panel offers the same card.
        done = [who for who in own if not (fight.over or (who.acted and who.actions))]
        owed = [who for who in done if who.may_pool and who.hand]
        pooling.show({who.id: (who.id, labels(fight, who.hand)) for who in owed})
        held.show({who.id: (who.id, who.name, holding(fight, who, viewer)) for who in own})
        countering = question is not None and question.get("purpose") == "counter"
        counter.show_one(question if countering else None)
        usual.set_visibility(not countering)

    with box("wd-stack tg-seat"):
        me = Rows(partial(_draw_me, desk))
        weapons = Rows(_draw_weapons)
        _on_the_table(desk)
        waiting(desk)
        with box() as usual:
            prompt(desk, partial(own_question, desk))
        counter = Rows(partial(_draw_counter, desk))
        pooling = Rows(partial(_draw_pooling, desk))
        with box("wd-stack tg-play"):
            TurnPanel(desk)
            _board(desk)
            log(desk).classes("wd-panel")
        held = Rows(partial(_draw_held, desk))
        with box("wd-panel"):
            _everyone(desk)
    desk.on_change(refresh)


def tv_screen(desk: SeatDesk) -> None:
    with box("tg-tv"):
        with box("wd-stack wd-scroll"):
            _on_the_table(desk)
            waiting(desk)
            _board(desk)
        with box("wd-panel wd-scroll"):
            _everyone(desk)
        log(desk).classes("wd-panel")


def _on_the_table(desk: SeatDesk) -> None:
    def refresh() -> None:
        fight, viewer = fight_of(desk), desk.viewer
        card.show_one(None if fight.over else drama.card_face(fight))
        task.show_one(drama.task_face(fight, gm=False))
        seen = [storm for storm in fight.storms if all(map(viewer.sees, storm.duellists))]
        storms.show({s.duellists[0]: drama.storm_face(fight, s, gm=False) for s in seen})

    card, task, storms = Rows(drama.draw_card), Rows(drama.draw_task), Rows(drama.draw_storm)
    desk.on_change(refresh)


def _board(desk: SeatDesk) -> None:
    """Dragging one's own hero is that hero's move."""

    def refresh() -> None:
        fight, viewer = fight_of(desk), desk.viewer
        tokens = []
        for who in fight.fighters:
            if fight.space.mapped and viewer.sees(who.id) and not who.gone:
                token = token_for(fight, who)
                token.conditions = [words for words, _ in _seen(viewer, fight, who).badges]
                if viewer.owns(who.id) and who in fight.waiting():
                    token.now, token.movable, token.reach = True, True, fight.book.move
                tokens.append(token)
        board.show(fight.space, tokens)

    board = BoardView(
        moved=lambda id, x, y: desk.answer({"do": "move", "who": id, "x": x, "y": y}),
        covers=COVERS,
        unit=" m",
    )
    desk.on_change(refresh)


def _everyone(desk: SeatDesk) -> None:
    def draw(seen: Seen) -> None:
        with box("tg-line tg-public").props("role=listitem") as line:
            line.props.update(
                {
                    "aria-label": seen.name,
                    "data-hero": str(seen.hero).lower(),
                    "data-place": seen.place,
                }
            )
            text(seen.name, tag="strong")
            for words, tone in seen.badges:
                badge(words, tone)
            if seen.track:
                draw_track(seen.track)
                text("" if seen.hero else seen.defences, "wd-muted tg-small")
            for name in seen.pool:
                text(name, "tg-pooled")

    def refresh() -> None:
        rows.show({seen.id: seen for seen in _lines(desk.viewer, fight_of(desk))})

    heading("At the table")
    rows = Rows(draw).classes("tg-everyone").props("role=list")
    desk.on_change(refresh)


def _lines(viewer: Viewer, fight: State) -> list[Seen]:
    """Those of a kind who look alike share a line, so that a TV holds them all."""
    alike: dict[str, list[Fighter]] = {}
    in_sight = by_kind([who for who in fight.fighters if viewer.sees(who.id)])
    for who in sorted(in_sight, key=lambda who: not who.hero):
        seen = _seen(viewer, fight, who)
        track = seen.track and replace(seen.track, id="", name="", number="")
        look = (who.side, who.sheet["name"], replace(seen, id="", name="", track=track))
        alike.setdefault(repr(look), []).append(who)
    lines = []
    for first, *others in alike.values():
        lines.append(_seen(viewer, fight, first))
        if others:
            numbers = ", ".join(map(number_of, [first, *others]))
            lines[-1].name = f"{first.sheet['name']} {numbers}"
    return lines


def _acts(viewer: Viewer, fight: State, who: Fighter) -> dict[str, Json]:
    if fight.over:
        aid = first_aid_acts(fight, who)
        return {label: act for label, act in aid.items() if viewer.sees(act["target"])}
    early = may_defend(who) and who not in fight.waiting()
    return {"Dodge now": {"do": "defend"}} if early else {}


def _draw_me(desk: SeatDesk, me: tuple[Seen, dict[str, Json]]) -> None:
    seen, acts = me
    with box("wd-panel tg-me").props("role=group aria-label=Me"):
        with box("wd-row tg-badges"):
            text(seen.name, "wd-title wd-grow", "h2")
            if seen.place in ("now", "next"):
                badge("Your turn" if seen.place == "now" else "You're next", "accent")
            for words, tone in seen.badges:
                badge(words, tone)
        if seen.track:
            draw_track(seen.track)
        with box("wd-row tg-compact"):
            unbroken = seen.defences.replace(" ", "\u00a0").replace("·\u00a0", "· ")
            text(unbroken, "wd-muted wd-grow tg-small tg-figures")
            Tap("Skills", partial(_skills, desk, seen.id), icon="casino")
            for label, act in acts.items():
                Tap(label, partial(desk.act, {"who": seen.id, **act}))


def _skills(desk: SeatDesk, id: str) -> None:
    who = fight_of(desk).named(id)
    with popup(who.name) as body:
        SkillRolls(desk, body, id)


def _weapons(who: Fighter) -> dict[str, str]:
    return {weapon.name: weapon_figures(who, weapon) for weapon in who.weapons[:-1]}


def _draw_weapons(weapons: dict[str, str]) -> None:
    with box("wd-panel tg-me").props("role=group aria-label=Weapons"):
        for name, figures in weapons.items():
            with box("tg-small"):
                text(f"{name} ", tag="strong")
                text(figures, "wd-muted")


def _draw_pooling(desk: SeatDesk, owed: tuple[str, dict[str, str]]) -> None:
    """The card that an action has earned, until it is pooled."""
    id, cards = owed
    with box("wd-panel tg-me").props('role=group aria-label="Pool a card"'):
        heading("Pool a card for your last action")
        with box("wd-row tg-compact"):
            for card, name in cards.items():
                act = {"do": "pool", "who": id, "card": int(card)}
                Tap(name, partial(desk.act, act)).classes("tg-small-card")


def _draw_held(desk: SeatDesk, held: tuple[str, str, Json]) -> None:
    id, name, cards = held
    with box("wd-panel").props("role=group aria-label=Cards"):
        text(f"Cards: {name}", "wd-title", "h2")
        draw_holding(lambda act: desk.act({"who": id, **act}), cards)


def _draw_counter(desk: SeatDesk, question: Json) -> None:
    """Each player is offered only what is theirs to pay with."""

    def leave_it() -> None:
        for who in dict.fromkeys(payer(option["key"]) for option in question["options"]):
            if desk.viewer.owns(who) and desk.viewer.always(who, "counter") != LEAVE_IT:
                desk.set_standing(who, "counter", LEAVE_IT)

    with box("wd-prompt").props("role=group aria-label=Counter"):
        text(question["prompt"], "wd-title", "p")
        with box("wd-row"):
            for option in question["options"]:
                who = payer(option["key"])
                if not who or desk.viewer.owns(who):
                    answer = partial(desk.answer, option["key"])
                    Tap(option["label"], answer, look="primary" if who else "")
            Tap("Always leave it to the others", leave_it, icon="push_pin", look="quiet")
