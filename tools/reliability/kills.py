"""Kills a process at a random moment of play. Continue must open its last command, or the one before."""

import multiprocessing
import time
from pathlib import Path
from random import Random

from game.storage.playthrough import PATIENCE
from tools.headless.files import written
from tools.reliability import killed_process
from tools.reliability.headless_game import SAVE, at_title, continue_saved
from tools.reliability.sample_saves import campaign_of, random_save

CASES = 500
CASES_PER_GAME = 50
LONGEST_RUN = 0.15  # seconds, in which a bot gives several commands


def attempt(case: int, folder: Path, patience: float = PATIENCE) -> list[str]:
    rng = Random(case)
    written(folder / SAVE, random_save(campaign_of(case), case // CASES_PER_GAME, rng))
    given, giving = _killed(folder, case, rng.uniform(0, LONGEST_RUN), patience)
    with at_title(folder, language="en") as player:
        store, playthrough = player.launcher.store, continue_saved(player)
        run = playthrough.run if playthrough else store.load_finished(store.history()[0])
        assert player.told == [], player.told
        assert run.hash in [*given[-2:], giving], f"{run.hash} was opened, after {given}"
    which = {giving: "the command under way", given[-1]: "the last command"}.get(run.hash, "the last but one")
    return [f"opened {which}", *["commands given"] * (len(given) - 1)]


def _killed(folder: Path, case: int, seconds: float, patience: float) -> tuple[list[str], str]:
    """Returns the hash after each finished command, and the hash that the last one begun would give."""
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    if can_fork:
        context.set_forkserver_preload([killed_process.__name__])
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=killed_process.play, args=(folder / SAVE, case, patience, theirs))
    process.start()
    theirs.close()
    try:
        giving = ours.recv()
        time.sleep(seconds)
        assert process.is_alive(), "it died by itself"
    finally:
        process.kill()
        process.join()
    given = [giving]
    with ours:
        try:
            while True:
                if (message := ours.recv()) == killed_process.GIVEN:
                    given.append(giving)
                else:
                    giving = message
        except EOFError:
            return given, giving
