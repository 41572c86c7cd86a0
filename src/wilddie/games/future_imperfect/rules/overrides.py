"""Bookkeeping by hand.

- `{"do": "award", "who", "chip", "count"}`: a negative count takes chips away, and the chip
  "drawn" comes blind from the pot.
- `{"do": "spend", "who", "chip", "reason", "amount"}`: a chip soaks damage, or the like.
- `{"do": "set", "who", "points", "ct", "stress"}`, or with `edge` and `dormancy`.
- `{"do": "pot", "white", "red", "blue", "real"}`: what is in the pot now, apart from the chips
  in hands, and whether the table draws real chips.
- `{"do": "settings", ...}` with any of `OPTIONS` and `NUMBERS`.
- `{"do": "note", "text"}`.
"""

from wilddie.core.data import Fields, Json, suggest
from wilddie.core.entries import Entry
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.errors import BadInput, Refused
from wilddie.games.future_imperfect.rules.book import COLOURS, MOST_DORMANCY, NUMBERS, OPTIONS, Book
from wilddie.games.future_imperfect.rules.crew import RESERVES, Crew, Hero, Move
from wilddie.games.future_imperfect.rules.pot import chips_from


def tell_override(table: Table, hero: Hero | None, what: str, result: str, rule: str = "") -> None:
    table.tell(Entry(hero, what, result, rule).tone("override"))


def _must_hold(hero: Hero, colour: str, count: int) -> None:
    if hero.chips[colour] < count:
        raise Refused(f"{hero.name} has {counted(hero.chips[colour], f'{colour} chip')}")


def award(crew: Crew, fields: Fields) -> Move:
    hero = crew.hero(fields)
    chip = fields.one_of("chip", [*COLOURS, "drawn"])
    count = fields.whole("count", 1, 1 if chip == "drawn" else -20, 20)
    if count < 0:
        _must_hold(hero, chip, -count)

    def play(table: Table) -> None:
        for _ in range(count):
            colour = chip
            if chip == "drawn":
                colour = crew.pot.draw(table, hero.id, 1, f"An award for {hero.name}")[0]
            else:
                crew.pot.take(chip)
            tell_override(table, hero, "Is awarded", f"a {colour} chip", "FI-CHIP-6")
            crew.give(table, hero, colour)
        for _ in range(-count):
            crew.collect(hero, chip)
            tell_override(table, hero, "Gives back", f"a {chip} chip", "FI-CHIP-6")

    return play


def spend(crew: Crew, fields: Fields) -> Move:
    hero = crew.hero(fields)
    colour = fields.one_of("chip", COLOURS)
    _must_hold(hero, colour, 1)
    reason = fields.text("reason").strip()
    if not reason:
        raise BadInput("say what the chip is spent on, such as soaking damage")
    worth = f", worth {fields.whole('amount', 0, 0, 999)}" if fields.has("amount") else ""

    def play(table: Table) -> None:
        crew.collect(hero, colour)
        table.tell(Entry(hero, f"Spends a {colour} chip", reason + worth, "FI-CHIP-3"))

    return play


def set_counters(crew: Crew, fields: Fields) -> Move:
    hero = crew.hero(fields)
    points = fields.whole("points", hero.points, 0, hero.most_points)
    changes = [f"activation points {points}"] if fields.has("points") else []
    reserves = dict(hero.reserves)
    for key, title in RESERVES.items():
        if fields.has(key):
            if key not in reserves:
                raise Refused(f"{hero.name}'s sheet gives no {title}", hint="Type in its maximum.")
            reserves[key] = fields.whole(key, 0, 0, hero.sheet[key])
            changes.append(f"{title} {reserves[key]}")
    edge = fields.one_of("edge", hero.tracks) if fields.has("dormancy") else ""
    dormancy = fields.whole("dormancy", 0, 0, MOST_DORMANCY)
    if edge in hero.perks and not hero.perks[edge].gains_dormancy():
        raise Refused(f"{edge} never holds dormancy")
    if edge:
        changes.append(f"{edge}'s dormancy {dormancy}")
    if not changes:
        raise BadInput("say what to set: points, ct, stress, or an edge's dormancy")

    def play(table: Table) -> None:
        hero.points, hero.reserves = points, reserves
        if edge:
            hero.tracks[edge].dormancy = dormancy
        tell_override(table, hero, "Set by hand", ", ".join(changes))

    return play


def fill_pot(crew: Crew, fields: Fields) -> Move:
    pot = crew.pot
    recounted = any(fields.has(colour) for colour in COLOURS)
    chips = {colour: fields.whole(colour, pot.chips[colour], 0, 999) for colour in COLOURS}
    real = fields.flag("real") if fields.has("real") else pot.real

    def play(table: Table) -> None:
        if recounted:
            pot.counted, pot.chips, pot.owed = True, chips, chips_from({})
            held = ", ".join([f"{count} {colour}" for colour, count in chips.items()])
            tell_override(table, None, "The pot holds", held, "FI-ASK-6")
        if real != pot.real:
            pot.real = real
            drawn = "from a real bag" if real else "by the app"
            tell_override(table, None, "Chips are drawn", drawn, "FI-CHIP-4")

    return play


def change_settings(crew: Crew, fields: Fields) -> Move:
    changed: Json = {}
    for key in fields.data:
        if key in OPTIONS:
            changed[key] = fields.one_of(key, OPTIONS[key].values)
        elif key in NUMBERS:
            changed[key] = fields.whole(key, 0, 0, 20)
        elif key not in ("do", "anyway"):
            hint = suggest(str(key), [*OPTIONS, *NUMBERS])
            raise BadInput(f"there is no setting called {key!r}", hint=hint)

    def play(table: Table) -> None:
        for key, value in changed.items():
            if str(value) == crew.book.option(key):
                continue
            if key in OPTIONS:
                option = OPTIONS[key]
                tell_override(table, None, option.title, option.values[value], option.rule)
            else:
                tell_override(table, None, NUMBERS[key], str(value))
        crew.book = Book(crew.book.data, {**crew.book.changed, **changed})

    return play


def note(crew: Crew, fields: Fields) -> Move:
    text = fields.text("text").strip()
    if not text:
        raise BadInput("a note needs some text")
    return lambda table: table.note(None, text)
