"""Changed content is refused with a clear message, or it plays. `MUTANTS=3000` tries every field."""

import os
from contextlib import suppress

import pytest

from game.cli.sections import SECTIONS
from game.content.errors.faults import ContentError
from tests.modding.mutants import GAMES, mutants, play, show

COUNT = int(os.environ.get("MUTANTS", 12))
SEED = os.environ.get("MUTANT_SEED", "1")


@pytest.mark.parametrize("campaign", GAMES)
def test_changed_content_is_refused_clearly_or_plays(campaign):
    refused = played = 0
    for number, mutant in enumerate(mutants(campaign, SEED)[:COUNT]):
        print(mutant)  # The last line names the one that failed.
        try:
            library = mutant.library()
        except ContentError as error:
            refused += 1
            for fault in error.faults:
                assert fault.file and fault.line and fault.key.startswith(campaign)
                assert not fault.message.startswith("This is not allowed"), "a library's words, not ours"
        else:
            played += play(mutant, library, str(number), commands=40).game.turn > 0
    assert refused and played


@pytest.mark.parametrize("section", SECTIONS)
@pytest.mark.slow
def test_changed_content_is_refused_or_can_be_drawn(section, tmp_path):
    campaign = next((name for name in GAMES if section.startswith(name)), "sunset")
    wanted = most = max(1, COUNT // 24)
    for mutant in mutants(section, SEED):
        print(mutant)
        with suppress(ContentError):
            show(campaign, mutant.library(), tmp_path, commands=3)
            if not (wanted := wanted - 1):
                break
    assert wanted < most
