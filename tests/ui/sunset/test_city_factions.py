"""A faction shows on the map, in its lot's panel, and at the end of the run."""

from game.sunset.actions.resign import Resign
from game.sunset.rules.factions import change_relation
from game.ui.screens.sunset.chronicle import RunSummary
from game.ui.spans import plain
from tests.sunset.test_factions import beside
from tests.ui.sunset.city import in_scenario, side_panel_text, tooltip


def test_their_lot_has_a_sign_and_tells_standing_want_and_trade(tmp_path):
    scenario, _, _ = beside("union", standing=12, lots=[1])
    player = in_scenario(tmp_path, scenario)
    assert "can join at standing 85" in tooltip(player, "Local")
    player.press("right")
    assert all(it in side_panel_text(player) for it in ("standing +12", "win a fight", "within 2 lots"))
    assert player.faults == []


def test_the_ending_says_how_their_story_ended(tmp_path):
    scenario, _, _ = beside("union")
    change_relation(scenario.game, "union", "pact")
    tr = in_scenario(tmp_path, scenario).app.tr
    scenario.do(Resign())
    assert plain(RunSummary(tr, scenario.run).paragraphs()[-1]).startswith("Local 114. Pickup is Tuesdays")
