"""Rungs, stars and removals outlive damage to any one file, Clear records and Start anew."""

import json

import pytest
from folders import copy_samples, edited, keep, opened, recorded, sample
from helpers import play, played, reopened, stacked
from senses import Robot

from war_game.learner import Fact
from war_game.setup import PRESETS

COPIES = ["settings.json", "family.json"]
DAMAGE = {
    "a stray comma": lambda path: path.write_bytes(path.read_bytes().replace(b"{", b"{,", 1)),
    "emptied": lambda path: path.write_bytes(b""),
    "deleted": lambda path: path.unlink(),
    "a bad rung": lambda path: path.write_bytes(
        edited(path.read_bytes(), "family.climbed.fox", 99)
    ),
}


def earned(home):
    family = opened(home)[0][0].family
    return [person.name for person in family.people], family.climbed, family.stars, family.removed


def right_first_time(*documents):
    """By id, read straight from the files."""
    stars = {}
    for document in map(json.loads, documents):
        players = document.get("players") or document["setup"]["players"]
        for attempt in document["attempts"]:
            id = players[attempt["seat"]]["id"]
            stars[id] = stars.get(id, 0) + (not attempt["misses"])
    return {id: count for id, count in stars.items() if count}


@pytest.mark.parametrize("name", COPIES)
@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_to_either_copy_costs_nothing(home, name, damage):
    """Bear was removed, but is still in the records. Those are cleared of everybody's stars."""
    copy_samples(home, 2)
    before = earned(home)
    store = reopened(home)
    store.clear_records()
    store.close()
    (home / "records.jsonl").write_bytes(sample("records.jsonl", 2).splitlines()[1])
    DAMAGE[damage](home / name)
    assert before[:2] == (["Zoë", "小明", "مريم"], {"fox": 1})
    assert earned(home) == before
    DAMAGE[damage](home / COPIES[name == COPIES[0]])  # the first has been mended from the second
    assert earned(home) == before


def test_a_copy_that_fell_behind_takes_nothing_away(home):
    copy_samples(home, 3)
    store = reopened(home)
    zoe, ming, _ = store.family.people
    store.family.climb(zoe, "JS")
    store.remove(ming)
    store.close()
    (home / "family.json").write_bytes(sample("family.json", 3))
    assert earned(home)[:2] == (["Zoë", "مريم"], {"fox": 4})


@pytest.mark.parametrize(("version", "lost"), [(2, True), (3, False)])
def test_the_notice_says_so_when_and_only_when_they_are_lost(home, version, lost):
    copy_samples(home, version)
    DAMAGE["a stray comma"](home / "settings.json")
    [notice] = opened(home)[1]
    assert ("names, stars and rungs could not be recovered" in notice) == lost


def test_a_family_from_a_newer_version_is_left_intact(home):
    copy_samples(home, 3)
    (home / "family.json").write_bytes(b'{"version": 4}')
    assert earned(home)[1] == {"fox": 1}
    assert (home / "family.json").read_bytes() == b'{"version": 4}'


def test_the_answers_in_version_2s_files_have_earned_their_stars(home):
    copy_samples(home, 2)
    stars = right_first_time(*sample("records.jsonl", 2).splitlines(), sample("game.json", 2))
    assert earned(home)[2] == stars != {}


def test_a_game_that_is_in_its_file_and_in_the_records_earns_its_stars_once(home, monkeypatch):
    match = played(PRESETS["numbers"], 1, actions=0)
    while match.game.decision:
        match.play("flip")
        match.mark(0, match.open_questions[0].fact, right=True)
    with monkeypatch.context() as patch:
        patch.setattr("war_game.storage.folder.Folder.remove", lambda *_: None)
        keep(home, match)
    assert earned(home)[2] == {"fox": 18}


def test_a_star_is_hers_at_once_and_outlives_start_anew_and_clear_records(home):
    with Robot(home, (800, 600)) as robot:
        stacked(robot, "9S 8S 7S 6S", "2D 3D 4D 5D", who_wins=True)
        for answers in (["9S"], ["3D", "8S"], ["7S"]):
            play(robot, "space")
            for card in answers:
                robot.tap(card)
                robot.settle()
        stacked(robot, "9S 8S", "2D 3D", who_wins=True)  # in place of that game
        robot.app.store.clear_records()
        assert recorded(robot.app.store) == []
    with Robot(home, (800, 600)) as robot:
        robot.tap("Records", "Children")
        assert "2 stars" in robot.sight.words


def test_the_files_of_version_3_open_whole(home):
    copy_samples(home, 3)
    store = reopened(home)
    stars = right_first_time(*sample("records.jsonl", 3).splitlines(), sample("game.json", 3))
    assert [person.name for person in store.family.people] == ["Zoë", "小明", "مريم"]
    assert (store.family.climbed, store.family.stars) == ({"fox": 1}, stars)
    assert (store.settings.setup.rules.one_pass, store.settings.back) == (True, "sunrise")
    assert [(it.match.deal, it.setup.court_rival) for it in store.unfinished] == [
        (23, "JH"),
        (22, None),
        (21, None),
    ]
    assert [(r.deal, r.reason) for r in recorded(store)] == [
        (31, "played_out"),
        (32, "played_out"),
        (33, "clock"),
    ]
    assert store.troubles() == []


def test_the_levels_rounds_and_rungs_of_version_3_open_whole(home):
    copy_samples(home, "3-all-keys")
    store = reopened(home)
    zoe, _, ana = store.family.people
    assert [person.learning for person in store.family.people] == [None, "product", "sum"]
    assert (store.family.climbed, store.family.stars[ana.id]) == ({zoe.id: 1}, 3)
    assert store.family.learner(ana).grasp(Fact("sum", (10, 4))) == "missed"
    assert [(own.rules.face_down, own.rules.peace) for own in store.settings.own] == [(3, True)]
    assert [(r.deal, r.minutes, r.court) for r in recorded(store)] == [
        (31, None, False),
        (32, None, True),
        (33, 3, False),
    ]
    rung, chaos = store.unfinished
    for game in (rung, chaos):
        while not game.ready:
            game.replay_some()
    assert (rung.setup.court_rival, rung.counts) == ("JH", [1, 5])
    assert (chaos.match.crowns(), int(chaos.match.seconds_left)) == ((0, 1, 0, 1), 182)
    assert store.troubles() == []
