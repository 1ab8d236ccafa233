import io
import json
import sys
from typing import NamedTuple

import pytest

from game.cli import main
from game.cli.campaigns import CAMPAIGNS


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def replies(self):
        return [json.loads(line) for line in self.out.split("\n")[:-1]]


@pytest.fixture(params=list(CAMPAIGNS))
def campaign(request):
    return request.param


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("AFTER_SUNSET_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SDL_VIDEO_DRIVER", "dummy")
    return tmp_path / "home"


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command in this process. `lines` are its input: bytes, or what is to be sent as JSON."""

    def run(*arguments, lines=()):
        sent = b"".join((it if isinstance(it, bytes) else json.dumps(it).encode()) + b"\n" for it in lines)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(sent)))
        try:
            status = main([str(each) for each in arguments])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run
