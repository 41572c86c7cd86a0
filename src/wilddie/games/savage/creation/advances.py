"""Advances: back to the new character, then forward one Advance at a time."""

from wilddie.core.data import Json, slug, suggest
from wilddie.core.problems import Problem
from wilddie.core.wording import counted
from wilddie.games.savage.creation import buying_off
from wilddie.games.savage.creation.character import Character, cite, die, same, sentences
from wilddie.games.savage.creation.choices import remarks
from wilddie.games.savage.creation.requirements import why_closed
from wilddie.games.savage.experience import LEGENDARY, advances_for, rank_at, xp_for
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, RANKS, Feature, Rules


def when_new(now: Character, advances: list[Json]) -> Character:
    """The character before any Advance. What the sheet does not show cannot be taken off it."""
    new = now.copy()
    new.rank, new.taken_at = 0, {}
    new.hindrances = buying_off.when_new(now, advances)
    for advance in reversed(advances):
        for key in _traits(new, advance):
            if key in new.steps:
                new.steps[key] = max(new.steps[key] - 1, min(new.steps[key], new.floor(key)))
        if "edge" in advance:
            held = _on_sheet(new, advance["edge"])
            new.edges = [edge for edge in new.edges if edge is not held]
    new.steps = {key: step for key, step in new.steps.items() if not new.skill(key).get("free")}
    return new


def problems(new: Character, now: Character, sheet: Json) -> list[Problem]:
    advances = sheet.get("advances", [])
    found = _experience(new.rules, sheet)
    then = new.copy()
    raised_at: list[int] = []
    paid: list[Feature] = []
    for number, advance in enumerate(advances, 1):
        then.rank = rank_at(number)
        reasons = []
        if len(advance) != 1:
            kinds = "an edge, an attribute or skills"
            if then.rules.data["creation"]["buy_off_hindrances"]:
                kinds = "an edge, an attribute, skills or less of a hindrance"
            reasons.append(_illegal(then, f"It must buy one thing: {kinds}."))
        if "hindrance" in advance and (why := buying_off.pay(then, advance["hindrance"], paid)):
            reasons.append(_illegal(then, why))
        if "edge" in advance:
            reasons += _edge(then, now, advance["edge"])
        if "attribute" in advance:
            reasons += _attribute(then, advance["attribute"], number, raised_at)
            raised_at.append(number)
        reasons += _skills(then, advance.get("skills", []))
        for key in _traits(then, advance):
            if then.step(key) >= (most := then.ceiling(key)):
                cause = f"{then.label(key)} is already {die(most)}, where it stops."
                reasons.append(_illegal(then, f"{cause} Buy something else.", "ceiling"))
            then.steps[key] = then.step(key) + 1
        lead = f"Advance {number} ({RANKS[then.rank].title()}):"
        found += [Problem(r.level, r.rule, f"{lead} {r.message}") for r in reasons]
    found += [_illegal(now, cause) for cause in buying_off.disagreements(now, paid)]
    return found + _disagreements(then, now)


def _illegal(character: Character, cause: str, topic: str = "advance") -> Problem:
    return Problem("error", cite(character.rules, topic), cause)


def _traits(character: Character, advance: Json) -> list[str]:
    """The keys of the traits that it raises. A name that means nothing raises none."""
    rules = character.rules
    keys = [
        rules.trait_key(name)
        for name in advance.get("skills", [])
        if rules.skill(name) and rules.skill(name).get("free") != "fixed"
    ]
    attribute = slug(advance.get("attribute", ""))
    return [*keys, attribute] if attribute in ATTRIBUTES else keys


def _on_sheet(character: Character, text: str) -> Feature | None:
    bought = character.rules.feature("edges", text)
    matches = (e for e in reversed(character.edges) if same(e, bought.name, bought.choice))
    return next(matches, None)


def _experience(rules: Rules, sheet: Json) -> list[Problem]:
    taken, xp, rule = len(sheet.get("advances", [])), sheet.get("xp"), cite(rules, "experience")
    earned = sheet.get("advances_earned", taken if xp is None else advances_for(xp))
    by_xp = xp is not None and "advances_earned" not in sheet
    if earned == taken:
        return []
    if earned > taken:
        cause = (
            f"{f'{xp} XP earn' if by_xp else 'It has earned'} {counted(earned, 'Advance')}, and "
            f"the sheet lists {taken}. Whatever is not under `advances` is judged as bought at "
            "creation."
        )
        return [Problem("warning", rule, cause)]
    cause = f"The sheet lists {counted(taken, 'Advance')}, but has earned {earned}. Correct that"
    if by_xp:
        cause = (
            f"It takes {xp_for(taken)} XP to earn {counted(taken, 'Advance')}, and the sheet has "
            f"{xp}. Correct `xp`"
        )
    return [Problem("error", rule, f"{cause}, or take an Advance back.")]


def _edge(then: Character, now: Character, text: str) -> list[Problem]:
    rules = then.rules
    edge, held = rules.feature("edges", text), _on_sheet(now, text)
    if held and not edge.choice:
        edge = held
    found = why_closed(then, edge) or remarks(rules, edge)
    if not held and not any(edge.name in rules.replaced_by("edges", e.name) for e in now.edges):
        found.append(_illegal(then, f"{edge.name} is not on the sheet. Add it to `edges`."))
    if slug((edge.data or {}).get("category", "")) == "background":
        cause = f"{edge.name} is a Background Edge. It may be taken late, so tell the GM how."
        found.append(Problem("notice", cite(rules, "background"), cause))
    then.edges.append(edge)
    then.taken_at[edge.name] = then.rank
    return found


def _attribute(then: Character, name: str, number: int, raised_at: list[int]) -> list[Problem]:
    if slug(name) not in ATTRIBUTES:
        return [
            _illegal(then, sentences(f"{name} is not an attribute.", suggest(name, ATTRIBUTES)))
        ]
    if not raised_at or rank_at(raised_at[-1]) < then.rank:
        return []
    if then.rank == LEGENDARY and raised_at[-1] < number - 1:
        return []
    limit = "every other Advance" if then.rank == LEGENDARY else "once in each rank"
    cause = f"An attribute may be raised only {limit}, and Advance {raised_at[-1]} raised one."
    return [_illegal(then, f"{cause} Buy something else.", "attribute_advance")]


def _skills(then: Character, names: list[str]) -> list[Problem]:
    found, new_is_cheap = [], then.rules.data["creation"]["new_skill_is_cheap"]
    if len({then.rules.trait_key(name) for name in names}) < len(names):
        return [_illegal(then, "The two skills must be different.")]
    for name in names:
        skill, label, step = then.skill(name), then.label(name), then.step(name)
        if not skill:
            hint = suggest(name, then.rules.data["skills"])
            found.append(
                _illegal(then, sentences(f"These rules have no skill called {name}.", hint))
            )
            continue
        linked = then.linked(name)
        cheap = step < then.step(linked) and (step > 0 or new_is_cheap)
        if skill.get("free") == "fixed":
            cause = f"{label} cannot be bought: it follows {linked.title()}. Buy something else."
            found.append(_illegal(then, cause, "free_skills"))
        elif len(names) > 1 and not cheap:
            state = f"at {die(step)}, not below {linked.title()}" if step else "a new skill"
            found.append(
                _illegal(then, f"{label} is {state}, so it takes a whole Advance of its own.")
            )
        elif len(names) == 1 and cheap:
            cause = f"{label} is below {linked.title()}, so a second such skill may rise with it."
            rule = cite(then.rules, "unspent") or cite(then.rules, "advance")
            found.append(Problem("warning", rule, cause))
    return found


def _disagreements(played: Character, now: Character) -> list[Problem]:
    """Where replaying the Advances does not end at the dice on the sheet."""
    found = []
    for key in {**now.steps, **played.steps}:
        label, skill, due = now.label(key), now.skill(key), played.step(key)
        shown = now.steps.get(key) or now.step(key)
        if shown == due:
            continue
        if not skill.get("free") or now.step(key) < due:
            cause = f"The Advances bring {label} to {die(due)}, but the sheet has it {die(shown)}."
            found.append(_illegal(now, f"{cause} Show each trait as it stands now."))
            continue
        rises = "only Advances raise it" if skill["free"] == "advances" else "cannot be bought"
        cause = (
            f"{label} is written {die(shown)}, but it is free at the {skill['attribute'].title()} "
            f"die and {rises}. Write {die(due)}."
        )
        found.append(
            Problem("error" if shown > due else "warning", cite(now.rules, "free_skills"), cause)
        )
    return found
