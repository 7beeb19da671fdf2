"""The questions that the table puts to people, and those of them that the rules ask."""

from war_game.coach import why
from war_game.computer.hands import to_beat
from war_game.computer.prisoners import take_best
from war_game.rules import Action, Card, View
from war_game.rules.decisions import PASS, PILE, PLAY, PLAYED, PRISONER, TAKE, TAKEN
from war_game.rules.options import strengths
from war_game.ui.table.paint.picture import Picture, in_order
from war_game.ui.words import asking
from war_game.ui.words.captions import run_on

Answer = Card | str | int  # a card on the table, a word such as PRISONER, or a number


class Question:
    """Owns its possible answers, the one being pointed at, and what each of them means."""

    picture: Picture  # how the table looks while it waits
    seat: int  # whose question it is
    row: tuple[Answer, ...] = ()  # the answers that ← and → go along
    pointed: Answer | None = None  # what Enter says
    stops = True  # whether it holds up a key that is held, a press made early, and autoplay

    def move(self, by: int) -> None:
        if self.row:
            outside = -1 if by > 0 else 0
            place = outside if self.pointed is None else self.row.index(self.pointed)
            self.pointed = self.row[(place + by) % len(self.row)]

    def digit(self, digit: int) -> Answer | None:
        """A number key has been pressed. Returns the answer that it gives, if any."""
        return None


class Choice(Question):
    """A decision of the rules."""

    hinted: Action | None = None
    advice = ""  # the hint, in words

    def __init__(self, view: View) -> None:
        assert view.decision and view.decision.seat is not None
        self.view, self.seat, self.actions = view, view.decision.seat, view.decision.actions

    def reply(self, answer: Answer) -> Action:
        """What this answer comes to in the game."""
        raise NotImplementedError

    def hint(self, action: Action) -> None:
        """Show what a good player would do and why, without doing it."""
        self.hinted, self.advice = action, asking.hint(action, why(self.view, action))
        self.pointed = PLAYED.get(action) or TAKEN.get(action) or self.pointed


class PlayCard(Choice):
    """Nothing is pointed at to begin with, so that no stray press plays a card."""

    def __init__(self, view: View, picture: Picture, name: str) -> None:
        super().__init__(view)
        self.row = hand = in_order(view.seats[self.seat].hand, view.rules)
        strength = strengths(view.rules)
        target = to_beat(view.seats, view.leader, self.seat, strength)
        can_win = any(strength[card] > strength[target] for card in hand) if target else True
        headline = asking.play_a_card(name, target, can_win, view.rules)
        detail = asking.how_to_play(len(hand), first_battle=not view.battles)
        if picture.resting:  # the last battle's verdict stays up for as long as its cards do
            detail = run_on(picture.headline, picture.detail)
        self.picture = picture._replace(banner="", headline=headline, detail=detail)

    def reply(self, answer: Answer) -> Action:
        assert isinstance(answer, Card)
        return PLAY[answer]

    def digit(self, digit: int) -> Answer | None:
        return self.row[digit - 1] if 1 <= digit <= len(self.row) else None


class Offer(Choice):
    """A choice about a prisoner. Nobody need answer it: flipping on declines it."""

    declined: Action

    def __init__(self, view: View, normal: Action) -> None:
        """`normal` is what Normal would do. An offer that it would take up is worth a stop."""
        super().__init__(view)
        self.stops = normal != self.declined


class PlayPrisoner(Offer):
    declined, row, pointed = PILE, (PRISONER,), PRISONER

    def __init__(self, view: View, normal: Action, picture: Picture, name: str) -> None:
        super().__init__(view, normal)
        told = picture.detail and any(seat.said_prisoner for seat in view.seats)
        self.picture = picture if told else picture._replace(detail=asking.play_prisoner(name))

    def reply(self, answer: Answer) -> Action:
        return PRISONER


class TakePrisoner(Offer):
    """One who holds a prisoner already can go straight on to playing it."""

    declined = PASS

    def __init__(self, view: View, normal: Action, picture: Picture, name: str) -> None:
        super().__init__(view, normal)
        held, offered = view.seats[self.seat].prisoner, [TAKEN[a] for a in self.actions[1:]]
        self.row = (
            (*offered, PRISONER) if held and picture.table.seats[self.seat].pile else (*offered,)
        )
        self.pointed = best = TAKEN[take_best(view.rules, self.actions)]
        self.picture = picture._replace(detail=asking.take_prisoner(name, best, held))

    def reply(self, answer: Answer) -> Action:
        return TAKE[answer] if isinstance(answer, Card) else PASS
