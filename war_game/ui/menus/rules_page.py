"""The three pages of rules: Rules and variants, The game ends, and More rules.

Each page has a lesson, which explains whichever row has the focus.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from war_game.games.setup import Setup
from war_game.rules.options import has_choices, inactive_options
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Panel, Paragraph, Row, Text
from war_game.ui.kit.buttons import Button, FaceButton
from war_game.ui.kit.illustration import Illustration
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Choices, Link, Setting, Stepper, Switch
from war_game.ui.menus.entry import Entry, number_form
from war_game.ui.menus.our_rules import name_button
from war_game.ui.menus.page import BUTTON_HEIGHT
from war_game.ui.menus.player_picker import PlayerPicker
from war_game.ui.menus.setup_page import SetupPage
from war_game.ui.menus.since_launch import SinceLaunch
from war_game.ui.words import catalogue, lessons, setups, terms
from war_game.ui.words.catalogue import Option
from war_game.ui.words.language import _
from war_game.ui.words.lessons import Lesson

MAX_CHOICES = 6  # an option with more values than this gets arrows instead
GAP = 7  # between two rows


class RulesPage(SetupPage):
    """The base of the three pages. A subclass supplies only its `heading` and `body`."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.options = catalogue.options()

    def heading(self) -> str:
        raise NotImplementedError

    def body(self) -> Block:
        raise NotImplementedError

    def content(self) -> Block:
        setup = self.setup
        summary = setups.summary(setup, at_any_table=True)
        top: list[Block] = [Text(summary, styles.VALUE, "midright")]
        if setup.preset == "ours":
            top += [name_button("name", self.stage, setup)]
        reset = None if setup.preset == "classic" else self.back_to_classic
        bottom = [
            Button(
                "classic",
                _("Back to Classic"),
                reset,
                icon="again",
                width=250,
                height=BUTTON_HEIGHT,
            ),
            Paragraph(self.length_note, styles.DETAIL, "midright", height=60),
            self.deal_button(),
        ]
        return self.page(self.heading(), self.body(), top, bottom)

    def back_to_classic(self) -> None:
        self.settings.choose(Setup(minutes=self.setup.minutes))

    def set_rule(self, field: str, value: Any) -> None:
        changed = self.setup.with_rules(replace(self.setup.rules, **{field: value}))
        if field == "players":
            changed = self.setup.played_by(changed.players)
        self.settings.setup = replace(changed, name=self.settings.name_of(changed))

    def rule(self, option: Option) -> Block:
        """An option's row. If it can have no effect it has no control, and says why."""
        field, setup = option.field, self.setup
        label, values, hint = option.label, option.values, option.hint
        value, change = getattr(setup.rules, field), partial(self.set_rule, field)
        if field in inactive_options(setup.rules):
            return Setting(field, label, hint=option.idle, idle=True)
        if field == "until_first_out" and setup.minutes and not setup.rivals:
            return Setting(field, label, hint=_("Every round does this"), idle=True)
        if not values:
            return Switch(field, label, hint=hint, value=value, change=change)
        kind = Choices if len(values) <= MAX_CHOICES else Stepper
        return kind(field, label, hint=hint, values=values, value=value, change=change)

    def lesson(self) -> Lesson:
        id = self.focus.split()[0]
        id = "players" if id == "seat" else id
        if id in self.options:
            return catalogue.lesson(self.setup.rules, id)
        others = {
            "deal": lessons.deal_numbers,
            "minutes": lessons.rounds,
            "endings": lessons.endings,
        }
        return others[id]() if id in others else setups.battle_lesson(self.setup)

    def lesson_panel(self, picture_width: float) -> Block:
        """The lesson's panel, with its picture on the left and its text on the right."""
        lesson = self.lesson()
        title = Text(lesson.title, styles.STRONG.inked(theme.GOLD), "midleft", height=34)
        words = Column([title, Paragraph(lesson.text, styles.CELL)], height=190)
        picture = Illustration(lesson.cards, width=picture_width)
        return Panel(Row([picture, words], gap=22), (20, 14))


class RulesAndVariants(RulesPage):
    focus = "players"

    def heading(self) -> str:
        return _("Rules and variants")

    def back(self) -> Route:
        self.settings.keep(self.setup)  # or choosing another game would lose these rules
        return Go.BACK

    def body(self) -> Block:
        seats = Row(list(map(self.seat, range(len(self.setup.players)))), gap=4)
        players, *others = map(self.rule, catalogue.basics())
        table = [
            players,
            Panel(seats, (6, 8)),
            *others,
            Link("endings", _("The game ends"), Go.ENDINGS, shown=setups.ending(self.setup)),
            Link("more", _("More rules"), Go.MORE_RULES, shown=self.more()),
        ]
        variants = [*map(self.rule, catalogue.variants()), self.lesson_panel(self.width * 0.17)]
        return Row([section(_("THE TABLE"), table), section(_("VARIANTS"), variants)], gap=20)

    def seat(self, seat: int) -> Block:
        player, label = self.setup.players[seat], names(self.setup.players)[seat]
        if player.computer:
            has_level = has_choices(self.setup.rules)
            label = setups.levels()[player.level] if has_level else _("Computer")
        pick, ring = partial(PlayerPicker, self.stage, seat), theme.SEATS[seat]
        return FaceButton(f"seat {seat}", label, pick, face=player.face, ring=ring)

    def more(self) -> str:
        """The link's summary: the More rules options that are in force, or else examples."""
        unseen = catalogue.names_of(catalogue.more_rules(), self.setup.rules)
        return terms.SEPARATOR.join(unseen) or _("Deck, hands, ties")


class Endings(RulesPage):
    focus = "minutes"

    def heading(self) -> str:
        return _("The game ends")

    def body(self) -> Block:
        length = self.length_choices(_("Length"))
        rows = map(self.rule, catalogue.endings())
        return Column([length, *rows, self.lesson_panel(picture_width=280)], gap=GAP, width=900)


class MoreRules(RulesPage):
    focus = "deck"

    def __init__(self, stage: Stage, since_launch: SinceLaunch) -> None:
        super().__init__(stage)
        self.since_launch = since_launch

    def heading(self) -> str:
        return _("More rules")

    def body(self) -> Block:
        """An option with more than two values has a row to itself, and the others go in pairs."""
        wide = [self.rule(it) for it in catalogue.more_rules() if len(it.values or ()) > 2]
        narrow = [self.rule(it) for it in catalogue.more_rules() if len(it.values or ()) <= 2]
        narrow += [self.deal_number()]
        pairs = (narrow[start : start + 2] for start in range(0, len(narrow), 2))
        rows = [*wide, *(Row(pair, gap=GAP, height=BUTTON_HEIGHT) for pair in pairs)]
        return Column([*rows, self.lesson_panel(picture_width=280)], gap=GAP, width=900)

    def deal_number(self) -> Block:
        digits = "" if self.since_launch.next_deal is None else str(self.since_launch.next_deal)
        title = _("Deal number, or nothing for a random one")
        ask = Entry(self.stage, title, number_form(), digits, self.set_deal)
        return Setting("deal", _("Deal number"), ask, shown=digits or _("Random"))

    def set_deal(self, digits: str) -> Route:
        self.since_launch.next_deal = int(digits) if digits else None
        return Go.BACK


def section(heading: str, rows: Sequence[Block]) -> Block:
    return Column([Text(heading, styles.SECTION, "midleft", height=24), Column(rows, gap=GAP)])
