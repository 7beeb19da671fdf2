"""A battle's cards stay up until the next press, and the faces, counts and piles tell the story."""

import pytest
from helpers import EASY, play, stacked


def verdict(robot):
    field = robot.sight.field
    return field.under("glow"), sorted(field.under("shade"))


def test_the_cards_stay_up_with_the_winner_plain_for_as_long_as_nobody_presses(robot):
    stacked(robot, "3S 2S 4S", "KD 2D 4D", "9H 2H 4H")
    play(robot, "space")
    robot.wait(60, frame=10)
    faces = robot.sight.faces
    assert verdict(robot) == (["KD"], ["3S", "9H"])
    assert faces["KD"].ink.h > max(faces["3S"].ink.h, faces["9H"].ink.h)
    assert robot.sight.caption == ["King is highest", "The Archer takes three cards"]
    assert robot.sight.counts == [2, 5, 2]


def test_all_of_a_wars_cards_stay_up(robot):
    stacked(robot, "7H 2C KC 5C", "7S 3D 9D 6D")
    play(robot, "space", "space")
    robot.wait(60, frame=10)
    assert robot.sight.laid == ["7H 2C KC", "7S 3D 9D"]
    assert verdict(robot) == (["KC"], ["3D", "7S", "9D"])


@pytest.mark.parametrize("prisoners", [False, True])
def test_the_next_press_sweeps_to_the_winner_and_flips_in_one_motion(robot, prisoners):
    stacked(robot, "2S 3S 4S", "AD KD QD", prisoners=prisoners)  # a two is not worth keeping
    play(robot, "space")
    before, piles = robot.sight.faces, [robot.sight.pile(seat).rect for seat in (0, 1)]
    robot.press("space")
    robot.wait(0.05, frame=0.05)
    for code in ("2S", "AD"):
        assert robot.sight.faces[code].rect.centerx > before[code].rect.centerx
        assert robot.sight.faces[code].rect.centery > before[code].rect.centery
    rising = [m for m in robot.sight.cards if "backs/" in m.what and m.rect.y < piles[0].y - 40]
    assert len(rising) == 2
    robot.wait(0.4)
    assert list(robot.sight.faces) == ["3S", "KD"]


@pytest.mark.parametrize(
    ("prisoner", "level"), [("KS", "normal"), ("5S", "hard")], ids=["played", "held back"]
)
def test_a_rivals_choices_do_not_sweep_the_battle_away(robot, prisoner, level):
    stacked(robot, f"{prisoner} QS JS 9S", "AD 4D 3D 2D", prisoners=True, level=level)
    play(robot, "space")
    robot.wait(60, frame=10)
    assert (robot.sight.laid, verdict(robot)) == (["", "AD"], (["AD"], []))
    assert list(robot.sight.home(1).faces) == [prisoner]
    robot.press("space")
    robot.wait(0.5)
    assert robot.sight.laid[0] == "QS" and "AD" not in robot.sight.faces


def test_the_battle_stays_up_while_a_person_chooses_pile_or_prisoner(robot):
    stacked(robot, "AS 2S 3S", "KD 4D 5D", prisoners=True)
    play(robot, "space", "return")
    assert robot.sight.caption[1].startswith("Flip on, or click your prisoner")
    assert verdict(robot) == (["AS"], [])
    robot.press("return")
    robot.wait(0.9)
    assert robot.sight.laid == ["KD", "4D"]


def test_the_first_of_two_people_to_press_sweeps_and_lays(robot):
    stacked(robot, *EASY, people=2)
    play(robot, "space", "p")
    assert (robot.sight.laid, robot.sight.counts) == (["", "#"], [8, 5])
    assert robot.sight.portraits == ["fox-calm", "owl-calm"]


def test_a_continued_game_has_its_last_battle_up(robot):
    stacked(robot, *EASY)
    play(robot, "space", "space")
    robot.tap(":pause", "Title screen", "Continue")
    robot.settle()
    assert (verdict(robot), robot.sight.counts) == ((["KS"], ["3D"]), [9, 5])


def test_the_winner_is_glad_and_only_a_lost_war_dismays(robot):
    stacked(robot, "AS 7S 2S 3S 4S", "2D 7D 3D KD 4D", "3H 4H 5H 6H 8H")
    assert robot.sight.portraits == ["fox-calm", "JC-calm", "JH-calm"]
    for faces in (
        ["fox-glad", "JC-calm", "JH-calm"],
        ["fox-calm", "JC-calm", "JH-calm"],  # a war
        ["fox-dismayed", "JC-glad", "JH-dismayed"],
    ):
        play(robot, "space")
        assert robot.sight.portraits == faces


def test_a_knock_out_dismays_though_the_battle_was_plain(robot):
    stacked(robot, "AS 2S", "2D KD", "2H 3H")
    play(robot, "space", "space")
    assert robot.sight.portraits == ["fox-calm", "JC-glad", "JH-dismayed"]


def test_in_one_pass_the_figure_is_always_of_cards_won(robot):
    stacked(robot, "AS 2S 3S 4S", "KD 9D 8D 7D", one_pass=True, battle_limit=3)
    for counts in ([0, 0], [2, 0], [2, 2]):
        assert robot.sight.counts == counts
        robot.press("space")
        robot.until(lambda: robot.dealer.awaited or robot.frame.moment == "end")
    assert robot.sight.counts == [3, 5]  # at the limit, the card that each has left is counted in


@pytest.mark.parametrize("players", [2, 4])
def test_a_figure_is_the_biggest_writing_at_its_seat(robot, players):
    stacked(robot, *["AS 2S", "KD 2D", "QH 2H", "JC 2C"][:players], prisoners=True)
    for seat in range(players):
        assert max(robot.sight.home(seat).of("words"), key=lambda mark: mark.rect.h).what == "2"


def test_a_pile_of_two_can_be_counted_and_a_pile_of_eleven_is_thick(robot):
    def pile(seat):
        return [mark for mark in robot.sight.home(seat).of("art") if mark.what != "glow"]

    def depth(seat):
        inks = [mark.ink.clip(mark.clip) for mark in pile(seat)]
        return inks[0].unionall(inks).h - inks[-1].h

    stacked(robot, "AS KS QS JS 10S", "2D 3D 4D 5D 6D", "2H 3H 4H 5H 6H", people=3)
    play(robot, "space", "space", "space", "p")
    assert robot.sight.counts == [11, 2, 1]
    assert len(pile(1)) == 2
    assert depth(0) > 1.5 * depth(1) > 0


def confetti(robot):
    """How many scraps are falling."""
    return sum("rotate(" in mark.what for mark in robot.sight.of("svg"))


@pytest.mark.parametrize(
    ("piles", "people", "banner", "sound", "faces"),
    [
        (["KD", "2S"], 1, "Fox wins!", "victory", ["fox-glad", "JC-calm"]),
        (["2S", "KD"], 1, "The Archer wins this one", "defeat", ["fox-calm", "JC-glad"]),
        (["2S", "KD"], 2, "Owl wins!", "victory", ["fox-calm", "owl-glad"]),
    ],
    ids=["win", "defeat", "among people"],
)
def test_the_winner_is_crowned_but_a_defeat_has_no_fanfare_or_confetti(
    robot, piles, people, banner, sound, faces
):
    stacked(robot, *piles, people=people)
    robot.press("space")
    robot.until(lambda: robot.frame.moment == "end")
    robot.wait(1.4)
    sight = robot.sight
    assert (sight.caption[0], sight.portraits, robot.sounds()[-1]) == (banner, faces, sound)
    assert set(sight.field.faces) == {"2S", "KD"}
    assert sight.home(piles.index("KD")).pictures == ["pictures/crown"]
    assert (confetti(robot) > 0) == (sound == "victory")
    robot.wait(1.3)
    assert robot.screen == "TableScene"
    robot.wait(0.5)
    assert robot.screen == "Result"


def test_a_draw_has_no_crown_and_no_confetti(robot):
    stacked(robot, "7H", "7S")
    robot.press("space")
    robot.until(lambda: robot.frame.moment == "end")
    robot.wait(1.4)
    assert (robot.sight.caption[0], confetti(robot)) == ("It’s a draw", 0)
    assert "pictures/crown" not in robot.sight.pictures
