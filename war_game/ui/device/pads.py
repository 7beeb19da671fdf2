"""Keeps track of the gamepads that are connected, and of which person each belongs to."""

from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from war_game.storage.settings import Settings
from war_game.ui.device import sdl


class Pad(NamedTuple):
    identity: str = ""  # its model and serial number, by which it is recognised after sleeping
    brand: str = "xbox"
    device: controller.Controller | None = None  # a pad reports only while it is open


class Pads:
    """Numbers the pads: 0 is the first person's, 1 the second's, and so on.

    A pad gets back the number that it last had, so the order in which they wake does not matter. A
    new pad takes the lowest number not in use.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._connected: dict[int, Pad] = {}  # by SDL's instance id
        self._numbers: dict[int, int] = {}  # each pad's number, by SDL's instance id

    @property
    def brands(self) -> dict[int, str]:
        """The brand of each connected pad, by its number."""
        return {number: self._connected[pad].brand for pad, number in self._numbers.items()}

    def start(self) -> None:
        with suppress(pygame.error):
            controller.init()

    def plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # the pad may already have been unplugged again
            device = controller.Controller(index)
            joystick = device.as_joystick()
            instance = joystick.get_instance_id()
            brand, serial = sdl.describe_pad(instance)
            self._connected[instance] = Pad(f"{joystick.get_guid()} {serial}", brand, device)
            self.number(instance)

    def unplug(self, instance: int) -> None:
        self._connected.pop(instance, None)
        self._numbers.pop(instance, None)

    def forget(self) -> None:
        """Forget every pad's number, so that they are renumbered as they are next pressed."""
        self._numbers, self._settings.pads = {}, ()

    def number(self, instance: int) -> int:
        """The number of the pad with this instance id. A pad with no number is given one now."""
        if instance not in self._numbers:
            identity = self._connected.setdefault(instance, Pad()).identity
            known = self._settings.pads
            free = [n for n in range(len(known) + 1) if n not in self._numbers.values()]
            number = next((n for n in free if known[n : n + 1] == (identity,)), free[0])
            self._numbers[instance] = number
            self._settings.pads = (*known[:number], identity, *known[number + 1 :])
        return self._numbers[instance]
