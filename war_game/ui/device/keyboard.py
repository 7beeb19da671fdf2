"""Turns key presses into intents, and names the keys, on any keyboard layout.

A command's key is recognised by its letter, wherever the layout puts that. A seat's key, which
flips that player's card, is recognised by its position (its scancode) and shown under the name that
the layout gives it. Where a layout has no Latin letters, a key is known by the Latin letter that is
also printed on it.
"""

import sys

import pygame

from war_game.storage.settings import Settings
from war_game.ui.device import sdl
from war_game.ui.device.intents import Do, Intent
from war_game.ui.words import key_names

COMMANDS = {
    pygame.K_UP: Do.UP,
    pygame.K_DOWN: Do.DOWN,
    pygame.K_LEFT: Do.LEFT,
    pygame.K_RIGHT: Do.RIGHT,
    pygame.K_TAB: Do.NEXT,
    pygame.K_RETURN: Do.CONFIRM,
    pygame.K_KP_ENTER: Do.CONFIRM,
    pygame.K_ESCAPE: Do.BACK,
    pygame.K_BACKSPACE: Do.ERASE,
    pygame.K_SPACE: Do.FLIP,
    pygame.K_g: Do.AUTOPLAY,
    pygame.K_c: Do.CHOOSE_FOR_ME,
    pygame.K_h: Do.HINT,
    pygame.K_t: Do.SKIP,
    pygame.K_PLUS: Do.FASTER,
    pygame.K_EQUALS: Do.FASTER,
    pygame.K_KP_PLUS: Do.FASTER,
    pygame.K_MINUS: Do.SLOWER,
    pygame.K_KP_MINUS: Do.SLOWER,
    pygame.K_F11: Do.FULLSCREEN,
}
# Some layouts have plus or minus only on a digit's key. One of the two keys to the right of 0 then
# changes the speed instead. These are their positions, in order of preference.
SPARE_SPEED_KEYS = {
    Do.SLOWER: (pygame.KSCAN_MINUS, pygame.KSCAN_EQUALS),
    Do.FASTER: (pygame.KSCAN_EQUALS, pygame.KSCAN_MINUS),
}
# With Num Lock off these keys of the keypad are arrows, though SDL still reports them as digits.
KEYPAD_ARROWS = {pygame.K_KP_8: Do.UP, pygame.K_KP_2: Do.DOWN}
KEYPAD_ARROWS |= {pygame.K_KP_4: Do.LEFT, pygame.K_KP_6: Do.RIGHT}
CTRL, ALT, CMD = pygame.KMOD_CTRL, pygame.KMOD_ALT | pygame.KMOD_MODE, pygame.KMOD_GUI
# The usual key for each of four seats, from left to right. Each is followed by two nearby keys to
# fall back on, in case the layout has a command in that position.
SEAT_KEYS = (
    (pygame.KSCAN_Q, pygame.KSCAN_A, pygame.KSCAN_W),
    (pygame.KSCAN_V, pygame.KSCAN_X, pygame.KSCAN_D),
    (pygame.KSCAN_M, pygame.KSCAN_N, pygame.KSCAN_K),
    (pygame.KSCAN_P, pygame.KSCAN_L, pygame.KSCAN_O),
)
# Which of SEAT_KEYS are used, by the number of seats: the keys that are furthest apart.
SEAT_KEYS_BY_COUNT = {2: (0, 3), 3: (0, 1, 3), 4: (0, 1, 2, 3)}
NOT_LATIN = range(0x370, 0x10000)
LETTERS = range(pygame.KSCAN_A, pygame.KSCAN_Z + 1)
MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
LONGEST_PASTE = 200


def read(event: pygame.Event) -> Intent | None:
    """The intent of a key press, or None if it means nothing, as with Shift alone."""
    key = as_latin(event.key, event.scancode)
    if event.mod & (CTRL | ALT | CMD):
        return shortcut(key, event.mod)
    if event.mod & pygame.KMOD_SHIFT and key in (pygame.K_TAB, pygame.K_INSERT):
        return Intent(Do.PREVIOUS) if key == pygame.K_TAB else paste()
    if event.scancode in MODIFIERS:
        return None
    num_lock = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # a Mac has only digits
    if key in KEYPAD_ARROWS and not num_lock:
        return Intent(KEYPAD_ARROWS[key], event.scancode)
    return Intent(command(key, event.scancode) or Do.KEY, event.scancode)


def shortcut(key: int, modifiers: int) -> Intent | None:
    """The intent of a key pressed with Ctrl, Alt or Cmd: full screen, quit, paste or nothing.

    Such a key does what it does in other programs, and is never a move in the game.
    """
    # Alt is tested first, because Windows reports AltGr as Alt together with Ctrl.
    if modifiers & ALT:
        return {pygame.K_RETURN: Intent(Do.FULLSCREEN), pygame.K_F4: Intent(Do.QUIT)}.get(key)
    if key == pygame.K_f and modifiers & CTRL and modifiers & CMD:
        return Intent(Do.FULLSCREEN)
    if key in (pygame.K_q, pygame.K_w):
        return Intent(Do.QUIT)
    return paste() if key == pygame.K_v else None


def paste() -> Intent:
    """An intent that types the start of the clipboard's text, on one line."""
    return Intent(Do.TYPE, text=" ".join(pygame.scrap.get_text()[:LONGEST_PASTE].split()))


def as_latin(key: int, scancode: int) -> int:
    """The key code, with a non-Latin letter replaced by the QWERTY letter in that position."""
    if key in NOT_LATIN and scancode in LETTERS:
        return pygame.K_a + scancode - pygame.KSCAN_A
    return key


def key_at(scancode: int) -> int:
    return as_latin(sdl.key_at(scancode), scancode)


def command(key: int, scancode: int) -> Do | None:
    """The command that a key gives, or None if the key is free to be a seat's."""
    if key == pygame.K_6 and key_at(pygame.KSCAN_Q) == pygame.K_a:
        return Do.SLOWER  # a French keyboard's minus, which SDL reports as the digit
    speeds = (do for do, spares in SPARE_SPEED_KEYS.items() if scancode in spares)
    return COMMANDS.get(key) or next((do for do in speeds if speed_scancode(do) == scancode), None)


def speed_scancode(do: Do) -> int:
    """The scancode of this layout's key for SLOWER or FASTER, not counting the keypad."""
    scancodes = range(pygame.KSCAN_A, pygame.KSCAN_SLASH + 1)
    commands = {scancode: COMMANDS.get(key_at(scancode)) for scancode in scancodes}
    own = [scancode for scancode in scancodes if commands[scancode] is do]
    spare = [scancode for scancode in SPARE_SPEED_KEYS[do] if not commands[scancode]]
    return next(iter(own + spare), 0)


def digit(scancode: int) -> int | None:
    """The digit on a key, if any. It goes by position, so that no layout needs Shift for it."""
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1):  # each is followed by 2 to 9, and then 0
        if scancode in range(first, first + 10):
            return (scancode - first + 1) % 10
    return None


def name(scancode: int) -> str:
    """The name to show for the key that the current layout has in this position."""
    label = pygame.key.name(key_at(scancode), use_compat=False) or f"#{scancode}"
    return label.upper() if len(label.upper()) == 1 else key_names.translated(label)


def speed_keys() -> tuple[str, str]:
    """The names of the keys for slower and for faster."""
    return name(speed_scancode(Do.SLOWER)).replace("-", "−"), name(speed_scancode(Do.FASTER))


def seat_keys(settings: Settings, seats: int = 4) -> list[int]:
    """Each seat's key, as a scancode.

    A seat has the key chosen in the settings, unless that is a command in the current layout or
    belongs to an earlier seat. Otherwise it has the first free one of its usual keys, or failing
    that any free letter.
    """
    keys: list[int] = []
    for seat, usual in enumerate(SEAT_KEYS):
        chosen = settings.seat_keys[seat : seat + 1] if settings.seat_keys else ()
        free = (k for k in (*chosen, *usual, *LETTERS) if not command(key_at(k), k))
        keys.append(next(key for key in free if key not in keys))
    return [keys[seat] for seat in SEAT_KEYS_BY_COUNT[seats]]
