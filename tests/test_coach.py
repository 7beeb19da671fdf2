"""Every claim that a hint or a tag makes is played out in the engine."""

from copy import copy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import deals

from war_game.computer import at_random, normal
from war_game.computer.coach import hint, possible_results
from war_game.computer.evaluator import appraise
from war_game.computer.habits import choose_with, goes_to_war
from war_game.games.court import RUNGS
from war_game.rules import Game, Rules, card, events

RED = {"turn_up": "from_hand", "one_pass": True, "red_scores": True}
STRATEGY = Rules(**RED, even_deal=True)
habits = st.sampled_from([rung.habit for rung in RUNGS.values()])
rules_with_hands = st.builds(
    Rules,
    turn_up=st.just("from_hand"),
    players=st.integers(2, 4),
    **dict.fromkeys(
        ["one_pass", "red_scores", "even_deal", "peace", "automatic_war"], st.booleans()
    ),
)


def after(piles, *actions, **options):
    game = Game.from_piles(Rules(players=len(piles), **options), piles)
    for action in actions:
        game.play(action)
    return game.view()


def at_a_choice(rules, deal, actions):
    """The game at the last choice within so many random actions."""
    game, rng = Game(rules, deal), Random(deal)
    latest = copy(game)
    for _ in range(actions):
        game.play(at_random(game.decision.actions, rng))
        if not game.decision:
            break
        latest = latest if game.decision.seat is None else copy(game)
    return latest


def check(game, habit):
    seat, said, rules = game.decision.seat, hint(game.view(), habit), game.rules
    game.play(f"play {said.card}")
    if said.forced and game.decision.seat is not None:
        answers = {choose_with(habit, depth, game.view(), Random(0)) for depth in (0, 1)}
        assert answers == {f"play {said.answers[0]}"}
    for answer in said.answers:
        if game.decision.seat is not None and f"play {answer}" in game.decision.actions:
            game.play(f"play {answer}")
    (flipped, table), (verdict, _), *_ = game.play("flip")
    assert set(said.answers) <= set(flipped.cards) - set(table.seats[seat].laid)
    if isinstance(verdict, events.WarDeclared):
        assert said.winner is None
    else:
        scoring = [
            c for c in table.pot if c.suit in "HD" or not (rules.red_scores and rules.one_pass)
        ]
        assert (said.winner, said.points) == (verdict.seat, len(scoring))


@given(deal=deals, actions=st.integers(0, 70), habit=habits)
def test_in_the_court_the_battle_goes_as_a_hint_says(deal, actions, habit):
    check(at_a_choice(STRATEGY, deal, actions), habit)


@settings(max_examples=30)
@given(rules=rules_with_hands, deal=deals, actions=st.integers(0, 70))
def test_under_any_rules_the_battle_goes_as_a_hint_says(rules, deal, actions):
    check(at_a_choice(rules, deal, actions), None)


def test_a_win_that_is_called_certain_is_won_whatever_the_order_and_the_answers():
    certain = 0
    for deal in range(12):
        game = Game(STRATEGY, deal)
        while game.decision and game.table.seats[0].cards > 5:
            game.play_out(normal, battles=1)
        if not (game.decision and game.decision.seat is not None and hint(game.view()).certain):
            continue
        certain, seat = certain + 1, game.decision.seat
        for rng in map(Random, range(6)):
            trial = Game.imagine(game.view(), rng)
            while decision := trial.decision:
                mine = decision.seat == seat
                trial.play(
                    appraise(trial.view()).best if mine else at_random(decision.actions, rng)
                )
            assert trial.outcome.winner == seat
    assert certain >= 2


def test_the_chance_given_for_a_war_is_that_of_the_piles():
    games = (Game(STRATEGY, deal) for deal in range(100))
    hints = ((game, hint(game.view(), goes_to_war)) for game in games)
    game, said = next((game, said) for game, said in hints if said.war_chance is not None)
    wins = 0
    for rng in map(Random, range(1500)):
        trial = Game.imagine(game.view(), rng)
        trial.play(f"play {said.card}"), trial.play(f"play {said.answers[0]}")
        trial.play_out(battles=1)
        wins += bool(trial.table.seats[0].won)
    assert said.war_chance == pytest.approx(wins / 1500, abs=0.04)


@pytest.mark.parametrize(
    ("piles", "led", "options", "expected"),
    [
        (["4S 9S KS 2S", "5D 9D QD 2D"], [], {}, ["loses", "loses war wins", "wins"]),
        (["9S 2S 3S 4S", "5D 9D QD 2D"], ["9S"], {}, ["loses", "war", "wins"]),
        (["9S 2S 3S 4S", "5D 9D QD 2D"], ["9S"], {"peace": True}, ["wins", "war", "loses"]),
        (["9S 2S 3S 4S", "2D 4D QD 5D"], ["9S"], {"automatic_war": True}, ["war", "loses", "wins"]),
        (
            ["9S 2S 3S 4S", "5D JD AD 2D", "2H 3H KH 4H"],
            ["9S"],
            {},
            ["loses", "loses wins", "wins"],
        ),
    ],
)
def test_a_cards_fates_are_all_that_it_could_lead_to(piles, led, options, expected):
    view = after(piles, *(f"play {code}" for code in led), **RED, **options)
    assert [
        " ".join(sorted(possible_results(view, it))) for it in view.seats[len(led)].hand
    ] == expected


def test_a_habit_narrows_a_cards_fates():
    assert possible_results(after(["9S 5H 2S", "9D AC 3C"], **RED), card("9S"), goes_to_war) == {
        "war"
    }
