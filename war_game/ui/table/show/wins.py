"""The beats of a win, from the blow to the spoils. The more it matters, the more of a show."""

from collections.abc import Iterator

from war_game.computer.worth import best_ranks, places
from war_game.rules import Card, Table, events
from war_game.rules.options import has_hands, has_pairs
from war_game.ui.table.paint.picture import NONE, Badge, Cards, Picture
from war_game.ui.table.show import timing
from war_game.ui.table.show.beat import Beat
from war_game.ui.table.show.chatter import Chatter
from war_game.ui.table.show.draft import Draft
from war_game.ui.table.show.tables import beaten
from war_game.ui.words import captions, spoken
from war_game.ui.words.language import _

STREAK = 3  # battles in a row, at least


class Wins:
    def __init__(self, draft: Draft, chatter: Chatter) -> None:
        self.draft, self.setup, self.chatter = draft, draft.setup, chatter
        self._winning: Cards = NONE  # the card, or the pair, that won the latest battle
        self._saved = False  # whether its winner had no other card
        self._offered = False  # whether its spoils have been on show already
        self._streak = -1, 0  # who has won the last battles, and how many

    def judge(self, won: events.Won) -> Iterator[Beat]:
        draft, table, lost = self.draft, self.draft.table, self.setup.is_defeat(won.seat)
        struck = [card for seat in table.seats if seat.up in won.beaten for card in seat.turned]
        self.strike(won.seat, frozenset(table.seats[won.seat].turned), frozenset(struck))
        draft.change(headline=captions.verdict(won, draft.names), detail="")
        draft.change(line=spoken.verdict(won))
        if not table.war_round:
            yield Beat(
                draft.picture, timing.VERDICT, "lose" if lost else "win", "verdict", won.seat
            )
            return
        draft.change(banner=captions.wins_war(draft.names[won.seat]))
        yield Beat(draft.picture, timing.WAR_VERDICT, "war_lost" if lost else "war_won", "verdict")
        if not draft.picture.hidden:  # or there is more to be shown first
            yield from self.single_out(won.seat)

    def steal(self, thief: int, jack: Card) -> Iterator[Beat]:
        """The Jack turns over, and then strikes the card that had won."""
        draft = self.draft
        draft.change(hidden=draft.picture.hidden - {jack}, dim=draft.picture.dim - {jack})
        yield Beat(draft.change(lit=self._winning | {jack}), timing.TURN)
        self.strike(thief, frozenset([jack]), struck=self._winning)
        draft.change(banner=_("STOLEN!"), headline=captions.steal(), line=spoken.STEAL)
        draft.change(detail=captions.wins_instead(draft.names[thief]))
        draft.pin(Badge(thief, "mask"))
        yield Beat(draft.picture, timing.STEAL, "steal", "steal")

    def strike(self, winner: int, winning: Cards, struck: Cards) -> None:
        draft, pot, seat = self.draft, self.draft.table.pot, self.draft.table.seats[winner]
        self._winning, self._saved = winning, not seat.cards
        draft.change(winner=winner, gain=len(pot) - len(seat.laid) * (not draft.rules.one_pass))
        draft.change(lit=winning, askew=struck, dim=frozenset(pot) - winning)

    def reveal(self, winner: int) -> Iterator[Beat]:
        """The cards that were laid face down."""
        shown = self.draft.change(detail="", lit=NONE, dim=NONE, askew=NONE, spread=True)
        yield Beat(shown, timing.SHOW)
        yield from self.single_out(winner)

    def single_out(self, winner: int) -> Iterator[Beat]:
        """The best card that a war has cost anybody, if it is one of the best of all."""
        draft, people, place = self.draft, self.setup.people, places(self.draft.rules)
        seats = enumerate(draft.table.seats)
        owners = {card: number for number, seat in seats for card in seat.laid if number != winner}
        card = min(owners, key=lambda card: (place[card], owners[card] not in people))
        distracting = self.setup.for_children or has_pairs(draft.rules)
        if place[card] < best_ranks(draft.rules) and not distracting:
            draft.change(singled_out=card, spread=True, askew=NONE)
            draft.change(lit=self._winning, dim=beaten(draft.table, winner))
            sound = "loss" if owners[card] in people and winner not in people else "haul"
            yield Beat(
                draft.say(spoken.singled_out(card)), timing.SINGLE_OUT, sound, seat=owners[card]
            )

    def spoils(self, winner: int) -> Picture:
        """The won cards, at rest on the table, for the winner to take a prisoner from."""
        self._offered = True
        self.draft.change(speech=self.chatter.remark(self.draft.table, winner))
        return self.settle(self.draft.table, winner)

    def settle(self, fought: Table, winner: int) -> Picture:
        return self.draft.change(banner="", lit=self._winning, dim=beaten(fought, winner))

    def collect(self, fought: Table, winner: int, count: int, last: bool) -> Iterator[Beat]:
        """The piles change, but the cards stay up. `last` says that the game ends here."""
        draft, offered, self._offered = self.draft, self._offered, False
        self.settle(fought, winner)
        draft.change(resting=fought, detail=captions.collect(draft.names[winner], count))
        if last:
            yield Beat(draft.picture, timing.LAST_LOOK)
            return
        pause = timing.COLLECT_WAR if fought.war_round else timing.COLLECT
        if has_hands(draft.rules) and winner not in self.setup.people:
            pause = timing.LOOK
        if not offered:
            draft.change(speech=self.chatter.remark(fought, winner))
        sound = self.count_streak(winner)
        yield Beat(draft.picture, timing.AT_ONCE if offered else pause, sound, seat=winner)
        if not draft.rules.one_pass:
            yield from self.last_cards(winner)

    def count_streak(self, winner: int) -> str:
        """It takes no time. Returns its sound, though a rival's has none."""
        wins = 1 + self._streak[1] * (self._streak[0] == winner)
        self._streak = winner, wins
        if wins < STREAK:
            return ""
        self.draft.pin(Badge(winner, "flame", captions.streak(wins)))
        return "" if self.setup.is_defeat(winner) else "streak"

    def last_cards(self, winner: int) -> Iterator[Beat]:
        """One that has just won, and any that will have to."""
        draft = self.draft
        if self._saved:
            draft.pin(Badge(winner, "shield"))
            draft.change(
                banner=_("SAVED!"), headline=captions.saved(draft.names[winner]), detail=""
            )
            yield Beat(draft.say(spoken.SAVED), timing.LAST_CARD, "saved", seat=winner)
        if seats := [number for number, seat in enumerate(draft.table.seats) if seat.cards == 1]:
            draft.pin(*(Badge(seat, "heart") for seat in seats))
            headline = captions.last_card(seats, draft.names)
            draft.change(banner=_("LAST CARD!"), headline=headline, detail="")
            yield Beat(draft.say(spoken.LAST_CARD), timing.LAST_CARD, "last_card", seat=seats[0])
