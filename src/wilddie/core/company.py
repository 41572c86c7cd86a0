"""The players' characters between fights: game nights, and what each of them keeps.

It is a scene, so it has dice, a log and undo. Its own acts are:

start-night  absent: ids
attend       who, present
end-night
roster       members: each with `id` and `sheet`
fight        id, name: they go into that fight, which holds what they keep until `return`
return       kept: by member's id

Any other act is the game's.
"""

import copy
from typing import Any, Final

from mypy_extensions import mypyc_attr

from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.figure import Figure
from wilddie.core.pack import Pack
from wilddie.core.questions import Question
from wilddie.core.scene import Scene
from wilddie.core.table import Table
from wilddie.errors import BadInput, Refused

FORMAT: Final = 1
PLAYERS: Final = "Players"
GM: Final = "GM"
_LARGEST_ID: Final = 10**9


def night_begins(number: int) -> str:
    """The heading at which a recap finds the start of a night, in any game's ledger."""
    return f"Game night {number} begins"


class Member(Figure):
    """A player's character. `kept` is the game's own plain data, and starts empty."""

    def __init__(self, saved: Json) -> None:
        super().__init__(saved["id"], saved["sheet"]["name"], PLAYERS)
        self.sheet: Json = saved["sheet"]
        self.kept: Json = saved.get("kept", {})
        self.present: bool = saved.get("present", False)
        self.retired: bool = saved.get("retired", False)  # off the roster, but it may come back
        self.last_night: int = saved.get("last_night", 0)

    def save(self) -> Json:
        return {
            "id": self.id,
            "sheet": self.sheet,
            "kept": self.kept,
            "present": self.present,
            "retired": self.retired,
            "last_night": self.last_night,
        }


@mypyc_attr(allow_interpreted_subclasses=True)
class NightRules:
    """The part of `Evening` that a company plays by. These may roll, ask and tell."""

    def arrive(self, table: Table, company: "Company", member: Member) -> None:
        """Once a night for each who attends: at its start, or on coming late."""

    def end_night(self, table: Table, company: "Company", act: Fields) -> None:
        """`act` may hold fields of the game's own, such as an award."""

    def night_act(self, table: Table, company: "Company", act: Fields) -> None:
        """Any other act between fights, such as healing or a skill roll."""
        raise BadInput(f"do cannot be {act.text('do')!r}")

    def standing(self, member: Member, pack: Pack) -> str:
        """What it keeps, in a line that every player may read."""
        return ", ".join([f"{name} {value}" for name, value in member.kept.items()])


class NextMove(Question[Json]):
    def __init__(self, playing: bool) -> None:
        super().__init__(GM, "move")
        self.playing = playing

    def opens(self) -> bool:
        return True

    def describe(self) -> Json:
        return {"kind": "night", "prompt": "What happens next?"}

    def default(self) -> Json:
        return {"do": "end-night" if self.playing else "start-night"}

    def read(self, answer: Any) -> Json:
        return Fields(answer).data


class Company(Scene):
    def __init__(self, state: Json, pack: Pack, rules: NightRules) -> None:
        super().__init__()
        state = copy.deepcopy(state)
        self.pack = pack
        self.rules = rules
        self.night: int = state.get("night", 0)
        self.playing: bool = state.get("playing", False)
        self.fight: int = state.get("fight", 0)
        self.fight_name: str = state.get("fight_name", "")
        self.kept: Json = state.get("kept", {})  # the game's own, for what is no one member's
        self._everyone = {saved["id"]: Member(saved) for saved in state.get("members", [])}

    @property
    def members(self) -> list[Member]:
        return [member for member in self._everyone.values() if not member.retired]

    def member(self, act: Fields) -> Member:
        return self._everyone[act.one_of("who", [member.id for member in self.members])]

    def figures(self) -> list[Figure]:
        return list(self.members)

    def step(self, table: Table) -> None:
        self.act(table, Fields(table.ask(NextMove(self.playing))))

    def act(self, table: Table, act: Fields) -> None:
        do = act.text("do")
        if do == "roster":
            self._follow_roster(act.data["members"])
        elif not table.between_actions:
            raise Refused("a question is waiting", hint="Answer it first, or undo.")
        elif do == "return":
            self._return(table, Fields(act.data.get("kept")).data)
        elif do == "attend":
            self._attend(table, self.member(act), act.flag("present"))
        elif self.fight:
            raise Refused("they are still in a fight", hint="Bring them back first.")
        elif do == "fight":
            self.fight, self.fight_name = act.whole("id", 0, 1, _LARGEST_ID), act.text("name")
            kind = "A set piece" if act.flag("set_piece") else "A fight"
            entry = Entry(None, f"{kind}: {self.fight_name}").tone("heading")
            entry.data["fight"] = self.fight
            table.tell(entry)
        elif do == "start-night":
            self._start(table, act.texts("absent"))
        elif do == "end-night":
            self._end(table, act)
        else:
            self.rules.night_act(table, self, act)

    def save(self) -> Json:
        return copy.deepcopy(
            {
                "format": FORMAT,
                "night": self.night,
                "playing": self.playing,
                "fight": self.fight,
                "fight_name": self.fight_name,
                "kept": self.kept,
                "members": [member.save() for member in self._everyone.values()],
            }
        )

    def _follow_roster(self, roster: list[Json]) -> None:
        for member in self._everyone.values():
            member.retired = True
        for listed in copy.deepcopy(roster):
            known = self._everyone.get(listed["id"])
            saved = known.save() if known else {}
            self._everyone[listed["id"]] = Member({**saved, **listed, "retired": False})

    def _start(self, table: Table, absent: list[str]) -> None:
        if self.playing:
            raise Refused(f"game night {self.night} is still running", hint="End it first.")
        away = [self.member(Fields({"who": who})).name for who in absent]
        self.night += 1
        self.playing = True
        without = f"without {', '.join(away)}" if away else ""
        table.tell(Entry(None, night_begins(self.night), without).tone("heading"))
        for member in self.members:
            member.present = member.id not in absent
        for member in self.members:
            self._welcome(table, member)

    def _attend(self, table: Table, member: Member, present: bool) -> None:
        self._must_be_playing()
        member.present = present
        table.note(member, "arrives" if present else "leaves")
        self._welcome(table, member)

    def _welcome(self, table: Table, member: Member) -> None:
        if member.present and member.last_night != self.night:
            member.last_night = self.night
            self.rules.arrive(table, self, member)

    def _end(self, table: Table, act: Fields) -> None:
        self._must_be_playing()
        self.rules.end_night(table, self, act)
        self.playing = False
        table.tell(Entry(None, f"Game night {self.night} ends").tone("heading"))
        for member in self.members:
            if member.last_night == self.night:
                table.tell(Entry(member, "attended", self.rules.standing(member, self.pack)))

    def _return(self, table: Table, kept: Json) -> None:
        if not self.fight:
            raise Refused("they are not in a fight")
        self.fight, self.fight_name = 0, ""
        for member in self.members:
            if member.id in kept:
                member.kept.update(copy.deepcopy(kept[member.id]))
                table.tell(Entry(member, "comes back", self.rules.standing(member, self.pack)))

    def _must_be_playing(self) -> None:
        if not self.playing:
            raise Refused("no game night is running", hint="Start one first.")
