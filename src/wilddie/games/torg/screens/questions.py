"""Torg's own questions, other than a turn: a storm's exchange, and what a real deck needs."""

from functools import partial

from wilddie.core.data import Json
from wilddie.core.wording import counted
from wilddie.errors import Refused
from wilddie.games.torg.rules.hands import spare
from wilddie.games.torg.rules.storm import reality_in_storm
from wilddie.games.torg.screens.fields import number_box, whole
from wilddie.games.torg.screens.realdeck import lines_form, remember, storm_form
from wilddie.games.torg.screens.words import fight_of
from wilddie.games.torg.wording import EFFECTS
from wilddie.widgets.controls import labelled
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, mark_badge, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Tap, close_popup, popup


def own_question(desk: Desk, question: Json) -> None:
    draw = _KINDS.get(question["kind"])
    if draw is not None:
        with box("wd-prompt").props("role=group aria-label=Question"):
            text(question["prompt"], "wd-title", "p")
            draw(desk, question)


def _exchange(desk: Desk, question: Json) -> None:
    answer: Json = {"do": "duel", "pool": 0}

    def refresh() -> None:
        fight = fight_of(desk)
        ids = next((s.duellists for s in fight.storms if question["who"] in s.duellists), [])
        duellists = holders = [fight.named(id) for id in ids]
        if isinstance(desk, SeatDesk):
            duellists = [who for who in duellists if desk.viewer.knows(who.id, who.side)]
            holders = [who for who in duellists if desk.viewer.owns(who.id)]
        hand = {n: fight.book.cards[n] for who in holders for n in who.hand}
        answer["pool"] *= answer["pool"] in hand
        shown = {
            "duellists": [
                (
                    who.name,
                    f"{who.cosm}{', at home' * who.from_cosm(fight.cosm)}",
                    reality_in_storm(fight, who),
                    who.possibilities,
                    who.adds_in(fight.book.skills["reality"]),
                )
                for who in duellists
            ],
            "hand": [(n, card.name, card.effect, n == answer["pool"]) for n, card in hand.items()],
            "mark": "" if fight.storm_rows else fight.book.storm_mark,
        }
        panel.show_one(shown)

    def pick(number: int) -> None:
        answer["pool"] = 0 if answer["pool"] == number else number
        refresh()

    def draw(shown: Json) -> None:
        with box("tg-duel"):
            for name, cosm, reality, possibilities, adds in shown["duellists"]:
                with box():
                    text(name, "wd-title")
                    text(cosm, "wd-muted")
                    text(f"reality {reality}", tag="strong")
                    text(f"◆ {possibilities}, then {counted(adds, 'add')} to lose")
        if shown["hand"]:
            with labelled("Then pool").props("role=group aria-label=Pool"):
                for number, name, effect, picked in shown["hand"]:
                    tap = Tap(name, partial(pick, number)).press(picked).classes("tg-small-card")
                    tap.props["title"] = EFFECTS[effect]
        if shown["mark"]:
            with box("wd-row"):
                mark_badge(shown["mark"])
                text("The storm table is made up, not the game's.", "wd-muted wd-grow")
                if desk.gm:
                    Tap("Enter the real one", partial(_storm_table_first, desk), icon="edit")

    panel = Rows(draw)
    desk.on_change(refresh)
    Tap("Both roll reality", lambda: desk.answer(dict(answer)), key="Enter", look="primary")


def _storm_table_first(desk: Desk) -> None:
    def save() -> None:
        rows = read()
        if desk.act({"do": "storm-table", "rows": rows}):
            close_popup(body)
            remember(desk.shelf, desk.pack.name, {"rows": rows})

    with popup("The storm table").classes("tg-wide") as body:
        read = storm_form([])
        Tap("Save", save, look="primary")


def _storm_table(desk: Desk, _: Json) -> None:
    def save() -> None:
        entered = {"rows": read()}
        if desk.answer(entered):
            remember(desk.shelf, desk.pack.name, entered)

    read = storm_form([])
    with box("wd-row"):
        Tap("Save", save, look="primary")
        Tap("Keep the stand-in", partial(desk.answer, {}))


def _enter_lines(desk: Desk, number: int, lines: Json, answer: Json) -> bool:
    if not desk.answer({**answer, "lines": lines}):
        return False
    remember(desk.shelf, desk.pack.name, {"lines": {number: lines}})
    return True


def _lines(desk: Desk, question: Json) -> None:
    read = lines_form()
    with box("wd-row"):
        Tap("Save", lambda: _enter_lines(desk, question["card"], read(), {}), look="primary")
        Tap("Keep the stand-in", partial(desk.answer, {}))


def _card(desk: Desk, question: Json) -> None:
    def send() -> None:
        number, fight = whole(typed), fight_of(desk)
        if number in fight.book.cards and fight.lines_of(number).mark:
            _new_card(desk, number)
        else:
            desk.answer({"card": number})

    def drawn(name: str) -> None:
        number = spare(fight_of(desk), name)
        if not number:
            raise Refused(f"every {name} card is already held")
        desk.answer({"card": number})

    if not question.get("turned"):
        # By name, since many cards' printed numbers are not known.
        with box("wd-row tg-compact"):
            for name in sorted({card.name for card in fight_of(desk).book.cards.values()}):
                Tap(name, partial(drawn, name)).classes("tg-small-card")
            Tap("Draw for me", partial(desk.answer, {"card": 0}), icon="style")
        return
    with box("wd-row wd-form"):
        typed = number_box("Card number").props("data-focus enterkeyhint=done")
        Tap("Enter", send, look="primary submit")
        Tap("Draw for me", partial(desk.answer, {"card": 0}), icon="style")


def _new_card(desk: Desk, number: int) -> None:
    def save() -> None:
        if _enter_lines(desk, number, read(), {"card": number}):
            close_popup(body)

    def stand_in() -> None:
        if desk.answer({"card": number, "stand_in": True}):
            close_popup(body)

    with popup(f"Card {number} is new: copy its lines, just this once") as body:
        read = lines_form()
        with box("wd-row"):
            Tap("Save", save, look="primary")
            Tap("Use a stand-in", stand_in)


_KINDS = {"storm": _exchange, "storm-table": _storm_table, "lines": _lines, "card": _card}
