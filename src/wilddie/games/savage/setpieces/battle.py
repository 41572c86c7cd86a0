"""A mass battle: two armies as tokens, their commanders and their heroes (SC-BATTLE, SA-BATTLE).

`adjust` takes `side` with `tokens`, `advantage` and its `amount`, `morale` (the names that
apply) or `rallied`; or `who` as the new commander of its side.
"""

from typing import ClassVar

from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.errors import Refused
from wilddie.games.savage.rules.checks import RAISE, Check, make, skill_check
from wilddie.games.savage.rules.damage import land
from wilddie.games.savage.rules.facts import BITS
from wilddie.games.savage.rules.fight import SavageFight
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import soak, tire, unshake, wound, wounds_text
from wilddie.games.savage.rules.hits import Hit, hazard
from wilddie.games.savage.rules.orders import among
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.rerolls import fumbled
from wilddie.games.savage.setpieces.piece import (
    Menu,
    Option,
    SetPiece,
    Verdict,
    best_at,
    trait_label,
)
from wilddie.games.savage.setpieces.schema import BattleRules, Cost

IN_BATTLE = BITS["mass-battle"]
MOST_FORCE = 20


class MassBattle(SetPiece):
    kind = "battle"
    blank: ClassVar[Json] = {"armies": {}, "clashed": True}

    def __init__(self, field: SavageFight, rules: BattleRules) -> None:
        super().__init__(field, rules.rule, rules.mark)
        self.rules = rules
        self.armies: dict[str, Json] = {}
        self.clashed = True  # the commanders have rolled this round

    def raise_armies(self, troops: list[int]) -> None:
        for side, size in zip(self.field.sides, troops, strict=True):
            tokens = force_tokens(self.rules, size, max(troops))
            self.armies[side] = {
                **{"tokens": tokens, "start": tokens, "retreats": False, "heroics": 0},
                **{"advantages": {}, "morale": []},
                "commander": best_at(self.on(side), self.rules.trait).id,
            }

    def foe_of(self, side: str) -> str:
        return self.field.sides[side == self.field.sides[0]]

    def commander(self, side: str) -> Fighter:
        return self.field.by_id[self.armies[side]["commander"]]

    def verdict(self) -> Verdict | None:
        beaten: dict[str, str] = {}
        for side, army in self.armies.items():
            if not army["tokens"]:
                beaten[side] = "destroyed"
            elif army["retreats"]:
                beaten[side] = "in retreat"
            elif not self.on(side):
                beaten[side] = "left leaderless"
        said = "; ".join(f"{side} {how}" for side, how in beaten.items())
        if len(beaten) != 1:
            return Verdict(f"Neither side holds the field: {said}") if beaten else None
        winner = self.foe_of(next(iter(beaten)))
        return Verdict(f"Victory for {winner}: {said}", winner)

    def tidy(self, table: Table) -> None:
        for side, army in self.armies.items():
            if self.commander(side).out and self.on(side):
                army["commander"] = best_at(self.on(side), self.rules.trait).id
                table.note(self.commander(side), "takes command", self.rule, "ruling")

    def next_round(self, table: Table) -> None:
        field = self.field
        if not self.clashed:
            self._clash(table, self.ask(table, None, self.commander(field.sides[0]).id))
            return
        self.turn_round(table)
        self.clashed = False
        for army in self.armies.values():
            army["heroics"] = 0
        for fighter in field.standing:
            unshake(fighter)  # a round of battle is long
            if fighter.profile.wild and fighter is not self.commander(fighter.side):
                field.queue.append([fighter])

    def menu(self, fighter: Fighter | None) -> Menu:
        if fighter is None:
            leader = self.commander(self.field.sides[0])
            roll = Option("Give battle", {"do": "clash"}, trait_label(leader, self.rules.trait))
            prompt = f"The armies meet. What does {leader.name} order?"
            return Menu(prompt, [roll, Option("Retreat", {"do": "retreat"})])
        options = [
            Option("Join the fray", {"do": "fight", "trait": name}, "", trait_label(fighter, name))
            for name in self._skills(fighter)
        ]
        options.append(Option("Stay out of it", {"do": "pass"}))
        wary = fighter.wounds + fighter.fatigue >= 2
        return Menu(f"Does {fighter.name} join the fray?", options, -wary, self._stakes(fighter))

    def _stakes(self, fighter: Fighter) -> str:
        failure, success = self.rules.heroics[:2]
        spent = fighter.fatigue + success.fatigue > self.field.rules.fatigue
        return (
            f"A success gives the commander {success.add:+d}, {_cost_text(success)}"
            f"{', which would Incapacitate' * spent}. A failure is no help, {_cost_text(failure)}."
        )

    def _skills(self, fighter: Fighter) -> list[str]:
        """The best way to fight comes first."""
        profile, listed = fighter.profile, self.field.rules.data["skills"]
        martial = [name for name, skill in listed.items() if skill.get("combat")]
        others = []
        if self.rules.any_skill:
            arcane = arcana_of(profile).data.get("skill") if profile.casts else None
            thrown = self.field.rules.name_in("skills", self.field.rules.throwing_skill)
            martial += filter(None, [arcane, thrown])
            others = [name for name in listed if profile.trait(name).trained]
        martial.sort(key=lambda n: (not profile.trait(n).trained, -profile.trait(n).rating.step))
        return list(dict.fromkeys([*martial, *others]))

    def play(self, table: Table, fighter: Fighter, move: Json) -> bool:
        if move["do"] == "pass":
            table.note(fighter, "stays out of it")
            return True
        rows = self.rules.heroics
        check = skill_check(table, self.field, fighter, move["trait"], "heroics", IN_BATTLE)
        check.rule, check.most = self.rule, len(rows) - 2
        row = rows[min(make(table, self.field, self.declared(check, move)), len(rows) - 1)]
        self.armies[fighter.side]["heroics"] += row.add
        said = f"gives the commander {row.add:+d}" if row.add else "is no help"
        table.tell(Entry(fighter, said, _cost_text(row), self.rule, row.mark))
        self._pay(table, fighter, row)
        return True

    def _pay(self, table: Table, fighter: Fighter, cost: Cost) -> None:
        field = self.field
        if cost.damage:
            land(table, field, Hit(table, fighter, fighter, hazard("battle", cost.damage), 0, 0))
        if cost.wounds and not fighter.out:
            wounds = soak(table, field, fighter, cost.wounds, None)
            if wounds and not fighter.out:
                table.tell(Entry(fighter, f"takes {wounds_text(wounds)}").tone("harm"))
                wound(table, field, fighter, wounds, False)
        for _ in range(cost.fatigue):
            tire(table, field, fighter)
        unshake(fighter)

    def battle_check(self, table: Table, side: str) -> Check:
        rules, army = self.rules, self.armies[side]
        check = skill_check(
            table, self.field, self.commander(side), rules.trait, "battle", IN_BATTLE
        )
        check.rule, check.opposed, check.outcomes = self.rule, True, [""]
        check.step = check.need = 0
        more = max(0, army["tokens"] - self.armies[self.foe_of(side)]["tokens"])
        check.add(self.term("more tokens", rules.per_token * more))
        for row in rules.advantages:
            check.add(self.term(row.name, army["advantages"].get(row.name, 0), row.mark))
        check.add(self.term("heroics", army["heroics"]))
        return check

    def morale_check(self, table: Table, side: str) -> Check:
        rules, army, leader = self.rules, self.armies[side], self.commander(side)
        check = skill_check(table, self.field, leader, rules.morale_trait, "morale", IN_BATTLE)
        check.rule, check.most = self.rule, 0
        check.outcomes = ["the army retreats", "the army holds"]
        lost = max(0, army["start"] - army["tokens"])
        check.add(self.term("tokens lost", rules.morale_per_token * lost, self.mark))
        for name, amount in rules.morale.items():
            check.add(self.term(name, amount * (name in army["morale"]), self.mark))
        return check

    def margin(self, ahead: int, ours_critical: bool, theirs_critical: bool) -> int:
        """Nobody is the initiator, so the higher total wins. A critical failure loses."""
        if ours_critical:
            return 0 if theirs_critical else min(ahead, -1)
        if theirs_critical:
            return max(ahead, 1)
        ours, theirs = [bool(self.commander(s).can.killer_instinct) for s in self.field.sides]
        return ahead or ours - theirs

    def losses(self, margin: int) -> tuple[int, int]:
        """The tokens that each side loses when the first wins by this much."""
        rules = self.rules
        if margin <= 0:
            return self.losses(-margin)[::-1] if margin else (rules.tie, rules.tie)
        raises = margin // RAISE
        row = rules.on_raise if raises else rules.win
        return row.winner, row.loser + rules.each_further_raise * max(0, raises - 1)

    def _clash(self, table: Table, move: Json) -> None:
        field = self.field
        if move["do"] == "retreat":
            self.armies[field.sides[0]]["retreats"] = True
            table.note(self.commander(field.sides[0]), "orders a retreat")
            return
        ours, theirs = [self.battle_check(table, side) for side in field.sides]
        critical = []
        for check in (self.declared(ours, move), theirs):
            make(table, field, check)
            critical.append(fumbled(table, check))
        margin = self.margin(ours.total - theirs.total, *critical)
        said = f"The round goes to {field.sides[margin < 0]}" if margin else "The round is tied"
        if raises := abs(margin) // RAISE:
            said += f", by {counted(raises, 'raise')}"
        hurt = {}
        for side, lost in zip(field.sides, self.losses(margin), strict=True):
            if lost := min(lost, self.armies[side]["tokens"]):
                hurt[side] = lost
                self.armies[side]["tokens"] -= lost
        toll = ", ".join(f"{counted(lost, 'token')} lost by {side}" for side, lost in hurt.items())
        table.tell(Entry(None, said, toll, self.rule, self.mark).tone("harm" if hurt else ""))
        self.clashed = True
        if all(army["tokens"] for army in self.armies.values()):
            for side in hurt:
                self.armies[side]["retreats"] = not make(
                    table, field, self.morale_check(table, side)
                )

    def adjust(self, act: Fields) -> list[str]:
        if act.has("who"):
            leader = self.field.named(act.text("who"))
            if leader not in self.field.standing:
                raise Refused(f"{leader.name} cannot take command")
            self.armies[leader.side]["commander"] = leader.id
            self.field.unqueue([leader])
            return ["takes command"]
        side = act.one_of("side", self.armies)
        army, changes = self.armies[side], []
        if act.has("tokens"):
            army["tokens"] = act.whole("tokens", 0, 0, MOST_FORCE)
            army["start"] = max(army["start"], army["tokens"])
            changes.append(counted(army["tokens"], "token"))
        if act.has("advantage"):
            rows = {row.name: row for row in self.rules.advantages}
            row = rows[act.one_of("advantage", rows)]
            army["advantages"][row.name] = act.whole("amount", 0, row.least, row.most)
            changes.append(f"{row.name} {army['advantages'][row.name]:+d}")
        if act.has("morale"):
            army["morale"] = among(act, "morale", list(self.rules.morale))
            changes.append(", ".join(army["morale"]) or "no help to morale")
        if act.flag("rallied"):
            army["retreats"] = False
            changes.append("rallied")
        return [f"{side}: {change}" for change in changes]


def force_tokens(rules: BattleRules, troops: int, larger: int) -> int:
    """In proportion, to the nearest token, and never none."""
    return max(1, (2 * rules.tokens * troops + larger) // (2 * larger))


def _cost_text(cost: Cost) -> str:
    parts = [
        f"{cost.damage} damage" if cost.damage else "",
        wounds_text(cost.wounds) if cost.wounds else "",
        f"{cost.fatigue} Fatigue" if cost.fatigue else "",
    ]
    return f"at a cost of {' and '.join(filter(None, parts))}" if any(parts) else "unharmed"
