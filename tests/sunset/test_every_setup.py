"""Short random games in which every start, city, omen and faction has a part.

`python -m tools.reliability games` plays many more of their combinations, and to the end.
"""

import pytest

from game.bots.random_play import RandomBot
from game.content.text import Catalogue
from game.engine.codec import restore, snapshot
from game.engine.commands import Setup
from game.engine.run import PlayerApi, Run
from game.engine.streams import Stream
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.campaign import Sunset
from game.sunset.factions import Faction
from game.ui.narration.sunset import SunsetNarrator
from tests.contract.sunset import check_bounds
from tests.sunset.scenario import shipped

CONTENT = shipped()
TABLES = (CONTENT.starts, CONTENT.cities, CONTENT.omens, CONTENT.factions)
GAMES = [
    (*(list(table)[number % len(table)] for table in TABLES), number % (len(CONTENT.levels) + 1))
    for number in range(max(map(len, TABLES)))
]
LAST_DAY, MOST_COMMANDS = 4, 200


@pytest.mark.parametrize(("start", "city", "omen", "faction", "level"), GAMES)
def test_random_play_neither_breaks_nor_sticks(start, city, omen, faction, level):
    setup = Setup("sunset", omen, start=start, city=city, omen=omen, level=level)
    run = Run.start(Sunset, setup, CONTENT, recorded=False)
    game, bot, pace = run.game, RandomBot(PlayerApi(run), omen), Stream(omen, "pace")
    for entity, _ in list(game.world.query(Faction)):
        game.world.delete(entity)
    game.world.create(Faction(faction, 2))
    events = []
    for _ in range(MOST_COMMANDS):
        if run.outcome or game.clock.day == LAST_DAY:
            break
        events += run.do(bot.choose() if game.decision or pace.percent(50) else EndTurn()).events
    else:
        pytest.fail("the days do not pass")
    check_bounds(game)
    assert game.factions[faction].relation or game.clock.day < 2
    assert snapshot(restore(Sunset, setup, CONTENT, run.state, suspect=True)) == run.state
    narrator = SunsetNarrator.of(Catalogue(), run)
    assert [line for event in events for line in narrator.event(event)]
