"""Tests, Support and Inspire: with which skill, at whom, and to help with what."""

from functools import partial

from wilddie.core.data import Json
from wilddie.games.savage.rules.contests import ROUSING, VERBAL
from wilddie.games.savage.rules.facts import CIRCUMSTANCES
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.physique import amount
from wilddie.games.savage.rules.tasks import circumstances_for
from wilddie.games.savage.screens.draft import Draft
from wilddie.games.savage.screens.task import picker, skill_labels, trait_labels, trait_picker
from wilddie.widgets.controls import flipped, labelled, stepper, switches
from wilddie.widgets.parts import text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, close_popup, popup

TITLES = {"test": "Test", "support": "Support", "inspire": "Inspire"}
USUAL_TESTS = ("athletics", "fighting", "shooting", "intimidation", "taunt")
_ADVICE = {
    "test": "A win leaves the foe Distracted or Vulnerable, and a raise also Shakes.",
    "support": "A success gives +1 and a raise +2, until the ally's next turn ends.",
    "inspire": "A Battle roll Supports every Extra under command, on one trait.",
}


def contest_popup(draft: Draft, do: str) -> None:
    field, actors = draft.field, draft.actors()
    fighter = actors[0]
    others = {
        other.id: other.name
        for other in field.standing
        if other.profile.acts and other not in actors and do != "inspire"
        if (other.side == fighter.side) == (do == "support")
    }
    order = draft.base(do)
    if do == "inspire":
        order["aids"] = "fighting"
    else:
        aimed_at = [target.id for target in draft.targets() if target.id in others]
        order["targets"] = (aimed_at or list(others))[:1]
        usual = USUAL_TESTS if do == "test" else ("persuasion",)
        order["trait"] = max(usual, key=partial(_skill_at, fighter))

    def most() -> int:
        return _most_targets(fighter, do, field.rules.trait_key(order["trait"]), len(others))

    def relevant() -> list[str]:
        return circumstances_for(fighter, "roll", order.get("trait", "battle"))

    def choose(name: str, value: object) -> None:
        order[name] = value
        order["circumstances"] = [
            each for each in order.get("circumstances", []) if each in relevant()
        ]
        if others:
            order["targets"] = order["targets"][-most() :]
        panel.show_one(dict(order))

    def flip(id: str) -> None:
        choose("targets", flipped(order["targets"], id) or [id])

    def draw(_: Json) -> None:
        if others:
            with labelled("Whom").props("role=group aria-label=Whom"):
                if most() > 1:
                    switches(others, order["targets"], flip)
                else:
                    picker(others, order["targets"][0], flip)
            with labelled("With").props("role=group aria-label=With"):
                skills = skill_labels(fighter.profile)
                trait_picker(fighter.profile, skills, order["trait"], partial(choose, "trait"))
        if do != "test":
            ally = (field.by_id[order["targets"][0]] if others else fighter).profile
            aids = {name: ally.trait(name).name for name in trait_labels(ally)}
            with labelled("Helps with").props('role=group aria-label="Helps with"'):
                aids = {"": "Their next action", **aids} if do == "support" else aids
                trait_picker(ally, aids, order.get("aids", ""), partial(choose, "aids"))
        if names := relevant():
            with labelled("Applies").props("role=group aria-label=Applies"):
                labels = {name: CIRCUMSTANCES[name].capitalize() for name in names}
                on = order.get("circumstances", [])
                switches(labels, on, lambda name: choose("circumstances", flipped(on, name)))
        with labelled("Modifier"):
            change = partial(choose, "modifier")
            stepper("Modifier", order.get("modifier", 0), change, -20, 20 * draft.desk.gm)

    def roll() -> None:
        close_popup(body)
        draft.give(dict(order))

    with popup(f"{fighter.profile.name if actors[1:] else fighter.name}: {TITLES[do]}") as body:
        text(_ADVICE[do], "wd-muted")
        panel = Rows(draw)
        panel.show_one(dict(order))
        Tap("Roll it", roll, key="Enter", icon="casino", look="primary").classes("sw-sticks")


def _skill_at(fighter: Fighter, skill: str) -> int:
    trait = fighter.profile.trait(skill)
    return trait.rating.step if trait.trained else 0


def _most_targets(fighter: Fighter, do: str, skill: str, everyone: int) -> int:
    if do == "test":
        return everyone if fighter.can.rabble_rouser and skill in VERBAL else 1
    return max(1, amount(fighter.can.work_the_room) if skill in ROUSING else 0)
