"""From pasted text to sheets."""

import re
from typing import Final, cast, get_args

from wilddie.core.data import Json
from wilddie.core.models import Mark
from wilddie.errors import BadInput
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.sheet import Sheet
from wilddie.games.savage.statblock import edges, heading
from wilddie.games.savage.statblock.abilities import drop_size_words, read_abilities, read_ability
from wilddie.games.savage.statblock.blocks import Block, find_blocks
from wilddie.games.savage.statblock.catalog import Catalog
from wilddie.games.savage.statblock.draft import Draft
from wilddie.games.savage.statblock.edition import edition_in_print, edition_named, edition_of
from wilddie.games.savage.statblock.entries import Entry, Section
from wilddie.games.savage.statblock.figures import read_figures
from wilddie.games.savage.statblock.gear import read_gear
from wilddie.games.savage.statblock.lines import read_lines
from wilddie.games.savage.statblock.sections import read_sections
from wilddie.games.savage.statblock.text import DIE, pattern, split
from wilddie.games.savage.statblock.traits import read_traits
from wilddie.games.savage.statblock.weapons import add_described
from wilddie.games.savage.statblock.words import ATTRIBUTES, FIGURES, attribute_named

MOST_CHARACTERS: Final = 2**20
MOST_LINES: Final = 20_000
UNNAMED: Final = "Unnamed"

_DATA_FILE: Final = re.compile(
    r"\A[\s\ufeff]{0,99}(?:\{|\[\s{0,99}[{\"])"
    r"|^[ \t]{0,20}attributes:[ \t]{0,20}"
    r"(?:[{&]|(?:#.{0,200})?\s{0,99}\n[ \t]{1,20}[\w\"']{1,12}:)"
    r"|^\ufeff?(?:extends|sides|format|vehicle|printed|system):",
    re.MULTILINE,
)
_TRAIT: Final = pattern(rf"\b([^\W\d_]{{2,16}})[\W_]{{0,12}}{DIE}")
_TOUGHNESS: Final = pattern(rf"\b(?:{FIGURES['toughness']})\b")
_OTHER_FIGURE: Final = pattern(rf"\b(?:{FIGURES['parry']}|{FIGURES['speed']})\b")
_SENTENCE: Final = re.compile(
    r"(?:[\w’']{1,20} ){1,4}(?:carry|carries|wears?|armed with|wields?) .{0,300}[a-z)]\. [A-Z]"
    r"|(?:You|He|She|They|It) (?:are|is|was) "
)
_ANCESTRY: Final = pattern(
    r"(?:ancestry|race|species) ?: ?((?:[^\W\d][\w’'-]{0,30} ?){1,4}+(?:\([^()]{1,60}\))?)"
    r"(?:[.;,](?: (.*))?)?"
)
_DIE_OR_SPEED: Final = pattern(rf"{DIE}|top speed|acc/ts")


def looks_like_statblock(text: str) -> bool:
    """Whether to try `read_statblocks` on it. A YAML or JSON sheet is not one."""
    text = text[:MOST_CHARACTERS]
    if _DATA_FILE.search(text) or not _DIE_OR_SPEED.search(text):
        return False
    if _TOUGHNESS.search(text) and _OTHER_FIGURE.search(text):
        return True
    return len({attribute_named(word) for word in _TRAIT.findall(text)} - {None}) >= 3


def read_statblocks(text: str, pack: Json, file: str = "") -> list[Sheet]:
    """One sheet for each stat block in the text. What is not understood goes to its `unread`."""
    try:
        blocks = _blocks(text)
        catalog = Catalog(pack)
        return [_read_block(block, catalog) for block in blocks]
    except BadInput as error:
        error.file = file
        raise


def _blocks(text: str) -> list[Block]:
    hint = "Paste only the stat blocks that you need."
    if len(text) > MOST_CHARACTERS:
        raise BadInput(f"the text is longer than {MOST_CHARACTERS:,} characters", hint=hint)
    lines = read_lines(text)
    if len(lines) > MOST_LINES:
        raise BadInput(f"the text has more than {MOST_LINES:,} lines", hint=hint)
    if blocks := find_blocks(lines):
        return blocks
    if not lines:
        cause = "there is no text to read"
    elif _TOUGHNESS.search(text):
        cause = "this stat block has no attributes that can be read"
    else:
        cause = "no Savage Worlds stat block was found"
    raise BadInput(
        cause,
        hint="A stat block has a name and then a line like "
        "'Attributes: Agility d8, Smarts d6, Spirit d6, Strength d6, Vigor d6'.",
    )


def _read_block(block: Block, catalog: Catalog) -> Sheet:
    name, wild, description = heading.read_name(block.name) if block.name else (UNNAMED, False, "")
    draft = Draft(name, catalog)
    draft.sheet.wild_card = wild or heading.mentions_wild_card(description)
    draft.notes += [description] if description else []
    for line in block.above:
        if line is block.above[-1] and heading.status(line.text):
            draft.sheet.wild_card = True
        else:
            draft.unread.append(line.text)
    sections = read_sections(block.head, block.body, name)
    try:
        # Gear is read after Toughness, whose bracket helps to tell armour from the rest.
        first = ("unread", "attributes", "figures")
        for section in sorted(sections, key=lambda section: section.kind not in first):
            _read_section(draft, section)
        _report_gaps(draft, named=block.name is not None)
        drop_size_words(draft)
        if edition_of(draft.sheet.plain()) is None:
            draft.sheet.edition = edition_in_print(" ".join(line.text for line in block.body))
        return draft.finish()
    except BadInput as error:
        error.place = f"line {(block.name or block.body[0]).number}"
        raise


def _read_section(draft: Draft, section: Section) -> None:
    if section.kind == "status":
        draft.sheet.wild_card = bool(heading.status(section.label.text))
    for entry in section.entries:
        _read_entry(draft, section, entry)


def _read_entry(draft: Draft, section: Section, entry: Entry) -> None:
    text, kind = entry.text, section.kind
    if kind in ("flavour", "attributes") and heading.mentions_wild_card(text):
        draft.sheet.wild_card = True
    if kind in ("attributes", "skills"):
        read_traits(draft, text)
    elif kind == "figures":
        read_figures(draft, text)
    elif kind == "edges":
        edges.read_edges(draft, text)
    elif kind == "hindrances":
        edges.read_hindrances(draft, text)
    elif kind == "both":
        edges.read_edges_and_hindrances(draft, text, section.title)
    elif kind == "powers":
        edges.read_powers(draft, text, alone=bool(entry.bullet) or entry.closed)
    elif kind == "points":
        read_ability(draft, f"Power Points: {text}")
    elif kind == "armor" and re.match(r"\+?\d{1,3}(?![\w ]{0,30}\(\+)", text):
        read_ability(draft, f"Armor: {text}")
    elif kind == "attacks" and re.match(r"[^;:(]{1,40}:", text):
        for attack in split(text, re.compile(r";(?= [^;:]{1,40}:)")):
            read_ability(draft, attack)
    elif kind in ("gear", "weapons", "armor") and _SENTENCE.match(text):
        add_described(draft, text)
        draft.unread.append(f"{text} [only weapons with figures in brackets are used]")
    elif kind == "gear" and re.match(r"Armou?r \+\d\d?:", text):
        read_ability(draft, text)
    elif kind in ("gear", "weapons", "armor", "attacks"):
        read_gear(draft, text, kind)
    elif kind == "abilities":
        read_abilities(draft, text, entry.bullet)
    elif kind == "flavour" and not draft.sheet.ancestry and (found := _ANCESTRY.fullmatch(text)):
        draft.ancestry(found[1].strip())
        usual = draft.catalog.entry("ancestries", found[1].partition("(")[0]).get("text")
        draft.notes += [found[2]] if found[2] not in (None, "", usual) else []
    elif kind in ("notes", "flavour"):
        draft.notes.append(text)
        if draft.sheet.vehicle and re.search(r"(?i)(?:^|, )heavy armou?r(?:[,.]|$)", text):
            read_ability(draft, "Heavy Armor")
    elif kind == "mark" and text in get_args(Mark):
        draft.sheet.mark = cast(Mark, text)
    elif kind == "edition" and edition_named(text):
        draft.sheet.edition = edition_named(text)
    elif kind == "unread":
        draft.remark(text)
    elif not (section.listed and section.label.number == 0 and edges.read_unlabelled(draft, text)):
        draft.unread.append(text)


def _report_gaps(draft: Draft, named: bool) -> None:
    """Say what a GM would expect to have been read, and was not."""
    sheet, printed = draft.sheet, draft.sheet.printed
    gaps = [] if named else ["[no name was found]"]
    missing = [name.capitalize() for name in ATTRIBUTES if name not in sheet.attributes]
    if missing and not sheet.vehicle:
        gaps.append(f"[no die was found for {', '.join(missing)}]")
    worn = [piece for piece in sheet.armor if piece.armor and "torso" in piece.covers]
    if worn and printed.armor == 0:
        gaps.append(
            f"[Toughness {printed.toughness} has no armour in brackets, so it is kept as printed "
            f"and AP does not lower it; the block also lists {worn[0].name} +{worn[0].armor}]"
        )
    if sheet.size > 0 and printed.toughness is not None and "vigor" in sheet.attributes:
        base = 2 + Rating.read(sheet.attributes["vigor"]).half + (printed.armor or 0)
        if printed.toughness == base - sheet.size:
            gaps.append(f"[Toughness suggests that Size {sheet.size} has lost a minus sign]")
    for gap in gaps:
        draft.remark(gap)
