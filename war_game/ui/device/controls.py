"""Turns events from the keyboard, mouse, touch screen and gamepads into intents."""

import math
from collections.abc import Callable

import pygame

from war_game.ui.device import keyboard
from war_game.ui.device.intents import Do, Intent
from war_game.ui.device.pads import Pads
from war_game.ui.device.window import Point, Window

# Every mouse button clicks, because a child may press any of them.
MOUSE_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Do.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Do.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Do.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Do.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Do.PAD_A,
    pygame.CONTROLLER_BUTTON_X: Do.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Do.BACK,
    pygame.CONTROLLER_BUTTON_START: Do.BACK,
    pygame.CONTROLLER_BUTTON_Y: Do.AUTOPLAY,
    pygame.CONTROLLER_BUTTON_BACK: Do.SKIP,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Do.FASTER,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Do.SLOWER,
}
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Do.LEFT, Do.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Do.UP, Do.DOWN),
}
# How far a stick must lean to count as pushed, and how near the middle it must return to count as
# released. The gap between the two keeps a trembling stick from making several presses.
STICK_PUSHED, STICK_RELEASED = 20_000, 12_000
REPEATING = {Do.UP, Do.DOWN, Do.LEFT, Do.RIGHT, Do.ERASE, Do.FLIP, Do.KEY, Do.PAD_A}
FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.09  # seconds until a held press repeats, and between repeats
FOCUS_CLICK_DELAY = 0.2  # the click that focuses the window can arrive this many seconds late


class Controls:
    """Reads pygame's events, and repeats what is held down, for pads as well as for keys."""

    def __init__(self, window: Window, pads: Pads, locate: Callable[[Point], Point]) -> None:
        self._window, self._pads = window, pads
        self._locate = locate  # from the window's coordinates to the stage's
        # Each held key, button or stick has its intent here, and the seconds until it repeats.
        self._held: dict[object, tuple[Intent, float]] = {}
        self._focus_click_time = 0.0  # seconds left in which a click only focuses the window

    def read(self, event: pygame.Event) -> Intent | None:
        """The intent that an event stands for, if any. Also notes releases and changes of pad."""
        match event.type:
            case pygame.KEYDOWN:
                return self._press(event.scancode, keyboard.read(event))
            case pygame.KEYUP:
                self._held.pop(event.scancode, None)
            case pygame.TEXTINPUT:
                return Intent(Do.TYPE, text=event.text)
            case pygame.TEXTEDITING:
                return Intent(Do.COMPOSE, text=event.text)
            # Motion of no distance is ignored: it is only a window opening under a still mouse.
            case pygame.MOUSEMOTION if any(event.rel):
                return Intent(Do.POINT, at=self._locate(event.pos))
            # SDL also reports the first finger as a mouse click, and a touch must count only once.
            case pygame.MOUSEBUTTONDOWN if event.button in MOUSE_BUTTONS:
                return None if event.dict.get("touch") else self._click(event.pos)
            case pygame.FINGERDOWN:
                width, height = self._window.native.size
                return self._click((event.x * width, event.y * height))
            case pygame.CONTROLLERBUTTONDOWN if event.button in PAD_BUTTONS:
                intent = Intent(PAD_BUTTONS[event.button], pad=self._pads.number(event.instance_id))
                return self._press((event.instance_id, event.button), intent)
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._stick(event)
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.unplug(event.instance_id)
                self.release_all()
            case pygame.WINDOWFOCUSLOST:
                self.release_all()
                self._focus_click_time = math.inf
            case pygame.WINDOWFOCUSGAINED:
                self._focus_click_time = min(self._focus_click_time, FOCUS_CLICK_DELAY)
        return None

    def repeats(self, seconds: float) -> list[Intent]:
        """Let time pass, and return the intents that are held down and now due to repeat."""
        self._focus_click_time -= seconds
        due = []
        for source, (intent, wait) in self._held.items():
            if wait <= seconds:
                due.append(intent._replace(held=True))
            self._held[source] = intent, NEXT_REPEAT if wait <= seconds else wait - seconds
        return due

    def release_all(self) -> None:
        """Treat everything as released, so that nothing repeats until it is pressed again."""
        self._held.clear()

    def _click(self, position: Point) -> Intent | None:
        """A click or a touch, unless it only gives the window the focus.

        SDL drops some such clicks itself, but no touch, and on X11 only a click that comes within
        10 ms after the focus.
        """
        focusing, self._focus_click_time = self._focus_click_time > 0, 0
        return None if focusing else Intent(Do.CLICK, at=self._locate(position))

    def _press(self, source: object, intent: Intent | None) -> Intent | None:
        if intent and intent.do in REPEATING:
            self._held[source] = intent, FIRST_REPEAT
        return intent

    def _stick(self, event: pygame.Event) -> Intent | None:
        """Treat a pad's left stick as the arrow keys, with one press each time it is pushed."""
        source, do = (event.instance_id, "stick", event.axis), STICK[event.axis][event.value > 0]
        # A change of direction is a release too, because a flick can skip over the middle.
        centred = abs(event.value) < STICK_RELEASED
        if source in self._held and (centred or self._held[source][0].do != do):
            del self._held[source]
        if abs(event.value) > STICK_PUSHED and source not in self._held:
            return self._press(source, Intent(do, pad=self._pads.number(event.instance_id)))
        return None
