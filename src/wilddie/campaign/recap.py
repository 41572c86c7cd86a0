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
    fights = {entry["number"]: entry["fight"] for entry in entries if "fight" in entry}
    lines = [f"# {_text(ledger.name)}: game night {night}"]
    for entry in ledger.sitting([]).log(entries):
        lines.append(_line(entry, "##"))
        if entry["number"] in fights:
            with suppress(Missing):
                fight = campaign.scene(fights[entry["number"]])
                seen = fight.sitting([]).log(fight.log())
                lines += [_line(entry, "###") for entry in _what_mattered(seen)]
                lines.append("\n### Afterwards\n")
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).rstrip() + "\n"


def _what_mattered(fight: list[Json]) -> list[Json]:
    """The harm done, under its headings. The last heading says how the fight ended."""
    told = [entry for entry in fight if entry.get("tone") in _FIGHT_TONES]
    eventful = [entry for entry, then in pairwise(told) if "harm" in (entry["tone"], then["tone"])]
    return eventful + told[-1:]


def _line(entry: Json, level: str) -> str:
    words = _text(", ".join(part for part in (headline(entry), entry["result"]) if part))
    return f"\n{level} {words}\n" if entry.get("tone") == "heading" else f"- {words}"


def _text(words: str) -> str:
    """On one line, with nothing left that Markdown would take for markup or a link."""
    words = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", words).split())
    marks = r"[\\`*_\[\]<>|~&#$@]|^[-+=]|:(?=//)|(?<=www)\."
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", re.sub(marks, r"\\\g<0>", words))
