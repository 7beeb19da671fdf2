"""The questions that the table puts to people: a class for each kind."""

from enum import Enum, auto

from war_game.computer.prisoners import take_best
from war_game.rules import Action, Card, Decision, Rules, events
from war_game.rules.decisions import PASS, PILE, PRISONER, TAKE, TAKEN
from war_game.ui.table.view.picture import NONE, Picture
from war_game.ui.words import captions
from war_game.ui.words.language import _

TIE = "tie"
Answer = Card | str  # a card on the table, or a word: PILE, PRISONER, PASS or TIE


class Mark(Enum):
    """For a question that tests the player, and changes nothing in the game."""

    RIGHT = auto()
    WRONG = auto()


class Question:
    """Owns its possible answers, the one being pointed at, and what each of them means.

    The scene knows only this much, so a new kind of question is one more subclass.
    """

    picture: Picture  # how the table looks while it waits
    seat: int | None = None  # whose question it is; None if anyone may answer
    row: tuple[Answer, ...] = ()  # the answers that ← and → go along
    pointed: Answer | None = None  # what Enter says
    plain: Answer | None = None  # what the seat's own key or pile says

    def reply(self, answer: Answer) -> Action | Mark:
        """What comes of this answer."""
        raise NotImplementedError

    def move(self, by: int) -> None:
        if self.row:
            outside = -1 if by > 0 else 0
            place = outside if self.pointed is None else self.row.index(self.pointed)
            self.pointed = self.row[(place + by) % len(self.row)]


class Choice(Question):
    """A decision of the rules. Its two buttons are for the `plain` and the `pointed` answer."""

    seat: int
    plain: Answer
    pointed: Answer
    labels: tuple[str, str]
    hinted: Answer | None = None
    advice = ""  # the hint, in words

    def hint(self, action: Action) -> None:
        """Show what a good player would do, without doing it."""
        raise NotImplementedError


class PileOrPrisoner(Choice):
    plain, pointed = PILE, PRISONER

    def __init__(self, seat: int, name: str, picture: Picture) -> None:
        self.seat, self.labels = seat, (_("Pile"), _("Prisoner"))
        self.picture = picture._replace(
            banner="",
            speech=None,
            headline=captions.pile_or_prisoner(name),
            detail=picture.detail
            if any(other.said_prisoner for other in picture.table.seats) and picture.resting
            else _("If the prisoner loses, your top card goes with it"),
        )

    def reply(self, answer: Answer) -> Action:
        return str(answer)

    def hint(self, action: Action) -> None:
        self.hinted = action
        self.advice = _("Hint: play the pile") if action == PILE else _("Hint: play the prisoner")


class TakePrisoner(Choice):
    plain = PASS

    def __init__(
        self, seat: int, name: str, picture: Picture, actions: tuple[Action, ...], rules: Rules
    ) -> None:
        table, offered = picture.table, [TAKEN[action] for action in actions if action != PASS]
        self.seat, self.labels = seat, (_("No prisoner"), _("Take it"))
        self.row, self.pointed = tuple(offered), TAKEN[take_best(rules, actions)]
        self.picture = picture._replace(
            banner="",
            headline=captions.take_a_prisoner(name, table, verdict=picture.headline),
            detail=captions.how_to_take(table.seats[seat].prisoner),
            lit=NONE,
            dim=frozenset(table.pot).difference(offered),
            spread=True,
        )

    def reply(self, answer: Answer) -> Action:
        return TAKE[answer] if isinstance(answer, Card) else PASS

    def hint(self, action: Action) -> None:
        if action == PASS:
            self.hinted, self.advice = PASS, _("Hint: take no prisoner")
        else:
            self.hinted = self.pointed = TAKEN[action]
            self.advice = captions.hint_to_take(TAKEN[action])


class WhoWins(Question):
    """Asked between a flip and its verdict. Nothing is pointed at, or it might be the answer."""

    def __init__(self, picture: Picture, verdict: events.Event, rules: Rules) -> None:
        cards = [seat.up for seat in picture.table.seats if seat.up]
        self.row = (*cards[: len(cards) // 2], TIE, *cards[len(cards) // 2 :])
        self._right = verdict.card if isinstance(verdict, events.Won) else TIE
        self.picture = picture._replace(
            banner="",
            headline=_("Who wins?"),
            detail=captions.how_to_say_who_wins(rules, len(cards)),
            queried=frozenset(cards),
        )

    def reply(self, answer: Answer) -> Mark:
        if answer == self._right:
            return Mark.RIGHT
        self.pointed = None
        self.picture = self.picture._replace(headline=_("Not quite. Have another look!"))
        return Mark.WRONG


def choice(decision: Decision, names: captions.Names, picture: Picture, rules: Rules) -> Choice:
    """The question that puts this decision to a person."""
    seat, actions = decision
    assert seat is not None
    if PILE in actions:
        return PileOrPrisoner(seat, names[seat], picture)
    return TakePrisoner(seat, names[seat], picture, actions, rules)
