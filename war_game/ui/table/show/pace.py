"""How long each part of a game takes at this table, for the estimate of a game's length."""

from war_game.forecast import Pace
from war_game.setup import Setup
from war_game.ui.table.show import timing

PRESS, THOUGHT = 0.4, 1.5  # what a person is taken to need for a flip, and for a question


def pace(setup: Setup, speed: float) -> Pace:
    """How long things take for these players."""
    people, rules = setup.people, setup.rules
    flip = bool(people) * (PRESS + setup.asks_who_wins * THOUGHT)
    war = (
        timing.WAR_VERDICT.total
        - timing.VERDICT.total
        + timing.COLLECT_WAR.total
        - timing.COLLECT.total
    )
    war_round = (
        timing.WAR.total
        + rules.face_down * timing.LAY.total
        + timing.BREATH.total
        + timing.FLIP.total
    )
    return Pace(
        battle=(timing.FLIP.total + timing.VERDICT.total + timing.COLLECT.total) / speed + flip,
        war=(war + timing.SHOW.total * bool(rules.face_down)) / speed,
        war_round=war_round / speed + flip,
        choices=tuple(THOUGHT * (seat in people) for seat in range(rules.players)),
        capture=timing.CAPTURE.total / speed,
        extra=(timing.DEAL.total + timing.KNOCK_OUT.total * (rules.players - 2)) / speed
        + timing.VICTORY.total,
    )
