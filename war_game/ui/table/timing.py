"""Every duration at the table, in seconds at normal speed."""

from typing import NamedTuple

from war_game.forecast import Pace
from war_game.setup import Setup


class Timing(NamedTuple):
    move: float
    hold: float = 0
    flight: float = 0  # of one card, if they go one after another

    @property
    def total(self) -> float:
        return self.move + self.hold


AT_ONCE = Timing(0)
DEAL = Timing(1.3, 0.05, flight=0.3)
LAY = Timing(0.22)
LAY_SEVERAL = Timing(0.5, flight=0.22)
FLIP = Timing(0.3)
VERDICT = Timing(0.14, 0.36)
COLLECT = Timing(0.3, flight=0.26)
WAR = Timing(0.35, 0.45)
BREATH = Timing(0.24, 0.5)  # held once more for each round of the war
WAR_VERDICT = Timing(0.16, 0.7)
SHOW = Timing(0.7, 0.7, flight=0.24)
COLLECT_WAR = Timing(0.9, flight=0.22)
STEAL = Timing(0.45, 1.4)
FORFEIT = Timing(0.3, 0.6)
CAPTURE = Timing(0.35, 0.15)
DROP_OUT = Timing(0.2, 2.2)
KNOCK_OUT = Timing(0.35, 1.2)
QUESTION = Timing(0.2)  # never hurried, so that no press answers a question unseen
WRONG = Timing(0.5)
VICTORY = Timing(1.2, 1.8, flight=0.45)

FASTEST_ANIMATED = 3  # any faster and cards would flash more than three times a second
HURRIED = 3.3
INTERRUPTED = 0.35  # a question opens more slowly for somebody who is still pressing
STILL_EVERY = 0.4  # beyond the fastest animated speed, the table is shown as a series of stills

PRESS, THOUGHT = 0.4, 1.5  # what a person is taken to need for a flip, and for a question


def pace(setup: Setup, speed: float) -> Pace:
    """How long things take for these players. The time-lapse speeds are taken to mean autoplay."""
    people, rules = setup.people, setup.rules
    asked = bool(people) and setup.has_questions
    pressing = bool(people) and (speed <= FASTEST_ANIMATED or asked)
    if pressing:
        speed = min(speed, FASTEST_ANIMATED)
    flip = pressing * (PRESS + setup.asks_who_wins * THOUGHT)
    war = WAR_VERDICT.total - VERDICT.total + COLLECT_WAR.total - COLLECT.total
    war_round = WAR.total + rules.face_down * LAY.total + BREATH.total + FLIP.total
    return Pace(
        battle=(FLIP.total + VERDICT.total + COLLECT.total) / speed + flip,
        war=(war + SHOW.total * bool(rules.face_down)) / speed,
        war_round=war_round / speed + flip,
        choices=tuple(THOUGHT * (seat in people) for seat in range(rules.players)),
        capture=CAPTURE.total / speed,
        extra=(DEAL.total + KNOCK_OUT.total * (rules.players - 2)) / speed + VICTORY.total,
    )
