"""The short lessons shown at the deal: one for each variant, and one on what wins a crown."""

from war_game.games.setup import Setup
from war_game.rules import Rules
from war_game.rules.options import has_hands, has_knock_outs
from war_game.ui.words import catalogue
from war_game.ui.words.language import _, ngettext
from war_game.ui.words.lessons import Lesson
from war_game.ui.words.terms import spelled


def briefs(setup: Setup, crown_line: int | None) -> list[Lesson]:
    """Each variant has its hint and picture from the catalogue, unless `overrides` has others."""
    options, rules = catalogue.options(), setup.rules
    special, lessons = overrides(rules), []
    for field, name in catalogue.in_force(rules).items():
        text, cards = special.get(field, (options[field].hint, ""))
        lessons += [Lesson(name, text, cards or catalogue.lesson(rules, field).cards)]
    if setup.in_rounds:
        lessons += [Lesson(_("The most crowns win"), crown_rule(setup, crown_line), "")]
    return lessons


def crown_rule(setup: Setup, crown_line: int | None) -> str:
    if crown_line:
        return _("The first to {count} cards wins a crown", count=crown_line)
    rules = setup.rules
    if has_knock_outs(rules) and setup.people and not (rules.battle_limit or rules.wars_to_win):
        return _("Have the most cards when a person runs out, to win a crown")
    return _("Each round’s winner takes a crown")


def overrides(rules: Rules) -> dict[str, tuple[str, str]]:
    """The words, and any picture, for the options whose meaning depends on their value."""
    down = ngettext(
        "A war has {count} card face down",
        "A war has {count} cards face down",
        rules.face_down,
        count=spelled(rules.face_down),
    )
    decks = {
        "jokers": (_("A Joker ranks above an Ace"), "AS XR"),
        "short": (_("Only the cards from seven to Ace"), "7C 10H AS"),
        "numbers": (_("Only the cards from two to ten"), "2C 6H 10S"),
    }
    hand, pair = _("Pick one of your three cards"), _("Turn up two cards, and work them out")
    return {
        "face_down": (down, "# " * rules.face_down + "KD"),
        "deck": decks.get(rules.deck, ("", "")),
        "turn_up": (hand if has_hands(rules) else pair, ""),
        "aces_low": (_("An Ace counts as one"), "AS 2D 3C"),
        "short_war": (_("Run out of cards in a war, and you lose it"), ""),
        "pickup": (_("Won cards are not shuffled"), ""),
        "war_on": (_("Any cards that match start a war"), ""),
        "battle_limit": (_("After the last battle, the best score wins"), ""),
        "until_first_out": (_("When somebody is out, the most cards win"), ""),
    }
