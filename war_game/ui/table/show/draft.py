"""The picture that the script is working on."""

from typing import Any

from war_game.rules import Table
from war_game.setup import Setup
from war_game.ui.table.paint.picture import Badge, Picture
from war_game.ui.table.show.tables import still_in
from war_game.ui.words.captions import Names
from war_game.ui.words.spoken import Line


class Draft:
    """A little of it is changed for each beat, so a caption or a lit card stays until replaced.

    It runs ahead of the screen: its `picture` is the one that will be on show when every beat so
    far has been played.
    """

    def __init__(self, setup: Setup, names: Names, table: Table) -> None:
        self.setup, self.names, self.rules = setup, names, setup.rules
        self.picture = Picture(table, seated=still_in(table, setup.rules))

    @property
    def table(self) -> Table:
        return self.picture.table

    def change(self, **changes: Any) -> Picture:
        self.picture = self.picture._replace(**changes)
        return self.picture

    def say(self, line: Line) -> Picture:
        """After whatever has been said of this battle so far."""
        return self.change(line=self.picture.line + line)

    def pin(self, *badges: Badge) -> None:
        self.change(badges=self.picture.badges + badges)

    def sweep(self) -> bool:
        """Clear the last battle away, with the next beat. True if it was still there."""
        old = self.picture
        if old.resting:
            self.picture = Picture(old.table, still_in(old.table, self.rules), hidden=old.hidden)
            self.change(seen=old.seen, stars=old.stars, known=old.known)
        self.change(speech=None, line=old.line if old.table.war_round else ())
        return bool(old.resting)
