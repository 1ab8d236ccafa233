"""Lists the answers to the questions that have too many to list, the planner's choice first."""

from game.engine.commands import Command
from game.sunset.actions.defend import Defend
from game.sunset.actions.post import Post
from game.sunset.ai.night_jobs import NightStyle, best_defence, best_posts
from game.sunset.ai.pushing import push_answers
from game.sunset.people import ids
from game.sunset.rules.combat import AskPush
from game.sunset.rules.defence import AskJobs
from game.sunset.rules.posts import AskPosts, attacked_walls, last_stand, postable_survivors
from game.sunset.state import State
from game.sunset.survivor import able_among


def planned_answers(game: State) -> list[Command]:
    """Returns none for any other question."""
    match game.decision:
        case AskPush(fight):
            return [*push_answers(game, fight)]
        case AskPosts():
            able = ids(able_among(postable_survivors(game)))
            stand = last_stand(game)
            all_at_one = (
                best_posts(game, NightStyle(), tuple([(who, lot) for who in able]))
                for lot in attacked_walls(game)
                if stand is None
            )
            return [*dict.fromkeys([best_posts(game, NightStyle()), Post(), *all_at_one])]
        case AskJobs():
            behind_the_wall = best_defence(game, NightStyle(without=("fight",)))
            return [
                *dict.fromkeys(
                    [best_defence(game, NightStyle()), behind_the_wall, Defend(), Defend(leave=True)]
                )
            ]
    return []
