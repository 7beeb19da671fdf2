"""How long each part of a game takes at the table, for the menus' estimate of its length."""

from war_game.computer.forecast import Pace
from war_game.games.setup import Setup
from war_game.rules.options import has_hands, has_won_piles
from war_game.ui.table.show import timing
from war_game.ui.table.show.script import CHANTED

# The seconds that a person is taken to need.
PRESS = 0.4
PRISONER = 0.5  # to decide about a prisoner: an average, since most offers are simply flipped past
CARD = 7.0  # to pick a card from the hand, with every hand to look at


def pace(setup: Setup, speed: float) -> Pace:
    """The seconds that each part of a game takes with these players, at this speed.

    Each is the sum of the beats that the script plays for that part, and of people's own time.
    """
    people, rules, hands = setup.people, setup.rules, has_hands(setup.rules)
    flip = PRESS * bool(people)
    battle = timing.VERDICT.total + timing.COLLECT.total
    battle += timing.DRAW.total + timing.ADMIRE.hold if hands else timing.FLIP.total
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
        war=(war + (timing.REVEAL.total + timing.SINGLE_OUT.total / 2) * bool(rules.face_down))
        / speed,
        war_round=war_round / speed + flip,
        choices=tuple(shown + thought * (seat in people) for seat in range(rules.players)),
        capture=timing.CAPTURE.total / speed,
        extra=(timing.DEAL.total + timing.KNOCK_OUT.total * (rules.players - 2)) / speed
        + timing.VICTORY.total,
        until_decided=hands and has_won_piles(rules),
    )
