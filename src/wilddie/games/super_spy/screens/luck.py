"""The log's latest offer of each kind, a row to each unit, where it cannot scroll out of sight."""

from functools import partial

from wilddie.core.wording import capitalised
from wilddie.games.super_spy.screens.words import fight_of
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Action, Tap, close_popup, popup

EXTRA_ATTACK = "extra attack on "
MOST_TARGETS = 2  # any more, and all but the first go in a popup

Offers = dict[str, str]  # the key for each label


def luck_buttons(desk: Desk) -> None:
    def button(whose: str, label: str, take: Action, key: str = "") -> None:
        short = label.replace(EXTRA_ATTACK, "attack ").replace("reaction test", "test")
        tap = Tap(capitalised(short), take, key=key, look="offer")
        tap.props.update({"aria-label": f"{whose}: {label}", "title": f"{whose}: {label}"})

    def choose(whose: str, offers: Offers) -> None:
        def take(key: str) -> None:
            close_popup(body)
            desk.take(key)

        with popup(f"{whose}: spend Luck") as body:
            for label, key in offers.items():
                Tap(capitalised(label), partial(take, key), look="offer")

    def draw(row: tuple[str, list[tuple[str, str]], bool]) -> None:
        whose, offers, newest = row
        attacks = [label for label, _ in offers if label.startswith(EXTRA_ATTACK)]
        folded = attacks[1:] if len(attacks) > MOST_TARGETS else []
        with box("spy-offers"):
            text(whose, "wd-heading")
            for n, (label, key) in enumerate(offers):
                if label not in folded:
                    button(whose, label, partial(desk.take, key), "k" * (newest and not n))
            if folded:
                others = {label: key for label, key in offers if label in folded}
                button(whose, "attack another…", partial(choose, whose, others))

    def refresh() -> None:
        names = {unit.id: unit.name for unit in fight_of(desk).units}
        found: dict[str, Offers] = {}
        for entry in reversed(desk.log()):
            for offer in entry.get("offers", []):
                whose = names.get(offer["who"], offer["who"])
                label = offer["label"].removeprefix("Luck: ").removeprefix(f"{whose}: ")
                label = label.removesuffix(f" by {whose}")
                found.setdefault(whose, {}).setdefault(label, offer["key"])
        rows.show(
            {
                whose: (whose, sorted(offers.items(), key=lambda o: EXTRA_ATTACK in o[0]), not n)
                for n, (whose, offers) in enumerate(found.items())
            }
        )

    rows = Rows(draw).classes("spy-luck").props('role=group aria-label="Spend Luck"')
    desk.on_change(refresh)
