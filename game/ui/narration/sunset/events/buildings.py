"""These log lines tell of taking buildings and fortifying them."""

from game.content.text import N_
from game.sunset import events as e
from game.sunset.actions.capture import Captured
from game.sunset.actions.mount import GunMounted
from game.sunset.actions.unlock import DoorOpened
from game.ui.narration.number_format import change
from game.ui.narration.sunset.events.describe import Lines, describe_event, team_rolls
from game.ui.narration.sunset.lexicon import Lexicon

_WORK = {
    "capture": N_("{place}: capture {done}/{needed} ({dice})."),
    "rescue": N_("Operating on the dying: {done}/{needed} ({dice})."),
    "cure": N_("Operating on the infection: {done}/{needed} ({dice})."),
    "radio": N_("Repairing the radio: {done}/{needed} ({dice})."),
}


@describe_event.register
def _door_opened(event: DoorOpened, words: Lexicon) -> Lines:
    yield words.say("{place}: the door is open.", "good", place=words.place(event.lot))


@describe_event.register
def _worked(event: e.Worked, words: Lexicon) -> Lines:
    place, dice = words.place(event.lot), team_rolls(words, event.dice)
    yield words.say(_WORK[event.task], place=place, done=event.done, needed=event.needed, dice=dice)
    if event.medicine:
        yield words.say("The operation took {count} Medicine.", count=event.medicine)


@describe_event.register
def _work_set_back(event: e.WorkSetBack, words: Lexicon) -> Lines:
    yield words.say("No guard held them off, so the work falls back to {done}.", "warn", done=event.done)


@describe_event.register
def _captured(event: Captured, words: Lexicon) -> Lines:
    place, goal = words.place(event.lot), words.rules.goal.buildings
    yield words.say(
        "{place}: captured! You hold {held} of {goal}.", "good", place=place, held=event.held, goal=goal
    )


@describe_event.register
def _barricaded(event: e.Barricaded, words: Lexicon) -> Lines:
    facts = {"place": words.place(event.lot), "by": change(event.change), "now": event.barricade}
    if event.die:
        dice, cost = team_rolls(words, [event.die]), words.resources({"materials": event.materials})
        yield words.say(
            "{place}: barricade {by}, now {now}, for {cost} ({dice}).", dice=dice, cost=cost, **facts
        )
    elif event.change:
        yield words.say("{place}: barricade {by}, now {now}.", **facts)


@describe_event.register
def _trap_set(event: e.TrapSet, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: a trap that will kill {kills} ({dice})."
        if event.die
        else "{place}: a trap that will kill {kills}.",
        place=words.place(event.lot),
        kills=event.kills,
        dice=team_rolls(words, [event.die] if event.die else []),
    )


@describe_event.register
def _gun_mounted(event: GunMounted, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: {gear} is mounted, to fire by itself."
        if event.mounted
        else "{place}: {gear} is taken down.",
        place=words.place(event.lot),
        gear=words.gear(event.gear),
    )


@describe_event.register
def _garden_planted(event: e.GardenPlanted, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: a garden is planted, for Food every dawn.", "good", place=words.place(event.lot)
    )
