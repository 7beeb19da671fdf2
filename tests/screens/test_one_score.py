"""The winner leads in the figures at the table, or the screen says why not. The result agrees."""

import pytest
from helpers import play, seated, stacked
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from strategies import any_rules, deals
from visiting import watch_to_the_end

from war_game.games.setup import Setup, ready_made
from war_game.play.advice import advice
from war_game.play.match import Match
from war_game.ui.kit import theme
from war_game.ui.kit.routes import Practise

NAMES = ["Fox", "Owl", "Bear", "Cat", "The Archer", "The Minstrel", "The Herald", "The Knight"]


def to_the_celebration(robot):
    robot.until(lambda: robot.frame.moment == "end", frame=1)
    robot.app.frame(robot.frame.timing.move)
    return robot.sight


def figures_at_the_table(sight, setup):
    """By name: crowns in a match of rounds, wars won in a race for wars, or else the score."""
    if setup.minutes:
        figures = sight.crowns
    elif "First to win" in sight.caption[-1]:
        figures = [int(plate[-1].split()[0].replace("OUT", "0")) for plate in sight.plates]
    else:
        figures = sight.counts
    return {plate[0]: figure for plate, figure in zip(sight.plates, figures, strict=True)}


def figures_on_the_result(sight, unit):
    """In order of size. With no unit they are the numbers on the faces."""
    words = [words.split() for words in sight.words]
    return sorted(int(it[0]) for it in words if it[0].isdecimal() and unit(it))


@settings(max_examples=70, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    rules=any_rules,
    people=st.integers(0, 4),
    clock=st.booleans(),
    battles=st.integers(0, 30),
    finishes=st.booleans(),
    deal=deals,
)
def test_the_winner_leads_in_what_was_shown(robot, rules, people, clock, battles, finishes, deal):
    """After so many battles the players finish early or, if there is a clock, the bell rings."""
    setup = Setup(rules, seated(people, players=4).players, minutes=3 if clock else None)
    robot.deal(setup, deal)
    match, autoplay = robot.table.match, robot.dealer.autoplay
    autoplay.on = autoplay.chooses = True
    robot.press(*"=====")
    robot.until(lambda: match.rounds.battles >= battles or match.result, frame=0.05)
    if clock and not finishes:
        match.pass_time(180)
    elif not match.result:
        match.finishing = True
    table = to_the_celebration(robot)
    figures, (heading, reason) = figures_at_the_table(table, setup), table.caption
    winner = next((name for name in NAMES if heading.startswith(name)), None)
    leaders = [name for name in figures if figures[name] == max(figures.values())]
    if reason == "You resigned":
        assert winner.startswith("The ")
    elif winner:
        assert winner in leaders and ("level" in reason) == (len(leaders) > 1)
        assert [winner, "OUT"] not in table.plates
    else:
        assert len(leaders) > 1
    robot.until(lambda: robot.screen == "Result", frame=1)
    assert {heading, reason} < set(robot.sight.words)
    if clock:
        shown = figures_on_the_result(robot.sight, lambda words: words[-1].startswith("crown"))
    else:
        figures = dict(enumerate(table.counts))
        shown = figures_on_the_result(robot.sight, lambda words: len(words) == 1)
    assert list(filter(None, shown)) == sorted(filter(None, figures.values()))


def test_the_bell_crowns_whoever_has_won_more_red_cards_and_not_whoever_holds_more(robot):
    match = Match(Setup(ready_made("strategy").rules, minutes=3), 295, first_lead=0)
    robot.app.follow(Practise(match))

    def play_as_normal():
        if match.rounds.battles == 10 and match.rounds.seconds_left:
            match.pass_time(180)
        elif robot.dealer.question:
            robot.tap(advice(match, "normal").split()[1])
        elif robot.dealer.awaited:
            robot.press("space")
        return robot.frame.moment == "crown"

    robot.until(play_as_normal, frame=0.3)
    assert robot.sight.counts == [10, 6]
    assert robot.sight.caption == ["A crown for Fox!", "The most red cards win"]


def test_a_game_of_one_pass_that_is_finished_early_goes_by_the_cards_won(robot):
    stacked(robot, "AS 2S 3S 4S", "KC 4D 5D 6D", people=2, one_pass=True, red_scores=True)
    play(robot, "space", "space")
    robot.tap(":pause", "Finish now", "Finish")
    robot.settle()
    assert "Owl wins!" in robot.sight.words  # who has won one red card, and holds two more
    assert list(filter(str.isdecimal, robot.sight.words)) == ["0", "1"]


def test_unplayed_cards_that_the_rules_count_are_seen_to_be_counted_in(robot):
    rules = {"one_pass": True, "red_scores": True, "battle_limit": 1}
    stacked(robot, "AS 2S 3S", "KD 4D 5D", people=2, **rules)
    robot.press("space")
    robot.until(lambda: robot.sight.caption == ["Red cards that were never played count too"])
    assert robot.sight.counts == [1, 0]
    sight = to_the_celebration(robot)
    assert (sight.counts, sight.caption[0]) == ([1, 2], "Owl wins!")


@pytest.mark.parametrize(("seconds_left", "rounds"), [(25, 1), (35, 2)])
def test_a_round_is_dealt_only_with_half_a_minute_to_play_it(robot, seconds_left, rounds):
    match = stacked(robot, "AS", "2D", minutes=3)
    robot.wait(180 - seconds_left, frame=5)
    play(robot, "space")
    no_time = "There is no time for another round, and the most crowns win"
    assert (len(match.rounds.dealt), no_time in robot.sight.words) == (rounds, rounds == 1)


def test_the_winner_of_the_most_crowns_is_not_out_though_she_lost_the_last_round(robot):
    match = stacked(robot, "2D", "AS", people=2, minutes=3)
    match.rounds.dealt[:0] = [won_by_fox := type(match.game)(match.setup, 1)] * 2
    won_by_fox.stop_in_favour_of(0)
    robot.wait(170, frame=10)
    robot.press("space")
    sight = to_the_celebration(robot)
    assert (sight.caption[0], sight.statuses, sight.crowns) == ("Fox wins!", ["", ""], [2, 1])
    assert not [mark for mark in sight.of("words") if mark.colour in theme.SEATS]


@pytest.mark.parametrize(
    ("options", "figures", "left"),
    [
        ({"one_pass": True}, ["2", "0"], "2 cards"),
        ({"one_pass": True, "red_scores": True}, ["1", "0"], "1 red card"),
    ],
)
def test_the_result_accounts_for_cards_that_a_tie_left_on_the_table(robot, options, figures, left):
    stacked(robot, "AS 7H", "KD 7S", **options)
    watch_to_the_end(robot)
    assert f"A tie that nobody could break left {left} on the table" in robot.sight.words
    assert list(filter(str.isdecimal, robot.sight.words)) == figures


def test_the_result_of_a_race_for_wars_repeats_the_wars_won(robot):
    stacked(robot, "AS KS QS JS 7H 9C 9H", "2D 3D 4D 5D 7S 6D QC", people=2, wars_to_win=1)
    watch_to_the_end(robot)
    assert {"Owl wins!", "1 of 1 war", "0 of 1 war"} < set(robot.sight.words)
