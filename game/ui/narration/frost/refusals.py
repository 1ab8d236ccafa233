"""Says why a command cannot be done, and what to do about it."""

from collections.abc import Mapping

from game.content.text import N_
from game.frost.refusals import RefusalReason
from game.ui.narration.conditions import refused_condition
from game.ui.narration.frost.conditions import needs
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.spans import Line

_REASONS = {
    RefusalReason.NONSENSE: N_("There is no such sector, item, ally, die or choice."),
    RefusalReason.NO_ACTIONS: N_("No actions are left: end the turn."),
    RefusalReason.NEEDS_WHOLE_TURN: N_("That takes a whole turn, and you have already acted in this one."),
    RefusalReason.DONE_THIS_TURN: N_("Only once a turn: try again in the next."),
    RefusalReason.DONE_TODAY: N_("Only once a day: try again tomorrow."),
    RefusalReason.LACKS: N_("Needs {amount}: you have {have}."),
    RefusalReason.TOO_WEAK: N_("Needs {amount}: you have {have}."),
    RefusalReason.NOT_NEXT_DOOR: N_("No way leads straight there: go one sector at a time."),
    RefusalReason.SEARCHED_OUT: N_("Nothing is left here: try another sector."),
    RefusalReason.ALREADY_LIT: N_("A fire is burning here already, and will last until dawn."),
    RefusalReason.NEEDS_FIRE: N_("Needs a fire here."),
    RefusalReason.TOO_COLD: N_("Too cold for that: cold {cold} against warmth {warmth}. Light a fire."),
    RefusalReason.ALREADY_TRAINED: N_("{skill} is trained already, until you fail a test of it."),
    RefusalReason.SICK: N_("{skill} cannot be trained while you are Sick in it: heal first."),
    RefusalReason.RESTED: N_("Nobody would gain by resting."),
    RefusalReason.HUNGRY: N_("Rest does nothing for the hungry: find Food for tonight."),
    RefusalReason.UNHURT: N_("{who} is not hurt."),
    RefusalReason.NO_CHANCE: N_(
        "It takes {need} {need:success|successes}, and you have only {dice} {dice:die|dice}."
    ),
    RefusalReason.HANDS_FULL: N_("You have only two hands."),
    RefusalReason.NOBODY_HERE: N_("There is nobody here for that."),
    RefusalReason.DOOR_SHUT: N_("They will not open to you again."),
    RefusalReason.NO_HOUSEHOLD: N_("Nobody will answer here. Look for smoke on the map."),
    RefusalReason.NOT_THE_PLACE: N_("Not here. The place is: {place}."),
    RefusalReason.STORY_OVER: N_("That story is over."),
    RefusalReason.TOO_SOON: N_("Not for another {need} {need:dawn|dawns}."),
    RefusalReason.NOT_REPAIRED: N_("The snowcat does not run yet."),
    RefusalReason.WILL_NOT_LISTEN: N_("This enemy will not listen."),
    RefusalReason.NO_TRICK: N_("No trick works against what it is about to do."),
    RefusalReason.NO_TOLL: N_("This enemy cannot be bought off."),
    RefusalReason.NOT_FOR_TRADE: N_("No trader deals in that: {good}."),
    RefusalReason.NOT_ENOUGH_OFFERED: N_("The price is {price}, and you offer {offered}."),
    RefusalReason.BAD_SKILLS: N_(
        "Spend exactly {points} {points:point|points} on skills, {least} to {most} on each."
    ),
    RefusalReason.BAD_RESERVES: N_(
        "Spend exactly {points} {points:point|points} on reserves, {least} to {most} on each."
    ),
    RefusalReason.BAD_NAME: N_("A name is 1 to {most} printable characters."),
}
_WRONG_DICE = {
    "one": N_("That rerolls one die: pick exactly one."),
    "any": N_("Pick the dice to reroll."),
    "all": N_("That rerolls all the dice, successes too."),
}


def refusal(words: GameLexicon, reason: RefusalReason, facts: Mapping[str, int | str]) -> Line:
    match reason:
        case RefusalReason.UNMET:
            condition, who = refused_condition(facts)
            return needs(words, condition, words.person(who) if who and not words.is_you(who) else None)
        case RefusalReason.WRONG_DICE:
            return words.say(_WRONG_DICE[str(facts["reach"])])
        case RefusalReason.UNHURT if words.is_you(int(facts["who"])):
            return words.say("You are neither hurt nor Sick.")
        case RefusalReason.TOO_WEAK if facts["need"] == facts["have"]:
            return words.say(
                "{reserve}: you cannot pay with the last of it.", reserve=words.item(str(facts["reserve"]))
            )
    values: dict[str, object] = dict(facts)
    if good := str(facts.get("good") or facts.get("reserve", "")):
        values |= {"good": words.item(good), "amount": words.goods({good: int(facts.get("need", 1))})}
    if "who" in facts:
        values["who"] = words.person(int(facts["who"]))
    if "skill" in facts:
        values["skill"] = words.skill(str(facts["skill"]))
    if "lot" in facts:
        values["place"] = words.place(int(facts["lot"]))
    return words.say(_REASONS[reason], **values)
