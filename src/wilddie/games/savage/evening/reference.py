"""The rules reference. Every figure and list in it comes from the pack in use."""

from wilddie.core.data import Json
from wilddie.core.evening import Article
from wilddie.core.wording import capitalised
from wilddie.games.savage.creation.character import listed
from wilddie.games.savage.creation.requirements import is_banned
from wilddie.games.savage.creation.summary import summary
from wilddie.games.savage.evening.optional_rules import optional_rules
from wilddie.games.savage.evening.paper import weapon_notes
from wilddie.games.savage.pack_check import NOT_TRAITS
from wilddie.games.savage.power_words import casting_text, power_article, upkeep_text
from wilddie.games.savage.rules.powers.book import Power
from wilddie.games.savage.rules.rulebook import Rules
from wilddie.games.savage.rules.tasks import TASKS


def reference(rules: Rules) -> list[Article]:
    data = rules.data
    articles = [*_rolling(rules), *_fighting(rules), *_harm(rules), *_characters(rules)]
    articles += optional_rules(rules)
    for term in data["terms"].values():
        title, text = capitalised(term["label"]), f"{term.get('add', 0):+d}."
        articles.append(
            Article("Modifiers", title, text, term.get("rule", ""), term.get("mark", ""))
        )
    for name, rows in data.get("situations", {}).items():
        title = TASKS[name].label if name in TASKS else capitalised(name)
        text = "; ".join(f"{row} {entry.get('add', 0):+d}" for row, entry in rows.items())
        articles.append(Article("Modifiers", title, f"{text}.", mark=_mark([*rows.values()])))
    for name, chart in rules.charts.items():
        articles.append(Article("Tables", capitalised(name.replace("_", " ")), _chart(chart.rows)))
    articles += [Article("Skills", name, _skill(skill)) for name, skill in data["skills"].items()]
    for section in ("edges", "hindrances", "abilities"):
        articles += [_feature(rules, section, name) for name in data.get(section, {})]
    articles += _powers(rules)
    for section, topic in (("weapons", "Weapons"), ("armor", "Armour"), ("gear", "Gear")):
        for name, item in data.get(section, {}).items():
            articles.append(Article(topic, name, f"{item_text(item)}.", mark=item.get("mark", "")))
    return articles


def requirements_text(data: Json) -> str:
    requires = data.get("requires", {})
    either = [f"{trait.title()} {die}" for trait, die in requires.get("any", {}).items()]
    chosen = {"chosen": "the chosen trait", "chosen_attribute": "the chosen skill's attribute"}
    parts = [
        requires.get("rank", "").title(),
        "Wild Card" * requires.get("wild_card", False),
        *(f"{trait.title()} {die}" for trait, die in requires.items() if trait not in NOT_TRAITS),
        listed(either, "or") if either else "",
        *(f"{requires[key]} in {words}" for key, words in chosen.items() if key in requires),
        data.get("improves", ""),
        *requires.get("edges", []),
        requires.get("background", ""),
        listed(requires["one_of"], "or") if "one_of" in requires else "",
        *(f"not {name}" for name in requires.get("without", [])),
    ]
    return ", ".join(filter(None, parts))


def item_text(item: Json) -> str:
    """A weapon, armour or gear, with the figures that it has."""
    words = {
        **{"damage": "{}", "ap": "AP {}", "rof": "RoF {}", "shots": "Shots {}"},
        **{"armor": "Armor +{}", "against_bullets": "+{} against bullets"},
        **{"against_missiles": "Armor +{} against missiles", "uses": "{} uses"},
        **{"weight": "{:g} lb", "cost": "${}", "notes": "{}"},
    }
    parts = ["/".join(map(str, item.get("range") or []))]
    parts += [phrase.format(item[name]) for name, phrase in words.items() if item.get(name)]
    parts += [f"covers the {listed(item['covers'])}"] if item.get("covers") else []
    return ", ".join(filter(None, [*parts, *weapon_notes(item)]))


def _mark(parts: list[Json]) -> str:
    return next((part["mark"] for part in parts if part.get("mark")), "")


def _chart(rows: list[tuple[int, str]]) -> str:
    said = []
    for at, (least, result) in enumerate(rows):
        most = rows[at + 1][0] - 1 if rows[at + 1 :] else None
        span = f"{least} or more" if most is None else f"{least} to {most}"
        if most is not None and (not at or most == least):
            span = str(most) if at else f"{most} or less"
        said.append(f"{span}: {result.replace('-', ' ')}")
    return f"{'; '.join(said)}."


def _skill(skill: Json) -> str:
    if "replaced_by" in skill:
        return f"Not a skill here: use {skill['replaced_by']}."
    free = {"fixed": "and cannot be bought", "advances": "and only Advances raise it further"}
    notes = {
        f"Linked to {skill['attribute'].title()}.": True,
        f"It comes free at that die, {free.get(skill.get('free', ''))}.": skill.get("free"),
        "Everyone starts with it at d4.": skill.get("core"),
        "It is bought once for each focus.": skill.get("focus"),
        "Charisma is added to it.": skill.get("charisma"),
        "From the base game.": skill.get("base_game"),
    }
    return " ".join(note for note, holds in notes.items() if holds)


def _feature(rules: Rules, section: str, name: str) -> Article:
    data = rules.data[section][name]
    kind = data.get("severity", "Minor or Major" if section == "hindrances" else "")
    kind = kind or data.get("category", "")
    parts = [
        f"{capitalised(kind)}." if kind else "",
        f"Needs {requirements_text(data)}." if requirements_text(data) else "",
        data.get("text", ""),
        "The GM applies it." * data.get("narrative", False),
        "Players may not take it." * is_banned(rules, name),
    ]
    mark = _mark([*data.get("modifiers", []), *data.get("behaviours", [])])
    text = " ".join(filter(None, parts))
    return Article(section.title(), name, text, rules.feature(section, name).rule, mark)


def _powers(rules: Rules) -> list[Article]:
    casting = rules.data["casting"]
    entries = {
        ("Casting", casting.get("rule", "")): casting_text(casting),
        ("Keeping powers up", casting.get("upkeep_rule", "")): upkeep_text(casting),
    }
    articles = _articles("Powers", entries)
    for name in rules.data.get("powers", {}):
        power = Power(rules, name, [])
        data = rules.data["powers"][name]
        bodies = [part.get("body") or {} for part in (data, *data.get("forms", {}).values())]
        mark = _mark(bodies) or power.mark
        articles.append(Article("Powers", name, power_article(rules, name), power.rule, mark))
    return articles


def _articles(topic: str, entries: dict[tuple[str, str], str]) -> list[Article]:
    return [Article(topic, title, text, rule) for (title, rule), text in entries.items()]


def _rolling(rules: Rules) -> list[Article]:
    entries = {
        ("Trait rolls", "SH-ROLL-2"): "Roll the trait's die and add the modifiers. A total of 4 "
        "succeeds, unless a rule names another number. Each full 4 above that is a raise. With no "
        f"skill, roll a d4 at {rules.terms.untrained.amount:+d}.",
        ("Aces", "SH-ROLL-3"): "A trait or damage die that shows its top face is rolled again and "
        "added, for as long as it keeps doing so.",
        ("The Wild Die", "SH-ROLL-4"): "A Wild Card rolls a d6 beside the trait die and keeps the "
        "higher. Two 1s are snake eyes, which fail whatever the modifiers.",
        ("Bennies", "SH-BEN-1"): f"Each player is dealt {rules.player_bennies} as a game night "
        "begins, and loses what is left at its end. One rerolls a trait roll, where the better "
        "attempt stands; or pays for a Soak; or ends Shaken.",
        ("The GM's bennies", "SH-BEN-4"): f"The GM has {rules.pool_bennies_per_player} a night "
        f"for each player, for any figure. Each of the GM's Wild Cards has "
        f"{rules.wild_card_bennies} more of its own.",
    }
    return _articles("Rolling", entries)


def _fighting(rules: Rules) -> list[Article]:
    terms = rules.terms
    covers = ", ".join(f"{term.source} {term.amount:+d}" for term in rules.covers[1:])
    lights = ", ".join(f"{term.source} {term.amount:+d}" for term in rules.lights[1:])
    entries = {
        ("Initiative", "SH-INIT-2"): "Each round, every Wild Card and every group of Extras gets "
        "a card. Aces go first and twos last; ties go spades, hearts, diamonds, clubs. A Joker "
        f"acts when it likes, at {terms.joker.amount:+d} on trait rolls and damage.",
        ("Hold", "SH-INIT-5"): "Put off your turn and take it later. To get in before someone "
        f"else's action, beat them in a roll of {rules.interrupt_trait.title()}.",
        ("A turn", "SH-ACT-1"): f'Move your Pace, usually {rules.pace}", and take one action. '
        f"Each further action puts {terms.multi_action.amount:+d} on all of the turn's rolls.",
        ("Melee", "SH-MELEE-1"): "Roll Fighting against the target's Parry. Each friend who is "
        f"also on the target adds {terms.gang_up.amount}, up to {rules.gang_up_cap}. Leaving "
        "melee gives each foe next to you a free attack.",
        ("Shooting and throwing", "SH-RANGE-1"): f"A 4 hits. Medium range is "
        f"{terms.medium_range.amount:+d} and Long is {terms.long_range.amount:+d}.",
        ("Cover and light", "SH-COV-1"): f"Attacks take {covers}; and {lights}.",
        ("Command", "SH-LEAD-1"): "Leadership Edges help "
        f"{'allies' if rules.leaders_help_wild_cards else 'Extras'} "
        f'within {rules.command_radius}".',
    }
    return _articles("Fighting", entries)


def _harm(rules: Rules) -> list[Article]:
    moves = {0.0: "no move", 0.5: "half Pace", 1.0: "full Pace"}
    recovery = " ".join(
        f"{name}: {'recovered' if row.recover else 'still Shaken'}, with "
        f"{'an' if row.act else 'no'} action and {moves[row.move]}."
        for name, row in zip(("Failure", "Success", "Raise"), rules.shaken, strict=True)
    )
    entries = {
        ("Damage", "SH-DMG-4"): "Add the damage dice, with a d6 more for a raise on the attack. "
        "AP ignores that much Armor. Reaching Toughness leaves the target Shaken, or wounds one "
        "who already was. Each full 4 above Toughness is a wound.",
        ("Shaken", "SH-SHAKEN-2"): f"Roll Spirit as your turn begins. {recovery}",
        ("Soak", "SH-BEN-5"): "Straight after a wounding hit, spend a benny and roll Vigor. The "
        "success and each raise cancel a wound. Cancel them all and you are not Shaken either.",
        ("Wounds", "SH-WOUND-2"): f"One takes an Extra out. A Wild Card can carry {rules.wounds}, "
        f"each {rules.terms.wounds.amount:+d} on trait rolls. One more calls for a Vigor roll on "
        "the Incapacitation table.",
        ("Fatigue", "SC-FATIGUE-1"): f"Each level is {rules.terms.fatigue.amount:+d} on trait "
        f"rolls. More than {rules.fatigue} Incapacitate.",
        ("Healing", "SC-HEAL-1"): "Within an hour of the wound, each healer gets one roll. A "
        "success removes one wound and a raise two.",
        ("Natural healing", "SC-HEAL-2"): "Every five days, roll Vigor. A success removes one "
        "wound and a raise two. A critical failure adds one.",
        ("The aftermath", "SH-WOUND-1"): "After a fight, each fallen Extra rolls Vigor to live.",
        ("Fear", "SC-FEAR"): f"Roll {rules.fear_trait.title()}, less the source's Fear. An Extra "
        "who fails against terror flees, and a Wild Card rolls on the Fright table.",
    }
    return _articles("Harm", entries)


def _characters(rules: Rules) -> list[Article]:
    load = (
        f"You carry {rules.load_per_step} lb freely for each step of your Strength die. More than "
        "that hampers Pace, running, Agility and its skills, and Vigor against Fatigue."
        if rules.load_per_step
        else f"You carry {rules.load_per_strength} lb freely for each side of your Strength die. "
        "More than that hampers Agility, Strength and their skills."
    )
    entries = {**summary(rules), ("Load", "SA-ENC-1" if rules.load_per_step else "SC-ENC-1"): load}
    return _articles("Characters", entries)
