"""Turns each part of a question into beats: what is seen, heard and said, and for how long."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from war_game.family.players import Face
from war_game.numbers.questions import WAR_CARDS, Question
from war_game.ui.numbers import words
from war_game.ui.numbers.counting import CROSSED_OUT, pip_marks
from war_game.ui.table.paint.picture import Timing
from war_game.ui.table.show import timing
from war_game.ui.words import captions, spoken
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line

COUNT_INTRO = Timing(0.2, 1.2)  # "Let's count together"
COUNT = Timing(0, 0.6)  # one pip is counted, and its number is said
COUNT_TEEN = Timing(0, 0.95)  # a number past twelve takes longer to say
PRAISE = Timing(0.9, 0.5)
CHILD_TAKES = Timing(0.5, 0.1)  # the child takes the cards
OPPONENT_TAKES = Timing(0.7, 0.9)  # the opponent takes them, slowly enough to hear why
BEFORE_RESULT = Timing(0, 2)  # the narrator finishes with the last answer, before the result
BADGE = Timing(0.5, 2.5)
MAX_MISSES = 2  # the number of misses after which the right answer is shown

Moment = Literal[
    "waiting",  # for a child to flip
    "war",  # two equal cards are up, and more are being laid
    "turning",  # the question's cards are on their way
    "asking",
    "praise",
    "taking",  # the cards go to whoever has won them
    "badge",
]


class Beat(NamedTuple):
    """One thing that is seen to happen. The last beat in the queue stays until a child acts."""

    moment: Moment
    timing: Timing
    sound: str = ""
    headline: str = ""
    line: Line = ()
    laid: int = 0  # in a war, how many cards each side has laid face down
    counted: float = 0  # the pips' marks are visible if their `order` is less than this


def flip(question: Question) -> Iterator[Beat]:
    if question.tie:
        yield Beat("war", timing.FLIP, "flip")
        yield Beat("war", timing.WAR, "war1", _("WAR!"), spoken.war(1))
        for laid in range(1, WAR_CARDS + 1):
            chant = captions.chant(laid)
            yield Beat("war", timing.CHANT, "drum", chant, spoken.fixed("chant"), laid)
        chant = captions.chant(WAR_CARDS + 1)
        yield Beat("war", timing.SUSPENSE, "drum", chant, spoken.fixed("chant"), WAR_CARDS)
    yield Beat("turning", timing.FLIP, "flip")
    yield ask(question)


def ask(question: Question) -> Beat:
    """The beat that asks the question, with more help after each miss."""
    fact, misses = question.fact, len(question.wrong)
    headline, line = words.question(fact), words.asked(fact)
    if misses >= MAX_MISSES:
        headline, line = _("Here it is!"), (_("Here it is!"), str(fact.answer))
    return Beat("asking", timing.QUESTION, "", headline, line, counted=math.inf if misses else 0)


def miss(question: Question) -> Iterator[Beat]:
    """The first miss counts the pips aloud, and the second shows the answer."""
    if len(question.wrong) >= MAX_MISSES:
        yield ask(question)._replace(sound="wrong")
        return
    headline, marks = _("Let’s count together"), pip_marks(question.fact)
    beat = Beat("asking", COUNT_INTRO, "wrong", headline, (headline,))
    yield beat
    for order, mark in {pip_mark.order: pip_mark.mark for pip_mark in marks}.items():
        line = () if mark == CROSSED_OUT else (mark,)
        if line and line == beat.line:  # the narrator speaks only when the line changes
            yield beat._replace(line=(), timing=COUNT)
        pace = COUNT_TEEN if line and int(mark) > 12 else COUNT
        beat = Beat("asking", pace, "", headline, line, counted=order + 1)
        yield beat
    yield ask(question)


def solve(question: Question, variety: int, taker: str, opponent: Face) -> Iterator[Beat]:
    """The beats after a right answer: praise, and then the cards go to the player named `taker`."""
    praise, line = words.praise(variety, len(question.wrong)), words.solution(question.fact)
    if question.has_star and question.fact.operation == "higher":
        line = (praise, *line)
    counted = math.inf if question.wrong else 0
    yield Beat("praise", PRAISE, "right", praise, line, counted=counted)
    takes = captions.takes(taker, question.cards)
    if question.has_star:
        yield Beat("taking", CHILD_TAKES, "war_won" if question.tie else "sweep", takes, line)
    else:
        yield Beat("taking", OPPONENT_TAKES, "sweep", takes, line + words.takes_them(opponent))
    if question.badge:
        yield Beat("badge", BADGE, "victory", _("A new badge!"), (_("A new badge!"),))
