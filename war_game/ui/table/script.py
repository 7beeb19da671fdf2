"""Turns the steps of a game into beats: what is seen, heard and said, and for how long."""

from collections.abc import Iterator
from typing import Any

from war_game.computer import take_best
from war_game.rules import Card, Decision, Step, Table, View, events
from war_game.rules.decisions import PILE, TAKEN
from war_game.setup import Setup
from war_game.ui.table import captions, timing
from war_game.ui.table.picture import NONE, Beat, Cards, Picture, Question
from war_game.ui.words import cards

Early = dict[int, int]  # for each seat that has laid ahead of the flip, its cards on the table


class Script:
    """Each beat changes a little of the last picture, so a caption stays until it is replaced."""

    def __init__(self, setup: Setup, table: Table) -> None:
        self.names = setup.names
        self.rules = setup.rules
        self.goal = "lowest" if self.rules.peace else "highest"
        self.picture = Picture(table)
        self.set_table(table, {})
        if table.war_round:
            self.change(banner=captions.war_banner(table), detail=captions.stake(table))

    def change(self, **changes: Any) -> Picture:
        self.picture = self.picture._replace(**changes)
        return self.picture

    def deal(self, view: View) -> Beat:
        return Beat(
            self.change(headline=f"The {self.goal} card wins", view=view), timing.DEAL, "deal"
        )

    def lay(self, table: Table, early: Early) -> Beat:
        """Some people have laid their cards, and the table waits for the others."""
        already = len(self.picture.table.pot)
        self.set_table(table, early)
        several = len(self.picture.table.pot) - already > len(early)
        if table.war_round:
            self.change(detail=captions.stake(self.picture.table), lit=NONE)
        return Beat(self.picture, timing.LAY_SEVERAL if several else timing.LAY, "lay")

    def beats(self, steps: list[Step], early: Early, view: View, quiz: bool) -> Iterator[Beat]:
        """`view` is the view after the last step. With `quiz`, each flip asks who wins."""
        for place, (event, table) in enumerate(steps):
            previous, unturned = self.picture, isinstance(event, events.Chose | events.LaidDown)
            self.set_table(table, early if unturned else {})
            if isinstance(event, events.Collected) and not view.outcome:
                self.change(view=view)
            yield from self.act_out(event, previous, last=bool(view.outcome))
            if quiz and isinstance(event, events.Flipped):
                yield self.who_wins(steps[place + 1].event)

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
                    change(banner="", headline=f"{names[seat]} plays the prisoner", detail="")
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
                change(banner="STOLEN!", headline="Underdog: a hidden Jack steals it")
                change(hidden=self.picture.hidden - {jack}, lit=frozenset([jack]), dim=pot - {jack})
                yield Beat(change(detail=f"{names[seat]} wins instead"), timing.STEAL, "steal")
            case events.Forfeited(seat):
                change(hidden=previous.hidden, spread=True)
                change(detail=f"{names[seat]}’s prisoner lost, so the top card goes too")
                yield Beat(self.picture, timing.FORFEIT, "flip")
            case events.Shown(seat):
                yield Beat(previous._replace(dim=NONE), timing.AT_ONCE)
                change(detail=f"{names[seat]} wins the war", lit=NONE, dim=NONE, spread=True)
                yield Beat(self.picture, timing.SHOW, "flip")
            case events.Captured(seat, card, freed):
                change(banner="", headline=captions.capture(names[seat], card, freed), detail="")
                yield Beat(self.picture, timing.CAPTURE, "capture")
            case events.Collected(seat, count):
                change(banner="", detail=f"{names[seat]} takes {cards(count)}")
                change(lit=NONE, dim=NONE, spread=False)
                sweep = timing.COLLECT_WAR if previous.table.war_round else timing.COLLECT
                yield Beat(self.picture, sweep, "collect")
            case events.KnockedOut(seats) if not last:
                change(banner="KNOCK-OUT!", headline=captions.knock_out(seats, names), detail="")
                yield Beat(self.picture, timing.KNOCK_OUT, "out")
                yield Beat(change(banner=""), timing.AT_ONCE)
            case events.Ended(outcome):
                change(banner=captions.result(outcome, names), champion=outcome.winner)
                change(headline=captions.reason(outcome, self.rules), detail="")
                sound = "out" if outcome.winner is None else "victory"
                yield Beat(self.picture, timing.VICTORY, sound, "end")

    def who_wins(self, answer: events.Event) -> Beat:
        options: list[Card | None] = [seat.up for seat in self.picture.table.seats if seat.up]
        options.insert(len(options) // 2, None)
        best = answer.card if isinstance(answer, events.Won) else None
        asking = self.picture._replace(
            banner="", headline="Who wins?", detail=f"Tap the {self.goal} card, or = if they tie"
        )
        return Beat(asking, timing.QUESTION, question=Question("who_wins", None, (*options,), best))

    def choice(self, decision: Decision) -> Beat:
        """Put a choice to a person."""
        assert decision.seat is not None
        name, table = self.names[decision.seat], self.picture.table
        if PILE in decision.actions:
            question = Question("pile_or_prisoner", decision.seat)
            asking = self.picture._replace(
                headline=f"{name}: pile or prisoner?",
                detail="If the prisoner loses, your top card goes with it",
            )
        else:
            offered = tuple(TAKEN[action] for action in decision.actions[1:])
            best = TAKEN[take_best(self.rules, decision.actions)]
            question = Question("take", decision.seat, offered, best)
            won = (
                f"{name} wins the war"
                if table.war_round
                else f"{self.picture.headline}. {name} wins"
            )
            asking = self.picture._replace(
                headline=f"{won}. Take a prisoner?",
                detail=captions.how_to_take(table.seats[decision.seat].prisoner),
                lit=NONE,
                dim=frozenset(table.pot) - set(offered),
                spread=True,
            )
        return Beat(asking._replace(banner=""), timing.QUESTION, question=question)


def second_try(asking: Beat) -> Beat:
    again = asking.picture._replace(headline="Not quite. Have another look!")
    return Beat(again, timing.WRONG, "wrong", "wrong", asking.question)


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
