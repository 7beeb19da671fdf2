"""The court's hints and medals, the marks that show a habit, and the ending."""

import pytest
from helpers import play, restarted, seated
from visiting import by_chance, climb, crowned, faces

from war_game.family.players import COURT, Player
from war_game.games.court import court_setup
from war_game.games.setup import ready_made
from war_game.rules import card
from war_game.rules.state import State
from war_game.ui.kit import theme
from war_game.ui.kit.shapes import svg_colour

WALKOVER = "AH KH QH JH 10H 9H 8H 7H 6H 5H", "2D 3D 4D 2C 3C 4C 5C 6C 7C 8C"


@pytest.fixture
def rung(robot, monkeypatch):
    def deal(face, piles=WALKOVER):
        monkeypatch.setattr(
            "war_game.rules.game.State",
            lambda rules, *dealt: State(
                rules, [map(card, p.split()) for p in piles], (), dealt[-1]
            ),
        )
        with by_chance(2):
            robot.deal(court_setup(Player(), face), None)
        robot.settle()

    return deal


def win(robot):
    while robot.screen == "TableScene":
        play(robot, "3" if robot.dealer.question else "space")


def is_hinting(robot):
    return robot.sight.caption[-1].startswith("Play the")


def test_a_rung_allows_three_hints_and_a_restart_gives_no_more(robot, rung):
    rung("JH")
    assert "The court · Win with no hint for a gold medal" in robot.sight.words
    for left in "2 hints left", "1 hint left", "0 hints left":
        robot.press("h", "h")
        assert is_hinting(robot) and f"The court · {left}" in robot.sight.words
        assert restarted(robot).match.hinted == robot.table.match.hinted
        play(robot, "3")
    robot.press("h")
    assert not is_hinting(robot) and robot.sight.icon("hint").colour == theme.DISABLED


@pytest.mark.parametrize("hints", [0, 1])
def test_only_a_win_with_no_hint_earns_the_medal(robot, rung, hints):
    rung("JC")
    robot.press(*"h" * hints)
    win(robot)
    assert ("Gold medal" in robot.sight.words) == (not hints)
    assert ("Win with no hint for a gold medal" in robot.sight.words) == bool(hints)
    robot.tap("The court")
    assert {"1 of 12 beaten", "0 gold medals" if hints else "1 gold medal"} < set(robot.sight.words)
    assert robot.sight.pictures.count("pictures/medal") == 1 - hints
    assert restarted(robot).family.medals == ({} if hints else {"fox": ["JC"]})


def test_a_second_lap_adds_a_medal_and_takes_no_rung_away(robot, rung):
    climb(robot, fox=7)
    for hints in 0, 1:
        rung("JH")
        robot.press(*"h" * hints)
        win(robot)
        assert (robot.family.climbed, robot.family.medals) == ({"fox": 7}, {"fox": ["JH"]})


def test_pointing_at_a_lead_marks_the_answers_that_the_habit_allows(robot, rung):
    """The Archer follows your colour."""
    rung("JC", ("5S 9H KH 2S", "3C 8D 10D 4C"))
    assert robot.sight.under("shade") == []
    robot.point_at(robot.sight.faces["KH"])
    assert (robot.sight.under("glow", svg_colour(theme.WARNING)), robot.sight.under("shade")) == (
        ["8D", "10D"],
        ["3C"],
    )
    robot.press("right")
    assert robot.sight.under("glow", svg_colour(theme.WARNING)) == ["3C"]


def test_the_old_king_hands_over_his_crown_before_the_result(robot, rung):
    climb(robot, fox=11)
    rung("KS")
    win(robot)
    robot.sounds()
    robot.wait(10)
    assert set(faces(robot.sight)) == {*COURT, "fox"} and crowned(robot.sight) == "fox-glad"
    said = {"Fox rules the court!", "11 gold medals are left to win, with no hint"}
    assert said < set(robot.sight.words) and "victory" in robot.sounds()
    robot.tap("Continue")
    assert {"Fox wins!", "Prize won"} < set(robot.sight.words)


@pytest.mark.parametrize("players", [2, 4])
def test_the_first_lead_passes_on_from_game_to_game(robot, players):
    leads = []
    for _ in range(players + 1):
        robot.deal(ready_made("strategy").played_by(seated(4, players=players).players), None)
        robot.settle()
        leads.append(robot.sight.statuses.index("Your turn"))
    assert leads == [(leads[0] + game) % players for game in range(players + 1)]


def test_a_rung_keeps_its_deal_number_secret_so_that_it_cannot_be_rehearsed(robot, rung):
    rung("JH")
    robot.press("escape")
    assert not [words for words in robot.sight.words if words.startswith("Deal ")]
    robot.press("escape")
    robot.deal(ready_made("strategy"), 77)
    robot.press("escape")
    assert "Deal 77" in robot.sight.words
