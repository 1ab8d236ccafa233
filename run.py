"""Runs After Sunset from a checkout: `python run.py [ARGS]` plays, `python run.py test` tests.

When the dependencies are missing, it installs them into `.venv` and carries on there.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"
UNFINISHED = VENV / "unfinished"
PYTHON = f"{sys.implementation.cache_tag} in {sys.base_prefix!a}"


def requirements(extra: str = "") -> "list[str]":
    import tomllib  # An old Python must reach the version check before this import.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [*project["dependencies"], *(project["optional-dependencies"][extra] if extra else [])]


def has_installed(wanted: "list[str]") -> bool:
    """Returns whether this Python meets every requirement."""
    try:
        from importlib.metadata import version

        from packaging.requirements import Requirement

        return all(each.specifier.contains(version(each.name), True) for each in map(Requirement, wanted))
    except ImportError:  # `version` raises one too, for a package that is missing.
        return False


def venv_is_ready(wanted: "list[str]") -> bool:
    stamped = STAMP.read_text("utf-8").splitlines() if STAMP.exists() else []
    return VENV_PYTHON.exists() and {PYTHON, *wanted} <= set(stamped)


def venv_is_usable() -> bool:
    """Returns whether `.venv` was made to the end, by this version of Python, and its pip still runs."""
    if UNFINISHED.exists() or not VENV_PYTHON.exists():
        return False
    pip = subprocess.run([VENV_PYTHON, "-m", "pip", "--version"], capture_output=True)
    return f"(python {sys.version_info.major}.{sys.version_info.minor})".encode() in pip.stdout


def prepare_venv(wanted: "list[str]") -> None:
    print("Dependencies are missing: installing them into .venv. This happens once.", file=sys.stderr)
    if not venv_is_usable():
        if VENV.is_symlink():  # Rebuilding would empty a folder that is not the game's.
            sys.exit(".venv is a link to an environment that this Python cannot use. Remove the link.")
        run_step(sys.executable, "-m", "venv", "--clear", str(VENV))
        UNFINISHED.touch()
    STAMP.unlink(missing_ok=True)
    run_step(str(VENV_PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted)
    UNFINISHED.unlink(missing_ok=True)
    STAMP.write_text("\n".join([PYTHON, *wanted]), "utf-8")


def run_step(*command: str) -> None:
    # Standard input and output belong to the game: `pipe` speaks JSON on them.
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("Could not install the dependencies into .venv; the cause is above.")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("After Sunset needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    wanted = requirements("dev" if testing else "")
    in_venv = Path(sys.prefix).resolve() == VENV.resolve()
    if not (in_venv and venv_is_ready(wanted)) and not has_installed(wanted):
        if not venv_is_ready(wanted):
            prepare_venv(wanted)
        command = [str(VENV_PYTHON), str(ROOT / "run.py"), *arguments]
        if os.name != "nt":  # Windows has no real exec: the shell would stop waiting.
            os.execv(command[0], command)
        return subprocess.call(command)
    if testing:
        return subprocess.call(
            [sys.executable, "-m", "pytest", *(arguments[1:] or ["-n", "auto", "--dist", "worksteal"])],
            cwd=ROOT,
        )
    from game.cli import main as play

    return play(arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
