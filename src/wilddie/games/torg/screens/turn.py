"""The panel for the turn in hand: who acts, how, at whom, and at what odds."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

from wilddie.core.data import Json
from wilddie.games.torg.rules import menu
from wilddie.games.torg.rules.actions import DISCONNECTED
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.rules.legal import TARGETED
from wilddie.games.torg.rules.order import SHARING
from wilddie.games.torg.screens.chart import Chart
from wilddie.games.torg.screens.draft import Draft, by_kind
from wilddie.games.torg.screens.particulars import attack_options, options_text, particulars
from wilddie.games.torg.screens.prospect import Prospect, draw_prospect, prospect_of
from wilddie.games.torg.screens.words import ACTIONS, number_of
from wilddie.games.torg.wording import EFFECTS, weapon_figures
from wilddie.widgets.controls import labelled
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Segments, Tap

KEYS = dict(zip(ACTIONS, "amtwuid", strict=False))  # the usual actions, always in view
OCCASIONAL = ("task", "restart", "stand")  # shown only when they could be meant

# id, the name that it shares with others, its own name, its number, and whether it is picked
Chip = tuple[str, str, str, str, bool]
Tick = tuple[str, str, bool]  # id, name, and whether it is on
Part = tuple[str, Any]


class TurnPanel:
    """Each part is plain data and a method that draws it, so only what changed is redrawn."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.draft = draft = Draft(desk, self.refresh)
        self._watchers: list[Callable[[], None]] = []
        with box("wd-panel tg-turn").props("role=group aria-label=Turn") as self.panel:
            with box("wd-stack wd-scroll"):
                self.top: Rows[Part] = Rows(self._draw)
                # A phone folds the chart away, all but range and concealment.
                self.brief = None if desk.gm else Chart(draft.take_rows, brief="Range and cover")
                with box() if desk.gm else box("wd-fold", "details") as self.fold:
                    self.summary = None if desk.gm else text("Modifiers", tag="summary")
                    self.chart = Chart(draft.take_rows, partial(draft.pick_action, "defend"))
                self.below: Rows[Part] = Rows(self._draw)
            self.foot: Rows[Part] = Rows(self._draw).classes("tg-foot")
        desk.on_change(self.refresh)

    def on_change(self, watcher: Callable[[], None]) -> None:
        """Call it now, and whenever play or the draft has changed."""
        self._watchers.append(watcher)
        watcher()

    def refresh(self) -> None:
        self._show()
        for watcher in self._watchers:
            watcher()

    def _show(self) -> None:
        draft = self.draft
        asked = draft.follow()
        self.panel.set_visibility(asked)
        if not asked:
            return
        attacking = draft.part["do"] == "attack" and draft.targets()
        self.fold.set_visibility(bool(attacking))
        attack = (draft.fight, draft.read(draft.part)) if attacking else None
        self.chart.follow(attack)
        if self.brief is not None:
            self.brief.follow(attack if attack and attack[1].weapon.ranges else None)
        if self.summary is not None:
            self.summary.text = f"Modifiers: {', '.join(self.chart.taken) or 'none'}"
        for rows, parts in (
            (self.top, self._top()),
            (self.below, self._below()),
            (self.foot, self._foot()),
        ):
            rows.show({name: (name, data) for name, data in parts.items()})

    def _draw(self, part: Part) -> None:
        getattr(self, f"_draw_{part[0]}")(part[1])

    def _top(self) -> dict[str, Any]:
        draft, fight, who = self.draft, self.draft.fight, self.draft.who
        part, do = draft.part, draft.part["do"]
        waiting = draft.waiting()
        actors = waiting if who in waiting else [who, *waiting]
        shares = do in SHARING and not draft.earlier and len(actors) > 1
        picked = [who.id, *part.get("helpers", [])]
        parts: dict[str, Any] = {
            "actors": (chips(actors, picked), draft.together if shares else None)
        }
        if not self.desk.gm and not actors[1:]:
            del parts["actors"]
        if who.disconnected:
            parts["reminder"] = f"{who.name} {DISCONNECTED}."
        approved = fight.lines.approved if fight.lines and who.hero and not who.rewarded else []
        listed = [
            (item["do"], self._reason(item), item["do"] in approved)
            for item in menu.actions(fight, who)
            if item["do"] not in OCCASIONAL or not item["why_not"] or item["waivable"]
        ]
        parts["actions"] = (listed, do)
        if draft.earlier:
            parts["earlier"] = [
                " ".join(
                    [ACTIONS[each["do"]], *[fight.named(id).name for id in each.get("targets", [])]]
                )
                for each in draft.earlier
            ]
        if do in ("attack", "simple"):
            held = draft.read(part).weapon.name
            parts["weapons"] = ({w.name: weapon_figures(who, w) for w in who.weapons}, held)
        if "targets" in part:
            several = draft.several if do in SHARING else None
            parts["targets"] = (chips(draft.candidates(), part["targets"]), several)
        if do != "attack":
            # What is typed is left out, or the box would be redrawn under the typist.
            shown = {key: value for key, value in part.items() if key != "text"}
            parts["particulars"] = (shown, fight.task.save() if fight.task else None, fight.card)
        return parts

    def _reason(self, item: Json) -> str:
        """A player is told nothing that rests on the foes, who may be hidden or unknown."""
        return str(item["why_not"]) if self.desk.gm or item["do"] not in TARGETED else ""

    def _below(self) -> dict[str, Any]:
        draft = self.draft
        cards = [(n, draft.fight.book.cards[n]) for n in draft.poolable()]
        named = [(number, card.name, card.effect) for number, card in cards]
        return {"pool": (named, draft.part.get("pool", 0))} if named else {}

    def _foot(self) -> dict[str, Any]:
        draft, part = self.draft, self.draft.part
        viewer = self.desk.viewer if isinstance(self.desk, SeatDesk) else None
        count = 1 + len(part.get("helpers", []))
        label = "Roll them all" if draft.earlier else ACTIONS[part["do"]]
        label += f" ×{count}" if count > 1 else ""
        options = options_text(draft) if part["do"] == "attack" else None
        several = len(draft.waiting()) > 1
        defenders = [(who.id, who.name, who.id in draft.defending) for who in draft.defenders()]
        return {
            "prospect": prospect_of(draft.fight, draft.read(draft.answer()), viewer),
            "buttons": (label, options, part["do"] in SHARING and count == 1, several, defenders),
        }

    def _draw_actors(self, actors: tuple[list[Chip], bool | None]) -> None:
        listed, together = actors
        with labelled("Who").props("role=group aria-label=Who"):
            draw_chips(listed, self.draft.pick_actor, self.draft.pick_group)
            if together is not None:
                tap = Tap("Together", self.draft.flip_together, key="g", look="quiet")
                tap.press(together).classes("wd-tick").props["title"] = "Several share one roll"
            _hot_keys("actor", self.draft.next_actor, "ArrowUp", "ArrowDown")

    def _draw_reminder(self, words: str) -> None:
        text(words, "wd-problem wd-warn", "p")

    def _draw_actions(self, actions: tuple[list[tuple[str, str, bool]], str]) -> None:
        listed, chosen = actions

        def button(do: str, why_not: str, approved: bool) -> None:
            tap = Tap(ACTIONS[do], partial(self.draft.pick_action, do), key=KEYS.get(do, ""))
            tap.press(do == chosen).classes("tg-barred" if why_not else "")
            tap.classes("tg-approved" if approved else "")
            tap.props["title"] = why_not or "Approved: a success draws a card" * approved

        with box("wd-stack tg-actions").props("role=group aria-label=Action"):
            with box("wd-segments"):
                for item in listed:
                    if item[0] in KEYS:
                        button(*item)
                if chosen == "attack":
                    Tap("Other", partial(self.draft.pick_action, "skill"), key="o")
            if chosen != "attack":
                with box("wd-row"):
                    for item in listed:
                        if item[0] not in (*KEYS, "pass"):
                            button(*item)

    def _draw_earlier(self, earlier: list[str]) -> None:
        with labelled("First"):
            for at, words in enumerate(earlier):
                Tap(words, partial(self.draft.drop_earlier, at), icon="close")

    def _draw_weapons(self, weapons: tuple[dict[str, str], str]) -> None:
        figures, held = weapons
        with labelled("Weapon").classes("wd-nowrap"):
            names = {name: name for name in figures}
            Segments("Weapon", names, held, partial(self.draft.choose, "weapon"), "123456")
            text(figures[held], "wd-muted wd-grow tg-small tg-figures")

    def _draw_targets(self, targets: tuple[list[Chip], bool | None]) -> None:
        listed, several = targets
        draft = self.draft
        with labelled("Target").props("role=group aria-label=Target"):
            draw_chips(listed, draft.pick_target)
            if several is not None and listed[1:]:
                tap = Tap("Several", draft.flip_several, key="s", look="quiet")
                tap.press(several).classes("wd-tick").props["title"] = "One roll against each"
            _hot_keys("target", draft.next_target, "ArrowLeft", "ArrowRight")

    def _draw_particulars(self, _: object) -> None:
        particulars(self.draft)

    def _draw_pool(self, pool: tuple[list[tuple[int, str, str]], int]) -> None:
        cards, picked = pool
        with labelled("Then pool").props("role=group aria-label=Pool"):
            for number, name, effect in cards:
                tap = Tap(name, partial(self.draft.choose, "pool", number * (number != picked)))
                tap.press(number == picked).classes("tg-small-card").props["title"] = EFFECTS[
                    effect
                ]
            Tap("Next card", self.draft.next_pooled, key="q", repeats=True).classes("tg-keys-only")

    def _draw_prospect(self, prospect: Prospect) -> None:
        draw_prospect(prospect)

    def _draw_buttons(self, buttons: tuple[str, str | None, bool, bool, list[Tick]]) -> None:
        label, options, shares, several, defenders = buttons
        draft = self.draft
        with box("wd-row tg-buttons"):
            Tap(label, draft.send, key="Enter", look="primary")
            for at, (id, name, on) in enumerate(defenders):
                words = f"{name} defends" if defenders[1:] else "Defends"
                tap = Tap(words, partial(draft.flip_defence, id), key="" if at else "f")
                tap.press(on).classes("wd-tick")
                tap.props["title"] = f"{name} gives up an action to defend actively"
            if shares:
                tap = Tap("And also", draft.add_action, icon="add")
                tap.props["title"] = "Another action on the same roll, each one harder"
            if options is not None:
                Tap(options or "Options", partial(attack_options, draft), key="x")
            Tap("Pass", draft.give_up, key="n")
            if several:
                Tap("All pass", partial(draft.give_up, everyone=True), key="l")


def _hot_keys(name: str, step: Callable[[int], None], back: str, on: str) -> None:
    for label, key, by in (("Earlier", back, -1), ("Later", on, 1)):
        Tap(f"{label} {name}", partial(step, by), key=key, repeats=True).classes("tg-keys-only")


def chips(fighters: list[Fighter], picked: list[str]) -> list[Chip]:
    return [
        (f.id, f.sheet["name"], f.name, number_of(f), f.id in picked) for f in by_kind(fighters)
    ]


def draw_chips(
    listed: list[Chip],
    pick: Callable[[str], object],
    pick_all: Callable[[str], object] | None = None,
) -> None:
    """Figures of one name stand together, as the numbers on their miniatures."""
    for kind, alike in groupby(listed, key=lambda chip: chip[1]):
        members = list(alike)
        numbered = members[-1][2] != kind
        with box("tg-kind"):
            with box("tg-kind tg-lead"):  # so that no line ends on a name without its numbers
                if numbered and members[1:] and pick_all is not None:
                    tap = Tap(kind, partial(pick_all, members[0][0]))
                    tap.press(all(picked for *_, picked in members))
                    tap.props.update(
                        {"aria-label": f"{kind}: all", "title": "All of them, on one roll"}
                    )
                elif numbered:
                    text(kind, "tg-small")
                _draw_chip(members[0], pick, numbered)
            for chip in members[1:]:
                _draw_chip(chip, pick, numbered)


def _draw_chip(chip: Chip, pick: Callable[[str], object], numbered: bool) -> None:
    id, _, name, number, picked = chip
    tap = Tap(number if numbered else name, partial(pick, id)).press(picked)
    tap.classes("tg-pip" if numbered else "").props["aria-label"] = name
