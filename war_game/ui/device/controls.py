"""Keys, the mouse and gamepads become intents."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from war_game.ui.device.window import Point


class Do(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    POINT = auto()
    CLICK = auto()
    TYPE = auto()
    ERASE = auto()
    FLIP = auto()  # for everybody
    SEAT = auto()  # one seat's key
    MINE = auto()  # a pad's A: its holder's seat key at the table, and Enter in a menu
    AUTOPLAY = auto()
    CHOOSE_FOR_ME = auto()
    HINT = auto()
    SKIP = auto()
    FASTER = auto()
    SLOWER = auto()
    FULLSCREEN = auto()


class Intent(NamedTuple):
    """What somebody means by a press, whatever they pressed it on."""

    do: Do
    seat: int = 0
    pad: int | None = None  # counted in the order plugged in
    at: Point = (0, 0)
    text: str = ""
    held: bool = False  # a repeat, and not a new press


KEYS = {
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
# By position, so that they are in the four corners of any keyboard.
SEAT_KEYS = (pygame.KSCAN_Q, pygame.KSCAN_P, pygame.KSCAN_Z, pygame.KSCAN_M)
BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Do.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Do.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Do.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Do.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Do.MINE,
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
REPEATING = {Do.UP, Do.DOWN, Do.LEFT, Do.RIGHT, Do.ERASE, Do.FLIP, Do.SEAT, Do.MINE}
FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.09  # seconds


class Controls:
    """Reads pygame's events, and repeats what is held down, for pads as well as for keys."""

    def __init__(self, locate: Callable[[Point], Point]) -> None:
        self._locate = locate  # from the window's coordinates to the stage's
        self._held: dict[object, tuple[Intent, float]] = {}  # with the time until it repeats
        self._devices: dict[int, controller.Controller] = {}  # a pad reports only while open
        self.pads: list[int | None] = []  # an unplugged pad leaves a gap, so nobody changes seat
        self.seat_keys = list("QPZM")  # what is printed on them, corrected as they are pressed

    def switch_on_pads(self) -> None:
        with suppress(pygame.error):
            controller.init()

    def has_pad(self, number: int) -> bool:
        return number < len(self.pads) and self.pads[number] is not None

    def read(self, event: pygame.Event) -> Intent | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._press(event.key, self._key(event))
            case pygame.KEYUP:
                self._held.pop(event.key, None)
            case pygame.TEXTINPUT:
                return Intent(Do.TYPE, text=event.text)
            case pygame.MOUSEMOTION if any(event.rel):  # not a window opening under a still mouse
                return Intent(Do.POINT, at=self._locate(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Intent(Do.CLICK, at=self._locate(event.pos))
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                intent = Intent(BUTTONS[event.button], pad=self._number(event.instance_id))
                return self._press((event.instance_id, event.button), intent)
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._stick(event)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._devices.pop(event.instance_id, None)
                self.pads = [None if pad == event.instance_id else pad for pad in self.pads]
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

    def _key(self, event: pygame.Event) -> Intent | None:
        if event.scancode in SEAT_KEYS:
            seat = SEAT_KEYS.index(event.scancode)
            self.seat_keys[seat] = pygame.key.name(event.key, use_compat=False).upper() or "?"
            return Intent(Do.SEAT, seat)
        if event.key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
            return Intent(Do.PREVIOUS)
        return Intent(KEYS[event.key]) if event.key in KEYS else None

    def _stick(self, event: pygame.Event) -> Intent | None:
        source = (event.instance_id, "stick", event.axis)
        if abs(event.value) < CENTRED:
            self._held.pop(source, None)
        elif abs(event.value) > PUSHED and source not in self._held:
            do = STICK[event.axis][event.value > 0]
            return self._press(source, Intent(do, pad=self._number(event.instance_id)))
        return None

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # pulled out again already
            device = controller.Controller(index)
            instance = device.as_joystick().get_instance_id()
            self._devices[instance] = device
            self._number(instance)

    def _number(self, instance: int) -> int:
        if instance not in self.pads:
            gap = [*self.pads, None].index(None)
            self.pads[gap : gap + 1] = [instance]
        return self.pads.index(instance)
