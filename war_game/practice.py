"""Picks the deal number for a game of Numbers, so that what a child missed comes back.

Nothing is stacked: the deal is an ordinary one, the best of a few hundred. So the rules and the
saved games know nothing of this. docs/numbers.md has the figures.
"""

from collections import Counter
from collections.abc import Iterable
from random import Random

from war_game.learner import Grasp, Learner
from war_game.players import Family
from war_game.quiz import fact_for
from war_game.rules import Game
from war_game.setup import Setup, random_deal

DEALS = 450  # how many are looked at


def practice_deal(setup: Setup, family: Family, rng: Random) -> int:
    """A deal number that suits what each child knows, and favours no seat.

    The first deal that is drawn says who is to win, and only deals with that winner will do. Or
    else a child who missed the high numbers would be dealt them, and win for it.
    """
    games = {deal: Game(setup.rules, deal) for deal in (random_deal(rng) for _ in range(DEALS))}
    children = [(seat, family.learner(setup.players[seat])) for seat in setup.learners]

    def suitability(deal: int) -> int:
        # In Numbers everybody turns up every card in turn, so the piles are the game's flips.
        piles = ([card.rank for card in seat.pile] for seat in games[deal].table.seats)
        flips = list(zip(*piles, strict=True))
        return sum(
            worth(setup, seat, learner, flips[turn :: len(children)])
            for turn, (seat, learner) in enumerate(children)
        )

    def winner(deal: int) -> int | None:
        outcome = games[deal].play_out()
        return outcome and outcome.winner

    best_first = sorted(games, key=suitability, reverse=True)
    fair = winner(next(iter(games)))
    return next(deal for deal in best_first if winner(deal) == fair)


def worth(setup: Setup, seat: int, learner: Learner, flips: Iterable[tuple[int, ...]]) -> int:
    """How well the questions about these flips suit one child.

    Up to half should be facts that she has missed or is shaky on. The rest should be as much new as
    known, since it is the easy ones that keep her going.
    """
    topic = setup.players[seat].learning
    assert topic
    asked = [fact_for(topic, flip[seat], [*flip[:seat], *flip[seat + 1 :]]) for flip in flips]
    grasps: Counter[Grasp] = Counter(map(learner.grasp, set(asked)))
    half, quarter = -(-len(asked) // 2), -(-len(asked) // 4)
    missed = min(grasps["missed"], half)
    shaky = min(grasps["shaky"], half - missed)
    mixed = min(grasps["unasked"], quarter) + min(grasps["known"], quarter)
    return 16 * missed + 5 * shaky + 2 * mixed + grasps.total()  # the total favours no repeats
