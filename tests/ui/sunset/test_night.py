from functools import partial

import pytest

from game.bots.registry import BOTS
from game.engine.run import PlayerApi
from game.sunset.actions.defend import Defend
from game.sunset.actions.post import Post
from game.sunset.ai.night_jobs import BestNight
from game.sunset.components import Attacking
from game.sunset.events import BarricadeHit, Fought, NightFell
from game.sunset.preview import Job
from game.sunset.rules.attacks import announce_attack
from game.sunset.rules.hold_estimate import HoldsAhead
from game.ui.narration.number_format import percent, rough_chance
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.sunset.night import DawnReport, NightScreen, aftermath
from game.ui.spans import plain
from tests.sunset.scenario import Scenario
from tests.ui.sunset.city import tooltip, unwrapped_text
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
from tools.headless.launch import at_title, bot_playthrough


def dusk(walkers=3, ammo=1):
    """The grocery is attacked, and two good shots can be posted to it."""
    scenario = Scenario(TOWN, turn=2, barricade=15, stock={"food": 9, "ammo": ammo})
    people = [scenario.person(SHELTER, fighter=3, gear=["pistol", "bat"]) for _ in range(2)]
    scenario.attack(GROCERY, *["walker"] * walkers)
    scenario.end_turn()
    return scenario, *people


def horde(last=("walker",)):
    """Mara waits behind the grocery's wall while the first wave batters it, and the second is due."""
    scenario = Scenario(TOWN, turn=2, barricade=40, stock={"food": 9})
    mara = scenario.person(SHELTER, fighter=5, gear=["axe"])
    scenario.game.held[GROCERY].traps.append(1)
    scenario.horde(GROCERY, ["walker"] * 2, ["walker"], last, source=2, nights_ahead=0)
    scenario.end_turn()
    scenario.do(Post(((mara.id, GROCERY),)))
    return scenario, mara


def siege():
    """Fourteen people face an attack on every building, and a horde at one."""
    scenario = crowd(14, turn=2, barricade=40)
    for lot in scenario.game.held:
        scenario.game.held[lot].traps.append(1)
        scenario.attack(lot, *["walker"] * 3, "runner")
    scenario.horde(CHURCH, ["brute", "crawler"], ["walker"] * 6, ["screamer"] * 4, source=3, nights_ahead=0)
    scenario.end_turn()
    return scenario


def until_the_next_wave(scenario):
    while scenario.view.question.kind != "defence":
        scenario.do(scenario.run.ask(BestNight()))


def at_dawn(session):
    return DawnReport(session, session.since(NightFell))


def after_the_waves(session):
    return aftermath(session, session.since(NightFell))[0]


def at_night(folder, scenario):
    """Opens the night's screen. The driver keeps the draft, and the results of the commands given."""
    player = opened(folder, scenario, NightScreen)
    player.draft, player.results = player.app.top.draft, []
    player.session.on_command.append(player.results.append)
    player.wait(5)
    return player


def test_one_press_accepts_the_suggested_posts_and_jobs(tmp_path):
    scenario, *_ = dusk()
    suggested, player = scenario.run.ask(BestNight()), at_night(tmp_path, scenario)
    player.press("enter", repeat=True)
    assert not closed(player)
    player.press("enter")
    assert closed(player) and suggested.jobs and [it.command for it in player.results] == [suggested]


def test_the_odds_follow_the_posts_and_one_key_restores_the_suggestion(tmp_path):
    scenario, *_ = dusk(walkers=4)
    player = at_night(tmp_path, scenario)
    player.press("0", "right", "0")
    assert f"holds {percent(scenario.view.attacks[0].holds)}" in player.text
    assert "No defenders" in player.text and player.text.count("sleeps") == 2
    player.press("1")
    (alone,) = player.draft.plan.defences
    assert len(alone.inside) == 1 and f"holds {percent(alone.holds)}" in player.text
    player.press("r")
    assert player.draft.command == scenario.run.ask(BestNight())


def test_every_job_is_reached_by_keys(tmp_path):
    player, seen = at_night(tmp_path, dusk(ammo=9)[0]), set()
    for _ in player.draft.choices():
        player.press("down")
        seen.add(player.draft.job_of(player.draft.selected))
    assert seen == set(player.draft.choices()) and len(seen) == 4


def test_the_mouse_posts_and_gives_jobs_and_the_fight_is_the_one_shown(tmp_path):
    scenario, mara, owen = dusk(walkers=1)
    player = at_night(tmp_path, scenario)
    for name in ("Owen", "Mara"):
        player.click(*next(it for it in player.find_all(name) if 1 < it[0] < 60))
        player.click_text("1 Grocery")
        player.click_text("Fight by hand")
    player.click_text("0 Bed")
    assert player.draft.posts[mara.id] != GROCERY
    player.click(*next(it for it in player.find_all("Owen") if 1 < it[0] < 60))
    player.click_text("Fight by hand")
    shown = tooltip(player, " to win")
    scenario.roll(10, 1)
    player.click_text("begin the night")
    (fought,) = (event for event in player.results[0].events if isinstance(event, Fought))
    assert [each.who for each in fought.line] == [owen.id] and f"{percent(fought.chance)} clean" in shown


def test_a_refused_job_is_named_with_its_reason_and_cannot_be_chosen(tmp_path):
    player = at_night(tmp_path, dusk(ammo=0)[0])
    assert "× Shoot: Needs 1 Ammo" in player.text and "Shoot from the wall" not in player.text


def test_an_empty_wave_credits_the_traps_on_the_way(tmp_path):
    scenario = Scenario("[shelter] . . .", turn=1, barricade=40, stock={"food": 9})
    scenario.person(0, explorer=3)
    packs = scenario.horde(0, ["walker"] * 2, ["walker"] * 4, ["walker"] * 4, source=3, nights_ahead=0)
    announce_attack(scenario.game, scenario.game.world.get(packs[0], Attacking).attack)
    scenario.game.buildings[2].traps.append(2)
    scenario.end_turn(), scenario.end_turn()
    text = at_night(tmp_path, scenario).text
    assert "Your traps killed 2 on the way." in text and "Nobody is left in this wave." in text


@pytest.mark.parametrize(("explorer", "asked"), [(0, False), (3, True)])
def test_an_empty_wave_is_asked_about_only_if_there_is_something_to_do(tmp_path, explorer, asked):
    scenario = Scenario("[shelter] . . .", turn=2, barricade=40, stock={"food": 9})
    scenario.person(0, explorer=explorer)
    scenario.game.held[0].traps.append(2)
    scenario.horde(0, ["walker"], ["walker"], ["walker"] * 3, source=1, nights_ahead=0)
    scenario.end_turn()
    scenario.do(Post())
    assert ("Wave 2 of 3" in at_night(tmp_path, scenario).text) == asked
    assert scenario.view.attacks[0].wave == (2 if asked else 3)


def test_a_move_keeps_the_jobs_that_were_given_by_hand(tmp_path):
    scenario = Scenario(TOWN, turn=2, barricade=5, stock={"food": 9})
    mara, owen = (scenario.person(SHELTER, fighter=5, gear=["axe"]) for _ in range(2))
    scenario.attack(GROCERY, "walker"), scenario.attack(CHURCH, "walker")
    scenario.end_turn()
    draft = at_night(tmp_path, scenario).draft
    draft.selected = mara.id
    draft.send(GROCERY)
    draft.assign(None)
    draft.selected = owen.id
    draft.send(SHELTER), draft.send(CHURCH)
    assert [job.who for job in draft.command.jobs] == [owen.id]


def test_waiting_behind_a_doomed_wall_is_not_shown_as_safe_and_asks_first(tmp_path):
    player = at_night(tmp_path, dusk(walkers=14, ammo=0)[0])
    player.press("1")
    player.click_text("Wait")
    assert "a death ~" in player.text
    player.press("enter")
    assert isinstance(player.app.top, Confirm) and not player.results


def test_the_stage_tells_the_last_wave_and_shows_the_next(tmp_path):
    scenario, mara = horde(last=["brute", "runner"])
    hit, player = scenario.only_event(BarricadeHit), at_night(tmp_path, scenario)
    player.click_text("Fight by hand")
    told = (
        "HORDE",
        "Wave 2 of 3",
        "Traps killed 1.",
        f"took {hit.damage}: {hit.barricade} left",
        "Next wave: 2",
    )
    assert [it for it in (*told, "holds this wave", "Work tires them") if it not in player.text] == []
    player.press("enter")
    assert player.results[0].command == Defend((Job(mara.id, "fight", player.draft.jobs[mara.id].pack),))


def test_leaving_the_building_is_shown_before_it_is_done(tmp_path):
    scenario, _ = horde()
    player = at_night(tmp_path, scenario)
    player.press("l")
    refuge = player.draft.plan.stops[0]
    assert f"slips away to {scenario.view.lots[refuge].name}" in player.text and not player.results
    player.press("enter")
    assert player.results[0].command == Defend(leave=True)


def test_a_key_skips_the_stages_opening_unless_it_was_meant_for_the_screen_before(tmp_path):
    player = opened(tmp_path, horde()[0], NightScreen)
    player.press("enter")
    assert not closed(player)
    player = opened(tmp_path, horde()[0], NightScreen)
    player.wait(0.5)
    assert "Wave 2 of 3" in player.text and player.app.idle_time() is not None
    player.press("enter")
    assert closed(player)


def test_a_game_that_is_saved_at_dusk_reopens_on_its_posts(tmp_path):
    player = at_title(tmp_path)
    playthrough = bot_playthrough(player)
    bot = BOTS["sunset"]["reckless"](PlayerApi(playthrough.run), "foyer")
    while not ((question := playthrough.run.view().question) and question.kind == "posts"):
        playthrough.do(bot.choose())
    player.launcher.enter(player.app, playthrough)
    before = player.text
    player.launcher.leave(player.app)
    player.launcher.enter(player.app, player.launcher.store.resume(playthrough.path))
    assert player.text == before and isinstance(player.app.top, NightScreen)
    player.app.close()


def test_a_siege_fits_and_its_other_walls_are_reached_from_the_stage(tmp_path):
    scenario = siege()
    player = at_night(tmp_path, scenario)
    assert "Wave 1 of 3" in player.text and faults_at_any_size(player, unscrolled=True) == []
    player.press("v")
    assert faults_at_any_size(player, unscrolled=True) == []
    assert player.text.count("Barricade 40") == len(scenario.game.held)
    until_the_next_wave(scenario)
    assert faults_at_any_size(at_night(tmp_path, scenario), unscrolled=True) == []
    scenario.until_dawn()
    for screen in (after_the_waves, at_dawn):
        assert faults_at_any_size(opened(tmp_path, scenario, screen)) == []


def test_the_morning_after_a_horde_tells_its_waves_and_who_is_tired(tmp_path):
    scenario, mara = horde()
    (pack,) = scenario.plan(Defend()).defences[0].packs
    scenario.do(Defend((Job(mara.id, "fight", pack.pack),)), 10, 1, 1)
    scenario.until_dawn()
    assert "THE WALL HAS HELD" in opened(tmp_path, scenario, after_the_waves).text
    text = unwrapped_text(opened(tmp_path, scenario, at_dawn))
    assert "Wave 2: Beat a pack of 2." in text and "until noon: Mara." in text


def test_the_dawn_report_tells_of_a_hunt_in_the_open(tmp_path):
    scenario = Scenario("[shelter] . . .", turn=2, barricade=1, stock={"food": 9})
    scenario.person(3, fighter=5, gear=["axe"], grants={"combat": 30})
    scenario.attack(0, "walker")
    scenario.until_dawn()
    text = opened(tmp_path, scenario, at_dawn).text
    assert "Still in it: 1" in text and "You hold no building." in text
    scenario.add_enemies(2, "walker", "walker")
    scenario.until_dawn()
    assert "Hunted in the open" in opened(tmp_path, scenario, at_dawn).text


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
        "army",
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
    [(80, "THE ARMY HAS COME", "good"), (1, "LITTLE WAS LEFT TO SAVE", "good")],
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


def test_the_waves_to_come_follow_the_posts_and_one_that_looks_lost_asks_first(tmp_path):
    scenario = Scenario(TOWN, turn=2, barricade=25, stock={"food": 9})
    for _ in range(3):
        scenario.person(SHELTER, fighter=5, gear=["axe"])
    scenario.horde(GROCERY, ["walker"], ["walker"], ["walker"] * 12, source=2, nights_ahead=0)
    scenario.end_turn()
    player, shown = opened(tmp_path, scenario, NightScreen), []
    draft = player.app.top.draft
    player.wait(1)
    for who in draft.at(GROCERY):
        holds = scenario.run.ask(HoldsAhead(draft.odds_at(GROCERY)))[1]
        shown.append(f"Wave 3: 12 coming, holds ~{rough_chance(holds).text}")
        assert shown[-1] in player.text
        draft.selected = who
        player.press("0")
    player.press("v")
    assert len(set(shown)) > 1 and "Wave 3: 12 coming, holds ~1%" in player.text
    player.press("enter")
    assert isinstance(player.app.top, Confirm) and "nobody can come to help" in unwrapped_text(player)


def notes_of(jobs, who):
    jobs.draft.selected = who
    return [plain(note) for note in jobs._notes()]


def test_notes_that_do_not_fit_under_the_jobs_are_in_a_tooltip(tmp_path):
    player = at_night(tmp_path, siege())
    player.resize_cells(80, 24)
    jobs = player.app.top.jobs
    jobs.draft.selected = max(player.session.view.survivors, key=lambda who: len(notes_of(jobs, who)))
    notes = notes_of(jobs, jobs.draft.selected)
    tips = [[plain(line) for line in spot.tip()] for spot in player.app.frame().hotspots if spot.tip]
    assert len(notes) > 1 and notes in tips and player.faults == []


def test_an_unmanned_stage_says_so_and_whose_wall_the_jobs_are_for(tmp_path):
    scenario = Scenario(TOWN, turn=2, barricade=15, stock={"food": 9})
    scenario.person(SHELTER, fighter=5, gear=["axe"])
    scenario.attack(GROCERY, *["walker"] * 4)
    scenario.horde(CHURCH, ["crawler"], ["crawler"], source=3, nights_ahead=0)
    scenario.game.held[CHURCH].barricade = 40
    scenario.end_turn()
    player = at_night(tmp_path, scenario)
    player.press("1", "v")
    place = player.session.words.place(GROCERY).text
    assert "No defenders" in player.text and f"Mara: {place}" in player.text
    assert faults_at_any_size(player) == []


def test_the_buttons_that_send_someone_name_their_buildings_in_a_siege(tmp_path):
    player = opened(tmp_path, siege(), NightScreen)
    night = player.app.top
    x, y = player.find("Send to:")
    buttons = " ".join(line[x:] for line in player.lines[y:])
    others = [lot for lot in night.draft.walls if lot != night.draft.wall_of(night.draft.selected)]
    assert len(others) > 2 and all(night.session.words.place(lot).text in buttons for lot in others)
