"""Taking and playing prisoners, at one press a battle."""

import pygame
import pytest
from helpers import EASY, play, stacked

PLAY = "Flip on, or click your prisoner: if it loses, your top card goes too"
KING_THIRD = "9S 10S AS 8S 7S 6S", "2D 3D KD 4D 5D 2H"  # the first card that Normal would take


def prisoners(robot):
    return ["".join(robot.sight.home(seat).faces) for seat in range(len(robot.sight.plates))]


def glowing(robot):
    return set(robot.sight.home(0).under("glow"))


def take(rank):
    return f"Flip on, or click the {rank} to keep it as a prisoner"


def next_flip(robot):
    robot.until(lambda: robot.frame.moment == "verdict")
    return list(robot.sight.field.faces)


@pytest.fixture
def taking(robot):
    """The first seat has won with an Ace, and may take the five, the King or the nine."""
    piles = "AS 2S 3S 4S", "5D 6D 7D 8D", "KH 2H 3H 4H", "9C 2C 3C 4C"
    stacked(robot, *piles, prisoners=True)
    play(robot, "space")


@pytest.fixture
def choosing(robot, taking):
    play(robot, "return")


@pytest.mark.parametrize("holding", [False, True])
def test_a_battle_is_one_press_with_a_prisoner_or_without(robot, holding):
    stacked(robot, *EASY, prisoners=True)
    play(robot, "space", *["right", "return"] * holding)
    for laid in (["KS", "3D"], ["QS", "4D"], ["JS", "5D"]):
        play(robot, "space")
        assert robot.sight.laid == laid
    assert (prisoners(robot), robot.sight.counts) == (["2D" * holding, ""], [11, 3])


def test_won_cards_rest_under_their_verdict_and_the_winner_is_never_grey(robot, taking):
    assert robot.sight.caption == ["Ace is highest", take("King")]
    assert robot.sight.counts == [7, 3, 3, 3]
    for key in ("right", "right", "h", "return"):
        robot.press(key)
        for _ in range(4):
            field = robot.sight.field
            assert field.under("glow") == ["AS"] and "AS" not in field.under("shade")
            robot.wait(0.2, frame=0.2)


def test_the_best_card_is_pointed_at_and_the_arrows_go_round_the_offer(robot, taking):
    assert robot.sight.caged == ["KH"]
    for key, pointed in [("right", "9C"), ("right", "5D"), ("left", "9C"), ("left", "KH")]:
        robot.press(key)
        assert robot.sight.caged == [pointed]
    robot.point_at(robot.sight.faces["5D"])
    assert robot.sight.caged == ["5D"]
    play(robot, "return")
    assert (prisoners(robot), robot.sight.counts) == (["5D", "", "", ""], [7, 3, 3, 3])


def test_a_click_takes_a_won_card_and_does_not_flip(robot, taking):
    robot.tap("9C")
    robot.wait(5, frame=1)
    assert robot.sight.caption == ["Fox keeps the nine as a prisoner", PLAY]
    assert (prisoners(robot)[0], robot.sight.laid) == ("9C", ["AS", "5D", "KH", ""])


@pytest.mark.parametrize("how", ["pile", "felt", "space", "q", "pad"])
def test_flipping_on_declines_a_prisoner(robot, taking, how):
    if how in ("space", "q"):
        robot.press(how)
    elif how == "pad":
        robot.push("A")
    else:
        robot.tap("AS")  # her own card cannot be taken, and a click on it is no flip
        robot.wait(1)
        assert robot.sight.caption[1] == take("King")
        robot.tap(robot.sight.pile(0)) if how == "pile" else robot.click((480, 70))
    assert (next_flip(robot), prisoners(robot)[0]) == (["2S", "6D", "2H", "2C"], "")


@pytest.mark.parametrize(
    ("how", "card"), [("click", "KH"), ("return", "KH"), ("pile", "2S"), ("space", "2S")]
)
def test_choosing_counts_as_the_press_for_the_flip(robot, choosing, how, card):
    if how in ("return", "space"):
        robot.press(how)
    else:
        robot.tap("KH" if how == "click" else robot.sight.pile(0))
    assert next_flip(robot) == [card, "6D", "2H", "2C"]


@pytest.mark.parametrize("how", ["click", "arrows"])
def test_the_prisoner_can_be_played_straight_from_the_next_spoils(robot, how):
    stacked(robot, *EASY, prisoners=True)
    play(robot, "space", "right", "return", "space")
    if how == "click":
        robot.tap("2D")
    else:
        robot.press("left")
        assert (robot.sight.caged, "2D" in glowing(robot)) == ([], True)
        robot.press("return")
    assert next_flip(robot) == ["2D", "4D"]


def test_a_held_key_stops_only_where_normal_would_take_or_play(robot):
    stacked(robot, *KING_THIRD, prisoners=True)
    robot.hold("space")
    robot.wait(10, frame=0.2)
    assert (robot.sight.laid, robot.sight.caged) == (["AS", "KD"], ["KD"])
    robot.tap("KD")
    robot.wait(5, frame=0.2)
    assert (robot.sight.caption[1], prisoners(robot)) == (PLAY, ["KD", ""])


def test_only_a_take_that_normal_would_make_is_invited(robot):
    stacked(robot, "AS AH AC 2S", "JD KD QD 3D", prisoners=True)
    for said, caged, key in [
        ("Fox takes two cards", [], "return"),  # which flips on
        ("Flip on, or click the King to keep it as a prisoner", ["KD"], "return"),
    ]:
        play(robot, *["space"] * (not caged))
        assert (robot.sight.caption[1], robot.sight.caged) == (said, caged)
        play(robot, key)
    assert prisoners(robot) == ["KD", ""]


def test_a_held_key_runs_past_a_poor_prisoner(robot):
    stacked(robot, *EASY, prisoners=True)
    play(robot, "space", "right", "return")
    robot.hold("space")
    robot.until(lambda: robot.frame.moment == "end", frame=0.2)
    assert prisoners(robot) == ["2D", ""]


@pytest.mark.parametrize(("card", "laid"), [("KD", ["AS", "KD"]), ("JD", ["9S", "4D"])])
def test_a_press_made_during_a_flip_passes_over_only_poor_spoils(robot, card, laid):
    stacked(robot, "AS 9S 8S", f"{card} 4D 5D", prisoners=True)
    robot.press("space", "space")
    robot.wait(5, frame=0.5)
    assert robot.sight.laid == laid


def test_autoplay_waits_where_normal_would_act_unless_it_may_choose(robot):
    stacked(robot, *KING_THIRD, prisoners=True)
    robot.press("g")
    robot.wait(10, frame=1)
    assert robot.sight.caption == ["Ace beats King", take("King")]
    robot.tap(":wand")
    robot.wait(0.3)
    assert robot.sight.caption[0] == "Fox keeps the King as a prisoner"
    assert robot.sight.is_lit(":wand")
    robot.press("c")
    robot.wait(10, frame=1)
    assert robot.sight.caption[1] == PLAY


def test_choices_are_made_for_a_person_as_normal_would(robot):
    stacked(robot, "AS 2S 3S", "9D 6D 7D", prisoners=True)  # Easy and Hard would take a nine
    robot.press("g", "c")
    robot.until(lambda: "6D" in robot.sight.faces)
    assert prisoners(robot) == ["", ""]


def test_a_question_takes_the_focus_from_the_buttons(robot):
    stacked(robot, "AS 2S 3S", "KD 6D 7D", prisoners=True)
    play(robot, "up", "space", "return")
    assert prisoners(robot)[0] == "KD"


@pytest.mark.parametrize(("level", "kept"), [("normal", ""), ("hard", "5S")])
def test_a_rival_plays_at_its_level(robot, level, kept):
    stacked(robot, "5S 2S", "AD 4D", prisoners=True, level=level)
    play(robot, "space")
    assert robot.sight.statuses[1] == level.capitalize()
    assert prisoners(robot) == ["", kept]


# Among several people


def test_nobodys_press_answers_for_another(robot):
    match = stacked(robot, "KS 2S", "AD 4D", people=2, prisoners=True)
    play(robot, "space", "q", "space", "z")
    robot.tap(robot.sight.pile(0))
    robot.click((100, 300))
    robot.wait(5, frame=1)
    assert (robot.sight.caption[1], match.choices) == ("Owl: " + take("King"), [])
    assert robot.sight.statuses == ["Ready", "Key P"]
    robot.press("p")
    assert (next_flip(robot), prisoners(robot)) == (["2S", "4D"], ["", ""])


def test_each_pad_is_one_persons(robot):
    stacked(robot, "KS 2S", "AD 4D", people=2, prisoners=True)
    robot.push("A", pad=40)
    robot.settle()
    assert robot.sight.laid == ["#", ""]
    robot.push("A", pad=41)
    robot.settle()
    robot.push("X", "A", pad=40)
    robot.wait(2, frame=1)
    assert robot.sight.caged == ["KS"]
    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=40)
    robot.push("X", pad=41)
    robot.settle()
    assert prisoners(robot) == ["", "KS"]


@pytest.fixture
def both_hold_one(robot):
    """Fox has the nine and speaks first. Owl has the two."""
    stacked(robot, "AS 2S 3S 4S 5S", "9D KD 6D 7D 8D", people=2, prisoners=True)
    play(robot, "space", "right", "return", "q", "p", "right", "return")


def test_a_prisoner_that_is_clicked_out_of_turn_is_played_in_turn(robot, both_hold_one):
    robot.tap("2S")
    robot.wait(2, frame=1)
    assert prisoners(robot) == ["9D", "2S"]
    robot.press("q")
    assert next_flip(robot) == ["3S", "2S"]


def test_a_press_is_dropped_when_a_prisoner_is_then_declared(robot, both_hold_one):
    play(robot, "p", "return")
    robot.wait(5, frame=1)
    assert robot.sight.caption[1] == "Next, Fox plays the prisoner: the nine"
    assert robot.sight.statuses == ["Ready", "Key P"]
    robot.press("p")
    assert next_flip(robot) == ["9D", "6D"]


# Hints, and captions


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("5H", "flip on, as nothing here is worth taking"),
        ("KH", "take the King of hearts, which is safer as a prisoner"),
    ],
)
def test_a_hint_recommends_only_what_the_table_offers_and_does_not_take_it(robot, card, words):
    stacked(robot, "AS 2S 3S", "4D 6D 7D", f"{card} 2H 3H", prisoners=True)
    play(robot, "space")
    offered = robot.sight.caged
    play(robot, "left")
    robot.tap(":hint")
    assert (robot.sight.caption[1], robot.sight.caged) == (f"Hint: {words}", offered)
    assert offered == [card] * ("take the" in words)
    assert prisoners(robot) == ["", "", ""]


def test_a_hint_lights_only_the_pile_or_the_prisoner(robot):
    stacked(robot, "AS 2S 3S 6S", "5D 4D 6D 7D", prisoners=True)
    play(robot, "space", "right", "return")
    assert (prisoners(robot), glowing(robot)) == (["5D", ""], {"#", "5D"})
    robot.press("h")
    assert robot.sight.caption[1] == "Hint: flip on, and keep your prisoner for later"
    assert glowing(robot) == {"#"}


def test_a_knock_outs_banner_does_not_hide_a_hint(robot):
    stacked(robot, "2S AS", "3D KD", "9H 5H", prisoners=True)
    play(robot, "space", "space", "return")
    assert "OUT" in robot.sight.words
    robot.press("h")
    assert "Hint: " in robot.sight.caption[-1]


def test_the_last_calls_banner_does_not_hide_a_hint(robot):
    stacked(robot, "AS 2S 3S", "KD 2D 3D", prisoners=True, minutes=3)
    play(robot, "space", "return")
    robot.wait(200, frame=50)
    robot.settle()
    robot.press("h")
    assert "Hint: " in robot.sight.caption[-1]


def test_the_caption_explains_the_cards_on_show_and_says_that_a_prisoner_comes_next(robot):
    stacked(robot, "KS QS JS 9S", "AD 4D 3D 2D", prisoners=True)
    play(robot, "space")
    assert robot.sight.caption == [
        "Ace beats King",
        "Next, the Archer plays the prisoner: the King",
    ]


def test_a_forfeited_card_lies_below_the_one_that_lost_and_is_counted(robot):
    stacked(robot, "AS 2S 3S 6S", "4D KD 5D 7D", prisoners=True)
    play(robot, "space", "right", "return", "return")
    faces = robot.sight.faces
    assert faces["2S"].ink.top > faces["4D"].ink.bottom
    assert robot.sight.caption[1] == "The Archer takes three cards" and "+3" in robot.sight.words
