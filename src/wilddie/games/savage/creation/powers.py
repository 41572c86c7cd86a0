"""A caster's background, powers and Power Points (SC-POWER-1, SA-POWER-1 and 4)."""

from wilddie.core.data import suggest
from wilddie.core.problems import Problem
from wilddie.core.wording import counted
from wilddie.games.savage.creation.character import cite, listed, sentences
from wilddie.games.savage.experience import rank_at
from wilddie.games.savage.rules.powers.arcana import arcana_of, background_named, figure_from
from wilddie.games.savage.rules.powers.book import Known, casting_of
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import RANKS, Rules


def rank_of(rules: Rules, power: str) -> int:
    return RANKS.index(rules.data["powers"][power].get("rank", RANKS[0]))


def learnt(profile: Profile) -> list[Known]:
    """Without those that come with an Edge."""
    listed = profile.rules.data.get("powers", {})
    return [known for known in arcana_of(profile).powers if "edge" not in listed[known.name]]


def slots(profile: Profile) -> list[int]:
    """The rank at which each of its powers could be chosen, highest first."""
    arcana, late = arcana_of(profile), []
    for number, advance in enumerate(profile.sheet.get("advances", []), 1):
        if "edge" in advance:
            edge = profile.rules.feature("edges", advance["edge"])
            first = figure_from(edge, "arcane-background") is not None
            count = arcana.data.get("powers", 0) if first else figure_from(edge, "more-powers")
            late += [rank_at(number)] * (count or 0)
    return sorted([*late, *[0] * arcana.slots], reverse=True)[: arcana.slots]


def why_not_learn(profile: Profile, power: str = "") -> str:
    """What is wrong with its choice of powers, were this one added."""
    rules, open_to = profile.rules, slots(profile)
    names = [known.name for known in learnt(profile)] + [power] * bool(power)
    if len(names) > len(open_to):
        most = counted(len(open_to), "power")
        return f"It can know {most}, not {len(names)}. Drop one, or take an Edge that gives more."
    names.sort(key=lambda name: -rank_of(rules, name))
    for name, rank in zip(names, open_to, strict=False):
        if rank_of(rules, name) > rank:
            needed = RANKS[rank_of(rules, name)].title()
            return f"{name} can be learnt only with an Advance at {needed} rank. Choose another."
    return ""


def unskilled(profile: Profile) -> list[Problem]:
    """For any sheet."""
    arcana = arcana_of(profile)
    skills = dict.fromkeys(arcana.skill(known.name) for known in arcana.powers)
    lacking = [skill for skill in skills if not profile.trait(skill).trained]
    causes = []
    if lacking:
        wanted = listed(lacking) if arcana.background else "an arcane skill"
        causes.append(f"Its powers are cast untrained. Give it {wanted}.")
    if arcana.powers and not arcana.most:
        causes.append("It has powers but no Power Points. Give it `power_points`.")
    return [Problem("warning", cite(profile.rules, "powers"), cause) for cause in causes]


def problems(profile: Profile) -> list[Problem]:
    rules, arcana = profile.rules, arcana_of(profile)
    if not profile.can.arcane_background:
        return []
    found = _background(profile)
    for text in arcana.unknown:
        hint = suggest(text, rules.data.get("powers", {})) or "Ask the GM to add it to a rule pack."
        found.append(("error", sentences(f"These rules have no power called {text}.", hint)))
    for known in arcana.powers:
        edge = rules.data["powers"][known.name].get("edge")
        if edge and not any(feature.name == edge for feature in profile.features):
            found.append(("error", f"{known.name} comes only with {edge}. Take it out."))
    if arcana.background:
        left = arcana.slots - len(learnt(profile)) - len(arcana.unknown)
        if cause := why_not_learn(profile):
            found.append(("error", cause))
        elif left > 0:
            found.append(("warning", f"{counted(left, 'power')} can still be chosen."))
        if arcana.most != arcana.earned:
            cause = f"Its Power Points come to {arcana.earned}, not {arcana.most}. Write that."
            found.append(("error" if arcana.most > arcana.earned else "warning", cause))
    return [Problem(level, cite(rules, "powers"), cause) for level, cause in found]


def _background(profile: Profile) -> list[tuple[str, str]]:
    rules, plays_as = profile.rules, arcana_of(profile).background
    known = list(casting_of(rules).get("backgrounds", {}))
    for edge in profile.features:
        unknown = edge.choice and not background_named(rules, edge.choice)
        if figure_from(edge, "arcane-background") is not None and unknown:
            cause = f"These rules have no Arcane Background called {edge.choice}."
            if plays_as:
                return [("warning", f"{cause} By its skill, it plays as {plays_as}.")]
            return [("error", f"{cause} Choose {listed(known, 'or')}.")]
    return []
