"""Buttons that must be held down, so that a child's tapping cannot quit or delete anything."""

from war_game.ui.device.intents import Do, Intent
from war_game.ui.kit import theme
from war_game.ui.kit.canvas import Canvas
from war_game.ui.kit.routes import Route
from war_game.ui.kit.widgets import Widget

HOLD_TO_LEAVE, HOLD_TO_DELETE = 1.0, 3.0  # seconds to hold; leaving is quitting or ending a game
LONGEST_FRAME = 0.1  # seconds; the cap keeps a frozen computer from completing a hold


class Hold:
    """Times a press on a widget that must be held down for its `hold` seconds."""

    def __init__(self, widget: Widget) -> None:
        self.widget, self.seconds = widget, 0.0

    def survives(self, intent: Intent) -> bool:
        """Whether the hold goes on. A new press ends it, and so does pointing off the widget."""
        return intent.held or (intent.do is Do.POINT and self.widget.rect.collidepoint(intent.at))

    def update(self, seconds: float) -> Route | None:
        """Let time pass, and press the widget once it has been held for long enough."""
        self.seconds += min(seconds, LONGEST_FRAME)
        return self.widget.press() if self.seconds >= self.widget.hold else None

    def draw(self, canvas: Canvas) -> None:
        """Fill the widget with red from the left, to show how long it has been held."""
        rect = self.widget.rect
        with canvas.clipped(rect.move_to(w=rect.w * self.seconds / self.widget.hold)):
            canvas.box(rect, (*theme.RED, 150), radius=min(rect.h / 2, 26))
