"""A sheet while it is being imported: its skills, Edges, Hindrances, abilities and powers."""

import re
from typing import Final

from wilddie.core.data import Json, slug
from wilddie.errors import BadInput
from wilddie.games.savage.experience import xp_for
from wilddie.games.savage.rules.facts import MELEE, RANGED, UNARMED
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import Rules
from wilddie.games.savage.sheet import Ability, Printed, Sheet, Weapon
from wilddie.games.savage.sheets import figures
from wilddie.games.savage.statblock.abilities import drop_size_words, read_ability
from wilddie.games.savage.statblock.catalog import Catalog
from wilddie.games.savage.statblock.draft import Draft
from wilddie.games.savage.statblock.edges import add_edge, add_hindrance, find_edge
from wilddie.games.savage.statblock.reader import UNNAMED
from wilddie.games.savage.statblock.text import NOTHING
from wilddie.games.savage.statblock.words import ATTRIBUTES

MOST_ITEMS: Final = 1000

_PLACEHOLDER: Final = re.compile(r"(?i)\(?(?:unskilled|untrained)(?: attempt)?\)?")


class Import(Draft):
    def __init__(self, name: str, catalog: Catalog, rules: Rules) -> None:
        super().__init__(name or UNNAMED, catalog)
        self.rules = rules
        self.named_size = 0  # what abilities such as `Size 4` and `Armor +2` say
        self.named_armor = 0
        self.attacks: list[Weapon] = []  # those that only an ability's text gives

    def skill(self, name: str, rating: Rating) -> None:
        name, skills = self.catalog.spelt_out(name.casefold()[:200]), self.sheet.skills
        if _PLACEHOLDER.fullmatch(name):
            return
        if name in skills and skills[name] != str(rating):
            self.remark(f"{name.title()} is both {skills[name]} and {rating} [the better is used]")
            rating = max(rating, Rating.read(skills[name]), key=lambda die: (die.sides, die.plus))
        skills[name] = str(rating)

    def edge(self, name: str) -> None:
        if not NOTHING.fullmatch(name):
            add_edge(self, name)

    def hindrance(self, name: str, major: bool) -> None:
        if not NOTHING.fullmatch(name):
            said = re.search(r"(?i)\b(?:major|minor)\b", name)
            add_hindrance(self, name if said else f"{name} ({'Major' if major else 'Minor'})")

    def ability(self, name: str, description: str) -> None:
        """Takes figures from the description, such as a flying Pace, and none of its words."""
        found = Draft(name, self.catalog)
        text = description.removeprefix(name).lstrip(":. ")
        read_ability(found, f"{name}: {text}" if text else name)
        sheet = found.sheet
        self.named_size = sheet.size or self.named_size
        self.named_armor = max([self.named_armor, *(piece.armor for piece in sheet.armor)])
        self.attacks += [weapon.model_copy(update={"notes": ""}) for weapon in sheet.weapons]
        self.sheet.edges += [edge for edge in sheet.edges if edge not in self.sheet.edges]
        self.sheet.hindrances += sheet.hindrances
        self.sheet.power_points = self.sheet.power_points or sheet.power_points
        for ability in sheet.abilities:
            self.add(self.sheet.abilities, ability.model_copy(update={"text": ""}))
        understood = sheet.size or sheet.armor or sheet.weapons or sheet.edges or sheet.hindrances
        if not (understood or sheet.abilities or sheet.power_points):
            self.add(self.sheet.abilities, Ability(name=name))

    def valued(self, name: str, value: int) -> None:
        """An ability with a figure, in place of any other mention of it."""
        self.sheet.abilities = [other for other in self.sheet.abilities if other.name != name]
        self.build(self.sheet.abilities, Ability, {"name": name, "value": value}, name)

    def power(self, name: str) -> None:
        if name not in self.sheet.powers:
            self.add_name(self.sheet.powers, name)

    def power_points(self, pools: dict[str, int]) -> None:
        pools = {name: points for name, points in pools.items() if points > 0}
        if pools:
            self.sheet.power_points = max(pools.values())
        if len(pools) > 1:
            each = ", ".join(f"{name[:40]} {points}" for name, points in list(pools.items())[:20])
            self.remark(f"Power Points: {each} [there is one pool, of the largest]")

    def advanced(self, count: int) -> None:
        """So many Advances, as its own edition counts them."""
        if count > 0 and self.sheet.edition == "deluxe":
            self.sheet.xp = xp_for(count)
        elif count > 0:
            self.sheet.advances_earned = count

    def harm(self, wounds: int, fatigue: int) -> None:
        if wounds > 0 or fatigue > 0:
            self.remark(f"Wounds {wounds}, Fatigue {fatigue} [every fight begins unhurt]")

    def automates(self, name: str) -> bool:
        """Whether the rules in use give an Edge, ancestry or the like of this name an effect."""
        is_scale = self.rules.scale and re.match(r"(?i)size\b", name)  # it gives the extra wounds
        if is_scale or self.catalog.find("ancestries", name):
            return True
        name = find_edge(self.catalog, name) or name
        kinds = ("edges", "hindrances", "abilities")
        entries = [self.rules.feature(kind, name).data for kind in kinds]
        return any(entry is not None and not entry.get("narrative") for entry in entries)

    def own_figures(self, bennies: int | None, running: Rating) -> None:
        """Kept only where no Edge or Hindrance on the sheet already accounts for them."""
        touched: set[str] = set()
        for feature in self._profile().features:
            data = feature.data or {}
            touched.update(to for entry in data.get("modifiers", []) for to in entry["to"])
            touched.update(entry["name"] for entry in data.get("behaviours", []))
        if bennies is not None and self.sheet.wild_card and "bennies" not in touched:
            self.sheet.bennies = bennies
        if str(running) != "d6" and not any("running" in name for name in touched):
            self.sheet.running_die = str(running)

    def standing_bonuses(self, traits: list[str]) -> dict[str, int]:
        """What the rules in use add to every roll of each trait."""
        profile = self._profile()
        return {
            name: sum(
                modifier.term.amount
                for modifier in profile.trait(name).modifiers
                if not (modifier.when or modifier.weapons or modifier.term.rule == "SH-ROLL-6")
            )
            for name in traits
        }

    def slowed_by_armor(self) -> int:
        """What armour too heavy for its wearer adds to Pace (SA-ENC-2)."""
        terms = [modifier.term for modifier in self._profile().modifiers.get("pace", [])]
        source = self.rules.terms.heavy_armor.source
        return sum(term.amount for term in terms if term.source == source)

    def take_out_bonuses(self, totals: bool) -> None:
        """`Healing d8+2` with Healer is a d8, to which the Edge adds 2 in play.

        With `totals` every skill includes its modifiers; otherwise only an exact match counts.
        """
        sheet = self.sheet
        ratings = {name: Rating.read(die) for name, die in sheet.skills.items()}
        modified = [name for name, rating in ratings.items() if rating.plus]
        for name, bonus in self.standing_bonuses(modified).items() if modified else []:
            rating = ratings[name]
            if 0 < bonus < rating.plus and rating.sides < 12:
                continue  # play takes the Edge's part out of what is left, so it must stay in
            if bonus and (totals or (bonus == rating.plus and rating.sides < 12)):
                sheet.printed.skill_totals[name] = str(rating)
                sheet.skills[name] = str(Rating(rating.sides, rating.plus - bonus))

    def _take_out_edges_to_hit(self) -> None:
        """A weapon's bonus is often there to stand for Trademark Weapon or Martial Artist."""
        profile = self._profile()
        for weapon in profile.weapons:
            trait = profile.fighting if weapon.melee else profile.trait(weapon.ranged_skill)
            facts = weapon.facts | (MELEE if weapon.melee else RANGED)
            own = [m for m in trait.attack_modifiers if m.weapons or m.when & UNARMED]
            given = sum(m.term.amount for m in own if m.holds(facts, weapon))
            for item in self.sheet.weapons:
                if item.name == weapon.name and item.to_hit == weapon.data.get("to_hit"):
                    item.to_hit -= max(0, min(given, weapon.to_hit))

    def checked(self) -> Json:
        sheet = self.sheet
        if not sheet.attributes and not sheet.vehicle:
            raise BadInput("none of its attributes has a die")
        missing = [name.capitalize() for name in ATTRIBUTES if name not in sheet.attributes]
        if missing and not sheet.vehicle:
            self.remark(f"[no die was found for {', '.join(missing)}]")
        armed = {word.rstrip("s") for w in sheet.weapons for word in slug(w.name).split("-")}
        for attack in self.attacks:
            if armed.isdisjoint(word.rstrip("s") for word in slug(attack.name).split("-")):
                self.add(sheet.weapons, attack)
        if any(weapon.to_hit for weapon in sheet.weapons):
            self._take_out_edges_to_hit()
        drop_size_words(self)
        if sheet.printed.toughness is None:  # what the rules work out must be in range too
            Printed.model_validate(figures(self._profile()))
        return Sheet.model_validate(self.finish().plain()).plain()

    def _profile(self) -> Profile:
        return Profile(Sheet.model_validate(self.sheet.plain()).plain(), self.rules)


def within_limit(items: list[Json]) -> list[Json]:
    if len(items) > MOST_ITEMS:
        raise BadInput(f"it has more than {MOST_ITEMS:,} items or effects")
    return items
