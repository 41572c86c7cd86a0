"""A mission's own settings in the encounter builder, and the checks on its two forces."""

from functools import partial

from wilddie.core.data import Json
from wilddie.core.encounter import Encounter, Troop
from wilddie.core.pack import Pack
from wilddie.core.scene import MOST_ROUNDS
from wilddie.core.terrain import USUAL_SIZE
from wilddie.core.wording import capitalised
from wilddie.errors import BadInput
from wilddie.games.super_spy.forces import unit_problems
from wilddie.games.super_spy.scenario import problems
from wilddie.widgets.controls import labelled, stepper
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, typing_box

KINDS = {"bomb": "A bomb", "exit": "An exit", "seize": "A person to seize"}
PLACES = {"bomb": (0.85, 0.15), "exit": (0.9, 0.9)}  # as shares of the table


class MissionSetup:
    def __init__(self, options: Json, pack: Pack, sides: dict[str, list[Troop]]) -> None:
        self.options = options
        self.pack = pack
        self.sides = sides
        self._view: Rows[Json] = Rows(self._draw)
        self._view.classes("spy-setup").show_one(options)

    def _put(self, part: Json, key: str, value: object) -> None:
        part.pop(key, None)
        if value not in ("", None, []):
            part[key] = value
        self._view.show_one(self.options)

    def _draw(self, _: Json) -> None:
        options, put = self.options, partial(self._put, self.options)
        others = list(self.sides)[2:]
        if options.get("notes"):
            text(options["notes"], "wd-muted", "p")
        with box("wd-row spy-settings"):
            with labelled("Players"):
                players = {"": "People", **{s: f"The app plays {s}" for s in self._fighting()}}
                Segments("Players", players, options.get("solo", ""), partial(put, "solo"))
            with labelled("First turn"):
                first = options.get("initiative", self._fighting()[0])
                names = {side: side for side in self._fighting()}
                Segments("First initiative", names, first, partial(put, "initiative"))
            with labelled("Turns"):
                turns = options.get("turns", self.pack.data["settings"]["turns"])
                stepper("Turns", turns, partial(put, "turns"), 1, MOST_ROUNDS)
            if others or "security" in options:
                with labelled("Police"):
                    names = {"": "None", **{side: side for side in others}}
                    Segments("Police", names, options.get("security", ""), partial(put, "security"))
        for goal in options.get("objectives", []):
            self._draw_goal(goal)
        with labelled("Add"):
            for kind, label in KINDS.items():
                Tap(label, partial(self._add_goal, kind), icon="add")
            if "map" not in options:
                Tap("A board", partial(put, "map", {"size": [USUAL_SIZE] * 2}), icon="add")
        for words in self._problems():
            text(words, "wd-problem wd-bad", "p").props("role=alert")

    def _fighting(self) -> list[str]:
        return list(self.sides)[:2] or [""]

    def _size(self) -> list[float]:
        return list((self.options.get("map") or {}).get("size", [USUAL_SIZE] * 2))

    def _people(self, side: str) -> list[str]:
        """Those who are not of that side."""
        return [
            troop.sheet["name"] + " 1" * (troop.count > 1)
            for other, troops in self.sides.items()
            for troop in troops
            if other != side and troop.sheet["role"] != "minions"
        ]

    def _add_goal(self, kind: str) -> None:
        goal: Json = {"kind": kind}
        if kind in PLACES:
            goal["at"] = [round(a * b) for a, b in zip(PLACES[kind], self._size(), strict=True)]
        elif people := self._people(self._fighting()[0]):
            goal["who"] = people[-1]
        else:
            raise BadInput("there is nobody to seize", hint="Add a Name or a civilian to the foes.")
        if kind == "bomb":
            goal["turn"] = min(6, self.options.get("turns", 6))
        self._put(self.options, "objectives", [*self.options.get("objectives", []), goal])

    def _draw_goal(self, goal: Json) -> None:
        put, kind = partial(self._put, goal), goal["kind"]
        side = goal.get("side") or self._fighting()[0]
        name = capitalised(goal.get("name") or KINDS[kind])

        def count(label: str, key: str, usual: int, most: int) -> None:
            text(label, "wd-muted")
            stepper(f"{name}: {label}", goal.get(key, usual), partial(put, key), 1, most)

        def place(axis: int, inches: int) -> None:
            put("at", [inches if n == axis else part for n, part in enumerate(goal["at"])])

        with box("wd-row wd-ruled").props("role=group") as row:
            row.props["aria-label"] = name
            rest = [other for other in self.options["objectives"] if other is not goal]
            drop = partial(self._put, self.options, "objectives", rest)
            Tap(f"Drop {name}", drop, icon="close", look="icon quiet")
            text(name, tag="strong")
            Segments("Whose", {s: s for s in self._fighting()}, side, partial(put, "side"))
            if kind == "bomb":
                count("after turn", "turn", 6, MOST_ROUNDS)
                count("rolls", "successes", 1, 99)
            else:
                people = {who: who for who in self._people(side)}
                people = people if kind == "seize" else {"": "The main Name", **self._seized(side)}
                who = goal.get("who", "")
                if who and isinstance(who, str):  # as a file gave it, so that it can be changed
                    people.setdefault(who, who)
                Segments("Who", people, who if who in list(people) else "", partial(put, "who"))
            for axis, edge in enumerate(("west", "north") if "at" in goal else ()):
                if "map" in self.options:
                    most, at = int(self._size()[axis]), int(goal["at"][axis])
                    with box("wd-row wd-nowrap"):
                        text(f"from the {edge}", "wd-muted")
                        stepper(f"{name}: from the {edge}", at, partial(place, axis), 0, most)

    def _seized(self, side: str) -> dict[str, str]:
        return {
            goal["who"]: goal["who"]
            for goal in self.options["objectives"]
            if goal["kind"] == "seize"
            and isinstance(goal.get("who"), str)
            and (goal.get("side") or self._fighting()[0]) == side
        }

    def _problems(self) -> list[str]:
        found = [
            f"{troop.sheet['name']}: {problem.message} ({problem.rule})"
            for troops in self.sides.values()
            for troop in troops
            for problem in unit_problems(troop.sheet, self.pack)
            if problem.level == "error"
        ]
        if self.sides and all(self.sides.values()):
            try:
                whole = problems(Encounter("", self.pack, self.sides, options=self.options))
                found += [f"{problem.message} ({problem.rule})" for problem in whole]
            except BadInput as error:
                found.append(capitalised(f"{error.cause}. {error.hint}"))
        return found


def player_box(options: Json) -> None:
    """Units with the same player go to one phone, and that player may have one main Name."""

    def keep(name: str | None) -> None:
        options.pop("player", None)
        if name and name.strip():
            options["player"] = name.strip()

    field = typing_box("Player", value=options.get("player", "")).classes("wd-short")
    field.on_value_change(lambda event: keep(event.value))
