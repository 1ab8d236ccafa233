import numpy as np
import pytest

from game.ui.sound.recipes import Layer, Recipe, Sounds
from game.ui.sound.synth import RATE, synthesise
from tools.headless.driver import library

SOUNDS = library().section("sounds", Sounds)


def test_a_recipe_sounds_at_its_pitch_and_time():
    samples = synthesise(Recipe(layers=[Layer(pitch=[440], length=0.5, at=[0.5])]))
    assert np.abs(np.fft.rfft(samples)).argmax() == 440
    assert not samples[: RATE // 2].any()


@pytest.mark.parametrize("name", SOUNDS.effects)
def test_an_effect_reaches_its_level_and_ends_without_a_click(name):
    samples = synthesise(SOUNDS.effects[name])
    assert np.abs(samples).max() == pytest.approx(SOUNDS.effects[name].level)
    assert np.abs(samples[-4:]).max() < 0.02


@pytest.mark.parametrize("name", ["day", "night", "wind"])
def test_an_ambience_is_quiet_and_has_no_seam(name):
    samples = synthesise(SOUNDS.ambiences[name], looped=True)
    assert np.abs(samples).max() < 0.15
    assert abs(samples[0] - samples[-1]) < 4 * np.diff(samples).std()
