"""The game master: at most one scene a day, picked to pace the run."""

from collections.abc import Mapping

from game.effects.director import Cast, next_scene
from game.effects.scenes import Mood
from game.engine.commands import Command, Decision, Refusal, Step
from game.engine.world import Processor
from game.frost.content.schema import MAD
from game.frost.content.vocabulary import YOU
from game.frost.events import SceneBegan, SceneEnded
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import Moment, State
from game.frost.systems.boons import Grip
from game.frost.systems.costs import Acting, Paying, require
from game.frost.systems.effects import apply
from game.frost.systems.figures import food_days, present, require_conditions
from game.frost.systems.pools import prepare
from game.frost.systems.reserves import lose_ally
from game.frost.systems.tray import Throwing

_SCENE = "scene"


def moods(game: State) -> Mapping[Mood, int]:
    rules, body = game.rules.pacing, game.body
    if min(body.now["health"], body.now["sanity"]) <= rules.strained_at:
        return rules.strained
    safe = body.now["health"] == body.most["health"] and food_days(game) >= rules.safe_food_days
    return rules.safe if safe else rules.steady


def maybe_play(game: State, percent: int) -> None:
    stream = game.streams["scenes"]
    if _SCENE in game.allowance.today or not stream.percent(percent):
        return
    if staging := next_scene(
        game.content.scenes, game.story, game.clock.day, moods(game), present(game), stream
    ):
        game.allowance.today.append(_SCENE)
        game.schedule(Opening(staging.scene, staging.cast))


class NightScenePlays(Processor):
    moment = Moment.DUSK

    def run(self, game: State) -> None:
        maybe_play(game, game.rules.pacing.night)


def madness(game: State) -> Step | None:
    """The scene for an ally whose Sanity is gone."""
    mad = next((who for who, ally in game.allies.items() if not ally.now["sanity"]), None)
    return None if mad is None else Opening(game.rules.pacing.madness, {YOU: game.you, MAD: mad})


class Opening(Step, frozen=True):
    scene: str
    cast: Cast
    acting: Acting | None = None

    def run(self, game: State) -> None:
        game.emit(SceneBegan(self.scene, self.cast, game.survivor.lot))
        game.schedule(AskScene(self.scene, self.cast, self.acting))


class AskScene(Decision, frozen=True):
    scene: str
    cast: Cast
    acting: Acting | None = None
    """A chapter's action, which is spent only once a choice is made."""

    def answers(self, game: State) -> list[Command]:
        return [*map(Choose, game.content.scenes[self.scene].choices), *[Postpone()] * bool(self.acting)]


class Postpone(Command, frozen=True):
    """Leaves a chapter for later. It is free."""

    answers = AskScene

    def plan(self, game: State) -> Preview:
        if not game.asked(AskScene).acting:
            raise Refusal(Why.NONSENSE)
        return Preview(steps=())


class Choose(Command, frozen=True):
    answers = AskScene
    choice: str
    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskScene)
        choice = game.content.scenes[asked.scene].choices.get(self.choice)
        if choice is None:
            raise Refusal(Why.NONSENSE)
        require_conditions(game, choice.when, asked.cast)
        require(game, cost := dict(choice.cost))
        acting, closing = [asked.acting] if asked.acting else [], Closing(asked, self.choice)
        if not choice.test:
            return Preview(steps=(*acting, Paying(cost), closing), actions=len(acting), cost=cost)
        test, grips = prepare(game, "scene", choice.test.skill, choice.test.difficulty, self.hands)
        steps = (*acting, Paying(cost), Throwing(test), closing)
        return Preview(steps=steps, roll=test.pool, test=test, grips=grips, actions=len(acting), cost=cost)


class Closing(Step, frozen=True):
    asked: AskScene
    choice: str

    def run(self, game: State) -> None:
        scene, cast = self.asked.scene, self.asked.cast
        choice = game.content.scenes[scene].choices[self.choice]
        passed = not (choice.test and game.survivor.missing)
        game.emit(SceneEnded(scene, cast, game.survivor.lot, self.choice, passed))
        apply(game, choice.outcome(passed).effects, cast)
        mad = cast[MAD] if scene == game.rules.pacing.madness else None
        if mad in game.allies and not game.people[mad].now["sanity"]:
            lose_ally(game, mad, "mad")
