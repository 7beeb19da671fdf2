"""The main loop, and the stack of scenes that it runs."""

import math

import pygame

from war_game.storage.store import Store
from war_game.ui.device import locales
from war_game.ui.device.clock import Clock
from war_game.ui.device.controls import Controls
from war_game.ui.device.guard import InputGuard
from war_game.ui.device.intents import Do, Intent
from war_game.ui.device.narrator import voice_setting
from war_game.ui.device.pads import Pads
from war_game.ui.device.window import Window
from war_game.ui.kit.dissolve import Dissolve
from war_game.ui.kit.routes import Continue, Go, Practise, Route, Start
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.notices import Notices
from war_game.ui.menus.since_launch import SinceLaunch
from war_game.ui.menus.title import Title
from war_game.ui.words import language

IDLE_AFTER = 0.5  # seconds with no redraw until the loop sleeps; longer than a key takes to repeat
SAVE_EVERY = 0.5  # seconds
MAX_UNSAVED_CLOCK = 10  # seconds that a game's clock may run unsaved, so that the disk can rest
LOAD_TIME_PER_FRAME = 0.005  # seconds spent on loading saved games and records
ABANDONED_AFTER = 120  # seconds with no redraw at the table, after which the display may sleep
# After these events the window may have lost its pixels, even if it ends up the same size.
EXPOSE_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
RELEASE_EVENTS = (
    *(pygame.KEYUP, pygame.MOUSEBUTTONUP, pygame.FINGERUP, pygame.CONTROLLERBUTTONUP),
    *(pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED),
)
# These events are not input, but they can change what is drawn, such as the name of a key.
REDRAW_EVENTS = (
    *(*EXPOSE_EVENTS, pygame.KEYMAPCHANGED),
    *(pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED),
)
# These routes replace the whole stack of scenes, so that Back cannot return from them.
ROOT_ROUTES = Go.TITLE, Go.TABLE, Go.CORONATION, Go.RESULT, Go.NUMBERS_TABLE, Go.NUMBERS_RESULT


class App:
    """Owns the devices and the store, and runs the scene on top of the stack.

    Each frame it hands that scene the input and the time, and follows any route that comes back.
    """

    def __init__(self, store: Store, deal: int | None = None, fullscreen: bool = False) -> None:
        self.store = store
        self.since_launch = SinceLaunch(deal)
        self.running = True
        self._dirty = True  # whether something other than time has changed the drawing
        self._drawn_state: object = None  # the scene's `animation_state` in the last frame
        self._backdrop: pygame.Surface | None = None  # the blurred scene behind an overlay
        self._asking = False  # whether a question was open in the last frame
        self._clock = Clock()
        self._drawn_countdown = 0  # the whole seconds that the last frame showed
        self._since_redraw = 0.0  # seconds since anything but a countdown was redrawn
        self._since_save = SAVE_EVERY  # it starts full, so that the first frame saves
        self._choose_language()
        self.window = Window(store.settings, fullscreen)
        self.pads = Pads(store.settings)
        self.stage = Stage(store, self.window, self.pads)
        self.speaker = self.stage.speaker
        self.dissolve = Dissolve()
        self.controls = Controls(self.window, self.pads, self.stage.locate)
        self.guard = InputGuard()
        self.notices = Notices()
        self.scenes = [self._build(Go.TITLE)]
        pygame.key.stop_text_input()
        self._draw()
        # The icon and the gamepads are slow to set up, so they wait until the title is painted.
        self.window.set_icon()
        self.pads.start()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def base(self) -> Scene:
        """The scene under any overlays."""
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    def follow(self, route: Route | None, automatic: bool = False) -> None:
        """Go where a route leads. The route is `automatic` if time caused it, and not a press."""
        match route:
            case None:
                return
            case Go.QUIT:
                self.running = False
            case Go.BACK:
                self.scenes.pop()
            case Go.RESUME:
                del self.scenes[1:]
            case _ if route in ROOT_ROUTES:
                self.scenes = [self._build(route)]
            case Go.NUMBERS if not isinstance(self.scenes[0], Title):
                self.scenes = [self._build(Go.TITLE), self._build(route)]
            case Go.CHOOSE:  # Back from there always leads to the title
                title = self.scenes[0] if isinstance(self.scenes[0], Title) else None
                self.scenes = [title or self._build(Go.TITLE), self._build(route)]
            case Go.COURT:
                self.follow(Go.CHOOSE)
                self.scenes.append(self._build(route))
            case Start(setup, deal, confirmed) if confirmed or not self.store.unfinished_game_for(
                setup
            ):
                old = self.store.unfinished_game_for(setup)
                self.store.begin(self.since_launch.deal(setup, deal, self.store.family))
                if old:
                    self.since_launch.count(old.match)
                self.follow(Go.TABLE)
            case Practise(match):
                self.store.begin(match)
                self.follow(Go.TABLE)
            case Continue(game):
                self.store.resume_and_seat(game)
                self.follow(Go.TABLE)
            case _:
                self.scenes.append(self._build(route))
        self._dirty, self._backdrop = True, None
        self._asking = False
        if not self.store.settings.reduced_motion:
            self.dissolve.start(self.stage.canvas.surface)
        self.controls.release_all()
        self.guard.new_screen(automatic, self.scene.played_by_tapping)
        self.store.save()
        if self.scene.typing:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()  # otherwise an input method swallows the players' keys

    def _build(self, route: Route) -> Scene:
        if isinstance(route, Scene):
            return route
        if route is Go.TITLE:
            return Title(self.stage, self.since_launch)
        from war_game.ui import screens  # slow to import, and the title is painted without them

        return screens.build(route, self.stage, self.since_launch)

    def run(self) -> None:
        try:
            while self.running:
                self.tick()
        finally:
            self.close()

    def tick(self) -> None:
        countdown = 0 if self._suspended else self.scene.countdown
        until_next_second = countdown % 1 or 1
        if self._idle and self._clock.sleep(until_next_second):
            self.guard.update(seconds := self._clock.tick())
            # The time spent asleep passes before the press that ended it is read. Otherwise it
            # would be taken out of the animation that the press starts.
            self._advance(seconds)
        self.frame(self._clock.tick())

    @property
    def _idle(self) -> bool:
        at_rest = self.scene.at_rest and not self.stage.narrator.has_more_to_say
        still = self._since_redraw > IDLE_AFTER and self.store.caught_up
        return still and (at_rest or self._suspended)

    @property
    def _suspended(self) -> bool:
        """Whether time stands still: when minimised, or when a timed game has lost the focus."""
        return self.window.minimised or bool(self.scene.countdown and not self.window.focused)

    def close(self) -> None:
        self.stage.sprites.close()
        try:
            self.window.close()  # the window puts its size and position in the settings
        finally:
            self.store.close()
        self.speaker.close()

    def frame(self, seconds: float) -> None:
        """Read input, let time pass, and draw only if something has changed."""
        self.guard.update(seconds)
        self.store.catch_up(LOAD_TIME_PER_FRAME)
        for event in pygame.event.get():
            self._handle_event(event)
        self._advance(seconds)

    def _advance(self, seconds: float) -> None:
        self._since_redraw += seconds
        self.window.update(seconds)
        self.speaker.update(seconds)
        playing = self.scene.playing and self._since_redraw < ABANDONED_AFTER
        self.window.keep_awake(playing and not self.window.minimised)
        if not self.window.minimised:
            for intent in self.controls.repeats(seconds):
                self._handle_intent(intent)
            if self.scene.hold:
                self._dirty = True
                self.follow(self.scene.hold.update(seconds))
            self.follow(self.scene.update(0 if self._suspended else seconds), automatic=True)
            self._guard_questions()
            self._dirty |= self.dissolve.update(seconds)
            self._dirty |= self.notices.update(seconds, self.store.take_problems())
            if self.stage.update_canvas(seconds, self.notices.height):
                self._dirty, self._backdrop = True, None
            self._dirty = self._dirty or self.scene.animation_state() != self._drawn_state
            if self._dirty or self.stage.sprites.needs_redraw:
                self._since_redraw = 0
                self._draw()
            elif math.ceil(self.scene.countdown) != self._drawn_countdown:
                self._draw()
        self._narrate(seconds)
        self._since_save += seconds
        if self._since_save >= SAVE_EVERY:
            self._since_save = 0
            self.store.save(MAX_UNSAVED_CLOCK)

    def _narrate(self, seconds: float) -> None:
        voice = voice_setting(self.store.settings)
        on = voice == "always" or (voice == "children" and self.base.narrated)
        self.stage.narrator.update(seconds)
        self.stage.narrator.set_line(self.scene.narration, on and not self.window.minimised)

    def _guard_questions(self) -> None:
        """Treat a new question as a new screen, so that a burst of presses does not answer it."""
        asked, self._asking = self._asking, self.scene.asking
        if self._asking and not asked:
            self.guard.new_screen(automatic=False, played_by_tapping=False)
        elif asked and not self._asking:
            self.guard.stop_ignoring()

    def _handle_event(self, event: pygame.Event) -> None:
        self._dirty |= event.type in REDRAW_EVENTS
        if event.type in EXPOSE_EVENTS:
            self.stage.canvas.invalidate()
        if event.type in RELEASE_EVENTS:
            self._end_any_hold()
        self.window.handle_event(event)
        self.speaker.handle_event(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.follow(Go.QUIT)
        elif (intent := self.controls.read(event)) and self.guard.allows(intent):
            self._handle_intent(intent)

    def _end_any_hold(self) -> None:
        self._dirty |= bool(self.scene.hold)
        self.scene.hold = None

    def _handle_intent(self, intent: Intent) -> None:
        self._dirty = True
        if self.scene.hold and not self.scene.hold.survives(intent):
            self._end_any_hold()
        if intent.do is Do.FULLSCREEN:
            self.window.toggle_fullscreen()
        elif intent.do is Do.QUIT:
            self.follow(Go.QUIT)
        elif intent.do is Do.CLICK and self.notices.dismiss(intent.at, self.stage.canvas):
            # The second half of a double click must not press what moves into the notice's place.
            self.guard.new_screen(False, self.scene.played_by_tapping)
        else:
            self.follow(self.scene.handle(intent))
        if self.store.settings.language != self._language:
            self._change_language()

    def _choose_language(self) -> None:
        self._language = self.store.settings.language
        language.choose([self._language, *locales.preferred()])

    def _change_language(self) -> None:
        """Switch language, and rebuild a table, because it keeps captions in the old language."""
        self._choose_language()
        self.window.native.title = language.title()
        if route := self.scenes[0].rebuild_route:
            self.scenes[0] = self._build(route)

    def _draw(self) -> None:
        canvas = self.stage.canvas
        self.stage.sprites.begin(canvas)
        if self.scene.overlay:
            if not self._backdrop:
                self.base.draw_felt()
                self.base.draw()
                self._backdrop = canvas.blurred()
            canvas.cover(self._backdrop)
        else:
            self.scene.draw_felt()
        self.scene.draw()
        self.dissolve.draw(canvas)
        self.notices.draw(canvas)
        self.stage.present()
        self._dirty, self._drawn_state = False, self.scene.animation_state()
        self._drawn_countdown = math.ceil(self.scene.countdown)
