"""Every duration at the table, in seconds at normal speed."""

from war_game.ui.table.paint.picture import Timing

AT_ONCE = Timing(0)
DEAL = Timing(1.3, 0.05, flight=0.3)
LAY = Timing(0.22)
SWEEP_AND_LAY = Timing(0.36)
LAY_SEVERAL = Timing(0.5, flight=0.22)
FLIP = Timing(0.42)  # and with it the sweeping away of the last battle
VERDICT = Timing(0.26)  # the winning card strikes
COLLECT = Timing(0.14, 0.2)  # the counts change, but the cards stay up
LAST_SWEEP = Timing(0.5, flight=0.3)
LAST_LOOK = Timing(0.14, 0.8)  # at the battle that ends the game
WAR = Timing(0.35, 0.45)
CHANT = Timing(0.16, 0.24)  # a syllable of "I de-clare war"
BREATH = Timing(0.16, 0.44)  # held once more for each round of the war
TURN = Timing(0.3, 0.3)  # each of a war's last cards; the very last is not held
WAR_VERDICT = Timing(0.36, 0.6)
SHOW = Timing(0.7, 0.45, flight=0.24)
SINGLE_OUT = Timing(0.35, 0.65)
COLLECT_WAR = Timing(0.2, 0.3)
STEAL = Timing(0.45, 1.1)
FORFEIT = Timing(0.3, 0.6)
CAPTURE = Timing(0.35, 0.15)
DROP_OUT = Timing(0.2, 2.2)
LAST_CARD = Timing(0.3, 0.6)  # and its being saved
KNOCK_OUT = Timing(0.35, 1.2)
QUESTION = Timing(0.2)  # never hurried, so that no press answers a question unseen
PRAISE = Timing(0.9, 0.25)
SOLVED = Timing(0.9, 2.3)  # long enough to hear the sum and its answer
COUNT_IN = Timing(0.2, 1.2)  # "Let's count together"
COUNT = Timing(0, 0.6)  # a pip, whose number is said
GATHER = Timing(0.4, 0.9)  # once the sums are done, everybody's cards come out to be compared
PLAY = Timing(0.3)  # a card from the hand
DRAW = Timing(0.25)
LOOK = Timing(0.14, 0.9)  # at a battle that a rival's lead is about to sweep away
STAND_ASIDE = Timing(0.2, 1.0)
LAST_CALL = Timing(0.35, 1.0)
WRONG = Timing(0.5)
VICTORY = Timing(1.2, 1.8, flight=0.45)

FASTEST_ANIMATED = 3  # any faster and cards would flash more than three times a second
TIME_LAPSES = (10.0, 60.0)  # the speeds beyond that
HURRIED = 3.3
INTERRUPTED = 0.35  # a question opens more slowly for somebody who is still pressing
STILL_EVERY = 0.4  # beyond the fastest animated speed, the table is shown as a series of stills


def to_count(number: int) -> Timing:
    """The teens take longer to say."""
    return COUNT if number <= 12 else Timing(0, 0.95)
