"""What does a skill left at 1 cost in The Long Frost?

    python -m tools.weak_skills --games 100 --first-seed 2001

`careful` plays each seed with one skill at 1 and the rest at 3, and once with its backstory's own skills.
"""

import argparse

from game.bots.report import part, table, wins
from game.bots.roster import BOTS
from game.bots.simulator import play_out
from game.content.library import load
from game.engine.records import Setup
from game.engine.run import Run, Seat
from game.frost.campaign import Frost
from game.frost.content.book import Book
from game.frost.systems.creation import CreateSurvivor


def play(book: Book, seed: int, weak: str | None) -> dict:
    name, backstory = list(book.backstories.items())[seed % len(book.backstories)]
    skills = dict.fromkeys(book.skills, 3) | {weak: 1} if weak else backstory.skills
    run = Run.start(Frost, Setup("frost", str(seed), rolled=False), book, recorded=False)
    run.do(CreateSurvivor("A", "male", name, dict(skills), dict(backstory.reserves)))
    return play_out(run, BOTS["frost"]["careful"](Seat(run), str(seed)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=1)
    arguments = parser.parse_args()
    book = load().section("frost", Book)
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    for weak in (None, *book.skills):
        won = wins([play(book, seed, weak) for seed in seeds])
        print(table([(f"{weak} 1" if weak else "its own skills", part(len(won), len(seeds)))]), flush=True)


if __name__ == "__main__":
    main()
