"""Changed content is refused with a clear message, or it plays. `MUTANTS=3000` tries every field."""

import os

import pytest

from game.content.faults import ContentError
from tests.modding.mutants import GAMES, mutants, play

COUNT = int(os.environ.get("MUTANTS", 30))
SEED = os.environ.get("MUTANT_SEED", "1")


@pytest.mark.parametrize("campaign", GAMES)
def test_changed_content_is_refused_clearly_or_plays(campaign):
    refused = played = 0
    for number, mutant in enumerate(mutants(campaign, SEED)[:COUNT]):
        print(mutant)  # The last line names the one that failed.
        try:
            book = mutant.book()
        except ContentError as error:
            refused += 1
            for fault in error.faults:
                assert fault.file.startswith("assets/") and fault.line and fault.key.startswith(campaign)
                assert not fault.message.startswith("This is not allowed"), "a library's words, not ours"
        else:
            played += play(mutant, book, str(number), commands=40).game.turn > 0
    assert refused and played
