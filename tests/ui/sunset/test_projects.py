from game.content.text import Catalogue
from game.sunset.rules.projects import AskProject
from game.ui.narration.sunset.modifiers import RULES, modifier_lines
from game.ui.screens.sunset.in_force import InForceScreen
from game.ui.screens.sunset.questions import question_screen
from game.ui.spans import plain
from tests.sunset.scenario import shipped
from tests.ui.sunset.popups import closed, crowd, faults_at_any_size, opened


def offered(folder):
    scenario = crowd(4)
    scenario.game.acquire("projects.work_songs")
    scenario.game.schedule(AskProject(("bells", "gun_ports", "hot_breakfast")))
    player = opened(folder, scenario, question_screen)
    player.wait(1)
    return scenario, player


def test_all_that_a_project_does_is_worded_from_its_data():
    content = shipped()
    for name, it in content.projects.items():
        changed = {
            f"{section}.{field}" for section, fields in (it.adjust | it.rules).items() for field in fields
        }
        parts = (it.grants, changed, it.after, it.actions, it.pushes, it.when, it.at_once[:1])
        lines = [plain(line) for line in modifier_lines(Catalogue("en", {}), content, it, content.rules)]
        assert changed <= RULES.keys() and len(lines) == sum(map(len, parts)) > 0, name


def test_a_project_is_picked_by_keys_after_a_look_at_what_is_in_force(tmp_path):
    scenario, player = offered(tmp_path)
    assert faults_at_any_size(player) == []
    player.press("f7")
    assert (
        isinstance(player.app.top, InForceScreen) and "Will for gritting your teeth: 7, not 15" in player.text
    )
    assert faults_at_any_size(player) == []
    player.press("esc", "right", "enter")
    assert scenario.view.modifiers[-1] == "projects.gun_ports" and closed(player)


def test_a_project_is_picked_by_a_click(tmp_path):
    scenario, player = offered(tmp_path)
    player.click_text("Hot breakfast")
    assert scenario.view.modifiers[-1] == "projects.hot_breakfast" and closed(player)


def test_everything_that_can_be_in_force_is_listed(tmp_path):
    scenario = crowd(4)
    for key in scenario.content.modifiers:
        if not key.startswith(("starts.", "cities.", "omens.", "levels.")):
            scenario.game.acquire(key)
    assert opened(tmp_path, scenario, InForceScreen).faults == []
    for modifier in shipped().modifiers.values():
        assert all(map(plain, modifier_lines(Catalogue("en", {}), shipped(), modifier, shipped().rules)))


def test_only_the_first_offer_has_a_hint(tmp_path):
    _, player = offered(tmp_path)
    assert "Yours for good" in player.text
    player.press("1")
    assert "project.first" in player.app.settings.hints_seen
