"""A hero's pool, hand and subplots: playing, pooling and trading."""

from collections.abc import Callable
from functools import partial

from wilddie.core.data import Json
from wilddie.core.viewer import Viewer
from wilddie.core.wording import capitalised
from wilddie.games.torg.rules import menu
from wilddie.games.torg.rules.cardplay import ON_A_ROLL
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.rules.hands import BOOSTERS
from wilddie.games.torg.rules.state import State
from wilddie.games.torg.screens.words import fight_of
from wilddie.games.torg.wording import EFFECTS
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, close_popup, popup

HEAPS = {"pool": "Pool", "hand": "Hand", "table": "Subplots", "": "Play a card from the real hand"}


def cards_popup(desk: Desk, id: str) -> None:
    def act(act: Json) -> None:
        # A card that asks a question must not hide it.
        if desk.act({"who": id, **act}) and act["do"] in ("play", "draw"):
            close_popup(body)

    def refresh() -> None:
        fight = fight_of(desk)
        heroes = [hero for hero in fight.fighters if hero.id == id]
        panel.show_one(holding(fight, heroes[0], None) if heroes else None)

    with popup(f"{fight_of(desk).named(id).name}: cards").classes("tg-wide") as body:
        panel = Rows(partial(draw_holding, act))
        desk.on_change(refresh)
        if fight_of(desk).tracked:
            with box("wd-row"):
                Tap("Draw a card", partial(act, {"do": "draw"}), icon="add", look="quiet")


def holding(fight: State, hero: Fighter, viewer: Viewer | None) -> Json:
    """Each card, with the `acts` that its buttons make and the `trades` that it is open to.

    With no `viewer` it is the GM's.
    """
    cards, gm = menu.cards(fight, hero), viewer is None
    friends = [f for f in fight.present(True) if viewer is None or viewer.sees(f.id)]
    for card in cards:
        card["acts"] = _acts(fight, hero, card, gm)
        card["trades"] = _trades(fight, hero, friends, card, gm)
    return {
        "gm": gm,
        "cards": cards,
        "tracked": fight.tracked,
        "rounds": not fight.over,
        "critical": not hero.critical_used and not fight.over,
        "stories": hero.stories + hero.lasting,
    }


def _acts(fight: State, hero: Fighter, card: Json, gm: bool) -> dict[str, Json]:
    effect, number = card["effect"], card["card"]
    if effect == "subplot":
        rule = {"do": "subplot", "card": number}
        return {"Take it up": {**rule, "accept": True}, "Turn it down": rule} if gm else {}
    acts: dict[str, Json] = {}
    if not card["why_not"]:
        play = {"do": "play", "effect": effect}
        raised = [name for name, booster in BOOSTERS.items() if booster == effect]
        acts = {name[:3].upper(): {**play, "attribute": name} for name in raised} or {"Play": play}
    if card["where"] == "hand" and not fight.over and (gm or hero.may_pool):
        acts["Pool"] = {"do": "pool", "card": number}
    if gm and number:
        acts["Discard"] = {"do": "discard", "card": number}
    return acts


def _trades(
    fight: State, hero: Fighter, friends: list[Fighter], card: Json, gm: bool
) -> dict[str, Json]:
    if card["where"] not in (("pool", "hand") if fight.over else ("pool",)) or hero.duelling:
        return {}
    trade = {"do": "trade", "card": card["card"], "ask": not gm}
    return {
        f"{friend.name}'s {fight.book.cards[number].name}": {
            **trade,
            "with": friend.id,
            "for": number,
        }
        for friend in friends
        if friend is not hero and not friend.duelling
        for number in friend.pool + (friend.hand if fight.over and gm else [])
    }


def draw_holding(act: Callable[[Json], object], held: Json) -> None:
    for where, title in HEAPS.items():
        cards = [card for card in held["cards"] if card["where"] == where]
        if cards:
            heading(title)
            with box("tg-hand").props("role=group") as heap:
                heap.props["aria-label"] = title
                for card in cards:
                    _draw_card(act, card)
        elif where == "pool" and held["tracked"] and held["rounds"]:
            text("Nothing is pooled. A hero pools one card a round, after acting.", "wd-muted")
    if held["tracked"] and not held["cards"] and not held["rounds"]:
        text("No cards yet. The GM deals them, or else the first fight does.", "wd-muted")
    if not held["tracked"]:
        text("Cards that change a roll or a blow are buttons on its result.", "wd-muted")
    if held["stories"]:
        text(f"Subplots in play: {', '.join(held['stories'])}", "wd-muted")
    with box("wd-row"):
        if held["critical"]:
            Tap("Declare a critical moment", partial(act, {"do": "critical"}), icon="flash_on")
        if held["gm"] and not held["tracked"]:
            Tap("Take up a subplot", partial(act, {"do": "subplot", "accept": True}))
            Tap("Turn down a subplot", partial(act, {"do": "subplot"}))


def _draw_card(act: Callable[[Json], object], card: Json) -> None:
    with box("tg-face").props("role=group") as face:
        face.props["aria-label"] = card["name"]
        text(card["name"], tag="strong")
        text(EFFECTS[card["effect"]], "tg-small")
        if card["why_not"] and card["where"] != "hand":
            on_a_roll = card["effect"] in ON_A_ROLL
            why = (
                "Play it with its button on a result."
                if on_a_roll
                else capitalised(card["why_not"])
            )
            text(why, "wd-muted tg-small")
        with box("wd-row tg-compact"):
            for label, made in card["acts"].items():
                Tap(label, partial(act, made))
            if card["trades"]:
                Tap("Trade", partial(_trade, act, card))


def _trade(act: Callable[[Json], object], card: Json) -> None:
    def swap(made: Json) -> None:
        close_popup(body)
        act(made)

    with popup(f"Trade {card['name']} for") as body, box("wd-row"):
        for label, made in card["trades"].items():
            Tap(label, partial(swap, made))
