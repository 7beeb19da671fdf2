"""Every language has every message, with the places that the game fills."""

import ast
from string import Formatter

import languages
import pytest

from war_game.ui.kit.alphabet import letter_paths
from war_game.ui.words import language, terms

MESSAGES = list(languages.messages())[1:]
CALLS = {"_": 0, "ngettext": 0, "pgettext": 1}  # and which argument is the message
CODES = sorted(folder.name for folder in languages.LANGUAGES.iterdir())


def forms(words):
    return [words] if isinstance(words, str) else list(words)


def places(form):
    """A card may be named in another of its ways: {card.the} for {card.bare}."""
    fields = [(field, spec) for _, field, spec, _ in Formatter().parse(form) if field is not None]
    parts = [(*field.partition("."), spec) for field, spec in fields]
    return {(name, way in terms.Rank._fields or way, spec) for name, _, way, spec in parts}


def faults(message, translated):
    if not (translated and all(forms(translated.string))) or translated.fuzzy:
        yield f"{message.id!r} is not translated"
        return
    wanted = places(forms(message.id)[-1])
    for number, form in enumerate(forms(translated.string)):
        singular = message.pluralizable and number == 0  # which may say "a card" for "1 card"
        if places(form) ^ wanted - ({("count", "", "")} - places(form) if singular else set()):
            yield f"{form!r} has the wrong places for {message.id!r}"


def source(code):
    return languages.read(languages.LANGUAGES / code / "LC_MESSAGES/war.po")


def test_no_message_is_hidden_from_the_catalogues():
    """As one inside an f-string is, before Python 3.12."""
    known = {form for message in MESSAGES for form in forms(message.id)}
    for module in (languages.ROOT / "war_game").rglob("*.py"):
        for node in ast.walk(ast.parse(module.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in CALLS:
                assert node.args[CALLS[node.func.id]].value in known, module


def test_spanish_french_and_german_are_there():
    names = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}
    assert names.items() <= language.names().items()


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_the_right_places_and_none_is_spare(code):
    catalogue = source(code)
    found = [fault for m in MESSAGES for fault in faults(m, catalogue.get(m.id, m.context))]
    assert not found, "\n".join(found)
    assert len(catalogue) == len(MESSAGES)


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("{name} wins!", ""),
        ("{name} wins!", "{nom} gagne !"),
        ("{name} wins!", "Gagné !"),
        ("Both have {card.a}", "{card.un} partout"),
        (("{count} card", "{count} cards"), ("une carte", "des cartes")),
        (("{count} card", "{count} cards"), ("une carte", "")),
    ],
)
def test_a_bad_translation_would_be_found(english, translation):
    [message] = [message for message in MESSAGES if message.id == english]
    translated = message.clone()
    translated.string = translation
    assert list(faults(message, translated))


@pytest.mark.parametrize("code", CODES)
def test_what_the_game_reads_is_compiled_from_the_translations(code, tmp_path):
    languages.write(source(code), tmp_path / "war.po")
    compiled = languages.LANGUAGES / code / "LC_MESSAGES/war.mo"
    assert compiled.read_bytes() == (tmp_path / "war.mo").read_bytes(), "run tools/languages.py"


@pytest.mark.parametrize("code", CODES)
def test_the_name_and_the_corners_can_be_drawn(code):
    language.choose([code])
    assert len(set(terms.corners())) == len(terms.corners()) == 4
    assert set(language.title().upper() + terms.corners()) <= letter_paths().keys()
