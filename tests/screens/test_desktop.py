"""The desktop's own habits, and the machines that we cannot try."""

import subprocess
import sys
from functools import partial

import pygame
import pytest
from helpers import EASY, stacked
from pupil import flip, sit_down
from senses import Robot

from war_game.family.players import Player
from war_game.ui.kit import theme
from war_game.ui.words import language

MIXER_CHANNEL = pygame.Channel  # the real one, which the senses replace


def test_a_fade_that_is_cut_short_leaves_the_narrator_no_quieter(robot, monkeypatch):
    """SDL leaves a channel as the fade had made it. Here every fade is cut short near its end."""
    monkeypatch.setattr(
        pygame.Channel, "fadeout", lambda channel, _: MIXER_CHANNEL(channel.id).set_volume(0.1)
    )
    robot.tap("Choose a game")
    for tile in ("Classic", "Chaos", "Strategy"):
        robot.point_at(robot.sight.find(tile))
        robot.wait(0.1)
        assert (robot.said()[-1], MIXER_CHANNEL(0).get_volume()) == (tile.lower(), 1)


@pytest.mark.parametrize("speakers", [1, 6, 8])
def test_the_mixer_is_stereo_on_any_output(home, monkeypatch, speakers):
    """It can set a gain and a pan for nothing else. A device imposes its own number if allowed."""
    init = pygame.mixer.init

    def open_device(channels=2, allowedchanges=-1, **more):
        imposed = allowedchanges & pygame.AUDIO_ALLOW_CHANNELS_CHANGE
        init(channels=min(speakers, 6) if imposed else channels, allowedchanges=0, **more)

    pygame.mixer.quit()
    monkeypatch.setattr(pygame.mixer, "init", open_device)
    with Robot(home):
        assert pygame.mixer.get_init()[2] == 2


def test_the_narrator_is_silent_while_minimised_and_asks_again_on_return(robot, monkeypatch):
    sit_down(robot, "higher 5")
    flip(robot)
    fades = []
    monkeypatch.setattr(pygame.Channel, "fadeout", lambda channel, _: fades.append(channel.id))
    robot.post(pygame.WINDOWMINIMIZED)
    robot.said()
    robot.wait(20, frame=1)
    assert (fades, robot.said()) == ([0], [])
    robot.post(pygame.WINDOWRESTORED)
    robot.wait(0.2)
    assert robot.said() == ["which card is higher"]


@pytest.mark.parametrize("keys", ["", "g"], ids=["by hand", "in autoplay"])
def test_a_timed_game_stands_still_behind_another_window(robot, keys):
    match = stacked(robot, *EASY, minutes=3)
    robot.press(*keys)
    robot.post(pygame.WINDOWFOCUSLOST)
    before = match.rounds.seconds_left, match.actions
    robot.wait(60, frame=10)
    assert (match.rounds.seconds_left, match.actions) == before
    robot.post(pygame.WINDOWFOCUSGAINED)
    robot.wait(1)
    assert match.rounds.seconds_left == pytest.approx(before[0] - 1, abs=0.1)


@pytest.mark.parametrize("order", ["focus press", "press focus"])
@pytest.mark.parametrize(
    "kind", [pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN], ids=["click", "touch"]
)
def test_the_press_that_focuses_the_window_plays_no_card_and_the_next_does(robot, kind, order):
    match = stacked(robot, *EASY)
    press = partial(robot.post, kind, button=1, pos=(400, 300), x=0.5, y=0.5)
    robot.post(pygame.WINDOWFOCUSLOST)
    robot.wait(1)
    for event in order.split():
        press() if event == "press" else robot.post(pygame.WINDOWFOCUSGAINED)
    assert match.actions == 0
    press()
    assert match.actions == 1


def test_a_click_plays_a_card_once_the_window_has_been_focused_some_other_way(robot):
    match = stacked(robot, *EASY)
    robot.post(pygame.WINDOWFOCUSLOST)
    robot.post(pygame.WINDOWFOCUSGAINED)
    robot.wait(0.3)
    robot.post(pygame.MOUSEBUTTONDOWN, button=1, pos=(400, 300))
    assert match.actions == 1


def test_sdl_is_told_to_show_the_input_methods_candidates():
    """Only Windows heeds this, so SDL's own reading of the hint is all that can be checked."""
    program = (
        "from war_game.ui import launch; launch.open_display()\n"
        "from war_game.ui.device import sdl\n"
        "print(sdl.library().SDL_GetHintBoolean(b'SDL_IME_SHOW_UI', 0))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split()[-1] == b"1"


def test_a_game_with_no_clock_plays_on_behind_another_window(robot):
    match = stacked(robot, *EASY)
    robot.press("g")
    robot.post(pygame.WINDOWFOCUSLOST)
    robot.wait(3)
    assert match.game.battles > 1


@pytest.mark.parametrize(
    ("platform", "mod", "focused"),
    [("linux", 0, "Volume"), ("linux", pygame.KMOD_NUM, "Speed"), ("darwin", 0, "Speed")],
)
def test_the_keypad_has_arrows_with_num_lock_off(robot, monkeypatch, platform, mod, focused):
    robot.tap("Options")
    monkeypatch.setattr(sys, "platform", platform)
    robot.post(pygame.KEYDOWN, key=pygame.K_KP_2, scancode=pygame.KSCAN_KP_2, mod=mod)
    assert focused in robot.sight.focused


@pytest.mark.skipif(sys.platform != "linux", reason="these variables are Linux's")
@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("LANG=en_US.UTF-8 LANGUAGE=fr", "fr"),
        ("LANG=de_DE.UTF-8 LANGUAGE=it:es_MX:fr", "es"),
        ("LANG=de_DE.UTF-8 LANGUAGE=en_GB:fr", "en"),
        ("LANG=en_US.UTF-8 LC_MESSAGES=de_AT.UTF-8", "de"),
        ("LANG=es_ES LC_MESSAGES=de_DE LC_ALL=fr_FR@euro", "fr"),
        ("LANG=es_ES.UTF-8 LANGUAGE= LC_ALL=", "es"),
        ("LC_ALL=C LANGUAGE=fr", "en"),
        ("", "en"),
    ],
)
def test_the_language_is_the_one_that_other_programs_choose(home, monkeypatch, variables, code):
    for name in ("LANG", "LANGUAGE", "LC_MESSAGES", "LC_ALL"):
        monkeypatch.delenv(name, raising=False)
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    with Robot(home):
        assert language.current() == code


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_elsewhere_it_is_the_one_that_sdl_reports(robot, monkeypatch, platform):
    robot.tap("Options", "Language", "English")
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(
        pygame.system, "get_pref_locales", lambda: [{"language": "es", "country": None}]
    )
    robot.tap("Automatic")
    assert "Automático" in robot.sight.words


def test_options_has_a_way_back_to_the_systems_language(home, system_language):
    system_language("fr")
    with Robot(home, (800, 600)) as robot:
        robot.tap("Options", "Langue", "English")
        assert (robot.settings.language, "Language" in robot.sight.words) == ("en", True)
        robot.tap("Automatic")
        assert (robot.settings.language, "Automatique" in robot.sight.words) == (None, True)


@pytest.mark.parametrize(("screen", "stays"), [((800, 618), True), ((800, 700), False)])
def test_full_screen_stays_when_a_notch_makes_it_a_little_short(robot, monkeypatch, screen, stays):
    robot.press("f11")
    monkeypatch.setattr(
        "war_game.ui.device.sdl.displays", lambda usable: [pygame.Rect(0, 0, *screen)]
    )
    robot.app.window.native.set_windowed()  # only so that this driver will take the size
    robot.resize((800, 600))
    robot.post(pygame.WINDOWSIZECHANGED)
    robot.wait(1)
    assert robot.settings.fullscreen == stays


@pytest.mark.parametrize(
    ("platform", "frozen", "sizes"),
    [("linux", True, [(128, 128)]), ("darwin", False, [(1024, 1024)]), ("darwin", True, [])],
)
def test_the_docks_icon_is_never_a_small_one(robot, monkeypatch, platform, frozen, sizes):
    icons = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "frozen", frozen, raising=False)
        patch.setattr(robot.app.window, "native", type("Window", (), {"set_icon": icons.append}))
        robot.app.window.set_icon()
    assert [icon.size for icon in icons] == sizes


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800 \u2800", "\uffa0\u115f\u1160", "\u200d"], ids=ascii
)
def test_a_name_that_draws_nothing_is_no_name(robot, name):
    robot.family.change(Player("fox", "fox", name))
    stacked(robot, *EASY)
    assert "Fox" in robot.sight.words


@pytest.mark.parametrize(("name", "side"), [("Zoë", "right"), ("مريم", "left"), ("שרה", "left")])
def test_the_caret_is_where_the_next_letter_will_go(robot, name, side):
    robot.tap("Choose a game", "Fox")
    robot.type(name)
    [caret] = [box for box in robot.sight.of("box") if box.colour == theme.INK and box.rect.w < 5]
    assert caret.rect.centerx == pytest.approx(getattr(robot.sight.find(name).rect, side), abs=8)
