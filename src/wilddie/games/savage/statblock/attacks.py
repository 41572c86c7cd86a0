"""The attacks among a creature's special abilities."""

import re
from typing import Final

from wilddie.games.savage.statblock import weapons
from wilddie.games.savage.statblock.draft import Draft
from wilddie.games.savage.statblock.text import (
    hyphens,
    pattern,
    unbracket,
)

_ATTACKS: Final = (
    r"(?:bite|claw|talon|horn|tusk|sting(?:er)?|slam|kick|hoof|hoove|beak|fang|tentacle|pincer"
    r"|mandible|punch|fist|headbutt|antler|teeth|tail|stomp|bash|unarmed|pseudopod|peck|jaw)s?"
)
_ATTACK_NAME: Final = pattern(
    rf"\b(?:{_ATTACKS}|spit|barbs?|spines?|quills?|touch|attack|breath|blast|bolt|ray|beam|strike)\b"
)
_ATTACK_NAME_ALONE: Final = pattern(rf"{_ATTACKS}(?:(?: ?/ ?| or | and | & ){_ATTACKS}){{0,3}}")
_DAMAGE_FIRST: Final = pattern(
    rf"\(?(?:(?:range|reach|damage|fighting|shooting|throwing|athletics)"
    rf"(?::? [^,;.]{{0,15}})?[,;.] ){{0,3}}(?:damage:? )?"
    rf"(?P<damage>{weapons.DAMAGE})(?P<alone>$|[.,;)]| \(| damage(?:$|[.,;]))?"
)
_DAMAGE_IN_TEXT: Final = pattern(
    rf"\bstr ?\+ ?\d?d\d|\d ?/ ?\d{{1,3}} ?/ ?\d|{weapons.DAMAGE}(?: \w{{1,12}}){{0,2}} damage"
)


def is_attack_name(name: str, wholly: bool = False) -> bool:
    return bool(_ATTACK_NAME_ALONE.fullmatch(name) if wholly else _ATTACK_NAME.search(name))


def is_manufactured(name: str) -> bool:
    """A sword or a gun, which is no natural weapon even among the abilities."""
    return bool(weapons.WEAPON_NAME.search(name)) and not is_attack_name(name)


def begins_with_damage(text: str) -> bool:
    return _is_damage(_DAMAGE_FIRST.match(hyphens(text)))


def _is_damage(first: re.Match[str] | None) -> bool:
    """Whether a text plainly begins with damage. A lone `d8` is more likely a trait."""
    if first is None or re.fullmatch(r"(?i)d\d+", first["damage"]):
        return False
    return first["alone"] is not None or first["damage"][0] in "Ss"


def add_attack(draft: Draft, item: str, name: str, text: str) -> bool:
    bare, brackets = unbracket(name)
    figures = [
        part for part in brackets if re.search(r"(?i)\d|^str$", part) and not part.isdecimal()
    ]
    details = "; ".join(part for part in (*figures, text) if part)
    if not details and is_attack_name(bare, wholly=True):
        draft.unread.append(f"{item} [no damage is printed, so it does Strength alone]")
        details = "Str"
    first = _DAMAGE_FIRST.match(hyphens(details))
    hinted = is_attack_name(bare) and (first or _DAMAGE_IN_TEXT.search(details))
    if not _is_damage(first) and not hinted:
        return False
    outside, inside = unbracket(details)
    if first and len(details) < 60 and inside and "notes: " not in details.casefold():
        details = ", ".join([outside, *inside])
    fields = {"natural": not is_manufactured(bare)} | weapons.read_figures(details)
    if "damage" not in fields:
        return False
    if "breath" in bare.casefold() and not fields.keys() & {"range", "template"} and not first:
        fields["template"] = "cone"
    if (
        "range" not in fields
        and fields.get("template") != "cone"
        and not (first and first["alone"])
    ):
        fields.pop("template", None)
    weapons.add_weapon(draft, bare if figures and bare else name, fields, item)
    return True
