"""Strategy's table: what is at stake, what each card would do, and the race for red cards."""

import math

import pytest
from helpers import play, stacked

from war_game.ui.kit import theme

SEVENS = (2, "H"), (3, "D"), (4, "C")  # the lowest rank and the suit of three piles of seven


def strategy(robot, *piles, people=2, **details):
    rules = {"turn_up": "from_hand", "one_pass": True, "red_scores": True}
    return stacked(robot, *piles, people=people, **rules, **details)


def left_of_middle(card):
    return card.rect.centerx - 0.2 * card.rect.w, card.rect.centery


def on_cards(robot, wanted):
    """The cards that wear such a mark, with the marks."""
    cards = robot.sight.faces

    def nearest(mark):
        return min(cards, key=lambda code: math.dist(mark.rect.center, left_of_middle(cards[code])))

    return {nearest(mark): mark.what for mark in robot.sight if wanted(mark)}


def tags(robot):
    return on_cards(robot, lambda mark: mark.what in ("Wins", "War!"))


def race(robot):
    """How many steps each seat has gone."""
    steps = robot.sight.beside("Red cards won").of("box")
    return [sum(step.colour == colour for step in steps) for colour in theme.SEATS[:2]]


@pytest.mark.parametrize(
    ("led", "hand", "caption", "tagged"),
    [
        (
            "8H",
            "3C 8D 10D",
            [
                "Owl: A red card is at stake",
                "Win it, go to war, or let it go. Wars are blind flips from the pile",
            ],
            {"8D": "War!", "10D": "Wins"},
        ),
        (
            "2S",
            "3C 8D 10D",
            ["Owl: No red card in this battle yet", "Every card wins: which will you spend?"],
            dict.fromkeys(["3C", "8D", "10D"], "Wins"),
        ),
        (
            "AH",
            "3C 8D 10D",
            ["Owl: A red card is at stake", "Nothing wins: which can you spare?"],
            {},
        ),
    ],
)
def test_an_answer_is_told_the_stake_and_what_each_card_would_do(robot, led, hand, caption, tagged):
    strategy(robot, f"{led} 4S 5S 6S", f"{hand} 4C")
    robot.tap(led)
    robot.settle()
    assert (robot.sight.caption, tags(robot)) == (caption, tagged)
    robot.press("1")
    robot.wait(0.4)
    assert tags(robot) == {}


def test_a_hand_with_no_room_for_words_is_tagged_with_icons(robot):
    robot.resize((800, 600))
    piles = "8H 4S 5S 6S", "2C 2D 2H 2S", "3C 3D 3H 3S", "7C 8D 10D 4C"
    strategy(robot, *piles, people=4)
    play(robot, "3", "1", "1")
    icons = on_cards(robot, lambda mark: mark.what in ("icons/tick", "icons/flame"))
    assert (icons, tags(robot)) == ({"8D": "icons/flame", "10D": "icons/tick"}, {})


def test_scoring_cards_wear_a_trophy_in_the_four_colour_deck_too(robot):
    robot.settings.four_colours = True
    strategy(robot, "2H 4S XR 6S", "3C 8D 10C 4C")
    marked = on_cards(robot, lambda mark: (mark.what, mark.colour) == ("icons/trophy", theme.INK))
    assert set(marked) == {"2H", "8D"}


def test_only_red_cards_move_the_race_and_it_ends_at_the_line(robot):
    """Six red cards, so four win."""
    match = strategy(robot, "KS KH AH 2H 3S", "2C 3D 4D 5D 6C")
    assert "First to 4" in robot.sight.words
    for cards, said, score in [
        (("KS", "2C"), "Fox wins no red card", [0, 0]),
        (("KH", "3D"), "Fox wins two red cards", [2, 0]),
        (("AH", "4D"), "Fox wins two red cards", [4, 0]),
    ]:
        robot.settle()
        robot.tap(cards[0])
        robot.settle()
        robot.tap(cards[1])
        robot.until(lambda: said in robot.sight.caption)  # noqa: B023
        robot.wait(0.3)
        assert race(robot) == robot.sight.counts == score
    robot.until(lambda: "Fox wins!" in robot.sight.caption)
    robot.wait(1.5)
    paraded = set(robot.sight.faces) - {"2H", "3S", "5D", "6C"}  # which are still in the hands
    assert paraded == {"KH", "3D", "AH", "4D"}
    robot.settle()
    assert {"Fox wins!", "Nobody can catch up", "4", "0"} < set(robot.sight.words)
    assert match.rounds.battles == 3
    robot.tap(":chart")
    assert {"Red cards won", "0", "2", "4"} < set(robot.sight.words)
    assert "Best comeback" not in robot.sight.words


@pytest.mark.parametrize("players", [2, 3])
def test_what_settles_a_level_game_is_said_before_the_last_battles(robot, players):
    warning = "If it ends level, the last battle wins"
    piles = [" ".join(f"{rank}{suit}" for rank in range(low, low + 7)) for low, suit in SEVENS]
    strategy(robot, *piles[:players], people=3)
    assert warning not in robot.sight.words
    play(robot, *"1" * players)
    assert warning in robot.sight.words


def test_a_hint_gives_its_reason_by_colour(robot):
    strategy(robot, "KH 2S", "3D 4D")
    play(robot, "1", "h")
    assert robot.sight.caption[1].endswith("it is sure to win, so it scores for you")
