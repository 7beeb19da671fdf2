"""What the narrator says. It is only in English, because every phrase is a recording.

Labels and questions are read out as they are written on the screen. Everything else that is said is
here, and `tools/phrases.py` lists both kinds for recording.
"""

from collections.abc import Iterable, Sequence

from war_game.learner import Fact, Topic
from war_game.players import Face, Player
from war_game.rules import Card, Rules, events
from war_game.rules.cards import JACK
from war_game.ui.words import faces, terms
from war_game.ui.words.language import english

Line = tuple[str, ...]  # phrases, to be said one after another

OPERATORS: dict[Topic, str] = {"sum": "plus", "difference": "take away", "product": "times"}
WARS = "War!", "Double war!", "Triple war!", "Another war!"

BACK = ("Back",)
RENAME = ("Change the name",)
NEXT_PAGE = ("Next page",)
SAME = ("They are the same",)
TAP_YOUR_PILE = ("Tap your pile of cards",)
PICK_A_CARD = ("Pick a card",)
CHANT = ("I declare war!",)
STEAL = ("A Jack steals it!",)
LAST_CARD = ("Last card!",)
SAVED = ("Saved by the last card!",)
KNOCK_OUT = ("Knockout!",)
LAST_BATTLE = ("Last battle!",)


def rank(card: Card) -> str:
    return english(terms.rank(card).bare) if card.rank >= JACK else str(card.rank)


def named(portraits: Iterable[Face]) -> Line:
    """A line that names these portraits.

    It stands in for people's names, which have no recording.
    """
    return tuple(map(faces.name, portraits))


def turn(face: Face | None) -> Line:
    """A line that calls on a person by their portrait.

    `face` is None if only one person is playing.
    """
    return (f"Your turn, {english(faces.name(face))}" if face else "Your turn",)


def how_to_say_who_wins(rules: Rules) -> Line:
    card = "Tap the lowest card" if rules.peace else "Tap the highest card"
    return card, "If they are the same, tap the equals sign"


def problem(fact: Fact) -> Line:
    """A line that reads out a sum, such as "7 plus 3".

    Sums of numbers from two to ten are recorded whole. The rarer ones are pieced together from a
    phrase for each number and one for the operator.
    """
    (greater, less), operator = fact.numbers, OPERATORS[fact.topic]
    pieces = str(greater), operator, str(less)
    return (" ".join(pieces),) if less > 1 and greater < JACK else pieces


def solution(fact: Fact, answer: int) -> Line:
    return *problem(fact), "equals", str(answer)


def verdict(won: events.Won) -> Line:
    """A line that says why the battle was won. It is empty if nobody was left to beat."""
    low = won.reason == "low_card"
    if not won.beaten:
        return ()
    if len(won.values) == 2:
        return str(won.values[0]), "is less than" if low else "is more than", str(won.values[1])
    if won.values:
        return str(won.values[0]), "is the least" if low else "is the most"
    if low or len(won.beaten) > 1:
        return (f"{rank(won.card)} is {'lowest' if low else 'highest'}",)
    return (f"{rank(won.card)} beats {rank(won.beaten[0])}",)


def war(war_round: int) -> Line:
    return (WARS[min(war_round, len(WARS)) - 1],)


def singled_out(card: Card) -> Line:
    return (f"{rank(card)} captured!",)


def crown(face: Face) -> Line:
    return "A crown for", faces.name(face)


def stars(face: Face, count: int) -> Line:
    return faces.name(face), str(count), "star" if count == 1 else "stars"


def result(players: Sequence[Player], winner: int | None) -> Line:
    if winner is None:
        return ("It’s a draw",)
    return (f"{english(faces.name(players[winner].face))} wins!",)
