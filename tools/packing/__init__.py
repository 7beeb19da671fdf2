"""The steps of tools/bundle.py.

`freezing` makes the app, a folder that runs without Python, with the files that `contents` chooses
and the texts that `licences` collects. `linux`, `macos` and `windows` each have an `installer`
function that packs that folder, and a NAME and an ENDING for the installer's file name.
"""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS, PACKAGING = ROOT / "assets", ROOT / "packaging"
# macOS and AppStream identify an app by a domain name written backwards. The project has no domain,
# so it uses one under .local, which nobody else can own.
IDENTIFIER = "local.wargame.War"


class BuildError(Exception):
    """A fault that stops the build. Its message is shown to whoever is building."""


def run(tool: str, *arguments: str | Path, folder: Path | None = None) -> None:
    """Run a program from the PATH, and fail the build if it is missing or if it fails."""
    program = shutil.which(tool)
    if not program:
        raise BuildError(f"{tool} is needed, and is not on the PATH: see docs/installers.md.")
    if subprocess.call([program, *arguments], cwd=folder):
        raise BuildError(f"{tool} failed.")
