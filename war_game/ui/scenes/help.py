"""How to play: the rules and each variant in pictures, and the controls."""

from pygame import FRect

from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas
from war_game.ui.lessons import LESSONS, illustrate
from war_game.ui.scenes.scene import Scene
from war_game.ui.widgets import Row, Widget, column

TOPICS = {
    "A battle": "battle",
    "A war": "war",
    "Controls": None,
    "Running short": "short_war",
    "Multi-Card Wars": "face_down",
    "Automatic War": "automatic_war",
    "Peace": "peace",
    "Prisoners of War": "prisoners",
    "Underdog": "underdog",
    "Any tie": "war_on",
    "Decks": "deck",
    "Shorter games": "ending",
    "Who wins?": "who_wins",
}
CONTROLS = (
    ("", "KEYBOARD", "MOUSE", "GAMEPAD"),
    ("Flip your card", "Q, P, Z or M", "Your pile", "A"),
    ("Flip for everybody", "Space", "Flip all", "Its button"),
    ("Play your prisoner", "Enter", "Your prisoner", "X"),
    ("Take a prisoner", "← → and Enter", "The card", "← → and X"),
    ("Take none", "Your key", "Your pile", "A"),
    ("Hint", "H", "Hint", "Its button"),
    ("Autoplay", "G", "Auto", "Y"),
    ("Choose for me", "C", "Choose for me", "Its button"),
    ("Skip to the next war", "T", "Next war", "Back"),
    ("Speed", "− and +", "− and +", "LB and RB"),
    ("Reach a button", "Tab, or ↑ ↓", "", "↑ ↓"),
    ("Pause, or go back", "Esc", "Menu", "B or Start"),
    ("Full screen", "F11", "In Options", "In Options"),
)


class Help(Scene):
    focus = topic = "A battle"

    def widgets(self) -> list[Widget]:
        rects = column(FRect(*self.page.topleft, 210, 35), len(TOPICS), gap=4.75)
        return [
            *(
                Row(topic, rect, self.turn_to_focus, value="›" if topic == self.topic else "")
                for topic, rect in zip(TOPICS, rects, strict=True)
            ),
            self.back_button(),
        ]

    def turn_to_focus(self) -> None:
        self.topic = self.focus if self.focus in TOPICS else self.topic

    def update(self, seconds: float) -> bool:
        self.turn_to_focus()
        return False

    def paint(self, canvas: Canvas) -> None:
        self.heading(canvas, "How to play")
        panel = FRect(self.page.x + 230, self.page.y, self.page.w - 230, self.page.h)
        canvas.box(panel, theme.PANEL)
        inside = panel.inflate(-72, -56)
        if key := TOPICS[self.topic]:
            lesson = LESSONS[key]
            illustrate(lesson.cards, inside.move_to(h=260).move(0, 8), self.app.sprites)
            canvas.text(lesson.title, (inside.x, inside.y + 316), 30, theme.GOLD, anchor="midleft")
            canvas.paragraph(lesson.text, FRect(inside.x, inside.y + 344, inside.w, 120), 23)
            return
        for row, cells in enumerate(CONTROLS):
            for across, cell in zip((0, 0.31, 0.56, 0.8), cells, strict=True):
                at = inside.x + across * inside.w, inside.y + 4 + 34.5 * row
                colour = theme.IVORY if row and across else theme.GOLD if row else theme.MUTED
                canvas.text(cell, at, 19 if row else 15, colour, "", "midleft")
