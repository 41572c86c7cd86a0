"""The `attack` and `fight` commands."""

from typing import Annotated

import typer

from wilddie.cli.opening import EncounterName, chosen_pack, opened, opened_encounter
from wilddie.core.autoplay import fights_of, play_fight
from wilddie.core.characterfile import read_characters
from wilddie.core.data import Json
from wilddie.core.encounterfile import MOST_INCHES
from wilddie.core.game import Duel
from wilddie.core.pack import Pack
from wilddie.core.questions import Tactic
from wilddie.core.table import AutoTable
from wilddie.core.wording import sentence
from wilddie.dice.source import new_seed
from wilddie.errors import BadInput
from wilddie.widgets.terminal import (
    DiceOption,
    JsonFlag,
    RulesOption,
    SeedOption,
    bar_chart,
    emit,
    given_dice,
)

CHARACTER = "A character's file, or an example's name."


def attack(
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER", help=CHARACTER)],
    target: Annotated[str, typer.Argument(metavar="TARGET", help=CHARACTER)],
    rules: RulesOption = None,
    weapon: Annotated[str, typer.Option("--weapon", help="One of the attacker's.")] = "",
    distance: Annotated[
        float | None, typer.Option("--distance", help="In inches; 0 is toe to toe.")
    ] = None,
    dice: DiceOption = None,
    seed: SeedOption = None,
    odds: Annotated[bool, typer.Option("--odds", help="Give exact odds instead.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Play one attack, or work out its odds."""
    if distance is not None and not 0 <= distance <= MOST_INCHES:
        raise BadInput(f"--distance must be from 0 to {MOST_INCHES}")
    if odds and dice is not None:
        raise BadInput("--odds rolls no dice", hint="Leave out --dice or --odds.")
    pack, first = _one_character(attacker, chosen_pack(rules))
    fights = fights_of(pack)
    duel = Duel(first, _one_character(target, pack)[1], pack, weapon, distance)
    if odds:
        found = fights.odds(duel)
        emit(as_json, found.figures, f"{found.title}\n{bar_chart(found.chart)}")
        return
    source = given_dice(dice, seed)
    table = AutoTable(source, Tactic(), explaining=True)  # which spends nothing
    summary = fights.attack(table, duel)
    source.finish()
    log = [sentence(entry) for entry in table.entries]
    emit(as_json, {**summary, "log": log}, "\n".join(log))


def fight(
    encounter: EncounterName,
    rules: RulesOption = None,
    seed: SeedOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Let the app play an encounter to its end."""
    document, read = opened_encounter(encounter, chosen_pack(rules))
    seed = new_seed() if seed is None else seed
    with document.blamed():
        result = play_fight(read, seed)
    ending = "A draw" if result["winner"] is None else f"Winner: {result['winner']}"
    last = f"{ending}, in round {result['rounds']}. To see it again, add --seed {seed}."
    emit(as_json, {**result, "seed": seed}, "\n".join([*result["log"], last]))


def _one_character(name: str, pack: Pack | None) -> tuple[Pack, Json]:
    document = opened(name, pack)
    pack, sheets = read_characters(document, pack)
    if len(sheets) > 1:
        cause = f"it holds {len(sheets)} characters, and an attack needs one"
        raise BadInput(cause, file=document.name, hint="Put that one in a file of its own.")
    return pack, sheets[0]
