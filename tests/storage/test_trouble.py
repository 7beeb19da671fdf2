"""Damaged files, full disks, and files that another program is holding."""

import errno
import json
import tempfile
from itertools import cycle
from pathlib import Path
from threading import Event

import pygame
import pytest
from folders import FILES, copy_samples, edited, family, opened, recorded, sample
from helpers import LONG_GAME, eventually, play, played, reopened, seated, stacked
from hypothesis import given, settings
from hypothesis import strategies as st
from senses import Robot

from war_game.family.players import rival
from war_game.rules import Rules
from war_game.storage import saved_game
from war_game.storage.folder import File
from war_game.ui.kit import theme
from war_game.ui.words.file_notices import notice as worded

each_version = pytest.mark.parametrize("version", [1, 2, 3])


def notices_in(sight):
    return [
        sight.within(box.rect).words[-2]
        for box in sight.of("box")
        if box.rect.w > 870 and box.colour == theme.INK
    ]


def launch_and_finish_a_game(home):
    with Robot(home) as robot:
        robot.tap("Options", "Off", ":back")
        robot.deal(seated(people=0, battle_limit=1), 1)
        robot.settle()
        assert robot.screen == "Result"
        recorded(robot.app.store)  # waits for the writer
        robot.wait(0.1)
        read = []
        while notices := notices_in(robot.sight):
            read += notices
            robot.tap(*notices)
        return read


@each_version
@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (lambda data: data[:40], "is cut short"),
        (lambda data: b"\xff\x00\xfe" + data, "is not saved as UTF-8"),
        (lambda data: b"[1, 2]", "is not what War saves there"),
        (lambda data: data.replace(b"standard", b"tarot"), "deck”"),
        (lambda data: b'{"x":' + b"[" * 400_000, "nested too deeply"),
    ],
    ids=["cut short", "garbled", "wrong shape", "bad value", "nested"],
)
def test_a_damaged_file_is_explained_and_kept(home, version, name, damage, why):
    damaged = damage(sample(name, version))
    (home / name).write_bytes(damaged)
    (home / f"{name}.damaged-1").write_bytes(b"an earlier one")
    [notice] = launch_and_finish_a_game(home) if version > 1 else opened(home)[1]
    assert notice.startswith(name)
    assert why in notice
    assert notice.endswith(f"original is kept as {name}.damaged-2.")
    assert (home / f"{name}.damaged-1").read_bytes() == b"an earlier one"
    assert (home / f"{name}.damaged-2").read_bytes() == damaged
    assert opened(home)[1] == []


@each_version
@pytest.mark.parametrize(
    "change",
    [{"choices": ["take XR"]}, {"choices": []}, {"actions": 1}, {"battles": 7}, {"stopped": True}],
)
def test_a_saved_game_that_breaks_the_rules_is_refused(home, version, change):
    saved = json.loads(sample("game-2.json" if version > 1 else "game.json", version))
    (home / "game.json").write_text(json.dumps(saved | change))
    (_, table, _), [notice] = opened(home)
    assert table is None
    assert notice.startswith("game.json has moves that do not fit its deal.")


@pytest.mark.parametrize(("version", "deals"), [(1, [1, 3]), (2, [11, 13])])
def test_one_bad_line_costs_only_that_line(home, version, deals):
    first, second, third = sample("records.jsonl", version).splitlines()[:3]
    (home / "records.jsonl").write_bytes(b"\n".join([first, second[:30] + b"\xff", third]))
    (_, _, records), [notice] = opened(home)
    assert [record.deal for record in records] == deals
    assert "1 line that cannot be used. Line 2 is not saved as UTF-8." in notice
    assert (home / "records.jsonl").read_bytes().splitlines() == [first, third]


@pytest.mark.parametrize("name", FILES)
def test_a_file_from_a_newer_version_is_left_intact(home, name):
    newer = b'{"version": 5, "deal": "in some new form"}\n'
    (home / name).write_bytes(newer)
    [notice] = launch_and_finish_a_game(home)
    assert notice.startswith(f"{name} comes from a newer version")
    assert (home / name).read_bytes() == newer


@each_version
def test_files_saved_again_by_an_editor_read_like_clean_ones(home, tmp_path, version):
    clean = copy_samples(tmp_path / "clean", version)
    for name in (path.name for path in clean.iterdir()):
        lines, data = name.endswith("l"), sample(name, version)
        documents = data.splitlines() if lines else [data]
        text = "\n\n".join(
            json.dumps(json.loads(d), sort_keys=True, indent=None if lines else 1)
            for d in documents
        )
        (home / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert opened(home) == opened(clean)


@pytest.mark.parametrize("header", [{}, *({"version": version} for version in (1, 2, 3))], ids=str)
def test_a_missing_setting_takes_its_default(home, header):
    some = {"volume": 20, "setup": {"rules": {"peace": True}}}
    (home / "settings.json").write_text(json.dumps(header | some))
    (found, _, _), notices = opened(home)
    assert (found.volume, found.speed, found.setup.rules, notices) == (20, 1, Rules(peace=True), [])
    assert found.setup.players == (*found.family.people, rival("JC"))


@pytest.mark.parametrize(("name", "limit"), list(zip(FILES, (2, 5, 100), strict=True)))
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

    copy_samples(home)
    with monkeypatch.context() as patch:
        patch.setattr(failing, refuse)
        [notice] = launch_and_finish_a_game(home)
    assert "not being saved" in notice
    assert f"The disk {why}." in notice
    assert all((home / name).read_bytes() == sample(name) for name in FILES)


def test_a_file_that_cannot_be_opened_is_never_written_over(home, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EIO, "broken")

    (home / "game.json").write_bytes(sample("game.json"))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", refuse)
        store = reopened(home)
    store.begin(played(seated(), 1, actions=2))
    store.close()
    [notice] = map(worded, store.take_problems())
    assert notice.startswith("game.json cannot be opened. The system says “broken”. That game")
    assert (home / "game.json").read_bytes() == sample("game.json")


def test_a_long_game_whose_moves_do_not_fit_leads_back_to_the_title(home):
    (home / "game.json").write_text(json.dumps(LONG_GAME | {"battles": 49_000}))
    with Robot(home) as robot:
        robot.tap("Continue")
        robot.until(lambda: robot.screen == "Title")
        assert notices_in(robot.sight)[0].startswith("game.json has moves that do not fit")
        assert robot.sight.focused[::2] == ["Play", "Classic"]


def test_when_only_the_records_cannot_be_written_the_notice_says_only_that(home):
    (home / "records.jsonl").mkdir()
    unread, unwritten = launch_and_finish_a_game(home)
    assert unread.startswith("records.jsonl cannot be opened")
    assert unwritten.endswith("Until it can be, finished games are not recorded.")
    (home / "records.jsonl").rmdir()
    reopened(home).close()
    assert len(opened(home)[0][2]) == 1


def test_a_data_folder_that_cannot_exist_gets_one_notice(home):
    (home / "file").touch()
    [notice] = launch_and_finish_a_game(home / "file/folder")
    assert "not being saved" in notice


def test_a_notice_that_is_clicked_away_does_not_stop_somebody_who_is_tapping(home):
    (home / "settings.json").touch()
    with Robot(home) as robot:
        stacked(robot, "AS KS QS JS 10S", "2D 3D 4D 5D 6D")
        robot.hasty = True
        robot.press("space")
        robot.tap(*notices_in(robot.sight))
        for _ in range(8):
            robot.wait(0.3)
            robot.press("space")
        assert robot.table.match.actions > 2


def test_a_notice_goes_when_it_is_clicked_or_has_had_time_to_be_read(home):
    (home / "settings.json").touch()
    (home / "game.json").touch()
    with Robot(home) as robot:
        robot.wait(0.1)
        [first] = notices_in(robot.sight)
        robot.tap(first)
        robot.wait(14, frame=1)
        [second] = notices_in(robot.sight)
        assert second != first
        robot.wait(2, frame=1)
        assert notices_in(robot.sight) == []


@pytest.mark.parametrize(
    ("version", "path", "bad", "usual"),
    [
        *((version, "speed", 1.5, 1) for version in (1, 2)),
        *((version, "window", [0, 600], None) for version in (1, 2)),
        *((version, "felt", None, "green") for version in (1, 2)),
        *((version, "setup.rules.face_down", 9, 1) for version in (1, 2)),
        *((version, "setup.rules.deck", "tarot", "standard") for version in (1, 2)),
        *((version, "version", "two", version) for version in (1, 3)),
        (1, "setup.players.2.level", "expert", "normal"),
        (1, "setup.players.1.name", 7, ""),
        (1, "setup.players.3", 7, {"computer": True}),
        (2, "setup.players.1.level", "expert", "normal"),
        (2, "setup.players.1", 7, {"id": "JC", "face": "JC"}),
        (2, "own.0.rules.peace", "yes", False),
        (2, "own.1.minutes", 4, None),
        (4, "own.0.preset", "court", "ours"),
        (2, "own", 7, []),
        (2, "setup.rules.turn_up", "quotient", "one"),
        (2, "setup.rules.one_pass", 1, False),
        (2, "setup.minutes", 0, None),
        (2, "setup.until_person_out", "yes", False),
        (3, "setup.court_rival", "AS", None),
        (2, "back", "tartan", "navy"),
        (2, "family.climbed", [1], {}),
        (2, "chatter", 7, True),
        (2, "family.people.1.name", 7, ""),
        (2, "family.people.1.face", "dodo", "fox"),
        (2, "family.removed", 7, []),
    ],
)
def test_a_bad_setting_costs_only_itself(home, version, path, bad, usual):
    def with_value(value):
        return edited(sample("settings.json", version), path, value)

    (home / "settings.json").write_bytes(with_value(usual))
    expected = opened(home)[0][0]
    (home / "settings.json").write_bytes(with_value(bad))
    (found, _, _), [notice] = opened(home)
    key = [key for key in path.split(".") if not key.isdigit()][-1]
    assert (found, f"value for “{key}”. The rest is in use" in notice) == (expected, True)
    assert (home / "settings.json.damaged-1").read_bytes() == with_value(bad)
    assert opened(home) == ((expected, None, []), [])


@pytest.mark.parametrize("rungs", [-1, 13, 1.5, "all"])
def test_one_damaged_ladder_costs_nobody_else_theirs(home, rungs):
    data = edited(sample("settings.json", 2), "family.climbed", {"fox": rungs, "owl": 12})
    (home / "settings.json").write_bytes(data)
    (found, _, _), [_] = opened(home)
    assert (found.family.climbed, len(found.family.people)) == ({"owl": 12}, 3)


@pytest.mark.parametrize(
    ("path", "bad"),
    [
        ("seconds", -1),
        ("seconds", 1e99),
        ("last_battle", "soon"),
        ("setup.minutes", 4),
        ("setup.rung", "AS"),
    ],
    ids=str,
)
def test_a_saved_game_with_a_damaged_clock_or_rung_is_set_aside(home, path, bad):
    damaged = edited(sample("game.json", 2), path, bad)
    (home / "game.json").write_bytes(damaged)
    (_, table, _), notices = opened(home)
    assert (table, len(notices)) == (None, 1)
    assert (home / "game.json.damaged-1").read_bytes() == damaged


@pytest.mark.parametrize(("path", "bad"), [("reason", "bedtime"), ("winner", 7)], ids=str)
def test_a_record_with_a_damaged_ending_costs_only_that_line(home, path, bad):
    first, *others = sample("records.jsonl", 2).splitlines()
    (home / "records.jsonl").write_bytes(b"\n".join([edited(first, path, bad), *others]))
    (_, _, records), notices = opened(home)
    assert ([record.deal for record in records], len(notices)) == ([12, 13, 14, 16], 1)


@pytest.mark.parametrize(
    "path",
    ["family.people.1", "family.people.1.id", "setup.players.1.face", "setup.players.1.id"],
)
def test_a_damaged_player_is_taken_for_nobody_else(home, path):
    copy_samples(home, 2)
    (home / "settings.json").write_bytes(edited(sample("settings.json", 2), path, 7))
    (found, _, _), [_] = opened(home)
    assert sorted(family(home)) == sorted(["Zoë", "小明", "مريم"])
    assert len({person.id for person in found.family.people}) == 3
    assert [player.computer for player in found.setup.players] == [False, True]


def test_a_saved_game_that_has_lost_its_version_is_not_given_to_strangers(home):
    copy_samples(home, 2)
    (home / "game.json").write_bytes(sample("game.json", 2).replace(b"version", b"vers1on"))
    (home / "game-2.json").write_bytes(sample("game-2.json", 2).replace(b"version", b"vers1on"))
    assert family(home) == ["Zoë", "小明", "مريم"]


@pytest.mark.parametrize("battles", [30, 10_000_000])
def test_a_small_file_that_claims_ten_million_actions_is_refused_after_a_few(home, battles):
    claim = LONG_GAME | {"actions": 10_000_000, "battles": battles, "choices": [], "deal": 2024}
    (home / "game.json").write_text(json.dumps(claim | {"setup": {}}))
    assert opened(home)[1][0].startswith("game.json has moves that do not fit its deal.")


@pytest.mark.parametrize("step", ["replace", "unlink", "read_bytes", "open"])
def test_a_file_that_is_held_for_a_moment_costs_nothing_and_is_not_mentioned(
    home, monkeypatch, step
):
    really, refusals = getattr(Path, step), cycle([True, True, False])

    def held(*given, **named):
        if next(refusals):
            raise PermissionError(errno.EACCES, "in use")
        return really(*given, **named)

    (home / "records.jsonl").write_bytes(sample("records.jsonl"))
    with monkeypatch.context() as patch:
        patch.setattr(Path, step, held)
        store = reopened(home)
        store.begin(played(seated(battle_limit=5), 8))
        store.close()
    assert (store.take_problems(), (home / "game.json").exists()) == ([], False)
    assert len(opened(home)[0][2]) == 4


def test_records_of_too_many_lines_are_refused(home):
    (home / "records.jsonl").write_bytes(b"\n" * 250_001)
    [notice] = opened(home)[1]
    assert "limit of 250,000 lines" in notice
    assert (home / "records.jsonl.damaged-1").stat().st_size == 250_001


def test_full_records_are_kept_and_take_no_more(home, monkeypatch):
    monkeypatch.setattr("war_game.storage.records.FILE", File("records.jsonl", 1500))
    (home / "records.jsonl").write_bytes(sample("records.jsonl"))
    [notice] = launch_and_finish_a_game(home)
    assert notice.startswith("The records are full")
    assert (home / "records.jsonl").read_bytes() == sample("records.jsonl")
    assert (home / "game.json").exists()


@pytest.mark.parametrize("why", ["newer version", "read-only"])
def test_records_that_cannot_be_cleared_say_so_every_time(robot, home, monkeypatch, why):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "read-only")

    newer = b'{"version": 5}\n' * (why == "newer version")
    (home / "records.jsonl").write_bytes(sample("records.jsonl") + newer)
    monkeypatch.setattr(Path, "unlink", refuse)
    robot.tap("Records")
    for _ in range(2):
        robot.wait(16, frame=4)
        robot.tap("Clear records")
        robot.hold_down("Hold to clear")
        [notice] = notices_in(robot.sight)
        assert why in notice and notice.endswith("The records have not been cleared.")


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


def test_play_does_not_wait_for_the_search_for_sound(robot, monkeypatch):
    """The output goes away, and is back only after a search that takes a whole battle."""
    back = Event()
    monkeypatch.setattr("war_game.ui.device.sdl.has_sound_output", back.wait)
    robot.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    stacked(robot, "AS KS QS", "2D 3D 4D")
    play(robot, "space")
    assert (robot.sight.counts, robot.listen()) == ([4, 2], [])
    back.set()
    eventually(lambda: robot.app.frame(0) or pygame.mixer.get_init())
    play(robot, "space")
    assert robot.listen()[0].name == "sweep"


def test_an_output_that_comes_late_is_found(home, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "there is none")
    with Robot(home) as robot:
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        robot.press("return", "g")
        assert eventually(lambda: robot.app.frame(0.2) or robot.listen())


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@st.composite
def mangled(draw, name, version):
    data = sample(name, version)
    if draw(st.booleans()):
        start = draw(st.integers(0, len(data)))
        return data[:start] + draw(st.binary(max_size=6)) + data[start + draw(st.integers(0, 40)) :]
    document = place = json.loads(data.splitlines()[0] if name.endswith("l") else data)
    while True:
        key = draw(st.sampled_from(list(place if isinstance(place, dict) else range(len(place)))))
        if not (isinstance(place[key], dict | list) and place[key]) or draw(st.booleans()):
            place[key] = draw(ANY_JSON)
            return json.dumps(document).encode()
        place = place[key]


@each_version
@pytest.mark.parametrize("name", FILES)
@settings(max_examples=100)
@given(data=st.data())
def test_a_mangled_file_is_either_read_or_explained_and_never_lost(version, name, data):
    content = data.draw(mangled(name, version))
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / name).write_bytes(content)
        (found, _, _), notices = opened(home)
        assert all(notice.startswith(name) for notice in notices)
        if name == "settings.json" and not notices:  # it was read, and may have been saved anew
            assert opened(home) == ((found, None, []), [])
        else:
            assert content in [path.read_bytes() for path in home.glob(f"{name}*")]


@pytest.mark.parametrize("failing", ["os.fsync", "pathlib.Path.open"])
def test_what_could_not_be_saved_is_saved_once_the_trouble_passes(home, monkeypatch, failing):
    def refuse(*_, **__):
        raise OSError(errno.EACCES, "in use")

    monkeypatch.setattr("war_game.storage.folder.PAUSES", ())
    (home / "records.jsonl").write_bytes(sample("records.jsonl"))
    store = reopened(home)
    with monkeypatch.context() as patch:
        patch.setattr(failing, refuse)
        store.settings.volume = 30
        for deal, actions in ((8, None), (9, 2)):  # a game ends, and a rematch begins
            store.begin(played(seated(battle_limit=5), deal, actions))
            store.save()
            store.refresh_history()  # waits for the writer
    recorded(store)
    store.close()
    (found, table, records), _ = opened(home)
    assert (found.volume, table) == (30, store.match.game.table)
    assert [record.deal for record in records] == [1, 2, 3, 8]


def test_a_newer_line_hides_no_other_and_keeps_a_finished_game_waiting(home):
    mixed = sample("records.jsonl") + b'{"version": 5}\n'
    (home / "records.jsonl").write_bytes(mixed)
    (home / "game.json").write_bytes(saved_game.encode(played(seated(battle_limit=5), 8), order=0))
    store = reopened(home)
    store.save()
    assert len(recorded(store)) == 3
    store.close()
    assert (home / "records.jsonl").read_bytes() == mixed
    assert (home / "game.json").exists()


@each_version
def test_a_game_counts_once_however_its_line_is_spelled(home, version):
    line = sample("records.jsonl", version).splitlines()[0]
    (home / "records.jsonl").write_bytes(
        line + b"\n" + json.dumps(json.loads(line), sort_keys=True).encode()
    )
    assert len(opened(home)[0][2]) == 1


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_syntax_error_is_reported_with_its_place(home, mark, line_end):
    lines = ["{", '  "volume": 20,', '  "pads": ["é" "x"]', "}"]
    (home / "settings.json").write_bytes((mark + line_end.join(lines)).encode())
    assert opened(home)[1][0].startswith("settings.json is garbled at line 3, character 16.")


def test_a_line_of_the_records_that_is_too_long_is_not_parsed_and_costs_only_itself(home):
    first, *others = sample("records.jsonl").splitlines()
    long = edited(first, "padding", "x" * 3_000_000)
    (home / "records.jsonl").write_bytes(b"\n".join([long, *others]))
    (_, _, records), [notice] = opened(home)
    assert [record.deal for record in records] == [2, 3]
    assert "1 line that cannot be used. Line 1 is over the limit of 1 MB." in notice
    assert long in (home / "records.jsonl.damaged-1").read_bytes()


def test_settings_with_thousands_of_bad_values_are_set_aside_whole(home):
    (home / "settings.json").write_text(json.dumps({"version": 4, "own": [7] * 5000}))
    [notice] = opened(home)[1]
    assert "value for “own”. The options are back at their defaults" in notice
