"""What Numbers writes and says about a fact. `ui.words.spoken` explains the "|" in a message."""

from war_game.family.players import Face
from war_game.numbers.steps import Fact, Step
from war_game.ui.words import faces
from war_game.ui.words.asking import SIGNS
from war_game.ui.words.language import _, ngettext, translate_marked
from war_game.ui.words.spoken import Line, line


def step_name(step: Step) -> str:
    return translate_marked(step.name)


def written(fact: Fact) -> str:
    """A fact without its answer, such as "7 + 3"."""
    if fact.operation == "higher":
        return _("{one} or {other}", one=fact.big, other=fact.small)
    return f"{fact.big} {SIGNS[fact.operation]} {fact.small}"


def question(fact: Fact) -> str:
    return {
        "higher": _("Which card is higher?"),
        "sum": _("How many altogether?"),
        "difference": _("How many are left?"),
        "product": _("What do they make?"),
    }[fact.operation]


def problem(fact: Fact) -> Line:
    """A sum read aloud, such as "7 plus 3". Empty for "higher", where the child reads the cards."""
    numbers = {"one": fact.big, "other": fact.small}
    sums = {
        "sum": _("{one}|plus {other}", **numbers),
        "difference": _("{one}|take away {other}", **numbers),
        "product": _("{one}|times {other}", **numbers),
    }
    return line(sums[fact.operation]) if fact.operation in sums else ()


def asked(fact: Fact) -> Line:
    return *problem(fact), question(fact)


def solution(fact: Fact) -> Line:
    if fact.operation == "higher":
        return line(_("{one}|is more than|{other}", one=fact.big, other=fact.small))
    return problem(fact) + line(_("equals|{answer}", answer=fact.answer))


def praise(variety: int, misses: int) -> str:
    """What to say after a right answer. `variety` is any number, and picks the words."""
    words = _("Brilliant!"), _("Well done!"), _("That’s right!"), _("You got it!"), _("Super!")
    return _("That’s the one") if misses else words[variety % len(words)]


def takes_them(opponent: Face) -> Line:
    return line(_("Good try!|{name}|takes these", name=faces.name(opponent)))


def stars(face: Face, count: int) -> Line:
    name = faces.name(face)
    return line(ngettext("{name}|one star", "{name}|{count}|stars", count, name=name))
