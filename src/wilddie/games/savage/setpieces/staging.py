"""Beginning a set piece from an encounter, and loading one."""

from collections import Counter
from functools import lru_cache
from typing import Annotated, Literal, cast

from pydantic import Field

from wilddie.core.data import Fields, Json, suggest
from wilddie.core.encounter import Encounter
from wilddie.core.files import validated
from wilddie.core.models import Model, Name
from wilddie.core.pack import Pack
from wilddie.core.questions import Tactic
from wilddie.core.space import Space
from wilddie.errors import BadInput
from wilddie.games.savage.pack_check import rules_for
from wilddie.games.savage.rules.fight import SavageFight, load_fight
from wilddie.games.savage.rules.muster import Squad, muster
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import ATTRIBUTES
from wilddie.games.savage.setpieces.battle import MassBattle
from wilddie.games.savage.setpieces.card_chase import MOST_CHASE_ROUNDS, CardChase
from wilddie.games.savage.setpieces.chase import Chase
from wilddie.games.savage.setpieces.piece import FORMAT, SetPiece, best_at
from wilddie.games.savage.setpieces.schema import MOST_TOKENS, SetPieces
from wilddie.games.savage.setpieces.task import (
    MOST_DIFFICULTY,
    MOST_TASK_ROUNDS,
    DramaticTask,
)
from wilddie.games.savage.setpieces.track_chase import TrackChase
from wilddie.games.savage.tactics import SavageTactic

KINDS = {"chase": "Chase", "task": "Dramatic task", "battle": "Mass battle"}
MOST_CAST = 30
MOST_TROOPS = 10**9
MOST_LEAD = 8
USUAL_LEAD = 2

Troops = Annotated[int, Field(ge=1, le=MOST_TROOPS)]


class ChaseSetup(Model):
    kind: Literal["chase"]
    quarry: Name | None = None  # a side; the second if none is named
    bad_ground: bool = False
    mounted: bool = False
    rounds: Annotated[int, Field(ge=1, le=MOST_CHASE_ROUNDS)] | None = None
    lead: Annotated[int, Field(ge=0, le=MOST_LEAD)] = USUAL_LEAD


class TaskSetup(Model):
    kind: Literal["task"]
    trait: Name
    tokens: Annotated[int, Field(ge=1, le=MOST_TOKENS)] | None = None
    rounds: Annotated[int, Field(ge=1, le=MOST_TASK_ROUNDS)] | None = None
    difficulty: Annotated[int, Field(ge=-MOST_DIFFICULTY, le=MOST_DIFFICULTY)] | None = None


class BattleSetup(Model):
    kind: Literal["battle"]
    troops: tuple[Troops, Troops] = (1, 1)


@lru_cache(maxsize=16)
def set_pieces_in(pack: Pack) -> SetPieces:
    return SetPieces.model_validate(pack.data.get("set_pieces", {}))


class SavageSetPieces:
    def begin(self, encounter: Encounter) -> SetPiece:
        kind = Fields(encounter.options).one_of("kind", KINDS)
        piece = _blank(kind, _cast(encounter, 1 if kind == "task" else 2), encounter.pack)
        if isinstance(piece, DramaticTask):
            _set_task(piece, validated(TaskSetup, encounter.options))
        elif isinstance(piece, MassBattle):
            piece.raise_armies(list(validated(BattleSetup, encounter.options).troops))
        else:
            _set_chase(cast(Chase, piece), validated(ChaseSetup, encounter.options))
        return piece

    def load(self, state: Json, pack: Pack) -> SetPiece:
        saved = state["set_piece"]
        if saved["format"] > FORMAT:
            raise BadInput("a newer wilddie saved this set piece", hint="Upgrade to open it.")
        piece = _blank(saved["kind"], load_fight(state, rules_for(pack)), pack)
        if isinstance(piece, Chase) and isinstance(piece, TrackChase) != ("increment" in saved):
            raise BadInput("this chase began in another style", hint="Start a new one.")
        piece.load(saved)
        return piece

    def tactic(self) -> Tactic:
        return SavageTactic()


def _blank(kind: str, field: SavageFight, pack: Pack) -> SetPiece:
    rules = set_pieces_in(pack)
    piece: SetPiece
    if kind == "task" and rules.task:
        piece = DramaticTask(field, rules.task)
    elif kind == "battle" and rules.battle:
        piece = MassBattle(field, rules.battle)
    elif kind == "chase" and rules.chase:
        piece = (CardChase if rules.chase.style == "cards" else TrackChase)(field, rules.chase)
    else:
        raise BadInput(f"the rules {pack.name} have no {KINDS[kind].lower()}")
    piece.load({})
    return piece


def _cast(encounter: Encounter, sides: int) -> SavageFight:
    """Everyone acts alone, and nobody brings Followers."""
    if len(encounter.sides) != sides:
        raise BadInput(f"this takes {'one side' if sides == 1 else 'two sides'}")
    field = SavageFight(rules_for(encounter.pack), Space())
    squads = [
        Squad(Profile(troop.sheet, field.rules), side, troop.count)
        for side, troops in encounter.sides.items()
        for troop in troops
    ]
    if sum(squad.count for squad in squads) > MOST_CAST:
        raise BadInput(f"a set piece holds {MOST_CAST} figures at most")
    for side in encounter.sides:
        if not any(squad.profile.acts for squad in squads if squad.side == side):
            raise BadInput(f"{side} has nobody who can roll", hint="Add a character to that side.")
    stems = Counter(squad.stem for squad in squads)
    for squad in squads:
        squad.numbered = squad.count > 1 or stems[squad.stem] > 1
    muster(field, squads)
    for fighter in field.fighters:
        fighter.group = fighter.id
    return field


def _set_task(task: DramaticTask, setup: TaskSetup) -> None:
    field, usual = task.field, task.rules.lengths_for(len(task.field.standing))[0]
    own = [name for fighter in field.standing for name in fighter.profile.skills]
    known = [*ATTRIBUTES, *own, *field.rules.data["skills"]]
    if not (field.rules.skill(setup.trait) or field.rules.trait_key(setup.trait) in known):
        raise BadInput(f"there is no trait {setup.trait!r}", hint=suggest(setup.trait, known))
    task.trait = setup.trait
    if field.rules.trait_key(setup.trait) == "demolitions":
        task.circumstances = ["explosives"]
    task.need, task.rounds = setup.tokens or usual.tokens, setup.rounds or usual.rounds
    task.difficulty = task.rules.difficulty if setup.difficulty is None else setup.difficulty
    task.lead = best_at(field.standing, task.trait).id


def _set_chase(chase: Chase, setup: ChaseSetup) -> None:
    sides, rules = chase.field.sides, chase.rules
    chase.quarry = Fields({"quarry": setup.quarry}).one_of("quarry", sides, sides[1])
    chase.bad_ground, chase.mounted = setup.bad_ground, setup.mounted
    chase.take_seats()
    if isinstance(chase, CardChase):
        chase.rounds = setup.rounds or next(iter(rules.rounds.values()))
    elif isinstance(chase, TrackChase):
        skills = [(vehicle.profile.vehicle or {}).get("skill", "") for vehicle in chase.vehicles()]
        flying = any(skill.casefold() == "piloting" for skill in skills)
        chase.increment = rules.increments[
            "aircraft" if flying else "vehicles" if skills else "foot"
        ]
        for fighter in chase.field.fighters:
            chase.put(fighter, setup.lead * (fighter.side == chase.quarry))
