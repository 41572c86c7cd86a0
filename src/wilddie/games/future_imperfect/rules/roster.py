"""Who is in the Crew, and changes to their sheets.

- `{"do": "add", "sheet"}` and `{"do": "remove", "who"}`.
- `{"do": "rebuild", "who", "sheet"}`, with `anyway` for an illegal loadout or a locked edge.
- `{"do": "buy-off", "who", "perk", "condition"}`, the condition as the sheet writes it.
"""

from typing import Final

from wilddie.core.data import Fields, Json
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.errors import Forbidden, Refused
from wilddie.games.future_imperfect.rules.book import COLOURS, Book
from wilddie.games.future_imperfect.rules.crew import Crew, Hero, Move
from wilddie.games.future_imperfect.rules.edges import CONDITIONS, CRITERIA, Perk, split
from wilddie.games.future_imperfect.rules.finishing import must_be_finishable, settle
from wilddie.games.future_imperfect.rules.loadout import Loadout
from wilddie.games.future_imperfect.rules.nights import welcome
from wilddie.games.future_imperfect.rules.overrides import tell_override
from wilddie.games.future_imperfect.rules.pricing import cost_of

# A sheet's plain figures, each with its title and its value when left out.
_FIGURES: Final = {
    "name": ("name", ""),
    "rank": ("rank", "1"),
    "activation_pool": ("activation pool", "0"),
    "ct": ("CT", "none"),
    "stress": ("Stress", "none"),
}


def add(crew: Crew, fields: Fields) -> Move:
    sheet = crew.checked(fields.data.get("sheet"))
    _must_be_free(crew, sheet["name"], None)

    def play(table: Table) -> None:
        hero = crew.join(sheet)
        tell_override(table, hero, "Joins the Crew", "")
        welcome(table, crew, hero)

    return play


def _must_be_free(crew: Crew, name: str, but: Hero | None) -> None:
    """A Hero's name is what ties it to the roster, and to a phone."""
    if but is not None and but.name == name:
        return
    if any(hero.name == name for hero in crew.heroes.values()):
        raise Refused(f"{name} is in the Crew already")


def remove(crew: Crew, fields: Fields) -> Move:
    hero = crew.hero(fields)

    def play(table: Table) -> None:
        crew.release(hero.invocations())
        for colour in COLOURS:
            while hero.chips[colour]:
                crew.collect(hero, colour)
        del crew.heroes[hero.id]
        tell_override(table, hero, "Leaves the Crew", "any chips go back in the pot")

    return play


def locked(edge: Json) -> bool:
    """FI-ADV-2: racial and inborn edges are locked unless the Master says otherwise."""
    return bool(edge.get("locked", edge.get("racial") or edge.get("inborn")))


def edges_of(sheet: Json) -> dict[str, Json]:
    """Every edge by name, with racial constructs marked as racial."""
    race = sheet.get("race", {})
    constructs = [
        {**edge, "racial": True} for edge in race.get("perks", []) + race.get("flaws", [])
    ]
    return {e["name"]: e for e in sheet.get("perks", []) + sheet.get("flaws", []) + constructs}


def build_of(edge: Json) -> Json:
    """What the edge does, without what is said about it."""
    return {k: v for k, v in edge.items() if k not in ("locked", "approved", "description")}


def changes(before: Json, after: Json) -> list[str]:
    """What a rebuild does, in words."""
    old, new = edges_of(before), edges_of(after)
    said = [f"gives up {name}" for name in old if name not in new]
    said += [f"takes {name}" for name in new if name not in old]
    said += [f"reworks {name}" for name in new if name in old and old[name] != new[name]]
    for key in dict.fromkeys([*before, *after]):
        if key in _FIGURES and before.get(key) != after.get(key):
            title, usual = _FIGURES[key]
            said.append(f"{title} {before.get(key, usual)} → {after.get(key, usual)}")
        elif key not in ("perks", "flaws") and before.get(key) != after.get(key):
            said.append(f"changes {key}")
    if not said and before != after:
        said.append("reorders the edges")
    return said


def broken_locks(before: Json, after: Json) -> list[str]:
    new = edges_of(after)
    return [
        f"{name} is locked (FI-ADV-2, ruling)."
        for name, edge in edges_of(before).items()
        if locked(edge) and build_of(edge) != build_of(new.get(name, {}))
    ]


def objections(book: Book, before: Json, after: Json) -> list[str]:
    """What the Master would have to waive to allow a rebuild."""
    errors = [found.message for found in Loadout(book, after).problems() if found.level == "error"]
    return broken_locks(before, after) + errors


def rebuild(crew: Crew, fields: Fields) -> Move:
    hero = crew.hero(fields)
    sheet = crew.checked(fields.data.get("sheet"))
    _must_be_free(crew, sheet["name"], hero)
    after = Hero(crew.book, {"id": hero.id, "sheet": sheet})
    in_play = [one.flaw for one in hero.invocations()]
    in_play += [name for name in hero.flaws if hero.tracks[name].running]
    gone = [name for name in in_play if name not in after.flaws or after.flaws[name].special]
    for check in (hero.check, hero.job):
        if check is not None and check.goal:
            gone += [name for name in check.uses if name not in after.perks]
    if gone:
        raise Refused(f"{gone[0]} is in play", hint="Let it run its course first.")
    found = objections(crew.book, hero.sheet, sheet)
    if found and not fields.flag("anyway"):
        raise Forbidden(" ".join(found))
    must_be_finishable(crew, hero)

    def play(table: Table) -> None:
        settle(table, crew, hero)
        said = ", ".join(changes(hero.sheet, sheet)) or "nothing changes"
        tell_override(table, _refit(crew, hero, sheet), "Is rebuilt", said, "FI-ADV-2")

    return play


def conditions_of(book: Book, perk: Perk) -> dict[str, int]:
    """The conditions that could be bought off, each with its price in activation pool."""
    listed = perk.data.get("criteria", [])
    return {text: -cost_of(book, split(text)[0]) for text in listed if split(text)[0] in CONDITIONS}


def buy_off(crew: Crew, fields: Fields) -> Move:
    hero = crew.hero(fields)
    perk = hero.perk(fields)
    conditions = conditions_of(crew.book, perk)
    if not conditions:
        raise Refused(f"{perk.name} has no condition to buy off")
    condition = fields.one_of("condition", conditions)
    cost = max(0, conditions[condition])
    if cost > hero.most_points:
        has = f"{hero.name}'s is {hero.most_points}"
        raise Refused(f"buying it off takes {cost} from the activation pool, and {has}")

    def play(table: Table) -> None:
        perk.data["criteria"].remove(condition)
        hero.sheet["activation_pool"] = hero.most_points - cost
        what = f"Buys {CRITERIA[split(condition)[0]].title} off {perk.name}"
        shrinks = f"the activation pool shrinks by {counted(cost, 'point')} for good (ruling)"
        tell_override(
            table, _refit(crew, hero, crew.checked(hero.sheet)), what, shrinks, "FI-ADV-3"
        )

    return play


def _refit(crew: Crew, hero: Hero, sheet: Json) -> Hero:
    """The same Hero on a new sheet. An edge that keeps its name keeps its dormancy."""
    refitted = Hero(crew.book, {**hero.save(), "sheet": sheet})
    for name, perk in refitted.perks.items():
        if not perk.gains_dormancy():
            refitted.tracks[name].dormancy = 0
    crew.heroes[hero.id] = refitted
    return refitted
