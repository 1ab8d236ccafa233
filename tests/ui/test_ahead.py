"""What is worked out in a pause, or kept from the last frame, never changes what is shown."""

import pytest

from game.engine.commands import Setup
from game.ui.ahead import Ahead
from game.ui.frame import ART
from tools.benchmark.bench import Bench
from tools.benchmark.foyer import begin, open_game
from tools.benchmark.presses import noted_keys


def test_it_takes_one_step_at_a_time_and_begins_again_for_another_state():
    done = []
    ahead = Ahead(lambda: map(done.append, "ab"))
    assert [ahead.step(state) for state in (1, 2, 2, 2, 2)] == [True, True, True, False, False]
    assert done == ["a", "a", "b"]


def looks(frame):
    return frame.ch.tobytes(), frame.fg.tobytes(), frame.bg.tobytes(), frame.art[frame.ch >= ART].tobytes()


@pytest.mark.parametrize("campaign", ["sunset", "frost"])
def test_the_same_keys_show_the_same_frames_with_pauses_and_without(campaign, tmp_path):
    bench, setup = Bench(tmp_path, days=3), Setup(campaign, "1")
    keys, end = noted_keys(bench, setup)
    (patient, lobby), (hasty, other) = open_game(bench.scratch()), open_game(bench.scratch())
    begin(patient, lobby, setup), begin(hasty, other, setup)
    for number, key in enumerate(keys):
        patient.pause()
        assert not patient.app.work_ahead()
        if number % 10 == 0:
            other.painter.forget_city()  # So its map is painted whole, and not only where it has changed.
        for player in (patient, hasty):
            player.wait(key.at - player.now)
            player.press(key.name)
        is_same = looks(patient.app.frame()) == looks(hasty.app.frame())
        assert is_same, (number, key)
    assert lobby.playthrough.run.hash == end
    patient.app.close(), hasty.app.close()
