"""Names, labels, traits and figures, however the page laid them out."""

import pytest

from wilddie.games.savage.statblock import read_statblocks

ATTRIBUTES = "Attributes: Agility d8, Smarts d4, Spirit d6, Strength d10, Vigor d12\n"
BODY = f"{ATTRIBUTES}Skills: Fighting d8, Notice d6\nPace: 7; Parry: 6; Toughness: 10 (2)\n"
DICE = {"agility": "d8", "smarts": "d4", "spirit": "d6", "strength": "d10", "vigor": "d12"}

LAYOUTS = {
    "one paragraph": f"Ogre {' '.join(BODY.split())}",
    "one paragraph with flavour": f"Ogre Ogres eat cattle. {' '.join(BODY.split())}",
    "one line with no labels": "Ogre: Agility d8, Smarts d4, Spirit d6, Strength d10, Vigor d12; "
    "Fighting d8, Notice d6; Pace 7, Parry 6, Toughness 10 (2)",
    "no colons": "Ogre\n" + BODY.replace(":", "").replace(";", ""),
    "no spaces": "Ogre\n" + BODY.replace(": ", ":").replace(", ", ",").replace("; ", ";"),
    "labels stuck to their lists": "Ogre\n" + BODY.replace("s: ", "s"),
    "capitals": "Ogre\n" + BODY.upper(),
    "small letters": "Ogre\n" + BODY.lower(),
    "wrapped anywhere": "Ogre\nAttributes: Agility d8, Smarts\nd4, Spirit d6, Strength d10, Vigor\n"
    "d12\nSkills: Fight-\ning d8, Notice\nd6\nPace: 7; Parry:\n6; Toughness: 10\n(2)",
    "a page break in a list": "Ogre\n" + BODY.replace("d8, Notice", "d8,\n44\nTHE HILLS\nNotice"),
    "short names": "Ogre\nAgi d8 Sma d4 Spi d6 Str d10 Vig d12\nFighting d8, Notice d6\n"
    "Pace 7 | Parry 6 | Toughness 10(2)",
    "misspelt": "Ogre\n" + BODY.replace("Strength", "Strenght").replace("Agility", "Agilty"),
    "dice first": "Ogre\nAttributes: d8 Agility, d4 Smarts, d6 Spirit, d10 Strength, d12 Vigor\n"
    "Skills: d8 Fighting, d6 Notice\nPace: 7 / Parry: 6 / Toughness: 10 (2)",
    "a bullet for each": "Ogre\n• Agility: d8\n• Smarts: d4\n• Spirit: d6\n• Strength: d10\n"
    '• Vigor: d12\n• Pace: 7"\n• Parry: 6\n• Toughness: 10 (2)\n\n• Fighting: d8\n• Notice: d6',
    "figures first": f"Name: Ogre\nToughness: 10 (2)\nParry: 6\nPace: 7\n{ATTRIBUTES}"
    "Skills:\n  Fighting (Agi): d8\n  Notice (Sma): d6",
    "bold labels": "### Ogre\n**Attributes** Agility d8, Smarts d4, Spirit d6, Strength d10, "
    "Vigor d12\n__Skills:__ Fighting d8; Notice d6.\n**Pace** 7; **Parry** 6; **Toughness** 10 (2)",
    "html": "<h3>Ogre</h3><p>" + BODY.replace("\n", "<br />").replace(" ", "&nbsp;") + "</p>",
    "bbcode": "[b]Ogre[/b]\n" + BODY.replace("Skills:", "[b]Skills:[/b]"),
    "ligatures and soft hyphens": "Ogre\n" + BODY.replace("Fighting", "ﬁght\xading"),
    "traits across a table": "# Ogre\n| Agility | Smarts | Spirit | Strength | Vigor |\n"
    "|:-:|:-:|:-:|:-:|:-:|\n| d8 | d4 | d6 | d10 | d12 |\n\nPace | Parry | Toughness\n---|---|---\n"
    "7 | 6 | 10 (2)\n\n## Skills\n* Fighting d8\n* Notice d6",
    "a table that lost its cells": "Ogre\nAGILITY SMARTS SPIRIT STRENGTH VIGOR CHARISMA PACE\n"
    'd8 d4 d6 d10 d12 +0 7"\nParry 6, Toughness 10 (2)\nSkills: Fighting d8, Notice d6',
    "a table with tabs": "Ogre\nAgility\td8\tFighting\td8\nSmarts\td4\tNotice\td6\nSpirit\td6\n"
    "Strength\td10\nVigor\td12\nPace\t7\nParry\t6\nToughness\t10 (2)\t2 + half Vigor",
    "a sheet with a summary": "# Ogre\n## Dog tags\nBig.\n## Attributes\n"
    + BODY.removeprefix("Attributes: ")
    + "## Card\nAg d8, Sm d4, Sp d6, Str d10, Vi d12.",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_changes_nothing(layout, read):
    sheet = read(LAYOUTS[layout])
    printed = sheet.printed
    assert (sheet.name, sheet.attributes) == ("Ogre", DICE)
    assert sheet.skills == {"fighting": "d8", "notice": "d6"}
    assert (printed.pace, printed.parry, printed.toughness, printed.armor) == (7, 6, 10, 2)


@pytest.mark.parametrize(
    ("head", "name", "wild_card"),
    [
        ("4.2. Ogre, Hill", "Ogre, Hill", False),
        ("3rd Squad Leader", "3rd Squad Leader", False),
        ("Character Name: Grok “Two-Teeth”", "Grok “Two-Teeth”", False),
        ("Grok\nNovice Male Ogre", "Grok", False),
        ("Grok, Seasoned Male Ogre", "Grok", False),
        ("Veteran Marine", "Veteran Marine", False),
        ("Grok\n\nRussian, 38 years old man", "Grok", False),
        ("BESTIARY\nOgre\nOgres live in the Grey\nHills", "Ogre", False),
        ("Saturday, 15 June 2013\n\nhill ogre", "hill ogre", False),
        ("GIANTS\nOgre", "Ogre", False),
        ("6.5. Ogres\n6.5.1. Ogre, Hill\nThese ogres are big.", "Ogre, Hill", False),
        ("They drool.\nYoung hill ogre\nIt is small.", "Young hill ogre", False),
        ("## Stat block: Grok", "Grok", False),
        ("Grok — Extra; night watch", "Grok", False),
        ("Grok (WC)", "Grok", True),
        ("[Wild Card] Grok", "Grok", True),
        ("Grok — Wild Card", "Grok", True),
        ("Grok — Extra", "Grok", False),
        ("Grok\nWild Card", "Grok", True),
        ("Wild Card\nGrok", "Grok", True),
        ("Grok\nWild Card: no", "Grok", False),
        ("Grok\nHe serves a Wild Card wizard.", "Grok", False),
        ("W Grok", "Grok", True),
        ("wwGrok", "Grok", True),
        ("★ Grok", "Grok", True),
        ("X Wing Pilot", "X Wing Pilot", False),
    ],
)
def test_the_name_and_the_wild_card_mark(head, name, wild_card, read):
    sheet = read(f"{head}\n{BODY}")
    assert (sheet.name, sheet.wild_card) == (name, wild_card)


def test_a_missing_name_is_reported(read):
    sheet = read(f"They live in caves.\n{BODY}")
    assert (sheet.name, sheet.notes) == ("Unnamed", "They live in caves.")
    assert sheet.unread == ["[no name was found]"]


@pytest.mark.parametrize(
    ("printed", "skills"),
    [
        (
            "Fighting d 8, Stealth d4−2, Swim d12 + 3,",
            {"fighting": "d8", "stealth": "d4-2", "swim": "d12+3"},
        ),
        ("Knowledge (Arcana) d4", {"knowledge (arcana)": "d4"}),
        (
            "Knowledge : Law d6; Knowledge – Art d4",
            {"knowledge (law)": "d6", "knowledge (art)": "d4"},
        ),
        ("Language (Orc d6, Elf d4)", {"language (orc)": "d6", "language (elf)": "d4"}),
        ("Fighting (d8), Unskilled d4-2", {"fighting": "d8"}),
        ("—", {}),
    ],
)
def test_skills(printed, skills, read):
    sheet = read(f"Ogre\n{ATTRIBUTES}Skills: {printed}")
    assert (sheet.skills, sheet.unread) == (skills, [])


def test_a_bad_die_or_a_remark_is_shown_and_costs_no_other_skill(read):
    sheet = read(f"Ogre\n{ATTRIBUTES}Skills: Fighting d7, Notice d6 (d10 by scent), Taunt d4")
    assert sheet.skills == {"notice": "d6", "taunt": "d4"}
    assert sheet.unread == ["Fighting d7", "Notice d6 (d10 by scent) [remark not applied]"]


def test_animals_and_creatures_with_no_strength(read):
    sheet = read("Wisp\nAttributes: Vigor d4, Smarts d6(A), Spirit d8, Strength n/a, Agility d12")
    assert sheet.attributes == {"vigor": "d4", "smarts": "d6", "spirit": "d8", "agility": "d12"}
    assert (sheet.animal, sheet.unread) == (True, ["[no die was found for Strength]"])


def test_one_die_for_every_attribute(read):
    assert read("Mook\nAttributes: All d6").attributes == dict.fromkeys(DICE, "d6")


def test_a_german_block(read):
    sheet = read(
        "Oger\nAttribute: Geschicklichkeit W8, Verstand W4, Willenskraft W6, Stärke W10, "
        "Konstitution W12\nFertigkeiten: Kämpfen W8\nBewegungsweite: 7; Parade: 6; Robustheit: 9\n"
        "Ausrüstung: Keule (Stä+W6)"
    )
    assert (sheet.attributes, sheet.skills) == (DICE, {"kämpfen": "d8"})
    assert (sheet.printed.toughness, sheet.weapons[0].damage) == (9, "Str+d6")


@pytest.mark.parametrize(
    ("line", "printed", "unread"),
    [
        ("Charisma: –2; Pace: 8 ; Parry: 9 (2)", {"charisma": -2, "pace": 8, "parry": 9}, 0),
        ("Pace: –; Parry: 5; Charisma: -", {"pace": 0, "parry": 5}, 0),
        ("Parry: 7 or 8 (spear)", {"parry": 7}, 1),
        ("Toughness: 9", {"toughness": 9, "armor": 0}, 0),
        ("Toughness: 9 (3 - Plate Armor)", {"toughness": 9, "armor": 3}, 0),
        ("Toughness: 9 (Armor +3)", {"toughness": 9, "armor": 3}, 0),
        ("Derived: Toughness 10(5) with armor", {"toughness": 10, "armor": 5}, 0),
        ("Toughness: 8 (2); Head 9 (3)", {"toughness": 8, "armor": 2}, 1),
        ("Toughness: 5 (7 with armor)", {"toughness": 5, "armor": 0}, 1),
        ("Toughness: 9 (2 + half Vigor)", {"toughness": 9, "armor": 0}, 1),
        ("Pace: 6; Toughness: lots; Sanity: 4", {"pace": 6}, 2),
    ],
)
def test_printed_figures(line, printed, unread, ogre):
    sheet = ogre(figures=line)
    assert (sheet.printed.plain(), len(sheet.unread)) == (printed, unread)


@pytest.mark.parametrize("pace", ["6 (run die d8)", "6; Running d8", "6; Running Die: d8", "6+d8"])
def test_the_running_die(pace, ogre):
    sheet = ogre(figures=f"Pace: {pace}; Parry: 5")
    assert (sheet.printed.pace, sheet.running_die, sheet.unread) == (6, "d8", [])


def test_other_paces_are_not_the_ground_pace(ogre):
    sheet = ogre("Special Abilities:\n• Flight: Pace: 12", figures="Pace: Ground 4; Burrow 16")
    assert sheet.printed.pace == 4
    assert [(one.name, one.value) for one in sheet.abilities] == [("Burrow", 16), ("Flight", 12)]


def test_blocks_come_apart_with_no_blank_line_between_them(pack):
    text = (
        f"Orc\n{BODY}Special Abilities\n• Size +1: Larger than\nhumans.\n"
        f"Orc Chief (WC)\nHe leads.\n{BODY}Edges: Sweep, Combat\nReflexes\nSwarm\n{BODY}"
    )
    orc, chief, swarm = read_statblocks(text, pack)
    assert (orc.name, orc.size, chief.name, swarm.name) == ("Orc", 1, "Orc Chief", "Swarm")
    assert (chief.notes, chief.edges) == ("He leads.", ["Sweep", "Combat Reflexes"])


def test_each_row_of_a_roster_is_a_creature(pack):
    grunt, scout = read_statblocks(
        "| Name | Agi | Sma | Spi | Str | Vig | Toughness | Skills |\n|--|--|--|--|--|--|--|--|\n"
        "| Grunt | d6 | d4 | d4 | d6 | d6 | 6 (1) | Fighting d4, Shooting d6 |\n"
        "| Scout | d8 | d6 | d6 | d6 | d6 | 5 | Shooting d8 |",
        pack,
    )
    assert (grunt.name, grunt.printed.toughness, grunt.skills["shooting"]) == ("Grunt", 6, "d6")
    assert (scout.name, scout.printed.toughness, scout.skills) == ("Scout", 5, {"shooting": "d8"})


@pytest.mark.parametrize(
    "variant",
    [
        ["Ogre Archer: Shooting d8, Frenzy, bow (Range 12/24/48, Damage 2d6)."],
        ["Ogre Chief", "Edges: Frenzy", "Gear: Axe (Str+d8)"],
        ["Runt", "Skills: Shooting d4", "Toughness: 6", "Gear: Axe (Str+d8)"],
        ["Source: Beasts of the Hills, page 12."],
    ],
)
def test_a_trailing_variant_is_shown_and_changes_nothing(variant, ogre):
    ending = "Special Abilities:\n• Hardy: Thick-headed.\n\n"
    sheet = ogre(ending + "\n".join(variant))
    assert " ".join(sheet.unread) == " ".join(variant)
    assert sheet.model_copy(update={"unread": []}) == ogre(ending)


def test_flavour_goes_to_the_notes_and_an_unknown_label_is_shown(ogre):
    sheet = ogre("Languages: Giant\nMorale: 9\nEdges: Frenzy")
    assert (sheet.notes, sheet.unread, sheet.edges) == (
        "Languages: Giant",
        ["Morale: 9"],
        ["Frenzy"],
    )


def test_a_vehicle(read):
    sheet = read("Jeep\nAcc/Top Speed: 10/40; Toughness: 11 (3); Crew: 1+3\nNotes: Heavy Armor")
    assert sheet.vehicle.plain() == {"acceleration": 10, "top_speed": 40, "seats": 4}
    assert (sheet.printed.armor, sheet.abilities[0].name) == (3, "Heavy Armor")


@pytest.mark.parametrize("title", ["For Friday", "With Friends", "And More"])
def test_a_small_word_in_a_title_does_not_make_it_the_name(title, read):
    text = f"{title}\n\nDemise\nShe fights for pay, with fire and ice.\n{BODY}"
    assert read(text).name == "Demise"
