"""The window on a real X display, under a window manager."""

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


@pytest.fixture(scope="module")
def desktop(x_server, program, tmp_path_factory):
    tools = {name: program(name) for name in ("openbox", "wmctrl", "xdotool", "xprop", "xwininfo")}
    config = tmp_path_factory.mktemp("openbox") / "rc.xml"
    margins = "<margins><top>60</top></margins>"
    config.write_text(
        f'<openbox_config xmlns="http://openbox.org/3.4/rc">{margins}</openbox_config>'
    )
    with x_server() as display:
        env = os.environ | display | {"XDG_CACHE_HOME": str(config.parent)}
        desktop = Desktop(display, tools)
        with subprocess.Popen([tools["openbox"], "--config-file", config], env=env) as manager:
            eventually(lambda: desktop.ask("wmctrl -m"))
            yield desktop
            manager.terminate()


class Desktop:
    def __init__(self, display, tools):
        self.display, self.tools = display, tools

    def ask(self, command):
        name, *words = command.split()
        env = os.environ | self.display
        done = subprocess.run([self.tools[name], *words], env=env, capture_output=True, text=True)
        return done.stdout

    @contextmanager
    def war(self):
        with subprocess.Popen(
            [sys.executable, "-m", "war_game"], env=os.environ | self.display
        ) as game:
            try:
                eventually(lambda: "War" in self.ask("xdotool getactivewindow getwindowname"))
                yield
                self.ask("wmctrl -c War")
                assert game.wait(30) == 0
            finally:
                game.kill()

    @property
    def id(self):
        return self.ask("xdotool getactivewindow")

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


def test_it_comes_back_maximised_and_under_that_as_it_was_left(desktop, home):
    (home / "settings.json").write_text('{"window": [900, 620], "position": [200, 100]}')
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
    (home / "settings.json").write_text('{"window": [900, 620], "position": [200, 100]}')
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
