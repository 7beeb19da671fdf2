"""With a clock a match is played in rounds, for crowns, until the bell."""

from dataclasses import replace

import pytest
from helpers import reopened, seated
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import any_rules, deals

from war_game.games.setup import Setup
from war_game.play.advice import advice
from war_game.play.match import Match, Phase


def step(match):
    """Whatever the match needs next. Each flip takes four seconds."""
    match match.phase:
        case Phase.FLIP | Phase.CHOICE:
            match.pass_time(4 * (match.phase is Phase.FLIP))
            match.play(advice(match, "normal"))
        case Phase.LAST_CALL:
            match.rounds.call_last_battle()
        case Phase.STOP:
            match.stop()
        case Phase.NEXT_ROUND:
            match.deal_next_round()


def to_the_end(match):
    while match.phase is not Phase.ENDED:
        step(match)
    return match


@given(any_rules, deals, st.integers(0, 4))
def test_any_rules_fill_the_time_and_no_person_is_left_watching(rules, deal, people):
    match = Match(Setup(rules, seated(people, players=4).players, minutes=3), deal)
    while match.phase is not Phase.ENDED:
        table = match.game.table
        if match.phase is Phase.FLIP and not (table.pot or rules.one_pass):
            assert all(table.seats[seat].cards for seat in match.setup.people)
        step(match)
    assert match.result.reason == "clock" and 150 < match.rounds.seconds <= 180
    winners = [game.outcome.winner for game in match.rounds.dealt]
    crowns = [winners.count(seat) for seat in range(rules.players)]
    leaders = [seat for seat in winners if seat is not None and crowns[seat] == max(crowns)]
    assert (list(match.rounds.crowns()), match.result.winner) == (
        crowns,
        leaders[-1] if leaders else None,
    )
    assert match.rounds.battles == sum(game.battles for game in match.rounds.dealt)


@pytest.mark.parametrize("deal", range(8))
def test_each_rounds_crown_goes_to_somebody_with_the_most_cards(deal):
    match = to_the_end(Match(seated(4, players=4, minutes=15), deal))
    assert len(match.rounds.dealt) > 3
    for game in match.rounds.dealt:
        cards = [seat.cards for seat in game.table.seats]
        assert cards[game.outcome.winner] == max(cards)
    assert len({game.table for game in match.rounds.dealt}) == len(match.rounds.dealt)


def test_a_rival_who_is_out_ends_no_round():
    match = to_the_end(Match(seated(2, players=4, minutes=15), 3))
    *whole, _ = (game.table.seats for game in match.rounds.dealt)
    assert whole and all(not (seats[0].cards and seats[1].cards) for seats in whole)


@settings(max_examples=25)
@given(any_rules, deals, st.integers(1, 90))
def test_a_match_that_is_saved_at_any_moment_goes_on_the_same(tmp_path_factory, rules, deal, steps):
    home, rules = tmp_path_factory.mktemp("home"), replace(rules, battle_limit=5)
    match = Match(Setup(rules, seated(4, players=4).players, minutes=3), deal)
    for _ in range(steps):
        step(match)
    if not match.result:
        store = reopened(home)
        store.begin(match)
        store.close()
        store = reopened(home)
        store.close()
        again = store.match
        assert (again.game.table, again.rounds.crowns()) == (
            match.game.table,
            match.rounds.crowns(),
        )
        assert to_the_end(again).rounds.crowns() == to_the_end(match).rounds.crowns()
