import pytest

from game.sunset.components import Fate
from game.sunset.events import AttackBegan, BarricadeFell, BarricadeHit, Departed
from game.ui.screens.sunset.night.dawn_picture import kind_of_dawn

ATTACK, HIT = AttackBegan(6, 7, ("walker",), 0, 0), BarricadeHit(6, (4,), 4, 10)
DIED, LEFT = (Departed(1, Fate(kind, "scene", 2, 6)) for kind in ("died", "left"))


@pytest.mark.parametrize(
    ("night", "kind"),
    [
        ([], "quiet_dawn"),
        ([ATTACK], "held_dawn"),
        ([LEFT], "departure"),
        ([ATTACK, HIT], "battered_dawn"),
        ([ATTACK, HIT, DIED], "grave_dawn"),
        ([ATTACK, HIT, BarricadeFell(6), DIED], "fallen_dawn"),
    ],
)
def test_dawn_shows_the_worst_that_the_night_did(night, kind):
    assert kind_of_dawn(night) == kind
