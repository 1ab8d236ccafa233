"""These log lines tell of Health, Will, experience, and who comes and goes."""

from game.content.text import N_
from game.sunset import events as e
from game.sunset.actions.create_companion import RollCompanion, RollTheRest
from game.sunset.actions.create_leader import RollLeader
from game.sunset.actions.name_leader import NameLeader
from game.sunset.actions.operate import OperationEnded
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.promote import LevelGained
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.treat import Treat
from game.sunset.components import Cause
from game.ui.narration.event_words import Lines
from game.ui.narration.lists import commas
from game.ui.narration.narrator import Topic
from game.ui.narration.number_format import change
from game.ui.narration.sunset.events.describe import describes, die_span, name_action
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.spans import Span, styled

name_action(Treat, N_("Treat {patient}"), brief_gain=N_("+{gain} HP"), gain=N_("Restores {gain} Health."))
name_action(Sedate, N_("Sedate {patient}"), brief_gain=N_("+{gain} Will"), gain=N_("Restores {gain} Will."))
name_action(
    PepTalk,
    N_("Give a pep talk"),
    brief_gain=N_("+{gain} Will"),
    gain=N_("Gives {gain} Will to all who listen."),
)
name_action(NameLeader, N_("Name the Leader"))
name_action(RollLeader, N_("Roll a Leader"))
name_action(RollCompanion, N_("Roll this companion"))
name_action(RollTheRest, N_("Roll the rest"))

_HURTS = {
    Cause.BLEEDING: N_("{who} bleeds: {by} Health, now {now}."),
    Cause.HUNGER: N_("{who} starves: {by} Health, now {now}."),
}
_WILL = {
    "death": N_("A death in the group. {changes}."),
    "defeat": N_("The defeat tells. {changes}."),
    "building": N_("A building is lost. {changes}."),
    "outside": N_("A night in the open. {changes}."),
    "hunger": N_("Hunger gnaws. {changes}."),
    "quarrel": N_("The words sting. {changes}."),
    "capture": N_("A new roof. {changes}."),
    "pep_talk": N_("The Leader speaks. {changes}."),
    "sedative": N_("Nerves settle. {changes}."),
    "grit": N_("It takes nerve. {changes}."),
    "victory": N_("A hard win. {changes}."),
    "tended": N_("A steadying word. {changes}."),
    "scene": "{changes}.",
}
_NERVES = {
    "quarrel": N_("Low Will: {who} picks a quarrel."),
    "brood": N_("Low Will: {who} sits and broods, and loses 1 AP."),
    "freeze": N_("Panic: {who} freezes, and loses the turn."),
    "flee": N_("Panic: {who} bolts."),
    "scream": N_("Panic: {who} screams."),
    "waste": N_("Panic: {who} ruins supplies."),
}
_ARRIVALS = {
    "start": N_("{who}, {trade}, is here from the start."),
    "found": N_("{who}, {trade}, comes out of hiding and joins you."),
    "came": N_("{who}, {trade}, joins you."),
    "settled": N_("{who}, {trade}, has heard that you have roofs to spare, and joins you."),
}
_DEATHS = {
    Cause.FIGHT: N_("{who} dies in the fight."),
    Cause.AMBUSH: N_("{who} dies in the ambush."),
    Cause.DEFENCE: N_("{who} dies at the barricade."),
    Cause.OVERRUN: N_("{who} dies as the building is overrun."),
    Cause.FLIGHT: N_("{who} is caught while fleeing, and dies."),
    Cause.BLEEDING: N_("{who} bleeds to death."),
    Cause.HUNGER: N_("{who} starves to death."),
    Cause.INFECTION: N_("{who} dies of the infection."),
    Cause.MISHAP: N_("{who} dies of the cut."),
    Cause.SCENE: N_("{who} dies."),
}
_DEPARTURES = {
    "turned": N_("Infection reaches 100: {who} turns, and walks off with {who:his|her} pack."),
    "left": N_("{who} leaves the group for good."),
}
_MOST_NAMED = 4


@describes(Topic.PEOPLE)
def _health_changed(event: e.HealthChanged, words: Lexicon) -> Lines:
    english = N_("{who}: {by} Health, now {now}.")
    if event.cause in _HURTS:
        english = _HURTS[event.cause]
    elif 0 < event.health <= words.rules.health.dying < event.health - event.change:
        english = N_("{who}: {by} Health, now {now}. {who:He|She} is dying, and needs an operation.")
    tone = "bad" if event.change < 0 else None
    yield words.say(english, tone, who=words.person(event.who), by=change(event.change), now=event.health)


@describes(Topic.PEOPLE)
def _infection_changed(event: e.InfectionChanged, words: Lexicon) -> Lines:
    yield words.say(
        "{who}: {by} Infection, now {now}. It grows every turn; at 100 {who:he|she} turns."
        if event.change == event.infection
        else "{who}: {by} Infection, now {now}.",
        "infection" if event.change > 0 else None,
        who=words.person(event.who),
        by=change(event.change, more_is_worse=True),
        now=event.infection,
    )


@describes(Topic.PEOPLE)
def _will_changed(event: e.WillChanged, words: Lexicon) -> Lines:
    each = [[words.person(who), Span(" "), change(by)] for who, by in event.changes.items()]
    least, most = min(event.changes.values(), key=abs), max(event.changes.values(), key=abs)
    if len(each) <= _MOST_NAMED:
        changes = words.say("Will: {each}", each=commas(each))
    else:
        by = (
            change(most)
            if least == most
            else words.say("{least} to {most}", least=change(least), most=change(most))
        )
        changes = words.say("Will: {by} for {count} {count:survivor|survivors}", by=by, count=len(each))
    yield styled(words.say(_WILL[event.why], changes=changes), tip=lambda: each)


@describes(Topic.PEOPLE)
def _action_points_changed(event: e.ActionPointsChanged, words: Lexicon) -> Lines:
    yield words.say("{who}: {by} AP this turn.", who=words.person(event.who), by=change(event.change))


@describes(Topic.PEOPLE, sound="alarm")
def _nerves_failed(event: e.NervesFailed, words: Lexicon) -> Lines:
    yield words.say(_NERVES[event.act], "warn", who=words.person(event.who))


@describes(Topic.PEOPLE, sound="heal")
def _treated(event: e.Treated, words: Lexicon) -> Lines:
    yield words.say(
        "{who} treats {who:his|her} own wounds: {roll}, {cost}."
        if event.patient == event.die.who
        else "{who} treats {patient}: {roll}, {cost}.",
        who=words.person(event.die.who),
        patient=words.person(event.patient),
        roll=die_span(event.die),
        cost=words.resources({"medicine": event.medicine})
        if event.medicine
        else words.say("no Medicine spent", "good"),
    )


@describes(Topic.PEOPLE, sound="heal")
def _operation_ended(event: OperationEnded, words: Lexicon) -> Lines:
    yield words.say(
        "The operation is over: {who} will live."
        if event.kind == "rescue"
        else "The operation is over: {who} is clean.",
        "good",
        who=words.person(event.patient),
    )


@describes(Topic.PEOPLE, sound="find")
def _survivor_located(event: e.SurvivorLocated, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: rumour puts a Technician there. Search to find them."
        if event.technician
        else "{place}: someone is alive in there. Search to find them.",
        "info",
        place=words.place(event.lot),
    )


@describes(Topic.PEOPLE, sound="level")
def _joined(event: e.Joined, words: Lexicon) -> Lines:
    who = words.person(event.who)
    trade = words.tr(words.content.trades[words.view.people[event.who].trade].name)
    yield words.say(_ARRIVALS[event.how], None if event.how == "start" else "good", who=who, trade=trade)


@describes(Topic.PEOPLE)
def _departed(event: e.Departed, words: Lexicon) -> Lines:
    fate = event.fate
    english = _DEATHS[fate.cause] if fate.kind == "died" else _DEPARTURES[fate.kind]
    yield words.say(english, "bad", who=words.person(event.who))


@describes(Topic.PEOPLE)
def _leader_named(event: e.LeaderNamed, words: Lexicon) -> Lines:
    yield words.say("{who} leads the group.", who=words.person(event.who))


@describes(Topic.PEOPLE, sound="level")
def _promotion_earned(event: e.PromotionEarned, words: Lexicon) -> Lines:
    who, skill = words.person(event.who), words.skill(event.skill)
    yield words.say(
        "{who} has earned a promotion ({skill}): choose a level or a perk.", "info", who=who, skill=skill
    )


@describes(Topic.PEOPLE, sound="level")
def _level_gained(event: LevelGained, words: Lexicon) -> Lines:
    who, skill = words.person(event.who), words.skill(event.skill)
    yield words.say("{who} is now {skill} {level}.", "good", who=who, skill=skill, level=event.level)


@describes(Topic.PEOPLE, sound="level")
def _perk_gained(event: e.PerkGained, words: Lexicon) -> Lines:
    yield words.say(
        "{who} gains a perk: {perk}.", "good", who=words.person(event.who), perk=words.perk(event.perk)
    )


@describes(Topic.PEOPLE)
def _experience_gained(event: e.ExperienceGained, words: Lexicon) -> Lines:
    who, skill = words.person(event.who), words.skill(event.skill)
    yield words.say("{who}: {by} experience ({skill}).", who=who, by=change(event.amount), skill=skill)
