"""Words that the screens, the printed sheet and the reference share."""

from wilddie.games.torg.rules.charts import BONUSES, die_total_for
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.rules.gear import Weapon

RESULTS = {
    "flurry": "Two actions each.",
    "inspiration": "Shock, K and O are cleared, and each hero draws a card.",
    "up": "One more die on the action, counting as at least 10.",
    "break": "A damaged villain who hurts no hero this round runs or gives up.",
    "confused": "Pooled cards cannot be used.",
    "fatigued": "2 shock each.",
    "setback": "No harm can be done to the other side, and the GM may add a mishap.",
    "stymied": "The first extra roll of an action is lost.",
    "unskilled": "Bare attributes replace skills, with fewer roll-agains.",
    **dict.fromkeys(
        ("taunt", "test", "trick", "intimidate"),
        "A villain who succeeds at this takes a card from the target's pool.",
    ),
}
EFFECTS = {
    "action": "+3 to the bonus of a roll",
    "adrenalin": "+3 Dexterity, Strength or Toughness for a round",
    "willpower": "+3 Perception or Mind for a round",
    "presence": "+3 Charisma or Spirit for a round",
    "coup": "+3 damage",
    "hero": "One extra possibility",
    "drama": "One extra possibility, or 3 to keep when the adventure ends",
    "haste": "One more action, at any moment",
    "leadership": "Pass on or discard two cards, and refill the hand",
    "master-plan": "Take the card that was just discarded",
    "monologue": "Hostilities pause for a round",
    "escape": "The party gets away, if this is first in the pool",
    "glory": "After a die total of 60, the award grows by 3",
    "alertness": "Spot what would have been missed",
    "connection": "Know someone useful nearby",
    "idea": "The GM gives a hint",
    "campaign": "A subplot becomes permanent",
    "opponent-fails": "An action against this hero fails",
    "second-chance": "Try a failed action again",
    "rally": "Everyone may discard, and refills their hand",
    "seize": "Keep this drama card for another round, or replace a new one",
    "supporter": "+3 to another hero's bonus",
    "subplot": "A story, worth 1 possibility an act",
}
FURTHER_BONUS = "Each further 5 on the die adds 1."


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def bonus_chart() -> list[list[str]]:
    bonuses = [*dict.fromkeys(BONUSES), 8, 9, 10, 11]
    return [
        ["Die from", *[str(die_total_for(bonus)) for bonus in bonuses]],
        ["Bonus", *map(signed, bonuses)],
    ]


def defences(who: Fighter) -> str:
    dodge, close = (who.value(who.defence_skill(ranged)) for ranged in (True, False))
    return f"Dodge {dodge} · close {close} · Tough {who.toughness()}"


def weapon_figures(who: Fighter, weapon: Weapon) -> str:
    """Such as `fire combat 14, damage 15, 3-10/25/40 m`."""
    damage = weapon.damage(who.attribute("strength"))
    parts = [f"{weapon.skill.name} {who.value(weapon.skill)}", f"damage {damage}"]
    if weapon.ranges:
        parts.append("{:g}-{:g}/{:g}/{:g} m".format(*weapon.ranges))
    return ", ".join(parts + ["automatic"] * weapon.automatic)
