"""Builds the app for this system, and packs it in dist/ as an archive and as an installer."""

import platform
import shutil
import sys
import tempfile
from pathlib import Path

from packing import ROOT, BuildError, linux, macos, windows

from war_game import __version__

MB = 1_000_000
LARGEST_INSTALLER = 25 * MB


def check_size(installer: Path) -> None:
    if (size := installer.stat().st_size) > LARGEST_INSTALLER:
        raise BuildError(f"The installer is {size / MB:.1f} MB, past {LARGEST_INSTALLER / MB} MB.")


def main() -> None:
    from packing import freezing  # imported late, as the tests run without PyInstaller

    system = {"win32": windows, "darwin": macos}.get(sys.platform, linux)
    name = f"war-{__version__}-{system.NAME}-{platform.machine().lower()}"
    # Linux and Mac bundles have symbolic links and permissions, which a zip would lose.
    kind = "zip" if sys.platform == "win32" else "gztar"
    dist = ROOT / "dist"
    with tempfile.TemporaryDirectory() as work:
        app = freezing.freeze(Path(work))
        archive = Path(shutil.make_archive(str(dist / name), kind, app.parent, app.name))
        installer = system.installer(app, Path(work))
        check_size(installer)
        for path in archive, Path(shutil.copy(installer, dist / f"{name}{system.ENDING}")):
            print(f"{path.stat().st_size / MB:.1f} MB  {path}")


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
