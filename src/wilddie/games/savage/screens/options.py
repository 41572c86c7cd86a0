"""The less usual things that can be declared with an attack."""

from functools import partial

from wilddie.games.savage.evening.seats import GM_FLAGS
from wilddie.games.savage.rules.facts import CIRCUMSTANCES
from wilddie.games.savage.rules.orders import FLAGS
from wilddie.games.savage.screens.declarations import (
    CALLED,
    RECKLESS,
    attack_flags,
    called_shots,
    dice_range,
    most_more,
    other_hands,
)
from wilddie.games.savage.screens.draft import Draft
from wilddie.widgets.controls import flipped, labelled, stepper, switches
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup


def options_text(draft: Draft) -> str:
    chosen = {**draft.chosen, "second": draft.second(), "rate": draft.rate()}
    said = [FLAGS[flag] for flag in draft.flags()]
    said += [CIRCUMSTANCES[name] for name in draft.circumstances()]
    words = {
        "called": f"Called Shot: {CALLED[chosen.get('called', '')].lower()}",
        "obstacle": f"behind {chosen.get('obstacle', '').lower()}",
        "situations": f"moving at {''.join(chosen.get('situations', []))}",
        "second": f"and {chosen.get('second')}",
        "dice": f"{chosen.get('dice')} {'templates' if draft.mode() == 'suppress' else 'dice'}",
        "rate": f"Rate of Fire {chosen['rate']}",
        "more": f"{chosen.get('more')} more to follow",
        "modifier": f"{chosen.get('modifier', 0):+d} to hit",
        "damage_modifier": f"{chosen.get('damage_modifier', 0):+d} damage",
        "bystanders": "bystanders",
    }
    return ", ".join(said + [phrase for name, phrase in words.items() if chosen.get(name)])


def attack_options(draft: Draft) -> None:
    def choose(name: str, value: object) -> None:
        draft.choose(name, value)
        panel.show_one(repr(draft.chosen))

    def flip(name: str, item: str) -> None:
        if item in RECKLESS:
            draft.chosen[name] = [f for f in draft.flags() if f == item or f not in RECKLESS]
        draft.flip(name, item)
        panel.show_one(repr(draft.chosen))

    def draw(_: str) -> None:
        fighter, weapon, chosen = draft.actors()[0], draft.weapon(), draft.chosen
        flags = attack_flags(draft.field, fighter, weapon, draft.mode())
        flags = [flag for flag in flags if draft.desk.gm or flag not in GM_FLAGS]
        with labelled("Declare"):
            switches({f: FLAGS[f] for f in flags}, chosen.get("flags", []), partial(flip, "flags"))
        if possible := draft.open_circumstances():
            ticked = draft.circumstances()
            with labelled("It is"):
                names = {name: CIRCUMSTANCES[name].capitalize() for name in possible}
                switches(names, ticked, lambda name: choose("circumstances", flipped(ticked, name)))
        with labelled("Called Shot"):
            places = called_shots(draft.field)
            Segments("Called Shot", places, chosen.get("called", ""), partial(choose, "called"))
        if others := other_hands(draft.weapons(), weapon, draft.mode()):
            with labelled("Other hand"):
                names = {"": "No", **{name: name for name in others}}
                Segments("Other hand", names, draft.second(), partial(choose, "second"))
        if draft.rate() and weapon.rof > 1:
            with labelled("Rate of Fire"):
                stepper("Rate of Fire", draft.rate(), partial(choose, "rate"), 1, weapon.rof)
        usual, most = dice_range(fighter, weapon, draft.mode())
        if most > 1:
            label = "Templates" if draft.mode() == "suppress" else "Dice"
            with labelled(label):
                stepper(label, chosen.get("dice", usual), partial(choose, "dice"), 1, most)
        for label, name, low, high in (
            ("To hit", "modifier", -20, 20 * draft.desk.gm),
            ("Damage", "damage_modifier", -20, 20 * draft.desk.gm),
            ("More actions", "more", 0, most_more(draft.field, fighter)),
        ):
            if low < high:
                with labelled(label):
                    stepper(label, chosen.get(name, 0), partial(choose, name), low, high)
        if not weapon.melee and (speeds := draft.field.rules.situations("speed")):
            with labelled("Its speed"):
                names = {"": "Slower", **{name: name for name in speeds}}
                speed = "".join(chosen.get("situations", []))
                Segments("Its speed", names, speed, lambda n: choose("situations", [n] * bool(n)))
        if not weapon.melee:
            with labelled("Cover is"):
                names = {"": "Solid", **{n: n for n in draft.field.rules.situations("obstacle")}}
                Segments("Cover is", names, chosen.get("obstacle", ""), partial(choose, "obstacle"))
            with box("wd-fold", "details") as fold:
                fold.props["open"] = bool(chosen.get("bystanders"))
                text("Bystanders next to the target", tag="summary")
                with labelled("Beside it"):
                    near = {f.id: f.name for f in draft.field.standing if f is not fighter}
                    switches(near, chosen.get("bystanders", []), partial(flip, "bystanders"))
        with labelled("Targets"):
            everyone = bool(chosen.get("everyone"))
            wider = Tap("Show friends and the fallen", partial(choose, "everyone", not everyone))
            wider.press(everyone).classes("wd-tick")

    with popup("Attack options") as body:
        panel = Rows(draw)
        panel.show_one(repr(draft.chosen))
        Tap("Done", partial(close_popup, body), key="Enter", look="primary").classes("sw-sticks")
