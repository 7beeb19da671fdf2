"""Flipping, hurrying and skipping, and what the table shows of it."""

import pygame
import pytest
from helpers import EASY, a_war, play, played, seated, stacked, start, won_outright_by
from robot import FRAME

from war_game.play.advice import advice
from war_game.play.match import Match
from war_game.ui.kit import theme

RIVALS = "The Archer", "The Minstrel", "The Herald"


def holdings(table):
    return [seat.cards + len(seat.laid) for seat in table.seats]


def glowing(robot):
    homes = map(robot.sight.home, range(len(robot.sight.plates)))
    return [seat for seat, home in enumerate(homes) if home.under("glow")]


def test_the_cards_turn_together_when_the_last_person_has_laid(robot):
    stacked(robot, "AS 2S", "KD 2D", "QH 2H", "JC 2C", people=3)
    assert (robot.sight.statuses[:3], glowing(robot)) == (["Key Q", "Key V", "Key M"], [0, 1, 2])
    robot.press("m", "q", "q", "p", "z")
    robot.wait(1)
    assert (robot.sight.laid, robot.sight.counts) == (["#", "", "#", "#"], [1, 2, 1, 1])
    assert (robot.sight.statuses, glowing(robot)) == (["Ready", "Key V", "Ready", ""], [1])
    robot.tap(robot.sight.pile(1))
    robot.wait(0.6)
    assert list(robot.sight.faces) == ["AS", "KD", "QH", "JC"]


def test_a_persons_key_lays_all_their_cards_for_a_war(robot):
    start(robot, seated(people=2, face_down=3), a_war)
    play(robot, "space")
    robot.press("p")
    robot.wait(1)
    assert [fan.count("#") for fan in robot.sight.laid] == [0, 4]
    assert robot.sight.caption[-1].endswith("Six cards at stake")


@pytest.mark.parametrize("spot", [(480, 300), (5, 400), (720, 570)], ids=["middle", "edge", "pile"])
def test_a_lone_person_is_told_of_space_and_may_click_anywhere(robot, spot):
    stacked(robot, *EASY)
    assert robot.sight.plates == [["Fox", "Space or click"], ["The Archer"]]
    robot.click(spot)
    robot.settle()
    assert robot.sight.counts == [8, 6]


def test_the_reminder_goes_after_three_battles_and_comes_back_after_a_long_wait(robot):
    stacked(robot, "AS 2S KS 3S QS", "2D 9D 3D 8D 4D")
    for reminder in ("Space or click", "Space or click", ""):
        play(robot, "space")
        assert robot.sight.statuses[0] == reminder
    robot.wait(6, frame=1)
    assert robot.sight.statuses[0] == "Space or click"
    play(robot, "space")
    assert robot.sight.statuses[0] == ""


def test_among_several_people_the_middle_lays_for_all_and_a_rivals_pile_for_nobody(robot):
    stacked(robot, "AS 2S", "KD 2D", "QH 2H", people=2)
    robot.tap(robot.sight.pile(2))
    robot.click((480, 30))
    robot.settle()
    assert robot.sight.laid == ["", "", ""]
    robot.click((480, 300))
    robot.settle()
    assert robot.sight.laid == ["AS", "KD", "QH"]


def test_a_press_shows_in_the_next_frame_and_each_battle_takes_about_a_second(robot):
    stacked(robot, *EASY)
    for counts in ([8, 6], [9, 5]):
        pile = robot.sight.pile(0).rect
        robot.hold("space")
        assert robot.sight.pile(0).rect.y < pile.y
        robot.release("space")
        robot.wait(0.8, FRAME)
        assert glowing(robot) == []
        robot.wait(0.3, FRAME)
        assert (robot.sight.counts, glowing(robot)) == (counts, [0])


@pytest.mark.parametrize(
    ("presses", "shown", "battles"),
    [("-", "½×", 1), ("", "1×", 2), ("=", "2×", 4), ("==", "3×", 6)],
)
def test_the_speed_is_shown_and_kept_to(robot, presses, shown, battles):
    stacked(robot, *EASY)
    robot.press(*presses)
    assert (shown in robot.sight.words) == bool(presses)
    robot.press("g")
    assert shown in robot.sight.words
    robot.wait(2.1)
    assert robot.sight.counts[0] - robot.sight.counts[1] == 2 * battles
    robot.press("g", "-")
    assert robot.settings.speed == {"½×": 0.5, "1×": 0.5, "2×": 1, "3×": 2}[shown]


def test_presses_during_an_animation_hurry_it_and_only_one_is_kept(robot):
    stacked(robot, *EASY)
    robot.press("space", "space", "space", "space")
    robot.wait(0.7, FRAME)
    assert list(robot.sight.faces) == ["KS", "3D"]
    robot.wait(10, frame=1)
    assert robot.sight.counts == [9, 5]


def test_holding_a_key_keeps_flipping_until_it_is_let_go(robot):
    stacked(robot, *EASY)
    robot.hold("space")
    robot.wait(3)
    robot.release("space")
    robot.wait(8, frame=1)
    assert robot.sight.counts == [10, 4]


def test_the_scoreboard_counts_battles_and_shares_out_the_bar(robot):
    def bar():
        return [mark.rect.w for mark in robot.sight.within(0, 0, 800, 50).of("box")[:2]]

    stacked(robot, "AS KS 2S 3S QS", "2D 3D 9D 8D 4D", battle_limit=4)
    assert {"Battle 1 of 4", "No shuffling · 4 battles"} < set(robot.sight.words)
    play(robot, "space", "space")
    assert "Battle 2 of 4" in robot.sight.words
    assert bar()[0] / bar()[1] == pytest.approx(7 / 3, rel=0.05)
    play(robot, "space", "space")
    robot.press("space")
    assert "Tie-break" in robot.sight.words


def test_each_seat_has_its_own_colour_everywhere_and_no_number_but_its_count(robot):
    stacked(robot, "AS 2S 3S 4S 5S", "KD 2D 3D 4D 5D", "QH 2H 3H 4H 5H", "JC 2C 3C 4C 5C")
    sight = robot.sight
    assert [box.colour for box in sight.within(0, 0, 800, 50).of("box")] == list(theme.SEATS)
    for seat, colour in enumerate(theme.SEATS):
        assert {m.colour for m in sight.home(seat)} & set(theme.SEATS) == {colour}
    assert list(filter(str.isdecimal, sight.words)) == ["5"] * 4


def test_wars_won_are_written_under_the_names(robot):
    stacked(robot, "7H 2C 3C 5C", "7S 2D 9D 5D", wars_to_win=3)
    play(robot, "space", "space")
    assert [plate[-1] for plate in robot.sight.plates] == ["0 of 3 wars", "1 of 3 wars"]


def test_somebody_who_is_out_is_shown_so_and_not_waited_for(robot):
    stacked(robot, "AS 2S", "2D 9D", "3H 4H", people=3)
    play(robot, "space", "space")
    assert (robot.sight.statuses, robot.sight.counts) == (["Key Q", "", "OUT"], [3, 3, 0])
    play(robot, "q", "v")
    assert robot.sight.counts == [4, 2]


def test_a_skip_stops_as_the_next_war_is_declared(robot):
    stacked(robot, "AS KS 7S 2S 3S", "2D 3D 7D 4D 5D")
    robot.listen()
    robot.press("t")
    robot.settle()
    assert (robot.sight.caption[0], list(robot.sight.faces)) == ("WAR!", ["7S", "7D"])
    assert robot.sounds() == ["war1"]
    assert "icons/skip" not in robot.sight.pictures


def test_once_every_person_is_out_the_computers_play_on_and_can_be_skipped(robot):
    setup = seated(players=3, face_down=5, deck="short")
    stories = (played(setup, deal, actions=20) for deal in range(99))
    early_exit = next(m for m in stories if m.game.decision and not holdings(m.game.table)[0])
    robot.deal(setup, early_exit.deal)
    robot.hold("space")
    robot.until(lambda: "OUT" in robot.sight.words, frame=0.5)
    robot.wait(0.1)
    assert robot.sight.is_lit(":forward")
    robot.tap(":skip")
    robot.wait(10, frame=0.5)
    assert robot.screen == "Result"


@pytest.mark.parametrize("options", [{}, {"prisoners": True, "level": "easy"}], ids=str)
def test_skipping_to_the_end_gives_the_game_that_would_have_been_watched(robot, options):
    setup = seated(people=0, players=3, **options)
    whole = Match(setup, 4)
    while whole.game.decision:
        whole.play(advice(whole, setup.players[0].level))
    robot.deal(setup, 4)
    robot.tap(":skip")
    robot.until(lambda: robot.frame.moment == "end")
    assert robot.sight.caption[0] == f"{RIVALS[whole.game.outcome.winner]} wins!"
    robot.settle()
    robot.tap(":chart")
    assert robot.sight.beside("Battles").words[0] == f"{whole.game.battles:,}"


def test_a_skip_to_the_end_can_be_stopped_and_continued(robot):
    robot.deal(seated(people=0, players=3, pickup="winner_first"), 101)  # 700,000 battles
    robot.press("t", "t", "g", "escape")
    game = robot.app.store.match.game
    robot.tap("Title screen", "Continue")
    robot.settle()
    assert game.battles > 0
    assert robot.sight.counts == [held for held in holdings(game.table) if held]


def test_the_top_speed_plays_a_long_game_in_a_minute_without_flashing(robot):
    robot.deal(seated(people=0, pickup="winner_first", players=3), 4)
    robot.press(*"=====")
    match, seen = robot.table.match, []
    for _ in range(6 * 60):
        robot.app.frame(FRAME)
        if not seen or list(robot.sight.faces) != seen[-1]:
            seen.append(list(robot.sight.faces))
    assert match.game.battles > 150  # in a tenth of a minute
    assert 6 < len(seen) <= 3 * 6


def test_finishing_waits_for_the_war_in_hand(robot):
    stacked(robot, "7H 2C KC 5C", "7S 2D 9D 6D")
    play(robot, "space")
    robot.tap(":pause", "Finish after this battle", "Finish")
    robot.wait(3, frame=1)
    assert {"Last battle", "WAR!"} < set(robot.sight.words)
    play(robot, "space")
    assert {"Fox wins!", "You finished early, and the most cards win"} < set(robot.sight.words)
    robot.tap(":chart")
    assert robot.sight.beside("Battles").words[0] == "1"


def test_finishing_can_be_called_off(robot):
    stacked(robot, "7H 2C KC 5C", "7S 2D 9D 6D")
    play(robot, "space")
    robot.tap(":pause", "Finish after this battle", "Finish", ":pause", "Play on to the end")
    play(robot, "space")
    assert robot.sight.counts == [7, 1]


def test_nothing_moves_while_paused_or_minimised(robot):
    match = start(robot, seated(), won_outright_by(0))
    robot.press("g", "escape")
    robot.wait(5, frame=1)
    robot.press("escape")
    robot.post(pygame.WINDOWMINIMIZED)
    robot.wait(5, frame=1)
    assert match.actions == 1
    robot.post(pygame.WINDOWRESTORED)
    robot.wait(2, frame=1)
    assert match.actions > 1
