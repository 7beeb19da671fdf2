"""The wording of each rule option: its row in the menu, its lesson and its name in a summary.

An option is in one of four groups, and the rules pages show each group in its own order.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from war_game.rules import Rules
from war_game.rules.options import ALLOWED_VALUES, always_inactive, has_pairs, inactive_options
from war_game.ui.words import lessons
from war_game.ui.words.language import _, ngettext, once_per_language, pgettext
from war_game.ui.words.lessons import Lesson
from war_game.ui.words.terms import battles, capitalised, spelled


class Option(NamedTuple):
    """All the wording for one field of `Rules`."""

    field: str  # the name of the field in `Rules`
    label: str
    hint: str
    lesson: Lesson
    # The values that the menu offers, each with its name. None for an on/off switch.
    values: Mapping[Any, str] | None = None
    # Gives the name of the chosen value in a summary of the rules. None where the label will do.
    summary: Callable[[Any], str] | None = None
    idle: str = ""  # the hint to show when the other options leave this one with no effect


@once_per_language
def options() -> dict[str, Option]:
    """Every option by field name, in the order of `Rules`, which summaries follow."""
    by_field = {
        option.field: option for option in (*basics(), *variants(), *endings(), *more_rules())
    }
    return {field.name: by_field[field.name] for field in fields(Rules)}


def in_force(rules: Rules, at_any_table: bool = False) -> dict[str, str]:
    """A name for each way in which these rules differ from the classic game, by field name.

    The number of players is left out, and so is any option that has no effect. With `at_any_table`,
    an option is left out only if it has no effect for any number of players.
    """
    classic = Rules(players=rules.players)
    idle = always_inactive(rules) if at_any_table else inactive_options(rules)
    return {
        field: option.summary(value) if option.summary else option.label
        for field, option in options().items()
        if (value := getattr(rules, field)) != getattr(classic, field) and field not in idle
    }


def names_of(group: Iterable[Option], rules: Rules) -> list[str]:
    """The names of those of a group's options that are in force."""
    names = in_force(rules)
    return [names[option.field] for option in group if option.field in names]


def lesson(rules: Rules, field: str) -> Lesson:
    """The lesson that explains an option as it is set. Turning up two cards has its own lesson."""
    return lessons.sums() if field == "turn_up" and has_pairs(rules) else options()[field].lesson


def basics() -> Iterator[Option]:
    yield Option(
        "players",
        _("Players"),
        "",
        Lesson(
            _("Two to four, at one screen"),
            _(
                "Each person flips with their own key, pile or gamepad. A rival’s level "
                "matters only with hands or prisoners, where there is something to decide."
            ),
            "JH | QS | KD",
        ),
        values={count: str(count) for count in ALLOWED_VALUES["players"]},
    )
    yield Option(
        "face_down",
        _("Cards down"),
        "",
        Lesson(
            _("Multi-Card Wars"),
            _(
                "Lay up to five cards face down in each round of a war. Three is the usual other "
                "choice. Bigger wars make a shorter game."
            ),
            "7H- # # # KD*",
        ),
        values={count: str(count) for count in ALLOWED_VALUES["face_down"]},
        summary=lambda down: capitalised(
            _("{count} down", count=spelled(down)) if down else _("None down")
        ),
    )
    yield Option(
        "aces_low",
        _("Aces"),
        "",
        Lesson(
            _("Aces high or low"),
            _("A high Ace ranks above a King. A low Ace counts as one, and ranks below a two."),
            "AS 2D | KC AH",
        ),
        values={False: _("High"), True: _("Low")},
        summary=lambda low: _("Aces low"),
        idle=_("No effect: this deck has no Aces"),
    )
    yield Option(
        "short_war",
        _("Running short"),
        "",
        Lesson(
            _("Running short in a war"),
            _(
                "Last card: you keep your last card to turn up, and it stands for the rest of the "
                "war. Lose: if you can’t lay the next card, you drop out."
            ),
            "7H- KD* | 7S- # QC",
        ),
        values={"last_card": _("Last card stands"), "lose": _("You lose")},
        summary=lambda lose: _("Running short loses"),
    )


def variants() -> Iterator[Option]:
    yield Option(
        "automatic_war",
        _("Automatic War"),
        _("Any two starts a war"),
        Lesson(
            _("A two starts a war"),
            _(
                "Whenever a two is turned up there is a war, even against an Ace, and even in the "
                "middle of another war."
            ),
            "2H* | AS",
        ),
        idle=_("No effect: this deck has no twos"),
    )
    yield Option(
        "peace",
        _("Peace"),
        _("The lowest card wins"),
        Lesson(
            _("The lowest card wins"),
            _(
                "Everything is upside down: a two is the best card and an Ace the worst. Ties are "
                "still wars."
            ),
            "3D* | KS-",
        ),
    )
    yield Option(
        "prisoners",
        _("Prisoners of War"),
        _("Keep a captured card and choose when to play it"),
        Lesson(
            _("Playing a prisoner is a gamble"),
            _(
                "Win a battle and you may keep one captured card aside, to play in place of your "
                "top card when you choose. If it loses, you hand over your top card too."
            ),
            "# | KD*",
        ),
        idle=_("No effect unless one card is turned up"),
    )
    yield Option(
        "underdog",
        _("Underdog"),
        _("A face-down Jack steals a lost war"),
        Lesson(
            _("A hidden Jack steals the war"),
            _(
                "If you lose a war but one of your face-down cards is a Jack, you win it after "
                "all. The winner’s own Jacks are no defence."
            ),
            "7S- 3C- JD* | KH-",
        ),
        idle=_("No effect without Jacks and cards down"),
    )


def endings() -> Iterator[Option]:
    yield Option(
        "one_pass",
        _("One pass"),
        _("Won cards are put away, and nobody is out"),
        Lesson(
            _("Once through the cards"),
            _(
                "Won cards are put away and never played again. When the piles run out, the best "
                "score wins; if that is level, whoever won a battle last."
            ),
            "# # # | 9H* 4C",
        ),
    )
    yield Option(
        "red_scores",
        _("Only red scores"),
        _("Hearts and diamonds count, and nothing else"),
        Lesson(
            _("Only red cards score"),
            _(
                "Each heart or diamond that you win is a point, your own included. So a red two is "
                "costly to throw away, and a black card may not be worth beating."
            ),
            "2H* 9D* | KS- AC-",
        ),
        idle=_("No effect without One pass"),
    )
    yield Option(
        "battle_limit",
        _("Battle limit"),
        _("Stop after so many battles: the most cards win"),
        lessons.endings(),
        values={None: pgettext("battle limit", "None")}
        | {limit: str(limit) for limit in (10, 20, 30, 40, 60, 90, 120, 180, 200, 300, 500)},
        summary=battles,
    )
    yield Option(
        "wars_to_win",
        _("Wars to win"),
        _("The first to win so many wars wins the game"),
        lessons.endings(),
        values={None: _("Off")}
        | {n: ngettext("{count} war", "{count} wars", n) for n in (1, 2, 3, 5, 7, 10, 15, 20)},
        summary=lambda wars: ngettext("First to {count} war", "First to {count} wars", wars),
    )
    yield Option(
        "until_first_out",
        _("Stop when someone is out"),
        _("So that nobody sits and watches"),
        lessons.endings(),
        summary=lambda on: _("Until someone is out"),
        idle=_("No effect with two players, or in one pass"),
    )


def more_rules() -> Iterator[Option]:
    yield Option(
        "deck",
        _("Deck"),
        "",
        Lesson(
            _("Four decks"),
            _(
                "Standard has 52 cards. Jokers adds two that beat an Ace. Short runs from seven to "
                "Ace, for more wars. Numbers runs from two to ten, for people who are learning "
                "them."
            ),
            "5D 10C AH XB",
        ),
        values={
            "standard": _("Standard"),
            "jokers": _("With jokers"),
            "short": _("7 to Ace"),
            "numbers": _("2 to 10"),
        },
        summary=lambda deck: {
            "jokers": _("Jokers"),
            "short": _("Short deck"),
            "numbers": _("Numbers deck"),
        }[deck],
    )
    turn_ups = {
        "one": _("One card"),
        "from_hand": _("Hand of three"),
        "sum": _("Addition"),
        "difference": _("Subtraction"),
        "product": _("Multiplication"),
    }
    yield Option(
        "turn_up",
        _("Turn up"),
        "",
        Lesson(
            _("Play from a hand of three"),
            _(
                "Everyone holds three cards, face up, and plays one in turn. The last winner "
                "leads, and the best card wins. Matching it starts a war, which is fought with "
                "blind flips from the pile."
            ),
            "3D 7H JC* | 10S",
        ),
        values=turn_ups,
        summary=turn_ups.__getitem__,
    )
    yield Option(
        "pickup",
        _("Pick up"),
        "",
        Lesson(
            _("Picking up the pot"),
            _(
                "Won cards are shuffled before they go under the pile. In a fixed order a game can "
                "go round in circles; if it does, the most cards win."
            ),
            "AS 9H | #",
        ),
        values={"shuffled": _("Shuffled"), "winner_first": _("Winner’s first")},
        summary=lambda winner_first: _("No shuffling"),
        idle=_("No effect in one pass"),
    )
    yield Option(
        "even_deal",
        _("Even deal"),
        _("Both players get the same ranks"),
        Lesson(
            _("The same ranks each"),
            _(
                "One player has all the spades and hearts, and the other all the clubs and "
                "diamonds. Only their order is luck."
            ),
            "AS AH | AC AD",
        ),
        idle=_("No effect with three or four players"),
    )
    yield Option(
        "war_on",
        _("War on"),
        "",
        Lesson(
            _("Which ties are wars?"),
            _(
                "With three or four players, a war is usually a tie for the best card. With “Any "
                "tie”, any two cards that match on the first flip start one."
            ),
            "5H* | 5S* | KH",
        ),
        values={"best_tie": _("Best tie"), "any_tie": _("Any tie")},
        summary=lambda any_tie: _("Any tie is a war"),
        idle=_("No effect with two players"),
    )
    yield Option(
        "tied_only",
        _("Only the tied fight"),
        _("The others stand aside in a war"),
        Lesson(
            _("Only the tied fight"),
            _(
                "When the best cards tie, everybody else stands aside and loses their card. They "
                "come back only if the tied run out of cards."
            ),
            "KH* | KS* | 9C-",
        ),
        idle=_("No effect with two players"),
    )
