"""Turns the steps of a game into beats: what is seen, heard and said, and for how long."""

from collections.abc import Iterator, Sequence
from typing import Any

from war_game.computer.worth import best_ranks, ranks_above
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
from war_game.ui.table.paint.picture import NO_CARDS, Badge, Cards, Picture
from war_game.ui.table.show import timing
from war_game.ui.table.show.chatter import Chatter
from war_game.ui.table.show.laid_ahead import LaidAhead, lay_ahead
from war_game.ui.table.show.playback import Beat
from war_game.ui.words import captions, figures, results, spoken
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line

BEFORE_THE_FLIP = (events.Chose, events.Played, events.LaidDown)
CHANT_CARDS = 3  # "I de-clare war" fits only a war with this many cards face down
LOUDEST_ROUND = 3  # later rounds of a war are no louder or longer
MIN_STREAK = 3  # the fewest battles in a row that earn a badge


class Script:
    """Makes the beats for each event. An event that matters more is shown for longer.

    The script keeps one `picture`, and changes a little of it for each beat, so a caption or a lit
    card stays until something replaces it. That picture runs ahead of the screen: it is what will
    be visible once every beat so far has been played.
    """

    def __init__(self, match: Match, names: captions.Names, table: Table) -> None:
        self.match, self.names = match, names
        self.setup, self.rules = match.setup, match.setup.rules
        earlier = len(match.rounds.dealt) - 1
        self.picture = Picture(table, self._seated(table), crowns=match.rounds.crowns(earlier))
        self.change(round=earlier + 1 if match.setup.in_rounds else None)
        self._chatter = Chatter(match.setup)
        self._chanted = 0  # how many cards have landed to the chant, in this round of a war
        self._winning_cards: Cards = NO_CARDS  # the card, or the pair, that won the latest battle
        self._verdict_caption = ""  # the caption that says why it won
        self._won_with_last_card = False  # whether that battle's winner had no other card
        self._prisoners_offered = False  # whether the won cards were shown as possible prisoners
        self._streak = -1, 0  # the seat that has won the latest battles, and how many
        self._set_table(table, {})
        if table.war_round:
            self.change(banner=captions.war_banner(table), detail=self._stake_caption)

    # Changing the picture

    @property
    def table(self) -> Table:
        return self.picture.table

    @property
    def _stake_caption(self) -> str:
        return captions.stake(self.table, self.picture.hidden, self.rules)

    def change(self, **changes: Any) -> Picture:
        self.picture = self.picture._replace(**changes)
        return self.picture

    def _say(self, line: Line, interrupt: bool = False) -> Picture:
        """Add to what the narrator has said about this battle, or replace it if `interrupt`."""
        return self.change(line=line if interrupt else self.picture.line + line, banner_line=line)

    def _add_badges(self, *badges: Badge) -> None:
        self.change(badges=self.picture.badges + badges)

    def _set_table(self, table: Table, ahead: LaidAhead) -> None:
        shown, unturned = lay_ahead(table, ahead)
        self.change(table=shown, hidden=face_down(table) | unturned)

    def _sweep(self) -> bool:
        """Clear away the last battle's cards and captions. Returns whether there were any."""
        old = self.picture
        if old.unswept:
            self.picture = Picture(old.table, self._seated(old.table), hidden=old.hidden)
            self.change(crowns=old.crowns, round=old.round)
        self.change(speech=None, line=old.line if old.table.war_round else ())
        return bool(old.unswept)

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
            self.change(detail=self._stake_caption, lit=NO_CARDS)
        if swept:
            return Beat(self.picture, timing.SWEEP_AND_LAY)
        return Beat(self.picture, timing.LAY_SEVERAL if several else timing.LAY)

    def last_call(self) -> Beat:
        self._sweep()
        self.change(banner=_("LAST BATTLE!"), headline="", detail="")
        return Beat(self._say(spoken.fixed("last_battle")), timing.LAST_CALL, "last_call")

    def offer_won_cards(self, winner: int) -> Picture:
        """The won cards at rest on the table, for the winner to take a prisoner from."""
        self._prisoners_offered = True
        self.change(speech=self._chatter.remark(self.table, winner))
        self.change(detail=self._gain_caption(winner))
        return self._light_the_winner(self.table, winner)

    def clear_the_table(self) -> Iterator[Beat]:
        """Sweep up the last battle, if it is still lying there, before somebody picks a card."""
        if self.picture.unswept:
            speech = self.picture.speech  # a rival's remark outlasts the sweep
            self._sweep()
            yield Beat(self.picture, timing.SWEEP)
            self.change(speech=speech)

    def beats(self, steps: Sequence[Step], ahead: LaidAhead) -> Iterator[Beat]:
        """Act out the steps of the match's latest action."""
        for event, table in steps:
            previous = self.picture
            if isinstance(event, events.Chose) and previous.unswept:
                yield from self._choose_without_sweep(event, table)
                continue
            self._set_table(table, ahead if isinstance(event, BEFORE_THE_FLIP) else {})
            yield from self._event_beats(event, previous)

    def _event_beats(self, event: events.Event, previous: Picture) -> Iterator[Beat]:
        """The beats of one event. `picture` has the new table, and `previous` has the old one."""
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
                yield Beat(change(lit=NO_CARDS, dim=superseded(table)), timing.DROP_OUT, "out")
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
                yield Beat(previous._replace(dim=NO_CARDS), timing.AT_ONCE)
                change(detail="", lit=NO_CARDS, dim=NO_CARDS, askew=NO_CARDS)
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
                self._say(spoken.fixed("knock_out"))
                yield Beat(self.picture, timing.KNOCK_OUT, "knock_out", "knock_out")

    def _choose_without_sweep(self, chose: events.Chose, table: Table) -> Iterator[Beat]:
        """Show a choice between pile and prisoner, without sweeping away the last battle.

        That battle's cards stay until the flip, so a prisoner that will be played only rises a
        little. The headline explains those cards again, and the news of the prisoner goes under it.
        """
        self.change(table=table)
        if chose.prisoner:
            news = self._plays_prisoner(chose.seat)
            self.change(banner="", headline=self._verdict_caption, detail=news)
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
            detail=captions.war_from_hand() if from_hand else self._stake_caption,
            lit=frozenset(war.cards),
        )
        self._say(spoken.war(table.war_round), interrupt=True)
        return Beat(self.picture, timing.WAR, f"war{min(table.war_round, LOUDEST_ROUND)}", "war")

    def _lay_down(self) -> Beat:
        self.change(detail=self._stake_caption, lit=NO_CARDS)
        if self.rules.face_down != CHANT_CARDS:
            return Beat(self.picture, timing.LAY)
        self._chanted = self._chanted % CHANT_CARDS + 1
        return self._chant(self._chanted)

    def _chant(self, cards_landed: int) -> Beat:
        self.change(banner=captions.chant(cards_landed))
        self._say(spoken.fixed("chant"), interrupt=True)
        return Beat(self.picture, timing.CHANT, "drum", "chant")

    def _turn_in_war(self, cards: Cards) -> Iterator[Beat]:
        """The deciding cards land face down, and turn one after another while a drum rolls."""
        table = self.table
        self.change(hidden=self.picture.hidden | cards)
        self.change(detail=self._stake_caption, lit=NO_CARDS, dim=superseded(table))
        if self._chanted:
            yield self._chant(CHANT_CARDS + 1)
        hold = timing.SUSPENSE.hold * min(table.war_round, LOUDEST_ROUND)
        yield Beat(self.picture, timing.SUSPENSE._replace(hold=hold), moment="roll")
        self.change(banner=captions.war_banner(table))
        self._say((), interrupt=True)
        *earlier, last = self._order_of_turning(cards)
        for turned in earlier:
            yield Beat(self.change(hidden=self.picture.hidden - turned), timing.TURN, "", "roll")
        yield Beat(self.change(hidden=self.picture.hidden - last), timing.TURN._replace(hold=0))

    def _order_of_turning(self, cards: Cards) -> list[Cards]:
        """Each seat's deciding cards, people's last, so the order never hints at the winner."""
        seats = self.table.seats
        order = sorted(range(len(seats)), key=lambda seat: seat in self.setup.people)
        return [own for seat in order if (own := cards.intersection(seats[seat].laid))]

    # A win

    def _verdict(self, won: events.Won) -> Iterator[Beat]:
        table, lost = self.table, self.setup.is_defeat(won.seat)
        struck = [card for seat in table.seats if seat.up in won.beaten for card in seat.turned]
        self._mark_winner(won.seat, frozenset(table.seats[won.seat].turned), frozenset(struck))
        self._verdict_caption = captions.verdict(won, self.names)
        self.change(headline=self._verdict_caption, detail="")
        self._say(spoken.verdict(won), interrupt=True)
        others = [seat for number, seat in enumerate(table.seats) if number != won.seat]
        if not table.war_round:
            yield Beat(self.picture, timing.VERDICT, "lose" if lost else "win", "verdict", won.seat)
        elif self.rules.underdog and any(seat.up and seat.down for seat in others):
            # Nobody has won yet. The pause comes whether or not a Jack is there, to give no clue.
            self.change(winner=None, gain=0, askew=NO_CARDS, detail=captions.jack_may_hide())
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
        """Show the winner's gain, unless it would reveal the colours of cards still face down."""
        secret = only_red_scores(self.rules) and self.picture.hidden
        self.change(gain=0 if secret else points(self.rules, self.table.pot))

    def _steal(self, thief: int, jack: Card) -> Iterator[Beat]:
        """Underdog: the hidden Jack turns over, and then strikes the card that had won."""
        self.change(hidden=self.picture.hidden - {jack}, dim=self.picture.dim - {jack})
        yield Beat(self.change(lit=self._winning_cards | {jack}, thief=jack), timing.TURN)
        self._mark_winner(thief, frozenset([jack]), struck=self._winning_cards)
        self._verdict_caption = captions.jack_steals()
        self.change(banner=_("STOLEN!"), headline=self._verdict_caption)
        self._say(spoken.fixed("steal"), interrupt=True)
        self.change(detail=captions.wins_war(self.names[thief]))
        self._add_badges(Badge(thief, "mask"))
        yield Beat(self.picture, timing.STEAL, "steal", "steal")

    def _mark_winner(self, winner: int, winning: Cards, struck: Cards) -> None:
        """Light the `winning` cards, knock the `struck` ones askew, and dim all the others."""
        pot, seat = self.table.pot, self.table.seats[winner]
        self._winning_cards, self._won_with_last_card = winning, not seat.cards
        self.change(winner=winner, lit=winning, askew=struck, dim=frozenset(pot) - winning)
        self._count_the_pot()

    def _single_out(self, winner: int) -> Iterator[Beat]:
        """Highlight the best card that a war has cost anybody, if it is one of the top ranks."""
        people, place = self.setup.people, ranks_above(self.rules)
        seats = enumerate(self.table.seats)
        owners = {card: number for number, seat in seats for card in seat.laid if number != winner}
        card = min(owners, key=lambda card: (place[card], owners[card] not in people))
        matters = not (has_pairs(self.rules) or has_won_piles(self.rules))
        if matters and place[card] < best_ranks(self.rules):
            self.change(singled_out=card, askew=NO_CARDS)
            self.change(lit=self._winning_cards, dim=beaten(self.table, winner))
            sound = "loss" if owners[card] in people and winner not in people else "haul"
            self._say(spoken.best_card_taken(card))
            yield Beat(self.picture, timing.SINGLE_OUT, sound, seat=owners[card])

    def _light_the_winner(self, battle: Table, winner: int) -> Picture:
        return self.change(banner="", lit=self._winning_cards, dim=beaten(battle, winner))

    def _collect(self, battle: Table, winner: int) -> Iterator[Beat]:
        """Raise the winner's score. The battle's cards stay on the table until the next flip."""
        offered, self._prisoners_offered = self._prisoners_offered, False
        self._light_the_winner(battle, winner)
        self.change(unswept=battle, detail=self._gain_caption(winner))
        if self.match.game.is_over:
            yield Beat(self.picture, timing.SHOW_LAST_WIN)
            return
        pause = timing.COLLECT_WAR if battle.war_round else timing.COLLECT
        if has_hands(self.rules):
            pause = timing.SHOW_WIN
        if not offered:
            self.change(speech=self._chatter.remark(battle, winner))
        sound = self._count_streak(winner)
        yield Beat(self.picture, timing.AT_ONCE if offered else pause, sound, seat=winner)
        if has_knock_outs(self.rules):
            yield from self._last_cards(winner)

    def _gain_caption(self, winner: int) -> str:
        """The caption for what the winner has gained, counting any card kept as a prisoner."""
        return captions.scores(self.names[winner], self.picture.gain, only_red_scores(self.rules))

    def _count_streak(self, winner: int) -> str:
        """Give a winning streak its badge. Returns the sound to play, if the winner is a person."""
        wins = 1 + self._streak[1] * (self._streak[0] == winner)
        self._streak = winner, wins
        if wins < MIN_STREAK:
            return ""
        self._add_badges(Badge(winner, "flame", captions.streak(wins)))
        return "" if self.setup.is_defeat(winner) else "streak"

    def _last_cards(self, winner: int) -> Iterator[Beat]:
        """Announce a winner who was saved by their last card, and anybody who has only one left."""
        if self._won_with_last_card:
            self._add_badges(Badge(winner, "shield"))
            self.change(
                banner=_("SAVED!"),
                headline=captions.saved_by_last_card(self.names[winner]),
                detail="",
            )
            yield Beat(self._say(spoken.fixed("saved")), timing.LAST_CARD, "saved", seat=winner)
        if seats := [number for number, seat in enumerate(self.table.seats) if seat.cards == 1]:
            self._add_badges(*(Badge(seat, "heart") for seat in seats))
            headline = captions.last_card(seats, self.names)
            self.change(banner=_("LAST CARD!"), headline=headline, detail="")
            self._say(spoken.fixed("last_card"))
            yield Beat(self.picture, timing.LAST_CARD, "last_card", seat=seats[0])

    # The end

    def _close_the_game(self) -> Iterator[Beat]:
        """Sweep up the last battle, and add any unplayed cards to their owners' scores."""
        match, table = self.match, self.match.game.table
        seated = self.picture.seated  # whoever has just gone out stays, to be seen
        # A card that was chosen will now never be laid, so the table is as the game left it.
        self.change(table=table, hidden=face_down(table))
        has_unplayed = match.game.scores != [score(seat, self.rules) for seat in table.seats]
        if self._sweep():
            self.change(seated=seated)
            if has_unplayed or not match.setup.in_rounds:  # otherwise the crown's beat sweeps
                yield Beat(self.picture, timing.LAST_SWEEP)
        elif match.game.outcome and match.game.outcome.reason == "played_out" and table.pot:
            self.change(banner="", headline=captions.unbroken_tie(), detail="", lit=NO_CARDS)
            yield Beat(self.picture, timing.DROP_OUT)
        if has_unplayed:
            self.change(banner="", headline=captions.unplayed_cards_count(self.rules), detail="")
            yield Beat(self.picture, timing.BEFORE_COUNTING)
            yield Beat(self.change(table=match.game.final_table), timing.COUNTING_IN, "sweep")

    def crown(self) -> Iterator[Beat]:
        """The beats that end a round. They only crown its winner, as the next deal soon follows."""
        match, winner = self.match, self.match.game.outcome and self.match.game.outcome.winner
        yield from self._close_the_game()
        self.change(banner=results.round_banner(winner, self.names), crowns=match.rounds.crowns())
        self.change(headline=results.round_reason(match, self.names), detail="")
        line = () if winner is None else spoken.crown(self.setup.players[winner].face)
        self._say(line, interrupt=True)
        cheers = winner is not None and not self.setup.is_defeat(winner)
        yield Beat(self.picture, timing.CROWN, "war_won" if cheers else "out", "crown", winner)

    def ending(self) -> Iterator[Beat]:
        """The beats that end the match. Endings differ only in their words: `results.reason`."""
        assert self.match.result
        match, winner = self.match, self.match.result.winner
        has_crown = match.setup.in_rounds and match.game.stopped_by != "resigned"
        yield from self.crown() if has_crown else self._close_the_game()
        if match.setup.in_rounds:  # the winner may be out of the last round
            self.change(seated=tuple(range(len(self.names))))
        defeat = self.setup.is_defeat(winner)
        sound = "out" if winner is None else "defeat" if defeat else "victory"
        self.change(banner=results.result(winner, self.names, defeat))
        self._say(spoken.result(self.setup.players, winner), interrupt=True)
        self.change(champion=winner, defeat=defeat)
        self.change(headline=results.reason(match, self.names), detail="")
        yield Beat(self.picture, timing.VICTORY, sound, "end")


def face_down(table: Table) -> Cards:
    down = frozenset(card for seat in table.seats for card in seat.down)
    return NO_CARDS if table.shown else down


def superseded(table: Table) -> Cards:
    """The face-up cards that no longer count, such as those that tied in an earlier round."""
    counting = {card for seat in table.seats for card in seat.turned}
    return frozenset(table.pot) - face_down(table) - counting


def beaten(table: Table, winner: int) -> Cards:
    """All the cards that the losers have laid."""
    return frozenset(table.pot) - set(table.seats[winner].laid)
