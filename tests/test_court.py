"""The court's rivals keep to the habits that their cards tell, and get harder."""

from dataclasses import replace
from itertools import product

import pytest
from tournament import normal_beats_rival

from war_game.computer import normal
from war_game.computer.hands import allowed_cards, make_turn
from war_game.family.players import COURT, Player
from war_game.family.prizes import PRIZES
from war_game.games.court import RUNGS, court_setup
from war_game.play.advice import advice, computers_action
from war_game.play.match import Match
from war_game.rules import card
from war_game.rules.cards import DECKS

RANKS = [*map(str, range(2, 11)), *"JQKA"]


def red(card):
    return card.suit in "HD"


def when_answering(told):
    return lambda card, hand, led: not led or told(card, hand, led)


def when_leading(told):
    return lambda card, hand, led: led or told(card, hand)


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
    "QC": when_leading(lambda card, hand: all(card.rank >= other.rank for other in hand)),
    "QD": when_leading(lambda card, _: red(card)),
    "QH": when_answering(
        lambda card, hand, led: (
            card.rank > led.rank if led.suit == "H" else card.rank == min(c.rank for c in hand)
        )
    ),
    "QS": when_leading(lambda card, _: not red(card)),
    "KC": when_answering(lambda card, _, led: not 0 < card.rank - led.rank <= 2),
    "KH": when_answering(
        lambda card, hand, led: led.rank >= 9 or card.rank == min(c.rank for c in hand)
    ),
    "KD": when_answering(lambda card, hand, _: any(other.rank > card.rank for other in hand)),
}


@pytest.mark.parametrize("face", TOLD)
def test_a_rival_keeps_to_its_habit_and_it_often_rules_a_card_out(face):
    narrowed = 0
    for deal in range(2):
        match = Match(court_setup(Player(), face), deal)
        while decision := match.game.decision:
            mine, theirs = match.game.table.seats
            action = computers_action(match)
            if decision.seat == 1:
                told = [c for c in theirs.hand if TOLD[face](c, theirs.hand, mine.said)]
                assert not told or action in [f"play {card}" for card in told]
                narrowed += 0 < len(told) < len(theirs.hand)
            match.play(action)
    assert narrowed >= 2


@pytest.mark.parametrize("face", TOLD)
def test_a_habit_allows_just_what_its_words_say_in_leading_and_answering_at_every_edge(face):
    """Every run of three ranks leads and meets every lead, so each boundary has a card each side.

    The hands with two cards of a rank show that a habit treats them alike.
    """
    rules = court_setup(Player(), face).rules
    leads = [None, *(it for it in DECKS["standard"] if it.suit in "SH")]
    shapes = (0, 1, 2), (0, 0, 2), (0, 2, 2)
    for led, low, shape, suits in product(leads, range(11), shapes, ("CDC", "DCD")):
        hand = [card(RANKS[low + step] + suit) for step, suit in zip(shape, suits, strict=True)]
        told = [it for it in hand if TOLD[face](it, hand, led)]
        assert allowed_cards(RUNGS[face].habit, make_turn(rules, hand, led, [])) == (told or hand)


def test_the_old_king_plays_as_hard_does():
    match = Match(court_setup(Player(), "KS"), 1)
    while decision := match.game.decision:
        action = computers_action(match)
        assert decision.seat != 1 or action == advice(match, "hard")
        match.play(action)


def test_no_habit_or_prize_comes_twice_and_only_the_first_rung_scores_every_card():
    assert len({it.habit for it in RUNGS.values()}) == len(set(PRIZES)) == 12
    assert [face for face in COURT if not RUNGS[face].habit] == ["KS"]
    assert [court_setup(Player(), face).rules.red_scores for face in COURT] == [False] + [True] * 11


def wins(face, games):
    return sum(normal_beats_rival(face, deal) for deal in range(games)) / games


def test_the_rungs_get_harder():
    assert wins("JC", 40) >= 0.65 > wins("QC", 40) > 0.3 >= wins("KS", 4)


@pytest.mark.parametrize("deal", range(20))
def test_a_game_ends_when_the_leader_has_fourteen_and_playing_on_would_change_nothing(deal):
    match = Match(replace(court_setup(Player(), "JH"), preset="strategy"), deal)
    while not match.game.is_over:
        assert max(sum(map(red, seat.won)) for seat in match.game.table.seats) < 14
        match.play(advice(match, "normal"))
    if not match.result:
        scores = [sum(map(red, seat.won)) for seat in match.game.table.seats]
        assert (match.game.cut_short, max(scores) >= 14) == ("decided", True)
        assert match.game.play_out(normal).winner == scores.index(max(scores))
