"""Weapons, from gear lists and from attack abilities."""

import re
from typing import Final, get_args

from wilddie.core.data import Json
from wilddie.games.savage.sheet import Tag, Weapon
from wilddie.games.savage.statblock.catalog import Catalog
from wilddie.games.savage.statblock.details import COMMON, COUNT, Rule, number, read_details, word
from wilddie.games.savage.statblock.draft import Draft
from wilddie.games.savage.statblock.text import DIE, pattern
from wilddie.games.savage.statblock.traits import read_die

_DICE: Final = r"\d{0,3}[dw]\d{1,3}"
_STRENGTH: Final = r"(?:str(?:ength)?|stä(?:rke)?|fue|for(?=\+))"
_MORE: Final = (
    rf"(?: ?[+&] ?(?:{_DICE}|str(?:ength)?\b)| ?[+-] ?\d{{1,3}}(?![\d/d]| (?:to )?parry))"
)
STRENGTH_DAMAGE: Final = rf"{_STRENGTH}(?:\.?{_MORE}{{1,6}}|(?= damage| ?[,;(]|\.? ?$|\. ))"
DAMAGE: Final = (
    rf"(?<![\w+/-])(?:{STRENGTH_DAMAGE}|(?:1-3|3-1)d\d{{1,2}}"
    rf"|{_DICE}{_MORE}{{0,6}}(?:(?: ?/ ?{_DICE}{_MORE}?){{2}})?)(?!\w)"
)
_INCHES: Final = r"(\d{1,4})[\"″”]?"
_ATTACKING: Final = r"(?:fighting|shooting|attack)(?: rolls?)?"

_TAG_WORDS: Final = {
    "3rb": r"3 ?rb|(?:three|3)[ -]round burst",
    "semi": r"^sa$|semi(?:[ -]?auto(?:matic)?)?|double tap",
    "heavy": r"heavy weapon|hw|mega[ -]?damage|^heavy$",
    "two-hands": r"(?:requires )?(?:two|2)[ -]?hand(?:s|ed)|2h",
    "snapfire": r"snap ?fire(?: penalty)?",
    "stationary": r"(?:may not|cannot) move(?: and fire)?|^stationary$",
    "thrown": r"^throw(?:n|ing)$",
    "magic": r"^magic(?:al)?$",
}
_BLADES: Final = (
    r"\w{0,12}(?:sword|axe|blade|knife|knives|spear)|dagger|rapier|scimitar|katana|sab(?:er|re)"
    r"|cutlass|machete|bayonet|halberd|glaive|pike|lance|javelin|trident|hatchet|tomahawk|scythe"
    r"|sickle|cleaver|falchion|dirk|stiletto|shuriken|harpoon|claw|bite|talon|fang|horn|tusk"
    r"|sting(?:er)?|beak|teeth|mandible"
)
_BOWS: Final = r"\w{0,12}bow|sling|blowgun"
_REVOLVERS: Final = (
    r"revolver|peacemaker|six[ -]?(?:shooter|gun)|webley|lemat|schofield|\.(?:357|44) magnum"
    r"|\.38 special|colt (?:army|navy|frontier|dragoon|lightning|thunderer|walker|python)"
)
_AUTOMATICS: Final = (
    r"glock|desert eagle|luger|beretta|sig[ -]sauer|walther|makarov|m?1911(?:a1)?"
    r"|(?:auto(?:matic)? ?|9 ?mm )pistol|\.\d\d auto(?:matic)?"
)
_PISTOLS: Final = rf"pistol|handgun|derringer|sidearm|{_REVOLVERS}|{_AUTOMATICS}"
_GUNS: Final = (
    rf"{_PISTOLS}|rifle|carbine|musket|[slh]?mg|(?:shot|machine ?|sub-?machine ?|mini|tommy )gun"
    r"|uzi|ak-?47|m-?16|mp-?5|winchester|gatling|sharps|springfield|enfield|mauser|garand|colt"
    r"|remington|flintlock|blunderbuss|scattergun"
)
_GRENADES: Final = r"grenade(?!s? launcher)|dynamite|molotov"
_TAGS_BY_NAME: Final[dict[str, re.Pattern[str]]] = {
    tag: pattern(rf"(?<!\w)(?:{words})s?\b")
    for tag, words in (
        ("edged", rf"{_BLADES}|\w{{0,12}}bow"),
        ("bullet", rf"{_GUNS}|\.\d{{2,3}}|\d(?:\.\d\d?)? ?mm"),
        ("pistol", _PISTOLS),
        ("revolver", _REVOLVERS),
        ("semi", rf"{_AUTOMATICS}|garand|m-?1 carbine"),
        ("shotgun", "shotgun|scattergun"),
        ("grenade", _GRENADES),
    )
}
_NO_BULLETS: Final = pattern(
    r"laser|plasma|energy|blaster|\bion\b|beam|\bray\b|stun|pulse|needle|particle|phase|dart|flare"
)
_LAUNCHED: Final = pattern(
    rf"\b(?:{_BOWS}|{_GUNS}|spit|spine|quill|\w{{0,12}}gun|launcher|atlatl)s?\b"
)
WEAPON_NAME: Final = pattern(
    rf"\b(?:{_BLADES}|{_BOWS}|{_GUNS}|{_GRENADES}|gun|club|mace|(?:war)?hammer|maul|flail|whip"
    r"|(?:quarter)?staff|morning ?star|baton|launcher|flamethrower|cannon|blaster)s?\b"
)
_DESCRIBED: Final = re.compile(r"\b(\w{3,20}) \(([^()]{3,100})\)")
_FIGURE_LEFT: Final = pattern(r"(?:^|[,;] )(range|damage|ap|rof|shots|reach)(?![a-z])")


def _damage(found: re.Match[str]) -> Json:
    damage = re.sub(r"stä(?:rke)?|fue|for|str\.", "str", found[1].lower())
    trapping = {"trapping": found[2].casefold()} if found[2] else {}
    return {"damage": damage.replace("w", "d").replace("&", "+")} | trapping


def _template(found: re.Match[str]) -> Json:
    sizes = {"s": "small", "m": "medium", "l": "large", "c": "cone"}
    word = found[1].casefold()
    return {"template": word if word == "stream" else sizes[word[0]]}


def _tag_rules(tag: str) -> list[Rule]:
    words = _TAG_WORDS.get(tag, f"^{tag}$")
    return [
        (pattern(rf"\b(?:not|no) (?:an? )?(?:{words.replace('^', '')})\b"), lambda _: {tag: False}),
        (pattern(rf"\b(?:{words})\b"), lambda _: {tag: True}),
    ]


_RULES: Final[list[Rule]] = [
    (
        pattern(rf"\bmin(?:imum|\.)? ?str(?:ength|\.)?:? ?({DIE})"),
        lambda found: {"min_strength": read_die(found[1])},
    ),
    (
        pattern(
            r"(?:\b(?:range|rng|reichweite):? ?|(?<![\w/]))"
            rf"{_INCHES} ?/ ?{_INCHES} ?/ ?{_INCHES}(?![\d/])"
        ),
        lambda found: {"range": tuple(map(int, found.groups()))},
    ),
    (
        pattern(
            rf"(?:\b(?:damage|dmg|dam|schaden)[:.]? ?)?({DAMAGE})"
            r"(?: dmg| (fire|cold|acid|electricity)(?= damage|$))?"
        ),
        _damage,
    ),
    number(
        "ap",
        r"\b(?:ap|pb|armou?r[ -]piercing)[: +]{0,3}(\d{1,4})\b"
        r"(?! (?:when|if|vs|against|while|on)\b)|^(\d{1,3}) ?ap$",
    ),
    number("rof", r"\b(?:rof|rate of fire):? ?(\d{1,4})\b"),
    number("shots", r"\b(?:shots|ammo):? ?(\d{1,4})\b|^(\d{1,4}) shots?$"),
    number("reload", r"\breload:? ?(\d{1,3})\b|^(\d\d?) actions? (?:to )?reload$"),
    number("reach", r"\breach[: +]{0,3}(\d{1,3})\b|^\+?(\d) reach$"),
    number(
        "to_hit",
        rf"^([+-] ?\d) (?:to )?(?:hit|{_ATTACKING})$|^(?:to hit|{_ATTACKING}):? ([+-] ?\d)$",
    ),
    number("parry", r"^parry:? ?([+-] ?\d{1,2})$|^([+-] ?\d{1,2}) (?:to )?parry$"),
    (pattern(r"^(?:reach)$"), lambda _: {"reach": 1}),
    (
        pattern(r"^(?:range:? )?melee$|^(?:auto|shooting)$|^(?:ap|rof|shots|range):? ?-$"),
        lambda found: {found[0]: None},
    ),
    (
        pattern(
            r"\b((?:small|medium|large)(?= (?:burst|blast))|[sml]bt\b|cone\b|stream(?= template))"
            r"(?: burst| blast)?(?: template)?"
        ),
        _template,
    ),
    word("skill", r"^skill: (.{1,60})$"),
    word("skill", r"^(?:uses|thrown with) (athletics|throwing)$"),
    word("kind", r"^kind: (.{1,60})$"),
    word("trapping", r"^trapping: (.{1,60})$"),
    *(rule for tag in get_args(Tag) for rule in _tag_rules(tag)),
    *COMMON,
    COUNT,
]


def read_figures(text: str) -> Json:
    """A weapon's printed fields, with True or False under each tag that the text speaks of."""
    return {key: value for key, value in read_details(text, _RULES).items() if value is not None}


def implied(name: str, fields: Json, catalog: Catalog) -> Json:
    """What a weapon's name and figures say that a stat block leaves unsaid."""
    known = catalog.entry("weapons", name)
    tags: set[str] = set(known.get("tags", []))
    if not known:
        tags = {tag for tag, names in _TAGS_BY_NAME.items() if names.search(name)}
    if not known and _NO_BULLETS.search(name):
        tags.discard("bullet")
    if fields.get("natural"):
        tags.add("natural")
    damage = str(fields.get("damage", "")).casefold()
    if not fields.get("range"):
        tags -= {"thrown", "bullet", "pistol", "revolver", "semi", "shotgun"}
    elif "str" in damage and not _LAUNCHED.search(name):
        tags.add("thrown")
    elif re.search(r"/|1-3d|1–3d", damage) and not known and not _NO_BULLETS.search(name):
        tags.add("shotgun")
    shared: Json = {
        field: known[field] for field in ("kind", "trapping", "weight", "cost") if field in known
    }
    if "grenade" in tags and "template" in known:
        shared["template"] = known["template"]
    return shared | {"tags": tags}


def add_described(draft: Draft, text: str) -> None:
    """Weapons that a sentence mentions with their figures: `some have a bow (12/24/48, 2d6)`."""
    for found in _DESCRIBED.finditer(text):
        fields = read_figures(found[2])
        if "damage" in fields and WEAPON_NAME.fullmatch(found[1]):
            add_weapon(draft, found[1], fields, found[0])


def add_weapon(draft: Draft, name: str, fields: Json, printed: str) -> None:
    unsaid = implied(name, fields, draft.catalog)
    if fields.get("reload") == 1 and not unsaid["tags"] & {"semi", "revolver"}:
        unsaid["shots"] = int(fields.get("rof", 1) == 1)  # or the sheet would not show it at all
    tags = [tag for tag in get_args(Tag) if fields.get(tag, tag in unsaid["tags"])]
    weapon = {k: v for k, v in (unsaid | fields).items() if k in Weapon.model_fields}
    left = [] if "notes: " in printed else _FIGURE_LEFT.findall(fields.get("notes", ""))
    if any(word.lower() not in fields for word in left):
        draft.remark(f"{name}: {fields['notes']} [not applied]")
    draft.build(draft.sheet.weapons, Weapon, weapon | {"name": name, "tags": tags}, printed)
