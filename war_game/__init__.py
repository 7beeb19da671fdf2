"""The card game War. Programs may rely on `war_game.rules` and `war_game.computer.choose`."""

__version__ = "1.0.0"
