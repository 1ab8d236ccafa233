"""What After Sunset says beforehand is checked against what then happens."""

import pytest

from game.effects.vocabulary import EVERYONE, Effect
from game.sunset.actions.operate import Operate
from game.sunset.actions.repair import Repair
from game.sunset.actions.scout import Scout
from game.sunset.ai.take import Take
from game.sunset.events import Checked, Scouted, Worked
from game.sunset.rules.conditions import context_for
from game.sunset.rules.effects import REGISTRY
from game.ui.spans import plain
from tests.narration.samples import narrator
from tests.sunset.scenario import Scenario, ids


def told(scenario, *kinds):
    words = narrator(scenario)
    return [line for event in scenario.events if isinstance(event, kinds) for line in words.event(event)]


@pytest.mark.parametrize("percent", [-10, 0, 33, 200])
@pytest.mark.parametrize(
    ("figure", "by", "resistance"),
    [("will", -12, "shock"), ("health", -20, "wound"), ("infection", 15, "virus")],
)
def test_a_harm_is_foretold_as_it_will_be_felt(figure, by, resistance, percent):
    scenario = Scenario()
    mara = scenario.person(grants={f"{resistance}_resistance": percent})
    effects, cast, before = (
        [Effect(do=figure, who="hero", by=by)],
        {"hero": mara.id},
        getattr(scenario.view.survivors[mara.id], figure),
    )
    foretold = plain(narrator(scenario).effects(effects, cast))
    REGISTRY.apply(context_for(scenario.game, 0, cast), effects)
    assert foretold == f"Mara {getattr(scenario.view.survivors[mara.id], figure) - before:+} {figure.title()}"


def test_what_befalls_everyone_allows_for_their_differences():
    scenario = Scenario()
    scenario.person(grants={"shock_resistance": 50}), scenario.person(will=10)
    effects = [Effect(do=do, who=EVERYONE, by=by) for do, by in (("will", -12), ("will", 5), ("calm", 3))]
    assert [plain(narrator(scenario).effects([each], {})) for each in effects] == [
        "everyone -6 to -12 Will",
        "everyone +5 Will (none for the shaken)",
        "everyone +3 Will (spends 1 Medicine on the shaken, if any)",
    ]


@pytest.mark.parametrize(("face", "spent"), [(1, 3), (10, 2)])
def test_the_log_has_the_medicine_that_an_operation_took(face, spent):
    scenario = Scenario(stock={"medicine": 4})
    medic, patient = scenario.person(medic=4), scenario.person(infection=65)
    scenario.do(Operate(ids(medic), patient.id), face)
    assert scenario.stock.count("medicine") == 4 - spent
    assert plain(told(scenario, Worked)[-1]) == f"The operation took {spent} Medicine."


def test_a_shortage_owns_up_to_what_is_out_of_reach():
    scenario = Scenario(stock={"medicine": 2})
    medic, patient = scenario.person(medic=4), scenario.person(infection=65)
    scenario.person(3, pack={"medicine": 2})
    refusal = scenario.game.plan(Operate(ids(medic), patient.id))
    assert (
        plain(narrator(scenario).refusal(refusal)) == "Needs 3 Medicine: 2 at hand. 2 more are out of reach."
    )


def test_mending_a_jam_is_called_unjamming():
    scenario = Scenario()
    mara = scenario.person(fighter=3, gear=["pistol"])
    mara.pack.gear[0].jammed = True
    words = narrator(scenario)
    (piece,) = words.view.survivors[mara.id].pack.gear
    assert plain(words.action_label(Repair(mara.id, piece.id))) == "Unjam Pistol"
    assert plain(words.mend_effect(piece)) == f"Unjams it. Its durability stays at {piece.durability}."


def test_a_scouting_takes_one_dim_line_in_spare_time_and_two_when_ordered():
    scenario = Scenario()
    scenario.do(Scout(scenario.person().id, 1))
    assert len(told(scenario, Checked, Scouted)) == 2
    scenario = Scenario(stock={"food": 30, "materials": 9, "tools": 2})
    team = [scenario.person(ap=2, fighter=3, technician=3, gear=["axe"]) for _ in range(4)]
    scenario.add_enemies(1)
    scenario.do(Take(ids(*team), 1, 95))
    scenario.end_turn()
    spare = [event for event in scenario.events_of(Checked) + scenario.events_of(Scouted) if event.spare]
    lines = [line for event in spare for line in narrator(scenario).event(event)]
    assert 2 * len(lines) == len(spare) > 0
    assert {span.tone for line in lines for span in line} == {"dim"}
