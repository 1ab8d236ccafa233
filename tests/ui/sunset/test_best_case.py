"""A figure that is only the best case says so."""

import pytest

from tests.sunset.scenario import Scenario
from tests.ui.sunset.city import in_scenario, side_panel_text


@pytest.mark.parametrize("room", [0, 3])
def test_the_chance_to_hold_a_horde_that_can_grow_is_shown_as_the_most(tmp_path, room):
    scenario = Scenario("[shelter] . . .", turn=1)
    scenario.person(0)
    scenario.horde(0, ["walker"] * 3, source=3, nights_ahead=0, room=room)
    player = in_scenario(tmp_path, scenario)
    assert "if all defend it" in side_panel_text(player)
    assert ("at most" in side_panel_text(player)) == bool(room)
