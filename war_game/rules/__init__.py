"""The rules of War as an engine that uses no clock, file or screen.

Start with `Game`. docs/rules.md gives the same rules in words.
"""

from war_game.rules.cards import Card, card
from war_game.rules.decisions import Action, Decision
from war_game.rules.ending import Outcome
from war_game.rules.events import Step
from war_game.rules.game import Game
from war_game.rules.options import Rules
from war_game.rules.table import Seat, Table
from war_game.rules.view import View

__all__ = [
    "Action",
    "Card",
    "Decision",
    "Game",
    "Outcome",
    "Rules",
    "Seat",
    "Step",
    "Table",
    "View",
    "card",
]
