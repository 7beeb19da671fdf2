"""How long each part of a game takes at this table, for the estimate of a game's length."""

import math

from war_game.forecast import Pace
from war_game.rules.options import has_hands
from war_game.setup import Setup
from war_game.ui.table.show import timing
from war_game.ui.table.show.wars import CHANTED

# The seconds that a person is taken to need.
PRESS = 0.4
PRISONER = 0.5  # on average, since most offers are passed over
CARD = 7.0  # to pick one from the hand, with every hand to look at
CHILDS_PRESS, WHO_WINS, SUM = 2.0, 4.0, 10.0


def pace(setup: Setup, speed: float) -> Pace:
    """How long things take for these players."""
    people, rules, hands = setup.people, setup.rules, has_hands(setup.rules)
    flip = PRESS * bool(people)
    if people and setup.for_children:
        who_wins = timing.QUESTION.total + WHO_WINS + timing.PRAISE.total
        sums = len(people) * (timing.QUESTION.total + SUM + timing.SOLVED.total)
        flip = CHILDS_PRESS + (who_wins if rules.turn_up == "one" else sums + timing.GATHER.total)
    battle = timing.VERDICT.total + timing.COLLECT.total
    battle += timing.DRAW.total + timing.LOOK.hold / 2 if hands else timing.FLIP.total
    thought, shown = (CARD, timing.PLAY.total / speed) if hands else (PRISONER, 0)
    war = (
        timing.WAR_VERDICT.total
        - timing.VERDICT.total
        + timing.COLLECT_WAR.total
        - timing.COLLECT.total
    )
    war_round = (
        timing.WAR.total
        + rules.face_down * (timing.CHANT if rules.face_down == CHANTED else timing.LAY).total
        + timing.BREATH.total
        + timing.TURN.total * (2 if rules.tied_only else rules.players)
        - timing.TURN.hold
    )
    return Pace(
        battle=battle / speed + flip * (not hands),
        war=(war + (timing.SHOW.total + timing.SINGLE_OUT.total / 2) * bool(rules.face_down))
        / speed,
        war_round=war_round / speed + flip,
        choices=tuple(shown + thought * (seat in people) for seat in range(rules.players)),
        capture=timing.CAPTURE.total / speed,
        extra=(timing.DEAL.total + timing.KNOCK_OUT.total * (rules.players - 2)) / speed
        + timing.VICTORY.total,
        clock=60 * (setup.minutes or math.inf),
        needed=tuple(people) * (setup.until_person_out and not rules.one_pass),
    )
