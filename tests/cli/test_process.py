"""Arguments, and how the command behaves as a process."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from game.cli.dispatch import SUBCOMMANDS
from tests.storage.runs import recorder, sample
from tools.headless.files import written

RUN = Path(__file__).parents[2] / "run.py"
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def process(*arguments, **environment):
    return subprocess.Popen([sys.executable, RUN, *arguments], env=os.environ | environment, **PIPES)


def imported_by(*arguments):
    _, err = process(*arguments, PYTHONPROFILEIMPORTTIME="1").communicate(b"")
    return {line.split("|")[-1].strip() for line in err.decode().splitlines()}


def test_help_and_version(cli):
    assert cli("--version") == (0, f"after-sunset {__version__}\n", "")
    for name in SUBCOMMANDS:
        assert name in cli("--help").out
        assert cli(name, "--help").out.startswith(f"usage: after-sunset {name}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "invalid choice"),
        (["verify"], "REPLAY"),
        (["--windowed", "play"], "after the command"),
        (["pipe", "--campaign", "moon"], "invalid choice"),
        (["pipe", "--difficulty", "hrad"], "did you mean `hard`"),
        (["play", "--difficulty", "hrad"], "did you mean `hard`"),
        (["pipe", "--lang", "xx"], "no such language"),
        (["pipe", "--seed", "x" * 10_001], "at most"),
        (["pipe", "--load", "nowhere"], "nowhere"),
        (["pipe", "--mod", "nowhere"], "nowhere"),
        (["check", "--mod", "nowhere"], "nowhere"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(cli, arguments, cause):
    result = cli(*arguments)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_help_imports_no_library_and_the_pipe_no_window(campaign):
    assert not imported_by("--help") & {"tcod", "numpy", "pydantic", "msgspec"}
    assert imported_by("pipe", "--campaign", campaign) & {"tcod", "msgspec"} == {"msgspec"}


def test_text_is_utf8_and_replays_hold_in_any_locale_and_hash_seed(campaign, tmp_path):
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONHASHSEED": "7"}
    save = json.dumps({"do": "save", "path": str(tmp_path / "сейв")}).encode()
    out, _ = process("pipe", "--campaign", campaign, "--seed", "ЗАКАТ", **ascii_locale).communicate(save)
    reply = json.loads(out.splitlines()[1])
    assert (reply["error"], reply["hash"]) == (None, recorder(campaign, "закат").run.hash)
    assert "seed: ЗАКАТ" in process("verify", tmp_path / "сейв", **ascii_locale).communicate()[0].decode()
    out, _ = process("verify", written(tmp_path / "r", sample(campaign)), **ascii_locale).communicate()
    assert out.startswith(b"The replay holds.")


@pytest.mark.skipif(sys.platform != "linux" or Path("/dev/dri").exists(), reason="there may be a screen")
def test_with_no_display_there_is_one_line_and_no_more(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("DISPLAY", "WAYLAND_", "XDG_RUNTIME", "SDL_")):
            monkeypatch.delenv(name)
    game = process("play")
    [line] = game.communicate()[1].splitlines()
    assert (game.returncode, b"simulate" in line) == (2, True)


@posix_only
def test_a_reader_that_leaves_ends_the_pipe_quietly():
    with process("pipe") as game:
        game.stdout.close()
        assert (game.wait(), game.stderr.read()) == (141, b"")


@posix_only
def test_ctrl_c_ends_the_pipe_quietly():
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # A child inherits "ignore".
    with process("pipe") as game:
        signal.signal(signal.SIGINT, previous)
        game.stdout.readline()
        game.send_signal(signal.SIGINT)
        assert (game.wait(), game.stderr.read()) == (130, b"")
