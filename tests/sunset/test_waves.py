"""Tests the defenders' jobs, and the nights of three waves."""

import pytest

from game.sunset.actions.defend import Defend
from game.sunset.actions.post import Post
from game.sunset.actions.push import Push
from game.sunset.ai.night_jobs import BestNight
from game.sunset.events import AttackBegan, AttackRepelled, BarricadeHit, Fought, Moved, ShotFromWall
from game.sunset.preview import Job
from game.sunset.refusals import RefusalReason
from tests.sunset.scenario import Scenario

EVENING = 2
STOCK = {"food": 9, "ammo": 5, "materials": 5, "medicine": 5}


def at_the_wall(*sizes, drawing="[shelter] . .", barricade=19, **who):
    """Returns a night on which waves of so many walkers come, Mara, and the waves' packs."""
    scenario = Scenario(drawing, turn=EVENING, stock=STOCK, barricade=barricade)
    mara = scenario.person(**who)
    packs = scenario.waves(0, *(["walker"] * size for size in sizes))
    scenario.end_turn()
    return scenario, mara, packs


def post(mara, *job):
    return Post(((mara.id, 0),), (Job(mara.id, *job),) if job else ())


def test_a_pack_that_is_beaten_never_touches_the_wall():
    scenario, mara, [pack] = at_the_wall(2)
    scenario.do(post(mara, "fight", pack), 10, 1, 1)
    assert (scenario.only_event(Fought).cause, scenario.events_of(BarricadeHit)) == ("defence", [])
    assert (scenario.only_event(AttackRepelled).lot, scenario.enemies(1)) == (0, [])


def test_beaten_defenders_fall_back_behind_the_wall_which_is_then_battered():
    scenario, mara, [pack] = at_the_wall(2)
    scenario.do(post(mara, "fight", pack), 1, 10, 10, 1, 3, 4)
    assert (mara.lot, scenario.game.held[0].barricade, scenario.pack_sizes(1)) == (0, 19 - 3 - 4, [2])


@pytest.mark.parametrize(("face", "kills"), [(4, 1), (5, 2), (10, 3)])
def test_a_shot_from_the_wall_kills_one_for_every_5_points(face, kills):
    scenario, mara, [pack] = at_the_wall(4, gear=["pistol"])
    assert scenario.plan(post(mara, "shoot", pack)).defences[0].packs[0].shot == (1, 3)
    scenario.do(post(mara, "shoot", pack), face, *[1] * (4 - kills))
    assert (scenario.only_event(ShotFromWall).kills, scenario.stock.count("ammo")) == (kills, 4)


def test_the_wall_is_mended_before_it_is_battered():
    scenario, mara, _ = at_the_wall(1, barricade=1, technician=1)
    scenario.do(post(mara, "mend"), 2, 6)
    assert (scenario.game.held[0].barricade, scenario.stock.count("materials")) == (1 + 5 + 3 - 6, 3)


def test_an_explorer_draws_one_off_the_next_wave_for_every_3_points():
    scenario, mara, _ = at_the_wall(1, 5, explorer=1)
    scenario.do(post(mara, "draw_off"), 8, 1)
    assert (len(scenario.only_event(AttackBegan).enemies), len(scenario.enemies(1))) == (2, 6)
    assert scenario.refusal_reason(Defend((Job(mara.id, "draw_off"),))) is RefusalReason.NO_NEXT_WAVE


@pytest.mark.parametrize(
    ("before", "after"), [((60, 80), (80, 80, 4)), ((100, 60), (100, 75, 5)), ((100, 45), (100, 70, 4))]
)
def test_a_medic_treats_the_hurt_or_else_steadies_whoever_is_lowest(before, after):
    scenario, mara, _ = at_the_wall(1, medic=1, health=before[0], will=before[1])
    scenario.do(post(mara, "tend"), 4, 1)
    assert (mara.health, mara.body.will, scenario.stock.count("medicine")) == after


@pytest.mark.parametrize("kind", ["mend", "draw_off", "tend"])
def test_a_job_behind_the_wall_takes_its_skill(kind):
    scenario, mara, _ = at_the_wall(1, 1)
    assert scenario.refusal_reason(post(mara, kind)) is RefusalReason.NEEDS_SKILL


def test_nobody_has_two_jobs_or_fights_a_wave_that_has_not_come():
    scenario, mara, [first, second] = at_the_wall(1, 1, technician=1)
    two = Post(jobs=(Job(mara.id, "fight", first), Job(mara.id, "mend")))
    assert {scenario.refusal_reason(it) for it in (two, post(mara, "fight", second))} == {
        RefusalReason.NONSENSE
    }


def test_there_is_a_question_before_each_wave_and_the_unbeaten_are_still_there():
    scenario, mara, _ = at_the_wall(1, 2, 3)
    asked = []
    for answer, at_wall in ((post(mara), 1), (Defend(), 3), (Defend(), 6)):
        asked.append(scenario.view.question.kind)
        scenario.do(answer, *[1] * at_wall)
    assert (asked, scenario.game.held[0].barricade) == (["posts", "defence", "defence"], 19 - 1 - 3 - 6)
    assert (scenario.view.day, scenario.view.attacks, len(scenario.enemies(1))) == (2, (), 6)


@pytest.mark.parametrize(
    ("sizes", "works", "ap"), [((1,), True, 2), ((1, 1, 1), True, 1), ((1, 1, 1), False, 2)]
)
def test_whoever_works_through_three_waves_is_tired_until_noon(sizes, works, ap):
    scenario, mara, _ = at_the_wall(*sizes, barricade=40, technician=1)
    scenario.do(post(mara, "mend") if works else post(mara))
    while scenario.game.decision:
        scenario.do(Defend())
    assert (mara.member.ap, scenario.view.survivors[mara.id].tired) == (ap, ap == 1)
    scenario.end_turn()
    assert (mara.member.ap, scenario.view.survivors[mara.id].tired) == (2, False)


def test_defenders_can_leave_between_waves_if_there_is_somewhere_to_go():
    scenario, mara, _ = at_the_wall(1, 20, 3, drawing="[shelter] .\n[.] .")
    scenario.do(post(mara), 1)
    scenario.do(Defend(leave=True))
    assert (scenario.view.held, mara.lot, scenario.events_of(Fought)) == ((2,), 2, [])
    assert len(scenario.enemies(0)) == 24
    scenario, mara, _ = at_the_wall(1, 1)
    scenario.do(post(mara), 1)
    assert scenario.refusal_reason(Defend(leave=True)) is RefusalReason.NO_WAY


def last_night(barricade):
    scenario = Scenario(". [.] [shelter] . .", day=39, turn=1, stock=STOCK, barricade=1)
    scenario.game.held[2].barricade = barricade
    mara = scenario.person(1)
    scenario.pack(4, *["walker"] * 30, scouted=False)
    scenario.end_turn()
    return scenario, mara


def test_on_the_last_night_everyone_stands_behind_the_best_wall_and_nobody_can_leave():
    scenario, mara = last_night(barricade=900)
    [attack] = scenario.view.attacks
    assert (attack.target, [len(pack.enemies) for pack in attack.packs]) == (2, [5, 6, 8])
    scenario.end_turn()
    assert scenario.refusal_reason(Post(((mara.id, 1),))) is RefusalReason.LAST_STAND
    scenario.do(Post())
    assert (mara.lot, scenario.refusal_reason(Defend(leave=True))) == (2, RefusalReason.LAST_STAND)
    scenario.do(Defend()), scenario.do(Defend())
    assert scenario.game.outcome == "rescued"


def test_on_the_last_night_the_dead_follow_those_who_flee():
    scenario, _ = last_night(barricade=2)
    scenario.end_turn()
    scenario.do(Post(), *[1] * 5, 1, *[10] * 5, 1)
    fled = next(it for it in scenario.events_of(Moved) if it.how == "flee")
    assert (fled.lot, scenario.only_event(AttackBegan).lot, scenario.view.question.lot) == (1, 1, 1)


def test_a_push_at_the_wall_is_asked_for_before_the_wall_is_battered():
    scenario, mara, [pack] = at_the_wall(1)
    scenario.do(post(mara, "fight", pack), 1, 5)
    assert (scenario.view.question.kind, scenario.events_of(BarricadeHit)) == ("push", [])
    scenario.do(Push(((mara.id, "grit"),)))
    assert (scenario.game.held[0].barricade, scenario.view.day) == (19, 2)


def test_each_wave_ahead_has_the_odds_that_it_shows_on_arrival_if_nothing_has_changed():
    scenario, mara, [first, second, _] = at_the_wall(1, 2, 4, fighter=3, gear=["bat"])
    [odds] = scenario.plan(post(mara, "fight", first)).defences
    assert (odds.coming, [len(it.enemies) for it in odds.ahead]) == ((2, 4), [2, 4])
    scenario.do(post(mara, "fight", first), 10, 1)
    [then] = scenario.plan(Defend((Job(mara.id, "fight", second),))).defences
    assert (then.packs[0].win, then.packs[0].win_pushed) == (odds.ahead[0].win, odds.ahead[0].win_pushed)
    assert (then.coming, len(then.ahead)) == ((4,), 1)


def test_the_suggested_posts_keep_enough_people_for_a_large_third_wave():
    scenario = Scenario(". [shelter] [grocery] .", turn=EVENING, stock=STOCK, barricade=30)
    people = [scenario.person(2, fighter=3, gear=["axe"]) for _ in range(7)]
    scenario.waves(1, ["walker"], ["walker"] * 2, ["walker"] * 12, source=0)
    scenario.attack(2, *["walker"] * 6, source=3)
    scenario.end_turn()

    def third_wave(command):
        return next(it for it in scenario.plan(command).defences if it.lot == 1).ahead[-1].win_pushed

    split = Post(tuple((each.id, 1 + (index > 2)) for index, each in enumerate(people)))
    assert third_wave(split) < 0.5 and third_wave(scenario.run.ask(BestNight())) > 0.8
