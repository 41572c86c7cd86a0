"""Rounds and cards: surprise, the deal, Hold and interrupts (SH-INIT-1 to 8)."""

from wilddie.core.cards import BLACK_JOKER, card_name
from wilddie.core.entries import Entry
from wilddie.core.table import Table
from wilddie.errors import Forbidden, Refused
from wilddie.games.savage.rules.cards import (
    BATTLE,
    draw_for,
    draw_one,
    give_card,
    hand_out_cards,
    keep_card,
)
from wilddie.games.savage.rules.checks import make, skill_check
from wilddie.games.savage.rules.facts import BITS
from wilddie.games.savage.rules.fear import meet
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import NO_CARD, NOBODY, Fighter
from wilddie.games.savage.rules.harm import bleed
from wilddie.games.savage.rules.healing import regenerate
from wilddie.games.savage.rules.opposed import oppose


def new_round(table: Table, field: Field) -> None:
    field.round += 1
    if table.explaining:
        table.tell(Entry(None, f"Round {field.round}").tone("heading"))
    field.deck.discards += field.dealt
    for card in field.dealt:
        if card >= BLACK_JOKER:
            field.deck.shuffle()
            if table.explaining:  # the Joker may have been a hidden figure's
                said = "The deck is shuffled after the Joker"
                table.tell(Entry(None, said, "", "SH-INIT-4").secret())
            break
    field.dealt = []
    for fighter in field.fighters:
        turn_over(table, field, fighter)
    favoured = ambush = NOBODY
    if field.round == 1:
        ambush = _spring_ambush(table, field)
        meet(table, field, field.standing)
        favoured = _plan_battle(table, field)
    waiting = [f for f in field.standing if not (f.holding or f.surprised)]
    if field.rules.bleeding_on_own_turn:
        waiting += [fighter for fighter in field.fighters if fighter.fate == "bleeding"]
    field.queue = grouped([fighter for fighter in ambush if fighter.holding]) if ambush else []
    deal(table, field, waiting, favoured)


def turn_over(table: Table, field: Field, fighter: Fighter) -> None:
    """Clear what lasts a round, and play what happens to it between rounds."""
    fighter.card = NO_CARD
    if fighter.joker:
        fighter.joker = fighter.blow_struck = False
    fighter.surprised = False
    fighter.first_strikes = fighter.countered = 0
    if not fighter.holding or fighter.can.never_holds:
        fighter.holding = fighter.begun = False
    if not fighter.profile.acts:
        fighter.done = []
        fighter.moved = 0.0
    if fighter.out and (
        fighter.fate == "dying"
        or (fighter.fate == "bleeding" and not field.rules.bleeding_on_own_turn)
    ):
        bleed(table, field, fighter)
    if fighter.can.fast_regeneration:
        regenerate(table, field, fighter)


def grouped(fighters: list[Fighter]) -> list[list[Fighter]]:
    """There are few groups, and compiled, a dict of them costs more than the search."""
    groups: list[list[Fighter]] = []
    members, group = NOBODY, ""
    for fighter in fighters:
        if fighter.group != group:
            group = fighter.group
            for members in groups:
                if members[0].group == group:
                    break
            else:
                members = [fighter]
                groups.append(members)
                continue
        members.append(fighter)
    return groups


def deal(table: Table, field: Field, fighters: list[Fighter], favoured: list[Fighter]) -> None:
    """Give each group a card and its place among the turns to come."""
    groups = grouped(fighters)
    for members in groups:
        leader = members[0]
        for fighter in members:
            if fighter.profile.wild:
                leader = fighter
        give_card(members, draw_for(table, field, leader, bool(favoured) and leader in favoured))
    if field.planners:
        hand_out_cards(table, field, groups)
    field.queue += groups
    sort_queue(field)
    if table.explaining and groups:
        cards = [
            f"{members[0].profile.name if members[1:] else members[0].name} "
            + (card_name(members[0].card) if members[0].card != NO_CARD else "no card")
            for members in sorted(groups, key=_place)
        ]
        # It may name a hidden group. Players see the cards in the order of play.
        table.tell(Entry(None, "Cards", ", ".join(cards), "SH-INIT-2").secret())


def sort_queue(field: Field) -> None:
    """By insertion, as `sort` with a key is slow when compiled."""
    queue = field.queue
    for n in range(1, len(queue)):
        members = queue[n]
        at, place = n, _place(members)
        while at and _place(queue[at - 1]) > place:
            queue[at] = queue[at - 1]
            at -= 1
        queue[at] = members


def _place(members: list[Fighter]) -> int:
    """Those on Hold, and those whose turn was interrupted, stay ahead of every card."""
    first = members[0]
    return -99 if first.holding or first.begun else -first.card


def _spring_ambush(table: Table, field: Field) -> list[Fighter]:
    """SC-INIT-1. Returns the ambushers, who begin on Hold."""
    if not field.ambushers:
        return NOBODY
    ambush = [fighter for fighter in field.standing if fighter.side == field.ambushers]
    for fighter in ambush:
        fighter.holding = not fighter.can.never_holds
    checks = [
        skill_check(table, field, fighter, "notice", "spot the ambush", BITS["ambush"])
        for fighter in field.standing
        if fighter.side != field.ambushers
    ]
    table.together(checks)
    for check in checks:
        check.most = 0
        check.rule, check.mark = "SC-INIT-1", "unconfirmed"
        check.outcomes = ["surprised: no card this round", "alert"]
        wary = check.fighter.can.danger_sense
        if wary:
            check.most = 1
            check.outcomes = [*check.outcomes, "alert, and on Hold"]
        successes = make(table, field, check)
        check.fighter.surprised = not successes
        if wary and successes > 1:
            check.fighter.holding = True
            ambush.append(check.fighter)
    return ambush


def _plan_battle(table: Table, field: Field) -> list[Fighter]:
    """Tactician. Returns who draws an extra card."""
    favoured: list[Fighter] = []
    tacticians = [fighter for fighter in field.standing if fighter.can.tactician]
    for side in field.sides if tacticians else []:
        holders = [f for f in tacticians if f.side == side and not f.out]
        if not holders:
            continue
        leader = _senior(holders)
        rivals = [f for f in field.standing if f.side != side and _leads(f)]
        check = skill_check(table, field, leader, BATTLE, "tactician")
        if rivals:
            rival = skill_check(table, field, _senior(rivals), BATTLE, "resist")
            won = oppose(table, field, check, rival)
        else:
            won = make(table, field, check)
        if won:
            table.note(leader, "Wild Cards nearby draw an extra card", "SH-EDGE-tactician")
            near = [f for f in field.standing if f is leader or field.commands(leader, f)]
            favoured += [fighter for fighter in near if fighter.profile.wild]
    return favoured


def _leads(fighter: Fighter) -> bool:
    return bool(fighter.profile.for_troops) or fighter.profile.trait(BATTLE).trained


def _senior(fighters: list[Fighter]) -> Fighter:
    """As `max` with a key is slow when compiled."""
    best = fighters[0]
    for fighter in fighters[1:]:
        if _seniority(fighter) > _seniority(best):
            best = fighter
    return best


def _seniority(fighter: Fighter) -> int:
    return fighter.profile.rank * 100 + fighter.profile.trait(BATTLE).rating.step


def _round_begun(field: Field) -> bool:
    groups = [field.acting, *field.queue]
    waiting = [each for members in groups for each in members if not each.stirred or not each.begun]
    return any(f.card != NO_CARD and not f.holding and f not in waiting for f in field.standing)


def may_redraw(field: Field, fighter: Fighter) -> bool:
    if not field.rules.benny_draws_card or field.over or field.tied or fighter.card == NO_CARD:
        return False
    waits = not fighter.out and any(fighter in each for each in [field.acting, *field.queue])
    return waits and field.bennies_for(fighter) > 0 and not _round_begun(field)


def redraw(table: Table, field: Field, fighter: Fighter, anyway: bool) -> None:
    """SA-BEN-1: a benny for another card, before anyone has acted this round."""
    groups = [members for members in [field.acting, *field.queue] if members]
    own = [members for members in groups if fighter in members]
    if not field.rules.benny_draws_card:
        raise Refused("under these rules a benny buys no card")
    if not table.between_actions or field.tied or not own or fighter.card == NO_CARD:
        raise Refused(f"{fighter.name} is not waiting to act on a card")
    if not field.bennies_for(fighter):
        raise Refused(f"{fighter.name} has no benny")
    acted = _round_begun(field)
    if acted and not anyway:
        raise Forbidden("cards are bought before anyone acts")
    field.spend_benny(fighter)
    card = draw_one(table, field, fighter)
    best = keep_card(table, field, fighter, [card, fighter.card], bool(fighter.can.calculating))
    drawn = card_name(card) if card != NO_CARD else "nothing"
    table.note(fighter, f"spends a benny, draws {drawn} and acts on {card_name(best)}", "SA-BEN-1")
    give_card(own[0], best)
    sort_queue(field)
    current = field.acting
    unstirred = not any(each.stirred for each in current)
    if current and field.queue and current[0].card != NO_CARD and unstirred:
        ahead = [members for members in field.queue if members[0].card > current[0].card]
        field.queue = [*ahead, current, *[each for each in field.queue if each not in ahead]]
        field.acting = []


def cut_in(table: Table, field: Field, fighter: Fighter, contest: bool, anyway: bool) -> None:
    """Take a turn now: from Hold, on a Joker, or because the GM says so (SH-INIT-3, 5 and 6)."""
    if not table.between_actions or field.tied:
        raise Refused("finish the action in hand first")
    if fighter.out or not fighter.profile.acts or fighter in field.acting or field.over:
        raise Refused(f"{fighter.name} cannot take a turn now")
    waiting = any(fighter in members for members in field.queue)
    if not (fighter.holding or (fighter.joker and waiting) or anyway):
        raise Forbidden(f"{fighter.name} is not on Hold")
    members = [fighter]
    if fighter.holding or waiting:
        ready = [f for f in field.standing if f.holding or any(f in m for m in field.queue)]
        members = [f for f in ready if f.group == fighter.group and f.holding == fighter.holding]
    field.unqueue(members)
    current = field.acting
    margin = 1
    if contest and current and not fighter.joker:
        margin = _race(table, field, fighter, current[0])
    if margin < 0:
        table.note(fighter, "is too slow, and acts next", "SH-INIT-6")
        field.queue.insert(0, members)
        return
    if margin == 0:
        table.note(fighter, "acts at the same moment: effects wait for both", "SH-INIT-6")
        field.tied = [each.id for each in members + current]
    else:
        table.note(fighter, "acts now", "SH-INIT-5")
    field.queue[:0] = [members, current] if current else [members]
    field.acting = []


def _race(table: Table, field: Field, fighter: Fighter, other: Fighter) -> int:
    totals = []
    for each in (fighter, other):
        check = skill_check(table, field, each, field.rules.interrupt_trait, "interrupt")
        check.opposed = True
        check.step = 0
        check.need = 0
        check.outcomes = [""]
        make(table, field, check)
        totals.append(-99 if check.critical else check.total)
    instinct = bool(fighter.can.killer_instinct) - bool(other.can.killer_instinct)
    return totals[0] - totals[1] or instinct
