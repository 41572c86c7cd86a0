"""What heroes keep from one scene to the next, and what they do in between."""

from copy import copy
from functools import partial
from typing import cast

from wilddie.core.company import PLAYERS, Company, Member
from wilddie.core.data import Fields, Json
from wilddie.core.scene import Scene
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.games.torg.encounter import vet
from wilddie.games.torg.rules.advances import advances_cost
from wilddie.games.torg.rules.book import Book, book_of
from wilddie.games.torg.rules.carrying import KEPT, hold, restore
from wilddie.games.torg.rules.fight import AFTERMATH, TorgFight
from wilddie.games.torg.rules.fighter import DEAD, Fighter
from wilddie.games.torg.rules.state import State

AWAY = "away"
NIGHT_ACTS = [*AFTERMATH, "roll", "set", "damage", "draw", "discard", "play", "trade", "subplot"]


def kept_by(fight: State, who: Fighter) -> Json:
    return {
        **{name: copy(getattr(who, name)) for name in KEPT},
        "cosm": "" if who.from_cosm(who.sheet.get("cosm", "Core Earth")) else who.cosm,
        "wounds": max(who.wounds, DEAD) if who.gone == "dead" else who.wounds,
        "possibilities": who.possibilities,
        "paid": advances_cost(who.sheet, fight.book),
        "cards": who.hand + who.pool + who.subplots,
        "glory": fight.glory,
        "deck": {"real_deck": fight.real_deck, "tracked": fight.tracked},
    }


def camp_of(company: Company) -> TorgFight:
    """The heroes as a scene that is over, so that the same rules serve between fights."""
    book = book_of(company.pack)
    camp = TorgFight(book, [PLAYERS, "Villains"], partial(vet, book))
    camp.over = camp.ended = True
    here = [member for member in company.members if member.present or not company.playing]
    decks = [member.kept["deck"] for member in here if member.kept]
    camp.real_deck = any(deck["real_deck"] for deck in decks)
    camp.tracked = all(deck["tracked"] for deck in decks)
    for member in company.members:
        who = Fighter(member.id, member.name, PLAYERS, True, member.sheet, book)
        camp.fighters.append(who)
        if member.kept:
            restore(camp, who, member.kept)
        else:
            hold(camp, who, member.sheet.get("cards", []))
        if member not in here:
            who.gone = who.gone or AWAY
    return camp


def act_at_night(table: Table, company: Company, act: Fields) -> None:
    act.one_of("do", NIGHT_ACTS)
    camp = camp_of(company)
    camp.act(table, act)
    for member in company.members:
        who = camp.named(member.id)
        if who.gone != AWAY or act.data.get("who") == who.id:
            member.kept.update(kept_by(camp, who))


def standing_of(member: Member, book: Book) -> str:
    camp = State(book, [])
    who = Fighter(member.id, member.name, PLAYERS, True, member.sheet, book)
    restore(camp, who, member.kept)
    if who.gone:
        return who.gone
    parts = {
        f"{who.possibilities} possibilit{'y' if who.possibilities == 1 else 'ies'}": True,
        counted(who.wounds, "wound"): who.wounds,
        f"{who.shock} shock": who.shock,
        "K": who.k,
        who.status(): who.out,
        "bleeding": who.bleeding,
        "disconnected": who.disconnected,
        f"transformed to {who.cosm}": member.kept.get("cosm"),
        counted(len(who.hand), "card"): who.hand,
    }
    return ", ".join(words for words, holds in parts.items() if holds)


def is_dead(member: Member) -> bool:
    return bool(member.kept.get("wounds", 0) >= DEAD)


def as_fight(scene: Scene) -> TorgFight:
    return camp_of(scene) if isinstance(scene, Company) else cast(TorgFight, scene)
