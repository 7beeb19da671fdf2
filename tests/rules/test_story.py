"""The few bytes that are noted for each battle tell the same story as the steps."""

from random import Random

from hypothesis import given
from strategies import any_rules, at_random, deals

from war_game.play.story import Story
from war_game.rules.game import LoggedGame


def strength_under(rules):
    def strength(card):
        number = 1 if rules.aces_low and str(card)[0] == "A" else card.rank
        return -number if rules.peace else number

    return strength


def watched(rules, deal):
    """A finished game, and for each battle its last two tables: with the cards laid, and after."""
    game, chooser = LoggedGame(rules, deal), at_random(Random(deal))
    battles, laid = [], None
    while game.decision and (game.battles < 80 or game.table.pot):
        for step in game.play(chooser(game)):
            if step.table.battles > len(battles):
                battles.append((laid, step.table))
            elif not laid or laid.battles < len(battles) or len(step.table.pot) > len(laid.pot):
                laid = step.table
    if game.decision:
        game.stop()
    return game, battles


@given(any_rules, deals)
def test_the_counts_are_those_that_were_on_the_table(rules, deal):
    game, battles = watched(rules, deal)

    def count(seat):
        if not rules.one_pass:
            return seat.score + len(seat.laid)
        return sum(str(card)[-1] in "HD" or not rules.red_scores for card in seat.won)

    assert list(zip(*Story(game).counts, strict=True))[1:] == [
        tuple(map(count, after.seats)) for _, after in battles
    ]


@given(any_rules, deals)
def test_the_turning_point_shows_the_best_cards_that_the_winner_really_took(rules, deal):
    game, battles = watched(rules, deal)
    winner, strength = game.outcome.winner, strength_under(rules)
    if winner is not None and (turn := Story(game).turning_point(winner)):
        laid, after = battles[turn.battle - 1]
        lost = [card for at, seat in enumerate(laid.seats) if at != winner for card in seat.laid]
        seat = after.seats[winner]
        assert set(turn.taken) <= {*lost} & {*seat.pile, *seat.won, seat.prisoner}
        assert list(map(strength, turn.taken)) == sorted(map(strength, lost), reverse=True)[:2]
