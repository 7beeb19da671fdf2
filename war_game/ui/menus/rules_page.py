"""The two pages of Rules and variants: how many play, every rule, and the deal number."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from war_game.computer import Level
from war_game.rules.options import has_choices, idle_options
from war_game.setup import MINUTES, can_quiz
from war_game.storage.settings import Settings
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Panel, Paragraph, Row, Space, Text, game_picture
from war_game.ui.kit.illustration import Illustration
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, PickPlayer, TypeIn
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Name, Setting, Stepper, Switch
from war_game.ui.menus.setup_page import SetupPage
from war_game.ui.menus.since_launch import SinceLaunch
from war_game.ui.words import catalogue, lessons, setups, terms
from war_game.ui.words.catalogue import Option, Section
from war_game.ui.words.language import _
from war_game.ui.words.lessons import Lesson

Columns = tuple[list[Block], list[Block]]


class RulesAndVariants(SetupPage):
    focus = "players"

    def __init__(self, stage: Stage, settings: Settings) -> None:
        super().__init__(stage, settings)
        self.options = catalogue.options()

    def change(self, **changes: Any) -> None:
        self.settings.setup = replace(self.setup, **changes)

    def set_rule(self, field: str, value: Any) -> None:
        changed = replace(self.setup, rules=replace(self.setup.rules, **{field: value}))
        self.settings.setup = (
            self.setup.played_by(changed.players) if field == "players" else changed
        )

    def set_level(self, seat: int, level: Level) -> None:
        players = list(self.setup.players)
        players[seat] = replace(players[seat], level=level)
        self.change(players=tuple(players))

    # What is on the page

    def content(self) -> Block:
        left, right = self.columns()
        columns = [
            Column(left, weight=13),
            Column([*right, Space(height=8), Space(), lesson_panel(self.lesson())], weight=14),
        ]
        game = self.setup.preset
        top = [Text(setups.game(game).label, styles.VALUE, "midright"), game_picture(game, 94)]
        return self.page(self.heading(), Row(columns, gap=24), top, self.deal())

    def heading(self) -> str:
        return _("Rules and variants")

    def columns(self) -> Columns:
        seats = map(self.seat, range(self.setup.rules.players))
        unseen = [
            name
            for field, name in catalogue.in_force(self.setup.rules).items()
            if self.options[field].section != "variants"
        ]
        unseen += setups.extras(replace(self.setup, minutes=None))
        examples = _("Deck, running short, ties, endings, Who wins?, deal number")
        hint = terms.DOT.join(unseen) or examples
        more = Setting("more", _("More rules"), Go.MORE_RULES, hint=hint, shown="→")
        left = [
            section(_("PLAYERS"), [*self.rules("players"), *seats]),
            Space(),
            section(_("GAME"), [self.clock(), more]),
        ]
        return left, [section(_("VARIANTS"), self.rules("variants"))]

    def clock(self) -> Block:
        return Stepper(
            "minutes",
            _("Clock"),
            hint=_("When time is up, the most cards win"),
            values={None: _("Off")} | {count: setups.minutes(count) for count in MINUTES},
            value=self.setup.minutes,
            change=lambda minutes: self.change(minutes=minutes),
        )

    def rules(self, section: Section) -> list[Block]:
        return [self.rule(option) for option in self.options.values() if option.section == section]

    def rule(self, option: Option) -> Block:
        field, label, values = option.field, option.label, option.values
        value, change = getattr(self.setup.rules, field), partial(self.set_rule, field)
        hint = option.idle if field in idle_options(self.setup.rules) else option.hint
        if field == "turn_up" and self.setup.may_never_end:
            hint = _("Add One pass, a limit or a clock, or it may never end")
        if values:
            return Stepper(field, label, hint=hint, values=values, value=value, change=change)
        return Switch(field, label, hint=hint, value=value, change=change)

    def seat(self, seat: int) -> Block:
        player, shown = self.setup.players[seat], names(self.setup.players)[seat]
        name = Name(
            f"name {seat}", shown, PickPlayer(seat), face=player.face, ring=theme.SEATS[seat]
        )
        if not (player.computer and has_choices(self.setup.rules)):
            return name
        levels, change = setups.levels(), partial(self.set_level, seat)
        level = Stepper(
            f"level {seat}", "", values=levels, value=player.level, change=change, width=160
        )
        return Row([name, level], gap=6, height=name.height)

    def lesson(self) -> Lesson:
        """The lesson that explains the row with the focus."""
        id = self.focus.split()[0]
        id = "players" if id in ("name", "level") else id
        if id in self.options:
            return catalogue.lesson(self.setup.rules, id)
        others = {
            "who_wins": lessons.who_wins,
            "deal": lessons.deal_numbers,
            "minutes": lessons.clock,
            "until_person_out": lessons.endings,
        }
        return others.get(id, lessons.battle)()


def section(heading: str, lines: Sequence[Block]) -> Block:
    return Column([Text(heading, styles.SECTION, "midleft", height=30), Column(lines, gap=8)])


def lesson_panel(lesson: Lesson) -> Block:
    """A lesson, with its picture on the left and its words on the right."""
    title = Text(lesson.title, styles.LABEL, "midleft", height=30)
    words = Column([title, Paragraph(lesson.text, styles.SMALL)], weight=5)
    picture = Illustration(lesson.cards, height=112, weight=3)
    return Panel(Row([picture, words], gap=20), (16, 10), height=138)


class MoreRules(RulesAndVariants):
    """The second page: the fine print, and the deal number."""

    def __init__(self, stage: Stage, settings: Settings, since_launch: SinceLaunch) -> None:
        super().__init__(stage, settings)
        self.since_launch, self.focus = since_launch, "deck"

    def heading(self) -> str:
        return _("More rules")

    def columns(self) -> Columns:
        left = [
            section(_("CARDS AND WARS"), self.rules("cards")),
            Space(),
            self.who_wins(),
            Space(height=8),
            self.deal_number(),
        ]
        return left, [section(_("ENDINGS"), [*self.rules("endings"), self.until_person_out()])]

    def until_person_out(self) -> Block:
        return Switch(
            "until_person_out",
            _("Stop when a person is out"),
            hint=_("Play goes on when it is only a rival"),
            value=self.setup.until_person_out,
            change=lambda on: self.change(until_person_out=on),
        )

    def who_wins(self) -> Block:
        if not can_quiz(self.setup.rules):
            hint = _("Not with Automatic War, Underdog, Any tie or hands")
            return Setting("who_wins", _("Who wins?"), hint=hint)
        return Switch(
            "who_wins",
            setups.quiz(self.setup.rules),
            hint=_("A child answers before the cards move"),
            value=self.setup.who_wins,
            change=lambda on: self.change(who_wins=on),
        )

    def deal_number(self) -> Block:
        digits = "" if self.since_launch.next_deal is None else str(self.since_launch.next_deal)
        ask = TypeIn(_("Deal number, or nothing for a random one"), "number", digits, self.set_deal)
        hint = _("Choose a number to play a deal again")
        return Setting("deal", _("Deal number"), ask, hint=hint, shown=digits or _("Random"))

    def set_deal(self, digits: str) -> None:
        self.since_launch.next_deal = int(digits) if digits else None
