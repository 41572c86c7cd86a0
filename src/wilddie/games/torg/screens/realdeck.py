"""Forms for the real cards' lines and storm table, for which the app has only stand-ins."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.wording import capitalised
from wilddie.errors import BadInput
from wilddie.games.torg.ownpack import with_entered
from wilddie.games.torg.rules.book import book_of
from wilddie.games.torg.rules.state import LETTERS
from wilddie.games.torg.rules.tables import (
    APPROVABLE,
    HERO_RESULTS,
    SPECIALS,
    TROUBLES,
    VILLAIN_RESULTS,
    ConflictLine,
    Lines,
    StormRow,
    read_storm_rows,
)
from wilddie.games.torg.screens.fields import number_box, picker, whole
from wilddie.widgets.controls import flipped, labelled, switches
from wilddie.widgets.parts import box, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.stores import Shelf
from wilddie.widgets.taps import Segments, Tap, close_popup, notice, popup

MARGINS_AT_FIRST = 18
MOST_MARGINS = 99


def remember(shelf: Shelf, extends: str, entered: Json) -> None:
    """Add `lines` by card number, or the storm table's `rows`, to the GM's own pack."""
    shelf.save_own_pack(with_entered(shelf.own_pack(extends), entered))
    notice("Saved in your own rules, which new scenes will use.")


def lines_form(known: Lines | None = None) -> Callable[[], Json]:
    """Draws the GM's half of a card, and returns the way to read it."""
    standard = _conflict_line("Standard", known.standard if known else ConflictLine("H; V"))
    dramatic = _conflict_line("Dramatic", known.dramatic if known else ConflictLine("V; H"))
    ticked = {"approved": known.approved if known else [], "box": []}
    if known:
        ticked["box"] = [known.trouble] if known.trouble else list(known.letters)

    def flip(name: str, key: str) -> None:
        # A box shows letters or one trouble, never both.
        kept = [k for k in ticked[name] if k == key or not {k, key} & set(TROUBLES)]
        ticked[name] = flipped(kept, key)
        panel.show_one(ticked)

    def draw(shown: dict[str, list[str]]) -> None:
        for label, name, keys in (
            ("Approved", "approved", APPROVABLE),
            ("Skill box", "box", [*LETTERS, *TROUBLES]),
        ):
            with labelled(label).classes("tg-compact").props(f"role=group aria-label={name}"):
                switches({key: _named(key) for key in keys}, shown[name], partial(flip, name))

    panel = Rows(draw)
    panel.show_one(ticked)
    return lambda: {
        "standard": standard(),
        "dramatic": dramatic(),
        "approved": ticked["approved"],
        "box": " ".join(_named(key) for key in sorted(ticked["box"])),
    }


def _named(key: str) -> str:
    return capitalised(key.replace("-", " "))


def _conflict_line(scene: str, line: ConflictLine) -> Callable[[], str]:
    with labelled(scene).classes("tg-compact"):
        sides = {True: "Heroes first", False: "Villains first"}
        first = Segments(f"{scene} initiative", sides, line.heroes_first, lambda _: None)
        results = {
            side[0].upper(): picker(
                f"{scene}: {side}",
                {"": "Nothing", **{name: name.title() for name in options}},
                "".join(given[:1]),
            )
            for side, options, given in (
                ("heroes", HERO_RESULTS, line.heroes),
                ("villains", VILLAIN_RESULTS, line.villains),
            )
        }
    return lambda: "; ".join(
        f"{side} {(results[side].value or '').title()}".strip()
        for side in ("HV" if first.value else "VH")
    )


def storm_form(known: list[StormRow]) -> Callable[[], list[Json]]:
    """It starts blank, so that the stand-in cannot be saved as the real thing."""
    given = {row.margin: row for row in known}
    fields: list[tuple[ui.input, ui.select]] = []
    specials = {name: capitalised(name) or "Nothing" for name in SPECIALS}

    def lengthen(count: int) -> None:
        for margin in range(len(fields), min(len(fields) + count, MOST_MARGINS + 1)):
            row = given.get(margin)
            with grid, box("wd-row wd-nowrap"):
                text(str(margin), "wd-count")
                loss = number_box(f"Loss at {margin}", row.loss if row else "" if margin else 0)
                special = picker(f"Also at {margin}", specials, row.special if row else "")
            fields.append((loss, special))

    def read() -> list[Json]:
        rows = [
            {"margin": margin, "loss": whole(loss, 0), "special": special.value or ""}
            for margin, (loss, special) in enumerate(fields)
            if (loss.value or "").strip() or special.value or not margin
        ]
        if not rows[1:]:
            raise BadInput("the table is still blank", hint="Fill in the possibilities lost.")
        return [row.save() for row in read_storm_rows(rows)]

    text(
        "For each margin of victory, give the possibilities that the loser forfeits, and any "
        "special result. A blank row repeats the one before it.",
        "wd-muted",
        "p",
    )
    grid = box("tg-storm-form")
    lengthen(max([MARGINS_AT_FIRST, *[margin + 1 for margin in given]]))
    with box("wd-row"):
        Tap("More rows", partial(lengthen, 6), icon="add", look="quiet")
    return read


def deck_page(shelf: Shelf) -> None:
    """For copying in the deck and the storm table before game night."""

    def refresh() -> None:
        book = book_of(shelf.pack)
        cards.show({number: (number, number in book.lines) for number in sorted(book.cards)})
        count.text = f"{len(book.lines)} of {len(book.cards)} cards have their real lines."
        storm.text = (
            "It is a stand-in, made up so that you can play." if book.storm_mark else "Entered."
        )

    def form(title: str, draw: Callable[[], Callable[[], Json]]) -> None:
        def save() -> None:
            remember(shelf, "", read())
            close_popup(body)
            refresh()

        with popup(title).classes("tg-wide") as body:
            read = draw()
            Tap("Save", save, key="Enter", look="primary")

    def one_card(number: int) -> Callable[[], Json]:
        read = lines_form(book_of(shelf.pack).lines.get(number))
        return lambda: {"lines": {number: read()}}

    def the_table() -> Callable[[], Json]:
        book = book_of(shelf.pack)
        read = storm_form([] if book.storm_mark else book.storm_rows)
        return lambda: {"rows": read()}

    def draw_card(card: tuple[int, bool]) -> None:
        enter = partial(form, f"Card {card[0]}", partial(one_card, card[0]))
        Tap(str(card[0]), enter).press(card[1])

    with box("wd-panel"):
        heading("The storm table")
        with box("wd-row"):
            storm = text("")
            Tap("Enter the storm table", partial(form, "The storm table", the_table), icon="edit")
    with box("wd-panel"):
        heading("The drama deck")
        count = text("")
        text("The rest use stand-ins. Tap a card's printed number to copy it in.", "wd-muted")
        cards = Rows(draw_card).classes("tg-numbers")
    refresh()
