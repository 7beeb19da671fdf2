"""Strategy's table: what is at stake, what each card would do, and the race for red cards."""

import math

import pytest
from helpers import play, stacked
from visiting import watch_to_the_end

from war_game.games.setup import ready_made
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
    return on_cards(
        robot, lambda mark: mark.what.startswith(("Wins", "War")) and mark.colour == theme.INK
    )


def race(robot):
    """How many steps each seat has gone."""
    steps = robot.sight.beside("Red cards won · First to 4").of("box")
    return [sum(step.colour == colour for step in steps) for colour in theme.SEATS[:2]]


@pytest.mark.parametrize(
    ("led", "hand", "caption", "tagged"),
    [
        (
            "8H",
            "3C 8D 10D",
            [
                "Owl: 1 point at stake",
                "Win it, go to war, or let it go",
            ],
            {"8D": "War!", "10D": "Wins"},
        ),
        (
            "2S",
            "3C 8D 10D",
            ["Owl: 0 points at stake", "Every card wins: which will you spend?"],
            dict.fromkeys(["3C", "8D", "10D"], "Wins"),
        ),
        (
            "AH",
            "3C 8D 10D",
            ["Owl: 1 point at stake", "Nothing wins: which can you spare?"],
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


def test_at_a_table_of_four_the_choosers_hand_has_room_for_its_tags(robot):
    piles = "8H 4S 5S 6S", "2C 2D 2H 2S", "3C 3D 3H 3S", "7C 8D 10D 4C"
    strategy(robot, *piles, people=4)
    play(robot, "3", "1", "1")
    assert tags(robot) == {"8D": "War!", "10D": "Wins"}


def in_the_piles(robot):
    """The codes of the cards that the two panels list, for the person's pile and the rival's."""
    sight = robot.sight
    panels = [sight.within(box.rect) for box in sight.of("box") if box.rect.w > 200]
    rivals, persons = (panel for panel in panels if "Not yet seen" in panel.words)
    return [
        {it.what + suits[it.colour == theme.INK] for it in panel.of("words")[1:]}
        for panel, suits in ((persons, "HS"), (rivals, "DC"))
    ]


def test_the_table_lists_just_the_cards_that_have_not_been_seen(robot):
    """At every frame of a game with wars, whose face-down cards must not be given away."""
    robot.deal(ready_made("strategy"), 564304)
    robot.settle()
    ranks, seen, wars = [*map(str, range(2, 11)), *"JQKA"], set(), 0
    while robot.table.match.game.battles < 8:
        seen |= set(robot.sight.faces)
        if robot.frame.progress == 1:
            dealt = ({rank + suit for rank in ranks for suit in suits} for suits in ("HS", "DC"))
            assert in_the_piles(robot) == [cards - seen for cards in dealt]
        wars += "#" in robot.sight.laid[0]
        robot.press("3" if robot.dealer.question else "space" if robot.dealer.awaited else "x")
        robot.wait(0.1)
    assert wars


def test_a_card_that_would_start_a_war_shows_the_chance_of_winning_it(robot):
    """The piles differ by little. tests/test_coach.py plays this very war out."""
    robot.deal(ready_made("strategy"), 564304)
    robot.settle()
    assert tags(robot) == {"QH": "War? 52%"}


def test_the_score_waits_until_a_wars_cards_have_been_turned_over(robot):
    strategy(robot, "8H 2S 3S 4H KS 5S", "8C 2C 3C 4D 9C 5C")
    play(robot, "3", "3")
    assert robot.sight.caption[1].endswith("1 point at stake so far")
    robot.press("space")
    robot.until(lambda: "Fox wins the war!" in robot.sight.caption)
    while not {"4H", "4D"} <= set(robot.sight.faces):
        assert robot.sight.counts == [0, 0] and "+3" not in robot.sight.words
        robot.wait(0.1)
    robot.until(lambda: robot.sight.counts == [3, 0])


def test_scoring_cards_wear_a_trophy_in_the_four_colour_deck_too(robot):
    robot.settings.four_colours = True
    strategy(robot, "2H 4S XR 6S", "3C 8D 10C 4C")
    marked = on_cards(robot, lambda mark: (mark.what, mark.colour) == ("icons/trophy", theme.INK))
    assert set(marked) == {"2H", "8D"}


def test_only_red_cards_move_the_race_and_it_ends_at_the_line(robot):
    """Six red cards, so four win."""
    match = strategy(robot, "KS KH AH 2H 3S", "2C 3D 4D 5D 6C")
    for cards, said, score in [
        (("KS", "2C"), "Fox wins the battle, but no point", [0, 0]),
        (("KH", "3D"), "Fox scores 2 points", [2, 0]),
        (("AH", "4D"), "Fox scores 2 points", [4, 0]),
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


@pytest.mark.parametrize("minutes", [None, 3])
def test_a_hint_says_what_will_happen_and_promises_no_win_against_the_clock(robot, minutes):
    strategy(robot, "KH 2S", "3C 4C", minutes=minutes)
    play(robot, "h")
    line = "Play the King of hearts. Expect the three of clubs in answer. "
    line += "If so: Fox scores 1 point."
    certain = " With best play, you are certain to win the game."
    assert robot.sight.caption[1] == line + certain * (not minutes)


def test_a_game_of_one_pass_says_why_level_cards_have_a_winner(robot):
    stacked(robot, "AS 2S", "KD 3D", people=2, one_pass=True)
    watch_to_the_end(robot)
    said = {"Owl wins!", "The score is level, and Owl won a battle more recently"}
    assert said < set(robot.sight.words)


def test_a_hint_says_when_the_game_is_lost(robot):
    strategy(robot, "2H 3H", "KC AC")
    play(robot, "h")
    assert robot.sight.caption[1].endswith("Against best play, the game is lost.")


def test_the_keys_that_pick_a_card_also_fight_a_war(robot):
    match = strategy(robot, "8H 2S 3S 4H KS 5S", "8C 2C 3C 4D 9C 5C")
    play(robot, "3", "3", "2", "2")
    assert match.game.battles == 1


def test_pointing_at_a_card_explains_its_chance_in_a_war(robot):
    robot.deal(ready_made("strategy"), 564304)
    robot.settle()
    robot.point_at(robot.sight.faces["QH"])
    chance = tags(robot)["QH"].removeprefix("War? ")
    assert robot.sight.caption[1] == f"If this card starts a war, you win it {chance} of the time"
