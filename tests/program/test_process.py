"""The real program, in a process of its own."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random

import font_source_sans_pro
import pytest
from helpers import eventually, reopened, replayed

from war_game import __version__
from war_game.rules import Game, Rules

WAR = [sys.executable, "-m", "war_game"]
# Runs the game unseen, pressing Enter and then G for autoplay.
AUTOPLAY = """
import pygame
from war_game.ui.app import App
FASTER = 0
run = App.run
def press_and_run(app):
    app.store.catch_up(60)
    for key in (pygame.K_RETURN, pygame.K_g, *[pygame.K_EQUALS] * FASTER):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0))
    run(app)
App.run = press_and_run
"""
MAIN = "\nfrom war_game.__main__ import main; main()"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="is about Linux")


def run(command, env=None):
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=60)


@contextmanager
def running(command, env):
    with subprocess.Popen(command, env=os.environ | env) as process:
        try:
            yield process
        finally:
            process.kill()


def saved(home):
    try:
        return json.loads((home / "game.json").read_bytes())
    except OSError:
        return None


@pytest.fixture
def xdotool(program, display):
    tool = program("xdotool")
    return lambda *words: run([tool, *words], os.environ | display).stdout


def focus_window(xdotool):
    window = eventually(lambda: xdotool("search", "--onlyvisible", "--class", "war-game"))
    xdotool("windowfocus", "--sync", window.split()[-1])


def test_a_whole_game_in_a_real_window(home, display, xdotool):
    (home / "settings.json").write_text('{"setup": {"rules": {"players": 3, "battle_limit": 30}}}')
    with running([*WAR, "--deal", "7"], display) as process:
        focus_window(xdotool)
        xdotool("key", "Return")
        eventually(lambda: saved(home))
        xdotool("key", "q")
        eventually(lambda: saved(home)["actions"] == 1)
        xdotool("key", "g", *["equal"] * 5)
        eventually((home / "records.jsonl").exists)
        process.terminate()
        assert process.wait(30) == 0
    game = Game(Rules(players=3, battle_limit=30), 7)
    outcome, record = game.play_out(), json.loads((home / "records.jsonl").read_bytes())
    assert (record["winner"], record["battles"]) == (outcome.winner, game.battles)


def test_killed_at_any_moment_it_resumes_and_counts_the_game_once(home):
    (home / "settings.json").write_text(
        '{"window": [800, 600], "setup": {"rules": {"battle_limit": 200}}}'
    )
    rng, kills, last = Random(1), 0, None
    while True:
        before = saved(home)
        with running([sys.executable, "-c", AUTOPLAY + "FASTER = 5" + MAIN, "--deal", "2024"], {}):
            eventually(lambda before=before: saved(home) != before)
            time.sleep(rng.uniform(0, 0.7))
        store, kills = reopened(home), kills + 1
        assert store.take_problems() == []
        if not store.match:  # it is over, though the kill may have come before its recording
            break
        assert store.match.game.table == replayed(store.match).table
        assert not last or (store.match.id == last.id and store.match.actions > last.actions)
        last = store.match if store.match.begun else None  # an untouched deal is not continued
    store.save()
    store.close()
    record = json.loads((home / "records.jsonl").read_bytes())
    game = Game(Rules(battle_limit=200), 2024)
    game.play_out()
    assert (record["id"], record["battles"]) == (last.id, game.battles)
    assert saved(home) is None
    assert kills > 2


def test_the_unforeseen_saves_the_game_and_says_where_the_log_is(home):
    fault = """
from war_game.ui.table.paint.painter import Painter
Painter.paint = lambda self, frame, *_: 1 / (3 - frame.after.table.battles)
from war_game.ui import launch
launch.alert = lambda message: print("BOX", message)
"""
    (home / "settings.json").write_text('{"speed": 3}')
    result = run([sys.executable, "-c", AUTOPLAY + fault + MAIN, "--deal", "1"])
    assert result.returncode == 1
    assert "BOX Something went wrong" in result.stdout
    assert str(home / "crash.log") in result.stdout
    assert "ZeroDivisionError" in (home / "crash.log").read_text("utf-8")
    assert reopened(home).match.game.battles == 3


def test_a_second_copy_says_so_and_leaves_the_first_ones_files_alone(home):
    with running([sys.executable, "-c", AUTOPLAY + MAIN], {}) as first:
        game = eventually(lambda: saved(home))["id"]
        (home / "game-9.json").write_text("{")  # which only a copy with the folder may set aside
        brief = "import war_game.ui.kit.placard as placard; placard.SHOWN_FOR = 0.1"
        second = run([sys.executable, "-c", AUTOPLAY + brief + MAIN, "--deal", "5"])
        assert (second.returncode, second.stderr) == (1, "War is already open.\n")
        assert (first.poll(), saved(home)["id"]) == (None, game)
        assert [path.name for path in home.glob("game-9*")] == ["game-9.json"]


@pytest.mark.parametrize("broken", ["msgspec", "font_source_sans_pro"])
def test_a_failure_before_the_window_opens_is_shown_in_a_box(tmp_path, display, program, broken):
    windows = partial(run, [program("xwininfo"), "-root", "-tree"], os.environ | display)
    (tmp_path / f"{broken}.py").write_text("raise ImportError('half installed')")
    with running(WAR, display | {"PYTHONPATH": str(tmp_path)}):
        assert eventually(lambda: '"War"' in windows().stdout)


def test_the_font_is_found_in_a_folder_with_brackets(tmp_path, home):
    package = Path(font_source_sans_pro.__file__).parent
    (tmp_path / "Games [kids]").mkdir()
    (tmp_path / "Games [kids]" / package.name).symlink_to(package)
    with running(
        [sys.executable, "-c", AUTOPLAY + MAIN], {"PYTHONPATH": str(tmp_path / "Games [kids]")}
    ) as game:
        assert eventually(lambda: saved(home) or game.poll()) != 1


@on_linux
@pytest.mark.parametrize("driver", [{}, {"SDL_VIDEODRIVER": "x11"}])
def test_with_no_display_it_says_so_in_a_sentence(driver, home):
    kept = {
        name: os.environ[name]
        for name in ("WAR_GAME_HOME", "PATH", "LD_LIBRARY_PATH")
        if name in os.environ
    }
    result = run(WAR, kept | driver | {"XDG_RUNTIME_DIR": str(home)})
    assert result.returncode == 1
    [sentence] = result.stderr.splitlines()
    assert "no display" in sentence


def test_plain_pygame_is_named_with_the_cure(tmp_path):
    (tmp_path / "pygame.py").write_text("")
    no_box = "from war_game.ui import launch; launch.alert = lambda message: None"
    result = run([sys.executable, "-c", no_box + MAIN], os.environ | {"PYTHONPATH": str(tmp_path)})
    assert result.returncode == 1
    [sentence] = result.stderr.splitlines()
    assert "plain pygame" in sentence
    assert "install pygame-ce" in sentence


def test_version_help_and_a_bad_deal_number():
    assert run([*WAR, "--version"]).stdout == f"war-game {__version__}\n"
    assert "--fullscreen" in run([*WAR, "--help"]).stdout
    for bad in ("-1", "seven", "1000000000"):
        refused = run([*WAR, f"--deal={bad}"])
        assert (refused.returncode, "not a whole number" in refused.stderr) == (2, True)


@pytest.fixture
def user(tmp_path, monkeypatch):
    """The home folder of a stand-in user, who has a desktop."""
    (tmp_path / "user/Desktop").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    return tmp_path / "user"


def installed_in(folder):
    """The command for the game, as if its Python were in this folder."""
    folder.symlink_to(sys.prefix)
    return [folder / Path(sys.executable).relative_to(sys.prefix), "-m", "war_game"]


@on_linux
@pytest.mark.parametrize("folder", ["Jeux d’été $1", "100% fun=%u"])
def test_the_shortcut_is_valid_starts_the_game_and_can_be_removed(
    tmp_path, home, user, display, xdotool, program, folder
):
    validate, gio = program("desktop-file-validate"), program("gio")
    war, env = installed_in(tmp_path / folder), os.environ | display

    assert run([*war, "--install-shortcut"], env).returncode == 0
    entries = sorted(user.rglob("*.desktop"))
    assert [entry.parent.name for entry in entries] == ["applications", "Desktop"]
    checked = run([validate, *entries])
    assert (checked.returncode, checked.stdout) == (0, "")

    with subprocess.Popen([gio, "launch", entries[0]], env=env, start_new_session=True) as game:
        try:
            focus_window(xdotool)
            xdotool("key", "Return")
            assert eventually(lambda: saved(home))["battles"] == 0
        finally:
            os.killpg(game.pid, 9)
    run([*war, "--remove-shortcut"], env)
    assert list(user.rglob("*.desktop")) == []


@on_linux
def test_a_shortcut_to_a_path_that_is_not_utf_8_is_refused_in_a_sentence(tmp_path, user):
    result = run([*installed_in(tmp_path / os.fsdecode(b"\xe9t\xe9")), "--install-shortcut"])
    [sentence] = result.stderr.splitlines()
    assert (result.returncode, "not UTF-8" in sentence) == (1, True)
    assert list(user.rglob("*.desktop")) == []


@on_linux
def test_a_shortcut_can_be_put_in_a_folder_whose_name_is_not_utf_8(user):
    data = user / os.fsdecode(b"\xe9t\xe9")
    result = run([*WAR, "--install-shortcut"], os.environ | {"XDG_DATA_HOME": str(data)})
    assert (result.returncode, result.stderr) == (0, "")
    assert (data / "applications/war-game.desktop").exists()


@on_linux
def test_with_the_desktop_folder_disabled_only_the_menu_gets_a_shortcut(user):
    (user / ".config").mkdir()
    (user / ".config/user-dirs.dirs").write_text('XDG_DESKTOP_DIR="$HOME/"\n')
    assert run([*WAR, "--install-shortcut"]).returncode == 0
    assert [entry.parent.name for entry in user.rglob("*.desktop")] == ["applications"]
