"""No test needs a screen or a speaker, or touches the real data folder.

The tests must pass where only Python is installed. So that a well-stocked machine shows when they
would not, a test sees none of the system's fonts or programs unless it asks for them, through
`noto_fonts` or `program`.
"""

import gc
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest.mock import patch

import pygame
import pytest
import senses
from hypothesis import settings
from senses import Robot

from war_game.family.players import Player
from war_game.storage.store import Store
from war_game.ui.kit import lettering, typefaces
from war_game.ui.words import language

os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_FRAMEBUFFER_ACCELERATION="0"
)
os.environ.update(PYTHONIOENCODING="utf-8", LANG="C.UTF-8", LANGUAGE="en")  # for games it starts
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each game that is started compiles itself
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

SYSTEM_PATH, SYSTEM_FONTS = os.environ.get("PATH", ""), pygame.font.get_fonts
NOTO = ("notosanscjk", "notosansdevanagari", "notosansarabic", "notosanshebrew")


def pytest_addoption(parser):
    parser.addoption(
        "--accept", action="store_true", help="write the transcripts and reference pictures anew"
    )


def pytest_collection_finish():
    gc.freeze()  # or every full collection goes through all the modules and tests again
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _senses(monkeypatch, request):
    senses.install(monkeypatch, painting="pixels" in request.fixturenames)


@pytest.fixture
def pixels():
    """For tests that read the window's pixels. For the rest, what is drawn is only noted."""


@pytest.fixture
def no_races(monkeypatch):
    """The robot's seconds pass in no time, so wait for each image and each write to be done."""
    submit = ThreadPoolExecutor.submit

    def finish(*arguments):
        work = submit(*arguments)
        work.result()
        return work

    monkeypatch.setattr(ThreadPoolExecutor, "submit", finish)


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell the difference."""
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture(autouse=True)
def _patience(monkeypatch):
    """The robot's seconds pass in no time, so a frame waits for the computer to finish thinking."""
    monkeypatch.setattr("war_game.ui.table.flow.thinker.WAIT_SECONDS", None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("WAR_GAME_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _first_person_is_fox(monkeypatch):
    """A new family's first profile has a random id. In tests it is "fox", as in `seated`."""
    start = patch("war_game.family.players.newcomer", lambda _: Player())(Store.__init__)
    monkeypatch.setattr(Store, "__init__", start)


@pytest.fixture(autouse=True)
def system_language(monkeypatch):
    """English, until it is called with others, such as "fr_CA"."""

    def prefer(*codes):
        parts = (code.partition("_") for code in codes)
        locales = [{"language": name, "country": country or None} for name, _, country in parts]
        monkeypatch.setattr("pygame.system.get_pref_locales", lambda: locales)
        monkeypatch.setenv("LANGUAGE", ":".join(codes))  # which is what Linux goes by
        monkeypatch.setenv("LC_ALL", "C.UTF-8")

    prefer("en")
    yield prefer
    language.choose([])


@pytest.fixture
def robot(home):
    """The real game in its smallest window, at the title screen."""
    with Robot(home, (800, 600)) as robot:
        yield robot


@pytest.fixture(scope="session")
def need():
    """Skips the test if something is missing, or fails it in Linux CI, which installs it all."""

    def need(found, what):
        if not found:
            in_ci = os.environ.get("CI") and sys.platform == "linux"
            (pytest.fail if in_ci else pytest.skip)(f"needs {what}")

    return need


@pytest.fixture(scope="session")
def program(need):
    """Gives the whole path of one of the system's programs, which the test then needs."""

    def find(name):
        need(path := shutil.which(name, path=SYSTEM_PATH), name)
        return path

    return find


@pytest.fixture(scope="session", autouse=True)
def _bare_system(tmp_path_factory):
    """Hides the fonts and programs. Without fc-list, a game that a test starts has no fonts too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.font, "get_fonts", list)
        if sys.platform == "linux":  # on Windows, Python may find its own libraries by the PATH
            patch.setenv("PATH", str(tmp_path_factory.mktemp("no programs")))
        yield


@pytest.fixture
def put_on_path(program, tmp_path, monkeypatch):
    """Lets the code under test find these of the system's programs by name."""

    def put(*names):
        folder = tmp_path / "programs"
        folder.mkdir(exist_ok=True)
        for name in names:
            (folder / name).symlink_to(program(name))
        monkeypatch.setenv("PATH", str(folder))

    return put


@pytest.fixture
def noto_fonts(need, put_on_path, monkeypatch, _senses):
    """Shows the test the system's fonts, among them Noto's for Chinese, Hindi, Arabic, Hebrew."""

    def forget_fonts():
        for module in typefaces, lettering:
            for function in vars(module).values():
                if hasattr(function, "cache_clear"):
                    function.cache_clear()

    if sys.platform == "linux":
        put_on_path("fc-list")
    fonts = SYSTEM_FONTS()
    need(all(any(font.startswith(name) for font in fonts) for name in NOTO), "the Noto fonts")
    monkeypatch.setattr(pygame.font, "get_fonts", SYSTEM_FONTS)
    forget_fonts()
    yield
    forget_fonts()


@pytest.fixture(scope="session")
def x_server(program):
    """Starts one of the tests' own, and gives the environment for a real window on it."""
    command = [program("Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]

    @contextmanager
    def start():
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
            finally:
                server.terminate()

    return start


@pytest.fixture(scope="session")
def display(x_server):
    with x_server() as display:
        yield display
