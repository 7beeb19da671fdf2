"""Buttons that must be held down, so that no wild tapping can quit or throw anything away."""

from war_game.ui.device.intents import Do, Intent
from war_game.ui.kit import theme
from war_game.ui.kit.canvas import Canvas
from war_game.ui.kit.routes import Route
from war_game.ui.kit.widgets import Widget

TO_LEAVE, TO_DESTROY = 1.0, 3.0  # the seconds for ending a game or quitting, and for deleting
LONGEST_FRAME = 0.1  # seconds; a stall of the computer's does not count as holding


class Hold:
    """A press on a widget that has a `hold`, from when it begins until it has lasted so long."""

    def __init__(self, widget: Widget) -> None:
        self.widget, self.seconds = widget, 0.0

    def survives(self, intent: Intent) -> bool:
        """Any new press ends a hold, and so does the pointer's leaving the widget."""
        return intent.held or (intent.do is Do.POINT and self.widget.rect.collidepoint(intent.at))

    def update(self, seconds: float) -> Route | None:
        """Let time pass, and press the widget once it has been held for long enough."""
        self.seconds += min(seconds, LONGEST_FRAME)
        return self.widget.press() if self.seconds >= self.widget.hold else None

    def draw(self, canvas: Canvas) -> None:
        """The widget fills with red."""
        rect = self.widget.rect
        with canvas.clipped(rect.move_to(w=rect.w * self.seconds / self.widget.hold)):
            canvas.box(rect, (*theme.RED, 150), radius=min(rect.h / 2, 26))
