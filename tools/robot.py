"""Works the real game as a person would, by posting events. For tests, pictures and timings."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Self

import pygame

from war_game.games.setup import Setup
from war_game.storage.store import Store
from war_game.ui.app import App
from war_game.ui.device import sdl
from war_game.ui.device.guard import STEADY_PLAY
from war_game.ui.device.window import Point
from war_game.ui.kit.hold import HOLD_TO_LEAVE
from war_game.ui.kit.routes import Start
from war_game.ui.kit.stage import DRAG_ENDS_AFTER
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.paint.picture import Frame
from war_game.ui.table.table_scene import TableScene

FRAME = 1 / 60


class Robot:
    """It looks at each new screen before it presses anything, unless it is made `hasty`."""

    hasty = False
    patience = 50_000  # frames

    def __init__(self, home: Path, size: tuple[int, int] | None = None) -> None:
        pygame.display.init()
        pygame.font.init()
        pygame.event.clear()
        store = Store(home)
        store.settings.window = size or store.settings.window
        self.app, self.home = App(store), home
        self.settings, self.family = store.settings, store.family
        self.app.speaker.update(0)
        while self.app.speaker.searching:
            pygame.time.wait(1)
            self.app.speaker.update(0)
        if size:
            self.resize(size)  # the first window is never larger than the screen

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.app.close()

    @property
    def screen(self) -> str:
        """The name of the scene's class."""
        return type(self.app.scene).__name__

    @property
    def table(self) -> TableScene:
        assert isinstance(self.app.scene, TableScene), f"the screen is {self.screen}"
        return self.app.scene

    @property
    def dealer(self) -> Dealer:
        return self.table.dealer

    @property
    def frame(self) -> Frame:
        return self.dealer.playback.frame

    def post(self, kind: int, **details: object) -> None:
        if not self.hasty:
            self.app.guard.update(STEADY_PLAY.gap + FRAME)
        pygame.event.post(pygame.Event(kind, details))
        self.app.frame(FRAME)

    def hold(self, key: str, kind: int = pygame.KEYDOWN, mod: int = 0) -> None:
        code = pygame.key.key_code(key)
        scancode = next((at for at in range(512) if sdl.key_at(at) == code), 0)
        self.post(kind, key=code, scancode=scancode, mod=mod)

    def release(self, key: str) -> None:
        self.hold(key, pygame.KEYUP)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.hold(key)
            self.keep_holding()
            self.release(key)

    def keep_holding(self) -> None:
        """Stay on a button that asks for a moment's hold. Deleting takes more than that."""
        while not self.hasty and self.app.running and (hold := self.app.scene.hold):
            if hold.widget.hold > HOLD_TO_LEAVE:
                break
            self.app.frame(0.1)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)

    def push(self, *buttons: str, pad: int = 0) -> None:
        """Press gamepad buttons, such as "A" or "DPAD_UP"."""
        for button in buttons:
            code = getattr(pygame, f"CONTROLLER_BUTTON_{button}")
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.post(kind, instance_id=pad, button=code)
                self.keep_holding()

    def click(self, *targets: str | Point, seconds: float = 0) -> None:
        """Click widgets, by id, or points on the stage, holding the button for so many seconds."""
        for target in targets:
            if isinstance(target, str):
                centres = {widget.id: widget.rect.center for widget in self.app.scene.widgets()}
                target = centres[target]
            at = self.app.stage.canvas.pixel(target)
            self.post(pygame.MOUSEBUTTONDOWN, button=1, pos=at)
            self.wait(seconds)
            self.keep_holding()
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, button=1, pos=at))

    def resize(self, size: tuple[int, int]) -> None:
        """In one jump, and not as part of a drag."""
        self.app.stage.update_canvas(DRAG_ENDS_AFTER, self.app.notices.height)
        self.app.window.native.size = size
        self.app.frame(FRAME)

    def wait(self, seconds: float, frame: float = 0.1) -> None:
        for _ in range(round(seconds / frame)):
            self.app.frame(frame)

    def until(self, done: Callable[[], object], frame: float = 0.1) -> None:
        for _ in range(self.patience):
            if done():
                return
            self.app.frame(frame)
        raise TimeoutError(f"still waiting, on the {self.screen} screen")

    def settle(self, frame: float = 0.5) -> None:
        """Wait until the table needs somebody, or is left."""
        self.until(
            lambda: self.screen != "TableScene" or self.dealer.question or self.dealer.awaited,
            frame,
        )

    def deal(self, setup: Setup, number: int) -> None:
        """Each person gets a profile as they are. One that exists takes any name they have."""
        for player in setup.players:
            if not self.family.has(player):
                self.family.people += (player,)
            if player.name:
                self.family.change(player)
        self.app.follow(Start(setup, number, confirmed=True))
        self.app.frame(0)

    def photograph(self) -> pygame.Surface:
        """The window, once its images are at their finest, and without time passing."""
        self.app.dissolve.update(math.inf)
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        self.app.frame(0)
        while self.app.stage.sprites.has_stand_ins:
            pygame.time.wait(5)
            self.app.frame(0)
        return self.app.stage.canvas.surface.copy()
