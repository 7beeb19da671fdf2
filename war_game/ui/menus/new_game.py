"""Sets up a game: who plays, and every rule."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from war_game.computer import LEVELS
from war_game.forecast import Length
from war_game.rules.options import idle_options
from war_game.setup import PRESETS, Player, Setup, face_up_cards_decide, printable
from war_game.storage.settings import Settings
from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Panel, Paragraph, Row, Space, Text
from war_game.ui.kit.illustration import Illustration
from war_game.ui.kit.routes import Go, Route, Start, Type
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Button, Name, Setting, Stepper, Switch
from war_game.ui.menus.page import Page
from war_game.ui.menus.sitting import Sitting
from war_game.ui.table.flow.meter import work_on
from war_game.ui.table.show.pace import pace
from war_game.ui.words import catalogue, figures, lessons, setups, terms
from war_game.ui.words.catalogue import Option, Section
from war_game.ui.words.language import _, pgettext
from war_game.ui.words.lessons import Lesson

Columns = tuple[list[Block], list[Block]]


class NewGame(Page):
    """Two pages: the players and variants, and then "More rules". A change is kept at once."""

    def __init__(self, stage: Stage, settings: Settings, sitting: Sitting) -> None:
        super().__init__(stage)
        self.settings, self.sitting = settings, sitting
        self.options, self.presets = catalogue.options(), setups.presets()
        self.focus = self.preset or "players"
        self.more = False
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

    def set_deal(self, digits: str) -> None:
        self.sitting.next_deal = int(digits) if digits else None

    def turn_page(self) -> None:
        self.more = not self.more
        self.focus = "deck" if self.more else "more"

    def back(self) -> Route | None:
        if not self.more:
            return Go.BACK
        self.turn_page()
        return None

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
        left, right = self.second_page() if self.more else self.first_page()
        foot = Space(height=10)
        columns = [
            Column([*left, foot], weight=13),
            Column([*right, Space(), explained(self.lesson()), foot], weight=14),
        ]
        return self.page(
            _("More rules") if self.more else _("New game"),
            Row(columns, gap=24),
            top=[Row(presets, gap=12, width=650)],
            bottom=[
                Text(self.estimate, styles.BODY.sized(21), "midright"),
                Button("start", pgettext("verb", "Deal"), Start(self.setup), lit=True, width=220),
            ],
        )

    def first_page(self) -> Columns:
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
        more = Setting("more", _("More rules"), self.turn_page, hint=hint, shown="→")
        left = [
            section(_("PLAYERS"), [*self.rules("players"), *seats]),
            Space(),
            section(_("GAME"), [self.rule(limit), more]),
        ]
        return left, [section(_("VARIANTS"), self.rules("variants"))]

    def second_page(self) -> Columns:
        left = [
            section(_("CARDS AND WARS"), self.rules("cards")),
            Space(),
            section(_("EXTRAS"), [self.who_wins(), self.deal_number()]),
        ]
        return left, [section(_("ENDINGS"), self.rules("endings"))]

    def rules(self, section: Section) -> list[Block]:
        return [self.rule(option) for option in self.options.values() if option.section == section]

    def rule(self, option: Option) -> Block:
        field, label, values = option.field, option.label, option.values
        value, change = getattr(self.setup.rules, field), partial(self.set_rule, field)
        hint = option.idle if field in idle_options(self.setup.rules) else option.hint
        if values:
            return Stepper(field, label, hint=hint, values=values, value=value, change=change)
        return Switch(field, label, hint=hint, value=value, change=change)

    def who_wins(self) -> Block:
        if not face_up_cards_decide(self.setup.rules):
            hint = _("Not with Automatic War, Underdog or Any tie")
            return Setting("who_wins", _("Who wins?"), hint=hint)
        return Switch(
            "who_wins",
            _("Who wins?"),
            hint=_("A child taps the winning card before it moves"),
            value=self.setup.who_wins,
            change=lambda on: self.change(who_wins=on),
        )

    def deal_number(self) -> Block:
        digits = "" if self.sitting.next_deal is None else str(self.sitting.next_deal)
        ask = Type(_("Deal number, or nothing for a random one"), "number", digits, self.set_deal)
        hint = _("Choose a number to play a deal again")
        return Setting("deal", _("Deal number"), ask, hint=hint, shown=digits or _("Random"))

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


def explained(lesson: Lesson) -> Block:
    """The picture on the left, and the words on the right."""
    title = Text(lesson.title, styles.LABEL, "midleft", height=30)
    words = Column([title, Paragraph(lesson.text, styles.SMALL)], weight=5)
    picture = Illustration(lesson.cards, height=132, weight=3)
    return Panel(Row([picture, words], gap=20), (16, 10), height=172)
