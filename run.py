"""Runs After Sunset from a checkout: `python run.py [ARGS]` plays, `python run.py test` tests.

When the dependencies are missing, it installs them into `.venv` and carries on there.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def requirements(testing: bool) -> "list[str]":
    import tomllib  # Not at the top: an old Python must reach the version check.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [*project["dependencies"], *(project["optional-dependencies"]["dev"] if testing else [])]


def installed(requirement: str) -> bool:
    """Whether this Python has the package, in a version within the requirement's bounds."""
    import importlib.metadata
    import re

    def numbers(version: str) -> "list[int]":
        return [*map(int, re.findall(r"\d+", version)), 0, 0][:3]

    try:  # Not `metadata.version`: parsing each package's whole description would slow every start.
        about = importlib.metadata.distribution(re.split(r"[<>=]", requirement)[0]).read_text("METADATA")
    except importlib.metadata.PackageNotFoundError:
        return False
    have = numbers("".join(re.findall(r"\nVersion: (.*)", about or "")[:1]))
    return all(
        {"==": have == numbers(bound), ">=": have >= numbers(bound), "<": have < numbers(bound)}[sign]
        for sign, bound in re.findall(r"(==|>=|<)([\d.]+)", requirement)
    )


def prepare_venv(wanted: "list[str]") -> None:
    stamp = VENV / ("installed-" + hashlib.sha256(" ".join(wanted).encode()).hexdigest()[:12])
    if stamp.exists() and VENV_PYTHON.exists():
        return
    print("Dependencies are missing: installing them into .venv. This happens once.", file=sys.stderr)
    pip = [str(VENV_PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for command in ([sys.executable, "-m", "venv", str(VENV)], pip + wanted):
        # Standard input and output belong to the game: `pipe` speaks JSON on them.
        if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            sys.exit("Could not install the dependencies into .venv; the cause is above.")
    stamp.touch()


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("After Sunset needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    wanted = requirements(testing)
    if not all(map(installed, wanted)):
        prepare_venv(wanted)
        if Path(sys.prefix).resolve() != VENV.resolve():
            command = [str(VENV_PYTHON), str(ROOT / "run.py"), *arguments]
            if os.name != "nt":  # Windows has no real exec: the shell would stop waiting.
                os.execv(command[0], command)
            return subprocess.call(command)
    if testing:
        return subprocess.call([sys.executable, "-m", "pytest", *(arguments[1:] or ["-n", "auto"])], cwd=ROOT)
    from game.cli import main as play

    return play(arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
