"""The reference's articles on rules that only some packs switch on."""

from wilddie.core.evening import Article
from wilddie.games.savage.rules.powers.book import casting_of
from wilddie.games.savage.rules.rulebook import Rules


def optional_rules(rules: Rules) -> list[Article]:
    topics = {"Rolling": _rolling(rules), "Fighting": _fighting(rules), "Harm": _harm(rules)}
    return [
        Article(topic, title, text, rule)
        for topic, rows in topics.items()
        for holds, title, rule, text in rows
        if holds
    ]


Row = tuple[object, str, str, str]


def _rolling(rules: Rules) -> list[Row]:
    points = casting_of(rules).get("benny_points", 0)
    uses = {
        "A benny rerolls damage, and the best total stands.": rules.benny_rerolls_damage,
        "One buys another initiative card before anyone acts.": rules.benny_draws_card,
        f"One restores {points} Power Points.": points,
        "A Joker gives one to each Wild Card on its side.": rules.jokers_give_bennies,
    }
    more = " ".join(words for words, holds in uses.items() if holds)
    return [
        (more, "More on bennies", "SA-BEN-1", more),
        (
            rules.critical_failures_stand,
            "Critical failures",
            "SA-BEN-2",
            "A critical failure cannot be rerolled, and one that comes up on a reroll stands.",
        ),
        (
            rules.support,
            "Supporting",
            "SA-TEST-2",
            "An action and a fitting skill roll give an ally +1, or +2 on a raise, up to +4 in "
            "all. A critical failure gives -2.",
        ),
    ]


def _fighting(rules: Rules) -> list[Row]:
    terms = rules.terms
    return [
        (
            rules.repeat_actions,
            "Several actions",
            "SA-ACT-1",
            f"Declare up to {rules.most_actions} actions, which may be the same one. Only one may "
            "be a limited action, such as Frenzy or Sweep.",
        ),
        (
            rules.tests,
            "Tests",
            "SA-TEST-1",
            "Roll a fitting skill against the attribute that it is linked to. A win leaves the "
            "foe Distracted or Vulnerable, and a raise Shaken as well.",
        ),
        (
            rules.entangling_grapples,
            "Grappling",
            "SA-MELEE-6",
            "Win opposed Athletics to Entangle a foe. A raise or a second win Binds. Breaking "
            "free takes Athletics or Strength: one step on a success, and free on a raise.",
        ),
        (
            rules.push,
            "Push",
            "SA-MELEE-8",
            'Win opposed Strength or Athletics to move a foe 1", or 2" on a raise. It rolls '
            "Athletics or falls prone.",
        ),
        (
            rules.aim_ignores,
            "Aiming",
            "SA-RANGE-1",
            f"After a turn of Aiming, the first shot gets {terms.aim.amount:+d} or ignores "
            f"{rules.aim_ignores} points of range, cover, Called Shot, Scale and speed.",
        ),
        (
            rules.scale,
            "Size and Scale",
            "SA-SIZE-1",
            "Scale is -6 at Size -4, -4 at -3, -2 at -2, +2 from 4, +4 from 8 and +6 from 12. An "
            "attack adds the target's Scale and takes off the attacker's. Each step above "
            "normal gives a wound and an inch of Reach.",
        ),
    ]


def _harm(rules: Rules) -> list[Row]:
    distracted, vulnerable = rules.terms.distracted.amount, rules.terms.vulnerable.amount
    return [
        (
            distracted and vulnerable,
            "Distracted and Vulnerable",
            "SA-COND-distracted",
            f"The Distracted roll at {distracted:+d}. Actions against the Vulnerable get "
            f"{vulnerable:+d}. Each lasts until the victim's next turn ends.",
        ),
        (
            distracted and vulnerable,
            "Stunned",
            "SA-COND-stunned",
            "You fall prone, are Distracted and Vulnerable, and cannot move or act. A Vigor roll "
            "as your turn begins ends it.",
        ),
        (
            rules.entangling_grapples,
            "Entangled and Bound",
            "SA-COND-bound",
            "The Entangled cannot move and are Vulnerable. The Bound are Distracted too, and can "
            "do nothing physical but break free.",
        ),
        (
            rules.injuries,
            "Injuries",
            "SC-INJURY",
            "Incapacitation brings an injury: permanent on a failure, until the wounds heal on a "
            "success, and for a day on a raise.",
        ),
        (
            rules.healing_can_wound,
            "Slow healing",
            "SA-HEAL-1",
            "Healing takes 10 minutes for each wound that the patient has. A critical failure "
            "adds one.",
        ),
    ]
