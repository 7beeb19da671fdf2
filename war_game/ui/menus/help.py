"""How to play: the game that is set up, in pictures, and the controls."""

from war_game.games.setup import Setup
from war_game.ui.device import keyboard
from war_game.ui.device.intents import Intent
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Panel, Paragraph, Row, Space, Text
from war_game.ui.kit.illustration import Illustration
from war_game.ui.kit.routes import Route
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.styles import Style
from war_game.ui.kit.widgets import Setting
from war_game.ui.menus.page import Page
from war_game.ui.words import catalogue, key_names, lessons, setups
from war_game.ui.words.language import _
from war_game.ui.words.lessons import Lesson

COLUMN_WEIGHTS = (31, 25, 24, 22)  # the relative widths of the columns in the table of controls


class Help(Page):
    """A list of topics, beside the page for whichever topic has the focus."""

    focus = topic = "battle"

    def __init__(self, stage: Stage, setup: Setup) -> None:
        super().__init__(stage)
        self.game, self.topics = setups.title(setup), topics(setup)

    def content(self) -> Block:
        rows = [
            Setting(id, label, shown="›" * (id == self.topic))
            for id, (label, _lesson) in self.topics.items()
        ]
        _label, lesson = self.topics[self.topic]
        if lesson:
            page = Panel(lesson_page(lesson), (36, 28))
        else:
            page = Panel(controls_table(self.controls()), (30, 15))
        body = Row([Column([*rows, Space()], gap=4, width=220), page], gap=20)
        return self.page(_("How to play"), body, [Text(self.game, styles.VALUE, "midright")])

    def controls(self) -> list[tuple[str, str, str, str]]:
        """The table of controls, with the names of this keyboard's keys and this pad's buttons."""
        seats = [keyboard.name(key) for key in keyboard.seat_keys(self.settings)]
        brand = next(iter(self.stage.pads.brands.values()), "xbox")
        return key_names.controls_table(seats, keyboard.speed_keys(), key_names.buttons(brand))

    def handle(self, intent: Intent) -> Route | None:
        route = super().handle(intent)
        if self.focus in self.topics:
            self.topic = self.focus
        return route


def topics(setup: Setup) -> dict[str, tuple[str, Lesson | None]]:
    """Each page's label and lesson, by its id. The controls have no lesson."""
    rules = setup.rules
    pages: dict[str, tuple[str, Lesson | None]] = {
        "battle": (_("A battle"), setups.battle_lesson(setup)),
        "war": (_("A war"), lessons.war(rules.face_down)),
    }
    for field, label in catalogue.in_force(rules).items():
        explained = field in ("face_down", "turn_up") or (field, rules.deck) == ("deck", "numbers")
        if not explained:
            pages[field] = label, catalogue.lesson(rules, field)
    if setup.minutes:
        pages["minutes"] = _("Rounds"), lessons.rounds()
    return pages | {"controls": (_("Controls"), None)}


def lesson_page(lesson: Lesson) -> Block:
    return Column(
        [
            Space(height=8),
            Illustration(lesson.cards, height=260),
            Space(height=22),
            Text(lesson.title, styles.SUBHEADING, "midleft", height=54),
            Paragraph(lesson.text, styles.BODY),
        ]
    )


def controls_table(table: list[tuple[str, str, str, str]]) -> Block:
    def line(cells: tuple[str, ...], first: Style, rest: Style) -> Block:
        each = zip(cells, (first, rest, rest, rest), COLUMN_WEIGHTS, strict=True)
        return Row([Text(cell, style, "midleft", weight=weight) for cell, style, weight in each])

    headings, *rows = table
    cell = styles.CELL
    lines = [line(row, cell.inked(theme.GOLD), cell) for row in rows]
    return Column([line(headings, styles.FINE_PRINT, styles.FINE_PRINT), *lines])
