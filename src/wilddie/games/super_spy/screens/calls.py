"""Reading a round of fire from one line, as faces or as it would be said: `2 hits, 1 wound`."""

import re
from dataclasses import dataclass
from typing import cast

from wilddie.core.data import Json
from wilddie.core.play import Play
from wilddie.core.wording import counted
from wilddie.errors import BadInput
from wilddie.games.super_spy.rules.casualties import CHECK as MORALE_CHECK
from wilddie.games.super_spy.rules.casualties import FORCED_BACK, PINNED, translated
from wilddie.games.super_spy.rules.shot import CLOSE, DEFENSIVE, FIRE
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import Unit

LONGEST = 1000
TEST, ATTACK, DEFENCE, CHART, CHECK = "test", "attack", "defence", "wound chart", "check"

_OPPOSED = {
    TEST: "reaction test",
    ATTACK: f"(extra )?({FIRE}|{DEFENSIVE}|{CLOSE})",
    DEFENCE: "(extra )?defence( extra)?",
    CHART: "chart",
}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = rf"([0-9]{{1,2}}|an?|{'|'.join(_NUMBERS)})\s*"
_GAP = re.compile(r"(?:[\s,;/+.]|\b(?:and|then)\b)*")
_FACE = re.compile(r"[\s,;+]*([0-9]{1,3})\b(?!\s*(?:hit|wound|down|success))")
_FIRST = re.compile(r"([^/,;]+?)(?: goes| fires| is| was)? first\b")
_HITS = re.compile(rf"{_COUNT}(?:hits?|down)\b|(hits?)\b|miss(?:e[sd])?\b")
_SUCCESSES = re.compile(rf"{_COUNT}success(?:es)?\b")
_WOUNDS = re.compile(rf"{_COUNT}wounds?\b")
_DOWN = re.compile(r"(?:(?:he|she|it|they)(?:\W?s|\W?re| is| are) )?(?:all )?(?:down|out|dead)\b")
_EFFECT = re.compile(r"(?:pinned|forced back|morale check|unhurt)\b")
_EFFECTS = {"pinned": PINNED, "forced back": FORCED_BACK, "morale check": MORALE_CHECK}
_PASSES = re.compile(r"(?:holds?|pass(?:e[sd])?)\b")
_FAILS = re.compile(r"(?:fail(?:s|ed)?|pinned)\b")
_HOW = {
    TEST: "or say who was first",
    ATTACK: "or say: miss, 2 hits, 1 wound, he's down",
    DEFENCE: "to be paired with the attack's",
    CHART: "or say: 1 wound, pinned, forced back, morale check, unhurt, he's down",
    CHECK: "or say: holds, fails, 3 successes",
}


@dataclass
class Awaited:
    """Real dice that a round of fire waits for. `other` is the unit itself for a check."""

    kind: str
    unit: Unit
    other: Unit
    roll: Json

    def title(self) -> str:
        return f"{self.unit.name}: {self.roll['title']}"

    def how(self) -> str:
        count = len(self.roll["dice"])
        return f"Type {counted(count, 'face')}, {_HOW[self.kind]}."


@dataclass
class Reading:
    """`play` is where the `answers` lead, and `told` says how each was understood."""

    play: Play
    answers: list[str]
    told: list[str]


def awaited(play: Play, since: Play | None = None) -> Awaited | None:
    """With `since`, only a roll of the action that was then under way."""
    question = play.question
    if question is None or question["kind"] != "dice":
        return None
    if since is not None and not _same_action(play, since):
        return None
    units = {unit.id: unit for unit in cast(Skirmish, play.shared_scene()).units}
    unit, purpose, roll = units.get(question["who"]), question["purpose"], question["rolls"][0]
    if unit is None:
        return None
    if purpose == "morale" or purpose.startswith("quality check "):
        return Awaited(CHECK, unit, unit, roll)
    what, _, other = purpose.rpartition(" ")
    for kind, pattern in _OPPOSED.items():
        if other in units and re.fullmatch(pattern, what):
            return Awaited(kind, unit, units[other], roll)
    return None


def asked_next(play: Play, since: Play) -> str:
    """Any question that the action stops at, which no line can answer."""
    question = play.question
    return question["prompt"] if question and _same_action(play, since) else ""


def _same_action(play: Play, since: Play) -> bool:
    return bool(play.data["mark"]["counts"] == since.data["mark"]["counts"])


def says_who_was_first(line: str) -> bool:
    return _FIRST.match(line.strip().lower()) is not None


def may_call(play: Play, wanted: Awaited) -> bool:
    """An outcome stands for both sides' dice, so both must be on the table."""
    real, other = play.data["real_dice"], wanted.other
    return wanted.kind not in (TEST, ATTACK) or other.id in real or other.side in real


def read_line(start: Play, line: str) -> Reading:
    """Each part answers the next roll. It may stop early, but none of it may be left over."""
    if len(line) > LONGEST:
        raise BadInput("that is too long for a round of fire")
    reading, rest = Reading(start, [], []), line.lower()
    while rest := _GAP.sub("", rest, count=1):
        wanted = awaited(reading.play, start)
        if wanted is None:
            asked = asked_next(reading.play, start)
            hint = f"Stop there, for a question: {asked}" if asked else "The action ends before it."
            raise BadInput(f"no roll is left for {rest[:40]!r}", hint=hint)
        answer, said, after = _faces(wanted, rest) or _call(reading, wanted, rest)
        reading.play = reading.play.answer(answer)
        reading.answers.append(answer)
        if after == rest:
            _require_chart(reading.play, start, wanted)
        else:
            reading.told.append(f"{wanted.unit.name}, {wanted.kind}: {said}")
        if _DOWN.fullmatch(said):
            _require_down(reading.play, wanted)
        rest = after
    return reading


def _faces(wanted: Awaited, rest: str) -> tuple[str, str, str] | None:
    """A pool's faces may run on into the next pool's, but not across a `/`."""
    faces: list[str] = []
    count = len(wanted.roll["dice"])
    while len(faces) < count and (found := _FACE.match(rest)):
        faces.append(found[1])
        rest = rest[found.end() :]
    if 0 < len(faces) < count:
        raise BadInput(f"{wanted.title()} has only {len(faces)} typed", hint=wanted.how())
    return (" ".join(faces), " ".join(faces), rest) if faces else None


def _call(reading: Reading, wanted: Awaited, rest: str) -> tuple[str, str, str]:
    """The answer, the words that gave it, and what is left."""
    found: tuple[str, re.Match[str] | None] | None = None
    if wanted.kind == TEST:
        found = _who_was_first(wanted, rest)
    elif wanted.kind == ATTACK:
        found = _hits(wanted, rest)
    elif wanted.kind == CHART and (results := _results(wanted.unit, wanted.other, rest)):
        found = " ".join(_within(wanted, results[0])), results[1]
    elif wanted.kind == CHECK:
        # Further along a line, hits are the next attack's, and the check has been left out.
        found = _check(rest, alone=not reading.answers)
    if found is None:
        raise BadInput(f"{rest[:40]!r} does not fit {wanted.title()}", hint=wanted.how())
    if not may_call(reading.play, wanted):
        raise BadInput(f"the app rolls for {wanted.other.name}", hint="Type the faces.")
    answer, words = found
    return (answer, words[0], rest[words.end() :]) if words else (answer, "", rest)


def _who_was_first(wanted: Awaited, rest: str) -> tuple[str, re.Match[str]] | None:
    found = _FIRST.match(rest)
    if found is None:
        return None
    said, names = found[1].strip(), [unit.name.lower() for unit in (wanted.unit, wanted.other)]
    meant = [name for name in names if name == said] or [name for name in names if said in name]
    if len(meant) != 1:
        hint = f"Say {wanted.unit.name} first, or {wanted.other.name} first."
        raise BadInput(f"it is not clear who {said[:40]!r} is", hint=hint)
    return "first" if meant[0] == names[0] else "second", found


def _hits(wanted: Awaited, rest: str) -> tuple[str, re.Match[str] | None] | None:
    """What hits did to a Name implies the fewest that could, and is kept for its chart."""
    target = wanted.other
    if found := _HITS.match(rest):
        hits = _count(found[1]) if found[1] else int(bool(found[2]))
    elif target.profile.named and (results := _results(target, wanted.unit, rest)):
        hits = len(results[0])
    elif found := _DOWN.match(rest):
        hits = target.standing
    else:
        return None
    return " ".join(_within(wanted, ["hit"] * hits)) or "miss", found


def _results(name: Unit, attacker: Unit, rest: str) -> tuple[list[str], re.Match[str]] | None:
    """The fewest results on the wound chart that do what was said."""
    effects = {translated(r, attacker): r for r in ("killed", "serious", "light", "ok")}
    if found := _WOUNDS.match(rest):
        wounds = _count(found[1])
        wanted = [(2, "")] * (wounds // 2) + [(1, "")] * (wounds % 2) or [(0, "")]
    elif found := _DOWN.match(rest):
        wanted = [(2, "")] * ((name.wounds + 1) // 2)
    elif found := _EFFECT.match(rest):
        wanted = [(0, _EFFECTS.get(found[0], ""))]
    else:
        return None
    if not all(effect in effects for effect in wanted):
        raise BadInput(f"{found[0]!r} is not something that {attacker.name} can do to a Name")
    return [effects[effect] for effect in wanted], found


def _check(rest: str, alone: bool) -> tuple[str, re.Match[str]] | None:
    if found := _PASSES.match(rest):
        return "all hit", found
    if found := _FAILS.match(rest):
        return "all miss", found
    found = _SUCCESSES.match(rest) or (_HITS.match(rest) if alone else None)
    return (f"{_count(found[1])} hits", found) if found and found[1] else None


def _within(wanted: Awaited, results: list[str]) -> list[str]:
    if len(results) > len(wanted.roll["dice"]):
        raise BadInput(f"{wanted.title()} cannot do so much")
    return results


def _require_chart(play: Play, start: Play, attack: Awaited) -> None:
    then = awaited(play, start)
    if then is None or then.kind != CHART:
        raise BadInput(f"say how many hits {attack.unit.name} scored")


def _require_down(play: Play, wanted: Awaited) -> None:
    victim = wanted.unit if wanted.kind == CHART else wanted.other
    if cast(Skirmish, play.shared_scene()).unit(victim.id).able():
        raise BadInput(f"{wanted.title()} cannot put {victim.name} down")


def _count(word: str) -> int:
    return int(word) if word.isdigit() else _NUMBERS.index(word) if word in _NUMBERS else 1
