"""Drawing initiative cards, and the Edges and bennies that change them."""

from typing import Final

from wilddie.core.cards import BLACK_JOKER, card_name, card_value
from wilddie.core.questions import Choice
from wilddie.core.table import Table
from wilddie.games.savage.rules.checks import make, skill_check
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import NO_CARD, Fighter
from wilddie.games.savage.rules.physique import amount

BATTLE: Final = "knowledge (battle)"


def give_card(members: list[Fighter], card: int) -> None:
    for fighter in members:
        fighter.card = card
        fighter.joker = card >= BLACK_JOKER


def draw_for(table: Table, field: Field, fighter: Fighter, favoured: bool) -> int:
    if fighter.out:
        return draw_one(table, field, fighter)
    if fighter.can.hesitant:
        cards = [draw_one(table, field, fighter), draw_one(table, field, fighter)]
        return max(cards) if max(cards) >= BLACK_JOKER or min(cards) == NO_CARD else min(cards)
    best = draw_one(table, field, fighter)
    if favoured or fighter.can.extra_cards:
        cards = [best]
        for _ in range(amount(fighter.can.extra_cards) + (1 if favoured else 0)):
            cards.append(draw_one(table, field, fighter))
        best = keep_card(table, field, fighter, cards, False)
    quick = fighter.can.quick
    while quick and best != NO_CARD and card_value(best) <= quick.amount:
        card = draw_one(table, field, fighter)
        if card == NO_CARD:
            break
        table.note(fighter, f"redraws the {card_name(best)}", quick.rule)
        best = card
    return best


def keep_card(table: Table, field: Field, fighter: Fighter, cards: list[int], any_one: bool) -> int:
    """The highest. It is asked if `any_one` may be wanted, or if a Club would bring trouble."""
    cards = sorted([card for card in cards if card != NO_CARD]) or [NO_CARD]
    safe = [card for card in cards if not is_club(card)]
    if field.clubs_complicate and safe and is_club(cards[-1]):
        cards = [cards[-1], safe[-1]]
    elif not (any_one and cards[1:]):
        return cards[-1]
    labels = {str(card): card_name(card) for card in cards}
    return int(table.ask(Choice(fighter.id, "card", "Act on which card?", labels)))


def is_club(card: int) -> bool:
    return 0 <= card < BLACK_JOKER and card % 4 == 0


def draw_one(table: Table, field: Field, fighter: Fighter) -> int:
    card = field.deck.draw(table, fighter.id)
    if card != NO_CARD:
        field.dealt.append(card)
    if card >= BLACK_JOKER:
        _joker_dealt(table, field, fighter)
    return card


def _joker_dealt(table: Table, field: Field, drawer: Fighter) -> None:
    for fighter in field.fighters:
        fighter.provoked = ""
    if not field.rules.jokers_give_bennies or (drawer.player and not drawer.profile.wild):
        return
    for fighter in field.fighters:
        gone = fighter.fate in ("dead", "left") or not fighter.profile.acts
        if fighter.player == drawer.player and fighter.profile.wild and not gone:
            fighter.bennies += 1
    if drawer.player:
        table.note(None, "A Joker: every player gains a benny", "SA-BEN-1")
    else:
        field.pool += 1
        # As the drawer's own entry, it stays hidden if the drawer is.
        gains = "draws a Joker: the GM and each enemy Wild Card gain a benny"
        table.note(drawer, gains, "SA-BEN-1")


def hand_out_cards(table: Table, field: Field, groups: list[list[Fighter]]) -> None:
    """A Tactician's spare cards, each for a group in range that it would hurry."""
    for leader in field.standing:
        if not (leader.can.spare_cards or (leader.can.battle_cards and field.round == 1)):
            continue
        count = amount(leader.can.spare_cards)
        if not count:
            count = make(table, field, skill_check(table, field, leader, BATTLE, "tactician"))
        for _ in range(count):
            card = draw_one(table, field, leader)
            slower = [each for each in groups if each[0].card < card and _led(field, leader, each)]
            slower.sort(key=_card, reverse=True)
            names = {each[0].id: f"{each[0].name} ({card_name(each[0].card)})" for each in slower}
            if not slower:
                continue
            taker = slower[-1]
            if slower[1:]:
                text = f"Who gets the {card_name(card)}?"
                chosen = table.ask(Choice(leader.id, "spare card", text, names))
                taker = slower[list(names).index(chosen)]
            give_card(taker, card)
            table.note(leader, f"hands the {card_name(card)} to {taker[0].profile.name}")


def _led(field: Field, leader: Fighter, group: list[Fighter]) -> bool:
    return leader not in group and any(field.commands(leader, each) for each in group)


def _card(group: list[Fighter]) -> int:
    return group[0].card
