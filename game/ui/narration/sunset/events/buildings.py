"""These log lines tell of taking buildings and fortifying them."""

from game.content.text import N_
from game.sunset import events as e
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.capture import Capture, Captured
from game.sunset.actions.mount import GunMounted, Mount
from game.sunset.actions.repair_radio import RepairRadio
from game.sunset.actions.set_trap import SetTrap
from game.sunset.actions.unlock import DoorOpened
from game.ui.narration.event_words import Lines
from game.ui.narration.narrator import Topic
from game.ui.narration.number_format import change
from game.ui.narration.sunset.events.describe import describes, name_action, team_rolls
from game.ui.narration.sunset.lexicon import Lexicon

name_action(Capture, N_("Capture"))
name_action(
    Barricade, N_("Barricade {place}"), brief_gain=N_("+{gain}"), gain=N_("Adds {gain} to the barricade.")
)
name_action(
    SetTrap,
    N_("Set a trap"),
    brief_gain=N_("kills {gain}"),
    gain=N_("Kills {gain} of the next attackers who come this way."),
)
name_action(Mount, brief_gain=N_("kills {gain}"), gain=N_("Shoots {gain} of every attack, for Ammo."))
name_action(RepairRadio, N_("Repair the radio"))

_WORK = {
    "capture": N_("{place}: capture {done}/{needed} ({dice})."),
    "rescue": N_("Operating on the dying: {done}/{needed} ({dice})."),
    "cure": N_("Operating on the infection: {done}/{needed} ({dice})."),
    "radio": N_("Repairing the radio: {done}/{needed} ({dice})."),
}


@describes(Topic.BUILDINGS, sound="find")
def _door_opened(event: DoorOpened, words: Lexicon) -> Lines:
    yield words.say("{place}: the door is open.", "good", place=words.place(event.lot))


@describes(Topic.BUILDINGS, sound="dice")
def _worked(event: e.Worked, words: Lexicon) -> Lines:
    place, dice = words.place(event.lot), team_rolls(words, event.dice)
    yield words.say(_WORK[event.task], place=place, done=event.done, needed=event.needed, dice=dice)
    if event.medicine:
        yield words.say("The operation took {count} Medicine.", count=event.medicine)


@describes(Topic.BUILDINGS)
def _work_set_back(event: e.WorkSetBack, words: Lexicon) -> Lines:
    yield words.say("No guard held them off, so the work falls back to {done}.", "warn", done=event.done)


@describes(Topic.BUILDINGS, sound="capture")
def _captured(event: Captured, words: Lexicon) -> Lines:
    place, goal = words.place(event.lot), words.rules.goal.buildings
    yield words.say(
        "{place}: captured! You hold {held} of {goal}."
        if words.rules.goal.by_holding
        else "{place}: captured! You hold {held}.",
        "good",
        place=place,
        held=event.held,
        goal=goal,
    )


@describes(Topic.BUILDINGS, sound="hammer")
def _barricaded(event: e.Barricaded, words: Lexicon) -> Lines:
    facts = {"place": words.place(event.lot), "by": change(event.change), "now": event.barricade}
    if event.die:
        dice, cost = team_rolls(words, [event.die]), words.resources({"materials": event.materials})
        yield words.say(
            "{place}: barricade {by}, now {now}, for {cost} ({dice}).", dice=dice, cost=cost, **facts
        )
    elif event.change:
        yield words.say("{place}: barricade {by}, now {now}.", **facts)


@describes(Topic.BUILDINGS, sound="hammer")
def _trap_set(event: e.TrapSet, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: a trap that will kill {kills} ({dice})."
        if event.die
        else "{place}: a trap that will kill {kills}.",
        place=words.place(event.lot),
        kills=event.kills,
        dice=team_rolls(words, [event.die] if event.die else []),
    )


@describes(Topic.BUILDINGS, sound="hammer")
def _gun_mounted(event: GunMounted, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: {gear} is mounted, to fire by itself."
        if event.mounted
        else "{place}: {gear} is taken down.",
        place=words.place(event.lot),
        gear=words.gear(event.gear),
    )


@describes(Topic.BUILDINGS)
def _garden_planted(event: e.GardenPlanted, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: a garden is planted, for Food every dawn.", "good", place=words.place(event.lot)
    )
