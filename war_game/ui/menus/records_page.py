"""The family's record: wins, rivalries, and the games worth dealing again."""

from collections.abc import Callable
from typing import Literal

from war_game.family.players import COURT
from war_game.games.setup import Setup
from war_game.storage.records import Record
from war_game.storage.standings import Contender, Rivalry, Standing, Standings, Totals
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Icon, Panel, Paragraph, Portrait, Row, Space, Text
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.names import names_by_id
from war_game.ui.kit.routes import Go, Route, Start
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.styles import Style
from war_game.ui.menus.ask import Ask
from war_game.ui.menus.loading import LOAD_SECONDS, progress_page
from war_game.ui.menus.page import BUTTON_HEIGHT, Page
from war_game.ui.words import figures, setups, terms
from war_game.ui.words.language import _, in_digits, ngettext

ROWS_PER_PAGE = 7
FACE_WIDTH = 42


class Records(Page):
    focus = "leave"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.store.refresh_history()
        self.standings: Standings | None = None  # until the records have been read

    @property
    def totals(self) -> Totals:
        return self.store.history.totals

    def update(self, seconds: float) -> None:
        if not self.standings:
            self.store.catch_up(LOAD_SECONDS)
            if self.store.history.ready:
                self.store.refresh_history()  # adds any finished game that is not yet recorded
            if self.store.history.ready:  # unless that found the file changed, and began again
                self.standings = Standings(self.totals, self.family)

    def animation_state(self) -> object:
        return self.standings or round(self.store.history.progress, 2)

    def ask_to_clear(self) -> Route:
        detail = ngettext(
            "{count} game will go for good, with every win, head to head and record. Rungs, "
            "stars and the children’s answers stay.",
            "{count} games will go for good, with every win, head to head and record. Rungs, "
            "stars and the children’s answers stay.",
            len(self.totals.games),
        )
        question, keep, clear = _("Clear the records?"), _("Keep them"), _("Hold to clear")
        return Ask(self.stage, question, detail, keep, clear, self.clear, destroys=True)

    def clear(self) -> Route:
        self.store.clear_records()
        self.standings, self.page_turns, self.focus = None, 0, "leave"
        return Go.BACK

    def content(self) -> Block:
        if not self.standings:
            return progress_page(self, _("Adding up the records"), self.store.history.progress)
        progress = Button(
            "progress", _("For parents"), Go.PARENTS, icon="book", width=230, height=BUTTON_HEIGHT
        )
        if not self.totals.games:
            empty = _("Finish a game, and it will be here.")
            if not self.store.can_record:
                empty = _("This version of War cannot read or add to the records.")
            return self.page(_("Records"), Text(empty, styles.EMPTY), [progress])
        tallies, rivalries = self.standings.tallies, self.standings.rivalries
        count = max(len(tallies), len(rivalries))
        shown = self.page_slice(count, ROWS_PER_PAGE)
        names = names_by_id({tally.who.player.id: tally.who.player for tally in tallies}.values())
        listings = Row(
            [by_player(tallies[shown], names), head_to_head(rivalries[shown], names)], gap=14
        )
        label = _("Clear records")
        clear = Button(
            "clear", label, self.ask_to_clear, icon="bin", width=230, height=BUTTON_HEIGHT
        )
        note = _("A game that is finished early, or dealt from a chosen number, sets no record")
        records = Column(
            [self.record_panels(), Text(note, styles.FINE_PRINT, height=22)], height=200
        )
        body = Column([listings, records], gap=14)
        top = [*self.next_page_button(count, ROWS_PER_PAGE), progress, clear]
        return self.page(_("Records"), body, top)

    def record_panels(self) -> Block:
        def length(record: Record) -> str:
            return terms.battles(record.battles)

        def war(record: Record) -> str:
            return terms.cards(record.biggest_war)

        totals = self.totals
        tiles = [
            self.record_panel("longest", _("LONGEST, WITH NO CLOCK"), totals.longest, length),
            self.record_panel("shortest", _("SHORTEST, WITH NO CLOCK"), totals.shortest, length),
            self.record_panel("biggest_war", _("BIGGEST WAR"), totals.biggest_war, war),
        ]
        return Row(tiles, gap=14)

    def record_panel(
        self, id: str, title: str, record: Record | None, measure: Callable[[Record], str]
    ) -> Block:
        heading = Text(title, styles.SECTION, "midleft", height=22)
        if not record:
            none = Text(_("None yet"), styles.EMPTY.inked(theme.MUTED), "midleft", height=44)
            return Panel(Column([heading, none, Space()]), (18, 14))
        players = terms.players(record.rules.players)
        seated = self.settings.setup.players
        setup = Setup(record.rules, seated, record.minutes)
        foot: list[Block] = [Text(figures.deal(record.deal), styles.SMALL_LABEL, "midleft")]
        if not record.court:  # a rung is played only from the court
            foot += [Button(id, _("Deal again"), Start(setup, record.deal), width=122)]
        game = setups.game("court").label if record.court else setups.summary(setup)
        lines = [
            heading,
            Text(measure(record), styles.FIGURE, "midleft", height=44),
            Paragraph(players + terms.SEPARATOR + game, styles.SMALL),
            Row(foot, height=38),
        ]
        return Panel(Column(lines), (18, 14))


def by_player(tallies: list[Standing], names: dict[str, str]) -> Block:
    def line(first: list[Block], games: str, wins: str, style: Style) -> list[Block]:
        return [*first, Text(games, style, width=70), Text(wins, style, width=56)]

    heading = Text(_("PLAYER"), styles.SECTION, "midleft")
    lines = [
        line(player_label(who, names), in_digits(games), in_digits(wins), styles.LABEL)
        for who, games, wins in tallies
    ]
    return listing(line([heading], _("GAMES"), _("WINS"), styles.SECTION), lines, weight=4)


def head_to_head(rivalries: list[Rivalry], names: dict[str, str]) -> Block:
    lines = [
        [
            *player_label(leader, names),
            Text(f"{in_digits(wins)} – {in_digits(losses)}", styles.VALUE, width=84),
            *reversed(player_label(other, names, "midright")),
        ]
        for leader, wins, losses, other in rivalries
    ]
    return listing([Text(_("HEAD TO HEAD"), styles.SECTION, "midleft")], lines, weight=5)


def player_label(
    who: Contender, names: dict[str, str], anchor: Literal["midleft", "midright"] = "midleft"
) -> list[Block]:
    """The blocks that identify a player: a face, and beside it the name over any skill level."""
    face: Block = Portrait(who.player.face, width=FACE_WIDTH)
    if who.player.computer and who.player.id not in COURT:  # a computer player who is not a rival
        return [
            Icon("gear", theme.MUTED, width=FACE_WIDTH),
            Text(_("Computer"), styles.SMALL_LABEL, anchor),
        ]
    level = [Text(setups.levels()[who.level], styles.FINE_PRINT, anchor)] if who.level else []
    return [face, Column([Text(names[who.player.id], styles.SMALL_LABEL, anchor), *level])]


def listing(heading: list[Block], lines: list[list[Block]], weight: float) -> Block:
    rows = [Row(line, gap=8, height=FACE_WIDTH + 2) for line in lines]
    column = Column([Row(heading, gap=8, height=26), *rows, Space()], gap=4)
    return Panel(column, (14, 8), weight=weight)
