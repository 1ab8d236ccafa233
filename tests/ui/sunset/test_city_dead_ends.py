"""The advice never leads to what is known to be blocked, and the screen names the way out."""

from game.engine.world import Position
from game.sunset.actions.answer import Answer
from game.sunset.ai.clearing import is_overheard
from game.sunset.ai.planner.strategy import Why
from game.sunset.ai.take import Take
from game.sunset.components import Call, Task, Waiting
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, side_panel_text

STOCK = {"food": 90, "materials": 20}


def town(drawing, lot=0, **stock):
    scenario = Scenario(drawing, stock=STOCK | stock, day=3)
    team = [scenario.person(lot, ap=2, fighter=3, technician=3, explorer=2, gear=["axe"]) for _ in range(4)]
    for other in range(1, len(drawing.split())):
        scenario.add_enemies(other)
    return scenario, team


def test_with_no_tool_the_advice_is_to_fetch_one_and_attention_says_where(tmp_path):
    player = in_scenario(tmp_path, town("[shelter] . hardware")[0])
    place = player.session.words.place(2).text
    assert (player.session.advised.why, player.session.advised.lot) == (Why.FIND_TOOL, 2)
    assert f"No Tools, no captures: try {place}" in side_panel_text(player)
    width = player.city.map.viewport.canvas.width
    assert any(place in line[:width] for line in player.lines)


def test_with_no_tool_a_building_that_has_some_is_still_taken(tmp_path):
    command = in_scenario(tmp_path, town("[shelter] hardware")[0]).session.advised.command
    assert isinstance(command, Take)


def test_a_take_that_cannot_finish_is_said_to_be_blocked(tmp_path):
    scenario, team = town("[shelter] .")
    scenario.do(Take(ids(*team), 1, 95))
    text = side_panel_text(in_scenario(tmp_path, scenario))
    assert "No capture without more Tools" in text and "Standing orders go on" not in text


def test_only_the_trap_that_spends_the_last_tool_says_so(tmp_path):
    for tools in (1, 2):
        player = in_scenario(tmp_path, town("[shelter] .", tools=tools)[0])
        player.act("city.fortify")
        assert ("The last Tool" in side_panel_text(player)) == (tools == 1)


def test_a_blocked_capture_is_named_and_its_crew_is_not_left_behind(tmp_path):
    scenario, team = town("[shelter] . .", lot=1, tools=2)
    scenario.game.buildings[1].capture = 12
    scenario.add_enemies(1, *["walker"] * 4)
    for each in team[2:]:
        each.task = Task("capture", 1)
    player = in_scenario(tmp_path, scenario)
    assert "Blocked:" in side_panel_text(player)
    assert set(player.session.advised.command.who) == set(ids(*team))


def test_a_hiding_medic_is_named_and_sought_before_the_walls_are_seen_to(tmp_path):
    scenario, _ = town(". [shelter] .", lot=2, tools=2, medicine=9)
    scenario.person(2, infection=10)
    scenario.game.world.get(scenario.waiting(2, medic=3), Waiting).medic = True
    scenario.add_enemies(2)
    scenario.waves(1, *[["brute"] * 6] * 3, source=0)
    player = in_scenario(tmp_path, scenario)
    assert "A Medic is hiding at" in side_panel_text(player)
    assert player.session.advised.why is Why.FIND_HELP


def test_only_a_counted_bloodhound_within_its_hearing_makes_guns_dearer():
    scenario = Scenario("[shelter] . . . . .")
    scenario.person(0)
    scenario.add_enemies(5, "bloodhound", scouted=False)
    assert not is_overheard(scenario.game, 4)
    scenario.add_enemies(5)
    assert [lot for lot in range(6) if is_overheard(scenario.game, lot)] == [2, 3, 4]


def test_whoever_has_reached_a_call_with_time_left_answers_it(tmp_path):
    scenario, (tired, fresh, *_) = town("[shelter] .", lot=1, tools=2, medicine=2)
    scenario.game.world.create(Position(1), Call("piano", 99))
    scenario.define("calls", "piano", people=1, ap=2)
    tired.member.ap, tired.task, fresh.task = 1, Task("answer", 1), Task("answer", 1)
    player = in_scenario(tmp_path, scenario)
    assert player.session.advised.command == Answer(ids(fresh), 1)
    assert "Answer a call" in side_panel_text(player)


def test_the_advice_says_what_a_building_is_taken_for(tmp_path):
    player = in_scenario(tmp_path, town("[shelter] pharmacy", tools=2)[0])
    assert "next, for Medicine." in side_panel_text(player)


def test_a_take_is_not_said_to_be_for_what_is_plentiful(tmp_path):
    player = in_scenario(tmp_path, town("[shelter] hardware", tools=5)[0])
    assert player.session.advised.why is Why.TAKE and "next, for" not in side_panel_text(player)


def test_a_building_that_is_past_saving_is_said_to_be_best_left(tmp_path):
    scenario = Scenario("[shelter] [house] .", stock={"food": 90}, day=3, turn=2)
    scenario.person(0, ap=0)
    scenario.attack(1, *["brute"] * 12)
    player = in_scenario(tmp_path, scenario)
    assert "it is best left" in side_panel_text(player)
