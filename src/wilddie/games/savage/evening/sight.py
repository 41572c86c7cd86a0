"""A fight as the players know it.

Phones draw their menus, targets and board from this copy, so no part of them can tell of a hidden
figure, or depend on the statistics of a foe that has not been revealed.
"""

from functools import lru_cache
from typing import cast

from wilddie.core.data import Fields, Json
from wilddie.core.play import Play
from wilddie.core.questions import Tactic
from wilddie.core.table import AutoTable
from wilddie.core.viewer import Viewer
from wilddie.dice.source import RandomDice
from wilddie.games.savage.evening.powers import spells_seen
from wilddie.games.savage.rules.fight import SavageFight, load_fight
from wilddie.games.savage.rules.fighter import NO_CARD
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import Rules
from wilddie.games.savage.rules.turns import Turn

_IN_PLAIN_SIGHT = {
    *("id", "name", "side", "x", "y", "out", "fate", "group", "number", "wounds", "shaken"),
    *("prone", "crouching", "card", "joker", "holding", "held_by", "paralysed", "aboard", "driver"),
    *("distracted", "vulnerable", "stunned", "bound", "pinning", "provoked", "begun", "stirred"),
}
_POINT_AT_A_FIGURE = ("aim", "foe", "compelled", "held_by", "aboard", "driver", "provoked")


@lru_cache(maxsize=4)
def seen_fight(play: Play, viewer: Viewer) -> SavageFight:
    """Shared by all who see the same, so it must not be changed."""
    return _shared(play, _known(viewer))


def spare_seen_fight(play: Play, viewer: Viewer) -> SavageFight:
    return _seen(play, _known(viewer))


def try_in_sight(viewer: Viewer, play: Play, verb: str, given: Json) -> bool:
    """The hidden have left, but a grip or a power that one has on a figure in sight still holds."""
    fight = play.scene()
    turn = play.question is not None and play.question["kind"] == "turn"
    if not isinstance(fight, SavageFight) or (verb == "answer" and not turn):
        return False
    send_away(fight, [fighter.id for fighter in fight.fighters if not viewer.sees(fighter.id)])
    if verb == "answer":
        Turn(fight).read(given)
    else:
        table = AutoTable(RandomDice("trial"), Tactic())
        table.between_actions = play.question is None or play.question["opens"]
        fight.act(table, Fields(given))
    return True


def send_away(fight: SavageFight, ids: list[str]) -> None:
    """Make a spare copy of a fight into one that these figures have left."""
    gone = [fight.by_id[id] for id in ids]
    for fighter in gone:
        fighter.out, fighter.fate = True, "left"
    fight.count_heads()
    fight.unqueue(gone)
    fight.acting = [fighter for fighter in fight.acting if fighter not in gone]


def _known(viewer: Viewer) -> tuple[tuple[str, bool], ...]:
    return tuple((f.id, viewer.knows(f.id, f.side)) for f in viewer.figures)


def _seen(play: Play, figures: tuple[tuple[str, bool], ...]) -> SavageFight:
    whole, state, known = cast(SavageFight, play.shared_scene()), play.data["now"], dict(figures)
    fighters: list[Json] = []
    profiles: list[Profile] = []
    for saved in state["fighters"]:
        if saved["id"] not in known:
            continue
        profile = whole.by_id[saved["id"]].profile
        if not known[saved["id"]]:
            saved = {name: value for name, value in saved.items() if name in _IN_PLAIN_SIGHT}
            vehicle = None if profile.vehicle is None else bool(profile.vehicle.get("enclosed"))
            profile = _outline(whole.rules, profile.name, profile.wild, profile.acts, vehicle)
        unseen = {name: "" for name in _POINT_AT_A_FIGURE if saved.get(name) not in known}
        fighters.append({**saved, **unseen, "sheet": len(profiles)})
        profiles.append(profile)
    queue = [[id for id in members if id in known] for members in state["queue"]]
    ours = [c for c in whole.charges if c["by"] in known and whole.by_id[c["by"]].player]
    seen = {
        **state,
        "fighters": fighters,
        "queue": [members for members in queue if members],
        "acting": [id for id in state["acting"] if id in known],
        "charges": ours,
        "spells": spells_seen(state.get("spells", []), known),
    }
    fight = load_fight(seen, whole.rules, profiles)
    if state["acting"] and not fight.acting and not fight.over:
        _cover_hidden_turn(fight)
    return fight


def _cover_hidden_turn(fight: SavageFight) -> None:
    """It looks like the turn of the foes who come next, or else of those who have just gone."""
    coming = [group for group in fight.queue if not all(fighter.out for fighter in group)]
    if coming and not coming[0][0].player:
        fight.acting = [fighter for fighter in coming[0] if not fighter.out]
        fight.unqueue(fight.acting)
        return
    waiting = [fighter for group in coming for fighter in group]
    done = [f for f in fight.standing if f.card != NO_CARD and not f.holding and f not in waiting]
    last = min(done, key=lambda fighter: fighter.card, default=None)
    if last is not None and not last.player:
        fight.acting = [fighter for fighter in done if fighter.group == last.group]
        for fighter in fight.acting:
            fighter.begun = True


_shared = lru_cache(maxsize=4)(_seen)


@lru_cache(maxsize=256)
def _outline(rules: Rules, name: str, wild: bool, acts: bool, enclosed: bool | None) -> Profile:
    """It is taken to be armed, so that the real rules say whether it can be disarmed."""
    sheet: Json = {"name": name, "wild_card": wild, "weapons": [{"name": "arms", "damage": "Str"}]}
    if enclosed is not None:
        sheet["vehicle"] = {"enclosed": enclosed}
    profile = Profile(sheet, rules)
    profile.acts = acts
    return profile
