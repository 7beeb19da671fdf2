"""The shortcuts for Windows and macOS. The one for Linux starts the game in test_process.py."""

import plistlib
import sys

import pytest

from war_game import shortcut

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="is about Windows")


def test_the_mac_app_asks_for_no_rosetta(tmp_path):
    shortcut.write_mac_app(tmp_path / "Play War.app")
    contents = tmp_path / "Play War.app/Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert info["LSArchitecturePriority"] == ["arm64", "x86_64"]
    assert "-m war_game" in (contents / "MacOS" / info["CFBundleExecutable"]).read_text("utf-8")


@on_windows
def test_a_windows_link_keeps_letters_that_are_not_ansi(tmp_path, monkeypatch):
    folder = tmp_path / "Łukasz 小明"
    folder.mkdir()
    (folder / "war.exe").touch()
    monkeypatch.setattr(shortcut, "command", lambda: [str(folder / "war.exe"), "-m", "war_game"])
    monkeypatch.setattr(shortcut, "places", lambda: (folder / "Menu/War.lnk", folder / "War.lnk"))
    made = shortcut.install()
    assert len(made) == 2
    for link in made:
        for words in folder.name, "-m war_game":
            assert words.encode("utf-16-le") in link.read_bytes()
    assert shortcut.remove() == made


@on_windows
def test_a_windows_link_that_was_not_made_is_an_error(tmp_path):
    with pytest.raises(OSError):
        shortcut.write_windows_link(tmp_path / "no such folder/War.lnk")
