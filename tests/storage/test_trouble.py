"""Damaged files, full disks and second copies."""

import errno
import json
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pygame
import pytest
from helpers import played, seated
from hypothesis import given, settings
from hypothesis import strategies as st
from senses import Robot

from war_game.storage import saved_game
from war_game.storage.store import Store
from war_game.ui.kit import theme
from war_game.ui.words.troubles import notice as worded

SAMPLES = Path(__file__).parents[1] / "fixtures/version-1"
FILES = ["settings.json", "game.json", "records.jsonl"]


def sample(name):
    return (SAMPLES / name).read_bytes()


def opened(home):
    """All that is read from the folder, and the notices about it."""
    store = Store(home)
    found = store.settings, store.match and store.match.game.table, store.read_records()
    store.close()
    return found, list(map(worded, store.troubles()))


def notices_in(sight):
    return [
        sight.within(box.rect).words[-2]
        for box in sight.of("box")
        if box.rect.w > 870 and box.colour == theme.INK
    ]


def launch_and_finish_a_game(home):
    with Robot(home) as robot:
        robot.tap("Options", "Mute", "Back")
        robot.deal(seated(people=0, battle_limit=1), 1)
        robot.settle()
        assert robot.screen == "Result"
        robot.app.store.read_records()  # waits for the writer
        robot.wait(0.1)
        return notices_in(robot.sight)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (lambda data: data[:40], "is cut short or garbled"),
        (lambda data: b"\xff\x00\xfe" + data, "is not saved as UTF-8"),
        (lambda data: b"[1, 2]", "is not what War saves there"),
        (lambda data: data.replace(b"standard", b"tarot"), "rules.deck”"),
        (lambda data: b'{"x":' + b"[" * 400_000, "nested too deeply"),
    ],
    ids=["cut short", "garbled", "wrong shape", "bad value", "nested"],
)
def test_a_damaged_file_is_explained_and_kept(home, name, damage, why):
    (home / name).write_bytes(damage(sample(name)))
    (home / f"{name}.damaged-1").write_bytes(b"an earlier one")
    [notice] = launch_and_finish_a_game(home)
    assert notice.startswith(name)
    assert why in notice
    assert notice.endswith(f"The original is kept as {name}.damaged-2.")
    assert (home / f"{name}.damaged-1").read_bytes() == b"an earlier one"
    assert (home / f"{name}.damaged-2").read_bytes() == damage(sample(name))
    assert opened(home)[1] == []


@pytest.mark.parametrize(
    "change",
    [{"choices": ["take XR"]}, {"choices": []}, {"actions": 1}, {"battles": 7}, {"stopped": True}],
)
def test_a_saved_game_that_breaks_the_rules_is_refused(home, change):
    (home / "game.json").write_text(json.dumps(json.loads(sample("game.json")) | change))
    (_, table, _), [notice] = opened(home)
    assert table is None
    assert notice.startswith("game.json has moves that do not fit its deal.")


def test_one_bad_line_costs_only_that_line(home):
    first, second, third = sample("records.jsonl").splitlines()
    (home / "records.jsonl").write_bytes(b"\n".join([first, second[:30] + b"\xff", third]))
    (_, _, records), [notice] = opened(home)
    assert [record.deal for record in records] == [1, 3]
    assert "1 line that cannot be used. Line 2 is not saved as UTF-8." in notice
    assert (home / "records.jsonl").read_bytes().splitlines() == [first, third]


@pytest.mark.parametrize("name", FILES)
def test_a_file_from_a_newer_version_is_left_intact(home, name):
    newer = b'{"version": 2, "deal": "in some new form"}\n'
    (home / name).write_bytes(newer)
    [notice] = launch_and_finish_a_game(home)
    assert notice.startswith(f"{name} comes from a newer version")
    assert (home / name).read_bytes() == newer


def test_files_saved_again_by_an_editor_read_like_clean_ones(home, tmp_path):
    clean = shutil.copytree(SAMPLES, tmp_path / "clean")
    for name in FILES:
        lines = name.endswith("l")
        documents = sample(name).splitlines() if lines else [sample(name)]
        text = "\n\n".join(
            json.dumps(json.loads(d), sort_keys=True, indent=None if lines else 1)
            for d in documents
        )
        (home / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert opened(home) == opened(clean)


def test_a_missing_setting_takes_its_default(home):
    (home / "settings.json").write_text('{"volume": 20, "setup": {"rules": {"peace": true}}}')
    (found, _, _), notices = opened(home)
    assert (found.volume, found.speed, found.setup, notices) == (20, 1, seated(peace=True), [])


@pytest.mark.parametrize(("name", "limit"), list(zip(FILES, (1, 20, 100), strict=True)))
def test_a_file_past_its_limit_is_refused_unread(home, name, limit):
    with (home / name).open("wb") as file:
        file.truncate(limit * 1_000_000 + 1)
    [notice] = opened(home)[1]
    assert f"limit of {limit} MB" in notice
    assert (home / f"{name}.damaged-1").stat().st_size > limit * 1_000_000


@pytest.mark.parametrize(
    ("failing", "code", "why"),
    [("os.fsync", errno.ENOSPC, "is full"), ("pathlib.Path.mkdir", errno.EROFS, "is read-only")],
)
def test_with_a_full_or_read_only_disk_play_goes_on_with_one_notice(
    home, monkeypatch, failing, code, why
):
    def refuse(*_, **__):
        raise OSError(code, errno.errorcode[code])

    shutil.copytree(SAMPLES, home, dirs_exist_ok=True)
    with monkeypatch.context() as patch:
        patch.setattr(failing, refuse)
        [notice] = launch_and_finish_a_game(home)
    assert "not being saved" in notice
    assert f"The disk {why}." in notice
    assert all((home / name).read_bytes() == sample(name) for name in FILES)


def test_a_data_folder_that_cannot_exist_gets_one_notice(home):
    (home / "file").touch()
    [notice] = launch_and_finish_a_game(home / "file/folder")
    assert "not being saved" in notice


def test_a_notice_goes_when_it_is_clicked_or_has_had_time_to_be_read(home):
    (home / "settings.json").touch()
    (home / "game.json").touch()
    with Robot(home) as robot:
        robot.wait(0.1)
        first, second = notices_in(robot.sight)
        robot.tap(second)
        robot.wait(14, frame=1)
        assert notices_in(robot.sight) == [first]
        robot.wait(2, frame=1)
        assert notices_in(robot.sight) == []


def test_two_copies_at_once_lose_no_finished_game(home):
    def copy(deals):
        store = Store(home)
        for deal in deals:
            for actions in (2, None):
                store.match = played(seated(battle_limit=5), deal, actions, id=str(deal))
                store.save()
        store.close()
        return store.troubles()

    with ThreadPoolExecutor() as copies:
        assert list(copies.map(copy, [range(20), range(20, 40)])) == [[], []]
    (_, _, records), notices = opened(home)
    assert (sorted(record.deal for record in records), notices) == (list(range(40)), [])


def test_play_goes_on_with_no_audio_device_and_with_pads_coming_and_going(home, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "there is none")
    with Robot(home) as robot:
        robot.press("return")
        robot.post(pygame.CONTROLLERDEVICEADDED, device_index=9)  # and gone again at once
        robot.settle()
        robot.push("A", pad=3)
        robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=3)
        robot.settle()
        robot.press("space")
        assert (pygame.mixer.get_init(), robot.table.match.actions) == (None, 2)


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@st.composite
def mangled(draw, name):
    data = sample(name)
    if draw(st.booleans()):
        start = draw(st.integers(0, len(data)))
        return data[:start] + draw(st.binary(max_size=6)) + data[start + draw(st.integers(0, 40)) :]
    document = place = json.loads(data.splitlines()[0] if name.endswith("l") else data)
    while True:
        key = draw(st.sampled_from(list(place if isinstance(place, dict) else range(len(place)))))
        if not isinstance(place[key], dict | list) or draw(st.booleans()):
            place[key] = draw(ANY_JSON)
            return json.dumps(document).encode()
        place = place[key]


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=150)
@given(data=st.data())
def test_a_mangled_file_is_either_read_or_explained_and_never_lost(name, data):
    content = data.draw(mangled(name))
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / name).write_bytes(content)
        _, notices = opened(home)
        assert all(notice.startswith(name) for notice in notices)
        assert content in [path.read_bytes() for path in home.glob(f"{name}*")]


@pytest.mark.parametrize("failing", ["os.fsync", "pathlib.Path.read_bytes"])
def test_what_could_not_be_saved_is_saved_once_the_trouble_passes(home, monkeypatch, failing):
    def refuse(*_):
        raise OSError(errno.EACCES, "in use")

    shutil.copy(SAMPLES / "records.jsonl", home)
    store = Store(home)
    with monkeypatch.context() as patch:
        patch.setattr(failing, refuse)
        store.settings.volume = 30
        for deal, actions in ((8, None), (9, 2)):  # a game ends, and a rematch begins
            store.match = played(seated(battle_limit=5), deal, actions)
            store.save()
            store.read_records()
    store.close()
    (found, table, records), _ = opened(home)
    assert (found.volume, table) == (30, store.match.game.table)
    assert [record.deal for record in records] == [1, 2, 3, 8]


def test_a_newer_line_hides_no_other_and_keeps_a_finished_game_waiting(home):
    mixed = sample("records.jsonl") + b'{"version": 2}\n'
    (home / "records.jsonl").write_bytes(mixed)
    (home / "game.json").write_bytes(saved_game.encode(played(seated(battle_limit=5), 8)))
    store = Store(home)
    store.save()
    assert len(store.read_records()) == 3
    store.close()
    assert (home / "records.jsonl").read_bytes() == mixed
    assert (home / "game.json").exists()


def test_a_game_counts_once_however_its_line_is_spelled(home):
    line = sample("records.jsonl").splitlines()[0]
    (home / "records.jsonl").write_bytes(
        line + b"\n" + json.dumps(json.loads(line), sort_keys=True).encode()
    )
    assert len(opened(home)[0][2]) == 1
