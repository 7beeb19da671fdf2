"""Every phrase that the narrator can be asked to say, for `voice.py` to record."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import get_args

from war_game.family.players import ANIMALS, COURT, RARE, Player
from war_game.games.presets import PRESETS
from war_game.numbers.game import TURNS
from war_game.numbers.steps import STEPS, facts_up_to
from war_game.rules import Rules, events
from war_game.rules.cards import ACE, ALL_CARDS, JOKER
from war_game.ui.device.narrator import recording_path
from war_game.ui.numbers import words
from war_game.ui.words import captions, setups, spoken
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
    *("For parents", "Clear records", "Keep them", "Deal again", "Usual keys"),
    *("Hold to clear", "Hold to remove", "Grown-up", "Your prizes", "You win!"),
    *("Tap your face", "Tap Play to begin", "Which one can you do?", "A new badge!"),
    *("A right answer wins the cards", "A new prize! Tap it to use it"),
    *("Let’s count together", "Here it is!"),
)
NUMBERS = range(1, JOKER + 1)  # the numbers that a card can count as


def lines() -> Iterator[Line]:
    """Lines that between them hold every phrase that the narrator can say."""
    yield *map(_, LABELS), pgettext("verb", "Deal")
    yield from map(spoken.fixed, get_args(spoken.FixedLine))
    yield from map(spoken.war, range(1, 5))
    yield from map(setups.game, ["numbers", *PRESETS, "court", "ours"])
    yield from players()
    yield from cards()
    yield from questions()


def players() -> Iterator[Line]:
    yield spoken.face_names([*ANIMALS, *RARE, *COURT])
    yield from map(spoken.turn, [*ANIMALS, *RARE, None])
    yield from (spoken.result([Player(face=face)], 0) for face in (*ANIMALS, *RARE, *COURT))
    yield spoken.result([], None)
    yield spoken.crown("fox")
    yield from (words.stars("fox", count) for count in range(max(TURNS.values()) + 2))


def cards() -> Iterator[Line]:
    one_of_each = {card.rank: card for card in ALL_CARDS}.values()
    yield from map(spoken.best_card_taken, one_of_each)
    for card, other in permutations(one_of_each, 2):
        yield spoken.verdict(events.Won(0, "low_card", card, (other,)))
        yield spoken.verdict(events.Won(0, "high_card", card, (other, other)))
        # An ace may be low, so any card can beat it.
        if card.rank > other.rank or other.rank == ACE:
            yield spoken.verdict(events.Won(0, "high_card", card, (other,)))
        for values in ((2, 1), (3, 2, 1)):
            yield spoken.verdict(events.Won(0, "high_card", card, (other,), values))
            yield spoken.verdict(events.Won(0, "low_card", card, (other,), values))


def questions() -> Iterator[Line]:
    for peace in (False, True):
        yield captions.goal(Rules(peace=peace)), captions.goal(Rules(peace=peace, turn_up="sum"))
    yield tuple(words.praise(variety, misses) for variety in range(10) for misses in (0, 1))
    yield words.takes_them("fox")
    for fact in facts_up_to(len(STEPS) - 1):
        yield words.asked(fact) + words.solution(fact)
    # What two cards come to in War, and the answers to choose from, up to two from the right one.
    yield tuple(str(total) for total in range(2 * JOKER + 1))
    yield tuple(str(one * other) for one, other in product(NUMBERS, NUMBERS))


def phrases() -> list[str]:
    """Every phrase to record in the current language, once each."""
    return list({recording_path(phrase): phrase for line in lines() for phrase in line}.values())
