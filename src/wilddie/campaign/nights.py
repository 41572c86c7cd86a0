"""Taking the players' characters from their ledger of nights into a fight, and back."""

from dataclasses import replace

from wilddie.campaign.history import History
from wilddie.campaign.shelf import Shelf
from wilddie.core.company import Company, Member
from wilddie.core.data import Fields, Json
from wilddie.core.encounter import Encounter
from wilddie.core.evening import evening_of
from wilddie.core.play import Play
from wilddie.core.scene import Scene
from wilddie.errors import Refused


def company_in(nights: History) -> Company:
    company = nights.play.shared_scene()
    assert isinstance(company, Company)
    return company


def listed_players(shelf: Shelf) -> list[Json]:
    return [{"id": member_id(m["id"]), "sheet": m["sheet"]} for m in shelf.roster() if m["player"]]


def member_id(character: int) -> str:
    return f"character-{character}"


def follow_roster(nights: History, shelf: Shelf) -> None:
    """Neither step counts as play, so the phones stay where they are."""
    if nights.pack != shelf.pack:
        nights.adopt(nights.revision, shelf.pack, played=False)
    listed = listed_players(shelf)
    known = {member.id: member.sheet for member in company_in(nights).members}
    if known != {member["id"]: member["sheet"] for member in listed}:
        act = {"do": "roster", "members": listed}
        nights.move(nights.revision, lambda play: play.act(act), played=False)


def tell(nights: History, act: Json) -> None:
    """As an answer, which settles what came before: a reroll must not reach across a fight."""
    must_be_free(nights)
    nights.move(nights.revision, lambda play: play.answer(act))


def must_be_free(nights: History) -> None:
    question = nights.play.question
    if question is not None and not question["opens"]:
        raise Refused("the game night is waiting for an answer", hint="Open it and answer first.")


def with_own_sheets(encounter: Encounter, company: Company) -> Encounter:
    """An encounter that was saved weeks ago holds the players' characters as they were then."""
    sheets = {member.name: member.sheet for member in company.members}
    players, troops = next(iter(encounter.sides.items()))
    troops = [replace(t, sheet=sheets.get(t.sheet["name"], t.sheet)) for t in troops]
    return replace(encounter, sides={**encounter.sides, players: troops})


def members_in(fight: Scene, company: Company) -> list[tuple[str, Member]]:
    """Each with the id of its figure."""
    figures = fight.figures()
    ids = {figure.name: figure.id for figure in figures if figure.side == figures[0].side}
    return [(ids[member.name], member) for member in company.members if member.name in ids]


def welcome(nights: History, fight: History, after: Play) -> Json | None:
    """What a member who is new to the night's fight has kept. One who was away now attends."""
    company = company_in(nights)
    there = {figure.id for figure in fight.play.figures()}
    new = [member for id, member in members_in(after.shared_scene(), company) if id not in there]
    if company.fight != fight.id or not new:
        return None
    if not new[0].present:
        tell(nights, {"do": "attend", "who": new[0].id, "present": True})
    return company_in(nights).member(Fields({"who": new[0].id})).kept


def kept_from(fight: History, company: Company) -> Json:
    scene, evening = fight.play.scene(), evening_of(fight.game)
    return {m.id: evening.kept(scene, id, m) for id, m in members_in(scene, company)}
