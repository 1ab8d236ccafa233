"""Builds this platform's download into `dist/`: `python -m tools.package`.

Like `run.py`, it first installs whatever is missing into `.venv`.
"""

import argparse
import subprocess
import sys

import run


def main() -> int:
    argparse.ArgumentParser(prog="python -m tools.package", description=__doc__).parse_args()
    wanted, python = run.requirements("package"), sys.executable
    if not run.has_installed(wanted):
        if not run.venv_is_ready(wanted):
            run.prepare_venv(wanted)
        python = str(run.VENV_PYTHON)
    return subprocess.call([python, "-m", "tools.package.build"], cwd=run.ROOT)


if __name__ == "__main__":
    sys.exit(main())
