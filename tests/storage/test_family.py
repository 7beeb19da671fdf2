"""Records go by profile, and by rival and level, whoever is renamed or removed."""

import pytest
from folders import (
    between,
    change,
    companies,
    copy_samples,
    family,
    keep,
    lose_the_family,
    records,
    remove,
    standings,
    won_by,
)
from helpers import played, reopened
from senses import Robot

from war_game.family.players import Player, rival

FOX, OWL, BEAR = (Player(face, face) for face in ("fox", "owl", "bear"))
ARCHER = rival("JC")


def test_each_rival_has_a_line_for_each_level(home):
    games = [(0, "JC", "hard"), (0, "JC", "hard"), (1, "JC", "hard"), (1, "JC", "easy")]
    games += [(0, "QH", "hard")]
    keep(home, *(won_by(seat, FOX, rival(*who), prisoners=True) for seat, *who in games))
    assert standings(home) == (
        {"fox": (5, 3), "JC hard": (3, 1), "JC easy": (1, 1), "QH hard": (1, 0)},
        {("fox", "JC hard"): (2, 1), ("JC easy", "fox"): (1, 0), ("fox", "QH hard"): (1, 0)},
    )


def test_a_level_counts_with_hands_and_not_where_prisoners_has_no_effect(home):
    hard = rival("JC", "hard")
    for turn_up in ("from_hand", "sum"):
        keep(home, played(between(FOX, hard, turn_up=turn_up, prisoners=True, one_pass=True), 1))
    assert {who: games for who, (games, _) in standings(home)[0].items()} == {
        "fox": 2,
        "JC hard": 1,
        "JC": 1,
    }


def test_a_level_counts_only_where_there_are_choices(home):
    keep(home, won_by(0, FOX, rival("JC", "hard")), won_by(1, rival("JC", "easy"), FOX))
    assert standings(home) == ({"fox": (2, 2), "JC": (2, 0)}, {("fox", "JC"): (2, 0)})


def test_beating_hard_shows_in_the_records(home):
    keep(home, won_by(0, FOX, rival("JC", "hard"), prisoners=True))
    with Robot(home) as robot:
        robot.tap("Records")
        assert {"Fox", "1 – 0", "The Archer", "Hard"} <= {*robot.sight.beside("HEAD TO HEAD").words}


@pytest.mark.parametrize("name", ["Fox", "The Archer", "Computer"])
def test_somebody_who_takes_anothers_name_does_not_play_on_their_record(home, name):
    keep(home, won_by(0, FOX, ARCHER), won_by(1, Player("owl", "owl", name), ARCHER))
    assert standings(home)[0] == {"fox": (1, 1), name: (1, 0), "JC": (2, 1)}


def test_a_new_name_and_face_keep_the_records_the_game_and_the_seat(home):
    keep(home, won_by(0, FOX, OWL), played(between(FOX, OWL), 1, actions=3))
    change(home, "fox", name="Zoë", face="cat")
    zoe = Player("fox", "cat", "Zoë")
    assert (reopened(home).settings.setup.players[0], companies(home)) == (zoe, [["Zoë", "owl"]])
    with Robot(home) as robot:
        robot.tap("Continue")
        assert "Zoë" in robot.sight.words
        assert [face.split("-")[0] for face in robot.sight.portraits] == ["cat", "owl"]
    keep(home, won_by(1, OWL, zoe))
    assert standings(home) == ({"Zoë": (2, 2), "owl": (2, 0)}, {("Zoë", "owl"): (2, 0)})


def test_somebody_who_is_removed_has_no_line_but_the_others_keep_their_games_and_wins(home):
    keep(home, won_by(0, FOX, OWL), won_by(1, FOX, OWL), won_by(2, FOX, OWL, BEAR))
    remove(home, "owl")
    assert standings(home) == ({"fox": (3, 1), "bear": (1, 1)}, {("bear", "fox"): (1, 0)})
    assert (family(home), len(records(home))) == (["fox", "bear"], 3)


def test_removing_somebody_ends_their_unfinished_games_and_no_others(home):
    tables = (OWL, ARCHER), (FOX, BEAR), (FOX, OWL)
    keep(home, *(played(between(*players), 1, actions=3) for players in tables))
    remove(home, "owl")
    assert companies(home) == [["fox", "bear"]]


def test_a_game_begun_straight_after_a_removal_is_kept(home):
    keep(home, played(between(OWL, ARCHER), 1, actions=3))
    store = reopened(home)
    store.remove(OWL)
    store.begin(played(between(FOX, ARCHER), 2, actions=3))
    store.close()
    assert companies(home) == [["fox", "JC"]]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((FOX, OWL, BEAR), (FOX, BEAR)),
        ((OWL, FOX), (FOX, ARCHER)),
        ((OWL, rival("QH")), (FOX, rival("QH"))),
        ((FOX, ARCHER), (FOX, ARCHER)),
    ],
    ids=["one of three", "one of two", "the only person", "not seated"],
)
def test_a_removal_leaves_a_table_that_somebody_can_play_at(home, before, after):
    store = reopened(home)
    store.family.add_profiles([OWL, BEAR])
    store.settings.setup = between(*before)
    store.remove(OWL)
    store.close()
    assert reopened(home).settings.setup == between(*after)


def test_removing_the_last_profile_makes_a_new_one_with_no_history(home):
    keep(home, won_by(0, FOX, ARCHER))
    remove(home, "fox")
    store = reopened(home)
    [person] = store.family.people
    assert store.settings.setup.players == (person, ARCHER)
    assert standings(home) == ({"JC": (1, 0)}, {})


def test_clearing_the_records_removes_nobody(home):
    copy_samples(home, 2)
    store = reopened(home)
    store.clear_records()
    store.close()
    assert (records(home), family(home), len(companies(home))) == ([], ["Zoë", "小明", "مريم"], 3)


def test_a_family_that_is_lost_comes_back_from_its_games_and_records(home):
    ann, ben = Player("a", "cat", "Ann"), Player("b", "pig", "Ben")
    keep(home, won_by(0, ann, ARCHER), played(between(ben, ARCHER), 1, actions=3))
    lose_the_family(home)
    assert {ann, ben} <= {*reopened(home).family.people}
