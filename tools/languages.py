"""Brings each language's war.po up to date with the source, and compiles it for the game.

python tools/languages.py       # after any change to a message or to a translation
python tools/languages.py it    # the same for one language, which it starts if need be
"""

import argparse
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from war_game.assets import asset

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = asset("languages")


def messages() -> Catalog:
    """Every message that the game's source marks for translation."""
    found = Catalog()
    for file, _, message, notes, context in extract_from_dir(
        ROOT / "war_game", comment_tags=["Translators:"], strip_comment_tags=True
    ):
        found.add(message, None, [(Path(file).as_posix(), 0)], (), notes, context=context)
    return found


def read(path: Path) -> Catalog:
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file, abort_invalid=True)


def write(catalogue: Catalog, path: Path) -> None:
    """Save a catalogue as a .po file, with the compiled .mo file beside it."""
    with path.open("wb") as source, path.with_suffix(".mo").open("wb") as compiled:
        write_po(source, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
        write_mo(compiled, catalogue)


def main() -> None:
    parser = argparse.ArgumentParser(description="Updates and compiles the translations.")
    parser.add_argument("code", nargs="?", help="of one language, such as it or pt_BR")
    code = parser.parse_args().code
    if code and not (LANGUAGES / code).exists():
        blank = Catalog(code, header_comment="", project="War", version="", fuzzy=False)
        (LANGUAGES / code / "LC_MESSAGES").mkdir(parents=True)
        write(blank, LANGUAGES / code / "LC_MESSAGES/war.po")
    template = messages()
    for path in sorted(LANGUAGES.glob(f"{code or '*'}/LC_MESSAGES/war.po")):
        catalogue = read(path)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(catalogue, path)


if __name__ == "__main__":
    main()
