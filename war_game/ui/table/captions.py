"""Says in plain words why things happened."""

from war_game.rules import Card, Outcome, Rules, Table, events
from war_game.ui.words import a_rank, cards, listed, number, rank, sentence

WAR_BANNERS = {1: "WAR!", 2: "DOUBLE WAR!", 3: "TRIPLE WAR!"}
Names = tuple[str, ...]


def war_banner(table: Table) -> str:
    return WAR_BANNERS.get(table.war_round, f"WAR × {table.war_round}!")


def war_cause(war: events.WarDeclared, table: Table, names: Names) -> str:
    if war.reason == "two":
        return "A two! Automatic war"
    if war.reason == "lower_tie":
        return sentence(f"{cards(len(war.cards))} match, and any tie is a war")
    if len(table.seats) == 2:
        return f"Both have {a_rank(war.cards[0])}"
    tied = [name for name, seat in zip(names, table.seats, strict=True) if seat.up in war.cards]
    others = sum(seat.up is not None for seat in table.seats) > len(tied)
    return f"{listed(tied)} tie with {a_rank(war.cards[0])}{', so everyone fights' * others}"


def stake(table: Table) -> str:
    return sentence(f"{cards(len(table.pot))} at stake")


def verdict(won: events.Won, names: Names) -> str:
    if won.reason == "last_standing":
        return f"Only {names[won.seat]} is left in the battle"
    low = won.reason == "low_card"
    if len(won.beaten) == 1:
        words = f"{rank(won.card)} beats {rank(won.beaten[0])}"
    else:
        words = f"{rank(won.card)} is {'lowest' if low else 'highest'}"
    return f"Peace: {words}" if low else sentence(words)


def drop_out(dropped: events.DroppedOut, names: Names) -> str:
    who = listed([names[seat] for seat in dropped.seats])
    if dropped.reason == "tied_last_cards":
        return f"{who} tied with their last cards, so they drop out"
    return f"{who} ran out of cards, and {'drops' if len(dropped.seats) == 1 else 'drop'} out"


def how_to_take(held: Card | None) -> str:
    how = "Click a bright card, or choose with ← → and Enter"
    return f"{how}. Your {rank(held)} would go under your pile" if held else how


def capture(name: str, card: Card, freed: Card | None) -> str:
    words = f"{name} keeps the {rank(card)} as a prisoner"
    return f"{words}, and frees the {rank(freed)}" if freed else words


def knock_out(seats: tuple[int, ...], names: Names) -> str:
    return f"{listed([names[seat] for seat in seats])} {'is' if len(seats) == 1 else 'are'} out"


def result(outcome: Outcome, names: Names) -> str:
    return "It’s a draw" if outcome.winner is None else f"{names[outcome.winner]} wins!"


def reason(outcome: Outcome, rules: Rules) -> str:
    lead = "the lead is shared" if outcome.winner is None else "the most cards win"
    wars = rules.wars_to_win or 0
    return {
        "stalemate": "The last cards tied, and nobody had another to lay",
        "all_cards": "Nobody else has a card left",
        "wars": f"First to win {number(wars)} wars" if wars > 1 else "First to win a war",
        "battle_limit": f"The battles are done, and {lead}",
        "first_out": f"Somebody is out, and {lead}",
        "repetition": f"The game had begun to repeat itself, and {lead}",
        "stopped": f"You finished early, and {lead}",
    }[outcome.reason]
