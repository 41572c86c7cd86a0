"""What one pack has and another lacks: a GM's own entries, and a setting's equipment."""

from wilddie.core.data import Json
from wilddie.core.pack import Pack
from wilddie.games.savage.equipment import unknown_items
from wilddie.games.savage.pack_check import rules_for
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.weapons import KIT

FEATURES = ("edges", "hindrances", "abilities")
HOUSE_RULE = "house rule"


def credited(data: Json, book: Pack) -> Json:
    """An entry with no `rule` would otherwise be given a number in the book's style."""
    for section in (*FEATURES, "powers"):
        for name, feature in data.get(section, {}).items():
            if name not in book.data.get(section, {}):
                feature.setdefault("rule", HOUSE_RULE)
    return data


def lend(sheets: list[Json], pack: Pack, lender: Pack) -> tuple[Pack, list[str]]:
    """Sheets whose arms a pack lacks are of another setting, so its creatures' abilities come too.

    Otherwise a missing ability is a difference of rules, and is left to be measured.
    """
    ours, theirs = rules_for(pack), rules_for(lender)
    if not any(any(unknown_items(sheet, ours)) for sheet in sheets):
        return pack, []
    data, lent = dict(pack.data), []
    for sheet in sheets:
        features = Profile(sheet, theirs).features
        used = [(it.section, it.name) for it in features if it.section == "abilities"]
        for section in KIT:
            used += [(section, item["name"]) for item in sheet.get(section, [])]
        for section, written in used:
            name = theirs.name_in(section, written)
            if name and not ours.name_in(section, written):
                data[section] = {**data.get(section, {}), name: lender.data[section][name]}
                lent.append(name)
    return Pack(pack.name, pack.game, data), lent
