"""Turns the steps of a game into beats: what is seen, heard and said, and for how long."""

from collections.abc import Iterator
from typing import Any

from war_game.rules import Card, Step, Table, View, events
from war_game.setup import Setup
from war_game.ui.table.show import timing
from war_game.ui.table.show.playback import Beat
from war_game.ui.table.view.picture import NONE, Cards, Picture
from war_game.ui.words import captions, terms
from war_game.ui.words.language import _

Early = dict[int, int]  # for each seat that has laid ahead of the flip, its cards on the table


class Script:
    """Keeps the latest picture, and changes a little of it for each event to make a beat.

    So a caption or a lit card stays until something replaces it. The script runs ahead of the
    screen: its `picture` is the one that will be on show when every beat so far has been played.
    """

    def __init__(self, setup: Setup, table: Table) -> None:
        self.names = terms.names(setup)
        self.rules = setup.rules
        self.picture = Picture(table)
        self.set_table(table, {})
        if table.war_round:
            self.change(banner=captions.war_banner(table), detail=captions.stake(table))

    def change(self, **changes: Any) -> Picture:
        self.picture = self.picture._replace(**changes)
        return self.picture

    def deal(self, view: View) -> Beat:
        picture = self.change(headline=captions.goal(self.rules), known=view)
        return Beat(picture, timing.DEAL, "deal")

    def lay(self, table: Table, early: Early) -> Beat:
        """Some people have laid their cards, and the table waits for the others."""
        already = len(self.picture.table.pot)
        self.set_table(table, early)
        several = len(self.picture.table.pot) - already > len(early)
        if table.war_round:
            self.change(detail=captions.stake(self.picture.table), lit=NONE)
        return Beat(self.picture, timing.LAY_SEVERAL if several else timing.LAY, "lay")

    def beats(self, steps: list[Step], early: Early, view: View) -> Iterator[Beat]:
        """`view` is the view after the last step."""
        for event, table in steps:
            previous, unturned = self.picture, isinstance(event, events.Chose | events.LaidDown)
            self.set_table(table, early if unturned else {})
            if isinstance(event, events.Ended):  # a prisoner that was chosen is never played
                self.change(table=table)
            if isinstance(event, events.Collected) and not view.outcome:
                self.change(known=view)
            yield from self.act_out(event, previous, last=bool(view.outcome))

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
                yield Beat(change(banner="", headline="", detail=""), timing.FLIP, "flip")
            case events.WarDeclared(_, cause):
                change(banner=captions.war_banner(table), lit=frozenset(cause))
                change(headline=captions.war_cause(event, table, names))
                yield Beat(change(detail=captions.stake(table)), timing.WAR, "war", "war")
            case events.DroppedOut():
                change(headline=captions.drop_out(event, names), detail="")
                yield Beat(change(lit=NONE, dim=superseded(table)), timing.DROP_OUT, "out")
            case events.Won(_, _, card):
                change(headline=captions.verdict(event, names), detail="")
                change(lit=frozenset([card]), dim=pot - {card})
                pause = timing.WAR_VERDICT if at_war else timing.VERDICT
                yield Beat(self.picture, pause, moment="verdict")
            case events.Stolen(seat, jack):
                change(banner=_("STOLEN!"), headline=captions.steal())
                change(hidden=self.picture.hidden - {jack}, lit=frozenset([jack]), dim=pot - {jack})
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
                change(banner="", detail=captions.collect(names[seat], count))
                change(lit=NONE, dim=NONE, spread=False)
                sweep = timing.COLLECT_WAR if previous.table.war_round else timing.COLLECT
                yield Beat(self.picture, sweep, "collect")
            case events.KnockedOut(seats) if not last:
                change(banner=_("KNOCK-OUT!"))
                change(headline=captions.knock_out(seats, names), detail="")
                yield Beat(self.picture, timing.KNOCK_OUT, "out")
                yield Beat(change(banner=""), timing.AT_ONCE)
            case events.Ended(outcome):
                change(banner=captions.result(outcome, names), champion=outcome.winner)
                change(headline=captions.reason(outcome, self.rules), detail="")
                sound = "out" if outcome.winner is None else "victory"
                yield Beat(self.picture, timing.VICTORY, sound, "end")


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
