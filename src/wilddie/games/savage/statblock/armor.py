"""Worn armour and shields."""

import re
from typing import Final, get_args

from wilddie.core.data import Json
from wilddie.games.savage.sheet import Location
from wilddie.games.savage.statblock.catalog import Catalog
from wilddie.games.savage.statblock.details import COMMON, Rule, number, read_details
from wilddie.games.savage.statblock.text import pattern

EVERYWHERE: Final = list(get_args(Location))
BALLISTIC: Final = 4  # points off a bullet's damage (SC-GEAR)

SHIELD_NAME: Final = pattern(r"\b(?:shield|buckler)s?\b")
_PIECES: Final = {
    "head": pattern(
        r"^(?!.{0,99}(?: with | and | w/|&)).{0,99}\b(?:helm(?:et)?|cap|coif|hood|mask)s?\b"
    ),
    "torso": pattern(r"\b(?:vest|breast ?plate|corselet|cuirass)s?\b"),
    "arms": pattern(r"\b(?:bracers|vambraces?|gauntlets)\b"),
    "legs": pattern(r"\b(?:greaves|leggings|chaps|pants)\b"),
}
ARMOR_NAME: Final = pattern(
    r"armou?r|mail\b|plate|\b(?:leathers?|chain|kevlar|flak|hauberk|\w{0,10}suit|jacket|hides?|furs?"
    r"|scales?|robes?|coat|duster|harness|jerkin|shirt|helm(?:et)?|vest|corselet|cuirass|bracers"
    r"|vambraces?|greaves|leggings|cap|coif|barding|gambeson|brigandine|padded)s?\b"
)
_AGAINST: Final = r"(?:(?:to )?armou?r |toughness )?(?:vs\.?|versus|against|to|from) "


def _location(place: str, words: str) -> Rule:
    return pattern(rf"(?:\b(?:covers|to|on) )?(?:\bthe )?\b(?:{words})\b(?: only)?"), lambda _: {
        place: True
    }


_RULES: Final[list[Rule]] = [
    number("parry", r"((?:[+-] ?|^)\d{1,2}) (?:to )?parry\b|\bparry:? ?([+-]? ?\d{1,2})\b"),
    number(
        "against_missiles",
        rf"(?:armou?r )?\+?(\d{{1,2}}) {_AGAINST}(?:ranged|missiles?)"
        r"(?: attacks| shots| weapons| hits)?",
    ),
    (
        pattern(r"^(?:armou?r )?\+?(\d{1,2}) ?/ ?\+?(\d{1,2})(?: (?:vs\.?|against) bullets)?"),
        lambda found: {"armor": int(found[1]), "against_bullets": int(found[2])},
    ),
    number("against_bullets", rf"\+?(\d{{1,2}}) {_AGAINST}(?:bullets|firearms)"),
    number("stops_bullets", r"\bbullets do (\d{1,2}) less\b"),
    (
        pattern(r"^ballistic(?: protection| armou?r)?$|(?<=\d)\*$"),
        lambda _: {"stops_bullets": BALLISTIC},
    ),
    number("cover", r"\bcover:? ?-?(\d)\b|(?:^|(?<= ))[+-](\d) cover\b"),
    (
        pattern(r"\bmin(?:imum|\.)? str(?:ength|\.)?:? ?(d(?:4|6|8|10|12))\b(?!\+)"),
        lambda found: {"min_strength": found[1].casefold()},
    ),
    number("cancels_ap", r"\b(?:negates|cancels|ignores) (?:up to )?(\d{1,2}) ap\b"),
    number(
        "armor",
        r"\barmou?r:? ?\+?(\d{1,4})\b|\+?\b(\d{1,4}) (?:to )?(?:armou?r|toughness)\b"
        r"|(?:^|(?<=torso )|(?<=head ))\+ ?(\d{1,4})(?= (?:to |on )?(?:head|torso|arms|legs|all)|$)"
        r"|^(\d\d?)$",
    ),
    (pattern(r"^shield$"), lambda _: {"shield": True}),
    (pattern(r"^not a shield$"), lambda _: {"shield": False}),
    _location("everywhere", "all locations|all over|(?:whole|full|entire) body|all$"),
    _location("torso", "torso|chest"),
    *(_location(place, place) for place in ("arms", "legs", "head")),
    *COMMON,
]


def read_protection(text: str) -> Json:
    """The printed fields of armour or a shield."""
    fields = read_details(text, _RULES)
    everywhere = fields.pop("everywhere", False)
    covers = [place for place in EVERYWHERE if fields.pop(place, False) or everywhere]
    return fields | {"covers": covers} if covers else fields


def implied(name: str, catalog: Catalog) -> Json:
    """What the name of a piece of armour says about it."""
    known = catalog.entry("armor", name)
    fields: Json = {
        field: known[field] for field in ("covers", "shield", "weight", "cost") if field in known
    }
    if known:
        return fields
    if SHIELD_NAME.search(name):
        return {"shield": True}
    if covers := [place for place, piece in _PIECES.items() if piece.search(name)]:
        return {"covers": covers}
    return {"covers": EVERYWHERE} if re.search(r"(?i)\bhelm", name) else {}
