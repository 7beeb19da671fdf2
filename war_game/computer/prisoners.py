"""How the Easy, Normal and Hard computer players take prisoners, and when they play them."""

from math import fsum
from random import Random

from war_game.computer.worth import battles_left, mean_strength, ranks_above
from war_game.rules import Action, Game, Rules, View
from war_game.rules.decisions import EVERYONE_FLIPS, PASS, PILE, PRISONER, TAKEN
from war_game.rules.game import state_of
from war_game.rules.options import has_won_piles

GOOD_RANKS = 2  # Normal takes a prisoner only from this many of the best ranks
FEW_CARDS = 12  # Normal plays its prisoner once no opponent has more cards than this

# What a card adds to the chance of winning, from the best rank down. The best rank changes hands
# only in a war, so it outweighs all the rest. Whole numbers keep the sums the same in every version
# of Python.
WORTH = (320, 95, 48, 24, 13, 7, 4, 2, 1, 1, 1, 1, 1, 1, 1)
MAX_SAMPLES = 24  # the most orders of the unknown cards that Hard tries
GIVE_UP_RATIO = 5  # Hard stops trying once fewer than one order in this many favours the prisoner
# Hard plays two battles ahead and then four more, and values its cards after each stretch. So the
# first two battles count double.
LOOK_AHEAD = (2, 4)
KEEPING_WORTH = 8  # the worth of keeping a prisoner for a later battle
WAR_WORTH = 400  # the worth of one more war won, when the game is a race for wars
# These weights are for a game that the most cards will win: the worth of each card, the worth of
# each rank above average, and the share of WORTH that still applies. The last two fade to nothing
# over the last FADE_BATTLES.
CARD_WORTH, RANK_WORTH, WORTH_SHARE, FADE_BATTLES = 20, 4, 0.3, 60


def easy(rules: Rules, actions: tuple[Action, ...], rng: Random) -> Action:
    """Easy's choice: take a card of the six best ranks, which is usually a nine or better.

    Easy plays its prisoner at random, one time in three, even against a better prisoner.
    """
    if PILE in actions:
        return PRISONER if rng.random() < 1 / 3 else PILE
    return take_best(rules, actions, top=6)


def normal(game: Game) -> Action:
    """Normal's choice: keep a card of the best ranks, usually a king or an ace, out of danger.

    A card in a pile may be lost face down in a war, and a prisoner is safe from that. So Normal
    gives its prisoner up only for a better one, and plays it only to beat a prisoner that is being
    played, or to finish off opponents who have few cards. If the most cards will win, Normal plays
    its prisoner at once, because waiting wastes it. It holds back if another's is better.
    """
    assert game.decision
    seat, actions = game.decision
    if seat is None:
        return actions[0]
    seats, better_ranks = state_of(game).players, ranks_above(game.rules)
    held = {other: better_ranks[s.prisoner] for other, s in enumerate(seats) if s.prisoner}
    mine = held.pop(seat, GOOD_RANKS)
    if PASS in actions:
        return take_best(game.rules, actions, top=min(mine, GOOD_RANKS))
    if any(theirs < mine for theirs in held.values()):
        return PILE
    ambush = any(seats[other].said_prisoner and mine < held[other] for other in held)
    finishing = all(other.cards <= FEW_CARDS for other in seats if other.seat != seat)
    is_urgent = finishing or most_cards_win(game.rules)
    return PRISONER if ambush or (mine < GOOD_RANKS and is_urgent) else PILE


def hard(view: View, seat: int, actions: tuple[Action, ...], rng: Random) -> Action:
    """Hard's choice: always take the best card on offer.

    Hard remembers every card, and plays its prisoner when that makes the next few battles go
    better, on average, in games that it imagines.
    """
    if PASS in actions:
        # Even a poor prisoner is worth taking: it leaves one card fewer to be shuffled in the pot,
        # so Hard knows better where each card lies.
        return take_best(view.rules, actions)
    pile, prisoner = view_after(view, PILE, rng), view_after(view, PRISONER, rng)
    keeping = 0 if most_cards_win(view.rules) else KEEPING_WORTH
    gains: list[float] = []
    for sample in range(1, MAX_SAMPLES + 1):
        seed = rng.random()  # both choices meet the same cards, so that luck cancels out
        gains.append(future_worth(prisoner, seat, seed) - future_worth(pile, seat, seed) - keeping)
        if sum(gain > 0 for gain in gains) < sample // GIVE_UP_RATIO:
            return PILE
    return PRISONER if fsum(gains) > 0 else PILE


def view_after(view: View, action: Action, rng: Random) -> View:
    """The view at the flip, if the seats still to choose answer `action` as Normal would."""
    game = Game.imagine(view, rng)
    game.play(action)
    while game.decision != EVERYONE_FLIPS:
        game.play(normal(game))
    return game.view()


def future_worth(view: View, seat: int, seed: float) -> float:
    """What the seat's position is worth over the next few battles of one imagined game."""
    game, total = Game.imagine(view, Random(seed)), 0.0
    for battles in LOOK_AHEAD:
        game.play_out(battles=battles)
        total += position_worth(game, seat)
    return total


def position_worth(game: Game, seat: int) -> float:
    """What the seat's position is worth.

    Good cards matter while there is time to use them. Near the end, all that matters is what
    decides the game: the number of cards, or of wars won.
    """
    state, rules = state_of(game), game.rules
    me, better_ranks = state.players[seat], ranks_above(rules)
    held = [*me.pile, *filter(None, [me.prisoner])]
    worth: float = sum([WORTH[better_ranks[card]] for card in held])
    if most_cards_win(rules):
        ranks = sum([state.strengths[card] for card in held]) - mean_strength(rules) * len(held)
        fade = min(battles_left(state), FADE_BATTLES) / FADE_BATTLES
        worth = CARD_WORTH * me.score + fade * (RANK_WORTH * ranks + WORTH_SHARE * worth)
    if rules.wars_to_win:
        their_wars = max(other.wars for other in state.players if other is not me)
        worth += WAR_WORTH * (me.wars - their_wars)
    return worth


def most_cards_win(rules: Rules) -> bool:
    """Whether the game is likely to end before anybody has won all the cards."""
    return bool(rules.battle_limit or has_won_piles(rules))


def take_best(rules: Rules, actions: tuple[Action, ...], top: int = len(WORTH)) -> Action:
    """The action that takes the best card on offer if it is of the `top` best ranks, else PASS."""
    better_ranks, choice = ranks_above(rules), PASS
    for action in actions[1:]:
        if better_ranks[TAKEN[action]] < top:
            choice, top = action, better_ranks[TAKEN[action]]
    return choice
