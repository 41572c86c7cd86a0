"""`wilddie fi`: pricing a perk, and the roll and the odds of a check."""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from wilddie.core.data import Fields, Json, slug
from wilddie.core.pack import Pack
from wilddie.errors import BadInput
from wilddie.games.future_imperfect.game import GAME
from wilddie.games.future_imperfect.rules.book import Book
from wilddie.games.future_imperfect.rules.edges import CRITERIA, PERSISTENCE, Perk
from wilddie.widgets.terminal import DiceOption, JsonFlag, RulesOption, SeedOption, emit, given_dice

if TYPE_CHECKING:
    from wilddie.games.future_imperfect.rules.ledger import Ledger

MOST_CRITERIA = 50

app = typer.Typer(help="Future Imperfect: price a perk, or make a check.", rich_markup_mode=None)

TaskArgument = Annotated[
    str, typer.Argument(help="Dice such as 3d8, or with --hero a skill or a trait.")
]
TnOption = Annotated[int, typer.Option("--tn", help="The target number.")]
HeroOption = Annotated[str | None, typer.Option("--hero", help="A character file, or an example.")]
ModifierOption = Annotated[int, typer.Option("--modifier", help="Added to the cause.")]
CombatFlag = Annotated[bool, typer.Option("--combat", help="The check is made in combat.")]
TraitOption = Annotated[str, typer.Option("--trait", help="The trait of an unskilled check.")]


@app.command()
def price(
    kind: Annotated[str, typer.Argument(metavar="skill|trait", help="What it is tied to.")],
    criteria: Annotated[list[str] | None, typer.Argument(help=", ".join(CRITERIA))] = None,
    rules: RulesOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Price a perk, item by item."""
    from wilddie.games.future_imperfect.rules import pricing
    from wilddie.games.future_imperfect.rules.design import criteria_problems

    perk = _perk(kind, criteria or [])
    book = Book((_pack(rules) or _default_pack()).data)
    problems = criteria_problems(book, perk)
    if errors := [f"{p.message[:-1]} ({p.rule})." for p in problems if p.level == "error"]:
        raise BadInput(" ".join(errors))
    priced = pricing.price(book, perk)
    readings = pricing.other_readings(book, perk)
    lines = [
        f"{item.amount:+3d}  {item.source}" + (f" ({item.mark})" if item.mark else "")
        for item in priced.items
    ]
    lines.append(f"Price: {priced.total}")
    lines += [f"Or {reading.text()}" for reading in readings]
    lines += [f"{problem.level.capitalize()}: {problem.message}" for problem in problems]
    figures = {
        "price": priced.total,
        "items": [item.save() for item in priced.items],
        "readings": [{"option": r.key, "value": r.value, "price": r.total} for r in readings],
        "problems": [problem.save() for problem in problems],
    }
    emit(as_json, figures, "\n".join(lines))


@app.command()
def odds(
    task: TaskArgument,
    tn: TnOption = 5,
    hero: HeroOption = None,
    modifier: ModifierOption = 0,
    combat: CombatFlag = False,
    trait: TraitOption = "",
    rules: RulesOption = None,
    as_json: JsonFlag = False,
) -> None:
    """The exact odds of a check, with and without each edge."""
    from wilddie.games.future_imperfect.rules.odds import critical_chance, odds_of
    from wilddie.games.future_imperfect.rules.rolling import declared

    ledger, order = _setting(task, hero, trait, rules)
    fields = Fields({**order, "tn": tn, "modifier": modifier, "combat": combat})
    who = ledger.crew.hero(fields)
    check = declared(who, fields)
    if not check.task.rolled():
        raise BadInput(f"{check.task.title()} is never rolled, so it has no odds")
    chances = odds_of(ledger.crew, who, check)
    critical = critical_chance(check.task)
    lines = [f"{check.task.dice}d{check.task.sides} against TN {tn}"]
    lines += [f"{chance.label}: {chance.text()}" for chance in chances]
    lines.append(f"Critical failure: {critical:.1%}")
    rows = [{"label": c.label, "success": c.value(), "flat": c.flat, "add": c.add} for c in chances]
    figures = {"success": chances[0].value(), "critical_failure": critical, "chances": rows}
    emit(as_json, figures, "\n".join(lines))


@app.command()
def roll(
    task: TaskArgument,
    tn: TnOption = 5,
    hero: HeroOption = None,
    modifier: ModifierOption = 0,
    combat: CombatFlag = False,
    trait: TraitOption = "",
    toggle: Annotated[bool | None, typer.Option("--yes/--no", help="The card's toggle.")] = None,
    step: Annotated[int | None, typer.Option("--step", help="The card's step.")] = None,
    dice: DiceOption = None,
    seed: SeedOption = None,
    rules: RulesOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Roll a check."""
    from wilddie.core.table import AutoTable
    from wilddie.core.wording import sentence
    from wilddie.games.future_imperfect.rules.boosts import cheapest_success, open_check
    from wilddie.games.future_imperfect.rules.outcome import Outcome
    from wilddie.games.future_imperfect.rules.rolling import declared
    from wilddie.games.future_imperfect.rules.tasks import marks_needed

    ledger, order = _setting(task, hero, trait, rules)
    order |= {"do": "check", "tn": tn, "modifier": modifier, "combat": combat}
    fields = Fields({**order, "toggle": toggle, "step": step})
    who = ledger.crew.hero(fields)
    check = declared(who, fields)
    for mark in marks_needed(ledger.crew.book, who, check):
        if dice is not None and mark not in check.marks:
            hint = "Give --yes or --no." if mark == "toggle" else "Give --step."
            raise BadInput(f"a perk hangs on the card's {mark}", hint=hint)
    source = given_dice(dice, seed)
    table = AutoTable(source, GAME.ledgers.tactic(), explaining=True)
    ledger.crew.playing = True
    ledger.act(table, fields)
    source.finish()
    lines = [sentence(entry) for entry in table.entries]
    check = open_check(who)
    outcome = Outcome(ledger.crew, who, check)
    if rescue := cheapest_success(ledger.crew, who, check):
        lines.append(f"The cheapest success: {rescue.text()}")
    success = None if outcome.undecided else outcome.success
    figures = {"cause": outcome.cause, "success": success, "critical_failure": check.critical}
    emit(as_json, {**figures, "log": lines}, "\n".join(lines))


def _perk(kind: str, words: list[str]) -> Perk:
    from wilddie.games.future_imperfect.sheet import criterion_named

    kind = Fields({"a perk's type": slug(kind)}).one_of("a perk's type", ("skill", "trait"))
    if len(words) > MOST_CRITERIA:
        raise BadInput(f"a perk has at most {MOST_CRITERIA} criteria")
    keys = [criterion_named(word) for text in words for word in text.split(",") if word.strip()]
    alone = "special-only" in keys and "extra-aspect" not in keys
    aspects = ["special effect" if alone else "cause"]
    racial = any(key in PERSISTENCE for key in keys)
    return Perk({"type": kind, "criteria": keys, "aspects": aspects, "racial": racial})


def _pack(rules: str | None) -> Pack | None:
    from wilddie.core.packfile import load_pack

    pack = load_pack(rules) if rules else None
    if pack and pack.game != GAME.name:
        raise BadInput(f"{rules} is not a pack for {GAME.title}")
    return pack


def _default_pack() -> Pack:
    from wilddie.core.packfile import load_pack

    return load_pack(GAME.default_pack)


def _setting(task: str, hero: str | None, trait: str, rules: str | None) -> tuple["Ledger", Json]:
    """A ledger with one Hero in it, and the fields that name the task."""
    from pathlib import Path

    from wilddie.core.characterfile import read_characters
    from wilddie.core.examples import file_or_example
    from wilddie.core.files import read_document
    from wilddie.games.future_imperfect.rules.book import TRAITS

    pack = _pack(rules)
    order: Json
    if hero is None:
        pool = re.fullmatch(r"([0-9]{0,4})d([0-9]{1,4})", task.strip().lower())
        if pool is None:
            hint = "Give dice such as 3d8, or name a character with --hero."
            raise BadInput(f"{task[:40]!r} is not a pool of dice", hint=hint)
        skill = {"name": pool[0], "trait": TRAITS[0], "level": 1}
        pack, sheet = pack or _default_pack(), {"name": "Check", "skills": [skill]}
        order = {"skill": pool[0], "dice": int(pool[1] or 1), "sides": int(pool[2])}
    else:
        document = read_document(file_or_example(hero, Path(), GAME.name))
        pack, sheets = read_characters(document, pack)
        if pack.game != GAME.name or len(sheets) > 1:
            raise BadInput(f"it must hold one Hero of {GAME.title}", file=document.name)
        sheet = sheets[0]
        named = {"skill": task, "trait": slug(trait) or None}
        order = {"trait": slug(task)} if slug(task) in TRAITS else named
    ledger = GAME.ledgers.begin([sheet], pack)
    return ledger, {**order, "who": next(iter(ledger.crew.heroes))}
