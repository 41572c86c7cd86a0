"""A mass battle's board: each army's tokens, commander, advantages and morale."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import cast

from wilddie.core.odds import OddsTable
from wilddie.core.play import Play
from wilddie.core.questions import Tactic
from wilddie.games.savage.screens.setpieces.adjust import army_popup
from wilddie.games.savage.screens.setpieces.sight import knows, piece_of, sees
from wilddie.games.savage.screens.setpieces.tokens import token_row
from wilddie.games.savage.setpieces.battle import MassBattle
from wilddie.games.savage.setpieces.odds import battle_chances
from wilddie.games.savage.setpieces.piece import trait_label
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import badge, box, percent, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap


@dataclass
class Army:
    side: str
    player: bool
    tokens: tuple[int, int]
    commander: str
    badges: list[tuple[str, str]]
    chance: float | None


def armies_board(desk: Desk) -> None:
    def refresh() -> None:
        battle = cast(MassBattle, piece_of(desk))
        # The odds hold the foe's plan, which no reveal gives away.
        chances = _chances(desk.play) if desk.gm and not battle.over else (None, None)
        sides = zip(battle.field.sides, chances, strict=True)
        rows.show({side: _army(desk, battle, side, chance) for side, chance in sides})

    rows = Rows(partial(_draw, desk)).classes("sp-armies")
    desk.on_change(refresh)


@lru_cache(maxsize=4)
def _chances(play: Play) -> tuple[float, float]:
    return battle_chances(cast(MassBattle, play.scene()))


def _army(desk: Desk, battle: MassBattle, side: str, chance: float | None) -> Army:
    army, leader = battle.armies[side], battle.commander(side)
    ours = side == battle.field.sides[0]
    about = f"Led by {leader.name}" if sees(desk, leader) else ""
    badges = [("in retreat", "bad")] if army["retreats"] else []
    if knows(desk, leader):
        about += f", {trait_label(leader, battle.rules.trait)}"
    if knows(desk, leader) and (desk.gm or ours) and not battle.over:
        table = OddsTable(Tactic())
        roll, morale = battle.battle_check(table, side), battle.morale_check(table, side)
        badges.append((f"Battle roll {roll.bonus:+d}", "accent"))
        amounts = {**army["advantages"], "Heroics": army["heroics"]}
        badges += [(f"with {name} {n:+d}", "") for name, n in amounts.items() if n]
        badges.append((f"Morale {morale.bonus:+d}", "accent"))
        badges += [(f"with {name}", "") for name in army["morale"]]
    return Army(side, ours, (army["tokens"], army["start"]), about, badges, chance)


def _draw(desk: Desk, army: Army) -> None:
    with box("sp-army").props(f"role=group data-player={str(army.player).lower()}") as panel:
        panel.props["aria-label"] = army.side
        with box("wd-row wd-nowrap"):
            with box("wd-grow"):
                text(army.side, "wd-title", "h3")
                text(army.commander, "wd-muted")
            if desk.gm:
                change = Tap("Modifiers", partial(army_popup, desk, army.side), icon="flag")
                change.props["aria-label"] = f"{army.side}: modifiers"
        token_row(*army.tokens, "force tokens")
        with box("wd-row sw-badges"):
            if army.chance is not None:
                text(f"{percent(army.chance)} to win", tag="strong")
                text("outright, before bennies and further heroics", "wd-muted sw-small")
            for words, tone in army.badges:
                badge(words, tone)
