"""Every phrase that the narrator can be asked to say, for `voice.py` to record."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, permutations, product
from typing import get_args

from war_game.learner import TOPICS, Fact
from war_game.players import ANIMALS, COURT, RARE, Player
from war_game.rules import Rules, events
from war_game.rules.cards import ACE, ALL_CARDS, JOKER
from war_game.setup import PRESETS
from war_game.ui.device.narrator import clip
from war_game.ui.words import asking, captions, setups, spoken
from war_game.ui.words.language import _, pgettext
from war_game.ui.words.spoken import Line

# The buttons' labels and the menus' questions, in English. A test that visits every screen finds
# any that is missing.
LABELS = (
    *("Play", "Continue", "Choose a game", "How to play", "Records", "Options", "Quit"),
    *("Who’s playing?", "Add a player", "Rules and variants", "Challenge", "Back to Classic"),
    *("Who sits here?", "Nobody", "Profile", "Change the name", "Remove", "Keep"),
    *("You have an unfinished game", "Start anew", "Cancel", "Space", "Erase", "Done"),
    *("Pause", "Hint", "Autoplay", "Choose for me", "Next war", "Skip to end", "Slower", "Faster"),
    *("Say it again", "Resume", "Finish now", "Finish after this battle", "Play on to the end"),
    *(
        "Keep playing",
        "Finish",
        "Resign",
        "Title screen",
        "Again",
        "Chart and figures",
        "Same deal again",
    ),
    *("Prize won", "Children", "Clear records", "Keep them", "Deal again", "Usual keys"),
    *("Hold to clear", "Hold to remove", "Ready for more?", "Try an easier one?"),
)
NUMBERS = range(1, JOKER + 1)  # the numbers that a card can count as


def lines() -> Iterator[Line]:
    """Lines that between them hold every phrase that the narrator can say."""
    yield *map(_, LABELS), pgettext("verb", "Deal")
    yield from map(spoken.call, get_args(spoken.Call))
    yield from map(spoken.war, range(1, 5))
    yield from map(setups.game, [*PRESETS, "court", None])
    yield tuple(map(setups.learning, [*TOPICS, None]))
    yield from players()
    yield from cards()
    yield from quizzes()


def players() -> Iterator[Line]:
    yield spoken.named([*ANIMALS, *RARE, *COURT])
    yield from map(spoken.turn, [*ANIMALS, *RARE, None])
    yield from (spoken.result([Player(face=face)], 0) for face in (*ANIMALS, *RARE, *COURT))
    yield spoken.result([], None)
    yield spoken.crown("fox")
    yield from (spoken.stars("fox", count) for count in range(spoken.MOST_STARS + 2))


def cards() -> Iterator[Line]:
    one_of_each = {card.rank: card for card in ALL_CARDS}.values()
    yield from map(spoken.singled_out, one_of_each)
    for card, other in permutations(one_of_each, 2):
        yield spoken.verdict(events.Won(0, "low_card", card, (other,)))
        yield spoken.verdict(events.Won(0, "high_card", card, (other, other)))
        # An ace may be low, so any card can beat it.
        if card.rank > other.rank or other.rank == ACE:
            yield spoken.verdict(events.Won(0, "high_card", card, (other,)))
        for values in ((2, 1), (3, 2, 1)):
            yield spoken.verdict(events.Won(0, "high_card", card, (other,), values))
            yield spoken.verdict(events.Won(0, "low_card", card, (other,), values))


def quizzes() -> Iterator[Line]:
    for peace in (False, True):
        yield captions.goal(Rules(peace=peace)), captions.goal(Rules(peace=peace, turn_up="sum"))
        yield spoken.how_to_say_who_wins(Rules(peace=peace))
    yield asking.who_wins(""), *map(asking.encouragement, (1, 2))
    yield tuple(asking.praise(stars, shown) for stars in range(10) for shown in (False, True))
    for topic in TOPICS[1:]:
        yield (asking.how_many("", topic),)
        for less, greater in combinations_with_replacement(NUMBERS, 2):
            yield spoken.solution(Fact(topic, (greater, less)), 0)
    # The answers to choose from are up to two places from the right one.
    yield tuple(str(total) for total in range(2 * JOKER + 3))
    yield tuple(str(one * other) for one, other in product(NUMBERS, range(JOKER + 3)))


def phrases() -> list[str]:
    """Every phrase to record in the current language, once each."""
    return list({clip(phrase): phrase for line in lines() for phrase in line}.values())
