"""The review, walked through on the table, and practice from one of its positions."""

import pytest
from helpers import play, restarted, seated
from visiting import by_chance, leave_to_normal

from war_game.family.players import Player
from war_game.games.court import court_setup
from war_game.games.setup import ready_made
from war_game.rules import card
from war_game.rules.state import State
from war_game.ui.kit import theme

HANDS = {"turn_up": "from_hand", "one_pass": True}


@pytest.fixture
def reviewed(robot, monkeypatch):
    """Fox and Owl play these cards. The review deals again, and so needs the same hands."""

    def review(hands, *cards):
        monkeypatch.setattr(
            "war_game.rules.game.State",
            lambda rules, *dealt: State(
                rules, [map(card, h.split()) for h in hands], (), dealt[-1]
            ),
        )
        robot.deal(seated(people=2, **HANDS), 0)
        robot.settle()
        for code in cards:
            robot.tap(code)
            robot.settle()
        while robot.screen != "Result":
            play(robot, "space")
        open_review(robot)

    return review


def open_review(robot):
    robot.tap("Review")
    robot.until(lambda: robot.app.scene.at_rest)


def said(robot):
    robot.wait(0.4)
    words = robot.sight.words
    at = next(place for place, it in enumerate(words) if it.startswith("Battle "))
    return words[at : at + 2]


def chances(robot):
    """The tags that are chances, from left to right, each with its colour."""
    sight, colours = robot.sight, {theme.GOLD: "best", theme.WARNING: "mistake", theme.IVORY: ""}
    tags = [it for it in sight.of("words") if it.what.endswith("%") and it.colour == theme.INK]
    grounds = [it for it in sight.of("box") if it.colour in colours]
    return [
        f"{tag.what} {colours[ground.colour]}".strip()
        for tag in sorted(tags, key=lambda tag: tag.rect.x)
        for ground in grounds
        if ground.rect.collidepoint(tag.rect.center)
    ]


def test_a_mistake_is_marked_and_every_card_has_its_exact_chance(robot, reviewed):
    """Only the Queen wins a second battle for Owl, whose Ace must be kept for the King."""
    reviewed(("JS KS 9S", "QD AD 2D"), "JS", "2D", "9S", "AD")
    assert robot.sight.pictures.count("icons/cross") == 2  # one leaves, and one is the mistake
    robot.tap("Next mistake")
    assert said(robot) == [
        "Battle 2: Owl played the Ace of diamonds",
        "A mistake: the Queen of diamonds was better. Owl takes two cards.",
    ]
    assert chances(robot) == ["100% best", "0% mistake"]
    assert "Chance of winning: exact, against the best play" in robot.sight.words


def test_a_choice_that_is_as_good_as_the_best_is_no_mistake(robot, reviewed):
    reviewed(("AS KS QS", "2D 3D 4D"), "AS", "4D", "KS", "3D")
    assert robot.sight.is_idle("No mistakes")
    assert said(robot)[1] == "Every card was as good. Fox takes two cards."
    assert chances(robot) == ["100% best"] * 3


@pytest.mark.parametrize("by", ["keys", "mouse", "pad"])
def test_it_is_walked_both_ways_and_stops_at_its_ends(robot, reviewed, by):
    reviewed(("JS KS 9S", "QD AD 2D"), "JS", "2D", "9S", "AD")
    walked = []
    for way in "left", "right", "right", "right", "right", "left":
        if by == "mouse":
            robot.tap(":next" if way == "right" else ":back")
        else:
            robot.press(way) if by == "keys" else robot.push(f"DPAD_{way.upper()}")
        walked.append(said(robot)[0].split()[5])
    assert walked == ["Jack", "two", "nine", "Ace", "Ace", "nine"]


def test_estimates_are_marked_as_such_and_the_ending_is_exact(robot):
    robot.deal(ready_made("strategy"), 4)
    robot.settle()
    while robot.screen != "Result":
        play(robot, "1" if robot.dealer.question else "space")
    open_review(robot)
    assert [it[0] for it in chances(robot)] == ["≈"] * 3
    assert "Chance of winning: an estimate" in robot.sight.words
    assert "Answer" in robot.sight.words


def test_practice_starts_from_the_same_cards_survives_a_restart_and_earns_nothing(robot, home):
    with by_chance(2):
        robot.deal(court_setup(Player(), "JC"), None)
    robot.settle()
    play(robot, "1")
    robot.tap(":pause", "Resign", "Resign")
    robot.settle()
    open_review(robot)
    cards = set(robot.sight.faces)
    robot.tap("Try from here")
    robot.settle()
    assert set(robot.sight.faces) == cards
    assert "The court · Practice, which earns nothing" in robot.sight.words
    assert restarted(robot).match.practice
    while robot.screen != "Result":
        play(robot, *(["h", "return"] if robot.dealer.question else ["space"]))
    assert {"Fox wins!", "Practice, which earns nothing"} < set(robot.sight.words)
    restarted(robot)
    assert (robot.family.climbed, (home / "records.jsonl").read_text().count("\n")) == ({}, 1)


@pytest.mark.parametrize("how", ["resigning at once", "leaving it to the computer", "prisoners"])
def test_without_a_card_that_a_person_chose_there_is_no_review(robot, how):
    robot.deal(seated(prisoners=True, battle_limit=3) if how == "prisoners" else seated(**HANDS), 4)
    robot.settle()
    robot.tap(":pause", "Resign", "Resign") if "once" in how else leave_to_normal(robot)
    robot.until(lambda: robot.screen == "Result")
    assert "Review" not in robot.sight.words
