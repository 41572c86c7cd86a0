"""A character sheet that can be built, edited and advanced."""

from collections.abc import Callable
from functools import partial

from wilddie.core.data import Json, slug
from wilddie.core.pack import Pack
from wilddie.core.wording import capitalised
from wilddie.games.torg.making import budget, from_template, open_skills, templates
from wilddie.games.torg.rules.book import ATTRIBUTES, book_of
from wilddie.games.torg.rules.carrying import possibilities_of
from wilddie.games.torg.rules.fighter import DEAD, Fighter
from wilddie.games.torg.screens.fields import picker
from wilddie.games.torg.screens.sheet_forms import advance_form, own_weapon_form
from wilddie.games.torg.sheet import SIZES, read_sheet
from wilddie.games.torg.statblock.writer import figures
from wilddie.games.torg.wording import defences, weapon_figures
from wilddie.widgets.controls import stepper, switches
from wilddie.widgets.draft import Draft
from wilddie.widgets.parts import badge, box, heading, mark_badge, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup, typing_box

SIZE_NAMES = {"": "Human-sized", **{size: size.title() for size in SIZES}}
FLAGS = {"k": "K", "o": "Knocked out", "stabilised": "Stabilised", "disconnected": "Disconnected"}


class SheetEditor:
    """Each change goes out through `change`, and the page then draws a new editor."""

    def __init__(
        self,
        sheet: Json,
        pack: Pack,
        change: Callable[[Json], None],
        gm: bool = True,
        played: bool = False,
    ) -> None:
        self.gm = gm  # or else it is the builder, which leaves out what only the GM may set
        self.played = played  # then only advances change its figures
        self._details_title = "Name and notes" if gm else "Notes and gear"
        self.sheet = sheet
        self.pack = pack
        self.book = book_of(pack)
        self.change = change
        self.who = Fighter("", sheet["name"], "", False, sheet, self.book)
        with box("wd-stack tg-sheet"):
            self._draw_origin()
            self._draw_attributes()
            self._draw_skills()
            self._draw_gear()
            self._draw_state()

    def _set(self, key: str, value: object) -> None:
        self._update({key: value})

    def _update(self, changes: Json) -> None:
        changed = {key: v for key, v in {**self.sheet, **changes}.items() if v is not None}
        self.change(read_sheet(changed, self.book))

    def _draw_origin(self) -> None:
        sheet, who = self.sheet, self.who
        with box("wd-row"):
            kinds = {False: "P-rated", True: "Ord"}
            if self.gm:
                Segments("Kind", kinds, not who.rated, self._set_ord)
                picker("Size", SIZE_NAMES, who.size, partial(self._set, "size"))
            cosms = [*(cosm["name"] for cosm in self.book.cosms.values()), who.cosm]
            picker("Home cosm", {c: c for c in cosms}, who.cosm, self._set_cosm).set_enabled(
                not self.played
            )
            Tap(self._details_title, self._details, icon="edit")
        shown = figures(sheet, self.pack)
        axioms = ", ".join(f"{name} {value}" for name, value in (shown["axioms"] or {}).items())
        about = [sheet.get("template"), axioms and f"Axioms: {axioms}", defences(who)]
        with box("wd-row tg-small"):
            text(". ".join(filter(None, about)), "wd-muted")
            mark_badge(shown["axioms_mark"])

    def _set_ord(self, is_ord: bool) -> None:
        held = 0 if is_ord else self.pack.data["making"]["possibilities"]
        self._update({"ord": is_ord, "possibilities": held})

    def _set_cosm(self, cosm: str) -> None:
        self._update({"cosm": cosm, "axioms": None})

    def _heading(self, title: str, what: str) -> None:
        left = budget(self.sheet, self.pack)[what]
        with box("wd-row"):
            heading(title)
            if "tag" in self.sheet or not self.gm:
                words = f"{left} {what} left" if left >= 0 else f"{-left} {what} over"
                badge(words, "bad" if left < 0 else "warn" if left else "good")

    def _figure(self, label: str, value: int, change: Callable[[int], None]) -> None:
        if self.played:
            text(str(value), "wd-count", "div")
        else:
            stepper(label, value, change)

    def _draw_attributes(self) -> None:
        def change(name: str, value: int) -> None:
            self._set("attributes", {**self.who.attributes, name: value})

        self._heading("Attributes", "points")
        with box("tg-skills"):
            for name in ATTRIBUTES:
                with box("wd-row wd-nowrap"):
                    text(name.title(), "wd-grow")
                    self._figure(name.title(), self.who.attributes[name], partial(change, name))

    def _set_adds(self, name: str, adds: int) -> None:
        skills = {**self.sheet.get("skills", {}), name: adds}
        self._set("skills", {skill: count for skill, count in skills.items() if count})

    def _draw_skills(self) -> None:
        skills, tag = self.sheet.get("skills", {}), self.sheet.get("tag", "")
        unspent = budget(self.sheet, self.pack)["adds"]
        self._heading("Skills: value and adds", "adds")
        with box("tg-skills"):
            for name, adds in skills.items():
                with box("wd-row wd-nowrap"):
                    text(capitalised(name) + " ★" * (slug(name) == slug(tag)), "wd-grow")
                    badge(str(self.who.value(self.book.skill(name))))
                    self._figure(capitalised(name), adds, partial(self._set_adds, name))
        with box("wd-row"):
            new = {name: name for name in open_skills(self.pack) if slug(name) not in self.who.adds}
            tags = {**{name: name for name in skills}, "": "None"}
            if not self.played:
                picker("Add a skill", new, None, lambda name: self._set_adds(name, 1))
                picker("Tag skill ★", tags, tag, lambda name: self._set("tag", name or None))
            # A new hero spends starting adds first, and is not invited to pay for them.
            if self.who.rated and (self.gm or self.played or unspent <= 0):
                Tap(
                    "Advance",
                    partial(advance_form, self.who, self.pack, self.change),
                    icon="trending_up",
                )

    def _draw_gear(self) -> None:
        weapons = self.sheet.get("weapons", [])

        def add(weapon: Json | str) -> None:
            self._set("weapons", [*weapons, weapon])

        heading("Weapons and armour")
        for own, weapon in zip(weapons, self.who.weapons, strict=False):
            others = [other for other in weapons if other is not own]
            with box("wd-row wd-nowrap"):
                text(f"{weapon.name}: {weapon_figures(self.who, weapon)}", "wd-grow")
                mark_badge(weapon.mark)
                if own is not weapons[0]:
                    first = partial(self._set, "weapons", [own, *others])
                    Tap(f"Put {weapon.name} in hand", first, icon="arrow_upward", look="icon quiet")
                drop = partial(self._set, "weapons", others)
                Tap(f"Remove {weapon.name}", drop, icon="close", look="icon quiet")
        with box("wd-row"):
            held = {slug(weapon["name"]) for weapon in weapons}
            listed = {
                w["name"]: w["name"] for key, w in self.book.weapons.items() if key not in held
            }
            picker("Add a weapon", listed, None, add)
            if self.gm:
                Tap("Own weapon", partial(own_weapon_form, self.pack, add), icon="add")
            worn = self.who.armor.name if self.who.armor else ""
            suits = {a["name"]: f"{a['name']} +{a['add']}" for a in self.book.armor.values()}
            picker(
                "Armour",
                {worn: worn, "": "None", **suits},
                worn,
                lambda n: self._set("armor", n or None),
            )
            mark_badge(self.who.armor.mark if self.who.armor else "")

    def _draw_state(self) -> None:
        sheet = self.sheet
        if self.gm:
            self._draw_counters()
        else:
            text(f"◆ {self.who.possibilities} possibilities", "tg-possibilities")
        lists = {
            "Gear": sheet.get("gear", []),
            "Cards": [self.book.cards[card].name for card in sheet.get("cards", [])],
            "Subplots": self.who.stories + self.who.lasting,
            "Advances": [bought["skill"] for bought in sheet.get("advances", [])],
        }
        for title, items in lists.items():
            if items:
                text(f"{title}: {', '.join(items)}")
        if sheet.get("notes"):
            text(sheet["notes"], "wd-muted wd-statblock", "p")

    def _draw_counters(self) -> None:
        sheet = self.sheet
        counters = {"possibilities": 9999 * self.who.rated, "shock": 99, "wounds": DEAD}
        with box("tg-counters"):
            for name, most in counters.items():
                if most:
                    with box():
                        text(name, "wd-heading")
                        stepper(name.title(), sheet.get(name, 0), partial(self._set, name), 0, most)
        with box("wd-row tg-compact"):
            on = [name for name in FLAGS if sheet.get(name)]
            switches(FLAGS, on, lambda name: self._set(name, name not in on))
        text("Once a hero has been to a game night, these are kept there.", "wd-muted tg-small")

    def _details(self) -> None:
        def save() -> None:
            typed: Json = {key: (box.value or "").strip() or None for key, box in boxes.items()}
            typed["gear"] = [item.strip() for item in (gear.value or "").split(",") if item.strip()]
            if speciality := (special.value or "").strip():
                typed["skills"] = {speciality: 1, **self.sheet.get("skills", {})}
            self._update(typed)
            close_popup(body)

        with popup(self._details_title) as body:
            boxes = {
                key: typing_box(key.title(), value=self.sheet.get(key, ""), lines=lines)
                for key, lines in (("name", 1), ("template", 1), ("race", 1), ("notes", 3))
                if self.gm or key != "name"  # the builder's page has its own box for that
            }
            gear = typing_box(
                "Gear, with commas between", value=", ".join(self.sheet.get("gear", []))
            )
            special = typing_box("A new speciality, such as science (physics)")
            Tap("Save", save, look="primary")


def hero_builder(draft: Draft) -> None:
    def start_from(name: str) -> None:
        draft.change(from_template(named[name], draft.sheet["name"], draft.pack))

    def refresh() -> None:
        sheet = draft.sheet
        held = possibilities_of(sheet, draft.kept, book_of(draft.pack))
        view.show_one({**sheet, "possibilities": held})

    if not draft.kept:
        named = {
            f"{sheet['template']} ({sheet.get('cosm', 'Core Earth')})": sheet
            for sheet in templates()
        }
        with box("wd-row wd-nowrap"):
            picker("Start from a template", {n: n for n in named}, None, start_from).classes(
                "wd-wide"
            )
            mark_badge("stand-in")
    view: Rows[Json] = Rows(
        lambda sheet: SheetEditor(sheet, draft.pack, draft.change, False, bool(draft.kept))
    )
    draft.on_change(refresh)
