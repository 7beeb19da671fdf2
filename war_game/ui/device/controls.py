"""Keys, the mouse, fingers and gamepads become intents."""

from collections.abc import Callable

import pygame

from war_game.ui.device import keyboard
from war_game.ui.device.intents import Do, Intent
from war_game.ui.device.pads import Pads
from war_game.ui.device.window import Point, Window

CLICKS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)  # a child may use any
BUTTONS = {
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
PUSHED, CENTRED = 20_000, 12_000  # apart, so that a trembling stick is one press
REPEATING = {Do.UP, Do.DOWN, Do.LEFT, Do.RIGHT, Do.ERASE, Do.FLIP, Do.KEY, Do.PAD_A}
FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.09  # seconds


class Controls:
    """Reads pygame's events, and repeats what is held down, for pads as well as for keys."""

    def __init__(self, window: Window, pads: Pads, locate: Callable[[Point], Point]) -> None:
        self._window, self._pads = window, pads
        self._locate = locate  # from the window's coordinates to the stage's
        self._held: dict[object, tuple[Intent, float]] = {}  # with the time until it repeats

    def read(self, event: pygame.Event) -> Intent | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._press(event.scancode, keyboard.read(event))
            case pygame.KEYUP:
                self._held.pop(event.scancode, None)
            case pygame.TEXTINPUT:
                return Intent(Do.TYPE, text=event.text)
            case pygame.MOUSEMOTION if any(event.rel):  # not a window opening under a still mouse
                return Intent(Do.POINT, at=self._locate(event.pos))
            # SDL passes the first finger off as the mouse too, and it must count only once.
            case pygame.MOUSEBUTTONDOWN if event.button in CLICKS and not event.dict.get("touch"):
                return Intent(Do.CLICK, at=self._locate(event.pos))
            case pygame.FINGERDOWN:
                width, height = self._window.native.size
                return Intent(Do.CLICK, at=self._locate((event.x * width, event.y * height)))
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                intent = Intent(BUTTONS[event.button], pad=self._pads.number(event.instance_id))
                return self._press((event.instance_id, event.button), intent)
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._stick(event)
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.unplug(event.instance_id)
                self.let_go()
            case pygame.WINDOWFOCUSLOST:
                self.let_go()
        return None

    def repeats(self, seconds: float) -> list[Intent]:
        """What is being held down, each time that it is due again."""
        due = []
        for source, (intent, wait) in self._held.items():
            if wait <= seconds:
                due.append(intent._replace(held=True))
            self._held[source] = intent, NEXT_REPEAT if wait <= seconds else wait - seconds
        return due

    def let_go(self) -> None:
        self._held.clear()

    def _press(self, source: object, intent: Intent | None) -> Intent | None:
        if intent and intent.do in REPEATING:
            self._held[source] = intent, FIRST_REPEAT
        return intent

    def _stick(self, event: pygame.Event) -> Intent | None:
        source, do = (event.instance_id, "stick", event.axis), STICK[event.axis][event.value > 0]
        # A quick flick can cross the middle between two reports.
        if source in self._held and (abs(event.value) < CENTRED or self._held[source][0].do != do):
            del self._held[source]
        if abs(event.value) > PUSHED and source not in self._held:
            return self._press(source, Intent(do, pad=self._pads.number(event.instance_id)))
        return None
