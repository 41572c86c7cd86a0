"""Reading what people type after rolling real dice: faces, totals, or words such as `3 hits`."""

import re
from typing import Final

from wilddie.core.data import Json
from wilddie.core.rolls import Die, Roll
from wilddie.core.wording import counted
from wilddie.errors import BadInput

HIGHEST: Final = 999

_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_FILLER: Final = ("a", "an", "and", "he", "she", "it", "they", "s", "re", "is", "are", "with")
_SYNONYMS: Final = {
    "success": "hit",
    "successes": "hit",
    "misses": "miss",
    "fail": "miss",
    "failure": "miss",
    "dead": "down",
    "out": "down",
}


class MoreDice(Roll):
    """The dice that a regrade has added to a roll. Words still stand for the whole roll."""

    def __init__(self, whole: Roll, dice: list[Die]) -> None:
        super().__init__(whole.who, whole.purpose, dice, False)
        self.whole = whole

    def title(self) -> str:
        count = len(self.dice)
        return f"{count} more {'die' if count == 1 else 'dice'} for {self.whole.title()}"

    def results(self) -> int:
        return self.whole.results()

    def words(self) -> dict[str, int]:
        return self.whole.words()


def describe_roll(roll: Roll, name: str) -> Json:
    """What a prompt shows. `need` is on the dice alone, with the modifiers already taken off."""
    return {
        "who": roll.who,
        "name": name,
        "title": roll.title(),
        "dice": [die.save() for die in roll.dice],
        "summed": roll.summed,
        "bonus": roll.bonus,
        "need": roll.need - roll.bonus if roll.step or roll.need else None,
        "step": roll.step,
        "words": list(roll.words()),
    }


def read_typed(text: str, rolls: list[Roll]) -> list[Json]:
    """One record for each roll, holding its `faces`, a `total`, or the words `said`."""
    if len(text) > 2000:
        raise BadInput("that is too long for a roll")
    if re.search(r"[^\W\d]", text):
        return _read_words(text, rolls)
    if not re.fullmatch(r"[0-9\s,;+/.]+", text) or re.search(r"[0-9]{4}|[0-9]\.[0-9]", text):
        raise BadInput(f"{text[:40]!r} is not a roll", hint=_how(rolls))
    numbers = [int(number) for number in re.findall(r"[0-9]+", text)]
    dice = sum(len(roll.dice) for roll in rolls)
    whole = not any(isinstance(roll, MoreDice) for roll in rolls)
    if whole and len(numbers) == len(rolls) < dice:
        return [_read_total(number, roll) for number, roll in zip(numbers, rolls, strict=True)]
    records: list[Json] = []
    for roll in rolls:
        records.append({"faces": [_take_die(numbers, die, rolls) for die in roll.dice]})
    if numbers:
        raise BadInput("there are more numbers than dice", hint=_how(rolls))
    return records


def _take_die(numbers: list[int], die: Die, rolls: list[Roll]) -> list[int]:
    faces: list[int] = []
    while not faces or faces[-1] in die.again:
        if not numbers and faces:
            raise BadInput(f"the d{die.sides} shows {faces[-1]}: roll it again and add that too")
        if not numbers:
            raise BadInput(f"a d{die.sides} is missing", hint=_how(rolls))
        number = numbers.pop(0)
        run = [number] if 1 <= number <= die.sides else _faces_for(number, die)
        if not run:
            raise BadInput(f"a d{die.sides} cannot come to {number}")
        faces += run
    return faces


def _faces_for(total: int, die: Die) -> list[int]:
    """Faces that add up to a die's typed total, or none if it cannot have that total."""
    runs: dict[int, list[int]] = {0: []}
    for so_far in range(total):
        if so_far in runs:
            rest = total - so_far
            if rest <= die.sides and rest not in die.again:
                return [*runs[so_far], rest]
            for face in reversed(die.again):
                runs.setdefault(so_far + face, [*runs[so_far], face])
    return []


def _read_total(total: int, roll: Roll) -> Json:
    if roll.results() > 1:
        raise BadInput("one total cannot stand for several results", hint=_how([roll]))
    highest = [HIGHEST if die.again else die.sides for die in roll.dice]
    least, most = (len(highest), sum(highest)) if roll.summed else (1, max(highest))
    if not least <= total <= most:
        raise BadInput(f"those dice cannot come to {total}")
    return {"total": total}


def _read_words(text: str, rolls: list[Roll]) -> list[Json]:
    known = rolls[0].words()
    slots = sum(roll.results() for roll in rolls)
    said: list[str] = []
    count = 1
    phrase = text.lower()
    phrase = re.sub(r"hit with a raise", "raise", phrase)
    for token in re.findall(r"[^\W\d]+|[0-9]{1,3}", phrase):
        word = _SYNONYMS.get(token, token if token in known else token.removesuffix("s"))
        if token.isdigit() or token in _NUMBERS or token == "all":
            count = slots if token == "all" else _count(token)
        elif f"{count} {word}" in known or f"{count} {word}s" in known:
            said.append(f"{count} {word}" if count == 1 else f"{count} {word}s")
            count = 1
        elif word in known:
            said += [word] * count if count else [next(iter(known))]
            count = 1
        elif token not in _FILLER:
            raise BadInput(f"{token[:40]!r} means nothing here", hint=_how(rolls))
    if not said or count != 1 or len(said) > slots:
        raise BadInput(f"that does not fit {counted(slots, 'result')}", hint=_how(rolls))
    said += [next(iter(known))] * (slots - len(said))
    records: list[Json] = []
    for roll in rolls:
        mine, said = said[: roll.results()], said[roll.results() :]
        if any(word not in roll.words() for word in mine):
            raise BadInput(f"that does not fit {roll.title()}", hint=_how([roll]))
        records.append({"said": mine})
    return records


def _count(token: str) -> int:
    return _NUMBERS.index(token) if token in _NUMBERS else int(token)


def _how(rolls: list[Roll]) -> str:
    words = ", ".join(rolls[0].words())
    hint = "Type each die in order with its aces straight after it, or one total for each roll"
    return f"{hint}, or say: {words}." if words else f"{hint}."
