"""What a player may change on a sheet. The GM may change anything."""

from wilddie.core.data import Json
from wilddie.core.pack import Pack
from wilddie.errors import Refused
from wilddie.games.savage.evening.build import Build
from wilddie.games.savage.evening.keeping import experience
from wilddie.games.savage.experience import as_counted, count_text
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.weapons import KIT

ASK = "Ask the GM to change it."
_GM_SETS = ("bennies", "printed")


def has_played(saved: Json | None, kept: Json) -> bool:
    return saved is not None and ("pool" in kept or experience(saved, kept) > 0)


def check_change(old: Json | None, new: Json, kept: Json, pack: Pack) -> None:
    was, now = Build(old, pack) if old else Build.blank(pack), Build(new, pack)
    earned = experience(was.sheet, kept)
    if experience(new, {}) > earned:
        only = count_text(now.rules, as_counted(now.rules, earned))
        raise Refused(f"{new['name']} has earned only {only}", hint="Take an Advance back.")
    for name in _GM_SETS:
        if new.get(name) and new[name] != was.sheet.get(name):
            raise Refused(f"only the GM sets a sheet's `{name}`", hint=ASK)
    for section in KIT:
        had = [_figures(item) for item in was.listed(section)]
        for item in now.listed(section):
            if _figures(item).keys() != {"name"} and _figures(item) not in had:
                raise Refused(
                    f"{item['name']} has figures of its own", hint="Ask the GM to add it."
                )
    if has_played(old, kept) and _takes_back(was, now):
        raise Refused(f"{new['name']} has seen play, so earlier choices stand", hint=ASK)


def _figures(item: Json) -> Json:
    return {name: value for name, value in item.items() if name != "count"}


def _powers(build: Build) -> set[str]:
    return {known.name for known in arcana_of(build.profile).powers}


def _takes_back(was: Build, now: Build) -> bool:
    taken = was.listed("advances")
    return (
        now.listed("advances")[: len(taken)] != taken
        or any(now.new.steps.get(key, 0) < step for key, step in was.new.steps.items())
        or any(not now.now.holds(f.name, f.choice) for f in was.now.edges)
        or any(not now.new.holds(f.name, f.choice) for f in was.new.hindrances)
        or not _powers(was) <= _powers(now)
        or (now.now.ancestry.name, now.now.ancestry.option)
        != (was.now.ancestry.name, was.now.ancestry.option)
    )
