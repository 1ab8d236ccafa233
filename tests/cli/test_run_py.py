"""How run.py makes `.venv`. Each test works offline, in a project with one tiny dependency."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

BARE_PYTHON = sys._base_executable


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Returns a project in which run.py has made `.venv`."""
    root = tmp_path_factory.mktemp("project")
    shutil.copy(Path(__file__).parents[2] / "run.py", root)
    (root / "game").mkdir()
    (root / "game/__init__.py").touch()  # Or an installed copy of the game would be imported instead.
    (root / "game/cli.py").write_text("import sys\ndef main(arguments):\n    print(sys.prefix)")
    with zipfile.ZipFile(root / "sample_dependency-1-py3-none-any.whl", "w") as wheel:
        info = "sample_dependency-1.dist-info"
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: sample-dependency\nVersion: 1\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")
    require(root, "sample-dependency==1")
    assert start(root) == (root / ".venv", True)
    return root


@pytest.fixture
def project(built, tmp_path):
    root = shutil.copytree(built, tmp_path / "project", symlinks=True)
    (root / ".venv/mine").touch()
    return root


def require(root, requirement):
    (root / "pyproject.toml").write_text(f'[project]\ndependencies = ["{requirement}"]')


def run(root, python=BARE_PYTHON):
    offline = os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(root), "PYTHONPATH": ""}
    return subprocess.run([python, root / "run.py"], env=offline, capture_output=True, text=True)


def start(root, python=BARE_PYTHON):
    """Returns the environment that the game ran in, and whether anything was installed first."""
    done = run(root, python)
    assert done.returncode == 0, done.stderr
    return Path(done.stdout.strip()), "installing" in done.stderr


def test_a_ready_venv_starts_at_once(project):
    assert start(project) == (project / ".venv", False)


def test_a_python_with_the_dependencies_needs_no_venv(project):
    shutil.rmtree(project / ".venv")
    require(project, "pytest>=1")
    assert start(project, sys.executable) == (Path(sys.prefix), False)


def test_a_package_of_the_wrong_version_does_not_count(project):
    require(project, "pytest<1")
    assert "Could not install" in run(project, sys.executable).stderr


def test_new_requirements_are_installed_beside_what_is_there(project):
    require(project, "sample-dependency>=1")
    assert start(project) == (project / ".venv", True)
    assert (project / ".venv/mine").exists()


def interrupt_install(venv):
    (venv / "installed.txt").rename(venv / "unfinished")


def upgrade_python(venv):
    """Leaves the packages and the stamp where another version of Python would have put them."""
    [packages] = venv.glob("[lL]ib/**/site-packages")
    packages.rename(venv / "python3.10")
    stamp = venv / "installed.txt"
    stamp.write_text(stamp.read_text("utf-8").replace(sys.implementation.cache_tag, "cpython-310"), "utf-8")


@pytest.mark.parametrize("damage", [interrupt_install, upgrade_python])
@pytest.mark.slow
def test_a_broken_venv_is_rebuilt(project, damage):
    damage(project / ".venv")
    assert start(project) == (project / ".venv", True)
    assert not (project / ".venv/mine").exists()
    assert start(project) == (project / ".venv", False)


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_linked_environment_is_never_emptied(project, tmp_path):
    elsewhere = (project / ".venv").rename(tmp_path / "elsewhere")
    (project / ".venv").symlink_to(elsewhere)
    upgrade_python(elsewhere)
    assert "Remove the link" in run(project).stderr
    assert (elsewhere / "mine").exists()
