"""The one loop, and the stack of scenes."""

from random import randint

import pygame

from war_game.assets import asset
from war_game.match import Match
from war_game.setup import Setup
from war_game.storage.store import Store
from war_game.ui.controls import Controls, Do, Intent
from war_game.ui.display import Display
from war_game.ui.drawing.canvas import Canvas
from war_game.ui.drawing.sprites import Sprites
from war_game.ui.notices import Notices
from war_game.ui.scenes.ask import Ask
from war_game.ui.scenes.scene import Scene
from war_game.ui.scenes.table import TableScene
from war_game.ui.scenes.title import Title
from war_game.ui.sound import Speaker

FRAME_RATE, IDLE_RATE, MINIMISED_RATE = 60, 30, 10
IDLE_AFTER = 1.5  # seconds with nothing to draw
LONGEST_FRAME = 0.1  # seconds; a laptop that wakes up finds the game where it was
SAVE_EVERY = 0.5
REDRAW = (pygame.WINDOWEXPOSED, pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED)


class App:
    def __init__(self, store: Store, deal: int | None = None, fullscreen: bool = False) -> None:
        self.store = store
        self.next_deal = deal  # a chosen deal number, good for one game
        self.running = True
        self._stale = True
        self._backdrop: pygame.Surface | None = None  # behind an overlay
        self._clock = pygame.Clock()
        self._undrawn = self._unsaved = 0.0  # seconds
        self.display = Display(store.settings, fullscreen)
        self.sprites = Sprites(store.settings)
        self.speaker = Speaker(store.settings)
        self.controls = Controls(self.display.locate)
        self.notices = Notices()
        self.scenes: list[Scene] = [Title(self)]
        pygame.key.stop_text_input()
        self._draw()
        # These can wait until there is something to look at.
        self.display.window.set_icon(pygame.image.load_sized_svg(asset("icon.svg"), (128, 128)))
        self.speaker.switch_on()
        self.controls.switch_on_pads()
        store.save()  # which also looks the records over

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def canvas(self) -> Canvas:
        return self.display.canvas

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._scene_changed()

    def pop(self) -> None:
        self.scenes.pop()
        self._scene_changed()

    def go_to(self, scene: Scene) -> None:
        """Leave every other scene behind."""
        self.scenes.clear()
        self.push(scene)

    def go_to_title(self) -> None:
        self.go_to(Title(self))

    def deal(self, setup: Setup, number: int | None = None) -> None:
        """Start a game, but ask before giving up an unfinished one."""

        def start() -> None:
            chosen = self.next_deal if number is None else number
            self.next_deal = None
            deal = randint(1, 999_999) if chosen is None else chosen
            self.store.match = Match(setup, deal, chosen=chosen is not None)
            self.go_to(TableScene(self, self.store.match))

        if match := self.store.unfinished:
            detail = f"The unfinished game, at battle {match.game.battles + 1}, will be lost."
            self.push(Ask(self, "Start a new game?", detail, "Keep it", "Start anew", start))
        else:
            start()

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        try:
            while self.running:
                self.tick()
        finally:
            self.close()

    def tick(self) -> None:
        rate = IDLE_RATE if self._undrawn > IDLE_AFTER else FRAME_RATE
        elapsed = self._clock.tick(MINIMISED_RATE if self.display.minimised else rate) / 1000
        self.frame(min(elapsed, LONGEST_FRAME))

    def close(self) -> None:
        self.store.close()
        self.sprites.close()
        self.display.window.destroy()

    def frame(self, seconds: float) -> None:
        """Read input, let time pass, and draw only if something has changed."""
        self._undrawn += seconds
        for event in pygame.event.get():
            self._receive(event)
        if not self.display.minimised:
            for intent in self.controls.repeats(seconds):
                self.scene.handle(intent)
                self._stale = True
            self._stale |= self.scene.update(seconds)
            self._stale |= self.notices.update(seconds, self.store.notices())
            if self.display.fit():
                self._stale, self._backdrop = True, None
            if self._stale or self.sprites.improved:
                self._draw()
        self._unsaved += seconds
        if self._unsaved >= SAVE_EVERY:
            self._unsaved = 0
            self.store.save()

    def _receive(self, event: pygame.Event) -> None:
        self._stale |= event.type in REDRAW
        self.display.notice(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif intent := self.controls.read(event):
            self._act(intent)

    def _act(self, intent: Intent) -> None:
        self._stale = True
        if intent.do is Do.FULLSCREEN:
            self.display.toggle_fullscreen()
        elif not (intent.do is Do.CLICK and self.notices.dismiss(intent.at, self.canvas)):
            self.scene.handle(intent)

    def _scene_changed(self) -> None:
        self._stale, self._backdrop = True, None
        self.controls.let_go()
        self.store.save()
        if self.scene.typing:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()  # or an input method would swallow the players' keys

    def _draw(self) -> None:
        self._undrawn = 0
        self.sprites.begin(self.canvas)
        if self.scene.overlay:
            self._backdrop = self._backdrop or self._veiled_scene()
            self.canvas.surface.blit(self._backdrop)
        else:
            self.canvas.clear()
        self.scene.draw(self.canvas)
        self.notices.draw(self.canvas)
        self.display.window.flip()
        self._stale = self.canvas.frames == 1 and not self.scene.overlay  # once more, in full

    def _veiled_scene(self) -> pygame.Surface:
        self.canvas.clear()
        next(scene for scene in reversed(self.scenes) if not scene.overlay).draw(self.canvas)
        return self.canvas.veiled()
