"""Turns the steps of a game into beats: what is seen, heard and said, and for how long."""

from collections.abc import Iterator, Sequence
from typing import Any

from war_game.computer.worth import best_ranks, places
from war_game.play.match import Match
from war_game.rules import Card, Step, Table, events
from war_game.rules.counts import counts, score
from war_game.rules.options import (
    has_hands,
    has_knock_outs,
    has_pairs,
    has_won_piles,
    only_red_scores,
    points,
)
from war_game.ui.table.paint.picture import NONE, Badge, Cards, Picture
from war_game.ui.table.show import timing
from war_game.ui.table.show.chatter import Chatter
from war_game.ui.table.show.laid_ahead import LaidAhead, lay_ahead
from war_game.ui.table.show.playback import Beat
from war_game.ui.words import captions, figures, results, spoken
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line

BEFORE_THE_FLIP = (events.Chose, events.Played, events.LaidDown)
CHANTED = 3  # with so many cards down, they and the last card are laid to "I de-clare war"
FIERCEST = 3  # the round beyond which a war grows no louder or longer
STREAK = 3  # the fewest battles in a row that earn a badge


class Script:
    """Acts out each event. The more that an event matters, the more of a show it gets.

    The script keeps one `picture`, and changes a little of it for each beat, so a caption or a
    lit card stays until something replaces it. That picture runs ahead of the screen: it is what
    will be on show once every beat so far has been played.
    """

    def __init__(self, match: Match, names: captions.Names, table: Table) -> None:
        self.match, self.names = match, names
        self.setup, self.rules = match.setup, match.setup.rules
        earlier = len(match.rounds.dealt) - 1
        self.picture = Picture(table, self._seated(table), crowns=match.rounds.crowns(earlier))
        self.change(round=earlier + 1 if match.setup.in_rounds else None)
        self._chatter = Chatter(match.setup)
        self._chanted = 0  # how many cards have landed to the chant, in this round of a war
        self._winning: Cards = NONE  # the card, or the pair, that won the latest battle
        self._result = ""  # the caption that says why it won
        self._saved = False  # whether that battle's winner had no other card
        self._offered = False  # whether its cards have already been shown, as possible prisoners
        self._streak = -1, 0  # the seat that has won the latest battles, and how many
        self._set_table(table, {})
        if table.war_round:
            self.change(banner=captions.war_banner(table), detail=self._stake)

    # Changing the picture

    @property
    def table(self) -> Table:
        return self.picture.table

    @property
    def _stake(self) -> str:
        return captions.stake(self.table, self.picture.hidden, self.rules)

    def change(self, **changes: Any) -> Picture:
        self.picture = self.picture._replace(**changes)
        return self.picture

    def _say(self, line: Line, anew: bool = False) -> Picture:
        """Add to what the narrator has said about this battle, or break off and start `anew`."""
        return self.change(line=line if anew else self.picture.line + line, latest=line)

    def _pin(self, *badges: Badge) -> None:
        self.change(badges=self.picture.badges + badges)

    def _set_table(self, table: Table, ahead: LaidAhead) -> None:
        shown, unturned = lay_ahead(table, ahead)
        self.change(table=shown, hidden=face_down(table) | unturned)

    def _sweep(self) -> bool:
        """Clear away the last battle's cards and captions. Returns whether they were still up."""
        old = self.picture
        if old.last_battle:
            self.picture = Picture(old.table, self._seated(old.table), hidden=old.hidden)
            self.change(crowns=old.crowns, round=old.round)
        self.change(speech=None, line=old.line if old.table.war_round else ())
        return bool(old.last_battle)

    def _seated(self, table: Table) -> tuple[int, ...]:
        """The seats to draw: those that are not out, or all once only the winner is left."""
        everybody = tuple(range(len(table.seats)))
        seats = tuple(seat for seat, cards in enumerate(counts(table.seats, self.rules)) if cards)
        return seats if len(seats) > 1 and has_knock_outs(self.rules) else everybody

    # What the dealer asks for

    def deal(self) -> Iterator[Beat]:
        if self.picture.round and self.picture.round > 1:
            self.change(headline=figures.round_number(self.picture.round))
            yield Beat(self.picture._replace(dealt=False), timing.AT_ONCE)
            yield Beat(self.picture, timing.DEAL_AGAIN)
            return
        yield Beat(self.picture, timing.DEAL)
        self.change(headline=captions.goal(self.rules), speech=self._chatter.hello())
        yield Beat(self._say((self.picture.headline,)), timing.AT_ONCE)

    def lay_ahead(self, ahead: LaidAhead) -> Beat:
        """The beat in which some people lay their cards, while the flip waits for the others."""
        already, swept = len(self.table.pot), self._sweep()
        self._set_table(self.match.game.table, ahead)
        several = len(self.table.pot) - already > len(ahead)
        if self.table.war_round:
            self.change(detail=self._stake, lit=NONE)
        if swept:
            return Beat(self.picture, timing.SWEEP_AND_LAY)
        return Beat(self.picture, timing.LAY_SEVERAL if several else timing.LAY)

    def last_call(self) -> Beat:
        self._sweep()
        self.change(banner=_("LAST BATTLE!"), headline="", detail="")
        return Beat(self._say(spoken.call("last_battle")), timing.LAST_CALL, "last_call")

    def spoils(self, winner: int) -> Picture:
        """The won cards at rest on the table, for the winner to take a prisoner from."""
        self._offered = True
        self.change(speech=self._chatter.remark(self.table, winner))
        self.change(detail=self._takings(winner))
        return self._light_the_winner(self.table, winner)

    def clear_the_table(self) -> Iterator[Beat]:
        """Sweep up the last battle, if it is still lying there, before somebody picks a card."""
        if self.picture.last_battle:
            speech = self.picture.speech  # a rival's remark outlasts the sweep
            self._sweep()
            yield Beat(self.picture, timing.SWEEP)
            self.change(speech=speech)

    def beats(self, steps: Sequence[Step], ahead: LaidAhead) -> Iterator[Beat]:
        """Act out the steps of the match's latest action."""
        for event, table in steps:
            previous = self.picture
            if isinstance(event, events.Chose) and previous.last_battle:
                yield from self._choose_quietly(event, table)
                continue
            self._set_table(table, ahead if isinstance(event, BEFORE_THE_FLIP) else {})
            yield from self._act_out(event, previous)

    def _act_out(self, event: events.Event, previous: Picture) -> Iterator[Beat]:
        """The beats of one event. The picture has its table already; `previous` has the old one."""
        table, names, change = self.table, self.names, self.change
        match event:
            case events.Chose(seat, prisoner):
                if prisoner:
                    change(banner="", headline=self._plays_prisoner(seat), detail="")
                if table.pot != previous.table.pot:
                    yield Beat(self.picture, timing.LAY)
            case events.Played():
                self._sweep()
                change(chooser=self.match.game.decision and self.match.game.decision.seat)
                yield Beat(change(banner="", headline="", detail=""), timing.PLAY)
            case events.Drew():
                yield Beat(self.picture, timing.DRAW)
            case events.Flipped(turned) if table.war_round:
                yield from self._turn_in_war(frozenset(turned))
            case events.Flipped() if table.pot == previous.table.pot and not previous.hidden:
                pass  # every card was played face up, so there is nothing to turn
            case events.Flipped():
                self._sweep()
                yield Beat(change(banner="", headline="", detail=""), timing.FLIP)
            case events.WarDeclared():
                yield self._declare_war(event)
            case events.LaidDown() if table != previous.table:  # unless they were laid ahead
                yield self._lay_down()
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
                yield from self._verdict(event)
            case events.Stolen(seat, jack):
                yield from self._steal(seat, jack)
            case events.Forfeited(seat):
                change(hidden=previous.hidden)
                if previous.gain:
                    self._count_the_pot()
                yield Beat(change(detail=captions.forfeit(names[seat])), timing.FORFEIT)
            case events.Shown(seat):
                yield Beat(previous._replace(dim=NONE), timing.AT_ONCE)
                change(detail="", lit=NONE, dim=NONE, askew=NONE)
                yield Beat(self.picture, timing.REVEAL)
                if previous.winner is None:  # no Jack was hiding
                    yield self._name_the_wars_winner(seat)
                self._count_the_pot()
                yield from self._single_out(seat)
            case events.Captured(seat, card, freed):
                change(banner="", headline=captions.capture(names[seat], card, freed), detail="")
                yield Beat(change(singled_out=None), timing.CAPTURE, "capture", "capture", seat)
            case events.Collected(seat):
                if previous.winner is None:  # the game was continued after the verdict
                    change(gain=points(self.rules, previous.table.pot))
                yield from self._collect(previous.table, seat)
            case events.KnockedOut(seats) if not self.match.game.is_over:
                change(banner=_("KNOCK-OUT!"), headline=captions.knock_out(seats, names))
                change(detail="", knocked_out=seats)
                yield Beat(
                    self._say(spoken.call("knock_out")), timing.KNOCK_OUT, "knock_out", "knock_out"
                )

    def _choose_quietly(self, chose: events.Chose, table: Table) -> Iterator[Beat]:
        """Choose between pile and prisoner without sweeping away the last battle.

        Its cards stay up until the flip, so a prisoner that will be played only rises a little. The
        headline goes back to explaining those cards, and the news of the prisoner goes under it.
        """
        self.change(table=table)
        if chose.prisoner:
            self.change(banner="", headline=self._result, detail=self._plays_prisoner(chose.seat))
            yield Beat(self.picture, timing.LAY, "lay", seat=chose.seat)

    def _plays_prisoner(self, number: int) -> str:
        seat = self.table.seats[number]
        return captions.plays_prisoner(self.names[number], seat.prisoner or seat.laid[0])

    # A war

    def _declare_war(self, war: events.WarDeclared) -> Beat:
        table, self._chanted = self.table, 0
        people = [table.seats[seat] for seat in self.setup.people]
        from_hand = any(seat.hand and not seat.pile for seat in people)
        self.change(
            banner=captions.war_banner(table),
            headline=captions.war_cause(war, table, self.rules, self.names),
            detail=captions.oldest_goes() if from_hand else self._stake,
            lit=frozenset(war.cards),
        )
        self._say(spoken.war(table.war_round), anew=True)
        return Beat(self.picture, timing.WAR, f"war{min(table.war_round, FIERCEST)}", "war")

    def _lay_down(self) -> Beat:
        self.change(detail=self._stake, lit=NONE)
        if self.rules.face_down != CHANTED:
            return Beat(self.picture, timing.LAY)
        self._chanted = self._chanted % CHANTED + 1
        return self._chant(self._chanted)

    def _chant(self, cards_landed: int) -> Beat:
        self.change(banner=captions.chant(cards_landed))
        self._say(spoken.call("chant"), anew=True)
        return Beat(self.picture, timing.CHANT, "drum", "chant")

    def _turn_in_war(self, cards: Cards) -> Iterator[Beat]:
        """The deciding cards land face down, and turn one after another while a drum rolls."""
        table = self.table
        self.change(hidden=self.picture.hidden | cards)
        self.change(detail=self._stake, lit=NONE, dim=superseded(table))
        if self._chanted:
            yield self._chant(CHANTED + 1)
        hold = timing.BREATH.hold * min(table.war_round, FIERCEST)
        yield Beat(self.picture, timing.BREATH._replace(hold=hold), moment="roll")
        self.change(banner=captions.war_banner(table))
        self._say((), anew=True)
        *earlier, last = self._order_of_turning(cards)
        for turned in earlier:
            yield Beat(self.change(hidden=self.picture.hidden - turned), timing.TURN, "", "roll")
        yield Beat(self.change(hidden=self.picture.hidden - last), timing.TURN._replace(hold=0))

    def _order_of_turning(self, cards: Cards) -> list[Cards]:
        """Each seat's deciding cards, with the people's last. The order never hints at who wins."""
        seats = self.table.seats
        order = sorted(range(len(seats)), key=lambda seat: seat in self.setup.people)
        return [own for seat in order if (own := cards.intersection(seats[seat].laid))]

    # A win

    def _verdict(self, won: events.Won) -> Iterator[Beat]:
        table, lost = self.table, self.setup.is_defeat(won.seat)
        struck = [card for seat in table.seats if seat.up in won.beaten for card in seat.turned]
        self._strike(won.seat, frozenset(table.seats[won.seat].turned), frozenset(struck))
        self._result = captions.verdict(won, self.names)
        self.change(headline=self._result, detail="")
        self._say(spoken.verdict(won), anew=True)
        others = [seat for number, seat in enumerate(table.seats) if number != won.seat]
        if not table.war_round:
            yield Beat(self.picture, timing.VERDICT, "lose" if lost else "win", "verdict", won.seat)
        elif self.rules.underdog and any(seat.up and seat.down for seat in others):
            # Nobody has won yet. This is shown whether or not there is a Jack, so it gives no clue.
            self.change(winner=None, gain=0, askew=NONE, detail=captions.jack_may_hide())
            yield Beat(self.picture, timing.JACK_MAY_HIDE, moment="roll")
        else:
            yield self._name_the_wars_winner(won.seat)
            if not self.picture.hidden:  # otherwise this waits until the face-down cards are shown
                yield from self._single_out(won.seat)

    def _name_the_wars_winner(self, winner: int) -> Beat:
        self.change(winner=winner, banner=captions.wins_war(self.names[winner]))
        self._count_the_pot()
        sound = "war_lost" if self.setup.is_defeat(winner) else "war_won"
        return Beat(self.picture, timing.WAR_VERDICT, sound, "verdict")

    def _count_the_pot(self) -> None:
        """Show the winner's gain, unless that would tell the colours of cards still face down."""
        secret = only_red_scores(self.rules) and self.picture.hidden
        self.change(gain=0 if secret else points(self.rules, self.table.pot))

    def _steal(self, thief: int, jack: Card) -> Iterator[Beat]:
        """Underdog: the hidden Jack turns over, and then strikes the card that had won."""
        self.change(hidden=self.picture.hidden - {jack}, dim=self.picture.dim - {jack})
        yield Beat(self.change(lit=self._winning | {jack}, thief=jack), timing.TURN)
        self._strike(thief, frozenset([jack]), struck=self._winning)
        self._result = captions.steal()
        self.change(banner=_("STOLEN!"), headline=self._result)
        self._say(spoken.call("steal"), anew=True)
        self.change(detail=captions.wins_war(self.names[thief]))
        self._pin(Badge(thief, "mask"))
        yield Beat(self.picture, timing.STEAL, "steal", "steal")

    def _strike(self, winner: int, winning: Cards, struck: Cards) -> None:
        """Light the `winning` cards, knock the `struck` ones askew, and dim all the others."""
        pot, seat = self.table.pot, self.table.seats[winner]
        self._winning, self._saved = winning, not seat.cards
        self.change(winner=winner, lit=winning, askew=struck, dim=frozenset(pot) - winning)
        self._count_the_pot()

    def _single_out(self, winner: int) -> Iterator[Beat]:
        """Hold up the best card that a war has cost anybody, if it is of the very top ranks."""
        people, place, seats = self.setup.people, places(self.rules), enumerate(self.table.seats)
        owners = {card: number for number, seat in seats for card in seat.laid if number != winner}
        card = min(owners, key=lambda card: (place[card], owners[card] not in people))
        matters = not (has_pairs(self.rules) or has_won_piles(self.rules))
        if matters and place[card] < best_ranks(self.rules):
            self.change(singled_out=card, askew=NONE)
            self.change(lit=self._winning, dim=beaten(self.table, winner))
            sound = "loss" if owners[card] in people and winner not in people else "haul"
            self._say(spoken.singled_out(card))
            yield Beat(self.picture, timing.SINGLE_OUT, sound, seat=owners[card])

    def _light_the_winner(self, fought: Table, winner: int) -> Picture:
        return self.change(banner="", lit=self._winning, dim=beaten(fought, winner))

    def _collect(self, fought: Table, winner: int) -> Iterator[Beat]:
        """The winner's pile grows, but the cards that were `fought` stay up until the next flip."""
        offered, self._offered = self._offered, False
        self._light_the_winner(fought, winner)
        self.change(last_battle=fought, detail=self._takings(winner))
        if self.match.game.is_over:
            yield Beat(self.picture, timing.ADMIRE_LAST)
            return
        pause = timing.COLLECT_WAR if fought.war_round else timing.COLLECT
        if has_hands(self.rules):
            pause = timing.ADMIRE
        if not offered:
            self.change(speech=self._chatter.remark(fought, winner))
        sound = self._count_streak(winner)
        yield Beat(self.picture, timing.AT_ONCE if offered else pause, sound, seat=winner)
        if has_knock_outs(self.rules):
            yield from self._last_cards(winner)

    def _takings(self, winner: int) -> str:
        """What the winner has gained, with any card that was kept as a prisoner."""
        return captions.scores(self.names[winner], self.picture.gain, only_red_scores(self.rules))

    def _count_streak(self, winner: int) -> str:
        """Pin a badge on a run of wins. Returns the sound for it, which only a person's run has."""
        wins = 1 + self._streak[1] * (self._streak[0] == winner)
        self._streak = winner, wins
        if wins < STREAK:
            return ""
        self._pin(Badge(winner, "flame", captions.streak(wins)))
        return "" if self.setup.is_defeat(winner) else "streak"

    def _last_cards(self, winner: int) -> Iterator[Beat]:
        """Cheer a winner who was saved by their last card, and warn of anybody down to theirs."""
        if self._saved:
            self._pin(Badge(winner, "shield"))
            self.change(banner=_("SAVED!"), headline=captions.saved(self.names[winner]), detail="")
            yield Beat(self._say(spoken.call("saved")), timing.LAST_CARD, "saved", seat=winner)
        if seats := [number for number, seat in enumerate(self.table.seats) if seat.cards == 1]:
            self._pin(*(Badge(seat, "heart") for seat in seats))
            headline = captions.last_card(seats, self.names)
            self.change(banner=_("LAST CARD!"), headline=headline, detail="")
            yield Beat(
                self._say(spoken.call("last_card")), timing.LAST_CARD, "last_card", seat=seats[0]
            )

    # The end

    def _close_the_game(self) -> Iterator[Beat]:
        """Sweep up the last battle, and account for every card that is not yet in a score."""
        match, table = self.match, self.match.game.table
        seated = self.picture.seated  # whoever has just gone out stays, to be seen
        # A card that was chosen will now never be laid, so the table is as the game left it.
        self.change(table=table, hidden=face_down(table))
        counts_in = match.game.scores != [score(seat, self.rules) for seat in table.seats]
        if self._sweep():
            self.change(seated=seated)
            if counts_in or not match.setup.in_rounds:  # otherwise a crown's beat does the sweeping
                yield Beat(self.picture, timing.LAST_SWEEP)
        elif match.game.outcome and match.game.outcome.reason == "played_out" and table.pot:
            self.change(banner="", headline=captions.unbroken_tie(), detail="", lit=NONE)
            yield Beat(self.picture, timing.DROP_OUT)
        if counts_in:
            self.change(banner="", headline=captions.counting_in(self.rules), detail="")
            yield Beat(self.picture, timing.BEFORE_COUNTING)
            yield Beat(self.change(table=match.game.final_table), timing.COUNTING_IN, "sweep")

    def crown(self) -> Iterator[Beat]:
        """The end of a round. Its winner's crown is the only fuss, as the next is soon dealt."""
        match, winner = self.match, self.match.game.outcome and self.match.game.outcome.winner
        yield from self._close_the_game()
        self.change(banner=results.crowned(winner, self.names), crowns=match.rounds.crowns())
        self.change(headline=results.game_reason(match, self.names), detail="")
        self._say(
            () if winner is None else spoken.crown(self.setup.players[winner].face), anew=True
        )
        cheers = winner is not None and not self.setup.is_defeat(winner)
        yield Beat(self.picture, timing.CROWN, "war_won" if cheers else "out", "crown", winner)

    def ending(self) -> Iterator[Beat]:
        """Every way of ending is shown alike. `results.reason` has the words for each."""
        assert self.match.result
        match, winner = self.match, self.match.result.winner
        has_crown = match.setup.in_rounds and match.game.stopped_by != "resigned"
        yield from self.crown() if has_crown else self._close_the_game()
        if match.setup.in_rounds:  # the winner may be out of the last round
            self.change(seated=tuple(range(len(self.names))))
        defeat = self.setup.is_defeat(winner)
        sound = "out" if winner is None else "defeat" if defeat else "victory"
        self.change(banner=results.result(winner, self.names, defeat))
        self._say(spoken.result(self.setup.players, winner), anew=True)
        self.change(champion=winner, defeat=defeat)
        self.change(headline=results.reason(match, self.names), detail="")
        yield Beat(self.picture, timing.VICTORY, sound, "end")


def face_down(table: Table) -> Cards:
    return NONE if table.shown else frozenset(card for seat in table.seats for card in seat.down)


def superseded(table: Table) -> Cards:
    """The face-up cards that no longer count, such as those that tied in an earlier round."""
    counting = {card for seat in table.seats for card in seat.turned}
    return frozenset(table.pot) - face_down(table) - counting


def beaten(table: Table, winner: int) -> Cards:
    """All the cards that the losers have laid."""
    return frozenset(table.pot) - set(table.seats[winner].laid)
