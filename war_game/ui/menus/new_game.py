"""Sets up a game: who plays, and every rule."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from war_game.computer import LEVELS
from war_game.forecast import Length
from war_game.rules.options import idle_options
from war_game.setup import PRESETS, Player, Setup, printable
from war_game.storage.settings import Settings
from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Panel, Paragraph, Row, Space, Text
from war_game.ui.kit.illustration import Illustration
from war_game.ui.kit.routes import Go, Start, Type
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Button, Name, Setting, Stepper, Switch
from war_game.ui.menus.page import Page
from war_game.ui.table.flow.meter import work_on
from war_game.ui.table.show.pace import pace
from war_game.ui.words import catalogue, figures, lessons, setups, terms
from war_game.ui.words.catalogue import Option, Section
from war_game.ui.words.language import _, pgettext
from war_game.ui.words.lessons import Lesson

Columns = tuple[list[Block], list[Block]]


class NewGame(Page):
    """The players and the variants. A change goes straight into the settings."""

    def __init__(self, stage: Stage, settings: Settings) -> None:
        super().__init__(stage)
        self.settings = settings
        self.options, self.presets = catalogue.options(), setups.presets()
        self.focus = self.preset or "players"
        self.estimate = ""
        self.forecast_for: tuple[Setup, Length] | None = None

    @property
    def setup(self) -> Setup:
        return self.settings.setup

    @property
    def preset(self) -> str | None:
        """The preset that the set-up matches, if any."""
        return next((id for id in PRESETS if self.with_preset(id) == self.setup), None)

    def with_preset(self, id: str) -> Setup:
        rules = replace(PRESETS[id].rules, players=self.setup.rules.players)
        return replace(PRESETS[id], rules=rules, players=self.setup.players)

    def choose_preset(self, id: str) -> None:
        self.settings.setup = self.with_preset(id)

    def change(self, **changes: Any) -> None:
        self.settings.setup = replace(self.setup, **changes)

    def set_rule(self, field: str, value: Any) -> None:
        self.change(rules=replace(self.setup.rules, **{field: value}))

    def set_player(self, seat: int, player: Player) -> None:
        players = list(self.setup.players)
        players[seat] = player
        self.change(players=tuple(players))

    def update(self, seconds: float) -> None:
        if not self.forecast_for or self.forecast_for[0] != self.setup:
            length = Length(self.setup.rules, pace(self.setup, self.settings.speed))
            self.forecast_for = self.setup, length
        length = self.forecast_for[1]
        work_on(length, 0.008)
        self.estimate = figures.usual_length(*length.usual) if length.usual else ""

    def looks(self) -> object:
        return self.estimate

    # What is on the page

    def content(self) -> Block:
        chosen = self.preset
        presets = [
            Button(id, preset.label, partial(self.choose_preset, id), lit=id == chosen)
            for id, preset in self.presets.items()
        ]
        left, right = self.columns()
        foot = Space(height=10)
        columns = [
            Column([*left, foot], weight=13),
            Column([*right, Space(), lesson_panel(self.lesson()), foot], weight=14),
        ]
        return self.page(
            self.heading(),
            Row(columns, gap=24),
            top=[Row(presets, gap=12, width=650)],
            bottom=[
                Text(self.estimate, styles.BODY, "midright"),
                Button("start", pgettext("verb", "Deal"), Start(self.setup), lit=True, width=220),
            ],
        )

    def heading(self) -> str:
        return _("New game")

    def columns(self) -> Columns:
        seats = map(self.seat, range(self.setup.rules.players))
        limit = self.options["battle_limit"]
        unseen = [
            name
            for field, name in catalogue.in_force(self.setup.rules).items()
            if self.options[field].section != "variants" and field != limit.field
        ]
        unseen += [_("Who wins?")] * self.setup.asks_who_wins
        examples = _("Deck, running short, ties, endings, Who wins?, deal number")
        hint = terms.DOT.join(unseen) or examples
        more = Setting("more", _("More rules"), Go.MORE_RULES, hint=hint, shown="→")
        left = [
            section(_("PLAYERS"), [*self.rules("players"), *seats]),
            Space(),
            section(_("GAME"), [self.rule(limit), more]),
        ]
        return left, [section(_("VARIANTS"), self.rules("variants"))]

    def rules(self, section: Section) -> list[Block]:
        return [self.rule(option) for option in self.options.values() if option.section == section]

    def rule(self, option: Option) -> Block:
        field, label, values = option.field, option.label, option.values
        value, change = getattr(self.setup.rules, field), partial(self.set_rule, field)
        hint = option.idle if field in idle_options(self.setup.rules) else option.hint
        if values:
            return Stepper(field, label, hint=hint, values=values, value=value, change=change)
        return Switch(field, label, hint=hint, value=value, change=change)

    def seat(self, seat: int) -> Block:
        player, change = self.setup.players[seat], partial(self.set_player, seat)
        kinds = {replace(player, computer=False): _("Person")}
        if self.setup.rules.prisoners:
            kinds |= {Player(player.name, True, level): setups.computer(level) for level in LEVELS}
        else:
            kinds[replace(player, computer=True)] = _("Computer")
        title = _("Who is player {number}?", number=seat + 1)
        ask = Type(
            title, "name", printable(player.name), lambda name: change(replace(player, name=name))
        )
        name = Name(f"name {seat}", terms.name(self.setup.names[seat]), ask, seat=seat)
        kind = Stepper(f"kind {seat}", "", values=kinds, value=player, change=change, width=198)
        return Row([name, kind], gap=6, height=name.height)

    def lesson(self) -> Lesson:
        """The one that explains the focused widget."""
        about = {id: entry.lesson for id, entry in (self.options | self.presets).items()}
        about |= {"who_wins": lessons.who_wins(), "deal": lessons.deal_numbers()}
        about |= dict.fromkeys(("name", "kind"), about["players"])
        return about.get(self.focus.split()[0], lessons.battle())


def section(heading: str, lines: Sequence[Block]) -> Block:
    return Column([Text(heading, styles.SECTION, "midleft", height=30), Column(lines, gap=8)])


def lesson_panel(lesson: Lesson) -> Block:
    """The picture on the left, and the words on the right."""
    title = Text(lesson.title, styles.LABEL, "midleft", height=30)
    words = Column([title, Paragraph(lesson.text, styles.SMALL)], weight=5)
    picture = Illustration(lesson.cards, height=132, weight=3)
    return Panel(Row([picture, words], gap=20), (16, 10), height=172)
