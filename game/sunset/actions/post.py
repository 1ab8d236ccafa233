"""Post: says at night who defends which building, and how. At dawn they go back to where they were."""

from game.engine.commands import Command, Refusal
from game.sunset.preview import Job, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.defence_odds import Manning, night_cost, night_odds
from game.sunset.rules.jobs import job_steps
from game.sunset.rules.posts import AskPosts, PostStep, attacked_walls, default_posts, last_stand
from game.sunset.state import State


class Post(Command, frozen=True):
    answers = AskPosts
    posts: tuple[tuple[int, int], ...] = ()
    """Each is a survivor and a held lot. Anyone left out sleeps in the nearest quiet building."""
    jobs: tuple[Job, ...] = ()
    """These are for the first wave at each wall. Whoever has none waits behind it."""

    def plan(self, game: State) -> Preview:
        posts, walls = self._everyone(game), attacked_walls(game)
        if not all(posts.get(job.who) in walls for job in self.jobs):
            raise Refusal(RefusalReason.NONSENSE)
        manned = [
            Manning(
                attack,
                tuple([who for who, post in posts.items() if post == lot]),
                tuple([job for job in self.jobs if posts[job.who] == lot]),
            )
            for lot, attack in walls.items()
        ]
        odds = night_odds(game, manned)
        # Every wall's jobs come before any wall can fall, so that one fall cannot change another's odds.
        steps = (PostStep(posts), *(step for wall in odds for step in job_steps(wall)))
        return Preview(steps=steps, who=tuple(posts), cost=night_cost(game, manned), defences=odds)

    def _everyone(self, game: State) -> dict[int, int]:
        posts, stand = dict(default_posts(game)), last_stand(game)
        if len(dict(self.posts)) != len(self.posts):
            raise Refusal(RefusalReason.NONSENSE)
        for who, lot in self.posts:
            if who not in posts:
                raise Refusal(
                    RefusalReason.TOO_FAR if who in game.survivors else RefusalReason.NONSENSE, reach=1
                )
            if lot not in game.held:
                raise Refusal(RefusalReason.NOT_HELD)
            if stand is not None and lot != stand:
                raise Refusal(RefusalReason.LAST_STAND, lot=stand)
            posts[who] = lot
        return posts
