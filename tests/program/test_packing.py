"""What goes into a bundle, and how its installers are made, tried on small stand-ins.

The scripts in .ci/ build and play the real bundles.
"""

import re
import runpy
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import bundle
import msgspec
import pygame
import pytest
from packing import ASSETS, ROOT, BuildError, contents, licences, linux, macos, windows

from war_game import __version__


@pytest.fixture
def app(tmp_path):
    """A stand-in for a built app: two files, with the glibc versions that real binaries name."""
    folder = tmp_path / "dist/War"
    (folder / "_internal").mkdir(parents=True)
    (folder / "War").write_bytes(b"\0GLIBC_2.4\0GLIBC_2.14\0")
    (folder / "War").chmod(0o700)
    (folder / "_internal/libpython3.so.1").write_bytes(b"\0GLIBC_2.9\0GLIBC_2.35\0GLIBCXX_3.99\0")
    return folder


def output(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("system", ["win32", "darwin", "linux"])
def test_of_the_assets_only_sources_and_other_systems_icons_stay_behind(system):
    files = {path.relative_to(ASSETS).as_posix() for path in ASSETS.rglob("*") if path.is_file()}
    left = {name for name in files if not contents.is_used(f"war_game/assets/{name}", system)}
    sources = {name for name in files if name.startswith("art/") or name.endswith(".po")}
    icons = {"win32": "icon.ico", "darwin": "icon.icns", "linux": "icon.png"}
    assert left == sources | set(icons.values()) - {icons[system]}


def test_the_game_can_be_imported_without_the_modules_that_are_left_out():
    contents.check_imports()


def test_a_library_that_needs_a_module_that_is_left_out_fails_the_build(tmp_path, monkeypatch):
    (tmp_path / "filelock.py").write_text("import asyncio\nFileLock = Timeout = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"(?s)filelock\.py.*asyncio.*would crash"):
        contents.check_imports()


def test_no_optional_package_of_msgspecs_stops_the_build_where_it_is_installed():
    """PyInstaller follows an import inside a function too, such as that of PyYAML."""
    code = "".join(file.read_text("utf-8") for file in Path(msgspec.__file__).parent.glob("*.py"))
    imports = re.findall(r"^ +(?:import (\w+)(?:  #.*)?$|from (\w+) import)", code, re.MULTILINE)
    optional = set(map("".join, imports)) - {"msgspec", "annotationlib", *sys.stdlib_module_names}
    assert "yaml" in optional
    licences.carried(optional - set(contents.UNUSED_MODULES))


def test_codecs_stay_behind_only_where_sdl_starts_without_them():
    assert not contents.is_used("libogg-0.dll", "win32")
    assert contents.is_used("pygame_ce.libs/libogg-15db22d2.so.0", "linux")
    assert contents.is_used("SDL2.dll", "win32")
    assert not contents.is_used("pygame\\SDL2.dll", "win32")


@pytest.mark.parametrize(
    ("name", "kind", "library"),
    [
        ("json.decoder", "PYMODULE", "Python"),
        ("_ctypes.pyd", "EXTENSION", "Python"),
        ("python3.13/lib-dynload/math.cpython-313-darwin.so", "EXTENSION", "Python"),
        ("Python.framework/Versions/3.13/Python", "BINARY", "Python"),
        ("Python.framework/Versions/Current", "SYMLINK", None),
        ("Python.framework/Versions/3.13/Resources/Info.plist", "DATA", "Python"),
        ("msgspec\\_core.cp313-win_amd64.pyd", "EXTENSION", "msgspec"),
        ("font_source_sans_pro/files/SourceSansPro-Bold.otf", "DATA", "Source Sans Pro"),
        ("pygame_ce.libs/libopus-ddd6afb9.so.0.11.1", "BINARY", "Opus"),
        ("pygame/.dylibs/libz.1.3.1.zlib-ng.dylib", "BINARY", "zlib"),
        ("SDL2_ttf.dll", "BINARY", "HarfBuzz"),
        ("python3.13/lib-dynload/pyexpat.cpython-313-darwin.so", "EXTENSION", "Expat"),
        ("war_game/assets/icon.svg", "DATA", None),
    ],
)
def test_each_part_is_put_down_to_its_library(name, kind, library):
    found = licences.carried(licences.parts_of([(name, "", kind)]))
    assert library in found if library else found == {}


@pytest.mark.parametrize(
    ("name", "kind", "part"),
    [
        ("libssl.so.3", "BINARY", "libssl.so.3"),
        ("pygame/.dylibs/libavif.16.dylib", "BINARY", "libavif.16.dylib"),
        ("_decimal.pyd", "EXTENSION", "_decimal"),
        ("scipy.signal", "PYMODULE", "scipy"),
        ("numpy/_core/_simd.pyd", "EXTENSION", "numpy"),
    ],
)
def test_a_library_that_is_not_listed_fails_the_build(name, kind, part):
    with pytest.raises(BuildError, match=f"would carry {part}. List"):
        licences.carried(licences.parts_of([(name, "", kind), ("SDL2.dll", "", "BINARY")]))


def test_a_library_inside_the_interpreter_counts_as_carried(monkeypatch):
    monkeypatch.setattr(sys, "builtin_module_names", ("sys", "_ssl", "math"))
    assert licences.built_in_parts() == {"_ssl"}


@pytest.fixture
def packages(tmp_path, monkeypatch):
    """Stands in for the downloads, with a source release and a wheel that have a few texts."""
    (tmp_path / "text").write_text("SDL's terms")
    with tarfile.open(tmp_path / "source.tar", "w") as archive:
        archive.add(tmp_path / "text", "pygame_ce-2/docs/licenses/LICENSE.sdl2.txt")
        archive.add(tmp_path / "text", f"other-1/{licences.LIBRARIES['yuv2rgb'].text}")
    with zipfile.ZipFile(tmp_path / "mac.whl", "w") as archive:
        archive.writestr(licences.LIBRARIES["SDL_ttf"].text, "/* Its terms */ int x; /* More */")
        archive.writestr(licences.LIBRARIES["libxmp"].text, "\n")
    monkeypatch.setattr(
        licences, "download", lambda _, wheel: tmp_path / ("mac.whl" if wheel else "source.tar")
    )


def test_the_texts_are_collected_and_listed(packages, tmp_path):
    folder = tmp_path / "Licences"
    licences.collect({"sdl2.dll", "msgspec", "libsdl2_ttf.so"}, folder)
    texts = {file.stem: file.read_text(encoding="utf-8") for file in folder.iterdir()}
    assert set(texts) == {"SDL", "yuv2rgb", "SDL_ttf", "msgspec", "README", "credits"}
    assert (texts["SDL"], texts["SDL_ttf"]) == ("SDL's terms", " Its terms ")
    assert "Redistribution" in texts["msgspec"]
    assert texts["README"].endswith(
        "msgspec: BSD 3-Clause\nSDL: zlib\nyuv2rgb: BSD 3-Clause\nSDL_ttf: zlib\n"
    )


@pytest.fixture
def listing(tmp_path, monkeypatch):
    """Gives the list of libraries for a bundle that has this part."""
    monkeypatch.setattr(licences, "find_text", lambda _: b"its terms")

    def listing(part):
        licences.collect({part}, tmp_path / "Licences")
        return (tmp_path / "Licences/README.txt").read_text(encoding="utf-8")

    return listing


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("libjpeg.so", "software is based in part on the work of the Independent JPEG Group"),
        ("sdl2_ttf.dll", "The FreeType Project"),
        ("pygame", f"Version {pygame.version.ver}. Source: https://"),
    ],
)
def test_the_list_says_what_a_licence_requires_of_it(listing, part, words):
    assert words in listing(part)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the Linux wheel's libraries")
@pytest.mark.parametrize("part", ["libmpg123", "libfluidsynth", "libsndfile"])
def test_an_lgpl_codec_is_listed_with_the_source_of_the_version_that_is_carried(listing, part):
    [(number, address)] = re.findall(r"Version (\d+\.\d+\.\d+)\. Source: (https:.*)", listing(part))
    [file] = Path(pygame.__file__).parent.with_name("pygame_ce.libs").glob(f"{part}-*")
    assert number in address and number.encode() + b"\0" in file.read_bytes()


def test_every_lgpl_library_has_an_address_for_its_source():
    libraries = licences.LIBRARIES.items()
    assert [name for name, it in libraries if "LGPL" in it.licence and not it.source] == []


@pytest.mark.parametrize(
    ("part", "complaint"),
    [
        ("pygame", r"pygame-ce cannot be shipped.*source\.tar has no docs/LGPL\.txt"),
        ("libwavpack.so", r"WavPack cannot be shipped.*mac\.whl has no"),
        ("libxmp.so", "libxmp cannot be shipped.*empty"),
        ("vcruntime140.dll", r"Visual C\+\+ runtime cannot be shipped.*No file mentions"),
        ("libnew.so", "New cannot be shipped.*does not say where"),
    ],
)
def test_a_library_with_no_text_fails_the_build(part, complaint, packages, tmp_path, monkeypatch):
    monkeypatch.setitem(licences.LIBRARIES, "New", licences.Library("MIT", ["libnew*"]))
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    (tmp_path / "LICENSE.txt").write_text("Only Python's terms")
    with pytest.raises(BuildError, match=complaint):
        licences.collect({part}, tmp_path / "Licences")


def test_microsofts_terms_are_taken_from_the_licence_of_a_python_for_windows(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    (tmp_path / "LICENSE.txt").write_text("Python's terms, and Microsoft's")
    text = licences.find_text(licences.LIBRARIES["Microsoft Visual C++ runtime"])
    assert text == b"Python's terms, and Microsoft's"


def test_pythons_licence_is_found_under_another_name_or_missed_in_a_sentence(tmp_path, monkeypatch):
    monkeypatch.setattr(licences.sysconfig, "get_path", lambda name: tmp_path)
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    with pytest.raises(BuildError, match="Python is installed without"):
        licences.find_text(licences.LIBRARIES["Python"])
    (tmp_path / "LICENSE_PYTHON.txt").write_text("its terms")
    assert licences.find_text(licences.LIBRARIES["Python"]) == b"its terms"


def test_every_library_says_in_just_one_way_where_its_text_is():
    for name, library in licences.LIBRARIES.items():
        assert sum(map(bool, (library.installed, library.local, library.text))) == 1, name
        assert bool(library.local) == bool(library.says), name


def test_an_installer_past_25_megabytes_fails_the_build(tmp_path):
    (tmp_path / "setup").write_bytes(bytes(25_000_000))
    bundle.check_size(tmp_path / "setup")
    (tmp_path / "setup").write_bytes(bytes(25_100_000))
    with pytest.raises(BuildError, match=r"25\.1 MB"):
        bundle.check_size(tmp_path / "setup")


def test_a_missing_tool_is_named(app, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match="makensis is needed"):
        windows.installer(app, tmp_path)


def test_the_installers_pictures_have_art_in_the_24_bits_that_nsis_reads():
    for picture in windows.side_picture(), windows.header_picture():
        ivory = pygame.mask.from_threshold(picture, (251, 247, 236), (3, 3, 3)).count()
        assert (picture.get_bitsize(), ivory > 1000) == (24, True)


def test_the_deb_states_its_glibc_and_anybody_can_start_it_from_the_menu(
    app, tmp_path, put_on_path
):
    put_on_path("dpkg-deb", "dpkg", "tar", "chmod", "appstreamcli")
    deb, root = linux.installer(app, tmp_path), tmp_path / "root"
    assert output("dpkg-deb", "--field", deb, "Version") == f"{__version__}\n"
    assert output("dpkg-deb", "--field", deb, "Depends").startswith("libc6 (>= 2.35),")
    output("dpkg-deb", "--extract", deb, root)
    entry = (root / "usr/share/applications/war-game.desktop").read_text(encoding="utf-8")
    assert {'Exec="/usr/games/war-game"', "Name[fr]=Bataille"} < set(entry.splitlines())
    assert (root / "usr/games/war-game").stat().st_mode & 0o777 == 0o755
    output("appstreamcli", "validate-tree", "--no-net", root)


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
def test_the_disk_image_is_made_of_the_app_with_its_links_and_a_way_to_applications(
    app, tmp_path, monkeypatch
):
    commands = []
    monkeypatch.setattr(macos, "run", lambda *command: commands.append(command))
    (app / "link").symlink_to("War")
    image = macos.installer(app, tmp_path)
    disk = commands[-1][commands[-1].index("-srcfolder") + 1]
    assert (commands[-1][-1], (disk / "War/link").is_symlink()) == (image, True)
    assert str((disk / "Applications").readlink()) == "/Applications"


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
@pytest.mark.parametrize("failures", [0, 1, 9, 10])
def test_the_disk_image_gets_ten_tries(failures, app, tmp_path, monkeypatch):
    pauses = []

    def busy_at_first(tool, *arguments):
        """Like hdiutil, it replaces a file only if told to. Each failure leaves half an image."""
        if tool == "hdiutil":
            image = arguments[-1]
            if len(pauses) < failures or (image.exists() and "-ov" not in arguments):
                image.write_text("half")
                raise BuildError("hdiutil failed.")
            image.write_text("whole")

    monkeypatch.setattr(macos, "run", busy_at_first)
    monkeypatch.setattr(macos.time, "sleep", pauses.append)
    if failures < 10:
        assert macos.installer(app, tmp_path).read_text() == "whole"
    else:
        with pytest.raises(BuildError, match="hdiutil failed"):
            macos.installer(app, tmp_path)
    assert len(pauses) == min(failures, 9)


@pytest.mark.parametrize(("system", "hint"), [("linux", "0"), ("win32", "0"), ("darwin", None)])
def test_a_build_is_played_without_the_gpu_only_where_sdl_can_draw_so(system, hint, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        hints = runpy.run_path(str(ROOT / ".ci/battles.py"))["HINTS"]
    assert hints.get("SDL_FRAMEBUFFER_ACCELERATION") == hint
