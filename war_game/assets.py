"""Finds the game's art, sounds and translations, which are in the assets folder."""

from pathlib import Path


def asset(name: str) -> Path:
    """The path of a file or folder in assets/.

    That folder is inside the package when installed from a wheel, and beside it in a checkout.
    """
    package = Path(__file__).parent
    return (package if (package / "assets").is_dir() else package.parent) / "assets" / name


def N_(message: str) -> str:
    """Mark a message for the translators' catalogue. Babel knows this function by its name."""
    return message
