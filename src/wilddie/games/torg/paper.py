"""The printed sheet."""

from wilddie.core.data import Json
from wilddie.core.evening import Block
from wilddie.core.pack import Pack
from wilddie.core.wording import capitalised
from wilddie.games.torg.rules.book import book_of
from wilddie.games.torg.rules.fighter import DEAD, Fighter
from wilddie.games.torg.statblock.writer import figures, marked
from wilddie.games.torg.wording import FURTHER_BONUS, bonus_chart

MOST_SHOCK_BOXES = 24


def printed(sheet: Json, pack: Pack) -> list[Block]:
    book, shown = book_of(pack), figures(sheet, pack)
    who = Fighter("", sheet["name"], "", False, sheet, book)
    axioms = ", ".join(f"{name} {value}" for name, value in (shown["axioms"] or {}).items())
    about = [sheet.get("template"), who.cosm, "P-rated" if who.rated else "Ord", who.size]
    origin = [" · ".join(filter(None, about)) + marked(shown["mark"])]
    origin += [f"Axioms: {axioms}{marked(shown['axioms_mark'])}"] if axioms else []
    tag = book.skill(sheet["tag"]).key if "tag" in sheet else ""
    skills = [
        [
            capitalised(skill.name) + " (tag)" * (skill.key == tag),
            skill.attribute[:3].upper(),
            f"+{who.adds_in(skill)}",
            str(who.value(skill)),
        ]
        for skill in map(book.skill, sheet.get("skills", {}))
    ]
    weapons = [
        [
            weapon["name"] + ", automatic" * weapon["automatic"] + marked(weapon["mark"]),
            f"{weapon['skill']} {weapon['action']}",
            str(weapon["damage"]),
            "{:g}-{:g} / {:g} / {:g}".format(*weapon["ranges"]) if weapon["ranges"] else "",
        ]
        for weapon in shown["weapons"]
    ]
    armor = who.armor
    defence = {
        "Dodge": shown["dodge"],
        "Close": shown["close_defence"],
        "Toughness": shown["toughness"],
    }
    if who.rated:
        defence["Possibilities"] = who.possibilities
    notes = [
        ", ".join(sheet.get("gear", [])),
        ", ".join(who.stories + who.lasting),
        sheet.get("notes", ""),
    ]
    blocks = [
        Block(
            "Attributes",
            {name.title(): str(value) for name, value in who.attributes.items()},
            lines=origin,
            wide=True,
        ),
        Block("Skills", table=[["Skill", "Attribute", "Adds", "Value"], *skills]),
        Block(
            "Defence and damage",
            {name: str(value) for name, value in defence.items()},
            lines=[f"{armor.name}, +{armor.add}{marked(armor.mark)}"] if armor else [],
            tracks={
                "Shock": min(who.shock_limit, MOST_SHOCK_BOXES),
                "K": 1,
                "O": 1,
                "Wounds": DEAD,
            },
        ),
        Block("Weapons", table=[["Weapon", "Skill", "Damage", "Metres"], *weapons], wide=True),
        Block("Bonus chart", table=bonus_chart(), lines=[FURTHER_BONUS], wide=True),
    ]
    notes = [note for note in notes if note]
    return blocks + ([Block("Gear and notes", lines=notes, wide=True)] if notes else [])
