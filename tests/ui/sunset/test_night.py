from functools import partial

import pytest

from game.sunset.actions.post import Post
from game.sunset.events import Fought
from game.ui.narration.number_format import percent
from game.ui.screens.sunset.night import DawnReport, DefenceScreen, PostsScreen
from tests.sunset.scenario import Scenario
from tests.ui.sunset.popups import (
    CHURCH,
    GROCERY,
    SHELTER,
    SIZES,
    TOWN,
    closed,
    crowd,
    faults_at_any_size,
    opened,
)


def dusk(walkers=3, ammo=1):
    """The grocery is attacked, and two good shots can be posted to it."""
    scenario = Scenario(TOWN, turn=2, barricade=15, stock={"food": 9, "ammo": ammo})
    people = [scenario.person(SHELTER, fighter=3, gear=["pistol", "bat"]) for _ in range(2)]
    scenario.attack(GROCERY, *["walker"] * walkers)
    scenario.end_turn()
    return scenario, *people


def at_the_wall(folder, **settings):
    scenario, mara, owen = dusk(**settings)
    scenario.do(Post(((mara.id, GROCERY), (owen.id, GROCERY))))
    player = opened(folder, scenario, DefenceScreen)
    player.service_record = []
    player.session.on_command.append(player.service_record.append)
    return scenario, player


def siege():
    scenario = crowd(turn=2)
    for lot in scenario.game.held:
        scenario.game.held[lot].traps.append(1)
        scenario.attack(lot, *["walker"] * 8, "runner", "brute", "crawler", "screamer")
    scenario.end_turn()
    return scenario


def test_one_press_accepts_the_suggested_posting(tmp_path):
    scenario, *people = dusk()
    suggested = dict(scenario.game.offers()[0].posts)
    player = opened(tmp_path, scenario, PostsScreen)
    player.press("enter", repeat=True)
    assert not closed(player)
    player.press("enter")
    assert closed(player) and {each.id: each.lot for each in people} == suggested


def test_the_odds_follow_the_posting(tmp_path):
    scenario, mara, _ = dusk(walkers=4)
    player = opened(tmp_path, scenario, PostsScreen)
    player.press("0", "down", "0")
    assert f"holds {percent(scenario.view.attacks[0].holds)}" in player.text and "No defenders" in player.text
    player.press("up", "1")
    (alone,) = scenario.plan(Post(((mara.id, GROCERY),))).defences
    assert f"holds {percent(alone.holds)}" in player.text and f"a death {percent(alone.death)}" in player.text
    player.press("r")
    assert player.app.top.order == scenario.game.offers()[0]


def test_outnumbering_the_attack_is_shown_as_no_fight(tmp_path):
    scenario, *_ = dusk(walkers=1)
    player = opened(tmp_path, scenario, PostsScreen)
    player.press("1", "down", "1")
    assert "Outnumbered: no fight" in player.text and "holds 100%" in player.text


@pytest.mark.parametrize(
    ("enemies", "told"),
    [
        (["walker"] * 2, "3 defenders would push them off"),
        (["brute"], "1 brute counts as 3."),
        (["brute"] * 3, "takes 10 defenders: the front rank holds only"),
        (["raider"], "Raiders are never pushed off"),
    ],
)
def test_the_forecast_says_what_would_push_an_attack_off(tmp_path, enemies, told):
    scenario = Scenario(TOWN, turn=2, stock={"food": 9})
    scenario.person(SHELTER)
    scenario.attack(GROCERY, *enemies)
    scenario.end_turn()
    assert told in opened(tmp_path, scenario, PostsScreen).text


def test_barricade_damage_has_its_range(tmp_path):
    scenario, player = at_the_wall(tmp_path, walkers=4)
    player.hover_text("Stay behind")
    sides = scenario.game.rules.barricades.damage
    assert f"Barricade damage: 4 to {4 * sides}, on average {2 * (sides + 1)}." in player.text


def test_anyone_can_be_sent_to_any_held_building_by_keys_or_by_mouse(tmp_path):
    scenario, mara, owen = dusk()
    player = opened(tmp_path, scenario, PostsScreen)
    screen, visited = player.app.top, set()
    for _ in scenario.game.held:
        player.press("right")
        visited.add(screen.posts[mara.id])
    assert visited == set(scenario.game.held)
    player.click(*max(player.find_all("Owen +")))
    cells = screen.viewport.cells_of(CHURCH).rect
    player.click(cells.x + 5, cells.y + 1)
    assert screen.posts[owen.id] == CHURCH


def test_a_night_is_posted_and_defended_by_mouse_alone(tmp_path):
    scenario, mara, owen = dusk()
    player = opened(tmp_path, scenario, PostsScreen)
    for name in ("Mara +", "Owen +"):
        player.click(*max(player.find_all(name)))
        player.click_text("Barricade 15")
    player.click_text("begin the night")
    assert scenario.view.question.who == (mara.id, owen.id)
    player.app.push(DefenceScreen(player.session))
    before = player.app.top.orders
    player.click_text("switch arms")
    assert player.app.top.orders != before
    player.click_text("Fight 3 of 3")
    assert scenario.view.day == 2


def test_one_press_accepts_the_suggested_defence(tmp_path):
    scenario, player = at_the_wall(tmp_path)
    best = scenario.game.offers()[0]
    player.press("enter")
    assert [deed.command for deed in player.service_record] == [best] and closed(player)


def test_the_fight_that_is_rolled_is_the_one_that_was_shown(tmp_path):
    _, player = at_the_wall(tmp_path)
    player.press("a")
    row = next(line for line in player.lines if "Fight 3 of 3" in line)
    player.click_text("Fight 3 of 3")
    (fought,) = (event for event in player.service_record[0].events if isinstance(event, Fought))
    assert len(fought.enemies) == 3 and row.split()[-3] == percent(fought.chance)


def test_who_shoots_can_be_chosen_as_far_as_the_ammo_goes(tmp_path):
    _, player = at_the_wall(tmp_path)
    screen = player.app.top
    while screen.orders.shooters:
        player.press("a")
    player.press("tab", "down", "right")
    owen = screen.orders.shooters
    player.press("up", "right")
    assert len(owen) == 1 and screen.orders.shooters == owen and player.sounds[-1] == "refuse"


def test_a_siege_of_twenty_people_fits(tmp_path):
    scenario = siege()
    player = opened(tmp_path, scenario, PostsScreen)
    assert faults_at_any_size(player) == []
    player.press("up", "6")
    assert "6 " + scenario.view.lots[player.app.top.targets[5]].name in player.text
    events = scenario.do(scenario.game.offers()[0]).events
    while scenario.view.question and scenario.view.question.kind != "defence":
        events += scenario.do(scenario.game.offers()[0]).events
    assert faults_at_any_size(opened(tmp_path, scenario, DefenceScreen)) == []
    scenario.until_dawn()
    player = opened(tmp_path, scenario, partial(DawnReport, since_dusk=events + scenario.events))
    assert faults_at_any_size(player) == []
    assert "This morning" in player.text


def test_the_dawn_report_tells_the_night_and_one_press_ends_it(tmp_path):
    scenario = Scenario(TOWN, turn=2, barricade=3, stock={"food": 1})
    scenario.person(SHELTER), scenario.person(SHELTER, infection=30)
    scenario.game.held[CHURCH].traps.append(2)
    scenario.attack(GROCERY, *["walker"] * 9)
    scenario.attack(CHURCH, "walker")
    scenario.end_turn()
    events = scenario.events + scenario.do(Post()).events
    player = opened(tmp_path, scenario, partial(DawnReport, since_dusk=events))
    names = {lot: scenario.view.lots[lot].name for lot in (GROCERY, CHURCH)}
    told = (
        f"Fell  {names[GROCERY]}",
        f"Stood  {names[CHURCH]}",
        "killed 1",
        "Will",
        "Owen  Infected",
        "horde",
    )
    assert [text for text in told if text not in player.text] == []
    assert faults_at_any_size(player, unscrolled=True) == []
    player.press("space")
    assert closed(player)


def test_the_dawn_report_names_hunger_as_the_cause_of_its_harm(tmp_path):
    scenario = Scenario(turn=2)
    scenario.person(hunger=scenario.game.rules.hunger.starving_from)
    since_dusk = scenario.end_turn().events
    assert "; starving" in opened(tmp_path, scenario, partial(DawnReport, since_dusk=since_dusk)).text


def test_the_last_dawn_report_plans_for_no_tomorrow(tmp_path):
    scenario = Scenario(turn=2)
    scenario.person(hunger=1)
    scenario.game.group.army_day = 2
    since_dusk = scenario.end_turn().events
    text = opened(tmp_path, scenario, partial(DawnReport, since_dusk=since_dusk)).text
    assert scenario.run.outcome and "tomorrow" not in text and "Who needs care" not in text


@pytest.mark.parametrize(
    ("barricade", "title", "tone"),
    [(80, "THE ARMY HAS COME", "good"), (1, "THE LAST DOOR HAS FALLEN", "bad")],
)
def test_the_last_dawn_opens_with_a_band_that_says_how_it_ended(tmp_path, barricade, title, tone):
    scenario = Scenario("[hospital] . . .", day=39, turn=2, barricade=barricade, stock={"food": 9})
    scenario.person(3)
    scenario.attack(0, "walker")
    scenario.until_dawn()
    player = opened(tmp_path, scenario, lambda session: DawnReport(session, scenario.events))
    assert faults_at_any_size(player) == []
    for size in SIZES:
        player.resize_cells(*size)
        x, y = player.find(title)
        assert y == player.find("Dawn, day 40")[1] + 1
        assert tuple(player.app.frame().console.bg[y, x]) == player.app.tones[tone]


def test_a_report_that_any_click_dismisses_does_not_light_up_under_the_pointer(tmp_path):
    scenario = Scenario(turn=2)
    scenario.person()
    player = opened(tmp_path, scenario, partial(DawnReport, since_dusk=scenario.end_turn().events))
    unlit = player.app.frame().console.bg.copy()
    player.hover(0, 0)
    assert (player.app.frame().console.bg == unlit).all()
    player.click(0, 0)
    assert closed(player)
