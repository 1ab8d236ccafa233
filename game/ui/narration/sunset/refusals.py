"""Why an order cannot be given, and what to do about it."""

from collections.abc import Mapping

from game.content.text import N_
from game.sunset.content.stats import as_resource
from game.sunset.refusals import Why
from game.ui.narration.conditions import refused
from game.ui.narration.sunset.conditions import unmet
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.stats import first_granting
from game.ui.spans import Line, Span

_REASONS = {
    Why.NONSENSE: N_("There is no such survivor, place, gear or choice."),
    Why.NOT_TOGETHER: N_("They must all be on the same lot."),
    Why.DYING: N_("{who} is dying, and cannot act until operated on."),
    Why.NO_AP: N_("{who} needs {need} AP: end the turn, or send someone else."),
    Why.LACKS: N_("Needs {amount}: {have} at hand."),
    Why.NO_CHANCE: N_("No roll would pass: it takes someone more skilled."),
    Why.TOO_FAR: N_("Too far: get within {reach} {reach:lot|lots}."),
    Why.ALREADY_HERE: N_("Already here: pick another lot."),
    Why.NO_WAY: N_("No open street leads there."),
    Why.NO_CARRIERS: N_("The dying must be carried: it takes {need} on their feet for each."),
    Why.NOT_BLOCKED: N_("No blocked street lies that way."),
    Why.HELD: N_("That building is already yours."),
    Why.NOT_HELD: N_("Needs a held building: capture it first."),
    Why.NOT_SUPPLIED: N_("Out of the stock's reach: go back to a held building."),
    Why.NOTHING_NEW: N_("Everything in sight of that lot was scouted this turn."),
    Why.NOT_SCOUTED: N_("Scout this lot first."),
    Why.STALE: N_(
        "Scout this lot first: drawing out needs scouting from the last {turns} {turns:turn|turns}."
    ),
    Why.NO_DEAD: N_("There are no dead here, or too few for that."),
    Why.TOO_MANY: N_("There is room for only {most}: leave someone out."),
    Why.NO_WEAPON: N_("{who} has no working weapon of that kind."),
    Why.LOCKED: N_("Locked: pick the lock or force the door first."),
    Why.NOT_LOCKED: N_("The door is not locked."),
    Why.SEARCHED_OUT: N_("Searched out: try another building."),
    Why.NOTHING_HIDDEN: N_("No hiding place is known here: a search may show one."),
    Why.TOO_DANGEROUS: N_("Needs danger {most}% or less: now {danger}%."),
    Why.AT_ITS_BEST: N_("Already at its limit of {most}."),
    Why.NO_ATTACK: N_("No attack on that building is announced for tonight."),
    Why.ALREADY_DONE: N_("That has been done or tried already."),
    Why.DONE_TODAY: N_("Only once a day: try again tomorrow."),
    Why.UNHURT: N_("{who} is not hurt."),
    Why.NEEDS_OPERATION: N_("{who} is dying: only an operation will help."),
    Why.NO_OPERATION: N_("{who} is neither dying nor infected."),
    Why.OWN_SURGEON: N_("Nobody can be their own surgeon: it takes another Medic."),
    Why.NOT_LEADER: N_("Only the Leader can give a pep talk."),
    Why.NOBODY_LISTENS: N_("Nobody here would gain: at Will {shaken} or less, only a sedative helps."),
    Why.NOT_SHAKEN: N_("{who} needs no sedative: it is for Will {shaken} or less."),
    Why.NO_ROOM: N_("{who} has no room: stow something first."),
    Why.NOT_DAMAGED: N_("It needs no such repair."),
    Why.BROKEN: N_("It does not work: repair it first."),
    Why.NO_CAR: N_("No car here is fit for that."),
    Why.NO_GENERATOR: N_("Needs a working generator at hand."),
    Why.NO_OPERATING_ROOM: N_("Needs a held building with an operating room."),
    Why.NO_RADIO: N_("Must be done in a held radio station."),
    Why.RADIO_BROKEN: N_("Repair the radio first."),
    Why.NO_TASK: N_("They have no standing order to cancel."),
    Why.ODDS_SHORT: N_("The best chance is {odds}%, under the {least}% that you accept."),
    Why.BEATEN: N_("They were driven off."),
    Why.WALLS_WILL_DO: N_("No attack is in doubt: defenders would meet each at {least}% or better."),
    Why.NOBODY_TO_SEND: N_("Nothing more can be done: it takes AP, a safe way there, and spare Materials."),
    Why.NOT_EARNED: N_("That has not been earned yet: it takes more experience."),
    Why.TOP_LEVEL: N_("Level {most} is the highest: take a perk."),
    Why.BAD_POINTS: N_("Spend exactly {points} {points:point|points}, at most {most} on one skill."),
    Why.BAD_NAME: N_("A name is 1 to {most} printable characters."),
}


def refusal(words: Lexicon, why: Why, facts: Mapping[str, int | str]) -> Line:
    if why is Why.UNMET:
        return unmet(words, *refused(facts))
    if why is Why.NEEDS_ABILITY:
        return _needs_ability(words, str(facts["stat"]))
    if why is Why.TOO_FAR and not facts["reach"]:
        return words.say("Too far: go there first.")
    values: dict[str, object] = dict(facts)
    if "who" in facts:
        values["who"] = words.person(int(facts["who"]))
    if "resource" in facts:
        values["amount"] = words.resources({str(facts["resource"]): int(facts["need"])})
    return words.say(_REASONS[why], **values)


def elsewhere(words: Lexicon, why: Why, facts: Mapping[str, int | str]) -> Line:
    """The top bar counts what is out of reach too. This is of today, so it is not for the log."""
    if why is not Why.LACKS:
        return []
    away = words.view.owned(as_resource(str(facts["resource"]))) - int(facts["have"])
    return [Span(" "), *words.say("{count} more {count:is|are} elsewhere.", count=away)] if away > 0 else []


def _needs_ability(words: Lexicon, stat: str) -> Line:
    if not (lowest := first_granting(words.book, stat)):
        return words.say("Needs someone with this ability: {ability}.", ability=words.grants({stat: 1})[0])
    return words.say("Needs a {skill} {level}.", skill=words.skill(lowest.skill), level=lowest.level)
