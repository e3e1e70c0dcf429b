import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_with_no_c_compiler_or_npm_a_build_says_so_and_gives_a_wheel_that_plays(tmp_path):
    tree, site = tmp_path / "tree", tmp_path / "site"
    for folder in ("src", "web"):
        built = shutil.ignore_patterns("node_modules", "page", "*.egg-info", "__pycache__")
        shutil.copytree(ROOT / folder, tree / folder, ignore=built)
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tree)
    build = subprocess.run(
        [sys.executable, "-c", "from setuptools.build_meta import build_wheel; build_wheel('.')"],
        cwd=tree,
        env={**os.environ, "PATH": str(tmp_path), "CC": "no-such-compiler"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert "no C compiler works here" in build.stderr
    assert "npm is missing" in build.stderr

    [wheel] = tree.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    sources = {path.relative_to(tree / "src") for path in (tree / "src/colosseum").rglob("*.*")}
    assert [path for path in sources if not (site / path).exists()] == []

    def colosseum(*arguments):
        command = [sys.executable, "-m", "colosseum", *arguments]
        return subprocess.check_output(command, cwd=site, text=True)

    assert "uncompiled" in colosseum("--version")
    assert "Mean record" in colosseum("simulate", "--bots", "easy,random,random", "--games", "1")
