"""The court's rivals keep to the habits that their cards tell, and can be beaten by them."""

from dataclasses import replace
from itertools import product

import pytest
from tournament import beats_rung, exploiting

from war_game.computer import normal
from war_game.computer.hands import allowed, turn_in
from war_game.family.players import COURT, Player
from war_game.family.prizes import PRIZES
from war_game.games.court import RUNGS, challenge
from war_game.play.advice import advice, computers_action
from war_game.play.match import Match
from war_game.rules import Game, card
from war_game.rules.cards import DECKS

RANKS = [*map(str, range(2, 11)), *"JQKA"]


def red(card):
    return card.suit in "HD"


def when_answering(told):
    return lambda card, hand, led: not led or told(card, hand, led)


# Each card's words, as a test of one card. A rival plays such a card whenever it holds one.
TOLD = {
    "JC": when_answering(lambda card, _, led: red(card) == red(led)),
    "JH": when_answering(
        lambda card, hand, led: all(
            abs(card.rank - led.rank) <= abs(c.rank - led.rank) for c in hand
        )
    ),
    "JD": lambda card, *_: str(card)[0] not in "JQK",
    "JS": when_answering(lambda card, _, led: card.rank == led.rank),
    "QC": when_answering(lambda card, hand, _: any(other.rank > card.rank for other in hand)),
    "QD": when_answering(lambda card, *_: red(card)),
    "QH": when_answering(
        lambda card, hand, led: (
            card.rank > led.rank if led.suit == "H" else card.rank == min(c.rank for c in hand)
        )
    ),
    "QS": when_answering(lambda card, *_: not red(card)),
    "KC": when_answering(lambda card, _, led: red(card) != red(led)),
    "KH": when_answering(
        lambda card, hand, led: led.rank >= 9 or card.rank == min(c.rank for c in hand)
    ),
    "KD": when_answering(lambda card, _, led: not 0 < card.rank - led.rank <= 2),
    "KS": when_answering(lambda card, _, led: (card.rank + led.rank) % 2 == 0),
}


@pytest.mark.parametrize("face", COURT)
def test_a_rival_keeps_to_its_habit_and_it_often_rules_a_card_out(face):
    narrowed = 0
    for deal in range(3):
        match = Match(challenge(Player(), face), deal)
        while decision := match.game.decision:
            mine, theirs = match.game.table.seats
            action = computers_action(match)
            if decision.seat == 1:
                told = [c for c in theirs.hand if TOLD[face](c, theirs.hand, mine.said)]
                assert not told or action in [f"play {card}" for card in told]
                narrowed += 0 < len(told) < len(theirs.hand)
            match.play(action)
    assert narrowed >= 3


@pytest.mark.parametrize("face", COURT)
def test_a_habit_allows_just_what_its_words_say_for_every_lead_and_at_every_edge(face):
    """Each lead meets every run of three ranks, so that every boundary has a card on each side."""
    rules = challenge(Player(), face).rules
    for led, low in product(DECKS["standard"], range(11)):
        suits = "CDC" if led.suit in "SH" else "SHS"
        hand = [card(rank + suit) for rank, suit in zip(RANKS[low:], suits, strict=False)]
        others = [it for it in DECKS["standard"] if it != led and it not in hand][:2]
        game = Game.from_piles(rules, [" ".join(map(str, it)) for it in ([led, *others], hand)])
        game.play(f"play {led}")
        told = [it for it in hand if TOLD[face](it, hand, led)]
        assert allowed(RUNGS[face].habit, turn_in(game)) == (told or hand)


def test_there_are_twelve_habits_and_prizes_and_only_the_first_rung_scores_every_card():
    assert len({it.habit for it in RUNGS.values()}) == len(set(PRIZES)) == 12
    assert [challenge(Player(), face).rules.red_scores for face in COURT] == [False] + [True] * 11


def wins(face, person, games):
    return sum(beats_rung(challenge(Player(), face), person, deal) for deal in range(games)) / games


def test_the_first_rung_is_much_easier_than_the_last():
    assert wins("JC", normal, 40) >= 0.65 > 0.55 >= wins("KS", normal, 20)


def test_a_habit_can_be_turned_against_its_rival():
    assert wins("JD", exploiting(RUNGS["JD"].habit), 50) >= wins("JD", normal, 50) + 0.1


@pytest.mark.parametrize("deal", range(20))
def test_a_game_ends_when_the_leader_has_fourteen_and_playing_on_would_change_nothing(deal):
    match = Match(replace(challenge(Player(), "JH"), preset="strategy"), deal)
    while not match.game.is_over:
        assert max(sum(map(red, seat.won)) for seat in match.game.table.seats) < 14
        match.play(advice(match, "normal"))
    if not match.result:
        scores = [sum(map(red, seat.won)) for seat in match.game.table.seats]
        assert (match.game.cut_short, max(scores) >= 14) == ("decided", True)
        assert match.game.play_out(normal).winner == scores.index(max(scores))
