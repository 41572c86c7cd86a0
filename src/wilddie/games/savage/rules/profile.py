"""A sheet compiled against the rules: everything about a character that a fight never changes."""

from typing import Final

from wilddie.core.data import Json
from wilddie.core.rolls import Die, Term
from wilddie.games.savage.rules.armoury import fit
from wilddie.games.savage.rules.facts import MOVED
from wilddie.games.savage.rules.features import Features
from wilddie.games.savage.rules.modifiers import Modifier
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.physique import (
    Burden,
    amount,
    bulked,
    honed,
    scale_of,
    stepped,
)
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, Rules
from wilddie.games.savage.rules.weapons import (
    UNARMED_NAME,
    Plate,
    Weapon,
    acing,
    plates_of,
    with_pack_figures,
)

MOST_ENCHANTED: Final = 64

# Behaviours with which no two blows, given or taken, are sure to go alike.
ERRATIC: Final = (
    *("always_wild", "band_of_brothers", "calculating", "chi", "first_mighty_blow"),
    *("grim_servant", "lashes_out", "swarm"),
)


class Trait:
    """An attribute or skill, with its dice and every modifier that might touch it."""

    def __init__(self, key: str, name: str, rating: Rating, trained: bool) -> None:
        self.key = key
        self.name = name
        self.rating = rating
        self.trained = trained
        self.dice: list[Die] = [acing(rating.sides)]
        self.modifiers: list[Modifier] = []
        self.attack_modifiers: list[Modifier] = []
        self.rerolls: list[Modifier] = []
        self.linked = ""  # its attribute
        self.rewards_stillness = False
        self.social = False  # Charisma counts


class Profile(Features):
    __slots__ = ("acts", "attacked", "erratic", "vehicle", "weapons", "wild")  # for speed

    def __init__(self, sheet: Json, rules: Rules, effects: list[Json] | None = None) -> None:
        super().__init__(sheet, rules, effects or [])
        self._plain: Profile | None = None
        self._enchanted: dict[str, Profile] = {}
        self.name: str = sheet["name"]
        self.wild: bool = sheet.get("wild_card", False)
        self.size: int = sheet.get("size", 0)
        self.vehicle: Json | None = sheet.get("vehicle")
        advances = max(len(sheet.get("advances", [])), sheet.get("advances_earned", 0))
        self.rank = min(4, max(advances // 4, sheet.get("xp", 0) // 20))
        self.skills = {rules.trait_key(name): name for name in sheet.get("skills", {})}
        self._traits: dict[str, Trait] = {}
        self.scale = 0
        self.body = self.size  # what Size adds to Toughness
        self._take_size()
        self.casts = bool(sheet.get("powers") or self.can.gives_power or self.can.gadgeteer)
        self.acts = self.vehicle is None and self.can.inanimate is None
        self.most_wounds = rules.wounds if self.wild or self.vehicle is not None else 0
        self.most_wounds += amount(self.can.extra_wounds if self.wild else self.can.resilient)
        self.most_wounds += max(0, self.scale // 2) if self.can.inanimate is None else 0
        self.weighs_penalties = bool(self.can.calculating or self.can.sure_handling)

        strength = self.rating("strength") or Rating(4)
        items = [with_pack_figures(rules, "weapons", item) for item in sheet.get("weapons", [])]
        items += self.ancestry.weapons(items)
        worn = [with_pack_figures(rules, "armor", item) for item in sheet.get("armor", [])]
        self.gear = [with_pack_figures(rules, "gear", item) for item in sheet.get("gear", [])]
        self.worn = worn
        self.weapons = self._arm([item for item in items if item.get("damage")], strength)
        arts = self.can.martial_arts
        fists = f"Str+d{arts.amount}" if arts else "2d4" if self.can.swarm else "Str"
        hands: Json = {"name": UNARMED_NAME, "damage": fists, "tags": ["natural"]}
        hands = {**honed(hands, amount(self.can.unarmed_steps)), "tags": []}
        if self.can.unarmed_ap:
            hands["ap"] = self.can.unarmed_ap.amount
        self.unarmed = Weapon(hands, -1, strength)
        self.unarmed.heavy = self.can.gargantuan is not None
        self._lengthen_reach()
        self.erratic = any(getattr(self.can, name) for name in ERRATIC)
        for weapon in [*self.weapons, self.unarmed] if self.acts and not self.erratic else []:
            weapon.routine = weapon.melee and not (weapon.counted or weapon.template)
        self.loads = [weapon.load for weapon in self.weapons]
        self.shields = [item for item in worn if item.get("shield")]
        self.shield_armor: int = max([0, *[i.get("against_missiles", 0) for i in self.shields]])
        self.never_unarmed = bool(arts or self.can.counts_as_armed or self.shields) or not self.acts
        for weapon in self.weapons:
            self.never_unarmed = self.never_unarmed or (weapon.natural and weapon.melee)
        self.screen = self.can.dodge  # against ranged attacks, in place of lesser cover
        for shield in self.shields:
            if -shield.get("cover", 0) < amount(self.screen):
                self.screen = Term(shield["name"], -shield["cover"], "SC-GEAR")
        self.kit_uses = 0
        for item in self.gear:
            if rules.name_in("gear", item["name"]) == "Field medic kit":
                self.kit_uses += item.get("uses", 0) * item.get("count", 1)

        self.carried = 0.0
        for item in [*items, *worn, *self.gear]:
            self.carried += item.get("weight", 0) * item.get("count", 1)
        printed: Json = sheet.get("printed", {})
        armour = [item for item in worn if not item.get("shield")]
        self.plates = plates_of(
            armour, printed, rules.layered_armor, amount(self.can.natural_armor)
        )
        burden = Burden(rules, self.can, strength, self.carried if self.acts else 0.0)
        burden.wear(armour, self.plates["torso"].layered)
        self.load_limit = burden.limit
        self.load_penalty = burden.penalty
        for to, modifier in burden.modifiers:
            self.modifiers.setdefault(to, []).append(modifier)
        self.weakest_plate = min(self.plates.values(), key=_armor_of)
        self.parry_is_printed = "parry" in printed
        self.pace = self._base("pace", printed, rules.pace)
        self.overloaded = burden.crushing
        self.charisma = self._base("charisma", printed, 0)
        self.parry = self._base("parry", printed, 2 + self._half("fighting") + self._shielded())
        body = 2 + (self._half("vigor") or 2) + self.body + amount(self.can.natural_toughness)
        armor = self.plates["torso"].armor
        self.toughness = self._base("toughness", printed, body + armor) - armor
        if "toughness" in printed and "vigor" in self.steps:
            written = Rating.read(sheet.get("attributes", {}).get("vigor", "d4"))
            self.toughness += self._half("vigor") - written.half
        if "parry" in printed and "fighting" in self.steps:
            taught = sheet.get("skills", {}).get(self.skills.get("fighting", ""))
            self.parry += self._half("fighting") - (Rating.read(taught).half if taught else 0)
        for plate in self.plates.values() if self.can.extra_armor else []:
            plate.armor += amount(self.can.extra_armor)
            plate.against_bullets += amount(self.can.extra_armor) if plate.against_bullets else 0
        self.attacked = self.modifiers.get("attacked", [])
        self.damage = self.modifiers.get("damage", [])
        self.parries = self.modifiers.get("parry", [])
        self.toughens = self.modifiers.get("toughness", [])
        self.fighting = self.trait("fighting")
        self.spirit = self.trait("spirit")
        self.vigor = self.trait("vigor")

    def plain(self) -> "Profile":
        """As it is under no power."""
        return self._plain or self

    def under(self, effects: list[Json]) -> "Profile":
        plain, key = self.plain(), repr(effects)
        if not effects:
            return plain
        if key not in plain._enchanted:
            if len(plain._enchanted) >= MOST_ENCHANTED:
                plain._enchanted.clear()
            sheet = plain.sheet
            for effect in effects:
                sheet = {**sheet, **effect.get("shape", {})}
            plain._enchanted[key] = Profile(sheet, self.rules, effects)
            plain._enchanted[key]._plain = plain
        return plain._enchanted[key]

    def rating(self, key: str) -> Rating | None:
        """The die on the sheet, or the one that the rules give free. None if untrained."""
        text = self.sheet.get("attributes", {}).get(key)
        if key in self.skills:
            text = self.sheet["skills"][self.skills[key]]
        text = text or self.ancestry.starts.get(key)
        rating = Rating.read(text) if text else None
        skill = self.rules.skill(key)
        if skill.get("free") and (rating is None or skill["free"] == "advances"):
            free = self.rating(skill["attribute"]) or Rating(4)
            rating = free if rating is None or free.step > rating.step else rating
        if rating is None and skill.get("core") and not self.sheet.get("animal"):
            rating = Rating(4)
        studied = self.chosen("studied", key)
        if studied and (rating is None or rating.sides < studied.amount):
            rating = Rating(studied.amount)
        beyond = self.chosen("beyond-d12", key)
        if beyond and rating and rating.sides == 12:
            most = min(rating.step, self.ancestry.ceiling(key)) + beyond.amount
            rating = Rating.at_step(max(rating.step, most))
        if rating is None and self.steps.get(key, 0) > 0:
            return Rating.at_step(self.steps[key])
        return stepped(rating, self.steps[key]) if rating and key in self.steps else rating

    def trait(self, name: str) -> Trait:
        trait = self._traits.get(name)
        if trait is None:
            trait = self._traits[name] = self._build_trait(name)
        return trait

    def _build_trait(self, name: str) -> Trait:
        rules, key = self.rules, self.rules.trait_key(name)
        rating = self.rating(key)
        skill = rules.skill(self.skills.get(key, name))
        label = rules.name_in("skills", name) or self.skills.get(key, name).title()
        trait = Trait(key, label, rating or Rating(4), rating is not None or key in ATTRIBUTES)
        trait.social = bool(rules.skill(name).get("charisma"))
        if self.wild:
            master = self.chosen("wild-die", key)
            trait.dice.append(acing(master.amount if master else 6, "wild"))
        linked = key if key in ATTRIBUTES else skill.get("attribute", "")
        linked = trait.linked = "strength" if key == "athletics" and self.can.brute else linked
        fixed = [Term(str(trait.rating), self._own_plus(key, trait.rating), "SH-ROLL-6")]
        if not trait.trained and not (self.can.jack_of_all_trades and linked == "smarts"):
            fixed.append(rules.terms.untrained)
        if linked in ("agility", "strength") and not rules.load_per_step:
            fixed.append(_times(rules.terms.encumbrance, self.load_penalty))
        if skill.get("free") == "fixed":
            fixed.append(_times(rules.terms.guts_rank, self.rank))
        own = [Modifier(term) for term in fixed if term.amount]
        own += self.modifiers.get(key, []) + self.modifiers.get("traits", [])
        own += self.modifiers.get(f"{linked}-skills", [])
        trait.rerolls = [modifier for modifier in own if modifier.reroll]
        sides = trait.rating.sides
        trait.modifiers = [modifier for modifier in own if sides >= modifier.from_sides]
        attack = [m for m in self.modifiers.get("attack", []) if sides >= m.from_sides]
        trait.attack_modifiers = trait.modifiers + attack
        trait.rewards_stillness = any(m.unless & MOVED for m in trait.attack_modifiers)
        return trait

    def _own_plus(self, key: str, rating: Rating) -> int:
        """A sheet that writes `Notice d6+2` beside Alertness has counted the Edge already."""
        standing = [m for m in self.modifiers.get(key, []) if not (m.when or m.unless or m.weapons)]
        counted = sum([m.term.amount for m in standing if not m.passing])
        if rating.sides == 12 or rating.plus <= 0 or counted <= 0:
            return rating.plus
        return max(0, rating.plus - counted)

    def _take_size(self) -> None:
        terms, size = self.rules.terms, self.size or amount(self.can.size)
        # A stat block's Size already holds what Brawny or Small gives.
        bulk = 0 if self.size and "printed" in self.sheet else amount(self.can.bulk)
        self.body = size + bulk if bulk < 0 else bulked(size, bulk)
        size = self.size = bulked(size, bulk) + amount(self.can.growth)
        if size >= self.rules.gargantuan_size and self.vehicle is None:
            self.can.gargantuan = self.can.heavy_armor = Term("Gargantuan", 0, "SC-SIZE-1")
        if self.rules.scale:
            self.scale = scale_of(size)
        elif size <= -2 or size >= 4:
            term = terms.small if size < 0 else terms.large if size < 8 else terms.huge
            self.modifiers.setdefault("attacked", []).append(Modifier(term))

    def _arm(self, items: list[Json], strength: Rating) -> list[Weapon]:
        weapons: list[Weapon] = []
        names = [UNARMED_NAME]
        for item in items:
            # A pair is two weapons, one for each hand, each with its own ammunition.
            thrown = "thrown" in item.get("tags", []) or "grenade" in item.get("tags", [])
            for _ in range(1 if thrown else min(item.get("count", 1), 2)):
                inborn = item in self.ancestry.data.get("weapons", [])
                steps = amount(self.can.unarmed_steps) * (inborn or "printed" not in self.sheet)
                extra = amount(self.can.strong_back)
                weapon = Weapon(honed(item, steps), len(weapons), strength, extra)
                fit(weapon, self.rules, self.can)
                if weapon.name in names:
                    weapon.name += f" {names.count(weapon.name) + 1}"
                names.append(item["name"])
                weapon.on_vehicle = self.vehicle is not None
                weapon.heavy = weapon.heavy or self.can.gargantuan is not None
                weapons.append(weapon)
        return weapons

    def _lengthen_reach(self) -> None:
        """SA-SIZE-1. A Reach that a stat block prints already holds what its Size gives."""
        listed = self.sheet.get("weapons", []) if "printed" in self.sheet else []
        printed = [item["name"] for item in listed if item.get("reach")]
        for weapon in [*self.weapons, self.unarmed]:
            if self.scale > 0 and weapon.data["name"] not in printed:
                weapon.reach += self.scale // 2

    def _half(self, key: str) -> int:
        rating = self.rating(key)
        return rating.half if rating else 0

    def _shielded(self) -> int:
        return max([0, *[int(shield.get("parry", 0)) for shield in self.shields]])

    def _base(self, name: str, printed: Json, worked_out: int) -> int:
        """A printed figure already holds every modifier that needs no special condition.

        Those that can lapse, as Attractive does, are taken out of it and kept as modifiers.
        """
        if name not in printed:
            return worked_out
        every = self.modifiers.get(name, [])
        kept = [m for m in every if m.when or m.passing or (m.unless and not m.weapons)]
        self.modifiers[name] = kept
        return int(printed[name]) - sum([m.term.amount for m in kept if not (m.when or m.passing)])


def _armor_of(plate: Plate) -> int:
    return plate.armor


def _times(term: Term, count: int) -> Term:
    return Term(term.source, term.amount * count, term.rule, term.mark)
