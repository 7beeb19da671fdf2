"""The length of each beat at the table, in seconds at normal speed.

Each `Timing` is how long the cards move, and then how long the picture is held.
"""

from war_game.ui.table.paint.picture import Timing

AT_ONCE = Timing(0)
DEAL = Timing(1.3, 0.05, flight=0.3)

# A plain battle
LAY = Timing(0.22)  # one card each goes down
SWEEP_AND_LAY = Timing(0.36)  # the same, while the last battle is swept away
LAY_SEVERAL = Timing(0.5, flight=0.22)  # one person lays all their cards for a round of a war
FLIP = Timing(0.42)  # the new cards turn, while the last battle is swept away
VERDICT = Timing(0.26)  # the winning card strikes
SWEEP = Timing(0.3)  # the last battle is swept away, before somebody picks a card
COLLECT = Timing(0.14, 0.2)  # the counts change, but the cards stay up

# A war
WAR = Timing(0.35, 0.45)  # the war's banner unrolls
STAND_ASIDE = Timing(0.2, 1.0)
CHANT = Timing(0.16, 0.24)  # a syllable of "I de-clare war"
SUSPENSE = Timing(0.16, 0.44)  # the pause before the cards turn; its hold grows with each round
TURN = Timing(0.3, 0.3)  # one seat's deciding card turns
DROP_OUT = Timing(0.2, 2.2)  # long enough to read why somebody has dropped out
WAR_VERDICT = Timing(0.36, 0.6)
JACK_MAY_HIDE = Timing(0.2, 0.8)  # with Underdog, the wait before the face-down cards turn
STEAL = Timing(0.45, 1.1)
REVEAL = Timing(0.7, 0.45, flight=0.24)  # the face-down cards turn over
SINGLE_OUT = Timing(0.35, 0.65)  # the best card that was lost is highlighted
COLLECT_WAR = Timing(0.2, 0.3)

# Choices
QUESTION = Timing(0.2)  # never hurried, so that no press answers a question unseen
FORFEIT = Timing(0.3, 0.6)
CAPTURE = Timing(0.35, 0.15)
PLAY = Timing(0.3)  # a card leaves the hand
DRAW = Timing(0.25)
SHOW_WIN = Timing(0.14, 0.8)  # time to see a win, where the next battle begins without a press

# Towards the end
LAST_CARD = Timing(0.3, 0.6)  # the banners "Last card!" and "Saved!"
KNOCK_OUT = Timing(0.35, 1.2)
LAST_CALL = Timing(0.35, 1.0)  # the clock calls the last battle
SHOW_LAST_WIN = Timing(0.14, 0.8)  # time to see the battle that ends the game
BEFORE_COUNTING = Timing(0, 1.2)  # time to read that unplayed cards are about to be counted
COUNTING_IN = Timing(0.9, 0.9, flight=0.4)  # the unplayed cards go to their owners' won piles
CROWN = Timing(0.6, 1.3)  # a round's winner is crowned
DEAL_AGAIN = Timing(0.9, flight=0.25)  # the next round is dealt
LAST_SWEEP = Timing(0.5, flight=0.3)
VICTORY = Timing(1.2, 1.8, flight=0.45)

# Speeds, as multiples of normal
FASTEST_ANIMATED = 3  # kept up any faster, cards would flash more than three times a second
TIME_LAPSES = (10.0, 60.0)  # the faster speeds, at which only snapshots are shown
HURRIED = 3.3  # after a press during an animation
QUESTION_SLOWDOWN = 0.35  # a question opens slowly, so that somebody who is pressing stops

SNAPSHOT_INTERVAL = 0.4  # the seconds from one snapshot of a time-lapse to the next
