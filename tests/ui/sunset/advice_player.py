"""This player has only the keys, and does whatever the screen suggests.

`python -m tests.ui.sunset.advice_player easy 20` plays 20 games, with running means of a turn's presses.
"""

import sys
from collections import Counter
from math import inf
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from tests.ui.sunset.city import take_the_advice
from tools.headless.sunset import in_game

FEW, MANY = range(2, 5), range(17, 20)


def follow(player, until_held=inf):
    """Plays on by the advice. Returns each turn's buildings held and presses."""
    session, held, presses = player.session, {}, Counter()
    while not session.run.outcome:
        turn, before = session.view.turn, player.presses
        if turn not in held and len(session.view.held) >= until_held:
            break
        held.setdefault(turn, len(session.view.held))
        take_the_advice(player)
        presses[turn] += player.presses - before
        assert presses[turn] < 200, f"stuck:\n{player.text}"
    return [(held[turn], presses[turn]) for turn in held]


def mean_presses(turns, buildings):
    return fmean(presses for held, presses in turns if held in buildings)


def main(difficulty, games):
    outcomes, turns = Counter(), []
    for seed in range(int(games)):
        with TemporaryDirectory() as folder:
            player = in_game(Path(folder), seed=str(seed), difficulty=difficulty)
            turns += follow(player)
            player.app.close()
        outcomes[outcome := player.session.run.outcome] += 1
        print(f"seed {seed}: {outcome}", dict(outcomes), _figure(turns, FEW), _figure(turns, MANY), sep="; ")


def _figure(turns, buildings):
    count = sum(held in buildings for held, _ in turns)
    mean = f"{mean_presses(turns, buildings):.1f}" if count else "no"
    return f"{mean} presses in {count} turns with {buildings[0]}-{buildings[-1]} held"


if __name__ == "__main__":
    main(*sys.argv[1:])
