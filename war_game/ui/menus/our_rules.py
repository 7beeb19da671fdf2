"""Our rules: every set of house rules that the family has dealt, to play again or to remove."""

from functools import partial

from war_game.games.setup import Setup
from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Paragraph, Row, Space, Text
from war_game.ui.kit.buttons import Button, IconButton, Tile
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.ask import Ask
from war_game.ui.menus.entry import Entry, name_form
from war_game.ui.menus.page import BUTTON_HEIGHT, Page
from war_game.ui.words import setups
from war_game.ui.words.language import _

ROWS_PER_PAGE = 7


class OurRules(Page):
    focus = "own 0"

    def content(self) -> Block:
        own = list(enumerate(self.settings.own))
        rows = [self.row(*kept) for kept in own[self.page_slice(len(own), ROWS_PER_PAGE)]]
        label = _("Rules and variants")
        more = Button("rules", label, Go.RULES, icon="sliders", width=250, height=BUTTON_HEIGHT)
        body = Column([*rows, Space()], gap=10)
        top = [*self.next_page_button(len(own), ROWS_PER_PAGE), more]
        return self.page(_("Our rules"), body, top)

    def row(self, place: int, setup: Setup) -> Block:
        name = setups.summary(setup, at_any_table=True)
        ticked = setup.has_rules_of(self.settings.setup)
        words: Block = Paragraph(name, styles.STRONG, "midleft")
        if setup.name:
            listed = Text(setups.variants(setup, at_any_table=True), styles.FINE_PRINT, "midleft")
            words = Column([Text(name, styles.STRONG, "midleft"), listed])
        inside = Row([Space(width=6), words, Space(width=44)])
        pick, remove = partial(self.pick, setup), partial(self.remove, setup)
        question, keep, hold = _("Remove these rules?"), _("Keep"), _("Hold to remove")
        ask = Ask(self.stage, question, name, keep, hold, remove, destroys=True)
        buttons = [
            Tile(f"own {place}", name, pick, inside=inside, ticked=ticked, says=()),
            name_button(f"name {place}", self.stage, setup),
            IconButton(f"remove {place}", _("Remove"), ask, icon="bin"),
        ]
        return Row(buttons, gap=14, height=74)

    def pick(self, setup: Setup) -> Route:
        self.settings.choose(setup)
        return Go.BACK

    def remove(self, setup: Setup) -> Route:
        self.settings.forget(setup)
        self.focus = "leave"
        return Go.BACK if self.settings.own else Go.CHOOSE


def name_button(id: str, stage: Stage, setup: Setup) -> Block:
    """The button for giving a set of house rules a name."""

    def rename(name: str) -> Route:
        stage.store.settings.rename(setup, name)
        return Go.BACK

    label = _("Name these rules")
    entry = Entry(stage, label, name_form(), setup.name, rename)
    return IconButton(id, label, entry, icon="pencil", says=())
