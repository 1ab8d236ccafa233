"""These tests put every event, label and refusal of whole games into words."""

from collections import defaultdict

import pytest

from game.bots.random_play import RandomBot
from game.content.text import Catalogue
from game.engine.commands import Refusal, Setup
from game.engine.run import PlayerApi, Run
from game.sunset.actions.choose import SceneEnded
from game.sunset.actions.give import Give
from game.sunset.actions.mount import Mount
from game.sunset.campaign import Sunset
from game.sunset.rolls import Check
from game.ui.narration.sunset import SunsetNarrator
from game.ui.narration.sunset.events.describe import LOG_WIDTH
from game.ui.spans import length, plain
from tests.narration.samples import checked_text
from tests.sunset.scenario import shipped

MOST_COMMANDS = 150
OFFERS_EVERY = 4


def narrator(run):
    return SunsetNarrator(Catalogue(), shipped(), run.game.rules, run.view())


def check_offers(run):
    words, labelled = narrator(run), defaultdict(list)
    for command in run.game.offers():
        plan, label = run.plan(command), checked_text(words.label(command))
        if isinstance(plan, Refusal):
            checked_text(words.refusal(plan))
            continue
        labelled[label].append(command)
        if isinstance(plan.roll, Check):
            parts = words.bonus_parts(run.view().survivors[plan.who[0]], plan.purpose)
            assert sum(int(line[0].text) for line in parts) == plan.roll.bonus
    for label, commands in labelled.items():
        # Two pieces of gear that are alike in every way have nothing to be told apart by.
        assert len(commands) == 1 or isinstance(commands[0], Give | Mount), label


@pytest.mark.parametrize("seed", ["ash", "birch", "cedar", "fir"])
def test_a_random_game_is_worded_and_its_past_never_changes(seed):
    run = Run.start(Sunset, Setup("sunset", seed, rolled=False), shipped())
    bot, told = RandomBot(PlayerApi(run), seed), []
    for count in range(MOST_COMMANDS):
        if run.outcome:
            break
        if run.game.decision or count % OFFERS_EVERY == 0:
            check_offers(run)
        events = run.do(bot.choose()).events
        words = narrator(run)
        told += [(event, words.event(event)) for event in events]
    assert told
    for event, lines in told:
        assert [checked_text(line) for line in words.event(event)] == [plain(line) for line in lines]
    short = [
        length(line) <= LOG_WIDTH for event, lines in told for line in lines if type(event) is not SceneEnded
    ]
    assert sum(short) >= 0.97 * len(short)
