"""family.json is the truth. Rungs and stars outlive damage, Clear records and Start anew."""

import errno
import json
import shutil
from pathlib import Path

import pytest
from folders import (
    copy_samples,
    edited,
    keep,
    opened,
    recorded,
    remove,
    sample,
    standings,
    won_by,
)
from helpers import played, reopened
from senses import Robot

from war_game.family.players import Player, rival
from war_game.games.setup import ready_made
from war_game.numbers.steps import Fact
from war_game.storage.problems import Consequence
from war_game.storage.store import Store

COPIES = ["family.json", "family.backup.json"]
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
    stars = {id: learner.stars for id, learner in family.learners.items() if learner.stars}
    return [person.name for person in family.people], family.climbed, stars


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


@pytest.mark.parametrize("version", [3, 4])
def test_a_family_that_is_copied_back_is_restored_and_stays_so(home, version):
    copy_samples(home, 3)
    before = earned(home)
    copy = sample("family.json", 3) if version == 3 else (home / "family.json").read_bytes()
    store = reopened(home)
    zoe, ming, _ = store.family.people
    store.family.climb(zoe, "JS")
    store.remove(ming)
    store.close()
    (home / "family.json").write_bytes(copy)
    assert earned(home) == earned(home) == before
    assert "小明" in standings(home)[0]


def test_another_computers_family_takes_nothing_from_this_ones(home, tmp_path, monkeypatch):
    monkeypatch.undo()  # so that each first profile gets an id of its own
    for folder, beaten in ((home, "KS"), (tmp_path / "other", "JC")):
        store = Store(folder)
        store.family.climb(store.family.people[0], beaten)
        store.close()
        keep(folder, won_by(0, store.family.people[0], rival("JC")))
    shutil.copy(tmp_path / "other/family.json", home)
    here = reopened(home)
    assert (here.family, here.settings.setup.players[0]) == (store.family, store.family.people[0])
    assert standings(home)[0] == {"JC": (1, 0)}


def test_a_removed_first_profile_is_not_seated_when_the_settings_are_lost(home):
    keep(home, won_by(0, Player(), Player("owl", "owl")))
    remove(home, "fox")
    (home / "settings.json").unlink()
    store = reopened(home)
    assert [player.id for player in store.settings.setup.players] == ["owl", "JC"]


def test_a_saved_games_player_whom_the_family_lacks_gets_a_profile_only_by_continuing(home):
    keep(home)
    copy = (home / "family.json").read_bytes()
    keep(home, played(ready_made("classic").played_by([Player("owl", "owl")]), 1, actions=3))
    (home / "family.json").write_bytes(copy)
    with Robot(home) as robot:
        assert [person.id for person in robot.family.people] == ["fox"]
        robot.tap("Continue")
        assert [person.id for person in robot.family.people] == ["fox", "owl"]


@pytest.mark.parametrize("name", ["settings.json", "records.jsonl"])
def test_an_old_family_is_not_saved_while_a_file_that_it_needs_cannot_be_opened(
    home, tmp_path, monkeypatch, name
):
    def refuse(path, *given, really=Path.open, **named):
        if path.name == name:
            raise OSError(errno.EIO, "broken")
        return really(path, *given, **named)

    whole = earned(copy_samples(tmp_path / "whole", 2))
    copy_samples(home, 2)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        store = reopened(home)
        store.close()
    assert Consequence.NOT_SAVED in [problem.consequence for problem in store.take_problems()]
    assert earned(home) == whole


DEFAULTS = "The options are back at their defaults, and Our rules is empty."
BACKUP = "The family has been read from its backup."
REBUILT = "Names and rungs are rebuilt from the records. Stars may be lost."


@pytest.mark.parametrize(
    ("garbled", "losses"),
    [
        (["settings.json"], [DEFAULTS]),
        (["family.json"], [BACKUP]),
        (["family.backup.json"], []),
        (COPIES, [REBUILT]),
        (["settings.json", *COPIES], [DEFAULTS, REBUILT]),
    ],
    ids=str,
)
def test_the_notices_say_just_what_is_lost(home, garbled, losses):
    copy_samples(home, "3-all-keys")
    before = earned(home)
    for name in garbled:
        DAMAGE["a stray comma"](home / name)
    (kept, _, _), notices = opened(home)
    assert [it for it in (DEFAULTS, BACKUP, REBUILT) if it in " ".join(notices)] == losses
    assert (not kept.own) == (DEFAULTS in losses)
    names, _, stars = earned(home)
    assert (sorted(names), stars) == (sorted(before[0]), before[2])


def test_version_2s_only_copy_of_the_family_is_said_to_be_rebuilt(home):
    copy_samples(home, 2)
    DAMAGE["a stray comma"](home / "settings.json")
    [notice] = opened(home)[1]
    assert DEFAULTS in notice and REBUILT in notice


def test_a_family_from_a_newer_version_is_left_intact(home):
    copy_samples(home, 3)
    (home / "family.json").write_bytes(b'{"version": 5}')
    assert earned(home)[1] == {"fox": 1}
    assert (home / "family.json").read_bytes() == b'{"version": 5}'


def test_the_answers_in_version_2s_files_have_earned_their_stars(home):
    copy_samples(home, 2)
    stars = right_first_time(*sample("records.jsonl", 2).splitlines(), sample("game.json", 2))
    assert earned(home)[2] == stars != {}


def test_the_files_of_version_3_open_whole(home):
    copy_samples(home, 3)
    store = reopened(home)
    stars = right_first_time(*sample("records.jsonl", 3).splitlines(), sample("game.json", 3))
    assert [person.name for person in store.family.people] == ["Zoë", "小明", "مريم"]
    assert earned(home)[1:] == ({"fox": 1}, stars)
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
    assert store.take_problems() == []


def test_the_levels_rounds_and_rungs_of_version_3_open_whole(home):
    copy_samples(home, "3-all-keys")
    store = reopened(home)
    zoe, _, ana = store.family.people
    learners = [store.family.learners[person.id] for person in store.family.people]
    assert [(it.grown_up, it.step) for it in learners[1:]] == [(False, "times 2"), (False, "add 5")]
    assert learners[0].grown_up
    assert (store.family.climbed, store.family.stars(ana)) == ({zoe.id: 1}, 3)
    assert learners[2].mastery(Fact("sum", 10, 4)) == "missed"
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
    assert (rung.setup.court_rival, rung.scores) == ("JH", [1, 5])
    assert (chaos.match.rounds.crowns(), int(chaos.match.rounds.seconds_left)) == (
        (0, 1, 0, 1),
        182,
    )
    assert store.take_problems() == []


def test_a_game_that_is_in_its_file_and_in_the_records_earns_its_stars_once(home):
    copy_samples(home, 2)
    game, record = json.loads(sample("game.json", 2)), sample("records.jsonl", 2).splitlines()[0]
    twin = {key: game[key] for key in ("id", "deal", "battles", "attempts")}
    twin["players"], twin["rules"] = game["setup"]["players"], game["setup"]["rules"]
    (home / "records.jsonl").write_text(json.dumps(json.loads(record) | twin))
    assert earned(home)[2] == right_first_time(sample("game.json", 2)) != {}


def test_each_child_of_version_3_keeps_her_stars_and_facts_and_gets_a_step_that_suits(home):
    """Ann was always right about the higher card, and Bo about sums to 10 but none above."""
    copy_samples(home, "3-numbers")
    old = json.loads(sample("family.json", "3-numbers"))["family"]
    family = reopened(home).family
    ann, bo, cy, mum = (family.learners[person.id] for person in family.people)
    assert [it.step for it in (ann, bo, cy)] == ["higher 10", "doubles", "times 2"]
    assert [it.stars for it in (ann, bo, cy, mum)] == [18, 15, 2, 0]
    assert (mum.grown_up, ann.badges, family.shared_prizes) == (True, ("higher 5", "higher 10"), 1)
    for id, learner in old["learners"].items():
        assert list(family.learners[id].facts.values()) == list(learner["facts"].values())
    assert (
        bo.mastery(Fact("sum", 6, 4)) == "known" and cy.mastery(Fact("product", 8, 7)) == "missed"
    )


def test_version_3s_games_and_house_rules_lose_their_questions_and_nothing_else(home):
    copy_samples(home, "3-numbers")
    store = reopened(home)
    saved = [json.loads(sample(name, "3-numbers")) for name in ("game.json", "game-2.json")]
    assert {(it.match.deal, it.match.game.battles) for it in store.unfinished} == {
        (it["deal"], it["battles"]) for it in saved if it["actions"]
    }
    own = [(it.rules.turn_up, it.rules.peace) for it in store.settings.own]
    assert own == [("sum", False), ("one", True)]  # of four, one is Classic and two are now alike
    assert (store.settings.setup.preset, store.take_problems()) == ("classic", [])


def test_the_files_of_version_4_open_whole(home):
    """Ann and Bo are playing Numbers against Mum, and Ann has just missed her second question."""
    copy_samples(home, 4)
    store = reopened(home)
    [numbers] = store.family.numbers
    assert (numbers.children, numbers.opponent, numbers.turn) == (("fox", "bo"), "mum", 0)
    assert [(it.solved, len(it.wrong)) for it in numbers.questions] == [(1, 0), (1, 0), (0, 1)]
    assert [store.family.stars(person) for person in store.family.people] == [19, 16, 2, 0]
    assert (store.match.deal, store.match.game.battles, store.match.helped) == (42, 8, {0})
    assert [(record.deal, record.battles) for record in recorded(store)] == [(41, 10)]
    assert store.take_problems() == []
