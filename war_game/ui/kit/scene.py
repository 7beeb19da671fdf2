"""The base class of every screen: its blocks, and a focus that mouse, keys and pads all move."""

from dataclasses import dataclass
from typing import ClassVar

from war_game.ui.device.intents import Do, Intent
from war_game.ui.device.window import Point
from war_game.ui.kit.blocks import Block
from war_game.ui.kit.buttons import Button, draw_tooltip
from war_game.ui.kit.hold import Hold
from war_game.ui.kit.routes import Destination, Go, Route
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Widget
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line

FOCUS_STEPS = {Do.UP: -1, Do.DOWN: 1, Do.LEFT: -1, Do.RIGHT: 1, Do.PREVIOUS: -1, Do.NEXT: 1}


@dataclass(eq=False)
class Scene(Destination):
    """One screen. It is handed intents and time, and answers with a route if it is to be left.

    A scene builds its `content` afresh from its state whenever that is needed, so nothing on show
    can go stale. It keeps only the id of the focused widget, and any widget that is held down.
    """

    stage: Stage
    focus = ""
    overlay = False  # whether it is drawn over the scene beneath
    typing = False  # whether it takes typed text
    playing = False  # whether this is the table, where a game is played
    # The route that rebuilds this scene after a change of language, if it stores translated text.
    rebuild_route: ClassVar[Route | None] = None
    # Whether this is a children's game or a screen on the way to one, where the narrator speaks.
    narrated = False
    _last_read_id = ""  # the id of the widget that was last read out
    played_by_tapping = False  # whether pressing one key again and again is how it is used
    # The intents that press the focused widget.
    presses = frozenset({Do.CONFIRM, Do.FLIP, Do.PAD_A})

    def __post_init__(self) -> None:
        self.store = store = self.stage.store
        self.settings, self.family = store.settings, store.family
        self.hold: Hold | None = None  # the press that is being held on one of its widgets

    def content(self) -> Block:
        """The tree of blocks on the screen. Tab visits its widgets in order."""
        raise NotImplementedError

    def update(self, seconds: float) -> Route | None:
        """Let time pass. Returns a route if the scene is to be left."""
        return None

    def animation_state(self) -> object:
        """A value that changes whenever the passing of time changes what the scene draws.

        While the value stays equal, time alone causes no new frame to be drawn.
        """
        return None

    @property
    def at_rest(self) -> bool:
        """Whether nothing is being animated or computed, so that the loop may sleep."""
        return True

    @property
    def countdown(self) -> float:
        """The seconds left on a clock that the scene shows, or 0 if it has none running.

        It is not part of `animation_state`, so that the loop can sleep from one tick to the next.
        """
        return 0

    @property
    def asking(self) -> bool:
        """Whether a question is open, so that presses meant for something earlier are ignored."""
        return False

    @property
    def narration(self) -> Line:
        """What the narrator says about the screen in its current state."""
        return ()

    @property
    def focus_ring_id(self) -> str:
        """The id of the widget that is drawn with the focus ring round it."""
        return self.focus

    def back(self) -> Route | None:
        return Go.BACK

    def blocks(self) -> list[Block]:
        return list(self.content().place(self.stage.canvas.rect))

    def widgets(self) -> list[Widget]:
        return [block for block in self.blocks() if isinstance(block, Widget)]

    def draw_felt(self) -> None:
        self.stage.canvas.clear()

    def draw(self) -> None:
        blocks = self.blocks()
        for block in blocks:
            block.draw(self.stage)
        if self.hold:
            self.hold.draw(self.stage.canvas)
        for block in blocks:
            if isinstance(block, Widget) and block.id == self.focus_ring_id:
                block.draw_focus(self.stage.canvas)
                if block.hold:
                    draw_tooltip(self.stage.canvas, block.rect, _("Press and hold"))

    def handle(self, intent: Intent) -> Route | None:
        if intent.do is Do.BACK:
            return self.back()
        if intent.do in (Do.POINT, Do.CLICK):
            self.read_out(widget := self.widget_at(intent.at))
            self.focus = widget.id if widget else self.focus
            if widget and intent.do is Do.CLICK:
                return self.activate(widget, intent.at)
        elif intent.do in FOCUS_STEPS:
            self.read_out(widget := self.next_focus(intent.do))
            self.focus = widget.id
        elif intent.do in self.presses and not intent.held and (widget := self.focused()):
            return self.activate(widget)
        return None

    def read_out(self, widget: Widget | None) -> None:
        """Have the narrator read a widget, once each time the pointer or the focus comes to it."""
        if widget and widget.id != self._last_read_id and widget.narration:
            self.stage.narrator.say(widget.narration)
        self._last_read_id = widget.id if widget else ""

    def activate(self, widget: Widget, at: Point | None = None) -> Route | None:
        """Press a widget, or click it at a point.

        The button's sound is played afterwards, in case the press has changed the volume.
        """
        if widget.hold:
            self.hold = Hold(widget)
            return None
        route = widget.click(at) if at else widget.press()
        if widget.action or not isinstance(widget, Button):
            self.stage.speaker.play("button")
        return route

    def focused(self) -> Widget | None:
        return next((widget for widget in self.widgets() if widget.id == self.focus), None)

    def widget_at(self, at: Point) -> Widget | None:
        return next((widget for widget in self.widgets() if widget.rect.collidepoint(at)), None)

    def next_focus(self, do: Do) -> Widget:
        """The widget that Tab or an arrow key moves the focus to.

        Tab visits every widget, and Up and Down move between rows. Left and Right adjust a setting,
        which keeps the focus, or else move along the row.
        """
        widgets, step = self.widgets(), FOCUS_STEPS[do]
        current = next((widget for widget in widgets if widget.id == self.focus), None)
        if current is None:
            return widgets[0 if step > 0 else -1]
        if do in (Do.LEFT, Do.RIGHT) and current.adjust(step):
            self.stage.speaker.play("button")
            return current
        keys = dict.fromkeys(map(row_key, widgets))
        rows = [[widget for widget in widgets if row_key(widget) == key] for key in keys]
        index = next(index for index, row in enumerate(rows) if current in row)
        if do in (Do.UP, Do.DOWN):
            row = rows[(index + step) % len(rows)]
            return min(row, key=lambda widget: abs(widget.rect.centerx - current.rect.centerx))
        order = rows[index] if do in (Do.LEFT, Do.RIGHT) else widgets
        return order[(order.index(current) + step) % len(order)]


def row_key(widget: Widget) -> object:
    """A key that is equal for buttons side by side. Any other widget has a row to itself."""
    return round(widget.rect.centery) if isinstance(widget, Button) else widget.id
