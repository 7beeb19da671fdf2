"""Tells the player, in plain words, what went wrong with a file and what was done about it."""

import errno
from collections.abc import Iterator

from war_game.storage import records, settings, troubles
from war_game.storage.troubles import Fault, Trouble
from war_game.ui.words.language import _, figure, ngettext
from war_game.ui.words.terms import listed, more

MOST_KEYS, LONGEST_KEY = 4, 24  # how many bad keys a notice names, and in how many characters


def notice(trouble: Trouble) -> str:
    file, fault, done, kept_as, _family = trouble
    match done:
        case "set_aside":
            remedy = _("The original is kept as {file}.", file=kept_as)
        case "salvaged":
            remedy = _("The rest is in use, and the original is kept as {file}.", file=kept_as)
        case "unrecorded" if isinstance(fault, troubles.Unwritable):
            remedy = _("Until it can be, finished games are not recorded.")
        case "unrecorded":
            return _("The records are full, so new games are not added until they are cleared.")
        case "uncleared":
            remedy = _("The records have not been cleared.")
        case "left_alone":
            remedy = _("It is left as it is, and not saved to.")
        case "try_later":
            remedy = _("Nothing in it is lost.")
        case "play_on":
            remedy = _("War is not being saved, but you can play on.")
        case "turned_away":
            remedy = _("Some players have no profile, until others are removed.")
    return " ".join([cause(file, fault), *losses(trouble), remedy])


def losses(trouble: Trouble) -> Iterator[str]:
    """What the players must do without, when none of a file could be used."""
    if trouble.file == settings.FILE.name and trouble.remedy in ("set_aside", "left_alone"):
        yield _("The options are back at their defaults, and Our rules is empty.")
    elif trouble.file == records.FILE.name and trouble.remedy == "set_aside":
        yield _("The records start again from nothing.")
    elif trouble.file.startswith("game") and trouble.remedy in ("set_aside", "left_alone"):
        yield _("That game cannot be continued.")
    if trouble.family == "backup":
        yield _("The family has been read from its backup.")
    elif trouble.family == "rebuilt":
        yield _("Names and rungs are rebuilt from the records. Stars may be lost.")


def cause(what: str, fault: Fault) -> str:
    """What is wrong with a file, in words. `what` names the file, or one of its lines."""
    match fault:
        case troubles.TooNew():
            return _("{what} comes from a newer version of War.", what=what)
        case troubles.NotUtf8():
            return _("{what} is not saved as UTF-8.", what=what)
        case troubles.TooBig(megabytes):
            return _("{what} is over the limit of {limit} MB.", what=what, limit=megabytes)
        case troubles.TooLong(lines):
            return _("{what} is over the limit of {limit} lines.", what=what, limit=figure(lines))
        case troubles.TooManyPeople(people):
            return _("{what} is at its limit of {limit} people.", what=what, limit=people)
        case troubles.Garbled(1, column):
            return _("{what} is garbled at character {column}.", what=what, column=column)
        case troubles.Garbled(line, column):
            return _(
                "{what} is garbled at line {line}, character {column}.",
                what=what,
                line=line,
                column=column,
            )
        case troubles.TooDeep():
            return _("{what} is nested too deeply.", what=what)
        case troubles.BadValue(keys) if keys:
            named = [_("“{key}”", key=key[:LONGEST_KEY]) for key in keys[:MOST_KEYS]]
            rest = len(keys) - len(named)
            quoted = f"{', '.join(named)} {more(rest)}" if rest else listed(named)
            return _("{what} has a wrong or missing value for {keys}.", what=what, keys=quoted)
        case troubles.BadValue():
            return _("{what} is not what War saves there.", what=what)
        case troubles.Incomplete():
            return _("{what} needs a file that cannot be opened.", what=what)
        case troubles.BadMoves():
            return _("{what} has moves that do not fit its deal.", what=what)
        case troubles.BadLines(count, first, why):
            bad = ngettext(
                "{what} has {count} line that cannot be used.",
                "{what} has {count} lines that cannot be used.",
                count,
                what=what,
            )
            return bad + " " + cause(_("Line {number}", number=first), why)
        case troubles.Unreadable(error):
            return _("{what} cannot be opened.", what=what) + " " + refusal(error)
        case troubles.Unwritable(error):
            return _("{what} cannot be written to.", what=what) + " " + refusal(error)
    return _("{what} is cut short.", what=what)


def refusal(error: OSError) -> str:
    """Why the operating system refused to read or write a file, in words."""
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT:
            return _("The disk is full.")
        case errno.EROFS:
            return _("The disk is read-only.")
        case errno.EACCES | errno.EPERM | errno.EBUSY:
            return _("Another program has it, or War is not allowed to use it.")
    return _("The system says “{reason}”.", reason=error.strerror or error)
