"""The shape of the code, and the promises of the manual."""

import ast
import os
import re
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "war_game"
MODULES = sorted(PACKAGE.rglob("*.py"))
ARCHITECTURE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
# The manual's table, from the top down. A module may import from its own row and any row below.
LAYERS = [
    [path.removesuffix(".py").strip("/").replace("/", ".") for path in re.findall("`(.*?)`", row)]
    for row in re.findall(r"^\| (`.*?) \|", ARCHITECTURE.split("\n## ")[0], re.MULTILINE)
]


def name_of(module):
    return ".".join(module.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__")


def imports(module):
    """Every one, whether in a function, under TYPE_CHECKING or at the top."""
    for node in ast.walk(ast.parse(module.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def longest_start(name, among):
    return max((s for s in among if f"{name}.".startswith(f"{s}.")), key=len, default="__init__")


IMPORTS = {name_of(module): list(imports(module)) for module in MODULES}
OURS = {
    module: {
        longest_start(name.removeprefix("war_game."), IMPORTS)
        for name in names
        if name.startswith("war_game.")
    }
    for module, names in IMPORTS.items()
}


def test_imports_run_down_and_never_round():
    depths = {part: depth for depth, row in enumerate(LAYERS) for part in row}
    depths |= dict.fromkeys(["__init__", "ui"], len(LAYERS))  # which import nothing
    for module, imported in OURS.items():
        for other in imported:
            above, below = (depths[longest_start(name, depths)] for name in (module, other))
            assert above <= below, f"{module} imports {other}"
    TopologicalSorter(OURS).prepare()  # raises CycleError


@pytest.mark.parametrize(
    ("parts", "unknown"),
    [
        ("rules computer numbers games", "time os io pathlib"),
        ("rules computer numbers family games play storage shortcut ui.words", "pygame"),
        ("ui.table.flow ui.table.show", "pygame war_game.ui.kit war_game.ui.table.paint.layout"),
        ("play games ui.table", "war_game.numbers war_game.ui.numbers"),
        ("ui.table.paint", "war_game.play war_game.rules.Game war_game.rules.game"),
    ],
)
def test_each_part_keeps_to_its_job(parts, unknown):
    for module, names in IMPORTS.items():
        if longest_start(module, parts.split()) != "__init__":
            for name in names:
                assert longest_start(name, unknown.split()) == "__init__", f"{module}: {name}"


def test_only_storage_reaches_for_the_migrations():
    users = {module for module, used in OURS.items() if any("migrations" in it for it in used)}
    assert {module.split(".")[0] for module in users} == {"storage"}


def test_importing_does_nothing(home):
    names = [".".join(module.relative_to(ROOT).with_suffix("").parts) for module in MODULES]
    program = (
        f"import {', '.join(names)}, pygame, threading\n"
        "print(pygame.display.get_init(), pygame.font.get_init(), threading.active_count())"
    )
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.splitlines()[-1] == "False False 1"
    assert list(home.iterdir()) == []


def test_the_manuals_example_prints_what_it_says(capsys):
    page = (ROOT / "docs/interface.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", example) != []


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_the_manuals_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_launcher_explains_a_failed_set_up_and_spoils_nothing_by_it(tmp_path):
    """With no network, for a project whose game needs nothing and whose tests need something."""
    folder = tmp_path / "Álvaro [kids]"
    (folder / "war_game").mkdir(parents=True)
    (folder / "war_game/__main__.py").write_text("print('playing')")
    shutil.copy(ROOT / "play.py", folder)

    def launch(*arguments):
        command = [sys.executable, folder / "play.py", *arguments]
        offline = os.environ | {"PIP_NO_INDEX": "1", "PYTHONPATH": "", "PYTHONUTF8": "1"}
        done = subprocess.run(
            command, cwd=tmp_path, env=offline, input="", capture_output=True, encoding="utf-8"
        )
        return done.returncode, done.stdout, done.stderr

    damaged = "Its file pyproject.toml is missing or damaged: download War again.\n"
    assert launch() == (
        1,
        "",
        "War could not be set up. " + damaged,
    )
    project = '[project]\ndependencies = ["pip"]\noptional-dependencies.test = ["not-on-this-disk"]'
    (folder / "pyproject.toml").write_text(project)
    assert launch()[1].splitlines()[1:] == ["playing"]
    status, _, complaint = launch("--test")
    assert (status, len(complaint.splitlines())) == (1, 1)
    assert "could not be downloaded" in complaint
    assert launch() == (0, "playing\n", "")
