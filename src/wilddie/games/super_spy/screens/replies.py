"""How an attack's foes answer it, where the GM says so along with the order."""

from dataclasses import dataclass, field
from typing import cast

from wilddie.core.data import Json
from wilddie.games.super_spy.rules.attack import GadgetChoice
from wilddie.games.super_spy.rules.close_combat import Charged
from wilddie.games.super_spy.rules.forecast import questions_for
from wilddie.games.super_spy.rules.reactions import Reactions
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.widgets.desk import Desk


@dataclass
class Replies:
    """`likeliest` and `nobody` are two sets of replies to the same questions."""

    likeliest: Json = field(default_factory=dict)
    nobody: Json = field(default_factory=dict)
    firing: list[str] = field(default_factory=list)  # by name, in `likeliest`
    unbidden: list[str] = field(default_factory=list)  # by name, those for whom the app decides
    gadget_key: str = ""
    gadgets: dict[str, str] = field(default_factory=dict)

    def words(self) -> str:
        groups = {"reacting": self.firing, "may react": self.unbidden}
        said = [f"{verb}: {', '.join(names)}" for verb, names in groups.items() if names]
        return "; ".join(said) or ("nobody reacts" if self.likeliest else "")

    def gadget(self, chosen: str) -> Json:
        """The reply for the target's defence gadget, if it has one."""
        return {self.gadget_key: chosen * (chosen in self.gadgets)} if self.gadgets else {}


def replies_to(desk: Desk, order: Json) -> Replies:
    """For a legal attack. What a phone would be asked is left for that phone."""
    fight, found = cast(Skirmish, desk.play.scene()), Replies()
    questions, unbidden = questions_for(fight, order)
    found.unbidden = [fight.unit(id).name for id in unbidden]
    for question in questions:
        key = f"{question.who} {question.purpose}"
        if isinstance(question, Reactions):
            if desk.speaks_for([chance.unit.id for chance in question.offered]):
                found.likeliest[key], found.nobody[key] = question.ticked, []
                found.firing += [fight.unit(id).name for id in question.ticked]
            continue
        unit = fight.unit(question.who)
        if not desk.speaks_for([unit.id]) or desk.always_answers(unit, question.purpose):
            continue
        if isinstance(question, Charged):
            found.likeliest[key], found.nobody[key] = question.default(), "stand"
            found.firing += [unit.name] * (question.default() != "stand")
        elif isinstance(question, GadgetChoice):
            found.gadget_key = key
            found.gadgets = {id: name for id, name in question.options().items() if id}
    return found


def opposing_pool(desk: Desk) -> Json | None:
    """The real dice that answer those now asked for: a defence, or the rival reaction test."""
    question = desk.question
    if not desk.gm or desk.drifted or question is None or question["kind"] != "dice":
        return None
    then = desk.play.answer("").question
    if then is None or then["kind"] != "dice" or not desk.speaks_for([then["who"]]):
        return None
    answering = [
        f"{way} {question['who']}" for way in ("defence", "defence extra", "reaction test")
    ]
    paired = then["purpose"] in answering and question["purpose"].endswith(f" {then['who']}")
    tests = {each["purpose"].startswith("reaction test") for each in (question, then)}
    return then if paired and len(tests) == 1 and "defence " not in question["purpose"] else None
