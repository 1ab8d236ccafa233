"""Plays a game to its end, mostly at random. All that happens must have words, and its saves must load."""

from pathlib import Path
from random import Random
from typing import Any

from game.bots.random_play import RandomBot
from game.bots.registry import BOTS
from game.bots.simulator import play
from game.city.clock import Clock
from game.cli.campaigns import CAMPAIGN_MODULES, CAMPAIGNS
from game.engine.codec import restore, snapshot
from game.engine.commands import Command
from game.engine.run import PlayerApi, Run
from game.frost.events import LastNightBegan
from tools.headless.driver import library
from tools.headless.setups import drawn_setup
from tools.reliability.sample_saves import campaign_of

CASES = 5000 * len(CAMPAIGNS)
LOADED = 0.02
"""The share of states that is loaded as a save would be. The last always is."""
LED = 7
"""The planner leads one game in this many, since random play dies before most of the content comes."""
SLIPS = 0.1
"""While it leads, this share of the commands is random all the same."""
LAST_DAYS_LED = (5, 10, 15, 20, 99, 99, 99)


class LedBot:
    """Mostly follows the planner until a day that is drawn, and plays at random from then on."""

    def __init__(self, run: Run[Any, Any], rng: Random) -> None:
        api, setup = PlayerApi(run), run.game.setup
        self._planner = BOTS[setup.campaign]["advised"](api, setup.seed)
        self._random = RandomBot(api, setup.seed)
        self._run, self._rng, self._last_day = run, rng, rng.choice(LAST_DAYS_LED)

    def choose(self) -> Command:
        is_led = Clock(self._run.game.turn).day <= self._last_day and self._rng.random() >= SLIPS
        return (self._planner if is_led else self._random).choose()


def attempt(case: int, folder: Path) -> list[str]:
    rng, name = Random(case), campaign_of(case)
    campaign, is_led = CAMPAIGNS[name], case % LED == LED - 1
    run = campaign.start(library(), drawn_setup(name, str(case), rng), recorded=False)
    setup = run.game.setup
    happened, seen = [], ["led games" if is_led else "random games"]
    for events in play(run, LedBot(run, rng) if is_led else RandomBot(PlayerApi(run), setup.seed)):
        happened += events
        seen.append("commands")
        if run.outcome or rng.random() < LOADED:
            loaded = restore(campaign.game, setup, run.game.content, run.state, suspect=True)
            assert snapshot(loaded) == run.state
            seen.append("states loaded")
    narrator = CAMPAIGN_MODULES[name].narrator(
        library().catalogue(rng.choice(sorted(library().languages))), run
    )
    for event in happened:
        narrator.event(event)
    return [f"{name}: {it}" for it in (*seen, *_coverage(run, happened))]


def _coverage(run: Run[Any, Any], happened: list[Any]) -> list[str]:
    """Names the week and the way in which the game ended, and each kind of content that it met."""
    facts = [name for name, count in run.game.facts(happened).items() if count and "." in name]
    met = {it if it.startswith("endings.") else it.partition(".")[0] for it in facts}
    met |= {"the last night" for it in happened if isinstance(it, LastNightBegan)}
    return [f"ended in week {(Clock(run.game.turn).day + 6) // 7}", *(f"met {it}" for it in met)]
