"""With a clock a match is played in rounds, for crowns, until the bell."""

from dataclasses import replace

import pytest
from helpers import reopened, seated
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import any_rules, deals

from war_game.games.setup import Setup
from war_game.play.match import Match, Phase


def step(match):
    """Whatever the match needs next. Each flip takes four seconds."""
    match match.phase:
        case Phase.FLIP | Phase.CHOICE:
            match.pass_time(4 * (match.phase is Phase.FLIP))
            match.play(match.advice("normal"))
        case Phase.LAST_CALL:
            match.call_last_battle()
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
    assert match.ending == "clock" and 150 < match.seconds <= 180
    winners = [game.outcome.winner for game in match.rounds]
    crowns = [winners.count(seat) for seat in range(rules.players)]
    leaders = [seat for seat in winners if seat is not None and crowns[seat] == max(crowns)]
    assert (list(match.crowns()), match.winner) == (crowns, leaders[-1] if leaders else None)
    assert match.battles == sum(game.battles for game in match.rounds)


@pytest.mark.parametrize("deal", range(8))
def test_each_rounds_crown_goes_to_somebody_with_the_most_cards(deal):
    match = to_the_end(Match(seated(4, players=4, minutes=15), deal))
    assert len(match.rounds) > 3
    for game in match.rounds:
        cards = [seat.cards for seat in game.table.seats]
        assert cards[game.outcome.winner] == max(cards)
    assert len({game.table for game in match.rounds}) == len(match.rounds)


def test_a_rival_who_is_out_ends_no_round():
    match = to_the_end(Match(seated(2, players=4, minutes=15), 3))
    *whole, _ = (game.table.seats for game in match.rounds)
    assert whole and all(not (seats[0].cards and seats[1].cards) for seats in whole)


@settings(max_examples=25)
@given(any_rules, deals, st.integers(1, 90))
def test_a_match_that_is_saved_at_any_moment_goes_on_the_same(tmp_path_factory, rules, deal, steps):
    home, rules = tmp_path_factory.mktemp("home"), replace(rules, battle_limit=5)
    match = Match(Setup(rules, seated(4, players=4).players, minutes=3), deal)
    for _ in range(steps):
        step(match)
    if not match.over:
        store = reopened(home)
        store.begin(match)
        store.close()
        store = reopened(home)
        store.close()
        again = store.match
        assert (again.game.table, again.crowns()) == (match.game.table, match.crowns())
        assert to_the_end(again).crowns() == to_the_end(match).crowns()


def test_a_game_from_before_rounds_keeps_to_its_one_deal_and_plays_on_at_a_shared_lead():
    match = Match(Setup(minutes=3), 1, single_round=True)
    match.play("flip")
    while len(set(match.scores)) > 1 or match.game.table.pot:
        match.play("flip")
    match.last_battle = match.battles
    assert match.phase is Phase.FLIP
    assert (to_the_end(match).ending, len(match.rounds), match.crowns()) == ("clock", 1, (0, 0))
