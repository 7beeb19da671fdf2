"""The shape of the code, and the promises of the manual."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "war_game"
MODULES = sorted(PACKAGE.rglob("*.py"))
LAYERS = [
    {"__init__", "assets", "rules"},
    {"computer"},
    {"forecast", "setup", "story"},
    {"match"},
    {"storage", "shortcut"},
    {"ui"},
    {"__main__"},
]


def layer(part):
    return next((level for level, parts in enumerate(LAYERS) if part in parts), None)


def imports(module):
    for node in ast.walk(ast.parse(module.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way_and_only_the_ui_knows_pygame():
    for module in MODULES:
        part = module.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for name in imports(module):
            top, _, rest = name.partition(".")
            if top == "war_game" and rest != "__version__":
                assert layer(rest.split(".")[0]) <= layer(part), f"{module} imports {name}"
            assert top != "pygame" or part == "ui", f"{module} imports pygame"
            if part in ("rules", "computer", "forecast"):
                assert top not in ("time", "os", "io", "pathlib"), f"{module} imports {name}"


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
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", example) != []


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_the_manuals_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_a_failed_first_run_is_explained_and_tried_again_from_any_folder(tmp_path):
    shutil.copy(ROOT / "play.py", tmp_path)
    (tmp_path / "pyproject.toml").write_text("not [ a project")
    (tmp_path / ".venv").mkdir()  # as an interrupted run leaves it
    result = subprocess.run(
        [sys.executable, tmp_path / "play.py"],
        cwd=ROOT.parent,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert result.stdout.startswith("Setting up War")
    assert "War could not be set up" in result.stderr
    assert not list(tmp_path.glob(".venv/ready*"))
