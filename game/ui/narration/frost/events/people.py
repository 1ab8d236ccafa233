"""Words the changes to the reserves, statuses and skills of the survivor and their allies."""

from game.content.text import N_
from game.frost import events as e
from game.frost.actions.heal import Treated
from game.frost.actions.rest import Rested
from game.frost.content.stats import Status
from game.frost.events import ChangeReason
from game.ui.narration.event_words import Lines
from game.ui.narration.frost.events.describe import describes
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.narrator import Topic
from game.ui.narration.number_format import change

# Each reason has a sentence for the survivor and one for an ally. An ally's sleep and rest have none.
REASONS: dict[ChangeReason, tuple[str | None, str | None]] = {
    "cold": (N_("The cold gets into you: {change}."), N_("The cold gets into {who}: {change}.")),
    "ice": (N_("The river soaks you to the bone: {change}."), None),
    "hunger": (
        N_("You go without Food, and will recover nothing: {change}."),
        N_("{who} goes without Food, and will recover nothing: {change}."),
    ),
    "blow": (N_("You bleed: {change}."), N_("{who} bleeds: {change}.")),
    "horror": (N_("The sight of it shakes you: {change}."), N_("Your fear spreads to {who}: {change}.")),
    "despair": (N_("You lie awake, and cannot think why you go on: {change}."), None),
    "hardship": (
        N_("The freezing night wears you down: {change}."),
        N_("The freezing night wears {who} down: {change}."),
    ),
    "grief": (N_("You grieve: {change}."), None),
    "reroll": (None, N_("{who} lends a hand: {change}.")),
    "move": (N_("You push on through the snow: {change}."), None),
    "rest": (N_("  From rest: {change}."), None),
    "sleep": (N_("  From sleep: {change}."), None),
    "heal": (N_("You mend: {change}."), N_("{who} mends: {change}.")),
    "effect": ("{change}.", "{who}: {change}."),
}
_GAINED: dict[Status, str] = {
    "inspired": N_("You are Inspired: {inspired} and up succeed, until you fail a test."),
    "exhausted": N_(
        "You are Exhausted: only {hindered} succeeds in Agility and Attention, until you pass in either."
    ),
    "depressed": N_(
        "You are Depressed: only {hindered} succeeds in Knowledge, Social and Will, until you pass in one."
    ),
    "sick": N_("You fall Sick: {skill} is {sickness} lower, and so is every recovery, until you heal."),
    "overloaded": N_(
        "Your load leaves you Overloaded: extra moves cost {times} {times:time|times} the Energy."
    ),
}
_ENDED: dict[Status, str] = {
    "inspired": N_("With that failure, you are no longer Inspired."),
    "exhausted": N_("With that success, you are no longer Exhausted."),
    "depressed": N_("With that success, you are no longer Depressed."),
    "sick": N_("You are no longer Sick."),
    "overloaded": N_("You are no longer Overloaded."),
}


@describes(Topic.PEOPLE)
def _reserve_changed(event: e.ReserveChanged, words: GameLexicon) -> Lines:
    yours, who = words.is_you(event.who), words.person(event.who)
    if english := REASONS[event.reason][not yours]:
        figures = words.say(
            "{reserve} {by}, now {now}",
            reserve=words.reserve(event.reserve),
            by=change(event.change),
            now=event.now,
        )
        hurts = event.change < 0 and event.reserve != "energy"
        yield words.say(english, "bad" if hurts else "dim", who=who, change=figures)
    if yours or event.change > 0:
        return
    if event.reserve == "energy" and not event.now:
        yield words.say("{who} is worn out, and no help until rested.", "warn", who=who)
    elif event.reserve == "health" and 0 < event.now <= words.rules.recovery.collapses_at:
        yield words.say("{who} cannot walk: no help until healed, and a load to haul.", "warn", who=who)


@describes(Topic.PEOPLE)
def _status_gained(event: e.StatusGained, words: GameLexicon) -> Lines:
    dice = words.rules.dice
    yield words.say(
        _GAINED[event.status],
        "good" if event.status == "inspired" else "bad",
        skill=words.skill(event.skill or ""),
        inspired=dice.inspired_on,
        hindered=dice.hindered_on,
        sickness=dice.sickness,
        times=words.rules.turn.overloaded,
    )


@describes(Topic.PEOPLE)
def _status_ended(event: e.StatusEnded, words: GameLexicon) -> Lines:
    tone = "warn" if event.status == "inspired" else "good"
    if event.instead_of:
        old, new = words.status(event.status), words.status(event.instead_of)
        yield words.say(
            "One condition cancels the other: {old} ends, in place of {new}.", tone, old=old, new=new
        )
    else:
        yield words.say(_ENDED[event.status], tone)


@describes(Topic.PEOPLE, sound="level")
def _trained(event: e.SkillTrained, words: GameLexicon) -> Lines:
    yield words.say(
        "You train {skill}: +{count} {count:die|dice}, until you fail a test of it.",
        "good",
        skill=words.skill(event.skill),
        count=words.rules.dice.training,
    )


@describes(Topic.PEOPLE)
def _training_lost(event: e.TrainingLost, words: GameLexicon) -> Lines:
    yield words.say("That costs you your training: {skill}.", "warn", skill=words.skill(event.skill))


@describes(Topic.PEOPLE, sound="level")
def _ability_gained(event: e.AbilityGained, words: GameLexicon) -> Lines:
    yield words.say("You gain an ability: {ability}.", "good", ability=words.ability(event.ability))


@describes(Topic.PEOPLE)
def _rested(event: Rested, words: GameLexicon) -> Lines:
    yield words.say("You sit down for a while.")


@describes(Topic.PEOPLE)
def _treated(event: Treated, words: GameLexicon) -> Lines:
    if event.passed:
        yield words.say("The Medicine takes.", "good")
    else:
        yield words.say("The Medicine is wasted.", "warn")
