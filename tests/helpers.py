"""Set-ups, and deals in which something particular happens."""

import time
from pathlib import Path
from unittest.mock import patch

from war_game.family.players import ANIMALS, COURT, Player, rival
from war_game.games.setup import Setup
from war_game.play.advice import advice
from war_game.play.match import Match
from war_game.rules import Game, Rules, card
from war_game.rules.game import LoggedGame
from war_game.rules.state import State
from war_game.storage.store import Store

FIXTURES = Path(__file__).parent / "fixtures"
EASY = "AS KS QS JS 10S 9S 8S", "2D 3D 4D 5D 6D 7D 2H"  # the first seat wins every battle
# A saved game of three players without shuffling, which would go on for 700,000 battles.
LONG_GAME = {"version": 1, "id": "long", "deal": 101, "chosen": False, "stopped": False} | {
    "setup": {"rules": {"players": 3, "pickup": "winner_first"}},
    "battles": 50_000,
    "actions": 50_260,
    "choices": [],
}


def seated(people=1, names=("",) * 4, level="normal", minutes=None, **options):
    """Fox, Owl, Bear and Cat, and then The Archer, The Minstrel, The Herald and The Knight."""
    family = [Player(face, face, name) for face, name in zip(ANIMALS[:people], names, strict=False)]
    players = (*family, *(rival(face, level) for face in COURT))
    return Setup(Rules(**options), players, minutes)


def deal_where(setup, happens):
    """The first deal number with a step like this in its first battle."""
    for deal in range(100_000):
        game = Game(setup.rules, deal)
        while game.decision and not game.battles:
            if any(happens(step) for step in game.play(game.decision.actions[0])):
                return deal
    raise LookupError("no such deal")


def a_war(step):
    return step.table.war_round > 0


def won_outright_by(seat):
    return lambda step: (
        type(step.event).__name__ == "Won" and step.event.seat == seat and not a_war(step)
    )


def start(robot, setup, happens):
    robot.deal(setup, deal_where(setup, happens))
    robot.settle()
    return robot.table.match


def stacked(robot, *piles, **details):
    """A game from these piles, top card first, at its first flip. Won cards are not shuffled.

    Any clock has been started, though nobody has moved.
    """
    details = {"players": len(piles), "pickup": "winner_first"} | details
    cards = [map(card, pile.split()) for pile in piles]
    with patch(
        "war_game.rules.game.State", lambda rules, *dealt: State(rules, cards, (), dealt[-1])
    ):
        robot.deal(seated(**details), 0)
    robot.settle()
    robot.table.match.pass_time(1e-6)
    return robot.table.match


def play(robot, *keys):
    """Press each key, and wait for the table."""
    for key in keys:
        robot.press(key)
        robot.settle()


def played(setup, deal, actions=None, **details):
    """A match in which Normal has made so many moves, or all of them."""
    match = Match(setup, deal, **details)
    while match.game.decision and match.actions != actions:
        match.play(advice(match, "normal"))
    return match


def reopened(home):
    """The store, once it has replayed any saved games, with the latest in hand."""
    store = Store(home)
    store.catch_up(seconds=60)
    for latest in store._open_games[:1]:  # even a deal that nobody has touched
        store.resume(latest)
    return store


def replayed(match):
    """The same actions, through the rules alone."""
    rules, choices = match.setup.rules, iter(match.choices)
    game = LoggedGame(rules, match.deal, leader=match.deal % rules.players)
    for _ in range(match.actions):
        game.play("flip" if game.decision.seat is None else next(choices))
    return game


def eventually(check, patience=30):
    """For another process or thread. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + patience
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def restarted(robot):
    """The store that a new start would find, once the robot's has been written."""
    robot.app.store.refresh_history()
    return reopened(robot.home)
