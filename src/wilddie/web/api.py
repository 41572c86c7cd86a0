"""The JSON routes, mounted under /api. docs/api.md describes them."""

import json
from collections.abc import Callable
from typing import Any, NoReturn

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from wilddie.campaign.campaign import Campaign, Missing
from wilddie.campaign.database import NotSaved
from wilddie.campaign.history import FIGHT, History, Stale
from wilddie.campaign.seats import Seat
from wilddie.core.data import Fields, Json, suggest
from wilddie.core.game import games
from wilddie.core.play import Play
from wilddie.core.sitting import NotYours, Sitting
from wilddie.core.wording import sentence
from wilddie.errors import BadInput, Refused
from wilddie.web.guard import LARGEST_BODY, bearer, refusal
from wilddie.workshop.schemas import schema_for

DEEPEST_BODY = 30

_STATUSES = {Missing: 404, NotYours: 403, Stale: 409, NotSaved: 507, Refused: 422, BadInput: 400}
# For each move: the key that it takes besides `revision`, and what it does with that.
_MOVES: dict[str, tuple[str, Callable[[Play, Any], Play]]] = {
    "answer": ("answer", Play.answer),
    "act": ("act", Play.act),
    "take": ("key", lambda play, key: play.take(Fields({"key": key}).text("key"))),
    "regrade": ("order", Play.regrade),
}
_VERBS = ("auto", "undo", "redo", *_MOVES)


def routes(campaign: Campaign) -> FastAPI:
    """Every handler is async, so that it runs on the one thread that uses the campaign."""
    api = FastAPI(openapi_url=None, redirect_slashes=False)
    for kind in (BadInput, HTTPException, ClientDisconnect):
        api.add_exception_handler(kind, _refused)

    def seat_of(request: Request, gm_only: bool = False) -> Seat:
        seat = campaign.seats.with_key(bearer(request))
        if seat is None:
            raise HTTPException(401, "send a seat's key, as `Authorization: Bearer KEY`")
        if gm_only and not seat.gm:
            raise HTTPException(403, "only the GM may do that")
        return seat

    def sitting(history: History, seat: Seat) -> Sitting | None:
        return None if seat.gm else history.sitting(campaign.names_of(seat.id, history.game))

    @api.get("/v1/fights")
    async def fights(request: Request) -> Response:
        seat = seat_of(request)
        listed = [
            {
                "id": s.id,
                "name": _name(s.id, s.name, seat.gm),
                "game": s.game,
                "rules": s.rules,
                "over": s.over,
            }
            for s in campaign.scenes()
            if s.kind == FIGHT
        ]
        return _json({"fights": listed})

    @api.get("/v1/schemas/{game}/{kind}")
    async def schema(request: Request, game: str, kind: str) -> Response:
        seat_of(request)
        return _json(schema_for(game, kind))

    @api.get("/v1/fights/{id}")
    async def fight(request: Request, id: str) -> Response:
        seat = seat_of(request)
        history = campaign.scene(id)
        return _shown(history, sitting(history, seat), _since(request))

    @api.post("/v1/fights/{id}/{verb}")
    async def step(request: Request, id: str, verb: str) -> Response:
        seat = seat_of(request, gm_only=verb not in _MOVES)
        if not (seat.gm or seat.characters):
            raise HTTPException(403, "this seat has no character, so it only watches")
        body = await _body(request) if verb in _VERBS else {}
        # The seat may have been revoked while its body was on the way.
        seat = seat_of(request)
        history = campaign.scene(id)
        if verb not in _VERBS:
            raise HTTPException(404, f"there is no such move. {suggest(verb, _VERBS)}")
        since = _since(request)
        _step(history, verb, body, sitting(history, seat))
        return _shown(history, sitting(history, seat), since)

    @api.post("/v1/seats")
    async def seats(request: Request) -> Response:
        seat_of(request, gm_only=True)
        body = Fields(await _body(request))
        roster = [member for game in games() for member in campaign.shelf(game).roster()]
        ids = {member["sheet"]["name"]: member["id"] for member in roster}
        names = [
            Fields({"a character": n}).one_of("a character", ids) for n in body.texts("characters")
        ]
        seat = campaign.seats.add(body.text("name"), tuple(ids[name] for name in names))
        return _json({"id": seat.id, "name": seat.name, "key": seat.key})

    @api.delete("/v1/seats/{id}")
    async def revoke(request: Request, id: str) -> Response:
        seat_of(request, gm_only=True)
        for seat in campaign.seats.players():
            if str(seat.id) == id:
                campaign.seats.revoke(seat.id)
                return _json({"id": seat.id})
        raise HTTPException(404, "there is no such seat")

    return api


def _step(history: History, verb: str, body: Json, sitting: Sitting | None) -> None:
    revision = body.get("revision")
    if type(revision) is not int:
        raise BadInput("`revision` must be a whole number", hint="Send the one that you last saw.")
    if verb == "undo":
        history.undo(revision)
    elif verb == "redo":
        history.redo(revision)
    elif verb == "auto":
        history.move(revision, lambda play: play.auto(history.tactic()))
    else:
        name, move = _MOVES[verb]
        if name not in body:
            raise BadInput(f"`{name}` is missing")
        given = body[name]
        if sitting is None:
            move = history.acted if verb == "act" else move
            history.move(revision, lambda play: move(play, given))
        else:
            history.move(revision, lambda _: getattr(sitting, verb)(given))


def _name(id: int, name: str, gm: bool) -> str:
    """A fight is often named after a foe, who may be hidden."""
    return name if gm else f"Fight {id}"


def _shown(history: History, sitting: Sitting | None, since: int) -> Response:
    log = history.seen_log(sitting, since) if sitting else history.log(since)
    return _json(
        {
            "id": history.id,
            "name": _name(history.id, history.name, sitting is None),
            "rules": history.pack.name,
            "revision": history.revision,
            "over": history.play.over,
            "question": sitting.question if sitting else history.play.question,
            "log": [{**entry, "text": sentence(entry)} for entry in log],
        }
    )


def _since(request: Request) -> int:
    try:
        return int(request.query_params.get("since", "0"))
    except ValueError:
        raise BadInput("`since` must be a whole number") from None


async def _body(request: Request) -> Json:
    raw = bytearray()
    async for chunk in request.stream():
        raw += chunk
        if len(raw) > LARGEST_BODY:
            raise HTTPException(413, f"a body has at most {LARGEST_BODY // 1000} kB")
    try:
        body = json.loads(raw, parse_constant=_not_a_number)
        # Half of a surrogate pair or an infinity could be stored, but never sent to a page.
        json.dumps(body, ensure_ascii=False, allow_nan=False).encode()
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise BadInput(f"the body is not JSON: {str(error)[:100]}") from None
    if not isinstance(body, dict):
        raise BadInput("the body must be a JSON object")
    level: list[Any] = [body]
    for _ in range(DEEPEST_BODY):
        inside = [part.values() if isinstance(part, dict) else part for part in level]
        level = [item for part in inside for item in part if isinstance(item, dict | list)]
    if level:
        raise _too_deep()
    return body


def _too_deep() -> BadInput:
    return BadInput(f"the body is nested more than {DEEPEST_BODY} deep")


def _not_a_number(word: str) -> NoReturn:
    raise ValueError(f"{word} is not a number")


def _json(data: Json) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(json.dumps(data), headers=headers, media_type="application/json")


async def _refused(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 400)
    return refusal(status, str(error))
