"""How long do lost games of After Sunset outlast their last real chance?

    python -m tools.last_chance --games 200 --first-seed 1001

Each game that `careful` loses is rewound, one morning at a time, and played on from there ten times with
other dice. Its last real chance is the latest morning from which at least one of the ten is won.
"""

import argparse
from statistics import median

from tqdm import tqdm

from game.bots.registry import BOTS
from game.bots.simulator import play_out
from game.city.clock import TURNS_A_DAY
from game.content.loader import load
from game.engine.codec import restore
from game.engine.commands import Setup
from game.engine.game import LOST
from game.engine.run import PlayerApi, Run
from game.sunset.campaign import Sunset
from game.sunset.content.schema import Content

TRIES = 10
SOON = 3


def finish(run: Run) -> dict:
    return play_out(run, BOTS["sunset"]["careful"](PlayerApi(run), run.game.setup.seed))


def can_be_won(content: Content, seed: str, state: bytes) -> bool:
    """Returns whether any of the tries wins. Another seed gives the same state other dice."""
    setups = (Setup("sunset", f"{seed}, try {number}") for number in range(TRIES))
    return any(
        finish(Run(restore(Sunset, setup, content, state), None))["outcome"] != LOST for setup in setups
    )


def days_after_last_chance(content: Content, seed: str) -> int | None:
    """Returns the whole days played after the last real chance, or None for a game that was won."""
    run = Run.start(Sunset, Setup("sunset", seed), content)
    result = finish(run)
    if result["outcome"] != LOST:
        return None
    mornings = [state for turn, state in run.journal.snapshots[:-1] if turn % TURNS_A_DAY == 0]
    hopeful = (days for days, state in enumerate(reversed(mornings)) if can_be_won(content, seed, state))
    return next(hopeful, len(mornings))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=1)
    arguments = parser.parse_args()
    content = load().section("sunset", Content)
    seeds = tqdm(range(arguments.first_seed, arguments.first_seed + arguments.games), disable=None)
    gaps = sorted(gap for seed in seeds if (gap := days_after_last_chance(content, str(seed))) is not None)
    print(f"{len(gaps)} games lost; days after the last chance: {gaps}")
    if gaps:
        print(f"median {median(gaps):g}; {sum(gap <= SOON for gap in gaps)} within {SOON} days")


if __name__ == "__main__":
    main()
