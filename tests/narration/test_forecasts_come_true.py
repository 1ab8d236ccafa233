"""What After Sunset says beforehand, held against what then happens."""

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
from tests.sunset.table import Table, ids


def told(table, *kinds):
    words = narrator(table)
    return [line for event in table.events if isinstance(event, kinds) for line in words.event(event)]


@pytest.mark.parametrize("percent", [-10, 0, 33, 200])
@pytest.mark.parametrize(
    ("figure", "by", "resistance"),
    [("will", -12, "shock"), ("health", -20, "wound"), ("infection", 15, "virus")],
)
def test_a_harm_is_foretold_as_it_will_be_felt(figure, by, resistance, percent):
    table = Table()
    mara = table.person(grants={f"{resistance}_resistance": percent})
    effects, cast, before = (
        [Effect(do=figure, who="hero", by=by)],
        {"hero": mara.id},
        getattr(mara.body, figure),
    )
    foretold = plain(narrator(table).effects(effects, cast))
    REGISTRY.apply(context_for(table.game, 0, cast), effects)
    assert foretold == f"Mara {getattr(mara.body, figure) - before:+} {figure.title()}"


def test_what_befalls_everyone_allows_for_their_differences():
    table = Table()
    table.person(grants={"shock_resistance": 50}), table.person(will=10)
    effects = [Effect(do=do, who=EVERYONE, by=by) for do, by in (("will", -12), ("will", 5), ("calm", 3))]
    assert [plain(narrator(table).effects([each], {})) for each in effects] == [
        "everyone -6 to -12 Will",
        "everyone +5 Will (none for the shaken)",
        "everyone +3 Will (spends 1 Medicine on the shaken, if any)",
    ]


@pytest.mark.parametrize(("face", "spent"), [(1, 3), (10, 2)])
def test_the_log_has_the_medicine_that_an_operation_took(face, spent):
    table = Table(stock={"medicine": 4})
    medic, patient = table.person(medic=4), table.person(infection=65)
    table.do(Operate(ids(medic), patient.id), face)
    assert table.stock.count("medicine") == 4 - spent
    assert plain(told(table, Worked)[-1]) == f"The operation took {spent} Medicine."


def test_a_shortage_owns_up_to_what_is_out_of_reach():
    table = Table(stock={"medicine": 2})
    medic, patient = table.person(medic=4), table.person(infection=65)
    table.person(3, pack={"medicine": 2})
    refusal = table.game.plan(Operate(ids(medic), patient.id))
    assert plain(narrator(table).refusal(refusal)) == "Needs 3 Medicine: 2 at hand. 2 more are elsewhere."


def test_mending_a_jam_is_called_unjamming():
    table = Table()
    mara = table.person(fighter=3, gear=["pistol"])
    mara.pack.gear[0].jammed = True
    words = narrator(table)
    (piece,) = words.view.survivors[mara.id].pack.gear
    assert plain(words.action_label(Repair(mara.id, piece.id))) == "Unjam Pistol"
    assert plain(words.mend_effect(piece)) == f"Unjams it. Its durability stays at {piece.durability}."


def test_a_scouting_takes_one_dim_line_in_spare_time_and_two_when_ordered():
    table = Table()
    table.do(Scout(table.person().id, 1))
    assert len(told(table, Checked, Scouted)) == 2
    table = Table(stock={"food": 30, "materials": 9, "tools": 2})
    team = [table.person(ap=2, fighter=3, technician=3, gear=["axe"]) for _ in range(4)]
    table.dead(1)
    table.do(Take(ids(*team), 1, 95))
    table.end_turn()
    spare = [event for event in table.all(Checked) + table.all(Scouted) if event.spare]
    lines = [line for event in spare for line in narrator(table).event(event)]
    assert 2 * len(lines) == len(spare) > 0
    assert {span.tone for line in lines for span in line} == {"dim"}
