"""Everything that a figure can do with its turn besides a plain attack."""

from functools import partial

from wilddie.core.data import Json
from wilddie.errors import Forbidden
from wilddie.games.savage.rules.facts import CIRCUMSTANCES
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.hands import is_kept, melee_weapon
from wilddie.games.savage.rules.limits import offered
from wilddie.games.savage.rules.tasks import circumstances_for
from wilddie.games.savage.rules.vehicles import figure_of
from wilddie.games.savage.screens.contest import TITLES, USUAL_TESTS, contest_popup
from wilddie.games.savage.screens.declarations import gaits, most_more
from wilddie.games.savage.screens.draft import Draft
from wilddie.games.savage.screens.task import skill_labels, task_popup
from wilddie.widgets.controls import flipped, labelled, stepper, switches
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup

TESTS_OF_WILL = {"taunt": "taunt", "intimidate": "intimidation"}  # each order's skill


def more_actions(draft: Draft) -> None:
    def give(order: Json) -> None:
        more = {"more": draft.chosen["more"]} if draft.chosen.get("more") else {}
        said = {"circumstances": ticked} if ticked and order["do"] in TESTS_OF_WILL else {}
        close_popup(body)
        draft.give({**order, **more, **said})

    def tick(name: str) -> None:
        ticked[:] = flipped(ticked, name)
        saying.show_one(ticked[:])

    def elsewhere(opener: partial[None]) -> None:
        close_popup(body)
        opener()

    def follow(more: int) -> None:
        draft.choose("more", more)
        further.show_one(more)

    def go(gait: str) -> None:
        close_popup(body)
        draft.choose("gait", gait)

    field, fighter = draft.field, draft.actors()[0]
    most = most_more(field, fighter)
    ticked: list[str] = []
    sayable = {
        name: CIRCUMSTANCES[name].capitalize()
        for skill in TESTS_OF_WILL.values()
        for name in circumstances_for(fighter, "roll", skill)
    }
    with popup(
        f"{fighter.profile.name if draft.actors()[1:] else fighter.name}: other actions"
    ) as body:
        for title, orders in _menu(draft).items():
            judged = [(label, order, draft.objection(order)) for label, order in orders.items()]
            possible = [row for row in judged if row[2] is None or isinstance(row[2], Forbidden)]
            if not possible:
                continue
            with labelled(title).props("role=group") as row:
                row.props["aria-label"] = title
                for label, order, objection in possible:
                    tap = Tap(label, partial(give, order))
                    if objection:
                        tap.classes("sw-barred").props["title"] = objection.cause
                if title == "Move" and not draft.field.space.mapped:
                    Tap("Withdraw…", partial(elsewhere, partial(_withdraw, draft)))
            if sayable and "Taunt" in orders:
                with labelled("Test of Will"):
                    saying: Rows[list[str]] = Rows(lambda on: switches(sayable, on, tick))
                    saying.show_one([])
        if field.space.mapped and (ways := gaits(field, fighter)):
            with labelled("Drag it"):
                names = {"": "As usual", **{name: name for name in ways}}
                Segments("Drag it", names, draft.chosen.get("gait", ""), go)
        with labelled("Skills"):
            alone = all(f in draft.actors() for f in field.standing if f.side == fighter.side)
            for do, label in TITLES.items():
                if offered(field, fighter)[do] and (do == "test" or not alone):
                    Tap(f"{label}…", partial(elsewhere, partial(contest_popup, draft, do)))
            opener = partial(task_popup, draft.desk, [fighter.id], draft.base("task"))
            Tap("Use a skill…", partial(elsewhere, opener))
        if most:
            with labelled("Then"):
                further: Rows[int] = Rows(lambda n: stepper("More actions", n, follow, 0, most))
                further.show_one(draft.chosen.get("more", 0))
                text("more actions this turn, each a penalty on all of them", "wd-muted")


def _menu(draft: Draft) -> dict[str, dict[str, Json]]:
    field, fighter, base = draft.field, draft.actors()[0], draft.base
    menu: dict[str, dict[str, Json]] = {}
    if draft.targets():
        menu.update(_against(draft, draft.targets()[0]))
    held = [foe for foe in field.standing if foe.held_by == fighter.id]
    menu["Grapple"] = {
        "Break free": base("escape"),
        **{f"Crush {foe.name}": {**base("crush"), "targets": [foe.id]} for foe in held},
        **({"Let go": base("release")} if held else {}),
    }
    menu["Nerve"] = {"Calm down": base("calm"), "Take a drink": base("drink")}
    menu["Defence"] = {"Defend": base("defend"), "Full Defense": base("full-defense")}
    postures = {"prone": "Drop prone", "crouch": "Crouch", "stand": "Stand up"}
    del postures["prone" if fighter.prone else "crouch" if fighter.crouching else "stand"]
    menu["Move"] = {"Run": base("run"), **{label: base(do) for do, label in postures.items()}}
    menu["Kit"] = _kit_orders(draft)
    menu["Vehicles"] = _vehicle_orders(draft)
    menu["First aid"] = {
        f"{task.capitalize()} {patient.name}": {
            **base("task"),
            "task": task,
            "targets": [patient.id],
        }
        for patient in field.fighters
        for task in ("stabilise", "heal")
        if patient.side == fighter.side and (task == "stabilise" or fighter.can.medic)
    }
    menu["Helpless"] = {
        f"Finish off {foe.name}": {**base("finish"), "targets": [foe.id]}
        for foe in field.fighters
        if foe.side != fighter.side
        and foe.profile.acts
        and (foe.paralysed or (foe.out and foe.profile.wild))
    }
    return menu


def _kit_orders(draft: Draft) -> dict[str, Json]:
    field, fighter, chosen = draft.field, draft.actors()[0], draft.weapon()
    held, draw = (fighter.readied().index, fighter.off_hand), draft.base("draw")
    orders: dict[str, Json] = {}
    for weapon in draft.weapons():
        named = {"weapon": weapon.name}
        if is_kept(weapon) and weapon.index not in held:
            orders[f"Draw {weapon.name}"] = {**draw, **named}
        pair = weapon is not chosen and all(
            is_kept(w) and not w.two_hands for w in (chosen, weapon)
        )
        if pair and weapon.index not in held and chosen is fighter.readied():
            orders[f"Draw {weapon.name}, off hand"] = {**draw, **named, "flags": ["off-hand"]}
        elif pair and weapon.index not in held and chosen.index not in held:
            both = {"weapon": chosen.name, "second": weapon.name}
            orders[f"Draw {chosen.name} and {weapon.name}"] = {**draw, **both}
        if weapon.counted and field.holder(fighter, weapon).ammo[weapon.index] < weapon.load:
            orders[f"Reload {weapon.name}"] = {**draft.base("reload"), **named}
    if is_kept(fighter.readied()) or fighter.off_hand >= 0:
        orders["Empty both hands"] = {**draw, "weapon": fighter.profile.unarmed.name}
    return orders


def _against(draft: Draft, target: Fighter) -> dict[str, dict[str, Json]]:
    field, fighter, base = draft.field, draft.actors()[0], draft.base
    disarm, skills = draft.attack("disarm"), skill_labels(fighter.profile)
    orders = {"Aim": base("aim")}
    if not field.rules.tests:
        orders["Trick (Agility)"] = {**base("trick"), "trait": "agility"}
        orders["Trick (Smarts)"] = {**base("trick"), "trait": "smarts"}
        stated = {"distance": draft.chosen["distance"]} if "distance" in draft.chosen else {}
        orders.update({do.capitalize(): {**base(do), **stated} for do in TESTS_OF_WILL})
        if fighter.can.sucker_punch and not (
            field.space.mapped or field.space.adjacent(fighter, target)
        ):
            for do in TESTS_OF_WILL:
                orders[f"{do.capitalize()} in melee"] = {**base(do), "distance": 0.0}
    orders.update(Grapple=base("grapple"), Push=base("push"))
    if not field.space.mapped:
        orders["Push with a run-up"] = {**base("push"), "flags": [*draft.flags(), "run-up"]}
    if field.rules.wounding_disarms:
        for called, place in (("arms", "arm"), ("hand", "hand"), ("small", "weapon")):
            orders[f"Disarm: the {place}"] = {**disarm, "called": called}
    else:
        orders["Disarm"] = disarm
    if fighter.can.expert_disarm:
        orders["Expert Disarm"] = base("expert-disarm")
    if fighter.can.weapon_trap:
        blade = {**base("disarm"), "weapon": melee_weapon(field, fighter).name}
        trap = disarm if draft.weapon().melee else blade
        orders["Weapon Trap"] = {**trap, "flags": [*draft.flags(), "trap"]}
    tests = {skills[key]: {**base("test"), "trait": key} for key in USUAL_TESTS if key in skills}
    return {
        title: {label: {**order, "targets": [target.id]} for label, order in row.items()}
        for title, row in ((f"Test {target.name}", tests), (target.name, orders))
    }


def _vehicle_orders(draft: Draft) -> dict[str, Json]:
    field, fighter = draft.field, draft.actors()[0]
    vehicle = field.vehicle_of(fighter)
    if vehicle is None:
        return {
            f"Board {each.name}": {**draft.base("board"), "targets": [each.id]}
            for each in field.fighters
            if each.profile.vehicle is not None
        }
    fastest = min(
        figure_of(vehicle, "top_speed"), vehicle.speed + figure_of(vehicle, "acceleration")
    )
    speeds = sorted({0, vehicle.speed // 2, fastest} - {vehicle.speed})
    return {
        **{f'Speed {n}"' if n else "Stop": {**draft.base("drive"), "amount": n} for n in speeds},
        "Get out": draft.base("dismount"),
    }


def _withdraw(draft: Draft) -> None:
    field, fighter, order = draft.field, draft.actors()[0], draft.base("withdraw")
    order["targets"] = [foe.id for foe in field.next_to(fighter)]
    foes = {foe.id: foe.name for foe in field.standing if foe.side != fighter.side}

    def flip(name: str, item: str) -> None:
        order[name] = flipped(order.get(name, []), item)
        panel.show_one(order)

    def draw(shown: Json) -> None:
        with labelled("In melee with"):
            switches(foes, shown["targets"], partial(flip, "targets"))
        with box("wd-row"):
            switches({"defend": "While Defending"}, shown.get("flags", []), partial(flip, "flags"))
            Tap("Withdraw", leave, key="Enter", look="primary")

    def leave() -> None:
        close_popup(body)
        draft.desk.answer(order)

    with popup(f"{fighter.name} withdraws") as body:
        text(
            "Each of these gets a free attack. An Edge that denies one denies the first.",
            "wd-muted",
        )
        panel = Rows(draw)
        panel.show_one(order)
