"""Changing a profile's name and picture, and removing it."""

import pygame
import pytest
from helpers import play, seated, stacked
from visiting import faces, game, keep, name_family, tap_faces, waiting, watch_to_the_end

from war_game.family.players import Player


def open_profile(robot, name):
    """Whoever it is takes the first seat, unless they have it already."""
    robot.tap("Choose a game")
    robot.click("seat 0")
    robot.tap(name)
    robot.click("seat 0")
    robot.tap("Profile")


def rename(robot, text):
    robot.tap("Change the name")
    robot.press("backspace")
    robot.type(text)
    robot.press("return")


def shown_name(robot):
    assert robot.screen == "Profile"
    return robot.sight.words[1]


def to_title(robot):
    while robot.screen != "Title":
        robot.tap(":back")


def test_a_child_is_named_from_her_seat_in_one_click(robot):
    robot.tap("Choose a game", "Fox")
    robot.type("Ann")
    robot.press("return")
    assert (robot.screen, robot.settings.setup.players[0].name) == ("Choose", "Ann")


def test_a_face_that_is_somebody_elses_cannot_be_taken_until_none_is_free(robot):
    name_family(robot, "Ann", "Bo")
    open_profile(robot, "Ann")
    robot.tap("Owl")
    assert robot.sight.portraits[0] == "fox-glad"
    name_family(robot, "Ann", *"BCDEFGHIJKL")
    robot.family.people += (Player("twin", "fox", "Twin"),)
    robot.tap("Owl")
    assert robot.sight.portraits[0] == "owl-glad"


def test_a_name_is_typed_tapped_and_erased_and_kept_only_when_done(robot):
    open_profile(robot, "Fox")
    robot.tap("Change the name", "J", "O", "Space", "B")
    robot.type("oo ")
    robot.press("backspace", "backspace", "space")
    assert robot.sight.words[1] == "Jo Bo"
    robot.press("return")
    robot.tap("Change the name")
    robot.type("Nobody")
    robot.press("escape")
    assert shown_name(robot) == "Jo Bo"
    robot.tap(":back", ":back", "Deal")
    assert "Jo Bo" in robot.sight.words


def test_typing_replaces_an_old_name_unless_it_is_clicked_first(robot):
    open_profile(robot, "Fox")
    for keys, name in [(["A", "N"], "An"), (["B", "O"], "Bo"), (["Bo", "B"], "Bob"), ([], "Bob")]:
        robot.tap("Change the name", *keys, "Done")
        assert shown_name(robot) == name
    robot.tap("Change the name")
    robot.type(" Cy")
    assert robot.sight.words[1] == "Cy"


def test_a_name_past_the_limit_is_told_so(robot):
    open_profile(robot, "Fox")
    robot.tap("Change the name")
    robot.type("ж" * 21)
    assert robot.sight.words[1:3] == ["ж" * 20, "At most 20 letters"]


def test_the_name_is_the_pictures_until_one_is_typed_and_again_when_it_is_erased(robot):
    open_profile(robot, "Fox")
    robot.tap("Lion")
    assert (shown_name(robot), robot.sight.portraits[0]) == ("Lion", "lion-glad")
    rename(robot, "Ann")
    robot.tap("Pig")
    assert (shown_name(robot), robot.sight.portraits[0]) == ("Ann", "pig-glad")
    rename(robot, " ")
    assert shown_name(robot) == "Pig"


def test_her_records_and_her_unfinished_game_follow_a_new_name_and_picture(robot, home):
    keep(robot, game("fox JC", 0), game("fox JC", 1))
    stacked(robot, "AS 2S 3S", "KD 4D 5D")
    play(robot, "space")
    robot.press("escape")
    open_profile(robot, "Fox")
    rename(robot, "Ann")
    robot.tap("Panda")
    to_title(robot)
    assert waiting(robot) == [["panda", "JC"]]
    robot.tap("Records")
    listing = robot.sight.beside("PLAYER")
    assert (listing.words[3:6], listing.of("face")[0].what) == (["Ann", "2", "1"], "panda-calm")
    robot.tap(":back", "Continue")
    assert (faces(robot.sight), robot.table.match.game.battles) == (["panda", "JC"], 1)
    assert "Ann" in robot.sight.words


def test_removing_asks_first_and_enter_keeps_her(robot):
    name_family(robot, "Ann", "Bo")
    open_profile(robot, "Bo")
    robot.tap("Remove")
    assert robot.sight.words[0] == "Remove Bo?"
    robot.press("return")
    assert (shown_name(robot), len(robot.family.people)) == ("Bo", 2)


def test_whoever_is_removed_loses_her_seat_line_and_games_and_others_keep_theirs(robot, home):
    name_family(robot, "Ann", "Bo")
    keep(robot, game("fox owl", 0), game("fox owl", 1))
    for people in (1, 2):
        stacked(robot, "AS 2S 3S", "KD 4D 5D", people=people)
        play(robot, "space")
    robot.settings.setup = seated(people=2, players=3)
    robot.press("escape")
    open_profile(robot, "Bo")
    robot.tap("Remove")
    robot.hold_down("Hold to remove")
    assert (robot.screen, faces(robot.sight)) == ("Choose", ["fox", "JC"])
    robot.tap(":back")
    assert waiting(robot) == [["fox", "JC"]] and "Continue" in robot.sight.words
    robot.tap("Records")
    assert robot.sight.beside("PLAYER").words[3:] == ["Ann", "2", "1"]
    robot.tap(":back", "Choose a game")
    tap_faces(robot, "JC")
    assert "Owl" in robot.sight.words and "Bo" not in robot.sight.words


def test_when_the_only_person_is_removed_a_new_one_with_no_past_has_the_seat(robot, home):
    name_family(robot, "Ann")
    keep(robot, game("fox JC", 0))
    open_profile(robot, "Ann")
    robot.tap("Remove")
    robot.hold_down("Hold to remove")
    assert "Ann" not in robot.sight.words and robot.settings.setup.people == [0]
    robot.tap(":back", "Records")
    assert robot.sight.beside("PLAYER").words[3:] == ["The Archer", "1", "0"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (("Sam", "Sam", "Sam 2", " Sam "), ("Sam", "Sam 2", "Sam 2 2", "Sam 3")),
        (("i" * 20,) * 4, tuple("i" * 20 + end for end in ("", " 2", " 3", " 4"))),
        (("", " ", "\u200b", "\u0301"), ("Fox", "Owl", "Bear", "Cat")),
        (("Zoe\u0308", "a\0b\nc", "i" * 99, "Ελένη"), ("Zoë", "ab c", "i" * 22, "Ελένη")),
        (("<b>", "\"'{0}%s", "../../x", "§"), ("<b>", "\"'{0}%s", "../../x", "§")),
    ],
)
def test_any_name_is_only_text_from_the_table_to_the_records(robot, typed, shown):
    """Namesakes are numbered, and in the same way everywhere."""
    name_family(robot, *typed)
    robot.deal(seated(people=4, players=4, battle_limit=1), 1)
    assert tuple(words for words in robot.sight.words if words in shown) == shown
    watch_to_the_end(robot)
    robot.tap(":chart")
    assert set(shown) < set(robot.sight.words)
    robot.tap(":back", ":home", "Records")
    listed = robot.sight.beside("PLAYER").words[3::3]
    assert sorted(listed) == sorted(shown)


def test_an_input_methods_unfinished_text_is_shown_but_is_no_part_of_the_name(robot):
    open_profile(robot, "Fox")
    robot.tap("Change the name")
    robot.type("Li ")
    robot.post(pygame.TEXTEDITING, text="ming", start=4, length=0)
    assert robot.sight.words[1] == "Li ming"
    robot.type("M")
    robot.press("return")
    assert shown_name(robot) == "Li M"


def test_a_prize_face_is_worn_over_the_usual_one_which_nobody_else_can_take(robot):
    robot.family.people = Player(), Player("owl", "owl")
    robot.family.climbed["fox"] = 3
    open_profile(robot, "Fox")
    robot.tap("Tiger")
    assert (robot.family.people[0].face, robot.family.people[0].usual_face) == ("tiger", "fox")
    robot.press(*["escape"] * 3)
    open_profile(robot, "Owl")
    robot.tap("Fox")
    assert robot.family.people[1].face == "owl"
