"""How long each part of a game takes at the table, for the menus' estimate of its length."""

from war_game.computer.forecast import Pace
from war_game.games.setup import Setup
from war_game.rules.options import has_hands, has_won_piles
from war_game.ui.table.show import timing
from war_game.ui.table.show.script import CHANT_CARDS

# Estimates of the time that a person takes. A prisoner's is an average, as most offers are ignored.
PRESS_SECONDS, PRISONER_SECONDS, PICK_CARD_SECONDS = 0.4, 0.5, 7.0


def pace(setup: Setup, speed: float) -> Pace:
    """The seconds that each part of a game takes with these players, at this speed.

    Each is the sum of the beats that the script plays for that part, and of people's own time.
    """
    people, rules, hands = setup.people, setup.rules, has_hands(setup.rules)
    flip = PRESS_SECONDS * bool(people)
    battle = timing.VERDICT.total + timing.COLLECT.total
    battle += timing.DRAW.total + timing.SHOW_WIN.hold if hands else timing.FLIP.total
    thinking, moving = (PICK_CARD_SECONDS, timing.PLAY.total) if hands else (PRISONER_SECONDS, 0)
    war = timing.WAR_VERDICT.total - timing.VERDICT.total  # what a war adds to a plain battle
    war = war + timing.COLLECT_WAR.total - timing.COLLECT.total
    if rules.face_down:
        war += timing.REVEAL.total + timing.SINGLE_OUT.total / 2
    war_round = (
        timing.WAR.total
        + rules.face_down * (timing.CHANT if rules.face_down == CHANT_CARDS else timing.LAY).total
        + timing.SUSPENSE.total
        + timing.TURN.total * (2 if rules.tied_only else rules.players)
        - timing.TURN.hold
    )
    return Pace(
        battle=battle / speed + flip * (not hands),
        war=war / speed,
        war_round=war_round / speed + flip,
        choices=tuple(moving / speed + thinking * (n in people) for n in range(rules.players)),
        capture=timing.CAPTURE.total / speed,
        extra=(timing.DEAL.total + timing.KNOCK_OUT.total * (rules.players - 2)) / speed
        + timing.VICTORY.total,
        until_decided=hands and has_won_piles(rules),
    )
