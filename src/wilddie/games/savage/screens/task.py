"""A trait roll with its own procedure, its table of modifiers and its circumstances."""

from collections.abc import Callable
from functools import partial

from wilddie.core.data import Json
from wilddie.games.savage.evening.seats import open_tasks
from wilddie.games.savage.rules.facts import CIRCUMSTANCES
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.orders import ATTITUDES, FLAGS
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import ATTRIBUTES
from wilddie.games.savage.rules.skills import GUARDS_DICE
from wilddie.games.savage.rules.tasks import (
    ONE_BY_ONE,
    TASKS,
    circumstances_for,
    situations_table,
    trait_of,
)
from wilddie.games.savage.screens.field import field_of
from wilddie.widgets.controls import flipped, labelled, stepper, switches
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup, typing_box
from wilddie.widgets.trait_rolls import Trait

USUAL_GUARD = 6  # the sides of the Notice die


def trait_labels(profile: Profile) -> dict[str, str]:
    """Attributes, then the skills that it has, then the rest of the pack's."""
    listed = [
        name.lower()
        for name, skill in profile.rules.data["skills"].items()
        if not skill.get("replaced_by")
    ]
    traits = {profile.trait(name).key: name for name in [*listed, *profile.skills.values()]}
    names = sorted(traits.values(), key=lambda name: (not profile.trait(name).trained, name))
    labels = {}
    for name in [*ATTRIBUTES, *names]:
        trait = profile.trait(name)
        labels[name] = f"{trait.name} {trait.rating}" if trait.trained else trait.name
    return labels


def traits_of(profile: Profile) -> list[Trait]:
    return [
        Trait(label, {"do": "roll", "trait": name}, profile.trait(name).trained)
        for name, label in trait_labels(profile).items()
    ]


def skill_labels(profile: Profile) -> dict[str, str]:
    labels = trait_labels(profile).items()
    return {profile.trait(name).key: label for name, label in labels if name not in ATTRIBUTES}


def task_popup(desk: Desk, actors: list[str], as_action: Json | None = None) -> None:
    """With `as_action`, the start of an order, it takes the turn. Otherwise it takes no time."""
    field = field_of(desk)
    fighter = field.by_id[actors[0]]
    start = as_action or {"do": "roll", "actors": actors[:1]}
    order: Json = {**start, "task": "roll", "trait": "notice"}
    tasks = {
        name: task.label
        for name, task in TASKS.items()
        if not task.behaviour or getattr(fighter.can, task.behaviour)
        if desk.gm or name in open_tasks(field, as_action is not None)
    }

    def choose(name: str, value: object) -> None:
        if name in ("task", "trait"):
            kept: Json = {key: order[key] for key in ("task", "trait", "secret") if key in order}
            order.clear()
            order.update({**start, **kept})
            if value == "sneak":
                order["amount"] = USUAL_GUARD
        order[name] = value
        panel.show_one(
            {key: value for key, value in order.items() if key not in ("climate", "damage")}
        )

    def flip(name: str, item: str) -> None:
        if item == "group":
            order["actors"] = actors if item not in order.get(name, []) else start["actors"]
        choose(name, flipped(order.get(name, []), item))

    def draw(_: Json) -> None:
        name, task = order["task"], TASKS[order["task"]]
        with labelled("Roll"):
            picker(tasks, name, partial(choose, "task"))
        if not task.trait:
            with labelled("Trait"):
                traits = trait_labels(fighter.profile)
                trait_picker(fighter.profile, traits, order["trait"], partial(choose, "trait"))
        trait = trait_of(field.rules, name) or order["trait"]
        rows = field.rules.situations(situations_table(field, name, trait))
        ticks = {
            "situations": {row: f"{row} {term.amount:+d}" for row, term in rows.items()},
            "circumstances": _circumstances(field, order),
            "flags": {flag: FLAGS[flag] for flag in task.asks if flag in FLAGS},
        }
        if not field.rules.long_jumps:
            ticks["flags"].pop("upward", None)
        if actors[1:] and name not in ONE_BY_ONE:
            ticks["flags"]["group"] = FLAGS["group"]
        if any(ticks.values()):
            with labelled("Applies"):
                for key, labels in ticks.items():
                    switches(labels, order.get(key, []), partial(flip, key))
        particulars(task.asks)
        with labelled("Modifier"):
            stepper(
                "Modifier", order.get("modifier", 0), partial(choose, "modifier"), -20, 20 * desk.gm
            )
            if desk.gm and not as_action:
                secret = order.get("secret", False)
                switches(
                    {"secret": "In secret"}, ["secret"] * secret, partial(choose, value=not secret)
                )
        helpers = {
            ally.id: ally.name
            for ally in field.standing
            if ally.side == fighter.side
            and ally.id not in actors
            and ally.profile.acts
            and (ally.profile.trait(trait).trained or field.rules.support)
        }
        if helpers and task.trait not in ("vigor", "spirit"):
            with labelled("Helped by"):
                switches(helpers, order.get("helpers", []), partial(flip, "helpers"))

    def particulars(asks: list[str]) -> None:
        watched = [f for f in field.fighters if f.profile.modifiers.get("observed")]
        others = field.fighters if "target" in asks else watched * (order["task"] == "roll")
        if "guards" in asks:
            others = [other for other in field.standing if other.id not in actors]
        if others:
            with labelled("The guard" if "guards" in asks else "Whom"):
                names = {
                    "": "Someone else" if "guards" in asks else "Nobody",
                    **{other.id: other.name for other in others},
                }
                picker(
                    names,
                    "".join(order.get("targets", [])),
                    lambda id: choose("targets", [id] * bool(id)),
                )
        if (
            "guards" in asks
            and not order.get("targets")
            and {"active", "close"} & {*order.get("flags", [])}
        ):
            with labelled("Their Notice"):
                dice = {sides: f"d{sides}" for sides in GUARDS_DICE}
                Segments("Their Notice", dice, order["amount"], partial(choose, "amount"))
        if "aids" in asks:
            with labelled("Which skill"):
                skills = skill_labels(fighter.profile).items()
                new = {key: name for key, name in skills if not fighter.profile.trait(key).trained}
                picker(new, order.get("aids", ""), partial(choose, "aids"))
        if "attitude" in asks:
            with labelled("They are"):
                moods = {mood: mood.capitalize() for mood in ATTITUDES}
                Segments(
                    "Attitude", moods, order.get("attitude", "neutral"), partial(choose, "attitude")
                )
        charges = {c["number"]: f"Number {c['number']}" for c in field.charges if not c["spent"]}
        if "charge" in asks and charges:
            with labelled("Charge"):
                numbers = {0: "Another", **charges}
                Segments("Charge", numbers, order.get("charge", 0), partial(choose, "charge"))
        if "minutes" in asks:
            with labelled("Minutes on trap"):
                stepper("Minutes", order.get("amount", 0), partial(choose, "amount"), 0, 3)
        for key, label in (("climate", "Climate"), ("damage", "The charge's damage, such as 4d6")):
            if key in asks and (desk.gm or key == "climate"):
                typed = typing_box(label, value=order.get(key, ""))
                typed.on_value_change(lambda event, key=key: order.update({key: event.value or ""}))

    def roll() -> None:
        if desk.answer(dict(order)) if as_action else desk.act(dict(order)):
            close_popup(body)

    with popup(f"{fighter.name} rolls") as body:
        panel = Rows(draw)
        choose("task", "roll")
        Tap("Roll it", roll, key="Enter", icon="casino", look="primary").classes("sw-sticks")


def _circumstances(field: Field, order: Json) -> dict[str, str]:
    fighter = field.by_id[order["actors"][0]]
    names = circumstances_for(fighter, order["task"], order["trait"])
    if any(field.by_id[id].profile.modifiers.get("observed") for id in order.get("targets", [])):
        names += ["remembering", "disguise"]
    if any(leader.profile.for_troops.get("stealth") for leader in field.leaders):
        names += ["ambush"] * (order["task"] == "sneak")
    return {name: CIRCUMSTANCES[name].capitalize() for name in names}


def trait_picker(
    profile: Profile, labels: dict[str, str], picked: str, pick: Callable[[str], object]
) -> None:
    """The skills that it lacks are folded away."""
    lacking = {key: name for key, name in labels.items() if key and not profile.trait(key).trained}
    picker({key: name for key, name in labels.items() if key not in lacking}, picked, pick)
    if lacking:
        with box("wd-fold wd-wide", "details") as fold:
            fold.props["open"] = picked in lacking
            text("Unskilled", tag="summary")
            with box("wd-row"):
                picker(lacking, picked, pick)


def picker(labels: dict[str, str], picked: str, pick: Callable[[str], object]) -> None:
    for key, label in labels.items():
        Tap(label, partial(pick, key)).press(key == picked).classes("sw-compact")
