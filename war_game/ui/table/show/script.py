"""Turns the steps of a game into beats: what is seen, heard and said, and for how long."""

from collections.abc import Iterator
from typing import Any

from war_game import coach
from war_game.match import Ending
from war_game.rules import Outcome, Step, Table, View, events
from war_game.rules.options import takes_prisoners
from war_game.setup import Setup
from war_game.ui.table.show import timing
from war_game.ui.table.show.chatter import Chatter
from war_game.ui.table.show.playback import Beat
from war_game.ui.table.show.tables import Early, face_down, lay_ahead, still_in, superseded
from war_game.ui.table.view.picture import NONE, Cards, Picture
from war_game.ui.words import captions
from war_game.ui.words.language import _

UNTURNED = (events.Chose, events.Played, events.LaidDown)  # what comes before a flip


class Script:
    """Keeps the latest picture, and changes a little of it for each event to make a beat.

    So a caption or a lit card stays until something replaces it. The script runs ahead of the
    screen: its `picture` is the one that will be on show when every beat so far has been played.
    """

    def __init__(self, setup: Setup, names: captions.Names, table: Table) -> None:
        self.setup, self.names, self.rules = setup, names, setup.rules
        self.chatter = Chatter(setup)
        self.picture = Picture(table, seated=still_in(table, setup.rules))
        self._winning: Cards = NONE  # the card, or the pair, that won the latest battle
        self._offered = False  # whether its spoils have been on show already
        self.stopped_for: Ending | None = None  # if it is not the players who stop the game
        self.set_table(table, {})
        if table.war_round:
            self.change(banner=captions.war_banner(table), detail=captions.stake(table))

    def change(self, **changes: Any) -> Picture:
        self.picture = self.picture._replace(**changes)
        return self.picture

    def deal(self, view: View) -> Iterator[Beat]:
        yield Beat(self.change(known=view), timing.DEAL, "deal")
        self.change(headline=captions.goal(self.rules), speech=self.chatter.hello())
        yield Beat(self.picture, timing.AT_ONCE)

    def lay(self, table: Table, early: Early) -> Beat:
        """Some people have laid their cards, and the table waits for the others."""
        already, swept = len(self.picture.table.pot), self.sweep()
        self.set_table(table, early)
        several = len(self.picture.table.pot) - already > len(early)
        if table.war_round:
            self.change(detail=captions.stake(self.picture.table), lit=NONE)
        if swept:
            return Beat(self.picture, timing.SWEEP_AND_LAY, "collect")
        return Beat(self.picture, timing.LAY_SEVERAL if several else timing.LAY, "lay")

    def sweep(self) -> bool:
        """Clear the last battle away, with the next beat. True if it was still there."""
        resting = self.picture.resting
        if resting:
            self.change(resting=None, lit=NONE, dim=NONE, spread=False, winner=None)
            self.change(
                banner="", headline="", detail="", seated=still_in(self.picture.table, self.rules)
            )
        self.change(speech=None)
        return bool(resting)

    def last_call(self) -> Beat:
        return Beat(self.change(banner=_("LAST BATTLE!")), timing.LAST_CALL, "steal")

    def spoils(self, seat: int, view: View) -> Picture:
        """The won cards, at rest on the table, for the winner to take a prisoner from."""
        self._offered = True
        self.remember(view, seat)
        self.change(speech=self.chatter.remark(self.picture.table, seat))
        return self.settle(self.picture.table, seat)

    def settle(self, fought: Table, winner: int) -> Picture:
        beaten = frozenset(fought.pot) - set(fought.seats[winner].laid)
        return self.change(banner="", lit=self._winning, dim=beaten)

    def remember(self, view: View, winner: int | None = None) -> None:
        if takes_prisoners(self.rules) and not self.rules.one_pass:
            self.change(seen=coach.seen(view, winner))

    def beats(self, steps: list[Step], early: Early, view: View) -> Iterator[Beat]:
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
            yield Beat(self.picture, timing.LAY, "lay")

    def set_table(self, table: Table, early: Early) -> None:
        ahead, unturned = lay_ahead(table, early)
        self.change(table=ahead, hidden=face_down(table) | unturned)

    def act_out(self, event: events.Event, previous: Picture, last: bool) -> Iterator[Beat]:
        """`last` says that this battle ends the game."""
        table, names, change = self.picture.table, self.names, self.change
        pot, at_war = frozenset(table.pot), table.war_round > 0
        match event:
            case events.Chose(seat, prisoner):
                if prisoner:
                    change(banner="", headline=captions.plays_prisoner(names[seat]), detail="")
                if table.pot != previous.table.pot:
                    yield Beat(self.picture, timing.LAY, "lay")
            case events.Played():
                sound = "collect" if self.sweep() else "lay"
                yield Beat(change(banner="", headline="", detail=""), timing.PLAY, sound)
            case events.Drew():
                yield Beat(self.picture, timing.DRAW)
            case events.StoodAside(seats):
                change(headline=captions.stand_aside(seats, names), detail="")
                yield Beat(change(dim=superseded(table)), timing.STAND_ASIDE)
            case events.CameBack(seats):
                change(headline=captions.come_back(seats, names), detail="")
                yield Beat(change(dim=superseded(table)), timing.STAND_ASIDE)
            case events.LaidDown():
                if table != previous.table:
                    yield Beat(change(detail=captions.stake(table), lit=NONE), timing.LAY, "lay")
            case events.Flipped(turned) if at_war:
                change(detail=captions.stake(table), lit=NONE, dim=superseded(table))
                breath = timing.BREATH._replace(hold=timing.BREATH.hold * min(table.war_round, 3))
                held = self.picture._replace(hidden=self.picture.hidden | set(turned))
                yield Beat(held, breath, "lay")
                yield Beat(self.picture, timing.FLIP, "flip")
            case events.Flipped() if table.pot == previous.table.pot and not previous.hidden:
                pass  # every card was played face up
            case events.Flipped():
                sound = "sweep" if self.sweep() else "flip"
                yield Beat(change(banner="", headline="", detail=""), timing.FLIP, sound)
            case events.WarDeclared(_, cause):
                change(banner=captions.war_banner(table), lit=frozenset(cause))
                change(headline=captions.war_cause(event, table, self.rules, names))
                people = [table.seats[seat] for seat in self.setup.people]
                from_hand = any(seat.hand and not seat.pile for seat in people)
                change(detail=captions.oldest_goes() if from_hand else captions.stake(table))
                yield Beat(self.picture, timing.WAR, "war", "war")
            case events.DroppedOut():
                change(headline=captions.drop_out(event, names), detail="")
                yield Beat(change(lit=NONE, dim=superseded(table)), timing.DROP_OUT, "out")
            case events.Won(seat):
                self._winning = frozenset(table.seats[seat].turned)
                change(headline=captions.verdict(event, names), detail="", winner=seat)
                change(lit=self._winning, dim=pot - self._winning)
                pause = timing.WAR_VERDICT if at_war else timing.VERDICT
                yield Beat(self.picture, pause, moment="verdict")
            case events.Stolen(seat, jack):
                self._winning = frozenset([jack])
                change(banner=_("STOLEN!"), headline=captions.steal(), winner=seat)
                change(hidden=self.picture.hidden - {jack}, lit=self._winning, dim=pot - {jack})
                change(detail=captions.wins_instead(names[seat]))
                yield Beat(self.picture, timing.STEAL, "steal")
            case events.Forfeited(seat):
                change(hidden=previous.hidden, spread=True)
                change(detail=captions.forfeit(names[seat]))
                yield Beat(self.picture, timing.FORFEIT, "flip")
            case events.Shown(seat):
                yield Beat(previous._replace(dim=NONE), timing.AT_ONCE)
                change(detail=captions.wins_war(names[seat]), lit=NONE, dim=NONE, spread=True)
                yield Beat(self.picture, timing.SHOW, "flip")
            case events.Captured(seat, card, freed):
                change(banner="", headline=captions.capture(names[seat], card, freed), detail="")
                yield Beat(self.picture, timing.CAPTURE, "capture")
            case events.Collected(seat, count):
                yield self.rest(previous.table, seat, count, last)
            case events.KnockedOut(seats) if not last:
                change(banner=_("KNOCK-OUT!"))
                change(headline=captions.knock_out(seats, names), detail="")
                yield Beat(self.picture, timing.KNOCK_OUT, "out")
            case events.Ended(outcome):
                yield from self.end(outcome)

    def rest(self, fought: Table, winner: int, count: int, last: bool) -> Beat:
        """The counts change, but the cards stay up."""
        self.settle(fought, winner)
        self.change(resting=fought, detail=captions.collect(self.names[winner], count))
        offered, self._offered = self._offered, False
        if last:
            return Beat(self.picture, timing.LAST_LOOK)
        if offered:
            return Beat(self.picture, timing.AT_ONCE)
        self.change(speech=self.chatter.remark(fought, winner))
        if self.rules.turn_up == "from_hand" and winner not in self.setup.people:
            return Beat(self.picture, timing.LOOK)
        return Beat(self.picture, timing.COLLECT_WAR if fought.war_round else timing.COLLECT)

    def end(self, outcome: Outcome) -> Iterator[Beat]:
        winner, seated = outcome.winner, self.picture.seated
        if self.sweep():
            yield Beat(self.change(seated=seated), timing.LAST_SWEEP, "collect")
        elif outcome.reason == "played_out" and self.picture.table.pot:
            self.change(banner="", headline=captions.unbroken_tie(), detail="", lit=NONE)
            yield Beat(self.picture, timing.DROP_OUT)
        ending = self.stopped_for or outcome.reason
        banner, sound = captions.result(outcome, self.names), "victory"
        if winner is None:
            sound = "out"
        elif self.setup.is_defeat(winner):
            banner, sound = captions.defeat(self.names[winner]), "defeat"
        self.change(banner=banner, champion=winner, gentle=self.setup.is_defeat(winner))
        self.change(
            headline=captions.reason(outcome, ending, self.rules, self.picture.table), detail=""
        )
        yield Beat(self.picture, timing.VICTORY, sound, "end")
