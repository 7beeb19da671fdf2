"""The ready-made games. Each entry in PRESETS gets a tile on the "Choose a game" screen."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from war_game.assets import N_
from war_game.rules import Rules
from war_game.rules.options import always_inactive

Minutes = Literal[3, 5, 10, 15]


class Preset(NamedTuple):
    """A ready-made game. The picture on its tile is `assets/pictures/game-ID.svg`."""

    name: str  # the name and the note are in English; the screens translate them
    note: str
    rules: Rules
    minutes: Minutes | None = None
    for_four: Rules | None = None  # the rules for four players, if `rules` do not suit four

    def rules_for(self, players: int) -> Rules:
        return replace((players == 4 and self.for_four) or self.rules, players=players)


CHAOS = Rules(deck="jokers", face_down=3, automatic_war=True, underdog=True)
PRESETS = {  # by the id that set-ups and the data files use
    "classic": Preset(N_("Classic"), N_("Win every card"), Rules()),
    "chaos": Preset(
        N_("Chaos"),
        N_("Wars all the time"),
        CHAOS,
        minutes=5,
        # With three cards face down, one deal in three puts somebody out within five battles.
        for_four=replace(CHAOS, face_down=1, tied_only=True),
    ),
    "strategy": Preset(
        N_("Strategy"),
        N_("Pick from three; red cards score"),
        Rules(turn_up="from_hand", one_pass=True, even_deal=True, red_scores=True),
    ),
}


@lru_cache
def preset_with(rules: Rules) -> str:
    """The id of the ready-made game that has these rules, or else "ours"."""
    keys = {rules_key(preset.rules_for(rules.players)): id for id, preset in PRESETS.items()}
    return keys.get(rules_key(rules), "ours")


@lru_cache
def rules_key(rules: Rules) -> Rules:
    """A key for comparing rules, which ignores the players and any option that has no effect."""
    usual = {option: getattr(Rules(), option) for option in always_inactive(rules)}
    return replace(rules, players=2, **usual)
