"""A game night as Markdown. It holds only what a spectator saw, so it can be handed round."""

import re
from contextlib import suppress
from itertools import pairwise

from wilddie.campaign.campaign import Campaign, Missing
from wilddie.campaign.history import History
from wilddie.core.company import night_begins
from wilddie.core.data import Json
from wilddie.core.wording import headline
from wilddie.errors import Refused

_FIGHT_TONES = ("heading", "harm")


def night_starts(ledger: History) -> list[int]:
    """The number of each night's first entry."""
    starts: list[int] = []
    for entry in ledger.log():
        if entry.get("tone") == "heading" and entry["what"] == night_begins(len(starts) + 1):
            starts.append(entry["number"])
    return starts


def recap(campaign: Campaign, ledger: History, night: int) -> str:
    starts = night_starts(ledger)
    if not 1 <= night <= len(starts):
        raise Refused(f"there has been no game night {night}")
    entries = ledger.log(starts[night - 1])
    if night < len(starts):
        entries = entries[: starts[night] - starts[night - 1]]
    fights = {entry["number"]: entry for entry in entries if "fight" in entry}
    lines = [f"# {_text(ledger.name)}: game night {night}"]
    for entry in ledger.sitting([]).log(entries):
        lines.append(_line(entry, "##"))
        if named := fights.get(entry["number"]):
            with suppress(Missing):
                fight = campaign.scene(named["fight"])
                spectator = fight.sitting([])
                if spectator.viewer.sees_all:  # or its name might tell who never came out
                    lines[-1] = _line(named, "##")
                lines += [_line(e, "###") for e in _what_mattered(spectator.log(fight.log()))]
                lines.append("\n### Afterwards\n")
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).rstrip() + "\n"


def _what_mattered(fight: list[Json]) -> list[Json]:
    """The harm done, under its headings. The last heading says how the fight ended."""
    told: list[Json] = []
    hurt = None
    for entry in fight:
        if entry.get("tone") in _FIGHT_TONES:
            told.append(entry)
            hurt = entry.get("target") or entry.get("actor")
        elif hurt and entry.get("actor") == hurt and "target" not in entry:
            told.append({**entry, "tone": "harm"})  # such as a roll that undid it
        else:
            hurt = None
    eventful = [entry for entry, then in pairwise(told) if "harm" in (entry["tone"], then["tone"])]
    return eventful + told[-1:]


def _line(entry: Json, level: str) -> str:
    words = _text(", ".join(part for part in (headline(entry), entry["result"]) if part))
    words += " (amended later)" if entry.get("amended") else ""
    return f"\n{level} {words}\n" if entry.get("tone") == "heading" else f"- {words}"


def _text(words: str) -> str:
    """On one line, with nothing left that Markdown would take for markup or a link."""
    words = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", words).split())
    marks = r"[\\`*_\[\]<>|~&#$@]|^[-+=]|:(?=//)|(?<=www)\."
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", re.sub(marks, r"\\\g<0>", words))
