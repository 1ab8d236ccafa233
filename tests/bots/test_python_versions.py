"""A seed gives the same game on every version of Python."""

import builtins
from itertools import islice

import pytest

from game.bots.registry import BOTS
from game.bots.simulator import play
from game.cli.campaigns import CAMPAIGNS
from game.engine.commands import Setup
from game.engine.floats import float_sum
from game.engine.run import PlayerApi
from tools.headless.driver import library


def test_float_sum_rounds_at_each_step():
    assert float_sum([0.1] * 10) == 0.9999999999999999
    assert float_sum([1e100, 1.0, -1e100]) == 0


@pytest.mark.parametrize(("campaign", "bot"), [(name, bot) for name in BOTS for bot in BOTS[name]])
def test_no_rule_or_bot_adds_floats_with_the_built_in_sum(campaign, bot, monkeypatch):
    def checked_sum(values, start=0, built_in=sum):
        total = built_in(values, start)
        assert not isinstance(total, float), "use float_sum: sum() rounds differently from Python 3.12 on"
        return total

    run = CAMPAIGNS[campaign].start(library(), Setup(campaign, "11"))
    monkeypatch.setattr(builtins, "sum", checked_sum)
    for _ in islice(play(run, BOTS[campaign][bot](PlayerApi(run), "11")), 70):
        run.options() if run.game.decision else run.view()
    assert run.game.turn > 0
