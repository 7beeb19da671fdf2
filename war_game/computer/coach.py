"""Hints for a choice from a hand, and the ways in which playing a card could turn out."""

from random import Random
from typing import Literal, NamedTuple

from war_game.computer.evaluator import allowed_answers, appraise, war_chance
from war_game.computer.hands import Habit, allowed_cards, current_turn
from war_game.rules import Action, Card, View
from war_game.rules.decisions import FLIP, PLAY, PLAYED
from war_game.rules.game import SearchGame, state_of
from war_game.rules.options import points

BattleResult = Literal["wins", "war", "loses"]


class Hint(NamedTuple):
    """The best card, and how the battle goes if the others answer it as the evaluator expects."""

    card: Card
    answers: tuple[Card, ...]  # the cards expected from the seats still to play, in order
    forced: bool  # whether the opponent's hand and habit allow no other answer
    winner: int | None  # the seat that wins the battle; None if there is a war
    points: int  # the points that the played cards are worth
    war_chance: float | None  # the chance of winning that war, if it is known
    certain: bool  # whether the best play from here wins the game, however the cards fall
    hopeless: bool  # whether every card loses the game, against the best answers


def hint(view: View, habit: Habit | None = None) -> Hint:
    """A hint for the pending choice from a hand, against a rival who may have a habit."""
    assert view.decision and view.decision.seat is not None
    appraisal, seat = appraise(view, habit), view.decision.seat
    card, game = PLAYED[appraisal.best], SearchGame.imagine(view, Random(0))
    for action in appraisal.best, *appraisal.answers[appraisal.best]:
        game.play_unwatched(action)
    players = state_of(game).clockwise(view.leader)
    played = {player.seat: player.said or player.hand[0] for player in players if player.hand}
    answers = tuple(played.values())[list(played).index(seat) + 1 :]
    forced = len(view.seats) == 2 and list(answers) == allowed_answers(view, card, habit)
    winner = winner_of_flip(game)
    return Hint(
        card,
        answers,
        forced,
        winner,
        points(view.rules, played.values()),
        war_chance(view, card) if winner is None else None,
        certain=appraisal.chances[appraisal.best] == 1,
        hopeless=appraisal.chances[appraisal.best] == 0,
    )


def possible_results(view: View, card: Card, habit: Habit | None = None) -> set[BattleResult]:
    """Every way that the battle could go after this card, if the others keep to the habit."""
    assert view.decision
    seat = view.decision.seat

    def after(before: SearchGame, action: Action) -> set[BattleResult]:
        game = before.branch()
        game.play_unwatched(action)
        if game.decision and game.decision.seat is not None:
            answers = allowed_cards(habit, current_turn(game))
            return set().union(*(after(game, PLAY[answer]) for answer in answers))
        winner = winner_of_flip(game)
        return {"war" if winner is None else "wins" if winner == seat else "loses"}

    return after(SearchGame.imagine(view, Random(0)), PLAY[card])


def winner_of_flip(game: SearchGame) -> int | None:
    """Flip the cards that have been chosen. Returns who wins with them, or None for a war."""
    game.play_unwatched(FLIP)
    state = state_of(game)
    return None if state.war_round else state.leader
