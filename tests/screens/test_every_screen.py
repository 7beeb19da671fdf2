"""One tour of every screen: from the smallest window to 4K, in large print, in each language."""

import json
import re
import shutil
import string
from itertools import combinations

import languages
import pupil
import pytest
from helpers import FIXTURES, LONG_GAME, play, seated, stacked
from senses import Robot
from visiting import by_chance, climb, leave_to_normal, name_family, rung_deal

from war_game.assets import asset
from war_game.family.players import COURT
from war_game.games.setup import ready_made
from war_game.numbers.steps import STEPS
from war_game.ui.device.narrator import has_voice, recording_path
from war_game.ui.kit import theme
from war_game.ui.kit.routes import Go
from war_game.ui.kit.scene import Scene
from war_game.ui.menus.page import Page
from war_game.ui.menus.rules_page import RulesPage
from war_game.ui.menus.setup_page import SetupPage
from war_game.ui.words import language

EVERYTHING = {
    "deck": "jokers",
    "face_down": 3,
    "prisoners": True,
    "underdog": True,
    "aces_low": True,
    "battle_limit": 500,
    "wars_to_win": 20,
}
HALOS = [(*colour, 90) for colour in theme.SEATS]  # round a face: nothing is written on them


def tour(robot, home, seats, name):
    """Stops at each screen, and at each page or state of one that has words of its own."""

    def stops(ids):
        for id in ids.split(", "):
            robot.click(id)
            yield id

    def each_widget():
        for _ in robot.app.scene.widgets():
            robot.hold("tab")
            yield robot.app.scene.focus

    def each_key(*keys):
        for key in keys:
            play(robot, key)
            yield key

    store = robot.app.store
    robot.wait(0.1)
    yield "notice"
    robot.wait(16, frame=4)
    yield "title"
    yield from stops("play, leave")  # a long game, which is still being replayed
    store.remove(store.unfinished[0].setup.players[0])  # and would slow every frame
    yield from stops("records, progress, leave, clear, no, leave")
    yield from stops("options, keys, key 1, leave, leave, language, leave, leave")
    name_family(robot, name, "", name)
    robot.settings.setup = seated(seats - 1, players=seats, **EVERYTHING).as_known_to(store.family)
    robot.settings.keep(robot.settings.setup)
    yield from stops("help")
    yield from each_widget()
    yield from stops("leave, choose, chaos")
    yield from stops("ours, remove 0, no, own 0, court")
    climb(robot, fox=len(COURT))
    yield from stops(", ".join(COURT))
    yield from stops(f"leave, seat {seats - 1}, face QD, seat {seats - 1}, leave, seat 0")
    yield from stops("profile, rename, cancel, remove, no, leave, leave, rules")
    yield from each_widget()
    yield from stops("endings")
    yield from each_widget()
    yield from stops("leave, more, deal, key 7, done")
    yield from each_widget()
    yield from stops("start")
    robot.until(lambda: robot.dealer.awaited)
    yield "the deal"
    yield from stops("auto, delegate")
    robot.until(lambda: robot.table.match.game.battles)
    yield from stops("pause, finish, no, choose, start, leave, leave")

    piles = ["AS 7H 2H 3H", "KD 7S 2S 9S", "4C 5C 6C 8C", "4D 5D 6D 8D"][:seats]
    stacked(robot, *piles, people=min(seats, 3), prisoners=True, wars_to_win=1)
    yield from each_key("q", "space", "h", "return", "h", "q", "space", "space")
    assert robot.screen == "Result"
    yield from each_widget()
    yield from stops("figures")
    piles = ["AS 2S 5S", "2D 9D 3D", "3H 4H 6H", "4C 5C 2C"][:seats]
    robot.deal(seated(seats, players=seats, minutes=3, battle_limit=1), 1)
    robot.press("g")
    robot.until(lambda: robot.frame.moment == "crown" and robot.frame.progress == 1, frame=0.3)
    yield "a crown"
    robot.wait(180, frame=90)
    robot.until(lambda: robot.screen == "Result", frame=1)
    yield "the bell"
    stacked(robot, *piles[1:], piles[0], prisoners=True, battle_limit=1)  # a rival wins
    yield from each_key("space")
    stacked(robot, *piles, battle_limit=3)
    robot.press("g")
    while robot.screen != "Result":
        robot.app.frame(0.9)
        yield "autoplay"

    everybody = seated(seats, players=seats).as_known_to(store.family).players
    robot.deal(ready_made("strategy").played_by(everybody), 4)
    robot.settle()
    yield "the hands"
    yield from each_key("h", "1", "h", *"3" * (seats - 1))
    yield from stops("pause, finish, yes")
    robot.until(lambda: robot.screen == "Result", frame=1)
    yield "a game of Strategy"
    robot.click("review")
    robot.until(lambda: robot.app.scene.at_rest)
    yield "the review"
    yield from stops("leave")
    piles = ["10S 10H 9C 9H", "10D 10C 9D 9S", "2H 3H 4H 5H", "2C 3C 4C 5C"][:seats]
    stacked(robot, *piles, people=seats, turn_up="product", one_pass=True)
    while robot.screen != "Result":  # through a war
        yield from each_key("space")
    yield from stops("title")
    yield from numbers_tour(robot, seats, stops)
    robot.app.since_launch.next_deal = 999_999_999
    yield from stops("choose, court, JC, any_deal")
    with by_chance(rung_deal("JC", won=True)):
        robot.click("challenge")
        robot.click(*["anew"] * (robot.screen == "ContinueOrDeal"))
    yield from stops("pause, finish, no, resume")
    leave_to_normal(robot)
    yield "a rung"
    yield from stops("review")
    robot.until(lambda: robot.app.scene.at_rest)
    for _ in range(20):
        robot.press("right")
        robot.wait(0.3)
        yield "a choice"
    robot.app.follow(Go.CORONATION)
    robot.wait(10, frame=5)
    yield "the coronation"
    yield from stops("on")
    yield from stops("title, choose, name 0")
    robot.type("Zoë")
    yield from stops("done, leave, cancel, leave, records, progress")


def numbers_tour(robot, seats, stops):
    """From the title, through a game with a war, help, badges and prizes, and back."""
    family = robot.family
    for seat in range(seats):
        yield from stops(f"{'numbers, ' * (not seat)}face {seat}, step {(8, 0, 2, 6)[seat]}")
    for learner in family.learners.values():
        learner.stars, learner.tries = 358, "o" * 9
    yield from stops("play, pause, resume")
    for fact, tie in (("product 10 10", 10), ("higher 10 9", 4)):
        pupil.flip(robot, fact, (100, 90, 80) if tie == 10 else None, tie, wait=False)
        robot.until(lambda: robot.app.scene.beat.headline)
        robot.wait(0.4)
        yield "a war"
        pupil.settle(robot)
        right = pupil.right_answer(robot.sight)
        for number in sorted(pupil.choices(robot.sight), key=lambda number: number == right):
            yield "a question"
            pupil.say(robot, number)
    yield "a turn"
    while robot.screen == "NumbersTable":
        pupil.flip(robot)
        robot.tap(pupil.choices(robot.sight)[pupil.right_answer(robot.sight)])
        robot.wait(1, frame=1)
        yield "an answer"
        robot.wait(2, frame=1)
        yield "any badge"
        pupil.settle(robot, frame=3)
    yield "the result"
    yield from stops("shelf 0")
    robot.click("leave")
    yield from stops("choose, parents")
    for _ in STEPS:
        yield from stops("step")
    yield from stops("leave, leave")


def kinds_of(scene):
    for kind in scene.__subclasses__():
        yield from (kind, *kinds_of(kind))


def unrecorded(scene):
    """Whatever the narrator could be asked to say of it, and has no clip for."""
    phrases = {phrase for it in (scene, *scene.widgets()) for phrase in it.narration}
    return [
        p
        for p in phrases
        if has_voice(language.current()) and not asset(recording_path(p)).exists()
    ]


def toured(home, size, seats, name, large_print=False):
    shutil.copy(FIXTURES / "version-1/records.jsonl", home)
    (home / "settings.json").write_text("{")
    (home / "game.json").write_text(json.dumps(LONG_GAME))
    screens = set()
    with Robot(home, size) as robot:
        robot.settings.large_print = large_print
        for stop in tour(robot, home, seats, name):
            screens.add(type(robot.app.scene))
            sight = robot.sight
            assert sight.words
            assert not unrecorded(robot.app.scene), stop
            yield f"{robot.screen}, after {stop}", sight, robot.app.stage.canvas.surface.get_rect()
    assert screens == set(kinds_of(Scene)) - {Page, SetupPage, RulesPage}


def lines_in(mark):
    """Its bands of ink, less dots and accents. A note may shrink to hold the widest of names."""
    if mark.rect.h <= 32 or " " not in mark.what or "WWW" in mark.what:
        return 1
    rows = (mark.image.subsurface(0, y, mark.image.width, 1) for y in range(mark.image.height))
    bands = "".join("#" if row.get_bounding_rect(128) else " " for row in rows).split()
    return sum(len(band) > max(map(len, bands)) / 2 for band in bands)


def flaws(sight, window, unrolling):
    texts = [(mark, mark.ink) for mark in sight.of("words")]
    boxes = [box for box in sight.of("box") if box.colour not in HALOS]
    for mark, ink in texts:
        grounds = [box for box in boxes if box.pixels.collidepoint(ink.center)]
        grounds = [box for box in grounds if box.colour == theme.INK] or grounds  # a tip is on top
        checks = {
            "leaves the window": not window.contains(ink),
            "is too small to read": mark.rect.h / lines_in(mark) <= 16,
            # Only a name that wide may be.
            "is cut short": re.search(".…$", mark.what)
            and not re.search("WWW|^Choosing", mark.what),
            "is clipped": not (unrolling or mark.clip.contains(ink)),
            "spills": not all(box.pixels.inflate(4, 4).contains(ink) for box in grounds),
        }
        yield from (f"{mark.what!r} {flaw}" for flaw, found in checks.items() if found)
    for (one, ink), (other, its_ink) in combinations(texts, 2):
        if ink.colliderect(its_ink):
            yield f"{one.what!r} overlaps {other.what!r}"
    for mark in sight.of("face") + sight.of("picture"):
        if not (window.contains(mark.pixels) or window.contains(mark.ink)):
            yield f"{mark.what} leaves the window"
    rows = [box.pixels.inflate(-2, -2) for box in sight.of("box") if box.colour == theme.PANEL]
    if not all(map(window.contains, rows)):
        yield "a panel leaves the window"
    if any(a.colliderect(b) and not a.contains(b) for a, b in combinations(rows, 2)):
        yield "panels overlap"


@pytest.mark.parametrize(
    ("size", "seats", "name", "large_print"),
    [
        ((800, 600), 4, "Christopher", True),
        ((1280, 720), 2, "Christopher", True),
        ((800, 1400), 4, "W" * 20, False),
        ((2100, 600), 2, "W" * 20, False),
        ((3840, 2160), 3, "Christopher", False),
    ],
    ids=["smallest in large print", "large print", "tall", "wide", "4K"],
)
def test_nothing_is_cut_off_overlaps_or_leaves_the_window(home, size, seats, name, large_print):
    sweep(home, size, seats, name, large_print)


@pytest.mark.parametrize("code", language.codes()[1:])
def test_everything_fits_in_every_language(home, system_language, code):
    system_language(code)
    sweep(home, (800, 600), 4, "Christopher", large_print=True)
    assert language.current() == code


def sweep(home, size, seats, name, large_print):
    found = {}
    for where, sight, window in toured(home, size, seats, name, large_print):
        assert window.size == size
        for flaw in flaws(sight, window, unrolling=where.endswith(("autoplay", "yes"))):
            found.setdefault(flaw, where)
    assert not found, "\n".join(f"{flaw} on {where}" for flaw, where in found.items())


def bracketed(message):
    """Wrapped, and in other letters, so that English shows even in the place of a translation."""
    cyrillic = str.maketrans(string.ascii_letters, "абвгдежзийклмнопрстуфхцчшщ" * 2)
    parts = re.split(r"(\{.*?\})", message)
    return "[" + "".join(p if p[:1] == "{" else p.translate(cyrillic) for p in parts) + "]"


@pytest.fixture
def brackets(tmp_path, monkeypatch, system_language):
    """A language made as a real one would be, with no code: a catalogue of the messages."""
    catalogue = languages.messages()
    for message in list(catalogue)[1:]:
        forms = tuple(map(bracketed, message.id if message.pluralizable else [message.id]))
        message.string = forms if message.pluralizable else forms[0]
    catalogue.get("JQKA", "corners").string = "ВДКТ"
    (tmp_path / "xx/LC_MESSAGES").mkdir(parents=True)
    languages.write(catalogue, tmp_path / "xx/LC_MESSAGES/war.po")
    monkeypatch.setattr(language, "asset", lambda _: tmp_path)
    system_language("xx")


def test_in_another_language_every_screen_works_and_no_english_shows(home, brackets):
    untranslated = r"settings\.json(\.damaged-1)?|Zoë|Player \d|F11"  # a file, people and a key
    for where, sight, _ in toured(home, (1280, 720), 4, "Жора"):
        assert any(words.startswith("[") for words in sight.words), where
        for words in set(sight.words) - set(language.names().values()):
            assert not re.search("[A-Za-z]{2}", re.sub(untranslated, "", words)), where
