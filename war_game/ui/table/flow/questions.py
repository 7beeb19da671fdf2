"""The questions that the table asks people, such as which card to play.

For a new decision of the rules, subclass `Question`, and have `Dealer._ask_person` ask it.
"""

from enum import IntEnum, auto

from war_game.computer.coach import possible_results
from war_game.computer.evaluator import allowed_answers, war_chance
from war_game.computer.hands import to_beat
from war_game.computer.prisoners import most_cards_win
from war_game.computer.worth import ranks_above
from war_game.family.players import Court
from war_game.games.court import RUNGS
from war_game.rules import Action, Card, View
from war_game.rules.decisions import PASS, PILE, PLAY, PRISONER, TAKE, TAKEN
from war_game.rules.options import only_red_scores, points, strengths
from war_game.ui.table.paint.picture import NO_CARDS, Cards, Picture, Tag, in_order
from war_game.ui.words import asking, faces, rungs

Answer = Card | str  # a card on the table, or the word PRISONER


class Question:
    """A decision of the rules that the table is waiting for one person to make.

    A question owns how the table looks meanwhile, its possible answers, and which of them is being
    pointed at. The `name` that subclasses are given is the person's, to address them by, and is
    empty when only one person is playing.
    """

    picture: Picture  # how the table looks while it waits
    answers: tuple[Answer, ...] = ()  # in the order that ← and → go through them
    pointed: Answer | None = None  # the answer that Enter would give now
    halts_play = True  # whether play waits for the answer even in autoplay, or with a key held
    wants_a_hint = False
    hint = ""  # the hint's text, once it has been given

    def __init__(self, view: View) -> None:
        assert view.decision and view.decision.seat is not None
        self.view, self.seat, self.actions = view, view.decision.seat, view.decision.actions

    @property
    def note(self) -> str:
        """Words that take the place of the picture's detail, if any."""
        return self.hint

    def move(self, by: int) -> None:
        """Point at the next answer to the right if `by` is 1, or to the left if it is -1."""
        if self.answers:
            outside = -1 if by > 0 else 0
            place = outside if self.pointed is None else self.answers.index(self.pointed)
            self.pointed = self.answers[(place + by) % len(self.answers)]

    def action_for(self, answer: Answer) -> Action:
        raise NotImplementedError


class PlayCard(Question):
    """Which card to play. No card is pointed at to begin with, so no stray press plays one."""

    def __init__(self, view: View, picture: Picture, name: str, rival: Court | None) -> None:
        """`rival` is the opponent in a game of the court, or None in any other game."""
        super().__init__(view)
        rules, self._habit = view.rules, RUNGS[rival].habit if rival else None
        self.answers = hand = in_order(view.seats[self.seat].hand, rules)
        target = to_beat(view.seats, view.leader, self.seat, strengths(rules))
        outlook = {card: possible_results(view, card, self._habit) for card in hand}
        odds = {card: war_chance(view, card) for card in hand if "war" in outlook[card]}
        tags = [Tag(card, asking.card_tag(outlook[card], odds.get(card))) for card in hand]
        self._war_notes: dict[Answer | None, str] = {
            card: asking.war_odds(chance) for card, chance in odds.items() if chance is not None
        }
        if target:
            detail = asking.possible_outcomes(outlook.values())
        elif rival and view.battles:
            detail = asking.tell(faces.name(rival), rungs.habit(rival).full)
        else:
            detail = "" if view.battles else asking.how_to_play()
        played = [seat.said for seat in view.seats if seat.said]
        stake = points(rules, played) if only_red_scores(rules) else None
        self.picture = picture._replace(
            banner="",
            headline=asking.play_a_card(name, target, stake),
            detail=detail,
            chooser=self.seat,
            tags=tuple(tag for tag in tags if tag.words),
        )

    @property
    def rival_replies(self) -> Cards:
        """The cards that the rival's habit allows in reply to the card that is pointed at."""
        if self._habit and self.seat == self.view.leader and isinstance(self.pointed, Card):
            return frozenset(allowed_answers(self.view, self.pointed, self._habit))
        return NO_CARDS

    @property
    def note(self) -> str:
        """The hint, or else the meaning of the figure on the card that is pointed at."""
        return self.hint or self._war_notes.get(self.pointed, "")

    def action_for(self, answer: Answer) -> Action:
        assert isinstance(answer, Card)
        return PLAY[answer]

    def card_for_digit(self, digit: int) -> Answer | None:
        return self.answers[digit - 1] if 1 <= digit <= len(self.answers) else None


class Press(IntEnum):
    """The kinds of flip press, which differ in how they answer an `Offer` that is pending.

    They are in order of how much they tell us, so that `max` keeps the more informative of two.
    """

    FOR_ALL = auto()  # somebody flipped for the whole table, which says nothing of this person
    BLIND = auto()  # the key was held, or pressed before the cards came to rest and could be seen
    PILE = auto()  # they have seen the table, and want to flip from their pile
    PRISONER = auto()  # they have seen the table, and want to play their prisoner


class Offer(Question):
    """A choice about a prisoner, which nobody need answer: pressing to flip declines it.

    That keeps Prisoners of War to one press a battle. Only an offer that the Normal computer would
    take up halts play, so that a good chance is not missed by somebody who is tapping along.
    """

    declined: Action  # what is played if the person flips on

    def __init__(self, view: View, recommended: Action) -> None:
        super().__init__(view)
        self.recommended, self.halts_play = recommended, recommended != self.declined

    def give_hint(self) -> None:
        """Set `hint` to the reason for the `recommended` action."""
        raise NotImplementedError

    def answer_from(self, press: Press | None) -> Action | None:
        """The action that this person's flip press implies, or None if they must still be asked."""
        if press in (None, Press.FOR_ALL) or (press is Press.BLIND and self.halts_play):
            return None
        if press is Press.PRISONER and isinstance(self, PlayPrisoner):
            return PRISONER
        return self.declined


class PlayPrisoner(Offer):
    """Before a flip: whether to play the prisoner in place of the top card of the pile."""

    declined, answers, pointed = PILE, (PRISONER,), PRISONER

    def __init__(self, view: View, recommended: Action, picture: Picture, name: str) -> None:
        super().__init__(view, recommended)
        # The news that somebody else is playing a prisoner matters more than our instructions.
        has_news = picture.detail and any(seat.said_prisoner for seat in view.seats)
        self.picture = picture if has_news else picture._replace(detail=asking.play_prisoner(name))

    def action_for(self, answer: Answer) -> Action:
        return PRISONER

    def give_hint(self) -> None:
        place, mine = ranks_above(self.view.rules), self.view.seats[self.seat].prisoner
        played = [seat.prisoner for seat in self.view.seats if seat.said_prisoner]
        ambush = any(mine and theirs and place[mine] < place[theirs] for theirs in played)
        limited = most_cards_win(self.view.rules)
        self.hint = asking.play_prisoner_hint(self.recommended == PRISONER, ambush, limited)


class TakePrisoner(Offer):
    """After winning a battle: which of the won cards to keep as a prisoner, if any.

    Any card may be clicked, but only one that Normal would take is suggested: a player who takes
    and plays everything almost never wins.

    Somebody who already holds a prisoner may answer PRISONER instead. That takes no new one, and
    plays the old one in the next battle, which saves them a press.
    """

    declined = PASS

    def __init__(self, view: View, recommended: Action, picture: Picture, name: str) -> None:
        super().__init__(view, recommended)
        held = view.seats[self.seat].prisoner
        offered = [TAKEN[action] for action in self.actions if action != PASS]
        can_play_it = held and picture.table.seats[self.seat].pile
        self.answers = (*offered, PRISONER) if can_play_it else tuple(offered)
        self.picture = picture
        if best := TAKEN.get(recommended):
            self.pointed = best
            self.picture = picture._replace(detail=asking.take_prisoner(name, best, held))

    def action_for(self, answer: Answer) -> Action:
        return TAKE[answer] if isinstance(answer, Card) else PASS

    def give_hint(self) -> None:
        self.pointed = best = TAKEN.get(self.recommended)
        self.hint = asking.take_prisoner_hint(best)
