"""What does a skill left at 1 cost in The Long Frost?

    python -m tools.weak_skills --games 200 --first-seed 5001

`careful` plays each seed with one skill at 1 and the rest at 3. Two controls have the same 13 points: the
backstory's own skills, and an even spread, in which each pair of skills takes its turn at 2.
"""

import argparse
from itertools import combinations

from game.bots.registry import BOTS
from game.bots.report import format_share, table, wins
from game.bots.simulator import Result, play_out
from game.content.loader import load
from game.engine.commands import Setup
from game.engine.run import PlayerApi, Run
from game.frost.actions.create_survivor import CreateSurvivor
from game.frost.campaign import Frost
from game.frost.content.schema import Content
from game.frost.content.stats import SKILLS, Skill

OWN, EVEN = "own", "even"
_PAIRS = list(combinations(SKILLS, 2))


def survivor(content: Content, seed: int, spread: str) -> CreateSurvivor:
    """Returns the command that makes the survivor. `spread` is a control, or the skill left at 1."""
    name, backstory = list(content.backstories.items())[seed % len(content.backstories)]
    skills: dict[Skill, int] = dict(backstory.skills)
    if spread == EVEN:
        skills = {skill: 2 if skill in _PAIRS[seed % len(_PAIRS)] else 3 for skill in SKILLS}
    elif spread != OWN:
        skills = {skill: 1 if skill == spread else 3 for skill in SKILLS}
    return CreateSurvivor("A", "male", name, skills, dict(backstory.reserves))


def play(content: Content, seed: int, spread: str) -> Result:
    run = Run.start(Frost, Setup("frost", str(seed), rolled=False), content, recorded=False)
    run.do(survivor(content, seed, spread))
    return play_out(run, BOTS["frost"]["careful"](PlayerApi(run), str(seed), None))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=1)
    arguments = parser.parse_args()
    content = load().section("frost", Content)
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    for spread in (OWN, EVEN, *SKILLS):
        won = wins([play(content, seed, spread) for seed in seeds])
        print(
            table([(f"{spread} 1" if spread in SKILLS else spread, format_share(len(won), len(seeds)))]),
            flush=True,
        )


if __name__ == "__main__":
    main()
