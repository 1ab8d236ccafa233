"""Plays a game at random to its end. All that happens must have words, and its saves must load."""

from pathlib import Path
from random import Random

from game.bots.random_play import RandomBot
from game.bots.simulator import play
from game.cli.campaigns import CAMPAIGN_MODULES, CAMPAIGNS
from game.engine.codec import restore, snapshot
from game.engine.commands import Setup
from game.engine.run import PlayerApi
from tools.headless.driver import library
from tools.headless.setups import with_variants
from tools.reliability.sample_saves import DIFFICULTIES, campaign_of

CASES = 5000 * len(CAMPAIGNS)
LOADED = 0.01
"""The share of states that is loaded as a save would be. The last always is."""


def attempt(case: int, folder: Path) -> list[str]:
    rng, name = Random(case), campaign_of(case)
    campaign = CAMPAIGNS[name]
    plain = Setup(name, str(case), rng.choice(DIFFICULTIES), rolled=rng.random() < 0.5)
    run = campaign.start(library(), with_variants(plain, rng), recorded=False)
    setup = run.game.setup
    happened, seen = [], [f"{name}: games"]
    for events in play(run, RandomBot(PlayerApi(run), setup.seed)):
        happened += events
        seen.append(f"{name}: commands")
        if run.outcome or rng.random() < LOADED:
            loaded = restore(campaign.game, setup, run.game.content, run.state, suspect=True)
            assert snapshot(loaded) == run.state
            seen.append(f"{name}: states loaded")
    narrator = CAMPAIGN_MODULES[name].narrator(
        library().catalogue(rng.choice(sorted(library().languages))), run
    )
    for event in happened:
        narrator.event(event)
    return seen
