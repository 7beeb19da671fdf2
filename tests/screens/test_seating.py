"""Seating people and rivals by tapping their faces."""

import pytest
from helpers import play, seated, stacked
from visiting import faces, name_family, portrait, tap_faces

from war_game.family.players import ANIMALS, COURT, Player, rival
from war_game.numbers.learner import Learner
from war_game.ui.kit.routes import Go


@pytest.fixture(autouse=True)
def _choose(robot):
    robot.tap("Choose a game")


def test_twelve_animals_and_twelve_rivals_are_on_offer_each_with_a_name_of_its_own(robot):
    tap_faces(robot, "JC")
    sight, court = robot.sight, {rank + suit for rank in "JQK" for suit in "CDHS"}
    assert len(set(faces(sight)) - court) == 12 and court < set(faces(sight))
    under = [sight.within(mark.rect.move(0, 40)).words for mark in sight.of("face")]
    assert len({name for [name] in under}) == 24
    assert set(faces(sight.beside("THE COMPUTER PLAYS THESE"))) == court
    assert set(faces(sight.beside("PEOPLE"))) == set(ANIMALS)


def test_a_tapped_animal_sits_down_as_a_person_named_after_it(robot):
    tap_faces(robot, "JC", "frog")
    assert (robot.screen, faces(robot.sight)) == ("Choose", ["fox", "frog"])
    robot.tap("Deal")
    assert robot.table.match.setup.people == [0, 1]
    assert {"Fox", "Frog"} < set(robot.sight.words)


def test_a_tapped_court_figure_sits_down_as_a_rival(robot):
    tap_faces(robot, "JC", "QS", "fox", "KH")
    robot.tap("Deal")
    assert (faces(robot.sight), robot.table.match.setup.people) == (["KH", "QS"], [])


def test_the_same_face_is_the_same_person_when_she_sits_down_again(robot):
    tap_faces(robot, "fox", "owl")
    owl = robot.settings.setup.players[0]
    tap_faces(robot, "owl", "cat", "JC", "owl")
    assert robot.settings.setup.players[1] == owl
    assert [person.face for person in robot.family.people] == ["fox", "owl", "cat"]


def test_looking_and_going_back_changes_nothing_and_makes_no_profile(robot):
    tap_faces(robot, "fox")
    robot.tap(":back")
    assert (faces(robot.sight), len(robot.family.people)) == (["fox", "JC"], 1)


def test_somebody_who_has_another_seat_changes_places(robot):
    tap_faces(robot, "JC", "fox")
    assert faces(robot.sight) == ["JC", "fox"]


def test_seats_are_added_up_to_four_and_emptied_down_to_two(robot):
    for face in ("owl", "KS"):
        robot.tap(":plus")
        tap_faces(robot, face)
    assert faces(robot.sight) == ["fox", "JC", "owl", "KS"]
    assert "icons/plus" not in robot.sight.pictures
    for face in ("JC", "fox"):
        tap_faces(robot, face)
        robot.tap("Nobody")
    assert (faces(robot.sight), robot.settings.setup.rules.players) == (["owl", "KS"], 2)
    tap_faces(robot, "owl")
    assert "Nobody" not in robot.sight.words


def test_a_new_seat_cannot_go_to_somebody_who_has_one(robot):
    robot.tap(":plus")
    assert {m.what for m in robot.sight.of("face") if m.colour} == {"fox-calm", "JC-calm"}
    tap_faces(robot, "fox", "JC")
    assert (robot.screen, robot.settings.setup.rules.players) == ("PlayerPicker", 2)


def test_a_rivals_level_is_chosen_at_its_seat_and_a_person_has_none(robot):
    tap_faces(robot, "JC")
    robot.tap("Hard")
    assert robot.sight.is_lit("Hard")
    robot.tap(":back")
    assert robot.settings.setup.players[1] == rival("JC", "hard")
    tap_faces(robot, "fox")
    assert "Hard" not in robot.sight.words


def test_a_rival_who_changes_places_keeps_its_level(robot):
    robot.settings.setup = seated(level="hard")
    tap_faces(robot, "fox", "JC")
    assert robot.settings.setup.players == (rival("JC", "hard"), Player())


def test_a_face_stays_in_its_place_when_it_becomes_a_profile_or_is_renamed(robot):
    tap_faces(robot, "fox")
    places = {face: portrait(robot.sight, face).rect for face in (*ANIMALS, *COURT)}
    name_family(robot, "Zed", "Ann")
    tap_faces(robot, "pig", "pig")
    assert {face: portrait(robot.sight, face).rect for face in places} == places


def test_in_a_family_of_more_than_sixteen_the_last_can_be_seated_and_is_found_again(robot):
    cousins = [Player(f"C{n}", "mouse", f"C{n}") for n in range(5)]
    robot.family.people += (*cousins, Player("pa", "mouse", "Pa"))
    tap_faces(robot, "fox")
    assert "Pa" not in robot.sight.words
    robot.tap(":next", "Pa")
    tap_faces(robot, "mouse")
    assert (robot.screen, robot.settings.setup.players[0].id) == ("PlayerPicker", "pa")
    assert "Pa" in robot.sight.words and "Fox" not in robot.sight.words


def type_at_the_seat(robot, name):
    robot.click("name 0")
    robot.type(name)
    robot.press("return")


def stars_by_name(robot):
    return {person.name: robot.family.stars(person) for person in robot.family.people}


@pytest.mark.parametrize(
    ("press", "family"),
    [("return", {"Ann": 7, "Bo": 0}), ("Ann, renamed", {"Bo": 7})],
    ids=["somebody new", "renamed"],
)
def test_typing_over_a_child_who_has_played_asks_and_enter_seats_somebody_new(robot, press, family):
    name_family(robot, "Ann")
    robot.family.learners["fox"] = Learner(stars=7)
    type_at_the_seat(robot, "Bo")
    assert (robot.sight.words[0], stars_by_name(robot)) == ("Who is Bo?", {"Ann": 7})
    robot.press(press) if press == "return" else robot.tap(press)
    assert (robot.screen, robot.settings.setup.players[0].name) == ("Choose", "Bo")
    assert stars_by_name(robot) == family


def test_typing_a_brothers_name_seats_him_with_his_own_stars(robot):
    name_family(robot, "Ann", "Bo")
    robot.family.learners |= {"fox": Learner(stars=7), "owl": Learner(stars=2)}
    type_at_the_seat(robot, "bo")
    robot.press("return")
    assert (faces(robot.sight), stars_by_name(robot)) == (["owl", "JC"], {"Ann": 7, "Bo": 2})


@pytest.mark.parametrize("past", ["a record", "a saved game", "a rung"])
def test_any_past_keeps_a_person_from_being_renamed_unasked(robot, past):
    if past == "a rung":
        robot.family.climbed["fox"] = 1
    else:
        stacked(robot, "AS KS", "2D 3D", battle_limit=1 if past == "a record" else None)
        play(robot, "space")
        robot.app.store.refresh_history()
        robot.app.follow(Go.CHOOSE)
    type_at_the_seat(robot, "Bo")
    assert robot.screen == "WhoIsIt"
