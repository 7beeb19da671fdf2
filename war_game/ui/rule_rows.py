"""How each rule option appears in the menu."""

from typing import NamedTuple

from war_game.rules.options import VALUES
from war_game.ui.words import plural


class Option(NamedTuple):
    label: str
    hint: str
    values: dict[object, str] | None = None  # None for a switch
    lesson: str = ""  # if not the one of the same name
    idle: str = ""  # the hint when the other options leave this one no effect


OPTIONS = {
    "players": Option("Players", "", {count: str(count) for count in VALUES["players"]}, "seats"),
    "face_down": Option(
        "Cards down in a war",
        "More cards at stake make a shorter game",
        {count: str(count) for count in VALUES["face_down"]},
    ),
    "automatic_war": Option(
        "Automatic War", "Any two starts a war", idle="No effect: this deck has no twos"
    ),
    "peace": Option("Peace", "The lowest card wins"),
    "prisoners": Option("Prisoners of War", "Keep a captured card and choose when to play it"),
    "underdog": Option(
        "Underdog",
        "A face-down Jack steals a lost war",
        idle="No effect without Jacks and cards down",
    ),
    "battle_limit": Option(
        "Battle limit",
        "Stop after so many battles: the most cards win",
        {None: "None"} | {n: str(n) for n in (10, 20, 30, 40, 60, 90, 120, 200, 300, 500)},
        "ending",
    ),
    "deck": Option(
        "Deck",
        "Which cards are in the game",
        {
            "standard": "Standard",
            "jokers": "With jokers",
            "short": "7 to Ace",
            "numbers": "2 to 10",
        },
    ),
    "short_war": Option(
        "Running short",
        "What happens if you run out of cards in a war",
        {"last_card": "Last card stands", "lose": "You lose"},
    ),
    "war_on": Option(
        "War on",
        "Whether a tie below the best card counts",
        {"best_tie": "Best tie", "any_tie": "Any tie"},
        idle="No effect with two players",
    ),
    "pickup": Option(
        "Pick up",
        "The order in which won cards go under the pile",
        {"shuffled": "Shuffled", "winner_first": "Winner’s first"},
    ),
    "until_first_out": Option(
        "Stop when someone is out",
        "So that nobody sits and watches",
        lesson="ending",
        idle="No effect with two players",
    ),
    "wars_to_win": Option(
        "Wars to win",
        "The first to win so many wars wins the game",
        {None: "Off"} | {n: plural(n, "war") for n in (1, 2, 3, 5, 7, 10, 15, 20)},
        "ending",
    ),
}
