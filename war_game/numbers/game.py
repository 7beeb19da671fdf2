"""One game of Numbers: the children take turns, and play together against one opponent."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from random import Random

from war_game.numbers.learner import Learner
from war_game.numbers.questions import Question, next_question, to_ask_again
from war_game.numbers.steps import NUMBERS, STEPS, facts_up_to

TURNS = {1: 12, 2: 9, 3: 7, 4: 6}  # how many turns each child has, by the number of children
MAX_GAMES = 10  # how many unfinished games are kept; answers in a dropped game still count
MIN_WAR_GAP = 3  # the fewest questions between wars, unless a missed fact brings one back


@dataclass
class NumbersGame:
    """A game's state. It is kept in the family's file, so that it is saved with the stars."""

    children: tuple[str, ...]  # the children's ids, by seat
    opponent: str  # the id of a grown-up or of a rival
    questions: list[Question] = field(default_factory=list)
    turn: int | None = 0  # the seat that flips or answers next; None once the game is over

    def __post_init__(self) -> None:
        seats, facts = range(len(self.children)), facts_up_to(len(STEPS) - 1)
        if len(seats) not in TURNS or self.turn not in (None, *seats):
            raise ValueError("a game is for one to four children")
        for question in self.questions:
            fact, choices = question.fact, question.choices
            fits = fact in facts and fact.answer in choices and question.tie in (None, *NUMBERS)
            offers_cards = fact.operation != "higher" or sorted(choices) == [fact.small, fact.big]
            if not (question.seat in seats and fits and offers_cards):
                raise ValueError("there is no such question")

    @property
    def question(self) -> Question | None:
        """The question that is waiting for its answer."""
        return next((question for question in self.questions[-1:] if not question.solved), None)

    def questions_of(self, seat: int) -> list[Question]:
        return [question for question in self.questions if question.seat == seat]

    def turns_left(self, seat: int) -> int:
        return TURNS[len(self.children)] - len(self.questions_of(seat))

    def flip(self, learners: Mapping[str, Learner], rng: Random) -> None:
        """Ask the child whose turn it is her next question. Her first question is never a war."""
        seat = self.turn
        assert seat is not None and not self.question
        past, learner = self.questions_of(seat), learners[self.children[seat]]
        recent_war = any(question.tie for question in self.questions[-MIN_WAR_GAP:])
        left, allow_war = self.turns_left(seat), bool(past) and not recent_war
        self.questions.append(next_question(seat, learner, past, left, allow_war, rng))

    def answer(self, number: int, learners: Mapping[str, Learner]) -> None:
        """Take an answer to the question, which stays open until the right one is given."""
        question = self.question
        assert question
        learner, right = learners[self.children[question.seat]], number == question.fact.answer
        if not question.wrong:
            asked = [past.fact for past in self.questions_of(question.seat)[:-1]]
            badges = learner.badges
            learner.record_answer(question.fact, right, asked_before=question.fact in asked)
            question.stars_after = learner.stars
            question.badge = next((new for new in learner.badges if new not in badges), None)
        if right:
            question.solved, self.turn = True, self._next_turn(learners)
        else:
            question.wrong += (number,)

    def _next_turn(self, learners: Mapping[str, Learner]) -> int | None:
        """The seat with the most turns left. A missed fact can earn a child one extra turn."""
        waiting = []
        for seat, child in enumerate(self.children):
            left = self.turns_left(seat)
            if left > 0 or (left == 0 and to_ask_again(learners[child], self.questions_of(seat))):
                waiting.append(seat)
        return max(waiting, key=self.turns_left, default=None)

    def stars(self, seat: int) -> int:
        return sum(question.has_star for question in self.questions_of(seat))

    @property
    def children_win(self) -> bool:
        *children, opponent = cards_won(self.questions, len(self.children))
        return sum(children) >= opponent


def cards_won(questions: list[Question], children: int) -> list[int]:
    """The cards that each child has won in these questions, followed by the opponent's."""
    won = [0] * (children + 1)
    for question in questions:
        won[question.seat if question.has_star else -1] += question.cards * question.solved
    return won


def resume_or_add(
    games: list[NumbersGame], new: NumbersGame, any_opponent: Collection[str]
) -> None:
    """Move these players' unfinished game to the front of `games`, or else put `new` there.

    The ids in `any_opponent` are the computer's rivals, which all count as the same player.
    """

    def players(game: NumbersGame) -> tuple[set[str], str]:
        return {*game.children}, "" if game.opponent in any_opponent else game.opponent

    unfinished = [game for game in games if game.turn is not None]
    first = next((game for game in unfinished if players(game) == players(new)), new)
    games[:] = [first, *(game for game in unfinished if game is not first)][:MAX_GAMES]
