"""A refusal's words say why an order cannot be given, and what to do about it."""

from collections.abc import Mapping

from game.content.text import N_
from game.sunset.refusals import Hindrance, RefusalReason
from game.ui.narration.conditions import refused_condition
from game.ui.narration.sunset.conditions import requirement
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.stats import first_granting
from game.ui.spans import Line, Span

_REASONS = {
    RefusalReason.NONSENSE: N_("There is no such survivor, place, gear or choice."),
    RefusalReason.NOT_TOGETHER: N_("They must all be on the same lot."),
    RefusalReason.DYING: N_("{who} is dying, and cannot act until operated on."),
    RefusalReason.NO_AP: N_("{who} needs {need} AP: end the turn, or send someone else."),
    RefusalReason.LACKS: N_("Needs {amount}: {have} at hand."),
    RefusalReason.NO_CHANCE: N_("No roll would pass: it takes someone more skilled."),
    RefusalReason.TOO_FAR: N_("Too far: get within {reach} {reach:lot|lots}."),
    RefusalReason.ALREADY_HERE: N_("Already here: pick another lot."),
    RefusalReason.NO_CALL: N_("There is no call there."),
    RefusalReason.TOO_FEW_PEOPLE: N_("Too few: it takes {need}."),
    RefusalReason.NEEDS_LEVEL: N_("One of them must have {skill} {need}."),
    RefusalReason.TOO_LATE: N_("Too late: they need {need} {need:turn|turns}, and have {have}."),
    RefusalReason.NO_WAY: N_("No open street leads there."),
    RefusalReason.NO_CARRIERS: N_("The dying must be carried: it takes {need} on their feet for each."),
    RefusalReason.NOT_BLOCKED: N_("No blocked street lies that way."),
    RefusalReason.HELD: N_("That building is already yours."),
    RefusalReason.LIVED_IN: N_("People live here, and you are not at war with them."),
    RefusalReason.NOT_HELD: N_("Needs a held building: capture it first."),
    RefusalReason.NOTHING_NEW: N_("Everything in sight of that lot was scouted this turn."),
    RefusalReason.NOT_SCOUTED: N_("Scout this lot first."),
    RefusalReason.NO_DEAD: N_("There are no dead here."),
    RefusalReason.TOO_MANY: N_("There is room for only {most}: leave someone out."),
    RefusalReason.NO_WEAPON: N_("{who} has no working weapon of that kind."),
    RefusalReason.LOCKED: N_("Locked: pick the lock or force the door first."),
    RefusalReason.NOT_LOCKED: N_("The door is not locked."),
    RefusalReason.SEARCHED_OUT: N_("Searched out: try another building."),
    RefusalReason.NOTHING_HIDDEN: N_("No hiding place is known here: a search may show one."),
    RefusalReason.TOO_DANGEROUS: N_("Needs danger {most}% or less: now {danger}%."),
    RefusalReason.AT_ITS_BEST: N_("Already at its limit of {most}."),
    RefusalReason.NO_ATTACK: N_("No attack on that building is announced for tonight."),
    RefusalReason.ALREADY_DONE: N_("That has been done or tried already."),
    RefusalReason.DONE_TODAY: N_("Only once a day: try again tomorrow."),
    RefusalReason.NOT_READY: N_("Not again until day {day}."),
    RefusalReason.UNHURT: N_("{who} is not hurt."),
    RefusalReason.NEEDS_OPERATION: N_("{who} is dying: only an operation will help."),
    RefusalReason.NO_OPERATION: N_("{who} is neither dying nor infected."),
    RefusalReason.OWN_SURGEON: N_("Nobody can be their own surgeon: it takes another Medic."),
    RefusalReason.NOT_LEADER: N_("Only the Leader can give a pep talk."),
    RefusalReason.NOBODY_LISTENS: N_(
        "Nobody here would gain: at Will {shaken} or less, only a sedative helps."
    ),
    RefusalReason.NOT_SHAKEN: N_("{who} needs no sedative: it is for Will {shaken} or less."),
    RefusalReason.NO_ROOM: N_("{who} has no room: stow something first."),
    RefusalReason.NOT_DAMAGED: N_("It needs no such repair."),
    RefusalReason.BROKEN: N_("It does not work: repair it first."),
    RefusalReason.NO_CAR: N_("No car here is fit for that."),
    RefusalReason.NO_GENERATOR: N_("Needs a working generator at hand."),
    RefusalReason.NO_OPERATING_ROOM: N_("Needs a held building with an operating room."),
    RefusalReason.NO_RADIO: N_("Must be done in a held radio station."),
    RefusalReason.RADIO_BROKEN: N_("Repair the radio first."),
    RefusalReason.NO_TASK: N_("They have no standing order to cancel."),
    RefusalReason.ODDS_SHORT: N_("The best chance is {odds}%, under the {least}% that you accept."),
    RefusalReason.BEATEN: N_("They were driven off."),
    RefusalReason.OVER_FORECAST: N_("It would now take {need} Ammo, which is more than was forecast."),
    RefusalReason.TOO_RISKY: N_("The next step needs your own order: {death}% that someone dies."),
    RefusalReason.PUSH_SHORT: N_("The pushes must add {need}, and these add {have}."),
    RefusalReason.TOO_MANY_PACKS: N_(
        "A lot holds only {most} {most:pack|packs}: fight one, or lead one off."
    ),
    RefusalReason.TOO_FEW_TO_SPLIT: N_("That pack is too small to split."),
    RefusalReason.WILL_NOT_FOLLOW: N_("These will not follow a lure."),
    RefusalReason.NEEDS_SKILL: N_("{who} has no level of {skill}, which that job takes."),
    RefusalReason.NO_NEXT_WAVE: N_("There is no later wave to lure."),
    RefusalReason.LAST_STAND: N_("Tonight there is nowhere else to go: everyone stands at {place}."),
    RefusalReason.OFF_THE_ROUTE: N_("A trap goes in a held building, or on a horde's route."),
    RefusalReason.WALLS_WILL_DO: N_("No attack is in doubt: defenders have {least}% or more."),
    RefusalReason.WALLS_ARE_FULL: N_("The barricade is all but full. Set traps and mount guns by hand."),
    RefusalReason.NOBODY_TO_SEND: N_(
        "Nobody is free to barricade: it takes AP, a safe way there, and spare Materials."
    ),
    RefusalReason.NOT_EARNED: N_("That has not been earned yet: it takes more experience."),
    RefusalReason.TOP_LEVEL: N_("Level {most} is the highest: take a perk."),
    RefusalReason.BAD_POINTS: N_(
        "Spend exactly {points} {points:point|points}, at most {most} on one skill."
    ),
    RefusalReason.BAD_NAME: N_("A name is 1 to {most} printable characters."),
}
_AMBUSH = N_("They risk an ambush at {place}: {odds}% to get through, under your {least}%.")
_HINDRANCES = {
    Hindrance.LEFT_OUT: N_("{who} could do it, but is not taking part."),
    Hindrance.NO_AP: N_("{who} could do it, but has too few AP left this turn."),
    Hindrance.ELSEWHERE: N_("{who} could do it, but is elsewhere: {place}."),
    Hindrance.DYING: N_("{who} could do it, but is dying."),
    Hindrance.PATIENT: N_("{who} is the patient, and nobody can be their own surgeon."),
}


def refusal(words: Lexicon, why: RefusalReason, facts: Mapping[str, int | str]) -> Line:
    if why is RefusalReason.UNMET:
        condition, who = refused_condition(facts)
        return requirement(words, words.content, condition, words.person(who))
    if why is RefusalReason.NEEDS_ABILITY:
        return _needs_ability(words, str(facts["stat"])) + _hindrance(words, facts)
    if why is RefusalReason.TOO_FAR and not facts["reach"]:
        return words.say("Too far: go there first.")
    values: dict[str, object] = dict(facts)
    if "who" in facts:
        values["who"] = words.person(int(facts["who"]))
    if "lot" in facts:
        values["place"] = words.place(int(facts["lot"]))
    if "skill" in facts:
        values["skill"] = words.skill(str(facts["skill"]))
    if "resource" in facts:
        values["amount"] = words.resources({str(facts["resource"]): int(facts["need"])})
    if why is RefusalReason.LACKS:
        where = words.tr("What they carry, and the stock if it is within their reach.")
        values["have"] = Span(facts["have"], tip=lambda: [where])
    is_ambush = why is RefusalReason.ODDS_SHORT and "lot" in facts
    return words.say(_AMBUSH if is_ambush else _REASONS[why], **values)


def stock_elsewhere(words: Lexicon, why: RefusalReason, facts: Mapping[str, int | str]) -> Line:
    """Says how much of a lacking resource is out of reach.

    The top bar counts that too. It is true only of today, so it is not for the log.
    """
    if why is not RefusalReason.LACKS:
        return []
    away = words.view.owned(str(facts["resource"])) - int(facts["have"])
    return (
        [Span(" "), *words.say("{count} more {count:is|are} out of reach.", count=away)] if away > 0 else []
    )


def _needs_ability(words: Lexicon, stat: str) -> Line:
    if not (lowest := first_granting(words.content, stat)):
        return words.say("Needs someone with this ability: {ability}.", ability=words.grants({stat: 1})[0])
    return words.say("Needs a {skill} {level}.", skill=words.skill(lowest.skill), level=lowest.level)


def _hindrance(words: Lexicon, facts: Mapping[str, int | str]) -> Line:
    if "why" not in facts:
        return []
    who, place = words.person(int(facts["who"])), words.place(int(facts["lot"]))
    return [Span(" "), *words.say(_HINDRANCES[Hindrance(str(facts["why"]))], who=who, place=place)]
