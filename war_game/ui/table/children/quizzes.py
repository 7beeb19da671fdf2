"""The children's two questions, Who wins? and a sum, and the help and praise that go with them.

What is asked, and of whom, is decided in `war_game.quiz`. A quiz here is how it is put.
"""

from collections.abc import Iterator
from random import Random

from war_game.quiz import Attempt, answer_to
from war_game.rules import Card, Rules, Table, events
from war_game.rules.options import strengths
from war_game.ui.table.children import counting
from war_game.ui.table.flow.questions import Answer, Question
from war_game.ui.table.paint.picture import NONE, Cards, Picture, QuizMarks, Tally, in_order
from war_game.ui.table.show import timing
from war_game.ui.table.show.playback import Beat
from war_game.ui.words import asking, spoken
from war_game.ui.words.spoken import Line

TIE = "tie"  # the answer to Who wins? when the best cards are equal
SHOWN_AFTER = 2  # the number of misses after which the right answer is given away
TAUGHT = 2  # in so many first battles, the narrator also says how to answer


class Quiz(Question):
    """A question with one right answer, which is asked until the child finds it.

    A wrong answer is dimmed, and is dead from then on. The first miss counts the pips aloud, and
    the second shows the answer. Nothing is pointed at to begin with, as it might be the answer.
    """

    right: Answer
    winning: Cards = NONE  # the cards that are lit once it is given
    tallies: tuple[Tally, ...]  # the numbers that are written on the pips, to count them
    aloud: Line  # the question, as the narrator says it

    def __init__(self, attempt: Attempt) -> None:
        self.seat, self.fact = attempt.seat, attempt.fact
        self.misses = attempt.misses  # there may be some already, in a game that was continued

    @property
    def shown(self) -> bool:
        """Whether the right answer has been given away."""
        return self.misses >= SHOWN_AFTER

    def move(self, by: int) -> None:
        super().move(by)
        if self.pointed in self.tried:
            self.move(by)

    def miss(self, answer: Answer) -> Iterator[Beat]:
        """Take a wrong answer. Yields the beats of the help that it earns."""
        self.misses, self.tried = self.misses + 1, self.tried | self._alike(answer)
        self.typed, self.pointed = "", None
        counts = self.misses == SHOWN_AFTER - 1
        cards = frozenset(card for card in self.tried if isinstance(card, Card))
        marks, encouragement = self.picture.quiz, asking.encouragement(self.misses)
        self.picture = self.picture._replace(
            headline=encouragement,
            line=self.aloud if counts else (encouragement, *self._given_away),
            dim=self.picture.dim | cards,
            quiz=marks._replace(
                queried=NONE if self.shown else marks.queried - cards,
                tallies=self.tallies,
            ),
        )
        if counts:
            yield from counting.aloud(self.picture)
        else:
            yield Beat(self.picture, timing.WRONG, "wrong", "wrong")

    def _alike(self, answer: Answer) -> set[Answer]:
        """The answer, and any card of its rank, since one that is left bright would seem to win."""
        if not isinstance(answer, Card):
            return {answer}
        return {it for it in self.answers if isinstance(it, Card) and it.rank == answer.rank}

    @property
    def _given_away(self) -> Line:
        """The right answer, if it is one that the narrator can say."""
        return (str(self.right),) if isinstance(self.right, int) else ()

    def praise(self, stars: tuple[int, ...]) -> Beat:
        """The beat for the right answer. `stars` is every seat's, with any new one."""
        words = asking.praise(sum(stars) + self.misses, self.shown)
        picture = self.picture._replace(
            headline=words,
            line=(words,),
            detail="",
            lit=self.winning,
            dim=self.picture.dim - self.winning,
            quiz=self.picture.quiz._replace(queried=NONE, praised=self.seat),
            stars=stars,
        )
        return Beat(picture, timing.PRAISE, "right", "praise", self.seat)


class WhoWins(Quiz):
    """Which of the face-up cards wins, or is it a tie? `verdict` is the event that will say."""

    def __init__(
        self, attempt: Attempt, name: str, picture: Picture, rules: Rules, verdict: events.Event
    ) -> None:
        super().__init__(attempt)
        cards = [seat.up for seat in picture.table.seats if seat.up]
        self.answers = (*cards[: len(cards) // 2], TIE, *cards[len(cards) // 2 :])
        self.right = verdict.card if isinstance(verdict, events.Won) else TIE
        tied = verdict.cards if isinstance(verdict, events.WarDeclared) else ()
        self.winning = frozenset([verdict.card] if isinstance(verdict, events.Won) else tied)
        self.tallies = counting.side_by_side(cards, rules)
        self.aloud, tip = (asking.who_wins(""),), spoken.how_to_say_who_wins(rules)
        self.picture = picture._replace(
            banner="",
            headline=asking.who_wins(name),
            detail=asking.how_to_say_who_wins(rules, len(cards)),
            line=self.aloud + tip * (picture.table.battles < TAUGHT),
            quiz=QuizMarks(queried=frozenset(cards), asked=self.seat),
        )


class Sum(Quiz):
    """What do two cards come to: their sum, difference or product?"""

    right: int
    takes_digits = True

    def __init__(
        self, attempt: Attempt, name: str, picture: Picture, rules: Rules, deal: int
    ) -> None:
        super().__init__(attempt)
        greater, less = cards = self._cards(picture.table, rules)
        topic, self.right = self.fact.topic, answer_to(self.fact)
        # The two wrong answers are what a slip would give: one out, or one row of the times table.
        # The seed makes them the same three if the game is continued.
        rng, times = Random(f"{deal}:{attempt.action}:{self.seat}"), topic == "product"
        slip = rng.choice(self.fact.numbers) if times else 1
        below = min(rng.randrange(3), self.right // slip - times)
        self.answers = tuple(self.right + slip * (place - below) for place in range(3))
        self.tallies = counting.worked_out(topic, greater, less, rules)
        self.aloud = *spoken.problem(self.fact), asking.how_many("", topic)
        self.picture = picture._replace(
            banner="",
            headline=asking.how_many(name, topic),
            detail=asking.how_to_answer(),
            line=self.aloud,
            quiz=QuizMarks(asked=self.seat, pair=tuple(cards), fact=self.fact),
        )

    def _cards(self, table: Table, rules: Rules) -> list[Card]:
        """The greater card and the less: the child's pair, or her card and the best of the rest."""
        own = table.seats[self.seat].turned
        others = [seat.up for seat in table.seats if seat.up and seat.up not in own]
        cards = own if len(own) == 2 else (*own, max(others, key=strengths(rules).__getitem__))
        return list(reversed(in_order(cards, rules)))

    def digit(self, digit: int) -> Answer | None:
        """Add a digit to what is typed. That is the answer once no longer one could be meant."""
        self.typed += str(digit)
        begun = [str(choice) for choice in self.answers if str(choice).startswith(self.typed)]
        longest = max(begun or [str(self.right)], key=len)
        return int(self.typed) if len(self.typed) >= len(longest) else None

    def praise(self, stars: tuple[int, ...]) -> Beat:
        """The narrator says the whole sum with its answer, which takes longer."""
        beat = super().praise(stars)
        picture = beat.picture._replace(line=spoken.solution(self.fact, self.right))
        return beat._replace(picture=picture, timing=timing.SOLVED)
