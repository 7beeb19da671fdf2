"""Tells the player, in plain words, what went wrong with a file and what was done about it."""

import errno
from collections.abc import Iterator

from war_game.storage import records, settings
from war_game.storage.problems import BadLinesError, BadValueError, Consequence, FileError, Problem
from war_game.ui.words.language import _, in_digits, ngettext, translate_marked
from war_game.ui.words.terms import and_more, listed

MAX_KEYS, MAX_KEY_LENGTH = 4, 24  # a notice names only so many bad keys, and cuts long ones short


def notice(problem: Problem) -> str:
    file, error, consequence, kept_as, _family_source = problem
    if isinstance(error, FileError):
        if consequence is Consequence.NOT_RECORDED:
            return _("The records are full, so new games are not added until they are cleared.")
        why = describe_damage(file, error)
    elif consequence in (Consequence.LEFT_ALONE, Consequence.READ_LATER):
        why = _("{what} cannot be opened.", what=file) + " " + describe_os_error(error)
    else:
        why = _("{what} cannot be written to.", what=file) + " " + describe_os_error(error)
    return " ".join(
        [why, *losses(problem), translate_marked(consequence.value).format(file=kept_as)]
    )


def losses(problem: Problem) -> Iterator[str]:
    """The sentences that say what the players have lost, when none of a file could be used."""
    unused = problem.consequence in (Consequence.SET_ASIDE, Consequence.LEFT_ALONE)
    if problem.file == settings.FILE.name and unused:
        yield _("The options are back at their defaults, and Our rules is empty.")
    elif problem.file == records.FILE.name and problem.consequence is Consequence.SET_ASIDE:
        yield _("The records start again from nothing.")
    elif problem.file.startswith("game") and unused:
        yield _("That game cannot be continued.")
    if problem.family_source:
        yield translate_marked(problem.family_source)


def describe_damage(what: str, error: FileError) -> str:
    """A sentence on what is wrong with a file. `what` names the file, or one of its lines."""
    match error:
        case BadValueError([]):
            return _("{what} is not what War saves there.", what=what)
        case BadValueError(keys):
            named = [_("“{key}”", key=key[:MAX_KEY_LENGTH]) for key in keys[:MAX_KEYS]]
            rest = len(keys) - len(named)
            quoted = f"{', '.join(named)} {and_more(rest)}" if rest else listed(named)
            return _("{what} has a wrong or missing value for {keys}.", what=what, keys=quoted)
        case BadLinesError(count, first, why):
            bad = ngettext(
                "{what} has {count} line that cannot be used.",
                "{what} has {count} lines that cannot be used.",
                count,
                what=what,
            )
            return bad + " " + describe_damage(_("Line {number}", number=first), why)
    figures = {name: in_digits(n) if name == "limit" else n for name, n in error.figures.items()}
    return translate_marked(error.sentence).format(what=what, **figures)


def describe_os_error(error: OSError) -> str:
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT:
            return _("The disk is full.")
        case errno.EROFS:
            return _("The disk is read-only.")
        case errno.EACCES | errno.EPERM | errno.EBUSY:
            return _("Another program has it, or War is not allowed to use it.")
    return _("The system says “{reason}”.", reason=error.strerror or error)
