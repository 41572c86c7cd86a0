"""Other ways in which a past action may have been meant, and carrying the difference forward."""

from typing import Any

from wilddie.core.data import Json
from wilddie.core.wording import capitalised
from wilddie.games.torg.rules import menu
from wilddie.games.torg.rules.fighter import CONDITIONS, Fighter
from wilddie.games.torg.rules.order import SHARING, read_order
from wilddie.games.torg.rules.state import State
from wilddie.games.torg.wording import signed

COUNTERS = ("shock", "wounds", "possibilities")
STATES = {
    "k": "K",
    "o": "knocked out",
    "prone": "prone",
    "floored": "knocked down",
    "bleeding": "bleeding",
    "exposed": "open to +3/+3",
    "forfeits": "last next round",
    "late": "acts last",
}


def amendments(fight: State, answer: Any) -> dict[str, Any]:
    if not isinstance(answer, dict) or answer.get("do") not in SHARING:
        return {}
    order = read_order(fight, answer, next((who.id for who in fight.waiting()), ""))
    choices: dict[str, Any] = {}
    for button in menu.chart_buttons(fight, order) if order.do == "attack" else []:
        stuck = button["on"] and button["implied"] and fight.book.rows[button["key"]].set == "range"
        if not button["why_not"] and not stuck:
            label = f"Not {button['name']}" if button["on"] else capitalised(button["name"])
            rows = {key: button["pressed"].get(key, []) for key in ("modifiers", "without")}
            choices[label] = {**answer, **rows}
    for add in (-3, -1, 1, 3):
        choices[f"{signed(add)} to the action"] = {**answer, "add": order.add + add}
    return choices


def amend(now: State, before: State, after: State) -> list[tuple[str, Json]]:
    changes: list[tuple[str, Json]] = []
    for old, new in zip(before.fighters, after.fighters, strict=False):
        who = now.named(old.id)
        settings, words = _settings(who, old, new)
        if settings:
            changes.append(
                (f"{who.name}: {', '.join(words)}", {"do": "set", "who": who.id, **settings})
            )
        if old.rewarded != new.rewarded or len(_cards(old)) != len(_cards(new)):
            changes += _card_changes(who, _cards(old), _cards(new))
    return changes


def _settings(who: Fighter, old: Fighter, new: Fighter) -> tuple[Json, list[str]]:
    """A state is changed only if nothing has changed it since."""
    settings: Json = {}
    words: list[str] = []
    for name in COUNTERS:
        held = getattr(who, name)
        wanted = max(held + getattr(new, name) - getattr(old, name), 0)
        if wanted != held:
            settings[name] = wanted
            words.append(f"{name} {held} → {wanted}")
    states = {name: [getattr(each, name) for each in (who, old, new)] for name in STATES}
    states |= {name: [name in each.effects for each in (who, old, new)] for name in CONDITIONS}
    for name, (held, was, wanted) in states.items():
        if held == was != wanted:
            settings[name] = wanted
            words.append(f"{'' if wanted else 'not '}{STATES.get(name, name)}")
    if who.gone == old.gone != new.gone:
        settings["gone"] = new.gone
        words.append(new.gone or f"not {old.gone}")
    return settings, words


def _cards(who: Fighter) -> list[int]:
    return who.hand + who.pool + who.subplots


def _card_changes(who: Fighter, old: list[int], new: list[int]) -> list[tuple[str, Json]]:
    unearned = [card for card in old if card not in new and card in _cards(who)]
    draw: Json = {"do": "draw", "who": who.id}
    return [
        (f"{who.name} gives back a card", {"do": "discard", "who": who.id, "card": card})
        for card in unearned
    ] + [(f"{who.name} draws a card", draw) for card in new if card not in old]
