"""Amending a check from the log: say what was meant, see the difference, apply it."""

from functools import partial

from wilddie.core.data import Json
from wilddie.core.wording import capitalised, signed
from wilddie.errors import Refused
from wilddie.games.future_imperfect.amending import PastCheck
from wilddie.games.future_imperfect.rules.tasks import NAMED_TNS
from wilddie.games.future_imperfect.screens.parts import Stepper, number_box, number_in
from wilddie.widgets.amend import difference
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, heading
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup

_RULINGS = {"with": True, "without": False}
_MODIFIERS = (-4, -2, -1, 0, 1, 2, 4)


def amend_check(desk: Desk, number: int) -> None:
    if not 0 <= number < desk.log_length:
        raise Refused("there is no such entry")
    play = desk.play
    past = PastCheck(play, desk.log(desk.log_length - number))
    check = past.outcome.check

    def apply(facts: Json) -> None:
        if desk.play is not play:
            close_popup(body)
            raise Refused("play has moved on since that preview", hint="Tap Amend again.")
        if desk.amend(partial(past.apply, facts)):
            close_popup(body)

    def draw(facts: Json) -> None:
        def put(**changed: object) -> None:
            past.difference({**facts, **changed})  # a refusal leaves the dialog as it is
            view.show_one({**facts, **changed})

        def flip(name: str) -> None:
            applying = {**applies, name: not applies[name]}
            ruled = {k: [n for n in applying if applying[n] == on] for k, on in _RULINGS.items()}
            put(**ruled)

        tn = facts.get("tn", check.task.tn)
        modifier = facts.get("modifier", check.task.modifier)
        applies = past.rulings(facts)
        heading("The TN that was meant")
        with box("wd-row"):
            Segments("TN", {n: str(n) for n in NAMED_TNS}, tn, lambda n: put(tn=n))
            Stepper("TN", tn, lambda n: put(tn=n), 1, 99)
        heading("The modifier")
        with box("wd-row"):
            usual = {n: signed(n) if n else "0" for n in _MODIFIERS}
            Segments("Modifier", usual, modifier, lambda n: put(modifier=n))
            Stepper("modifier", modifier, lambda n: put(modifier=n), -99, 99)
        with box("wd-row wd-form"):
            for name, on in applies.items():
                Tap(f"{name} applies", partial(flip, name), look="tick").press(on)
            if check.goal and not past.open:
                effect = number_box("Effect", facts.get("effect", check.effect))
                Tap("Take this effect", lambda: put(effect=number_in(effect)), look="submit")
        if facts:
            found = past.difference(facts)
            was, becomes = (o.entry(check.task.title()).data for o in (found.before, found.after))
            words = [capitalised(line) for line in found.words]
            if past.open:
                words = ["The check is still open, so it is graded again."]
            difference([was], [becomes], [], words, past.affected(found))
            Tap("Apply", partial(apply, facts), key="Enter", look="primary")

    with popup(f"Amend {past.hero.name}'s {check.task.title()}") as body:
        view = Rows(draw).classes("fi-roomy")
        view.show_one({})
