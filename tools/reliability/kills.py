"""Kills a process at a random moment of play. Continue must open its last command, or the one before."""

import multiprocessing
import time
from pathlib import Path
from random import Random

from game.storage.playthrough import PATIENCE
from tests.storage.runs import written
from tools.reliability import victim
from tools.reliability.moments import campaign_of, moment
from tools.reliability.window import SAVE, at_title, continue_saved

CASES = 500
CASES_A_GAME = 100
LONGEST_LIFE = 0.15  # seconds, in which a bot gives several commands


def attempt(case: int, folder: Path, patience: float = PATIENCE) -> list[str]:
    dice = Random(case)
    written(folder / SAVE, moment(campaign_of(case), case // CASES_A_GAME, dice))
    given, giving = _killed(folder, case, dice.uniform(0, LONGEST_LIFE), patience)
    with at_title(folder, language="en") as player:
        store, playthrough = player.launcher.store, continue_saved(player)
        run = playthrough.run if playthrough else store.recall(store.history()[0])
        assert player.told == [], player.told
        assert run.hash in [*given[-2:], giving], f"{run.hash} was opened, after {given}"
    which = {giving: "the command under way", given[-1]: "the last command"}.get(run.hash, "the last but one")
    return [f"opened {which}", *["commands given"] * (len(given) - 1)]


def _killed(folder: Path, case: int, life: float, patience: float) -> tuple[list[str], str]:
    """The hash after each command that had been carried out, and after the last that had been begun."""
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    if can_fork:
        context.set_forkserver_preload([victim.__name__])
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=victim.play, args=(folder / SAVE, case, patience, theirs))
    process.start()
    theirs.close()
    try:
        giving = ours.recv()
        time.sleep(life)
        assert process.is_alive(), "it died by itself"
    finally:
        process.kill()
        process.join()
    given = [giving]
    with ours:
        try:
            while True:
                if (message := ours.recv()) == victim.GIVEN:
                    given.append(giving)
                else:
                    giving = message
        except EOFError:
            return given, giving
