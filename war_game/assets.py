"""Where the art and sounds are."""

from pathlib import Path


def asset(name: str) -> Path:
    """A wheel keeps them inside the package; a checkout keeps them beside it."""
    package = Path(__file__).parent
    return (package if (package / "assets").is_dir() else package.parent) / "assets" / name
