"""A nearly full disk, a long history, and the limits of the family and of a notice."""

import errno
import json
import os
from pathlib import Path

import pytest
from folders import copy_samples, edited, keep, opened, recorded, records, sample
from helpers import played, reopened, seated
from senses import Robot

from war_game.family.players import Player
from war_game.storage.store import Store


def long_history(home, games):
    """Copies of a game of Sums, each with an id of its own."""
    copy_samples(home, 2)
    line = json.loads(sample("records.jsonl", 2).splitlines()[0])
    lines = (json.dumps(line | {"id": f"game {number}"}) + "\n" for number in range(games))
    (home / "records.jsonl").write_text("".join(lines))


def used(home):
    return sum(path.stat().st_size for path in home.iterdir())


@pytest.fixture
def free_space(home, monkeypatch):
    """Makes the disk hold only so many more bytes. What goes past that is left there, as on one."""

    def leave(free):
        size, fsync = used(home) + free, os.fsync

        def flush(descriptor):
            if used(home) > size:
                raise OSError(errno.ENOSPC, "full")
            fsync(descriptor)

        monkeypatch.setattr(os, "fsync", flush)

    return leave


def test_a_game_is_recorded_with_less_space_free_than_the_records_take(home, free_space):
    long_history(home, 300)
    opened(home)
    free_space(20_000)
    keep(home, played(seated(battle_limit=5), 1), played(seated(battle_limit=5), 2))
    assert [record.deal for record in records(home)][-3:] == [11, 1, 2]


@pytest.mark.parametrize("free", [0, 300, 1000])
def test_a_failed_write_leaves_nothing_behind(home, free_space, free):
    """With a bad line, so that the records are to be copied and written anew too."""
    long_history(home, 30)
    opened(home)
    with (home / "records.jsonl").open("a") as file:
        file.write("a bad line")
    before = {path.name: path.read_bytes() for path in home.iterdir()}
    free_space(free)
    keep(home, played(seated(battle_limit=5), 1))
    after = {path.name: path.read_bytes() for path in home.iterdir()}
    assert after.keys() - before.keys() <= {"game-4.json"}
    assert after["records.jsonl"].startswith(before["records.jsonl"])
    assert after["records.jsonl"].endswith((b"a bad line", b"}\n"))


def test_a_draft_that_was_left_by_a_crash_is_removed(home):
    (home / ".records.jsonl.draft").write_bytes(b"x" * 1000)
    opened(home)
    assert list(home.glob(".*")) == []


def test_a_game_goes_on_a_line_of_its_own_after_one_with_no_line_end(home):
    (home / "records.jsonl").write_bytes(sample("records.jsonl").rstrip())
    keep(home, played(seated(battle_limit=5), 8))
    assert ([record.deal for record in records(home)], opened(home)[1]) == ([1, 2, 3, 8], [])


@pytest.mark.parametrize("id", ["fox", "standard", "deal", "", "game 1"])
def test_a_game_is_recorded_though_its_id_is_somewhere_in_the_records(home, id):
    long_history(home, 3)
    keep(home, played(seated(battle_limit=5), 8, id=id))
    assert [record.deal for record in records(home)] == [11, 11, 11, 8]


def test_starting_and_quitting_do_not_read_the_records(home, monkeypatch):
    long_history(home, 300)
    opened(home)  # which makes a family of these old files
    opened_files, really = [], Path.open
    monkeypatch.setattr(
        Path, "open", lambda p, *a, **k: opened_files.append(p.name) or really(p, *a, **k)
    )
    Store(home).close()
    assert "settings.json" in opened_files and "records.jsonl" not in opened_files


def test_a_game_that_ends_before_the_records_are_read_waits_for_them(home):
    long_history(home, 300)
    store = Store(home)
    store.begin(played(seated(battle_limit=5), 8))
    store.close()
    assert [record.deal for record in records(home)][-2:] == [11, 8]


def test_the_records_screen_shows_its_progress_and_later_reads_nothing_again(home, monkeypatch):
    long_history(home, 300)
    monkeypatch.setattr("war_game.storage.store.perf_counter", iter(range(10**9)).__next__)
    with Robot(home) as robot:
        robot.tap("Records")
        assert "Adding up the records" in robot.sight.words
        robot.app.store.catch_up(seconds=10**6)
        robot.wait(0.1)
        assert "300" in robot.sight.words
        robot.deal(seated(battle_limit=5), 8)
        robot.press("g")
        robot.until(lambda: robot.screen == "Result", frame=1)
        robot.tap(":home", "Records")  # no time is given to reading, so this is from memory
        assert "301" in robot.sight.words


def test_records_that_another_program_has_changed_are_read_again(home):
    long_history(home, 3)
    store = reopened(home)
    (home / "records.jsonl").write_bytes(sample("records.jsonl", 3))
    assert [record.deal for record in recorded(store)] == [31, 32, 33]


def full_family(home):
    people = [{"id": f"cousin {n}", "face": "fox", "name": f"Cousin {n}"} for n in range(200)]
    settings = {"version": 3, "family": {"people": people}, "setup": {"players": people[:1]}}
    (home / "settings.json").write_text(json.dumps(settings))


def test_a_full_family_seats_nobody_new_and_says_why(home):
    full_family(home)
    with Robot(home, (800, 600)) as robot:
        robot.click("choose", "seat 0")
        while "Owl" not in robot.sight.words:
            robot.tap(":next")
        robot.tap("Owl")
        assert any("full, at 200 people" in words for words in robot.sight.words)
        assert robot.settings.setup.players[0].name == "Cousin 0"


def test_somebody_in_a_file_for_whom_a_full_family_has_no_room_is_mentioned(home):
    full_family(home)
    keep(home, played(seated().played_by([Player("late", "owl")]), 1, actions=3))
    [notice] = opened(home)[1]
    assert "limit of 200 people" in notice


@pytest.mark.parametrize(
    ("path", "bad", "said"),
    [
        ("family.people", [{"id": str(n), "face": 7} for n in range(150)], "value for “face”."),
        ("family.climbed", {str(n): -1 for n in range(300)}, "“0”, “1”, “2”, “3” and 296 more."),
        ("family.climbed", {"x" * 3000: -1}, f"value for “{'x' * 24}”."),
    ],
    ids=["one key, often", "many keys", "a long key"],
)
def test_a_notice_names_a_few_bad_keys_once_each(home, path, bad, said):
    (home / "settings.json").write_bytes(edited(sample("settings.json", 2), path, bad))
    assert said in opened(home)[1][0]
