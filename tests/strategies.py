"""Random rules and random play, for property tests."""

from hypothesis import strategies as st

from war_game.rules import Rules
from war_game.rules.options import ALLOWED_VALUES

any_rules = st.builds(
    Rules,
    **{option: st.sampled_from(values) for option, values in ALLOWED_VALUES.items()},
    battle_limit=st.none() | st.integers(1, 60),
    wars_to_win=st.none() | st.integers(1, 5),
)
deals = st.integers(0, 999_999_999)


def at_random(rng):
    return lambda game: rng.choice(game.decision.actions)
