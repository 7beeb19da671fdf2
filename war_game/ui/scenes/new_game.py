"""Sets up a game: who plays, and every rule."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from war_game.computer import LEVELS
from war_game.forecast import Length
from war_game.rules import Rules
from war_game.rules.options import idle_options
from war_game.setup import PRESETS, Player, Setup, face_up_cards_decide, printable
from war_game.ui import words
from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas
from war_game.ui.forecasts import work_on
from war_game.ui.lessons import LESSONS, explain
from war_game.ui.rule_rows import OPTIONS
from war_game.ui.scenes.entry import NAME, NUMBER, Entry
from war_game.ui.scenes.scene import Scene
from war_game.ui.table.timing import pace
from war_game.ui.widgets import Button, NameRow, Row, Switch, Widget, column, share, stepper

if TYPE_CHECKING:
    from war_game.ui.app import App

VARIANTS = ("face_down", "automatic_war", "peace", "prisoners", "underdog")
FINE_PRINT = ("deck", "short_war", "war_on", "pickup")
ENDINGS = ("battle_limit", "until_first_out", "wars_to_win")
PRESET_LESSONS = {
    "Quick": "ending",
    "Little ones": "who_wins",
    "Strategy": "prisoners",
    "Chaos": "automatic_war",
}


class NewGame(Scene):
    """Two pages: the players and variants, and then "More rules"."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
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
        return next((name for name in PRESETS if self.with_preset(name) == self.setup), None)

    def with_preset(self, name: str) -> Setup:
        rules = replace(PRESETS[name].rules, players=self.setup.rules.players)
        return replace(PRESETS[name], rules=rules, players=self.setup.players)

    def change(self, **changes: Any) -> None:
        self.settings.setup = replace(self.setup, **changes)

    def set_rule(self, field: str, value: Any) -> None:
        self.change(rules=replace(self.setup.rules, **{field: value}))

    def set_player(self, seat: int, player: Player) -> None:
        players = list(self.setup.players)
        players[seat] = player
        self.change(players=tuple(players))

    def turn_page(self) -> None:
        self.more = not self.more
        self.focus = "deck" if self.more else "More rules"

    def back(self) -> None:
        if self.more:
            self.turn_page()
        else:
            super().back()

    def update(self, seconds: float) -> bool:
        if not self.forecast_for or self.forecast_for[0] != self.setup:
            length = Length(self.setup.rules, pace(self.setup, self.settings.speed))
            self.forecast_for = self.setup, length
        length, shown = self.forecast_for[1], self.estimate
        work_on(length, 0.008)
        self.estimate = words.usual_length(*length.usual) if length.usual else ""
        return self.estimate != shown

    # Widgets

    @property
    def columns(self) -> tuple[list[FRect], list[FRect]]:
        left, right = share(self.page.move(0, 30).move_to(h=52), (13, 14), gap=24)
        return column(left, 8), column(right, 8)

    def widgets(self) -> list[Widget]:
        page = self.page
        deal = FRect(page.right - 220, 640, 220, 52)
        return [
            *self.presets(),
            *(self.second_page() if self.more else self.first_page()),
            Button("Deal", deal, lambda: self.app.deal(self.setup), lit=True),
            self.back_button(),
        ]

    def presets(self) -> list[Widget]:
        def choose(name: str) -> None:
            self.settings.setup = self.with_preset(name)

        rects = share(FRect(self.page.right - 650, 38, 650, 42), [1] * len(PRESETS), gap=12)
        chosen = self.preset
        return [
            Button(name, rect, partial(choose, name), lit=name == chosen)
            for name, rect in zip(PRESETS, rects, strict=True)
        ]

    def first_page(self) -> list[Widget]:
        left, right = self.columns
        seats = [self.seat(seat, left[seat + 1]) for seat in range(self.setup.rules.players)]
        usual = {field: getattr(Rules(), field) for field in (*VARIANTS, "battle_limit")}
        unseen = words.variants(replace(self.setup.rules, **usual))
        unseen += ["Who wins?"] * self.setup.asks_who_wins
        more = " · ".join(unseen) or "Deck, running short, ties, endings, Who wins?, deal number"
        return [
            self.rule("players", left[0]),
            *(widget for seat in seats for widget in seat),
            self.rule("battle_limit", left[6]),
            Row("More rules", left[7], self.turn_page, more, "→"),
            *map(self.rule, VARIANTS, right),
        ]

    def second_page(self) -> list[Widget]:
        left, right = self.columns
        number = "Random" if self.app.next_deal is None else str(self.app.next_deal)
        hint = "Choose a number to play a deal again"
        return [
            *map(self.rule, FINE_PRINT, left),
            self.who_wins(left[6]),
            Row("Deal number", left[7], self.ask_deal, hint, number, name="deal"),
            *map(self.rule, ENDINGS, right),
        ]

    def rule(self, field: str, rect: FRect) -> Widget:
        option, rules = OPTIONS[field], self.setup.rules
        value, change = getattr(rules, field), partial(self.set_rule, field)
        hint = option.idle if field in idle_options(rules) else option.hint
        if option.values:
            return stepper(option.label, rect, option.values, value, change, hint, name=field)
        return Switch(option.label, rect, partial(change, not value), hint, on=value, name=field)

    def who_wins(self, rect: FRect) -> Widget:
        on, offered = self.setup.asks_who_wins, face_up_cards_decide(self.setup.rules)
        if not offered:
            hint = "Not with Automatic War, Underdog or Any tie"
            return Row("Who wins?", rect, lambda: None, hint, name="who_wins")
        hint = "A child taps the winning card before it moves"
        toggle = partial(self.change, who_wins=not on)
        return Switch("Who wins?", rect, toggle, hint, on=on, name="who_wins")

    def seat(self, seat: int, rect: FRect) -> list[Widget]:
        player = self.setup.players[seat]
        kinds = {replace(player, computer=False): "Person"}
        if self.setup.rules.prisoners:
            kinds |= {Player(player.name, True, level): f"Computer, {level}" for level in LEVELS}
        else:
            kinds[replace(player, computer=True)] = "Computer"
        name, kind = share(rect, (rect.w - 200, 200), gap=6)
        rename, change = partial(self.ask_name, seat), partial(self.set_player, seat)
        return [
            NameRow(self.setup.names[seat], name, rename, seat=seat, name=f"name {seat}"),
            stepper("", kind, kinds, player, change, name=f"kind {seat}"),
        ]

    def ask_name(self, seat: int) -> None:
        def rename(name: str) -> None:
            self.set_player(seat, replace(player, name=name))

        player = self.setup.players[seat]
        title = f"Who is player {seat + 1}?"
        self.app.push(Entry(self.app, title, NAME, printable(player.name), rename))

    def ask_deal(self) -> None:
        def choose(digits: str) -> None:
            self.app.next_deal = int(digits) if digits else None

        digits = "" if self.app.next_deal is None else str(self.app.next_deal)
        self.app.push(
            Entry(self.app, "Deal number, or nothing for a random one", NUMBER, digits, choose)
        )

    # Drawing

    @property
    def topic(self) -> str:
        """The lesson that explains the focused widget."""
        if self.focus in OPTIONS:
            return OPTIONS[self.focus].lesson or self.focus
        if self.focus.startswith(("name", "kind")):
            return "seats"
        return self.focus if self.focus in LESSONS else PRESET_LESSONS.get(self.focus, "battle")

    def paint(self, canvas: Canvas) -> None:
        self.heading(canvas, "More rules" if self.more else "New game")
        left, right = self.columns
        sections = (
            ("CARDS AND WARS", "EXTRAS", "ENDINGS")
            if self.more
            else ("PLAYERS", "GAME", "VARIANTS")
        )
        for section, rect in zip(sections, (left[0], left[6], right[0]), strict=True):
            canvas.text(section, (rect.x + 2, rect.y - 16), 15, theme.MUTED, anchor="midleft")
        explain(LESSONS[self.topic], right[5].union(right[7]), canvas, self.app.sprites)
        canvas.text(self.estimate, (self.page.right - 248, 665), 21, weight="", anchor="midright")
