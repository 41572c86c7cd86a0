"""Powers in words, for sheets, the reference and screens."""

from wilddie.core.data import Json
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.powers.arcana import arcana_of, points_of
from wilddie.games.savage.rules.powers.book import ROUNDS_A_MINUTE, Power, automated, duration_text
from wilddie.games.savage.rules.powers.points import points_text
from wilddie.games.savage.rules.powers.spells import borne_by
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import RANKS, Rules

BY_THE_GM = "It is paid for and timed, and the GM applies it."


def range_text(power: Power) -> str:
    if power.cone:
        return str(power.data["area"]).title()
    times = power.data.get("range_times", 1) * power.data.get("reach", 1)
    if "bands" in power.data:
        return "/".join(str(inches * times) for inches in power.data["bands"])
    return power.range.title() + (f" ×{times}" if times > 1 else "")


def power_figures(power: Power) -> str:
    """Such as `1 PP, Smarts ×2, instant`."""
    return f"{power.cost} PP, {range_text(power)}, {duration_text(power.duration)}"


def left_to_the_gm(data: Json) -> str:
    if not automated(data):
        return BY_THE_GM
    return f"For the GM: {data['by_hand']}" if "by_hand" in data else ""


def power_text(rules: Rules, name: str) -> str:
    data = rules.data["powers"][name]
    parts = [
        f"{power_figures(Power(rules, name, []))}.",
        data.get("text", ""),
        left_to_the_gm(data),
    ]
    return " ".join(filter(None, parts))


def power_article(rules: Rules, name: str) -> str:
    data = rules.data["powers"][name]
    forms = [
        f"{form} ({power_figures(Power(rules, name, [form]))})" for form in data.get("forms", {})
    ]
    options = [
        f"{option} +{each.get('cost', 0)}" for option, each in data.get("options", {}).items()
    ]
    options += [f"each further target +{data['more']}"] if "more" in data else []
    parts = [
        f"Comes with {data['edge']}."
        if "edge" in data
        else f"{data.get('rank', RANKS[0]).title()}.",
        power_text(rules, name),
        f"Forms: {'; '.join(forms)}." if forms else "",
        f"Options: {', '.join(options)}." if options else "",
    ]
    return " ".join(filter(None, parts))


def arcana_text(profile: Profile) -> str:
    """Such as `Magic (Spellcasting), 10 Power Points`."""
    arcana = arcana_of(profile)
    skill = arcana.data.get("skill", "a skill for each power")
    parts = [f"{arcana.background} ({skill})" if arcana.background else ""]
    return ", ".join(filter(None, [*parts, points_text(arcana.most) if arcana.most else ""]))


def unplayed(profile: Profile) -> list[str]:
    """The powers on a sheet whose effect the rules do not apply."""
    arcana, listed = arcana_of(profile), profile.rules.data.get("powers", {})
    return [k.text for k in arcana.powers if not automated(listed[k.name])] + arcana.unknown


def casting_text(casting: Json) -> str:
    backgrounds = [
        f"{name} ({each.get('skill', 'a skill for each power')}, {each['points']} PP, "
        f"{each['powers']} to start)"
        for name, each in casting.get("backgrounds", {}).items()
    ]
    shaken = [name for name, each in casting.get("backgrounds", {}).items() if each.get("backlash")]
    options = [
        f"{name} +{each.get('cost', 0)}" for name, each in casting.get("options", {}).items()
    ]
    notes = {
        "Casting is an action, and a 4 on the arcane skill succeeds.": True,
        f"A failure costs only {casting.get('failure_cost')}.": "failure_cost" in casting,
        "A critical failure brings Fatigue and ends the caster's powers.": casting[
            "critical_backlash"
        ],
        f"A natural 1 on the skill die Shakes a caster of {' or '.join(shaken)}.": shaken,
        "Each point left unpaid is -1, and makes any failure critical.": casting["shorting"],
        f"Backgrounds: {'; '.join(backgrounds)}.": backgrounds,
        f"Modifiers for any power: {', '.join(options)}.": options,
    }
    return " ".join(note for note, holds in notes.items() if holds)


def upkeep_text(casting: Json) -> str:
    renewal = duration_text(casting["renews_for"]) if casting["renews_for"] else "as long again"
    by_damage = casting["disruption"] == "damage"
    notes = {
        f"A power that runs out can be kept up for {renewal}, usually at 1 PP a target.": True,
        f"Each running power is {casting['maintaining']:+d} on casting.": casting["maintaining"],
        "A damaged caster rolls the arcane skill against the damage, or loses them all.": by_damage,
        "A caster who is Shaken, Stunned or wounded rolls Smarts or loses them.": not by_damage,
        f"An hour brings back {points_text(casting['recharge'])}.": True,
        "None return while a power is kept up.": casting["upkeep_stops_recharge"],
    }
    return " ".join(note for note, holds in notes.items() if holds)


def power_badges(field: Field, fighter: Fighter) -> list[tuple[str, str]]:
    most = arcana_of(fighter.profile).most if fighter.profile.casts else 0
    badges = [(f"{points_of(fighter)}/{most} PP", "")] if most else []
    for spell in borne_by(field, fighter):
        if "patch" in spell and "until" not in spell:  # a stranger's, as a player sees it
            continue
        name = f"Lingering {spell['power']}" if "lingers" in spell else spell["power"]
        badges.append((name + _left(field, spell), "warn" if spell.get("hostile") else "good"))
    badges += [(f"In {s['power']}", "") for s in field.spells if fighter.id in s.get("inside", [])]
    return list(dict.fromkeys(badges))


def _left(field: Field, spell: Json) -> str:
    if "until" not in spell:
        return ""
    rounds = spell["until"] - field.round + 1
    if rounds > 2 * ROUNDS_A_MINUTE:
        return f", {round(rounds / ROUNDS_A_MINUTE)} min"
    return f", {rounds} rounds" if rounds > 1 else ", last round"
