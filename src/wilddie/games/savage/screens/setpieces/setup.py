"""The form that begins a set piece. It opens ready to start, with the players' characters in."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.encounter import Encounter, Troop
from wilddie.core.pack import Pack
from wilddie.errors import BadInput
from wilddie.games.savage.pack_check import rules_for
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import ATTRIBUTES
from wilddie.games.savage.screens.setpieces.adjust import GROUND
from wilddie.games.savage.screens.setpieces.sight import add_style
from wilddie.games.savage.setpieces.schema import MOST_TOKENS
from wilddie.games.savage.setpieces.staging import (
    KINDS,
    MOST_CAST,
    MOST_LEAD,
    MOST_TROOPS,
    USUAL_LEAD,
    set_pieces_in,
)
from wilddie.games.savage.setpieces.task import MOST_DIFFICULTY, MOST_TASK_ROUNDS
from wilddie.widgets.controls import labelled, stepper
from wilddie.widgets.parts import box, empty, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, typing_box

SIDES = ("Heroes", "Foes")
USUAL_TRAITS = ("repair", "athletics")
ADVICE = {
    "chase": "Add a vehicle to a side, and its best driver takes the wheel while the rest ride.",
    "task": "A race against the clock, such as defusing a bomb.",
    "battle": "Each side's best tactician commands, and its other Wild Cards may join the fray.",
}


class SetupForm:
    def __init__(self, pack: Pack, cast: list[Json], start: Callable[[Encounter], None]) -> None:
        self.pack = pack
        self.rules = set_pieces_in(pack)
        self.sheets: list[Json] = [member["sheet"] for member in cast]
        self.players = {at for at, member in enumerate(cast) if member["player"]}
        self.allies = not self.players  # the GM's characters are offered for that side too
        self.start = start
        kinds = {kind: title for kind, title in KINDS.items() if getattr(self.rules, kind)}
        if not kinds:
            empty("These rules have no set pieces", "Choose a built-in pack under Rules.")
            return
        self.kind = next(iter(kinds))
        heroes = {at: 1 for at in sorted(self.players) if "vehicle" not in self.sheets[at]}
        self.counts: list[dict[int, int]] = [heroes, {}]  # for each side, by place in the cast
        self.options = self._usual()
        add_style()
        with box("wd-panel wd-form sp-setup"):
            Segments("Kind", kinds, self.kind, self._choose_kind)
            self.name = typing_box("Name").classes("wd-fixed")
            self.settings = Rows(self._draw_settings).classes("wd-roomy")
            with box("wd-row") as self.armies:
                self.troops = [typing_box(f"Troops of the {side}", value="1000") for side in SIDES]
            self.sides = Rows(self._draw_side).classes("wd-roomy")
            Tap("Start", self._start, icon="play_arrow", look="primary submit")
        self._refresh()

    def _usual(self) -> dict[str, Json]:
        chase, task = self.rules.chase, self.rules.task
        usual: dict[str, Json] = {"battle": {}}
        if chase is not None:
            usual["chase"] = {"quarry": SIDES[1], "bad_ground": False, "mounted": False}
            cards = chase.style == "cards"
            usual["chase"] |= (
                {"rounds": min(chase.rounds.values())} if cards else {"lead": USUAL_LEAD}
            )
        if task is not None:
            # Where all earn tokens, a skill that few of them have would be hopeless.
            enough = len(self.counts[0]) / 2 if task.everyone else 1
            fitting = [name for name in USUAL_TRAITS if name in self._traits()]
            trait = next((n for n in fitting if len(self._skilled(n)) >= enough), ATTRIBUTES[0])
            tokens, rounds = self._lengths()[0]
            usual["task"] = {"trait": trait, "difficulty": task.difficulty}
            usual["task"].update(tokens=tokens, rounds=rounds)
        return usual

    def _skilled(self, trait: str) -> list[str]:
        """Each of the heroes who has it, with the die."""
        rules = rules_for(self.pack)
        profiles = [Profile(self.sheets[at], rules) for at in self.counts[0]]
        return [
            f"{p.name} {p.trait(trait).rating}"
            for p in profiles
            if p.acts and p.trait(trait).trained
        ]

    def _lengths(self) -> list[tuple[int, int]]:
        cast = sum(
            count for at, count in self.counts[0].items() if "vehicle" not in self.sheets[at]
        )
        lengths = self.rules.task.lengths_for(cast) if self.rules.task else []
        return [(length.tokens, length.rounds) for length in lengths]

    def _traits(self) -> dict[str, str]:
        rules = rules_for(self.pack)
        listed = [
            name
            for name, skill in rules.data["skills"].items()
            if not (skill.get("replaced_by") or skill.get("focus"))
        ]
        own = [name for sheet in self.sheets for name in sheet.get("skills", {})]
        skills = {rules.trait_key(name): name for name in [*own, *listed]}.values()
        return {
            name.lower(): name.title() for name in [*ATTRIBUTES, *sorted(skills, key=str.lower)]
        }

    def _choose_kind(self, kind: str) -> None:
        self.kind = kind
        self._refresh()

    def _set(self, name: str, value: object) -> None:
        self.options[self.kind][name] = value
        self._refresh()

    def _set_length(self, length: tuple[int, int]) -> None:
        self.options["task"].update(tokens=length[0], rounds=length[1])
        self._refresh()

    def _count(self, side: int, at: int, count: int) -> None:
        before, task = self._lengths(), self.options.get("task", {})
        self.counts[side][at] = count
        if not count:
            del self.counts[side][at]
        # A usual length follows the size of the group, and one set by hand stays.
        length = (task.get("tokens", 0), task.get("rounds", 0))
        if length in before:
            task["tokens"] = self._lengths()[before.index(length)][0]
        self._refresh()

    def _playing(self) -> list[tuple[int, dict[int, int]]]:
        """A vehicle has no part outside a chase."""
        return [
            (side, {at: n for at, n in counts.items() if self._fits(at)})
            for side, counts in enumerate(self.counts[: 1 if self.kind == "task" else 2])
        ]

    def _fits(self, at: int) -> bool:
        vehicle = self.sheets[at].get("vehicle")
        return vehicle is None or (self.kind == "chase" and bool(vehicle.get("top_speed")))

    def _refresh(self) -> None:
        self.settings.show_one(
            (self.kind, self.options[self.kind], self._lengths(), [*self.counts[0]])
        )
        self.armies.set_visibility(self.kind == "battle")
        shown = {}
        for side, counts in self._playing():
            offered = [at for at in range(len(self.sheets)) if self._offered(side, at)]
            shown[side] = side, counts, offered, self.allies
        self.sides.show(shown)

    def _stepper(self, label: str, name: str, low: int, high: int) -> None:
        with labelled(label):
            stepper(label, self.options[self.kind][name], partial(self._set, name), low, high)

    def _pick(self, label: str, name: str, choices: dict[Any, str]) -> None:
        with labelled(label):
            Segments(label, choices, self.options[self.kind][name], partial(self._set, name))

    def _draw_settings(self, shown: tuple[str, Json, list[tuple[int, int]], list[int]]) -> None:
        kind, options, lengths, _ = shown
        chase, task = self.rules.chase, self.rules.task
        text(ADVICE[kind], "wd-muted", "p")
        if kind == "chase" and chase is not None:
            with box("sw-counters"):
                self._pick("Quarry", "quarry", {side: f"The {side}" for side in SIDES})
                self._pick("Ground", "bad_ground", GROUND)
                self._pick("Others go", "mounted", {False: "On foot", True: "Mounted"})
                if "lead" in options:
                    self._stepper("Lead in cards", "lead", 0, MOST_LEAD)
                else:
                    self._pick(
                        "Rounds", "rounds", {n: f"{k}: {n}" for k, n in chase.rounds.items()}
                    )
        elif kind == "task" and task is not None:
            with labelled("Trait"):
                picker = ui.select(self._traits(), value=options["trait"], label="Trait")
                picker.props("outlined dense options-dense").classes("wd-field sp-trait")
                picker.on_value_change(lambda event: self._set("trait", event.value))
                text(", ".join(self._skilled(options["trait"])) or "Nobody has it", "wd-muted")
            if lengths[1:]:
                with labelled("Length"):
                    usual = {length: "{} in {}".format(*length) for length in lengths}
                    now = options["tokens"], options["rounds"]
                    Segments("Length", usual, now, self._set_length)
                    text("tokens in rounds", "wd-muted")
            with box("sw-counters"):
                self._stepper("Tokens", "tokens", 1, MOST_TOKENS)
                self._stepper("Rounds", "rounds", 1, MOST_TASK_ROUNDS)
                self._stepper("Difficulty", "difficulty", -MOST_DIFFICULTY, MOST_DIFFICULTY)

    def _offer_allies(self) -> None:
        self.allies = True
        self._refresh()

    def _offered(self, side: int, at: int) -> bool:
        sheet = self.sheets[at]
        if at in self.counts[side] or "vehicle" in sheet:
            return self._fits(at)
        if sheet.get("wild_card") and at in self.counts[1 - side]:
            return False
        return bool(side) or at in self.players or self.allies

    def _draw_side(self, shown: tuple[int, dict[int, int], list[int], bool]) -> None:
        side, counts, offered, allies = shown
        heading(f"The {SIDES[side]}")
        with box("wd-row").props(f"role=group aria-label={SIDES[side]}"):
            for at in offered:
                name = self.sheets[at]["name"]
                with box("wd-row wd-nowrap"):
                    flip = partial(self._count, side, at, int(at not in counts))
                    Tap(name, flip, look="tick").press(at in counts)
                    if at in counts and not self.sheets[at].get("wild_card"):
                        stepper(name, counts[at], partial(self._count, side, at), 0, MOST_CAST)
            if not (side or allies):
                Tap("Allies…", self._offer_allies, icon="add", look="quiet")

    def _start(self) -> None:
        options = {"kind": self.kind, **self.options[self.kind]}
        if self.kind == "battle":
            options["troops"] = [_troops(field.value or "") for field in self.troops]
        sides = {
            SIDES[side]: [Troop(deepcopy(self.sheets[at]), count) for at, count in counts.items()]
            for side, counts in self._playing()
        }
        name = (self.name.value or "").strip()[:200] or KINDS[self.kind]
        self.start(Encounter(name, self.pack, sides, options=options))


def _troops(typed: str) -> int:
    digits = "".join(typed.replace(",", " ").split())
    if not (digits.isdecimal() and len(digits) < 12 and 1 <= int(digits) <= MOST_TROOPS):
        cause = f"{typed[:20]!r} is not a number of troops"
        raise BadInput(cause, hint="Type each army's size, such as 1,200.")
    return int(digits)
