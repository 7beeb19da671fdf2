"""Playing from a hand of three."""

from itertools import combinations

import pygame
import pytest
from helpers import play, stacked

PILES = "KS 3S 9S 5S 6S", "4D 10D QD 2D 7D", "8H 2H 5H 3H 4H", "7C 2C 6C 3C 4C"
MIDDLE = ["9S", "10D", "5H", "6C"]  # of each hand
NAMES = "Fox", "Owl", "Bear", "Cat"


def strategy(robot, *piles, **details):
    return stacked(robot, *piles, turn_up="from_hand", one_pass=True, **details)


def hands(robot):
    held = (robot.sight.home(seat).faces for seat in range(len(robot.sight.plates)))
    return [" ".join(code for code in hand if code not in laid(robot)) for hand in held]


def laid(robot):
    fields = (robot.sight.within(station.field) for station in robot.sight.stations)
    return [code for field in fields for code in field.faces]


def test_every_hand_is_open_and_held_from_low_to_high(robot):
    strategy(robot, *PILES)
    assert hands(robot) == ["3S 9S KS", "4D 10D QD", "2H 5H 8H", "2C 6C 7C"]
    assert robot.sight.caption[0] == "Pick a card to lead"
    assert robot.sight.caption[1].startswith("Click a card, or press 1, 2 or 3")


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("how", ["click", "digit", "arrows", "pad"])
def test_each_person_plays_a_card_in_turn_and_the_winner_leads(robot, how, players):
    strategy(robot, *PILES[:players], people=4)
    for seat, card in enumerate(MIDDLE[:players]):
        assert robot.sight.caption[0].startswith(f"{NAMES[seat]}: ")
        assert robot.sight.statuses == ["Your turn" * (s == seat) for s in range(players)]
        if how == "click":
            robot.tap(card)
        elif how == "pad":
            robot.push("DPAD_LEFT", "DPAD_LEFT", "A", pad=seat)
        else:
            robot.press(*["2"] if how == "digit" else ["right", "right", "return"])
        robot.until(lambda: robot.dealer.question or robot.frame.moment == "verdict")
        assert laid(robot) == MIDDLE[: seat + 1]
    robot.settle()
    assert robot.sight.counts == [0, players, 0, 0][:players]
    assert hands(robot)[:2] == ["3S 5S KS", "2D 4D QD"]
    assert robot.sight.caption[0] == "Owl: Pick a card to lead"


def test_a_rival_answers_and_then_leads_after_a_look_at_the_battle(robot):
    strategy(robot, *PILES[:2])
    robot.press("2")
    robot.until(lambda: robot.frame.moment == "verdict")
    robot.wait(1)
    assert (laid(robot), robot.sight.caption[0]) == (["9S", "10D"], "Ten beats nine")
    robot.settle()
    assert (laid(robot), robot.sight.counts) == (["2D"], [0, 2])
    assert robot.sight.caption[0] == "Your answer to the two"
    assert "Battle 2 · 4 cards to go" in robot.sight.words


def test_a_persons_win_is_seen_and_the_table_is_clear_before_they_are_asked_to_lead(robot):
    strategy(robot, *PILES[:2])
    robot.press("3")
    robot.until(lambda: robot.frame.moment == "verdict")
    robot.wait(1)
    assert laid(robot) == ["KS", "4D"]
    assert robot.sight.caption == ["King beats four", "Fox takes two cards"]
    robot.until(lambda: "Pick a card to lead" in robot.sight.caption, frame=0.02)
    assert robot.sight.laid[1] == "" and laid(robot) == []


def test_a_lone_persons_hand_is_large_at_the_bottom_and_the_rivals_is_at_the_top(robot):
    strategy(robot, *PILES[:2])
    mine, theirs = (robot.sight.faces[code].rect for code in MIDDLE[:2])
    assert mine.top > 450 and theirs.bottom < 240 and mine.h > 1.3 * theirs.h


@pytest.mark.parametrize("players", [3, 4])
def test_at_a_bigger_table_the_turn_goes_clockwise_and_the_choosers_hand_is_large(robot, players):
    strategy(robot, *PILES[:players], people=players)
    middle, bearings = pygame.Vector2(robot.sight.icon("again").rect.center), []
    for seat in range(players):
        own, *later = (robot.sight.faces[code].rect for code in MIDDLE[seat:players])
        assert own.w > 110 and all(own.h > 1.25 * it.h for it in later)
        bearings.append((own.center - middle).as_polar()[1])
        play(robot, "1")
    turns = [(bearing - bearings[0]) % 360 for bearing in bearings]  # clockwise, as y runs down
    assert turns == sorted(turns)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_in_large_print_no_card_of_a_hand_covers_anothers_number(robot, players):
    robot.settings.large_print = True
    strategy(robot, *PILES[:players])
    for one, other in combinations(robot.sight.faces.values(), 2):
        assert not one.rect.scale_by(0.7).colliderect(other.rect.scale_by(0.86))


def test_won_cards_go_to_a_heap_apart_from_the_pile(robot):
    def stacks():
        return {round(mark.rect.centerx / 30) for mark in robot.sight.home(0).cards[:-3]}

    strategy(robot, *PILES[:2])
    before = stacks()
    play(robot, "3")
    assert len(stacks() - before) == 1 and robot.sight.counts == [2, 0]


@pytest.mark.parametrize(
    ("peace", "prompt"),
    [
        (False, "Your answer to the ten"),
        (True, "Your answer to the nine"),
    ],
)
def test_the_third_to_play_is_told_of_the_best_card_so_far(robot, peace, prompt):
    strategy(robot, *PILES[:3], people=3, peace=peace)
    play(robot, "2", "2")
    assert robot.sight.caption[0] == f"Bear: {prompt}"


def test_no_stray_press_or_click_plays_a_card(robot):
    match = strategy(robot, *PILES[:2])
    robot.press("4", "0", "z")
    robot.hold("space")
    robot.tap("10D", robot.sight.pile(0))
    robot.click((480, 300))
    robot.wait(3, frame=0.5)
    assert (match.actions, robot.sight.under("glow")) == (0, ["3S"])


def test_a_held_digit_or_a_press_made_early_plays_no_second_card(robot):
    match = strategy(robot, *PILES[:2])
    robot.hold("3")
    robot.press("space", "space", "1")
    robot.wait(6, frame=0.3)
    assert match.choices == ["play KS", "play 4D"]


def test_nobodys_key_or_pad_plays_anothers_card(robot):
    match = strategy(robot, *PILES[:2], people=2)
    robot.push("DPAD_RIGHT", pad=0)
    robot.push("DPAD_RIGHT", "A", "X", pad=1)
    robot.press("p", "space")
    assert match.actions == 0
    play(robot, "q")
    assert laid(robot) == ["3S"]


def test_the_card_that_is_pointed_at_rises_and_glows(robot):
    strategy(robot, *PILES[:2])
    before = robot.sight.faces["KS"]
    assert robot.sight.under("glow") == []
    robot.point_at(before)
    assert robot.sight.under("glow") == ["KS"]
    assert robot.sight.faces["KS"].rect.y < before.rect.y


def test_a_war_is_fought_from_the_pile_at_a_press(robot):
    strategy(robot, "9S 3S 2S 4S KS 2H 3H", "9D 5D 6D 7D 8D 2C 3C", people=2)
    play(robot, "3", "3")
    assert (robot.sight.caption[0], robot.sight.statuses) == ("WAR!", ["Key Q", "Key P"])
    play(robot, "space")
    assert (hands(robot), robot.sight.counts) == (["2S 2H 3S", "2C 5D 6D"], [6, 0])


@pytest.mark.parametrize("how", ["click", "1", "space"])
def test_the_last_card_is_played_by_a_click_on_it_or_its_number_or_any_flip(robot, how):
    strategy(robot, "AS KS", "2D 3D")
    play(robot, "1")
    assert robot.sight.statuses[0] == "Space or click"
    robot.tap("AS") if how == "click" else robot.press(how)
    robot.settle()
    assert {"Fox wins!", "The piles have run out, and the most cards win"} < set(robot.sight.words)


@pytest.mark.parametrize(
    ("piles", "keys", "card", "words"),
    [
        (["9S KS", "10D AD"], "1", "10D", "Play the ten of diamonds. Owl takes two cards."),
        (["9S KS", "2D QD"], "2", "2D", "Play the two of diamonds. Fox takes two cards."),
        (["2S KS", "9D 10D"], "", "2S", "Play the two of spades. Expect the nine of diamonds"),
    ],
    ids=["win", "throw", "lead"],
)
def test_a_hint_points_at_a_card_and_says_what_follows_and_enter_takes_it(
    robot, piles, keys, card, words
):
    match = strategy(robot, *piles, people=2)
    play(robot, *keys)
    robot.tap(":hint")
    assert robot.sight.caption[1].startswith(words) and robot.sight.under("glow") == [card]
    assert match.actions == len(keys)
    play(robot, "return")
    assert card in laid(robot)


def test_a_continued_game_has_the_card_that_was_led_and_asks_for_the_answer(robot):
    strategy(robot, *PILES[:2])
    play(robot, "2")
    robot.tap(":pause", "Title screen", "Continue")
    robot.settle()
    assert (laid(robot), hands(robot)) == (["2D"], ["3S 5S KS", "4D QD"])
    assert robot.sight.caption[0] == "Your answer to the two"


def test_a_digit_still_plays_its_card_after_being_offered_as_a_seats_key(robot):
    robot.tap("Options", "Keys and pads", "The seat on the right")
    robot.press("1")
    match = strategy(robot, *PILES[:2])
    robot.press("1")
    assert match.choices[:1] == ["play 3S"]


def test_a_last_tie_is_explained_and_an_empty_pile_is_not_lit_like_a_card(robot):
    strategy(robot, "KS 4S", "2D 4D")
    play(robot, "2")
    glows = [mark for mark in robot.sight.of("art") if mark.what == "glow"]
    assert (len(glows), robot.sight.under("glow")) == (
        2,
        ["4S", "KS"],
    )  # to play, and the last winner
    robot.press("space")
    told = "No cards are left to break the tie, so nobody gets these"
    robot.until(lambda: told in robot.sight.words)
    robot.until(lambda: "Fox wins!" in robot.sight.words)
    robot.wait(1.5)
    assert list(robot.sight.faces) == ["4S", "4D"]
