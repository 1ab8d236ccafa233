"""Words the events of fights."""

from game.content.text import N_
from game.frost import events as e
from game.frost.actions.attack import EnemyStruck
from game.ui.narration.event_words import Lines
from game.ui.narration.frost.events.describe import describes
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.narrator import Topic

_ENDS = {
    "killed": N_("You kill the {enemy}."),
    "routed": N_("The {enemy} runs."),
    "fled": N_("You get away, and the {enemy} loses your trail for a while."),
    "talked": N_("The {enemy} listens, and goes."),
    "outwitted": N_("It works. The {enemy} troubles you no more."),
    "paid": N_("The {enemy} takes it, and goes."),
}


@describes(Topic.FIGHTS, sound="howl")
def _began(event: e.FightBegan, words: GameLexicon) -> Lines:
    yield words.say(
        "{place}: the {enemy} is on you.", "bad", place=words.place(event.lot), enemy=words.enemy(event.enemy)
    )


@describes(Topic.FIGHTS)
def _struck(event: EnemyStruck, words: GameLexicon) -> Lines:
    enemy = words.enemy(event.enemy)
    if event.damage:
        yield words.say(
            "You hit the {enemy} for {damage}: {health} Health left.",
            enemy=enemy,
            damage=event.damage,
            health=event.health,
        )
    else:
        yield words.say("You miss.", "warn")


@describes(Topic.FIGHTS)
def _blow_fell(event: e.BlowFell, words: GameLexicon) -> Lines:
    enemy = words.content.enemies.get(event.enemy)
    facts = {"enemy": words.enemy(event.enemy), "damage": event.damage}
    if not event.damage:
        yield words.say("The {enemy} attacks, and you dodge.", **facts)
    elif not words.is_you(event.who):
        yield words.say(
            "The {enemy} hits for {damage}, and {who} takes the blow.",
            "bad",
            who=words.person(event.who),
            **facts,
        )
    elif enemy and (wounds := words.effects(enemy.wounds, {})):
        yield words.say(
            "The {enemy} hits you for {damage}, and worse: {effects}.", "bad", effects=wounds, **facts
        )
    else:
        yield words.say("The {enemy} hits you for {damage}.", "bad", **facts)


@describes(Topic.FIGHTS)
def _ended(event: e.FightEnded, words: GameLexicon) -> Lines:
    yield words.say(_ENDS[event.how], "good", enemy=words.enemy(event.enemy))


@describes(Topic.FIGHTS)
def _scattered(event: e.EnemiesScattered, words: GameLexicon) -> Lines:
    if event.count:
        yield words.say("{count} {count:enemy leaves|enemies leave} the city.", "good", count=event.count)
    else:
        yield words.say("No enemy is near enough to be scared off.")
