"""The window, the one loop, and the stack of scenes."""

from random import randint

import pygame

from war_game.assets import asset
from war_game.match import Match
from war_game.setup import Setup
from war_game.storage.store import Store
from war_game.ui.controls import Controls, Do, Intent
from war_game.ui.drawing.canvas import Canvas, Point
from war_game.ui.drawing.sprites import Sprites
from war_game.ui.notices import Notices
from war_game.ui.scenes.ask import Ask
from war_game.ui.scenes.scene import Scene
from war_game.ui.scenes.table import TableScene
from war_game.ui.scenes.title import Title
from war_game.ui.sound import Speaker

SMALLEST = (800, 600)
FRAME_RATE, HIDDEN_RATE = 60, 10
LONGEST_FRAME = 0.1  # seconds; a laptop that wakes up finds the game where it was
SAVE_EVERY = 0.5
REDRAW = {pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.CONTROLLERDEVICEADDED}
REDRAW |= {pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.CONTROLLERDEVICEREMOVED}


class App:
    def __init__(self, store: Store, deal: int | None = None, fullscreen: bool = False) -> None:
        self.store = store
        self.next_deal = deal  # a chosen deal number, good for one game
        self.running = True
        self._stale = True
        self._backdrop: pygame.Surface | None = None  # behind an overlay
        self._hidden = False
        self._unsaved = 0.0
        self.fullscreen = fullscreen or store.settings.fullscreen
        self._open_window()
        self.canvas = Canvas(self.window.get_surface(), store.settings.felt)
        self.sprites = Sprites(store.settings)
        self.speaker = Speaker(store.settings)
        self.controls = Controls(self._locate)
        self.notices = Notices()
        self.scenes: list[Scene] = [Title(self)]
        pygame.key.stop_text_input()
        self._draw()
        # These can wait until there is something to look at.
        self.window.set_icon(pygame.image.load_sized_svg(asset("icon.svg"), (128, 128)))
        self.speaker.switch_on()
        self.controls.switch_on_pads()
        store.save()  # which also looks the records over

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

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
            self.store.save()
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

    def toggle_fullscreen(self) -> None:
        self.fullscreen = self.store.settings.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def run(self) -> None:
        clock = pygame.Clock()
        try:
            while self.running:
                elapsed = clock.tick(HIDDEN_RATE if self._hidden else FRAME_RATE) / 1000
                self.frame(min(elapsed, LONGEST_FRAME))
        finally:
            self.close()

    def close(self) -> None:
        self.store.close()
        self.sprites.close()
        self.window.destroy()

    def frame(self, seconds: float) -> None:
        """Read input, let time pass, and draw only if something has changed."""
        self._fit_canvas()
        for event in pygame.event.get():
            self._receive(event)
        if not self._hidden:
            for intent in self.controls.repeats(seconds):
                self.scene.handle(intent)
                self._stale = True
            self._stale |= self.scene.update(seconds)
            self._stale |= self.notices.update(seconds, self.store.notices())
            if self._stale or self.sprites.improved:
                self._draw()
        self._unsaved += seconds
        if self._unsaved >= SAVE_EVERY:
            self._unsaved = 0
            self.store.save()

    def _open_window(self) -> None:
        limits = zip(
            SMALLEST, self.store.settings.window, pygame.display.get_desktop_sizes()[0], strict=True
        )
        size = [max(least, min(wanted, screen)) for least, wanted, screen in limits]
        self.window = pygame.Window("War", size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST
        if self.fullscreen:
            self.window.set_fullscreen(desktop=True)

    def _receive(self, event: pygame.Event) -> None:
        self._stale |= event.type in REDRAW
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWMINIMIZED:
            self._hidden = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._hidden = False
        elif event.type == pygame.WINDOWSIZECHANGED and not self.fullscreen:
            self.store.settings.window = self.window.size
        elif intent := self.controls.read(event):
            self._act(intent)

    def _act(self, intent: Intent) -> None:
        self._stale = True
        if intent.do is Do.FULLSCREEN:
            self.toggle_fullscreen()
        elif not (intent.do is Do.CLICK and self.notices.dismiss(intent.at, self.canvas)):
            self.scene.handle(intent)

    def _locate(self, position: Point) -> Point:
        """On a high-DPI screen the mouse moves in window units, which are larger than pixels."""
        density = self.canvas.size[0] / self.window.size[0]
        return self.canvas.point((position[0] * density, position[1] * density))

    def _scene_changed(self) -> None:
        self._stale, self._backdrop = True, None
        self.controls.let_go()
        self.store.save()
        if self.scene.typing:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()  # or an input method would swallow the players' keys

    def _fit_canvas(self) -> None:
        surface, felt = self.window.get_surface(), self.store.settings.felt
        if (surface.size, felt) != (self.canvas.size, self.canvas.felt):
            self.canvas = Canvas(surface, felt)
            self._stale, self._backdrop = True, None
        self.canvas.surface = surface

    def _draw(self) -> None:
        self._fit_canvas()
        self.sprites.begin(self.canvas)
        if self.scene.overlay:
            self._backdrop = self._backdrop or self._veiled_scene()
            self.canvas.surface.blit(self._backdrop)
        else:
            self.canvas.clear()
        self.scene.draw(self.canvas)
        self.notices.draw(self.canvas)
        self.window.flip()
        self._stale = self.canvas.frames == 1 and not self.scene.overlay  # once more, in full

    def _veiled_scene(self) -> pygame.Surface:
        self.canvas.clear()
        next(scene for scene in reversed(self.scenes) if not scene.overlay).draw(self.canvas)
        return self.canvas.veiled()
