"""The log: one line for each result, newest first, with its reasons one tap away."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from nicegui import ui
from nicegui.events import GenericEventArguments

from wilddie.core.data import Json
from wilddie.core.wording import die_text, headline, outcome
from wilddie.widgets.amend import amend_popup
from wilddie.widgets.desk import LOG_TAIL, Desk
from wilddie.widgets.parts import MARKS, box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.stand_ins import advice_on, behind, replace_behind
from wilddie.widgets.taps import Tap, attempt
from wilddie.workshop.entries import STAND_IN
from wilddie.workshop.stand_ins import stand_ins_in

_SIGNS = {"success": "✓", "failure": "✗", "harm": "✸", "override": "✎"}
_FLAGS = {"seen_by": "secret", "amended": "amended", "affected": "may be affected"}


def log(
    desk: Desk, amending: Callable[[Desk, int], None] = amend_popup, offer_key: str = ""
) -> ui.element:
    """It scrolls inside whatever height it is given. `amending` is given an entry's number.

    `offer_key` is the hot key of the newest offer, such as a reroll.
    """
    wanted = LOG_TAIL
    newest: list[int] | None = None

    def refresh() -> None:
        nonlocal newest
        entries = desk.log(wanted + 1)
        before, newest = newest, [entry["number"] for entry in entries[-1:]]
        if before not in (None, newest):
            panel.client.run_javascript(f"wilddie.showNewest({panel.id})")
        rows.show({entry["number"]: entry for entry in reversed(entries[-wanted:])})
        nothing.set_visibility(not entries)
        earlier.set_visibility(len(entries) > wanted)

    def show_earlier() -> None:
        nonlocal wanted
        wanted += 2 * LOG_TAIL
        refresh()

    def listen(button: str, action: Callable[[Desk, int], None]) -> None:
        """One listener for the whole log, where a button for each entry would double its cost."""

        def tapped(event: GenericEventArguments) -> None:
            if type(event.args) is int:
                attempt(partial(action, desk, event.args))

        panel.on("click", tapped, js_handler=f"(event) => wilddie.onEntry('{button}', event, emit)")

    with box("wd-log").props("role=log aria-label=Results") as panel:
        if desk.gm:
            stand_ins_in(desk.pack)  # slow the first time, so not left for a tap to wait on
            listen("amend", amending)
            listen("replace", replace_behind)
        nothing = text("Each roll will be explained here.", "wd-muted", "p")
        rows: Rows[Json] = Rows(partial(_row, desk, offer_key))
        earlier = Tap("Show earlier results", show_earlier, look="quiet")
        desk.on_change(refresh)
    return panel


def _row(desk: Desk, key: str, entry: Json) -> None:
    # One element for the whole line keeps a long log cheap. Every text in it is escaped.
    stand_ins, advice = (list(behind(desk, entry)), advice_on(desk, entry)) if desk.gm else ([], "")
    box().props["innerHTML"] = entry_html(entry, desk.gm and "actor" in entry, stand_ins, advice)
    if entry.get("offers"):
        with box("wd-row wd-offers"):
            for later, offer in enumerate(entry["offers"]):
                take = partial(desk.take, offer["key"])
                Tap(offer["label"], take, key="" if later else key, icon="replay", look="offer")


def entry_html(
    entry: Json, amendable: bool = False, stand_ins: Sequence[str] = (), advice: str = ""
) -> str:
    """`stand_ins` names those that can be replaced, and `advice` speaks of one that cannot."""
    tone = entry.get("tone", "")
    against = entry.get("against", {})
    terms = [*entry.get("terms", []), *against.get("terms", [])]
    marks = dict.fromkeys(part["mark"] for part in (entry, *terms) if part["mark"])
    flags = [words for key, words in _FLAGS.items() if key in entry]
    unsent = entry.get("seen_by") == [] and "actor" not in entry  # such as the list of cards dealt
    line = " ".join(
        [
            _span("wd-sign", _SIGNS.get(tone, "")),
            _span("wd-what", headline(entry)),
            *(_die(die) for die in entry.get("dice", []) if die["faces"]),
            _span("wd-badge", "called" if "called" in entry else ""),
            _span("wd-outcome", outcome(entry)),
            *(_span("wd-mark", mark) for mark in marks),
            *(_span("wd-badge wd-warn", words) for words in flags if not unsent),
            _span("wd-badge", "GM only" if unsent else ""),
        ]
    )
    reasons = [_reason(die_text(die)) for die in entry.get("dice", [])]
    if "called" in entry:
        reasons.append(_reason("As called at the table"))
    reasons += [_term(term) for term in entry.get("terms", [])]
    if against:
        reasons.append(_reason(f"Against {against['name'] or 'a target of'} {against['need']}"))
        reasons += [_term(term) for term in against["terms"]]
    if entry["rule"]:
        reasons.append(_reason("Rule", entry["rule"], entry["mark"]))
    meanings = {**MARKS, STAND_IN: advice} if advice else MARKS
    reasons += [_reason(meanings[mark], mark=mark) for mark in marks if mark in meanings]
    if stand_ins:
        button = f'<button type="button" class="wd-tap" data-replace="{entry["number"]:d}">'
        reasons.append(f"<li>{button}Replace {escape(' or '.join(stand_ins))}</button></li>")
    opening = f'class="wd-entry" data-tone="{escape(tone)}"'
    if not reasons:
        return f"<div {opening}><p>{line}</p></div>"
    if amendable:
        button = f'<button type="button" class="wd-tap" data-amend="{entry["number"]:d}">'
        reasons.append(f"<li>{button}Amend</button></li>")
    return f"<details {opening}><summary>{line}</summary><ul>{''.join(reasons)}</ul></details>"


def _die(die: Json) -> str:
    last = len(die["faces"]) - 1
    faces = "".join(
        f'<b class="wd-die{" wd-ace" if at < last else ""}" data-sides="{die["sides"]}">{face}</b>'
        for at, face in enumerate(die["faces"])
    )
    look = "wd-dice wd-special" if die["label"] else "wd-dice"
    return f'<span class="{look}" title="{escape(die_text(die))}">{faces}</span>'


def _term(term: Json) -> str:
    return _reason(f"{term['amount']:+d} {term['source']}", term["rule"], term["mark"])


def _reason(words: str, rule: str = "", mark: str = "") -> str:
    return f"<li>{escape(words)} {_span('wd-rule', rule)} {_span('wd-mark', mark)}</li>"


def _span(classes: str, words: str) -> str:
    return f'<span class="{classes}">{escape(words)}</span>' if words else ""
