"""One tour of every screen: at the smallest and largest windows, and in a test language."""

import json
import re
import shutil
import string
from itertools import combinations
from pathlib import Path

import pytest
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from helpers import FIXTURES, LONG_GAME, play, seated, stacked
from senses import Robot, Sight

import war_game
from war_game.ui.kit import theme
from war_game.ui.kit.scene import Scene
from war_game.ui.menus.page import Page
from war_game.ui.words import language

pytestmark = pytest.mark.usefixtures("no_felt")
EVERYTHING = {
    "deck": "jokers",
    "face_down": 3,
    "prisoners": True,
    "underdog": True,
    "aces_low": True,
    "battle_limit": 500,
    "wars_to_win": 20,
}


def tour(robot, names):
    """Stops at each screen, and at each page or state of one that has words of its own."""

    def stops(*ids):
        for id in ids:
            robot.click(id)
            yield id

    def each_widget():
        for _ in robot.app.scene.widgets():
            robot.hold("tab")
            yield robot.app.scene.focus

    robot.wait(0.1)
    yield "notice"
    robot.wait(16, frame=4)
    yield "title"
    yield from stops("play", "leave")  # a long game, which is still being replayed
    robot.app.store.replay = None
    yield from stops(
        "options",
        "keys",
        "key 1",
        "leave",
        "leave",
        "leave",
        "records",
        "clear",
        "yes",
        "leave",
        "help",
    )
    yield from each_widget()
    robot.settings.setup = seated(people=3, players=4, names=names, **EVERYTHING)
    yield from stops("leave", "new_game", "name 3", "cancel")
    yield from each_widget()
    yield from stops("more", "deal", "key 7", "done")
    yield from each_widget()
    yield from stops("start")
    robot.settings.meter = True
    robot.until(lambda: robot.dealer.awaited and robot.table.cues().chances)
    yield from stops("auto", "auto", "pause", "finish", "no", "new_game", "start", "no")
    yield from stops("leave", "title", "play")

    piles = ["AS 7H 2H 3H", "KD 7S 2S 9S", "4C 5C 6C 8C", "4D 5D 6D 8D"]
    stacked(robot, *piles, people=3, names=names, prisoners=True, wars_to_win=1)
    for key in ("q", "space", "h", "return", "h", "q", "space", "space"):
        play(robot, key)
        yield key
    assert robot.screen == "Result"
    stacked(robot, "AS 2S 5S", "2D 9D 3D", "3H 4H 6H", names=names, who_wins=True, battle_limit=3)
    for key in ("space", "left", "return", "g", "c"):
        play(robot, key) if key in ("space", "return") else robot.press(key)
        yield key
    while robot.screen != "Result":
        robot.app.frame(0.9)
        yield "autoplay"


def kinds_of(scene):
    for kind in scene.__subclasses__():
        yield from (kind, *kinds_of(kind))


def toured(home, size, names):
    shutil.copy(FIXTURES / "version-1/records.jsonl", home)
    (home / "settings.json").write_text("{")
    (home / "game.json").write_text(json.dumps(LONG_GAME))
    screens = set()
    with Robot(home, size) as robot:
        for stop in tour(robot, names):
            screens.add(type(robot.app.scene))
            sight = robot.sight
            if stop == "notice":  # it covers whatever is behind it
                sight = Sight(sight[[mark.colour for mark in sight].index(theme.INK, 10) :])
            assert sight.words
            yield f"{robot.screen}, after {stop}", sight, robot.app.stage.canvas.surface.get_rect()
    assert screens == set(kinds_of(Scene)) - {Page}


@pytest.mark.parametrize(
    ("size", "name"),
    [((800, 600), "Christopher"), ((3840, 2160), "Christopher"), ((800, 1400), "W" * 20)],
)
def test_no_text_is_cut_off_overlaps_or_leaves_the_window(home, size, name):
    for where, sight, window in toured(home, size, (name, "", name, "")):
        assert window.size == size
        texts = [(mark, mark.ink) for mark in sight.of("words")]
        for mark, ink in texts:
            said = f"{mark.what!r} on {where}"
            assert window.contains(ink), f"{said} leaves the window"
            assert mark.rect.h > 16, f"{said} is too small to read"
            if mark.what.endswith("…") and mark.what != "Choosing…":
                assert "WWW" in mark.what, f"{said} is cut short"  # only a name that wide may be
            if where.endswith("autoplay"):
                continue  # a banner may be unrolling
            assert mark.clip.contains(ink), f"{said} is clipped"
            grounds = [box for box in sight.of("box") if box.pixels.collidepoint(ink.center)]
            assert all(box.pixels.inflate(4, 4).contains(ink) for box in grounds), f"{said} spills"
        for (one, ink), (other, its_ink) in combinations(texts, 2):
            shadow = one.what == other.what == "WAR"
            assert shadow or not ink.colliderect(its_ink), f"{one.what}, {other.what} on {where}"
        rows = [box.pixels.inflate(-2, -2) for box in sight.of("box") if box.colour == theme.PANEL]
        assert all(map(window.contains, rows)), where
        assert all(a.contains(b) or not a.colliderect(b) for a, b in combinations(rows, 2)), where


def bracketed(message):
    """Wrapped, and in other letters, so that English shows even in the place of a translation."""
    cyrillic = str.maketrans(string.ascii_letters, "абвгдежзийклмнопрстуфхцчшщ" * 2)
    parts = re.split(r"(\{.*?\})", message)
    return "[" + "".join(p if p[:1] == "{" else p.translate(cyrillic) for p in parts) + "]"


@pytest.fixture
def brackets(tmp_path, monkeypatch):
    """A language made as a real one would be: from the messages that Babel finds."""
    catalogue = Catalog("en", fuzzy=False)
    for _, _, message, _, context in extract_from_dir(Path(war_game.__file__).parent):
        plural = isinstance(message, tuple)
        translation = tuple(map(bracketed, message)) if plural else bracketed(message)
        catalogue.add(message, translation, context=context)
    (tmp_path / "xx/LC_MESSAGES").mkdir(parents=True)
    with (tmp_path / "xx/LC_MESSAGES/war.mo").open("wb") as file:
        write_mo(file, catalogue)
    monkeypatch.setenv("LANGUAGE", "xx")
    language.load(tmp_path)
    yield
    language.load(tmp_path / "none")


def test_in_another_language_every_screen_works_and_no_english_shows(home, brackets):
    untranslated = r"settings\.json(\.damaged-1)?|Zoë|F11"  # a file, a person and a key
    for where, sight, _ in toured(home, (1280, 720), ("Жора", "", "", "")):
        assert any(words.startswith("[") for words in sight.words), where
        for words in sight.words:
            assert not re.search("[A-Za-z]{2}", re.sub(untranslated, "", words)), where
