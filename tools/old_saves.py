"""Makes the saves of the current format that tests/old_saves/ keeps: `python -m tools.old_saves`.

Run it for a new format, or for one that no release has written yet. A released format's save stays as it is.
"""

from pathlib import Path

from game.bots.random_play import RandomBot
from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from game.engine.commands import Setup
from game.engine.run import PlayerApi
from game.storage.recorder import Recorder
from game.storage.replay import SUFFIX, VERSION

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "old_saves"
SEED = "old save"
TURNS = 3


def main() -> None:
    library = load()
    for name, campaign in CAMPAIGNS.items():
        run = campaign.start(library, Setup(name, SEED))
        bot = RandomBot(PlayerApi(run), SEED)
        while run.game.turn < TURNS:
            run.do(bot.choose())
        path = FOLDER / f"{name}-format-{VERSION}{SUFFIX}"
        Recorder(run, library).write(path)
        print(path.name)


if __name__ == "__main__":
    main()
