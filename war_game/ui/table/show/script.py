"""Turns the steps of a game into beats: what is seen, heard and said, and for how long."""

from collections.abc import Iterator

from war_game import coach
from war_game.match import Ending
from war_game.rules import Outcome, Step, Table, View, events
from war_game.rules.options import takes_prisoners
from war_game.setup import Setup
from war_game.ui.table.paint.picture import NONE, Picture
from war_game.ui.table.show import timing
from war_game.ui.table.show.beat import Beat
from war_game.ui.table.show.chatter import Chatter
from war_game.ui.table.show.draft import Draft
from war_game.ui.table.show.tables import LaidAhead, face_down, lay_ahead, superseded
from war_game.ui.table.show.wars import Wars
from war_game.ui.table.show.wins import Wins
from war_game.ui.words import captions, spoken
from war_game.ui.words.language import _

UNTURNED = (events.Chose, events.Played, events.LaidDown)  # what comes before a flip


class Script(Draft):
    """Acts out each event, and leaves wars and wins to those that know how."""

    def __init__(self, setup: Setup, names: captions.Names, table: Table) -> None:
        super().__init__(setup, names, table)
        self.chatter = Chatter(setup)
        self.wars, self.wins = Wars(self), Wins(self, self.chatter)
        self.ending: Ending | None = None  # the match's, which says more than the rules' reason
        self.set_table(table, {})
        if table.war_round:
            self.change(banner=captions.war_banner(table), detail=captions.stake(table))

    def deal(self, view: View) -> Iterator[Beat]:
        yield Beat(self.change(known=view), timing.DEAL)
        self.change(headline=captions.goal(self.rules), speech=self.chatter.hello())
        yield Beat(self.say((self.picture.headline,)), timing.AT_ONCE)

    def lay(self, table: Table, early: LaidAhead) -> Beat:
        """Some people have laid their cards, and the table waits for the others."""
        already, swept = len(self.table.pot), self.sweep()
        self.set_table(table, early)
        several = len(self.table.pot) - already > len(early)
        if table.war_round:
            self.change(detail=captions.stake(self.table), lit=NONE)
        if swept:
            return Beat(self.picture, timing.SWEEP_AND_LAY)
        return Beat(self.picture, timing.LAY_SEVERAL if several else timing.LAY)

    def last_call(self) -> Beat:
        self.change(banner=_("LAST BATTLE!"))
        return Beat(self.say(spoken.LAST_BATTLE), timing.LAST_CALL, "last_call")

    def spoils(self, seat: int, view: View) -> Picture:
        self.remember(view, seat)
        return self.wins.spoils(seat)

    def remember(self, view: View, winner: int | None = None) -> None:
        if takes_prisoners(self.rules) and not self.rules.one_pass:
            self.change(seen=coach.seen(view, winner))

    def beats(self, steps: list[Step], early: LaidAhead, view: View) -> Iterator[Beat]:
        """`view` is the view after the last step."""
        for event, table in steps:
            previous, unturned = self.picture, isinstance(event, UNTURNED)
            if isinstance(event, events.Chose | events.Collected):
                self.remember(view)
            if isinstance(event, events.Chose) and previous.resting:
                yield from self.choose_quietly(event, table)
                continue
            self.set_table(table, early if unturned else {})
            if isinstance(event, events.Ended):  # a card that was chosen is never played
                self.change(table=table)
            if isinstance(event, events.Collected) and not view.outcome:
                self.change(known=view)
            yield from self.act_out(event, previous, last=bool(view.outcome))

    def choose_quietly(self, chose: events.Chose, table: Table) -> Iterator[Beat]:
        """The last battle stays up until the flip, and a prisoner only rises in its place."""
        self.change(table=table)
        if chose.prisoner:
            self.change(detail=captions.plays_prisoner(self.names[chose.seat]))
            yield Beat(self.picture, timing.LAY, "lay", seat=chose.seat)

    def set_table(self, table: Table, early: LaidAhead) -> None:
        ahead, unturned = lay_ahead(table, early)
        self.change(table=ahead, hidden=face_down(table) | unturned)

    def act_out(self, event: events.Event, previous: Picture, last: bool) -> Iterator[Beat]:
        """`last` says that this battle ends the game."""
        table, names, change = self.table, self.names, self.change
        match event:
            case events.Chose(seat, prisoner):
                if prisoner:
                    change(banner="", headline=captions.plays_prisoner(names[seat]), detail="")
                if table.pot != previous.table.pot:
                    yield Beat(self.picture, timing.LAY)
            case events.Played():
                self.sweep()
                yield Beat(change(banner="", headline="", detail=""), timing.PLAY)
            case events.Drew():
                yield Beat(self.picture, timing.DRAW)
            case events.Flipped(turned) if table.war_round:
                yield from self.wars.turn(frozenset(turned))
            case events.Flipped() if table.pot == previous.table.pot and not previous.hidden:
                pass  # every card was played face up
            case events.Flipped():
                self.sweep()
                yield Beat(change(banner="", headline="", detail=""), timing.FLIP)
            case events.WarDeclared():
                yield self.wars.declare(event)
            case events.LaidDown():
                if table != previous.table:
                    yield self.wars.lay_down()
            case events.StoodAside(seats):
                change(headline=captions.stand_aside(seats, names), detail="")
                yield Beat(change(dim=superseded(table)), timing.STAND_ASIDE)
            case events.CameBack(seats):
                change(headline=captions.come_back(seats, names), detail="")
                yield Beat(change(dim=superseded(table)), timing.STAND_ASIDE)
            case events.DroppedOut():
                change(headline=captions.drop_out(event, names), detail="")
                yield Beat(change(lit=NONE, dim=superseded(table)), timing.DROP_OUT, "out")
            case events.Won():
                yield from self.wins.judge(event)
            case events.Stolen(seat, jack):
                yield from self.wins.steal(seat, jack)
            case events.Forfeited(seat):
                change(hidden=previous.hidden, spread=True, askew=NONE, gain=previous.gain + 1)
                yield Beat(change(detail=captions.forfeit(names[seat])), timing.FORFEIT)
            case events.Shown(seat):
                yield Beat(previous._replace(dim=NONE), timing.AT_ONCE)
                yield from self.wins.reveal(seat)
            case events.Captured(seat, card, freed):
                change(banner="", headline=captions.capture(names[seat], card, freed), detail="")
                change(singled_out=None)
                yield Beat(self.picture, timing.CAPTURE, "capture", "capture", seat)
            case events.Collected(seat, count):
                yield from self.wins.collect(previous.table, seat, count, last)
            case events.KnockedOut(seats) if not last:
                change(banner=_("KNOCK-OUT!"), headline=captions.knock_out(seats, names))
                change(detail="", knocked_out=seats)
                self.say(spoken.KNOCK_OUT)
                yield Beat(self.picture, timing.KNOCK_OUT, "knock_out", "knock_out")
            case events.Ended(outcome):
                yield from self.end(outcome)

    def end(self, outcome: Outcome) -> Iterator[Beat]:
        winner, seated = outcome.winner, self.picture.seated
        if self.sweep():
            yield Beat(self.change(seated=seated), timing.LAST_SWEEP)
        elif outcome.reason == "played_out" and self.table.pot:
            self.change(banner="", headline=captions.unbroken_tie(), detail="", lit=NONE)
            yield Beat(self.picture, timing.DROP_OUT)
        ending, defeat = self.ending or outcome.reason, self.setup.is_defeat(winner)
        sound = "out" if winner is None else "defeat" if defeat else "victory"
        self.change(banner=captions.result(winner, self.names, defeat))
        self.change(line=spoken.result(self.setup.players, winner), champion=winner, gentle=defeat)
        self.change(headline=captions.reason(outcome, ending, self.rules, self.table), detail="")
        yield Beat(self.picture, timing.VICTORY, sound, "end")
