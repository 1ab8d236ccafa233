"""Post: says at dusk who defends which building. At dawn they go back to where they were."""

from collections.abc import Iterator, Mapping
from typing import Self

from game.engine.commands import Command, Refusal
from game.sunset.preview import DefenceOdds, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.attacks import attacks_tonight
from game.sunset.rules.defence_odds import DefenceForecast
from game.sunset.rules.posts import (
    AskPosts,
    PostStep,
    best_defence,
    default_posts,
    defence_ammo,
    postable_survivors,
)
from game.sunset.state import State


class Post(Command, frozen=True):
    answers = AskPosts
    posts: tuple[tuple[int, int], ...] = ()
    """Each is a survivor and a held lot. Anyone left out sleeps in the nearest quiet building."""

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        asked = game.asked(AskPosts)
        beds, able = default_posts(game), [each.id for each in postable_survivors(game) if each.able]
        all_at_one = [beds | dict.fromkeys(able, attack.target) for _, attack in attacks_tonight(game)]
        postings = (tuple(posts.items()) for posts in (asked.suggested, beds, *all_at_one))
        return [cls(posts) for posts in dict.fromkeys(postings)]

    def plan(self, game: State) -> Preview:
        posts = default_posts(game)
        if len(dict(self.posts)) != len(self.posts):
            raise Refusal(RefusalReason.NONSENSE)
        for who, lot in self.posts:
            if who not in posts:
                raise Refusal(
                    RefusalReason.TOO_FAR if who in game.survivors else RefusalReason.NONSENSE, reach=1
                )
            if lot not in game.held:
                raise Refusal(RefusalReason.NOT_HELD)
            posts[who] = lot
        return Preview(steps=(PostStep(posts),), who=tuple(posts), defences=tuple(_defences(game, posts)))


def _defences(game: State, posts: Mapping[int, int]) -> Iterator[DefenceOdds]:
    """Yields the odds of each attack in turn, with the Ammo that the earlier ones leave."""
    spent = 0
    for _, attack in attacks_tonight(game):
        inside = [game.survivors[who] for who, lot in posts.items() if lot == attack.target]
        forecast = DefenceForecast(game, attack, inside, spent)
        odds = best_defence(forecast)
        spent += forecast.gunfire + defence_ammo(odds)
        yield odds
