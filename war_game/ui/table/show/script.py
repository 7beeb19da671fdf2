"""Turns the steps of a game into beats: what is seen, heard and said, and for how long."""

from collections.abc import Iterator
from typing import Any

from war_game.rules import Card, Outcome, Step, Table, View, events
from war_game.setup import Setup
from war_game.ui.table.show import timing
from war_game.ui.table.show.chatter import Chatter
from war_game.ui.table.show.playback import Beat
from war_game.ui.table.view.picture import NONE, Cards, Picture, holdings
from war_game.ui.words import captions
from war_game.ui.words.language import _

Early = dict[int, int]  # for each seat that has laid ahead of the flip, its cards on the table


class Script:
    """Keeps the latest picture, and changes a little of it for each event to make a beat.

    So a caption or a lit card stays until something replaces it. The script runs ahead of the
    screen: its `picture` is the one that will be on show when every beat so far has been played.
    """

    def __init__(self, setup: Setup, names: captions.Names, table: Table) -> None:
        self.setup, self.names, self.rules = setup, names, setup.rules
        self.chatter = Chatter(setup)
        self.picture = Picture(table, seated=still_in(table))
        self._winning: Cards = NONE  # the card that won the latest battle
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
            self.change(banner="", headline="", detail="", seated=still_in(self.picture.table))
        self.change(speech=None)
        return bool(resting)

    def beats(self, steps: list[Step], early: Early, view: View) -> Iterator[Beat]:
        """`view` is the view after the last step."""
        for event, table in steps:
            previous, unturned = self.picture, isinstance(event, events.Chose | events.LaidDown)
            if (
                isinstance(event, events.Chose)
                and self.setup.players[event.seat].computer
                and previous.resting
            ):
                yield from self.choose_quietly(event, table)
                continue
            self.set_table(table, early if unturned else {})
            if isinstance(event, events.Ended):  # a prisoner that was chosen is never played
                self.change(table=table)
            if isinstance(event, events.Collected) and not view.outcome:
                self.change(known=view)
            yield from self.act_out(event, previous, last=bool(view.outcome))

    def choose_quietly(self, chose: events.Chose, table: Table) -> Iterator[Beat]:
        """A rival's choice is not a press, so the last battle stays up."""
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
                swept = self.sweep()
                if prisoner:
                    change(banner="", headline=captions.plays_prisoner(names[seat]), detail="")
                if swept:
                    yield Beat(self.picture, timing.SWEEP_AND_LAY, "collect")
                elif table.pot != previous.table.pot:
                    yield Beat(self.picture, timing.LAY, "lay")
            case events.LaidDown():
                if table != previous.table:
                    yield Beat(change(detail=captions.stake(table), lit=NONE), timing.LAY, "lay")
            case events.Flipped(turned) if at_war:
                change(detail=captions.stake(table), lit=NONE, dim=superseded(table))
                breath = timing.BREATH._replace(hold=timing.BREATH.hold * min(table.war_round, 3))
                held = self.picture._replace(hidden=self.picture.hidden | set(turned))
                yield Beat(held, breath, "lay")
                yield Beat(self.picture, timing.FLIP, "flip")
            case events.Flipped():
                sound = "sweep" if self.sweep() else "flip"
                yield Beat(change(banner="", headline="", detail=""), timing.FLIP, sound)
            case events.WarDeclared(_, cause):
                change(banner=captions.war_banner(table), lit=frozenset(cause))
                change(headline=captions.war_cause(event, table, names))
                yield Beat(change(detail=captions.stake(table)), timing.WAR, "war", "war")
            case events.DroppedOut():
                change(headline=captions.drop_out(event, names), detail="")
                yield Beat(change(lit=NONE, dim=superseded(table)), timing.DROP_OUT, "out")
            case events.Won(seat, _, card):
                self._winning = frozenset([card])
                change(headline=captions.verdict(event, names), detail="", winner=seat)
                change(lit=self._winning, dim=pot - {card})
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
                fought = previous.table
                change(resting=fought, banner="", detail=captions.collect(names[seat], count))
                change(lit=self._winning, dim=frozenset(fought.pot) - set(fought.seats[seat].laid))
                if last:
                    yield Beat(self.picture, timing.LAST_LOOK)
                else:
                    change(speech=self.chatter.remark(fought, seat))
                    yield Beat(
                        self.picture, timing.COLLECT_WAR if fought.war_round else timing.COLLECT
                    )
            case events.KnockedOut(seats) if not last:
                change(banner=_("KNOCK-OUT!"))
                change(headline=captions.knock_out(seats, names), detail="")
                yield Beat(self.picture, timing.KNOCK_OUT, "out")
            case events.Ended(outcome):
                yield from self.end(outcome)

    def end(self, outcome: Outcome) -> Iterator[Beat]:
        winner, seated = outcome.winner, self.picture.seated
        if self.sweep():
            yield Beat(self.change(seated=seated), timing.LAST_SWEEP, "collect")
        banner, sound = captions.result(outcome, self.names), "victory"
        if winner is None:
            sound = "out"
        elif self.setup.is_defeat(winner):
            banner, sound = captions.defeat(self.names[winner]), "defeat"
        self.change(banner=banner, champion=winner, gentle=self.setup.is_defeat(winner))
        self.change(headline=captions.reason(outcome, self.rules), detail="")
        yield Beat(self.picture, timing.VICTORY, sound, "end")


def still_in(table: Table) -> tuple[int, ...]:
    """Those who have cards. A winner is not left alone at the table."""
    seats = tuple(seat for seat, cards in enumerate(holdings(table)) if cards)
    return seats if len(seats) > 1 else tuple(range(len(table.seats)))


def face_down(table: Table) -> Cards:
    return NONE if table.shown else frozenset(card for seat in table.seats for card in seat.down)


def superseded(table: Table) -> Cards:
    """The face-up cards that no longer count."""
    return frozenset(table.pot) - face_down(table) - {seat.up for seat in table.seats}


def lay_ahead(table: Table, early: Early) -> tuple[Table, Cards]:
    """The table with cards laid ahead of the flip, and those of them that are face down."""
    seats, unturned = list(table.seats), set[Card]()
    for number, seat in enumerate(seats):
        if seat.said_prisoner and seat.prisoner and not table.pot:
            seats[number] = seat._replace(prisoner=None, laid=(seat.prisoner,))
        elif (count := early.get(number, 0) - len(seat.laid)) > 0:
            ahead = (*seat.pile, *filter(None, [seat.prisoner]))[:count]
            prisoner = None if seat.prisoner in ahead else seat.prisoner
            seats[number] = seat._replace(
                pile=seat.pile[count:], prisoner=prisoner, laid=seat.laid + ahead
            )
            unturned.update(ahead)
    return table._replace(seats=tuple(seats)), frozenset(unturned)
