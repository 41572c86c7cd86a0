"""The rules reference. Its figures come from the pack in use."""

from wilddie.core.evening import Article
from wilddie.core.pack import Pack
from wilddie.core.wording import capitalised
from wilddie.games.torg.rules.book import Book, book_of
from wilddie.games.torg.rules.charts import LEVELS, measure_of, multi_modifier
from wilddie.games.torg.rules.gear import NO_MAXIMUM, Armor, Weapon
from wilddie.games.torg.rules.hands import MARKS
from wilddie.games.torg.statblock.writer import AXIOMS
from wilddie.games.torg.wording import EFFECTS, FURTHER_BONUS, RESULTS, bonus_chart, signed

SURE, UNSURE, RULED = "", "unconfirmed", "ruling"

# By topic: title, rule, mark and text.
PROCEDURES = {
    "The roll": [
        ("Rolling again", "TG-ROLL-again", SURE,
         "Roll a d20, and keep adding another while it shows a 10 or a 20. An unskilled P-rated "
         "character, or a skilled Ord, goes on only after a 10. An unskilled Ord never does."),
        ("Action and effect", "TG-ROLL-effect", SURE,
         "Skill value, modifiers and bonus make the action total, which must reach the "
         "difficulty. Damage uses the same bonus again, with no second roll."),
        ("Spending a possibility", "TG-POSS-roll", SURE,
         "Once for each action, after seeing the roll, add a die that counts as at least 10. A "
         "P-rated enemy may counter it first, for a possibility of their own."),
    ],
    "Fighting": [
        ("A round", "TG-FIGHT-sequence", RULED,
         "Turn a drama card. The side that it names first acts, in any order, and then the other. "
         "Those who fired on full auto follow, then storms and opportunity attacks."),
        ("Defence", "TG-DEF-active", SURE,
         "Dodge stands against ranged attacks, and melee weapons or unarmed combat against close "
         "ones. Giving up your action adds a rolled bonus of at least +1 for the round."),
        ("Surprise", "TG-MODR-surprise", RULED,
         "The surprising side has its bonus for the first round. Heroes also pool one card at "
         "once, or two for complete surprise."),
        ("Many on one", "TG-GROUP-many", UNSURE,
         "Characters within a point of each other share a roll, at +2 for two, +3 for up to four, "
         "+4 for six, +5 for ten and +6 for fifteen. Result points say how many succeed."),
        ("One on many", "TG-GROUP-one", UNSURE,
         "Several actions or targets share a roll. The first is 2 harder, the second 4, the next "
         "two 6, and so on. Each target's Toughness rises with the number attacked."),
    ],
    "Damage": [
        ("Shock", "TG-DMG-shock", UNSURE,
         "You pass out when shock reaches your natural Toughness. A point fades each minute."),
        ("K and O", "TG-DMG-k", UNSURE,
         "A K stays for half an hour, and a second one is 2 shock. An O on top of a K knocks you "
         "out. K/O is whichever comes next, and KO is both."),
        ("Knockdown", "TG-DMG-knockdown", RULED,
         "You fall prone, and your next action is to stand or to defend."),
        ("Wounds and dying", "TG-DMG-dying", UNSURE,
         "One wound is light, two heavy, three mortal and four death. The mortally wounded take "
         "1 shock a round, and die when it reaches their Toughness."),
        ("Buying off damage", "TG-POSS-buy-off", SURE,
         "A possibility removes three packets from the blow just taken. A packet is a wound, 3 "
         "shock, the blow's letters or its knockdown."),
        ("First aid", "TG-DMG-first-aid", UNSURE,
         "Difficulty 3, or 8, 12 and 15 for one, two and three wounds. It clears shock, K and O "
         "and stops bleeding, but heals no wound."),
    ],
    "The drama deck": [
        ("Approved actions", "TG-DECK-approved", SURE,
         "Succeed at an action that the round's card approves, and you draw a card, once a round."),
        ("Hand and pool", "TG-DECK-pool", SURE,
         "In rounds only pooled cards can be played, and you pool one each round after acting. "
         "Between scenes you play from the hand."),
        ("Trading", "TG-DECK-trade", UNSURE, "Swap one for one. In rounds, only between pools."),
        ("Critical moment", "TG-DECK-critical", UNSURE,
         "Once an act, play as many cards as you like straight from your hand."),
        ("Dramatic skill resolution", "TG-DSR-steps", SURE,
         "A task has steps A to D, taken in order, each in a round whose card shows its letter. "
         "Failing against a possible setback undoes a step, against a complication adds 1 to the "
         "rest, and against a critical problem calls for another skill."),
        ("Last-ditch effort", "TG-DSR-last-ditch", UNSURE,
         "In the last round, try every remaining step on one roll, each a further 4 harder."),
    ],
    "Reality storms": [
        ("Invoking a storm", "TG-STORM-invoke", RULED,
         "A P-rated character has one try at each P-rated foe from another reality. The two are "
         "then sealed off from the fight, from conflict lines and from trading."),
        ("An exchange", "TG-STORM-compare", SURE,
         "Both roll reality, at +3 in their home cosm. The margin costs the loser possibilities, "
         "and then reality adds. With no adds left, they are transformed."),
        ("The maelstrom", "TG-STORM-maelstrom", SURE,
         "The storm stops growing, and each winner gains what the loser forfeits."),
        ("Disconnection", "", UNSURE,
         "A disconnected character can use only what the local reality allows. The GM marks it."),
    ],
    "Characters": [
        ("Advancing", "TG-MAKE-new-skill", UNSURE,
         "A new skill costs 2 possibilities with a teacher and 5 without, or 5 and 10 if it cannot "
         "be used unskilled, and double if it is foreign. A further add costs its new number."),
    ],
}  # fmt: skip


def reference(pack: Pack) -> list[Article]:
    book = book_of(pack)
    articles = [
        Article(topic, title, text, rule, mark)
        for topic, listed in PROCEDURES.items()
        for title, rule, mark, text in listed
    ]
    articles += [*_charts(book), _groups(), _damage(book), _interaction(book), _storm(book)]
    articles += _modifiers(book) + _cards(book) + _characters(pack) + _gear(book)
    topics = list(dict.fromkeys(article.topic for article in articles))
    return sorted(articles, key=lambda article: topics.index(article.topic))


def _charts(book: Book) -> list[Article]:
    levels = ", ".join(f"{name} from {points}" for name, points in reversed(LEVELS.items()))
    difficulties = ", ".join(f"{name} {dn}" for name, dn in book.difficulties.items())
    values = [
        ["Value", *map(str, range(11))],
        ["Up to", *[f"{measure_of(value):g}" for value in range(11)]],
    ]
    return [
        Article("The roll", "Bonus chart", FURTHER_BONUS, "TG-ROLL-bonus", table=bonus_chart()),
        Article("The roll", "Success levels", f"By result points: {levels}.", "TG-ROLL-levels"),
        Article("The roll", "Difficulties", f"{capitalised(difficulties)}.", "TG-ROLL-difficulty"),
        Article(
            "The roll", "Value chart", "Each 5 more is ten times.", "TG-VAL-chart", table=values
        ),
    ]


def _modifiers(book: Book) -> list[Article]:
    articles = []
    for key, row in book.rows.items():
        action, damage = signed(row.action.amount), signed(row.damage.amount)
        text = f"{row.group}: action {action}, damage {damage}."
        if row.least is not None:
            text += f" The bonus is at least {signed(row.least)}."
        rider = f" {row.rider}." if row.rider else ""
        articles.append(Article("Modifiers", capitalised(row.name), text + rider, f"TG-MOD-{key}"))
    return articles


def _groups() -> Article:
    sizes = {"1": 1, "2": 2, "3-4": 4, "5-6": 6, "7-10": 10, "11-15": 15}
    table = [["Defenders", *sizes]] + [
        [name, *[signed(multi_modifier(attackers, defenders)) for attackers in sizes.values()]]
        for name, defenders in sizes.items()
    ]
    text = "For group against group, add this to action and damage. Columns count attackers."
    return Article("Fighting", "The multi-action chart", text, "TG-MULTI-use", RULED, table)


def _damage(book: Book) -> Article:
    longest = max(len(book.ord_column), len(book.rated_column))
    table = [["Points", "Ord", "P-rated"]] + [
        [str(points), book.blow(points, False).text(), book.blow(points, True).text()]
        for points in range(longest)
    ]
    text = f"Read the damage total less Toughness. Every 2 more add {book.beyond.text()}."
    return Article("Damage", "The damage table", text, "TG-DMG-table", table=table)


def _interaction(book: Book) -> Article:
    def worded(results: list[str]) -> str:
        return " and ".join("Player's call" if r == "call" else r.title() for r in results)

    table = [["From", "Intimidation, test of will", "Taunt, trick", "Maneuver"]] + [
        [str(row["points"]), *[worded(row[kind]) for kind in ("will", "wits", "maneuver")]]
        for row in book.interaction
    ]
    text = "Roll against the same skill, and read the result points. An Up goes to the attacker."
    return Article("Fighting", "Interaction attacks", text, "TG-INT-table", table=table)


def _storm(book: Book) -> Article:
    table = [["From", "Possibilities lost", "Also"]]
    table += [[str(row.margin), str(row.loss), row.special] for row in book.storm_rows]
    text = "Read the winner's margin."
    return Article(
        "Reality storms", "The storm table", text, "TG-STORM-table", book.storm_mark, table
    )


def _cards(book: Book) -> list[Article]:
    kinds = dict.fromkeys((card.name, card.effect) for card in book.cards.values())
    return [Article("Conflict lines", name.title(), text) for name, text in RESULTS.items()] + [
        Article("Cards", name, f"{EFFECTS[effect]}.", f"TG-CARD-{effect}", MARKS.get(effect, ""))
        for name, effect in kinds
    ]


def _characters(pack: Pack) -> list[Article]:
    text = (
        "Share {attribute_points} points among the attributes, and {skill_adds} adds among skills: "
        "{tag_adds} in the tag skill, at least 1 in reality, and no more than {most_adds} in any. "
        "A hero starts with {possibilities} possibilities."
    ).format(**pack.data["making"])
    articles = [Article("Characters", "Making a hero", text, "TG-MAKE-skills", UNSURE)]
    for name, skill in pack.data["skills"].items():
        text = f"{skill['attribute'].title()} plus adds."
        text += "" if skill["unskilled"] else " It cannot be used unskilled."
        text += f" It is {skill['harder']} harder unskilled." if skill["harder"] else ""
        articles.append(Article("Skills", capitalised(name), text, "TG-CHAR-skill-list", UNSURE))
    for name, cosm in pack.data["cosms"].items():
        text = f"Axioms: {', '.join(f'{axiom} {cosm[axiom]}' for axiom in AXIOMS)}."
        articles.append(Article("Cosms", name, text, "TG-MAKE-axioms", cosm["mark"]))
    return articles


def _gear(book: Book) -> list[Article]:
    articles = []
    for weapon in [Weapon(book, {"name": own["name"]}) for own in book.weapons.values()]:
        damage = str(weapon.figure) if weapon.fixed else f"Strength +{weapon.figure}"
        parts = [capitalised(weapon.skill.name), f"damage {damage}{_capped(weapon.maximum)}"]
        if weapon.ranges:
            parts.append("short {:g} to {:g} m, medium {:g}, long {:g}".format(*weapon.ranges))
        text = "; ".join(parts + ["automatic"] * weapon.automatic)
        articles.append(Article("Gear", weapon.name, f"{text}.", "TG-GEAR-list", weapon.mark))
    for suit in [Armor(book, {"name": own["name"]}) for own in book.armor.values()]:
        text = f"Toughness +{suit.add} against damage{_capped(suit.maximum)}."
        articles.append(Article("Gear", suit.name, text, "TG-GEAR-armour", suit.mark))
    return articles


def _capped(maximum: int) -> str:
    return "" if maximum == NO_MAXIMUM else f", up to {maximum}"
