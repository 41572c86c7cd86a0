"""Asking to join. It is a plain form, so a stranger costs the server no live page."""

from urllib.parse import parse_qs

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.seats import LONGEST_NAME, Knock
from wilddie.core.wording import capitalised
from wilddie.errors import BadInput, Refused
from wilddie.web.guard import Keys, cookie, peer, refusal, seat_of
from wilddie.web.sharing import WARNING

_LARGEST_FORM = 2000
_PAGE = Environment(autoescape=True).from_string("""<!doctype html><html lang="en">
<meta charset="utf-8"><title>Join · wilddie</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="/static/die.svg">
<link rel="stylesheet" href="/static/table.css">
<body class="wd-door"><main class="wd-panel">
{% if knock %}
<h1 class="wd-title">Waiting for the GM</h1>
<p>{{ knock.name }}, your number is <strong>{{ knock.number }}</strong>.
This page moves on by itself when you are let in.</p>
<script>setInterval(() => fetch("/join", {method: "HEAD", redirect: "manual"}).then(
  (answer) => answer.status !== 202 && location.replace("/join"), () => {}), 1000)</script>
{% else %}
<h1 class="wd-title">Join the table</h1>
{% if problem %}<p class="wd-problem wd-bad" role="alert">{{ problem }}</p>{% endif %}
<form class="wd-stack" method="post" action="/join">
<label class="wd-stack">Your name<input name="name" maxlength="{{ longest }}" required></label>
<button class="wd-tap wd-primary">Ask to join</button></form>
{# A phone lands here while another campaign is open, and has its seat again afterwards. -#}
<script>setInterval(() => fetch("/join", {method: "HEAD", redirect: "manual"}).then(
  (answer) => answer.type === "opaqueredirect" && location.replace("/join"), () => {}), 3000)
</script>
{% endif %}
<p class="wd-muted">{{ warning }}</p></main>""")


def add_joining(site: FastAPI, campaign: Campaign) -> None:
    def leading_to(path: str, key: str) -> Response:
        return RedirectResponse(path, 303, {"Set-Cookie": cookie(Keys(campaign).seat_cookie, key)})

    @site.api_route("/join", methods=["GET", "HEAD"])
    async def door(request: Request, key: str = "") -> Response:
        if key:
            seat = campaign.seats.with_key(key)
            if seat is None or seat.gm:
                return _page(401, problem="That link no longer works. Ask to join again.")
            return leading_to("/seat", key)
        if seat_of(campaign, request) is not None:
            return RedirectResponse("/seat", 303)
        held = Keys(campaign).of_seat(request)
        if knock := campaign.seats.knock_with_key(held):
            return _page(202, knock)
        page = _page(200, problem="You have no seat here now. You can ask again." if held else "")
        if held and request.method == "GET":
            page.headers["Set-Cookie"] = cookie(Keys(campaign).seat_cookie, "")
        return page

    @site.post("/join")
    async def ask(request: Request) -> Response:
        length = request.headers.get("content-length", "")
        if not length.isdecimal() or int(length) > _LARGEST_FORM:
            return refusal(413, "that is too long for a name")
        form = parse_qs((await request.body()).decode(errors="replace"))
        held = Keys(campaign).of_seat(request)
        if seat_of(campaign, request) or campaign.seats.knock_with_key(held):
            return RedirectResponse("/join", 303)
        try:
            knock = campaign.seats.knock(form.get("name", [""])[0], peer(request))
        except BadInput as error:
            words = str(error)
            status = 429 if isinstance(error, Refused) else 400
            return _page(status, problem=capitalised(words))
        return leading_to("/join", knock.key)


def _page(status: int, knock: Knock | None = None, problem: str = "") -> Response:
    html = _PAGE.render(knock=knock, problem=problem, longest=LONGEST_NAME, warning=WARNING)
    return HTMLResponse(html, status, {"Cache-Control": "no-store"})
