"""Each company of players keeps an unfinished game of its own."""

import errno

import pytest
from folders import between, companies, keep, records
from helpers import play, played, reopened
from senses import Robot

from war_game.family.players import ANIMALS, COURT, Player, rival

FOX, OWL, BEAR = (Player(face, face) for face in ANIMALS[:3])
ARCHER, MINSTREL = rival("JC"), rival("JH")


def begun(*players, deal=1, actions=3, **options):
    return played(between(*players, **options), deal, actions)


def deals(home):
    return [kept.match.deal for kept in reopened(home).unfinished]


@pytest.mark.parametrize(
    "others",
    [(OWL, ARCHER), (FOX, MINSTREL), (FOX, OWL), (FOX, ARCHER, OWL), (Player("twin"), ARCHER)],
    ids=["another person", "another rival", "no rival", "one more", "the same face"],
)
def test_starting_a_game_never_costs_another_company_theirs(home, others):
    first, second = begun(FOX, ARCHER, actions=5), begun(*others, deal=2)
    keep(home, first)
    keep(home, second)
    assert [(kept.match.id, kept.match.game.table) for kept in reopened(home).unfinished] == [
        (match.id, match.game.table) for match in (second, first)
    ]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        ((ARCHER, FOX), {}),
        ((FOX, rival("JC", "hard")), {"prisoners": True}),
        ((Player("fox", "cat", "Zoë"), ARCHER), {}),
    ],
    ids=["other seats", "other rules and level", "another name and face"],
)
def test_a_company_has_one_game_however_it_sits(home, players, options):
    keep(home, begun(FOX, ARCHER), begun(OWL, BEAR, deal=2))
    keep(home, begun(*players, deal=3, **options))
    assert deals(home) == [3, 2]


def test_a_dozen_games_come_back_with_the_last_played_first(home):
    keep(home, *(begun(FOX, rival(face), deal=deal) for deal, face in enumerate(COURT)))
    store = reopened(home)
    store.resume(store.unfinished_game_for(between(FOX, rival(COURT[4]))))
    store.close()
    assert deals(home) == [4, 11, 10, 9, 8, 7, 6, 5, 3, 2, 1, 0]


def test_finishing_one_game_leaves_the_others_and_frees_its_file(home):
    keep(home, begun(FOX, ARCHER, battle_limit=5), begun(OWL, BEAR, deal=2))
    store = reopened(home)
    store.resume(store.unfinished_game_for(between(FOX, ARCHER)))
    while store.match.game.decision:
        store.match.play("flip")
    store.close()
    assert (deals(home), [record.deal for record in records(home)]) == ([2], [1])
    keep(home, begun(FOX, OWL, deal=3))
    assert deals(home) == [3, 2]
    assert sorted(path.name for path in home.glob("game*")) == ["game-2.json", "game.json"]


@pytest.mark.parametrize("data", [b'{"version": 3}', b'{"version": 2, "id'], ids=["newer", "cut"])
def test_one_companys_bad_file_costs_no_other_their_game(home, data):
    keep(home, begun(FOX, ARCHER), begun(OWL, BEAR, deal=2), begun(FOX, OWL, deal=3))
    (home / "game-2.json").write_bytes(data)
    assert [problem.file for problem in reopened(home).take_problems()] == ["game-2.json"]
    keep(home, begun(BEAR, ARCHER, deal=4))
    assert deals(home) == [4, 3, 1]
    assert data in [path.read_bytes() for path in home.glob("game-2.json*")]


def test_games_that_wait_for_the_records_are_not_written_over(home, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EIO, "broken")

    with monkeypatch.context() as patch:
        patch.setattr("war_game.storage.records.add", refuse)
        for deal in (1, 2):
            keep(home, begun(FOX, ARCHER, deal=deal, actions=None, battle_limit=5))
        keep(home, begun(FOX, ARCHER, deal=3))
    assert ([record.deal for record in records(home)], deals(home)) == ([1, 2], [3])


def test_the_title_shows_each_game_by_its_faces_and_continues_the_one_that_is_tapped(home):
    older = begun(OWL, MINSTREL, actions=4)
    keep(home, older, begun(FOX, BEAR, deal=2))
    with Robot(home) as robot:
        assert robot.sight.beside("Continue").portraits == ["fox-calm", "bear-calm"]
        robot.tap(next(face for face in robot.sight.of("face") if face.what == "JH-calm"))
        robot.settle()
        assert (robot.table.match.id, robot.table.match.actions) == (older.id, 4)
    assert companies(home) == [["owl", "JH"], ["fox", "bear"]]


def test_seating_somebody_else_deals_without_asking_and_keeps_both_games(home):
    keep(home, begun(FOX, ARCHER))
    with Robot(home) as robot:
        robot.click("choose", "seat 0", "face owl", "start")
        robot.settle()
        robot.press("space")
    assert companies(home) == [["owl", "JC"], ["fox", "JC"]]


def test_starting_over_ones_own_game_asks_first(home, robot):
    match = begun(FOX, ARCHER)
    robot.app.store.begin(match)
    robot.tap("Choose a game", "Deal")
    assert "You have an unfinished game" in robot.sight.words
    robot.tap(":back")
    assert robot.screen == "Choose"
    robot.tap("Deal")
    robot.press("return")
    assert robot.table.match is match
    robot.tap(":pause", "Choose a game", "Deal", "Start anew")
    assert match.result and robot.table.match is not match


def test_a_deal_that_nobody_touched_is_replaced_without_asking(robot):
    play(robot, "return")
    match = robot.table.match
    robot.tap(":pause", "Choose a game", "Deal")
    assert robot.table.match is not match
