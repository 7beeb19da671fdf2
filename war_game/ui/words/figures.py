"""Labels with a number in them."""

import math

from war_game.ui.words.language import _, in_digits, ngettext

MINUTE, HOUR = 60, 3600


def battle(number: int, limit: int | None = None) -> str:
    if limit is None:
        return _("Battle {number}", number=in_digits(number))
    if number > limit:
        return _("Tie-break")
    return _("Battle {number} of {limit}", number=in_digits(number), limit=limit)


def progress(battles: int, seconds_left: float | None) -> str:
    """How far an unfinished game has got."""
    if seconds_left:
        return time_left(seconds_left)
    played = ngettext("{count} battle played", "{count} battles played", battles)
    return played if battles else battle(1)


def round_number(number: int) -> str:
    return _("Round {number}", number=number)


def deal(number: int) -> str:
    return _("Deal {number}", number=number)


def wars_won(won: int, goal: int) -> str:
    return ngettext("{won} of {count} war", "{won} of {count} wars", goal, won=won)


def usual_length(shortest: float, longest: float) -> str:
    """How long a game usually takes, from two times in seconds. Either may be infinite."""
    if longest < MINUTE:
        return _("Usually under a minute")
    if shortest > 2 * HOUR:
        return _("Usually many hours")
    low = max(1, round(shortest / MINUTE))
    if longest > 3 * HOUR:
        return ngettext("From {count} minute to hours", "From {count} minutes to hours", low)
    high = round(longest / MINUTE)
    if low == high:
        return ngettext("Usually about {count} minute", "Usually about {count} minutes", low)
    return ngettext(
        "Usually {low} to {count} minute", "Usually {low} to {count} minutes", high, low=low
    )


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), MINUTE)
    return f"{minutes}:{rest:02}"


def time_left(seconds: float) -> str:
    return _("{time} left", time=clock_time(seconds))


def cards_to_go(cards: int) -> str:
    return ngettext("{count} card to go", "{count} cards to go", cards)
