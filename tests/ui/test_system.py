import ctypes
import gc
import sys
import weakref
from types import SimpleNamespace

import pytest

from game.ui.system import release_memory


class Knot:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(
    ("platform", "glibc", "trimmed"),
    [("linux", True, [0]), ("linux", False, []), ("win32", True, []), ("darwin", True, [])],
)
def test_memory_is_released_everywhere_and_trimmed_only_with_glibc(monkeypatch, platform, glibc, trimmed):
    trims = []
    library = SimpleNamespace(malloc_trim=trims.append) if glibc else SimpleNamespace()
    gc.collect()
    knot = weakref.ref(Knot())
    with monkeypatch.context() as patched:
        patched.setattr(sys, "platform", platform)
        patched.setattr(ctypes, "CDLL", lambda _: library)
        release_memory()
    assert (knot(), trims) == (None, trimmed)
