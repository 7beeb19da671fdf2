"""What finishing early, starting anew, the computer's help and a chosen deal each earn."""

import pytest
from helpers import play, stacked
from visiting import by_chance, leave_to_normal, rung_deal

from war_game.play.advice import advice

RESIGN = "You resign, and lose whatever the score."


def lines(robot):
    """Each player's name, games and wins in the records."""
    robot.press(*["escape"] * (robot.screen == "TableScene"))
    robot.click("title", "records")
    words = robot.sight.beside("PLAYER").words[3:] if "PLAYER" in robot.sight.words else []
    return " ".join(word for word in words if word != "Normal")


def lead_in_the_court(robot):
    with by_chance(rung_deal("JC", won=True)):
        robot.tap("Choose a game", "The court", "Challenge")
    robot.settle()
    while robot.sight.counts[0] <= robot.sight.counts[1] or robot.table.match.game.table.pot:
        action = advice(robot.table.match, "normal")
        robot.tap(action.split()[1]) if robot.dealer.question else robot.press("space")
        robot.settle()


def test_stopping_while_ahead_in_the_court_is_resigning_and_says_so_first(robot):
    lead_in_the_court(robot)
    robot.tap(":pause", "Resign")
    assert RESIGN in robot.sight.words
    robot.tap("Resign")
    robot.settle()
    assert {"The Archer wins this one", "You resigned"} < set(robot.sight.words)
    assert (lines(robot), robot.family.climbed) == ("Fox 1 0 The Archer 1 1", {})


def test_so_is_starting_anew(robot):
    lead_in_the_court(robot)
    robot.tap(":pause", "Choose a game", "The court", "Challenge")
    assert f"The unfinished game ends now. {RESIGN}" in robot.sight.words
    robot.tap("Start anew")
    assert lines(robot) == "Fox 1 0 The Archer 1 1"


@pytest.mark.parametrize(
    ("options", "records"),
    [
        ({}, "Fox 1 1 The Archer 1 0"),
        ({"people": 2, "prisoners": True}, "Fox 1 1 Owl 1 0"),
        ({"prisoners": True}, "Fox 1 0 The Archer 1 1"),
    ],
    ids=["no choices", "no rival", "both"],
)
@pytest.mark.parametrize("mid_war", [False, True])
def test_start_anew_earns_what_finish_now_does(robot, options, records, mid_war):
    mine = "AS KS QS JS 10S 9S 8S AH KH QH JH 7H 2S 10H 3S 4S"
    theirs = "2D 3D 4D 5D 6D 2C 3C 4C 5C 6C 2H 7D 3H 4H 5H 6H"
    match = stacked(robot, mine, theirs, **options)
    while match.rounds.battles < 11 or (mid_war and not match.game.table.war_round):
        play(robot, "q", "p") if len(match.setup.people) > 1 else play(robot, "space")
    robot.settings.setup = match.setup
    robot.tap(":pause", "Choose a game", "Deal", "Start anew")
    assert lines(robot) == records


def test_a_game_too_short_to_be_recorded_says_so_before_and_after(robot):
    stacked(robot, "AS KS", "2D 3D")
    play(robot, "space")
    robot.tap(":pause", "Finish now")
    assert robot.sight.words[1].endswith("It is too short to go in the records.")
    robot.tap("Finish")
    robot.settle()
    assert "The game was too short to go in the records" in robot.sight.words
    assert lines(robot) == ""


@pytest.mark.parametrize(
    ("piles", "records"),
    [
        (("AS KS QS", "2D 3D 4D"), "Fox 1 0 The Archer 1 0"),
        (("2D 3D 4D", "AS KS QS"), "Fox 1 0 The Archer 1 1"),
    ],
    ids=["won", "lost"],
)
def test_a_game_that_the_computer_chose_for_her_is_no_win_but_may_be_a_loss(robot, piles, records):
    stacked(robot, *piles, turn_up="from_hand", one_pass=True)
    leave_to_normal(robot)
    told = "The computer chose for Fox, so it is not recorded as a win" in robot.sight.words
    assert (told, lines(robot)) == (piles[0] == "AS KS QS", records)


def test_autoplay_that_makes_no_choice_costs_no_win(robot):
    stacked(robot, "AS KS", "2D 3D")
    leave_to_normal(robot)
    assert lines(robot) == "Fox 1 1 The Archer 1 0"


def test_a_chosen_deal_wins_no_rung_and_the_court_says_so_before_and_after(robot):
    robot.app.since_launch.next_deal = deal = rung_deal("JC", won=True)
    robot.tap("Choose a game", "The court")
    assert f"Deal {deal} wins no rung" in robot.sight.words
    robot.tap("Challenge")
    leave_to_normal(robot)
    assert {"Fox wins!", "A deal that you choose wins no rung"} < set(robot.sight.words)
    assert ("Prize won" in robot.sight.words, robot.family.climbed) == (False, {})


def test_the_court_can_drop_a_chosen_deal(robot):
    robot.app.since_launch.next_deal = 5
    robot.tap("Choose a game", "The court", "Deal 5 wins no rung", "Challenge")
    assert not robot.table.match.deal_picked


def test_wins_since_the_window_opened_count_a_resignation_by_starting_anew(robot):
    for _ in range(2):
        stacked(robot, "AS KS QS JS", "2D 3D 4D 5D", turn_up="from_hand")
        play(robot, "1")
    while robot.screen != "Result":
        play(robot, "3")
    assert robot.sight.words.count("Won 1 of 2 games") == 2
