"""These log lines tell of what goes on unasked: holding on, restoring weapons, and help for the infected."""

from game.content.text import N_
from game.sunset.actions.restore_at_dawn import RestoringSwitched
from game.sunset.ai.hold_on import HeldOn, HoldEnded, HoldOn, Need
from game.sunset.rules.remedies import InfectionSlowed
from game.sunset.rules.restoring import WeaponsRestored
from game.sunset.systems.infection_help import MedicineLocated, MedicLocated
from game.ui.narration.event_words import Lines
from game.ui.narration.narrator import Topic
from game.ui.narration.sunset.events.describe import describes, name_action
from game.ui.narration.sunset.lexicon import Lexicon

name_action(HoldOn, N_("Hold on until something needs you"))

_NEEDS = {
    Need.ATTACK: N_("Holding on stops, as it does before any attack."),
    Need.SICK: N_("You are needed: someone is dying or infected."),
    Need.FOOD: N_("You are needed: Food is running out."),
    Need.ORDER: N_("You are needed: a standing order has ended."),
    Need.OUTSIDE: N_("You are needed: someone may have to sleep outside."),
    Need.SPLIT: N_("You are needed: a squad is about to split."),
    Need.CALL: N_("You are needed: there is a new call."),
    Need.NEWS: N_("You are needed: something has happened."),
}


@describes(Topic.STORY)
def _held_on(event: HeldOn, words: Lexicon) -> Lines:
    yield words.say("All is quiet: the group holds on.", "dim")


@describes(Topic.STORY)
def _hold_ended(event: HoldEnded, words: Lexicon) -> Lines:
    yield words.say(_NEEDS[event.why], "accent")


@describes(Topic.SUPPLIES)
def _restoring_switched(event: RestoringSwitched, words: Lexicon) -> Lines:
    yield words.say(
        "Worn weapons will be repaired at dawn." if event.on else "Worn weapons will wait for an order."
    )


@describes(Topic.SUPPLIES, sound="hammer")
def _weapons_restored(event: WeaponsRestored, words: Lexicon) -> Lines:
    yield words.say(
        "{who} repairs: {things} ({cost})." if event.cost else "{who} repairs: {things}.",
        who=words.person(event.who),
        things=words.resources({}, event.gear),
        cost=words.resources(event.cost),
    )


@describes(Topic.PEOPLE)
def _infection_slowed(event: InfectionSlowed, words: Lexicon) -> Lines:
    yield words.say(
        "{who}: the Infection will not grow for {count} {count:turn|turns}.",
        "good",
        who=words.person(event.who),
        count=event.turns,
    )


@describes(Topic.PEOPLE)
def _medic_located(event: MedicLocated, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: one search there finds the Medic whom {who} needs.",
        "info",
        place=words.place(event.lot),
        who=words.person(event.patient),
    )


@describes(Topic.PEOPLE)
def _medicine_located(event: MedicineLocated, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: one search there finds {things}. {who} needs it.",
        "info",
        place=words.place(event.lot),
        things=words.resources({"medicine": event.medicine}),
        who=words.person(event.patient),
    )
