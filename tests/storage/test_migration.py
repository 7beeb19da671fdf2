"""Version 1's names become profiles, and nothing is lost on the way."""

import errno
import json
import os
import shutil
from itertools import count, product
from pathlib import Path

import pytest
from folders import (
    FILES,
    change,
    companies,
    copy_samples,
    edited,
    family,
    keep,
    opened,
    recorded,
    records,
    remove,
    sample,
    standings,
    won_by,
)
from helpers import played, reopened, seated
from senses import Robot

from war_game.family.players import ANIMALS, rival
from war_game.rules import Rules

PEOPLE = ["Zoë", "Ελένη", "Player 1", "Player 2"]  # of the samples
TALLIES = {"Zoë": (2, 0), "Ελένη": (1, 0), "Player 1": (1, 0), "Player 2": (1, 1)}
TALLIES |= {"Computer": (3, 2)}


def old_records(home, *games):
    """Each game is its names, with the winner's first."""
    line = json.loads(sample("records.jsonl").splitlines()[0])
    lines = [
        line | {"id": f"game {n}", "names": names, "winner": 0, "rules": {"players": len(names)}}
        for n, names in enumerate(games)
    ]
    (home / "records.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))


def old_settings(home, *seats, **rules):
    """A seat is a person's name, or all its keys."""
    players = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
    players += [{"computer": True}] * (4 - len(players))
    setup = {"players": players, "rules": rules}
    (home / "settings.json").write_text(json.dumps({"version": 1, "setup": setup}))


@pytest.mark.parametrize(
    "spellings",
    [
        ("Fox", "fox", "FOX"),
        ("Mary Ann", "mary  ann", " MaryAnn", "Mary\u00a0Ann"),
        ("Zo\u00eb", "Zoe\u0308", "ZO\u00cb"),
        ("Vi\u1ec7t", "Vie\u0323\u0302t", "Vie\u0302\u0323t"),
        ("Νίκος", "ΝΊΚΟΣ"),
        ("Strauß", "STRAUSS"),
    ],
    ids=["case", "spacing", "an accent", "two accents", "sigma", "sharp s"],
)
def test_every_spelling_of_a_name_is_one_profile(home, spellings):
    old_settings(home, spellings[0])
    old_records(home, *([name, "Computer"] for name in spellings))
    games = len(spellings)
    assert family(home) == [spellings[0]]
    assert standings(home)[0] == {spellings[0]: (games, games), "Computer": (games, 0)}


def test_an_accent_or_a_number_makes_another_person(home):
    old_settings(home, "Zoë")
    old_records(home, ["Zoe", "Zoë"], ["Zoë 2", "Zoë"])
    assert family(home) == ["Zoë", "Zoe", "Zoë 2"]


def test_two_spellings_at_one_table_were_two_people(home):
    old_settings(home, "Sam", "sam")
    old_records(home, ["Sam", "sam"])
    assert standings(home) == ({"Sam": (1, 1), "sam 2": (1, 0)}, {("Sam", "sam 2"): (1, 0)})
    assert reopened(home).settings.setup.people == [0, 1]


def test_the_default_computer_names_get_no_profile_and_share_one_line(home):
    old_settings(home, "Ann")
    computers = ["Computer", "Computer 2", "Computer 3", "Computer 4"]
    old_records(home, computers, ["Computer 2", "Ann", "Computer"], ["Ann", *computers[:3]])
    assert family(home) == ["Ann"]
    tallies, rivalries = standings(home)
    assert tallies == {"Ann": (2, 1), "Computer": (3, 2)}
    assert list(rivalries.values()) == [(1, 1)]


def test_old_games_against_the_computer_count_for_no_rival(home):
    copy_samples(home)
    keep(home, won_by(0, reopened(home).settings.setup.players[0], rival("JC")))
    assert standings(home)[0] == TALLIES | {"Zoë": (3, 1), "JC": (1, 0)}


def test_computers_become_rivals_at_their_levels_in_their_seats(home):
    named = {"computer": True, "level": "easy", "name": "Robo"}
    old_settings(home, {"computer": True, "level": "hard"}, "", named, players=3)
    first, second, third = reopened(home).settings.setup.players
    assert [(it.computer, it.level) for it in (first, third)] == [(True, "hard"), (True, "easy")]
    assert (second.computer, second.name) == (False, "Player 2")
    assert first.face != third.face


def test_a_person_who_was_called_computer_is_still_a_person(home):
    old_settings(home, "Computer")
    assert reopened(home).settings.setup.people == [0]


def test_a_name_in_a_seat_that_was_not_in_use_becomes_a_profile(home):
    old_settings(home, "Ann", "Ben", "Cy", "", players=2)
    assert family(home) == ["Ann", "Ben", "Cy"]


def test_the_first_twelve_people_have_a_face_each_and_any_more_are_kept_too(home):
    names = [f"Cousin {number}" for number in range(15)]
    old_settings(home, names[0])
    old_records(home, *([name, "Computer"] for name in names))
    assert family(home) == names
    assert {person.face for person in reopened(home).family.people[:12]} == {*ANIMALS}


def test_somebody_who_was_called_after_an_animal_gets_its_face(home):
    old_settings(home, "Ann", "Fox")
    old_records(home, ["Ben", "Owl"])
    faces = {person.name: person.face for person in opened(home)[0][0].family.people}
    assert (faces["Fox"], faces["Owl"]) == ("fox", "owl")


def test_old_rules_of_ones_own_outlast_a_preset(home):
    copy_samples(home)
    with Robot(home) as robot:
        robot.tap("Choose a game", "Chaos")
    with Robot(home) as robot:
        robot.tap("Choose a game", "Our rules")
        robot.click("own 0")
        assert robot.settings.setup.rules == Rules(players=3, face_down=2, prisoners=True)


def test_every_old_game_counts_and_its_line_is_never_rewritten(home):
    copy_samples(home)
    assert (family(home), standings(home)[0]) == (PEOPLE, TALLIES)
    keep(home, won_by(0, *reopened(home).settings.setup.players[:2]))
    assert standings(home)[0] == TALLIES | {"Zoë": (3, 1), "Ελένη": (2, 0)}
    assert (home / "records.jsonl").read_bytes().startswith(sample("records.jsonl"))


def test_an_old_name_can_be_changed_or_removed_for_good(home):
    copy_samples(home)
    change(home, "Zoë", name="Mum")
    remove(home, "Player 1")
    assert family(home) == ["Mum", "Ελένη", "Player 2"]
    assert companies(home) == [["Mum", "Ελένη", "JC"]]
    assert standings(home)[0] == {
        "Mum": (2, 0),
        "Ελένη": (1, 0),
        "Player 2": (1, 1),
        "Computer": (3, 2),
    }


def test_the_old_game_is_continued_by_the_faces_that_its_people_were_given(home):
    copy_samples(home)
    with Robot(home) as robot:
        faces = [f"{person.face}-calm" for person in robot.family.people[:2]]
        assert robot.sight.beside("Continue").portraits == [*faces, "JC-calm"]
        robot.tap("Continue")
        assert robot.table.match.setup.players == robot.settings.setup.players


@pytest.mark.parametrize("in_records", [False, True])
def test_an_old_game_that_was_over_counts_once(home, in_records):
    """Version 1 died after saving it, and either before or after recording it."""
    copy_samples(home)
    line = json.loads(sample("records.jsonl").splitlines()[0])
    game = {key: line[key] for key in ("version", "id", "deal", "chosen", "battles")}
    actions = played(seated(), line["deal"]).actions
    setup = {"players": [{"name": "Zoë"}, *[{"computer": True}] * 3]}
    game |= {"setup": setup, "actions": actions, "choices": [], "stopped": False}
    (home / "game.json").write_text(json.dumps(game))
    lines = sample("records.jsonl").splitlines(keepends=True)
    (home / "records.jsonl").write_bytes(b"".join(lines if in_records else lines[1:]))
    assert sorted(record.deal for record in records(home)) == [1, 2, 3]
    assert (standings(home)[0]["Zoë"], (home / "game.json").exists()) == ((2, 0), False)


def play_on_and_play_another(home):
    """Writes each of the files, and makes and removes one more."""
    store = reopened(home)
    recorded(store)
    store.match.play("pass")
    store.save()
    recorded(store)  # waits for the writer
    store.begin(won_by(0, rival("KS"), rival("QS")))
    store.close()


def assert_whole(home):
    (settings, _, _), notices = opened(home)
    [game] = reopened(home).unfinished
    assert (notices, settings.felt, settings.speed, family(home)) == ([], "blue", 2, PEOPLE)
    assert (game.match.deal, game.match.actions in (68, 69)) == (2024, True)
    assert game.setup.player_ids == settings.setup.player_ids
    assert standings(home)[0] in (TALLIES, TALLIES | {"KS": (1, 1), "QS": (1, 0)})


def at_each_write(patch, act):
    """Acts before a draft is flushed, and before a file is renamed or removed."""
    for owner, name in ((os, "fsync"), (Path, "replace"), (Path, "unlink")):
        really = getattr(owner, name)
        patch.setattr(owner, name, lambda *a, really=really, **k: act() or really(*a, **k))


def test_a_crash_at_any_write_loses_nothing(home, tmp_path, monkeypatch):
    copy_samples(home)
    left = []
    with monkeypatch.context() as patch:
        at_each_write(patch, lambda: left.append(shutil.copytree(home, tmp_path / f"{len(left)}")))
        play_on_and_play_another(home)
    assert len(left) >= 9  # two steps for each of four files, and a removal
    for folder in (*left, home):
        assert_whole(folder)


@pytest.mark.parametrize("lasting", [False, True], ids=["once", "from then on"])
@pytest.mark.parametrize("failing", range(9))
def test_a_failure_at_any_write_loses_nothing(home, monkeypatch, failing, lasting):
    writes = count()

    def refuse():
        if (write := next(writes)) == failing or (lasting and write > failing):
            raise OSError(errno.ENOSPC, "full")

    copy_samples(home)
    with monkeypatch.context() as patch:
        at_each_write(patch, refuse)
        play_on_and_play_another(home)
    assert next(writes) > failing
    assert_whole(home)


@pytest.mark.parametrize("versions", list(product((1, 4), repeat=3)), ids=str)
def test_a_folder_of_any_mixture_of_versions_opens_whole(home, versions):
    copy_samples(home)
    play_on_and_play_another(home)
    for name, version in zip(FILES, versions, strict=True):
        assert b'"version":4' in (home / name).read_bytes().replace(b" ", b"")
        if version == 1:
            (home / name).write_bytes(sample(name))
    assert_whole(home)


@pytest.mark.parametrize("names", [["Zoë"], ["A", "A", "A", "A", "A"], [1, 2], "Zoë"], ids=str)
def test_an_old_line_with_impossible_names_costs_only_itself(home, names):
    copy_samples(home)
    bad = edited(sample("records.jsonl").splitlines()[0], "names", names)
    (home / "records.jsonl").write_bytes(sample("records.jsonl") + bad)
    [notice] = opened(home)[1]
    assert "1 line that cannot be used. Line 4" in notice
    assert_whole(home)
