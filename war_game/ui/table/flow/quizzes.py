"""The children's questions. They come between a flip and its verdict, and never change it."""

from random import Random

from war_game.match import SHOWN_AFTER, Fact
from war_game.rules import Card, Rules, events
from war_game.rules.options import number, value
from war_game.ui.table.flow.questions import Answer, Question
from war_game.ui.table.paint.picture import NONE, Picture, Tally, in_order
from war_game.ui.table.show import counting
from war_game.ui.words import asking, spoken
from war_game.ui.words.spoken import Line

TIE = "tie"
TAUGHT = 2  # battles, in which the narrator says how to answer


class Quiz(Question):
    """Its help grows with each miss: dim that answer, then count the pips, then show the answer.

    Nothing is pointed at to begin with, or it might be the answer.
    """

    fact: Fact
    right: Answer
    tallies: tuple[Tally, ...]  # the counting that helps
    asks: Line  # the question, aloud
    tip: Line = ()  # how to answer it
    misses = 0
    typed = ""
    spent: frozenset[Answer] = frozenset()  # the wrong answers that have been tried

    @property
    def shown(self) -> bool:
        return self.misses >= SHOWN_AFTER

    @property
    def counting(self) -> bool:
        """Whether the last miss is the one that starts the counting."""
        return self.misses == SHOWN_AFTER - 1

    @property
    def help(self) -> Line:
        """What follows the words of encouragement."""
        if self.shown:
            return (str(self.right),) if isinstance(self.right, int) else ()
        return self.tip or self.asks

    def check(self, answer: Answer) -> bool:
        """Whether it is right. If not, the help grows."""
        self.typed = ""
        if answer == self.right:
            return True
        self.misses, self.pointed, self.spent = self.misses + 1, None, self.spent | {answer}
        cards = frozenset(card for card in self.spent if isinstance(card, Card))
        self.picture = self.picture._replace(
            headline=(encouragement := asking.encouragement(self.misses)),
            line=self.asks if self.counting else (encouragement, *self.help),
            dim=self.picture.dim | cards,
            queried=NONE if self.shown else self.picture.queried - cards,
            tallies=self.tallies if self.counting or self.shown else (),
        )
        return False

    def praised(self, stars: tuple[int, ...]) -> Picture:
        """The picture after the right answer."""
        return self.picture._replace(
            headline=(praise := asking.praise(sum(stars), self.shown)),
            line=spoken.solution(self.fact, self.right)
            if isinstance(self.right, int)
            else (praise,),
            detail="",
            lit=frozenset([self.right]) if isinstance(self.right, Card) else NONE,
            queried=NONE,
            praised=self.seat,
            stars=stars,
        )


class WhoWins(Quiz):
    def __init__(
        self, seat: int, name: str, picture: Picture, verdict: events.Event, rules: Rules
    ) -> None:
        cards = [seat.up for seat in picture.table.seats if seat.up]
        numbers = sorted((number(rules, card) for card in cards), reverse=True)
        self.seat, self.fact = seat, Fact("one", tuple(numbers))
        self.row = (*cards[: len(cards) // 2], TIE, *cards[len(cards) // 2 :])
        self.right = verdict.card if isinstance(verdict, events.Won) else TIE
        self.tallies = counting.each(cards, rules)
        self.asks, self.tip = (asking.who_wins(""),), spoken.how_to_say_who_wins(rules)
        self.picture = picture._replace(
            banner="",
            headline=asking.who_wins(name),
            detail=asking.how_to_say_who_wins(rules, len(cards)),
            line=self.asks + self.tip * (picture.table.battles < TAUGHT),
            queried=frozenset(cards),
        )


class Sum(Quiz):
    """What a person's own two cards come to: a sum, a difference or a product."""

    right: int

    def __init__(self, seat: int, name: str, picture: Picture, rules: Rules, rng: Random) -> None:
        assert rules.turn_up in ("sum", "difference", "product")
        less, greater = in_order(picture.table.seats[seat].turned, rules)
        self.seat, self.right = seat, value(rules, (greater, less))
        self.fact = Fact(rules.turn_up, (number(rules, greater), number(rules, less)))
        # The wrong answers are what a slip would give: one out, or one row of the times table.
        slip = rng.choice(self.fact.numbers) if rules.turn_up == "product" else 1
        below = min(rng.randrange(3), self.right // slip - (rules.turn_up == "product"))
        self.row = tuple(self.right + slip * (place - below) for place in range(3))
        self.tallies = counting.together(greater, less, rules)
        self.asks = *spoken.problem(self.fact), asking.how_many("", rules.turn_up)
        self.picture = picture._replace(
            banner="",
            headline=asking.how_many(name, rules.turn_up),
            detail=asking.how_to_answer(),
            line=self.asks,
            asked=seat,
        )

    def digit(self, digit: int) -> Answer | None:
        """It is an answer as soon as no more digits can be on their way."""
        self.typed += str(digit)
        begun = [str(choice) for choice in self.row if str(choice).startswith(self.typed)]
        longest = max(begun or [str(self.right)], key=len)
        return int(self.typed) if len(self.typed) >= len(longest) else None
