"""The beats of a war, from its declaring to the turning of its last cards."""

from collections.abc import Iterator

from war_game.rules import events
from war_game.rules.options import has_pairs
from war_game.ui.table.paint.picture import NONE, Cards
from war_game.ui.table.show import timing
from war_game.ui.table.show.beat import Beat
from war_game.ui.table.show.draft import Draft
from war_game.ui.table.show.tables import superseded
from war_game.ui.words import captions, spoken

CHANTED = 3  # cards down, which with the last make "I de-clare war"
FIERCEST = 3  # the round beyond which a war grows no louder or longer


class Wars:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._chanted = 0  # syllables, in this round

    def declare(self, war: events.WarDeclared) -> Beat:
        draft, table, self._chanted = self.draft, self.draft.table, 0
        people = [table.seats[seat] for seat in draft.setup.people]
        from_hand = any(seat.hand and not seat.pile for seat in people)
        draft.change(
            banner=captions.war_banner(table),
            headline=captions.war_cause(war, table, draft.rules, draft.names),
            detail=captions.oldest_goes() if from_hand else captions.stake(table),
            line=spoken.war(table.war_round),
            lit=frozenset(war.cards),
        )
        return Beat(draft.picture, timing.WAR, f"war{min(table.war_round, FIERCEST)}", "war")

    def lay_down(self) -> Beat:
        draft = self.draft
        draft.change(detail=captions.stake(draft.table), lit=NONE)
        if draft.rules.face_down != CHANTED:
            return Beat(draft.picture, timing.LAY)
        self._chanted = self._chanted % CHANTED + 1
        return self.chant(self._chanted)

    def chant(self, syllables: int) -> Beat:
        picture = self.draft.change(banner=captions.chant(syllables), line=spoken.CHANT)
        return Beat(picture, timing.CHANT, "drum", "chant")

    def turn(self, cards: Cards) -> Iterator[Beat]:
        """The last cards land face down, and turn one after another while a drum rolls."""
        draft, table = self.draft, self.draft.table
        draft.change(detail=captions.stake(table), lit=NONE, dim=superseded(table))
        draft.change(hidden=draft.picture.hidden | cards)
        if self._chanted:
            yield self.chant(CHANTED + 1)
        hold = timing.BREATH.hold * min(table.war_round, FIERCEST)
        yield Beat(draft.picture, timing.BREATH._replace(hold=hold), moment="roll")
        draft.change(banner=captions.war_banner(table), line=())
        *earlier, last = self.in_turn(cards)
        for turned in earlier:
            yield Beat(draft.change(hidden=draft.picture.hidden - turned), timing.TURN, "", "roll")
        yield Beat(draft.change(hidden=draft.picture.hidden - last), timing.TURN._replace(hold=0))

    def in_turn(self, cards: Cards) -> list[Cards]:
        """A seat at a time and the people last, whoever is going to win.

        A child's pair turns with the rest, or its total would be on show before she was asked.
        """
        setup, seats = self.draft.setup, self.draft.table.seats
        if setup.for_children and has_pairs(setup.rules):
            return [cards]
        order = sorted(range(len(seats)), key=lambda seat: seat in setup.people)
        return [own for seat in order if (own := cards.intersection(seats[seat].laid))]
