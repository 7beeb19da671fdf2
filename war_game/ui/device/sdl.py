"""Calls SDL directly, for the things that SDL can do but pygame does not offer.

The calls go through ctypes to the same copy of the library that pygame has loaded.
"""

import ctypes
import sys
from contextlib import suppress
from ctypes import byref, c_char, c_char_p, c_int, c_void_p
from functools import cache

import pygame

# SDL's flags for the audio subsystem, a maximised window and an error message box.
AUDIO, MAXIMISED, ERROR_BOX = 0x10, 0x80, 0x10
PLAYSTATION, NINTENDO = (3, 4, 7), (5, 11, 12, 13)  # values of SDL_GameControllerType


class WindowManagerInfo(ctypes.Structure):
    """SDL_SysWMinfo, as it is on X11."""

    _fields_ = (("version", c_int), ("system", c_int), ("display", c_void_p), ("rest", c_char * 64))


@cache
def library() -> ctypes.CDLL:
    """The SDL library that pygame is using."""
    # Outside Windows, a function is also looked for in the libraries that the given one is linked
    # to, so opening one of pygame's own modules finds SDL.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = sdl.SDL_GameControllerFromInstanceID.restype = c_void_p
    sdl.SDL_GameControllerGetSerial.restype = c_char_p
    return sdl


def displays(usable: bool) -> list[pygame.Rect]:
    """Each display's rectangle, in the units that windows use, with the main display first.

    With `usable`, the space taken by docks and bars is left out.
    """
    sdl = library()
    get_bounds = sdl.SDL_GetDisplayUsableBounds if usable else sdl.SDL_GetDisplayBounds
    rects = [(c_int * 4)() for _ in range(pygame.display.get_num_displays())]
    for number, rect in enumerate(rects):
        get_bounds(number, rect)
    return [pygame.Rect(*rect) for rect in rects]


def borders(window: pygame.Window) -> tuple[int, int, int, int]:
    """The window's border widths: top, left, bottom, right. All are 0 where they are unknown."""
    top, left, bottom, right = sizes = [c_int() for _ in range(4)]
    library().SDL_GetWindowBordersSize(window_pointer(window), *map(byref, sizes))
    return top.value, left.value, bottom.value, right.value


def is_maximised(window: pygame.Window) -> bool:
    return bool(library().SDL_GetWindowFlags(window_pointer(window)) & MAXIMISED)


def present(window: pygame.Window, rects: list[pygame.Rect]) -> None:
    """Copy only these parts of the window's surface to the screen."""
    numbers = (c_int * (4 * len(rects)))(*(number for rect in rects for number in rect))
    library().SDL_UpdateWindowSurfaceRects(window_pointer(window), numbers, len(rects))


def allow_sleep(window: pygame.Window, allow: bool) -> None:
    """Allow or prevent the screen saver.

    On X11 with no D-Bus screen saver, SDL suspends the X server's own screen saver and never
    resumes it, so it is resumed here.
    """
    pygame.display.set_allow_screensaver(allow)
    if allow and pygame.display.get_driver() == "x11":
        info = WindowManagerInfo()
        library().SDL_GetVersion(byref(info))
        if library().SDL_GetWindowWMInfo(window_pointer(window), byref(info)):
            with suppress(OSError):  # without this library, SDL cannot have suspended it
                ctypes.CDLL("libXss.so.1").XScreenSaverSuspend(c_void_p(info.display), False)


def window_pointer(window: pygame.Window) -> c_void_p:
    return c_void_p(library().SDL_GetWindowFromID(window.id))


def key_at(scancode: int) -> int:
    """The key that the current layout has in this position."""
    return int(library().SDL_GetKeyFromScancode(scancode))


def describe_pad(instance: int) -> tuple[str, str]:
    """A pad's brand, which decides what its buttons are called, and its serial number if any."""
    pad = c_void_p(library().SDL_GameControllerFromInstanceID(instance))
    kind = library().SDL_GameControllerGetType(pad)
    serial = library().SDL_GameControllerGetSerial(pad)
    brand = "playstation" if kind in PLAYSTATION else "nintendo" if kind in NINTENDO else "xbox"
    return brand, (serial or b"").decode(errors="replace")


def has_sound_output() -> bool:
    """Whether there is a device to play sound on.

    Finding out can be slow. Unlike `mixer.init`, this lets other threads run meanwhile.
    """
    sdl = library()
    if sdl.SDL_InitSubSystem(AUDIO):
        return False
    outputs = sdl.SDL_GetNumAudioDevices(0)
    sdl.SDL_QuitSubSystem(AUDIO)
    return bool(outputs)


def error_box(title: str, message: str) -> None:
    """Show an error box. This needs no window, and works if plain pygame overwrote pygame-ce."""
    texts = (text.encode(errors="replace") for text in (title, message))
    library().SDL_ShowSimpleMessageBox(ERROR_BOX, *texts, None)
