import itertools

import pytest

from game.engine.commands import Setup
from game.engine.run import Run
from game.sunset.actions.create_leader import CreateLeader
from game.sunset.campaign import Sunset
from game.sunset.content.schema import Content
from game.sunset.content.stats import SKILLS
from game.ui.screens.sunset.city.screen import CityScreen
from tools.headless.launch import SIZES, at_title

POINTS = {"fighter": 3, "explorer": 2}
SPEND = ["down"] * 3 + ["right"] * 3 + ["down", "right", "right"]


@pytest.fixture
def player(tmp_path):
    player = at_title(tmp_path)
    yield player
    player.app.close()


def begin(player, seed="1"):
    player.launcher.enter(player.app, player.launcher.store.start(Setup("sunset", seed, rolled=False)))
    player.app.frame()
    return player.launcher.playthrough.run


def hardy_seed(player):
    def asks(seed):
        run = Run.start(
            Sunset, Setup("sunset", seed, rolled=False), player.app.library.section("sunset", Content)
        )
        run.do(CreateLeader("Al", "female", POINTS))
        return run.view().question

    return next(filter(asks, map(str, itertools.count())))


def test_enter_enter_and_one_key_make_a_group_and_say_the_goal(player):
    player.press("enter", "enter", "r")
    view = player.launcher.playthrough.run.view()
    assert all(person.name in player.text for person in view.people.values())
    assert f"Hold {view.goal} buildings" in player.text
    player.press("enter", repeat=True)
    assert "Your people" in player.text
    player.press("enter")
    assert isinstance(player.app.top, CityScreen)


def test_a_leader_is_made_by_keyboard_with_a_cyrillic_name(player):
    run = begin(player)
    player.press("down")
    player.type("Пётр r")
    player.press("enter", "right", *SPEND[2:], "end", "enter")
    points = dict.fromkeys(SKILLS, 0) | POINTS
    assert run.journal.moves[0].command == CreateLeader("Пётр r", "male", points)
    assert "Пётр r" in player.text


def test_moving_the_mouse_aside_does_not_turn_a_name_into_hotkeys(player):
    run = begin(player)
    player.click_text(player.app.top.suggested_name)
    player.hover_text("Begin")
    player.type("Mary")
    assert player.app.top.name.text == "Mary"
    assert not run.journal.moves


def test_a_leader_is_made_by_mouse_with_no_typing(player):
    run = begin(player)
    name = player.app.top.suggested_name
    for skill in ["Medic"] * 3 + ["Technician"] * 2:
        player.click_text(skill)
    player.click_text("Begin")
    assert run.journal.moves[0].command == CreateLeader(
        name, "female", {"fighter": 0, "explorer": 0, "technician": 2, "medic": 3}, typed=False
    )


def test_the_offered_name_is_translated_and_no_companion_shares_it(player):
    run, app = begin(player), player.app
    app.change(language="ru")
    form = app.top
    form.levels |= POINTS
    shown = app.tr(form.suggested_name)
    assert shown != form.suggested_name and shown in player.text
    player.press("up", "enter")
    leader = run.view().people[run.view().leader]
    assert (leader.name, leader.typed) == (form.suggested_name, False)
    assert form.session.words.person(leader.id).text == shown
    names = {*form.names.male, *form.names.female}
    assert len({app.tr(name) for name in names}) == len(names)


def test_the_whole_group_is_made_by_hand_and_a_missing_technician_is_named(player):
    run = begin(player)
    player.click_text("Companions")
    for button in ["Begin", *["Add to the group"] * 3]:
        player.app.top.levels |= POINTS
        assert ("no Technician 3" in player.text) == (button != "Begin")
        player.click_text(button)
        if "carry more of" in player.text:
            player.press("enter")
    assert "Your people" in player.text and "no Technician 3" in player.text
    assert len({person.name for person in run.view().people.values()}) == 4
    assert all(each.skills.points["fighter"] == 3 for each in run.game.survivors.values())


def test_rolling_one_by_one_makes_the_people_of_a_rolled_game(player):
    run = begin(player)
    player.press("end", "up", "right", "r", "r")
    assert "So far: 2 of 4" in player.text and player.faults == []
    player.press("t")
    assert "Your people" in player.text and "no Technician 3" not in player.text
    assert run.view().people == Run.start(Sunset, Setup("sunset", "1"), run.game.content).view().people


def test_points_cannot_be_overspent_or_left_over(player):
    run = begin(player)
    player.press(*SPEND[:6], "right", "end", "enter")
    assert "at most 3 points" in player.text
    assert "2 points left" in player.text
    assert not run.journal.moves
    player.press("up", "up", "right", "right", "right")
    assert player.app.top.levels == {"fighter": 3, "explorer": 0, "technician": 0, "medic": 2}


def test_the_hardy_choose_a_resource_even_after_a_reload(player):
    begin(player, hardy_seed(player))
    player.press(*SPEND, "end", "enter")
    assert "d20: 14  Hardy" in player.text
    player.press("esc", "5", "enter")
    player.click_text("Ammo")
    assert player.launcher.playthrough.run.journal.moves[-1].command.resource == "ammo"
    assert "Your people" in player.text


@pytest.mark.parametrize("size", SIZES)
def test_longer_words_fit(tmp_path, size):
    player = at_title(tmp_path, longer_text=True)
    player.resize_cells(*size)
    run = begin(player, hardy_seed(player))
    for key in [*SPEND, "end", "enter", "enter", "end"]:
        player.press(key)
        assert player.faults == []
    assert len(run.journal.moves) == 2
    player.app.close()
