"""The screens' words for the state of a scene."""

from wilddie.core.wording import capitalised
from wilddie.games.torg.nights import as_fight
from wilddie.games.torg.rules.fight import TorgFight
from wilddie.games.torg.rules.fighter import CONDITIONS, Fighter
from wilddie.games.torg.rules.state import State
from wilddie.games.torg.wording import signed
from wilddie.widgets.desk import Desk

Badges = list[tuple[str, str]]  # each with its tone

ACTIONS = {
    "attack": "Attack",
    "maneuver": "Maneuver",
    "trick": "Trick",
    "test": "Test",
    "taunt": "Taunt",
    "intimidate": "Intimidate",
    "defend": "Defend",
    "skill": "Use a skill",
    "aim": "Aim",
    "move": "Move",
    "first-aid": "First aid",
    "storm": "Invoke a storm",
    "task": "Work on the task",
    "restart": "Start the task again",
    "stand": "Stand up",
    "simple": "Simple action",
    "pass": "Do nothing",
}


def fight_of(desk: Desk) -> TorgFight:
    return as_fight(desk.scene)


def number_of(who: Fighter) -> str:
    """On its miniature. The first of a kind may have come alone, with no number in its name."""
    return who.name.removeprefix(who.sheet["name"]).strip() or "1"


def conditions(fight: State, who: Fighter) -> Badges:
    """What the card gives a whole side is left to the card."""
    if who.out:
        return [(capitalised(who.status()), "bad")] + [("Bleeding", "bad")] * (
            who.bleeding and not who.gone
        )
    bad = {
        "Bleeding": who.bleeding,
        "Disconnected": who.disconnected,
        "Knocked down" if who.floored else "Prone": who.prone or who.floored,
        "Open to +3/+3": who.exposed,
        "Acts last": who.late,
        "Last next round": who.forfeits,
        f"Reality −{who.adds_lost}": who.adds_lost,
        **{name.title(): name in who.effects for name in CONDITIONS if name != "up"},
    }
    good = {
        "In a storm": who.duelling,
        "Up": "up" in who.effects,
        "Haste": who.hasted,
        f"Defending {signed(who.guard)}": who.stance,
        f"Aiming at {fight.named(who.aim).name if who.aim else ''}": who.aim,
        "Waiting to strike": who.held,
        "Critical moment": who.critical,
        **{f"{name[:3].upper()} +{boost}": True for name, boost in who.boosts.items()},
    }
    return [
        (words, tone)
        for tone, listed in (("warn", bad), ("accent", good))
        for words, holds in listed.items()
        if holds
    ]


def skill_values(who: Fighter) -> dict[str, str]:
    """By name: the skills that they have, then the attributes."""
    skills = [who.book.skill(name) for name in [*who.sheet.get("skills", {}), *who.attributes]]
    return {skill.name: f"{capitalised(skill.name)} {who.value(skill)}" for skill in skills}
