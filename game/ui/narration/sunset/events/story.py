"""These log lines tell of scenes, the army and the end."""

from game.content.text import N_
from game.engine.game import LOST
from game.sunset import events as e
from game.sunset.actions.act import ActionTaken
from game.sunset.actions.broadcast import Broadcast
from game.sunset.actions.choose import SceneEnded
from game.sunset.actions.resign import Resign
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.content.definitions import Enemy, Modifier
from game.sunset.content.factions import FactionKind
from game.sunset.rules.triggers import DAILY
from game.ui.narration.event_words import Lines
from game.ui.narration.narrator import Topic
from game.ui.narration.scenes import scene_closed, scene_opened
from game.ui.narration.sunset.events.describe import describes, name_action
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.triggers import event_line, owner_name
from game.ui.spans import Span, styled

name_action(Broadcast, N_("Call the army"), gain=N_("The army comes {count} {count:day|days} sooner."))
name_action(EndTurn, N_("End the turn"))
name_action(Resign, N_("Give up"))


@describes(Topic.STORY)
def _turn_began(event: e.TurnBegan, words: Lexicon) -> Lines:
    """Yields nothing, since the log's margin shows the turn."""
    return iter(())


@describes(Topic.STORY, sound="scene")
def _scene_began(event: e.SceneBegan, words: Lexicon) -> Lines:
    cast, place = words.cast(event.cast), words.place(event.lot)
    yield scene_opened(words, words.content.scenes, event.scene, cast, place)


@describes(Topic.STORY)
def _scene_ended(event: SceneEnded, words: Lexicon) -> Lines:
    scene = words.content.scenes.get(event.scene)
    if scene is None or event.choice not in scene.choices:
        yield scene_closed(words, [Span(event.choice)], None)
        return
    choice = scene.choices[event.choice]
    chosen = words.scene_text(choice.text, event.cast, event.lot)
    if choice.cost:
        chosen = words.say("{choice} ({cost})", choice=chosen, cost=words.resources(choice.cost))
    yield scene_closed(words, chosen, event.passed if choice.test else None)
    yield words.scene_text(choice.outcome(event.passed).text, event.cast, event.lot)


@describes(Topic.STORY)
def _army_day_changed(event: e.ArmyDayChanged, words: Lexicon) -> Lines:
    count, day = abs(event.change), event.day
    if event.change < 0:
        yield words.say(
            "The army will come {count} {count:day|days} sooner, on day {day}.", "good", count=count, day=day
        )
    elif event.change:
        yield words.say(
            "The army will come {count} {count:day|days} later, on day {day}.", "bad", count=count, day=day
        )
    else:
        yield words.say("The army can come no sooner than day {day}.", day=day)


@describes(Topic.STORY)
def _game_ended(event: e.GameEnded, words: Lexicon) -> Lines:
    yield words.say(words.content.endings[event.why].last_line, "bad" if event.outcome == LOST else "good")


@describes(Topic.STORY)
def _triggered(event: e.Triggered, words: Lexicon) -> Lines:
    whose = words.place(event.lot) if event.who is None else words.person(event.who)
    name, owner = owner_name(words.tr, words.content, event.owner), words.content.owners.get(event.owner)
    if isinstance(owner, Enemy):
        did = words.tr(owner.did) if owner.did else f"{name.text}. {words.tr(owner.about)}"
        yield styled([whose, ": ", name.reworded(did)], "warn")
    elif not isinstance(owner, Modifier):
        yield words.say("{whose}: {name}.", "info", whose=whose, name=name)
    elif owner.did and event.after in DAILY:
        yield styled([name, ": ", words.tr(owner.did)], "info")
    else:
        acts = words.say(
            "word reaches {name}" if isinstance(owner, FactionKind) else "{name} takes effect", name=name
        )
        yield styled([event_line(words, owner, event.after, acts) if event.after else name, "."], "info")


@describes(Topic.STORY)
def _action_taken(event: ActionTaken, words: Lexicon) -> Lines:
    yield words.say(
        "{whose}: {name}.", whose=words.person(event.who), name=words.action(event.owner, event.action)
    )


@describes(Topic.FIGHTS)
def _enemies_changed(event: e.EnemiesChanged, words: Lexicon) -> Lines:
    before, after = (words.enemies([kind] * event.count) for kind in (event.enemy, event.into))
    yield words.say(
        "{place}: in place of {before}, {after}.",
        "warn",
        place=words.place(event.lot),
        before=before,
        after=after,
    )
