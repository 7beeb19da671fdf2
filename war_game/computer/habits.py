"""The habits of the court's rivals, and how a rival with a habit picks a card.

A habit is a function that says whether a card may be played. A rival obeys it whenever it allows
any card in the hand, and otherwise plays freely. `ui.words.rungs` describes each to the players.
"""

from math import floor
from random import Random

from war_game.computer.evaluator import computers_card
from war_game.computer.hands import Habit, HandChoice, normal
from war_game.rules import Action, Card, Game, View
from war_game.rules.cards import JACK, KING, RED


def choose_with(habit: Habit | None, foresight: float, view: View, rng: Random) -> Action:
    """Pick among the cards that the habit allows, looking `foresight` battles ahead.

    At 0 the rival uses Normal's rule of thumb, and at 2 it searches as Hard does. A fraction is
    rounded up or down at random: 0.25 looks one battle ahead one time in four.
    """
    if depth := floor(foresight + rng.random()):
        return computers_card(view, depth, habit)
    return normal(Game.imagine(view, rng), habit)


def follows_colour(card: Card, turn: HandChoice) -> bool:
    return not turn.led or (card in RED) == (turn.led in RED)


def answers_nearest(card: Card, turn: HandChoice) -> bool:
    if not (led := turn.led):
        return True
    return abs(card.rank - led.rank) == min(abs(held.rank - led.rank) for held in turn.hand)


def hoards_court_cards(card: Card, turn: HandChoice) -> bool:
    return not JACK <= card.rank <= KING


def goes_to_war(card: Card, turn: HandChoice) -> bool:
    return not turn.led or card.rank == turn.led.rank


def leads_highest(card: Card, turn: HandChoice) -> bool:
    return bool(turn.led) or card.rank == turn.hand[-1].rank


def leads_red(card: Card, turn: HandChoice) -> bool:
    return bool(turn.led) or card in RED


def fights_for_hearts(card: Card, turn: HandChoice) -> bool:
    if turn.led and turn.led.suit == "H":
        return turn.beats(card, turn.led)
    return not turn.led or card.rank == turn.hand[0].rank


def spares_small_cards(card: Card, turn: HandChoice) -> bool:
    return not (turn.led and turn.led.rank < 9) or card.rank == turn.hand[0].rank


def leads_black(card: Card, turn: HandChoice) -> bool:
    return bool(turn.led) or card not in RED


def saves_the_highest(card: Card, turn: HandChoice) -> bool:
    return not turn.led or turn.beats(turn.hand[-1], card)


def never_wins_narrowly(card: Card, turn: HandChoice) -> bool:
    return not turn.led or card.rank - turn.led.rank not in (1, 2)
