"""The printed sheet, and the rules reference with the figures of the pack in use."""

from wilddie.core.data import Json
from wilddie.core.evening import Article, Block
from wilddie.core.files import read_document
from wilddie.core.pack import Pack
from wilddie.core.wording import capitalised
from wilddie.games.super_spy.forces import GIMMICKS, figures, gadget_effect
from wilddie.games.super_spy.game import GAME
from wilddie.games.super_spy.rules.book import MODIFIERS, RESULTS, Book, book_for
from wilddie.games.super_spy.rules.casualties import BY_A_NAME, BY_MINIONS, effect_words

_MOST_BOXES = 30
_CHARTS = {"with_medic": "With-medic chart", "no_medic": "No-medic chart"}
_OPTIONS = {
    "per_hit": "once for each hit",
    "per_attack": "once, however many hits there are",
    "full_luck": "its full Luck rating, however small the attack",
    "capped": "its Luck rating or the attack's dice, whichever is smaller",
    "stacks": "as well as the die for optimum range",
    "replaces": "in place of the die for optimum range",
}


def printed(sheet: Json, pack: Pack) -> list[Block]:
    shown, book = figures(sheet, pack), book_for(pack)
    named = "luck" in sheet
    boxes = {
        "Quality": shown["quality"],
        "Morale": shown["morale"],
        "Attack dice": str(shown["attack_dice"]),
        "Defence dice": str(shown["defence_dice"]),
        "Optimum range": f'{shown["optimum_range"]}"',
        "Move": '6" / 12"',
    }
    size: int = shown["luck" if named else "figures"]
    counts = dict.fromkeys(["Wounds", "Luck"] if named else ["Figures"], size)
    boxes |= {name: str(count) for name, count in counts.items() if count > _MOST_BOXES}
    tracks = {name: count for name, count in counts.items() if count <= _MOST_BOXES}
    kind = f"{shown['role']} Name" if named else shown["role"]
    skills = "Every skill" if shown["role"] == "main" else ", ".join(shown["skills"]) or "None"
    kit = [
        f"{gimmick.capitalize()}: {sheet[key]}, {book.terms[key].amount:+d} to attack dice"
        for gimmick, key in GIMMICKS.items()
        if key in sheet
    ]
    kit += [f"Support weapon: {weapon}" for weapon in sheet.get("support", [])]
    kit += [f"{k.capitalize()}: {sheet[k]}" for k in ("armour", "supply", "leader") if k in sheet]
    kit += ["Carries a hidden weapon"] * ("hidden_weapon" in sheet)
    kit += ["Irregular"] * ("irregular" in sheet)
    gadgets = [[g["name"], gadget_effect(g), "☐" * min(g["uses"], 10)] for g in shown["gadgets"]]
    blocks = [
        Block(capitalised(kind), figures=boxes, tracks=tracks, wide=True),
        Block("Skills", lines=[skills]),
        Block("Kit", lines=kit or ["An ordinary weapon"]),
    ]
    if gadgets:
        blocks.append(Block("Gadgets", table=[["Gadget", "Effect", "Used"], *gadgets], wide=True))
    blocks.append(Block("When hit" if named else "First aid", table=_chart(book, named), wide=True))
    return blocks + [Block("Notes", lines=[sheet.get("notes", "")], wide=True)] * ("notes" in sheet)


def _chart(book: Book, named: bool) -> list[list[str]]:
    rows = [["d6", "Result", *(["By a Name", "By minions"] * named)]]
    for face, (result, mark) in enumerate(book.charts["with_medic" if named else "no_medic"], 1):
        effects = [effect_words(by[result]) for by in (BY_A_NAME, BY_MINIONS) if named]
        rows.append([str(face), RESULTS[result] + f" ({mark})" * bool(mark), *effects])
    return rows


def reference(pack: Pack) -> list[Article]:
    book = book_for(pack)
    words = {key: _worded(value) for key, value in pack.data["settings"].items()}
    words |= {key: f"{term.amount:+d}" for key, term in book.terms.items()}
    articles = [
        Article(topic, title, rule["text"].format_map(words), rule["rule"], rule.get("mark", ""))
        for topic, rules in read_document(GAME.folder / "reference.yaml").data.items()
        for title, rule in rules.items()
    ]
    for chart, title in _CHARTS.items():
        rows = _chart(book, chart == "with_medic")[1:]
        text = " ".join(f"{face}: {result}." for face, result, *_ in rows)
        mark = max(mark for _, mark in book.charts[chart])
        articles.append(Article("Charts", title, text, "SPY-AID-2", mark))
    for key, (source, rule) in MODIFIERS.items():
        term = book.terms[key]
        text = f"{term.amount:+d} to the number of dice."
        articles.append(Article("Modifiers", source.capitalize(), text, rule, term.mark))
    return articles + [Article("Banned", name, "Not in play.") for name in pack.data["ban"]]


def _worded(setting: object) -> str:
    return (
        f"{setting:g}" if isinstance(setting, float) else _OPTIONS.get(str(setting), str(setting))
    )
