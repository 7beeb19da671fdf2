"""The window on a real X display, under a window manager.

SDL shows the window's pixels through OpenGL where it can, as it does for most players, and
otherwise through plain X11. The window behaves differently with each, so both are tried.
"""

import ctypes
import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest
from helpers import eventually

USABLE = (0, 60, 1366, 708)  # under a bar along the top
LEFT_AT = '{"window": [900, 620], "position": [200, 100]}'
# Two programs, a blank window and the game, that end by saying whether SDL drew through OpenGL.
TELL = """
import pygame
from war_game.ui.device import sdl
def tell(window):
    flags = sdl.library().SDL_GetWindowFlags(sdl.window_pointer(window))
    print("OpenGL:", bool(flags & pygame.OPENGL))
"""
BLANK = TELL + "window = pygame.Window(hidden=True); window.get_surface(); tell(window)"
WAR = f"""{TELL}
from war_game.ui.device.window import Window
close = Window.close
Window.close = lambda window: (tell(window.native), close(window))
from war_game.__main__ import main; main()
"""


@pytest.fixture(scope="module", params=["OpenGL", "plain"])
def desktop(request, x_server, program, need, tmp_path_factory):
    tools = {
        name: program(name) for name in ("openbox", "wmctrl", "xdotool", "xev", "xprop", "xwininfo")
    }
    config = tmp_path_factory.mktemp("openbox") / "rc.xml"
    margins = "<margins><top>60</top></margins>"
    config.write_text(
        f'<openbox_config xmlns="http://openbox.org/3.4/rc">{margins}</openbox_config>'
    )
    with x_server() as display:
        desktop = Desktop(display | {"XDG_CACHE_HOME": str(config.parent)}, tools, request.param)
        if desktop.opengl:
            need("OpenGL: True" in desktop.ask("python -c", BLANK), "OpenGL, such as Mesa's")
        with desktop.running("openbox --config-file", config):
            eventually(lambda: desktop.ask("wmctrl -m"))
            yield desktop


class Desktop:
    def __init__(self, display, tools, framebuffer):
        self.display, self.tools = display, tools | {"python": sys.executable}
        self.opengl = framebuffer == "OpenGL"

    @contextmanager
    def running(self, command, *more):
        name, *words = command.split()
        env = os.environ | self.display
        if self.opengl:
            del env["SDL_FRAMEBUFFER_ACCELERATION"]  # which leaves the choice to SDL
        command = [self.tools[name], *words, *more]
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield process
            finally:
                process.kill()

    def ask(self, command, *more):
        with self.running(command, *more) as process:
            return process.communicate(timeout=60)[0]

    @contextmanager
    def war(self, *arguments):
        with self.running("python -c", WAR, *arguments) as game:
            eventually(lambda: "War" in self.focused)
            yield
            self.ask("wmctrl -c War")
            assert game.wait(30) == 0
            assert f"OpenGL: {self.opengl}" in game.stdout.read()

    @property
    def focused(self):
        """The title of the window that gets the keys.

        The X server is asked, because Openbox goes on calling a closed window active, and the next
        game's window has the same id while it is still hidden.
        """
        return self.ask("xdotool getwindowfocus getwindowname")

    @property
    def id(self):
        return self.ask("xdotool getwindowfocus")

    @property
    def rect(self):
        facts = self.ask(f"xwininfo -id {self.id}")
        return tuple(map(int, re.findall(r"(?:Absolute .*|Width|Height): +(-?\d+)", facts)))

    @property
    def state(self):
        return set(
            re.findall("MAXIMIZED|FULLSCREEN", self.ask(f"xprop -id {self.id} _NET_WM_STATE"))
        )


def library_loads(name):
    with suppress(OSError):
        return ctypes.CDLL(name)


def kept(home, key):
    return (home / "settings.json").exists() and json.loads(
        (home / "settings.json").read_bytes()
    ).get(key)


@pytest.mark.parametrize(
    "left",
    [{}, {"window": [3000, 2000]}, {"window": [900, 620], "position": [1200, -500]}],
    ids=str,
)
def test_it_opens_wholly_within_the_usable_area(desktop, home, left):
    (home / "settings.json").write_text(json.dumps(left))
    with desktop.war():
        eventually(lambda: kept(home, "position") not in (None, left.get("position")))
        x, y, width, height = desktop.rect
    assert x >= 0 and y > USABLE[1] + 10 and x + width <= 1366 and y + height <= 768
    assert width >= 800 and height >= 600


def test_it_opens_once_and_just_where_it_was_left(desktop, home):
    (home / "settings.json").write_text(LEFT_AT)
    with desktop.running("xprop -root -spy _NET_CLIENT_LIST") as spy:
        spy.stdout.readline()  # the windows before the game's, which shows that it is watching
        with desktop.war():
            desktop.ask("xdotool key Return")
            eventually((home / "game.json").exists)
            assert desktop.rect == (200, 100, 900, 620)
        spy.terminate()
        assert len(set(re.findall("0x[0-9a-f]+", spy.stdout.read()))) == 1
    assert (kept(home, "window"), kept(home, "position")) == ([900, 620], [200, 100])


def test_after_a_start_in_full_screen_it_goes_back_to_where_it_was_left(desktop, home):
    (home / "settings.json").write_text(LEFT_AT)
    with desktop.war("--fullscreen"):
        eventually(lambda: desktop.state == {"FULLSCREEN"} and desktop.rect == (0, 0, 1366, 768))
        desktop.ask("xdotool key F11")
        eventually(lambda: not desktop.state and desktop.rect == (200, 100, 900, 620))


def test_it_comes_back_maximised_and_under_that_as_it_was_left(desktop, home):
    (home / "settings.json").write_text(LEFT_AT)
    with desktop.war():
        eventually(lambda: desktop.rect == (200, 100, 900, 620))
        desktop.ask("wmctrl -r War -b add,maximized_vert,maximized_horz")
        eventually(lambda: kept(home, "maximised"))
    with desktop.war():
        eventually(lambda: desktop.state == {"MAXIMIZED"})
        desktop.ask("wmctrl -r War -b remove,maximized_vert,maximized_horz")
        eventually(lambda: desktop.rect == (200, 100, 900, 620))


def test_the_screen_sleeps_again_once_play_is_paused(desktop, home, need):
    need(library_loads("libXss.so.1"), "libXss")
    x11, xss = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
    x11.XOpenDisplay.restype = x11.XDefaultRootWindow.restype = ctypes.c_void_p
    server = ctypes.c_void_p(x11.XOpenDisplay(desktop.display["DISPLAY"].encode()))

    def asleep():
        info = (ctypes.c_long * 8)()  # a window, and then the state
        xss.XScreenSaverQueryInfo(server, ctypes.c_void_p(x11.XDefaultRootWindow(server)), info)
        return info[1] & 0xFF == 1

    with desktop.war():
        desktop.ask("xdotool key Return")
        eventually((home / "game.json").exists)
        x11.XSetScreenSaver(server, 1, 1, 0, 1)  # after a second
        assert not asleep()
        time.sleep(1.5)
        assert not asleep()
        desktop.ask("xdotool key Escape")
        eventually(asleep)
    x11.XSetScreenSaver(server, 0, 0, 0, 1)
    x11.XForceScreenSaver(server, 0)
    x11.XCloseDisplay(server)


def test_one_f11_undoes_whatever_the_window_manager_did_about_full_screen(desktop, home):
    (home / "settings.json").write_text(LEFT_AT)
    with desktop.war():
        eventually(lambda: desktop.rect == (200, 100, 900, 620))
        desktop.ask("wmctrl -r War -b add,fullscreen")
        eventually(lambda: kept(home, "fullscreen"))
        desktop.ask("xdotool key F11")
        eventually(lambda: not desktop.state and desktop.rect == (200, 100, 900, 620))
        eventually(lambda: not kept(home, "fullscreen"))
        desktop.ask("xdotool key F11")
        eventually(lambda: desktop.state == {"FULLSCREEN"} and kept(home, "fullscreen"))
        desktop.ask("wmctrl -r War -b remove,fullscreen")
        eventually(lambda: not kept(home, "fullscreen"))
        desktop.ask("xdotool key alt+Return")
        eventually(lambda: desktop.state == {"FULLSCREEN"})
    assert kept(home, "window") == [900, 620]


def test_it_does_not_ask_the_desktop_to_stop_compositing(desktop):
    with desktop.war():
        properties = desktop.ask(f"xprop -id {desktop.id}")
    assert "war-game" in properties and "_NET_WM_BYPASS_COMPOSITOR" not in properties


def test_the_click_that_only_focuses_it_plays_no_card(desktop, home):
    (home / "settings.json").write_text(LEFT_AT)

    def cards_played():
        return json.loads((home / "game.json").read_bytes())["actions"]

    def click_from_another_window(times):
        with desktop.war("--deal", "1"):
            desktop.ask("xdotool key Return")
            eventually((home / "game.json").exists)
            with desktop.running("xev -geometry 90x90+0+100 -event button"):
                eventually(lambda: "Event" in desktop.focused)
                desktop.ask(f"xdotool mousemove 650 400 click --repeat {times} --delay 600 1")
                eventually(lambda: "War" in desktop.focused)

    click_from_another_window(times=1)
    assert cards_played() == 0
    click_from_another_window(times=2)
    assert cards_played() == 1
