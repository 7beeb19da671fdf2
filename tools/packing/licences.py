"""Works out which libraries a bundle carries, and collects the text of each one's licence.

A bundle is seen here as a set of "parts": the names of its shared libraries' files and of its
Python packages. packaging/libraries.toml says which library each part belongs to, and where that
library's text is. A part with no library, or a library with no text, fails the build.
"""

import ctypes
import re
import shutil
import sys
import sysconfig
import tarfile
import zipfile
from fnmatch import fnmatchcase
from functools import cache
from importlib.metadata import distribution, version
from pathlib import Path

import msgspec
import pygame

from packing import PACKAGING, ROOT, BuildError

RELEASES = ROOT / "build/releases"  # packages downloaded for their licences, kept between builds
INTRODUCTION = """\
War carries the libraries below. Each shared library is a separate file, which you may replace.
The scripts that build SDL and its codecs are with the source of pygame-ce, in buildconfig/.

"""
# The standard library's modules that may have somebody else's library compiled into them, which
# Python's own licence does not cover. Each is a part of its own, so it needs an entry of its own.
WRAPPERS = {"_bz2", "_decimal", "_hashlib", "_lzma", "_sqlite3", "_ssl", "_zstd", "pyexpat"}


class Library(msgspec.Struct, forbid_unknown_fields=True):
    """An entry in packaging/libraries.toml, which explains the fields."""

    licence: str
    parts: list[str]
    installed: str = ""
    local: list[str] = []
    says: str = ""
    text: str = ""
    release: str = ""
    wheel: str = ""
    credit: str = ""
    source: str = ""
    version_from: str = ""

    def claims(self, part: str) -> bool:
        return any(fnmatchcase(part, pattern) for pattern in self.parts)


LIBRARIES = msgspec.toml.decode(
    (PACKAGING / "libraries.toml").read_bytes(), type=dict[str, Library]
)


def parts_of(entries: list[tuple[str, str, str]]) -> set[str]:
    """The parts among PyInstaller's entries: each a name in the bundle, a source and a kind."""
    return {part_name(name, kind) for name, _, kind in entries if kind != "SYMLINK"}


def part_name(name: str, kind: str) -> str:
    """The part that one file or module of the bundle belongs to.

    A shared library goes by its file's name, and anything else by its top-level package. The whole
    standard library, except for the WRAPPERS, is the one part "python".
    """
    path = name.replace("\\", "/").split("/")
    if kind == "BINARY":
        return path[-1].lower()
    if kind == "EXTENSION" and (module := path[-1].split(".")[0]) in WRAPPERS:
        return module
    package = path[0].split(".")[0]
    is_standard = package in sys.stdlib_module_names or package.startswith("_sysconfigdata")
    return "python" if is_standard or "lib-dynload" in path else package.lower()


def built_in_parts() -> set[str]:
    """The WRAPPERS that are inside this Python's interpreter, and so cannot be left out."""
    return WRAPPERS.intersection(sys.builtin_module_names)


def carried(parts: set[str]) -> dict[str, Library]:
    """The libraries that these parts belong to, by name. Fails on a part that none claims."""
    theirs = parts - {"war_game"}
    unlisted = {part for part in theirs if not any(x.claims(part) for x in LIBRARIES.values())}
    if unlisted:
        raise BuildError(
            f"The bundle would carry {', '.join(sorted(unlisted))}. List each in "
            "packaging/libraries.toml, or leave it out in tools/packing/contents.py."
        )
    return {name: x for name, x in LIBRARIES.items() if any(map(x.claims, theirs))}


def collect(parts: set[str], folder: Path) -> None:
    """Make the folder, with the licence of each library that is carried and a list of them all."""
    folder.mkdir()
    lines = []
    for name, library in carried(parts).items():
        try:
            text = find_text(library)
            if not text.strip():
                raise BuildError("The text that was found is empty.")
        except BuildError as error:
            raise BuildError(f"{name} cannot be shipped without its licence. {error}") from error
        (folder / f"{name}.txt").write_bytes(text)
        lines.append(f"{name}: {library.licence}\n")
        if library.credit:
            lines.append(f"    {library.credit}\n")
        if library.source:
            number = version_of(library)
            lines.append(f"    Version {number}. Source: {library.source.format(version=number)}\n")
    (folder / "README.txt").write_text(INTRODUCTION + "".join(lines), encoding="utf-8")
    shutil.copy(ROOT / "docs/credits.md", folder)


def version_of(library: Library) -> str:
    """The version of pygame-ce, or of a codec in it. A codec's file name does not give that."""
    if not library.version_from:
        return version("pygame-ce")
    try:  # the function is also looked for in the libraries that the mixer is linked to
        function = ctypes.CDLL(pygame.mixer.__file__)[library.version_from]
    except AttributeError as error:
        raise BuildError(f"No version was found for {library.source}: {error}") from error
    function.restype = ctypes.c_char_p
    # mpg123's function takes three optional pointers, and the others ignore them.
    return re.sub(r"^\D*", "", function(None, None, None).decode())


def find_text(library: Library) -> bytes:
    """The library's licence, from wherever its entry in packaging/libraries.toml points."""
    if library.installed == "python":
        homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
        return licence_among([file for home in homes for file in sorted(home.iterdir())], "Python")
    if library.installed:
        files = distribution(library.installed).files or []
        return licence_among([Path(file.locate()) for file in files], library.installed)
    if library.local:
        return first_saying(library.says, [Path(sys.base_prefix, path) for path in library.local])
    if library.text:
        release = library.release or f"pygame-ce=={version('pygame-ce')}"
        text = read_from(download(release, library.wheel), library.text)
        return opening_comment(text) if library.text.endswith(".h") else text
    raise BuildError("Its entry in packaging/libraries.toml does not say where the text is.")


def licence_among(files: list[Path], owner: str) -> bytes:
    """The text of the first of the owner's files that is named like a licence."""
    for file in files:
        if file.name.upper().startswith(("LICENSE", "LICENCE", "COPYING")) and file.is_file():
            return file.read_bytes()
    raise BuildError(f"{owner} is installed without a file named like LICENSE or COPYING.")


def first_saying(words: str, files: list[Path]) -> bytes:
    """The text of the first of these files that exists and has the words in it."""
    for file in files:
        if file.is_file() and words.encode() in (text := file.read_bytes()):
            return text
    raise BuildError(f'No file mentions "{words}", among {", ".join(map(str, files))}.')


def opening_comment(header: bytes) -> bytes:
    """What is inside the first comment of a C header, which is where its licence is."""
    return header.partition(b"/*")[2].partition(b"*/")[0]


def read_from(package: Path, path: str) -> bytes:
    """One file of a wheel, or of a source release, whose top folder is left off the path."""
    if package.suffix == ".whl":
        with zipfile.ZipFile(package) as wheel:
            if path in wheel.namelist():
                return wheel.read(path)
    else:
        with tarfile.open(package) as source:
            for member in source:
                if member.name.partition("/")[2] == path and (file := source.extractfile(member)):
                    return file.read()
    raise BuildError(f"{package.name} has no {path}.")


@cache
def download(release: str, wheel: str) -> Path:
    """Fetch a release's wheel for the platform named, or its source if `wheel` is empty.

    unearth does the fetching, because `pip download` would try to compile a source release.
    """
    from unearth import PackageFinder  # imported late, as the tests run without it

    ending = f"{wheel}.whl" if wheel else ".tar.gz"
    finder = PackageFinder(ignore_compatibility=True)  # the package is only read, never run
    try:
        for package in finder.find_matches(release):
            if package.link.filename.endswith(ending):
                return finder.download(package.link, RELEASES)
    except Exception as error:  # unearth lets its HTTP library's own errors through
        raise BuildError(f"{release} could not be downloaded: {error}") from error
    raise BuildError(f"No {ending} of {release} was found to download.")
